import { drawScreens } from "../../scripts/preview/gallery";
import { faultsOf } from "../../scripts/preview/report";
import { skirmishScreens } from "../../scripts/preview/walk-skirmish";

it("clips no text and lets no labels collide on any layout or panel of a skirmish", async () => {
  const drawn = await drawScreens(undefined, skirmishScreens());
  expect(drawn).toHaveLength(14);
  expect(drawn.flatMap((screen) => faultsOf(screen).map((fault) => `${screen.name} ${fault}`))).toEqual([]);
}, 240_000);
