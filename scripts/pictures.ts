// Writes a picture of every screen to build/screens, and renews those of the README.
import { writeWhole } from "./build/store";
import { inProject } from "./build/paths";
import { drawScreens, SIZES } from "./preview/gallery";
import { screens } from "./preview/walk";
import { cloneWarsScreens } from "./preview/walk-clone-wars";
import { rebellionScreens } from "./preview/walk-rebellion";
import { skirmishScreens } from "./preview/walk-skirmish";

const WALKS = {
  conquest: screens,
  skirmish: skirmishScreens,
  "clone-wars": cloneWarsScreens,
  rebellion: rebellionScreens,
};
const IN_README = ["squadrons", "briefing"];

async function drawAll(): Promise<void> {
  for (const [mode, walk] of Object.entries(WALKS)) {
    const drawn = await drawScreens(async ({ name, width, clipped, collisions }, page) => {
      const picture = await page.screenshot();
      writeWhole(inProject("build", "screens", mode, `${name}-${width}.png`), picture);
      if (mode === "conquest" && IN_README.includes(name) && width === SIZES[0].width)
        writeWhole(inProject("docs", "pictures", `${name}.png`), picture);
      if (clipped.length + collisions.length > 0) console.log(name, width, JSON.stringify({ clipped, collisions }));
    }, walk());
    console.log(`Wrote ${drawn.length} pictures to build/screens/${mode}.`);
  }
}

void drawAll();
