// Every house rule (G11.1), and the presets.
import { asEditionId, editionChoices, EDITIONS, type EditionId } from "../../../lists/editions";
import {
  amount,
  flag,
  group,
  oneOf,
  type OptionsOf,
  type OptionValue,
  type Preset,
} from "../../../shell/setup/option-rules";
import { OptionTable } from "../../../shell/setup/option-table";

/** G11.3: the points that follow from an edition. */
function pointsFor(edition: OptionValue): object {
  const { game, standard, neutral, bonus } = EDITIONS[edition as EditionId];
  return game === "legion"
    ? { armyPoints: standard, garrisonPoints: neutral, groundBonus: bonus, homeGroundBonus: bonus }
    : { squadronPoints: standard, neutralPoints: neutral, spaceBonus: bonus, homeSpaceBonus: bonus };
}

const EDITION = { fixed: true, alias: asEditionId, brings: pointsFor };
const [SPACE, GROUND] = [EDITIONS["xwing-1e"], EDITIONS["legion-800"]];
const CREDITS = [0, 100000] as const;
const PRICE = [1, 100000] as const;
const POINTS = [10, 5000] as const;
const BONUS = [0, 2000] as const;

// prettier-ignore
const RULES = [
  ...group("Victory", [
    oneOf("victory", "How the war is won", [
      ["capital", "Take the home", "Take the enemy's home planet."],
      ["conquest", "Take it all", "Own every planet."],
      ["dominion", "Dominion", "Take the enemy's home, or hold every other planet for some rounds running."],
    ]),
    amount("dominionRounds", 3, [1, 100], "Rounds that a dominion must last"),
    amount("roundLimit", 100, [0, 10000], "Round limit", { help: "The campaign is scored after this round. 0 is no limit." }),
  ]),
  ...group("Turns", [
    oneOf("turnRules", "Turns", [
      ["standard", "Full turns", "Two jumps in each movement phase. Squadrons are refilled when the round ends."],
      ["short-jump", "Short turns", "One jump in each movement phase. A side refills its squadrons when it buys."],
      ["as-written", "Uneven turns", "The first player has short turns and the second full ones, as in the original rules."],
      ["league", "League weeks", "No turns: each week every commander gives one secret order and plays one game."],
    ]),
    oneOf("first", "First player of every round", [["random", "By chance"], ["light", "Light"], ["dark", "Dark"]]),
    amount("jumps", 2, [1, 10], "Jumps in a phase of a full turn"),
    amount("room", 2, [1, 4], "Room in a system", { help: "How many squadrons, and how many armies, a side may have there." }),
    flag("interdiction", false, "Interdiction", { help: "A squadron is stopped by the first hostile squadron on its path." }),
    amount("admiralRep", 4, [1, 10], "The admiral's dice", { help: "That bot rolls them for his actions: 3 is easy, and 5 hard." }),
  ]),
  ...group("Battles", [
    oneOf("autoResolve", "Roll battles", [
      ["agreed", "By agreement", "A battle is rolled only if both sides agree."],
      ["neutrals", "Neutrals too", "Both sides agree from the start to roll those against neutrals."],
      ["all", "All battles", "Both sides agree from the start to roll them all."],
    ]),
    flag("batchBattles", false, "Batch battles", { help: "Declare all moves of a phase first, then fight their battles in any order." }),
    flag("escortRequired", true, "Escort required", { help: "An army invades only with a squadron of its side in orbit." }),
    flag("neutralGarrisons", false, "Neutral garrisons", { help: "Unowned planets have an army to beat.", fixed: true }),
    oneOf("woundClock", "A hero's wounds heal in", [["rounds", "Rounds"], ["turns", "Player turns"]]),
    amount("woundLength", 2, [0, 100], "How many of those he misses"),
  ]),
  ...group("League", [
    amount("weeks", 10, [4, 20], "Weeks in a season"),
    amount("orderDays", 3, [0, 60], "Days to give orders", { help: "Then the strategist gives those that are missing. With 0 there are no due dates." }),
    amount("weekDays", 7, [1, 60], "Days to play the week's games"),
    amount("salvage", 100, CREDITS, "Salvage", { help: "The credits that a side gets for each game that it loses." }),
  ]),
  ...group("Extras", [
    flag("veterans", false, "Veterans", { help: "Units earn ranks and callsigns, and roll for their lives.", fixed: true }),
    flag("planetTraits", false, "Planet traits", { help: "Shipyards, fortresses, hospitals, hubs and listening posts.", fixed: true }),
    flag("planetGarrisons", false, "Planet garrisons", { help: "An owned planet with no army on it still has a garrison to beat.", fixed: true }),
    oneOf("namesPer", "A named card is unique, wounded or dead", [["side", "For the side"], ["commander", "For each commander"]], { fixed: true }),
  ]),
  ...group("Credits", [
    amount("startingCredits", 500, CREDITS, "Starting credits", { fixed: true }),
    amount("homeIncome", 200, CREDITS, "Income of a home, each round"),
    amount("planetIncome", 100, CREDITS, "Income of any other planet"),
    amount("logisticsPrice", 600, PRICE, "Logistics price", { help: "It buys one more squadron or army." }),
    amount("reinforcementsPrice", 300, PRICE, "Reinforcements price", { help: "They are bonus points in one battle." }),
    amount("sabotagePrice", 500, PRICE, "Sabotage price", { help: "It stops an enemy force for a turn." }),
    amount("intelligencePrice", 200, PRICE, "Intelligence price", { help: "It shows a force's list." }),
  ]),
  ...group("Space", [
    oneOf("spaceEdition", "Space battles", editionChoices("xwing", "armada"), EDITION),
    amount("squadronPoints", SPACE.standard, POINTS, "Points of a squadron"),
    amount("neutralPoints", SPACE.neutral, POINTS, "Points of a neutral squadron", { fixed: true }),
    amount("spaceBonus", SPACE.bonus, BONUS, "Reinforcements add, in space"),
    amount("homeSpaceBonus", SPACE.bonus, BONUS, "A squadron at its home adds"),
  ]),
  ...group("Ground", [
    oneOf("groundEdition", "Ground battles", editionChoices("legion"), EDITION),
    amount("armyPoints", GROUND.standard, POINTS, "Points of an army"),
    amount("garrisonPoints", GROUND.neutral, POINTS, "Points of a garrison", { fixed: true }),
    amount("groundBonus", GROUND.bonus, BONUS, "Reinforcements add, on the ground"),
    amount("homeGroundBonus", GROUND.bonus, BONUS, "An army at its home adds"),
  ]),
];

export type Options = OptionsOf<(typeof RULES)[number]>;

export interface ConquestPreset extends Preset<Options> {
  /** The id of the era that comes with it. */
  readonly era?: string;
  /** Either side may then field any faction, its era's first. */
  readonly anyFaction?: boolean;
}

// prettier-ignore
const PRESETS: readonly ConquestPreset[] = [
  { id: "classic", label: "Full war", help: "Two sides take turns, until a home falls.", values: {} },
  { id: "evening", label: "One evening", help: "A short war, with every battle rolled.", values: { autoResolve: "all", roundLimit: 12 } },
  { id: "ground-war", label: "Ground war", help: "Garrisons everywhere, for more Legion.", era: "all",
    values: { planetGarrisons: true, escortRequired: false, logisticsPrice: 900 } },
  { id: "league", label: "League", help: "For a club: one game a week for everyone.", era: "all", anyFaction: true,
    values: {
      turnRules: "league", veterans: true, planetTraits: true, namesPer: "commander", spaceEdition: "xwing-2.5-50", groundEdition: "legion-1000",
      startingCredits: 0, reinforcementsPrice: 100, intelligencePrice: 150, sabotagePrice: 250,
    } },
];

export const OPTIONS = new OptionTable<Options>(RULES, PRESETS);
