// npm run typecheck. TypeScript 7 is ten times as quick as the 6 that the Lua compiler and ESLint are built on.
const { spawnSync } = require("node:child_process");
const { dirname, join, resolve } = require("node:path");

const PROJECTS = ["tsconfig.json", "tstlconfig.json", "scripts/preview/client"];
// Both packages install a command named tsc.
const TSC = join(dirname(require.resolve("typescript-7/package.json")), "bin", "tsc");

for (const project of PROJECTS) {
  const run = spawnSync(process.execPath, [TSC, "-p", project, "--noEmit"], {
    cwd: resolve(__dirname, ".."),
    stdio: "inherit",
  });
  if (run.status !== 0) process.exitCode = 1;
}
