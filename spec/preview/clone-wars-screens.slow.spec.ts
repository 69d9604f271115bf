import { cloneWarsScreens } from "../../scripts/preview/walk-clone-wars";
import { drawScreens } from "../../scripts/preview/gallery";
import { faultsOf } from "../../scripts/preview/report";

it("clips no text and lets no labels collide on any screen of the Clone Wars", async () => {
  const drawn = await drawScreens(undefined, cloneWarsScreens());
  expect(new Set(drawn.map(({ name }) => name)).size).toBeGreaterThan(25);
  expect(drawn.flatMap((screen) => faultsOf(screen).map((fault) => `${screen.name} ${fault}`))).toEqual([]);
}, 300_000);
