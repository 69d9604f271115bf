import { builtSave, describe, expect, it, type Person, runtime, type Save } from "./harness";
import {
  atHoth,
  dropOn,
  endTurn,
  gameOf,
  heard,
  hush,
  screenOf,
  seated,
  send,
  sessionIn,
  started,
  withBadRecord,
} from "./war-kit";

function withState(save: Save, change: (state: string) => string): Save {
  return { ...save, LuaScriptState: change(save.LuaScriptState ?? "") };
}

function vault(save: Save, name: string): string {
  return save.ObjectStates.find(({ Memo }) => Memo === `vault:${name}`)?.LuaScriptState ?? "";
}

function sortedScreen(person: Person): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const line of screenOf(person)) counts[line] = (counts[line] ?? 0) + 1;
  return counts;
}

describe("a state that cannot be loaded", () => {
  const faults: [string, (state: string) => string, string][] = [
    ["cut off", (state) => state.substring(0, 900), "cut off"],
    ["of a newer format", (state) => state.replace('"format":2', '"format":99'), "newer version"],
    ["of another mod", () => '{"deck":[1,2]}', "not a campaign of this mod"],
    ["missing a part", (state) => state.replace("forces", "farces"), "damaged"],
    ["wrong in two letters of a name", (state) => state.replace("Wedge", "Wdege"), "damaged"],
    ["missing", () => "", "state is missing"],
  ];
  for (const [name, damage, reason] of faults) {
    it(`is named and never overwritten when it is ${name}`, () => {
      const { table, gm, light } = started();
      gm.chat("!archive");
      table.wait(11);
      const count = table.save().ObjectStates.length;
      const broken = withState(table.save(), damage);
      table.load(broken);
      expect(light.text()).toContain(reason);
      expect(light.seesPiece("Archive")).toBe(false);
      expect(gm.controls().map(({ text }) => text)).toEqual(["Host: resume from the checkpoint"]);
      expect(light.delete("Light Squadron #1")).toBe(false);
      table.wait(30);
      expect(table.save().LuaScriptState).toBe(broken.LuaScriptState);
      expect(table.save().ObjectStates).toHaveLength(count);
    });
  }

  it("gives way to the last turn's checkpoint when the host says so, and stays in the save", () => {
    const { table, gm, light, dark } = started();
    endTurn(light);
    table.wait(11);
    const before = screenOf(dark);
    dark.click("Done buying");
    const broken = withState(table.save(), (state) => state.substring(0, 900));
    table.load(broken);
    expect(light.text()).toContain("after the start of Dark's turn in round 1");
    light.click("resume");
    expect(heard(light)).toContain("Only the host");
    gm.click("resume");
    gm.answer();
    expect(screenOf(dark)).toEqual(before);
    expect(vault(table.save(), "unread")).toBe(broken.LuaScriptState ?? "none");
    dark.click("Done buying");
    expect(sessionIn(table.save()).state.world.phase).toBe("squadrons");
  });

  it("falls back on the state that was last loaded when the turn's checkpoint is bad too", () => {
    const { table, gm, light } = started();
    table.reload();
    const before = screenOf(light);
    endTurn(light);
    table.wait(11);
    const save = withState(table.save(), () => "[");
    const spoilt = save.ObjectStates.map((own) => (own.Memo === "vault:turn" ? { ...own, LuaScriptState: "[" } : own));
    table.load({ ...save, ObjectStates: spoilt });
    gm.chat("!resume");
    gm.answer();
    expect(screenOf(light)).toEqual(before);
  });

  it("is found out when only an old record is damaged, spoils no checkpoint, and can go on without that record", () => {
    const { table, gm, light } = atHoth();
    gm.chat("!archive");
    table.wait(11);
    const [before, broken] = [screenOf(light), withState(table.save(), (state) => withBadRecord(state))];
    table.load(broken);
    expect(light.text()).toContain("a copy of an earlier turn cannot be read");
    expect([light.canClick("Light won"), light.seesPiece("Archive")]).toEqual([false, false]);
    table.wait(11);
    expect(table.save().LuaScriptState).toBe(broken.LuaScriptState);
    for (const name of ["turn", "loaded"]) expect(vault(table.save(), name)).toBe(vault(broken, name));
    gm.click("resume");
    gm.answer();
    table.reload();
    expect(screenOf(light)).toEqual(before);
  });

  it("offers nothing when there is no checkpoint", () => {
    const { gm } = seated(withState(builtSave(), () => "["));
    expect(gm.controls()).toHaveLength(0);
    gm.chat("!resume");
    expect(heard(gm)).toContain("no checkpoint");
  });
});

describe("an archive", () => {
  it("carries a campaign in mid-battle to a fresh table, with its seats", () => {
    const old = atHoth();
    old.gm.tableMenu("Pack an archive");
    expect(heard(old.dark)).toContain("Mon has packed the campaign");
    const fresh = seated(builtSave());
    fresh.gm.spawn(old.gm.saveObject("Archive"), { x: 0, z: 0 });
    fresh.gm.answer();
    expect(sessionIn(fresh.table.save()).state).toEqual(sessionIn(old.table.save()).state);
    expect(sortedScreen(fresh.light)).toEqual(sortedScreen(old.light));
    expect(fresh.gm.seesPiece("Archive")).toBe(false);
    fresh.dark.leave();
    expect(fresh.table.join({ name: "Spy", color: "Red" }).color).toBe("Grey");
  });

  it("is packed and seen by the host and the game master alone, after a load too", () => {
    const { table, gm, light } = started();
    light.click("More");
    light.click("Pack an archive");
    expect(heard(light)).toContain("only the host or the game master");
    gm.chat("!archive");
    gm.chat("!archive");
    table.reload();
    expect(gm.pieces().filter(({ name }) => name.startsWith("Archive"))).toHaveLength(1);
    expect([light.seesPiece("Archive"), table.join({ name: "Spy" }).seesPiece("Archive")]).toEqual([false, false]);
    expect(table.sentToEveryone()).not.toContain('"format"');
  });

  it("never takes the place of a campaign in progress, and says when it is damaged", () => {
    const old = atHoth();
    old.gm.chat("!archive");
    const archive = old.gm.saveObject("Archive");
    const busy = started();
    const before = gameOf(busy.table);
    busy.gm.spawn(archive, { x: 0, z: 0 });
    expect(heard(busy.gm)).toContain("A campaign is in progress here");
    expect(busy.gm.dialog()).toBeUndefined();
    expect(gameOf(busy.table)).toBe(before);

    const { gm } = seated(builtSave());
    gm.spawn({ ...archive, ObjectStates: [{ ...archive.ObjectStates[0], LuaScriptState: "[1" }] }, { x: 0, z: 0 });
    expect(heard(gm)).toContain("That archive cannot be opened");
    expect(gm.canClick("Quick start")).toBe(true);
  });
});

describe("an error at any call of a command", () => {
  it("leaves the game, the panels and the pieces as they were, and the command can be given again", () => {
    const war = started();
    const { table, light, dark } = war;
    let failures = 0;
    const failInTurn = (prepare: () => void, command: () => void): void => {
      const before = [gameOf(table), sortedScreen(light), sortedScreen(dark)];
      for (let call = 2; call < 2000; call += runtime === "js" ? 1 : 23) {
        prepare();
        hush(war);
        table.failCall(call);
        command();
        table.failCall();
        if (!heard(dark).includes("nothing was changed")) break;
        failures++;
        expect([gameOf(table), sortedScreen(light), sortedScreen(dark)]).toEqual(before);
      }
    };
    for (const control of ["Forces", "Orders", "Done buying"])
      failInTurn(
        () => undefined,
        () => light.click(control),
      );
    failInTurn(
      () => dropOn(light, "Light Squadron #1", "Hoth"),
      () => light.answer(),
    );
    // The last fault came after the command, among the spawns of the battle's close-up.
    expect(table.takeErrors().length).toBeLessThan(2);
    expect(failures).toBeGreaterThan(runtime === "js" ? 50 : 2);
    expect(dark.text()).toContain("Battle of Hoth");
  });
});

describe("the table heals from the state", () => {
  it("when pieces are lost, doubled or moved in the save", () => {
    const { table, gm } = atHoth();
    const before = sortedScreen(gm);
    const save = table.save();
    const damaged = save.ObjectStates.flatMap((object, at) => {
      if (!object.Tags?.includes("gc-piece")) return [object];
      const moved = { ...object, Transform: { ...object.Transform, posX: 3 } };
      return at % 3 === 0 ? [] : at % 3 === 1 ? [object, object] : [moved];
    });
    table.load({ ...save, ObjectStates: damaged });
    expect(sortedScreen(gm)).toEqual(before);
  });

  it("when a player leaves with a token in hand, and comes back late", () => {
    const { table, light } = started();
    light.click("Done buying");
    const before = sortedScreen(light);
    light.pickUp("Light Squadron #1");
    light.leave();
    const back = table.join({ name: "Leia", color: "Blue" });
    expect(sortedScreen(back)).toEqual(before);
    send(back, "Light Squadron #1", "Hoth");
    expect(back.text()).toContain("Battle of Hoth");
  });

  it("when two players swap seats and back", () => {
    const { light, dark } = started();
    const before = [screenOf(light), screenOf(dark)];
    dark.sit("Grey");
    light.sit("Red");
    dark.sit("Blue");
    expect([light.color, dark.color]).toEqual(["Grey", "Grey"]);
    light.sit("Blue");
    dark.sit("Red");
    expect([screenOf(light), screenOf(dark)]).toEqual(before);
  });
});
