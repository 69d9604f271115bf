// Fills release/ with what a package needs: the command line in one file, and every script and picture.
import { readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { rendered } from "../build/art";
import { asked, writeWhole } from "../build/cache";
import { MODES } from "../build/modes";
import { inProject, placeOf } from "../build/paths";
import { buildSave } from "../build/save";
import { livePage } from "../preview/page";

/** Their code is in the command line and in the Lua. */
const BUNDLED = ["commander", "typescript-to-lua"];

function askForEverything(): void {
  for (const [mode, { thumbnail, art }] of MODES) {
    console.error(`Compiling ${mode}...`);
    for (const language of ["lua", "js"] as const) buildSave({ mode, language });
    rendered(thumbnail);
    art?.((picture) => `${rendered(picture).length}`);
  }
  livePage();
}

async function pack(): Promise<void> {
  askForEverything();
  rmSync(inProject("release"), { recursive: true, force: true });
  for (const [name, code] of asked) writeWhole(inProject("release", "made", placeOf(name)), code);
  const licences = BUNDLED.map(
    (name) => `${name}\n\n${readFileSync(inProject("node_modules", name, "LICENSE"), "utf8")}`,
  );
  writeWhole(inProject("release", "THIRD-PARTY.txt"), licences.join("\n\n"));
  const packed = { path: inProject("scripts", "release", "packed.ts") };
  await build({
    absWorkingDir: inProject(),
    entryPoints: ["scripts/cli.ts"],
    // Two folders down, like the file that finds the project's root.
    outfile: "release/bin/cli.js",
    bundle: true,
    platform: "node",
    target: "node20",
    plugins: [{ name: "packed", setup: (own) => own.onResolve({ filter: /^\..*\/cache$/ }, () => packed) }],
  });
}

void pack();
