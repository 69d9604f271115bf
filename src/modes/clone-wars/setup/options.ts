// Every number and switch of the campaign and of the tournament.
import {
  amount,
  flag,
  group,
  offering,
  oneOf,
  type OptionRule,
  type OptionsOf,
} from "../../../shell/setup/option-rules";
import { OptionTable } from "../../../shell/setup/option-table";

// prettier-ignore
const BATTLES = oneOf("battles", "Battles are settled by", [
  ["ask", "Miniatures or dice", "Dice settle a battle only if both sides agree."],
  ["dice", "Dice only", "Every battle is rolled at once."],
]);

// prettier-ignore
const CAMPAIGN = [
  ...group("War", [
    BATTLES,
    oneOf("setUp", "Planets and Jedi are dealt", [["random", "By chance"], ["hand", "By hand"]], { fixed: true }),
    flag("allJedi", false, "Unnamed Jedi keep apart too", { fixed: true }),
    amount("roundLimit", 0, [0, 999], "Last round, or 0 for none"),
  ]),
  ...group("Forces", [
    amount("republicFigures", 31, [11, 99], "Figures of a Republic colour", { fixed: true }),
    amount("lotLimit", 10, [1, 10], "Most Jedi lots of one colour", { fixed: true }),
    amount("republicPoints", 0, [0, 999], "Starting points of a Republic colour", { fixed: true }),
    amount("separatistPoints", 0, [0, 999], "Starting points of a Separatist colour", { fixed: true }),
    amount("pointsPerTroop", 10, [1, 50], "Points for one troop", { help: "The board game counts in troops, and miniatures cost points." }),
    amount("planetsPerTroop", 3, [1, 42], "Planets for one troop of income"),
    amount("leastIncome", 3, [1, 20], "Least income in troops"),
  ]),
  ...group("Cards", [
    amount("cardsOfClass", 10, [1, 50], "Cards of each class in a deck", { fixed: true }),
    amount("fighterSet", 4, [0, 50], "Troops for three fighters"),
    amount("corvetteSet", 5, [0, 50], "Troops for three corvettes"),
    amount("capitalSet", 6, [0, 50], "Troops for three capital ships"),
    amount("mixedSet", 7, [0, 50], "Troops for one card of each"),
  ]),
  ...group("Ships", [
    amount("shipsOfClass", 6, [0, 50], "A faction's ships of each class", { fixed: true }),
    amount("shipsOnPlanet", 3, [1, 6], "Most ships on a planet", { fixed: true }),
    amount("fighterBonus", 6, [0, 20], "A fighter's bonus to an attack"),
    amount("corvetteBonus", 8, [0, 20], "A corvette's bonus to an attack"),
    amount("capitalBonus", 10, [0, 20], "A capital ship's bonus to an attack"),
  ]),
  ...group("Order 66", [
    amount("tokenTroops", 2, [0, 50], "Troops for a won token"),
    amount("trackSave", 11, [1, 20], "Save to advance the Order 66 track"),
    amount("orderDie", 8, [2, 20], "Sides of the Order 66 die"),
    amount("fleeSave", 11, [1, 21], "A Jedi's save to flee the Order"),
  ]),
];

// prettier-ignore
const TOURNAMENT = group("Tournament", [
  offering(amount("players", 4, [2, 8], "Players", { fixed: true }), [2, 3, 4, 5, 6, 7, 8]),
  amount("squadPoints", 100, [20, 500], "Points of a squad"),
  amount("rounds", 10, [1, 99], "Rounds", { fixed: true }),
  amount("roundsAhead", 2, [0, 99], "Rounds that may start during one battle", { help: "The others play on for this many rounds while a battle is being fought." }),
  flag("filmWorlds", false, "Film worlds count 3"),
  flag("orbit", false, "A battle is in orbit on a d6 of 1"),
]);

export type Options = OptionsOf<(typeof CAMPAIGN | typeof TOURNAMENT)[number]>;

export const OPTIONS = new OptionTable<Options>([...CAMPAIGN, ...TOURNAMENT]);

export function rulesFor({ game }: { readonly game: string }): readonly OptionRule[] {
  return game === "campaign" ? CAMPAIGN : [...group("Tournament", [BATTLES]), ...TOURNAMENT];
}
