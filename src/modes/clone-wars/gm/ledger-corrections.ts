// The game master's changes to all of the campaign that is not on the map.
import {
  amountField,
  amountIn,
  formOf,
  pickField,
  pickIn,
  plainOptions,
  textField,
  textIn,
} from "../../../engine/forms";
import { correction, stay } from "../../../engine/game";
import { record } from "../../../engine/log";
import type { Answer } from "../../../engine/prompt";
import { refuse } from "../../../lib/result";
import { twinOf } from "../../../lib/spelling";
import { readName } from "../../../shell/setup/campaign-file";
import { CLASSES, joinedBy, plus, single } from "../rules/battle/troops";
import { discard } from "../rules/cards";
import { changeCamp, factionAt, playerOf } from "../rules/galaxy";
import { layToken, liftToken } from "../rules/tokens";
import { bookOf, figureNamed, planetNamed } from "../setup/book";
import { COSTS, FIGURE_LIMIT, NAME_LIMIT } from "../setup/campaign-file";
import { ARMIES, COLOUR_NAMES, FACTION, FACTIONS, type Army } from "../setup/colours";
import { ANYWHERE, characterOf, type Figure } from "../setup/figures";
import { NAMES } from "../setup/map";
import type { Correction, Game, Outcome, World } from "../world";
import { colourField, corrected, planetField } from "./fields";
import { isOnBoard } from "./map-corrections";

const KINDS = ["ordinary", "clone", "droid", "unique", "unique Jedi"];

/** W6.3: a card that is played for its printed event is discarded in the open. One that is given stays secret. */
function changeCard(game: Game, army: Army, answer: Answer): Outcome {
  const { world } = game;
  const kind = CLASSES.findIndex((name) => name === pickIn(answer, "card"));
  const [cards, name, deck] = [single(kind), COLOUR_NAMES[army], world.decks[FACTION[army]]];
  if (pickIn(answer, "change") === "discard") {
    if (world.hands[army][kind] === 0) return refuse(`${name} holds no ${CLASSES[kind]} card.`);
    const step = corrected(game, `${name} discards a card`);
    discard(world, army, cards);
    record(game, { kind: "discarded", colour: army, cards });
    return step;
  }
  const pile = deck.cards[kind] > 0 ? "cards" : "discards";
  if (deck[pile][kind] === 0) return refuse(`Every ${CLASSES[kind]} card is in a hand.`);
  const step = corrected(game, `${name} is given a card`);
  world.decks = { ...world.decks, [FACTION[army]]: { ...deck, [pile]: plus(deck[pile], cards, -1) } };
  world.hands = { ...world.hands, [army]: plus(world.hands[army], cards) };
  record(game, { kind: "cards", colour: army, cards }, playerOf(world, army));
  return step;
}

function cardCorrection(game: Game, army: Army): Correction {
  const question = formOf([
    pickField("change", "Change", plainOptions(["discard", "give"])),
    pickField("card", "Card", plainOptions(CLASSES)),
  ]);
  const fix = correction("ledger", ["cards", army], `${COLOUR_NAMES[army]}'s cards`, question, (answer) =>
    changeCard(game, army, answer),
  );
  return { ...fix, secretOf: playerOf(game.world, army) };
}

function changeToken(game: Game, answer: Answer): Outcome {
  const { world } = game;
  const [planet, name] = [planetNamed(pickIn(answer, "planet")), pickIn(answer, "token")];
  const { token } = world.holdings[planet];
  if (name === "none") {
    if (!token) return refuse(`No token lies on ${NAMES[planet]}.`);
    const lifted = liftToken(world, planet);
    world.pool = [...world.pool, lifted];
    return corrected(game, `the token on ${NAMES[planet]} goes back to the stack`);
  }
  if (token || factionAt(world, planet) !== "separatists")
    return refuse("A token is laid on a Separatist planet that has none.");
  if (world.drawn === name || world.faces.some((face) => face.name === name) || isOnBoard(world, name))
    return refuse(`${name} is in play already.`);
  world.pool = world.pool.filter((other) => other !== name);
  world.fallen = world.fallen.filter((other) => other !== name);
  layToken(world, planet, name);
  return corrected(game, `a token is laid on ${NAMES[planet]}`);
}

function tokenCorrection(game: Game): Correction {
  const { world } = game;
  const names = bookOf(world.settings)
    .figures.filter(({ role }) => role === "token")
    .map(({ name }) => name);
  const question = formOf([pickField("token", "Token", plainOptions(["none", ...names])), planetField(world)]);
  const fix = correction("map", "tokens", "Lay or lift a token", question, (answer) => changeToken(game, answer));
  return { ...fix, secretOf: playerOf(world, "blue") };
}

function changeFate(game: Game, answer: Answer): Outcome {
  const { world } = game;
  const character = pickIn(answer, "character");
  if (isOnBoard(world, character)) return refuse(`${character} is on the board. Remove the figure first.`);
  const dead = !world.fallen.includes(character);
  world.fallen = dead ? [...world.fallen, character] : world.fallen.filter((other) => other !== character);
  const text = `Correction: ${character} ${dead ? "counts" : "no longer counts"} as destroyed.`;
  record(game, { kind: "notice", text, character });
  return stay();
}

function putFigure(world: World, figure: Figure): void {
  const { settings } = world;
  world.settings = { ...settings, figures: [...settings.figures.filter(({ name }) => name !== figure.name), figure] };
}

/** W2.1: the printed card wins. A battle that is open keeps its briefing. */
function changeCost(game: Game, answer: Answer): Outcome {
  const { world } = game;
  const [name, cost] = [pickIn(answer, "figure"), amountIn(answer, "cost")];
  if (world.battles.length > 0) return refuse("A cost can be corrected once the battle is settled.");
  putFigure(world, { ...figureNamed(world.settings, name), cost });
  world.holdings = world.holdings.map((holding) =>
    holding.troops.some((troop) => troop.name === name)
      ? {
          ...holding,
          troops: joinedBy(
            [],
            holding.troops.map((troop) => (troop.name === name ? { ...troop, cost } : troop)),
          ),
        }
      : holding,
  );
  return corrected(game, `${name} costs ${cost}`);
}

/** W2.1 and W5.6. */
function enlist(game: Game, answer: Answer): Outcome {
  const { world } = game;
  const name = readName(textIn(answer, "name"), NAME_LIMIT);
  if (!name.ok) return name;
  const { figures } = bookOf(world.settings);
  const known = twinOf(
    name.value,
    figures.map((figure) => figure.name),
  );
  if (known !== undefined) return refuse(`${known} is in the catalogue already.`);
  if (figures.length >= FIGURE_LIMIT) return refuse(`The catalogue may have at most ${FIGURE_LIMIT} figures.`);
  const [kind, home, cost] = [pickIn(answer, "kind"), pickIn(answer, "home"), amountIn(answer, "cost")];
  if (kind === "ordinary" && home === ANYWHERE)
    return refuse("A figure that is neither unique, clone nor droid needs a home world.");
  const isUnique = kind === "unique" || kind === "unique Jedi";
  const flag = (on: boolean): true | undefined => (on ? true : undefined);
  const faction = pickIn(answer, "faction") as Figure["faction"];
  putFigure(world, {
    name: name.value,
    cost,
    faction,
    role: "bought",
    unique: flag(isUnique),
    jedi: flag(kind === "unique Jedi"),
    clone: flag(kind === "clone"),
    droid: flag(kind === "droid"),
    home: kind === "ordinary" ? home : undefined,
    // "Yoda, Jedi Master" is a version of Yoda.
    character: isUnique && name.value.includes(",") ? name.value.split(",")[0] : undefined,
  });
  return corrected(game, `the catalogue gains ${name.value}, ${kind}, ${faction}, at ${cost} points`);
}

export function ledgerCorrections(game: Game): Correction[] {
  const { world } = game;
  const { figures } = bookOf(world.settings);
  const characters = figures
    .filter(({ unique, character, role }) => unique && character === undefined && role !== "sith")
    .map((figure) => characterOf(figure));
  const cost = amountField("cost", "Cost", COSTS[0], COSTS[1]);
  const recruit = formOf([
    cost,
    pickField("faction", "Faction", plainOptions([...FACTIONS, "fringe"])),
    pickField("kind", "Kind", plainOptions(KINDS)),
    pickField("home", "Home world", plainOptions([ANYWHERE, ...NAMES])),
    textField("name", "Name"),
  ]);
  return [
    correction(
      "ledger",
      "points",
      "Set a colour's points",
      formOf([colourField(ARMIES), amountField("points", "Points", 0, 99999)]),
      (answer) => {
        const [army, points] = [pickIn(answer, "colour") as Army, amountIn(answer, "points")];
        changeCamp(world, army, { points });
        return corrected(game, `${COLOUR_NAMES[army]} has ${points} points`);
      },
    ),
    correction(
      "ledger",
      "track",
      "Move the Order 66 track",
      formOf([amountField("space", "Space", 0, world.settings.order66.length - 1)]),
      (answer) => {
        world.track = amountIn(answer, "space");
        return corrected(game, `the Order 66 track is on ${world.track}`);
      },
    ),
    correction(
      "forces",
      "fallen",
      "Destroy or restore a unique",
      formOf([pickField("character", "Character", plainOptions(characters))]),
      (answer) => changeFate(game, answer),
    ),
    correction(
      "rules",
      "cost",
      "Correct a figure's cost",
      formOf([pickField("figure", "Figure", plainOptions(figures.map(({ name }) => name))), cost]),
      (answer) => changeCost(game, answer),
    ),
    correction("rules", "enlist", "Add a figure to the catalogue", recruit, (answer) => enlist(game, answer)),
    tokenCorrection(game),
    ...ARMIES.map((army) => cardCorrection(game, army)),
  ];
}
