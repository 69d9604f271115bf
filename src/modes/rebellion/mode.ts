import { GM_SEAT, type Mode } from "../../shell/mode";
import { SIDE_NAMES } from "./data/terms";
import { MESSAGES } from "./messages/messages";
import { newRebellion, REBELLION } from "./rebellion";
import { OPTIONS } from "./setup/options";
import { PRESENTER } from "./ui/presenter";
import type { Rebellion } from "./view";

export const REBELLION_MODE: Mode<Rebellion> = {
  rules: REBELLION,
  fresh: () => newRebellion(),
  seats: [
    { role: "rebels", name: SIDE_NAMES.rebels, colors: ["Blue", "Teal"], team: "Diamonds" },
    { role: "empire", name: SIDE_NAMES.empire, colors: ["Red", "Orange"], team: "Spades" },
    GM_SEAT,
  ],
  options: OPTIONS,
  presenter: PRESENTER,
  messages: MESSAGES,
};
