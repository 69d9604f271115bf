import { asset, describe, expect, it, itWithSamples, sample } from "./harness";

describe("the harness", () => {
  const wrong: Record<string, () => void> = {
    toBe: () => expect(1).toBe(2),
    "not.toBe": () => expect(1).not.toBe(1),
    "toEqual with an item more": () => expect([1, 2]).toEqual([1]),
    "toEqual with another key": () => expect<object>({ a: { b: 1 } }).toEqual({ a: { c: 1 } }),
    toMatchObject: () => expect({ a: 1, b: [1, 2] }).toMatchObject({ b: [1] }),
    "toContain in text": () => expect("abc").toContain("a.c"),
    "toContain in a list": () => expect(["abc"]).toContain("b"),
    "not.toContain of nothing": () => expect(undefined).not.toContain("b"),
    toHaveLength: () => expect([1]).toHaveLength(0),
    toBeDefined: () => expect(undefined).toBeDefined(),
    toBeUndefined: () => expect(false).toBeUndefined(),
    toBeGreaterThan: () => expect(1).toBeGreaterThan(1),
    toBeLessThan: () => expect(1).toBeLessThan(1),
    toBeCloseTo: () => expect(1).toBeCloseTo(1.1),
    "toThrow without an error": () => expect(() => undefined).toThrow(),
    "toThrow with another error": () => expect(() => asset("none")).toThrow("something else"),
  };
  for (const [name, check] of Object.entries(wrong)) {
    it(`fails a wrong ${name}`, () => {
      let failed = false;
      try {
        check();
      } catch {
        failed = true;
      }
      if (!failed) throw `${name} passed`;
    });
  }

  itWithSamples("reads a sample", () => {
    expect(sample("xw1-scum-100.json")).toContain('"faction"');
  });
});
