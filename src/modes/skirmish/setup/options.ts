// The options of all scenarios. Each scenario names those that it has.
import { asEditionId, editionChoices } from "../../../lists/editions";
import { amount, flag, offering, oneOf, type OptionsOf } from "../../../shell/setup/option-rules";
import { OptionTable } from "../../../shell/setup/option-table";

// prettier-ignore
const RULES = [
  oneOf("map", "Map", [
    ["agreed", "Our own map", "The mod lays out a blank grid."],
    ["tiles", "Tiles in turn", "The players take turns to place terrain tiles."],
    ["random", "Random tiles", "The mod builds the map."],
  ]),
  offering(amount("points", 100, [10, 500], "Points of a squad"), [50, 100, 150, 200]),
  offering(amount("rounds", 10, [1, 99], "Time limit in rounds"), [6, 8, 10, 12]),
  oneOf("waveGap", "A later wave's gap to enemies", [[100, "100 mm"], [200, "200 mm"]]),
  oneOf("edition", "Edition", editionChoices("xwing"), { alias: asEditionId }),
  oneOf("attacker", "Attacker", [["empire", "The Empire (Red)"], ["rebels", "The Rebels (Blue)"]]),
  flag("spaceEffects", false, "Space effects", { help: "A die may add asteroids, debris or a nebula." }),
];

export type Options = OptionsOf<(typeof RULES)[number]>;
export type MapKind = Options["map"];

export const OPTIONS = new OptionTable<Options>(RULES);
