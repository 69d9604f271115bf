import { drawScreens } from "../../scripts/preview/gallery";
import { faultsOf } from "../../scripts/preview/report";
import { soloScreens } from "../../scripts/preview/solo-walk";

it("clips no text and lets no labels collide in a campaign against a bot", async () => {
  const drawn = await drawScreens(undefined, soloScreens());
  expect(drawn).toHaveLength(6);
  expect(drawn.flatMap((screen) => faultsOf(screen).map((fault) => `${screen.name} ${fault}`))).toEqual([]);
}, 120_000);
