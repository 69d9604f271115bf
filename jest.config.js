module.exports = {
  roots: ["<rootDir>/spec"],
  testMatch: ["**/*.spec.ts"],
  transform: { "\\.ts$": ["@swc/jest", { jsc: { target: "es2022" } }] },
  testTimeout: 120_000,
  // Jest would leave one core idle.
  maxWorkers: "100%",
};
