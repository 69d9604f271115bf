import type { ListedBot } from "../../../engine/bot";
import type { Conquest } from "../view";
import { admiral } from "./admiral";
import { battleReply } from "./common-answers";
import { randomBot } from "./random";
import { strategist } from "./strategist";

export const BOTS: readonly ListedBot<Conquest>[] = [
  {
    id: "strategist",
    name: "The strategist",
    label: "Strategist",
    help: "Plays to win",
    play: strategist,
    advises: true,
  },
  {
    id: "admiral",
    name: "The admiral",
    label: "Admiral",
    help: "Plays by his dice tables, which the log shows",
    play: admiral,
  },
  {
    id: "random",
    name: "Chance",
    label: "Chance",
    help: "Makes any legal move",
    play: (view, dice) => battleReply(view) ?? randomBot(view, dice),
  },
];
