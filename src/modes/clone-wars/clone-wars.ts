// The Clone Wars, as the engine runs it.
import { newState, type Rules } from "../../engine/game";
import { Session } from "../../engine/session";
import { BOTS } from "./bots/bots";
import { deploy } from "./campaign/deploy";
import { draft } from "./campaign/draft";
import { invasion } from "./campaign/invasion";
import { flight, purge, sith } from "./campaign/order66";
import { token } from "./campaign/tokens";
import { detail, income, orders, round, turn } from "./campaign/turn";
import { design } from "./design";
import { describe } from "./events";
import { offers } from "./offers";
import { COLOURS } from "./setup/colours";
import { DEFAULT_SETTINGS, type Settings } from "./setup/settings";
import { landing, muster } from "./tournament/entry";
import { tournament } from "./tournament/rounds";
import { UMPIRE } from "./umpire/umpire";
import { viewOf } from "./view";
import { newWorld, type CloneWars } from "./world";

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
  umpire: UMPIRE,
  bots: BOTS,
  recurring: [],
  migrations: [],
};

/** A game that waits for its host. */
export function newCloneWars(settings: Settings = DEFAULT_SETTINGS): Session<CloneWars> {
  return new Session(CLONE_WARS, newState<CloneWars>(newWorld(settings), { kind: "design" }));
}
