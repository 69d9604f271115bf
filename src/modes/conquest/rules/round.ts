// G2: the round and the turn.
import { done } from "../../../engine/game";
import { bookmark } from "../../../engine/gm-records";
import { record } from "../../../engine/log";
import { omitted } from "../../../lib/collections";
import { enemyOf, type Side, SIDE_NAMES, SIDES } from "../setup/settings";
import type { Force, Frame, Game, Procedure, World } from "../world";
import { ownersOf } from "./commanders";
import { changeCamp } from "./forces";
import { returnHeroes } from "./heroes";
import { arenaOf, incomeOf, planetsOf } from "./map";
import { restoreNeutrals } from "./neutrals";
import { isListening, localEffect } from "./traits";
import { judgeRound } from "./victory";

/** The present turn, and the three before it. */
const TURNS_KEPT = 4;

/** G2.4: whether this side plays by the first player's wording. */
function playsShort({ settings, first }: World, side: Side): boolean {
  const { turnRules } = settings.options;
  return turnRules === "short-jump" || (turnRules === "as-written" && side === first);
}

/** G3.1: a new round, or a league's new week, begins with this. */
export function collectIncome(game: Game): void {
  const { world } = game;
  world.round++;
  const [light, dark] = [incomeOf(world, "light"), incomeOf(world, "dark")];
  changeCamp(world, "light", { credits: world.light.credits + light });
  changeCamp(world, "dark", { credits: world.dark.credits + dark });
  record(game, { kind: "round", round: world.round, light, dark, week: world.season && true });
}

export const round: Procedure<"round"> = {
  run: (game) => {
    const { world } = game;
    collectIncome(game);
    for (const side of SIDES) {
      const freeIntelligence = isListening(world, side);
      if (freeIntelligence !== (world[side].freeIntelligence ?? false)) changeCamp(world, side, { freeIntelligence });
    }
    returnHeroes(game, "rounds");
    const frames: Frame[] = [
      { kind: "turn", side: world.first },
      { kind: "turn", side: enemyOf(world.first) },
    ];
    if (world.settings.options.turnRules !== "short-jump") frames.push({ kind: "reinforcement" });
    return done([...frames, { kind: "endRound" }]);
  },
};

export const turn: Procedure<"turn"> = {
  run: (game, { side }) => {
    const { world } = game;
    world.turns++;
    world.active = side;
    world.phase = "transactions";
    record(game, { kind: "turn", side });
    const label = `the start of ${SIDE_NAMES[side]}'s turn in round ${world.round}`;
    bookmark(game, { group: "turn", key: `turn ${world.turns}`, label }, TURNS_KEPT);
    returnHeroes(game, "turns");
    // Every escort is a blockade, so only one that has lasted since the last turn silences a fortress.
    const fortified = planetsOf(world, enemyOf(side)).filter(
      (planet) => localEffect(world, enemyOf(side), planet, "groundEdge") > 0,
    );
    world.fortified = fortified.length > 0 ? fortified : undefined;
    const owners = ownersOf(world, side);
    const refill: Frame[] = playsShort(world, side) ? [{ kind: "refill", sides: owners, asked: owners, seen: [] }] : [];
    return done([
      ...refill,
      { kind: "transactions" },
      { kind: "movement", phase: "squadrons" },
      { kind: "movement", phase: "armies" },
      { kind: "endTurn" },
    ]);
  },
};

/** G2.3, and G2.5: battles that were put off are fought when the phase is over. */
export const movement: Procedure<"movement"> = {
  run: ({ world }, { phase }) => {
    world.phase = phase;
    world.jumps = playsShort(world, world.active) ? 1 : world.settings.options.jumps;
    const arena = phase === "squadrons" ? "space" : "ground";
    const movers = world.forces.filter(({ side, kind }) => side === world.active && arenaOf(kind) === arena);
    const boosted = movers.filter(({ at }) => localEffect(world, world.active, at, "jumps") > 0).map(({ id }) => id);
    world.boosted = boosted.length > 0 ? boosted : undefined;
    return done([{ kind: phase }, { kind: "war" }]);
  },
};

export const endTurn: Procedure<"endTurn"> = {
  run: ({ world }) => {
    const rested = (force: Force): Force => omitted(omitted(force, "halted"), "sabotaged");
    const marked = (force: Force): boolean => force.halted !== undefined || force.sabotaged === true;
    world.forces = world.forces.map((force) => (force.side === world.active && marked(force) ? rested(force) : force));
    world.jumps = 0;
    world.boosted = undefined;
    world.departures = [];
    return done();
  },
};

export const endRound: Procedure<"endRound"> = {
  run: (game) => {
    for (const side of SIDES) {
      const { standing } = game.world[side];
      if (standing.includes("quiet once"))
        changeCamp(game.world, side, { standing: standing.filter((order) => order !== "quiet once") });
    }
    restoreNeutrals(game.world);
    judgeRound(game);
    return done([{ kind: "recess" }, { kind: "round" }]);
  },
};
