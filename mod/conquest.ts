// What a Galactic Conquest save holds before any script runs. Planets and tokens are spawned by Global.
import { roll, seeded } from "../src/engine/dice";
import { CONQUEST_MODE } from "../src/modes/conquest/mode";
import { SIDE_NAMES, SIDES, type Side } from "../src/modes/conquest/setup/settings";
import { MAT, stagingArea, TABLE, tray } from "../src/modes/conquest/ui/places";
import { PALETTE } from "../src/shell/ui/palette";
import { tintOf } from "../src/tts/board/tint";
import { SURFACE } from "../src/tts/tags";
import { caption, hiddenZone, seat, slab, sunken, type Area, type SavedObject } from "./objects";

function drawn(points: [number, number][], color: string, thickness: number): object {
  return { points3: points.map(([x, z]) => ({ x, y: SURFACE + 0.03, z })), color: tintOf(color), thickness };
}

function outline({ x, z, width, depth }: Area, color: string): object {
  const corners = [
    [-1, -1],
    [-1, 1],
    [1, 1],
    [1, -1],
    [-1, -1],
  ];
  return drawn(
    corners.map(([i, j]) => [x + (i * width) / 2, z + (j * depth) / 2]),
    color,
    0.12,
  );
}

/** The holo-map's grid and stars, and the edges of each area. */
function decoration(): object[] {
  const [left, right, near, far] = [-72, 72, -19, 53];
  const lines: object[] = [];
  for (let x = left; x <= right; x += 12)
    lines.push(
      drawn(
        [
          [x, near],
          [x, far],
        ],
        "#10263A",
        0.06,
      ),
    );
  for (let z = near; z <= far; z += 12)
    lines.push(
      drawn(
        [
          [left, z],
          [right, z],
        ],
        "#10263A",
        0.06,
      ),
    );
  const dice = seeded([1977]);
  for (let i = 0; i < 220; i++) {
    const [x, z] = [left + roll(dice, 1440) / 10, near + roll(dice, 720) / 10];
    const size = 0.08 + roll(dice, 3) * 0.05;
    lines.push(
      drawn(
        [
          [x, z],
          [x + size, z],
        ],
        ["#3F5A73", "#7F9DB5", "#C4D8E8"][roll(dice, 3)],
        size,
      ),
    );
  }
  const areas = SIDES.flatMap((side) => [
    outline(stagingArea(side), PALETTE[side]),
    outline(tray(side), PALETTE.raised),
  ]);
  return [...lines, ...areas, outline(MAT, PALETTE.frame)];
}

function quarters(side: Side): SavedObject[] {
  const { colors } = CONQUEST_MODE.seats.filter(({ role }) => role === side)[0];
  const [staging, models] = [stagingArea(side), tray(side)];
  const above = staging.z + staging.depth / 2 + 1.3;
  return [
    ...colors.map((color, at) => seat(color, Math.sign(staging.x) * (10 + 16 * at), TABLE.z - TABLE.depth / 2 - 3)),
    hiddenZone(side, colors[0], staging, PALETTE[side]),
    slab(`staging:${side}`, staging, PALETTE.sunken, 0.01),
    slab(`tray:${side}`, models, PALETTE.panel, 0.01),
    caption(`${SIDE_NAMES[side]} staging area`, staging.x, above, PALETTE[side]),
    caption(`${SIDE_NAMES[side]}'s own models`, models.x, above, PALETTE.dim),
  ];
}

export function conquestObjects(): SavedObject[] {
  return [
    slab("table", TABLE, PALETTE.space, 0, 2),
    slab("mat", MAT, "#14202E", 0.01),
    caption("Battle mat, 6 by 3 feet", MAT.x, MAT.z + MAT.depth / 2 + 1.6, PALETTE.dim),
    seat("Green", 50, TABLE.z - TABLE.depth / 2 - 3),
    sunken("decoration", { AttachedVectorLines: decoration() }),
    ...SIDES.flatMap((side) => quarters(side)),
  ];
}
