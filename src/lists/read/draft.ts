// A paste as it was written, before the catalogue has said which cards it means.
import type { Source } from "../catalogue/catalogue";
import type { EditionId } from "../editions";
import type { Faction, Rank } from "../list";
import { keyOf, safeText } from "../names";

export const UNIT_LIMIT = 60;
export const UPGRADE_LIMIT = 24;
export const DECK_LIMIT = 12;
export const COST_LIMIT = 2000;

/** One card as the paste writes it. */
export interface Mention {
  name: string;
  key: string;
  /** What stands beside the name: a ship, a subtitle, a tag. */
  hints: string[];
  cost?: number;
  /** From XWS. */
  id?: string;
  slot?: string;
}

export interface DraftUnit {
  card: Mention;
  upgrades: Mention[];
  count: number;
  /** One copy with its upgrades. */
  total?: number;
  /** All copies with their upgrades. */
  groupTotal?: number;
  /** The upgrades stand on lines of their own. */
  stacked?: boolean;
  rank?: Rank;
  squadron?: boolean;
  named?: boolean;
  loadout?: string[];
}

export interface Draft {
  source: Source;
  title: string;
  faction?: Faction;
  total?: number;
  /** The 800 of "798/800". */
  limit?: number;
  /** The edition that the paste names. */
  edition?: EditionId;
  /** The names are the battle table's own, so a card that has just that name is the one meant. */
  verbatim?: boolean;
  /** The builder tags every later version of a card, so a name without a tag is the first. */
  tagged?: boolean;
  units: DraftUnit[];
  decks: Record<string, string[] | undefined>;
  warnings: string[];
}

export function mention(text: string): Mention {
  const name = safeText(text);
  return { name, key: keyOf(name), hints: [] };
}

export function addToDeck(draft: Draft, pile: string, text: string): void {
  const name = safeText(text);
  const cards = draft.decks[pile] ?? [];
  if (name !== "" && cards.length < DECK_LIMIT) draft.decks[pile] = [...cards, name];
}
