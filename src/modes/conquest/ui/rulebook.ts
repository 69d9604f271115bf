// The rules in the notebook, with this campaign's own numbers.
import { winChance } from "../../../battles/auto-resolve";
import { counted, listed } from "../../../lib/text";
import { EDITIONS } from "../../../lists/editions";
import type { Document } from "../../../shell/mode";
import { factionNames, factionNotes } from "../setup/factions";
import { type Options, OPTIONS } from "../setup/options";
import { isLeague, type Settings, SIDE_NAMES, SIDES } from "../setup/settings";
import { type Chapter, extraChapters, seasonChapters } from "./league/rulebook";

const ROLLED = {
  agreed: "",
  neutrals: " In this campaign, both agree from the start to roll those against neutrals.",
  all: " In this campaign, both agree from the start to roll them all.",
};

function victory({ victory: kind, dominionRounds, roundLimit }: Options): string {
  const goal = {
    capital: "Take the enemy's home.",
    conquest:
      "Own every planet. A side whose home has fallen raises no forces and gets no heroes back; it loses when it has neither planet nor army.",
    dominion: `Take the enemy's home, or own every other planet at the end of ${counted(dominionRounds, "round")} running.`,
  }[kind];
  const limit = roundLimit > 0 ? `After round ${roundLimit}, or when` : "When";
  return `${goal} ${limit} neither side can ever invade again, most planets wins, then income, then credits. A side may concede.`;
}

function turns({ turnRules, jumps, batchBattles }: Options): string[] {
  const standard = `${counted(jumps, "jump")} in each movement phase, shared among its forces`;
  const short = "one jump in each movement phase, and refills its squadrons in its Transactions";
  return [
    `A round is Income, both turns${turnRules === "short-jump" ? "" : ", Reinforcement"}. A turn is Transactions, Squadron movement, Army movement.`,
    {
      standard: `A side has ${standard}.`,
      "short-jump": `A side has ${short}.`,
      "as-written": `The first player has ${short}. The second has ${standard}.`,
    }[turnRules as Exclude<Options["turnRules"], "league">],
    batchBattles
      ? "The battles of a phase are fought when all its moves are declared, in any order."
      : "A battle is fought as soon as it arises.",
  ];
}

function classicChapters(settings: Settings): Chapter[] {
  const { name, homes, factions, heroes, options } = settings;
  const o = options;
  const sides = SIDES.map((side) => `${SIDE_NAMES[side]} (${factionNames(factions[side])}) starts at ${homes[side]}`);
  return [
    [
      name,
      [
        `${sides.join("; ")}. Each has a squadron, an army and ${o.startingCredits} credits.`,
        `A squadron is ${o.squadronPoints} points of ${EDITIONS[o.spaceEdition].label}, an army ${o.armyPoints} of ${EDITIONS[o.groundEdition].label}. A side may have ${o.room} of each in a system.`,
        ...factionNotes(settings),
        "What a force holds is secret until it fights, or Intelligence reveals it.",
      ],
    ],
    ["Victory", [victory(o)]],
    ["The round", turns(o)],
    [
      "Income",
      [
        `Your home pays ${o.homeIncome} and each other planet of yours ${o.planetIncome}. A planet with an enemy squadron in orbit is blockaded, and pays nobody.`,
      ],
    ],
    [
      "Transactions",
      [
        `Improved Logistics, ${o.logisticsPrice}: a staged squadron or army appears at your home, and may move this turn. Under a blockade, a squadron fights at once.`,
        `Reinforcements, ${o.reinforcementsPrice}: +${o.spaceBonus} points in your next space battle, or +${o.groundBonus} in your next ground battle. One of each can wait.`,
        `Sabotage, ${o.sabotagePrice}: an enemy force cannot move in its owner's next turn. It still fights, retreats and invades.`,
        `Intelligence, ${o.intelligencePrice}: you see the list of any force on the map.`,
      ],
    ],
    [
      "Squadrons",
      [
        `A squadron that stops at a hostile one fights it, and moves no further. ${o.interdiction ? "It cannot fly past one." : "It may fly past one."} Against two it fights them in turn, and may withdraw between them.`,
        `Neutral squadrons of ${o.neutralPoints} points guard the other planets, flown by the other player. One that is beaten is gone; one that wins is restored.`,
        `The loser's survivors, or in a draw the attacker's, retreat to the nearest friendly system, one with room if there is any. They ${o.interdiction ? "cannot" : "may"} pass hostile squadrons. With nowhere to go, they are lost. Both battles at a home are death-matches.`,
        "A squadron that holds an orbit destroys the enemy armies in it. Those on the ground are safe.",
        `At your own home each squadron has +${o.homeSpaceBonus} points and each army +${o.homeGroundBonus}. Bonus points buy unnamed units or upgrades, for one battle.`,
      ],
    ],
    [
      "Rolled battles",
      [
        `A battle is rolled instead of fought when both sides agree, or the game master says so.${ROLLED[o.autoResolve]}`,
        `Points decide the odds, which the briefing shows: equal forces have 50 in 100, a quarter more points ${winChance(5, 4)}, and half more ${winChance(3, 2)}.`,
        "The closer the fight, the more the winner loses. Outside a death-match the loser breaks off at about half strength. Named pilots can die.",
      ],
    ],
    [
      "Pilots",
      [
        "A named pilot who is destroyed is dead, on any ship, as crew and among the neutrals. One can be in only one of your squadrons.",
        `Squadrons are refilled to ${o.squadronPoints} for free. Unnamed ships join at once. A named pilot appears at your home, unless it is blockaded, and flies to his squadron on your squadron jumps.`,
      ],
    ],
    [
      "Armies",
      [
        "An army is destroyed if a hostile squadron is anywhere on its path, its start included.",
        `It may invade ${o.escortRequired ? "where a squadron of yours holds the orbit" : "where no hostile squadron is in orbit"}, at no cost in jumps. An undefended planet falls at once.${o.neutralGarrisons ? ` Unowned planets have a garrison of ${o.garrisonPoints} points.` : ""}`,
        "The losing army is destroyed, and the winner is whole again. A draw is a failed invasion.",
        "An army without a hero names a commander, whose wound threshold is doubled.",
      ],
    ],
    [
      "Heroes",
      [
        `There is only one each of ${listed(heroes)}. A hero may detach, travel like an army, and join another. Alone he neither invades nor defends.`,
        `When his army is destroyed he is wounded, misses ${counted(o.woundLength, o.woundClock === "rounds" ? "round" : "turn")}, and appears alone at his home.`,
      ],
    ],
    [
      "Bots",
      [
        "A bot can play either side, from the start or in a player's place: see Who plays, under More. It sees only what its side may see.",
        `The strategist plays to win, and Advice shows what he would do for you. The admiral rolls ${counted(o.admiralRep, "die", "dice")} for his actions each turn, and the log shows his tables.`,
      ],
    ],
  ];
}

export function rulebook(settings: Settings): Document {
  const chapters = [
    ...(isLeague(settings) ? seasonChapters(settings) : classicChapters(settings)),
    ...extraChapters(settings),
  ];
  const changed = OPTIONS.houseRules(settings.options);
  if (changed.length > 0) chapters.push(["House rules", changed]);
  return {
    title: "Campaign rules",
    text: chapters.map(([title, lines]) => `${title}\n- ${lines.join("\n- ")}`).join("\n\n"),
  };
}
