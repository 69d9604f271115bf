import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { cached, type Compiled } from "./cache";
import { inProject } from "./paths";
import { programWith } from "./program";
import { shortNames, withoutSpaces } from "./short-names";
import { translationsFor } from "./translations";
import { translatingOnly, usedBy } from "./used-code";

// The compilers take a second to load, so they are loaded only when something is out of date.
const load = createRequire(__filename);

/** An installed package has none of these files, and never asks. */
function toolchain(): string[] {
  const plugins = readdirSync(inProject("scripts/compiler")).map((name) => `scripts/compiler/${name}`);
  const steps = ["compile", "program", "short-names", "translations", "used-code"].map(
    (name) => `scripts/build/${name}.ts`,
  );
  return ["tstlconfig.json", "package-lock.json", ...plugins, ...steps].map((file) => inProject(file));
}

export interface LuaOptions {
  /** Declaration files that the entry needs besides those of the table. */
  declarations?: string[];
  /** Leaves the MoonSharp plugin out, so that specs can show the faults it repairs. */
  unrepaired?: boolean;
  /** Leaves out every declaration that the entry cannot reach, and shortens the rest. */
  lean?: boolean;
}

function compileLua(entry: string, { declarations = [], unrepaired = false, lean = false }: LuaOptions): Compiled {
  const ts = load("typescript") as typeof import("typescript");
  const tstl = load("typescript-to-lua") as typeof import("typescript-to-lua");
  const { options } = tstl.parseConfigFileWithSystem(inProject("tstlconfig.json"));
  // Loops that are written out make a script quicker, and longer.
  const leftOut = [...(unrepaired ? ["moonsharp", "locals"] : []), ...(unrepaired || lean ? ["inline"] : [])];
  const luaPlugins = options.luaPlugins?.filter(
    (plugin) => !leftOut.some((name) => "name" in plugin && plugin.name.includes(name)),
  );
  const own = { ...options, luaBundle: "bundle.lua", luaBundleEntry: entry, luaPlugins } as typeof options;
  const program = { ...programWith(ts, options, entry, declarations), getCompilerOptions: () => own };

  let code = "";
  const source = program.getSourceFile(entry);
  if (!source) throw new Error(`${entry} does not exist.`);
  const used = lean ? usedBy(ts, program, source) : undefined;
  const variant = unrepaired ? "unrepaired " : "";
  const { sources, missing, plugin, keepNew } = translationsFor(ts, program, source, toolchain(), variant);
  const { diagnostics } = new tstl.Transpiler().emit({
    program,
    sourceFiles: used ? program.getSourceFiles().filter((file) => used.has(file)) : missing,
    plugins: used ? [translatingOnly(ts, used), shortNames(tstl)] : [plugin],
    writeFile: (_file, text) => (code = lean ? withoutSpaces(text) : text),
  });
  // The translation depends on types, so a type error is a build error.
  const typeFaults = missing.flatMap((file) => [
    ...program.getSyntacticDiagnostics(file),
    ...program.getSemanticDiagnostics(file),
  ]);
  const faults = [...program.getOptionsDiagnostics(), ...typeFaults, ...diagnostics];
  if (faults.length > 0) {
    const host = { getCanonicalFileName: String, getCurrentDirectory: inProject, getNewLine: () => "\n" };
    throw new Error(`${entry} does not compile to Lua:\n${ts.formatDiagnostics(faults, host)}`);
  }
  if (!used) keepNew();
  return { code, inputs: [...toolchain(), ...sources.map((file) => resolve(file.fileName))] };
}

/** One Lua script holding `entry` (a path in the project) and all that it imports. */
export function luaBundle(entry: string, options: LuaOptions = {}): string {
  const declarations = options.declarations?.map((file) => inProject(file));
  return cached(`lua ${entry} ${JSON.stringify(options)}`, () =>
    compileLua(inProject(entry), { ...options, declarations }),
  );
}

/** The same source as one JavaScript script, for the stand-in table on Node and in a browser. */
export function jsBundle(entry: string): string {
  return cached(`js ${entry}`, () => {
    const esbuild = load("esbuild") as typeof import("esbuild");
    const { outputFiles, metafile } = esbuild.buildSync({
      absWorkingDir: inProject(),
      entryPoints: [inProject(entry)],
      bundle: true,
      write: false,
      metafile: true,
      format: "iife",
      target: "es2022",
    });
    const sources = Object.keys(metafile.inputs).map((file) => inProject(file));
    return { code: outputFiles[0].text, inputs: [...toolchain(), ...sources] };
  });
}
