import { GUEST } from "../../engine/office";
import { GM } from "../../engine/prompt";
import type { Mode } from "../../engine/scene";
import { CANDOR, newCandor } from "./candor";
import { POST } from "./post/post";
import { PRESENTER } from "./scene/presenter";
import { SIDE_NAMES } from "./units";
import type { Candor } from "./world";

export const CANDOR_MODE: Mode<Candor> = {
  rules: CANDOR,
  fresh: () => newCandor(),
  seats: [
    { role: "rebels", name: SIDE_NAMES.rebels, colors: ["Blue", "Teal"] },
    { role: "empire", name: SIDE_NAMES.empire, colors: ["Red", "Orange"] },
    { role: GM, name: "Game master", colors: ["Black"] },
    { role: GUEST, name: "Guest", colors: ["Green"] },
  ],
  presenter: PRESENTER,
  post: POST,
};
