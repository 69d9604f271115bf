// L5.2: the standard scenarios of each edition, by name. An edition without any plays its standard game.
import type { EditionId } from "../../../lists/editions";

const XWING = ["Assault at the Satellite Array", "Chance Engagement", "Salvage Mission", "Scramble the Transmissions"];

export const SCENARIOS: Partial<Record<EditionId, readonly string[]>> = {
  "xwing-2.5-20": XWING,
  "xwing-2.5-50": [...XWING, "Ancient Knowledge"],
  "legion-800": [
    "Breakthrough",
    "Intercept the Transmissions",
    "Key Positions",
    "Recover the Supplies",
    "Sabotage the Moisture Vaporators",
  ],
  "legion-1000": [
    "Breakthrough",
    "Bunker Assault",
    "Close the Pocket",
    "Intercept Signals",
    "Recover the Research",
    "Shifting Priorities",
  ],
};
