import { GM } from "../../engine/prompt";
import type { Mode } from "../../engine/scene";
import { POST } from "./post";
import { PRESENTER } from "./scene/presenter";
import { COLORS, PLAYERS } from "./settings";
import { newSkirmish, SKIRMISH } from "./skirmish";
import type { Skirmish } from "./world";

export const SKIRMISH_MODE: Mode<Skirmish> = {
  rules: SKIRMISH,
  fresh: () => newSkirmish(),
  seats: [
    ...PLAYERS.map((role, at) => ({ role, name: COLORS[at], colors: [COLORS[at]] })),
    { role: GM, name: "Game master", colors: ["Black"] },
  ],
  presenter: PRESENTER,
  post: POST,
};
