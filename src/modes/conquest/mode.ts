import { GUEST } from "../../engine/gm-records";
import { readAhead } from "../../lists/read/paste";
import { GM_SEAT, type Mode } from "../../shell/mode";
import { CONQUEST, newConquest } from "./conquest";
import { MESSAGES } from "./messages/messages";
import { unpackingJobs } from "./rules/warm-up";
import { OPTIONS } from "./setup/options";
import { PRESENTER } from "./ui/presenter";
import type { Conquest } from "./view";

export const CONQUEST_MODE: Mode<Conquest> = {
  rules: CONQUEST,
  fresh: () => newConquest(),
  seats: [
    { role: "light", name: "Light", colors: ["Blue", "Teal", "Purple", "White"], team: "Diamonds" },
    { role: "dark", name: "Dark", colors: ["Red", "Orange", "Yellow", "Pink"], team: "Spades" },
    GM_SEAT,
    { role: GUEST, name: "Guest", colors: ["Green"] },
  ],
  options: OPTIONS,
  presenter: PRESENTER,
  messages: MESSAGES,
  readAhead,
  warmUp: unpackingJobs,
};
