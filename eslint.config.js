const js = require("@eslint/js");
const globals = require("globals");
const typescript = require("typescript-eslint");
const luaRules = require("./scripts/lua-rules");

module.exports = [
  { ignores: ["build/", "dist/", "release/", "**/generated/", "scripts/moonsharp-runner/"] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-duplicate-imports": "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
    },
  },
  {
    files: ["**/*.js"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  {
    files: ["src/**/*.ts", "scripts/**/*.ts", "mod/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    // All that becomes Lua. The JavaScript halves of twin modules never do.
    ...luaRules,
    files: ["src/**/*.ts", "spec/table/**/*.ts", "spec/fuzz/probes/*.ts"],
    ignores: ["src/lib/native.ts", "src/testing/standin/runtime.ts", "spec/table/harness-host.ts"],
    languageOptions: {
      parserOptions: { project: "./spec/table/tsconfig.json", tsconfigRootDir: __dirname },
    },
  },
];
