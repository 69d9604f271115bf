// Imports run one way: modes → battles → lists → engine, modes → shell → engine, and table → engine. Entries join them.
const only = (folder, allowed) => ({
  name: `${folder}-imports`,
  severity: "error",
  from: { path: `^src/${folder}/` },
  to: { pathNot: `^(src/(${[folder, ...allowed].join("|")})|assets)/` },
});

module.exports = {
  forbidden: [
    only("engine", []),
    only("lists", ["engine"]),
    only("battles", ["lists", "engine"]),
    only("shell", ["engine"]),
    only("modes", ["battles", "lists", "shell", "engine"]),
    only("table", ["engine"]),
    only("entries", ["modes", "battles", "table", "engine"]),
    only("standin", ["engine"]),
    {
      name: "modes-stay-apart",
      severity: "error",
      from: { path: "^src/modes/([^/]+)/" },
      to: { path: "^src/modes/", pathNot: "^src/modes/$1/" },
    },
    {
      name: "no-cycles",
      comment: "The Lua bundle's require loops for ever on a cycle.",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
  ],
  options: { tsPreCompilationDeps: true, doNotFollow: { path: "node_modules" } },
};
