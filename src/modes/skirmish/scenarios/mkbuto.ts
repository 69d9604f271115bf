// S2: Mkbuto. Its layout and its score are in src/battles/missions, which Galactic Conquest shares.
import { pointsOf } from "../../../battles/fielded-list";
import { isBomber } from "../../../battles/missions/forces";
import { ATTACKER, CORNERS, DEFENDER } from "../../../battles/missions/layout";
import { MKBUTO } from "../../../battles/missions/mkbuto";
import { listed } from "../../../lib/text";
import { upgradeEntry } from "../../../lists/catalogue/catalogue";
import { starters } from "../../../lists/catalogue/starters";
import type { Roster } from "../../../lists/list";
import { keyOf } from "../../../lists/names";
import { askForLists, bareOperation, fly, showLists, sideFault } from "../rules/missions";
import { stage } from "../rules/steps";
import type { Scenario } from "../scenario";
import type { Settings } from "../setup/settings";

/** S2.1 to S2.3: the Empire's, then the Rebels'. */
const FORCES = [
  { side: "Imperial", least: 95, most: 100, ships: ["TIE Fighter", "TIE Advanced", "TIE Interceptor", "TIE Bomber"] },
  { side: "Rebel", least: 140, most: 150, ships: ["X-wing", "Y-wing", "A-wing", "B-wing", "HWK-290"] },
];

function listRule(corner: number): string {
  const { side, least, most, ships } = FORCES[corner];
  const rest =
    corner === ATTACKER
      ? "At least two are bombers, which carry no missiles, torpedoes or bombs."
      : "They come in three waves of 35 to 65.";
  return `The ${side} list is ${least} to ${most} first-edition points of the ${listed(ships)}. ${rest}`;
}

function bombersFault({ units }: Roster): string | undefined {
  const bombers = units.filter((unit) => isBomber(unit));
  if (bombers.length < 2) return `The Empire needs at least two TIE Bombers, and that list has ${bombers.length}.`;
  for (const { name, upgrades } of bombers) {
    const weapon = upgrades.find((card) =>
      ["torpedo", "missile", "bomb"].includes(upgradeEntry("xwing1", card)?.group ?? ""),
    );
    if (weapon) return `${name} has ${weapon.name}. The bombers carry no missiles, torpedoes or bombs.`;
  }
  return undefined;
}

function listFault(roster: Roster, corner: number, settings: Settings): string | undefined {
  const { side, least, most, ships } = FORCES[corner];
  const barred = roster.units.find(({ ship = "" }) => !ships.some((own) => own === ship || keyOf(own) === keyOf(ship)));
  if (barred)
    return `${barred.name} flies ${barred.ship ?? "an unknown ship"}. The ${side} ships here are the ${listed(ships)}.`;
  if (roster.factions.includes("scum")) return `That list has Scum pilots, and this side is ${side}.`;
  const stray = sideFault(roster, corner, settings);
  if (stray !== undefined) return stray;
  const points = pointsOf(roster.units);
  if (points < least || points > most)
    return `That list has ${points} points, and the ${side} side has ${least} to ${most}.`;
  return corner === ATTACKER ? bombersFault(roster) : undefined;
}

export const SCENARIO: Scenario = {
  id: "mkbuto",
  name: "Mkbuto",
  game: "X-Wing",
  order: 1,
  summary: MKBUTO.summary,
  options: ["waveGap"],
  rules: (settings) => [
    ...CORNERS.map((corner) => listRule(corner)),
    ...MKBUTO.rules({ ...bareOperation("mkbuto", settings), waveGap: settings.options.waveGap }),
  ],
  mission: "mkbuto",
  listRule,
  listFault,
  starters: (corner) => starters("xwing-1e", corner === ATTACKER ? "bombers" : "waves"),
  waves: [35, 65],
  stages: {
    start: (game) => [askForLists(game), stage("fly")],
    fly: (game) => {
      const { settings } = game.world;
      const ships = showLists(game, (unit) => ({ bomber: isBomber(unit) }));
      return [
        fly(game, { ...bareOperation("mkbuto", settings, ships), waveGap: settings.options.waveGap }, [
          ATTACKER,
          DEFENDER,
        ]),
      ];
    },
  },
};
