// What a Clone Wars save holds before any script runs. Planets, links and mats are drawn by Global.
import type { Addresses } from "../scripts/art/names";
import { GM } from "../src/engine/prompt";
import { CLONE_WARS_MODE } from "../src/modes/clone-wars/mode";
import { DECK, MAT_SPOTS, matShot } from "../src/modes/clone-wars/ui/places";
import type { CameraShot } from "../src/shell/board/board";
import { PALETTE } from "../src/shell/ui/palette";
import { holoTable } from "./holo-table";
import { models } from "./models";
import { seats, slab, type Scenery } from "./objects";

export function cloneWarsScenery(art: Addresses | undefined, shot: CameraShot): Scenery {
  const colors = CLONE_WARS_MODE.seats.filter(({ role }) => role !== GM).flatMap((own) => own.colors);
  const objects = [
    ...holoTable(art, 0.55, "THE CLONE WARS"),
    ...models(["fighter", "capital", "walker", "army"], art),
    slab("deck", DECK, PALETTE.space, 0, 2),
    ...seats(colors, shot, 960),
  ];
  return { objects, views: MAT_SPOTS.map((_spot, mat) => matShot(mat)) };
}
