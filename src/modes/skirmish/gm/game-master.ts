// What the engine must know to let a game master run a skirmish, and the corrections that are this mode's own.
import { disputeCorrection } from "../../../battles/dispute-ruling";
import { missionOf } from "../../../battles/missions/score";
import { amountField, amountIn, formOf, pickField, pickIn } from "../../../engine/forms";
import { correction, type Correction, type State, stay } from "../../../engine/game";
import { notice } from "../../../engine/log";
import type { Party } from "../../../engine/prompt";
import type { GameMasterRules } from "../../../engine/rules";
import { refuse } from "../../../lib/result";
import { boutFlow, changeBout, concede, teamOf } from "../rules/bouts";
import { changeSortie } from "../rules/flying";
import { concedeSortie, sortieFlow } from "../rules/sortie";
import { heatOf, lastHeat } from "../rules/steps";
import { layAnywhere } from "../rules/terrain";
import { nameOf, playersOf } from "../setup/settings";
import type { Skirmish } from "../view";
import { type Bout, type Frame, newWorld, type Outcome, type World } from "../world";

type Now = State<Skirmish>;
type Fix = Correction<Frame>;

const STEPS: Partial<Record<Frame["kind"], string>> = {
  choose: "the pick",
  build: "the squads",
  tiles: "the terrain",
  bouts: "the skirmish",
  lists: "the lists",
  sortie: "the mission",
};

function stepOf({ stack }: Now): Frame["kind"] {
  return stack[stack.length - 1]?.kind ?? "stage";
}

export function boutOf(world: Pick<World, "bouts">, player: Party): Bout | undefined {
  return lastHeat(world).find((bout) => teamOf(bout, player) >= 0);
}

function restart(state: Now): Fix {
  return correction("game", "restart", "Back to the choice of scenario", formOf([]), () => {
    notice(state, "The game is given up, and the host picks a scenario afresh.");
    state.world = newWorld(state.world.settings);
    state.stack = [{ kind: "design" }];
    state.office = { ...state.office, marks: [], dues: [], guests: [] };
    return stay();
  });
}

/** S7.5. */
function finishMap(state: Now): Fix {
  return correction("map", "map", "Place all tiles that are left, at random", formOf([]), () => {
    notice(state, "The rest of the map is placed at random.");
    let outcome: Outcome = stay();
    while (outcome.ok && state.world.hands.length > 0) {
      const { start, tiles } = state.world.hands[0];
      outcome = layAnywhere(state, start ?? tiles[0].tile);
    }
    return outcome;
  });
}

function setRound(state: Now): Fix[] {
  const { sortie } = state.world;
  const open = lastHeat(state.world).filter(({ stage }) => stage === "fighting");
  if (open.length === 0 && sortie?.stage !== "flying") return [];
  const maps = sortie
    ? [{ id: "0", label: "The mat" }]
    : open.map(({ id, map }) => ({ id: `${id}`, label: `Map ${map + 1}` }));
  const question = formOf([pickField("map", "On", maps), amountField("round", "Round", 1, 99)]);
  return [
    correction("ledger", "round", "Set the round", question, (answer) => {
      const [round, bout] = [amountIn(answer, "round"), open.find(({ id }) => `${id}` === pickIn(answer, "map"))];
      const last = (sortie ? missionOf(sortie.operation).rounds : bout?.lastRound) ?? round;
      if (round > last) return refuse(`Round ${last} is the last.`);
      notice(state, `It is round ${round}${bout ? ` on map ${bout.map + 1}` : ""}.`);
      if (bout) changeBout(state.world, bout, { round });
      else changeSortie(state, { round });
      return stay();
    }),
  ];
}

export const GAME_MASTER_RULES: GameMasterRules<Skirmish> = {
  nameOf,
  corrections: (state) => [
    disputeCorrection(
      state.world.sortie
        ? [sortieFlow(state, state.world.sortie)]
        : lastHeat(state.world).map((bout) => boutFlow(state, bout)),
    ),
    ...setRound(state),
    ...(stepOf(state) === "tiles" ? [finishMap(state)] : []),
    restart(state),
  ],
  obligation: (state) => {
    const step = stepOf(state);
    return { id: `${step} ${heatOf(state.world)}`, label: STEPS[step] ?? "the set-up" };
  },
  progress: (state) => {
    const { bouts, maps, squads, sortie, factions } = state.world;
    const fights = lastHeat({ bouts }).map(({ round, stage }) => `${round} ${stage}`);
    const flight = sortie ? `${sortie.round} ${sortie.stage} ${sortie.deploying.length} ${sortie.arriving.length}` : "";
    const counts = [bouts.length, squads.length, factions.length, maps[0]?.tiles.length ?? 0];
    return `${stepOf(state)} ${counts.join(" and ")} ${fights.join(" ")} ${flight}`;
  },
  opposes: ({ world }, side, by) => {
    const bout = boutOf(world, by);
    const playing = playersOf(world.settings);
    return playing.includes(side) && playing.includes(by) && (!bout || teamOf(bout, side) !== teamOf(bout, by));
  },
  delegable: () => false,
  forfeit: (state, { verb, side }) => {
    const { world } = state;
    const bout = verb === "fight" ? boutOf(world, side) : undefined;
    if (bout) return concede(state, bout, teamOf(bout, side));
    const corner = world.squadrons.findIndex(({ player }) => player === side);
    return verb === "round" ? concedeSortie(state, corner) : undefined;
  },
  standing: () => undefined,
};
