// A script of this checkout, as one file. Bundled, it starts in half the time and plays games much faster.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { cached } from "./cache";
import { ensureGenerated } from "./generate";
import { inProject } from "./paths";
import { writeWhole } from "./store";

const load = createRequire(__filename);

/** Gives the path of the bundle, which is build/cli/NAME.js. */
export function nodeBundle(name: string, entry: string): string {
  ensureGenerated();
  const code = cached(`node ${entry}`, () => {
    const { outputFiles, metafile } = (load("esbuild") as typeof import("esbuild")).buildSync({
      absWorkingDir: inProject(),
      entryPoints: [entry],
      bundle: true,
      packages: "external",
      platform: "node",
      target: "node20",
      write: false,
      metafile: true,
    });
    return {
      code: outputFiles[0].text,
      inputs: [__filename, ...Object.keys(metafile.inputs).map((file) => inProject(file))],
    };
  });
  // Two folders down, like the file that finds the project's root.
  const file = inProject("build", "cli", `${name}.js`);
  if (!existsSync(file) || readFileSync(file, "utf8") !== code) writeWhole(file, code);
  return file;
}
