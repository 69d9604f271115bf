// Reading figures, forces and reports from plain words.
import type { Option } from "../../../engine/prompt";
import { emptyRecord } from "../../../lib/native";
import { accept, refuse, type Result } from "../../../lib/result";
import { lowered, wholeNumber } from "../../../lib/text";
import { firstMeant, leftOver, oneMeant, tokensOf } from "../../../shell/messages/phrases";
import { completed, type Briefing, type Report } from "../rules/battle/briefing";
import { CLASSES } from "../rules/battle/troops";
import type { Force } from "../rules/forces";
import { COLOUR_NAMES } from "../setup/colours";
import type { Holding } from "../world";

const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/** "3", "3x", "three", "a" or "all" before a name. Without one, `count` is absent. */
export function countedIn(words: readonly string[]): { count?: number; all?: boolean; rest: readonly string[] } {
  const first = lowered(words[0] ?? "");
  const rest = words.slice(lowered(words[1] ?? "") === "x" ? 2 : 1);
  if (first === "all") return { all: true, rest };
  const count =
    first === "a" || first === "an"
      ? 1
      : NUMBERS.includes(first)
        ? NUMBERS.indexOf(first) + 1
        : wholeNumber(first.endsWith("x") ? first.slice(0, -1) : first);
  return count === undefined ? { rest: words } : { count, rest };
}

/** The words without their plural "s", or "troopers" would mean the Trooper Sergeant. */
export function singular(words: readonly string[], options: readonly Option[]): string[] {
  const known = options.flatMap(({ label }) => tokensOf(label));
  return words.map((word) => {
    const bare = tokensOf(word).join("");
    return bare.endsWith("s") && !known.includes(bare) && known.includes(bare.slice(0, -1)) ? bare.slice(0, -1) : word;
  });
}

/** The words before and after the first of these. */
export function splitAt(words: readonly string[], marks: readonly string[]): [before: string[], after?: string[]] {
  const at = words.findIndex((word) => marks.includes(lowered(word)));
  return at < 0 ? [words.slice()] : [words.slice(0, at), words.slice(at + 1)];
}

function clausesOf(words: readonly string[]): string[][] {
  const clauses = words
    .map((word) => (lowered(word) === "and" ? "," : word))
    .join(" ")
    .replaceAll(". ", ",")
    .split(",");
  return clauses.map((clause) => clause.split(" ").filter((word) => word !== "")).filter((clause) => clause.length > 0);
}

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
  const pile = oneMeant(singular(rest, piles).join(" "), piles, "a figure or ship there");
  if (!pile.ok) return pile;
  const { id, label, most } = pile.value;
  const total = all ? most : (counts[id] ?? 0) + (count ?? 1);
  if (total < 0 || total > most) return refuse(`There ${most === 1 ? "is" : "are"} only ${most} of ${label}.`);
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
  for (const clause of clausesOf(words)) {
    const added = tally(clause, piles, counts);
    if (!added.ok) return added;
  }
  return accept({
    counts: troops.map(({ name }) => counts[name] ?? 0),
    ships: CLASSES.map((name) => counts[name] ?? 0),
  });
}

/** "Red wins, Red lost 2 clone troopers and Yoda". A side that the verdict wipes out needs no list. */
export function reportIn(words: readonly string[], briefing: Briefing): Result<Report> {
  const { corners, verdicts } = briefing;
  const [first = [], ...clauses] = clausesOf(words);
  const said = first.map((word) =>
    lowered(word) === "won" ? "wins" : lowered(word) === "withdrew" ? "withdraws" : word,
  );
  const verdict = firstMeant(said, verdicts, "a way that it could end");
  if (!verdict.ok) return verdict;
  const { wiped, id } = verdict.value.option;
  const counts = corners.map(() => emptyRecord<number>());
  const open = corners.map((_corner, at) => at).filter((at) => !wiped.includes(at));
  let corner = open.length === 1 ? open[0] : -1;
  for (const clause of verdict.value.rest.length > 0 ? [verdict.value.rest, ...clauses] : clauses) {
    const [who, what] = splitAt(clause, ["lost", "loses", "losing"]);
    if (what && who.length > 0) {
      const named = oneMeant(
        who.join(" "),
        corners.map(({ colour }) => ({ id: colour, label: COLOUR_NAMES[colour] })),
        "a side of this battle",
      );
      if (!named.ok) return named;
      corner = corners.findIndex(({ colour }) => colour === named.value.id);
    }
    if (corner < 0)
      return refuse(
        `Say whose losses those are, as in "${COLOUR_NAMES[corners[0].colour]} lost ${corners[0].troops[0].name}".`,
      );
    const piles = corners[corner].troops.map(({ name, count }, at) => ({ id: `${at}`, label: name, most: count }));
    const nothing = leftOver(what ?? clause, ["nothing", "nobody", "none"]) === undefined;
    const added = nothing ? undefined : tally(what ?? clause, piles, counts[corner]);
    if (added && !added.ok) return added;
  }
  return accept(
    completed(briefing, {
      verdict: id,
      lost: corners.map(({ troops }, at) => troops.map((_troop, line) => counts[at][`${line}`] ?? 0)),
    }),
  );
}
