import { spawnSync } from "node:child_process";
import { inProject } from "../../scripts/build/paths";

describe("the test command", () => {
  it("says exactly what to install where it cannot do so itself", () => {
    const script = 'require("./scripts/install").ensurePrograms(["lua5.2", "lua-busted", "chromium"])';
    const { status, stderr } = spawnSync(process.execPath, ["-e", script], {
      cwd: inProject(),
      env: { PATH: "", CHROMIUM: "a browser of my own" },
      encoding: "utf8",
    });
    expect(stderr).toContain("apt-get update && apt-get install -y lua5.2 lua-busted\n");
    expect(status).toBe(1);
  });
});
