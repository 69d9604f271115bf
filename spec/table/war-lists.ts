// Lists of our own, as builders export them.

function xws(name: string, faction: string, pilots: [string, string][]): string {
  const entries = pilots.map(([pilot, ship]) => `{"name":"${pilot}","ship":"${ship}"}`);
  return `{"name":"${name}","faction":"${faction}","pilots":[${entries.join(",")}]}`;
}

function legion(name: string, faction: string, points: number, units: string[]): string {
  const entries = units.map((unit) => `{"name":"${unit}","upgrades":[]}`);
  const decks =
    '"commandCards":[],"contingencies":[],"battlefieldDeck":{"objective":[],"deployment":[],"conditions":[]}';
  return `{"listname":"${name}","points":${points},"armyFaction":"${faction}",${decks},"units":[${entries.join(",")}]}`;
}

const ROOKIE: [string, string] = ["rookiepilot", "xwing"];
const ACADEMY: [string, string] = ["academypilot", "tiefighter"];
const PIRATE: [string, string] = ["binayrepirate", "z95headhunter"];

export const ROGUES = xws("Rogues", "rebel", [
  ["wedgeantilles", "xwing"],
  ["biggsdarklighter", "xwing"],
  ROOKIE,
  ROOKIE,
]);
export const ROOKIES = xws("Rookies", "rebel", [ROOKIE, ROOKIE, ROOKIE, ROOKIE]);
export const FIVE_ROOKIES = xws("Too many", "rebel", [ROOKIE, ROOKIE, ROOKIE, ROOKIE, ROOKIE]);
export const ESCORT = xws("Escort", "imperial", [["darthvader", "tieadvanced"], ACADEMY, ACADEMY, ACADEMY]);
export const PIRATES = xws("Pirates", "scum", [PIRATE, PIRATE, PIRATE, PIRATE, PIRATE, PIRATE]);
export const FARMHANDS = legion("Farmhands", "rebel", 520, [
  "Luke Skywalker Hero of the Rebellion",
  "Rebel Troopers",
  "Rebel Troopers",
  "Rebel Troopers",
  "AT-RT",
]);
export const FIST = legion("Fist", "empire", 560, [
  "Darth Vader Dark Lord of the Sith",
  "Stormtroopers",
  "Stormtroopers",
  "Stormtroopers",
  "AT-ST",
]);
