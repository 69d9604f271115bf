import { describe, emptySave, expect, it, openTable } from "./harness";
import { block, objectsOf, scripted, tableOf, type Script } from "./standin-scripts";

function loadEvents(onLoadOrder: "global-first" | "objects-first"): string[] {
  const events: string[] = [];
  const noting =
    (name: string): Script =>
    (g) => {
      events.push(`${name} starts among ${objectsOf(g).length}`);
      g.onLoad = (state: string) => events.push(`${name} loads "${state}", UI loading ${g.UI.loading}`);
      g.onObjectSpawn = () => events.push("spawn");
    };
  const ObjectStates = [block("A", 0, { LuaScript: "piece", LuaScriptState: "kept" })];
  tableOf({ global: noting("Global"), piece: noting("A") }, { XmlUI: "<Panel/>", ObjectStates }, { onLoadOrder });
  return events;
}

describe("the stand-in's loading", () => {
  it("runs Global before any object exists, and onLoad with an empty state before the XML is built", () => {
    expect(loadEvents("global-first")).toEqual([
      "Global starts among 0",
      "A starts among 1",
      'Global loads "", UI loading true',
      'A loads "kept", UI loading true',
    ]);
  });

  it("can call the objects' onLoad first", () => {
    expect(loadEvents("objects-first")[2]).toContain("A loads");
  });

  it("refuses a save that breaks the format", () => {
    expect(() => openTable({ ...emptySave(), Table: "Table_Rectangle" })).toThrow("Load .json error");
  });

  it("replaces a GUID that is taken", () => {
    const { table } = scripted({
      ObjectStates: [block("A", 0, { GUID: "aaaaaa" }), block("B", 2, { GUID: "aaaaaa" })],
    });
    expect(table.host.piece("A").guid).toBe("aaaaaa");
    expect(table.host.piece("B").guid).not.toBe("aaaaaa");
  });

  it("leaves only the seats that the save brings once it has a Hands key", () => {
    const seat = block("", 0, { Name: "HandTrigger", FogColor: "Teal" });
    const table = openTable({ ...emptySave(), Hands: { Enable: true }, ObjectStates: [seat] });
    expect(table.seats()).toEqual(["Teal"]);
    expect(() => table.host.sit("Red")).toThrow("no Red seat");
  });
});

describe("the stand-in's saving", () => {
  it("keeps the old state when onSave returns nil", () => {
    const { table, g } = scripted({ LuaScriptState: "old" });
    g.onSave = () => undefined;
    expect(table.save().LuaScriptState).toBe("old");
    g.onSave = () => "new";
    expect(table.save().LuaScriptState).toBe("new");
  });

  it("calls onSave even after onLoad has thrown", () => {
    const global: Script = (g) => {
      g.onSave = () => "defaults";
      g.onLoad = () => {
        throw "broken";
      };
    };
    const table = tableOf({ global }, { LuaScriptState: "campaign" });
    expect(table.takeErrors().join()).toContain("broken");
    expect(table.save().LuaScriptState).toBe("defaults");
  });

  it("saves an object's script_state and not Global's", () => {
    const { table, g } = scripted({ ObjectStates: [block("A")] });
    g.Global.script_state = "lost";
    objectsOf(g)[0].script_state = "kept";
    expect(table.save().LuaScriptState).toBeUndefined();
    expect(table.save().ObjectStates[0].LuaScriptState).toBe("kept");
  });

  it("keeps what TTS saves over a reload", () => {
    const { table, g } = scripted();
    const piece = g.spawnObjectData({ data: block("A") });
    piece.setName("B");
    piece.addTag("mine");
    piece.setLock(true);
    piece.setColorTint("Red");
    piece.memo = "note";
    g.Global.setVectorLines([{ points: [[0, 1, 0], { x: 2, y: 1, z: 0 }] }, { points: [[0, 1, 0]] }]);
    g.Notes.addNotebookTab({ title: "Rules", body: "Play fair" });
    table.wait(1);
    table.reload();
    expect(table.host.piece("B")).toMatchObject({ tags: ["mine"], locked: true, tint: { r: 0.856 } });
    expect(table.save().ObjectStates[0].Memo).toBe("note");
    expect(table.host.lines()).toHaveLength(1);
    expect(table.host.notebook()).toEqual([{ title: "Rules", body: "Play fair", color: "Grey" }]);
  });

  it("forgets the rest", () => {
    const { table, g } = scripted({ XmlUI: '<Text id="t">built</Text>', ObjectStates: [block("A")] });
    const piece = objectsOf(g)[0];
    let waited = false;
    piece.createButton({ click_function: "none", label: "label" });
    piece.addContextMenuItem("item", () => undefined);
    piece.highlightOn("Red");
    piece.setInvisibleTo(["White"]);
    piece.interactable = false;
    g.UI.setValue("t", "changed");
    g.Player.White.showInfoDialog("hello");
    g.Wait.time(() => (waited = true), 0.5);
    table.reload();
    expect(table.host.piece("A")).toMatchObject({ labels: [], menu: [], interactable: true });
    expect(table.host.piece("A").highlight).toBeUndefined();
    expect(table.host.text()).toBe("built");
    expect(table.host.dialog()).toBeUndefined();
    expect(waited).toBe(false);
    expect(() => piece.getName()).toThrow("no longer exists");
  });

  it("stores a rewind point every 10 seconds, and rewinds by reloading one", () => {
    const loaded: string[] = [];
    const global: Script = (g) => {
      g.onLoad = (state: string) => loaded.push(state);
      g.onSave = () => `at ${Math.floor(g.Time.time)}`;
    };
    const table = tableOf({ global });
    expect(() => table.rewind()).toThrow("0 rewind points");
    table.wait(34);
    table.rewind();
    table.rewind(2);
    expect(loaded).toEqual(["", "at 30", "at 10"]);
  });

  it("holds rewind points back after storeRewindState", () => {
    const { table, g } = scripted();
    let saves = 0;
    g.onSave = () => `${++saves}`;
    g.storeRewindState(() => undefined, true);
    table.wait(30);
    expect(saves).toBe(1);
    g.allowRewindStore();
    table.wait(10);
    expect(saves).toBe(2);
  });
});

describe("the stand-in's Wait", () => {
  it("runs later, repeats and stops", () => {
    const { table, g } = scripted();
    const runs: string[] = [];
    g.Wait.time(() => runs.push("twice"), 1, 2);
    g.Wait.frames(() => runs.push("frame"), 3);
    g.Wait.stop(g.Wait.frames(() => runs.push("stopped")));
    expect(runs).toEqual([]);
    table.wait(5);
    expect(runs).toEqual(["frame", "twice", "twice"]);
  });

  it("polls a condition until it holds or times out", () => {
    const { table, g } = scripted();
    const runs: string[] = [];
    const waitFor = (time: number): void =>
      g.Wait.condition(
        () => runs.push(`met ${time}`),
        () => g.Time.time > time,
        3,
        () => runs.push(`late ${time}`),
      );
    waitFor(2);
    waitFor(9);
    g.Wait.condition(
      () => runs.push("no timeout"),
      () => g.Time.time > 8,
    );
    table.wait(10);
    expect(runs).toEqual(["met 2", "late 9", "no timeout"]);
  });
});

describe("the stand-in's API", () => {
  it("refuses what the reference lacks", () => {
    const { g } = scripted({ ObjectStates: [block("A")] });
    const piece = objectsOf(g)[0];
    expect(() => piece.setColour("Red")).toThrow("cannot access field setColour");
    expect(() => (piece.mine = 1)).toThrow("cannot access field mine");
    expect(() => (piece.type = "Bag")).toThrow("read-only");
    expect(() => g.Global.setName("x")).toThrow("cannot access field setName");
    expect(() => g.Player.Grey).toThrow("cannot access field Grey");
    expect(() => piece.setName(7)).toThrow("must be of type string");
    expect(() => piece.setPosition({ x: 1, z: 2 })).toThrow("must be of type vector");
    expect(() => piece.getName(1)).toThrow("too many arguments");
    expect(() => piece.createButton({ label: "x" })).toThrow("click_function");
    expect(() => g.Global.setVectorLines([{ points: [], loop: true }])).toThrow("loop is not a documented field");
  });

  it("says when a documented call is not modelled", () => {
    expect(() => scripted().g.Turns.endTurn()).toThrow("does not model");
  });

  it("counts calls", () => {
    const { table, g } = scripted();
    g.getObjects();
    g.getObjects();
    g.Notes.getNotes();
    expect([table.calls("getObjects"), table.calls("Notes.getNotes"), table.calls()]).toEqual([2, 1, 3]);
    table.resetCalls();
    expect(table.calls()).toBe(0);
  });

  it("gives the caller nil when the callee fails, and refuses a table from getVar", () => {
    const piece: Script = (g) => {
      g.list = [1];
      g.broken = () => {
        throw "callee";
      };
    };
    let global: Parameters<Script>[0];
    const table = tableOf(
      { global: (g) => (global = g), piece },
      { ObjectStates: [block("A", 0, { LuaScript: "piece" })] },
    );
    const other = objectsOf(global)[0];
    expect(other.call("broken")).toBeUndefined();
    expect(table.takeErrors().join()).toContain("callee");
    expect(other.getTable("list")).toEqual([1]);
    expect(() => other.getVar("list")).toThrow("owned by different scripts");
  });

  it("encodes and decodes JSON", () => {
    const { g } = scripted();
    expect(g.JSON.encode({ a: [1.5, "x", true] })).toBe('{"a":[1.5,"x",true]}');
    expect(g.JSON.decode('{"a":[-2]}')).toEqual({ a: [-2] });
    expect(g.JSON.decode("")).toBeUndefined();
    expect(() => g.JSON.decode("{")).toThrow("JSON.decode");
  });
});
