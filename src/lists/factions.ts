import type { EditionId } from "./editions";
import type { Faction } from "./list";
import { keyOf } from "./names";

/** In the order in which they are offered. */
export const ALL_FACTIONS: readonly Faction[] = [
  "rebel",
  "resistance",
  "empire",
  "firstorder",
  "republic",
  "separatist",
  "scum",
];

const SEQUELS: readonly Faction[] = ["resistance", "firstorder"];

/** Legion's Scum is an army of mercenaries. */
const LACKING: Partial<Record<EditionId, readonly Faction[]>> = {
  "xwing-1e": ["republic", "separatist"],
  armada: [...SEQUELS, "scum"],
  "legion-800": SEQUELS,
  "legion-1000": SEQUELS,
};

export function hasFaction(edition: EditionId, faction: Faction): boolean {
  return LACKING[edition]?.includes(faction) !== true;
}

const SPELLINGS: [Faction, string[]][] = [
  ["rebel", ["rebel", "rebels", "rebelalliance", "rebellion"]],
  ["empire", ["empire", "imperial", "imperials", "galacticempire"]],
  ["scum", ["scum", "scumandvillainy", "scumvillainy", "mercenary", "mercenaries", "shadowcollective"]],
  ["resistance", ["resistance"]],
  ["firstorder", ["firstorder"]],
  ["republic", ["republic", "galacticrepublic", "gar"]],
  ["separatist", ["separatist", "separatists", "separatistalliance", "cis"]],
];

/** The faction that a builder or a player means by this text. */
export function factionNamed(text: string): Faction | undefined {
  const key = keyOf(text);
  return SPELLINGS.find(([, spellings]) => spellings.includes(key))?.[0];
}

/** First-edition X-Wing flies the Resistance with the Rebels, and the First Order with the Empire. */
export function parentOf(faction: Faction): Faction {
  return faction === "resistance" ? "rebel" : faction === "firstorder" ? "empire" : faction;
}
