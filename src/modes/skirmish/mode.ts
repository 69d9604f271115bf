import { readAhead } from "../../lists/read/paste";
import { GM_SEAT, type Mode } from "../../shell/mode";
import { MESSAGES } from "./messages/messages";
import { OPTIONS } from "./setup/options";
import { COLORS, PLAYERS } from "./setup/settings";
import { newSkirmish, SKIRMISH } from "./skirmish";
import { PRESENTER } from "./ui/presenter";
import type { Skirmish } from "./view";

export const SKIRMISH_MODE: Mode<Skirmish> = {
  rules: SKIRMISH,
  fresh: () => newSkirmish(),
  seats: [...PLAYERS.map((role, at) => ({ role, name: COLORS[at], colors: [COLORS[at]] })), GM_SEAT],
  options: OPTIONS,
  presenter: PRESENTER,
  messages: MESSAGES,
  readAhead,
};
