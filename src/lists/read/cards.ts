// Makes a list's cards from catalogue rows and from what the paste wrote.
import { charAt, cut } from "../../lib/native";
import { digitOf } from "../../lib/text";
import { gameOf, has, lookUp, namedIn, sourceOf, type Entry } from "../catalogue/catalogue";
import { capital } from "../catalogue/packed";
import type { EditionId } from "../editions";
import type { Card, Unit } from "../list";
import { keyOf, safeText } from "../names";
import type { Mention } from "./draft";
import { RANKS } from "./text-units";

export function listedCard(edition: EditionId, entry: Entry): Card {
  const source = sourceOf(edition);
  const id = gameOf(source) === "xwing" && entry.id !== entry.key ? entry.id : undefined;
  const commander = source === "armada" && entry.group === "commander" ? true : undefined;
  return { name: entry.name, id, named: namedIn(entry, edition), commander };
}

export function bareUnit(edition: EditionId, entry: Entry): Unit {
  const source = sourceOf(edition);
  return {
    ...listedCard(edition, entry),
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
  return safeText(capital(charAt(key, 0)) + cut(key, 1, key.length));
}

export function unlistedCard(card: Mention): Card {
  const name = card.id === undefined ? card.name : nameFromId(card);
  return { name, id: card.id === keyOf(name) ? undefined : card.id, unlisted: true };
}
