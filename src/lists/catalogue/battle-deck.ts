// Legion's battle cards. The tables keep today's and the 800-point game's under different scenarios, and Breakthrough and
// Payload are in both, in different piles.
import { keyOf } from "../names";
import { has, lookUp, type Entry } from "./catalogue";

export const BATTLE_PILES = ["objective", "deployment", "conditions"];
export const COMMAND_PILES = ["commandCards", "contingencies"];

type Decks = Readonly<Record<string, readonly string[] | undefined>>;

export interface BattleDeck {
  /** The table's name for the set of cards. */
  readonly scenario: string;
  readonly piles: Decks;
  /** Cards that a table lacks under that scenario. */
  readonly doubtful: readonly string[];
}

function rowsOf(name: string): readonly Entry[] {
  return lookUp("legion", "decks", keyOf(name));
}

/** The cards in the piles of the rules that most of them are of. */
export function battleDeck(decks: Decks): BattleDeck {
  const stated = decks.scenario?.[0];
  // Builders' "recon" is unknown to the tables, which have its cards under "standard".
  if (stated !== undefined && !["blitz", "recon"].includes(keyOf(stated))) {
    return { scenario: stated, piles: decks, doubtful: [] };
  }
  const cards = BATTLE_PILES.flatMap((pile) => (decks[pile] ?? []).map((name) => ({ name, pile, rows: rowsOf(name) })));
  const votes = (old: boolean): number =>
    cards.filter(({ rows }) => rows.some((row) => has(row, "old") === old)).length +
    (cards.some(({ rows, pile }) => rows.some((row) => has(row, "old") === old && row.group === pile)) ? 0.5 : 0);
  const isOld = votes(true) > votes(false);
  const piles: Record<string, string[] | undefined> = {};
  const doubtful: string[] = [];
  for (const { name, pile, rows } of cards) {
    const row = rows.find((each) => has(each, "old") === isOld);
    if (!row || has(row, "absent")) doubtful.push(name);
    piles[row?.group ?? pile] = [...(piles[row?.group ?? pile] ?? []), row?.name ?? name];
  }
  return { scenario: isOld ? "blitz" : "standard", piles, doubtful };
}

/** The decks as a list keeps them: battle cards in their right piles, and no scenario that follows from them. */
export function sortedDecks(decks: Decks): Decks {
  const { piles } = battleDeck(decks);
  if (piles === decks) return decks;
  const sorted: Record<string, readonly string[] | undefined> = {};
  for (const pile of COMMAND_PILES) if (decks[pile]) sorted[pile] = decks[pile];
  for (const pile of BATTLE_PILES) if (piles[pile]) sorted[pile] = piles[pile];
  return sorted;
}
