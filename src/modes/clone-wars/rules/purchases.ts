// W5.3 to W5.6: spending points on figures.
import { amountField, amountIn, formOf, pickField, pickIn } from "../../../engine/forms";
import { decision, stay } from "../../../engine/game";
import { record } from "../../../engine/log";
import { emptyRecord } from "../../../lib/native";
import { refuse } from "../../../lib/result";
import { bookOf, figureNamed, optionsFor, planetNamed } from "../setup/book";
import { COLOUR_NAMES, FACTION, FOE, type Army } from "../setup/colours";
import { ANYWHERE, characterOf, type Figure } from "../setup/figures";
import { NAMES } from "../setup/map";
import type { Decision, Game, World } from "../world";
import { joinedBy } from "./battle/troops";
import { changeCamp, changeHolding, planetsOf, troopOf, type Galaxy } from "./galaxy";
import { headingFor } from "./heading";
import { crowdingFault } from "./jedi";

const MOST_AT_ONCE = 999;

/** Why each unique character that is out of reach cannot be bought. */
function barredCharacters({
  settings,
  holdings,
  fallen,
}: Galaxy & Pick<World, "fallen">): Record<string, string | undefined> {
  const { figures, named } = bookOf(settings);
  const barred = emptyRecord<string>();
  for (const figure of figures)
    if (figure.role === "token") barred[characterOf(figure)] = "is named on a Separatist token";
  for (const { troops } of holdings) {
    for (const { unique, name } of troops)
      if (unique) barred[named[name]?.character ?? name] = "is on the board already";
  }
  for (const character of fallen) barred[character] = "has been destroyed, and never comes back";
  return barred;
}

export function homeOf({ home }: Figure): number | undefined {
  return home === undefined || home === ANYWHERE ? undefined : planetNamed(home);
}

export function buying(game: Game, army: Army): Decision {
  const { world } = game;
  const { settings, holdings } = world;
  const { points } = world.camps[army];
  const barred = barredCharacters(world);
  const fault = (figure: Figure): string | undefined => {
    const { name, cost, role, unique } = figure;
    const bar = unique ? barred[characterOf(figure)] : undefined;
    if (role === "sith") return `${name} is never bought.`;
    if (bar !== undefined) return `${characterOf(figure)} ${bar}.`;
    const home = homeOf(figure);
    if (home !== undefined && holdings[home].owner !== army)
      return `${name} is built only on ${NAMES[home]}, by its owner.`;
    return cost > points ? `${name} costs ${cost}, and ${COLOUR_NAMES[army]} has ${points}.` : undefined;
  };
  const options = bookOf(settings)
    .figures.filter(({ faction }) => faction !== FOE[FACTION[army]])
    .map((figure) => ({ id: figure.name, label: figure.name, closed: fault(figure) }));
  const question = formOf([
    amountField("count", "Number", 1, MOST_AT_ONCE),
    {
      id: "figure",
      label: "Figure",
      question: { kind: "one", options, otherwise: "A figure must be of your faction, or Fringe." },
    },
    pickField("planet", "Planet", optionsFor(planetsOf(world, army))),
  ]);
  return decision(headingFor(world, army, "buy", "Buy figures"), question, (answer) => {
    const figure = figureNamed(settings, pickIn(answer, "figure"));
    const { name, cost } = figure;
    const [count, planet] = [amountIn(answer, "count"), planetNamed(pickIn(answer, "planet"))];
    const home = homeOf(figure) ?? planet;
    if (home !== planet) return refuse(`${name} is built only on ${NAMES[home]}.`);
    if (figure.unique && count > 1) return refuse(`There is only one ${name}.`);
    if (count * cost > points)
      return refuse(`${count} of ${name} cost ${count * cost}, and ${COLOUR_NAMES[army]} has ${points}.`);
    const troops = [troopOf(settings, name, count)];
    const crowded = crowdingFault(holdings[planet].troops, troops, NAMES[planet]);
    if (crowded !== undefined) return refuse(crowded);
    changeHolding(world, planet, { troops: joinedBy(holdings[planet].troops, troops) });
    changeCamp(world, army, { points: points - count * cost });
    record(game, { kind: "bought", colour: army, planet, name, count });
    return stay();
  });
}
