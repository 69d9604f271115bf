// Galactic Conquest, as the engine runs it.
import { newState } from "../../engine/game";
import type { Rules } from "../../engine/rules";
import { Session } from "../../engine/session";
import { eachOf } from "../../lib/memo";
import { BOTS } from "./bots/bots";
import { describe } from "./events";
import { fromFormat1 } from "./format-1";
import { GAME_MASTER_RULES } from "./gm/game-master";
import { standingDecision } from "./gm/standing-orders";
import { discordDecision } from "./league/discord-id";
import { enlist } from "./league/muster";
import { commanderOffers, endWeek, games, week } from "./league/week";
import { aftermath, keepShip, pressOn } from "./rules/aftermath";
import { armies } from "./rules/armies";
import { war } from "./rules/assaults";
import { battles, resultCodeDecision } from "./rules/battles";
import { recess, update } from "./rules/between-rounds";
import { askingCommanders, commandersOf, ownersOf, teamOf } from "./rules/commanders";
import { design } from "./rules/design";
import { fill } from "./rules/heroes";
import { muster } from "./rules/opening";
import { refill, reinforcement } from "./rules/reinforcement";
import { renaming } from "./rules/renaming";
import { retreat, secure } from "./rules/retreat";
import { endRound, endTurn, movement, round, turn } from "./rules/round";
import { squadrons } from "./rules/squadrons";
import { stagingDecisions } from "./rules/staging";
import { transactions } from "./rules/transactions";
import { callsignDecision } from "./rules/veterans";
import { conceding } from "./rules/victory";
import { isFiller } from "./setup/commanders";
import { newWorld } from "./setup/new-world";
import { DEFAULT_SETTINGS, type Settings, type Side, SIDES } from "./setup/settings";
import { type Conquest, viewOf } from "./view";
import type { Decision, Game, World } from "./world";

/** These are the same after every answer. Going back to an earlier turn brings another world. */
const lastingOffers = eachOf((side: Side, game: Game, _world: World): readonly Decision[] => [
  resultCodeDecision(game, side),
  standingDecision(game, side),
  conceding(game, side),
]);

function anytime(game: Game): Decision[] {
  const { world } = game;
  if (world.phase === "design") return [];
  const begun = world.phase !== "muster";
  return SIDES.flatMap((side) => [
    ...ownersOf(world, side).flatMap((owner) => stagingDecisions(game, owner)),
    ...(world.season ? teamOf(world, side).flatMap((commander) => commanderOffers(game, commander)) : []),
    ...(world.records ? ownersOf(world, side).map((owner) => callsignDecision(game, owner)) : []),
    ...teamOf(world, side).flatMap((commander) => (isFiller(commander) ? [] : [discordDecision(commander, game)])),
    ...ownersOf(world, side).map((owner) => renaming(game, owner)),
    ...(begun ? lastingOffers(side, game, world) : []),
  ]);
}

export const CONQUEST: Rules<Conquest> = {
  mode: "conquest",
  sides: SIDES,
  commanders: commandersOf,
  procedures: {
    design,
    muster,
    round,
    turn,
    transactions: askingCommanders(transactions),
    movement,
    squadrons: askingCommanders(squadrons),
    armies: askingCommanders(armies),
    fill,
    endTurn,
    reinforcement,
    refill,
    endRound,
    recess,
    update,
    war,
    battles: askingCommanders(battles),
    aftermath,
    keepShip: askingCommanders(keepShip),
    retreat: askingCommanders(retreat),
    pressOn: askingCommanders(pressOn),
    secure,
    enlist,
    week,
    games,
    endWeek,
  },
  anytime,
  begun: ({ phase }) => phase !== "design",
  ending: ({ ending }) => ending,
  view: ({ world, office }, viewer) => viewOf(world, viewer, office.dues),
  describe,
  gameMaster: GAME_MASTER_RULES,
  bots: BOTS,
  recurring: ["units", "upgrades", "losses", "base", "reserved"],
  fromFormat1,
  migrations: [],
};

/** A campaign that waits for its host. */
export function newConquest(settings: Settings = DEFAULT_SETTINGS): Session<Conquest> {
  return new Session(CONQUEST, newState<Conquest>(newWorld(settings), { kind: "design" }));
}
