// The games' own rules for building a list, as far as the mod's proposals must keep them. Players' lists are not held to them.
import { sumOf } from "../lib/collections";
import { EDITIONS, type EditionId } from "./editions";
import type { Faction, PricedUnit, Rank, Unit } from "./list";

type Class = Rank | "ship" | "flotilla" | "squadron";

/** How many units of one class a list may hold, and what they may cost together. */
export interface Quota {
  readonly of: Class;
  readonly least?: number;
  readonly most?: number;
  readonly points?: number;
}

/** Legion's formats by their points: Recon, the standard game and the Grand Army. */
const [RECON, GRAND_ARMY] = [600, 1600];
const SHIPS = 8;

function ranksFor(limit: number): Quota[] {
  const size = limit <= RECON ? 0 : limit < GRAND_ARMY ? 1 : 2;
  return [
    { of: "corps", least: [2, 3, 6][size], most: [4, 6, 10][size] },
    { of: "special", most: [2, 3, 5][size] },
    { of: "support", most: [2, 3, 5][size] },
    { of: "heavy", most: [1, 2, 4][size] },
    { of: "commander", most: [1, 2, 4][size] },
    { of: "operative", most: [1, 2, 3][size] },
  ];
}

/** In the order in which a proposal fills them. Only the last may have a limit of points. */
export function quotasFor(edition: EditionId, limit: number): readonly Quota[] {
  const { game, standard } = EDITIONS[edition];
  if (game === "legion") return ranksFor(limit);
  if (game === "armada")
    return [{ of: "ship" }, { of: "flotilla", most: 2 }, { of: "squadron", points: Math.ceil(limit / 3) }];
  // The rule is made for the standard size, so a larger squadron gets more ships in proportion.
  const most = Math.max(SHIPS, Math.floor((SHIPS * limit) / standard));
  return [edition === "xwing-1e" ? { of: "ship" } : { of: "ship", most }];
}

const FLOTILLAS = [
  "GR-75 Combat Retrofits",
  "GR-75 Medium Transports",
  "Gozanti-class Assault Carriers",
  "Gozanti-class Cruisers",
];

export function classOf(unit: Unit, edition: EditionId): Class {
  if (edition !== "armada") return EDITIONS[edition].game === "legion" ? (unit.rank ?? "corps") : "ship";
  return unit.squadron ? "squadron" : FLOTILLAS.includes(unit.name) ? "flotilla" : "ship";
}

/** Whether a list of `limit` points that holds `units` has a place for this one. Its total is not looked at. */
export function hasPlaceFor(
  unit: PricedUnit,
  units: readonly PricedUnit[],
  edition: EditionId,
  limit: number,
): boolean {
  const own = classOf(unit, edition);
  const { most, points } = quotasFor(edition, limit).filter(({ of }) => of === own)[0];
  const alike = units.filter((other) => classOf(other, edition) === own);
  if (most !== undefined && alike.length >= most) return false;
  return points === undefined || sumOf(alike, (other) => other.points) + unit.points <= points;
}

/** Unnamed X-Wing pilots of which a squadron may hold only two or three. */
const CAPPED = [
  "Baktoid Prototype",
  "Black Sun Bodyguard",
  "Bombardment Drone",
  "Clan Wren Volunteer",
  "Fearsome Predator",
  "Geonosian Prototype",
  "Guild Bounty Hunter",
  "Haor Chall Prototype",
  "ISB Jingoist",
  "Kelrodo-Ai Holdout",
  "MagnaGuard Protector",
  "Mandalorian Royal Guard",
  "Naboo Handmaiden",
  "Onderon Oppressor",
  "Phlac-Arphocc Prototype",
  "Precise Hunter",
];

/** Legion's detachments, and units that need a certain upgrade or a battle force. */
const DEPENDENT = [
  "ARC Troopers Strike Team",
  "BX-Series Droid Commandos Strike Team",
  "Clone Commandos",
  "DF-90 Mortar Trooper",
  "Geonosian Warriors Geonosian Engineers",
  "IG-100 MagnaGuard Prototype Assassin Droids",
  "Imperial Probe Droid",
  "Mandalorian Warriors Fire Support",
  "Mark II Medium Blaster Trooper",
  "Persuader-Class Tank Droid Prototype Tank Droid",
  "Raddaugh Gnasp Fluttercraft Attack Craft",
  "Rebel Commandos Strike Team",
  "Scout Troopers Strike Team",
  "Stormtroopers Heavy Response Unit",
];

/** Any army but their own may hire only one or two a rank. */
const MERCENARIES = [
  "Black Sun Enforcers",
  "Clan Kryze Veterans",
  "Clan Wren Veterans",
  "Ewok Skirmishers",
  "Ewok Slingers",
  "Pyke Syndicate Foot Soldiers",
  "Swoop Bike Riders",
  "Weequay Pirates",
  "WLO-5 Speeder Tank",
];

/** Whether a list of these factions may hold any number of this unit, as far as its class has places. */
export function isUnrestricted(
  { name }: Pick<Unit, "name">,
  edition: EditionId,
  factions: readonly Faction[],
): boolean {
  if (EDITIONS[edition].game !== "legion") return !CAPPED.includes(name);
  return !DEPENDENT.includes(name) && (factions.includes("scum") || !MERCENARIES.includes(name));
}
