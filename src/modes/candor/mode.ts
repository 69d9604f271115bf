import { GUEST } from "../../engine/gm-records";
import { GM_SEAT, type Mode } from "../../shell/mode";
import { CANDOR, newCandor } from "./candor";
import { MESSAGES } from "./messages/messages";
import { standInJobs } from "./rules/stand-ins";
import { OPTIONS } from "./setup/options";
import { SIDE_NAMES } from "./setup/units";
import { PRESENTER } from "./ui/presenter";
import type { Candor } from "./view";

export const CANDOR_MODE: Mode<Candor> = {
  rules: CANDOR,
  fresh: () => newCandor(),
  seats: [
    { role: "rebels", name: SIDE_NAMES.rebels, colors: ["Blue", "Teal"] },
    { role: "empire", name: SIDE_NAMES.empire, colors: ["Red", "Orange"] },
    GM_SEAT,
    { role: GUEST, name: "Guest", colors: ["Green"] },
  ],
  options: OPTIONS,
  presenter: PRESENTER,
  messages: MESSAGES,
  warmUp: ({ settings }) => standInJobs(settings.game),
};
