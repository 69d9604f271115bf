// The `digest` verb: the round's public news, printed or posted to Discord.
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { version } from "../../package.json";
import { PUBLIC } from "../../src/engine/prompt";
import { today } from "../../src/lib/dates";
import { awaitedNews, digestOf, plainText } from "../../src/shell/news/digest";
import {
  endpointOf,
  limitedReason,
  outcomeOf,
  payloadOf,
  postsOf,
  readAddress,
  TRIES,
  UNANSWERED,
  UNREACHED,
  type Outcome,
  type Post,
} from "../../src/shell/news/discord";
import { Refused, unrefused } from "../build/refused";
import { readText, userPath } from "./input";
import { openCampaign } from "./messages";

const LONGEST_PAUSE_SECONDS = 30;
/** Discord's default limit for a file is 10 MiB. */
const FILE_LIMIT = 10 * 2 ** 20;

export interface DigestFlags {
  webhook?: string;
  json?: boolean;
}

async function request(url: string, post: Post, map: Uint8Array | undefined, patience: number): Promise<Outcome> {
  const form = new FormData();
  form.set("payload_json", payloadOf(post));
  if (map) form.set("files[0]", new Blob([new Uint8Array(map)], { type: "image/png" }), "map.png");
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: {
        "User-Agent": `DiscordBot (galactic-conquest, ${version})`,
        ...(map ? {} : { "Content-Type": "application/json" }),
      },
      body: map ? form : payloadOf(post),
      // The news goes to the address that was given, and to no other.
      redirect: "manual",
      signal: AbortSignal.timeout(patience * 1000),
    });
    return outcomeOf(response.status, await response.text(), (name) => response.headers.get(name) ?? undefined);
  } catch (fault) {
    // The fault's own text may hold the address.
    return { kind: "failed", reason: (fault as Error).name === "TimeoutError" ? UNANSWERED : UNREACHED };
  }
}

/** The map goes with the last message. `patience` is how many seconds each request may take. */
export async function postAll(address: string, posts: readonly Post[], map?: Uint8Array, patience = 15): Promise<void> {
  for (let [sent, tries, pause] = [0, 1, 0]; sent < posts.length; tries++) {
    await sleep(pause * 1000);
    const outcome = await request(
      endpointOf(address),
      posts[sent],
      sent === posts.length - 1 ? map : undefined,
      patience,
    );
    if (outcome.kind === "done") [sent, tries] = [sent + 1, 0];
    if (
      outcome.kind === "failed" ||
      (sent < posts.length && (tries >= TRIES || outcome.pause > LONGEST_PAUSE_SECONDS))
    ) {
      const reason = outcome.kind === "failed" ? outcome.reason : limitedReason(outcome.pause);
      throw new Refused(`${reason} ${sent} of ${posts.length} messages were posted. The save is as it was.`);
    }
    pause = outcome.pause;
  }
}

/** In a file or on standard input, the address stays out of the shell's history. */
function addressIn(given: string): string {
  const stored = given === "-" || (!given.includes("://") && existsSync(userPath(given)));
  return unrefused(readAddress(stored ? readText(given, "webhook") : given));
}

export async function digestCommand(file: string, flags: DigestFlags): Promise<string> {
  const address = flags.webhook === undefined ? undefined : addressIn(flags.webhook);
  const { session, mode } = openCampaign(file, PUBLIC, [PUBLIC]);
  const lines = [...unrefused(digestOf(session, mode.messages, true)), ...awaitedNews(session, today()).lines];
  const [text, posts] = [plainText(lines), postsOf(lines)];
  if (address !== undefined) {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- drawing is slow to load, and seldom wanted
    const { mapPng } = require("../map/map") as typeof import("../map/map");
    const map = await mapPng(session, PUBLIC);
    await postAll(address, posts, map.length <= FILE_LIMIT ? map : undefined);
  }
  const { awaited, ending } = session.view(PUBLIC);
  const messages = posts.map(({ content }) => content);
  if (flags.json)
    return JSON.stringify({ text, messages, awaited, ending: ending ?? null, posted: address !== undefined });
  return address === undefined ? text : `${text}\n\nPosted to Discord, with the map.`;
}
