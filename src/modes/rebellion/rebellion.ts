// Rebellion, as the engine runs it.
import { newState } from "../../engine/game";
import type { Rules } from "../../engine/rules";
import { Session } from "../../engine/session";
import { concession } from "../../shell/gm/common-corrections";
import { BOTS } from "./bots/bots";
import { enemyOf, type Side, SIDE_NAMES, SIDES } from "./data/terms";
import { describe } from "./sentences";
import { fromFormat1 } from "./format-1";
import { GAME_MASTER_RULES } from "./gm/game-master";
import { ACTION_CARDS } from "./rules/actions";
import { ATTACK } from "./rules/attack";
import { HIDDEN_BASE } from "./rules/base";
import { BUILDING } from "./rules/building";
import { CAPTIVES } from "./rules/captives";
import { end } from "./rules/changes";
import { COMBAT } from "./rules/combat";
import { DECKS } from "./rules/decks";
import { DEPLOYMENT } from "./rules/deployment";
import { LEADER_EFFECTS } from "./rules/leaders";
import { STRANDED_UNITS } from "./rules/losses";
import { MISSION_STEPS } from "./rules/missions";
import { MOVEMENT } from "./rules/movement";
import { SCORING } from "./rules/objectives";
import { QUEUE_EFFECTS } from "./rules/queue";
import { reactionSwitch } from "./rules/reactions";
import { REFRESH } from "./rules/refresh";
import { RETREAT } from "./rules/retreat";
import { ROLLS } from "./rules/rolls";
import { ROUND } from "./rules/round";
import { newWorld, SET_UP } from "./rules/set-up";
import { SYSTEM_EFFECTS } from "./rules/systems";
import { DEFAULT_SETTINGS, type Settings } from "./setup/settings";
import { type Rebellion, viewOf } from "./view";
import type { Decision, Game } from "./world";

function conceding(game: Game, side: Side): Decision {
  const winner = enemyOf(side);
  return concession(side, `the ${SIDE_NAMES[winner]} wins`, () =>
    end(game, winner, `the ${SIDE_NAMES[side]} concedes.`),
  );
}

function anytime(game: Game): Decision[] {
  if (game.world.base === "") return [];
  return SIDES.flatMap((side) => [reactionSwitch(game, side), conceding(game, side)]);
}

export const REBELLION: Rules<Rebellion> = {
  mode: "rebellion",
  sides: SIDES,
  procedures: {
    ...SET_UP,
    ...ROUND,
    ...ACTION_CARDS,
    ...MISSION_STEPS,
    ...ROLLS,
    ...MOVEMENT,
    ...COMBAT,
    ...ATTACK,
    ...RETREAT,
    ...STRANDED_UNITS,
    ...SCORING,
    ...REFRESH,
    ...BUILDING,
    ...DEPLOYMENT,
    ...QUEUE_EFFECTS,
    ...CAPTIVES,
    ...LEADER_EFFECTS,
    ...HIDDEN_BASE,
    ...SYSTEM_EFFECTS,
    ...DECKS,
  },
  anytime,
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
export function newRebellion(settings: Settings = DEFAULT_SETTINGS): Session<Rebellion> {
  return new Session(REBELLION, newState<Rebellion>(newWorld(settings), { kind: "design" }));
}
