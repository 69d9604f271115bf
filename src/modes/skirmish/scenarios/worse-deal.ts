// S12: This Deal Gets Worse All the Time.
import { shuffled } from "../../../engine/dice";
import type { Party } from "../../../engine/prompt";
import { sortedBy } from "../../../lib/collections";
import { counted } from "../../../lib/text";
import {
  build,
  crown,
  everyone,
  fight,
  heatOf,
  leaders,
  order,
  prepareMaps,
  say,
  squadsOf,
  stage,
  winnersOf,
} from "../rules/steps";
import type { Scenario } from "../scenario";
import { nameOf, playersOf } from "../setup/settings";
import type { Frame, Game, Terms, World } from "../world";

const SHARE = 50;
const TERMS: Terms = { limit: SHARE, only: "non-unique" };

/** Everyone who has fought together, or against each other, is now one team. */
function teamsOf(world: World): Party[][] {
  let teams = playersOf(world.settings).map((player) => [player]);
  for (const bout of world.bouts) {
    const joined = [...winnersOf(bout), ...bout.teams[1 - (bout.winner ?? 0)].players];
    teams = [...teams.filter(([first]) => !joined.includes(first)), joined];
  }
  return teams;
}

function record({ bouts }: Readonly<World>, player: Party): { wins: number; losses: number } {
  const fought = bouts.filter(
    ({ stage, teams }) => stage === "over" && teams.some(({ players }) => players.includes(player)),
  );
  const wins = fought.filter((bout) => winnersOf(bout).includes(player)).length;
  return { wins, losses: fought.length - wins };
}

const extraLabel = (world: World): string => `extra squad for skirmish ${heatOf(world) + 1}`;

/** S12.3. The leader of a smaller team builds what it is short. */
function pairUp(game: Game): Frame[] {
  const { world } = game;
  const teams = sortedBy(shuffled(game, teamsOf(world)), (team) => team.length);
  if (teams.length % 2 === 1) say(game, "restedOut", teams.pop() ?? []);
  for (let at = 0; at < teams.length; at += 2) {
    const short = teams[at + 1].length - teams[at].length;
    if (short > 0) order(game, teams[at][0], extraLabel(world), { ...TERMS, limit: SHARE * short });
  }
  return [build(), stage("fight", teams)];
}

export const SCENARIO: Scenario = {
  id: "worse-deal",
  name: "This Deal Gets Worse All the Time",
  game: "Miniatures",
  order: 15,
  summary: "Each loser joins the winner, until everyone is on one map. The most wins take it.",
  players: [4, 5, 6, 7, 8],
  maps: ["agreed", "random"],
  rules: () => [
    "Each player builds 50 points with no unique character. After each skirmish the losers join the winners, with all squads whole again, and every winner gains a win.",
    "Teams are paired from the smallest, and an odd one sits out. A smaller team adds 50 points for each player it is short.",
    "It ends with the skirmish that holds everyone. The most wins take it, and then the fewest losses.",
  ],
  standings: (world) =>
    sortedBy(playersOf(world.settings), (player) => -record(world, player).wins).map((player) => {
      const { wins, losses } = record(world, player);
      return `${nameOf(player)}: ${counted(wins, "win")}, ${counted(losses, "loss", "losses")}`;
    }),
  stages: {
    start: (game) => {
      for (const player of everyone(game)) order(game, player, "squad", TERMS);
      return [build(), stage("maps")];
    },
    maps: (game) => [...prepareMaps(game, Math.floor(game.world.settings.players / 2)), ...pairUp(game)],
    fight: (game, teams) => {
      const { world } = game;
      const entrants = teams.map((team) => ({
        squads: team.flatMap((player) =>
          squadsOf(world, player).filter(({ label }) => label === "squad" || label === extraLabel(world)),
        ),
      }));
      const pairings = entrants.flatMap((entrant, at) => (at % 2 === 0 ? [[entrant, entrants[at + 1]]] : []));
      return [fight(game, pairings, { decisive: true }), stage("next")];
    },
    next: (game) => {
      const { world } = game;
      if (teamsOf(world).length > 1) return pairUp(game);
      const best = leaders(everyone(game), [
        (player) => record(world, player).wins,
        (player) => -record(world, player).losses,
      ]);
      return crown(game, best, `${counted(record(world, best[0]).wins, "skirmish", "skirmishes")} won`);
    },
  },
};
