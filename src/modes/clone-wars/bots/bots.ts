import type { ListedBot } from "../../../engine/bot";
import type { CloneWars } from "../view";
import { randomBot } from "./random";
import { strategist } from "./strategist";

export const BOTS: readonly ListedBot<CloneWars>[] = [
  {
    id: "strategist",
    name: "The strategist",
    label: "Strategist",
    help: "Masses its figures, attacks at good odds and goes for regions.",
    play: strategist,
    advises: true,
  },
  { id: "random", name: "The random bot", label: "Chance", help: "Makes any legal move.", play: randomBot },
];
