// Who fights in a battle: C8.1 and C8.6.
import { UNIT_TYPES, type Side, type Unit } from "../setup/units";
import type { Battle, World } from "../world";
import { cornersOf, type Briefing, type Group, type Origin } from "./battle-orders";
import { areaOf, unitsAt } from "./forces";

export function grouped(units: readonly Unit[], origin: Origin): Group[] {
  return UNIT_TYPES.flatMap((type) => {
    const kin = units.filter((unit) => unit.type === type);
    const plain = kin.filter(({ cards }) => cards.length === 0).map(({ id }) => id);
    const groups = kin
      .filter(({ cards }) => cards.length > 0)
      .map(({ id, side, cards }): Group => ({ side, origin, type, cards, ids: [id] }));
    return plain.length === 0 ? groups : [...groups, { side: kin[0].side, origin, type, cards: [], ids: plain }];
  });
}

function groupsIn(world: World, { theatre, attacker, relieved }: Battle, side: Side): Group[] {
  const fleet = unitsAt(world, side, "fleet");
  if (theatre !== "convoy") {
    return [
      ...grouped(world[side].fleet === theatre ? fleet : [], "fleet"),
      ...grouped(unitsAt(world, side, theatre), "garrison"),
    ];
  }
  if (side === attacker) return grouped(fleet, "fleet");
  const ids: number[] = [];
  for (let i = 0; i < world.settings.options.convoyTransports; i++) ids[i] = 0;
  return [
    { side, origin: "convoy", type: "transport", cards: [], ids },
    ...grouped(unitsAt(world, side, "convoy"), "escort"),
    ...grouped(relieved ? fleet : [], "relief"),
  ];
}

/** Every view and prompt of a battle needs its briefing, and what that is made of is never changed in place. */
let last: { sources: readonly unknown[]; briefing: Briefing } | undefined;

export function briefingOf(world: World, battle: Battle): Briefing {
  const { number, theatre, attacker, relieved, space } = battle;
  const { units, areas, turn, settings, rebels, empire } = world;
  const sources = [
    number,
    theatre,
    attacker,
    relieved,
    units,
    areas,
    turn,
    settings,
    rebels.fleet,
    empire.fleet,
    space ?? "",
  ];
  if (last?.sources.every((source, at) => source === sources[at])) return last.briefing;
  const briefing = {
    number,
    turn,
    theatre,
    attacker,
    groups: cornersOf(battle).flatMap((side) => groupsIn(world, battle, side)),
    containers: theatre === "convoy" ? { rebels: 0, empire: 0 } : areaOf(world, theatre).containers,
    options: settings.options,
    space,
  };
  last = { sources, briefing };
  return briefing;
}
