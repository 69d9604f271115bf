// G7.4: finds the catalogue's character whom a name that it lacks stands for.
import { distinctBy } from "../../lib/collections";
import { cut } from "../../lib/native";
import { digitOf } from "../../lib/text";
import type { Card } from "../list";
import { keyOf } from "../names";
import { namedCardsWith, type Entry, type Kind, type Source } from "./catalogue";
import { likeliest, spellingOf, type Spelling } from "./lookalikes";

interface Character extends Spelling {
  readonly entry: Entry;
}

const filed = new Map<string, readonly Character[]>();

/**
 * A name is compared only with the characters that share one of these: its last letters, and each word's first. An initial
 * is no clue, since most names hold that letter.
 */
function clues({ key, words }: Spelling): string[] {
  const starts = words.filter((word) => word.length > 1 || digitOf(word) !== undefined).map((word) => cut(word, 0, 3));
  return [cut(key, Math.max(0, key.length - 3), key.length), ...starts];
}

function charactersUnder(source: Source, clue: string): readonly Character[] {
  const place = `${source} ${clue}`;
  const characters =
    filed.get(place) ??
    distinctBy(namedCardsWith(source, clue), ({ named = "" }) => named)
      .map((entry) => ({ ...spellingOf(entry.named ?? ""), entry }))
      .filter((character) => clues(character).includes(clue));
  filed.set(place, characters);
  return characters;
}

/** A card of the character whom this name means, though the catalogue has no card that is spelt so. */
export function characterLike(source: Source, kind: Kind, name: string): Entry | undefined {
  const written = spellingOf(name);
  const near = keyOf(name) === "" ? [] : clues(written).flatMap((clue) => [...charactersUnder(source, clue)]);
  const meant = likeliest(written, near, kind);
  return near.find((character) => character.name === meant)?.entry;
}

/** G7.4: players say who is named only where the catalogue knows neither the card nor its character. */
export function isHomebrew(source: Source, unit: Card): boolean {
  return unit.unlisted === true && characterLike(source, "units", unit.named ?? unit.name) === undefined;
}
