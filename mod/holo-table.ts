// The round table and the theatre beside it: models in the art look, and lines on a dark floor in the plain one.
import { LETTER_CELL, strokesOf } from "../scripts/art/letters";
import type { Addresses } from "../scripts/art/names";
import { roll, seeded } from "../src/engine/dice";
import type { Line, Spot } from "../src/shell/board/board";
import { HOLO_TABLE, THEATRE, type Disc } from "../src/shell/board/holo-table";
import { arc, disc, mixed, ring, TURN } from "../src/shell/board/strokes";
import { PALETTE } from "../src/shell/ui/palette";
import { tintOf } from "../src/tts/board/tint";
import { SCENERY, SURFACE } from "../src/tts/tags";
import { customModel } from "./models";
import { savedLines, slab, sunken, type SavedObject } from "./objects";

/** It hides the game's own sky from every view of the mod's. */
const FLOOR = slab("floor", { x: -20, z: 60, width: 420, depth: 340 }, "#050A13", -0.02, 2);

function artTable(name: string, { x, z, radius }: Disc, brightness: number, address: Addresses): SavedObject[] {
  const size = { scaleX: radius, scaleY: radius, scaleZ: radius };
  const Transform = { posX: x, posY: SURFACE, posZ: z, rotX: 0, rotY: 130, rotZ: 0, ...size };
  // A model's collider is rough, so pieces rest on a block that cannot be seen.
  const support = slab(`${name}:support`, { x, z, width: 2 * radius, depth: 2 * radius }, "#000000", -0.02, 2);
  const ColorDiffuse = tintOf(mixed("#FFFFFF", brightness, "#000000"));
  return [
    sunken(`${name}:top`, { ...customModel(address, "disc", "table-top"), Transform, ColorDiffuse }),
    // Its hull would be a lid over the table, so it collides by its own shape.
    sunken(`${name}:rim`, { ...customModel(address, "rim", "rim-paint", false), Transform }),
    { ...support, ColorDiffuse: { r: 0, g: 0, b: 0, a: 0 } },
  ];
}

/** On an arm of the galaxy, at a part of the table's radius. */
function onArm({ x, z, radius }: Disc, arm: number, out: number, aside = 0): Spot {
  const angle = arm * Math.PI + 2.3 * Math.log(out * 38) - 2.2 + aside;
  return { x: x + out * radius * Math.cos(angle), z: z + out * radius * Math.sin(angle) };
}

function alongArm(table: Disc, arm: number, from: number, to: number, steps: number, aside: number): Spot[] {
  return Array.from({ length: steps + 1 }, (_, step) => onArm(table, arm, from * (to / from) ** (step / steps), aside));
}

function spiral(table: Disc, brightness: number): Line[] {
  const dice = seeded([1977]);
  const chance = (): number => roll(dice, 1000) / 1000;
  const blue = (color: string, part: number): string => mixed(color, part * brightness, "#0A1830");
  const arms = [0, 1].flatMap((arm) =>
    [
      [0.9, 5, 0.13],
      [0.8, 3, 0.24],
      [0.62, 1.4, 0.4],
    ].map(([to, thickness, part], at) => ({
      points: alongArm(table, arm, 0.09, to, 34, 0),
      color: blue("#3A86F0", part),
      thickness,
      layer: 2 + at,
    })),
  );
  const streaks = Array.from({ length: 36 }, (_, at) => {
    const from = 0.1 + chance() * 0.66;
    const points = alongArm(table, at % 2, from, from * (1.1 + chance() * 0.16), 4, (chance() - 0.5) * 0.8);
    return { points, color: blue("#62B8FF", 0.3 + chance() * 0.35), thickness: 0.05 + chance() * 0.1, layer: 5 };
  });
  const core = ["#24569C", "#3A76C4", "#62A0E4", "#A6D2F8", "#F0F9FF"].map((color, at) =>
    disc(table, 4.2 - at * 0.82, 20, blue(color, brightness), 5 + at),
  );
  const stars = Array.from({ length: 70 }, (_, at) =>
    onArm(table, at % 2, 0.12 + chance() * 0.8, (chance() - 0.5) * 1.2),
  );
  return [...arms, ...streaks, ...core, ...stars.map((spot) => star(spot, 0.09, 0.35 + chance() * 0.6 * brightness))];
}

function star({ x, z }: Spot, size: number, part: number): Line {
  return {
    points: [
      { x, z },
      { x: x + size, z },
    ],
    color: mixed("#DFF0FF", part),
    thickness: size * 1.3,
    layer: 6,
  };
}

function rim(table: Disc): Line[] {
  const { radius } = table;
  const unit = radius / 38;
  const ray = (part: number, from: number, to: number): Spot[] =>
    [from, to].map((out) => arc(table, out, part, part, 1)[0]);
  const parts = Array.from({ length: 24 }, (_, at) => at / 24);
  const lamps = parts.map((part) => {
    const across = Math.cos(TURN * (part + 0.02));
    const color = across < -0.4 ? PALETTE.light : across > 0.4 ? PALETTE.dark : "#3A6F95";
    return {
      points: arc(table, radius + 1.5 * unit, part + 0.008, part + 0.033, 1),
      color,
      thickness: 0.28 * unit,
      layer: 3,
    };
  });
  return [
    disc(table, radius, 48, "#0A1830"),
    { points: ring(table, radius + 1.7 * unit, 48), color: "#22334A", thickness: 2.8 * unit, layer: 1 },
    { points: ring(table, radius - 0.3, 48), color: PALETTE.holo, thickness: 0.16 * unit, layer: 3 },
    ...[0.4, 0.7].map((part) => ({
      points: ring(table, radius * part, 36),
      color: "#1D4270",
      thickness: 0.06 * unit,
      layer: 1,
    })),
    ...parts.map((part, at) => ({
      points: ray(part, at % 2 === 0 ? radius / 4 : radius - 1.6 * unit, radius - 0.5),
      color: at % 2 === 0 ? "#193A62" : "#3A8FBD",
      thickness: 0.07 * unit,
      layer: 1,
    })),
    ...lamps,
  ];
}

function farStars(): Line[] {
  const dice = seeded([1980]);
  return Array.from({ length: 60 }, () => {
    const [angle, out] = [roll(dice, 500) / 1000, 44 + roll(dice, 600) / 10];
    return star(arc(HOLO_TABLE, out, angle, angle, 1)[0], out / 260, 0.35 + roll(dice, 60) / 100);
  });
}

/** Letters of light that stand on the far rim, where no planet or tag can cover them. */
function title(words: string): object[] {
  const [radius, size, foot] = [HOLO_TABLE.radius * 1.07, 0.3, 1.1];
  const lines = [...words].flatMap((letter, at) =>
    strokesOf(letter).map((stroke): Line => {
      const points = stroke.map(([x, y]) => {
        const turn = 0.25 - (((at - words.length / 2) * LETTER_CELL.width + x) * size) / (TURN * radius);
        return arc({ ...HOLO_TABLE, y: foot + (6 - y) * size }, radius, turn, turn, 1)[0];
      });
      return { points, color: "#BFEFFF", thickness: size };
    }),
  );
  return savedLines(lines, SURFACE, { rotation: { x: 90, y: 0, z: 0 } });
}

/** `brightness` is 1 under a few planets, and less under a map that is full of words. `words` are capitals. */
export function holoTable(art: Addresses | undefined, brightness: number, words: string): SavedObject[] {
  const lines = art ? [] : [...rim(HOLO_TABLE), ...spiral(HOLO_TABLE, brightness), ...farStars(), ...rim(THEATRE)];
  return [
    ...tables(art, HOLO_TABLE, 0.86 * brightness),
    sunken(SCENERY, { AttachedVectorLines: [...savedLines(lines), ...title(words)] }),
  ];
}

/** A table and the theatre, or in the plain look the floor that they are drawn on. */
function tables(art: Addresses | undefined, table: Disc, brightness: number): SavedObject[] {
  return art ? [...artTable("table", table, brightness, art), ...artTable("theatre", THEATRE, 0.9, art)] : [FLOOR];
}

/** For mats, which need no galaxy drawn under them. */
export function matTable(art: Addresses | undefined, table: Disc): SavedObject[] {
  return [...tables(art, table, 0.55), sunken(SCENERY, { AttachedVectorLines: savedLines(art ? [] : rim(THEATRE)) })];
}
