// G7.4: finds the catalogue's character whom a name that it lacks stands for.
import { cut, emptyRecord } from "../engine/native";
import { namedCards, type Entry, type Kind, type Source } from "./catalogue";
import type { Card } from "./list";
import { likeliest, spellingOf, type Spelling } from "./lookalikes";

/** A catalogue's characters, filed under their `clues` so that a name is compared with only a few of them. */
interface Cast {
  readonly entries: Record<string, Entry | undefined>;
  readonly filed: Record<string, Spelling[] | undefined>;
}

const casts = new Map<Source, Cast>();

function clues({ key, words }: Spelling): string[] {
  return [cut(key, Math.max(0, key.length - 3), key.length), ...words.map((word) => cut(word, 0, 3))];
}

function castOf(source: Source): Cast {
  const known = casts.get(source);
  if (known) return known;
  const cast: Cast = { entries: emptyRecord(), filed: emptyRecord() };
  for (const entry of namedCards(source, "units").concat(namedCards(source, "upgrades"))) {
    if (entry.named !== undefined && !cast.entries[entry.named]) {
      cast.entries[entry.named] = entry;
      const spelling = spellingOf(entry.named);
      for (const clue of clues(spelling)) cast.filed[clue] = [...(cast.filed[clue] ?? []), spelling];
    }
  }
  casts.set(source, cast);
  return cast;
}

/** A card of the character whom this name means, though the catalogue has no card that is spelt so. */
export function characterLike(source: Source, kind: Kind, name: string): Entry | undefined {
  const { entries, filed } = castOf(source);
  const written = spellingOf(name);
  const character = likeliest(
    written,
    clues(written).flatMap((clue) => filed[clue] ?? []),
    kind,
  );
  return character === undefined ? undefined : entries[character];
}

/** G7.4: players say who is named only where the catalogue knows neither the card nor its character. */
export function isHomebrew(source: Source, unit: Card): boolean {
  return unit.unlisted === true && characterLike(source, "units", unit.named ?? unit.name) === undefined;
}
