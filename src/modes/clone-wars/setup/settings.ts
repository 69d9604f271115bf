// All that a campaign file or the host can change. The state holds only what differs from the map and the catalogue.
import type { Figure } from "./figures";
import { BONUSES, type Link } from "./map";

export const GAMES = ["campaign", "tournament"] as const;
export type GameName = (typeof GAMES)[number];

export const DEFAULT_OPTIONS = {
  battles: "ask" as "ask" | "dice",
  setUp: "random" as "random" | "hand",
  roundLimit: 0,
  /** Absent in a campaign that began before there was this option. */
  allJedi: false as boolean | undefined,
  republicFigures: 31,
  lotLimit: 10,
  republicPoints: 0,
  separatistPoints: 0,
  pointsPerTroop: 10,
  planetsPerTroop: 3,
  leastIncome: 3,
  cardsOfClass: 10,
  fighterSet: 4,
  corvetteSet: 5,
  capitalSet: 6,
  mixedSet: 7,
  shipsOfClass: 6,
  shipsOnPlanet: 3,
  fighterBonus: 6,
  corvetteBonus: 8,
  capitalBonus: 10,
  tokenTroops: 2,
  trackSave: 11,
  orderDie: 8,
  fleeSave: 11,
  players: 4,
  squadPoints: 100,
  rounds: 10,
  filmWorlds: false as boolean,
  orbit: false as boolean,
  roundsAhead: 2,
};
export type Options = Readonly<typeof DEFAULT_OPTIONS>;

export interface OptionRule {
  readonly id: keyof Options;
  readonly label: string;
  /** Without one it belongs to both games. */
  readonly game?: GameName;
  /** With neither of these it is on or off. */
  readonly choices?: readonly string[];
  readonly range?: readonly [number, number];
}

function numbers(game: GameName, rules: readonly [keyof Options, string, number, number][]): OptionRule[] {
  return rules.map(([id, label, least, most]) => ({ id, label, game, range: [least, most] }));
}

export const OPTION_RULES: readonly OptionRule[] = [
  { id: "battles", label: "Battles", choices: ["ask", "dice"] },
  { id: "setUp", label: "Set-up", game: "campaign", choices: ["random", "hand"] },
  { id: "allJedi", label: "Unnamed Jedi keep apart too", game: "campaign" },
  ...numbers("campaign", [
    ["roundLimit", "Last round, or 0 for none", 0, 999],
    ["republicFigures", "Figures of a Republic colour", 11, 99],
    ["lotLimit", "Most Jedi lots of one colour", 1, 10],
    ["republicPoints", "Starting points of a Republic colour", 0, 999],
    ["separatistPoints", "Starting points of a Separatist colour", 0, 999],
    ["pointsPerTroop", "Points for one troop", 1, 50],
    ["planetsPerTroop", "Planets for one troop of income", 1, 42],
    ["leastIncome", "Least income in troops", 1, 20],
    ["cardsOfClass", "Cards of each class in a deck", 1, 50],
    ["fighterSet", "Troops for three fighters", 0, 50],
    ["corvetteSet", "Troops for three corvettes", 0, 50],
    ["capitalSet", "Troops for three capital ships", 0, 50],
    ["mixedSet", "Troops for one card of each", 0, 50],
    ["shipsOfClass", "A faction's ships of each class", 0, 50],
    ["shipsOnPlanet", "Most ships on a planet", 1, 6],
    ["fighterBonus", "A fighter's bonus to an attack", 0, 20],
    ["corvetteBonus", "A corvette's bonus to an attack", 0, 20],
    ["capitalBonus", "A capital ship's bonus to an attack", 0, 20],
    ["tokenTroops", "Troops for a won token", 0, 50],
    ["trackSave", "Save to advance the Order 66 track", 1, 20],
    ["orderDie", "Sides of the Order 66 die", 2, 20],
    ["fleeSave", "A Jedi's save to flee the Order", 1, 21],
  ]),
  ...numbers("tournament", [
    ["players", "Players", 2, 8],
    ["squadPoints", "Points of a squad", 20, 500],
    ["rounds", "Rounds", 1, 99],
    ["roundsAhead", "Rounds that may start during one battle", 0, 99],
  ]),
  { id: "filmWorlds", label: "Film worlds count 3", game: "tournament" },
  { id: "orbit", label: "A battle is in orbit on a d6 of 1", game: "tournament" },
];

export interface Settings {
  readonly name: string;
  readonly game: GameName;
  /** In place of the usual ones. */
  readonly links?: readonly Link[];
  /** In troops, in the order of the regions. */
  readonly bonuses: readonly number[];
  /** Each replaces the catalogue's entry of its name, or is added. */
  readonly figures: readonly Figure[];
  /** W3.1: each Separatist colour's army. */
  readonly army: readonly { readonly name: string; readonly count: number }[];
  /** W9.2: for each space of the track from 0, the highest roll on which a planet turns. The last forces the Order. */
  readonly order66: readonly number[];
  readonly options: Options;
}

export const DEFAULT_SETTINGS: Settings = {
  name: "The Clone Wars",
  game: "campaign",
  bonuses: BONUSES,
  figures: [],
  army: [
    { name: "Destroyer Droid", count: 3 },
    { name: "Battle Droid", count: 10 },
    { name: "Separatist Commando", count: 5 },
    { name: "Super Battle Droid", count: 12 },
  ],
  order66: [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6],
  options: DEFAULT_OPTIONS,
};
