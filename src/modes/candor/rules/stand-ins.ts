// C1.6 and S3.1: a side's units as a list that a community table can spawn.
import { spawnOrder } from "../../../battles/list-document";
import { present } from "../../../lib/collections";
import { listed, tallied } from "../../../lib/text";
import { recruitJobs, recruits, withUpgrade } from "../../../lists/catalogue/recruits";
import type { EditionId } from "../../../lists/editions";
import type { Faction, PricedUnit } from "../../../lists/list";
import { exportRoster } from "../../../lists/write/write";
import type { ListDocument } from "../../../shell/dispatch-case";
import type { GameId } from "../setup/settings";
import { ADJECTIVES, nounOf, SIDES, UNIT_TYPES, type Side, type UnitType } from "../setup/units";
import { groupsOf, type Briefing } from "./battle-orders";

const EDITIONS: Record<GameId, EditionId> = { xwing: "xwing-1e", armada: "armada" };
const FACTIONS: Record<Side, Faction> = { rebels: "rebel", empire: "empire" };
/** S3.1. */
const CARD_POINTS = 10;

/** X-Wing's stations and transports are bare bases, which the mission describes. Armada has no station to spawn. */
const STAND_INS: Record<GameId, Record<Side, Partial<Record<UnitType, string>>>> = {
  xwing: {
    rebels: {
      fighter: "Rookie Pilot",
      corvette: "Outer Rim Smuggler",
      nebulon: "Wild Space Fringer",
      flagship: "Lothal Rebel",
    },
    empire: {
      fighter: "Tempest Squadron Pilot",
      corvette: "Omicron Group Pilot",
      nebulon: "Bounty Hunter",
      flagship: "Patrol Leader",
    },
  },
  armada: {
    rebels: {
      fighter: "X-wing Squadron",
      corvette: "CR90 Corvette A",
      nebulon: "Nebulon-B Escort Frigate",
      flagship: "MC80 Assault Cruiser",
      transport: "GR-75 Medium Transports",
    },
    empire: {
      fighter: "TIE Advanced Squadron",
      corvette: "Raider I-class Corvette",
      nebulon: "Gladiator I-class Star Destroyer",
      flagship: "Imperial I-class Star Destroyer",
      transport: "Gozanti-class Cruisers",
    },
  },
};

/** After these jobs, no list has to unpack a card. */
export function standInJobs(game: GameId): (() => void)[] {
  return SIDES.flatMap((side) => recruitJobs(EDITIONS[game], [FACTIONS[side]]));
}

/** Each unit's `at` is the place of its group in the briefing. */
export function standInList(briefing: Briefing, game: GameId, side: Side): ListDocument {
  const [edition, factions, names] = [EDITIONS[game], [FACTIONS[side]], STAND_INS[game][side]];
  const groups = groupsOf(briefing, side);
  const units: PricedUnit[] = [];
  const omitted: string[] = [];
  const places: number[] = [];
  for (const group of groups.filter(({ type }) => names[type] !== undefined)) {
    const { type, cards, ids } = group;
    let unit = present(
      recruits(edition, factions).find(({ name }) => name === names[type]),
      `the stand-in for a ${type}`,
    );
    for (const { kind, name } of cards) {
      const fitted = name === undefined ? undefined : withUpgrade(unit, name, edition);
      if (fitted?.ok && (game !== "xwing" || fitted.value.points - unit.points <= CARD_POINTS)) unit = fitted.value;
      else
        omitted.push(
          name === undefined
            ? `an unnamed ${kind} card`
            : `${name} (${fitted?.ok ? `over ${CARD_POINTS} points` : "not in the catalogue"})`,
        );
    }
    for (let i = 0; i < ids.length; i++) {
      units.push(unit);
      places.push(briefing.groups.indexOf(group));
    }
  }
  const title = `${ADJECTIVES[side]} force`;
  const roster = { game, title, factions, units };
  const exported = exportRoster(roster, edition, title);
  const { text, steps } = exported;
  const order = spawnOrder(exported, roster, edition, title);
  const types = UNIT_TYPES.filter((type) => groups.some((group) => group.type === type));
  const key = types.map((type) => `${nounOf(type)}: ${names[type] ?? "a bare base"}`);
  const missing = omitted.length === 0 ? "" : ` Add by hand: ${listed(tallied(omitted))}.`;
  const grouped = order.units.map((unit) => ({ ...unit, at: places[unit.at] }));
  return { title: `${steps} Stand-ins are ${key.join("; ")}.${missing}`, text, order: { ...order, units: grouped } };
}
