// What a skirmish save holds before any script runs. The mat and the maps are spawned by Global.
import { COLORS } from "../src/modes/skirmish/setup/settings";
import { TABLE } from "../src/modes/skirmish/ui/places";
import { PALETTE } from "../src/shell/ui/palette";
import { caption, seat, slab, type SavedObject } from "./objects";

/** Red and Blue face each other, and so does each further pair. */
function seats(): SavedObject[] {
  return COLORS.map((color, at) => {
    const far = at % 2 === 0;
    const own = seat(color, [-8, 8, -24, 24][Math.floor(at / 2)], (far ? 1 : -1) * (TABLE.depth / 2 + 3));
    return { ...own, Transform: { ...own.Transform, rotY: far ? 180 : 0 } };
  });
}

export function skirmishObjects(): SavedObject[] {
  const trays = [-53, 53].flatMap((x) => [
    slab(`tray:${x}`, { x, z: 0, width: 18, depth: 60 }, PALETTE.panel, 0.01),
    caption(x < 0 ? "Models" : "More models", x, 32, PALETTE.dim),
  ]);
  return [slab("table", TABLE, PALETTE.space, 0, 2), ...trays, ...seats()];
}
