// W7.2 to W7.6 and S6.6: where and how a battle is fought, and how it can end.
import { listed } from "../../../../lib/text";
import { COLOUR_NAMES, FACTION } from "../../setup/colours";
import { SIDIOUS, VADER } from "../../setup/figures";
import { NAMES } from "../../setup/map";
import type { Settings } from "../../setup/settings";
import type { Battle } from "../../world";
import type { Briefing, Verdict } from "./briefing";
import { holds, sizeOf, type Fleet } from "./troops";

const TERRAINS: readonly [upTo: number, terrain: string][] = [
  [4, "Snow"],
  [8, "Desert"],
  [10, "Swamp"],
  [14, "Jungle"],
  [18, "Forest"],
  [20, "Wasteland"],
];

export function terrainFor(d20: number): string {
  return TERRAINS.filter(([upTo]) => d20 <= upTo)[0][1];
}

export function bonusesOf({ options }: Settings): Fleet {
  return [options.fighterBonus, options.corvetteBonus, options.capitalBonus];
}

function invasionTerms({ terrain, corners }: Battle): string[] {
  const [attacker, defender] = corners.map(({ colour }) => COLOUR_NAMES[colour]);
  const edge = FACTION[corners[1].colour] === "republic" ? ["right", "left"] : ["left", "right"];
  const fights = (name: string): boolean => corners.some(({ troops }) => holds(troops, name));
  return [
    `Map: ${terrain}, 34 by 22 and blank.`,
    `${defender} sets up first, within four squares of the far ${edge[0]}, and then ${attacker} at the far ${edge[1]}.`,
    `Fight until one side is gone. ${attacker} may withdraw at the start of any of its phases, with all survivors. Figures that did not fit enter as room appears, and those that an ability brings in leave afterwards.`,
    ...(corners.some(({ ships }) => sizeOf(ships) > 0)
      ? ["Each ship adds to one attack roll of the battle. Declare it first, one ship to a roll."]
      : []),
    ...(fights(VADER)
      ? ["If the Apprentice is defeated, Darth Vader takes his square, unhurt and counted as activated."]
      : []),
    ...(fights(SIDIOUS)
      ? ["If this planet falls, the Republic wins. If it holds, Darth Sidious returns even from defeat."]
      : []),
  ];
}

function verdictsOf({ corners, from }: Battle): Verdict[] {
  const all = corners.map((_corner, at) => at);
  const wins = corners.map(({ colour }, at) => ({
    id: `won:${colour}`,
    label: `${COLOUR_NAMES[colour]} wins`,
    wiped: all.filter((other) => other !== at),
    standing: [at],
  }));
  if (from !== undefined) {
    return [
      ...wins,
      { id: "withdrew", label: `${COLOUR_NAMES[corners[0].colour]} withdraws`, wiped: [], standing: all },
      { id: "mutual", label: "Both are wiped out", wiped: all, standing: [] },
    ];
  }
  // S5.4 settles a skirmish that is stopped, by a roll-off if need be.
  const leads = corners.map(({ colour }) => ({
    id: `ahead:${colour}`,
    label: `${COLOUR_NAMES[colour]} wins on time`,
    wiped: [],
    standing: [],
  }));
  return [...wins, ...leads];
}

export function placeOfBattle({ planets }: Battle): string {
  return listed(planets.map((planet) => NAMES[planet]));
}

export function briefingOf(settings: Settings, battle: Battle): Briefing {
  const { number, round, corners, from, terrain } = battle;
  const duel = [
    `Map: ${terrain}.`,
    "Set up at opposite ends, with whole squads, and fight until one side is left.",
    "A skirmish that is stopped goes to the side that defeated more cost, then to more hit points left, then to a d20.",
  ];
  return {
    number,
    round,
    title: `Battle ${number} at ${placeOfBattle(battle)}`,
    terms: from === undefined ? duel : invasionTerms(battle),
    corners,
    bonuses: bonusesOf(settings),
    verdicts: verdictsOf(battle),
  };
}
