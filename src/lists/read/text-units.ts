// Turns the pieces of one line into a unit or into upgrades.
import { gameOf, type Source } from "../catalogue/catalogue";
import type { Rank } from "../list";
import { keyOf, safeText } from "../names";
import type { DraftUnit, Mention } from "./draft";
import { candidates, isKnown } from "./matching";
import { piecesOf, type Piece } from "./text-cards";
import type { Line } from "./text-lines";

export const RANKS: readonly Rank[] = ["commander", "operative", "corps", "special", "support", "heavy"];

/** "Snowtroopers 44" is a name and a cost; "Sigma 7" is a name. */
export function withBareCost(source: Source, piece: Piece): Piece {
  const { bare } = piece;
  if (!bare || isKnown(source, "units", piece) || isKnown(source, "upgrades", piece)) return piece;
  const known = isKnown(source, "units", bare) || isKnown(source, "upgrades", bare);
  return known || (source === "legion" && (bare.cost ?? 0) >= 10) ? { ...piece, ...bare } : piece;
}

/** The pieces as upgrades, with names that hold a comma put together again. */
export function upgradesOf(source: Source, pieces: readonly Piece[]): Mention[] {
  const upgrades: Mention[] = [];
  for (let i = 0; i < pieces.length; i++) {
    const piece = pieces[i];
    const next = piece.end === "," && piece.cost === undefined ? pieces[i + 1] : undefined;
    const whole = next && { ...next, name: safeText(`${piece.name}, ${next.name}`), key: piece.key + next.key };
    if (whole && isKnown(source, "upgrades", whole)) {
      upgrades.push(whole);
      i++;
    } else upgrades.push(withBareCost(source, piece));
  }
  return upgrades;
}

/** Takes a tag of the typed form, such as `[named]`. */
function takeTag(unit: DraftUnit, hint: string): boolean {
  const key = hint.length < 16 ? keyOf(hint) : "";
  const rank = RANKS.find((known) => known === key);
  if (key === "named" || key === "unnamed") unit.named = key === "named";
  else if (key === "squadron") unit.squadron = true;
  else if (rank !== undefined) unit.rank = rank;
  else return key === "flagship";
  return true;
}

/** Whether the brackets after a unit's name list its upgrades, and not its ship or subtitle. */
function listsUpgrades(source: Source, head: Piece, hint: string, costed: boolean): boolean {
  if (gameOf(source) === "xwing" && hint !== head.square) return false;
  const alone = { ...head, hints: [] };
  const subtitled = candidates(source, "units", { ...head, hints: [hint] });
  if (subtitled.length > 0 && subtitled !== candidates(source, "units", alone)) return false;
  // Legion HQ writes "Kraken - Kraken", but the bracket of "Clone Trooper Infantry (Clone Trooper Infantry)" is an upgrade.
  if (keyOf(hint) === head.key && subtitled[0]?.named !== undefined) return false;
  if (subtitled.some(({ tags }) => tags.includes(keyOf(hint)))) return false;
  const pieces = piecesOf(hint);
  if (pieces.length > 1 || upgradesOf(source, pieces).some((card) => isKnown(source, "upgrades", card))) return true;
  return source === "legion" && !costed;
}

export function unitOf(source: Source, line: Line, pieces: readonly Piece[]): DraftUnit {
  const head = pieces[0];
  const costed = line.sum !== undefined || pieces.some((piece) => piece.cost !== undefined);
  const card: Mention = { name: head.name, key: head.key, hints: [], cost: head.cost };
  const groupTotal = line.sum ?? (line.count === undefined ? undefined : head.groupTotal);
  const unit: DraftUnit = { card, upgrades: [], count: line.count ?? 1, total: head.total, groupTotal };
  for (const hint of head.hints) {
    if (!takeTag(unit, hint)) {
      if (listsUpgrades(source, head, hint, costed)) unit.upgrades.push(...upgradesOf(source, piecesOf(hint)));
      else card.hints.push(safeText(hint));
    }
  }
  const upgrades = upgradesOf(source, pieces.slice(1));
  unit.upgrades.push(...upgrades);

  // One cost at the very end is the whole unit's, unless it is too small for that.
  const last = upgrades[upgrades.length - 1];
  if (last?.cost !== undefined && [card, ...upgrades].filter((each) => each.cost !== undefined).length === 1) {
    const costs = candidates(source, "units", card).map((entry) => Math.min(999, ...entry.costs));
    if (line.numbered === true || costs.length === 0 || last.cost * 2 > Math.min(999, ...costs)) {
      unit.total = last.cost;
      unit.upgrades[unit.upgrades.length - 1] = { name: last.name, key: last.key, hints: last.hints };
    }
  }
  return unit;
}
