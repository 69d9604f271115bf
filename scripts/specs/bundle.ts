// Compiles table specs, the stand-in and their fixtures into one Lua file, which busted and MoonSharp both run.
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { SCRIPTS } from "../../spec/table/fixtures";
import type { Save } from "../../src/testing/standin/types";
import { writeWhole } from "../build/store";
import { luaBundle } from "../build/compile";
import { inProject } from "../build/paths";
import { assets, released, samples, saveFixture, saveFixtures, scriptFixture } from "./fixtures";

export interface SpecBundle {
  file: string;
  /** The built saves that it holds. */
  saves: object[];
}

/**
 * Plain data as a Lua expression on one line, so that an error's line number is that of the compiled specs. A text of
 * `shared` is written as its place in the global SHARED.
 */
export function luaLiteral(value: unknown, shared: readonly string[] = []): string {
  if (typeof value === "string") {
    if (shared.includes(value)) return `SHARED[${shared.indexOf(value) + 1}]`;
    const escaped = value.replace(/[^ -\uffff]|["\\]/g, (char) => `\\${String(char.charCodeAt(0)).padStart(3, "0")}`);
    return `"${escaped}"`;
  }
  if (value === null || value === undefined) return "nil";
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value)) return `{${value.map((item) => luaLiteral(item, shared)).join(",")}}`;
  const members = Object.entries(value).map(([key, member]) => `[${luaLiteral(key)}]=${luaLiteral(member, shared)}`);
  return `{${members.join(",")}}`;
}

/** The spec files whose path holds one of `filters`, or all of them. */
export function tableSpecs(filters: string[]): string[] {
  return readdirSync(inProject("spec", "table"))
    .filter((name) => name.endsWith(".spec.ts"))
    .map((name) => `spec/table/${name}`)
    .filter((path) => filters.length === 0 || filters.some((filter) => path.includes(filter)));
}

export function bundleSpecs(specs: string[]): SpecBundle {
  const name = `build/specs/specs-${createHash("sha256").update(specs.join()).digest("hex").slice(0, 8)}`;
  writeWhole(inProject(`${name}.ts`), specs.map((path) => `import "../../${path.replace(/\.ts$/, "")}";\n`).join(""));
  const code = luaBundle(`${name}.ts`);

  const ifImported = <T>(name: string, keys: string[], make: (key: string) => T): Record<string, T> =>
    new RegExp(`harness\\w*\\.${name}\\b`).test(code) ? Object.fromEntries(keys.map((key) => [key, make(key)])) : {};
  const named = Object.keys(saveFixtures()).filter((key) => code.includes(`"${key}"`));
  const saves = ifImported("builtSave", named, (key) => saveFixture(key, "lua") ?? {});
  const scripts = ifImported("compiledScript", Object.keys(SCRIPTS), (key) => scriptFixture(key, "lua"));

  const file = inProject(`${name}.lua`);
  // Most saves have the same scripts and panels, of some megabytes.
  const shared = [
    ...new Set(
      Object.values(saves as Record<string, Save>).flatMap(({ LuaScript = "", XmlUI = "" }) => [LuaScript, XmlUI]),
    ),
  ];
  const fixtures = luaLiteral({ saves, scripts, samples: samples(), assets: assets(), released: released() }, shared);
  writeWhole(file, `SHARED = ${luaLiteral(shared)} FIXTURES = ${fixtures} ${code}`);
  return { file, saves: Object.values(saves) };
}
