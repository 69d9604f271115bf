// Each source file is type-checked and translated to Lua once, however many scripts it is part of.
import { createHash } from "node:crypto";
import { relative, resolve } from "node:path";
import type * as TypeScript from "typescript";
import type { Plugin } from "typescript-to-lua";
import { digestOf, kept, keep } from "./store";
import { inProject } from "./paths";

type Source = TypeScript.SourceFile;

export interface Translations {
  /** The project's files that the entry reaches. */
  sources: Source[];
  /** Those that have no translation yet. */
  missing: Source[];
  /** Adds the known translations to the new ones. */
  plugin: Plugin;
  /** Call once the new ones are known to have no fault. */
  keepNew: () => void;
}

/** By the name under which they are imported. */
function importsOf(ts: typeof TypeScript, program: TypeScript.Program, file: Source): Map<string, Source> {
  const imports = new Map<string, Source>();
  for (const statement of file.statements) {
    const from =
      ts.isImportDeclaration(statement) || ts.isExportDeclaration(statement) ? statement.moduleSpecifier : undefined;
    const module = from && program.getTypeChecker().getSymbolAtLocation(from)?.valueDeclaration;
    if (from && ts.isStringLiteral(from) && module && ts.isSourceFile(module)) imports.set(from.text, module);
  }
  return imports;
}

/**
 * A translation depends on types, and so on every file that its own file reaches, and on the `toolchain`.
 * Those that are made with other plugins are kept apart under another `variant`.
 */
export function translationsFor(
  ts: typeof TypeScript,
  program: TypeScript.Program,
  entry: Source,
  toolchain: string[],
  variant: string,
): Translations {
  const own = program.getSourceFiles().filter(({ fileName }) => !fileName.includes("/node_modules/"));
  const nameOf = ({ fileName }: Source): string => relative(inProject(), fileName).replaceAll("\\", "/");
  const imports = new Map(own.map((file) => [file, importsOf(ts, program, file)]));
  const texts = new Map(
    own.map((file) => [file, createHash("sha256").update(nameOf(file)).update(file.text).digest("hex")]),
  );
  const declarations = own.filter(({ isDeclarationFile }) => isDeclarationFile);
  const tools = digestOf(toolchain.map((file) => relative(inProject(), file)));
  const reachedFrom = (file: Source): Set<Source> => {
    const reached = new Set([file, ...declarations]);
    for (const each of reached) for (const next of imports.get(each)?.values() ?? []) reached.add(next);
    return reached;
  };
  const digestFor = (file: Source): string => {
    const parts = [...reachedFrom(file)].map((each) => texts.get(each) ?? "").sort();
    return createHash("sha256").update(tools).update(parts.join()).digest("hex");
  };
  const reached = reachedFrom(entry);
  const sources = own.filter((file) => reached.has(file));
  const modules = sources
    .filter(({ isDeclarationFile }) => !isDeclarationFile)
    .map((file) => {
      const [name, digest] = [`translation ${variant}${nameOf(file)}`, digestFor(file)];
      return { file, name, digest, code: kept(name, digest) };
    });
  const fresh = modules.filter(({ code }) => code === undefined);
  const afterPrint: Plugin["afterPrint"] = (_program, _options, _host, result) => {
    for (const module of fresh) {
      module.code = result.find(({ fileName }) => resolve(fileName) === resolve(module.file.fileName))?.code;
      if (module.code === undefined) throw new Error(`The compiler gave no Lua for ${nameOf(module.file)}.`);
    }
    // A file that is imported only for its types is never required, and stays out of the script.
    const required = new Set<Source | undefined>([entry]);
    for (const file of required) {
      const code = modules.find((module) => module.file === file)?.code ?? "";
      for (const [, name] of code.matchAll(/\brequire\("([^"]+)"\)/g))
        required.add(file && imports.get(file)?.get(name));
    }
    const needed = modules.filter(({ file }) => required.has(file));
    result.splice(
      0,
      result.length,
      ...needed.map(({ file, code = "" }) => ({ fileName: resolve(file.fileName), code })),
    );
  };
  return {
    sources,
    missing: fresh.map(({ file }) => file),
    plugin: { afterPrint },
    keepNew: () => fresh.forEach(({ name, digest, code = "" }) => keep(name, digest, code)),
  };
}
