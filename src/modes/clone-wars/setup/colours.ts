// W1.3 and W1.4: who plays. The campaign has the first four colours, and the tournament the first two to eight.
import type { Party } from "../../../engine/prompt";

export const COLOURS = ["red", "blue", "gold", "black", "green", "purple", "orange", "teal"] as const;
export type Colour = (typeof COLOURS)[number];

/** The campaign's colours, in turn order. */
export const ARMIES = ["blue", "red", "black", "gold"] as const;
export type Army = (typeof ARMIES)[number];

export const FACTIONS = ["republic", "separatists"] as const;
export type Faction = (typeof FACTIONS)[number];

export const COLOUR_NAMES: Record<Colour, string> = {
  red: "Red",
  blue: "Blue",
  gold: "Gold",
  black: "Black",
  green: "Green",
  purple: "Purple",
  orange: "Orange",
  teal: "Teal",
};

export const FACTION_NAMES: Record<Faction, string> = { republic: "the Republic", separatists: "the Separatists" };
export const ALLY: Record<Army, Army> = { red: "gold", gold: "red", blue: "black", black: "blue" };
export const FOE: Record<Faction, Faction> = { republic: "separatists", separatists: "republic" };
export const MEMBERS: Record<Faction, readonly Army[]> = { republic: ["red", "gold"], separatists: ["blue", "black"] };

/** Anyone but the campaign's four colours has none. */
export const FACTION: Record<Army, Faction> & Record<Party, Faction | undefined> = {
  red: "republic",
  gold: "republic",
  blue: "separatists",
  black: "separatists",
};

export function colourOf(party: Party | undefined): Colour | undefined {
  return COLOURS.find((colour) => colour === party);
}

export function armyOf(party: Party | undefined): Army | undefined {
  return ARMIES.find((army) => army === party);
}
