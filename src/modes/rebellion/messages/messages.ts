// Rebellion by message.
import type { Messages } from "../../../shell/messages/orders";
import type { Rebellion } from "../view";
import { hint, situation } from "./orders";
import { VERBS } from "./replies";

const PROMPT_VERBS = "aim reroll order send mute unmask";
const LABEL_VERBS = "start use stop stay take draw build deploy hold score keep destroy";
const FIX_VERBS = "units queue loyalty marker leader track restore deal";

export const MESSAGES: Messages<Rebellion> = {
  situation,
  hint,
  verbs: VERBS,
  otherVerbs: `${PROMPT_VERBS} ${LABEL_VERBS} ${FIX_VERBS}`,
  resuming: "",
};
