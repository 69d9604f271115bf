import type { Json } from "../lib/json-read";
import { spellingKey } from "../lib/spelling";
import type { Faction, GameId } from "./list";
import { keyOf } from "./names";

export type EditionId =
  "xwing-1e" | "xwing-2.0" | "xwing-2.5-20" | "xwing-2.5-50" | "armada" | "legion-800" | "legion-1000";

/** The points of G11.3. */
export interface Edition {
  readonly game: GameId;
  readonly label: string;
  readonly standard: number;
  readonly neutral: number;
  readonly bonus: number;
}

export const EDITIONS: Record<EditionId, Edition> = {
  "xwing-1e": { game: "xwing", label: "X-Wing first edition", standard: 100, neutral: 80, bonus: 50 },
  "xwing-2.0": { game: "xwing", label: "X-Wing 2.0", standard: 200, neutral: 160, bonus: 100 },
  "xwing-2.5-20": { game: "xwing", label: "X-Wing 2.5 at 20 points", standard: 20, neutral: 16, bonus: 10 },
  "xwing-2.5-50": { game: "xwing", label: "X-Wing 2.5 at 50 points", standard: 50, neutral: 40, bonus: 25 },
  armada: { game: "armada", label: "Armada", standard: 400, neutral: 320, bonus: 200 },
  "legion-800": { game: "legion", label: "Legion at 800 points", standard: 800, neutral: 640, bonus: 100 },
  "legion-1000": { game: "legion", label: "Legion at 1000 points", standard: 1000, neutral: 800, bonus: 125 },
};

export const EDITION_IDS: readonly EditionId[] = [
  "xwing-1e",
  "xwing-2.0",
  "xwing-2.5-20",
  "xwing-2.5-50",
  "armada",
  "legion-800",
  "legion-1000",
];

/** Where an edition stands among a card's costs, if not first. */
export const COLUMNS: Partial<Record<EditionId, number>> = { "xwing-2.5-20": 1, "xwing-2.5-50": 2, "legion-1000": 1 };

/** What players call the three sets of X-Wing 2.x points. */
export const RULESETS: Partial<Record<EditionId, string>> = {
  "xwing-2.0": "Legacy",
  "xwing-2.5-20": "AMG",
  "xwing-2.5-50": "XWA",
};

/** How set-up offers these editions: by the names that players know them by, and with the size of a list. */
export function editionChoices(...games: GameId[]): [id: EditionId, label: string, help: string][] {
  return EDITION_IDS.filter((id) => games.includes(EDITIONS[id].game)).map((id) => {
    const { label, standard } = EDITIONS[id];
    const ruleset = RULESETS[id];
    const name = ruleset === undefined ? label : `X-Wing ${id === "xwing-2.0" ? "2.0" : "2.5"} ${ruleset}`;
    return [id, name, `A standard list has ${standard} points.`];
  });
}

/** The edition that the text names: by its id, its label, or as "XWA" or "X-Wing Legacy". */
export function editionNamed(text: string): EditionId | undefined {
  if (text === "") return undefined;
  const letters = keyOf(text);
  const isMeant = (name: string): boolean => keyOf(name) === letters && spellingKey(name) === spellingKey(text);
  return EDITION_IDS.find((id) => {
    const ruleset = RULESETS[id] ?? id;
    return [ruleset, id, EDITIONS[id].label, `X-Wing ${ruleset}`].some((name) => isMeant(name));
  });
}

/** A setting's value with an edition's other names turned into its id. */
export function asEditionId(value: Json): Json {
  return typeof value === "string" ? (editionNamed(value) ?? value) : value;
}

export const GAME_NAMES: Record<GameId, string> = { xwing: "X-Wing", legion: "Legion", armada: "Armada" };

export const FACTION_NAMES: Record<Faction, string> = {
  rebel: "Rebel Alliance",
  resistance: "Resistance",
  empire: "Galactic Empire",
  firstorder: "First Order",
  scum: "Scum and Villainy",
  republic: "Galactic Republic",
  separatist: "Separatist Alliance",
};
