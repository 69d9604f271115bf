// What scripts/inline.js writes out in place must mean what it means on Node.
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
