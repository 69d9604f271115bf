// The result code of an X-Wing or Legion battle. Its result is one sign for winner and finish, then three ships to a
// sign, then the score and the honours if the first sign says so, then a mission's score sheet.
import { charAt, cut } from "../lib/native";
import { isLetterOrDigit, lowered } from "../lib/text";
import type { Briefing } from "./briefing";
import { type Code, codeOf, CountReader, countSigns, GALACTIC, signs, signValue } from "./codes";
import { marksIn, sheetText } from "./missions/score";
import { FINISHES, type Report, SCORE_LIMIT, shipId, shipIds, WINNERS } from "./report";

/** Tells this battle from another that had its number before a rewind. */
function fingerprint({ round, planet, arena, corners }: Briefing): string {
  let sum = round * 2 + (arena === "space" ? 0 : 1);
  // Only ASCII counts, since the runtimes measure other text differently.
  const names = lowered(`${planet}${corners[0].force}${corners[1].force}`);
  for (let i = 0; i < names.length; i++) {
    const char = charAt(names, i);
    if (isLetterOrDigit(char)) sum = (sum * 131 + signValue(char) + 2) % 32749;
  }
  for (const { roster, limit } of corners) {
    sum = (sum * 131 + limit) % 32749;
    for (const { points, upgrades } of roster.units) sum = (sum * 131 + points * 8 + upgrades.length) % 32749;
  }
  return signs(sum, 3);
}

function allShips(briefing: Briefing): string[] {
  return [...shipIds(briefing, 0), ...shipIds(briefing, 1)];
}

/** Three winners by four finishes. A first sign that is so much higher announces a score and honours. */
const OUTCOMES = 12;

/** For each corner, its score and the place of its honoured unit. Both are one higher, so that 0 stands for none. */
function extrasOf(briefing: Briefing, { score, honoured = [] }: Report): string {
  if (!score && honoured.length === 0) return "";
  const parts = [0, 1].map((corner) => {
    const ships = shipIds(briefing, corner);
    const place = ships.findIndex((id) => honoured.includes(id));
    return countSigns(score ? score[corner] + 1 : 0, SCORE_LIMIT + 1) + countSigns(place + 1, ships.length);
  });
  return parts.join("");
}

function extrasIn(text: string, briefing: Briefing): Pick<Report, "score" | "honoured"> {
  const reader = new CountReader(text);
  const [score, honoured]: [number[], string[]] = [[], []];
  for (const corner of [0, 1]) {
    const points = reader.next(SCORE_LIMIT + 1);
    const place = reader.next(shipIds(briefing, corner).length);
    if (points > 0) score.push(points - 1);
    if (place > 0) honoured.push(shipId(corner, place - 1));
  }
  return { score: score.length === 2 ? score : undefined, honoured: honoured.length > 0 ? honoured : undefined };
}

/** All but the score sheet. */
function resultOf(briefing: Briefing, report: Report): string {
  const fates = allShips(briefing).map((id) => (report.spared.includes(id) ? 2 : report.lost.includes(id) ? 1 : 0));
  const extras = extrasOf(briefing, report);
  const outcome = WINNERS.indexOf(report.winner) * 4 + FINISHES.indexOf(report.finish);
  let result = signs(outcome + (extras === "" ? 0 : OUTCOMES), 1);
  for (let i = 0; i < fates.length; i += 3) {
    result += signs(fates[i] * 9 + (fates[i + 1] ?? 0) * 3 + (fates[i + 2] ?? 0), 1);
  }
  return result + extras;
}

export function resultCode(campaign: string, briefing: Briefing, report: Report): string {
  const result = resultOf(briefing, report) + (report.sheet ?? "");
  return codeOf(GALACTIC, [campaign, `${briefing.number}`, fingerprint(briefing), result]);
}

/** The report that a code holds, if it was made for this very battle. */
export function reportFrom({ fingerprint: print, result }: Code, briefing: Briefing): Report | undefined {
  const ships = allShips(briefing);
  const head = signValue(charAt(result, 0));
  if (print !== lowered(fingerprint(briefing)) || head < 0 || head >= 2 * OUTCOMES) return undefined;
  const fate = (at: number): number =>
    Math.floor(signValue(charAt(result, 1 + Math.floor(at / 3))) / [9, 3, 1][at % 3]) % 3;
  const report = {
    winner: WINNERS[Math.floor((head % OUTCOMES) / 4)],
    finish: FINISHES[head % 4],
    lost: ships.filter((_id, at) => fate(at) > 0),
    spared: ships.filter((_id, at) => fate(at) === 2),
    ...(head < OUTCOMES ? {} : extrasIn(cut(result, 1 + Math.ceil(ships.length / 3), result.length), briefing)),
  };
  const length = resultOf(briefing, report).length;
  const marks = briefing.operation && marksIn(briefing.operation, cut(result, length, result.length));
  const sheet = marks && result.length > length ? sheetText(marks) : undefined;
  return result.length === length + (sheet ?? "").length ? { ...report, sheet } : undefined;
}
