// What a mission puts on the mat, and what that means for a ship that stands or leaves somewhere.
import {
  baseAt,
  borderPoint,
  type Box,
  boxOf,
  cornersOf,
  gapTo,
  HAIR,
  holds,
  isInside,
  LARGE_BASE,
  overlap,
  type Point,
  type Rect,
  WHOLE_MAT,
} from "./geometry";

export const ATTACKER = 0;
export const DEFENDER = 1;
export const CORNERS = [ATTACKER, DEFENDER];

export interface Zone {
  readonly name: string;
  /** Whose it is: the attacker's or the defender's. */
  readonly corner: number;
  readonly area: Rect;
  /** A corner of the area that is cut out, which leaves an L. */
  readonly notch?: Rect;
  /** A base may not touch its right edge. */
  readonly openRight?: boolean;
}

/** A stretch of the border by which one side's ships may leave. */
export interface Exit {
  readonly corner: number;
  readonly edge: Rect;
  /** For its transports only, or with false for its armed ships only. */
  readonly transports?: boolean;
}

export type TokenKind = "satellite" | "debris" | "asteroid" | "container" | "station";

export interface Token extends Point {
  readonly kind: TokenKind;
  /** The owner of a container or a station. */
  readonly corner?: number;
}

export interface Layout {
  readonly zones: readonly Zone[];
  readonly exits: readonly Exit[];
  readonly tokens: readonly Token[];
}

/** S1.4. An asteroid is taken to be as large as debris. A station is a square. */
export const RADII: Record<TokenKind, number> = {
  satellite: 15,
  debris: 35,
  asteroid: 35,
  container: 15,
  station: LARGE_BASE / 2,
};

export const TOKEN_NAMES: Record<TokenKind, string> = {
  satellite: "Satellite",
  debris: "Debris",
  asteroid: "Asteroid",
  container: "Container",
  station: "Station",
};

export function isObstacle({ kind }: Token): boolean {
  return kind !== "container" && kind !== "station";
}

export function covers(box: Box, token: Token): boolean {
  if (token.kind === "station") return overlap(box, baseAt(token.x, token.y, 0, LARGE_BASE));
  return gapTo(box, token) < RADII[token.kind] - HAIR;
}

/** S1.2: with its whole base. */
export function isIn({ area, notch, openRight }: Zone, base: Box): boolean {
  if (!isInside(area, base) || (notch && overlap(boxOf(notch), base))) return false;
  return !openRight || cornersOf(base).every(({ x }) => x < area.right - HAIR);
}

export type Leaving = "stays" | "exits" | "flees";

/** S1.3. */
export function leaving({ exits }: Layout, base: Box, corner: number, transport = false): Leaving {
  if (isInside(WHOLE_MAT, base)) return "stays";
  const by = borderPoint(base);
  const open = exits.filter((exit) => exit.corner === corner && (exit.transports ?? transport) === transport);
  return open.some(({ edge }) => holds(edge, by)) ? "exits" : "flees";
}
