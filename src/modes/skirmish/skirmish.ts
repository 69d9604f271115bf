// Skirmishes, as the engine runs them.
import { newState, type Rules } from "../../engine/game";
import { Session } from "../../engine/session";
import { bouts } from "./rules/bouts";
import { choosing, sides } from "./rules/choosing";
import { design, stages } from "./rules/design";
import { sortie } from "./rules/sortie";
import { lists } from "./rules/squadrons";
import { build } from "./rules/squads";
import { deal, tiles } from "./rules/terrain";
import { DEFAULT_SETTINGS, PLAYERS, type Settings } from "./settings";
import { UMPIRE } from "./umpire";
import { viewOf } from "./view";
import { newWorld, type Skirmish } from "./world";

export const SKIRMISH: Rules<Skirmish> = {
  mode: "skirmish",
  sides: PLAYERS,
  procedures: { design, stage: stages, choose: choosing, sides, build, deal, tiles, bouts, lists, sortie },
  anytime: () => [],
  begun: ({ begun }) => begun,
  ending: ({ ending }) => ending,
  view: viewOf,
  describe: ({ text }) => text,
  umpire: UMPIRE,
  recurring: [],
  migrations: [],
};

/** A game that waits for its host. */
export function newSkirmish(settings: Settings = DEFAULT_SETTINGS): Session<Skirmish> {
  return new Session(SKIRMISH, newState<Skirmish>(newWorld(settings), { kind: "design" }));
}
