// An X-Wing mission from set-up to its winner. The mod counts rounds, announces arrivals and keeps the score.
import { CODE_LIMIT } from "../../../battles/codes";
import { arrivalLines, entering, wayOf } from "../../../battles/missions/arrivals";
import { MAT_SIDE, placeOf } from "../../../battles/missions/geometry";
import { ATTACKER, CORNERS, DEFENDER, RADII } from "../../../battles/missions/layout";
import { tokenFault } from "../../../battles/missions/mkbuto";
import { missionOf, scoreLine, scoreOf } from "../../../battles/missions/score";
import { deedLines } from "../../../battles/missions/score-rows";
import { ReportFlow } from "../../../battles/report-flow";
import { amountField, amountIn, formOf, pickField, pickIn } from "../../../engine/forms";
import { choice, decision, endingAfter, stay } from "../../../engine/game";
import { present, replacedAt } from "../../../lib/collections";
import { refuse } from "../../../lib/result";
import { wholeNumber } from "../../../lib/text";
import { nameOf } from "../setup/settings";
import {
  type Choice,
  type Decision,
  type Game,
  isReported,
  type Outcome,
  type Procedure,
  type Sortie,
  type Step,
} from "../world";
import {
  arrivalDecisions,
  changeSortie,
  deedDecisions,
  headingFor,
  mayCallWave,
  tokenName,
  tokenOptions,
} from "./flying";
import { FIRST_AIM } from "./missions";
import { MARKED_FORMAT, type MarkedFlow } from "./reports";
import { readSortieCode } from "./result-code";
import { crown, say, tell } from "./steps";

function beginRound(game: Game, sortie: Sortie): Step {
  const { operation, marks } = sortie;
  const { ships, mission } = operation;
  const round = sortie.round + 1;
  const coming = mission === "mkbuto" ? [] : entering(operation, marks.fates, sortie.entered, round);
  const entered = [...sortie.entered, ...coming];
  const onMat = entered.filter((at) => marks.fates[at] === "stayed").map((at) => ships[at]);
  const arriving = coming.filter((at) => wayOf(operation, ships[at], onMat) === "lightspeed");
  changeSortie(game, { stage: "flying", round, entered, fresh: coming, arriving, aim: FIRST_AIM, landed: [] });
  const isLast = round === missionOf(operation).rounds;
  const arrivals = arrivalLines(
    operation,
    coming.map((at) => ships[at]),
    onMat,
  );
  tell(game, { chapter: `Round ${round}` }, "round", round, isLast, arrivals);
  return stay();
}

/** S2.6 to S2.8. A measurement is advice, so a player who has been told may insist. */
function tokenDecision(game: Game, sortie: Sortie): Decision {
  const { tokens } = sortie;
  const spot = ["x", "y"].map((axis) =>
    amountField(axis, `${axis} in mm`, RADII.satellite, MAT_SIDE - RADII.satellite),
  );
  const question = formOf([
    pickField(
      "token",
      "Token",
      tokenOptions(sortie, () => true),
    ),
    ...spot,
  ]);
  return decision(headingFor(game, DEFENDER, "token", "Move a token"), question, (answer) => {
    const at = wholeNumber(pickIn(answer, "token")) ?? 0;
    const moved = replacedAt(tokens, at, { ...tokens[at], x: amountIn(answer, "x"), y: amountIn(answer, "y") });
    const fault = tokenFault(moved, at);
    if (fault !== undefined && !answer.confirmed) return refuse(fault);
    changeSortie(game, { tokens: moved });
    say(game, "tokenMoved", tokenName(tokens, at), placeOf(moved[at]), fault ?? "");
    return stay();
  });
}

function deploying(game: Game, sortie: Sortie): Decision[] {
  const { operation } = sortie;
  const [corner, ...rest] = sortie.deploying;
  const mkbuto = operation.mission === "mkbuto";
  const take = (): Step => {
    say(game, "deployed", operation.names[corner]);
    const next = changeSortie(game, { deploying: rest, stage: rest.length > 0 ? "deploying" : "initiative" });
    return rest.length > 0 || mkbuto ? stay() : beginRound(game, next);
  };
  return [
    choice(headingFor(game, corner, "deploy", "Deploy", "deploying"), [
      { id: "deployed", label: "We have deployed", take },
    ]),
    ...(mkbuto && corner === DEFENDER ? [tokenDecision(game, sortie)] : []),
  ];
}

/** S2.9. */
function initiative(game: Game, { operation }: Sortie): Decision {
  const choices = operation.names.map((name, corner): Choice => ({
    id: `${corner}`,
    label: `${name} has initiative`,
    take: () => {
      say(game, "initiative", name);
      return beginRound(game, changeSortie(game, { initiative: corner }));
    },
  }));
  return choice(headingFor(game, ATTACKER, "initiative", "Who has initiative?", "picking who has initiative"), choices);
}

function settle(game: Game, { operation, marks }: Sortie): void {
  const score = scoreOf(operation, marks);
  for (const line of deedLines(operation, score)) say(game, "deed", line);
  crown(
    game,
    score.winner === undefined ? [] : [game.world.squadrons[score.winner].player],
    scoreLine(operation, score),
  );
}

export function sortieFlow(game: Game, sortie: Sortie): MarkedFlow {
  const { operation, marks, stage } = sortie;
  const unreported = sortie.deploying.length > 0 ? "deploying" : sortie.round === 0 ? "initiative" : "flying";
  return new ReportFlow({
    game,
    number: 1,
    called: "the mission",
    format: MARKED_FORMAT,
    briefing: () => `The final score is ${scoreLine(operation, scoreOf(operation, marks))}.`,
    teams: game.world.squadrons.map(({ player }) => [player]),
    nameOf,
    ids: "side",
    stage: stage === "reported" || stage === "disputed" ? stage : "fighting",
    filed: sortie,
    change: (next, filed) => {
      if (next === "confirmed") settle(game, sortie);
      else changeSortie(game, { ...filed, stage: next === "fighting" ? unreported : next });
      return stay();
    },
    ending: () => endingAfter(game, (trial) => settle(trial, sortie)),
  });
}

function report(game: Game, corner: number): Outcome {
  const { sortie, squadrons } = game.world;
  return sortieFlow(game, present(sortie, "the game")).file(squadrons[corner].player, "marked");
}

/** S3.5: a jump that was announced in the round before is made at the end of this one. */
function afterJumps({ marks, jumps, round }: Sortie): Sortie["marks"] {
  const leaves = (at: number): boolean => jumps.some((jump) => jump.ship === at && jump.round < round);
  return { ...marks, fates: marks.fates.map((fate, at) => (fate === "stayed" && leaves(at) ? "withdrew" : fate)) };
}

function isLastRound(sortie: Sortie): boolean {
  const mission = missionOf(sortie.operation);
  return sortie.round >= (mission.rounds ?? sortie.round + 1) || mission.isOver(sortie.operation, afterJumps(sortie));
}

/** S2.10: a wave comes at the very end of a round, so the Rebels have the last word while one is waiting. */
function endRound(game: Game, sortie: Sortie, corner: number): Outcome {
  if (corner === ATTACKER && !isLastRound(sortie) && mayCallWave(sortie)) {
    const [empire, rebels] = sortie.operation.names;
    changeSortie(game, { ending: sortie.round });
    say(game, "lastWord", empire, sortie.round, rebels);
    return stay();
  }
  const marks = afterJumps(sortie);
  sortie.operation.ships.forEach(({ name }, at) => {
    if (marks.fates[at] !== sortie.marks.fates[at]) say(game, "jumped", name);
  });
  const next = changeSortie(game, { marks, jumps: sortie.jumps.filter(({ round }) => round === sortie.round) });
  return isLastRound(sortie) ? report(game, corner) : beginRound(game, next);
}

export function concedeSortie(game: Game, corner: number): Step {
  const { squadrons } = game.world;
  crown(
    game,
    [squadrons[1 - corner].player],
    `${present(game.world.sortie, "the game").operation.names[corner]} concedes`,
  );
  return stay();
}

/** S2.10: the Empire is done with the round, and the Rebels have the last word. */
export function isWaveDue(sortie: Sortie): boolean {
  return sortie.ending === sortie.round && !isLastRound(sortie) && mayCallWave(sortie);
}

function rounds(game: Game, sortie: Sortie, corner: number): Decision {
  const { round } = sortie;
  const last = isLastRound(sortie);
  const waits = isWaveDue(sortie);
  const awaited = !waits ? "flying" : corner === DEFENDER ? "deciding whether a wave comes" : undefined;
  const closed = awaited === undefined ? `${sortie.operation.names[DEFENDER]} may still bring in a wave.` : undefined;
  return choice(headingFor(game, corner, "round", `Round ${round}`, awaited), [
    {
      id: "end",
      label: last ? "End the game" : `End round ${round}`,
      closed,
      take: () => endRound(game, sortie, corner),
    },
    {
      id: "stop",
      label: "Stop here",
      warning: "The game is then scored as it stands.",
      take: () => report(game, corner),
    },
    { id: "concede", label: "Concede", warning: "The other side wins.", take: () => concedeSortie(game, corner) },
  ]);
}

/** The sheet of a game that was played at another table takes the place of this one. */
function fileCode(game: Game, { operation, tokens }: Sortie, corner: number, text: string): Outcome {
  const marks = readSortieCode(text, game.id, operation);
  if (!marks.ok) return marks;
  const { fates, counts } = marks.value;
  const taken = CORNERS.flatMap((own) =>
    tokens
      .flatMap((token, at) => (token.kind === "container" && token.corner !== own ? [at] : []))
      .slice(0, counts[own] ?? 0),
  );
  const entered = fates.map((_fate, at) => at);
  changeSortie(game, { marks: marks.value, taken, entered, arriving: [], jumps: [] });
  return report(game, corner);
}

function stageDecisions(game: Game, sortie: Sortie): Decision[] {
  if (sortie.stage === "deploying") return deploying(game, sortie);
  if (sortie.stage === "initiative") return [initiative(game, sortie)];
  if (sortie.arriving.length > 0) return arrivalDecisions(game, sortie);
  return CORNERS.flatMap((corner) => [rounds(game, sortie, corner), ...deedDecisions(game, sortie, corner)]);
}

export const sortie: Procedure<"sortie"> = {
  ask: (game) => {
    const now = present(game.world.sortie, "the game");
    if (isReported(now)) {
      const flow = sortieFlow(game, now);
      return game.world.squadrons.flatMap(({ player }) => flow.checking(player));
    }
    const codes = CORNERS.map((corner) =>
      decision(
        headingFor(game, corner, "code", "Paste the dispatch case's result code"),
        { kind: "text", limit: CODE_LIMIT },
        ({ text = "" }) => fileCode(game, now, corner, text),
      ),
    );
    return [...stageDecisions(game, now), ...codes];
  },
};
