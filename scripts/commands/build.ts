// The `build` verb: a new campaign's save, where TTS finds it.
import { basename, join } from "node:path";
import { ART_FOLDER, artFile, fileAddress, thumbnailOf } from "../art/files";
import type { Addresses } from "../art/names";
import { modeNamed } from "../build/modes";
import { refusedBySystem } from "../build/refused";
import { buildSave, saveText } from "../build/save";
import { readCampaignFile, userPath } from "./input";
import { checkWritable, writeAll, type Output } from "./output";
import { freeBase, safeName } from "./save-name";
import { savesFolder } from "./saves-folder";

export interface BuildFlags {
  mode?: string;
  campaign?: string;
  out?: string;
  art?: boolean;
  json?: boolean;
}

export const COPY_ADVICE = `Copy the save and its thumbnail into the Saves folder of Tabletop Simulator:
  Windows  Documents\\My Games\\Tabletop Simulator\\Saves
  macOS    ~/Library/Tabletop Simulator/Saves
  Linux    ~/.local/share/Tabletop Simulator/Saves`;

const ART_ADVICE = `The art is on this computer alone: other players see nothing of it until you upload it.
Load the save, choose Upload > Cloud Manager > Upload All, then save the game. Until then, do not move the art.`;

function nextSteps(name: string, isConquest: boolean): string {
  return `Next, in Tabletop Simulator:
  1. Choose Create, then Multiplayer or Singleplayer.
  2. Open Games > Save & Load, and load "${name}".
  3. Pick your sides on the start panel, and ${isConquest ? "click Quick start" : "start"}.`;
}

export interface Built {
  outputs: Output[];
  paths: { save: string; thumbnail: string; art: string | null };
  name: string;
  /** The name that was wanted, if another file has it. */
  taken?: string;
}

/** The files of a new campaign in this folder, not yet written. */
export function builtIn(folder: string, mode?: string, campaign?: string, art = false): Built {
  const buildable = modeNamed(mode);
  const { name } = buildable.plan(campaign);
  const thumbnail = thumbnailOf(buildable.mode.rules.mode);
  const wanted = safeName(name, buildable.title);
  const base = refusedBySystem(`Cannot write into ${folder}`, () => freeBase(folder, wanted, thumbnail));
  const paths = { save: `${base}.json`, thumbnail: `${base}.png`, art: art ? join(folder, ART_FOLDER) : null };
  checkWritable(paths.save);

  const pictures = new Map<string, Output>();
  const addressOf: Addresses = (asset) => {
    const { file, content } = artFile(asset);
    const path = join(folder, ART_FOLDER, file);
    pictures.set(asset, { path, content });
    return fileAddress(path);
  };
  const save = buildSave({ mode, campaign, art: art ? addressOf : undefined });
  // TTS lists saves by this name, so two files must not share it.
  save.SaveName += basename(base).slice(wanted.length);
  const outputs = [
    ...pictures.values(),
    { path: paths.thumbnail, content: thumbnail },
    { path: paths.save, content: saveText(save) },
  ];
  return { outputs, paths, name: save.SaveName, taken: basename(base) === wanted ? undefined : wanted };
}

export function buildCommand({ mode, campaign, out, art, json }: BuildFlags): string {
  const saves = savesFolder();
  const folder = out === undefined && saves !== undefined ? saves : userPath(out ?? "dist");
  const { outputs, paths, name, taken } = builtIn(folder, mode, readCampaignFile(campaign), art);
  writeAll(outputs);

  if (json) return JSON.stringify(paths);
  const written = [
    paths.save,
    paths.thumbnail,
    ...(art ? [`${outputs.length - 2} pictures and models in ${paths.art}`] : []),
  ];
  return [
    written.map((what) => `Wrote ${what}`).join("\n"),
    taken !== undefined && `"${taken}" is a campaign in progress or another file, so it was left alone.`,
    folder !== saves && COPY_ADVICE,
    nextSteps(name, modeNamed(mode) === modeNamed()),
    art && ART_ADVICE,
  ]
    .filter(Boolean)
    .join("\n\n");
}
