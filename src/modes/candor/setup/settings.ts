// What the host chooses before a campaign begins.
import { type Options, OPTIONS } from "./options";

/** The sides that people play. The admiral has the others. */
export const PLAYERS = ["rebels", "empire", "both", "none"] as const;
export type Players = (typeof PLAYERS)[number];
export const PLAYER_LABELS: Record<Players, string> = {
  rebels: "Solo as the Alliance",
  empire: "Solo as the Empire",
  both: "Two players",
  none: "Two admirals",
};

/** The games for which a briefing has stand-in lists. */
export const GAMES = ["xwing", "armada"] as const;
export type GameId = (typeof GAMES)[number];
export const GAME_LABELS: Record<GameId, string> = { xwing: "X-Wing first edition", armada: "Armada" };

export const NAME_LIMIT = 40;

export interface Settings {
  readonly name: string;
  readonly players: Players;
  readonly game: GameId;
  readonly options: Options;
}

export const DEFAULT_SETTINGS: Settings = {
  name: "Candor System",
  players: "rebels",
  game: "xwing",
  options: OPTIONS.defaults,
};
