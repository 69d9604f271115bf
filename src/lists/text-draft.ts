// Reads every text format with one set of rules: the catalogue says what a card is, and layout settles the rest.
import { sumOf } from "../engine/collections";
import { isLetterOrDigit } from "../engine/text";
import { charAt } from "../engine/native";
import { gameOf, has, type Source } from "./catalogue";
import { UPGRADE_LIMIT, type Draft, type DraftUnit } from "./draft";
import { EDITION_IDS, EDITIONS } from "./editions";
import { candidates, isKnown, namesakes, shipFit } from "./matching";
import { safeText } from "./names";
import type { Piece } from "./text-cards";
import { isCloser, takeLabelled, type Place } from "./text-labels";
import type { Line } from "./text-lines";
import { unitOf, upgradesOf, withBareCost } from "./text-units";
import { someOf } from "./warnings";

/** A line that may be a unit. It is `sure` unless it might as well be a title or chat. */
interface Found {
  unit: DraftUnit;
  line: Line;
  known: boolean;
  sure: boolean;
}

interface Layout {
  /** Each ship ends in a line with its cost, and its upgrades need no other mark. */
  closers: boolean;
  /** Rows of slashed text that hold a known pilot. */
  shipRows: Set<number>;
  /** The player typed nothing but units. */
  strict: boolean;
}

function isPriced({ card, total, groupTotal }: DraftUnit): boolean {
  return (card.cost ?? total ?? groupTotal) !== undefined;
}

/** The line's cards, without a speaker's "Here is my list:" before them. */
function cardsOf(source: Source, line: Line): Piece[] {
  const pieces = line.pieces.map((piece) => withBareCost(source, piece));
  const start = pieces.findIndex(
    (piece, index) => index > 0 && pieces[index - 1].end === ":" && isKnown(source, "units", piece),
  );
  const lead = pieces.slice(0, Math.max(0, start));
  const isSpeech = lead.every((piece) => piece.cost === undefined && !isKnown(source, "units", piece));
  const isList = line.slashed || line.sum !== undefined || pieces.some((piece) => piece.cost !== undefined);
  return start > 0 && isSpeech && (isList || line.label === "commander") ? pieces.slice(start) : pieces;
}

/** xwing-builder.co.uk puts the ship and its upgrades on the line below the pilot. */
function isShipLine(source: Source, { open }: Place, head: Piece): boolean {
  if (!open || open.unit.upgrades.length > 0 || gameOf(source) !== "xwing") return false;
  if (isKnown(source, "units", head) || isKnown(source, "upgrades", head)) return false;
  return candidates(source, "units", open.unit.card).some((entry) => shipFit(head.name, entry.group) > 0.5);
}

function isUpgradeLine(source: Source, { open }: Place, line: Line, pieces: Piece[], layout: Layout): boolean {
  if (!open || line.slashed || line.sum !== undefined || (line.count !== undefined && !line.looseCount)) return false;
  const head = pieces[0];
  if (line.role !== undefined) return line.role === "upgrade" && (head.cost !== undefined || line.text !== "");
  const asUnit = isKnown(source, "units", head);
  const asUpgrade = isKnown(source, "upgrades", upgradesOf(source, pieces)[0]);
  if (asUpgrade && !asUnit) return head.square === undefined || pieces.length > 1;
  if (asUnit && !asUpgrade && !isKnown(source, "units", open.unit.card)) return false;
  if (line.bullet !== open.line.bullet) return line.bullet;
  if (asUnit && !asUpgrade) return false;
  if (head.square !== undefined) return false;
  const belowLaunchBayPilot = open.line.pieces[0].square !== undefined && line.text.startsWith("(");
  if ((layout.closers || belowLaunchBayPilot) && (asUpgrade || head.cost !== undefined)) return true;
  return !line.bullet && line.indent > open.line.indent && open.line.pieces.length === 1;
}

/** Legion HQ gives a companion a line of its own, though its card lies with its partner's upgrades. */
function joinCompanions(found: Found[]): Found[] {
  return found.filter(({ unit }) => {
    const entry = isKnown("legion", "units", unit.card) ? undefined : candidates("legion", "upgrades", unit.card)[0];
    if (!has(entry, "companion")) return true;
    const partner = found.find((other) => candidates("legion", "units", other.unit.card)[0]?.named === entry?.group);
    if (!partner) return true;
    const own = partner.unit;
    const cost = unit.groupTotal ?? unit.card.cost ?? 0;
    if (own.groupTotal !== undefined) own.groupTotal += cost;
    else if (own.card.cost !== undefined) own.card.cost += cost;
    own.stacked ||= unit.card.cost !== undefined && own.upgrades.length === 0;
    own.upgrades.push(unit.card, ...unit.upgrades);
    return false;
  });
}

/** "Red Flight (100)" above the ships that it adds up. */
function takeCostedTitle(draft: Draft, found: Found[]): Found[] {
  const [first, ...rest] = found;
  if (rest.length === 0 || first.known || first.unit.upgrades.length > 0 || first.line.count !== undefined)
    return found;
  const cost = first.unit.card.cost ?? 0;
  const sum = sumOf(rest, ({ unit }) => unit.groupTotal ?? (unit.total ?? unit.card.cost ?? 0) * unit.count);
  const extras = sumOf(rest, ({ unit }) => sumOf(unit.upgrades, (card) => card.cost ?? 0) * unit.count);
  const isLimit =
    cost >= Math.max(sum, draft.source === "xwing2" ? 0 : 100) &&
    EDITION_IDS.some((id) => EDITIONS[id].standard === cost && EDITIONS[id].game === gameOf(draft.source));
  if (!isLimit && (rest.length < 2 || cost === 0 || (cost !== sum && cost !== sum + extras))) return found;
  draft.title = first.unit.card.name;
  return rest;
}

/** Leaves out titles and chat, and says so where a line in the midst of the list is lost. */
function unitsAmong(place: Place, found: Found[], layout: Layout): Found[] {
  const { draft, firstRow = 0, lastRow = 0 } = place;
  const priced = found.filter((each) => each.sure && isPriced(each.unit));
  // Where a builder prints every cost, a name without one is a title or a remark.
  const isExport = priced.length > 0 && (layout.closers || draft.total !== undefined || priced.length >= 3);
  const from = isExport ? priced[0].line.row : firstRow;
  const to = isExport ? Math.max(priced[priced.length - 1].line.row, place.ended ? lastRow : 0) : lastRow;
  const skipped: string[] = [];
  let title = "";
  const kept = found.filter(({ unit, line, sure }) => {
    const inside = line.row >= from && line.row <= to;
    if (layout.strict || (sure && (inside || isPriced(unit) || unit.stacked === true || line.count !== undefined)))
      return true;
    if (sure && draft.total === undefined && !layout.closers && (line.row > to || unit.upgrades.length > 0))
      return true;
    if (isPriced(unit) ? inside || unit.stacked : inside && priced.length === 0 && line.pieces.length === 1)
      return true;
    if (inside || (sure && line.row > to)) skipped.push(safeText(line.text));
    else if (line.row < from && !line.text.endsWith(":")) title = safeText(line.text);
    return false;
  });
  if (draft.title === "") draft.title = title;
  if (skipped.length > 0) draft.warnings.push(`Not read as a ship or unit: ${someOf(skipped)}.`);
  return kept;
}

function foundAt(place: Place, line: Line, pieces: Piece[], layout: Layout): Found {
  const { source } = place.draft;
  const unit = unitOf(source, line, pieces);
  unit.rank ??= place.rank;
  unit.squadron ??= place.squadrons;
  const known = isKnown(source, "units", unit.card);
  const bracketed = line.pieces.some((piece) => piece.cost !== undefined) || line.sum !== undefined;
  const equipped = unit.upgrades.filter((card) => isKnown(source, "upgrades", card)).length;
  // "Luke Skywalker, of course" is chat.
  const isProse = !bracketed && pieces.length > 1 && equipped === 0 && pieces[0].end !== "+";
  const isCompanion = source === "legion" && has(candidates(source, "upgrades", unit.card)[0], "companion");
  const isVariant = source === "legion" && isPriced(unit) && namesakes("units", unit.card).length > 0;
  const marked = (line.count !== undefined && !line.looseCount) || layout.shipRows.has(line.row);
  const sure =
    (known && !isProse) || bracketed || marked || isCompanion || isVariant || (equipped > 0 && pieces[0].end !== ",");
  return { unit, line, known, sure };
}

export function textDraft(lines: readonly Line[], source: Source, strict: boolean): Draft {
  const draft: Draft = { source, title: "", units: [], decks: {}, warnings: [] };
  const place: Place = { draft };
  const closers = gameOf(source) === "xwing" && lines.some((line) => isCloser(line));
  const layout: Layout = { closers, shipRows: new Set(), strict };
  for (const line of lines) {
    if (line.slashed && line.pieces.some((piece) => isKnown(source, "units", piece))) layout.shipRows.add(line.row);
  }
  const found: Found[] = [];
  const strays: string[] = [];
  for (const line of lines) {
    const pieces = takeLabelled(place, line) ? [] : cardsOf(source, line);
    const head = pieces[0];
    const { open } = place;
    if (head === undefined || (head.key === "" && !hasWords(head.name))) {
      // A rule, a heading or a link.
    } else if (open && isShipLine(source, place, head)) {
      open.unit.total = open.unit.card.cost;
      open.unit.card.cost = head.cost;
      open.unit.card.hints.push(head.name);
      open.unit.upgrades = upgradesOf(source, pieces.slice(1));
      place.open = undefined;
    } else if (open && isUpgradeLine(source, place, line, pieces, layout)) {
      if (open.unit.upgrades.length <= UPGRADE_LIMIT) open.unit.upgrades.push(...upgradesOf(source, pieces));
      open.unit.stacked = true;
      place.lastRow = Math.max(place.lastRow ?? 0, line.row);
    } else {
      const each = foundAt(place, line, pieces, layout);
      const upgrade = each.known ? undefined : candidates(source, "upgrades", head)[0];
      const isStray =
        upgrade !== undefined && !has(upgrade, "companion") && (upgrade.named === undefined || line.bullet) && !strict;
      if (place.ended || isStray || (line.role === "upgrade" && head.cost !== undefined)) {
        if (each.sure && isPriced(each.unit) && (each.known || !place.ended)) strays.push(head.name);
      } else {
        found.push(each);
        const isSquadron = each.unit.squadron === true || has(candidates(source, "units", head)[0], "squadron");
        const takesUpgrades = (each.sure || isPriced(each.unit) || strict) && !isSquadron;
        const isWhole = each.unit.upgrades.length > 0 && (each.unit.groupTotal ?? each.unit.total) !== undefined;
        if (takesUpgrades || isSquadron) place.open = isSquadron || isWhole ? undefined : each;
        if (each.sure) {
          place.firstRow ??= line.row;
          place.lastRow = line.row;
          draft.units.push(each.unit);
        }
      }
    }
  }
  if (strays.length > 0) draft.warnings.push(`Left out, as they stand outside the list: ${someOf(strays)}.`);
  const units = unitsAmong(place, source === "legion" ? joinCompanions(found) : found, layout);
  draft.units = (strict || units.length === 0 ? units : takeCostedTitle(draft, units)).map(({ unit }) => unit);
  return draft;
}

/** Whether a name without a key is in another script, and not a row of dashes. */
function hasWords(name: string): boolean {
  return !"-=_#~.*/\\|".includes(charAt(name, 0)) || isLetterOrDigit(charAt(name, 1));
}
