import { newSandbox } from "../../src/testing/standin/runtime";
import type { Sandbox } from "../../src/testing/standin/types";
import { builtSave, describe, expect, it, openTable, type Person, type Table } from "./harness";

interface Bench {
  table: Table;
  host: Person;
  /** Global's own globals, where a spec plants its fault. */
  globals: Sandbox;
}

/** A campaign under way, with the host playing Light. */
function bench(pause = 1): Bench {
  const sandboxes: Sandbox[] = [];
  const table = openTable(builtSave(), {
    host: { name: "Mon Mothma", color: "Blue" },
    pause,
    loader: (name, now) => {
      sandboxes.push(newSandbox(name, now));
      return sandboxes[sandboxes.length - 1];
    },
  });
  table.wait(1);
  table.host.click("Quick start");
  if (table.host.dialog()) table.host.answer();
  table.wait(2);
  return { table, host: table.host, globals: sandboxes[0] };
}

function reportAfter({ table, host }: Bench, seconds: number): string {
  host.chat("!check");
  table.wait(seconds);
  return host.dialog()?.text ?? "no report";
}

function failuresIn(report: string): string[] {
  expect(report).toContain("checks passed");
  return report.split("\n").filter((line) => line.startsWith("FAIL"));
}

/** All that a save holds of the campaign and the table. */
function traces(table: Table): string[] {
  const { LuaScriptState = "", ObjectStates } = table.save();
  const objects = ObjectStates.map(({ Name, Memo, FogColor }) => `${Name} ${Memo ?? ""} ${FogColor ?? ""}`);
  const tabs = table.host.notebook().map(({ title, body }) => `${title} ${body}`);
  return [LuaScriptState, ...objects, ...tabs, table.host.text()];
}

describe("the self-check", () => {
  it("passes on the stand-in, and changes nothing", () => {
    const at = bench();
    const before = traces(at.table);
    const warnings = at.table.warnings();
    const report = reportAfter(at, 3);
    expect(failuresIn(report)).toEqual([]);
    expect(report).toContain("ok    Dice");
    expect(report).toContain("Only you can confirm these");
    expect(traces(at.table)).toEqual(before);
    expect(at.table.warnings()).toEqual(warnings);
    at.host.cancel();
    expect(reportAfter(at, 3)).toBe(report);
  });

  it("tells the host alone, and names no person or list", () => {
    const at = bench();
    const rival = at.table.join({ name: "Tarkin", color: "Red" });
    rival.newMessages();
    const report = reportAfter(at, 3);
    expect(report).toContain("checks passed");
    for (const secret of ["Mon Mothma", "Tarkin", "76561198", "Luke", "Yavin"]) expect(report).not.toContain(secret);
    expect(rival.newMessages()).toEqual([]);
    expect(rival.dialog()).toBeUndefined();
  });

  it("refuses anyone else, promoted or not", () => {
    const { table } = bench();
    const guest = table.join({ name: "Tarkin", promoted: true });
    table.resetCalls();
    guest.chat("!check");
    table.wait(3);
    expect(guest.newMessages().join(" ")).toContain("Only the host");
    expect(guest.dialog()).toBeUndefined();
    expect(table.calls("spawnObjectData")).toBe(0);
  });

  it("reports a call that gives a wrong answer, and one that throws", () => {
    const at = bench();
    const before = traces(at.table);
    at.globals.set("Global", { call: () => "garbled" });
    at.globals.set("getObjects", () => {
      throw "planted <b>fault";
    });
    const failures = failuresIn(reportAfter(at, 3));
    expect(failures).toHaveLength(2);
    expect(failures[0]).toContain("Save: fixtures and zones keep tag and memo: error:");
    expect(failures[0]).toContain("planted (b)fault");
    expect(failures[1]).toBe("FAIL  Scripts: Global.call passes a table: not so");
    expect(traces(at.table)).toEqual(before);
  });

  it("goes on past a spawn that never calls back, and still removes it", () => {
    const at = bench();
    const before = traces(at.table);
    const spawn = at.globals.get("spawnObjectData") as (parameters: object) => unknown;
    at.globals.set("spawnObjectData", ({ data }: { data: object }) => spawn({ data }));
    // Each of the six spawns is waited for, for ten seconds.
    const report = reportAfter(at, 75);
    expect(failuresIn(report)[0]).toBe("FAIL  Objects: a spawn calls back: not so after waiting");
    expect(report).toContain("ok    Notebook");
    expect(traces(at.table)).toEqual(before);
  });

  it("reports at a second call when no timer ever fires", () => {
    const at = bench();
    at.globals.set("Wait", { frames: () => 1, time: () => 2 });
    expect(reportAfter(at, 3)).toBe("no report");
    expect(failuresIn(reportAfter(at, 1))).toContain("FAIL  Wait: frames: never finished");
  });

  it("leaves no probe in a save that was made while it ran", () => {
    const { table, host } = bench(0.05);
    const before = traces(table);
    host.chat("!check");
    for (let frames = 0; frames < 180 && table.calls("Object.addTag") === 0; frames++) table.wait(1 / 60);
    expect(traces(table)).toHaveLength(before.length + 1);
    table.reload();
    table.wait(1);
    expect(traces(table)).toHaveLength(before.length);
  });
});
