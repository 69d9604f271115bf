// Writes pictures of the walks' screens to build/screens, and says what cannot be read. docs/preview.md has its flags.
import { leagueScreens } from "./preview/league-walk";
import { parseArgs } from "node:util";
import { screens as candorScreens } from "../spec/candor/walk";
import { inProject } from "./build/paths";
import { writeWhole } from "./build/store";
import { drawScreens } from "./preview/gallery";
import { inLook } from "./preview/looks";
import { faultsOf } from "./preview/report";
import { soloScreens } from "./preview/solo-walk";
import { screens, type Screen } from "./preview/walk";
import { cloneWarsScreens } from "./preview/walk-clone-wars";
import { rebellionScreens } from "./preview/walk-rebellion";
import { skirmishScreens } from "./preview/walk-skirmish";

const WALKS: Record<string, (() => Iterable<Screen>) | undefined> = {
  conquest: screens,
  solo: soloScreens,
  league: leagueScreens,
  candor: candorScreens,
  skirmish: skirmishScreens,
  "clone-wars": cloneWarsScreens,
  rebellion: rebellionScreens,
};
/** By walk, the screens that docs/pictures holds. */
const IN_README: Record<string, string[]> = { conquest: ["squadrons", "briefing"] };
const FAULTS_SHOWN = 12;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { plain: { type: "boolean" }, flat: { type: "boolean" }, check: { type: "boolean" } },
});

/** It stops at the last of `names`. Without any it takes every screen. */
function* chosen(walk: Iterable<Screen>, names: string[]): Generator<Screen> {
  const left = new Set(names);
  const met: string[] = [];
  for (const screen of walk) {
    met.push(screen.name);
    if (names.length === 0 || left.delete(screen.name)) yield screen;
    if (names.length > 0 && left.size === 0) return;
  }
  if (left.size > 0) throw new Error(`That walk has no screen ${[...left].join(" or ")}, only: ${met.join(" ")}`);
}

async function draw(walkName: string, names: string[], fileOf: (name: string) => string): Promise<void> {
  const walk = WALKS[walkName];
  if (!walk) throw new Error(`There is no walk ${walkName}, only: ${Object.keys(WALKS).join(" ")}`);
  const look = flags.plain ? "plain" : flags.check ? "art-layout" : "art";
  await drawScreens(
    async (drawn, page) => {
      const faults = faultsOf(drawn);
      if (!flags.check) writeWhole(fileOf(drawn.name), await page.screenshot());
      if (!flags.check || faults.length > 0) console.log(fileOf(drawn.name), `(${faults.length} faults)`);
      for (const onBoard of [true, false]) {
        const own = faults.filter((fault) => fault.startsWith("board") === onBoard);
        for (const fault of own.slice(0, FAULTS_SHOWN)) console.log(`  ${fault}`);
      }
    },
    chosen(inLook(look, walk), names),
    flags.check ? "words" : flags.flat ? "flat" : "solid",
  );
}

async function drawAll(): Promise<void> {
  const [walk, ...names] = positionals;
  const ending = flags.plain ? "-plain.png" : ".png";
  if (positionals.length > 0) return draw(walk, names, (name) => inProject("build", "screens", walk, name + ending));
  for (const [each, shown] of Object.entries(IN_README))
    await draw(each, shown, (name) => inProject("docs", "pictures", name + ending));
}

drawAll().catch((fault: unknown) => {
  console.error(fault instanceof Error ? fault.message : fault);
  process.exitCode = 1;
});
