// From a paste to a draft, or to the reason why it is no list.
import { sumOf } from "../../lib/collections";
import { lastOf } from "../../lib/memo";
import { accept, refuse, type Result } from "../../lib/result";
import { trimmed } from "../../lib/text";
import type { Source } from "../catalogue/catalogue";
import type { EditionId } from "../editions";
import { COST_LIMIT, type Draft, type DraftUnit, type Mention, UNIT_LIMIT, UPGRADE_LIMIT } from "./draft";
import { looksLikeJson, readJsonPaste, tidied, wholeLists } from "./json-paste";
import { isKnown, shipNamed } from "./matching";
import { textDraft } from "./text-draft";
import { isCloser } from "./text-labels";
import { type Line, linesOf, SHIP_LABELS } from "./text-lines";
import { claimsTo, sourceOfText } from "./text-source";

/** In characters. The longest real exports are a third of this. */
export const PASTE_LIMIT = 16_000;
export const LINE_LIMIT = 250;

const OTHER_LANGUAGE =
  "This list is in another language, and the mod knows only the cards' English names. Export it as XWS, which is the same in every language, or switch your builder to English.";

function noList(text: string, lines: readonly Line[]): string {
  if (lines.some((line) => isCloser(line) && line.sum === undefined)) return OTHER_LANGUAGE;
  const hasCosts = lines.some(({ pieces, sum }) => sum !== undefined || pieces.some(({ cost }) => cost !== undefined));
  if (!hasCosts && ["://", "www.", ".com/", ".app/", ".io/"].some((sign) => text.includes(sign))) {
    return "This is a link, which holds only the builder's own card numbers. Open it, export the list as XWS, JSON or text, and paste that.";
  }
  return 'No ship or unit was recognised. Paste your builder\'s XWS, JSON or text export; a list in another language must be exported in English. Or type "Game: X-Wing" (or Legion, or Armada) and then one "Name (cost)" a line.';
}

/** YASB in another language: it translates its labels or the ships, and with them the unnamed pilots. */
function isTranslated({ source, units, tagged }: Draft, lines: readonly Line[]): boolean {
  const unknown = tagged === true ? units.filter(({ card }) => !isKnown(source, "units", card)) : [];
  if (unknown.length === 0) return false;
  // A name in another script has no key.
  if (unknown.some(({ card }) => card.key === "")) return true;
  if (lines.some((line) => isCloser(line) && !SHIP_LABELS.includes(line.label) && line.sum === undefined)) return true;
  const isForeign = ({ hints }: Mention): boolean =>
    hints.length > 0 && hints.every((hint) => shipNamed(source, hint) === undefined);
  return unknown.filter(({ card }) => isForeign(card)).length * 2 > units.length;
}

function faultOf({ card, upgrades, count, total, groupTotal }: DraftUnit): string | undefined {
  if (count < 1) return `There are 0 of ${card.name}. Remove the line or give a number.`;
  if (upgrades.length > UPGRADE_LIMIT) return `${card.name} has more than ${UPGRADE_LIMIT} upgrades.`;
  if ((card.cost ?? 0) < 0 || (total ?? 0) < 0) return `${card.name} has a cost below 0.`;
  const figures = [total ?? 0, groupTotal ?? 0, ...[card, ...upgrades].map((each) => Math.abs(each.cost ?? 0))];
  return figures.some((figure) => figure > COST_LIMIT) ? `${card.name} has a cost over ${COST_LIMIT}.` : undefined;
}

function checked(draft: Draft): Result<Draft> {
  if (sumOf(draft.units, (unit) => unit.count) > UNIT_LIMIT) {
    return refuse(`This list has more than ${UNIT_LIMIT} ships or units.`);
  }
  if ((draft.total ?? 0) > COST_LIMIT * 5) return refuse(`This list's total is over ${COST_LIMIT * 5} points.`);
  for (const unit of draft.units) {
    const fault = faultOf(unit);
    if (fault !== undefined) return refuse(fault);
  }
  return accept(draft);
}

/** The paste in plain form, and its lines unless it is JSON or has too many. Nothing changes them afterwards. */
const cutUp = lastOf((text: string): { tidy: string; isJson: boolean; lines?: Line[] } => {
  const tidy = tidied(text);
  const isJson = looksLikeJson(tidy);
  return { tidy, isJson, lines: isJson ? undefined : linesOf(tidy, LINE_LIMIT) };
});

/** Does the half of the reading that is the same for any campaign, so that the table can leave the rest to the next frame. */
export function readAhead(text: string): void {
  if (text.length > PASTE_LIMIT) return;
  const { tidy, isJson, lines } = cutUp(text);
  if (isJson) wholeLists(tidy);
  if (lines) claimsTo(lines);
}

/** With `typedFor`, the text is a few units of that catalogue and nothing else. */
export function draftOf(text: string, wanted: readonly EditionId[], typedFor?: Source): Result<Draft> {
  if (text.length > PASTE_LIMIT) {
    return refuse(`This paste is longer than ${PASTE_LIMIT} characters. Paste one list's export and nothing else.`);
  }
  const { tidy, isJson, lines } = cutUp(text);
  if (trimmed(tidy) === "") return refuse("The paste is empty. Export the list from your builder and paste it here.");
  if (isJson) {
    const read = readJsonPaste(text, tidy);
    return read.ok ? checked(read.value) : read;
  }
  if (!lines) return refuse(`This paste has more than ${LINE_LIMIT} lines. Paste one list and nothing else.`);
  const source = typedFor ?? sourceOfText(lines, wanted);
  const draft = source === undefined ? undefined : textDraft(lines, source, typedFor !== undefined);
  if (!draft || draft.units.length === 0) return refuse(noList(tidy, lines));
  return isTranslated(draft, lines) ? refuse(OTHER_LANGUAGE) : checked(draft);
}
