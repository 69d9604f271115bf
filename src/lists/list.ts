// A list as the campaign keeps it. It goes into saves, so it is small, plain and never changed in place.

export type GameId = "xwing" | "legion" | "armada";

export type Faction = "rebel" | "resistance" | "empire" | "firstorder" | "scum" | "republic" | "separatist";

export interface Card {
  /** As printed, and as the battle table wants it. A Legion unit's includes its subtitle. */
  readonly name: string;
  /** The builder's id, where the export needs it. */
  readonly id?: string;
  readonly points?: number;
  /** Set on a unique card: the character's name, spelt the same on every version of the card. */
  readonly named?: string;
  /** The catalogue lacks this card, or this version of it. */
  readonly unlisted?: boolean;
  /** Armada: the upgrade is the fleet's commander. */
  readonly commander?: boolean;
}

export type Rank = "commander" | "operative" | "corps" | "special" | "support" | "heavy";

/** One ship or Legion unit. Its `points` include its upgrades. */
export interface Unit extends Card {
  readonly upgrades: readonly Card[];
  /** X-Wing: the ship's printed name. */
  readonly ship?: string;
  readonly rank?: Rank;
  readonly vehicle?: boolean;
  /** Armada: a squadron, not a ship. */
  readonly squadron?: boolean;
  /** Legion: upgrades that the unit may swap in at set-up. */
  readonly loadout?: readonly string[];
  /** Neither the paste nor an exact catalogue gave the cost. */
  readonly estimated?: boolean;
  /** What a player added to the cost that the mod gave, or took off it. The other side gets to see this. */
  readonly correction?: number;
}

export interface List {
  readonly game: GameId;
  /** "1e" for first-edition X-Wing. Absent where the paste cannot tell, as with Legion. */
  readonly edition?: string;
  readonly title: string;
  /** A first-edition squadron can mix two. */
  readonly factions: readonly Faction[];
  readonly points?: number;
  readonly units: readonly Unit[];
  /** What only the battle table needs, such as command cards, by the name of its pile. */
  readonly decks?: Readonly<Record<string, readonly string[] | undefined>>;
}

/** A unit whose cost is known or estimated, as the rules need it. */
export interface PricedUnit extends Unit {
  readonly points: number;
}

/** A list in play. Its cost is always the sum of its units'. */
export interface Roster extends Omit<List, "points"> {
  readonly units: readonly PricedUnit[];
}
