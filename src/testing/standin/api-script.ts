// What Global and objects have in common: a script, a UI and vector lines.
import { keysOf } from "../../lib/native";
import { INDEX, type ApiClass, type Lookup } from "./api-index";
import { uiOf } from "./api-ui";
import { bindObject, type Model, type Modelled } from "./binding";
import { pointsOf } from "./geometry";
import type { SavedLine } from "./types";
import { colorOf, copied, FOREIGN, readVector, savedColorOf, vectorOf } from "./values";
import { isTable } from "./runtime";
import type { Holder, World } from "./world";

export interface Scripted {
  world: World;
  holder: Holder;
}

export type LineInput = { points: unknown[]; color?: unknown; thickness?: number; rotation?: unknown }[];

/** Lines under two points are dropped. */
export function savedLines(lines: LineInput): SavedLine[] {
  return lines
    .filter((line) => line.points.length >= 2)
    .map(({ points, color, thickness = 0.1, rotation }) => {
      if (points.some((point) => readVector(point) === undefined)) throw "setVectorLines: a point is no vector";
      const points3 = points.map((point) => vectorOf(point));
      return { points3, color: colorOf(color), thickness, rotation: readVector(rotation) };
    });
}

export function scriptLines(lines: SavedLine[] | undefined): LineInput {
  return (lines ?? []).map((line) => ({
    points: pointsOf(line),
    color: savedColorOf(line.color),
    thickness: line.thickness,
  }));
}

function ownOnly({ world, holder }: Scripted, value: unknown): unknown {
  if (world.running !== holder && (isTable(value) || typeof value === "function")) throw `${FOREIGN}`;
  return value;
}

export const SCRIPT_FUNCTIONS: Lookup<Modelled<Scripted>> = {
  call: ({ world, holder }, name: string, argument: unknown) => copied(world.sendNamed(holder, name, copied(argument))),
  getVar: (subject, name: string) => ownOnly(subject, subject.holder.sandbox?.get(name)),
  setVar: (subject, name: string, value: unknown) => {
    subject.holder.sandbox?.set(name, ownOnly(subject, value));
    return true;
  },
  getTable: ({ holder }, name: string) => copied(holder.sandbox?.get(name)),
  setTable: ({ holder }, name: string, value: unknown) => {
    holder.sandbox?.set(name, copied(value));
    return true;
  },
  getLuaScript: ({ holder }) => holder.data.LuaScript ?? "",
  setLuaScript: ({ holder }, script: string) => {
    holder.data.LuaScript = script;
    return true;
  },
};

export const SCRIPT_MEMBERS: Lookup<Modelled<Scripted>> = {
  UI: ({ world, holder }) => uiOf(world, holder),
  script_code: ({ holder }) => holder.data.LuaScript ?? "",
  script_state: ({ holder }) => holder.data.LuaScriptState ?? "",
};

/** Global has only those functions of an object that the reference documents for it. */
function globalClass(): ApiClass {
  const { members, functions } = INDEX.classes.Object;
  const api: ApiClass = { members: {}, functions: {} };
  for (const name of keysOf(SCRIPT_MEMBERS)) api.members[name] = members[name];
  for (const name of keysOf(functions)) if (functions[name]?.onGlobal) api.functions[name] = functions[name];
  return api;
}

const GLOBAL_CLASS = globalClass();
const GLOBAL: Model<Scripted> = {
  read: SCRIPT_MEMBERS,
  write: { script_state: ({ world }) => world.warnings.push("assigning Global.script_state does not reach the save") },
  functions: {
    ...SCRIPT_FUNCTIONS,
    getVectorLines: ({ world }) => scriptLines(world.global.data.VectorLines),
    setVectorLines: ({ world }, lines: LineInput) => {
      world.global.data.VectorLines = savedLines(lines);
      return true;
    },
  },
};

export function bindGlobal(world: World): object {
  return bindObject<Scripted>("Global", GLOBAL_CLASS, GLOBAL, { world, holder: world.global }, world.calls);
}
