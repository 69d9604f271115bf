// Works out which game a text list is for, from its cards and their costs.
import { sumOf } from "../../lib/collections";
import { cut } from "../../lib/native";
import { gameOf, sourceOf, SOURCES, type Source } from "../catalogue/catalogue";
import { hasLoadouts, isExact, listedCost } from "../catalogue/costs";
import { EDITION_IDS, editionNamed, type EditionId } from "../editions";
import { keyOf } from "../names";
import { candidates, isKnown, shipFit } from "./matching";
import { piecesOf, type Piece } from "./text-cards";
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

function isCard(source: Source, piece: Piece): boolean {
  const forms = piece.bare ? [piece, piece.bare] : [piece];
  return forms.some((form) => isKnown(source, "units", form) || isKnown(source, "upgrades", form));
}

/** The line's cards, with the upgrades of `Pilot [A, B] (48)` taken out of their brackets. */
function cardsOf(source: Source, pieces: readonly Piece[], bracketed: readonly Piece[]): readonly Piece[] {
  if (bracketed.length === 0) return pieces;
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
      if (gap === 0) fit = 2;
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

/** The catalogue that knows the list best. A tie goes to one that the campaign uses. */
export function sourceOfText(lines: readonly Line[], wanted: readonly EditionId[]): Source | undefined {
  const declared = declaredSources(lines);
  const sources = declared ?? SOURCES;
  const scores = sources.map(() => 0);
  let sampled = 0;
  for (const line of lines) {
    if (sampled < SAMPLE && line.pieces.length > 0) {
      const square = line.pieces.length === 1 ? line.pieces[0].square : undefined;
      const bracketed = square === undefined ? [] : piecesOf(square);
      const cards = sources.map((source) => cardsOf(source, line.pieces, bracketed));
      const known = sources.map((source, index) => {
        const count = cards[index].filter((piece) => isCard(source, piece)).length;
        // "[BTL-A4 Y-wing]" is a title in the first edition and a ship in the second.
        return square !== undefined && namesShip(source, line.pieces[0], square) ? Math.max(2, count) : count;
      });
      if (known.some((count) => count > 0)) sampled++;
      sources.forEach((source, index) => {
        if (known[index] > 0) scores[index] += 3 * known[index] + costFit(source, cards[index]);
      });
    }
  }
  if (sampled === 0 && !declared) return undefined;
  let best = sources[0];
  let top = -1;
  sources.forEach((source, index) => {
    const signs = SIGNS.find(([owner]) => owner === source)?.[1] ?? [];
    let score = scores[index] + (lines.some((line) => signs.includes(line.label)) ? 6 : 0);
    // Only 2.x builders divide ships with slashes.
    if (source === "xwing2" && lines.some((line) => line.slashed)) score += 0.75;
    if (wanted.some((edition) => sourceOf(edition) === source)) score += 0.5;
    else if (wanted.some((edition) => gameOf(sourceOf(edition)) === gameOf(source))) score += 0.1;
    if (score > top) {
      best = source;
      top = score;
    }
  });
  return best;
}
