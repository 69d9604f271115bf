// R1.5: the dice, and the names under which the log keeps them.
import type { Color } from "./terms";

const COLORS: readonly Color[] = ["black", "red"];
const STATES = ["hit", "direct hit", "special", "blank", "unrolled", "spent"] as const;

export interface Die {
  readonly color: Color;
  readonly face: (typeof STATES)[number];
}

export type Face = Exclude<Die["face"], "unrolled" | "spent">;

export function dieName({ color, face }: Die): string {
  return `${color} ${face}`;
}

export const DIE_NAMES = COLORS.flatMap((color) => STATES.map((face) => dieName({ color, face })));
