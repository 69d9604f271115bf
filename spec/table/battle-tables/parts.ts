// What the stand-ins of the community tables share. They are written from how those tables behave, and hold none of their code.
import type { Part, Quirks } from "./quirks";

export const globals = globalThis as unknown as Record<string, unknown>;

export type Point = Record<"x" | "y" | "z", number>;

export function me(): GObject {
  return self as unknown as GObject;
}

export function has(list: string[] | undefined, item: string): boolean {
  return (list ?? []).includes(item);
}

export function define({ without, throwing }: Quirks, name: string, value: unknown): void {
  const fail = (): never => {
    throw `${name} is broken`;
  };
  globals[name] = has(without, name) ? undefined : has(throwing, name) ? fail : value;
}

export function later({ delay = 0.1 }: Quirks, run: () => void): void {
  Wait.time(run, delay);
}

export function named(name: string): GObject[] {
  return getObjects().filter((object) => object.getName() === name && !object.isDestroyed());
}

export function put(
  kind: string,
  name: string,
  at: { x: number; z: number },
  more: { part?: Part; tags?: string[]; text?: string; then?: (object: GObject) => void } = {},
): void {
  const data = {
    Name: kind,
    Nickname: name,
    Transform: { posX: at.x, posY: 1.5, posZ: at.z, scaleX: 1, scaleY: 1, scaleZ: 1 },
    Tags: more.tags,
    Text: more.text === undefined ? undefined : { Text: more.text },
    LuaScript: more.part && me().getLuaScript(),
    LuaScriptState: more.part && JSON.encode(more.part),
  };
  const { then } = more;
  spawnObjectData({ data, callback_function: (object) => then?.(object) });
}

export function capitals(name: string): string {
  // eslint-disable-next-line no-restricted-syntax -- as the Legion table does
  return name.toUpperCase();
}
