// The Clone Wars by message: its own words for purchases, invasions and reports.
import { pickIn } from "../../../engine/forms";
import { fieldOf, optionsOf, type Prompt } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { accept, refuse, type Result } from "../../../lib/result";
import { listed } from "../../../lib/text";
import { reportVerbs } from "../../../shell/messages/claims";
import { type Messages, weightByKind } from "../../../shell/messages/orders";
import { leftOver, oneMeant, tokensOf, withoutIdle } from "../../../shell/messages/phrases";
import { countedIn, filled, slotOf, splitAt } from "../../../shell/messages/slots";
import { type Read, replying, type StepToRead } from "../../../shell/messages/verbs";
import { promptOf } from "../../../shell/ui/widgets";
import { battleFor, filling } from "../bots/common-answers";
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

function planetIn(words: readonly string[]): Result<string> {
  const planet = oneMeant(words.join(" "), PLANET_OPTIONS, "a planet");
  return planet.ok ? accept(planet.value.id) : planet;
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

/** "Ando from Naboo", "from Naboo to Ando" or "Naboo to Ando". */
function endsIn(words: readonly string[]): Result<[from: string, to: string]> {
  const [before, origin] = splitAt(words, "from");
  const [first, second] =
    origin && tokensOf(before.join(" ")).length > 0 ? [origin, before] : splitAt(origin ?? words, "to into");
  if (!second) return refuse('Name both planets, as in "Ando from Naboo".');
  const [from, to] = [planetIn(first), planetIn(second)];
  if (!from.ok) return from;
  return to.ok ? accept([from.value, to.value]) : to;
}

/** A force that is named in full goes in two answers: the planets, and then the figures. */
function readMarch({ view, verb, words }: StepToRead<CloneWars>): Read {
  if (!promptOf(view.prompts, "send") && (verb === "send" || !promptOf(view.prompts, "invade"))) return undefined;
  const [order, how] = splitAt(words, "by");
  const [where, named] = verb === "send" ? [[], order] : splitAt(order, "with");
  const plan = how ? oneMeant(how.join(" "), PLANS, "a way to fight") : accept(PLANS[0]);
  if (!plan.ok) return plan;
  const chosen = named && tokensOf(named.join(" ")).join(" ") !== "all but one" ? named : undefined;
  const { detail, holdings } = view.game;
  if (detail) {
    const ends = verb === "send" ? undefined : endsIn(where);
    if (
      ends &&
      (!ends.ok ||
        planetNamed(ends.value[0]) !== detail.from ||
        planetNamed(ends.value[1]) !== detail.to ||
        (verb === "invade") !== (detail.purpose === "invade"))
    )
      return refuse(`A force is being named for ${NAMES[detail.to]}. Send it, or cancel.`);
    const force = chosen ? forceIn(chosen, holdings[detail.from]) : accept(allButOne(view.game, detail));
    if (!force.ok) return force;
    return replying("send", {
      fields: {
        troops: { amounts: force.value.counts },
        ships: { amounts: force.value.ships },
        plan: { pick: plan.value.id },
      },
    });
  }
  const ends = endsIn(where);
  if (!ends.ok) return ends;
  const [from, to] = ends.value;
  const reply =
    verb === "invade"
      ? filling("invade", [
          ["route", routeId(planetNamed(from), planetNamed(to))],
          ["plan", chosen ? CHOOSE : plan.value.id],
        ])
      : filling("fortify", [
          ["from", from],
          ["to", to],
          ["plan", chosen ? CHOOSE : "all"],
        ]);
  return accept({ reply, again: chosen !== undefined });
}

function readStart({ view, words }: StepToRead<CloneWars>): Read {
  const prompt = promptOf(view.prompts, "start");
  if (!prompt) return undefined;
  const names = tokensOf(words.join(" ")).filter((word) => !["bot", "bots", "and"].includes(word));
  const picks: string[] = [];
  for (const name of names) {
    const colour = oneMeant(name, optionsOf(prompt.question), "a colour of this game");
    if (!colour.ok) return colour;
    picks.push(colour.value.id);
  }
  return replying(prompt.id, { picks });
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
    { words: "buy purchase recruit build", spends: true, read: readFigures },
    { words: "place put", read: readFigures },
    { words: "claim", read: readFigures },
    { words: "invade attack hit", subject: "from", read: readMarch },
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
