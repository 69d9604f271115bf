#!/usr/bin/env node
// The `galactic-conquest` command. It may run before any package exists, so it uses Node alone.
const { join } = require("node:path");
const { ensurePackages } = require("./install");

try {
  require.resolve("tsx/cjs");
} catch {
  ensurePackages();
}
// Otherwise tsx would obey a tsconfig.json in the user's folder.
process.env.TSX_TSCONFIG_PATH = join(__dirname, "..", "tsconfig.json");
require("tsx/cjs/api").register();
require(join(__dirname, "cli.ts"));
