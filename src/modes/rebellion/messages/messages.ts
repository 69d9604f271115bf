// Rebellion by message.
import { type Messages, weightByKind } from "../../../shell/messages/orders";
import type { Rebellion } from "../view";
import { hint, ready, situation } from "./orders";
import { VERBS } from "./replies";

const PROMPT_VERBS = "aim reroll order send mute unmask";
const LABEL_VERBS = "start use stop stay take draw build deploy hold score keep destroy";
const FIX_VERBS = "units queue loyalty marker leader track restore deal";

export const MESSAGES: Messages<Rebellion> = {
  situation,
  hint,
  ready,
  weightOf: weightByKind(
    "round",
    "combatOver found annihilated scored",
    "assigned ready passed quiet attentive declined goes rolled rerolled rigged blanked tally chosen draws battle hit missed blocked discarded",
  ),
  verbs: VERBS,
  otherVerbs: `${PROMPT_VERBS} ${LABEL_VERBS} ${FIX_VERBS}`,
  resuming: "",
};
