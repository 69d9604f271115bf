// The rules as players read them at the table, with this game's numbers.
import { listed } from "../../../lib/text";
import type { Document } from "../../../shell/mode";
import { bookOf } from "../setup/book";
import { ANYWHERE } from "../setup/figures";
import { PLANETS, REGIONS } from "../setup/map";
import { OPTIONS } from "../setup/options";
import type { Settings } from "../setup/settings";

const DICE =
  "DICE\nA battle is settled by dice when both sides agree. A side's value is the cost of its figures, less its unspent damage. It rolls a d6 for each 10 of value or part of it: at most 3 attacking and 2 defending. Highest meets highest and second meets second, and the defender wins ties. Each lost comparison is 10 damage, which destroys the cheapest figure whenever it reaches that figure's cost. The attacker may withdraw after any exchange.";
const LINKS = "The links between planets are our own, since the printed board was not available.";
const CORRECTING =
  "If you own the boxed game or the cards, correct these in a campaign file: the host finds it under File before the start.";

function campaignRules(settings: Settings): string[] {
  const { options: o, bonuses, order66 } = settings;
  const worth = (troops: number): number => troops * o.pointsPerTroop;
  const figures = bookOf(settings).figures.filter(({ role }) => role === "bought");
  const prices = figures.map(({ name, cost, faction, home, unique }) => {
    const where = home === undefined || home === ANYWHERE ? "" : `, only on ${home}`;
    return `- ${name} ${cost} (${faction}${unique ? ", unique" : ""}${where})`;
  });
  const limit =
    o.roundLimit > 0
      ? ` After round ${o.roundLimit} the faction with more planets wins, then the one with dearer figures.`
      : "";
  return [
    `THE WAR\nRed and Gold are the Republic, Blue and Black the Separatists. Turns go Blue, Red, Black, Gold. A faction wins when no enemy is left, and the Republic also by taking Darth Sidious's planet.${limit} Hands and face-down tokens are hidden from the enemy. A plate on the map shows its colour, its number of figures and their cost.`,
    `A TURN\n1. Income: ${o.pointsPerTroop} points for every ${o.planetsPerTroop} planets and at least ${worth(o.leastIncome)}, plus each region that the colour holds whole: ${listed(REGIONS.map((region, at) => `${region} ${worth(bonuses[at])}`))}.\n2. Cards and purchases. Unspent points are kept.\n3. Invasions, each from one planet to an adjacent enemy planet. One figure stays behind, and each pair of planets is used once a turn. The survivors of a victory all move in.\n4. One fortifying move to another planet of the colour, along the faction's planets.\n5. A card for each enemy colour that lost a planet.`,
    `JEDI\nA planet has room for one ${o.allJedi ? "Jedi, unique or not" : "unique Jedi"}. Kenobi and Anakin may share one, and then move together. A destroyed unique never comes back.`,
    `CARDS AND SHIPS\nOne set a turn buys points: three fighters ${worth(o.fighterSet)}, three corvettes ${worth(o.corvetteSet)}, three capital ships ${worth(o.capitalSet)}, one of each ${worth(o.mixedSet)}. One card a turn buys the ship that it shows. A planet holds ${o.shipsOnPlanet} ships, and a faction ${o.shipsOfClass} of each class. With miniatures each ship adds to one attack roll of a battle: fighter +${o.fighterBonus}, corvette +${o.corvetteBonus}, capital ship +${o.capitalBonus}. With dice a capital ship makes a d6 a d8, a fighter rerolls a 1, and a corvette adds 1 to a die. Ships fall with their planet. To play a printed card's event, discard it and apply it by corrections.`,
    "BATTLES\nA d20 gives the terrain. Fight by the Miniatures rules until one side is gone or the attacker withdraws, then report the defeated figures. Survivors heal. If both sides are wiped out, the defender keeps the planet with one basic trooper.",
    DICE,
    `TOKENS\nEach Separatist turn lays a token face down. When its planet is attacked, its character may join the defence for free. The Republic wins the token with the planet, and ${worth(o.tokenTroops)} points.`,
    `ORDER 66\nEach Separatist turn advances the track on a d20 of ${o.trackSave} or more. The Order is issued once, at the end of a Separatist turn, and must be on space ${order66.length - 1}. Each Republic planet rolls a d${o.orderDie}, and turns on the number of the track's space or less: ${order66.map((roll, space) => `space ${space}: ${roll}`).join(", ")}. Its clones change sides and the rest is destroyed, but a Jedi flees next door on a d20 of ${o.fleeSave} or more. Anakin becomes the Sith Apprentice, and then Darth Vader. Darth Sidious is placed, and never moves.`,
    `FIGURES FOR SALE\n${prices.join("\n")}`,
    `NOT CONFIRMED\n${LINKS} So are the numbers of the Order 66 track, the nine token characters, the choice of Jedi and the mix of the decks. The values of card sets and most costs are from memory. Only these costs are confirmed: Kenobi, Anakin, Yoda, Aayla Secura, the Sergeant, the ARC Trooper, the Jedi Guardian, the Destroyer Droid, Darth Maul, Dooku, Grievous, San Hill and the Wookiee Soldier. ${CORRECTING}`,
  ];
}

function tournamentRules({ options: o }: Settings): string[] {
  const films = listed(PLANETS.filter(({ film }) => film).map(({ name }) => name));
  return [
    `THE TOURNAMENT\nEach player has a squad of up to ${o.squadPoints} points, whole again for every battle, and a main token. Whoever owns most systems after ${o.rounds} rounds wins, or after the round in which the host calls time. A tie goes to the lighter losses in a last battle.${o.filmWorlds ? ` These film worlds count 3: ${films}.` : ""}`,
    `A TURN\nMove your main token to an adjacent system. An unclaimed one becomes yours. Another player's starts a battle with its owner, wherever they are. A player in a battle is skipped while the others play on. At most ${o.roundsAhead} more rounds start while any one battle is open.`,
    "A BUSY OWNER\nAsk to join the battle, which everyone in it must agree to, or move on by one more step, never to a system already entered this turn. With no such step the token goes back. The winner of a joint battle takes every system that it is for.",
    `BATTLES\nCoruscant, Tatooine and Geonosis have their own maps, and elsewhere a d20 gives the terrain.${o.orbit ? " On a d6 of 1 the battle is in orbit, on the Death Star map." : ""} The winner owns the system. A loser whose main token is there withdraws to an adjacent one: to an unclaimed one only if there is no other, and without claiming it. Another player's starts one more battle, when its holder is free. After losing that too, the token goes to its nearest own system.`,
    DICE,
    `NOT CONFIRMED\n${LINKS} Which worlds are seen in a film, and most costs, are from memory. ${CORRECTING}`,
  ];
}

export function rulebook(settings: Settings): Document {
  const rules = settings.game === "campaign" ? campaignRules(settings) : tournamentRules(settings);
  const changed = OPTIONS.houseRules(settings.options);
  if (changed.length > 0) rules.push(`HOUSE RULES\n${changed.join("\n")}`);
  return { title: "Clone Wars rules", text: rules.join("\n\n") };
}
