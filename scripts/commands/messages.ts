// The `orders` and `answer` verbs: turns by message.
import { getRandomValues } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { commanderNamed } from "../../src/engine/commanders";
import type { Kinds } from "../../src/engine/game";
import { GM, type Party, PUBLIC } from "../../src/engine/prompt";
import { type Loaded, loadSave, SaveWriter } from "../../src/engine/save";
import { unpacked } from "../../src/engine/save/migration";
import { today } from "../../src/lib/dates";
import { playSeated } from "../../src/shell/bots/turns";
import { ordersFor } from "../../src/shell/messages/orders";
import { previewText } from "../../src/shell/messages/receipt";
import { applyReply, receiptText } from "../../src/shell/messages/reply";
import type { Mode } from "../../src/shell/mode";
import { briefFor } from "../../src/shell/news/brief";
import { VAULTS } from "../../src/tts/tags";
import { modeOf } from "../build/modes";
import { Refused, unrefused } from "../build/refused";
import { type SaveFile, saveText, vaultIn, withVaults } from "../build/save";
import { readSave, readText, userPath } from "./input";
import { checkEnding, whileLocked, writeAll } from "./output";
import { checkTarget, eventsIn, type Found, isSameFile } from "./save-name";

export interface MessageFlags {
  as: string;
  out?: string;
  json?: boolean;
  brief?: boolean;
  lists?: boolean;
  dryRun?: boolean;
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
  const loaded =
    save.LuaScriptState.trim() === ""
      ? { session: mode.fresh(), table: {} }
      : unrefused(loadSave(mode.rules, save.LuaScriptState));
  const [parties, commanders] = [[...mode.rules.sides, ...others], loaded.session.commanders()];
  const party = parties.find((own) => own === as.trim().toLowerCase()) ?? commanderNamed(commanders, as.trim())?.id;
  if (party === undefined)
    throw new Refused(
      `--as takes one of ${[...parties, ...commanders.map(({ name }) => name)].join(", ")}, and not "${as}".`,
    );
  return { ...loaded, save, mode, party };
}

/** Between the messages that `--lists` prints. */
const RULE = "\n\n--------\n\n";

export function ordersCommand(file: string, flags: MessageFlags): string {
  const { session, mode, party } = openCampaign(file, flags.as, [GM, PUBLIC]);
  // `answer` will let the date have its effect first, so the orders must be of the game as it will then stand.
  session.catchUp(today());
  const orders = ordersFor(session, mode.messages, party, today());
  const brief = flags.brief || flags.lists ? briefFor(session, mode.messages, party, today()) : undefined;
  const { awaited, ending, game } = session.view(party);
  const { reference, prompts } = orders;
  if (flags.json)
    return JSON.stringify({
      side: party,
      reference,
      text: orders.text,
      awaited,
      ending: ending ?? null,
      prompts,
      view: game,
      ...brief,
    });
  return brief ? [...(flags.brief ? [brief.text] : []), ...(flags.lists ? brief.lists : [])].join(RULE) : orders.text;
}

function replyText(reply: string): string {
  const path = reply.length < 1000 && !reply.includes("\0") ? userPath(reply) : undefined;
  const isFile = (own: string): boolean => existsSync(own) && statSync(own).isFile();
  return reply === "-" || (path !== undefined && isFile(path)) ? readText(reply, "reply") : reply;
}

/** Seated bots answer after a reply. Two of them could go on for ever. */
const BOT_ANSWERS = 5000;

function dryRun(file: string, reply: string, flags: MessageFlags): string {
  const { session, mode, party } = openCampaign(file, flags.as, [GM]);
  session.seed([...getRandomValues(new Uint32Array(6))]);
  session.catchUp(today());
  const receipt = unrefused(applyReply(session, mode.messages, party, reply, today(), "dry"));
  const { applied, unapplied, understood } = receipt;
  const text = `${previewText(receipt)}\nNothing was written.`;
  return flags.json
    ? JSON.stringify({ applied, unapplied, understood, text, awaited: session.view(party).awaited })
    : text;
}

export async function answerCommand(file: string, reply: string, flags: MessageFlags): Promise<string> {
  if (flags.dryRun) return dryRun(file, replyText(reply), flags);
  if (flags.out === undefined) throw new Refused("Give --out, for where to write the new save, or --dry-run.");
  const target = userPath(flags.out);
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
  session.catchUp(today());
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
  const { applied, unapplied, understood } = receipt;
  return flags.json
    ? JSON.stringify({ applied, unapplied, understood, text, awaited: session.view(party).awaited })
    : text;
}
