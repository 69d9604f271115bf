// Every number and switch of the rules, with its default.
import { amount, flag, group, type OptionsOf } from "../../../shell/setup/option-rules";
import { OptionTable } from "../../../shell/setup/option-table";

const STRENGTH = [1, 30] as const;
const POINTS = [0, 100] as const;

// prettier-ignore
const RULES = [
  ...group("Turns", [
    amount("turns", 10, [1, 30], "Turns"),
    amount("playerRep", 4, [1, 9], "A player's REP", { help: "The dice that a player rolls for actions." }),
    amount("admiralRep", 4, [1, 9], "The admiral's REP"),
    amount("successOn", 3, [1, 6], "A REP die succeeds up to"),
    flag("playerRollsAll", false, "Players roll their actions too", { help: "Dice pick their actions, as they do for the admiral." }),
    flag("singleConsolidateRoll", false, "One die for a rolled Consolidate"),
    flag("largeWar", false, "Large war: more reinforcements each turn"),
    amount("largeWarRolls", 6, [0, 10], "Rolls a turn in a large war, before its die"),
  ]),
  ...group("Forces", [
    amount("fleetRolls", 6, [0, 20], "Rolls for a starting fleet"),
    amount("fleetDice", 2, [0, 4], "Dice added to those rolls"),
    amount("startingFighters", 2, [0, 10], "Fighters in a starting garrison or escort"),
    amount("cardLimit", 3, [1, 6], "Cards a unit may carry"),
    amount("hubFighters", 2, [0, 10], "Fighters of a logistic hub"),
    amount("hubContainers", 4, [0, 10], "Containers of a logistic hub"),
    amount("convoyTransports", 4, [1, 8], "Transports in a convoy"),
  ]),
  ...group("Battles", [
    flag("autoResolve", false, "Auto-resolve every battle"),
    flag("spaceEffects", false, "Space effects in convoy raids", { help: "A die may add asteroids, debris or a nebula." }),
    amount("autoRounds", 3, [2, 6], "Rounds of an auto-resolve"),
    amount("hitOn", 2, [1, 5], "An auto-resolve die hits up to"),
    amount("fighterStrength", 1, STRENGTH, "Strength of a fighter"),
    amount("corvetteStrength", 3, STRENGTH, "Strength of a corvette"),
    amount("nebulonStrength", 5, STRENGTH, "Strength of a Nebulon-B"),
    amount("flagshipStrength", 10, STRENGTH, "Strength of a flagship"),
    amount("stationStrength", 5, STRENGTH, "Strength of a station"),
  ]),
  ...group("Scoring", [
    amount("smallVp", 1, POINTS, "VP for a small ship destroyed"),
    amount("mediumVp", 3, POINTS, "VP for a medium ship destroyed"),
    amount("largeVp", 5, POINTS, "VP for a large ship destroyed"),
    amount("flagshipVp", 10, POINTS, "VP for a flagship destroyed"),
    amount("empireBoardingVp", 3, POINTS, "VP for a boarding by the Empire"),
    amount("rebelsBoardingVp", 4, POINTS, "VP for a boarding by the Alliance"),
    amount("retrievedVp", 1, POINTS, "VP for a container retrieved"),
    amount("savedVp", 2, POINTS, "VP for a transport saved"),
    amount("areaVp", 3, POINTS, "VP for an area held at the end"),
    amount("containerVp", 1, POINTS, "VP for a container in such an area"),
  ]),
  ...group("Raids", [
    amount("convoyTenthVp", 1, POINTS, "VP for each tenth of a convoy saved"),
    amount("convoyHalfVp", 4, POINTS, "VP for half a convoy destroyed"),
    amount("convoyMostVp", 8, POINTS, "VP for three quarters of it"),
    amount("convoyAllVp", 12, POINTS, "VP for all of it"),
    amount("convoySpaceshipVp", 1, POINTS, "VP for a spaceship destroyed in a raid"),
  ]),
];

export type Options = OptionsOf<(typeof RULES)[number]>;

/** C2.1: the presets are the admiral's difficulties. */
export const OPTIONS = new OptionTable<Options>(RULES, [
  { id: "easy", label: "Easy", help: "The admiral rolls 3 dice for his actions.", values: { admiralRep: 3 } },
  { id: "normal", label: "Normal", help: "The admiral rolls 4 dice for his actions.", values: { admiralRep: 4 } },
  { id: "hard", label: "Hard", help: "The admiral rolls 5 dice for his actions.", values: { admiralRep: 5 } },
]);
