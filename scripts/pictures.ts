// Writes a picture of every screen to build/screens, and renews those of the README.
import { writeWhole } from "./build/cache";
import { inProject } from "./build/paths";
import { drawScreens, SIZES } from "./preview/gallery";

const IN_README = ["squadrons", "briefing"];

void drawScreens(async ({ name, width, clipped, collisions }, page) => {
  const picture = await page.screenshot();
  writeWhole(inProject("build", "screens", `${name}-${width}.png`), picture);
  if (IN_README.includes(name) && width === SIZES[0].width)
    writeWhole(inProject("docs", "pictures", `${name}.png`), picture);
  if (clipped.length + collisions.length > 0) console.log(name, width, JSON.stringify({ clipped, collisions }));
}).then((drawn) => console.log(`Wrote ${drawn.length} pictures to build/screens.`));
