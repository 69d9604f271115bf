import type { ListedBot } from "../../../engine/bot";
import type { Rebellion } from "../view";
import { randomBot } from "./random";
import { strategist } from "./strategist";

export const BOTS: readonly ListedBot<Rebellion>[] = [
  {
    id: "strategist",
    name: "The strategist",
    label: "Strategist",
    help: "Plays to win, and sees only what its side may.",
    play: strategist,
    advises: true,
  },
  { id: "random", name: "The random bot", label: "Chance", help: "Makes legal choices by chance.", play: randomBot },
];
