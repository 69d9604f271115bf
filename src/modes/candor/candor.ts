// The Candor campaign, as the engine runs it.
import { fromFormat1 } from "./format-1";
import { newState } from "../../engine/game";
import type { Rules } from "../../engine/rules";
import { Session } from "../../engine/session";
import { describe } from "./events";
import { GAME_MASTER_RULES } from "./gm/game-master";
import { actions } from "./rules/actions";
import { battle } from "./rules/battle";
import { reassign } from "./rules/consolidate";
import { design } from "./rules/design";
import { reckoning } from "./rules/ending";
import { anytime } from "./rules/offers";
import { arrivals, card } from "./rules/reinforce";
import { area, raid } from "./rules/theatres";
import { command, turn } from "./rules/turn";
import { DEFAULT_SETTINGS, type Settings } from "./setup/settings";
import { SIDES } from "./setup/units";
import { viewOf, type Candor } from "./view";
import { newWorld } from "./world";

export const CANDOR: Rules<Candor> = {
  mode: "candor",
  sides: SIDES,
  procedures: { design, arrivals, card, reassign, turn, command, actions, area, raid, battle, reckoning },
  anytime,
  begun: ({ phase }) => phase !== "design",
  ending: ({ ending }) => ending,
  view: ({ world }) => viewOf(world),
  describe,
  gameMaster: GAME_MASTER_RULES,
  recurring: ["units"],
  fromFormat1,
  migrations: [],
};

/** A campaign that waits for its host. */
export function newCandor(settings: Settings = DEFAULT_SETTINGS): Session<Candor> {
  return new Session(CANDOR, newState<Candor>(newWorld(settings), { kind: "design" }));
}
