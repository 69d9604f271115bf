// Ordinary code that MoonSharp gets wrong unless scripts/compiler/moonsharp.js repairs it. Each case is true when it works.

const nothing: number[] = [];

function returnsNothing(): void {}

const CASES: Record<string, () => boolean> = {
  "spreading an empty array": () => [...nothing, 1].length === 1,
  "a variable declared without a value in a loop": () => {
    let stray = 0;
    for (const item of [1, 2, 3]) {
      let unset: number | undefined;
      if (item > 3) unset = item;
      if (unset !== undefined) stray++;
    }
    return stray === 0;
  },
  // When table.unpack returns no value, MoonSharp stores a "void" in the list's last place, which ipairs visits.
  "looping over an array that ends in an empty spread": () => {
    let sum = 0;
    for (const item of [1, ...nothing]) sum += item;
    return sum === 1;
  },
  "shifting an empty array": () => nothing.shift() === undefined,
  "the type of no value": () => typeof returnsNothing() === "undefined",
};

(globalThis as unknown as Record<string, unknown>).onChat = (name: string): boolean => {
  let works = false;
  try {
    works = CASES[name]();
  } catch {
    // A case that throws has failed like any other.
  }
  print(works ? "works" : "fails");
  return false;
};
