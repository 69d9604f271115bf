// Our own lists, so that a campaign can begin without a paste. They are typed in assets/lists/starters.txt.
import { wholeNumber } from "../../lib/text";
import type { EditionId } from "../editions";
import { ALL_FACTIONS } from "../factions";
import { starterLists } from "../generated/catalogues";
import type { Faction, Roster } from "../list";
import { identify } from "../read/identify";
import { draftOf } from "../read/paste";
import { heading } from "../read/read";
import { sourceOf } from "./catalogue";

const known = new Map<string, readonly Roster[]>();

function textsOf(key: string): string[] {
  const line = (number: string): string => starterLists.lines[wholeNumber(number) ?? 0];
  return (starterLists.sets[key]?.split(";") ?? []).map((list) =>
    list
      .split(" ")
      .map((number) => line(number))
      .join("\n"),
  );
}

function starter(text: string, edition: EditionId, factions: readonly Faction[]): Roster {
  const draft = draftOf(text, [edition], sourceOf(edition));
  if (!draft.ok) throw `a starter list cannot be read: ${draft.reason}`;
  const found = identify(draft.value, edition, factions);
  const units = found.units.map((unit, index) => ({ ...unit, points: found.guesses[index] }));
  return { ...heading(draft.value, found, edition), units };
}

/** A faction's own lists, the neutrals', or one of Mkbuto's two sides in the first edition. */
export type StarterSet = Faction | "neutral" | "bombers" | "waves";

/** Empty for a faction that the edition lacks. */
export function starters(edition: EditionId, set: StarterSet): readonly Roster[] {
  const key = `${edition} ${set}`;
  const factions = ALL_FACTIONS.filter((faction) => faction === set);
  const rosters = known.get(key) ?? textsOf(key).map((text) => starter(text, edition, factions));
  known.set(key, rosters);
  return rosters;
}
