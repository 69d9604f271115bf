// The strategist's turn in the campaign.
import type { BotAnswer } from "../../../engine/bot";
import { fieldOf, openPicks, optionsOf, type Prompt } from "../../../engine/prompt";
import { mostBy, sumOf } from "../../../lib/collections";
import { picking } from "../../../shell/bots/answers";
import { promptOf } from "../../../shell/ui/widgets";
import { CLASSES, holds, sizeOf, taken, valueOf } from "../rules/battle/troops";
import { roomFault } from "../rules/cards";
import { allButOne, forceFault, routesOf, supplyLine } from "../rules/forces";
import { planetsOfFaction, troopOf } from "../rules/galaxy";
import { comesSingly, crowdingFault } from "../rules/jedi";
import { homeOf } from "../rules/purchases";
import { figureNamed } from "../setup/book";
import { SIDIOUS } from "../setup/figures";
import { NAMES } from "../setup/map";
import type { Appraisal } from "./appraisal";
import { filling } from "./common-answers";

/** An attack wants this many times the defence, and this much more. */
const [ODDS, MARGIN] = [1.1, 4];
/** Two stacks that grow alike would stare at each other for ever, so after this round it dares more in each. */
const [PATIENT_ROUNDS, DARING] = [25, 0.04];

function isThrone({ game }: Appraisal, planet: number): boolean {
  return game.ordered && holds(game.holdings[planet].troops, SIDIOUS);
}

/** Sidious, if he is in danger; else the planet from which most can be won. */
function baseFor(map: Appraisal, more: number): number {
  const throne = map.own.find((planet) => isThrone(map, planet) && map.danger(planet) > -40 && map.isFront(planet));
  return (
    throne ??
    mostBy(map.own, (planet) => (!map.isFront(planet) ? -2000 : map.promise(planet, map.spare(planet) + more))) ??
    map.own[0]
  );
}

function playCards(map: Appraisal, prompts: readonly Prompt[], base: number): BotAnswer | undefined {
  const { game, army } = map;
  const [trade, launch] = [promptOf(prompts, "trade"), promptOf(prompts, "launch")];
  const sets = trade ? openPicks(trade.question) : [];
  if (trade && sets.length > 0)
    return picking(trade.id, sets[0], "Points on the board are worth more than cards in hand.");
  if (!launch || launch.closed !== undefined || roomFault(game, base, 1) !== undefined) return undefined;
  // A ship improves every exchange, so it beats a third of a set once its stack is large.
  if (map.spare(base) + game.camps[army].points < 100 + 40 * sizeOf(game.holdings[base].ships)) return undefined;
  const open = optionsOf(fieldOf(launch.question, "ship")).filter(({ closed }) => closed === undefined);
  const ship = mostBy(open, ({ id }) => CLASSES.findIndex((name) => name === id));
  return (
    ship &&
    filling(
      "launch",
      [
        ["ship", ship.id],
        ["planet", NAMES[base]],
      ],
      undefined,
      "A ship helps a large stack in every exchange.",
    )
  );
}

function purchase(map: Appraisal, buy: Prompt, base: number): BotAnswer | undefined {
  const { settings, holdings, camps } = map.game;
  const { points } = camps[map.army];
  const figures = optionsOf(fieldOf(buy.question, "figure"))
    .filter(({ closed }) => closed === undefined)
    .map(({ id }) => figureNamed(settings, id))
    .filter(
      (figure) =>
        (homeOf(figure) ?? base) === base &&
        (!figure.jedi || crowdingFault(holdings[base].troops, [troopOf(settings, figure.name)], "") === undefined),
    );
  // Each conquest leaves a figure behind, so a stack wants cheap ones. Dear ones shrug off more damage.
  const cheapest = mostBy(figures, ({ cost }) => -cost);
  if (!cheapest) return undefined;
  const small = sumOf(holdings[base].troops, ({ cost, count }) => (cost <= cheapest.cost ? count : 0));
  const figure = small < 3 ? cheapest : (mostBy(figures, ({ cost }) => cost) ?? cheapest);
  const most = comesSingly(settings, figure) ? 1 : Math.min(999, Math.floor(points / figure.cost));
  const why = `${NAMES[base]} is where new figures do most.`;
  return filling(
    "buy",
    [
      ["figure", figure.name],
      ["planet", NAMES[base]],
    ],
    small < 3 ? Math.min(most, 3 - small) : most,
    why,
  );
}

function invasion(map: Appraisal): BotAnswer | undefined {
  const overdue = Math.max(0, map.game.round - PATIENT_ROUNDS);
  const attacks: Record<number, number | undefined> = {};
  const surplus = ({ from, to }: { from: number; to: number }): number => {
    const attack = attacks[from] ?? map.attack(from);
    attacks[from] = attack;
    return attack - ((isThrone(map, to) ? 0.85 : ODDS) - DARING * overdue) * map.defence(to) - MARGIN;
  };
  // Sidious's guard leaves him only to strike down the last threat beside him.
  const routes = routesOf(map.game, map.army).filter(
    (route) =>
      route.closed === undefined &&
      surplus(route) > 0 &&
      (overdue > 0 || !isThrone(map, route.from) || map.foesOf(route.from).length === 1),
  );
  const route = mostBy(
    routes,
    (own) => map.prize(own.to) + Math.min(surplus(own), 60) / 4 + 3 * map.foesOf(own.to).length,
  );
  if (!route) return undefined;
  const why = `About ${Math.floor(map.attack(route.from))} points attack ${Math.floor(map.defence(route.to))}.`;
  return filling(
    "invade",
    [
      ["route", route.id],
      ["plan", overdue > 0 || isThrone(map, route.to) ? "decided" : "stronger"],
    ],
    undefined,
    why,
  );
}

function fortification(map: Appraisal): BotAnswer | undefined {
  const { game } = map;
  const idle = map.own.filter((planet) => !isThrone(map, planet) && !map.isFront(planet));
  const from = mostBy(idle, (planet) => map.spare(planet));
  if (from === undefined || map.spare(from) === 0) return undefined;
  const fronts = supplyLine(game, from).filter((planet) => map.isFront(planet));
  const to = mostBy(fronts, (planet) => {
    const coming = valueOf(
      taken(game.holdings[from].troops, allButOne(game, { purpose: "fortify", from, to: planet }).counts),
    );
    const guard = isThrone(map, planet) && map.danger(planet) > -40 ? 500 : 0;
    return coming === 0 ? -2000 : guard + coming / 2 + map.promise(planet, map.spare(planet) + coming);
  });
  const detail = { purpose: "fortify" as const, from, to: to ?? from };
  if (to === undefined || forceFault(game, detail, allButOne(game, detail)) !== undefined) return undefined;
  return filling(
    "fortify",
    [
      ["from", NAMES[from]],
      ["to", NAMES[to]],
      ["plan", "all"],
    ],
    undefined,
    `No enemy is beside ${NAMES[from]}.`,
  );
}

/** The later the Order, the more it takes. It comes early only to save a war that is being lost. */
function wantsOrder({ game }: Appraisal): boolean {
  return planetsOfFaction(game, "separatists").length <= 8;
}

export function turnReply(map: Appraisal, prompts: readonly Prompt[], end: Prompt): BotAnswer {
  const buy = promptOf(prompts, "buy");
  const base = buy ? baseFor(map, map.game.camps[map.army].points) : 0;
  const building = buy && (playCards(map, prompts, base) ?? purchase(map, buy, base));
  const reply = building ?? (promptOf(prompts, "invade") ? (invasion(map) ?? fortification(map)) : undefined);
  if (reply) return reply;
  const ways = openPicks(end.question);
  return picking(end.id, ways.length > 1 && wantsOrder(map) ? ways[1] : ways[0], "Nothing more is worth doing.");
}
