// A stand-in for one Discord webhook, written from Discord's developer documentation. It is reached in process, or on loopback.
import { readJson, type JsonRecord } from "../../src/lib/json-read";
import { writeAsciiJson } from "../../src/lib/json-write";
import { unitsOf } from "../../src/lib/native";
import type { WebCall, WebResponse } from "../../src/testing/standin/world";

export const TOKEN = "s3cret-t0ken_of-the-hook";
export const HOOK_PATH = `/api/webhooks/123456789012345678/${TOKEN}`;

export const TROUBLE: Record<"refused" | "gone" | "limited" | "hung" | "offline", WebResponse> = {
  refused: { status: 500, body: `{"message":"No luck with ${HOOK_PATH}"}` },
  gone: { status: 404, body: '{"message":"Unknown Webhook","code":10015}' },
  limited: { status: 429, body: '{"message":"You are being rate limited.","retry_after":0.75,"global":false}' },
  hung: { status: 200, body: "{}", seconds: 3600 },
  offline: { error: `Cannot connect to ${HOOK_PATH}` },
};

export class Channel {
  readonly calls: WebCall[] = [];
  readonly messages: { content: string; pinged: string[] }[] = [];
  /** The next requests get these in place of an answer. */
  trouble: WebResponse[] = [];

  /** All but the first message, which only keeps count. */
  news(): string[] {
    return this.messages.slice(1).map(({ content }) => content);
  }

  answer(call: WebCall): WebResponse {
    this.calls.push(call);
    const trouble = this.trouble.shift();
    if (trouble) return trouble;
    const [, rest] = call.url.split("?")[0].split(HOOK_PATH) as [string, string | undefined];
    if (rest === undefined) return TROUBLE.gone;
    const at =
      rest === "" ? this.messages.length : this.messages.findIndex((_own, place) => rest === `/messages/${place + 1}`);
    if (at < 0) return { status: 404, body: '{"message":"Unknown Message","code":10008}' };
    if (call.method !== "GET") {
      const json = readJson(call.body);
      const { content, allowed_mentions: mentions } = (json.ok ? json.value : {}) as JsonRecord;
      if (typeof content !== "string" || content === "" || unitsOf(content).length > 2000)
        return { status: 400, body: '{"message":"Invalid Form Body","code":50035}' };
      // Without `allowed_mentions`, every mention in the text pings.
      const users = call.body.includes('"parse":[]') ? ((mentions as JsonRecord).users as string[]) : ["everyone"];
      this.messages[at] = { content, pinged: users.filter((id) => id === "everyone" || content.includes(`<@${id}>`)) };
    }
    if (call.method === "POST" && !call.url.includes("wait=true")) return { status: 204 };
    return { status: 200, body: writeAsciiJson({ id: `${at + 1}`, content: this.messages[at].content }) };
  }
}
