import { builtSave, describe, expect, it, openTable, releasedState, type Save } from "./harness";
import { atHoth, heard, report, screenOf, send, sessionIn, started, toPanel, whereIs, write } from "./war-kit";
import { ROOKIES } from "./war-lists";

function withState(save: Save, change: (state: string) => string): Save {
  return { ...save, LuaScriptState: change(save.LuaScriptState ?? "") };
}

describe("loading the built save", () => {
  for (const onLoadOrder of ["global-first", "objects-first"] as const) {
    it(`resumes with ${onLoadOrder} as the order of onLoad`, () => {
      const { table, light } = started("lightFirst", { onLoadOrder });
      const before = screenOf(light);
      table.reload();
      expect(screenOf(light)).toEqual(before);
      expect(light.piece("Light Squadron #1").menu).toEqual(["Show", "Rename"]);
    });
  }

  it("starts a default campaign from an empty state", () => {
    const { host } = openTable(withState(builtSave(), () => ""));
    host.click("Quick start");
    expect(host.texts()).toContain("Round 1");
  });

  it("waits for XML that is slow to load, and loses no write", () => {
    const table = openTable(builtSave(), { uiFrames: 150 });
    expect(table.host.canClick("Quick start")).toBe(false);
    table.wait(3);
    expect(table.host.canClick("Quick start")).toBe(true);
    expect(table.warnings()).toEqual([]);
  });

  it("shows a lone host the start panel in any colour", () => {
    for (const color of ["Grey", "Black", "Blue", "Teal", "Red", "Orange"]) {
      const { host } = openTable(builtSave(), { host: { name: "Mon", color } });
      host.click("Quick start");
      expect(host.texts()).toContain("Round 1");
    }
  });

  it("holds no seed and no campaign id, so two starts roll different dice (G1.5)", () => {
    const { id, dice } = sessionIn(builtSave()).state;
    expect([id, dice]).toEqual(["", [0, 0, 0, 0, 0, 0]]);
    const diceAt = (epoch: number): string => sessionIn(started("default", { epoch }).table.save()).state.dice.join();
    expect(diceAt(1800000000)).not.toBe(diceAt(1800000001));
  });
});

describe("saving", () => {
  it("carries a format version", () => {
    expect((started().table.save().LuaScriptState ?? "").split("\n")[0]).toBe('[{"format":2,"mode":"conquest"},');
  });

  it("encodes nothing while nothing changes", () => {
    // The encoder never writes this space, so it lasts only as long as the loaded text is handed back.
    const { table, light } = started();
    const spaced = withState(table.save(), (state) => state.replace('"format":', '"format": '));
    table.load(spaced);
    table.wait(30);
    light.pickUp("Light Squadron #1");
    light.drop({ x: 0, z: 40 });
    expect(table.save().LuaScriptState).toBe(spaced.LuaScriptState);
    light.click("Done buying");
    expect(table.save().LuaScriptState ?? "").not.toContain('"format": ');
  });

  it("keeps a half-filled report, a list under review and undo", () => {
    const { table, light, dark } = atHoth();
    light.click("Wedge Antilles");
    toPanel(dark);
    dark.click("Staging");
    write(dark, "Paste spares", "Game: X-Wing 1e\nAcademy Pilot");
    const before = [screenOf(light), screenOf(dark)];
    table.reload();
    expect([screenOf(light), screenOf(dark)]).toEqual(before);
    expect(light.control("Wedge Antilles").text).toContain("Killed");
    dark.click("Undo");
    expect(dark.canClick("Stage this list")).toBe(false);
  });

  it("spawns no piece twice, and hides the staged lists again", () => {
    const { table, gm, light, dark } = started();
    toPanel(light);
    light.click("Staging");
    write(light, "Paste a squadron or army", ROOKIES);
    light.click("Stage this list");
    const count = gm.pieces().length;
    table.reload();
    table.reload();
    expect(gm.pieces()).toHaveLength(count);
    expect(light.seesPiece("Rookies")).toBe(true);
    expect(dark.seesPiece("Rookies")).toBe(false);
  });

  it("follows the game's rewind back to the very same prompt", () => {
    const { table, light, dark } = started();
    light.click("Done buying");
    table.wait(20);
    const before = screenOf(light);
    send(light, "Light Squadron #1", "Hoth");
    table.rewind(2);
    expect(screenOf(light)).toEqual(before);
    send(light, "Light Squadron #1", "Tatooine");
    report(light, "Light Squadron #1");
    dark.click("Confirm");
    expect(whereIs(dark, "Light Squadron #1")).toBe("Tatooine");
  });

  it("gives anyone a public recap to paste into chat", () => {
    const { light } = atHoth();
    toPanel(light);
    light.click("Staging");
    write(light, "Paste a squadron or army", ROOKIES);
    light.click("Stage this list");
    light.click("Log");
    light.click("Copy a recap");
    const recap = light.dialog()?.text ?? "";
    for (const part of ["Round 1.", "credits", "- Light Squadron #1 moves from Yavin 4 to Hoth."])
      expect(recap).toContain(part);
    expect(recap).not.toContain("Rookies");
  });

  it("recaps what happened last time, and says what is awaited", () => {
    const { table, dark } = atHoth();
    table.reload();
    const recap = heard(dark);
    expect(recap).toContain("Light Squadron #1 moves from Yavin 4 to Hoth.");
    expect(recap).toContain("Dark is fighting battle 1 at Hoth.");
  });
});

describe("a campaign of format 1", () => {
  it("goes on at the table with its seats, its draft and its undo, and is saved in today's format", () => {
    const table = openTable({ ...builtSave(), LuaScriptState: releasedState("dbac20b/conquest") });
    table.reload();
    const saved = table.save().LuaScriptState ?? "";
    expect(saved.split("\n")[0]).toBe('[{"format":2,"mode":"conquest"},');
    expect(saved.split("\n")[6]).toContain('"\\u0422\\u0430\\u0440\\u043a\\u0438\\u043d"');
    expect(saved.split("\n")[6]).toContain("report:1:dark");
    const light = table.join({ name: "Leia", color: "Blue" });
    light.click("Undo");
    expect(light.newMessages().join(" ")).toContain("Undone: ");
    expect(light.text()).toContain("Battle of Hoth");
  });
});
