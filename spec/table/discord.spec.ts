import { sortedBy } from "../../src/lib/collections";
import { writeJson } from "../../src/lib/json-write";
import { wholeNumber } from "../../src/lib/text";
import { ARCHIVE, VAULTS } from "../../src/tts/tags";
import { Channel, HOOK_PATH, TOKEN, TROUBLE } from "./discord-kit";
import { builtSave, describe, expect, it, openTable, type Person } from "./harness";
import { correct, heard, leafTo, openOffice, relayReply, started, type War, write } from "./war-kit";

const ADDRESS = `http://127.0.0.1:1${HOOK_PATH}`;

function reply({ gm }: War, side: string, text: string): void {
  openOffice(gm);
  relayReply(gm, `Apply ${side}'s reply`, text);
  gm.cancel();
}

function choose(person: Person, choice: string): void {
  person.chat("!discord");
  person.answer(person.dialog()?.options.find((option) => option.startsWith(choice)));
}

/** Light's report of battle 1 waits for Dark, and the webhook has just been set. */
function posting(): [War, Channel] {
  const channel = new Channel();
  const war = started("lightFirst", { web: (call) => channel.answer(call) });
  reply(war, "Light", "rename squadron 1 @everyone *Red*; S1 to Hoth");
  reply(war, "Light", "we won, lost wedge");
  expect(channel.calls).toHaveLength(0);
  write(war.gm, "Post to Discord", ADDRESS);
  war.table.wait(2);
  return [war, channel];
}

const results = (channel: Channel): string[] => channel.news().filter((text) => text.startsWith("Battle 1: "));

describe("the news in Discord", () => {
  it("tells each result, each round and who is away, keeps names as text, and shows nobody the address", () => {
    const [war, channel] = posting();
    const { table, gm, light, dark } = war;
    expect(channel.news()[0]).toContain("is now called @\u200beveryone \\*Red\\*.");
    expect(channel.news()[1]).toBe("**Awaited**\n- Dark is checking the report of battle 1.");
    reply(war, "Dark", "yes");
    dark.leave();
    reply(war, "Light", "pass");
    table.wait(5);
    expect(results(channel)).toHaveLength(1);
    expect(channel.news().pop()).toContain("Dark is making its transactions.");
    reply(war, "Dark", "standing refills accept; pass");
    reply(war, "Light", "accept");
    table.wait(5);
    const digest = channel.news().filter((text) => text.includes("How it stands"))[1];
    for (const part of ["**Round 1.", "Wedge Antilles is dead.", "Round 2."]) expect(digest).toContain(part);
    for (const secret of ["standing order", "Tala"]) expect(channel.news().join("\n")).not.toContain(secret);
    expect(channel.messages.flatMap(({ pinged }) => pinged)).toEqual([]);

    gm.chat("!archive");
    const save = table.save();
    expect(save.ObjectStates.some(({ Tags }) => Tags?.includes(ARCHIVE))).toBe(true);
    const holders = save.ObjectStates.filter((object) => writeJson(object.LuaScriptState ?? "").includes(TOKEN));
    expect(holders.map(({ Memo }) => Memo ?? "")).toEqual([VAULTS.webhook]);
    for (const text of [
      save.LuaScriptState ?? "",
      table.sentToEveryone(),
      gm.messages().join(""),
      light.messages().join(""),
    ])
      expect(text.includes(TOKEN)).toBe(false);
  });

  it("pings a commander whose id was given in the set-up, on their own panel or by a correction, and nobody else", () => {
    const channel = new Channel();
    const table = openTable(builtSave("conquest/league"), {
      host: { name: "Mon", color: "Black" },
      web: (call) => channel.answer(call),
    });
    const [{ host }, ben] = [table, table.join({ name: "Ben", color: "Teal" })];
    host.click("Teams");
    host.click(host.controlsLike("Discord id")[0]);
    host.answer("111111111111111111");
    host.click("Quick start");
    ben.click("Close the tour");
    ben.click("More");
    leafTo(ben, "Give your Discord id");
    write(ben, "Give your Discord id", "@ben");
    expect(heard(ben)).toContain("A Discord id is a number");
    write(ben, "Give your Discord id", "<@222222222222222222>");
    correct(host, "Set a commander's Discord id", "Cy", "=333333333333333333");
    openOffice(host);
    relayReply(host, "Apply Ed's reply", "discord 444444444444444444");
    host.cancel();
    correct(host, "Set a commander's Discord id", "Cy", "=none");
    host.chat("!discord");
    host.answer(ADDRESS);
    table.wait(3);
    expect(
      sortedBy(
        channel.messages.flatMap(({ pinged }) => pinged),
        (id) => wholeNumber(id.charAt(0)) ?? 0,
      ),
    ).toEqual(["111111111111111111", "222222222222222222", "444444444444444444"]);
    expect(channel.news()[0]).toContain("Cy is pinged in Discord");
  });

  it("posts nothing twice, though a result is played again after a rewind", () => {
    const [war, channel] = posting();
    war.table.wait(10);
    const before = war.table.save();
    reply(war, "Dark", "confirm");
    war.table.wait(12);
    const [calls, told] = [channel.calls.length, channel.news()];
    war.table.rewind();
    war.table.reload();
    war.table.wait(5);
    expect(channel.calls).toHaveLength(calls);
    war.table.load(before);
    reply(war, "Dark", "confirm");
    war.table.wait(5);
    expect(results(channel)).toHaveLength(1);
    expect(channel.news()).toEqual(told);
  });

  it("waits as long as a rate limit asks", () => {
    const [war, channel] = posting();
    channel.trouble = [{ ...TROUBLE.limited, body: '{"retry_after":8.5}' }];
    reply(war, "Dark", "confirm");
    war.table.wait(5);
    expect(results(channel)).toHaveLength(0);
    war.table.wait(5);
    expect(results(channel)).toHaveLength(1);
    expect(heard(war.gm)).not.toContain("not posted");
  });

  it("tells the host once of failures, lets the game go on, and sends the posts again after a reload", () => {
    const [war, channel] = posting();
    channel.trouble = [TROUBLE.hung, TROUBLE.offline, TROUBLE.refused];
    reply(war, "Dark", "confirm");
    expect(heard(war.light)).toContain("Wedge Antilles is dead.");
    war.table.wait(25);
    const told = war.gm.newMessages().filter((text) => text.includes("not posted"));
    expect(told).toHaveLength(1);
    expect(told[0]).toContain("did not answer in time");
    expect(heard(war.light)).toBe("");
    channel.trouble = [];
    war.table.reload();
    expect(results(channel)).toHaveLength(0);
    choose(war.gm, "Send 2 unsent posts again");
    war.table.wait(2);
    expect(results(channel)).toHaveLength(1);
  });

  it("leaves a webhook alone once it is gone or forgotten, and is the host's to set", () => {
    const [war, channel] = posting();
    const calls = channel.calls.length;
    channel.trouble = [TROUBLE.gone];
    reply(war, "Dark", "confirm");
    war.table.wait(5);
    expect(channel.calls).toHaveLength(calls + 1);
    expect(heard(war.gm)).toContain("(HTTP 404)");
    war.light.chat("!discord");
    expect(heard(war.light)).toContain("Only the host or the game master");
    choose(war.gm, "Change");
    war.gm.answer(`https://example.invalid${HOOK_PATH}`);
    expect(heard(war.gm)).toBe(
      "That is no Discord webhook. In the channel's settings, under Integrations, use Copy Webhook URL.",
    );
    choose(war.gm, "Stop");
    expect(war.table.save().ObjectStates.some(({ LuaScriptState = "" }) => LuaScriptState.includes(TOKEN))).toBe(false);
  });
});
