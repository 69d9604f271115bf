// Rebellion by message.
import type { Messages } from "../../../shell/messages/orders";
import type { Rebellion } from "../view";
import { hint, situation } from "./orders";
import { read } from "./replies";

const TURN_VERBS =
  "assign play finish activate move reveal pass choose accept aim reroll order send mute unmask concede";
const LABEL_VERBS = "start use stop stay take draw build deploy hold score keep destroy";
const FIX_VERBS = "units queue loyalty marker leader track restore deal bot";

export const MESSAGES: Messages<Rebellion> = {
  situation,
  hint,
  grammar: {
    verbs: `${TURN_VERBS} ${LABEL_VERBS} ${FIX_VERBS}`.split(" "),
    chained: ["assign", "finish", "activate", "move", "send"],
    continuing: [],
    repeating: [],
    resuming: [],
    spending: [],
  },
  read,
};
