// Our own lists, so that a campaign can begin without a paste. They are typed in assets/lists/starters.txt.
import { sourceOf } from "./catalogue";
import type { EditionId } from "./editions";
import { starterTexts } from "./generated/catalogues";
import { identify } from "./identify";
import type { Roster } from "./list";
import { draftOf } from "./paste";
import { heading } from "./read";

const known = new Map<string, readonly Roster[]>();

function starter(text: string, edition: EditionId): Roster {
  const draft = draftOf(text, [edition], sourceOf(edition));
  if (!draft.ok) throw `a starter list cannot be read: ${draft.reason}`;
  const found = identify(draft.value, edition);
  const units = found.units.map((unit, index) => ({ ...unit, points: found.guesses[index] }));
  return { ...heading(draft.value, found, edition), units };
}

/** The last two are Mkbuto's, for the first edition. */
export type StarterSide = "light" | "dark" | "neutral" | "bombers" | "waves";

export function starters(edition: EditionId, side: StarterSide): readonly Roster[] {
  const key = `${edition} ${side}`;
  const rosters = known.get(key) ?? starterTexts[key].map((text) => starter(text, edition));
  known.set(key, rosters);
  return rosters;
}
