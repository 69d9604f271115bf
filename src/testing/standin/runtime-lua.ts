// The Lua twin of runtime.ts, which documents each function.
import { INDEX } from "./api-index";
import { randomFrom } from "./chance";
import type { Callable, Sandbox, Shape } from "./types";

/** The MoonSharp runner defines this. It makes a separate interpreter, as TTS does for each script. */
declare const moonsharpSandbox: ((this: void, name: string) => Sandbox) | undefined;

type Members = Record<string, unknown>;

export function shapeOf(value: unknown): Shape {
  if (value === undefined) return "nil";
  if (typeof value !== "object") return typeof value as Shape;
  if ((getmetatable(value) as Members | undefined)?.__host === true) return "host";
  if ((value as unknown[])[0] !== undefined) return "list";
  return next(value as object)[0] === undefined ? "empty" : "record";
}

export function isTable(value: unknown): value is object {
  return typeof value === "object" && (getmetatable(value) as Members | undefined)?.__host !== true;
}

export function hostObject(read: (key: string) => unknown, write: (key: string, value: unknown) => void): object {
  const behaviour: Members = {
    __host: true,
    __index: ((_host, key) => read(key as string)) as Callable,
    __newindex: ((_host, key, value) => write(key as string, value)) as Callable,
  };
  return setmetatable({}, behaviour);
}

export function mapInner(source: object, change: (member: unknown, depth: number) => unknown, depth: number): object {
  const result: Members = {};
  for (const [key, member] of pairs(source as Members))
    result[key] = typeof member === "number" || typeof member === "string" ? member : change(member, depth);
  return result;
}

export function errorText(error: unknown): string {
  return tostring(error);
}

export const formatDate: Callable | undefined = os.date as Callable;

export function newSandbox(name: string, now: () => number): Sandbox {
  const sandbox = bareSandbox(name);
  sandbox.set("random", randomFrom(now));
  sandbox.run("math.random, random = random, nil");
  return sandbox;
}

function bareSandbox(name: string): Sandbox {
  if (moonsharpSandbox !== undefined) return moonsharpSandbox(name);
  const real = _G as unknown as Members;
  const scope: Members = {};
  for (const global of INDEX.lua.present._G) scope[global] = real[global];
  for (const library of INDEX.lua.present.libraries) {
    if (real[library] !== undefined) scope[library] = { ...(real[library] as object) };
  }
  scope._G = scope;
  scope.type = ((value) => (shapeOf(value) === "host" ? "userdata" : (real.type as Callable)(value))) as Callable;
  return {
    get: (global) => scope[global],
    set: (global, value) => {
      scope[global] = value;
    },
    run: (source) => {
      const [chunk, fault] = load(source, `=${name}`, "t", scope);
      if (chunk === undefined) throw `${fault}`;
      chunk();
    },
  };
}
