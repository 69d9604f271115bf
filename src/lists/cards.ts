// Makes a list's cards from catalogue rows and from what the paste wrote.
import { charAt, cut } from "../engine/native";
import { digitOf } from "../engine/text";
import { gameOf, has, lookUp, type Entry, type Source } from "./catalogue";
import type { Mention } from "./draft";
import type { Card, Unit } from "./list";
import { keyOf, safeText } from "./names";
import { RANKS } from "./text-units";

const LOWER = "abcdefghijklmnopqrstuvwxyz";
const UPPER = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** YASB's tags for pilots with a standard loadout, and the suffixes of their ids. */
const LOADOUT_TAGS: [string, string][] = [
  ["boy", "battleofyavin"],
  ["boysl", "battleofyavin-lsl"],
  ["boe", "battleoverendor"],
  ["soc", "siegeofcoruscant"],
];

/** The id that a text list's tag gives a 2.x pilot, as in "Darth Vader (BoY)". */
export function taggedId(card: Mention): string | undefined {
  const tag = LOADOUT_TAGS.find(([short]) => card.hints.some((hint) => keyOf(hint) === short));
  return tag && `${card.key}-${tag[1]}`;
}

export function listedCard(source: Source, entry: Entry): Card {
  const id = gameOf(source) === "xwing" && entry.id !== entry.key ? entry.id : undefined;
  const commander = source === "armada" && entry.group === "commander" ? true : undefined;
  return { name: entry.name, id, named: entry.named, commander };
}

export function bareUnit(source: Source, entry: Entry): Unit {
  return {
    ...listedCard(source, entry),
    upgrades: [],
    ship: source === "legion" ? undefined : entry.group,
    rank: source === "legion" ? RANKS.find((rank) => rank === entry.group) : undefined,
    vehicle: source === "legion" ? has(entry, "vehicle") : undefined,
    squadron: has(entry, "squadron") ? true : undefined,
  };
}

/** The nearest to a printed name that an XWS id gives: the first edition's spelling, or "sigma7" as "Sigma 7". */
function nameFromId(card: Mention): string {
  const older = lookUp("xwing1", "units", card.key)[0] ?? lookUp("xwing1", "upgrades", card.key)[0];
  if (older !== undefined) return older.name;
  if (card.key === "" || card.name !== card.id) return card.name;
  let digits = card.key.length;
  while (digits > 0 && digitOf(charAt(card.key, digits - 1)) !== undefined) digits--;
  const key = digits > 3 ? `${cut(card.key, 0, digits)} ${cut(card.key, digits, card.key.length)}` : card.key;
  const letter = LOWER.indexOf(charAt(key, 0));
  return safeText(letter < 0 ? key : charAt(UPPER, letter) + cut(key, 1, key.length));
}

export function unlistedCard(card: Mention): Card {
  const name = card.id === undefined ? card.name : nameFromId(card);
  return { name, id: card.id === keyOf(name) ? undefined : card.id, unlisted: true };
}
