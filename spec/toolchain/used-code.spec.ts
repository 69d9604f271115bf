import { bundleFaults } from "../../scripts/build/bundle-check";
import { writeWhole } from "../../scripts/build/store";
import { luaBundle } from "../../scripts/build/compile";
import { inProject } from "../../scripts/build/paths";

const FILES = {
  entry: `import { Counter, made, short, type Shape } from "./parts";
    import { far as renamed } from "./passing";
    import * as whole from "./whole";
    const shape: Shape = { short };
    print(\`\${shape.short} \${made[0]} \${new Counter().next()} \${renamed()} \${whole.part}\`);`,
  parts: `import { heavy } from "./heavy";
    import type { Weight } from "./typed";
    export interface Shape { short: string; weight?: Weight }
    export const short = "kept";
    export const made: string[] = [];
    for (const word of ["filled"]) made.push(word);
    class Base { next(): number { return 7; } }
    export class Counter extends Base {}
    export function unused(): string { return heavy() + "UNUSED FUNCTION"; }`,
  heavy: `export function heavy(): string { return "UNUSED IMPORT"; }`,
  typed: `export type Weight = number; export const beside = "ONLY A TYPE";`,
  passing: `export { far } from "./far";`,
  far: `export function far(): string { return "far"; }`,
  whole: `export const part = "part";`,
};

describe("a lean bundle", () => {
  let lean: string;
  beforeAll(() => {
    for (const [name, source] of Object.entries(FILES)) writeWhole(inProject(`build/lean/${name}.ts`), source);
    lean = luaBundle("build/lean/entry.ts", { lean: true });
  });

  it("is still open to the bundle check", () => {
    expect(bundleFaults("case", lean.replace('["build.lean.far"]', '["src.lists.read"]'), true)).toHaveLength(1);
  });

  it("holds all that its entry reaches, and nothing else", () => {
    for (const kept of ['"kept"', '"filled"', "return 7", '"far"', '"part"']) expect(lean).toContain(kept);
    expect(lean).not.toMatch(/UNUSED|ONLY A TYPE/);
  });
});
