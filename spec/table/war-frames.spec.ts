// Work that is put off, so that no frame has much to do.
import { inSlices, spend, withLazy } from "../../src/lib/native";
import { describe, expect, it, runtime } from "./harness";
import { atHoth, heard, hush, started } from "./war-kit";

const FRAME = 1 / 60;

describe("a field that is worked out when it is first read", () => {
  it("is in a spread of its record, and is worked out once", () => {
    let count = 0;
    const record = withLazy({ a: 1 }, "b", () => ++count);
    expect(count).toBe(0);
    expect([{ ...record }, record.b, count]).toEqual([{ a: 1, b: 1 }, 1, 1]);
  });
});

describe("work in slices", () => {
  it("stops whenever it has spent its steps, on Lua, and comes to the same result", () => {
    const next = inSlices(() => {
      let sum = 0;
      for (let step = 1; step <= 10; step++) {
        spend(1);
        sum += step;
      }
      return sum;
    }, 4);
    let [outcome, slices] = [next(), 1];
    for (; !outcome; slices++) outcome = next();
    expect([outcome.result, slices]).toEqual([55, runtime === "js" ? 1 : 3]);
  });

  it("passes on what it throws", () => {
    const next = inSlices(() => {
      throw "planted";
    }, 4);
    expect(() => next()).toThrow("planted");
  });
});

describe("a change at the table", () => {
  it("shows at once to whoever made it, and within a few frames to the others", () => {
    const { table, light, gm } = started();
    light.pause = FRAME;
    light.click("Done buying");
    expect([light.sees("Move your squadrons"), gm.sees("Move your squadrons")]).toEqual([true, false]);
    table.wait(FRAME * 4);
    expect(gm.sees("Move your squadrons")).toBe(true);
  });

  it("stands when a later frame's drawing fails, and all is drawn anew", () => {
    const war = started();
    const { table, light, gm } = war;
    hush(war);
    light.pause = FRAME;
    light.click("Done buying");
    table.failCall(1);
    table.wait(1);
    expect(heard(gm)).toContain("a fault in drawing the table");
    expect([light.sees("Move your squadrons"), gm.sees("Move your squadrons")]).toEqual([true, true]);
  });
});

describe("a dispatch case at the campaign's table", () => {
  it("looks at none of the table's objects, and then does nothing", () => {
    const { table, light } = atHoth();
    table.resetCalls();
    light.click("Take a dispatch case");
    expect([light.seesPiece("Dispatch case"), table.calls("getObjects")]).toEqual([true, 0]);
    table.wait(10);
    table.resetCalls();
    table.wait(5);
    expect(table.calls()).toBe(0);
  });
});
