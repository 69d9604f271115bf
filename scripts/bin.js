#!/usr/bin/env node
// The `galactic-conquest` command. In a checkout it may run before any package exists, so it uses Node alone.
const { existsSync } = require("node:fs");
const { join } = require("node:path");

const source = join(__dirname, "from-source.ts");
if (existsSync(source)) {
  try {
    require.resolve("tsx/cjs");
  } catch {
    require("./install").ensurePackages();
  }
  // Otherwise tsx would obey a tsconfig.json in the user's folder.
  process.env.TSX_TSCONFIG_PATH = join(__dirname, "..", "tsconfig.json");
  const unregister = require("tsx/cjs/api").register();
  const { BUNDLE } = require(source);
  unregister();
  require(BUNDLE);
} else require(join(__dirname, "..", "release", "bin", "cli.js"));
