import type { Faction } from "./list";
import { keyOf } from "./names";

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
