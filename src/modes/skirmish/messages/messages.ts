// Play by message. Every prompt is answered by its own verb and options, so only the situation needs words.
import { musterLines } from "../../../battles/fielded-list";
import type { View } from "../../../engine/view";
import { accept } from "../../../lib/result";
import { listed } from "../../../lib/text";
import { squadLines } from "../../../lists/catalogue/figures";
import type { Messages } from "../../../shell/messages/orders";
import { STEP_LIMIT } from "../../../shell/messages/reply-steps";
import { countedIn } from "../../../shell/messages/slots";
import type { Read, StepToRead } from "../../../shell/messages/verbs";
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

/** "Add 2 stormtroopers". */
function addingSeveral({ verb, words }: StepToRead<Skirmish>): Read {
  const { count = 0, rest } = countedIn(words);
  if (count < 1 || count > STEP_LIMIT || rest.length === 0) return undefined;
  return accept({ means: Array.from({ length: count }, () => ({ verb, words: rest })) });
}

const OTHER_VERBS =
  `reset list add remove change use assign squad squadron report stop hp bring not reserve place anywhere turn
  token deploy initiative aim arrive mark wave cross retrieve board jump round map restart`.replace("\n ", "");

export const MESSAGES: Messages<Skirmish> = {
  situation,
  hint: () => undefined,
  weightOf: (event) =>
    event.kind === "heatOver" ? "result" : "chapter" in event && event.chapter !== undefined ? "round" : undefined,
  verbs: [
    { words: "ready", picks: "ready" },
    { words: "fill", picks: "fill", idle: "random randomly squad rest" },
    { words: "roll", picks: "roll", idle: "initiative dice" },
    { words: "defeat defeated kill killed dead died" },
    { words: "add", read: addingSeveral },
    { words: "end", picks: "end", idle: "round" },
    { words: "pass" },
  ],
  otherVerbs: OTHER_VERBS,
  resuming: "ready fill assign",
};
