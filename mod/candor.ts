// What a Candor save holds before any script runs. Worlds, garrisons, fleets and dice are spawned by Global.
import { roll, seeded } from "../src/engine/dice";
import { CANDOR_MODE } from "../src/modes/candor/mode";
import { ADJECTIVES, SIDES, type Side } from "../src/modes/candor/setup/units";
import { COLORS, GLOBE, LOOKS, outline } from "../src/modes/candor/ui/board";
import { MAT, quarters, TABLE, toward, tray } from "../src/modes/candor/ui/places";
import type { Line } from "../src/shell/board/board";
import { PALETTE } from "../src/shell/ui/palette";
import { tintOf } from "../src/tts/board/tint";
import { SURFACE } from "../src/tts/tags";
import { template, type Addresses, type ArtPack } from "./art";
import { caption, seat, slab, sunken, type SavedObject } from "./objects";

const NEAR_EDGE = TABLE.z - TABLE.depth / 2 - 3;

function stars(): Line[] {
  const dice = seeded([1980]);
  return Array.from({ length: 180 }, () => {
    const [x, z] = [roll(dice, 1060) / 10 - 53, roll(dice, 440) / 10 - 18];
    const thickness = 0.08 + roll(dice, 3) * 0.05;
    return {
      points: [
        { x, z },
        { x: x + thickness, z },
      ],
      color: ["#3F5A73", "#7F9DB5", "#C4D8E8"][roll(dice, 3)],
      thickness,
    };
  });
}

function decoration(): object[] {
  const edges = SIDES.flatMap((side) => [outline(quarters(side), COLORS[side]), outline(tray(side), PALETTE.raised)]);
  return [...stars(), ...edges, outline(MAT, PALETTE.frame)].map(({ points, color, thickness }) => ({
    points3: points.map(({ x, z }) => ({ x, y: SURFACE + 0.03, z })),
    color: tintOf(color),
    thickness,
  }));
}

function places(side: Side): SavedObject[] {
  const { colors } = CANDOR_MODE.seats.filter(({ role }) => role === side)[0];
  const models = tray(side);
  return [
    ...colors.map((color, at) => seat(color, toward(side) * (10 + 16 * at), NEAR_EDGE)),
    slab(`tray:${side}`, models, PALETTE.panel, 0.01),
    caption(`Your own ${ADJECTIVES[side]} models`, models.x, models.z - models.depth / 2 - 1.3, PALETTE.dim),
  ];
}

export function candorObjects(): SavedObject[] {
  return [
    slab("table", TABLE, PALETTE.space, 0, 2),
    slab("mat", MAT, "#14202E", 0.01),
    caption("Battle mat, 3 by 3 feet", MAT.x, MAT.z + MAT.depth / 2 + 2.6, PALETTE.dim),
    seat("Green", 44, NEAR_EDGE),
    sunken("decoration", { AttachedVectorLines: decoration() }),
    ...SIDES.flatMap((side) => places(side)),
  ];
}

export function candorArt(address: Addresses): ArtPack {
  return { sky: address("starfield"), objects: LOOKS.map((look) => template(`planet-${look}`, address, GLOBE)) };
}
