// Units and upgrades that join a force between lists: refills, bonus picks and stand-ins.
import { sortedBy, sumOf } from "../../lib/collections";
import { accept, refuse, type Result } from "../../lib/result";
import { listed } from "../../lib/text";
import { EDITIONS, FACTION_NAMES, type EditionId } from "../editions";
import type { Card, Faction, PricedUnit } from "../list";
import { keyOf, NAME_LIMIT, plain } from "../names";
import { bareUnit, listedCard, unlistedCard } from "../read/cards";
import { COST_LIMIT, UPGRADE_LIMIT } from "../read/draft";
import { estimated } from "../read/estimate";
import { identify } from "../read/identify";
import { candidates } from "../read/matching";
import { draftOf } from "../read/paste";
import { editionFor } from "../read/read";
import { piecesOf } from "../read/text-cards";
import { upgradesOf } from "../read/text-units";
import { likeliest } from "../read/versions";
import { allUnits, has, isIn, namedIn, serves, sourceOf, unitEntry, upgradeEntry, type Entry } from "./catalogue";
import { hasLoadouts, isExact, listedCost, upgradeCost } from "./costs";

const offered = new Map<string, Entry[]>();
const pools = new Map<string, readonly PricedUnit[]>();

function entriesFor(edition: EditionId, factions: readonly Faction[]): Entry[] {
  const key = `${edition} ${factions.join(" ")}`;
  const isOffered = (entry: Entry): boolean => isIn(entry, edition) && !has(entry, "absent") && !has(entry, "twin");
  const entries = offered.get(key) ?? allUnits(sourceOf(edition), factions).filter((entry) => isOffered(entry));
  offered.set(key, entries);
  return entries;
}

function recruit(entry: Entry, edition: EditionId): PricedUnit {
  return { ...bareUnit(edition, entry), points: listedCost(entry, edition) };
}

/** Every bare pilot, ship or unit of these factions, cheapest first. */
export function recruits(edition: EditionId, factions: readonly Faction[]): readonly PricedUnit[] {
  const key = `${edition} ${factions.join(" ")}`;
  let pool = pools.get(key);
  if (!pool) {
    const units = entriesFor(edition, factions).map((entry) => recruit(entry, edition));
    pool = sortedBy(units, (unit) => unit.points);
    pools.set(key, pool);
  }
  return pool;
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

/** A player may pick such a pilot, but the mod never adds one by itself, since it does not count them. */
export function isCapped({ name }: Pick<Card, "name">): boolean {
  return CAPPED.includes(name);
}

/** Legion units that need a heavy weapon, a parent unit or a battle force before they may be fielded. */
const DEPENDENT = [
  "ARC Troopers Strike Team",
  "BX-Series Droid Commandos Strike Team",
  "DF-90 Mortar Trooper",
  "IG-100 MagnaGuard Prototype Assassin Droids",
  "Mark II Medium Blaster Trooper",
  "Persuader-Class Tank Droid Prototype Tank Droid",
  "Raddaugh Gnasp Fluttercraft Attack Craft",
  "Rebel Commandos Strike Team",
  "Scout Troopers Strike Team",
  "Stormtroopers Heavy Response Unit",
];

/** The recruits that any army of these factions may field as they are. */
export function standaloneRecruits(edition: EditionId, factions: readonly Faction[]): readonly PricedUnit[] {
  const pool = recruits(edition, factions);
  return sourceOf(edition) === "legion" ? pool.filter(({ name }) => !DEPENDENT.includes(name)) : pool;
}

/** The unnamed upgrades that an unnamed pilot in the same ship can still take. */
function inherited(unit: PricedUnit, heir: Entry, edition: EditionId): Card[] {
  const source = sourceOf(edition);
  const slot = (card: Card): string => upgradeEntry(source, card)?.group ?? "";
  // Loadout values are not in the catalogue, and a named title often grants the slots of other upgrades.
  if (hasLoadouts(edition)) return unit.upgrades.filter((card) => !card.unlisted && slot(card) === "configuration");
  if (source !== "armada" && unit.upgrades.some((card) => card.named !== undefined && slot(card) === "title"))
    return [];
  const barred = ["force-power", ...(has(heir, "talent") ? [] : ["ept", "talent"])];
  return unit.upgrades.filter(
    (card) => card.named === undefined && card.points !== undefined && !barred.includes(slot(card)),
  );
}

function equipped(heir: Entry, upgrades: Card[], edition: EditionId, budget: number): PricedUnit {
  const bare = recruit(heir, edition);
  const cost = (): number => bare.points + sumOf(upgrades, (card) => card.points ?? 0);
  while (upgrades.length > 0 && cost() > budget) upgrades.pop();
  return { ...bare, upgrades, points: Math.max(1, cost()) };
}

/** An unnamed unit to take this one's place, as like it as can be and costing no more. */
export function standIn(unit: PricedUnit, edition: EditionId, factions: readonly Faction[]): PricedUnit | undefined {
  const source = sourceOf(edition);
  const own = unitEntry(source, unit, factions);
  const cost = (entry: Entry): number => listedCost(entry, edition);
  const unnamed = entriesFor(edition, factions).filter(
    (entry) =>
      namedIn(entry, edition) === undefined &&
      !has(entry, "standard") &&
      !isCapped(entry) &&
      cost(entry) <= unit.points,
  );
  // Mercenaries come last.
  const rising = sortedBy(unnamed, (entry) => cost(entry) - (entry.factions.length > 1 ? 1000 : 0));
  const same = rising.find((entry) => entry.key === own?.key && entry.group === own.group);
  if (same) return equipped(same, inherited(unit, same, edition), edition, unit.points);

  const group = source === "legion" ? unit.rank : unit.ship;
  const alike = rising.filter((entry) => group !== undefined && entry.group === group);
  const base = own ? cost(own) : unit.points;
  const heir = alike.filter((entry) => cost(entry) <= base).pop() ?? alike[0];
  if (heir !== undefined) {
    return equipped(heir, source === "legion" ? [] : inherited(unit, heir, edition), edition, unit.points);
  }
  const kin = rising.filter(
    (entry) => entry.factions.length === 1 && has(entry, "squadron") === (unit.squadron === true),
  );
  const cheap = kin.find((entry) => serves(entry, own?.factions ?? [])) ?? kin[0];
  return cheap === undefined ? undefined : recruit(cheap, edition);
}

/** A few typed units, such as "Rookie Pilot + R2 Astromech" or "2x Academy Pilot (12)". */
export function readUnits(text: string, edition: EditionId, factions: readonly Faction[]): Result<PricedUnit[]> {
  const source = sourceOf(edition);
  const read = draftOf(text, [edition], source);
  if (!read.ok) return read;
  const draft = read.value;
  const fitting = draft.source === source ? accept(edition) : editionFor(draft, [edition]);
  if (!fitting.ok) return fitting;
  const found = identify(draft, edition, factions);
  for (const unit of found.units) {
    const unpriced = unit.upgrades.find((card) => card.points === undefined && !hasLoadouts(edition));
    const unknown = unit.unlisted && !unitEntry(source, unit) ? unit : unpriced;
    if (unknown && unit.points === undefined) {
      return refuse(
        `${EDITIONS[edition].label} has no card "${unknown.name}" that the mod knows. Check the spelling, or add its cost in brackets.`,
      );
    }
  }
  const stranger = found.entries.find((entry) => !serves(entry, factions));
  if (stranger) {
    const sides = factions.map((faction) => FACTION_NAMES[faction]);
    return refuse(`${stranger.name} does not fight for the ${listed(sides, "or the")}.`);
  }
  // No builder stands behind a typed cost, so one that differs from the catalogue's is shown as a correction.
  const marked = (unit: PricedUnit, at: number): PricedUnit => {
    const correction = unit.points - found.guesses[at];
    return correction === 0 || unit.unlisted || unit.estimated ? unit : { ...unit, correction };
  };
  return accept(estimated(found, draft.total).units.map((unit, at) => marked(unit, at)));
}

/** The unit with one more upgrade, typed as "Predator" or "Homemade Cannon (4)". */
export function withUpgrade(unit: PricedUnit, text: string, edition: EditionId): Result<PricedUnit> {
  const source = sourceOf(edition);
  const typed = text.length > NAME_LIMIT * 2 ? [] : upgradesOf(source, piecesOf(plain(text)));
  if (typed.length !== 1) return refuse('Type one upgrade\'s name, with its cost in brackets if you like: "Name (4)".');
  if (unit.upgrades.length >= UPGRADE_LIMIT) return refuse(`${unit.name} has ${UPGRADE_LIMIT} upgrades already.`);
  const [written] = typed;
  const holder = unitEntry(source, unit);
  if (has(holder, "standard")) return refuse(`${unit.name} has a standard loadout, and takes no other upgrade.`);
  const clues = { source, edition, factions: holder?.factions ?? [], cost: written.cost, holder };
  const { entry } = likeliest(candidates(source, "upgrades", written), written, clues);
  if (!entry && written.cost === undefined) {
    return refuse(`The mod knows no upgrade "${written.name}". Check the spelling, or add its cost in brackets.`);
  }
  const card = entry ? listedCard(edition, entry) : unlistedCard(written);
  if (hasLoadouts(edition)) return accept({ ...unit, upgrades: [...unit.upgrades, card] });

  const siblings = [...unit.upgrades, card].map((each) => keyOf(each.name));
  const points = written.cost ?? (entry ? upgradeCost(entry, holder, siblings, edition) : 0);
  if (points > COST_LIMIT || points < Math.min(0, entry?.costs[0] ?? 0)) {
    return refuse(`${card.name} cannot cost ${points}.`);
  }
  // A first-edition title can make the upgrades before it cheaper.
  const older = unit.upgrades.map((each) => {
    const known = isExact(edition) ? upgradeEntry(source, each) : undefined;
    return known
      ? { ...each, points: Math.min(each.points ?? 0, upgradeCost(known, holder, siblings, edition)) }
      : each;
  });
  const saved = sumOf(unit.upgrades, (each) => each.points ?? 0) - sumOf(older, (each) => each.points ?? 0);
  const upgrades = [...older, { ...card, points }];
  return accept({ ...unit, upgrades, points: Math.max(1, unit.points + points - saved) });
}
