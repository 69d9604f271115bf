// The preview's saves, in either look.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { ART_FOLDER, artFile, fileAddress } from "../art/files";
import type { Addresses } from "../art/names";
import { buildSave, type BuildOptions, type SaveFile } from "../build/save";
import { writeWhole } from "../build/store";

/** "art-layout" is the art look without its files, which is enough for finding what cannot be read. */
export type Look = "plain" | "art" | "art-layout";

/** A save that the preview downloads names these files, so they outlive the preview. */
const written: Addresses = (asset) => {
  const { file, content } = artFile(asset);
  const path = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), ART_FOLDER, file);
  if (!existsSync(path)) writeWhole(path, content);
  return fileAddress(path);
};

const ADDRESSES: Record<Look, Addresses | undefined> = {
  plain: undefined,
  art: written,
  "art-layout": (asset) => `https://art.invalid/${asset}`,
};

export function saveIn(look: Look, options: BuildOptions): SaveFile {
  return buildSave({ ...options, language: "js", art: ADDRESSES[look] });
}

let walked: Look = "plain";

/** The save that a walk plays. It goes through JSON, as TTS reads it. */
export function walkSave(options: BuildOptions = {}): SaveFile {
  return JSON.parse(JSON.stringify(saveIn(walked, options))) as SaveFile;
}

/** A walk whose saves are in this look. */
export function* inLook<Step>(look: Look, walk: () => Iterable<Step>): Generator<Step> {
  walked = look;
  try {
    yield* walk();
  } finally {
    walked = "plain";
  }
}
