// The command line of a checkout, as one file. Bundled, it starts in half the time and its bots play much faster.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { cached } from "./build/cache";
import { writeWhole } from "./build/store";
import { ensureGenerated } from "./build/generate";
import { inProject } from "./build/paths";

const load = createRequire(__filename);

ensureGenerated();
const code = cached("command line", () => {
  const { outputFiles, metafile } = (load("esbuild") as typeof import("esbuild")).buildSync({
    absWorkingDir: inProject(),
    entryPoints: ["scripts/cli.ts"],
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
const file = inProject("build", "cli", "cli.js");
if (!existsSync(file) || readFileSync(file, "utf8") !== code) writeWhole(file, code);
export const BUNDLE = file;
