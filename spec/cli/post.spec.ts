import { readFileSync } from "node:fs";
import { buildSave, saveText, vaultIn } from "../../scripts/build/save";
import { answerCommand, ordersCommand } from "../../scripts/commands/messages";
import { PIECE, VAULTS } from "../../src/tts/tags";
import { CORRESPONDENCE } from "../table/war-post";
import { BIN, Sandbox, withState } from "./sandbox";

function built(): [Sandbox, string] {
  const box = new Sandbox();
  const campaign = box.write("campaign.json", { options: { first: "light" } });
  return [box, JSON.parse(box.run("build", "--campaign", campaign, "--out", ".", "--json")).save];
}

describe("orders and answer (G7.9, G10.4)", () => {
  it("run a campaign to victory, past a dispute, a missed date, a points update and a new player", async () => {
    const box = new Sandbox();
    const campaign = JSON.stringify({ options: { first: "light" } });
    const out = box.path(box.write("war.json", saveText(buildSave({ campaign, language: "js" }))));
    const orders = (as: string) => JSON.parse(ordersCommand(out, { as, json: true }));
    for (const { from, told, reply, receipt } of CORRESPONDENCE) {
      const { text, reference } = orders(from);
      expect(text).toContain(told);
      expect(await answerCommand(out, `ref ${reference}; ${reply}`, { as: from, out })).toContain(receipt);
    }
    expect(orders("public").ending.winner).toBe("light");
  }, 60_000);

  it("take a commander's name for the side", async () => {
    const box = new Sandbox();
    const campaign = JSON.stringify({ preset: "league", commanders: { light: ["Ana"], dark: ["Dee"] } });
    const out = box.path(box.write("league.json", saveText(buildSave({ campaign, language: "js" }))));
    await answerCommand(out, "start", { as: "gm", out });
    const { text, ready } = JSON.parse(ordersCommand(out, { as: "ANA", brief: true, json: true }));
    expect(text).toContain("for Ana.");
    expect(await answerCommand(out, ready[0], { as: "ana", out })).toContain("Ana's secret order in battle 1");
    expect(() => ordersCommand(out, { as: "Bob" })).toThrow("light, dark, gm, public, Ana, Dee");
  });

  describe("on a campaign that has begun", () => {
    let box: Sandbox;
    beforeAll(() => {
      const [own, save] = built();
      box = own;
      box.run("answer", save, "--as", "gm", "start", "--out", "war.json");
    }, 120_000);

    it("leave a checkpoint, and a campaign that no other verb writes over", () => {
      box.run("answer", "war.json", "--as", "light", "pass", "--out", "mailed.json");
      expect(vaultIn(box.save("mailed.json"), VAULTS.loaded)).toBe(box.save("war.json").LuaScriptState);
      const simulate = [
        "simulate",
        "--players",
        "random,random",
        "--games",
        "1",
        "--seed",
        "1",
        "--save",
        "mailed.json",
      ];
      expect(box.refusal(...simulate)).toContain("campaign in progress");
      box.run("answer", "mailed.json", "--as", "dark", "pass", "--out", "mailed.json");
      expect(box.refusal("answer", "war.json", "--as", "light", "pass", "--out", "mailed.json")).toContain(
        "later point",
      );
    });

    it("let a seated bot play its turn after the reply", () => {
      const receipt = box.run("answer", "war.json", "--as", "gm", "bot light admiral", "--out", "solo.json");
      expect(receipt).toMatch(/The admiral plays Light from now on[^]*The admiral rolls REP 4/);
    });

    it("read a reply from a file or standard input, and leave the input save alone", () => {
      const before = readFileSync(box.path("war.json"), "utf8");
      const reply = "buy reinforcements space\r\npass\r\n";
      box.run(
        "answer",
        "war.json",
        "--as",
        " Light",
        box.write("reply.txt", Buffer.from(reply, "utf16le")),
        "--out",
        "a.json",
      );
      const piped = box.spawn(
        process.execPath,
        [BIN, ..."answer war.json --as light - --out b.json --json".split(" ")],
        reply,
      );
      expect(JSON.parse(piped.stdout)).toMatchObject({ unapplied: [], awaited: [{ side: "dark" }] });
      expect(box.save("a.json").LuaScriptState).toBe(box.save("b.json").LuaScriptState);
      expect(readFileSync(box.path("war.json"), "utf8")).toBe(before);
    });

    it("give short orders, and say how a reply is understood without writing anything", () => {
      const before = box.files();
      const [, ready] = /^- `(.* to Hoth)`$/m.exec(box.run("orders", "war.json", "--as", "light", "--brief"))!;
      expect(box.run("answer", "war.json", "--as", "light", ready, "--dry-run")).toContain("Light Squadron #1: Hoth");
      expect(box.refusal("answer", "war.json", "--as", "light", ready)).toContain("Give --out");
      expect(box.files()).toEqual(before);
    });

    it("keep the other side's lists out of the JSON too (G12.2)", () => {
      const json = box.run("orders", "war.json", "--as", "light", "--json");
      expect(json).toContain("Wedge Antilles");
      expect(json).not.toMatch(/Saber Flight|Tempest|Cartel/);
    });

    it("refuse a wrong side, a wrong file and a faulty reply, and write nothing", () => {
      const answer = (reply: string, out = "new.json") =>
        box.refusal("answer", "war.json", "--as", "light", reply, "--out", out);
      expect(box.refusal("orders", "war.json", "--as", "rebels")).toContain("light, dark, gm, public");
      expect(box.refusal("orders", "campaign.json", "--as", "light")).toContain("not a Tabletop Simulator save");
      expect(answer("buy reinforcements space; move squadron 1 to naboo")).toContain("Step 2");
      expect(answer("ref 0000; pass")).toContain("stale");
      expect(answer("pass", "campaign.json")).toContain("another file, so it stays");
    });

    it("never write over another campaign that a table has saved", () => {
      const other = box.save("war.json");
      other.LuaScriptState = withState(other.LuaScriptState, { id: "OTHER" });
      other.ObjectStates[0].Tags = [PIECE];
      expect(
        box.refusal("answer", "war.json", "--as", "light", "pass", "--out", box.write("other.json", other)),
      ).toContain("so it stays");
    });
  });
});
