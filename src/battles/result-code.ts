// The result code of an X-Wing or Legion battle. Its result is one sign for winner and finish, then three ships to a
// sign, then a mission's score sheet.
import { charAt, cut } from "../lib/native";
import { isLetterOrDigit, lowered } from "../lib/text";
import type { Briefing } from "./briefing";
import { type Code, codeOf, GALACTIC, signs, signValue } from "./codes";
import { marksIn, sheetText } from "./missions/score";
import { FINISHES, type Report, shipIds, WINNERS } from "./report";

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

export function resultCode(campaign: string, briefing: Briefing, report: Report): string {
  const fates = allShips(briefing).map((id) => (report.spared.includes(id) ? 2 : report.lost.includes(id) ? 1 : 0));
  let result = signs(WINNERS.indexOf(report.winner) * 4 + FINISHES.indexOf(report.finish), 1);
  for (let i = 0; i < fates.length; i += 3) {
    result += signs(fates[i] * 9 + (fates[i + 1] ?? 0) * 3 + (fates[i + 2] ?? 0), 1);
  }
  return codeOf(GALACTIC, [campaign, `${briefing.number}`, fingerprint(briefing), result + (report.sheet ?? "")]);
}

/** The report that a code holds, if it was made for this very battle. */
export function reportFrom(code: Code, briefing: Briefing): Report | undefined {
  const ships = allShips(briefing);
  if (code.fingerprint !== lowered(fingerprint(briefing))) return undefined;
  const head = signValue(charAt(code.result, 0));
  const length = 1 + Math.ceil(ships.length / 3);
  const marks = briefing.operation && marksIn(briefing.operation, cut(code.result, length, code.result.length));
  const sheet = marks && code.result.length > length ? sheetText(marks) : undefined;
  if (code.result.length !== length + (sheet ?? "").length || head < 0 || head >= 12) return undefined;
  const fate = (at: number): number =>
    Math.floor(signValue(charAt(code.result, 1 + Math.floor(at / 3))) / [9, 3, 1][at % 3]) % 3;
  return {
    winner: WINNERS[Math.floor(head / 4)],
    finish: FINISHES[head % 4],
    lost: ships.filter((_id, at) => fate(at) > 0),
    spared: ships.filter((_id, at) => fate(at) === 2),
    sheet,
  };
}
