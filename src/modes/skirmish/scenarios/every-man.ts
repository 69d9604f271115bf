// S14: Every Man for Himself.
import { eachOne } from "../../../lib/memo";
import { counted } from "../../../lib/text";
import { allFigures, costOf, MAIN_FACTIONS, squadFault, type Figure } from "../../../lists/catalogue/figures";
import { build, crownVictor, everyone, fightAll, order, pickSides, prepareMaps, say, stage } from "../rules/steps";
import type { Scenario } from "../scenario";
import { nameOf } from "../setup/settings";
import type { Squad, World } from "../world";

const LIMIT = 150;
const MOST_FORCE = 3;

/** A figure of the catalogue that the squad could still take. */
function fillerFor({ figures, terms }: Squad): Figure | undefined {
  const gap = LIMIT - costOf(figures);
  return allFigures().find(
    (figure) =>
      figure.cost <= gap &&
      figure.character !== undefined &&
      squadFault([...figures, figure], LIMIT, terms.faction) === undefined,
  );
}

/** S14.2 */
const forceLine = eachOne((squad: Squad): string => {
  const name = nameOf(squad.player);
  const extra = Math.min(MOST_FORCE, LIMIT - costOf(squad.figures));
  const filler = fillerFor(squad);
  if (filler) return `${name} has no extra Force point, since ${filler.name} (${filler.cost}) would have fitted`;
  return `${name} has ${extra === 0 ? "no extra Force point" : `${counted(extra, "extra Force point")} to give out`}`;
});

function forceLines({ squads }: Readonly<World>): string[] {
  return squads.filter(({ status }) => status === "shown").map((squad) => forceLine(squad));
}

export const SCENARIO: Scenario = {
  id: "every-man",
  name: "Every Man for Himself",
  game: "Miniatures",
  order: 18,
  summary: "150 points of unique characters only, from two different sides.",
  maps: ["agreed", "tiles", "random"],
  rules: () => [
    `Each player picks a different side, and builds ${LIMIT} points of unique characters, Fringe included.`,
    `A squad gets an extra Force point for each point that it falls short, up to ${MOST_FORCE}, to give to any of its characters. It gets none if a figure of the catalogue that it may take would still fit.`,
  ],
  standings: forceLines,
  stages: {
    start: () => [pickSides(MAIN_FACTIONS, true), stage("build")],
    build: (game) => {
      for (const player of everyone(game)) order(game, player, "squad", { limit: LIMIT, only: "unique" });
      return [build(), stage("map")];
    },
    map: (game) => [...prepareMaps(game), stage("fight")],
    fight: (game) => {
      const skirmish = fightAll(game);
      for (const line of forceLines(game.world)) say(game, "forcePoints", line);
      return [skirmish, stage("end")];
    },
    end: crownVictor,
  },
};
