// Imports run one way, as the table in docs/architecture.md says.
const only = (folder, allowed) => ({
  name: `${folder}-imports`,
  severity: "error",
  from: { path: `^src/${folder}/` },
  to: { pathNot: `^(src/(${[folder, ...allowed].join("|")})|assets)/` },
});

module.exports = {
  forbidden: [
    only("lib", []),
    only("engine", ["lib"]),
    only("lists", ["engine", "lib"]),
    only("shell", ["engine", "lib"]),
    only("battles", ["lists", "shell", "engine", "lib"]),
    only("modes", ["battles", "lists", "shell", "engine", "lib"]),
    only("tts", ["shell", "engine", "lib"]),
    only("entries", ["modes", "battles", "tts", "shell", "engine", "lib"]),
    only("testing", ["engine", "lib"]),
    {
      name: "modes-stay-apart",
      severity: "error",
      from: { path: "^src/modes/([^/]+)/" },
      to: { path: "^src/modes/", pathNot: "^src/modes/$1/" },
    },
    {
      name: "no-cycles",
      comment: "The Lua bundle's require loops for ever on a cycle, and a cycle of types hides which file comes first.",
      severity: "error",
      from: {},
      to: { circular: true },
    },
  ],
  options: { tsPreCompilationDeps: true, doNotFollow: { path: "node_modules" } },
};
