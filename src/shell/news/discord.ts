// Discord's webhooks, as its developer documentation describes them. The table and the command line both post by this.
import { distinctBy } from "../../lib/collections";
import { readJson, type JsonRecord } from "../../lib/json-read";
import { writeAsciiJson } from "../../lib/json-write";
import { charAt } from "../../lib/native";
import { accept, refuse, type Result } from "../../lib/result";
import { clipped, cutAt, digitOf, isLetterOrDigit, lowered, replaced, trimmed, wholeNumber } from "../../lib/text";
import type { NewsLine } from "./digest";
import { paged, unpinged } from "./pages";

const HOSTS = ["discord.com", "discordapp.com", "ptb.discord.com", "canary.discord.com"];
const LOOPBACK = ["127.0.0.1", "localhost"];
const SUPPRESS_EMBEDS = 4;
/** Escaping at most doubles a line, which must still fit a message. */
const LINE_LIMIT = 900;

export const TRIES = 5;

function isDigits(text: string): boolean {
  return text !== "" && text.split("").every((char) => digitOf(char) !== undefined);
}

/** No refusal repeats what was typed, since it may be most of a secret. */
export function readAddress(typed: string): Result<string> {
  const address = trimmed(typed);
  const wrong = refuse(
    "That is no Discord webhook. In the channel's settings, under Integrations, use Copy Webhook URL.",
  );
  if (address.length > 400 || !address.split("").every((char) => isLetterOrDigit(char) || ":/.-_?=&".includes(char)))
    return wrong;
  const [scheme, , authority = "", ...path] = address.split("?")[0].split("/");
  const [host, port = "0"] = lowered(authority).split(":");
  const at = path.indexOf("webhooks");
  const discord =
    scheme === "https:" &&
    HOSTS.includes(lowered(authority)) &&
    path[0] === "api" &&
    at > 0 &&
    path.length === at + 3 &&
    isDigits(path[at + 1]) &&
    path[at + 2] !== "";
  // A server on this very computer can stand in for Discord.
  const local = scheme === "http:" && LOOPBACK.includes(host) && isDigits(port) && authority.split(":").length <= 2;
  return (discord || local) && address.startsWith(`${scheme}//`) ? accept(address) : wrong;
}

/** Without `wait`, Discord would not say that it failed to keep a message. A thread's id stays. */
export function endpointOf(address: string, message?: string): string {
  const [path, query = ""] = address.split("?");
  const kept = query.split("&").filter((pair) => pair !== "" && !pair.startsWith("wait="));
  const pairs = message === undefined ? [...kept, "wait=true"] : kept;
  return `${path}${message === undefined ? "" : `/messages/${message}`}${pairs.length > 0 ? `?${pairs.join("&")}` : ""}`;
}

/** The text as it reads, with nothing that Discord would take for markup, a link or a mention. */
export function escaped(text: string): string {
  let plain = replaced(replaced(clipped(text, LINE_LIMIT), "\n", " "), "\r", " ");
  for (const sign of ["\\", "*", "_", "~", "`", "|", "<", ">", "[", "]", "/"])
    plain = replaced(plain, sign, `\\${sign}`);
  plain = trimmed(unpinged(plain));
  const first = cutAt(plain, ". ")[0];
  // At the start of a line these would make a heading or a list.
  if (isDigits(clipped(first, 20)) && first !== plain) return plain.replace(".", "\\.");
  return plain !== "" && "#-+".includes(charAt(plain, 0)) ? `\\${plain}` : plain;
}

export interface Post {
  readonly content: string;
  readonly pings: readonly string[];
}

export function postsOf(lines: readonly NewsLine[]): Post[] {
  const idsIn = ({ pings = [] }: NewsLine): string[] => pings.filter((id) => id.length <= 20 && isDigits(id));
  const ids = distinctBy(
    lines.flatMap((line) => idsIn(line)),
    (id) => id,
  );
  const marked = lines.map((line) => {
    const text = [...idsIn(line).map((id) => `<@${id}>`), escaped(line.text)].join(" ");
    return line.style === "heading" ? `**${text}**` : line.style === "item" ? `- ${text}` : text;
  });
  return paged(marked).map((content) => ({ content, pings: ids.filter((id) => content.includes(`<@${id}>`)) }));
}

/** It is written out, since Lua cannot tell an empty list from an empty record. With `parse` empty, only `users` are pinged. */
export function payloadOf({ content, pings }: Post): string {
  const users = pings.map((id) => `"${id}"`).join(",");
  return `{"content":${writeAsciiJson(content)},"allowed_mentions":{"parse":[],"users":[${users}]},"flags":${SUPPRESS_EMBEDS}}`;
}

/** `pause` is how many seconds to wait before the next request. With `gone`, Discord asks that none be made. */
export type Outcome =
  | { readonly kind: "done"; readonly pause: number; readonly message: JsonRecord }
  | { readonly kind: "limited"; readonly pause: number }
  | { readonly kind: "failed"; readonly reason: string; readonly gone?: boolean };

/** "1.25" gives 2. */
function wholeSeconds(text: string | undefined): number | undefined {
  const [whole, fraction = "0"] = trimmed(text ?? "").split(".");
  const seconds = isDigits(whole) ? wholeNumber(whole) : undefined;
  return seconds === undefined ? undefined : seconds + (wholeNumber(fraction) === 0 ? 0 : 1);
}

/** Nothing of the response's own text is passed on, since it might repeat the address. */
export function outcomeOf(
  status: number,
  body: string,
  header: (this: void, name: string) => string | undefined,
): Outcome {
  const json = body.length > 0 && body.length < 20000 ? readJson(body) : undefined;
  const message = json?.ok && typeof json.value === "object" ? (json.value as JsonRecord) : {};
  if (status === 429) {
    const after = message.retry_after;
    return {
      kind: "limited",
      pause: Math.max(1, typeof after === "number" ? Math.ceil(after) : (wholeSeconds(header("Retry-After")) ?? 1)),
    };
  }
  if (status >= 200 && status < 300) {
    const spent = header("X-RateLimit-Remaining") === "0";
    return { kind: "done", pause: spent ? (wholeSeconds(header("X-RateLimit-Reset-After")) ?? 1) : 0, message };
  }
  const gone = [401, 403, 404].includes(status);
  const cause = gone
    ? "does not know this webhook, or no longer lets it post"
    : status >= 500
      ? "has a fault of its own"
      : "refused the post";
  return { kind: "failed", reason: `Discord ${cause} (HTTP ${status}).`, gone };
}

export const UNREACHED = "Discord could not be reached.";
export const UNANSWERED = "Discord did not answer in time, so the post may or may not have arrived.";

export function limitedReason(pause: number): string {
  return `Discord takes no more posts for now (HTTP 429), and asks to wait ${pause} s.`;
}
