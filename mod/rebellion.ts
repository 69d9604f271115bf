// What a Rebellion save holds before any script runs. The galaxy is spawned by Global.
import type { Addresses } from "../scripts/art/names";
import { REBELLION_MODE } from "../src/modes/rebellion/mode";
import type { CameraShot } from "../src/shell/board/board";
import { holoTable } from "./holo-table";
import { models } from "./models";
import { seats, type Scenery } from "./objects";

export function rebellionScenery(art: Addresses | undefined, shot: CameraShot): Scenery {
  const colors = REBELLION_MODE.seats.slice(0, 2).flatMap((own) => own.colors);
  return {
    objects: [...holoTable(art, 0.55, "REBELLION"), ...models(["fighter", "capital"], art), ...seats(colors, shot)],
    views: [],
  };
}
