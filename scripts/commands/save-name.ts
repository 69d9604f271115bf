// Names a save's file so that any system takes it, and so that nobody's campaign is written over.
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadSave } from "../../src/engine/save";
import { PIECE } from "../../src/table/marks";
import { modeTitled } from "../build/modes";
import type { SaveFile } from "../build/save";
import { readSave } from "./input";

/** Windows keeps the first for devices, and TTS the rest for its index and its own saves. */
const RESERVED = /^((con|prn|aux|nul|com\d|lpt\d)(\.|$)|SaveFileInfos$|TS_(Auto)?Save)/i;

export function safeName(name: string, fallback: string): string {
  const plain = name.replace(/[<>:"/\\|?*\p{C}\s]+/gu, " ");
  // 60 characters of four bytes each leave room for a number and an extension in 255 bytes.
  const safe = [...plain]
    .slice(0, 60)
    .join("")
    .replace(/^[-. ]+|[. ]+$/g, "");
  return safe === "" ? fallback : RESERVED.test(safe) ? `Campaign ${safe}` : safe;
}

/** A save as `build` or `simulate` wrote it, or anything else: a table that loads one adds its pieces. */
export function originOf(path: string): "build" | "simulate" | "elsewhere" {
  try {
    if (!lstatSync(path).isFile()) return "elsewhere";
    const save = readSave(path) as SaveFile;
    const rules = modeTitled(save.GameMode)?.mode.rules;
    const loaded = rules && loadSave(rules, save.LuaScriptState);
    if (!loaded?.ok || save.ObjectStates.some(({ Tags }) => Tags?.includes(PIECE))) return "elsewhere";
    return loaded.value.session.state.id === "" ? "build" : "simulate";
  } catch {
    // What cannot be read may still be dear to someone.
    return "elsewhere";
  }
}

/** The path, without its extension, of the first of "Name", "Name 2" and so on that holds nothing worth keeping. */
export function freeBase(folder: string, name: string, thumbnail: Buffer): string {
  for (let number = 1; ; number++) {
    const base = join(folder, number === 1 ? name : `${name} ${number}`);
    const [save, picture] = [`${base}.json`, `${base}.png`];
    const ours = (): boolean => lstatSync(picture).isFile() && readFileSync(picture).equals(thumbnail);
    if (existsSync(save) ? originOf(save) === "build" : !existsSync(picture) || ours()) return base;
  }
}
