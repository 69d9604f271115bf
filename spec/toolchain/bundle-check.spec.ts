import { mkdirSync, writeFileSync } from "node:fs";
import { bundleFaults, checkedBundle } from "../../scripts/build/bundle-check";
import { luaBundle } from "../../scripts/build/compile";
import { inProject } from "../../scripts/build/paths";

function compiled(name: string, source: string): string {
  mkdirSync(inProject("build/faults"), { recursive: true });
  writeFileSync(inProject(`build/faults/${name}.ts`), `${source}\nexport {};`);
  return luaBundle(`build/faults/${name}.ts`);
}

describe("the bundle check", () => {
  let faulty: string;
  let clean: string;
  beforeAll(() => {
    clean = compiled("clean", 'print("go to Hoth");');
    faulty = compiled(
      "faulty",
      `for (const n of [2, 1].sort()) { if (n === parseInt(" 1".trim())) continue; print(\`\${new Error("x")}\`); }`,
    );
  });

  it("passes a clean script", () => expect(checkedBundle("token", clean)).toBe(clean));

  it.each(["goto", "parseInt", "trim", "sort", "debug library"])("finds %s in compiled code", (fault) => {
    expect(() => checkedBundle("conquest", faulty)).toThrow(fault);
  });

  const holding = (module) => clean.replace('["build.faults.clean"]', `["${module}"]`);

  it("finds another mode's code, and lets a mode hold its own", () => {
    expect(bundleFaults("conquest", holding("src.modes.clone-wars.map"))).toEqual([
      "src.modes.clone-wars.map belongs to another mode",
    ]);
    expect(bundleFaults("conquest", holding("src.modes.conquest.map"))).toEqual([]);
  });

  it.each(["spec.table.play", "src.testing.standin.ui"])("finds spec code: %s", (module) => {
    expect(bundleFaults("conquest", holding(module))).toEqual([`${module} is spec code`]);
  });

  it("holds a token's script to 5 KB", () => {
    expect(bundleFaults("token", clean.padEnd(5120))).toEqual([]);
    expect(bundleFaults("token", clean.padEnd(5121))).toEqual(["5121 bytes is over a token's 5120"]);
  });

  it("holds a dispatch case's script to 136 KB, and no other", () => {
    expect(bundleFaults("case", clean.padEnd(139264), true)).toEqual([]);
    expect(bundleFaults("case", clean.padEnd(139265), true)).toEqual(["139265 bytes is over a dispatch case's 139264"]);
    expect(bundleFaults("conquest", clean.padEnd(139265))).toEqual([]);
  });

  it.each(["src.lists.catalogue", "src.lists.read", "src.engine.session"])("keeps %s out of a case", (module) => {
    expect(bundleFaults("case", holding(module), true)).toEqual([`${module} has no place in a dispatch case`]);
  });

  it("refuses source with a type error", () => {
    expect(() => compiled("mistyped", 'const n: number = "one"; print(`${n}`);')).toThrow("does not compile to Lua");
  });
});
