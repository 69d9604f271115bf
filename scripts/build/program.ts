// Scripts share most of their files, so one process parses and type-checks each of those once.
import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type * as TypeScript from "typescript";
import { inProject } from "./paths";

const ENTRIES = inProject("src/entries");
const parsed = new Map<string, TypeScript.SourceFile | undefined>();
const programs = new Map<string, TypeScript.Program>();

/** A program that holds `entry`. The scripts that ship are all in one, whose files are checked only when asked for. */
export function programWith(
  ts: typeof TypeScript,
  options: TypeScript.CompilerOptions,
  entry: string,
  declarations: readonly string[],
): TypeScript.Program {
  const entries = dirname(entry) === ENTRIES ? readdirSync(ENTRIES).map((name) => join(ENTRIES, name)) : [entry];
  const roots = [...entries, inProject("src/tts/tts.d.ts"), ...declarations];
  const host = ts.createCompilerHost(options);
  const isCurrent = (file?: TypeScript.SourceFile): boolean => !!file && file.text === host.readFile(file.fileName);
  const known = programs.get(roots.join());
  if (known?.getSourceFiles().every(isCurrent)) return known;

  const getSourceFile: typeof host.getSourceFile = (name, ...rest) => {
    if (!isCurrent(parsed.get(name))) parsed.set(name, host.getSourceFile(name, ...rest));
    return parsed.get(name);
  };
  const program = ts.createProgram(roots, options, { ...host, getSourceFile });
  if (entries.length > 1) programs.set(roots.join(), program);
  return program;
}
