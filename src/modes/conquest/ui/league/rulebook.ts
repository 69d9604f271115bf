// The notebook's chapters on a league, and on the options that the classic turn order shares with it.
import { counted, listed } from "../../../../lib/text";
import { BEHIND, EDGE } from "../../league/edge";
import { finaleWorth, POINTS, teamSize } from "../../league/score";
import { commandersOf } from "../../rules/commanders";
import { RANK_EXPERIENCE } from "../../rules/service-record";
import { playsText } from "../../setup/commanders";
import { isLeague, type Settings, SIDE_NAMES } from "../../setup/settings";
import { TRAIT_IDS, TRAITS } from "../../setup/traits";

export type Chapter = [title: string, lines: string[]];

export function seasonChapters(settings: Settings): Chapter[] {
  const o = settings.options;
  const dates =
    o.orderDays > 0
      ? ` Orders are due in ${counted(o.orderDays, "day")}, and then the strategist gives those that are missing.`
      : "";
  return [
    [
      "The season",
      [
        `It has ${o.weeks} weeks. Each week every commander gives one secret order, and plays one game against a commander of the other side.${dates}`,
        `A game won scores ${POINTS.game}, and in the last week ${finaleWorth(settings)}. A side also counts ${POINTS.ground} for each planet that it owns and ${POINTS.space} for each orbit that it holds, and ${POINTS.homeTimes} times that at a home. The higher total wins; then games won; then the games' scores.`,
        `A home pays ${o.homeIncome} credits a week and another planet ${o.planetIncome}, unless the enemy holds its orbit. Each commander may spend an equal share, or give it to a team-mate.`,
      ],
    ],
    [
      "Orders",
      [
        `The attacker names a target within ${counted(o.jumps, "jump")}: in space an enemy orbit next to one of its side's or above one of its planets; on the ground an enemy planet next to one of its side's or under one of its orbits.`,
        "A home can be attacked only by a side that owns two planets next to it. Team-mates cannot name one target.",
        `The defender guesses the target, and stations the force within ${counted(o.jumps, "jump")}.`,
        `Reinforcements, ${o.reinforcementsPrice}: +${EDGE.reinforcements}% edge. Intelligence, ${o.intelligencePrice}: you see the list, and the station counts as one jump better for you.`,
        `Sabotage, ${o.sabotagePrice}: next week an enemy force defends where it stands, or attacks within one jump. Improved Logistics, ${o.logisticsPrice}: a second list, and you pick one once the target is known.`,
      ],
    ],
    [
      "The edge",
      [
        `Both lists have the standard size. Each side adds up its edge, and the better one gets the difference, at most ${EDGE.most}%, as bonus points.`,
        `The defender has ${EDGE.stationed}% at the target, and ${EDGE.home}% at its home. The attacker has ${EDGE.outOfPosition}% if the station is two or more jumps away, and ${EDGE.underOrbit}% when invading under its own orbit.`,
        `Before the finale, a side that is behind by ${BEHIND.some} points has ${EDGE.behind}%, and by ${BEHIND.far} it has ${EDGE.farBehind}%.`,
        ...(teamSize(settings) === 1 ? [`In the finale, the side that is ahead has ${EDGE.ahead}%.`] : []),
      ],
    ],
    [
      "After the games",
      [
        `A winning attacker takes the planet or the orbit. No force is destroyed: the loser falls back, is refilled at once, and brings its side ${o.salvage} credits.`,
        "A game is rolled instead of fought when both agree. A late one is rolled, forfeited or carried over, as the game master chooses.",
      ],
    ],
  ];
}

export function extraChapters(settings: Settings): Chapter[] {
  const { options: o, planets } = settings;
  const chapters: Chapter[] = [];
  const commanders = commandersOf({ settings });
  if (commanders.length > 0) {
    const teams = commanders.map(({ name, side, plays }) => `${name} (${SIDE_NAMES[side]}) plays ${playsText(plays)}`);
    const names =
      o.namesPer === "commander" ? " A named card is unique, wounded or dead for each commander apart." : "";
    chapters.push([
      "Commanders",
      [
        `${teams.join("; ")}.`,
        `Each answers for their own forces. Team-mates see each other's lists, and may act for one who is away.${names}`,
      ],
    ]);
  }
  if (o.veterans) {
    chapters.push([
      "Veterans",
      [
        `A ship or Legion unit earns 1 experience for a battle survived, 1 for a win and 1 for being honoured. Ranks come at ${listed(RANK_EXPERIENCE.map((own) => `${own}`))}, and give up to 10% in bonus points.`,
        "A named pilot or ranked unit that is destroyed rolls a die, and adds its rank. A rolled 1 is dead, 2 or 3 misses the next battle, and 4 or more returns at once.",
        "Between battles you may paste a list again, with any upgrades and up to a third of it swapped. A unit that leaves keeps its record for its return.",
      ],
    ]);
  }
  const traits = TRAIT_IDS.flatMap((id) => {
    const where = planets.filter((planet) => planet.traits?.includes(id)).map(({ name }) => name);
    return where.length === 0 ? [] : [`${TRAITS[id].label} (${listed(where)}): ${TRAITS[id].help}`];
  });
  if (traits.length > 0)
    chapters.push([
      "Planet traits",
      ["A trait serves the planet's owner while the planet is not blockaded.", ...traits],
    ]);
  if (o.planetGarrisons && !isLeague(settings)) {
    chapters.push([
      "Garrisons",
      [
        `An owned planet with no army on it is defended by a garrison of ${o.garrisonPoints} points. Its owner plays it, and may paste its list under Staging.`,
      ],
    ]);
  }
  return chapters;
}
