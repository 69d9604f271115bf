import type { ListedBot } from "../../../engine/bots";
import { randomBot } from "../random-bot";
import type { Conquest } from "../world";
import { battleReply } from "./manners";

export const BOTS: readonly ListedBot<Conquest>[] = [
  {
    id: "random",
    name: "Chance",
    help: "Makes any legal move",
    play: (view, dice) => battleReply(view) ?? randomBot(view, dice),
  },
];
