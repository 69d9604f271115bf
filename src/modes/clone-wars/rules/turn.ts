// W5.1: the round, and one colour's turn.
import { formOf, pickField, pickIn } from "../../../engine/forms";
import { choice, decision, done, stay } from "../../../engine/game";
import { bookmark } from "../../../engine/gm-records";
import { record } from "../../../engine/log";
import { partOf, type Answer, type Field, type Option } from "../../../engine/prompt";
import { refuse } from "../../../lib/result";
import { optionsFor, planetNamed } from "../setup/book";
import { ARMIES, COLOUR_NAMES, FACTION, type Army } from "../setup/colours";
import { NAMES } from "../setup/map";
import {
  type Choice,
  type Decision,
  type Detail,
  type Frame,
  type Game,
  NEW_TURN,
  type Outcome,
  type Procedure,
  type Run,
  type Step,
} from "../world";
import { RUNS } from "./battle/fight";
import { CLASSES, joinedBy, left, plus, taken } from "./battle/troops";
import { cardDecisions, drawCards } from "./cards";
import { allButOne, forceFault, routesOf, supplyLine, type Force } from "./forces";
import { changeCamp, changeHolding, incomeOf, planetsOf, surveyOf } from "./galaxy";
import { headingFor } from "./heading";
import { invade } from "./invasion";
import { isForced, issueOrder, rollTrack } from "./order66";
import { buying } from "./purchases";
import { judgeLastRound } from "./victory";

const MARKED_TURNS = 8;
export const CHOOSE = "choose";
export const MINIATURES = "miniatures";

export const round: Procedure<"round"> = {
  run: (game) => {
    const { world } = game;
    const { roundLimit } = world.settings.options;
    if (roundLimit > 0 && world.round >= roundLimit) {
      judgeLastRound(game);
      return stay();
    }
    world.round++;
    record(game, { kind: "round", round: world.round, ...surveyOf(world) });
    return stay(ARMIES.map((army): Frame => ({ kind: "turn", army })));
  },
};

export const turn: Procedure<"turn"> = {
  run: (game, { army }) => {
    const { world } = game;
    if (planetsOf(world, army).length === 0) return done();
    world.active = army;
    world.turn = NEW_TURN;
    world.turns++;
    const label = `${COLOUR_NAMES[army]}'s turn in round ${world.round}`;
    bookmark(game, { group: "turn", key: `turn ${world.turns}`, label }, MARKED_TURNS);
    if (FACTION[army] === "republic") return done([{ kind: "income" }]);
    rollTrack(game);
    return done([{ kind: "token" }, { kind: "income" }]);
  },
};

export const income: Procedure<"income"> = {
  run: (game) => {
    const { world } = game;
    const army = world.active as Army;
    const points = incomeOf(world, army);
    changeCamp(world, army, { points: world.camps[army].points + points });
    record(game, { kind: "income", colour: army, points, turn: world.turns });
    return done([{ kind: "orders" }]);
  },
};

/** W5.7. */
function fortify(game: Game, { from, to }: Detail, { counts, ships }: Force): void {
  const { world } = game;
  const [origin, goal] = [world.holdings[from], world.holdings[to]];
  const troops = taken(origin.troops, counts);
  changeHolding(world, from, { troops: left(origin.troops, counts), ships: plus(origin.ships, ships, -1) });
  changeHolding(world, to, { troops: joinedBy(goal.troops, troops), ships: plus(goal.ships, ships) });
  world.turn = { ...world.turn, step: "fortified" };
  record(game, { kind: "fortified", colour: world.active, from, planet: to, troops, ships });
}

/** Sends the force off. `then` says whether the present frame is finished. */
function send(game: Game, detail: Detail, force: Force, plan: string, then: (frames: Frame[]) => Step): Outcome {
  const fault = forceFault(game.world, detail, force);
  if (fault !== undefined) return refuse(fault);
  if (detail.purpose === "invade")
    return then([invade(game, detail, force, plan === MINIATURES ? undefined : (plan as Run))]);
  fortify(game, detail, force);
  return then([]);
}

function sendAllOrChoose(game: Game, detail: Detail, answer: Answer): Outcome {
  const plan = pickIn(answer, "plan");
  if (plan === CHOOSE) return stay([{ kind: "detail", ...detail }]);
  return send(game, detail, allButOne(game.world, detail), plan, (frames) => stay(frames));
}

function plans({ world }: Game): Option[] {
  const closed = world.settings.options.battles === "dice" ? "This campaign settles every battle by dice." : undefined;
  return [...RUNS, { id: MINIATURES, label: "Fight with miniatures", closed }];
}

const CHOOSING: Option = { id: CHOOSE, label: "Choose the figures" };

function invading(game: Game, army: Army): Decision {
  const routes = routesOf(game.world, army);
  const options = routes.map(({ id, closed }) => ({ id, label: id, closed }));
  const otherwise = "An invasion goes from one of your planets to an adjacent planet of the enemy.";
  const question = formOf([
    { id: "route", label: "Invade", question: { kind: "one", options, otherwise } },
    pickField("plan", "With all but one", [...plans(game), CHOOSING]),
  ]);
  return decision(headingFor(game.world, army, "invade", "Invade"), question, (answer) => {
    const { from, to } = routes.filter(({ id }) => id === pickIn(answer, "route"))[0];
    return sendAllOrChoose(game, { purpose: "invade", from, to }, answer);
  });
}

function fortifying(game: Game, army: Army): Decision {
  const { world } = game;
  const own = optionsFor(planetsOf(world, army));
  const ways = [{ id: "all", label: "All but one" }, CHOOSING];
  const question = formOf([
    pickField("from", "From", own),
    pickField("to", "To", own),
    pickField("plan", "With", ways),
  ]);
  return decision(headingFor(world, army, "fortify", "Fortify"), question, (answer) => {
    const [from, to] = [planetNamed(pickIn(answer, "from")), planetNamed(pickIn(answer, "to"))];
    if (from === to) return refuse("Fortifying goes from one planet to another.");
    if (!supplyLine(world, from).includes(to))
      return refuse(`No chain of your faction's planets leads from ${NAMES[from]} to ${NAMES[to]}.`);
    return sendAllOrChoose(game, { purpose: "fortify", from, to }, answer);
  });
}

/** Steps (g) and (h). */
function ending(game: Game, army: Army): Decision {
  const { world } = game;
  const conspires = FACTION[army] === "separatists" && !world.ordered;
  const finish = (order: boolean): Step => {
    drawCards(game, army, world.turn.beaten.length);
    return done(order ? issueOrder(game) : []);
  };
  const closed =
    conspires && isForced(world) ? "The track is on its last space, so the Order must be issued." : undefined;
  const choices: Choice[] = [{ id: "end", label: "End the turn", closed, take: () => finish(false) }];
  if (conspires) {
    const warning = `Order 66 is issued once, and reveals Darth Sidious. Each Republic planet turns on ${world.settings.order66[world.track]} or less of a d${world.settings.options.orderDie}.`;
    choices.push({ id: "order", label: "Issue Order 66", warning, take: () => finish(true) });
  }
  return choice(headingFor(world, army, "end", `${COLOUR_NAMES[army]}'s turn`, "taking a turn"), choices);
}

/** Steps (c) to (f). A later step's answer ends the earlier ones. */
export const orders: Procedure<"orders"> = {
  ask: (game) => {
    const army = game.world.active as Army;
    const { step } = game.world.turn;
    return [
      ending(game, army),
      ...(step === "buying" ? [...cardDecisions(game, army), buying(game, army)] : []),
      ...(step === "fortified" ? [] : [invading(game, army), fortifying(game, army)]),
    ];
  },
};

function amountsField(id: string, label: string, labels: readonly string[], most: readonly number[]): Field {
  return {
    id,
    label,
    question: { kind: "amounts", amounts: labels.map((own, at) => ({ label: own, least: 0, most: most[at] })) },
  };
}

export const detail: Procedure<"detail"> = {
  ask: (game, frame) => {
    const { world } = game;
    const { troops, ships } = world.holdings[frame.from];
    const fields = [
      amountsField(
        "troops",
        "Figures",
        troops.map(({ name }) => name),
        troops.map(({ count }) => count),
      ),
      amountsField("ships", "Ships", CLASSES, ships),
      ...(frame.purpose === "invade" ? [pickField("plan", "How", plans(game))] : []),
    ];
    const title = `Send from ${NAMES[frame.from]} to ${NAMES[frame.to]}`;
    return [
      decision(headingFor(world, world.active, "send", title, "taking a turn"), formOf(fields), (answer) => {
        const force = { counts: partOf(answer, "troops").amounts ?? [], ships: partOf(answer, "ships").amounts ?? [] };
        return send(game, frame, force, pickIn(answer, "plan"), (frames) => done(frames));
      }),
      choice(headingFor(world, world.active, "cancel", "Send nobody"), [
        { id: "cancel", label: "Cancel", take: () => done() },
      ]),
    ];
  },
};
