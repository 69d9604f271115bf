// Works out which game a text list is for, from its cards and their costs.
import { mostBy, sortedBy, sumOf } from "../../lib/collections";
import { lastOf } from "../../lib/memo";
import { cut } from "../../lib/native";
import { gameOf, type Source, sourceOf, SOURCES } from "../catalogue/catalogue";
import { hasLoadouts, isExact, listedCost } from "../catalogue/costs";
import { hasUnitOrUpgrade } from "../catalogue/shelves";
import { EDITION_IDS, type EditionId, editionNamed } from "../editions";
import { keyOf } from "../names";
import type { Mention } from "./draft";
import { candidates, isKnown, shipFit } from "./matching";
import { type Piece, piecesOf } from "./text-cards";
import { EDITION_LABELS } from "./text-labels";
import type { Line } from "./text-lines";
import { withBareCost } from "./text-units";
import { costGap } from "./versions";

/** Labels that only one catalogue's builders write. */
const SIGNS: [Source, string[]][] = [
  ["xwing2", ["shipcost"]],
  ["legion", ["corps", "specialforces", "commands"]],
  ["armada", ["squadrons", "navigation", "navigationobjective"]],
];

/** Enough lines to tell by. */
const SAMPLE = 14;
const BEST_FIT = 2;

function isCard(source: Source, card: Mention): boolean {
  // Only a hint or Armada's squadrons give a card another key than its name's.
  if (card.hints.length === 0 && source !== "armada") return hasUnitOrUpgrade(source, card.key);
  return isKnown(source, "upgrades", card) || isKnown(source, "units", card);
}

/** The line's cards, with the upgrades of `Pilot [A, B] (48)` taken out of their brackets. */
function cardsOf(source: Source, pieces: readonly Piece[], bracketed: readonly Piece[]): readonly Piece[] {
  return [...pieces, ...bracketed.filter((piece) => isKnown(source, "upgrades", piece))];
}

function namesShip(source: Source, pilot: Piece, text: string): boolean {
  return candidates(source, "units", pilot).some(({ group }) => shipFit(text, group) > 0.5);
}

/** 2 if the line's cost is the catalogue's, 1 if it is near that of a game whose costs drift. */
function costFit(source: Source, pieces: readonly Piece[]): number {
  const head = withBareCost(source, pieces[0]);
  const printed = head.cost ?? pieces[pieces.length - 1].cost;
  let fit = 0;
  if (printed === undefined) return fit;
  const extras = sumOf(pieces.slice(1), (piece) => candidates(source, "upgrades", piece)[0]?.costs[0] ?? 0);
  for (const edition of EDITION_IDS.filter((id) => sourceOf(id) === source)) {
    for (const entry of candidates(source, "units", head)) {
      const base = listedCost(entry, edition);
      const gap = Math.min(
        costGap(entry, printed, edition),
        hasLoadouts(edition) ? 999 : costGap(entry, printed - extras, edition),
      );
      if (gap === 0) fit = BEST_FIT;
      else if (gap <= Math.max(1, base / (isExact(edition) ? 6 : 4))) fit = Math.max(fit, 1);
    }
  }
  return fit;
}

/** The sources that a `Game:` line allows. */
function declaredSources(lines: readonly Line[]): readonly Source[] | undefined {
  const said = lines.filter((line) => EDITION_LABELS.includes(line.label));
  const key = keyOf(said.map((line) => line.value).join(""));
  if (key.includes("legion")) return ["legion"];
  if (key.includes("armada")) return ["armada"];
  for (const line of said) {
    const named = editionNamed(cut(line.value, 0, 40));
    if (named !== undefined) return [sourceOf(named)];
  }
  if (!key.includes("xwing")) return undefined;
  if (key.includes("xwing1") || key.includes("first")) return ["xwing1"];
  return key.includes("2") || key.includes("second") ? ["xwing2"] : ["xwing1", "xwing2"];
}

/** A catalogue's claim to the list. */
interface Claim {
  readonly source: Source;
  score: number;
  /** The cards of each line of which it knows any, until their costs have been compared. */
  readonly lines: (readonly Piece[])[];
}

/** Gives each claim 3 for every card of the line that its catalogue knows, and says whether any does. */
function tally(claims: readonly Claim[], { pieces }: Line): boolean {
  const square = pieces.length === 1 ? pieces[0].square : undefined;
  const bracketed = square === undefined ? [] : piecesOf(square);
  let isAnyKnown = false;
  for (const claim of claims) {
    const { source } = claim;
    const cards = bracketed.length === 0 ? pieces : cardsOf(source, pieces, bracketed);
    let known = 0;
    for (const piece of cards) if (isCard(source, piece) || (piece.bare && isCard(source, piece.bare))) known++;
    // "[BTL-A4 Y-wing]" is a title in the first edition and a ship in the second.
    if (square !== undefined && namesShip(source, pieces[0], square)) known = Math.max(2, known);
    if (known > 0) {
      claim.score += 3 * known;
      claim.lines.push(cards);
      isAnyKnown = true;
    }
  }
  return isAnyKnown;
}

/** What speaks for a catalogue besides its cards. */
function headStart(source: Source, lines: readonly Line[], wanted: readonly EditionId[]): number {
  const signs = SIGNS.find(([owner]) => owner === source)?.[1] ?? [];
  let score = signs.some((sign) => lines.some(({ label }) => label === sign)) ? 6 : 0;
  // Only 2.x builders divide ships with slashes.
  if (source === "xwing2" && lines.some((line) => line.slashed)) score += 0.75;
  if (wanted.some((edition) => sourceOf(edition) === source)) return score + 0.5;
  return wanted.some((edition) => gameOf(sourceOf(edition)) === gameOf(source)) ? score + 0.1 : score;
}

/** The claims of the catalogues that the list may be for. None if it names no game and no card is known. */
export const claimsTo = lastOf((lines: readonly Line[]): readonly Claim[] => {
  const declared = declaredSources(lines);
  const claims = (declared ?? SOURCES).map((source): Claim => ({ source, score: 0, lines: [] }));
  let sampled = 0;
  for (const line of claims.length > 1 ? lines : [])
    if (sampled < SAMPLE && line.pieces.length > 0 && tally(claims, line)) sampled++;
  return sampled === 0 && !declared ? [] : claims;
});

/** The catalogue that knows the list best. A tie goes to one that the campaign uses. */
export function sourceOfText(lines: readonly Line[], wanted: readonly EditionId[]): Source | undefined {
  const claims = claimsTo(lines).map(({ source, score, lines: known }): Claim => ({
    source,
    score: score + headStart(source, lines, wanted),
    lines: known.slice(),
  }));
  // Comparing costs unpacks cards, so it is done only for the claims that could still win.
  const reach = (claim: Claim): number => claim.score + BEST_FIT * claim.lines.length;
  for (const claim of sortedBy(claims, ({ score }) => -score)) {
    const rivals = claims.filter((other) => other !== claim);
    while (
      claim.lines.length > 0 &&
      rivals.some((other) => reach(other) >= claim.score) &&
      rivals.every(({ score }) => reach(claim) >= score)
    )
      claim.score += costFit(claim.source, claim.lines.pop() ?? []);
  }
  return mostBy(claims, ({ score }) => score)?.source;
}
