// Who may play, and what the host settles before the game.
import type { Party } from "../../../engine/prompt";
import { listed } from "../../../lib/text";
import { type Options, OPTIONS } from "./options";

/** Each is known by the colour of its seat. A game of n uses the first n. In X-Wing, Red flies for the Empire. */
export const PLAYERS: readonly Party[] = ["red", "blue", "green", "yellow", "purple", "orange", "teal", "pink"];
export const COLORS = ["Red", "Blue", "Green", "Yellow", "Purple", "Orange", "Teal", "Pink"];

export function nameOf(player: Party): string {
  return COLORS[PLAYERS.indexOf(player)] ?? "The game master";
}

export function namesOf(players: readonly Party[]): string {
  return listed(players.map((player) => nameOf(player)));
}

export interface Settings {
  readonly name: string;
  readonly scenario: string;
  readonly players: number;
  readonly options: Options;
}

export const DEFAULT_SETTINGS: Settings = {
  name: "Skirmish",
  scenario: "mkbuto",
  players: 2,
  options: OPTIONS.defaults,
};

export function playersOf({ players }: Settings): Party[] {
  return PLAYERS.slice(0, players);
}
