import { drawScreens } from "../../scripts/preview/gallery";
import { skirmishScreens } from "../../scripts/preview/walk-skirmish";

it("clips no text and lets no labels collide on any layout or panel of a skirmish", async () => {
  const drawn = await drawScreens(undefined, skirmishScreens());
  expect(drawn).toHaveLength(14);
  expect(drawn.filter(({ clipped, collisions }) => clipped.length + collisions.length > 0)).toEqual([]);
}, 240_000);
