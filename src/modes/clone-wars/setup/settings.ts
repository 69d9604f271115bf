// All that a campaign file or the host can change. The state holds only what differs from the map and the catalogue.
import type { Figure } from "./figures";
import { BONUSES, type Link } from "./map";
import { type Options, OPTIONS } from "./options";

export const GAMES = ["campaign", "tournament"] as const;
export type GameName = (typeof GAMES)[number];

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
  options: OPTIONS.defaults,
};
