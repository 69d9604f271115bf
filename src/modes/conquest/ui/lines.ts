// Lanes, the rings that show who holds a planet, and the X-Wing area of the mat.
import { eachOf, lastOf } from "../../../lib/memo";
import { EDITIONS } from "../../../lists/editions";
import type { Line, Spot } from "../../../shell/board/board";
import { PALETTE } from "../../../shell/ui/palette";
import type { Settings } from "../setup/settings";
import type { PlanetView, WarView } from "../view";
import { MAT, onTable } from "./places";

const RING = 2.1;
/** A lane bows out rather than pass this close to another planet. */
const CLEARANCE = 3.5;

const cornersOf = eachOf((corners: number): Spot[] => {
  const points: Spot[] = [];
  for (let i = 0; i <= corners; i++) {
    points[i] = { x: Math.sin((2 * Math.PI * i) / corners), z: Math.cos((2 * Math.PI * i) / corners) };
  }
  return points;
});

function polygon({ x, z }: Spot, radius: number, corners: number): Spot[] {
  return cornersOf(corners).map((corner) => ({ x: x + radius * corner.x, z: z + radius * corner.z }));
}

/** A home has two rings, and a blockade is a diamond around the planet. */
const rings = eachOf((planet: PlanetView): Line[] => {
  const { owner, home, blockaded } = planet;
  const at = onTable(planet);
  const color = owner === undefined ? PALETTE.dim : PALETTE[owner];
  const lines = [{ points: polygon(at, RING - 0.15, 24), color, thickness: owner === undefined ? 0.06 : 0.3 }];
  if (home !== undefined) lines.push({ points: polygon(at, RING + 0.25, 24), color, thickness: 0.1 });
  if (blockaded) lines.push({ points: polygon(at, RING + 1, 4), color: PALETTE.warn, thickness: 0.2 });
  return lines;
});

function lane(from: Spot, to: Spot, planets: readonly Spot[]): Line {
  const [dx, dz] = [to.x - from.x, to.z - from.z];
  const length = Math.sqrt(dx * dx + dz * dz);
  const inTheWay = planets.find(({ x, z }) => {
    const along = ((x - from.x) * dx + (z - from.z) * dz) / length;
    return (
      along > RING && along < length - RING && Math.abs((x - from.x) * dz - (z - from.z) * dx) / length < CLEARANCE
    );
  });
  const side = inTheWay && (inTheWay.x - from.x) * dz - (inTheWay.z - from.z) * dx > 0 ? -1 : 1;
  // Between close rows, a straight lane would lie hidden under the name plate.
  const covered = Math.abs(dx) < 4 && Math.abs(dz) < 13;
  const [steps, bow] =
    inTheWay !== undefined || covered ? [12, side * (Math.abs(dz) > Math.abs(dx) ? 7.5 : 5)] : [1, 0];
  const points: Spot[] = [];
  for (let i = 0; i <= steps; i++) {
    const part = (RING + ((length - 2 * RING) * i) / steps) / length;
    const out = (bow * Math.sin(Math.PI * part)) / length;
    points.push({ x: from.x + dx * part + dz * out, z: from.z + dz * part - dx * out });
  }
  return { points, color: PALETTE.frame, thickness: 0.22 };
}

function marksXWing({ battles, settings }: WarView): boolean {
  return EDITIONS[settings.options.spaceEdition].game === "xwing" && battles.some(({ arena }) => arena === "space");
}

const holdersOf = lastOf((planets: readonly PlanetView[]): string =>
  planets.map(({ owner, blockaded }) => `${owner ?? ""}${blockaded ? "!" : ""}`).join(","),
);

export function linesKey(war: WarView): string {
  // The galaxy's shape changes only while it is designed.
  const shape =
    war.phase === "design"
      ? [...war.planets.map(({ x, z }) => `${x} ${z}`), ...war.settings.lanes.flat()].join(",")
      : "";
  return `${holdersOf(war.planets)} ${marksXWing(war)} ${shape}`;
}

const laneLines = lastOf((planets: Settings["planets"], lanes: Settings["lanes"]): Line[] => {
  const spots = planets.map((planet) => onTable(planet));
  const names = planets.map(({ name }) => name);
  return lanes.map(([a, b]) => lane(spots[names.indexOf(a)], spots[names.indexOf(b)], spots));
});

export function linesOf(war: WarView): Line[] {
  const lines = [
    ...laneLines(war.settings.planets, war.settings.lanes),
    ...war.planets.flatMap((planet) => rings(planet)),
  ];
  if (!marksXWing(war)) return lines;
  const half = MAT.depth / 2;
  const corners = [
    [-1, -1],
    [-1, 1],
    [1, 1],
    [1, -1],
    [-1, -1],
  ].map(([x, z]) => ({ x: MAT.x + x * half, z: MAT.z + z * half }));
  return [...lines, { points: corners, color: PALETTE.holo, thickness: 0.15 }];
}
