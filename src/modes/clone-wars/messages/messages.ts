// The Clone Wars by message: its own words for purchases, invasions and reports.
import { pickIn } from "../../../engine/forms";
import { fieldOf, optionsOf, type Prompt } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { accept, refuse } from "../../../lib/result";
import { listed, wordsIn } from "../../../lib/text";
import { reportVerbs } from "../../../shell/messages/claims";
import { ATTACKING, BUYING } from "../../../shell/messages/english";
import { type Messages, weightByKind } from "../../../shell/messages/orders";
import { leftOver, oneMeant, tokensOf, withoutIdle } from "../../../shell/messages/phrases";
import { countedIn, filled, readAnswer, slotOf, splitAt } from "../../../shell/messages/slots";
import { type Read, replying, type StepToRead } from "../../../shell/messages/verbs";
import { promptOf } from "../../../shell/ui/widgets";
import { battleFor } from "../bots/common-answers";
import { answerWith } from "../rules/battle/report";
import { briefingOf } from "../rules/battle/terms";
import { allButOne, routeId, routesOf } from "../rules/forces";
import { CHOOSE, MINIATURES } from "../rules/turn";
import { figureNamed, PLANET_OPTIONS, planetNamed } from "../setup/book";
import type { Army } from "../setup/colours";
import { NAMES } from "../setup/map";
import { planetLabel } from "../ui/words";
import type { CloneWars } from "../view";
import { situation } from "./situation";
import { forceIn, REPORT_KEYS, reportIn } from "./words";

const OTHER_VERBS =
  `trade launch game option name file share draft divide chance leave token ambush use keep fire cancel dice
  settle consent always retract flee apprentice sidious ask run take enter list land retreat go admit refuse time call
  owner remove ships points track fallen cost enlist tokens cards main paste losses rounds rule`.replaceAll("\n ", "");
const PLANS = [
  { id: "decided", label: "dice" },
  { id: "stronger", label: "dice while stronger" },
  { id: "once", label: "dice once" },
  { id: MINIATURES, label: MINIATURES },
];

function openLabels(prompt: Prompt, field: string, label = (id: string): string => id): string {
  const open = optionsOf(fieldOf(prompt.question, field)).filter(({ closed }) => closed === undefined);
  return open.length === 0 ? "nothing" : open.map(({ id }) => label(id)).join(", ");
}

function hint({ game }: View<CloneWars>, prompt: Prompt): string[] | undefined {
  const { verb } = prompt;
  const picks = (): string =>
    listed(
      optionsOf(prompt.question)
        .filter(({ closed }) => closed === undefined)
        .map(({ label }) => label),
      "or",
    );
  if (verb === "buy")
    return [
      `buy (number) (figure) on (planet). Within your means: ${openLabels(prompt, "figure", (id) => `${id} ${figureNamed(game.settings, id).cost}`)}`,
    ];
  if (verb === "claim" || verb === "place")
    return [
      `${verb === "claim" ? "claim (planet) [with (figure)]" : "place [number] (figure) on (planet)"}. Open: ${openLabels(prompt, "planet")}`,
    ];
  if (verb === "invade") {
    const routes = routesOf(game, game.active as Army).filter(({ closed }) => closed === undefined);
    const open =
      routes.length === 0
        ? "none yet"
        : routes.map(({ from, to }) => `${planetLabel(game, to)} from ${NAMES[from]}`).join(", ");
    return [
      `invade (planet) from (planet) [with (figures and ships)] [by dice | by dice while stronger | by dice once | by miniatures]. Unless you say, all but one go, by dice. Open: ${open}`,
    ];
  }
  if (verb === "fortify") return ["fortify (planet) from (planet) [with (figures and ships)]"];
  if (verb === "send")
    return [
      `${prompt.title}: send (figures and ships)${game.detail?.purpose === "invade" ? " [by dice | by miniatures]" : ""}; or cancel`,
    ];
  if (verb === "report") {
    const { verdicts, number } = briefingOf(game.settings, battleFor(game, prompt));
    return [
      `report battle ${number} (${verdicts.map(({ label }) => label).join(" | ")}), (colour) lost (figures); or code (the dispatch case's result code)`,
    ];
  }
  if (["token", "flee", "apprentice", "sidious", "land", "move", "retreat", "divide"].includes(verb))
    return [`${prompt.title}: ${verb} (${picks()})`];
  if (verb === "start") return ["start; or start with bots (colours, with commas)"];
  if (verb === "standing" || verb === "dice")
    return [
      `${prompt.title}: ${listed(
        optionsOf(prompt.question).map(({ label }) => `"${label}"`),
        "or",
      )}`,
    ];
  return verb === "code" || verb === "cancel" ? [] : undefined;
}

/** "buy 5 clone troopers on Naboo", the same for placing, and "claim Naboo with Yoda". */
function readFigures({ verb, prompts, words }: StepToRead<CloneWars>): Read {
  const prompt = promptOf(prompts, verb);
  if (!prompt) return undefined;
  const [options, claims] = [optionsOf(fieldOf(prompt.question, "figure")), verb === "claim"];
  const { count = 1, all, rest } = countedIn(words);
  if (all) return refuse("Say how many.");
  const slots = [
    slotOf("figure", "a figure of yours", options, claims ? "? with" : "-"),
    slotOf("planet", "a planet", PLANET_OPTIONS, "- on at to"),
  ];
  const read = filled(claims ? withoutIdle(words, "1 one") : rest, slots);
  if (!read.ok) return read;
  const planet = pickIn(read.value, "planet");
  if (!optionsOf(fieldOf(prompt.question, "planet")).some(({ id }) => id === planet))
    return refuse(`${planet} is not ${claims ? "free" : "yours"}.`);
  const fields = { figure: { pick: options[0].id }, ...read.value.fields };
  return replying(prompt.id, { fields: claims ? fields : { ...fields, count: { amounts: [count] } } });
}

const ENDS = [
  slotOf("to", "a planet", PLANET_OPTIONS, "- to into on at"),
  slotOf("from", "a planet", PLANET_OPTIONS, "- from"),
];

/** A force that is named in full goes in two answers: the planets, and then the figures. */
function readMarch({ view, verb, words }: StepToRead<CloneWars>): Read {
  if (!promptOf(view.prompts, "send") && (verb === "send" || !promptOf(view.prompts, "invade"))) return undefined;
  const [order, how] = splitAt(words, "by");
  const [where, named] = verb === "send" ? [[], order] : splitAt(order, "with");
  const plan = how ? oneMeant(how.join(" "), PLANS, "a way to fight") : accept(PLANS[0]);
  if (!plan.ok) return plan;
  const ends = filled(where, ENDS);
  if (verb !== "send" && !ends.ok) return refuse(`${ends.reason} Name both planets, as in "Ando from Naboo".`);
  const [from, to] = ["from", "to"].map((end) => (ends.ok ? pickIn(ends.value, end) : ""));
  const chosen = named && tokensOf(named.join(" ")).join(" ") !== "all but one" ? named : undefined;
  const { detail, holdings } = view.game;
  if (!detail) {
    const fields =
      verb === "invade"
        ? { route: { pick: routeId(planetNamed(from), planetNamed(to)) } }
        : { from: { pick: from }, to: { pick: to } };
    const pick = chosen ? CHOOSE : verb === "invade" ? plan.value.id : "all";
    return replying(verb, { fields: { ...fields, plan: { pick } } }, { again: chosen !== undefined });
  }
  if (verb !== "send" && (from !== NAMES[detail.from] || to !== NAMES[detail.to] || verb !== detail.purpose))
    return refuse(`A force is being named for ${NAMES[detail.to]}. Send it, or cancel.`);
  const force = chosen ? forceIn(chosen, holdings[detail.from]) : accept(allButOne(view.game, detail));
  if (!force.ok) return force;
  const { counts, ships } = force.value;
  return replying("send", {
    fields: { troops: { amounts: counts }, ships: { amounts: ships }, plan: { pick: plan.value.id } },
  });
}

/** The colours need no commas. */
function readStart({ view, words }: StepToRead<CloneWars>): Read {
  const colours = withoutIdle(tokensOf(words.join(" ")), "bot bots and");
  return readAnswer(promptOf(view.prompts, "start"), wordsIn(colours.join(", ")));
}

export const MESSAGES: Messages<CloneWars> = {
  situation,
  hint,
  ready: ({ game }, { verb, battle = 0 }) => {
    if (verb === "send") return ["send all but one", "cancel"];
    if (verb === "confirm") return ["confirm", "reject"];
    const fought = game.battles.find(({ number }) => number === battle);
    if (verb === "report" && fought)
      return briefingOf(game.settings, fought).verdicts.map(({ label }) => `report ${label}`);
    const routes =
      verb === "end" ? routesOf(game, game.active as Army).filter(({ closed }) => closed === undefined) : undefined;
    return (
      routes && ["end turn", ...routes.slice(0, 4).map(({ from, to }) => `invade ${NAMES[to]} from ${NAMES[from]}`)]
    );
  },
  weightOf: weightByKind(
    "round",
    "settled order eliminated",
    "income drew asked insisted joined pleaded barred reported rejected shot rolled willing",
  ),
  verbs: [
    ...reportVerbs<CloneWars>(REPORT_KEYS, ({ view }, prompt, claims) => {
      const report = reportIn(claims, briefingOf(view.game.settings, battleFor(view.game, prompt)), view.viewer);
      return report.ok ? accept(answerWith(report.value)) : report;
    }),
    { words: `${BUYING} recruit train`, spends: true, read: readFigures },
    { words: "place put", read: readFigures },
    { words: "claim", read: readFigures },
    { words: `invade ${ATTACKING}`, subject: "from", read: readMarch },
    { words: "fortify move", read: readMarch },
    { words: "send", read: readMarch },
    { words: "start", gm: true, read: readStart },
    {
      words: "order issue",
      read: ({ prompts, words }) =>
        promptOf(prompts, "end") &&
        (leftOver(words, ["order", "66"]) ?? replying("end", { pick: "order", confirmed: true })),
    },
    { words: "add", spends: true },
  ],
  otherVerbs: OTHER_VERBS,
  resuming: "enter",
};
