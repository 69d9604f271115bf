// What a skirmish save holds before any script runs. The mat and the maps are spawned by Global.
import type { Addresses } from "../scripts/art/names";
import { COLORS } from "../src/modes/skirmish/setup/settings";
import { TABLE } from "../src/modes/skirmish/ui/places";
import type { CameraShot } from "../src/shell/board/board";
import { PALETTE } from "../src/shell/ui/palette";
import { matTable } from "./holo-table";
import { models } from "./models";
import { caption, seats, slab, type Scenery } from "./objects";

export function skirmishScenery(art: Addresses | undefined, shot: CameraShot): Scenery {
  const trays = [-53, 53].flatMap((x) => [
    slab(`tray:${x}`, { x, z: 0, width: 18, depth: 60 }, PALETTE.panel, 0.01),
    caption(x < 0 ? "Models" : "More models", x, 32, PALETTE.dim),
  ]);
  const table = [...matTable(art, TABLE), ...models(["fighter", "capital"], art)];
  return { objects: [...table, ...trays, ...seats(COLORS, shot, 950)], views: [] };
}
