import type { ListedBot } from "../../../engine/bot";
import type { Conquest } from "../view";
import { admiral } from "./admiral";
import { battleReply } from "./common-answers";
import { leagueReply } from "./league";
import { randomBot } from "./random";
import { strategist } from "./strategist";

export const BOTS: readonly ListedBot<Conquest>[] = [
  {
    id: "strategist",
    name: "The strategist",
    label: "Strategist",
    help: "Plays to win",
    play: (view, dice) => leagueReply(view, dice, false) ?? strategist(view, dice),
    advises: true,
  },
  {
    id: "admiral",
    name: "The admiral",
    label: "Admiral",
    help: "Plays by his dice tables, which the log shows",
    play: (view, dice, memory) => leagueReply(view, dice, true) ?? admiral(view, dice, memory),
  },
  {
    id: "random",
    name: "Chance",
    label: "Chance",
    help: "Makes any legal move",
    play: (view, dice) => battleReply(view) ?? randomBot(view, dice),
  },
];
