import { drawScreens } from "../../scripts/preview/gallery";
import { faultsOf } from "../../scripts/preview/report";
import { screens } from "../candor/walk";

it("clips no text and lets no labels collide on Candor's screens", async () => {
  const drawn = await drawScreens(undefined, screens());
  expect(drawn.length).toBeGreaterThan(10);
  expect(drawn.flatMap((screen) => faultsOf(screen).map((fault) => `${screen.name} ${fault}`))).toEqual([]);
}, 120_000);
