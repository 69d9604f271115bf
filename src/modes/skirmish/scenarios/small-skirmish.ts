// S13.4 and S13.5: Visit to a Small Skirmish.
import type { Party } from "../../../engine/prompt";
import { removedAt } from "../../../lib/collections";
import { listed, tallied } from "../../../lib/text";
import { factionOf, type Figure } from "../../../lists/catalogue/figures";
import { sameNameKey } from "../../../lists/names";
import {
  build,
  choose,
  crown,
  disclose,
  everyone,
  fightAll,
  heatOf,
  leaders,
  order,
  prepareMaps,
  squadsOf,
  stage,
  startOf,
  takePicks,
  winnersOf,
} from "../rules/steps";
import type { Scenario } from "../scenario";
import { nameOf, playersOf } from "../setup/settings";
import type { Frame, Game, Squad, World } from "../world";

const LIMITS = [50, 100, 150];

function winsOf({ bouts }: Readonly<World>, player: Party): number {
  return bouts.filter((bout) => winnersOf(bout).includes(player)).length;
}

function squadFault(world: World, { terms }: Squad, figures: readonly Figure[]): string | undefined {
  let dropped = startOf(world, terms);
  for (const { name } of figures)
    dropped = removedAt(
      dropped,
      dropped.findIndex((old) => old.name === name || sameNameKey(old.name) === sameNameKey(name)),
    );
  const names = listed(tallied(dropped.map(({ name }) => name)));
  return dropped.length > 1
    ? `Only one figure of the last squad may be changed, and this one drops ${names}.`
    : undefined;
}

/** Each new squad starts as the last one. */
function nextSquads(game: Game): Frame[] {
  const limit = LIMITS[heatOf(game.world)];
  for (const player of everyone(game)) {
    const earlier = squadsOf(game.world, player);
    const faction = factionOf(earlier.flatMap(({ figures }) => figures));
    order(game, player, `squad of ${limit}`, { limit, faction, from: earlier[earlier.length - 1]?.id });
  }
  return [build(), stage("map")];
}

function end(game: Game): Frame[] {
  const [winner] = leaders(everyone(game), [(player) => winsOf(game.world, player)]);
  return crown(game, [winner], `${winsOf(game.world, winner)} of ${heatOf(game.world)} skirmishes won`);
}

export const SCENARIO: Scenario = {
  id: "small-skirmish",
  name: "Visit to a Small Skirmish",
  game: "Miniatures",
  order: 17,
  summary: "Best of three at 50, 100 and 150 points, with squads that grow and hardly change.",
  maps: ["agreed", "tiles", "random"],
  rules: () => [
    "The same two players fight at 50, 100 and 150 points. Each new squad keeps its faction and every figure of the last but one. Defeated figures return.",
    "Two wins take the match. After two in a row, the third skirmish is played only if both want it.",
  ],
  squadFault,
  standings: (world) => playersOf(world.settings).map((player) => `${nameOf(player)} has won ${winsOf(world, player)}`),
  stages: {
    start: nextSquads,
    map: (game) => [...prepareMaps(game), stage("fight")],
    fight: (game) => [fightAll(game, { decisive: true }), stage("next")],
    next: (game) => {
      if (heatOf(game.world) === LIMITS.length) return end(game);
      if (everyone(game).every((player) => winsOf(game.world, player) < 2)) return nextSquads(game);
      const options = [
        { id: "end", label: "End the match" },
        { id: "play", label: "Play the third" },
      ];
      const ballots = everyone(game).map((player) => ({ player, options }));
      return [
        choose("The match is decided. Play the third skirmish?", "deciding on the third skirmish", ballots),
        stage("third"),
      ];
    },
    third: (game) => {
      const wanted = takePicks(game).every(({ pick }) => pick === "play");
      disclose(game, "thirdHeat", wanted);
      return wanted ? nextSquads(game) : end(game);
    },
  },
};
