import { drawScreens } from "../../scripts/preview/gallery";
import { soloScreens } from "../../scripts/preview/solo-walk";

it("clips no text and lets no labels collide in a campaign against a bot", async () => {
  const drawn = await drawScreens(undefined, soloScreens());
  expect(drawn).toHaveLength(6);
  expect(drawn.filter(({ clipped, collisions }) => clipped.length + collisions.length > 0)).toEqual([]);
}, 120_000);
