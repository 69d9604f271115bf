// The part of jest's `expect` that the table specs use, written so that it also runs on Lua.
import { sortedBy } from "../../src/lib/collections";
import { keysOf } from "../../src/lib/native";
import { errorText, isTable, shapeOf } from "../../src/testing/standin/runtime";
import { described } from "../../src/testing/standin/values";
import { fail } from "./harness-host";

type Members = Record<string, unknown>;

function shown(value: unknown, depth = 0): string {
  if (!isTable(value)) return described(value);
  if (depth > 4) return "...";
  if (shapeOf(value) !== "record") return `[${(value as unknown[]).map((item) => shown(item, depth + 1)).join(", ")}]`;
  const keys = sortedBy(keysOf(value), (key) => String(key).charCodeAt(0));
  return `{${keys.map((key) => `${key}: ${shown((value as Members)[key], depth + 1)}`).join(", ")}}`;
}

/** With `partly`, the records of `actual` may have more keys. */
function same(actual: unknown, expected: unknown, partly: boolean): boolean {
  if (!isTable(actual) || !isTable(expected)) return actual === expected;
  const keys = keysOf(expected);
  const mayHaveMore = partly && shapeOf(expected) === "record";
  if (!mayHaveMore && keysOf(actual).length !== keys.length) return false;
  return keys.every((key) => same((actual as Members)[key], (expected as Members)[key], partly));
}

export class Expectation<T> {
  constructor(
    private readonly actual: T,
    private readonly wanted: boolean,
  ) {}

  toBe(expected: T): void {
    this.check(this.actual === expected, "be", expected);
  }

  toEqual(expected: T): void {
    this.check(same(this.actual, expected, false), "equal", expected);
  }

  toMatchObject(expected: object): void {
    this.check(same(this.actual, expected, true), "match", expected);
  }

  toBeUndefined(): void {
    this.check(this.actual === undefined, "be", undefined);
  }

  toBeDefined(): void {
    this.check(this.actual !== undefined, "differ from", undefined);
  }

  /** A part of a text, or an item of a list. */
  toContain(part: unknown): void {
    const actual = this.sized();
    const found =
      typeof actual === "string" ? actual.includes(part as string) : actual.some((item) => same(item, part, false));
    this.check(found, "contain", part);
  }

  toHaveLength(length: number): void {
    const actual = this.sized();
    this.check((typeof actual === "string" ? actual.length : actual.length) === length, "have the length", length);
  }

  toBeGreaterThan(bound: number): void {
    this.check((this.actual as number) > bound, "be greater than", bound);
  }

  toBeLessThan(bound: number): void {
    this.check((this.actual as number) < bound, "be less than", bound);
  }

  toBeCloseTo(expected: number, within = 0.005): void {
    this.check(Math.abs((this.actual as number) - expected) <= within, "be close to", expected);
  }

  toThrow(part = ""): void {
    let thrown: string | undefined;
    try {
      (this.actual as () => void)();
    } catch (error) {
      thrown = errorText(error);
    }
    if ((thrown?.includes(part) ?? false) === this.wanted) return;
    fail(`Expected ${this.wanted ? "an" : "no"} error with "${part}", and got ${thrown ?? "none"}`);
  }

  /** Anything else fails even after `not`, which would otherwise pass for a missing value. */
  private sized(): string | unknown[] {
    const actual: unknown = this.actual;
    if (typeof actual === "string") return actual;
    if (shapeOf(actual) === "list" || shapeOf(actual) === "empty") return actual as unknown[];
    return fail(`Expected text or a list, not ${shown(actual)}`);
  }

  private check(holds: boolean, verb: string, expected: unknown): void {
    if (holds !== this.wanted)
      fail(`Expected ${shown(this.actual)} ${this.wanted ? "to" : "not to"} ${verb} ${shown(expected)}`);
  }
}

export function expect<T>(actual: T): Expectation<T> & { not: Expectation<T> } {
  return Object.assign(new Expectation(actual, true), { not: new Expectation(actual, false) });
}
