// Our own lists, so that a campaign can begin without a paste. They are typed in assets/lists/starters.txt.
import { emptyRecord } from "../../lib/native";
import { wholeNumber } from "../../lib/text";
import type { EditionId } from "../editions";
import { ALL_FACTIONS } from "../factions";
import { starterLists } from "../generated/catalogues";
import type { Faction, Roster } from "../list";
import { identify } from "../read/identify";
import { draftOf } from "../read/paste";
import { heading } from "../read/read";
import { sourceOf } from "./catalogue";

const known = emptyRecord<Roster>();

/** Each list as the numbers of its lines. */
function listsOf(edition: EditionId, set: StarterSet): string[] {
  return starterLists.sets[`${edition} ${set}`]?.split(";") ?? [];
}

function read(list: string, edition: EditionId, set: StarterSet): Roster {
  const text = list
    .split(" ")
    .map((number) => starterLists.lines[wholeNumber(number) ?? 0])
    .join("\n");
  const factions = ALL_FACTIONS.filter((faction) => faction === set);
  const draft = draftOf(text, [edition], sourceOf(edition));
  if (!draft.ok) throw `a starter list cannot be read: ${draft.reason}`;
  const found = identify(draft.value, edition, factions);
  const units = found.units.map((unit, index) => ({ ...unit, points: found.guesses[index] }));
  return { ...heading(draft.value, found, edition), units };
}

/** A faction's own lists, the neutrals', or one of Mkbuto's two sides in the first edition. */
export type StarterSet = Faction | "neutral" | "bombers" | "waves";

function starter(list: string, edition: EditionId, set: StarterSet): Roster {
  return (known[`${edition} ${set} ${list}`] ??= read(list, edition, set));
}

/** The first `count` of a set, or all. Empty for a faction that the edition lacks. */
export function starters(edition: EditionId, set: StarterSet, count = 99): readonly Roster[] {
  return listsOf(edition, set)
    .slice(0, count)
    .map((list) => starter(list, edition, set));
}

/** A job for each list, which reads it ahead of time. */
export function starterJobs(edition: EditionId, set: StarterSet): (() => void)[] {
  return listsOf(edition, set).map((list) => () => void starter(list, edition, set));
}
