// A report as a short code that survives a chat: CW-7K2QM-12-A4X-0213-9F.
// Its parts: campaign, battle, the briefing's fingerprint, the verdict and each troop's losses, checksum.
import { checksum, signs } from "../../../../battles/result-code";
import { CODE_SIGNS } from "../../../../engine/dice";
import { charAt, cut } from "../../../../lib/native";
import { accept, refuse, type Result } from "../../../../lib/result";
import { isLetterOrDigit, lowered, wholeNumber } from "../../../../lib/text";
import type { Briefing, Report } from "./briefing";

export const CODE_LIMIT = 2000;
const SIGNS = lowered(CODE_SIGNS);

function widthFor(most: number): number {
  return most < 32 ? 1 : 1 + widthFor(Math.floor(most / 32));
}

/** Only ASCII counts, since the runtimes measure other text differently. */
function digest(text: string): number {
  const lower = lowered(text);
  let sum = 0;
  for (let at = 0; at < lower.length; at++) {
    const char = charAt(lower, at);
    if (isLetterOrDigit(char) || char === "-") sum = (sum * 37 + SIGNS.indexOf(char) + 2) % 32749;
  }
  return sum;
}

/** Tells this battle from another that had its number before a rewind, or before a third side joined. */
function fingerprint({ title, round, corners }: Briefing): string {
  const forces = corners.map(
    ({ colour, troops }) => colour + troops.map(({ cost, count }) => `${cost}-${count}`).join("-"),
  );
  return signs(digest(`${title}${round}${forces.join("")}`), 3);
}

export function resultCode(campaign: string, briefing: Briefing, { verdict, lost }: Report): string {
  const losses = briefing.corners.flatMap(({ troops }, at) =>
    troops.map(({ count }, line) => signs(lost[at][line], widthFor(count))),
  );
  const result =
    signs(
      briefing.verdicts.findIndex(({ id }) => id === verdict),
      1,
    ) + losses.join("");
  const body = `${campaign}-${briefing.number}-${fingerprint(briefing)}-${result}`;
  return `CW-${body}-${checksum(body)}`;
}

export interface Code {
  readonly campaign: string;
  readonly battle: number;
  readonly fingerprint: string;
  readonly result: string;
}

/** Finds the code in whatever was pasted. Signs that look alike read alike. */
export function readCode(pasted: string): Result<Code> {
  const text = lowered(pasted.replaceAll("–", "-").replaceAll("—", "-"));
  const from = text.indexOf("cw-");
  if (from < 0)
    return refuse(
      "That is no result code of the Clone Wars. One starts with CW- and is shown by the battle's dispatch case.",
    );
  let to = from + 3;
  while (charAt(text, to) === "-" || isLetterOrDigit(charAt(text, to))) to++;
  const parts = cut(text, from + 3, to)
    .replaceAll("o", "0")
    .replaceAll("i", "1")
    .replaceAll("l", "1")
    .split("-");
  const battle = parts.length >= 5 ? wholeNumber(parts[1]) : undefined;
  if (battle === undefined || lowered(checksum(parts.slice(0, 4).join("-"))) !== parts[4])
    return refuse("That result code is damaged: a sign is wrong or missing. Copy it again, or report by hand.");
  return accept({ campaign: parts[0], battle, fingerprint: parts[2], result: parts[3] });
}

/** The report that a code holds, if it was made for this very battle. */
export function reportFrom(code: Code, campaign: string, briefing: Briefing): Result<Report> {
  if (code.campaign !== lowered(campaign)) return refuse("That result code belongs to another campaign.");
  let [at, sound] = [0, code.battle === briefing.number && code.fingerprint === lowered(fingerprint(briefing))];
  const next = (most: number): number => {
    let value = 0;
    for (const end = at + widthFor(most); at < end; at++) value = value * 32 + SIGNS.indexOf(charAt(code.result, at));
    if (value < 0 || value > most) sound = false;
    return value;
  };
  const verdict = next(briefing.verdicts.length - 1);
  const lost = briefing.corners.map(({ troops }) => troops.map(({ count }) => next(count)));
  return sound && at === code.result.length
    ? accept({ verdict: briefing.verdicts[verdict].id, lost })
    : refuse(`That result code was not made for battle ${briefing.number} as it stands now.`);
}
