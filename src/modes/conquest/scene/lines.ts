// Lanes, the rings that show who holds a planet, and the X-Wing area of the mat.
import { PALETTE } from "../../../engine/palette";
import type { Line, Spot } from "../../../engine/scene";
import { EDITIONS } from "../../../lists/editions";
import type { PlanetView, WarView } from "../view";
import { MAT, onTable } from "./places";

const RING = 2.1;
/** A lane bows out rather than pass this close to another planet. */
const CLEARANCE = 3.5;

function polygon({ x, z }: Spot, radius: number, corners: number): Spot[] {
  const points: Spot[] = [];
  for (let i = 0; i <= corners; i++) {
    points.push({
      x: x + radius * Math.sin((2 * Math.PI * i) / corners),
      z: z + radius * Math.cos((2 * Math.PI * i) / corners),
    });
  }
  return points;
}

/** A home has two rings, and a blockade is a diamond around the planet. */
function rings(planet: PlanetView): Line[] {
  const { owner, home, blockaded } = planet;
  const at = onTable(planet);
  const color = owner === undefined ? PALETTE.dim : PALETTE[owner];
  const lines = [{ points: polygon(at, RING - 0.15, 24), color, thickness: owner === undefined ? 0.06 : 0.3 }];
  if (home !== undefined) lines.push({ points: polygon(at, RING + 0.25, 24), color, thickness: 0.1 });
  if (blockaded) lines.push({ points: polygon(at, RING + 1, 4), color: PALETTE.warn, thickness: 0.2 });
  return lines;
}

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

export function linesKey(war: WarView): string {
  const holders = war.planets.map(({ owner, blockaded }) => `${owner ?? ""}${blockaded ? "!" : ""}`).join(",");
  // The galaxy's shape changes only while it is designed.
  const shape =
    war.phase === "design"
      ? [...war.planets.map(({ x, z }) => `${x} ${z}`), ...war.settings.lanes.flat()].join(",")
      : "";
  return `${holders} ${marksXWing(war)} ${shape}`;
}

export function linesOf(war: WarView): Line[] {
  const spots = war.planets.map((planet) => onTable(planet));
  const spotOf = (name: string): Spot => spots[war.planets.findIndex((planet) => planet.name === name)];
  const lines = [
    ...war.settings.lanes.map(([a, b]) => lane(spotOf(a), spotOf(b), spots)),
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
