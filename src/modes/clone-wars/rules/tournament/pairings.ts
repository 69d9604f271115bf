// S6.4 to S6.8: battles as they arise, and what follows each.
import { choice, stay } from "../../../../engine/game";
import { record } from "../../../../engine/log";
import { omitted, present, sortedBy } from "../../../../lib/collections";
import { bookOf, reachable } from "../../setup/book";
import { COLOUR_NAMES, type Colour } from "../../setup/colours";
import { NAMES } from "../../setup/map";
import type { Battle, Choice, Decision, Entrant, Game, Step, World } from "../../world";
import type { Corner } from "../battle/briefing";
import { beginDice, closeBattle, isBot, openBattle } from "../battle/fight";
import { terrainFor } from "../battle/terms";
import { NO_SHIPS, taken, valueOf } from "../battle/troops";
import { changeHolding, die } from "../galaxy";
import { battleOf, changeEntrant, entrantOf, putEntrant } from "./entrants";

const OWN_MAPS = ["Coruscant", "Tatooine", "Geonosis"];

export function cornerOf(world: World, colour: Colour): Corner {
  return { colour, troops: entrantOf(world, colour).squad, ships: NO_SHIPS };
}

/** S6.6. */
function mapFor(game: Game, planet: number): string {
  if (game.world.settings.options.orbit && die(game, 6) === 1) return "the Death Star map, in orbit";
  return OWN_MAPS.includes(NAMES[planet]) ? `the ${NAMES[planet]} map` : terrainFor(die(game, 20));
}

export function pair(game: Game, colour: Colour, planet: number, fugitive?: Colour): void {
  const { world } = game;
  const corners = [colour, present(world.holdings[planet].owner, "the holder")].map((own) => cornerOf(world, own));
  const battle = openBattle(game, { planets: [planet], terrain: mapFor(game, planet), corners, fugitive });
  if (world.settings.options.battles === "dice" || corners.every((corner) => isBot(game, corner.colour)))
    beginDice(world, battle);
}

/** S6.8: after a second defeat. */
function goHome(game: Game, colour: Colour, from: number): void {
  const { world } = game;
  const planet = reachable(world.settings, from, () => true).find((other) => world.holdings[other].owner === colour);
  if (planet === undefined) return;
  changeEntrant(world, colour, { at: planet });
  record(game, { kind: "returned", colour, planet });
}

/** S6.7. */
export function settle(game: Game, battle: Battle): void {
  const { world } = game;
  const { verdict, lost } = closeBattle(world, battle);
  const { corners, planets, number } = battle;
  const won = ({ colour }: Corner): boolean => verdict === `won:${colour}` || verdict === `ahead:${colour}`;
  const winner = present(
    corners.find((corner) => won(corner)),
    "the winner",
  ).colour;
  const losses = corners.map(({ troops }, at) => taken(troops, lost[at]));
  const colours = corners.map(({ colour }) => colour);
  record(game, {
    kind: "settled",
    battle: number,
    colour: winner,
    planets,
    result: "won",
    colours,
    forces: corners.map(({ troops }) => troops),
    losses,
  });
  for (const planet of planets) changeHolding(world, planet, { owner: winner });
  colours.forEach((colour, corner) => {
    const entrant = { ...entrantOf(world, colour), lost: valueOf(losses[corner]) };
    const at = present(entrant.at, "the main token");
    const ousted = colour !== winner && planets.includes(at);
    putEntrant(
      world,
      ousted && colour !== battle.fugitive ? { ...omitted(entrant, "queued"), withdrawing: true } : entrant,
    );
    if (ousted && colour === battle.fugitive) goHome(game, colour, at);
  });
}

function isOccupied(world: World, colour: Colour): boolean {
  const travelling = world.journey !== undefined && world.active === colour && world.journey.entered.length > 0;
  return travelling || entrantOf(world, colour).withdrawing === true || battleOf(world, colour) !== undefined;
}

/** Starts the battles that were waiting, oldest first. A system may have changed hands meanwhile. */
export function serveQueue(game: Game): void {
  const { world } = game;
  for (const { colour, at } of sortedBy(
    world.entrants.filter(({ queued }) => queued !== undefined),
    ({ queued }) => queued ?? 0,
  )) {
    const planet = present(at, "the main token");
    const holder = world.holdings[planet].owner ?? colour;
    if (holder === colour || (!isOccupied(world, colour) && !isOccupied(world, holder))) {
      putEntrant(world, omitted(entrantOf(world, colour), "queued"));
      if (holder !== colour) pair(game, colour, planet, colour);
    }
  }
}

export function holderText({ holdings }: Pick<World, "holdings">, colour: Colour, planet: number): string {
  const { owner } = holdings[planet];
  return `${NAMES[planet]} (${owner === undefined ? "unclaimed" : owner === colour ? "yours" : `${COLOUR_NAMES[owner]}'s`})`;
}

/** S6.7 and S6.8. */
export function withdrawal(game: Game, { colour, at }: Entrant): Decision {
  const { world } = game;
  const ways = bookOf(world.settings).near[present(at, "the main token")];
  const claimed = ways.some((planet) => world.holdings[planet].owner !== undefined);
  const go = (planet: number): Step => {
    const holder = world.holdings[planet].owner ?? colour;
    const queued =
      holder === colour ? undefined : 1 + Math.max(0, ...world.entrants.map((entrant) => entrant.queued ?? 0));
    putEntrant(world, { ...omitted(entrantOf(world, colour), "withdrawing"), at: planet, queued });
    record(game, { kind: "withdrew", colour, planet });
    if (holder !== colour && isOccupied(world, holder)) record(game, { kind: "queued", colour, planet });
    return stay();
  };
  const choices = sortedBy(ways, (planet) => (world.holdings[planet].owner === colour ? 0 : 1)).map(
    (planet): Choice => ({
      id: NAMES[planet],
      label: holderText(world, colour, planet),
      closed:
        claimed && world.holdings[planet].owner === undefined
          ? "An unclaimed system may be chosen only if there is no other choice."
          : undefined,
      take: () => go(planet),
    }),
  );
  return choice(
    { verb: "retreat", subject: colour, side: colour, title: "Withdraw to", awaited: "withdrawing" },
    choices,
    "A withdrawal is to an adjacent system.",
  );
}
