// Reading figures, forces and reports from plain words.
import type { Option } from "../../../engine/prompt";
import { emptyRecord } from "../../../lib/native";
import { accept, refuse, type Result } from "../../../lib/result";
import { type Claim, isNothing, LOSING, THEY, WE, WINNING } from "../../../shell/messages/claims";
import { listHas, oneMeant, wordKey } from "../../../shell/messages/phrases";
import { countedIn, itemsIn } from "../../../shell/messages/slots";
import { type Briefing, completed, type Report } from "../rules/battle/briefing";
import { CLASSES } from "../rules/battle/troops";
import type { Force } from "../rules/forces";
import { COLOUR_NAMES } from "../setup/colours";
import type { Holding } from "../world";

export const REPORT_KEYS = [`wins ${WINNING}`, LOSING, "withdraws withdrew withdraw", "wiped", "time"];

interface Pile extends Option {
  readonly most: number;
}

/** Adds a clause such as "3 clone troopers" to the counts of the piles. */
function tally(
  clause: readonly string[],
  piles: readonly Pile[],
  counts: Record<string, number | undefined>,
): Result<true> {
  const { count, all, rest } = countedIn(clause);
  const pile = oneMeant(rest.join(" "), piles, "a figure or ship there");
  if (!pile.ok) return pile;
  const { id, label, most } = pile.value;
  const total = all ? most : (counts[id] ?? 0) + (count ?? 1);
  if (total > most) return refuse(`There ${most === 1 ? "is" : "are"} only ${most} of ${label}.`);
  counts[id] = total;
  return accept(true);
}

/** "3 clone troopers, Yoda and a fighter". */
export function forceIn(words: readonly string[], { troops, ships }: Holding): Result<Force> {
  const piles = [
    ...troops.map(({ name, count }) => ({ id: name, label: name, most: count })),
    ...CLASSES.flatMap((name, kind) => (ships[kind] > 0 ? [{ id: name, label: name, most: ships[kind] }] : [])),
  ];
  const counts = emptyRecord<number>();
  for (const clause of itemsIn(words)) {
    const added = tally(clause, piles, counts);
    if (!added.ok) return added;
  }
  return accept({
    counts: troops.map(({ name }) => counts[name] ?? 0),
    ships: CLASSES.map((name) => counts[name] ?? 0),
  });
}

/** "Red wins, Red lost 2 clone troopers and Yoda". A side that the verdict wipes out needs no list. */
export function reportIn(claims: readonly Claim[], briefing: Briefing, writer: string): Result<Report> {
  const { corners, verdicts } = briefing;
  const own = corners.findIndex(({ colour }) => colour === writer);
  const named = (words: readonly string[]): string => {
    const key = wordKey(words.join(""));
    const corner =
      own < 0 || (corners.length > 2 && !listHas(WE, key))
        ? -1
        : listHas(WE, key)
          ? own
          : listHas(THEY, key)
            ? 1 - own
            : -1;
    return corner < 0 ? words.join(" ") : COLOUR_NAMES[corners[corner].colour];
  };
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
  const counts = corners.map(() => emptyRecord<number>());
  const open = corners.map((_corner, at) => at).filter((at) => !wiped.includes(at));
  let corner = open.length === 1 ? open[0] : -1;
  for (const { key, before, after } of claims.filter((claim) => !ending.includes(claim))) {
    const [who, what] = key === "" || after.length === 0 ? [[], before] : [before, after];
    const sides = corners.map(({ colour }, at) => ({ id: `${at}`, label: COLOUR_NAMES[colour], at }));
    const side = who.length > 0 ? oneMeant(named(who), sides, "a side of this battle") : undefined;
    if (side && !side.ok) return side;
    corner = side?.value.at ?? corner;
    if (corner < 0 && !isNothing(what))
      return refuse(`Say whose losses those are, as in "${sides[0].label} lost ${corners[0].troops[0].name}".`);
    const piles = isNothing(what)
      ? []
      : corners[corner].troops.map(({ name, count }, at) => ({ id: `${at}`, label: name, most: count }));
    const added = piles.length === 0 ? undefined : tally(what, piles, counts[corner]);
    if (added && !added.ok) return added;
  }
  const lost = corners.map(({ troops }, at) => troops.map((_troop, line) => counts[at][`${line}`] ?? 0));
  return accept(completed(briefing, { verdict: id, lost }));
}
