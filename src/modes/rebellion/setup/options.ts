// The one choice that the rules leave to the players.
import { oneOf, type OptionsOf } from "../../../shell/setup/option-rules";
import { OptionTable } from "../../../shell/setup/option-table";

// prettier-ignore
const RULES = [
  oneOf("setup", "The set-up", [
    ["basic", "Basic set-up", "A fixed position, and no starting action cards. Best for a first game."],
    ["advanced", "Advanced set-up", "Random systems, forces placed by the players, and 2 action cards a side."],
  ], { fixed: true }),
];

export type Options = OptionsOf<(typeof RULES)[number]>;

export const OPTIONS = new OptionTable<Options>(RULES);
