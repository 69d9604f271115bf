import { builtSave, describe, expect, it, openTable, runtime } from "./harness";

describe("builtSave", () => {
  it("holds scripts in the language of the runtime, which draw a panel", () => {
    const save = builtSave();
    expect((save.LuaScript ?? "").includes("\nfunction table.unpack(")).toBe(runtime !== "js");
    expect(openTable(save).host.controls().length).toBeGreaterThan(0);
  });

  it("is a fresh copy each time", () => {
    builtSave().ObjectStates.splice(0);
    expect(builtSave().ObjectStates.length).toBeGreaterThan(0);
  });

  it("names a save that is not declared", () => {
    expect(() => builtSave("unheard of")).toThrow('declares no save "unheard of"');
  });
});
