// A typescript-to-lua plugin: where `name.ts` has a twin `name-lua.ts`, Lua bundles take the twin.
// `moduleSuffixes` in tstlconfig.json tells the type checker the same.
const { existsSync } = require("node:fs");
const { dirname, resolve } = require("node:path");

/** @type {import("typescript-to-lua").Plugin} */
module.exports = {
  moduleResolution(name, importer) {
    const twin = `${name}-lua`;
    return name.startsWith(".") && existsSync(resolve(dirname(importer), `${twin}.ts`)) ? twin : undefined;
  },
};
