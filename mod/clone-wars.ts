// What a Clone Wars save holds before any script runs. Planets, links and mats are drawn by Global.
import { roll, seeded } from "../src/engine/dice";
import { GM } from "../src/engine/prompt";
import { CLONE_WARS_MODE } from "../src/modes/clone-wars/mode";
import { TABLE } from "../src/modes/clone-wars/ui/places";
import { PALETTE } from "../src/shell/ui/palette";
import { tintOf } from "../src/tts/board/tint";
import { SURFACE } from "../src/tts/tags";
import { seat, slab, sunken, type SavedObject } from "./objects";

function stars(): object[] {
  const dice = seeded([2005]);
  return Array.from({ length: 240 }, () => {
    const [x, z, size] = [roll(dice, 2300) / 10 - 95, roll(dice, 1220) / 10 - 4, 0.1 + roll(dice, 3) * 0.06];
    const points3 = [x, x + size].map((own) => ({ x: own, y: SURFACE + 0.03, z }));
    return { points3, color: tintOf(["#3F5A73", "#5F7D95", "#94A8B8"][roll(dice, 3)]), thickness: size };
  });
}

export function cloneWarsObjects(): SavedObject[] {
  const colors = CLONE_WARS_MODE.seats.filter(({ role }) => role !== GM).flatMap((own) => own.colors);
  return [
    slab("table", TABLE, PALETTE.space, 0, 2),
    sunken("decoration", { AttachedVectorLines: stars() }),
    ...colors.map((color, at) => seat(color, (at - (colors.length - 1) / 2) * 16, TABLE.z - TABLE.depth / 2 - 3)),
  ];
}
