// What the plugins in scripts/compiler rewrite must mean what it means on Node.
import { describe, expect, it } from "./harness";

const NUMBERS = [3, 1, 4, 1, 5];
const NONE: number[] = [];

function perhaps(given: boolean): { a: number } | undefined {
  return given ? { a: 1 } : undefined;
}

describe("an array's callback", () => {
  it("gets each item and its place", () => {
    expect(NUMBERS.map((number, at) => number * at)).toEqual([0, 1, 8, 3, 20]);
    expect(NUMBERS.filter((_number, at) => at % 2 === 1)).toEqual([1, 1]);
    expect([NUMBERS.find((number) => number > 3), NUMBERS.findIndex((number) => number > 3)]).toEqual([4, 2]);
    expect([NONE.some(() => true), NONE.every(() => false), NONE.findIndex(() => true)]).toEqual([false, true, -1]);
    expect([NUMBERS.includes(4), NUMBERS.includes(2), NUMBERS.includes(3, 1)]).toEqual([true, false, false]);
  });

  it("may nest, and may reuse the name of its array", () => {
    const rows = [NUMBERS, NONE];
    expect(rows.map((rows) => rows.filter((one) => rows.some((other) => other > one)))).toEqual([[3, 1, 4, 1], []]);
  });

  it("stops at the first item that decides", () => {
    let calls = 0;
    expect([NUMBERS.some((number) => ++calls > 0 && number === 4), calls]).toEqual([true, 3]);
  });

  it("runs in its turn, and not at all where its branch is not taken", () => {
    const order: string[] = [];
    const note = (text: string): boolean => order.push(text) > 0;
    const all = [note("first"), [1].some(() => note("second")), note("third") || [1].some(() => note("never"))];
    expect([all, order]).toEqual([
      [true, true, true],
      ["first", "second", "third"],
    ]);
  });

  it("gives each closure its own item", () => {
    expect(NUMBERS.map((number, at) => () => number + at).map((read) => read())).toEqual([3, 2, 6, 4, 9]);
  });

  it("is asked anew for each turn of a loop, and skipped in a broken chain", () => {
    let left = NUMBERS;
    while (left.some((number) => number === 1)) left = left.slice(1);
    const absent = (left.length > 1 ? left : undefined)?.map((number) => number);
    expect([left, absent === undefined]).toEqual([[5], true]);
  });
});

describe("a loop", () => {
  it("reaches the items that are added to its array meanwhile", () => {
    const queue = [1];
    for (const number of queue) if (number < 4) queue.push(number + 1);
    expect(queue).toEqual([1, 2, 3, 4]);
  });

  it("gives each closure its own item, up to a break", () => {
    const reads: (() => number)[] = [];
    for (const number of NUMBERS as readonly number[]) {
      reads.push(() => number);
      if (number === 4) break;
    }
    expect(reads.map((read) => read())).toEqual([3, 1, 4]);
  });
});

describe("a slice", () => {
  it("counts from either end, and stays within the array", () => {
    const slices = [
      NUMBERS.slice(3),
      NUMBERS.slice(-2, -1),
      NUMBERS.slice(-9, 1),
      NUMBERS.slice(4, 9),
      NUMBERS.slice(3, 2),
    ];
    expect([slices, NONE.slice(), NUMBERS.slice(0, -9)]).toEqual([[[1, 5], [1], [3], [5], []], [], []]);
  });
});

describe("a spread", () => {
  it("joins arrays, empty ones too, into a new one", () => {
    const joined = [...NONE, 9, ...NUMBERS, ...NONE, 2];
    const copy = [...NUMBERS];
    expect([joined, copy === NUMBERS, [...NONE].length]).toEqual([[9, 3, 1, 4, 1, 5, 2], false, 0]);
  });

  it("lets the later of two fields win, and goes on past an undefined record", () => {
    expect({ b: 0, ...perhaps(false), ...perhaps(true), c: 2 }).toEqual({ a: 1, b: 0, c: 2 });
  });
});

describe("a local that is read once", () => {
  it("keeps the value that it had before a write or a call", () => {
    const box = { count: 1 };
    let loose = 1;
    const raise = (): number => ++box.count + ++loose;
    const [field, plain] = [box.count, loose];
    raise();
    const later = box.count;
    box.count = 9;
    expect([field, plain, later]).toEqual([1, 1, 2]);
  });

  it("is worked out once and in its turn, even if it is read in a loop or not at all", () => {
    const order: string[] = [];
    const note = (text: string): number => order.push(text);
    const skipped = note("skipped");
    if (NONE.length > 0) order.push(`${skipped}`);
    const [first, second] = [note("first"), note("second")];
    const places = [second, first];
    const fresh: number[] = [];
    const same = [0, 1].map(() => fresh);
    expect([order, places, same[0] === same[1]]).toEqual([["skipped", "first", "second"], [3, 2], true]);
  });

  it("is not mistaken for an inner one of the same name", () => {
    const size = NUMBERS.length;
    const outer = size;
    expect(NUMBERS.map((size) => size + outer)).toEqual([8, 6, 9, 6, 10]);
  });

  it("may be swapped, negated, and counted up as an index", () => {
    const pair = { a: 1, b: 2 };
    [pair.a, pair.b] = [pair.b, pair.a];
    let [count, one, other] = [0, 3, 4];
    [one, other] = [other, one];
    const list: number[] = [];
    list[count++] = count;
    list[count++] = one - other;
    const minus = -1;
    expect([pair, list, count, -minus]).toEqual([{ a: 2, b: 1 }, [1, 1], 2, 1]);
  });
});

describe("a common operation", () => {
  it("tells false from undefined", () => {
    const isGiven = <T>(value: T): boolean => value !== undefined;
    const flags: (boolean | undefined)[] = [false];
    const loose: unknown[] = [false];
    expect([isGiven(false), flags[0] === undefined, loose[0] !== undefined]).toEqual([true, false, true]);
    expect([perhaps(true) !== undefined, perhaps(false) !== undefined]).toEqual([true, false]);
    expect([typeof loose[0] === "string", typeof loose[1] === "boolean"]).toEqual([false, false]);
  });

  it("writes numbers alike each time, and flattens only arrays", () => {
    expect([7, 7, 0.5, -12, 12345].map((number) => `<${number}>`).join("")).toBe("<7><7><0.5><-12><12345>");
    expect(NUMBERS.flatMap((number) => (number > 3 ? [number, 0] : []))).toEqual([4, 0, 5, 0]);
    expect(NUMBERS.flatMap((number) => (number > 3 ? number : []))).toEqual([4, 5]);
  });
});
