// G2: the round and the turn.
import { done } from "../../../engine/game";
import { bookmark } from "../../../engine/gm-records";
import { record } from "../../../engine/log";
import { omitted } from "../../../lib/collections";
import { enemyOf, SIDE_NAMES, type Side } from "../setup/settings";
import type { Force, Frame, Procedure, World } from "../world";
import { changeCamp } from "./forces";
import { returnHeroes } from "./heroes";
import { incomeOf } from "./map";
import { restoreNeutrals } from "./neutrals";
import { judgeRound } from "./victory";

/** The present turn, and the three before it. */
const TURNS_KEPT = 4;

/** G2.4: whether this side plays by the first player's wording. */
function playsShort({ settings, first }: World, side: Side): boolean {
  const { turnRules } = settings.options;
  return turnRules === "short-jump" || (turnRules === "as-written" && side === first);
}

export const round: Procedure<"round"> = {
  run: (game) => {
    const { world } = game;
    world.round++;
    const [light, dark] = [incomeOf(world, "light"), incomeOf(world, "dark")];
    changeCamp(world, "light", { credits: world.light.credits + light });
    changeCamp(world, "dark", { credits: world.dark.credits + dark });
    record(game, { kind: "round", round: world.round, light, dark });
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
    const refill: Frame[] = playsShort(world, side) ? [{ kind: "refill", sides: [side], asked: [side], seen: [] }] : [];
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
    return done([{ kind: phase }, { kind: "war" }]);
  },
};

export const endTurn: Procedure<"endTurn"> = {
  run: ({ world }) => {
    const rested = (force: Force): Force => omitted(omitted(force, "halted"), "sabotaged");
    const marked = (force: Force): boolean => force.halted !== undefined || force.sabotaged === true;
    world.forces = world.forces.map((force) => (force.side === world.active && marked(force) ? rested(force) : force));
    world.jumps = 0;
    world.departures = [];
    return done();
  },
};

export const endRound: Procedure<"endRound"> = {
  run: (game) => {
    restoreNeutrals(game.world);
    judgeRound(game);
    return done([{ kind: "recess" }, { kind: "round" }]);
  },
};
