import { drawScreens } from "../../scripts/preview/gallery";
import { screens } from "./walk";

it("clips no text and lets no labels collide on Candor's screens", async () => {
  const drawn = await drawScreens(undefined, screens());
  expect(drawn.length).toBeGreaterThan(10);
  expect(drawn.filter(({ clipped, collisions }) => clipped.length + collisions.length > 0)).toEqual([]);
}, 120_000);
