// The lines of a text list that are not units or upgrades: headings, totals, command and battle cards.
import { charAt, cut, emptyRecord, joined } from "../../lib/native";
import { digitOf, trimmed } from "../../lib/text";
import { type Entry, lookUp } from "../catalogue/catalogue";
import { hasKey } from "../catalogue/shelves";
import { editionNamed } from "../editions";
import { factionNamed } from "../factions";
import type { Rank } from "../list";
import { DOT, keyOf, safeText } from "../names";
import { addToDeck, DECK_LIMIT, type Draft, type DraftUnit } from "./draft";
import { isKnown } from "./matching";
import { figuresOf, firstNumber, startsWithCapital } from "./text-cards";
import { SHIP_LABELS, type Line } from "./text-lines";

/** Where the reader stands in the text. */
export interface Place {
  readonly draft: Draft;
  /** The unit that further upgrades belong to, and its line. */
  open?: { unit: DraftUnit; line: Line };
  /** The last squadron below Armada's heading. */
  squadron?: DraftUnit;
  rank?: Rank;
  squadrons?: boolean;
  /** The deck whose heading came last. */
  pile?: string;
  /** A unit that the catalogue has was met. */
  anyKnown?: boolean;
  /** The list's own total has closed it. */
  ended?: boolean;
  /** The row of Legion's count of activations. */
  countRow?: number;
  /** The row of a total above the list. */
  headRow?: number;
  /** The rows between which the list certainly lies. */
  firstRow?: number;
  lastRow?: number;
}

/** What each of the labels stands for. */
function meanings<T>(rows: readonly (readonly [meaning: T, labels: string])[]): Record<string, T | undefined> {
  const table = emptyRecord<T>();
  for (const [meaning, labels] of rows) for (const label of labels.split(" ")) table[label] = meaning;
  return table;
}

const RANK_HEADINGS = meanings<Rank>([
  ["commander", "commander commanders"],
  ["operative", "operative operatives"],
  ["corps", "corps"],
  ["special", "specialforces"],
  ["support", "support supports"],
  ["heavy", "heavy heavies"],
]);

const PILE_HEADINGS = meanings([
  ["commandCards", "commands commandcards commandhand"],
  ["contingencies", "contingencies"],
  ["objective", "battledeck objectives secondaries"],
  ["deployment", "deployments"],
  ["conditions", "conditions advantages"],
]);

const OBJECTIVES = meanings(
  ["assault", "defense", "navigation"].map((kind) => [kind, `${kind} ${kind}objective`] as const),
);
const IS_TOTAL = meanings([[true, "total totalpoints totalcost points squadpoints"]]);
export const EDITION_LABELS = ["game", "edition", "ruleset"];
const IS_IGNORED = meanings([
  [true, "author version commander pilots ships obstacles counterparts loadout halfpoints"],
]);

/** A line such as `Ship Cost: 6` that ends a ship. Translated ones are known by their run of labelled numbers. */
export function isCloser(line: Line): boolean {
  if (SHIP_LABELS.includes(line.label)) return true;
  if (line.sum === undefined && line.value === "") return false;
  if (line.text.startsWith("=")) return line.sum !== undefined;
  const numbered = digitOf(charAt(line.value, 0)) !== undefined && line.pieces[0]?.cost === undefined;
  return numbered && line.label !== "" && line.value.split(": ").length > 2;
}

function takeTotal(place: Place, line: Line, numbers: readonly number[]): void {
  const { draft } = place;
  if (numbers.length === 0 || place.ended) return;
  draft.total = numbers[0] > 0 ? numbers[0] : undefined;
  draft.limit = numbers[1];
  place.open = undefined;
  if (!place.anyKnown && (place.lastRow === undefined || numbers.length > 1)) {
    place.headRow = place.firstRow = line.row;
  } else {
    place.ended = true;
    place.lastRow = line.row;
  }
}

function scoreIn(text: string): readonly number[] {
  const first = firstNumber(text);
  const figures = figuresOf(text.split("(")[0]);
  return figures?.signs === "/" ? figures.numbers : first === undefined ? [] : [first];
}

function takeFigures(place: Place, line: Line): boolean {
  const { open } = place;
  // Launch Bay ends each ship with "Points:", and writes the cost before the pilot.
  if (
    isCloser(line) ||
    (line.label === "points" &&
      open !== undefined &&
      open.line.text.startsWith("(") &&
      open.line.pieces[0].square !== undefined)
  ) {
    const cost = line.sum ?? firstNumber(line.value);
    if (open && cost !== undefined && cost > 0) open.unit.groupTotal = cost;
    place.open = place.squadron = undefined;
    return true;
  }
  // Our own export gives a squadron the table's cost, and then its real one.
  if (line.label === "points" && place.squadron && figuresOf(line.value)?.signs === "") {
    place.squadron.total = firstNumber(line.value);
    place.squadron = undefined;
    return true;
  }
  const alone = startsWithCapital(line.text) ? undefined : figuresOf(line.text.split("(")[0]);
  const score = line.pieces[0]?.score;
  if (IS_TOTAL[line.label]) takeTotal(place, line, scoreIn(line.value));
  else if (IS_TOTAL[line.pieces[0]?.bare?.key ?? line.pieces[0]?.key ?? ""]) {
    takeTotal(place, line, scoreIn(line.text));
  } else if (alone && (alone.signs === "/" || alone.worded)) takeTotal(place, line, alone.numbers);
  else if (score && line.pieces.length === 1) {
    if (place.lastRow === undefined) place.draft.title = line.pieces[0].name;
    takeTotal(place, line, score);
  } else if (
    line.label.includes("activation") &&
    (line.label.endsWith("activations") || line.label.endsWith("activation"))
  )
    place.countRow = line.row;
  else return false;
  return true;
}

/** The names between commas. A known card keeps those of its own, as "Fear, Surprise, Intimidation" does. */
function betweenCommas(text: string): string[] {
  const parts = text.split(",");
  const names: string[] = [];
  for (let at = 0; at < parts.length && names.length < DECK_LIMIT; at++) {
    const next = parts.slice(at, at + 3);
    const first = (count: number): string => joined(next.slice(0, count), ",");
    const count = [3, 2].find((each) => hasKey("legion", "commands", keyOf(first(each)))) ?? 1;
    names.push(first(count));
    at += count - 1;
  }
  return names;
}

/** Pips divide command cards better than commas, which some of their names hold. */
function takeCommands(draft: Draft, pile: string, text: string, oneALine: boolean): void {
  for (const part of text.includes(DOT) || oneALine ? text.split(DOT) : betweenCommas(text)) {
    let name = trimmed(part);
    if (name.startsWith(",")) name = cut(name, 1, name.length);
    if (name.endsWith(",")) name = cut(name, 0, name.length - 1);
    addToDeck(draft, pile, name);
  }
}

function takeLegionCards(place: Place, line: Line): boolean {
  const { draft, pile } = place;
  const head = line.pieces[0];
  const heading = PILE_HEADINGS[line.label];
  if (heading !== undefined) {
    if (place.lastRow !== undefined && place.pile === undefined) place.lastRow = line.row;
    place.pile = heading;
    place.open = undefined;
    takeCommands(draft, heading, line.value, false);
    return true;
  }
  if (head === undefined || isKnown("legion", "units", head.bare ?? head) || isKnown("legion", "units", head)) {
    return false;
  }
  const inHand = pile === "commandCards" || pile === "contingencies" ? pile : "commandCards";
  const isUpgrade = place.open !== undefined && (line.role === "upgrade" || line.bullet !== place.open.line.bullet);
  if (line.text.includes(DOT) && line.pieces.every((piece) => piece.cost === undefined)) {
    takeCommands(draft, inHand, line.text, true);
  } else if (head.cost !== undefined && head.cost <= 4 && line.pieces.length === 1 && !isUpgrade) {
    // No unit is this cheap: the bracket holds pips.
    if (place.open !== undefined && isKnown("legion", "upgrades", head)) return false;
    addToDeck(draft, inHand, head.name);
  } else if (pile !== undefined && line.bullet) takeCommands(draft, pile, line.text, true);
  else return false;
  return true;
}

function takeBattleCards({ draft }: Place, line: Line): boolean {
  const { pieces } = line;
  const cards: Entry[] = [];
  // Fab's line of objectives starts with that word.
  for (let at = line.numbered === true && pieces[0]?.key === "objectives" ? 1 : 0; at < pieces.length; at++) {
    let entries = lookUp(draft.source, "decks", pieces[at].key);
    // "Contact, Contact!"
    if (entries.length === 0 && at + 1 < pieces.length) {
      entries = lookUp(draft.source, "decks", pieces[at].key + pieces[at + 1].key);
      at++;
    }
    if (entries.length === 0) return false;
    cards.push(entries[0]);
  }
  for (const { group = "", name } of cards) addToDeck(draft, group, name);
  return cards.length > 0;
}

/** Fab's first line, "REBEL FLEET (398 points)". */
function takeFleetHeading(place: Place, { pieces }: Line): boolean {
  const key = pieces.length === 1 && place.lastRow === undefined ? pieces[0].key : "";
  const faction = key.endsWith("fleet") ? factionNamed(cut(key, 0, key.length - "fleet".length)) : undefined;
  if (faction === undefined || pieces[0].cost === undefined) return false;
  place.draft.faction = faction;
  place.draft.total = pieces[0].cost;
  return true;
}

/** Takes the line if it is no unit or upgrade, and says whether it did. */
export function takeLabelled(place: Place, line: Line): boolean {
  const { draft } = place;
  const { label, value } = line;
  if (takeFigures(place, line) || (draft.source === "armada" && takeFleetHeading(place, line))) return true;
  const rank = RANK_HEADINGS[label];
  const objective = OBJECTIVES[label];
  if (draft.source === "legion" && rank !== undefined) {
    place.rank = rank;
    place.open = undefined;
    return value === "";
  }
  if (draft.source === "armada" && objective !== undefined) addToDeck(draft, objective, value);
  else if (label === "name" || label === "title") draft.title = safeText(value);
  else if (label === "faction") draft.faction = factionNamed(cut(value, 0, 40));
  else if (EDITION_LABELS.includes(label)) draft.edition ??= editionNamed(cut(value, 0, 40));
  else if (label === "squadrons" || label === "counterparts") {
    place.squadrons = label === "squadrons";
    place.open = place.rank = undefined;
  } else if (!IS_IGNORED[label]) {
    return takeBattleCards(place, line) || (draft.source === "legion" && takeLegionCards(place, line));
  }
  return true;
}
