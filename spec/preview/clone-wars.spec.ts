import { cloneWarsScreens } from "../../scripts/preview/walk-clone-wars";
import { drawScreens } from "../../scripts/preview/gallery";

it("clips no text and lets no labels collide on any screen of the Clone Wars", async () => {
  const drawn = await drawScreens(undefined, cloneWarsScreens());
  expect(new Set(drawn.map(({ name }) => name)).size).toBeGreaterThan(25);
  expect(drawn.filter(({ clipped, collisions }) => clipped.length + collisions.length > 0)).toEqual([]);
}, 300_000);
