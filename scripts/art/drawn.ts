// Runs the files of scripts/art/sets, and keeps what they draw until their code changes.
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { cached, type Compiled } from "../build/cache";
import { inProject } from "../build/paths";

export type ArtSet = "images" | "frames" | "models" | "planets" | "sky" | "table" | "map" | "font" | "thumbnail";

/** The rasteriser can only be started with a wait, and a build does not wait. So a set is a program of its own. */
function programFor(set: ArtSet): Compiled {
  const load = createRequire(__filename);
  const { outputFiles, metafile } = (load("esbuild") as typeof import("esbuild")).buildSync({
    absWorkingDir: inProject(),
    stdin: {
      contents: `import { print } from "./draw/print"; import { draw } from "./sets/${set}"; print(draw);`,
      resolveDir: inProject("scripts", "art"),
    },
    bundle: true,
    platform: "node",
    external: ["@resvg/resvg-wasm/index_bg.wasm", "@fontsource/*"],
    write: false,
    metafile: true,
  });
  const sources = Object.keys(metafile.inputs).filter((file) => file !== "<stdin>");
  // A library's version stands for its code.
  const inputs = sources.map((file) => file.replace(/^.*(node_modules\/(@[^/]+\/)?[^/]+).*/, "$1/package.json"));
  const font = set === "font" ? ["node_modules/@fontsource/arimo/package.json"] : [];
  return { code: outputFiles[0].text, inputs: [...new Set([...inputs, ...font])].map((file) => inProject(file)) };
}

const programs = new Map<ArtSet, Compiled>();
const results = new Map<string, Record<string, string>>();

function run(set: ArtSet, argument: string): Compiled {
  const program = programs.get(set) ?? programFor(set);
  programs.set(set, program);
  const options = { cwd: inProject(), input: program.code, maxBuffer: 1 << 27, encoding: "utf8" } as const;
  return { code: execFileSync(process.execPath, ["-", argument], options), inputs: program.inputs };
}

/** The files that a set's `draw(argument)` gives, by name, in base64. */
export function drawn(set: ArtSet, argument = ""): Record<string, string> {
  const key = `art ${set} ${argument}`;
  const files = results.get(key) ?? (JSON.parse(cached(key, () => run(set, argument))) as Record<string, string>);
  results.set(key, files);
  return files;
}
