// The `orders` and `answer` verbs: turns by message.
import { getRandomValues } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import type { Kinds } from "../../src/engine/game";
import { GM, PUBLIC, type Party } from "../../src/engine/prompt";
import { loadSave, SaveWriter, type Loaded } from "../../src/engine/save";
import { unpacked } from "../../src/engine/save/migration";
import { today } from "../../src/lib/dates";
import { playSeated } from "../../src/shell/bots/turns";
import { ordersFor } from "../../src/shell/messages/orders";
import { applyReply, receiptText } from "../../src/shell/messages/reply";
import type { Mode } from "../../src/shell/mode";
import { VAULTS } from "../../src/tts/tags";
import { modeOf } from "../build/modes";
import { Refused, unrefused } from "../build/refused";
import { saveText, vaultIn, withVaults, type SaveFile } from "../build/save";
import { readSave, readText, userPath } from "./input";
import { checkEnding, whileLocked, writeAll } from "./output";
import { checkTarget, eventsIn, isSameFile, type Found } from "./save-name";

export interface MessageFlags {
  as: string;
  out?: string;
  json?: boolean;
}

interface Opened extends Loaded<Kinds> {
  save: SaveFile;
  mode: Mode<Kinds>;
  party: Party;
}

export function openCampaign(file: string, as: string, others: Party[]): Opened {
  const save = readSave(file) as SaveFile;
  const mode = modeOf(save)?.mode;
  if (!mode || typeof save.LuaScriptState !== "string") throw new Refused(`${file} is not a save of this mod.`);
  const parties = [...mode.rules.sides, ...others];
  const party = as.trim().toLowerCase();
  if (!parties.includes(party)) throw new Refused(`--as takes one of ${parties.join(", ")}, and not "${as}".`);
  const loaded =
    save.LuaScriptState.trim() === ""
      ? { session: mode.fresh(), table: {} }
      : unrefused(loadSave(mode.rules, save.LuaScriptState));
  return { ...loaded, save, mode, party };
}

export function ordersCommand(file: string, flags: MessageFlags): string {
  const { session, mode, party } = openCampaign(file, flags.as, [GM, PUBLIC]);
  const { text, reference, prompts } = ordersFor(session, mode.messages, party, today());
  const { awaited, ending, game } = session.view(party);
  return flags.json
    ? JSON.stringify({ side: party, reference, text, awaited, ending: ending ?? null, prompts, view: game })
    : text;
}

function replyText(reply: string): string {
  const path = reply.length < 1000 && !reply.includes("\0") ? userPath(reply) : undefined;
  const isFile = (own: string): boolean => existsSync(own) && statSync(own).isFile();
  return reply === "-" || (path !== undefined && isFile(path)) ? readText(reply, "reply") : reply;
}

/** Seated bots answer after a reply. Two of them could go on for ever. */
const BOT_ANSWERS = 5000;

export function answerCommand(file: string, reply: string, flags: MessageFlags): Promise<string> {
  const target = userPath(flags.out ?? "");
  checkEnding(target, "--out", "a save");
  // Standard input may take its time, so it is read before other commands are kept waiting.
  const text = replyText(reply);
  return whileLocked(target, () => answered(file, text, target, flags));
}

function answered(file: string, reply: string, target: string, flags: MessageFlags): string {
  const { session, table, save, mode, party } = openCampaign(file, flags.as, [GM]);
  // Damage must not be copied into the checkpoint.
  unrefused(unpacked(session, table));
  const begun = mode.rules.begun(session.state.world);
  const events = eventsIn(session);
  session.seed([...getRandomValues(new Uint32Array(6))]);
  const receipt = unrefused(applyReply(session, mode.messages, party, reply, today()));
  const news = [...receipt.news];
  for (let answers = 0; answers < BOT_ANSWERS && playSeated(session, news);) answers++;
  // The table's pieces follow the state when the save is next loaded.
  const state = new SaveWriter(session).write(table);
  const checkpoint = begun ? save.LuaScriptState : mode.rules.begun(session.state.world) ? state : "";
  const checked = withVaults(save, { [VAULTS.loaded]: checkpoint, [VAULTS.turn]: "" });
  // Some answers log nothing, so an equally long log proves nothing.
  const known = [vaultIn(save, VAULTS.loaded), save.LuaScriptState, state];
  const isPast = (found: Found): boolean => found.events < events || known.includes(found.state);
  if (!isSameFile(userPath(file), target)) checkTarget(target, "--out", { id: session.state.id, isPast });
  writeAll([{ path: target, content: saveText({ ...checked, LuaScriptState: state }) }]);
  const text = receiptText(session, party, { ...receipt, news });
  const { applied, unapplied } = receipt;
  return flags.json ? JSON.stringify({ applied, unapplied, text, awaited: session.view(party).awaited }) : text;
}
