// Names a save's file so that any system takes it, and so that nobody's campaign is written over.
import { existsSync, lstatSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Kinds } from "../../src/engine/game";
import { GM } from "../../src/engine/prompt";
import { loadSave } from "../../src/engine/save";
import type { Session } from "../../src/engine/session";
import { PIECE, VAULTS } from "../../src/tts/tags";
import { modeOf } from "../build/modes";
import { Refused, unrefused } from "../build/refused";
import { vaultIn, type SaveFile } from "../build/save";
import { readSave } from "./input";
import { checkEnding, checkWritable } from "./output";

/** Windows keeps the first for devices, and TTS the rest for its index and its own saves. */
const RESERVED = /^((con|prn|aux|nul|com\d|lpt\d)(\.|$)|SaveFileInfos$|TS_(Auto)?Save)/i;

export function safeName(name: string, fallback: string): string {
  const plain = name.replace(/[<>:"/\\|?*\p{C}\s]+/gu, " ");
  // A name has 255 bytes, which must leave room for a number, an extension, and the ending of the file's draft.
  const safe = [...plain]
    .slice(0, 60)
    .filter((_sign, at, signs) => Buffer.byteLength(signs.slice(0, at + 1).join("")) <= 232)
    .join("")
    .replace(/^[-. ]+|[. ]+$/g, "");
  return safe === "" ? fallback : RESERVED.test(safe) ? `Campaign ${safe}` : safe;
}

export interface Found {
  /** The campaign's id, which is empty until it begins. */
  id: string;
  /** People have played it: a table has added its pieces, or a reply has left a checkpoint. */
  hosted: boolean;
  events: number;
  state: string;
}

export function eventsIn(session: Session<Kinds>): number {
  return unrefused(session.history(GM)).length;
}

function campaignAt(path: string): Found | undefined {
  try {
    if (!statSync(path).isFile()) return undefined;
    const save = readSave(path) as SaveFile;
    const rules = modeOf(save)?.mode.rules;
    const loaded = rules && loadSave(rules, save.LuaScriptState);
    const hosted = save.ObjectStates.some(({ Tags }) => Tags?.includes(PIECE)) || vaultIn(save, VAULTS.loaded) !== "";
    return loaded?.ok
      ? {
          id: loaded.value.session.state.id,
          hosted,
          events: eventsIn(loaded.value.session),
          state: save.LuaScriptState,
        }
      : undefined;
  } catch {
    // What cannot be read may still be dear to someone.
    return undefined;
  }
}

/** A file that the user names is replaced only if nobody has played it, or if it holds an earlier point of the campaign. */
export function checkTarget(path: string, flag: string, own?: { id: string; isPast: (found: Found) => boolean }): void {
  checkEnding(path, flag, "a save");
  checkWritable(path);
  // An empty file is a place that a script has set aside.
  if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) === 0) return;
  const found = campaignAt(path);
  if (!found || (found.hosted && found.id !== own?.id)) {
    throw new Refused(`${path} is a campaign in progress or another file, so it stays. Give ${flag} a new name.`);
  }
  if (found.hosted && !own?.isPast(found)) {
    throw new Refused(`${path} may hold this campaign at a later point, so it stays. Give ${flag} a new name.`);
  }
}

/** The path, without its extension, of the first of "Name", "Name 2" and so on that holds nothing worth keeping. */
export function freeBase(folder: string, name: string, thumbnail: Buffer): string {
  for (let number = 1; ; number++) {
    const base = join(folder, number === 1 ? name : `${name} ${number}`);
    const [save, picture] = [`${base}.json`, `${base}.png`];
    const ours = (): boolean => lstatSync(picture).isFile() && readFileSync(picture).equals(thumbnail);
    const found = campaignAt(save);
    if (existsSync(save) ? found?.id === "" && !found.hosted : !existsSync(picture) || ours()) return base;
  }
}

export function isSameFile(a: string, b: string): boolean {
  if (!existsSync(a) || !existsSync(b)) return false;
  const [one, other] = [a, b].map((path) => statSync(path, { bigint: true }));
  return one.dev === other.dev && one.ino === other.ino;
}
