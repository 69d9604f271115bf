// Galactic Conquest, as the engine runs it.
import { newState, type Rules } from "../../engine/game";
import { Session } from "../../engine/session";
import { BOTS } from "./bots/roster";
import { describe } from "./events";
import { newWorld } from "./new-world";
import { aftermath, keepShip, pressOn } from "./rules/aftermath";
import { armies } from "./rules/armies";
import { war } from "./rules/assaults";
import { battles, codeDecision } from "./rules/battles";
import { design } from "./rules/design";
import { fill } from "./rules/heroes";
import { muster } from "./rules/muster";
import { recess, update } from "./rules/recess";
import { refill, reinforcement } from "./rules/reinforcement";
import { renaming } from "./rules/renaming";
import { retreat, secure } from "./rules/retreat";
import { endRound, endTurn, movement, round, turn } from "./rules/round";
import { squadrons } from "./rules/squadrons";
import { stagingDecisions } from "./rules/staging";
import { transactions } from "./rules/transactions";
import { concession } from "./rules/victory";
import { DEFAULT_SETTINGS, SIDES, type Settings } from "./setup/settings";
import { standingDecision } from "./umpire/standing-orders";
import { UMPIRE } from "./umpire/umpire";
import { viewOf } from "./view";
import type { Conquest, Decision, Game } from "./world";

function anytime(game: Game): Decision[] {
  const { phase } = game.world;
  if (phase === "design") return [];
  return SIDES.flatMap((side) => {
    const offers = [...stagingDecisions(game, side), renaming(game, side)];
    return phase === "muster"
      ? offers
      : [...offers, codeDecision(game, side), standingDecision(game, side), concession(game, side)];
  });
}

export const CONQUEST: Rules<Conquest> = {
  mode: "conquest",
  sides: SIDES,
  procedures: {
    design,
    muster,
    round,
    turn,
    transactions,
    movement,
    squadrons,
    armies,
    fill,
    endTurn,
    reinforcement,
    refill,
    endRound,
    recess,
    update,
    war,
    battles,
    aftermath,
    keepShip,
    retreat,
    pressOn,
    secure,
  },
  anytime,
  begun: ({ phase }) => phase !== "design",
  ending: ({ ending }) => ending,
  view: ({ world }, viewer) => viewOf(world, viewer),
  describe,
  umpire: UMPIRE,
  bots: BOTS,
  recurring: ["units", "upgrades", "losses", "base", "reserved"],
  migrations: [],
};

/** A campaign that waits for its host. */
export function newConquest(settings: Settings = DEFAULT_SETTINGS): Session<Conquest> {
  return new Session(CONQUEST, newState<Conquest>(newWorld(settings), { kind: "design" }));
}
