// All that a table spec imports in order to run unchanged on jest, busted and MoonSharp.
import { keysOf } from "../../src/lib/native";
import { Table, type TableOptions } from "../../src/testing/standin/table";
import type { Save } from "../../src/testing/standin/types";
import { copied } from "../../src/testing/standin/values";
import * as host from "./harness-host";

export type { Person } from "../../src/testing/standin/person";
export type { Table, TableOptions } from "../../src/testing/standin/table";
export type { Save } from "../../src/testing/standin/types";
export { expect } from "./harness-expect";

export const runtime = host.runtime;

let opened: Table[] = [];

export function describe(title: string, body: () => void): void {
  host.group(title, body);
}

/** The spec also fails when a script raised an error that it did not collect with `takeErrors`. */
export function it(title: string, body: () => void): void {
  host.test(title, () => {
    opened = [];
    body();
    const errors = opened.flatMap((table) => table.errors());
    if (errors.length > 0) host.fail(`A script failed:\n${errors.join("\n")}`);
  });
}

/** A spec that reads `sample`. It is skipped aloud where the samples are absent. */
export function itWithSamples(title: string, body: () => void): void {
  if (keysOf(host.samples()).length > 0) it(title, body);
  else host.skip(`${title} (../shared/lists/samples is absent)`);
}

export function openTable(save: object, options?: TableOptions): Table {
  const table = new Table(save, options);
  opened.push(table);
  return table;
}

/** A plain table with eight seats and no script: some other mod. */
export function emptySave(): Save {
  return { SaveName: "Empty", Table: "Table_RPG", Sky: "Sky_Museum", ObjectStates: [] };
}

/** The save that `build` writes, with its scripts in this runtime's language. fixtures.ts declares the names. */
export function builtSave(name = "default"): Save {
  return copied(host.save(name) ?? host.fail(`spec/table/fixtures.ts declares no save "${name}"`)) as Save;
}

/** The campaign that a release stored in spec/releases, such as "dbac20b/conquest". */
export function releasedState(name: string): string {
  return host.released()[name] ?? host.fail(`spec/releases has no save ${name}`);
}

export function compiledScript(name: string): string {
  return host.script(name) ?? host.fail(`spec/table/fixtures.ts declares no script "${name}"`);
}

/** The text of a file in ../shared/lists/samples. */
export function sample(name: string): string {
  return host.samples()[name] ?? host.fail(`There is no sample ${name}`);
}

/** The text of a file under assets/, such as "lists/rebel.json". */
export function asset(path: string): string {
  return host.assets()[path] ?? host.fail(`There is no text file assets/${path}`);
}
