// A layout as lines and pieces, at any scale and place.
import type { Label, Line, Piece, Spot } from "../../shell/board/board";
import { pieceId } from "../../shell/board/piece-ids";
import { PALETTE } from "../../shell/ui/palette";
import { type Box, cornersOf, MAT_SIDE, moved, placeOf, type Point, type Rect, WHOLE_MAT } from "./geometry";
import { type Layout, RADII, type Token, TOKEN_NAMES, type TokenKind, type Zone } from "./layout";
import type { Operation } from "./mission";

/** Units of the table to a millimetre: where a unit is an inch, and on the community's X-Wing table. */
export const TRUE_SCALE = 1 / 25.4;
export const XWING_TABLE_SCALE = 0.036125;

/** Where the mat's centre is. Its bottom edge is the nearest. */
export interface Mat extends Spot {
  readonly scale: number;
}

export function spotOn(mat: Mat, { x, y }: Point): Spot {
  return { x: mat.x + (x - MAT_SIDE / 2) * mat.scale, z: mat.z + (y - MAT_SIDE / 2) * mat.scale };
}

export function pointOn(mat: Mat, { x, z }: Spot): Point {
  return { x: (x - mat.x) / mat.scale + MAT_SIDE / 2, y: (z - mat.z) / mat.scale + MAT_SIDE / 2 };
}

export function colorOf({ imperial }: Pick<Operation, "imperial">, corner: number): string {
  return imperial[corner] ? PALETTE.dark : PALETTE.light;
}

function lineOn(mat: Mat, points: readonly Point[], color: string, thickness = 0.08): Line {
  return { points: points.map((point) => spotOn(mat, point)), color, thickness };
}

/** A base's outline, with a point at its front. */
export function baseLine(mat: Mat, base: Box, color: string): Line {
  const corners = cornersOf(base);
  const nose = moved(base, base.heading, base.length * 0.75);
  return lineOn(mat, [...corners, corners[0], nose, corners[1]], color);
}

function cornerPoints({ left, bottom, right, top }: Rect): Point[] {
  return [
    { x: left, y: bottom },
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
  ];
}

/** Closed. The corner that a notch shares with its area gives way to the notch's other three. */
function outline({ area, notch }: Pick<Zone, "area" | "notch">): Point[] {
  const cut = notch ? cornerPoints(notch) : [];
  const points = cornerPoints(area).flatMap((corner, at) =>
    notch && cut[at].x === corner.x && cut[at].y === corner.y ? [3, 2, 1].map((by) => cut[(at + by) % 4]) : [corner],
  );
  return [...points, points[0]];
}

function ring({ x, y, kind }: Token): Point[] {
  const points: Point[] = [];
  for (let step = 0; step <= 20; step++) points[step] = moved({ x, y }, step * 18, RADII[kind]);
  return points;
}

const TOKEN_COLORS: Record<TokenKind, string> = {
  satellite: PALETTE.holo,
  debris: "#B08968",
  asteroid: PALETTE.neutral,
  container: PALETTE.warn,
  station: PALETTE.dim,
};

function tokenColor(operation: Pick<Operation, "imperial">, { kind, corner }: Token): string {
  return corner === undefined ? TOKEN_COLORS[kind] : colorOf(operation, corner);
}

/** A round token's true size. */
export function tokenRing(operation: Pick<Operation, "imperial">, token: Token, mat: Mat): Line[] {
  return token.kind === "station" ? [] : [lineOn(mat, ring(token), tokenColor(operation, token), 0.05)];
}

/** The border, the zones, the exits in green, and the tokens' rings. */
export function layoutLines(operation: Pick<Operation, "imperial">, layout: Layout, mat: Mat): Line[] {
  const exits = layout.exits.filter(({ transports }) => transports !== false);
  return [
    lineOn(mat, outline({ area: WHOLE_MAT }), PALETTE.frame),
    ...layout.zones.map((zone) => lineOn(mat, outline(zone), colorOf(operation, zone.corner), 0.06)),
    ...exits.map(({ edge }) =>
      lineOn(
        mat,
        [0, 2].map((at) => cornerPoints(edge)[at]),
        PALETTE.good,
        0.25,
      ),
    ),
    ...layout.tokens.flatMap((token) => tokenRing(operation, token, mat)),
  ];
}

/** Flat, so that a model can stand on one. A token's id is "token:" and its place in the layout. */
export function tokenPieces(operation: Pick<Operation, "imperial">, { tokens }: Layout, mat: Mat): Piece[] {
  return tokens.map((token, at) => {
    const { kind } = token;
    const name = `${TOKEN_NAMES[kind]} ${at + 1}`;
    // A square that fits inside its ring.
    const width = RADII[kind] * mat.scale * (kind === "station" ? 2 : 1.35);
    return {
      id: pieceId("token", at),
      shape: "block",
      ...spotOn(mat, token),
      width,
      height: 0.08,
      depth: width,
      color: tokenColor(operation, token),
      name,
      description: `At ${placeOf(token)} mm`,
      // A small token has no room for a number that can be read, so that stands above it.
      labels: [
        kind === "satellite" || kind === "debris"
          ? { text: name, z: width / 2 + 0.8, size: 0.75, color: PALETTE.text }
          : width > 1.2
            ? { text: `${at + 1}`, z: 0, size: 0.9, color: PALETTE.ink }
            : { text: `${at + 1}`, z: width / 2 + 0.6, size: 0.8, color: PALETTE.text },
      ],
    };
  });
}

/** The whole of a plain zone, or the two arms of an L, the level one first. */
function arms({ area, notch }: Zone): Rect[] {
  if (!notch) return [area];
  const level = notch.bottom === area.bottom ? { ...area, bottom: notch.top } : { ...area, top: notch.bottom };
  const upright =
    notch.left === area.left ? { left: notch.right, right: area.right } : { left: area.left, right: notch.left };
  return [level, { ...notch, ...upright }];
}

const NAME_SIZE = 1.1;

/** A deep zone is named in its upper half, since a shallow one may lie in the lower, and where no token hides the name. */
function namePlace(name: string, centre: Spot, depth: number, tokens: readonly Spot[]): number {
  const isClear = (z: number): boolean =>
    tokens.every(
      (token) =>
        Math.abs(token.x - centre.x) > name.length * NAME_SIZE * 0.4 + 0.8 ||
        Math.abs(token.z - centre.z - z) > NAME_SIZE * 1.4,
    );
  const places = [2, 3, 1, 0, -1, -2, -3].map((eighths) => (depth * eighths) / 8);
  return places.find((z) => isClear(z)) ?? places[0];
}

/** Tinted and named. They are solid, so they are for our own mat and not for another mod's. */
export function zonePieces(operation: Pick<Operation, "imperial">, { zones, tokens }: Layout, mat: Mat): Piece[] {
  const taken = tokens.map((token) => spotOn(mat, token));
  return zones.flatMap((zone, at) =>
    arms(zone).map(({ left, bottom, right, top }, arm): Piece => {
      const [width, depth] = [(right - left) * mat.scale, (top - bottom) * mat.scale];
      const centre = spotOn(mat, { x: (left + right) / 2, y: (bottom + top) / 2 });
      const z = top - bottom > 100 ? namePlace(zone.name, centre, depth, taken) : 0;
      const label: Label = { text: zone.name, z, size: NAME_SIZE, color: colorOf(operation, zone.corner) };
      return {
        id: `zone:${zone.name}:${arm}`,
        shape: "block",
        ...centre,
        width,
        height: 0.03 + at * 0.004,
        depth,
        color: operation.imperial[zone.corner] ? "#35231A" : "#152C42",
        name: "",
        description: "",
        labels: arm === 0 ? [label] : [],
      };
    }),
  );
}
