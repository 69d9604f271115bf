// Every house rule (G11.1): its name in a campaign file, its range, and a line of help.
import { EDITION_IDS, EDITIONS, type EditionId } from "../../../lists/editions";

export interface Options {
  readonly spaceEdition: EditionId;
  readonly groundEdition: EditionId;
  readonly victory: "capital" | "conquest" | "dominion";
  readonly turnRules: "standard" | "short-jump" | "as-written";
  readonly first: "random" | "light" | "dark";
  readonly woundClock: "rounds" | "turns";
  readonly autoResolve: "agreed" | "neutrals" | "all";
  readonly batchBattles: boolean;
  readonly interdiction: boolean;
  readonly escortRequired: boolean;
  readonly neutralGarrisons: boolean;
  readonly admiralRep: number;
  readonly roundLimit: number;
  readonly dominionRounds: number;
  readonly woundLength: number;
  readonly jumps: number;
  readonly room: number;
  readonly startingCredits: number;
  readonly homeIncome: number;
  readonly planetIncome: number;
  readonly logisticsPrice: number;
  readonly reinforcementsPrice: number;
  readonly sabotagePrice: number;
  readonly intelligencePrice: number;
  readonly squadronPoints: number;
  readonly neutralPoints: number;
  readonly spaceBonus: number;
  readonly homeSpaceBonus: number;
  readonly armyPoints: number;
  readonly garrisonPoints: number;
  readonly groundBonus: number;
  readonly homeGroundBonus: number;
}

export type OptionId = keyof Options;

/** G11.3: the points that follow from an edition. */
export function pointsFor(edition: EditionId): Partial<Options> {
  const { game, standard, neutral, bonus } = EDITIONS[edition];
  return game === "legion"
    ? { armyPoints: standard, garrisonPoints: neutral, groundBonus: bonus, homeGroundBonus: bonus }
    : { squadronPoints: standard, neutralPoints: neutral, spaceBonus: bonus, homeSpaceBonus: bonus };
}

export const DEFAULT_OPTIONS = {
  spaceEdition: "xwing-1e",
  groundEdition: "legion-800",
  victory: "capital",
  turnRules: "standard",
  first: "random",
  woundClock: "rounds",
  autoResolve: "agreed",
  batchBattles: false,
  interdiction: false,
  escortRequired: true,
  neutralGarrisons: false,
  admiralRep: 4,
  roundLimit: 100,
  dominionRounds: 3,
  woundLength: 2,
  jumps: 2,
  room: 2,
  startingCredits: 500,
  homeIncome: 200,
  planetIncome: 100,
  logisticsPrice: 600,
  reinforcementsPrice: 300,
  sabotagePrice: 500,
  intelligencePrice: 200,
  ...pointsFor("xwing-1e"),
  ...pointsFor("legion-800"),
} as Options;

/** An option has `choices`, a `range`, or neither and is on or off. */
export interface OptionRule {
  readonly id: OptionId;
  readonly label: string;
  readonly help: string;
  readonly choices?: readonly string[];
  readonly range?: readonly [number, number];
}

const editions = (ground: boolean): string[] => EDITION_IDS.filter((id) => (EDITIONS[id].game === "legion") === ground);
const CREDITS = [0, 100000] as const;
const PRICE = [1, 100000] as const;
const POINTS = [10, 5000] as const;
const BONUS = [0, 2000] as const;

export const OPTION_RULES: readonly OptionRule[] = [
  {
    id: "spaceEdition",
    label: "Space battles",
    help: "The game and edition. It resets the space points.",
    choices: editions(false),
  },
  {
    id: "groundEdition",
    label: "Ground battles",
    help: "The size of Legion. It resets the ground points.",
    choices: editions(true),
  },
  {
    id: "victory",
    label: "Victory",
    help: "Take the enemy's home; own every planet; or take the home or hold all the rest.",
    choices: ["capital", "conquest", "dominion"],
  },
  {
    id: "turnRules",
    label: "Turns",
    help: "Two jumps a phase; one jump and refills in Transactions; or the latter for the first player only.",
    choices: ["standard", "short-jump", "as-written"],
  },
  {
    id: "first",
    label: "First player",
    help: "Who takes the first turn of every round.",
    choices: ["random", "light", "dark"],
  },
  {
    id: "woundClock",
    label: "Wounds heal in",
    help: "Whether a wounded hero misses rounds or player turns.",
    choices: ["rounds", "turns"],
  },
  {
    id: "autoResolve",
    label: "Roll battles",
    help: "Those that both sides agree to; those against neutrals too; or all.",
    choices: ["agreed", "neutrals", "all"],
  },
  {
    id: "batchBattles",
    label: "Batch battles",
    help: "Declare all moves of a phase first, then fight their battles in any order.",
  },
  {
    id: "interdiction",
    label: "Interdiction",
    help: "A squadron is stopped by the first hostile squadron on its path.",
  },
  {
    id: "escortRequired",
    label: "Escort required",
    help: "An army invades only with a squadron of its side in orbit.",
  },
  { id: "neutralGarrisons", label: "Neutral garrisons", help: "Unowned planets have an army to beat." },
  { id: "admiralRep", label: "Admiral's REP", help: "His dice for actions: 3 is easy, and 5 hard.", range: [1, 10] },
  {
    id: "roundLimit",
    label: "Round limit",
    help: "The campaign is scored after this round. 0 is no limit.",
    range: [0, 10000],
  },
  {
    id: "dominionRounds",
    label: "Dominion rounds",
    help: "Rounds running that a dominion must last.",
    range: [1, 100],
  },
  { id: "woundLength", label: "Wound length", help: "Rounds or turns that a wounded hero misses.", range: [0, 100] },
  { id: "jumps", label: "Jumps", help: "Jumps in each movement phase of a standard turn.", range: [1, 10] },
  { id: "room", label: "Room", help: "Squadrons, and armies, that a side may have in one system.", range: [1, 4] },
  { id: "startingCredits", label: "Starting credits", help: "Each treasury before the first income.", range: CREDITS },
  { id: "homeIncome", label: "Home income", help: "What a side's home pays each round.", range: CREDITS },
  { id: "planetIncome", label: "Planet income", help: "What any other planet pays each round.", range: CREDITS },
  { id: "logisticsPrice", label: "Logistics price", help: "The price of one more squadron or army.", range: PRICE },
  {
    id: "reinforcementsPrice",
    label: "Reinforcements price",
    help: "The price of bonus points in one battle.",
    range: PRICE,
  },
  {
    id: "sabotagePrice",
    label: "Sabotage price",
    help: "The price of stopping an enemy force for a turn.",
    range: PRICE,
  },
  { id: "intelligencePrice", label: "Intelligence price", help: "The price of seeing a force's list.", range: PRICE },
  { id: "squadronPoints", label: "Squadron points", help: "The limit of a squadron.", range: POINTS },
  { id: "neutralPoints", label: "Neutral points", help: "The limit of a neutral squadron.", range: POINTS },
  { id: "spaceBonus", label: "Space bonus", help: "Points that Reinforcements add in space.", range: BONUS },
  { id: "homeSpaceBonus", label: "Home space bonus", help: "Points that a squadron adds at its home.", range: BONUS },
  { id: "armyPoints", label: "Army points", help: "The limit of an army.", range: POINTS },
  { id: "garrisonPoints", label: "Garrison points", help: "The limit of a neutral garrison.", range: POINTS },
  { id: "groundBonus", label: "Ground bonus", help: "Points that Reinforcements add on the ground.", range: BONUS },
  { id: "homeGroundBonus", label: "Home ground bonus", help: "Points that an army adds at its home.", range: BONUS },
];

export function withOption(options: Options, id: OptionId, value: string | number | boolean): Options {
  const points = id === "spaceEdition" || id === "groundEdition" ? pointsFor(value as EditionId) : {};
  return { ...options, ...points, [id]: value };
}
