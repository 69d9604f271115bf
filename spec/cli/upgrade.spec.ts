import { readFileSync, symlinkSync } from "node:fs";
import { buildSave, withScripts, type SaveFile } from "../../scripts/build/save";
import { openTable } from "../table/harness";
import { atHoth, screenOf, sessionIn, withBadRecord } from "../table/war-kit";
import { Sandbox, stateIn } from "./sandbox";

/** A save in mid-battle, as an older release with other scripts and fixtures might have left it. */
function played() {
  const war = atHoth();
  war.light.fetch("Die_6", "My die", { x: 3, z: -40 });
  war.light.click("Take a dispatch case");
  war.table.wait(11);
  const save = withScripts(war.table.save() as SaveFile, "lua");
  const aged = save.ObjectStates.map((own) => {
    if (own.Nickname === "My die") return { ...own, GUID: "c00000", LuaScript: "print('mine')" };
    return own.Memo?.startsWith("vault") || !own.LuaScript ? own : { ...own, LuaScript: "-- old" };
  });
  const relic = { Name: "BlockSquare", Transform: {}, Tags: ["gc-fixture"], Memo: "relic" };
  const TabStates = { 0: { title: "Mine", body: "Notes", color: "Grey", id: 0 } };
  return { war, save: { ...save, LuaScript: "-- old", XmlUI: "", TabStates, ObjectStates: [...aged, relic] } };
}

describe("upgrade", () => {
  const { war, save } = played();

  it("gives a campaign today's scripts, keeps the players' own things, and leaves its input alone", () => {
    const box = new Sandbox();
    const before = readFileSync(box.path(box.write("old.json", save)));
    const { campaign } = JSON.parse(box.run("upgrade", "old.json", "--out", "new.json", "--json"));
    expect(readFileSync(box.path("old.json"))).toEqual(before);
    const upgraded = box.save("new.json");
    expect(campaign).toBe(stateIn(save.LuaScriptState).id);
    expect(upgraded.LuaScript === buildSave().LuaScript).toBe(true);
    expect(JSON.stringify(upgraded)).not.toMatch(/"-- old"|"relic"/);
    expect(upgraded.TabStates).toEqual(save.TabStates);
    expect(upgraded.ObjectStates.filter(({ GUID }) => GUID === "c00000")).toMatchObject([
      { LuaScript: "print('mine')" },
    ]);

    const ObjectStates = upgraded.ObjectStates.map((own) =>
      own.Nickname === "My die" ? { ...own, LuaScript: "" } : own,
    );
    const table = openTable(withScripts({ ...upgraded, ObjectStates }, "js"));
    expect(
      screenOf(table.join({ name: "Leia", color: "Blue" }))
        .filter((text) => !/seated|Dark:|Nobody/.test(text))
        .sort(),
    ).toEqual(
      screenOf(war.light)
        .filter((text) => !/seated|Dark:|Nobody/.test(text))
        .sort(),
    );
    expect(sessionIn(table.save()).state).toEqual(stateIn(save.LuaScriptState));
    expect(table.errors()).toEqual([]);
  });

  it("knows a renamed game, and goes on without a damaged old record when asked", () => {
    const box = new Sandbox();
    box.write("old.json", { ...save, GameMode: "Friday war", LuaScriptState: withBadRecord(save.LuaScriptState) });
    expect(box.refusal("upgrade", "old.json", "--out", "x.json")).toMatch(/damaged.*--checkpoint/);
    box.run("upgrade", "old.json", "--out", "x.json", "--checkpoint");
    expect(stateIn(box.save("x.json").LuaScriptState).world).toEqual(stateIn(save.LuaScriptState).world);
  });

  it("refuses to write over its input or another campaign", () => {
    const box = new Sandbox();
    box.write("old.json", save);
    symlinkSync(box.path("old.json"), box.path("link.json"));
    expect(box.refusal("upgrade", "old.json", "--out", "link.json")).toContain("never changes its input");
    expect(box.refusal("upgrade", "old.json", "--out", box.write("other.json", save))).toContain("so it stays");
  });

  it("names damage and a newer format, and goes on from the checkpoint when asked", () => {
    const box = new Sandbox();
    const newer = save.LuaScriptState.replace(/"format":\d+/, '"format":99');
    expect(
      box.refusal("upgrade", box.write("newer.json", { ...save, LuaScriptState: newer }), "--out", "x.json"),
    ).toContain("newer version");
    const cut = save.LuaScriptState.slice(0, 700);
    box.write("cut.json", { ...save, LuaScriptState: cut });
    expect(box.refusal("upgrade", "cut.json", "--out", "x.json")).toMatch(/cut off.*--checkpoint/);
    box.run("upgrade", "cut.json", "--out", "x.json", "--checkpoint");
    const mended = box.save("x.json");
    expect(stateIn(mended.LuaScriptState).id).toBe(stateIn(save.LuaScriptState).id);
    expect(mended.ObjectStates.find(({ Memo }) => Memo === "vault:unread")?.LuaScriptState).toBe(cut);
  });
});
