import type { Camp, World } from "../world";
import type { Settings } from "./settings";

const CAMP: Camp = {
  credits: 0,
  bonuses: [],
  numbers: { squadron: 0, army: 0, pilot: 0, hero: 0, list: 0 },
  dominion: 0,
  standing: [],
};

export function newWorld(settings: Settings): World {
  return {
    settings,
    phase: "design",
    round: 0,
    turns: 0,
    first: "light",
    active: "light",
    jumps: 0,
    light: CAMP,
    dark: CAMP,
    holdings: [],
    forces: [],
    staged: [],
    refits: [],
    assaults: [],
    battles: [],
    battleCount: 0,
    dead: [],
    wounded: [],
    departures: [],
    sightings: [],
  };
}
