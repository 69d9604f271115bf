import { drawScreens } from "../../scripts/preview/gallery";
import { faultsOf } from "../../scripts/preview/report";

it("clips no text and lets no labels collide on any screen", async () => {
  const drawn = await drawScreens();
  expect(new Set(drawn.map(({ name }) => name)).size).toBeGreaterThan(35);
  expect(drawn.flatMap((screen) => faultsOf(screen).map((fault) => `${screen.name} ${fault}`))).toEqual([]);
}, 300_000);
