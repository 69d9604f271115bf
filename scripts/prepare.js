// npm runs this after an install in the checkout, before it packs, and in the clone that it makes of a git URL.
const { spawnSync } = require("node:child_process");
const { realpathSync } = require("node:fs");
const { resolve } = require("node:path");
const { ensurePackages } = require("./install");

const ROOT = realpathSync(resolve(__dirname, ".."));
const { npm_command: command = "", npm_config_local_prefix: prefix = ROOT } = process.env;
// A developer's own install compiles nothing that may never be asked for.
const forDeveloper = !["pack", "publish"].includes(command) && realpathSync(prefix) === ROOT;

if (!forDeveloper) ensurePackages();
for (const script of forDeveloper ? ["generate"] : ["generate", "release/pack"]) {
  const { status } = spawnSync(process.execPath, ["--import=tsx", `scripts/${script}.ts`], {
    cwd: ROOT,
    stdio: "inherit",
  });
  if (status !== 0) process.exit(1);
}
