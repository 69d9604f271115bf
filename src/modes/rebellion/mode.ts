import { GM } from "../../engine/prompt";
import type { Mode } from "../../engine/scene";
import { SIDE_NAMES } from "./data/terms";
import { POST } from "./post/post";
import { newRebellion, REBELLION } from "./rebellion";
import { PRESENTER } from "./scene/presenter";
import type { Rebellion } from "./world";

export const REBELLION_MODE: Mode<Rebellion> = {
  rules: REBELLION,
  fresh: () => newRebellion(),
  seats: [
    { role: "rebels", name: SIDE_NAMES.rebels, colors: ["Blue", "Teal"], team: "Diamonds" },
    { role: "empire", name: SIDE_NAMES.empire, colors: ["Red", "Orange"], team: "Spades" },
    { role: GM, name: "Game master", colors: ["Black"] },
  ],
  presenter: PRESENTER,
  post: POST,
};
