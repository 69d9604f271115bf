// The `upgrade` verb: a campaign in progress, in a save with today's scripts.
import { readFileSync, statSync } from "node:fs";
import type { SavedObject } from "../../mod/objects";
import type { Kinds } from "../../src/engine/game";
import type { Rules } from "../../src/engine/rules";
import { loadSave, SaveWriter } from "../../src/engine/save";
import { cutOutDamage } from "../../src/engine/save/damage";
import { formatOf, unpacked } from "../../src/engine/save/migration";
import { accept, type Result } from "../../src/lib/result";
import { FIXTURE, PIECE, VAULTS, ZONE } from "../../src/tts/tags";
import { modeOf } from "../build/modes";
import { Refused } from "../build/refused";
import { buildSave, saveText, vaultIn, withScripts, withVaults, type SaveFile } from "../build/save";
import { readSave, userPath } from "./input";
import { writeAll } from "./output";
import { checkTarget, isSameFile } from "./save-name";

export interface UpgradeFlags {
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

/** The same campaign without its damaged old pages and snapshots, if it has any and is otherwise whole. */
function repairedText(rules: Rules<Kinds>, text: string): string | undefined {
  const loaded = loadSave(rules, text);
  return loaded.ok && cutOutDamage(loaded.value.session)
    ? new SaveWriter(loaded.value.session).write(loaded.value.table)
    : undefined;
}

function campaignIn(save: SaveFile, rules: Rules<Kinds>, checkpoint: boolean): Carried {
  const lastGood = (): Carried | undefined =>
    [save.LuaScriptState, vaultIn(save, VAULTS.turn), vaultIn(save, VAULTS.loaded)]
      .flatMap((text, at) => repairedText(rules, text) ?? (at === 0 ? [] : text))
      .map((text) => carried(rules, text))
      .flatMap((own) => (own.ok ? [own.value] : []))[0];
  if (checkpoint) {
    const found = lastGood();
    if (!found) throw new Refused("That save has no checkpoint that can be read.");
    return found;
  }
  const own = carried(rules, save.LuaScriptState);
  if (own.ok) return own.value;
  const reason = save.LuaScriptState.trim() === "" ? "That save holds no campaign." : own.reason;
  throw new Refused(lastGood() ? `${reason} Add --checkpoint to go on from its last good checkpoint.` : reason);
}

/** Pieces are spawned anew at the first load. The art pack stays, since it may have been uploaded. */
function isReplaced({ Tags = [], Memo = "", Name }: SavedObject): boolean {
  return Tags.includes(PIECE) || Memo.startsWith(ZONE) || (Tags.includes(FIXTURE) && !Name.startsWith("Custom"));
}

function objectsFor(old: SaveFile, fresh: SaveFile): SavedObject[] {
  const kept = old.ObjectStates.filter((object) => !isReplaced(object));
  const isThere = ({ Name, FogColor }: SavedObject): boolean =>
    Name === "HandTrigger" && kept.some((other) => other.Name === Name && other.FogColor === FogColor);
  // The players' scripts may know their objects by GUID, so those keep theirs.
  const added = fresh.ObjectStates.filter((object) => !isThere(object)).map((object) =>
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
  const ObjectStates = objectsFor(old, buildSave({ mode: rules.mode }));
  const unread = flags.checkpoint ? old.LuaScriptState : vaultIn(old, VAULTS.unread);
  const save = withVaults(
    { ...old, LuaScriptState: state, ObjectStates },
    { [VAULTS.loaded]: state, [VAULTS.unread]: unread },
  );
  const content = saveText(withScripts(save, "lua"));
  const isRepeat = statSync(target, { throwIfNoEntry: false })?.isFile() && readFileSync(target, "utf8") === content;
  if (!isRepeat) checkTarget(target, "--out");
  writeAll([{ path: target, content }]);
  return flags.json
    ? JSON.stringify({ save: target, mode: rules.mode, campaign: id, format: formatOf(rules) })
    : `Wrote ${target}\nIt holds ${flags.checkpoint ? "the last good checkpoint" : "the same campaign"}, with today's scripts.`;
}
