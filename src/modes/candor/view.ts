// Nothing in this campaign is secret (C1.2), so everyone has the same view. It leaves out only the dice to come.
import type { Briefing } from "./rules/battle-orders";
import { briefingOf } from "./rules/briefing";
import type { CandorGame, World } from "./world";

export interface SystemView extends Readonly<World> {
  readonly briefing?: Briefing;
}

export function viewOf(world: World): SystemView {
  const { settings, phase, turn, rebels, empire, activity, areas, units, unitCount, battleCount, ending } = world;
  // A concession may end the campaign in mid-battle.
  const battle = ending ? undefined : world.battle;
  const briefing = battle && briefingOf(world, battle);
  return {
    settings,
    phase,
    turn,
    rebels,
    empire,
    activity,
    areas,
    units,
    unitCount,
    battle,
    battleCount,
    ending,
    briefing,
  };
}

/** The mode's types, as the engine and the shell take them. */
export interface Candor extends CandorGame {
  view: SystemView;
}
