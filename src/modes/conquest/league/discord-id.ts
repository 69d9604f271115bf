// A commander's Discord id, by which the posted news pings them.
import { decision, type Outcome, stay } from "../../../engine/game";
import { notice } from "../../../engine/log";
import { omitted } from "../../../lib/collections";
import { eachOf } from "../../../lib/memo";
import { cut } from "../../../lib/native";
import { accept, refuse, type Result } from "../../../lib/result";
import { lowered, trimmed } from "../../../lib/text";
import { readAccount } from "../setup/commanders";
import type { Commander } from "../setup/settings";
import type { Decision, Frame, Game } from "../world";
import { changeCommander } from "./muster";

export const DISCORD_HELP =
  'In Discord, turn on Developer Mode under Settings and Advanced. Then right-click the name, and choose "Copy User ID".';
const SHORTEST = 15;

/** The id may be pasted as a mention, "<@id>". "None" and nothing take it away. */
export function withDiscordId(commander: Commander, typed: string): Result<Commander> {
  const text = trimmed(typed);
  if (text === "" || lowered(text) === "none") return accept(omitted(commander, "discord"));
  const id = readAccount(text.startsWith("<@") && text.endsWith(">") ? cut(text, 2, text.length - 1) : text);
  return id.ok && id.value.length >= SHORTEST
    ? accept({ ...commander, discord: id.value })
    : refuse(`A Discord id is a number of about 18 digits, and not a name. ${DISCORD_HELP}`);
}

export function setDiscordId(game: Game, commander: Commander, typed: string): Outcome<Frame> {
  const changed = withDiscordId(commander, typed);
  if (!changed.ok) return changed;
  changeCommander(game.world, changed.value);
  notice(
    game,
    `${commander.name} is ${changed.value.discord === undefined ? "not " : ""}pinged in Discord from now on.`,
  );
  return stay();
}

export const discordDecision = eachOf((commander: Commander, game: Game): Decision => {
  const { id, side } = commander;
  const title = "Your Discord id, to be pinged when the game waits for you";
  return decision(
    { verb: "discord", subject: id, side, commander: id, title },
    { kind: "text", limit: 200 },
    ({ text }) => setDiscordId(game, commander, text ?? ""),
  );
});
