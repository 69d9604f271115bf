// What a Candor save holds before any script runs. Worlds, garrisons, fleets and dice are spawned by Global.
import type { Addresses } from "../scripts/art/names";
import { CANDOR_MODE } from "../src/modes/candor/mode";
import { ADJECTIVES, type Side, SIDES } from "../src/modes/candor/setup/units";
import { DECK, MAT, MAT_SHOT, tray } from "../src/modes/candor/ui/places";
import type { CameraShot } from "../src/shell/board/board";
import { outline, starField } from "../src/shell/board/strokes";
import { PALETTE } from "../src/shell/ui/palette";
import { holoTable } from "./holo-table";
import { models } from "./models";
import { caption, savedLines, type SavedObject, type Scenery, seats, slab, sunken } from "./objects";

function colorsOf(side: Side): readonly string[] {
  return CANDOR_MODE.seats.filter(({ role }) => role === side)[0].colors;
}

function trayOf(side: Side): SavedObject[] {
  const own = tray(side);
  return [
    slab(`tray:${side}`, own, PALETTE.panel, 0.01),
    caption(`Your own ${ADJECTIVES[side]} models`, own.x, own.z + own.depth / 2 + 1.3, PALETTE.dim),
  ];
}

export function candorScenery(art: Addresses | undefined, shot: CameraShot): Scenery {
  const edges = [
    ...SIDES.map((side) => outline(tray(side), PALETTE.raised)),
    outline(MAT, PALETTE.frame),
    ...starField(MAT),
  ];
  const objects = [
    ...holoTable(art, 0.62, "CANDOR"),
    ...models(["fighter", "capital", "fleet"], art),
    slab("deck", DECK, PALETTE.space, 0, 2),
    slab("mat", MAT, "#14202E", 0.01),
    sunken("edges", { AttachedVectorLines: savedLines(edges) }),
    ...SIDES.flatMap((side) => trayOf(side)),
    ...seats([...colorsOf("empire"), "Green", ...colorsOf("rebels")], shot),
  ];
  return { objects, views: [MAT_SHOT] };
}
