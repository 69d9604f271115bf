// The `build` verb: a new campaign's save, where TTS finds it.
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { ART_FOLDER, packedPicture, rendered } from "../build/art";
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

const COPY_ADVICE = `Copy the save and its thumbnail into the Saves folder of Tabletop Simulator:
  Windows  Documents\\My Games\\Tabletop Simulator\\Saves
  macOS    ~/Library/Tabletop Simulator/Saves
  Linux    ~/.local/share/Tabletop Simulator/Saves`;

const ART_ADVICE = `The art is on this computer alone: other players see nothing of it until you upload it.
Load the save, choose Upload > Cloud Manager > Upload All, then save the game. Until then, do not move the art.`;

function nextSteps(name: string): string {
  return `Next, in Tabletop Simulator:
  1. Choose Create, then Multiplayer or Singleplayer.
  2. Open Games > Save & Load, and load "${name}".
  3. Pick your sides on the start panel, and click Quick start.`;
}

export function buildCommand({ mode, campaign: file, out, art, json }: BuildFlags): string {
  const buildable = modeNamed(mode);
  const campaign = readCampaignFile(file);
  const { name } = buildable.plan(campaign);
  const saves = savesFolder();
  const folder = out === undefined && saves !== undefined ? saves : userPath(out ?? "dist");
  const thumbnail = rendered(buildable.thumbnail);
  const wanted = safeName(name, buildable.title);
  const base = refusedBySystem(`Cannot write into ${folder}`, () => freeBase(folder, wanted, thumbnail));
  const paths = { save: `${base}.json`, thumbnail: `${base}.png`, art: art ? join(folder, ART_FOLDER) : null };
  checkWritable(paths.save);

  const pictures = new Map<string, Output>();
  const addressOf = (picture: string): string => {
    const { file: own, png } = packedPicture(picture);
    const path = join(folder, ART_FOLDER, own);
    pictures.set(picture, { path, content: png });
    return pathToFileURL(path).href;
  };
  const save = buildSave({ mode, campaign, art: art ? addressOf : undefined });
  // TTS lists saves by this name, so two files must not share it.
  save.SaveName += basename(base).slice(wanted.length);
  writeAll([
    ...pictures.values(),
    { path: paths.thumbnail, content: thumbnail },
    { path: paths.save, content: saveText(save) },
  ]);

  if (json) return JSON.stringify(paths);
  const written = [paths.save, paths.thumbnail, ...(art ? [`${pictures.size} pictures in ${paths.art}`] : [])];
  return [
    written.map((what) => `Wrote ${what}`).join("\n"),
    basename(base) !== wanted && `"${wanted}" is a campaign in progress or another file, so it was left alone.`,
    folder !== saves && COPY_ADVICE,
    nextSteps(save.SaveName),
    art && ART_ADVICE,
  ]
    .filter(Boolean)
    .join("\n\n");
}
