// What a Rebellion save holds before any script runs. The galaxy is spawned by Global.
import { roll, seeded } from "../src/engine/dice";
import { REBELLION_MODE } from "../src/modes/rebellion/mode";
import { TABLE } from "../src/modes/rebellion/ui/places";
import { PALETTE } from "../src/shell/ui/palette";
import { tintOf } from "../src/tts/board/tint";
import { SURFACE } from "../src/tts/tags";
import { seat, slab, sunken, type SavedObject } from "./objects";

const STAR_COLORS = ["#2B3F52", "#3F5A73", "#7F9DB5"];

function stars(): object[] {
  const dice = seeded([1983]);
  const along = (length: number): number => roll(dice, (length - 4) * 10) / 10 - (length - 4) / 2;
  return Array.from({ length: 260 }, () => {
    const [x, z, thickness] = [along(TABLE.width), along(TABLE.depth), 0.1 + roll(dice, 3) * 0.05];
    const points3 = [x, x + thickness].map((own) => ({ x: own, y: SURFACE + 0.03, z }));
    return { points3, color: tintOf(STAR_COLORS[roll(dice, 3)]), thickness };
  });
}

export function rebellionObjects(): SavedObject[] {
  const seats = REBELLION_MODE.seats
    .slice(0, 2)
    .flatMap(({ colors }, side) =>
      colors.map((color, at) => seat(color, (side === 0 ? -1 : 1) * (14 + 18 * at), -TABLE.depth / 2 - 4)),
    );
  return [slab("table", TABLE, PALETTE.space, 0, 2), sunken("decoration", { AttachedVectorLines: stars() }), ...seats];
}
