// A report as a short code that survives being read aloud or pasted from a chat: GC-7K2QM-12-A4X-1020-9F.
// Its parts: campaign, battle, the briefing's fingerprint, winner, finish and three ships to a sign, checksum.
// A mission's score sheet follows its ships.
import { CODE_SIGNS } from "../engine/dice";
import { charAt, cut } from "../lib/native";
import { accept, refuse, type Result } from "../lib/result";
import { isLetterOrDigit, lowered, wholeNumber } from "../lib/text";
import type { Briefing } from "./briefing";
import { marksIn, sheetText } from "./missions/score";
import { FINISHES, shipIds, WINNERS, type Report } from "./report";

export const CODE_LIMIT = 2000;
/** Longer than the code of the largest battle. */
const LONGEST = 400;
const SIGNS = lowered(CODE_SIGNS);

export function signs(value: number, count: number): string {
  return count === 0 ? "" : signs(Math.floor(value / 32), count - 1) + charAt(CODE_SIGNS, value % 32);
}

/** Modulo a prime below 32 squared, so that any one wrong sign and any two swapped neighbours show. */
export function checksum(text: string): string {
  const lower = lowered(text);
  let sum = 0;
  for (let i = 0; i < lower.length; i++) sum = (sum * 37 + SIGNS.indexOf(charAt(lower, i)) + 2) % 1021;
  return signs(sum, 2);
}

/** Tells this battle from another that had its number before a rewind. */
function fingerprint({ round, planet, arena, corners }: Briefing): string {
  let sum = round * 2 + (arena === "space" ? 0 : 1);
  // Only ASCII counts, since the runtimes measure other text differently.
  const names = lowered(`${planet}${corners[0].force}${corners[1].force}`);
  for (let i = 0; i < names.length; i++) {
    const char = charAt(names, i);
    if (isLetterOrDigit(char)) sum = (sum * 131 + SIGNS.indexOf(char) + 2) % 32749;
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
  const body = `${campaign}-${briefing.number}-${fingerprint(briefing)}-${result}${report.sheet ?? ""}`;
  return `GC-${body}-${checksum(body)}`;
}

export interface Code {
  readonly campaign: string;
  readonly battle: number;
  readonly fingerprint: string;
  readonly result: string;
}

function codeAt(text: string, from: number): Result<Code> {
  let to = from + 3;
  while (to < from + LONGEST && (charAt(text, to) === "-" || isLetterOrDigit(charAt(text, to)))) to++;
  const parts = cut(text, from + 3, to)
    .replaceAll("o", "0")
    .replaceAll("i", "1")
    .replaceAll("l", "1")
    .split("-");
  const battle = parts.length >= 5 ? wholeNumber(parts[1]) : undefined;
  if (battle === undefined || lowered(checksum(parts.slice(0, 4).join("-"))) !== parts[4]) {
    return refuse("That result code is damaged: a sign is wrong or missing. Copy it again, or report by hand.");
  }
  return accept({ campaign: parts[0], battle, fingerprint: parts[2], result: parts[3] });
}

/** Finds the code in whatever was pasted. Signs that look alike read alike. */
export function readCode(pasted: string): Result<Code> {
  const text = lowered(pasted.replaceAll("–", "-").replaceAll("—", "-"));
  let code: Result<Code> = refuse(
    "That is no result code. One starts with GC- and is shown by the battle's dispatch case.",
  );
  for (let from = text.indexOf("gc-"); from >= 0 && !code.ok; from = text.indexOf("gc-", from + 3))
    code = codeAt(text, from);
  return code;
}

/** The report that a code holds, if it was made for this very battle. */
export function reportFrom(code: Code, briefing: Briefing): Report | undefined {
  const ships = allShips(briefing);
  if (code.fingerprint !== lowered(fingerprint(briefing))) return undefined;
  const head = SIGNS.indexOf(charAt(code.result, 0));
  const length = 1 + Math.ceil(ships.length / 3);
  const marks = briefing.operation && marksIn(briefing.operation, cut(code.result, length, code.result.length));
  const sheet = marks && code.result.length > length ? sheetText(marks) : undefined;
  if (code.result.length !== length + (sheet ?? "").length || head < 0 || head >= 12) return undefined;
  const fate = (at: number): number =>
    Math.floor(SIGNS.indexOf(charAt(code.result, 1 + Math.floor(at / 3))) / [9, 3, 1][at % 3]) % 3;
  return {
    winner: WINNERS[Math.floor(head / 4)],
    finish: FINISHES[head % 4],
    lost: ships.filter((_id, at) => fate(at) > 0),
    spared: ships.filter((_id, at) => fate(at) === 2),
    sheet,
  };
}
