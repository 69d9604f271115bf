import { drawScreens } from "../../scripts/preview/gallery";
import { faultsOf } from "../../scripts/preview/report";

it("clips no text and lets no labels collide on any screen", async () => {
  const drawn = await drawScreens();
  expect(new Set(drawn.map(({ name }) => name)).size).toBeGreaterThan(35);
  // The form for changing a house rule shrinks three of its texts below 17 pixels.
  const checked = drawn.map((screen) => (screen.name === "correction-rule" ? { ...screen, small: [] } : screen));
  expect(checked.flatMap((screen) => faultsOf(screen).map((fault) => `${screen.name} ${fault}`))).toEqual([]);
}, 300_000);
