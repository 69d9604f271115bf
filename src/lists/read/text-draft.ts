// Reads every text format with one set of rules: the catalogue says what a card is, and layout settles the rest.
import { charAt } from "../../lib/native";
import { gameOf, has, isFor, type Kind, type Source } from "../catalogue/catalogue";
import { someOf } from "../warnings";
import { UPGRADE_LIMIT, type Draft } from "./draft";
import { candidates, isKnown, namesakes, shipFit } from "./matching";
import type { Piece } from "./text-cards";
import { isPriced, unitsAmong, type Found } from "./text-chat";
import { isCloser, takeLabelled, type Place } from "./text-labels";
import type { Line } from "./text-lines";
import { unitOf, upgradesOf, withBareCost } from "./text-units";

interface Layout {
  /** Each ship ends in a line with its cost, and its upgrades need no other mark. */
  closers: boolean;
  /** Rows of slashed text that hold a known pilot. */
  shipRows: Set<number>;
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

/** R2-D2 at 8 points is the astromech, not the pilot. A 2.5 pilot's cost may be off by a point. */
function isPricedAsUpgrade(source: Source, head: Piece): boolean {
  const costs = (kind: Kind, slack: number): boolean =>
    candidates(source, kind, head).some((entry) =>
      entry.costs.some((cost) => Math.abs(cost - (head.cost ?? -9)) <= slack),
    );
  return costs("upgrades", 0) && !costs("units", source === "xwing2" ? 1 : 0);
}

function isUpgradeLine(source: Source, { open }: Place, line: Line, pieces: Piece[], layout: Layout): boolean {
  if (
    !open ||
    line.slashed ||
    line.numbered === true ||
    line.sum !== undefined ||
    (line.count !== undefined && !line.looseCount)
  )
    return false;
  const head = pieces[0];
  if (line.role !== undefined) return line.role === "upgrade";
  const asUnit = isKnown(source, "units", head);
  const asUpgrade = isKnown(source, "upgrades", upgradesOf(source, pieces)[0]);
  // YASB indents all upgrades, whoever they are named after, and prints a standard loadout's at 0.
  const isBelowPilot = layout.closers && isPriced(open.unit) && head.cost !== undefined;
  if (isBelowPilot && (line.indent > open.line.indent || head.cost === 0)) return true;
  if (asUpgrade && !asUnit) return head.square === undefined || pieces.length > 1;
  if (asUnit && !asUpgrade && !isKnown(source, "units", open.unit.card)) return false;
  if (line.bullet !== open.line.bullet) return line.bullet;
  if (asUnit && !asUpgrade) return false;
  if (head.square !== undefined) return false;
  if (asUnit && isPricedAsUpgrade(source, head)) return true;
  const belowLaunchBayPilot = open.line.pieces[0].square !== undefined && line.text.startsWith("(");
  if ((layout.closers || belowLaunchBayPilot) && (asUpgrade || head.cost !== undefined)) return true;
  return !line.bullet && line.indent > open.line.indent && open.line.pieces.length === 1;
}

/** Legion HQ gives a companion a line of its own, though its card lies with its partner's upgrades. */
function joinCompanions(found: Found[]): Found[] {
  return found.filter(({ unit }) => {
    const entry = isKnown("legion", "units", unit.card) ? undefined : candidates("legion", "upgrades", unit.card)[0];
    if (entry === undefined || !has(entry, "companion")) return true;
    const partner = found.find((other) => isFor(entry, candidates("legion", "units", other.unit.card)[0]));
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

function foundAt(place: Place, line: Line, pieces: Piece[], layout: Layout): Found {
  const { source } = place.draft;
  const unit = unitOf(source, line, pieces);
  unit.rank ??= place.rank;
  unit.squadron ??= place.squadrons;
  const known = isKnown(source, "units", unit.card);
  const bracketed = line.pieces.some((piece) => piece.cost !== undefined && !piece.runsOn) || line.sum !== undefined;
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

/** Whether the piece is a name, perhaps in another script, and not a row of dashes. */
function isName({ key, name }: Piece): boolean {
  return key !== "" || !"-_#~.*/\\|".includes(charAt(name, 0));
}

/** An upgrade with no unit above it, as at the top of a cropped paste. A named one may be a pilot that is new to us. */
function isStray(source: Source, { line, known, unit }: Found): boolean {
  if (line.role === "upgrade" && isPriced(unit)) return true;
  // Below Armada's heading, a character who is so far only a commander or an officer is a new ace.
  if (unit.squadron === true && isPriced(unit)) return false;
  const upgrade = known ? undefined : candidates(source, "upgrades", unit.card)[0];
  return upgrade !== undefined && !has(upgrade, "companion") && (upgrade.named === undefined || line.bullet);
}

function enter(place: Place, each: Found, strict: boolean): void {
  const { unit, line } = each;
  const isSquadron = unit.squadron === true || has(candidates(place.draft.source, "units", unit.card)[0], "squadron");
  const isWhole = unit.upgrades.length > 0 && (unit.groupTotal ?? unit.total) !== undefined;
  if (each.sure || isPriced(unit) || strict) place.open = isSquadron || isWhole ? undefined : each;
  place.squadron = place.squadrons === true ? unit : undefined;
  if (each.known && each.sure) place.anyKnown = true;
  if (each.sure) {
    place.firstRow ??= line.row;
    place.lastRow = line.row;
  }
}

/** Adds the line to the unit above it, if it belongs there. */
function extend(place: Place, line: Line, pieces: Piece[], layout: Layout): boolean {
  const { source } = place.draft;
  const unit = place.open?.unit;
  if (unit && isShipLine(source, place, pieces[0])) {
    unit.total = unit.card.cost;
    unit.card.cost = pieces[0].cost;
    unit.card.hints.push(pieces[0].name);
    unit.upgrades = upgradesOf(source, pieces.slice(1));
    place.open = undefined;
  } else if (unit && isUpgradeLine(source, place, line, pieces, layout)) {
    if (unit.upgrades.length <= UPGRADE_LIMIT) unit.upgrades.push(...upgradesOf(source, pieces));
    unit.stacked = true;
  } else return false;
  place.lastRow = line.row;
  return true;
}

/** With `strict` the player typed nothing but units, so no line is taken for chat. */
export function textDraft(lines: readonly Line[], source: Source, strict: boolean): Draft {
  const draft: Draft = { source, title: "", units: [], decks: {}, warnings: [] };
  const place: Place = { draft };
  const closers = gameOf(source) === "xwing" && lines.some((line) => isCloser(line));
  draft.tagged = closers;
  const layout: Layout = { closers, shipRows: new Set() };
  for (const line of lines) {
    if (line.slashed && line.pieces.some((piece) => isKnown(source, "units", piece))) layout.shipRows.add(line.row);
  }
  let found: Found[] = [];
  const strays: string[] = [];
  for (const line of lines) {
    const pieces = takeLabelled(place, line) ? [] : cardsOf(source, line);
    if (pieces.length > 0 && isName(pieces[0]) && !extend(place, line, pieces, layout)) {
      const each = foundAt(place, line, pieces, layout);
      if (!place.ended && (strict || !isStray(source, each))) {
        found.push(each);
        enter(place, each, strict);
      } else if (each.sure && isPriced(each.unit) && (each.known || !place.ended)) strays.push(each.unit.card.name);
    }
  }
  if (strays.length > 0) draft.warnings.push(`Left out, as they stand outside the list: ${someOf(strays)}.`);
  if (source === "legion") found = joinCompanions(found);
  draft.units = (strict ? found : unitsAmong(place, found, closers)).map(({ unit }) => unit);
  return draft;
}
