// Fills release/ with what a package needs: the command line in one file, and every script and picture.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { artFile, thumbnailOf } from "../art/files";
import { asked } from "../build/cache";
import { writeWhole } from "../build/store";
import { MODES } from "../build/modes";
import { inProject, placeOf } from "../build/paths";
import { buildSave } from "../build/save";
import { prepareMaps } from "../map/map";
import { livePage } from "../preview/page";

/** What is packed without being bundled: the Lua's runtime library, the preview's three.js and the map's letters. */
const CARRIED = ["typescript-to-lua", "three", "@fontsource/arimo"].map((name) => `node_modules/${name}`);

/** The rasteriser's package has no licence file. Its licence asks that a copy say where its text and the source are. */
const RESVG = `This package holds @resvg/resvg-wasm unchanged, in executable form. It is covered by the Mozilla Public License 2.0,
whose text is at https://mozilla.org/MPL/2.0/. Its source, with the list of the Rust crates that it is built from, is at
https://github.com/yisibl/resvg-js.
`;

function licenceOf(folder: string): string {
  if (folder.endsWith("@resvg/resvg-wasm")) return RESVG;
  const file = readdirSync(inProject(folder)).find((name) => /^licen[cs]e/i.test(name));
  if (file === undefined) throw new Error(`${folder} has no licence file.`);
  return readFileSync(inProject(folder, file), "utf8");
}

/** The licences of all the packages that the release holds a part of. */
function licences(inputs: string[]): string {
  const folders = inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []);
  return [...new Set([...folders, ...CARRIED])]
    .sort()
    .map((folder) => `${folder.split("node_modules/").at(-1)}\n\n${licenceOf(folder)}`)
    .join("\n\n");
}

function askForEverything(): void {
  for (const mode of MODES.keys()) {
    console.error(`Compiling ${mode}...`);
    for (const language of ["lua", "js"] as const) buildSave({ mode, language });
    thumbnailOf(mode);
    buildSave({ mode, art: (asset) => artFile(asset).file });
  }
  prepareMaps();
  livePage();
}

async function pack(): Promise<void> {
  askForEverything();
  rmSync(inProject("release"), { recursive: true, force: true });
  for (const [name, code] of asked) writeWhole(inProject("release", "made", placeOf(name)), code);
  const packed = { path: inProject("scripts", "release", "packed.ts") };
  const { metafile } = await build({
    metafile: true,
    absWorkingDir: inProject(),
    entryPoints: ["scripts/cli.ts"],
    // Two folders down, like the file that finds the project's root.
    outfile: "release/bin/cli.js",
    bundle: true,
    platform: "node",
    target: "node20",
    plugins: [{ name: "packed", setup: (own) => own.onResolve({ filter: /^\..*\/cache$/ }, () => packed) }],
  });
  writeWhole(inProject("release", "THIRD-PARTY.txt"), licences(Object.keys(metafile.inputs)));
}

void pack();
