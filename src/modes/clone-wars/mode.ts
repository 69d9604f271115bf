import { GUEST } from "../../engine/gm-records";
import { GM_SEAT, type Mode } from "../../shell/mode";
import { CLONE_WARS, newCloneWars } from "./clone-wars";
import { MESSAGES } from "./messages/messages";
import { ALLY, type Colour, COLOUR_NAMES, COLOURS } from "./setup/colours";
import { OPTIONS } from "./setup/options";
import { PRESENTER } from "./ui/presenter";
import type { CloneWars } from "./view";

/** The game has no gold seat, and its black one is the game master's. */
const SEAT_COLORS: Partial<Record<Colour, string>> = { gold: "Yellow", black: "Brown" };

export const CLONE_WARS_MODE: Mode<CloneWars> = {
  rules: CLONE_WARS,
  fresh: () => newCloneWars(),
  seats: [
    ...COLOURS.map((role) => ({
      role,
      name: COLOUR_NAMES[role],
      colors: [SEAT_COLORS[role] ?? COLOUR_NAMES[role]],
      ally: (ALLY as Partial<Record<Colour, Colour>>)[role],
    })),
    GM_SEAT,
    { role: GUEST, name: "Guest", colors: ["Pink"] },
  ],
  options: OPTIONS,
  presenter: PRESENTER,
  messages: MESSAGES,
};
