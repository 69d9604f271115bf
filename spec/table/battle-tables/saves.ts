// The stand-ins of the community tables as saves, with the GUIDs, names and zones of the real ones.
import { writeJson } from "../../../src/lib/json-write";
import type { Save, SavedObject } from "../../../src/testing/standin/types";
import type { Part, Quirks } from "./quirks";

function scripted(script: string, part: Part): Pick<SavedObject, "LuaScript" | "LuaScriptState"> {
  return { LuaScript: script, LuaScriptState: writeJson(part) };
}

function block(name: string, x: number, z: number, more: Partial<SavedObject> = {}, rotY = 0): SavedObject {
  const Transform = { posX: x, posY: 1.5, posZ: z, rotY, scaleX: 1, scaleY: 1, scaleZ: 1 };
  return { Name: "BlockSquare", Nickname: name, Transform, ...more };
}

function zone(GUID: string, x: number, z: number, width: number, depth: number, FogColor?: string): SavedObject {
  const Transform = { posX: x, posY: 2, posZ: z, scaleX: width, scaleY: 5, scaleZ: depth };
  return { Name: FogColor === undefined ? "ScriptingTrigger" : "HandTrigger", GUID, FogColor, Transform };
}

function mat(x: number, width: number, depth: number): SavedObject {
  const Transform = { posX: x, posY: 0.9, posZ: 0, scaleX: width, scaleY: 0.2, scaleZ: depth };
  return { Name: "BlockSquare", Nickname: "Mat", Locked: true, ColorDiffuse: { r: 0.1, g: 0.12, b: 0.2 }, Transform };
}

function saveOf(SaveName: string, ObjectStates: SavedObject[]): Save {
  return { SaveName, Table: "Table_RPG", Sky: "Sky_Museum", ObjectStates };
}

export function xwing2Table(script: string, quirks: Quirks): Save {
  return saveOf("X-Wing 2.x", [
    mat(0, 33, 33),
    block("Data pad", -50, -10, scripted(script, { role: "data pad", quirks })),
    block("Version", -60, 0, scripted(script, { role: "piece", vars: { workshop_id: "2486128992" } })),
    block("Game console", 0, 20, { GUID: "c9a2a0", ...scripted(script, { role: "game console", quirks }) }),
    block("Squad Builder module", -65, 0, scripted(script, { role: "builder module" })),
  ]);
}

export function xwing1Table(script: string, quirks: Quirks): Save {
  const module = block("Squad Builder module", -45, 0, scripted(script, { role: "builder module", quirks }));
  return saveOf("X-Wing first edition", [mat(0, 33, 33), module]);
}

export function legionTable(script: string, quirks: Quirks): Save {
  const builder = (color: string): Partial<SavedObject> =>
    scripted(script, { role: "list builder", quirks, vars: { color } });
  const objects = [
    mat(8, 72, 36),
    block("RED LIST BUILDER", -38, -22, { GUID: "8708be", ...builder("red") }),
    block("BLUE LIST BUILDER", -36, 22, { GUID: "60e426", ...builder("blue") }),
    block("Turn Counter", 50, 4),
    zone("cbc575", 8, 0, 72, 48),
    zone("2c09a9", 8, -35, 72, 20),
    zone("818608", 8, 35, 72, 20),
    zone("ae224d", 8, -58, 36, 5, "Red"),
    zone("3f03a2", 8, 58, 36, 5, "Blue"),
    zone("99d398", -44, -25, 4, 3),
    zone("4541f9", -44, 25, 4, 3),
  ];
  return { ...saveOf("Legion", objects), ...scripted(script, { role: "legion global", quirks }) };
}

export function armadaTable(script: string, quirks: Quirks): Save {
  return saveOf("Armada", [
    mat(0, 72, 36),
    block("Armada Spawner", -60, 0, scripted(script, { role: "fleet spawner", quirks })),
    block("List Spawner (Red)", -55, -36),
    block("List Spawner (Blue)", 55, 36, {}, 180),
    zone("4f3ef2", 0, -32, 108, 19),
    zone("9923b6", 0, 32, 108, 19),
  ]);
}
