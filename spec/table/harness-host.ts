// What the harness needs from the test runner: here jest. Lua bundles take harness-host-lua.ts instead.
import { describe, it } from "@jest/globals";
import * as fixtures from "../../scripts/specs/fixtures";

export const runtime: "js" | "lua" | "moonsharp" = "js";

export function group(title: string, body: () => void): void {
  describe(title, body);
}

export function test(title: string, body: () => void): void {
  it(title, () => {
    try {
      body();
    } catch (fault) {
      // The stand-in throws text, which jest would print on one escaped line.
      throw typeof fault === "string" ? new Error(fault) : fault;
    }
  });
}

export function skip(title: string): void {
  process.stderr.write(`Skipped: ${title}\n`);
  it.skip(title, () => undefined);
}

/** Fails the spec, with the line that it failed at. */
export function fail(message: string): never {
  throw new Error(message);
}

export function save(name: string): object | undefined {
  return fixtures.saveFixture(name, "js");
}

export function script(name: string): string | undefined {
  return fixtures.scriptFixture(name, "js");
}

export function samples(): Record<string, string | undefined> {
  return fixtures.samples();
}

export function assets(): Record<string, string | undefined> {
  return fixtures.assets();
}

export function released(): Record<string, string | undefined> {
  return fixtures.released();
}
