// S5.3: reads a Star Wars Miniatures squad, a kind of figure a line, as it is typed or comes from a sheet or a builder.
import { cut } from "../../lib/native";
import { accept, refuse, type Result } from "../../lib/result";
import { editsBetween, nearest, tidy } from "../../lib/spelling";
import { clipped, lowered, trimmed, wholeNumber } from "../../lib/text";
import { allFigures, FIGURE_LIMIT, figureKeyed, type Figure } from "../catalogue/figures";
import { nameLike } from "../catalogue/lookalikes";
import { DOT, keyOf, plain, safeText } from "../names";

export const SQUAD_PASTE_LIMIT = 6000;
const LINE_LIMIT = 200;
export const STAT_LIMIT = 999;

const FACTIONS: readonly [faction: string, keys: string[]][] = [
  ["Rebel", ["rebel", "rebels", "rebelalliance"]],
  ["Imperial", ["imperial", "imperials", "empire"]],
  ["Republic", ["republic"]],
  ["Separatist", ["separatist", "separatists"]],
  ["Fringe", ["fringe"]],
  ["Old Republic", ["oldrepublic"]],
  ["New Republic", ["newrepublic"]],
  ["Sith", ["sith"]],
  ["Mandalorian", ["mandalorian", "mandalorians"]],
  ["Yuuzhan Vong", ["yuuzhanvong", "vong"]],
];

function figureFaction(text: string): string | undefined {
  const key = keyOf(text);
  return FACTIONS.find(([, keys]) => keys.includes(key))?.[0];
}

type Stat = "cost" | "count" | "hp";
const STAT_WORDS: readonly [Stat, string[]][] = [
  ["cost", ["cost", "pts", "pt", "points", "each"]],
  ["count", ["x", "count", "copies"]],
  ["hp", ["hp", "hitpoints"]],
];

/** What a line says besides the name. Numbers without a word fill cost, count and hit points, in that order. */
interface Said {
  cost?: number;
  count?: number;
  hp?: number;
  faction?: string;
  unique?: boolean;
  bare: number[];
}

/** Notes what the text says, unless it is no remark about a figure. */
function heed(said: Said, text: string): boolean {
  const key = keyOf(text);
  const faction = figureFaction(text);
  if (faction !== undefined) said.faction = faction;
  else if (["unique", "u", "yes", "y", "true"].includes(key)) said.unique = true;
  else if (["nonunique", "notunique", "no", "n", "false"].includes(key)) said.unique = false;
  else if (wholeNumber(text) !== undefined) said.bare = [wholeNumber(text) ?? 0, ...said.bare];
  else {
    for (const [stat, words] of STAT_WORDS) {
      for (const word of words.filter((own) => key.startsWith(own) || key.endsWith(own))) {
        const value = wholeNumber(key.startsWith(word) ? key.substring(word.length) : key.slice(0, -word.length));
        if (value !== undefined) {
          said[stat] = value;
          return true;
        }
      }
    }
    return false;
  }
  return true;
}

function fieldsOf(line: string): string[] {
  let parted = line;
  for (const sign of [",", ";", "(", ")", "[", "]", " - ", " @ ", ": "]) parted = parted.replaceAll(sign, "|");
  const fields = parted.split("|").map((field) => tidy(field));
  // A spreadsheet puts quotes round a name that has a comma.
  return fields.map((field) => trimmed(field.replaceAll('"', ""))).filter((field) => field !== "");
}

/** Takes remarks off the end until what is left is in the catalogue, or ends in none. That is the name. */
function nameIn(line: string, said: Said): string {
  const fields = fieldsOf(line);
  const known = (parts: readonly string[]): boolean => figureKeyed(keyOf(parts.join(""))) !== undefined;
  while (fields.length > 1 && !known(fields) && heed(said, fields[fields.length - 1])) fields.pop();
  const words = (fields.pop() ?? "").split(" ");
  // Where commas have given the cost, a number in the name is part of it.
  const priced = said.cost !== undefined || said.bare.length > 0;
  while (words.length > 1 && !known([...fields, ...words])) {
    const last = words[words.length - 1];
    const pair = words.length > 2 ? words.slice(-2) : [];
    const labelled = pair.some((word) => STAT_WORDS.some(([, own]) => own.includes(keyOf(word))));
    const plainWord = wholeNumber(last) !== undefined || figureFaction(last) !== undefined;
    if (labelled && heed(said, pair.join(" "))) words.splice(-2, 2);
    else if (!(priced && plainWord) && heed(said, last)) words.pop();
    else break;
  }
  return [...fields, words.join(" ")].join(", ");
}

/** Without the bullets, numbering and emphasis of a chat or a forum. */
function undecorated(line: string): string {
  let text = trimmed(line.replaceAll("**", "").replaceAll("`", ""));
  for (const lead of ["> ", "- ", "* ", "+ ", `${DOT} `]) if (text.startsWith(lead)) text = trimmed(text.substring(2));
  const first = text.split(" ")[0];
  const numbered = (first.endsWith(".") || first.endsWith(")")) && wholeNumber(first.slice(0, -1)) !== undefined;
  return numbered ? trimmed(text.substring(first.length)) : text;
}

function isHeading(line: string): boolean {
  const fields = fieldsOf(line);
  if (fields.length === 0) return true;
  const first = keyOf(fields[0]);
  const titles = ["name", "squad", "game", "total", "points", "figure", "character", "text", "csv"];
  const marked = line.startsWith("--") || line.startsWith("#") || line.startsWith("(") || first.startsWith("total");
  return marked || titles.includes(first);
}

/** A new version of a known character is still that character, however its name is spelt. */
function characterOf(name: string): string | undefined {
  const cast = allFigures().flatMap(({ character }) => (character === undefined ? [] : [character]));
  return nameLike(name.split(",")[0], cast);
}

function unknown(name: string): string {
  const guess = nearest(
    name,
    allFigures().map((figure) => figure.name),
  );
  const hint = editsBetween(keyOf(name), keyOf(guess)) <= 3 ? ` Did you mean ${guess}?` : "";
  return `${name} is not in the catalogue, so it needs a cost, as in "${name}, 12".${hint}`;
}

interface Line {
  readonly figure: Figure;
  readonly count: number;
  readonly warnings: readonly string[];
}

/** A builder's export starts each line with its whole cost. Anywhere else such a number is mostly a count. */
function readLine(line: string, faction: string | undefined, exported: boolean): Result<Line> {
  const starred = line.startsWith("*") || line.startsWith(DOT);
  const said: Said = { bare: [], unique: starred ? true : undefined };
  const words = cut(line, starred ? 1 : 0, line.length).split(" ");
  if (wholeNumber(words[0]) !== undefined && lowered(words[1] ?? "") === "x") words.splice(0, 2, `${words[0]}x`);
  const lead = words.length > 1 ? wholeNumber(words[0]) : undefined;
  const counted = words.length > 1 && lowered(words[0]).includes("x") && heed(said, words[0]);
  const name = safeText(nameIn(words.slice(counted || lead !== undefined ? 1 : 0).join(" "), said));
  const listed = figureKeyed(keyOf(name));
  if (lead !== undefined) {
    const priced = said.cost !== undefined || said.bare.length > 0;
    const single = listed && (listed.character !== undefined ? lead > 4 : lead === listed.cost && !name.endsWith("s"));
    if (said.count !== undefined) said.cost ??= lead / Math.max(1, said.count);
    else if (exported || (!priced && (single ?? true))) said.cost ??= lead;
    else said.count = lead;
  }
  for (const stat of ["cost", "count", "hp"] as const) if (said.bare.length > 0) said[stat] ??= said.bare.shift();
  const { cost = listed?.cost, count = 1, hp = listed?.hp } = said;
  if (cost === undefined) return refuse(unknown(name));
  if (said.bare.length > 0) return refuse(`${name} has more numbers than a cost, a count and hit points.`);
  if ([cost, hp ?? 1].some((value) => value !== Math.floor(value) || value < 1 || value > STAT_LIMIT))
    return refuse(`The cost and hit points of ${name} must be whole numbers from 1 to ${STAT_LIMIT}.`);
  if (count < 1 || count > FIGURE_LIMIT) return refuse(`The count of ${name} must be from 1 to ${FIGURE_LIMIT}.`);
  // The catalogue says who is unique. A line decides it only for a figure that the catalogue lacks.
  const known = listed ? listed.character : characterOf(name);
  const figure = {
    name: listed?.name ?? name,
    cost,
    faction: said.faction ?? listed?.faction ?? faction,
    character: known ?? (said.unique && !listed ? name.split(",")[0] : undefined),
    hp,
  };
  const warnings: string[] = [];
  if (listed && listed.cost !== cost)
    warnings.push(`${listed.name} counts ${cost}, as typed. The catalogue has ${listed.cost}.`);
  if (known !== undefined && (listed ? said.unique === false : said.unique !== true))
    warnings.push(`${figure.name} counts as the unique character ${known}.`);
  if (listed && known === undefined && said.unique) warnings.push(`${listed.name} is not unique.`);
  return accept({ figure, count, warnings });
}

/** Semicolons part figures, unless they part the columns of a spreadsheet. */
function entriesOf(line: string): string[] {
  const entries: string[] = [];
  for (const part of line.split(";")) {
    const remark = entries.length > 0 && (trimmed(part) === "" || heed({ bare: [] }, trimmed(part)));
    if (remark) entries[entries.length - 1] += `;${part}`;
    else entries.push(part);
  }
  return isHeading(undecorated(line)) ? [] : entries.map((entry) => undecorated(entry));
}

/** The figures, one entry a copy. Whether they are a legal squad is for `squadFault` to say. */
export function readSquad(text: string): Result<{ figures: Figure[]; warnings: string[] }> {
  if (text.length > SQUAD_PASTE_LIMIT) return refuse(`A squad may be at most ${SQUAD_PASTE_LIMIT} characters long.`);
  if (text.includes("://")) return refuse("That holds a link. Open it, copy the squad as text, and paste that.");
  const lines = plain(text.replaceAll("\t", "|")).split("\n");
  const long = lines.find((line) => line.length > LINE_LIMIT && !line.includes(";"));
  if (long !== undefined) return refuse(`"${clipped(tidy(long), 30)}" is longer than ${LINE_LIMIT} characters.`);
  const exported = lines.some((line) => line.includes("activations)"));
  const [figures, warnings]: [Figure[], string[]] = [[], []];
  let faction: string | undefined;
  for (const entry of lines.flatMap((line) => (trimmed(line) === "" ? [] : entriesOf(line)))) {
    const labelled = lowered(cut(entry, 0, 8)) === "faction:";
    const named = figureFaction(labelled ? cut(entry, 8, entry.length) : entry);
    if (labelled && named === undefined) return refuse(`"${safeText(entry)}" names no faction of the game.`);
    if (named !== undefined) faction = named;
    else {
      const read = readLine(entry, faction, exported);
      if (!read.ok) return read;
      for (let copy = 0; copy < read.value.count; copy++) figures.push(read.value.figure);
      for (const warning of read.value.warnings) warnings.push(warning);
      if (figures.length > FIGURE_LIMIT) return refuse(`A squad has at most ${FIGURE_LIMIT} figures.`);
    }
  }
  if (figures.length > 0) return accept({ figures, warnings });
  return refuse('No figure was found. Type one kind a line, as in "3x Stormtrooper" or "Wicket, 8, unique".');
}
