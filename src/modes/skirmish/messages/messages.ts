// Play by message. Every prompt is answered by its own verb and options, so only the situation needs words.
import { musterLines } from "../../../battles/fielded-list";
import type { View } from "../../../engine/view";
import { listed } from "../../../lib/text";
import { squadLines } from "../../../lists/catalogue/figures";
import type { Messages } from "../../../shell/messages/orders";
import { lastHeat, titleOf } from "../rules/steps";
import { scenarioOf } from "../scenarios";
import { nameOf } from "../setup/settings";
import { boutLine, headline, rulesOf, scoreSentence, termsLine } from "../ui/words";
import type { Skirmish } from "../view";

function situation({ game, viewer }: View<Skirmish>): string[] {
  const squads = game.squads.flatMap((squad) => {
    const figures = squad.figures.length > 0 ? listed(squadLines(squad.figures)) : "no figure yet";
    return squad.player === viewer || squad.figures.length > 0
      ? [`${titleOf(squad)} (${termsLine(squad)}): ${figures}.`]
      : [];
  });
  const lists = game.squadrons.flatMap(({ player, roster, waves }) => {
    const divided = waves.length > 0 ? ` Their waves, in order: ${waves.join(", ")}.` : "";
    return roster ? [`${nameOf(player)}'s list: ${listed(musterLines(roster.units))}.${divided}`] : [];
  });
  const tiles = (game.maps[0]?.tiles ?? []).map(({ tile, x, y, turn }) => `${tile} at ${x} ${y}, turned ${turn}`);
  return [
    headline(game),
    ...(game.step === "lists" || game.step === "build" ? rulesOf(game).slice(0, 2) : []),
    ...squads,
    ...lists,
    ...(game.step === "tiles" && tiles.length > 0 ? [`Placed: ${tiles.join("; ")}.`] : []),
    ...lastHeat(game).map((bout) => boutLine(game, bout)),
    ...(scenarioOf(game.settings).standings?.(game) ?? []),
    ...scoreSentence(game),
  ];
}

const BUILDING = [
  "ready",
  "fill",
  "reset",
  "list",
  "add",
  "remove",
  "change",
  "use",
  "assign",
  "pick",
  "squad",
  "squadron",
];
const FIGHTING = [
  "roll",
  "report",
  "stop",
  "concede",
  "confirm",
  "reject",
  "defeat",
  "hp",
  "bring",
  "not",
  "fight",
  "reserve",
];
const PLACING = ["place", "anywhere", "turn", "token", "deploy", "initiative", "aim", "arrive"];
const FLYING = ["end", "mark", "wave", "cross", "retrieve", "board", "jump", "code", "round", "map", "restart"];

export const MESSAGES: Messages<Skirmish> = {
  situation,
  hint: () => undefined,
  grammar: {
    verbs: [...BUILDING, ...FIGHTING, ...PLACING, ...FLYING],
    chained: [],
    continuing: [],
    repeating: [],
    resuming: ["ready", "fill", "assign"],
    spending: [],
  },
  read: () => undefined,
};
