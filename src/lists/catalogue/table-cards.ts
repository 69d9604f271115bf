// Finds the catalogue's row for a card of a stored list, which may have been read with an older catalogue.
import type { EditionId } from "../editions";
import type { Card, Faction, Roster } from "../list";
import { keyOf } from "../names";
import { candidates, shipFit } from "../read/matching";
import { nearestInCost } from "../read/versions";
import { currentId, idOf, isIn, narrowed, serves, sourceOf, type Entry, type Kind } from "./catalogue";

/** `card.points` is the card's own cost, without a ship's upgrades. */
export function rowOf(
  edition: EditionId,
  kind: Kind,
  card: Card & { readonly ship?: string },
  factions: readonly Faction[],
): Entry | undefined {
  const source = sourceOf(edition);
  const key = keyOf(card.name);
  let rows = candidates(source, kind, { name: card.name, key, hints: [] });
  if (source === "xwing2" && (card.id !== undefined || !card.unlisted)) {
    const id = currentId(kind, idOf(card));
    const exact = rows.find((entry) => entry.id === id);
    if (exact !== undefined || card.id !== undefined) return exact;
  }
  const { ship } = card;
  if (ship !== undefined) rows = narrowed(rows, ({ group }) => shipFit(ship, group) === 1);
  rows = narrowed(rows, (entry) => serves(entry, factions));
  rows = narrowed(rows, (entry) => entry.key === key);
  rows = narrowed(rows, ({ group }) => (group === "commander") === (card.commander === true) || kind === "units");
  rows = narrowed(rows, (entry) => isIn(entry, edition));
  return (card.points === undefined ? rows : nearestInCost(rows, card.points, edition))[0];
}

/** The one faction that a table is told: of the list's own, the one that can field most of its units. */
export function tableFaction({ factions, units }: Roster, edition: EditionId): Faction | undefined {
  let best: Faction | undefined = factions[0];
  let most = 0;
  for (const faction of factions.length > 1 ? factions : []) {
    const fielded = units.filter((unit) => {
      const entry = rowOf(edition, "units", unit, [faction]);
      return entry !== undefined && serves(entry, [faction]);
    });
    if (fielded.length > most) [best, most] = [faction, fielded.length];
  }
  return best;
}
