import type { ListedBot } from "../../../engine/bots";
import { randomBot } from "../random-bot";
import type { Conquest } from "../world";
import { admiral } from "./admiral";
import { battleReply } from "./manners";
import { strategist } from "./strategist";

/** The first stands in for a player who has left. */
export const BOTS: readonly ListedBot<Conquest>[] = [
  { id: "strategist", name: "The strategist", help: "Plays to win", play: strategist, advises: true },
  { id: "admiral", name: "The admiral", help: "Plays by his dice tables, which the log shows", play: admiral },
  {
    id: "random",
    name: "Chance",
    help: "Makes any legal move",
    play: (view, dice) => battleReply(view) ?? randomBot(view, dice),
  },
];
