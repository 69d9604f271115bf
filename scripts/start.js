// `npm start`: from a fresh clone to a save that Tabletop Simulator lists. It takes the options of `build`.
const { engines } = require("../package.json");
const { ensurePackages } = require("./install");

const needed = engines.node.replace(">=", "");
if (process.versions.node.localeCompare(needed, "en", { numeric: true }) < 0) {
  console.error(`Galactic Conquest needs Node ${needed} or later, and this is ${process.versions.node}.`);
  process.exit(1);
}
ensurePackages();
process.argv.splice(2, 0, "build");
require("./bin");
