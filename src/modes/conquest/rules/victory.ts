// G10.4 and G10.5: how a campaign ends.
import { record } from "../../../engine/log";
import { concession } from "../../../shell/gm/common-corrections";
import { enemyOf, type Side, SIDE_NAMES, SIDES } from "../setup/settings";
import type { Decision, Game, World } from "../world";
import { changeCamp } from "./forces";
import { destroyArmy } from "./heroes";
import { forcesAt, forcesOf, holdsHome, incomeOf, ownerOf, planetsOf } from "./map";
import { logisticsPrice } from "./traits";

export function endCampaign(game: Game, winner: Side | undefined, why: string): void {
  if (game.world.ending) return;
  const reason = `${winner === undefined ? "The campaign is a draw" : `${SIDE_NAMES[winner]} wins the campaign`}: ${why}.`;
  game.world.ending = { winner, reason };
  record(game, { kind: "ended", reason });
}

export function judgeSurvival(game: Game): void {
  const { world } = game;
  for (const side of SIDES) {
    if (planetsOf(world, side).length === 0 && forcesOf(world, side, "army").length === 0) {
      endCampaign(game, enemyOf(side), `${SIDE_NAMES[side]} has neither planet nor army`);
    }
  }
}

/** G8.2 and G9.4. */
export function capture(game: Game, side: Side, planet: string): void {
  const { world } = game;
  const { homes, planets, options } = world.settings;
  const loser = ownerOf(world, planet);
  world.holdings = [...world.holdings.filter((holding) => holding.planet !== planet), { planet, owner: side }];
  record(game, { kind: "captured", planet, side });
  for (const force of forcesAt(world, planet))
    if (force.kind === "hero" && force.side === loser) destroyArmy(game, force, "destroyed");
  if (options.victory !== "conquest" && planet === homes[enemyOf(side)])
    endCampaign(game, side, `${planet} has fallen`);
  if (planetsOf(world, side).length === planets.length) endCampaign(game, side, "it owns every planet");
  judgeSurvival(game);
}

/** False only where it is certain. A blockade, for one, may be lifted some day. */
function mayYetInvade(world: World, side: Side): boolean {
  const { escortRequired, homeIncome, planetIncome } = world.settings.options;
  const lacks = (kind: "army" | "squadron"): number => (forcesOf(world, side, kind).length === 0 ? 1 : 0);
  const needed = lacks("army") + (escortRequired ? lacks("squadron") : 0);
  const earns =
    homeIncome > 0 ||
    (planetIncome > 0 && planetsOf(world, side).length > 1) ||
    world.settings.planets.some(({ income = 0 }) => income > 0);
  return (
    needed === 0 || (holdsHome(world, side) && (earns || world[side].credits >= needed * logisticsPrice(world, side)))
  );
}

export function score(game: Game, why: string): void {
  const { world } = game;
  const leads: [string, number][] = [
    ["the most planets", planetsOf(world, "light").length - planetsOf(world, "dark").length],
    ["the higher income", incomeOf(world, "light") - incomeOf(world, "dark")],
    ["more credits", world.light.credits - world.dark.credits],
  ];
  const lead = leads.find(([, margin]) => margin !== 0);
  if (lead) endCampaign(game, lead[1] > 0 ? "light" : "dark", `${why}, and it has ${lead[0]}`);
  else endCampaign(game, undefined, `${why}, with planets, income and credits level`);
}

export function judgeRound(game: Game): void {
  const { world } = game;
  const { planets, options } = world.settings;
  for (const side of options.victory === "dominion" ? SIDES : []) {
    // Two homes alone make no dominion: each side would hold one from the start.
    const holds = planets.length > 2 && planetsOf(world, side).length === planets.length - 1;
    changeCamp(world, side, { dominion: holds ? world[side].dominion + 1 : 0 });
    if (world[side].dominion >= options.dominionRounds)
      endCampaign(game, side, "its dominion over every other planet has lasted");
  }
  judgeSurvival(game);
  if (world.round === options.roundLimit) score(game, `round ${world.round} was the last`);
  if (!SIDES.some((side) => mayYetInvade(world, side))) score(game, "neither side can ever invade again");
}

export function isHopeless(world: World, side: Side): boolean {
  const poor = world[side].credits < logisticsPrice(world, side);
  return !world.season && poor && forcesOf(world, side, "squadron").length === 0 && incomeOf(world, side) === 0;
}

export function conceding(game: Game, side: Side): Decision {
  const winner = enemyOf(side);
  return concession(side, `${SIDE_NAMES[winner]} wins`, () =>
    endCampaign(game, winner, `${SIDE_NAMES[side]} concedes`),
  );
}
