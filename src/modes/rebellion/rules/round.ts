// Sections 3 to 5: the round, assignment, and the turns of the Command phase.
import { formOf, pickField, pickIn } from "../../../engine/forms";
import { choice, decision, done, stay } from "../../../engine/game";
import { bookmark } from "../../../engine/gm-records";
import { type Field, type Option, partOf } from "../../../engine/prompt";
import { nameOf } from "../data/cards";
import { BASE, PLACE, SYSTEM_IDS } from "../data/map";
import { distinct, enemyOf, pairId, type Side, SIDES } from "../data/terms";
import { say, sayRound } from "../events";
import { namesOf } from "../sentences";
import { ASSIGNED, type Decision, type Game, type Procedures, type Step } from "../world";
import { assignmentCards } from "./actions";
import { asking, doing, type Group, pick, picks, skip } from "./ask";
import { changeCamp, changeFront, changeLeaders, revealBase, settle } from "./changes";
import { assignTo } from "./decks";
import type { Frame } from "./frames";
import { hasTactics, idsOf, poolOf } from "./galaxy";
import { revealFault } from "./missions";
import { activation } from "./movement";

const MARKS_KEPT = 3;

export function optionsFor(group: Group, ids: readonly string[]): Option[] {
  return ids.map((id) => ({ id, label: group === "place" ? PLACE[id].name : nameOf(id), group }));
}

export const SYSTEM_OPTIONS = optionsFor("place", SYSTEM_IDS);
export const PLACE_OPTIONS = [...SYSTEM_OPTIONS, ...optionsFor("place", [BASE])];

/** R4.2, R4.3 */
function assignment(game: Game, side: Side): Decision[] {
  const pool = idsOf(poolOf(game.world, side));
  if (pool.length === 0) return [];
  const leaders: Field = {
    id: "leaders",
    label: "Leaders",
    question: { kind: "several", options: optionsFor("leader", pool), least: 1, most: 2 },
  };
  const missions = pickField("mission", "Mission", optionsFor("card", distinct(game.world[side].missions)));
  return [
    decision({ verb: "assign", side, title: "Assign leaders to a mission" }, formOf([missions, leaders]), (answer) => {
      assignTo(game, side, pickIn(answer, "mission"), partOf(answer, "leaders").picks ?? []);
      return stay();
    }),
  ];
}

/** What ends a turn: any combat that a reveal left open, R13.9, and the other side's turn. */
function afterTurn(side: Side, frames: readonly Frame[]): Step {
  return done<Frame>([
    ...frames,
    { kind: "lull", side },
    { kind: "cull", side: "rebels" },
    { kind: "cull", side: "empire" },
    { kind: "turn", side: enemyOf(side) },
  ]);
}

/** R6.1, R12.2 */
function activating(game: Game, side: Side): Decision[] {
  const { world } = game;
  const able = idsOf(poolOf(world, side).filter((leader) => hasTactics(leader)));
  if (able.length === 0) return [];
  const places = side === "rebels" && world.exposed === undefined ? PLACE_OPTIONS : SYSTEM_OPTIONS;
  const fields = [pickField("place", "System", places), pickField("leader", "Leader", optionsFor("leader", able))];
  return [
    decision({ verb: "activate", side, title: "Activate a system" }, formOf(fields), (answer) => {
      const [leader, at] = [pickIn(answer, "leader"), pickIn(answer, "place")];
      changeLeaders(world, [leader], { at });
      say(game, "activated", leader, at);
      return afterTurn(side, [activation(world, side, at)]);
    }),
  ];
}

function revealing({ world }: Game, side: Side): Decision[] {
  const options = world[side].plans.map((plan) =>
    pick(
      pairId(plan.card, plan.leaders[0]),
      `${nameOf(plan.card)}: ${namesOf(plan.leaders)}`,
      () =>
        afterTurn(side, [
          { kind: "window", side, timing: "before-own-reveal", here: ASSIGNED, leaders: plan.leaders },
          { kind: "target", side, plan },
        ]),
      { group: "card", closed: revealFault(world, plan) },
    ),
  );
  return options.length === 0 ? [] : [choice({ verb: "reveal", side, title: "Reveal a mission" }, options)];
}

/** R12.5, R12.11 */
function unmasking(game: Game, side: Side): Decision[] {
  if (side === "empire" || game.world.exposed !== undefined) return [];
  const unmask = (): Step => {
    revealBase(game);
    settle(game);
    return stay<Frame>([{ kind: "lull", side }]);
  };
  const option = pick("base", "Unmask the base", unmask, { warning: "The Empire will know where your base is." });
  return [choice({ verb: "unmask", side, title: "Show where the base is" }, [option])];
}

export const ROUND: Procedures<"round" | "assign" | "join" | "turn" | "lull"> = {
  round: doing((game) => {
    const { world } = game;
    const { time } = world;
    world.phase = "assignment";
    world.spell = { concealed: [], mobilizing: [] };
    for (const side of SIDES) changeFront(world, side, { passed: false, quiet: [] });
    sayRound(game);
    bookmark(game, { group: "round", key: `round ${time}`, label: `the start of round ${time}` }, MARKS_KEPT);
    return done([
      { kind: "assign", side: "rebels" },
      { kind: "assign", side: "empire" },
      { kind: "turn", side: "rebels" },
      { kind: "mobilize" },
      { kind: "refresh" },
    ]);
  }),
  assign: {
    ask: (game, { side }) => [
      choice({ verb: "finish", side, title: "Assignment", awaited: "assigning leaders" }, [
        pick("finish", "Finish assigning", () => say(game, "ready", side)),
      ]),
      ...assignment(game, side),
      ...assignmentCards(game, side),
    ],
  },
  /** R4.4 */
  join: asking((game, { side }) => ({
    side,
    title: "A second leader may join the mission",
    awaited: "assigning leaders",
    auto: true,
    picks: [
      skip("Nobody joins"),
      ...picks("leader", idsOf(poolOf(game.world, side)), (id) => {
        const { plans } = game.world[side];
        const { card, leaders } = plans[plans.length - 1];
        changeCamp(game.world, side, { plans: [...plans.slice(0, -1), { card, leaders: [...leaders, id] }] });
        changeLeaders(game.world, [id], { at: ASSIGNED });
        say(game, "assigned", side, [...leaders, id]);
      }),
    ],
  })),
  /** R5.1, R5.2 */
  turn: {
    run: ({ world }, { side }) => {
      world.phase = "command";
      if (!world.fronts[side].passed) return stay();
      return done(world.fronts[enemyOf(side)].passed ? [] : [{ kind: "turn", side: enemyOf(side) }]);
    },
    ask: (game, { side }) => {
      const warning = game.world[side].plans.length > 0 ? "You have missions that you have not revealed." : undefined;
      const pass = (): Step => {
        changeFront(game.world, side, { passed: true });
        say(game, "passed", side);
        return afterTurn(side, []);
      };
      return [
        choice({ verb: "pass", side, title: "Your turn", awaited: "taking a turn" }, [
          pick("pass", "Pass", pass, { warning }),
        ]),
        ...activating(game, side),
        ...revealing(game, side),
        ...unmasking(game, side),
      ];
    },
  },
  /** R12.11, R8.9 */
  lull: doing(({ world }, { side }) => {
    const at = world.alarm;
    return done(at === undefined ? [] : [{ kind: "combat", side, at, origins: [] }]);
  }),
};
