module.exports = {
  roots: ["<rootDir>/spec"],
  testMatch: ["**/*.spec.ts"],
  transform: { "\\.ts$": ["@swc/jest", { jsc: { target: "es2022" } }] },
  testTimeout: 120_000,
  // Each look at a global goes through jest's sandbox, which is slow. These are handed to every module instead.
  sandboxInjectedGlobals: ["Array", "JSON", "Map", "Math", "Number", "Object", "Set", "String"],
  // Jest would leave one core idle.
  maxWorkers: "100%",
};
