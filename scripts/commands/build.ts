// The `build` verb: a new campaign's save, where TTS finds it.
import { basename } from "node:path";
import { thumbnailOf } from "../art/files";
import { modeNamed } from "../build/modes";
import { refusedBySystem } from "../build/refused";
import { buildSave, saveText } from "../build/save";
import { type ArtFiles, type ArtFlags, artFor } from "./art-files";
import { readCampaignFile, userPath } from "./input";
import { checkWritable, type Output, writeAll } from "./output";
import { freeBase, safeName } from "./save-name";
import { savesFolder } from "./saves-folder";

export interface BuildFlags extends ArtFlags {
  mode?: string;
  campaign?: string;
  out?: string;
  json?: boolean;
}

export const COPY_ADVICE = `Copy the save and its thumbnail into the Saves folder of Tabletop Simulator:
  Windows  Documents\\My Games\\Tabletop Simulator\\Saves
  macOS    ~/Library/Tabletop Simulator/Saves
  Linux    ~/.local/share/Tabletop Simulator/Saves`;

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

/** The files of a new campaign in this folder, not yet written. Those of the art stay with `art`. */
export function builtIn(folder: string, mode?: string, campaign?: string, art?: ArtFiles): Built {
  const buildable = modeNamed(mode);
  const { name } = buildable.plan(campaign);
  const thumbnail = thumbnailOf(buildable.mode.rules.mode);
  const wanted = safeName(name, buildable.title);
  const base = refusedBySystem(`Cannot write into ${folder}`, () => freeBase(folder, wanted, thumbnail));
  const paths = { save: `${base}.json`, thumbnail: `${base}.png` };
  checkWritable(paths.save);

  const built = buildSave({ mode, campaign, art: art?.address });
  const save = art?.listedIn(built) ?? built;
  // TTS lists saves by this name, so two files must not share it.
  save.SaveName += basename(base).slice(wanted.length);
  const outputs = [
    { path: paths.thumbnail, content: thumbnail },
    { path: paths.save, content: saveText(save) },
  ];
  const artFolder = art && art.outputs().length > 0 ? art.folder : null;
  return {
    outputs,
    paths: { ...paths, art: artFolder },
    name: save.SaveName,
    taken: basename(base) === wanted ? undefined : wanted,
  };
}

export function buildCommand(flags: BuildFlags): string {
  const { mode, campaign, out, json } = flags;
  const saves = savesFolder();
  const folder = out === undefined && saves !== undefined ? saves : userPath(out ?? "dist");
  const art = artFor(folder, flags);
  const { outputs, paths, name, taken } = builtIn(folder, mode, readCampaignFile(campaign), art);
  const pictures = art?.outputs() ?? [];
  writeAll([...pictures, ...outputs]);

  if (json) return JSON.stringify(paths);
  const written = [
    paths.save,
    paths.thumbnail,
    ...(pictures.length > 0 ? [`${pictures.length} pictures and models in ${paths.art}`] : []),
  ];
  return [
    written.map((what) => `Wrote ${what}`).join("\n"),
    taken !== undefined && `"${taken}" is a campaign in progress or another file, so it was left alone.`,
    folder !== saves && COPY_ADVICE,
    nextSteps(name, modeNamed(mode) === modeNamed()),
    art?.advice(),
  ]
    .filter(Boolean)
    .join("\n\n");
}
