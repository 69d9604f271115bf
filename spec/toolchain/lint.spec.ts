import { execFileSync } from "node:child_process";
import { inProject } from "../../scripts/build/paths";

const FAULTS: [name: string, code: string, caught: RegExp][] = [
  ["continue", "for (const n of list) { if (n > 1) continue; use(n); }", /no-continue/],
  ["parseInt", "use(parseInt(text));", /wholeNumber/],
  ["Number()", "use(Number(text));", /wholeNumber/],
  ["a thrown object", 'if (text === "") throw new Error("lost");', /throw text/],
  ["trim", "use(text.trim());", /trimmed/],
  ["sort", "use(list.sort());", /sortedBy/],
  ["toLowerCase", "use(text.toLowerCase());", /locale/],
  ["toFixed", "use(list[0].toFixed(1));", /Fractions/],
  ["Array.isArray", "use(Array.isArray(list));", /use a tag/],
  ["Infinity", "use(Infinity);", /sentinel/],
  ["null", "use(null);", /null is undefined/],
  [
    "a default from a pattern",
    "const first = ({ a }: { a: number }, b = a): number => b; use(first);",
    /before parameters are unpacked/,
  ],
  ["a regular expression", "use(/a/);", /regular/],
  ["await", "use(async () => await use(1));", /await/],
  ["for-in", "for (const key in { text }) use(key);", /Key order/],
  ["delete", "delete (use as { x?: 1 }).x;", /assign undefined/],
  ["clearing a spread field", "use({ ...{ text }, text: undefined });", /omitted/],
  ["a bit operator", "use(list[0] >>> 1);", /bit32/],
  ["a hole in an array", "use([1, undefined, 2]);", /first undefined/],
  ["map to undefined", "use(list.map((n) => (n > 1 ? n : undefined)));", /filter first/],
  ["Math.max of a spread", "use(Math.max(...list));", /first argument/],
  ["a number as a condition", "if (list[0]) use(1);", /strict-boolean/],
  ["text as a condition", 'use(text || "none");', /strict-boolean/],
  ["ordering strings", 'use(text < "b");', /culture/],
  ["break inside try", "for (const n of list) { try { use(n); break; } catch { use(0); } }", /does not load/],
  ["a closure over a counter", "for (let i = 0; i < 2; i++) use(() => i);", /share the counter/],
  ["a named array callback", "list.forEach(use);", /shifted/],
];
const CLEAN = "for (let i = 0; i < 2; i++) { const j = i; use(list.map((n) => n + j)); if (text !== '') break; }";
const HEADER = "declare const list: number[], text: string; declare function use(value: unknown): void; export {};";

describe("the lint rules for code that becomes Lua", () => {
  let messages: { line: number; ruleId: string; message: string }[];
  const onLine = (line) => messages.filter((m) => m.line === line).map((m) => `${m.ruleId}: ${m.message}`);

  beforeAll(() => {
    const input = [HEADER, CLEAN, ...FAULTS.map(([, code]) => code)].join("\n");
    const args = ["--stdin", "--stdin-filename", "src/lib/result.ts", "--format", "json"];
    // On CI, typescript-eslint would read the file on disk instead of the text given.
    const env = { ...process.env, TSESTREE_SINGLE_RUN: "false" };
    let output;
    try {
      output = execFileSync("node", ["node_modules/eslint/bin/eslint.js", ...args], { cwd: inProject(), input, env });
    } catch (failure) {
      output = failure.stdout;
    }
    messages = JSON.parse(output.toString())[0].messages;
  });

  it("pass code that is safe", () => expect(onLine(2)).toEqual([]));

  FAULTS.forEach(([name, , caught], index) => {
    it(`catch ${name}`, () => expect(onLine(index + 3).join("\n")).toMatch(caught));
  });
});
