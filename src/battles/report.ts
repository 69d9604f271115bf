// How a battle ended, as the players tell it.
import { type Dice, drawn, roll } from "../engine/dice";
import { textField, textIn } from "../engine/forms";
import { type Answer, type Field, type Option, partOf, type Question } from "../engine/prompt";
import { listed, tallied } from "../lib/text";
import { type Briefing, type Corner, isDeathMatch } from "./briefing";
import { calledName, type FieldedUnit, pilotOf, unitLabel } from "./fielded-list";
import {
  inventedMarks,
  scoreDecides,
  scoredOperation,
  scoredReport,
  scoreSentences,
  SHEET_LIMIT,
  sheetFault,
} from "./missions/scored-report";
import { type Finish, FINISHES, type Report, type Winner, WINNERS } from "./outcome";

export { FINISHES, WINNERS, type Finish, type Report, type Winner };

export const FINISH_LABELS: Record<Finish, string> = {
  played: "Played out",
  conceded: "Conceded",
  forfeited: "Forfeited",
  time: "Ended by time",
};

export function shipId(corner: number, index: number): string {
  return `${corner === 0 ? "a" : "d"}${index}`;
}

export function shipIds(briefing: Briefing, corner: number): string[] {
  return briefing.arena === "space" || briefing.veterans
    ? briefing.corners[corner].roster.units.map((_unit, at) => shipId(corner, at))
    : [];
}

export function lossesOf(briefing: Briefing, report: Report, corner: number): FieldedUnit[] {
  return briefing.corners[corner].roster.units.filter((_unit, at) => report.lost.includes(shipId(corner, at)));
}

export function isMortal(briefing: Briefing, unit: FieldedUnit): boolean {
  return briefing.arena === "space" && pilotOf(unit) !== undefined;
}

/** The named pilots who die by this report. */
export function deathsIn(briefing: Briefing, report: Report, corner: number): string[] {
  // Veterans roll for their lives instead. Neutrals have no records.
  if (briefing.veterans && !briefing.corners[corner].neutral) return [];
  return briefing.corners[corner].roster.units
    .filter((unit, at) => {
      const id = shipId(corner, at);
      return isMortal(briefing, unit) && report.lost.includes(id) && !report.spared.includes(id);
    })
    .map((unit) => pilotOf(unit) ?? "");
}

export function winnerLabel(briefing: Briefing, winner: Winner): string {
  return winner === "draw" ? "Draw" : briefing.corners[WINNERS.indexOf(winner)].force;
}

export const SCORE_LIMIT = 9999;

const SCORE_FIELD: Field = {
  id: "score",
  label: "Score",
  optional: true,
  question: {
    kind: "amounts",
    amounts: ["The attacker's score", "The defender's score"].map((label) => ({ label, least: 0, most: SCORE_LIMIT })),
  },
};

export function reportFields(briefing: Briefing): Field[] {
  const winners = WINNERS.map((id) => ({ id, label: winnerLabel(briefing, id) }));
  const finishes = FINISHES.map((id) => ({ id, label: FINISH_LABELS[id] }));
  const ships: Option[] = [];
  const pilots: Option[] = [];
  briefing.corners.forEach(({ roster, force }, corner) => {
    shipIds(briefing, corner).forEach((id, at) => {
      const option = { id, label: unitLabel(roster.units[at]), group: force };
      ships.push(option);
      if (isMortal(briefing, roster.units[at])) pilots.push(option);
    });
  });
  const some = (options: Option[]): Question => ({ kind: "several", options, least: 0, most: options.length });
  const honours: Field = {
    id: "honoured",
    label: "Honoured",
    optional: true,
    question: { kind: "several", options: ships, least: 0, most: 2 },
  };
  return [
    { id: "winner", label: "Winner", question: { kind: "one", options: winners } },
    { id: "finish", label: "How it ended", question: { kind: "one", options: finishes } },
    {
      id: "lost",
      label: briefing.arena === "ground" && briefing.veterans ? "Units destroyed" : "Ships lost",
      question: some(ships),
    },
    { id: "spared", label: "Pilots who fled and live", question: some(pilots) },
    ...(scoredOperation(briefing) ? [textField("sheet", "Score sheet", SHEET_LIMIT)] : []),
    ...(briefing.scored ? [SCORE_FIELD] : []),
    ...(briefing.veterans ? [honours] : []),
  ];
}

export function reportIn(answer: Answer): Report {
  return {
    winner: partOf(answer, "winner").pick as Winner,
    finish: partOf(answer, "finish").pick as Finish,
    lost: partOf(answer, "lost").picks ?? [],
    spared: partOf(answer, "spared").picks ?? [],
    sheet: textIn(answer, "sheet") === "" ? undefined : textIn(answer, "sheet"),
    score: partOf(answer, "score").amounts,
    honoured: partOf(answer, "honoured").picks,
  };
}

export function answerWith({ winner, finish, lost, spared, sheet = "", score, honoured }: Report): Answer {
  return {
    fields: {
      winner: { pick: winner },
      finish: { pick: finish },
      lost: { picks: lost },
      spared: { picks: spared },
      sheet: { text: sheet },
      score: score && { amounts: score },
      honoured: honoured && { picks: honoured },
    },
  };
}

function honouredIn(briefing: Briefing, { honoured = [] }: Report, corner: number): FieldedUnit[] {
  return briefing.corners[corner].roster.units.filter((_unit, at) => honoured.includes(shipId(corner, at)));
}

function extrasFault(briefing: Briefing, report: Report): string | undefined {
  const { score, winner, finish } = report;
  if (score && !briefing.scored) return "Only a campaign with commanders keeps the games' scores.";
  const twice = [0, 1].find((corner) => honouredIn(briefing, report, corner).length > 1);
  if (twice !== undefined) return `Only one unit of ${briefing.corners[twice].force} can be honoured.`;
  const at = WINNERS.indexOf(winner);
  // A side that is wiped out loses whatever it has scored.
  const beaten = shipIds(briefing, 1 - Math.min(1, at));
  const isWipeOut = beaten.length > 0 && beaten.every((id) => report.lost.includes(id));
  if (!score || at > 1 || finish === "conceded" || finish === "forfeited" || isWipeOut || score[at] >= score[1 - at])
    return undefined;
  return `${winnerLabel(briefing, winner)} cannot have won with the lower score, ${score[at]} to ${score[1 - at]}. The attacker's score comes first.`;
}

/** Why no real game could have ended like this. */
export function reportFault(briefing: Briefing, report: Report): string | undefined {
  const { winner, finish, lost, spared } = report;
  const extra = extrasFault(briefing, report);
  if (extra !== undefined) return extra;
  if (report.sheet !== undefined) {
    const fault = sheetFault(briefing, report);
    if (fault !== undefined || scoreDecides(briefing, finish)) return fault;
  }
  if (winner === "draw" && finish !== "played") return "A game that is cut short needs a winner.";
  if (briefing.arena === "ground") return undefined;
  if (spared.some((id) => !lost.includes(id))) return "A pilot who fled the mat loses the ship too: mark it as lost.";
  const wiped = [0, 1].map((corner) => shipIds(briefing, corner).every((id) => lost.includes(id)));
  if (wiped[0] && wiped[1]) return undefined;
  for (const corner of [0, 1]) {
    if (wiped[corner] && winner !== WINNERS[1 - corner]) {
      return `${briefing.corners[corner].force} has no ship left, so ${briefing.corners[1 - corner].force} won.`;
    }
  }
  if (isDeathMatch(briefing) && finish === "played" && !wiped[0] && !wiped[1]) {
    return "A death-match is fought until one side is destroyed. Mark all the loser's ships as lost, or say how it was cut short.";
  }
  return undefined;
}

/** "Light Squadron #1 wins", but "Hoth's neutrals win". */
export function doing(force: string, verb: string): string {
  return `${force} ${verb}${force.endsWith("s") ? "" : "s"}`;
}

export function reportSummary(briefing: Briefing, report: Report): string {
  const how = { played: "", conceded: " by concession", forfeited: " by forfeit", time: " on time" }[report.finish];
  // Where people play the forces, it is they who win and lose.
  const does = ({ force, playedBy }: Corner, verb: string): string =>
    playedBy ? `${playedBy.name} ${verb}s` : doing(force, verb);
  const parts = [
    report.winner === "draw" ? "A draw." : `${does(briefing.corners[WINNERS.indexOf(report.winner)], "win")}${how}.`,
  ];
  const { score } = report;
  if (score && report.sheet === undefined)
    parts.push(
      `The score: ${report.winner === "defender" ? `${score[1]} to ${score[0]}` : `${score[0]} to ${score[1]}`}.`,
    );
  briefing.corners.forEach((own, corner) => {
    const losses = lossesOf(briefing, report, corner).map((unit) => `${calledName(unit)} (${unit.points})`);
    if (losses.length > 0) parts.push(`${does(own, "lose")} ${listed(tallied(losses))}.`);
    const dead = deathsIn(briefing, report, corner);
    const fled = own.roster.units
      .filter((_unit, at) => report.spared.includes(shipId(corner, at)))
      .map((unit) => pilotOf(unit) ?? unit.name);
    if (dead.length > 0) parts.push(`Killed: ${listed(dead)}.`);
    if (fled.length > 0) parts.push(`Fled, and alive: ${listed(fled)}.`);
    for (const unit of honouredIn(briefing, report, corner)) parts.push(`${does(own, "honour")} ${calledName(unit)}.`);
  });
  return [...parts, ...scoreSentences(briefing, report)].join(" ");
}

/** A report that could have happened, for bots that fight no real battles. */
export function inventedReport(briefing: Briefing, dice: Dice): Report {
  const operation = scoredOperation(briefing);
  if (operation)
    return scoredReport(
      briefing,
      operation,
      inventedMarks(operation, dice),
      isDeathMatch(briefing) ? "time" : "played",
      "draw",
    );
  for (;;) {
    const winner = roll(dice, 12) === 0 ? "draw" : WINNERS[roll(dice, 2)];
    const finish = roll(dice, 6) === 0 ? drawn(dice, FINISHES) : "played";
    const lost = [0, 1].flatMap((corner) => {
      const rout = isDeathMatch(briefing) && finish === "played";
      const odds = winner === WINNERS[corner] ? 3 : rout ? 10 : 6;
      return shipIds(briefing, corner).filter(() => roll(dice, 10) < odds);
    });
    const spared = briefing.corners.flatMap(({ roster }, corner) =>
      shipIds(briefing, corner).filter(
        (id, at) => lost.includes(id) && isMortal(briefing, roster.units[at]) && roll(dice, 5) === 0,
      ),
    );
    const honoured = briefing.veterans ? [0, 1].map((corner) => drawn(dice, shipIds(briefing, corner))) : undefined;
    const score = briefing.scored && roll(dice, 2) === 0 ? [roll(dice, 30), roll(dice, 30)] : undefined;
    const report: Report = { winner, finish, lost, spared, honoured, score };
    if (reportFault(briefing, report) === undefined) return report;
  }
}
