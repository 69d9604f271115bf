// A report as a short code that survives a chat: CW-7K2QM-12-A4X-0213-9F.
// Its parts: campaign, battle, the briefing's fingerprint, the verdict and each troop's losses, checksum.
import { type Code, codeOf, CountReader, countSigns, signs, signValue } from "../../../../battles/codes";
import { charAt } from "../../../../lib/native";
import { isLetterOrDigit, lowered } from "../../../../lib/text";
import type { Briefing, Report } from "./briefing";

export const CODE_PREFIX = "CW";

/** Only ASCII counts, since the runtimes measure other text differently. */
function digest(text: string): number {
  const lower = lowered(text);
  let sum = 0;
  for (let at = 0; at < lower.length; at++) {
    const char = charAt(lower, at);
    if (isLetterOrDigit(char) || char === "-") sum = (sum * 37 + signValue(char) + 2) % 32749;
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
  const { number, corners, verdicts } = briefing;
  const losses = corners.flatMap(({ troops }, at) =>
    troops.map(({ count }, line) => countSigns(lost[at][line], count)),
  );
  const ending = verdicts.findIndex(({ id }) => id === verdict);
  return codeOf(CODE_PREFIX, [campaign, `${number}`, fingerprint(briefing), signs(ending, 1) + losses.join("")]);
}

/** The report that a code holds, if it was made for this very battle. */
export function reportFrom(code: Code, briefing: Briefing): Report | undefined {
  if (code.fingerprint !== lowered(fingerprint(briefing))) return undefined;
  const counts = new CountReader(code.result);
  const verdict = briefing.verdicts[counts.next(briefing.verdicts.length - 1)].id;
  const lost = briefing.corners.map(({ troops }) => troops.map(({ count }) => counts.next(count)));
  return counts.fits() ? { verdict, lost } : undefined;
}
