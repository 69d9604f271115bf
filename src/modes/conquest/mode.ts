import { GUEST } from "../../engine/office";
import { GM } from "../../engine/prompt";
import type { Mode } from "../../engine/scene";
import { CONQUEST, newConquest } from "./conquest";
import { POST } from "./post/post";
import { PRESENTER } from "./scene/presenter";
import type { Conquest } from "./world";

export const CONQUEST_MODE: Mode<Conquest> = {
  rules: CONQUEST,
  fresh: () => newConquest(),
  seats: [
    { role: "light", name: "Light", colors: ["Blue", "Teal"], team: "Diamonds" },
    { role: "dark", name: "Dark", colors: ["Red", "Orange"], team: "Spades" },
    { role: GM, name: "Game master", colors: ["Black"] },
    { role: GUEST, name: "Guest", colors: ["Green"] },
  ],
  presenter: PRESENTER,
  post: POST,
};
