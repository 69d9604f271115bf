// Writes pictures of the walks' screens to build/screens, and says what cannot be read. docs/preview.md has its flags.
import { parseArgs } from "node:util";
import { screens as candorScreens } from "../spec/candor/walk";
import { sumOf } from "../src/lib/collections";
import type { ElementSight } from "../src/testing/standin/sight-ui";
import type { Sight } from "../src/testing/standin/viewer";
import { inProject } from "./build/paths";
import { writeWhole } from "./build/store";
import { boardScreens } from "./preview/board-walk";
import { caseScreens } from "./preview/case-walk";
import { chatScreens } from "./preview/chat-walk";
import { drawScreens } from "./preview/gallery";
import { leagueScreens } from "./preview/league-walk";
import { inLook } from "./preview/looks";
import { faultsOf } from "./preview/report";
import { endingScreens, showcaseScreens } from "./preview/showcase-walk";
import { soloScreens } from "./preview/solo-walk";
import { type Screen, screens } from "./preview/walk";
import { cloneWarsScreens } from "./preview/walk-clone-wars";
import { rebellionScreens } from "./preview/walk-rebellion";
import { skirmishScreens } from "./preview/walk-skirmish";

const WALKS: Record<string, (() => Iterable<Screen>) | undefined> = {
  conquest: screens,
  solo: soloScreens,
  league: leagueScreens,
  chat: chatScreens,
  boards: boardScreens,
  case: caseScreens,
  showcase: showcaseScreens,
  endings: endingScreens,
  candor: candorScreens,
  skirmish: skirmishScreens,
  "clone-wars": cloneWarsScreens,
  rebellion: rebellionScreens,
};
const FAULTS_SHOWN = 12;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    plain: { type: "boolean" },
    flat: { type: "boolean" },
    check: { type: "boolean" },
    count: { type: "boolean" },
  },
});

/** What the game has to draw on the table. */
function countsOf({ pieces, panels }: Sight): string {
  const lines = pieces.flatMap((piece) => piece.lines);
  const elements = (all: ElementSight[]): number => sumOf(all, ({ children }) => 1 + elements(children));
  return [
    `${pieces.length} objects`,
    `${lines.length} lines`,
    `${sumOf(lines, ({ points }) => points.length)} points`,
    `${sumOf(pieces, ({ buttons }) => buttons.length)} buttons`,
    `${sumOf(panels.slice(1), (panel) => elements(panel.elements))} XML elements`,
  ].join(", ");
}

/** It stops at the last of `names`. Without any it takes every screen. */
function* chosen(walk: Iterable<Screen>, names: string[]): Generator<Screen> {
  const left = new Set(names);
  const met: string[] = [];
  for (const screen of walk) {
    met.push(screen.name);
    if (names.length === 0 || left.delete(screen.name)) {
      if (flags.count) console.log(`${screen.name}: ${countsOf(screen.person.look())}`);
      yield screen;
    }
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
      if (!flags.check)
        writeWhole(
          fileOf(drawn.name),
          await page.screenshot(fileOf(drawn.name).endsWith(".jpg") ? { type: "jpeg", quality: 88 } : {}),
        );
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
  return draw("showcase", [], (name) => inProject("docs", "pictures", `${name}.jpg`));
}

drawAll().catch((fault: unknown) => {
  console.error(fault instanceof Error ? fault.message : fault);
  process.exitCode = 1;
});
