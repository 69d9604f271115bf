import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pack } from "./catalogue-pack";
import { armadaRows, figureRows, legionRows, packedStarters } from "./catalogue-tables";
import { firstEditionRows } from "./catalogue-xwing1";
import { checkoutFiles, secondEditionRows } from "./catalogue-xwing2";
import { inProject } from "./paths";
import { writeWhole } from "./store";

const TARGET = inProject("src", "lists", "generated", "catalogues.ts");
/** A module of its own, so that a save holds only the catalogues that its mode reads. */
const FIGURES = inProject("src", "lists", "generated", "figures.ts");

function inputs(checkout?: string): string[] {
  const inFolder = (folder: string, pattern: RegExp): string[] =>
    readdirSync(inProject(folder))
      .filter((file) => pattern.test(file))
      .sort()
      .map((file) => inProject(folder, file));
  return [
    ...inFolder("assets/lists", /\.txt$/),
    ...inFolder("scripts/build", /^catalogue.*\.ts$/),
    ...inFolder("src/lists", /^(names|factions|editions)\.ts$/),
    ...inFolder("src/lists/catalogue", /^packed\.ts$/),
    inProject("node_modules", "xwing-data", "package.json"),
    ...(checkout ? checkoutFiles(checkout) : []),
  ];
}

/** The source of the generated module. */
export function catalogueSource(checkout?: string): string {
  const rows = {
    xwing1: firstEditionRows(),
    xwing2: secondEditionRows(checkout),
    legion: legionRows(),
    armada: armadaRows(),
  };
  return [
    'import type { Packed, PackedStarters } from "../catalogue/packed";',
    ...Object.entries(rows).map(([name, cards]) => `export const ${name}: Packed = ${JSON.stringify(pack(cards))};`),
    `export const starterLists: PackedStarters = ${JSON.stringify(packedStarters())};\n`,
  ].join("\n");
}

/** Writes src/lists/generated, unless it is up to date. XWING_DATA2 may name a checkout with newer 2.x cards. */
export function ensureCatalogues(): void {
  const checkout = process.env.XWING_DATA2 ? resolve(process.env.XWING_DATA2) : undefined;
  const hash = createHash("sha256");
  for (const file of inputs(checkout)) hash.update(readFileSync(file));
  const stamp = `// Made by \`npm run generate\` from inputs ${hash.digest("hex").slice(0, 16)}. Do not edit.\n`;
  if (existsSync(TARGET) && existsSync(FIGURES) && readFileSync(TARGET, "utf8").startsWith(stamp)) return;
  writeWhole(FIGURES, `${stamp}export const figureRows: readonly string[] = ${JSON.stringify(figureRows())};\n`);
  writeWhole(TARGET, stamp + catalogueSource(checkout));
}
