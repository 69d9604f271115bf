// Every number and switch of the rules, with its default.
import type { Json } from "../../../lib/json-read";
import type { Result } from "../../../lib/result";
import { readFlag, readNumber } from "../../../shell/setup/campaign-file";

export const DEFAULT_OPTIONS = {
  autoResolve: false,
  playerRollsAll: false,
  largeWar: false,
  singleConsolidateRoll: false,
  spaceEffects: false,
  turns: 10,
  playerRep: 4,
  admiralRep: 4,
  successOn: 3,
  fleetRolls: 6,
  fleetDice: 2,
  largeWarRolls: 6,
  startingFighters: 2,
  cardLimit: 3,
  hubFighters: 2,
  hubContainers: 4,
  convoyTransports: 4,
  autoRounds: 3,
  hitOn: 2,
  fighterStrength: 1,
  corvetteStrength: 3,
  nebulonStrength: 5,
  flagshipStrength: 10,
  stationStrength: 5,
  empireBoardingVp: 3,
  rebelsBoardingVp: 4,
  retrievedVp: 1,
  smallVp: 1,
  mediumVp: 3,
  largeVp: 5,
  flagshipVp: 10,
  savedVp: 2,
  convoyTenthVp: 1,
  convoyHalfVp: 4,
  convoyMostVp: 8,
  convoyAllVp: 12,
  convoySpaceshipVp: 1,
  areaVp: 3,
  containerVp: 1,
};

export type Options = Readonly<typeof DEFAULT_OPTIONS>;
export type OptionId = keyof Options;

export interface OptionRule {
  readonly id: OptionId;
  readonly label: string;
  /** A switch has none. */
  readonly range?: readonly [number, number];
}

const STRENGTH = [1, 30] as const;
const POINTS = [0, 100] as const;

export const OPTION_RULES: readonly OptionRule[] = [
  { id: "autoResolve", label: "Auto-resolve every battle" },
  { id: "playerRollsAll", label: "Players roll their actions too" },
  { id: "largeWar", label: "Large war: more reinforcements each turn" },
  { id: "singleConsolidateRoll", label: "One die for a rolled Consolidate" },
  { id: "spaceEffects", label: "Space effects in convoy raids" },
  { id: "turns", label: "Turns", range: [1, 30] },
  { id: "playerRep", label: "A player's REP", range: [1, 9] },
  { id: "admiralRep", label: "The admiral's REP", range: [1, 9] },
  { id: "successOn", label: "A REP die succeeds up to", range: [1, 6] },
  { id: "fleetRolls", label: "Rolls for a starting fleet", range: [0, 20] },
  { id: "fleetDice", label: "Dice added to those rolls", range: [0, 4] },
  { id: "largeWarRolls", label: "Rolls a turn in a large war, before its die", range: [0, 10] },
  { id: "startingFighters", label: "Fighters in a starting garrison or escort", range: [0, 10] },
  { id: "cardLimit", label: "Cards a unit may carry", range: [1, 6] },
  { id: "hubFighters", label: "Fighters of a logistic hub", range: [0, 10] },
  { id: "hubContainers", label: "Containers of a logistic hub", range: [0, 10] },
  { id: "convoyTransports", label: "Transports in a convoy", range: [1, 8] },
  { id: "autoRounds", label: "Rounds of an auto-resolve", range: [2, 6] },
  { id: "hitOn", label: "An auto-resolve die hits up to", range: [1, 5] },
  { id: "fighterStrength", label: "Strength of a fighter", range: STRENGTH },
  { id: "corvetteStrength", label: "Strength of a corvette", range: STRENGTH },
  { id: "nebulonStrength", label: "Strength of a Nebulon-B", range: STRENGTH },
  { id: "flagshipStrength", label: "Strength of a flagship", range: STRENGTH },
  { id: "stationStrength", label: "Strength of a station", range: STRENGTH },
  { id: "empireBoardingVp", label: "VP for a boarding by the Empire", range: POINTS },
  { id: "rebelsBoardingVp", label: "VP for a boarding by the Alliance", range: POINTS },
  { id: "retrievedVp", label: "VP for a container retrieved", range: POINTS },
  { id: "smallVp", label: "VP for a small ship destroyed", range: POINTS },
  { id: "mediumVp", label: "VP for a medium ship destroyed", range: POINTS },
  { id: "largeVp", label: "VP for a large ship destroyed", range: POINTS },
  { id: "flagshipVp", label: "VP for a flagship destroyed", range: POINTS },
  { id: "savedVp", label: "VP for a transport saved", range: POINTS },
  { id: "convoyTenthVp", label: "VP for each tenth of a convoy saved", range: POINTS },
  { id: "convoyHalfVp", label: "VP for half a convoy destroyed", range: POINTS },
  { id: "convoyMostVp", label: "VP for three quarters of it", range: POINTS },
  { id: "convoyAllVp", label: "VP for all of it", range: POINTS },
  { id: "convoySpaceshipVp", label: "VP for a spaceship destroyed in a raid", range: POINTS },
  { id: "areaVp", label: "VP for an area held at the end", range: POINTS },
  { id: "containerVp", label: "VP for a container in such an area", range: POINTS },
];

export function readOption({ range }: OptionRule, value: Json): Result<number | boolean> {
  return range ? readNumber(value, range) : readFlag(value);
}

export function withOption(options: Options, id: OptionId, value: number | boolean): Options {
  return { ...options, [id]: value };
}

export function optionText(value: number | boolean): string {
  return typeof value === "number" ? `${value}` : value ? "on" : "off";
}
