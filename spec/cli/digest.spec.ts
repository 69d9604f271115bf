// The digest goes to a stand-in for Discord on loopback, and to no other address.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { promisify } from "node:util";
import { digestCommand, postAll } from "../../scripts/commands/digest";
import { escaped, postsOf, readAddress } from "../../src/shell/news/discord";
import { Channel, HOOK_PATH, TOKEN, TROUBLE } from "../table/discord-kit";
import { BIN, Sandbox } from "./sandbox";

let channel: Channel;
let files: Buffer[];
let address: string;

const server = createServer(async (request, response) => {
  const headers = request.headers as Record<string, string>;
  const received = new Response(Buffer.concat(await request.toArray()), { headers });
  const form = headers["content-type"].startsWith("multipart/") ? await received.formData() : undefined;
  if (form) files.push(Buffer.from(await (form.get("files[0]") as Blob).arrayBuffer()));
  const body = form ? (form.get("payload_json") as string) : await received.text();
  const answer = channel.answer({ url: request.url!, method: request.method!, headers, body });
  if (answer.error !== undefined) request.socket.destroy();
  else if (answer.seconds === undefined) response.writeHead(answer.status!, answer.headers).end(answer.body);
});

beforeAll(async () => {
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  address = `http://127.0.0.1:${(server.address() as AddressInfo).port}${HOOK_PATH}`;
});
beforeEach(() => void ([channel, files] = [new Channel(), []]));
afterAll(() => {
  server.closeAllConnections();
  server.close();
});

describe("digest", () => {
  const box = new Sandbox();
  const save = box.write("war.json", readFileSync("spec/releases/dbac20b/conquest.save.json"));

  it("prints the round's news, and sends nothing without a webhook", async () => {
    const { text, messages, posted } = JSON.parse(await digestCommand(box.path(save), { json: true }));
    expect(text).toMatch(/^Round \d+\.[^]*How it stands[^]*Light holds [^]*Awaited\n- /);
    expect([messages.length > 0, posted, channel.calls]).toEqual([true, false, []]);
  });

  it("posts it with the map, past a rate limit, and prints no address", async () => {
    channel.trouble = [TROUBLE.limited];
    const run = promisify(execFile)(process.execPath, [BIN, "digest", save, "--webhook", address, "--json"], {
      cwd: box.root,
      env: box.env,
    });
    const { stdout, stderr } = await run;
    expect(channel.messages.map(({ content }) => content)).toEqual(JSON.parse(stdout).messages);
    expect(files.at(-1)!.toString("latin1", 1, 4)).toBe("PNG");
    expect(stdout + stderr).not.toContain(TOKEN);
  }, 60_000);

  it("does not repeat an address that was typed in the wrong place", () => {
    expect(box.refusal("digest", save, `--webhok=${address}`) + box.refusal("digest", address)).not.toContain(TOKEN);
  });
});

describe("a post that fails", () => {
  it.each([
    [TROUBLE.refused, "HTTP 500"],
    [TROUBLE.gone, "does not know this webhook"],
    [TROUBLE.hung, "did not answer in time"],
    [TROUBLE.offline, "could not be reached"],
    [{ status: 429, headers: { "Retry-After": "1337" } }, "asks to wait 1337 s"],
    [{ status: 307, headers: { Location: "/elsewhere" } }, "HTTP 307"],
  ])("is not tried again, and names its cause without the address: %#", async (trouble, cause) => {
    channel.trouble = [trouble];
    const failure = await postAll(
      address,
      postsOf([{ text: "News" }]),
      undefined,
      trouble === TROUBLE.hung ? 0.2 : 15,
    ).catch(String);
    expect([failure, channel.calls.length]).toEqual([expect.stringContaining(cause), 1]);
    expect(failure).not.toContain(TOKEN);
  });
});

describe("what goes to Discord", () => {
  it("fits its messages, and pings only those who gave an id", async () => {
    const names = Array.from({ length: 9 }, () => ({ text: "<@1> @here _*".repeat(200), style: "item" as const }));
    await postAll(address, postsOf([...names, { text: "Leia is awaited", pings: ["42", "everyone"] }]));
    expect(channel.messages).toHaveLength(9);
    expect(channel.messages.flatMap(({ pinged }) => pinged)).toEqual(["42"]);
  });

  it.each([
    ["# Big", "\\# Big"],
    ["1. One", "1\\. One"],
    ["[a](https://b.c) ||d||", "\\[a\\](https:\\/\\/b.c) \\|\\|d\\|\\|"],
    ["`a` ~~b~~\n> c\\", "\\`a\\` \\~\\~b\\~\\~ \\> c\\\\"],
  ])("keeps %j as text", (text, shown) => expect(escaped(text)).toBe(shown));

  // These are only read, and never asked for anything.
  it.each([
    [`https://discord.com${HOOK_PATH}?thread_id=7`, true],
    [` https://canary.discord.com/api/v10/webhooks/1/a\n`, true],
    [`http://discord.com${HOOK_PATH}`, false],
    [`https://discord.com.example.invalid${HOOK_PATH}`, false],
    [`https://discord.com@example.invalid${HOOK_PATH}`, false],
    [`http://127.0.0.1.example.invalid${HOOK_PATH}`, false],
    ["https://discord.com/channels/1/2", false],
  ])("takes %j for a webhook: %s", (typed, taken) => expect(readAddress(typed).ok).toBe(taken));
});
