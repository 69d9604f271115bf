// The Clone Wars, as the engine runs it.
import { fromFormat1 } from "./format-1";
import { newState } from "../../engine/game";
import type { Rules } from "../../engine/rules";
import { Session } from "../../engine/session";
import { BOTS } from "./bots/bots";
import { describe } from "./events";
import { GAME_MASTER_RULES } from "./gm/game-master";
import { deploy } from "./rules/deploy";
import { design } from "./rules/design";
import { draft } from "./rules/draft";
import { invasion } from "./rules/invasion";
import { offers } from "./rules/offers";
import { flight, purge, sith } from "./rules/order66";
import { token } from "./rules/tokens";
import { landing, muster } from "./rules/tournament/entry";
import { tournament } from "./rules/tournament/rounds";
import { detail, income, orders, round, turn } from "./rules/turn";
import { COLOURS } from "./setup/colours";
import { DEFAULT_SETTINGS, type Settings } from "./setup/settings";
import { viewOf, type CloneWars } from "./view";
import { newWorld } from "./world";

export const CLONE_WARS: Rules<CloneWars> = {
  mode: "clone-wars",
  sides: COLOURS,
  procedures: {
    design,
    draft,
    deploy,
    round,
    turn,
    token,
    income,
    orders,
    detail,
    invasion,
    purge,
    flight,
    sith,
    muster,
    landing,
    tournament,
  },
  anytime: offers,
  begun: ({ phase }) => phase !== "design",
  ending: ({ ending }) => ending,
  view: viewOf,
  describe,
  gameMaster: GAME_MASTER_RULES,
  bots: BOTS,
  recurring: [],
  fromFormat1,
  migrations: [],
};

/** A game that waits for its host. */
export function newCloneWars(settings: Settings = DEFAULT_SETTINGS): Session<CloneWars> {
  return new Session(CLONE_WARS, newState<CloneWars>(newWorld(settings), { kind: "design" }));
}
