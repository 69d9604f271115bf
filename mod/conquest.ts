// What a Galactic Conquest save holds before any script runs. Planets and tokens are spawned by Global.
import type { Addresses } from "../scripts/art/names";
import { CONQUEST_MODE } from "../src/modes/conquest/mode";
import { type Side, SIDE_NAMES, SIDES } from "../src/modes/conquest/setup/settings";
import { DECK, MAT, MAT_SHOT, STAGING_SHOT, stagingArea, tray } from "../src/modes/conquest/ui/places";
import type { CameraShot } from "../src/shell/board/board";
import { outline, starField } from "../src/shell/board/strokes";
import { PALETTE } from "../src/shell/ui/palette";
import { holoTable } from "./holo-table";
import { models } from "./models";
import { caption, hiddenZone, savedLines, type SavedObject, type Scenery, seats, slab, sunken } from "./objects";

function colorsOf(side: Side): readonly string[] {
  return CONQUEST_MODE.seats.filter(({ role }) => role === side)[0].colors;
}

function quarters(side: Side): SavedObject[] {
  const [staging, own] = [stagingArea(side), tray(side)];
  const above = staging.z + staging.depth / 2 + 1.3;
  return [
    hiddenZone(side, colorsOf(side)[0], staging, PALETTE[side]),
    slab(`staging:${side}`, staging, PALETTE.sunken, 0.01),
    slab(`tray:${side}`, own, PALETTE.panel, 0.01),
    caption(`${SIDE_NAMES[side]} staging area`, staging.x, above, PALETTE[side]),
    caption(`${SIDE_NAMES[side]}'s own models`, own.x, above, PALETTE.dim),
  ];
}

export function conquestScenery(art: Addresses | undefined, shot: CameraShot): Scenery {
  const edges = SIDES.flatMap((side) => [
    outline(stagingArea(side), PALETTE[side]),
    outline(tray(side), PALETTE.raised),
  ]);
  const objects = [
    ...holoTable(art, 1, "GALACTIC CONQUEST"),
    ...models(["fighter", "capital", "walker", "squadron", "fleet", "army"], art),
    slab("deck", DECK, PALETTE.space, 0, 2),
    slab("mat", MAT, "#14202E", 0.01),
    caption("Battle mat, 6 by 3 feet. The blue square is for X-Wing.", MAT.x, MAT.z + MAT.depth / 2 + 1.6, PALETTE.dim),
    sunken("edges", {
      AttachedVectorLines: savedLines([...edges, outline(MAT, PALETTE.frame), ...starField(MAT, 50)]),
    }),
    ...SIDES.flatMap((side) => quarters(side)),
    ...seats([...colorsOf("light"), "Green", ...colorsOf("dark")], shot),
  ];
  return { objects, views: [STAGING_SHOT, MAT_SHOT] };
}
