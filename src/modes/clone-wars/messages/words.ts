// Reading figures, forces and reports from plain words.
import { accept, refuse, type Result } from "../../../lib/result";
import { type Claim, cornerIn, isNothing, LOSING, WINNING } from "../../../shell/messages/claims";
import { oneMeant } from "../../../shell/messages/phrases";
import { itemsIn, type Pile, tally } from "../../../shell/messages/slots";
import { type Briefing, completed, type Report } from "../rules/battle/briefing";
import { CLASSES } from "../rules/battle/troops";
import type { Force } from "../rules/forces";
import { COLOUR_NAMES } from "../setup/colours";
import type { Holding } from "../world";

export const REPORT_KEYS = [`wins ${WINNING}`, LOSING, "withdraws withdrew withdraw", "wiped", "time"];

const FIGURE = "a figure or ship there";

function pilesOf(troops: readonly { name: string; count: number }[]): Pile[] {
  return troops.map(({ name, count }, at) => ({ id: `${at}`, label: name, most: count }));
}

function countsOf(piles: readonly Pile[], taken: readonly string[]): number[] {
  return piles.map(({ id }) => taken.filter((own) => own === id).length);
}

/** "3 clone troopers, Yoda and a fighter". */
export function forceIn(words: readonly string[], { troops, ships }: Holding): Result<Force> {
  const fleet = CLASSES.map((name, kind) => ({ id: name, label: name, most: ships[kind] }));
  const [piles, taken] = [[...pilesOf(troops), ...fleet.filter(({ most }) => most > 0)], [] as string[]];
  for (const item of itemsIn(words)) {
    const fault = tally(item, piles, taken, FIGURE);
    if (fault) return fault;
  }
  return accept({ counts: countsOf(pilesOf(troops), taken), ships: countsOf(fleet, taken) });
}

/** "Red wins, Red lost 2 clone troopers and Yoda". A side that the verdict wipes out needs no list. */
export function reportIn(claims: readonly Claim[], briefing: Briefing, writer: string): Result<Report> {
  const { corners, verdicts } = briefing;
  const own = corners.findIndex(({ colour }) => colour === writer);
  const sides = corners.map(({ colour }) => ({ id: colour, label: COLOUR_NAMES[colour] }));
  const named = (words: readonly string[]): string =>
    sides.find((_side, at) => at === cornerIn(words, sides, own))?.label ?? words.join(" ");
  const ending = claims.filter(({ key }, at) => key !== "lost" && (key !== "" || at === 0));
  const said = ending.map(({ key, before, after }) =>
    key === "wins" ? `${named([...before, ...after])} wins` : `${named(before)} ${key} ${after.join(" ")}`,
  );
  const verdict = oneMeant(
    said.join(" "),
    verdicts.map((one) => ({ ...one, label: one.label.replace(" are ", " ") })),
    "a way that it could end",
  );
  if (!verdict.ok) return verdict;
  const { wiped, id } = verdict.value;
  const taken = corners.map((): string[] => []);
  const open = corners.map((_corner, at) => at).filter((at) => !wiped.includes(at));
  let corner = open.length === 1 ? open[0] : -1;
  for (const { key, before, after } of claims.filter((claim) => !ending.includes(claim))) {
    const [who, what] = key === "" || after.length === 0 ? [[], before] : [before, after];
    if (who.length > 0) corner = cornerIn(who, sides, own);
    if (corner < 0 && (who.length > 0 || !isNothing(what)))
      return refuse(`Say whose losses those are, as in "${sides[0].label} lost ${corners[0].troops[0].name}".`);
    const fault = isNothing(what) ? undefined : tally(what, pilesOf(corners[corner].troops), taken[corner], FIGURE);
    if (fault) return fault;
  }
  const lost = corners.map(({ troops }, at) => countsOf(pilesOf(troops), taken[at]));
  return accept(completed(briefing, { verdict: id, lost }));
}
