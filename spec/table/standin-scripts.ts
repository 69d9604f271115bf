// Little tables for the stand-in's own specs. A script is a function of the spec that is handed the script's globals.
import type { Loader, SavedObject } from "../../src/testing/standin/types";
import { emptySave, openTable, type Save, type Table, type TableOptions } from "./harness";

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- these specs misuse the API on purpose
export type Untyped = any;
export type Script = (this: void, globals: Untyped) => void;

export function block(Nickname: string, x = 0, more: Partial<SavedObject> = {}): SavedObject {
  return { Name: "BlockSquare", Nickname, Transform: { posX: x, posY: 1.5, scaleX: 1, scaleY: 1, scaleZ: 1 }, ...more };
}

/** A save's `LuaScript` is here the name of one of `scripts`. Global's is "global". */
export function tableOf(scripts: Record<string, Script>, save: Partial<Save> = {}, options: TableOptions = {}): Table {
  const loader: Loader = () => {
    const globals: Record<string, unknown> = {};
    return {
      get: (name) => globals[name],
      set: (name, value) => {
        globals[name] = value;
      },
      run: (source) => {
        const script = scripts[source];
        script(globals);
      },
    };
  };
  return openTable(
    { ...emptySave(), LuaScript: "global", ...save },
    { host: { name: "Host", color: "White" }, loader, ...options },
  );
}

/** A table, and the globals of its newest Global script, for the spec to call as if it were that script. */
export function scripted(save: Partial<Save> = {}, options?: TableOptions): { table: Table; g: Untyped } {
  const result: { table?: Table; g?: Untyped } = {};
  result.table = tableOf({ global: (g) => (result.g = g), idle: () => undefined }, save, options);
  return result as { table: Table; g: Untyped };
}

export function objectsOf(g: Untyped): Untyped[] {
  return g.getObjects();
}
