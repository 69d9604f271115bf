// The `upgrade` verb: a campaign in progress, in a save with today's scripts.
import { readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type { SavedObject } from "../../mod/objects";
import type { Kinds } from "../../src/engine/game";
import type { Rules } from "../../src/engine/rules";
import { loadSave, SaveWriter } from "../../src/engine/save";
import { lastGood } from "../../src/engine/save/last-good";
import { formatOf, unpacked } from "../../src/engine/save/migration";
import { accept, type Result } from "../../src/lib/result";
import { FIXTURE, PIECE, VAULTS, ZONE } from "../../src/tts/tags";
import { addressesIn, isHosted } from "../art/uploads";
import { modeOf } from "../build/modes";
import { Refused } from "../build/refused";
import { buildSave, isArtLook, saveText, vaultIn, withScripts, withVaults, type SaveFile } from "../build/save";
import { ArtFiles, artFor, type ArtFlags } from "./art-files";
import { readSave, userPath } from "./input";
import { writeAll } from "./output";
import { checkTarget, isSameFile } from "./save-name";

export interface UpgradeFlags extends ArtFlags {
  out: string;
  checkpoint?: boolean;
  json?: boolean;
}

interface Carried {
  state: string;
  id: string;
}

/** Every page and snapshot is opened, before and after, so that no damage is carried along unseen. */
function carried(rules: Rules<Kinds>, text: string, again = true): Result<Carried> {
  const loaded = loadSave(rules, text);
  if (!loaded.ok) return loaded;
  const { session, table } = loaded.value;
  const whole = unpacked(session, table);
  if (!whole.ok) return whole;
  return again
    ? carried(rules, new SaveWriter(session).write(table), false)
    : accept({ state: text, id: session.state.id });
}

function campaignIn(save: SaveFile, rules: Rules<Kinds>, checkpoint: boolean): Carried {
  const fallback = (): Carried | undefined => {
    const found = lastGood(rules, save.LuaScriptState, [vaultIn(save, VAULTS.turn), vaultIn(save, VAULTS.loaded)]);
    const own = found && carried(rules, found.text);
    return own?.ok ? own.value : undefined;
  };
  if (checkpoint) {
    const found = fallback();
    if (!found) throw new Refused("That save has no checkpoint that can be read.");
    return found;
  }
  const own = carried(rules, save.LuaScriptState);
  if (own.ok) return own.value;
  const reason = save.LuaScriptState.trim() === "" ? "That save holds no campaign." : own.reason;
  throw new Refused(fallback() ? `${reason} Add --checkpoint to go on from its last good checkpoint.` : reason);
}

/** Pieces are spawned anew at the first load. */
function isReplaced({ Tags = [], Memo = "" }: SavedObject): boolean {
  return Tags.includes(PIECE) || Tags.includes(FIXTURE) || Memo.startsWith(ZONE);
}

/** The first release's art, which was flat tiles. */
function hasTiles({ ObjectStates }: SaveFile): boolean {
  return ObjectStates.some(({ Name, Tags }) => Name === "Custom_Tile" && Tags?.includes(FIXTURE));
}

/** A save in the art look stays so, with the addresses that it has uploaded. */
function artOf(old: SaveFile, folder: string, flags: ArtFlags): ArtFiles | undefined {
  if (flags.artFrom !== undefined || !isArtLook(old)) return artFor(folder, flags);
  return new ArtFiles(folder, new Map([...(addressesIn(old) ?? [])].filter(([, address]) => isHosted(address))));
}

/** What the new table needs round it. The players' own sky and images stay where they can. */
function surroundings(old: SaveFile, { Lighting, CameraStates, SkyURL, CustomUIAssets }: SaveFile): Partial<SaveFile> {
  const own = (old.CustomUIAssets ?? []).filter(({ Name }) => !CustomUIAssets?.some((ours) => ours.Name === Name));
  return {
    Lighting,
    CameraStates,
    SkyURL: SkyURL ?? (hasTiles(old) ? undefined : old.SkyURL),
    CustomUIAssets: CustomUIAssets ? [...CustomUIAssets, ...own] : old.CustomUIAssets,
  };
}

function objectsFor(old: SaveFile, fresh: SaveFile): SavedObject[] {
  // The seats move with the table's layout.
  const isSeatAgain = ({ Name, FogColor }: SavedObject): boolean =>
    Name === "HandTrigger" && fresh.ObjectStates.some((other) => other.Name === Name && other.FogColor === FogColor);
  const kept = old.ObjectStates.filter((object) => !isReplaced(object) && !isSeatAgain(object));
  // The players' scripts may know their objects by GUID, so those keep theirs.
  const added = fresh.ObjectStates.map((object) =>
    kept.some(({ GUID }) => GUID === object.GUID) ? { ...object, GUID: undefined } : object,
  );
  return [...added, ...kept];
}

export function upgradeCommand(file: string, flags: UpgradeFlags): string {
  const given = readSave(file) as SaveFile;
  const old = { ...given, LuaScriptState: typeof given.LuaScriptState === "string" ? given.LuaScriptState : "" };
  const rules = modeOf(old)?.mode.rules;
  if (!rules || !Array.isArray(old.ObjectStates)) throw new Refused(`${file} is not a save of this mod.`);
  const target = userPath(flags.out);
  if (isSameFile(userPath(file), target)) throw new Refused("upgrade never changes its input. Give --out a new name.");
  const { state, id } = campaignIn(old, rules, flags.checkpoint === true);
  const art = artOf(old, dirname(target), flags);
  const fresh = buildSave({ mode: rules.mode, art: art?.address });
  const unread = flags.checkpoint ? old.LuaScriptState : vaultIn(old, VAULTS.unread);
  const save = withVaults(
    { ...old, ...surroundings(old, fresh), LuaScriptState: state, ObjectStates: objectsFor(old, fresh) },
    { [VAULTS.loaded]: state, [VAULTS.unread]: unread, [VAULTS.webhook]: vaultIn(old, VAULTS.webhook) },
  );
  const content = saveText(withScripts(art?.listedIn(save) ?? save, "lua"));
  const isRepeat = statSync(target, { throwIfNoEntry: false })?.isFile() && readFileSync(target, "utf8") === content;
  if (!isRepeat) checkTarget(target, "--out");
  writeAll([...(art?.outputs() ?? []), { path: target, content }]);
  if (flags.json) return JSON.stringify({ save: target, mode: rules.mode, campaign: id, format: formatOf(rules) });
  return [
    `Wrote ${target}`,
    `It holds ${flags.checkpoint ? "the last good checkpoint" : "the same campaign"}, with today's scripts.`,
    ...(art ? [art.advice()] : []),
    ...(!art && hasTiles(old)
      ? ["Its old art does not fit the new table, so it has the plain look. --art adds today's."]
      : []),
  ].join("\n");
}
