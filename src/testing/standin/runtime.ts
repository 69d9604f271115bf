// What the stand-in needs from the language it runs on. Lua bundles take runtime-lua.ts instead.
import { randomFrom } from "./chance";
import type { Callable, Sandbox, Shape } from "./types";

const hosts = new WeakSet<object>();
const compiled = new Map<string, (scope: object) => void>();

/** What Node and browsers have and a TTS script does not. */
const ABSENT = ["window", "document", "process", "require", "console", "fetch", "setTimeout", "setInterval"];

/** Inside `with`, each use of a global is a slow search. These are searched for once. */
const BUILT_IN = "undefined, Array, Map, Math, Object, String";

export function shapeOf(value: unknown): Shape {
  if (value === undefined) return "nil";
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value as Shape;
  if (hosts.has(value)) return "host";
  return Array.isArray(value) ? "list" : "record";
}

/** A list or a record, and no game object. */
export function isTable(value: unknown): value is object {
  return typeof value === "object" && value !== null && !hosts.has(value);
}

/** A game object as scripts meet it: every read and write of a member goes through these two. */
export function hostObject(read: (key: string) => unknown, write: (key: string, value: unknown) => void): object {
  const host = new Proxy(
    {},
    {
      get: (_target, key) => (typeof key === "string" ? read(key) : undefined),
      set(_target, key, value) {
        write(String(key), value);
        return true;
      },
    },
  );
  hosts.add(host);
  return host;
}

/** A list or record with `change` applied to each member that is no number or text. It is handed `depth`. */
export function mapInner(source: object, change: (member: unknown, depth: number) => unknown, depth: number): object {
  const mapped = (member: unknown): unknown =>
    typeof member === "number" || typeof member === "string" ? member : change(member, depth);
  if (Array.isArray(source)) return source.map((member) => mapped(member));
  const changed: Record<string, unknown> = {};
  for (const [key, member] of Object.entries(source)) if (member !== undefined) changed[key] = mapped(member);
  return changed;
}

export function errorText(error: unknown): string {
  const stack = (error as Error | undefined)?.stack;
  return stack === undefined ? String(error) : stack.split("\n").slice(0, 4).join("\n");
}

/** `os.date`, which only Lua has. */
export const formatDate: Callable | undefined = undefined;

/** Fresh globals for one script. `now` is in seconds since 1970. */
export function newSandbox(_name: string, now: () => number): Sandbox {
  const scope = Object.create(null) as Record<string, unknown>;
  for (const name of ABSENT) scope[name] = undefined;
  scope.globalThis = scope;
  scope.Math = Object.create(Math, { random: { value: randomFrom(now) } });
  scope.Date = class extends Date {
    constructor(time: number = now() * 1000) {
      super(time);
    }
    static override now(): number {
      return Math.round(now() * 1000);
    }
  };
  return {
    get: (name) => scope[name],
    set: (name, value) => void (scope[name] = value),
    run(source) {
      if (!compiled.has(source)) {
        const body = `with (scope) ((${BUILT_IN}) => {${source}\n})(${BUILT_IN})`;
        compiled.set(source, new Function("scope", body) as (scope: object) => void);
      }
      compiled.get(source)?.(scope);
    },
  };
}
