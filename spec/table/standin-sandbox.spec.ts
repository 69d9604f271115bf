import { compiledScript, describe, emptySave, expect, it, openTable, runtime, type Table } from "./harness";

function tableWith(script: string): Table {
  const LuaScript = compiledScript(script);
  const Transform = { scaleX: 1, scaleY: 1, scaleZ: 1 };
  const ObjectStates = script === "probe" ? [{ Name: "BlockSquare", Nickname: "Block", Transform, LuaScript }] : [];
  return openTable({ ...emptySave(), LuaScript, ObjectStates }, { epoch: 1000000 });
}

function ask(table: Table, command: string): string {
  table.host.chat(command);
  return table.host.newMessages().join(", ");
}

describe("a compiled script on the stand-in", () => {
  it("has globals of its own, fresh at every load", () => {
    const table = tableWith("probe");
    expect([ask(table, "count"), ask(table, "count")]).toEqual(["1", "2"]);
    expect(ask(table, "count of the object")).toBe("unset");
    table.reload();
    expect(ask(table, "count")).toBe("1");
  });

  it("lacks what the sandbox lacks", () => {
    expect(ask(tableWith("probe"), "absent")).toBe("0");
  });

  it("reads the stand-in's clock", () => {
    const table = tableWith("probe");
    expect(ask(table, "clock")).toBe("1000001");
    table.setTime(2000000);
    table.wait(5);
    expect(ask(table, "clock")).toBe("2000005");
  });

  it("meets game objects as userdata", () => {
    const table = tableWith("probe");
    expect(ask(table, "unknown member")).toBe("raises");
    expect(ask(table, "same handle")).toBe("true");
    expect(ask(table, "colon")).toBe("Block");
  });

  it("passes copies to another script, and never a function", () => {
    const table = tableWith("probe");
    expect(ask(table, "copy")).toBe("2 3 “é•😀 true");
    expect(ask(table, "function")).toBe("raises");
  });

  it("is called back", () => {
    expect(ask(tableWith("probe"), "later")).toBe("true, a frame has passed");
  });

  it("has its errors recorded, and goes on", () => {
    const table = tableWith("probe");
    ask(table, "dance");
    expect(table.takeErrors().join()).toContain("no command dance");
    expect(ask(table, "count")).toBe("1");
  });
});

describe("the MoonSharp plugin repairs", () => {
  const faults = [
    "spreading an empty array",
    "a variable declared without a value in a loop",
    "shifting an empty array",
    "the type of no value",
  ];
  for (const fault of faults) {
    it(`${fault}, which fails on MoonSharp alone`, () => {
      expect(ask(tableWith("unrepaired"), fault)).toBe(runtime === "moonsharp" ? "fails" : "works");
      expect(ask(tableWith("faults"), fault)).toBe("works");
    });
  }

  // The repair of table.unpack causes this, unless a literal that ends in a spread gets `list[#list + 1] = nil`.
  it("without making for...of visit one nil too many in [x, ...empty]", () => {
    const fault = "looping over an array that ends in an empty spread";
    expect(ask(tableWith("unrepaired"), fault)).toBe("works");
    expect(ask(tableWith("faults"), fault)).toBe("works");
  });
});
