// The game master's changes to the campaign's map. Each keeps the rules that the map rests on: W1.6, W4 and W6.4.
import { amountField, amountIn, formOf, pickField, pickIn, plainOptions } from "../../../engine/forms";
import { correction } from "../../../engine/game";
import type { Answer } from "../../../engine/prompt";
import { refuse } from "../../../lib/result";
import { CLASSES, holds, joinedBy, less, NO_SHIPS, plus, single, troopText } from "../rules/battle/troops";
import { roomFault, supplyFault } from "../rules/cards";
import { changeHolding, factionAt, fleetOf, planetsOf, setHolding, troopOf } from "../rules/galaxy";
import { crowdingFault } from "../rules/jedi";
import { judgeLoss } from "../rules/victory";
import { bookOf, figureNamed, planetNamed } from "../setup/book";
import { ARMIES, COLOUR_NAMES, FACTION, FOE, type Army } from "../setup/colours";
import { BASIC, characterOf, SIDIOUS } from "../setup/figures";
import { NAMES } from "../setup/map";
import type { Correction, Game, Outcome, World } from "../world";
import { colourField, corrected, planetField } from "./fields";

export function isOnBoard({ settings, holdings, battles }: World, character: string): boolean {
  const stacks = [...holdings, ...battles.flatMap(({ corners }) => corners)];
  return stacks.some(({ troops }) =>
    troops.some(({ name, unique }) => unique && characterOf(figureNamed(settings, name)) === character),
  );
}

function changeOwner(game: Game, answer: Answer): Outcome {
  const { world } = game;
  const [planet, army] = [planetNamed(pickIn(answer, "planet")), pickIn(answer, "colour") as Army];
  const old = world.holdings[planet];
  if (old.owner === army) return refuse(`${NAMES[planet]} is ${COLOUR_NAMES[army]}'s already.`);
  const allied = factionAt(world, planet) === FACTION[army];
  if (!allied && holds(old.troops, SIDIOUS)) return refuse(`${SIDIOUS} is there. Move him first.`);
  if (!allied && old.token) return refuse("A token lies there. Take it off first.");
  if (old.owner === world.active && planetsOf(world, old.owner).length === 1)
    return refuse("That is the last planet of the colour whose turn it is.");
  const basic = BASIC[FACTION[army]];
  const step = corrected(
    game,
    `${NAMES[planet]} goes to ${COLOUR_NAMES[army]}, with ${allied ? "all that is on it" : `one ${basic} and nothing else`}`,
  );
  setHolding(
    world,
    planet,
    allied ? { ...old, owner: army } : { owner: army, troops: [troopOf(world.settings, basic)], ships: NO_SHIPS },
  );
  judgeLoss(game, old.owner as Army);
  return step;
}

function addFigures(game: Game, answer: Answer): Outcome {
  const { world } = game;
  const [planet, count] = [planetNamed(pickIn(answer, "planet")), amountIn(answer, "count")];
  const figure = figureNamed(world.settings, pickIn(answer, "figure"));
  const { name, unique, clone, role } = figure;
  const character = characterOf(figure);
  if (figure.faction === FOE[factionAt(world, planet) ?? "republic"] && !clone)
    return refuse(`${name} does not fight for the owner of ${NAMES[planet]}.`);
  if (unique && (count > 1 || isOnBoard(world, character))) return refuse(`There is only one ${character}.`);
  if (
    !world.ordered &&
    (role === "sith" ||
      (role === "token" && world.pool.length + world.faces.length > 0 && !world.fallen.includes(character)))
  )
    return refuse(
      role === "sith" ? `${name} comes only with Order 66.` : `${name} may be on a token. Lay the token instead.`,
    );
  const troops = [troopOf(world.settings, name, count)];
  const fault = crowdingFault(world.holdings[planet].troops, troops, NAMES[planet]);
  if (fault !== undefined) return refuse(fault);
  changeHolding(world, planet, { troops: joinedBy(world.holdings[planet].troops, troops) });
  world.fallen = world.fallen.filter((other) => other !== character);
  return corrected(game, `${NAMES[planet]} gains ${troopText({ name, count })}`);
}

function removeFigures(game: Game, answer: Answer): Outcome {
  const { world } = game;
  const [planet, count, name] = [
    planetNamed(pickIn(answer, "planet")),
    amountIn(answer, "count"),
    pickIn(answer, "figure"),
  ];
  const there = world.holdings[planet].troops.find((troop) => troop.name === name)?.count ?? 0;
  if (there < count) return refuse(`${NAMES[planet]} has ${there} of ${name}.`);
  const troops = less(world.holdings[planet].troops, name, count);
  if (troops.length === 0) return refuse("No planet may be left without a figure.");
  changeHolding(world, planet, { troops });
  return corrected(game, `${NAMES[planet]} loses ${troopText({ name, count })}`);
}

function changeShip(game: Game, answer: Answer): Outcome {
  const { world } = game;
  const [planet, name, adds] = [
    planetNamed(pickIn(answer, "planet")),
    pickIn(answer, "ship"),
    pickIn(answer, "change") === "add",
  ];
  const kind = CLASSES.findIndex((own) => own === name);
  const { ships, owner } = world.holdings[planet];
  const lacking = ships[kind] === 0 ? `${NAMES[planet]} has no ${name}.` : undefined;
  const fault = adds
    ? (roomFault(world, planet, 1) ?? supplyFault(world, fleetOf(world, owner as Army), kind))
    : lacking;
  if (fault !== undefined) return refuse(fault);
  changeHolding(world, planet, { ships: plus(ships, single(kind), adds ? 1 : -1) });
  return corrected(game, `${NAMES[planet]} ${adds ? "gains" : "loses"} a ${name}`);
}

export function mapCorrections(game: Game): Correction[] {
  const { world } = game;
  const planet = planetField(world);
  const figures = formOf([
    amountField("count", "Number", 1, 999),
    pickField("figure", "Figure", plainOptions(bookOf(world.settings).figures.map(({ name }) => name))),
    planet,
  ]);
  const ship = formOf([
    pickField("change", "Change", plainOptions(["add", "remove"])),
    pickField("ship", "Ship", plainOptions(CLASSES)),
    planet,
  ]);
  return [
    correction("map", "owner", "Give a planet to a colour", formOf([colourField(ARMIES), planet]), (answer) =>
      changeOwner(game, answer),
    ),
    correction("forces", "add", "Add figures", figures, (answer) => addFigures(game, answer)),
    correction("forces", "remove", "Remove figures", figures, (answer) => removeFigures(game, answer)),
    correction("forces", "ships", "Add or remove a ship", ship, (answer) => changeShip(game, answer)),
  ];
}
