import { drawScreens } from "../../scripts/preview/gallery";

it("clips no text and lets no labels collide on any screen", async () => {
  const drawn = await drawScreens();
  expect(new Set(drawn.map(({ name }) => name)).size).toBeGreaterThan(35);
  expect(drawn.filter(({ clipped, collisions }) => clipped.length + collisions.length > 0)).toEqual([]);
}, 300_000);
