// How a stand-in of a community table is set up. Scripts on Node read this too, so it names no type of TTS.

/** How a table differs from the one that the case was written for. */
export interface Quirks {
  /** Functions and variables that it no longer has. */
  without?: string[];
  /** Functions that raise an error. */
  throwing?: string[];
  /** Seconds until its models come. */
  delay?: number;
  /** Cards that it does not know. */
  unknown?: string[];
  /** X-Wing 2.x: seconds until its points are downloaded. */
  pointsDelay?: number;
  /** X-Wing 2.x and Legion: every card that it has, if they are not all in `unknown`. */
  cards?: string[];
  /** First edition: pilots of whom there are several. */
  namesakes?: string[];
  /** Legion: what it files mercenaries under. */
  mercenaries?: string;
}

/** The script state of each object. Its `vars` become globals. */
export interface Part {
  role: string;
  quirks?: Quirks;
  vars?: Record<string, unknown>;
}
