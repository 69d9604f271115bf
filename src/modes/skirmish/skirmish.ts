// Skirmishes, as the engine runs them.
import { newState } from "../../engine/game";
import type { Rules } from "../../engine/rules";
import { Session } from "../../engine/session";
import { describe } from "./events";
import { fromFormat1 } from "./format-1";
import { GAME_MASTER_RULES } from "./gm/game-master";
import { bouts } from "./rules/bouts";
import { choosing, sides } from "./rules/choosing";
import { design, stages } from "./rules/design";
import { sortie } from "./rules/sortie";
import { lists } from "./rules/squadrons";
import { build } from "./rules/squads";
import { deal, tiles } from "./rules/terrain";
import { DEFAULT_SETTINGS, PLAYERS, type Settings } from "./setup/settings";
import { type Skirmish, viewOf } from "./view";
import { newWorld } from "./world";

export const SKIRMISH: Rules<Skirmish> = {
  mode: "skirmish",
  sides: PLAYERS,
  procedures: { design, stage: stages, choose: choosing, sides, build, deal, tiles, bouts, lists, sortie },
  anytime: () => [],
  begun: ({ begun }) => begun,
  ending: ({ ending }) => ending,
  view: viewOf,
  describe,
  gameMaster: GAME_MASTER_RULES,
  recurring: [],
  fromFormat1,
  migrations: [],
};

/** A game that waits for its host. */
export function newSkirmish(settings: Settings = DEFAULT_SETTINGS): Session<Skirmish> {
  return new Session(SKIRMISH, newState<Skirmish>(newWorld(settings), { kind: "design" }));
}
