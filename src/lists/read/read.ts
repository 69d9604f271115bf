// Reads a pasted list, whatever its format.
import { sumOf } from "../../lib/collections";
import { keysOf } from "../../lib/native";
import { accept, refuse, type Result } from "../../lib/result";
import { listed } from "../../lib/text";
import { sortedDecks } from "../catalogue/battle-deck";
import { gameOf, isIn, sourceOf } from "../catalogue/catalogue";
import { EDITIONS, GAME_NAMES, type EditionId } from "../editions";
import type { Faction, List, Roster } from "../list";
import { someOf } from "../warnings";
import type { Draft } from "./draft";
import { estimated } from "./estimate";
import { identify, type Identified } from "./identify";
import { draftOf } from "./paste";
import { scaleOf } from "./printed-cost";

export { PASTE_LIMIT } from "./paste";

/** `List.edition` for each edition. */
const EDITION_TAGS: Record<EditionId, string | undefined> = {
  "xwing-1e": "1e",
  "xwing-2.0": "2.0",
  "xwing-2.5-20": "2.5-20",
  "xwing-2.5-50": "2.5-50",
  armada: undefined,
  "legion-800": "800",
  "legion-1000": "1000",
};

/** The edition that the paste shows itself to be. */
function shownEdition(draft: Draft, wanted: readonly EditionId[]): EditionId | undefined {
  if (draft.source === "xwing1") return "xwing-1e";
  const named = draft.edition !== undefined && sourceOf(draft.edition) === draft.source ? draft.edition : undefined;
  if (draft.source === "xwing2") {
    // XWA's lists were of 20 points before they were of 50, so the costs have the last word.
    const mayBeOlder = named === "xwing-2.5-50" && wanted.includes("xwing-2.5-20");
    return scaleOf(draft, named === undefined || mayBeOlder ? wanted : [named]) ?? (mayBeOlder ? undefined : named);
  }
  if (named !== undefined) return named;
  if (draft.source === "armada") return "armada";
  // Today's builders print /1000 above any army, so an 800-point campaign takes one that is small enough.
  if (draft.limit === 1000 && wanted.includes("legion-800") && (draft.total ?? 0) <= 800) return undefined;
  return draft.limit === 800 ? "legion-800" : draft.limit === 1000 ? "legion-1000" : undefined;
}

export function heading(draft: Draft, found: Identified, edition: EditionId | undefined): Omit<List, "units"> {
  const decks = draft.source === "legion" ? sortedDecks(draft.decks) : draft.decks;
  return {
    game: gameOf(draft.source),
    edition: edition === undefined ? undefined : EDITION_TAGS[edition],
    title: draft.title,
    factions: found.factions,
    decks: keysOf(decks).length > 0 ? decks : undefined,
  };
}

function totalWarnings({ total }: Draft, sum: number): string[] {
  if (total === undefined || total === sum) return [];
  return [`The paste gives a total of ${total}, but its cards add up to ${sum}, which is what counts. Is it complete?`];
}

/** The list as pasted. Costs that neither it nor an exact catalogue gives stay unknown. */
export function readList(text: string): Result<{ list: List; warnings: string[] }> {
  const read = draftOf(text, []);
  if (!read.ok) return read;
  const draft = read.value;
  const shown = shownEdition(draft, []);
  const likely = draft.source !== "legion" ? "xwing-2.0" : (draft.total ?? 0) > 800 ? "legion-1000" : "legion-800";
  const found = identify(draft, shown ?? likely);
  const { units } = found;
  const sum = units.every((unit) => unit.points !== undefined) ? sumOf(units, (unit) => unit.points ?? 0) : undefined;
  const list = { ...heading(draft, found, shown), points: sum ?? draft.total, units };
  return accept({ list, warnings: found.warnings.concat(sum === undefined ? [] : totalWarnings(draft, sum)) });
}

/** Which of the campaign's editions the draft is for. */
export function editionFor(draft: Draft, editions: readonly EditionId[]): Result<EditionId> {
  const shown = shownEdition(draft, editions);
  const edition = editions.find((id) => (shown === undefined ? sourceOf(id) === draft.source : id === shown));
  if (edition !== undefined) return accept(edition);
  const game = gameOf(draft.source);
  const looks = shown !== undefined ? EDITIONS[shown].label : game === "xwing" ? "X-Wing 2.0 or 2.5" : GAME_NAMES[game];
  const sameGame = editions.filter((id) => EDITIONS[id].game === game);
  const labels = (sameGame.length > 0 ? sameGame : editions).map((id) => EDITIONS[id].label);
  return refuse(`This looks like a list for ${looks}. Build one for ${listed(labels, "or")} and paste that.`);
}

function editionWarnings({ entries }: Identified, edition: EditionId): string[] {
  const lacking = entries.filter((entry) => !isIn(entry, edition)).map(({ name }) => name);
  return lacking.length === 0 ? [] : [`Not among today's cards for ${EDITIONS[edition].label}: ${someOf(lacking)}.`];
}

/**
 * The list as a roster for one of these editions, with a cost on every unit. Where its cards could be of several
 * factions, it is read as one of `side`.
 */
export function readFor(
  text: string,
  editions: readonly EditionId[],
  side: readonly Faction[] = [],
): Result<{ roster: Roster; edition: EditionId; warnings: string[] }> {
  const read = draftOf(text, editions);
  if (!read.ok) return read;
  const draft = read.value;
  const edition = editionFor(draft, editions);
  if (!edition.ok) return edition;
  const found = identify(draft, edition.value, side);
  const { units, warnings } = estimated(found, draft.total);
  const sum = sumOf(units, (unit) => unit.points);
  return accept({
    roster: { ...heading(draft, found, edition.value), units },
    edition: edition.value,
    warnings: found.warnings.concat(editionWarnings(found, edition.value), warnings, totalWarnings(draft, sum)),
  });
}
