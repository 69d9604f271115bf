// The Clone Wars by message: its own words for purchases, invasions and reports.
import { fieldOf, GM, optionsOf, type Answer, type Prompt } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { accept, refuse, type Result } from "../../../lib/result";
import { listed, lowered, wholeNumber } from "../../../lib/text";
import type { Messages, StepToRead, Understood } from "../../../shell/messages/orders";
import { firstMeant, leftOver, oneMeant, tokensOf } from "../../../shell/messages/phrases";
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
import { countedIn, forceIn, reportIn, singular, splitAt } from "./words";

type Read = Result<Understood> | undefined;

const TURN_VERBS = "buy trade launch invade attack fortify move end pass order issue claim place".split(" ");
const OTHER_VERBS =
  "start game option name file share draft divide roll chance leave token ambush use keep fire send cancel report code dice settle consent always fight confirm reject retract flee apprentice sidious standing ask run take give concede enter list land retreat go admit refuse time call".split(
    " ",
  );
const FIX_VERBS =
  "owner add remove ships points track fallen cost enlist tokens cards main paste losses rounds rule bot".split(" ");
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

function replying(prompt: string, answer: Answer): Read {
  return accept({ reply: { prompt, answer } });
}

function planetIn(words: readonly string[]): Result<string> {
  const planet = oneMeant(words.join(" "), PLANET_OPTIONS, "a planet");
  return planet.ok ? accept(planet.value.id) : planet;
}

/** "buy 5 clone troopers on Naboo", and the same for placing. */
function readFigures(prompt: Prompt, words: readonly string[]): Read {
  const options = optionsOf(fieldOf(prompt.question, "figure"));
  const { count = 1, all, rest } = countedIn(words);
  if (all) return refuse("Say how many.");
  const [what, where] = splitAt(rest, ["on", "at", "in", "to"]);
  const figure = firstMeant(singular(what, options), options, "a figure of yours");
  if (!figure.ok) return figure;
  const planet = planetIn(where ?? figure.value.rest);
  if (!planet.ok) return planet;
  if (!optionsOf(fieldOf(prompt.question, "planet")).some(({ id }) => id === planet.value))
    return refuse(`${planet.value} is not yours.`);
  return (
    (where && leftOver(figure.value.rest)) ??
    accept({
      reply: filling(
        prompt.id,
        [
          ["figure", figure.value.option.id],
          ["planet", planet.value],
        ],
        count,
      ),
    })
  );
}

function readClaim(prompt: Prompt, words: readonly string[]): Read {
  const options = optionsOf(fieldOf(prompt.question, "figure"));
  const [where, what] = splitAt(words, ["with"]);
  const { count = 1, all } = countedIn(what ?? []);
  if (count !== 1 || all) return refuse("A planet is claimed with one figure.");
  const [planet, figure] = [
    planetIn(where),
    what ? oneMeant(countedIn(what).rest.join(" "), options, "a figure of yours") : accept(options[0]),
  ];
  if (!planet.ok) return planet;
  if (!optionsOf(fieldOf(prompt.question, "planet")).some(({ id }) => id === planet.value))
    return refuse(`${planet.value} is not free.`);
  return figure.ok
    ? accept({
        reply: filling("claim", [
          ["figure", figure.value.id],
          ["planet", planet.value],
        ]),
      })
    : figure;
}

/** "Ando from Naboo", "from Naboo to Ando" or "Naboo to Ando". */
function endsIn(words: readonly string[]): Result<[from: string, to: string]> {
  const [before, origin] = splitAt(words, ["from"]);
  const [first, second] =
    origin && tokensOf(before.join(" ")).length > 0 ? [origin, before] : splitAt(origin ?? words, ["to", "into"]);
  if (!second) return refuse('Name both planets, as in "Ando from Naboo".');
  const [from, to] = [planetIn(first), planetIn(second)];
  if (!from.ok) return from;
  return to.ok ? accept([from.value, to.value]) : to;
}

/** A force that is named in full goes in two answers: the planets, and then the figures. */
function readMarch({ view, verb, words }: StepToRead<CloneWars>): Read {
  const [order, how] = splitAt(words, ["by"]);
  const [where, named] = verb === "send" ? [[], order] : splitAt(order, ["with"]);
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
        (verb === "invade" || verb === "attack") !== (detail.purpose === "invade"))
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
    verb === "invade" || verb === "attack"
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

function readReport({ view, words }: StepToRead<CloneWars>): Read {
  const prompt = view.prompts.find((own) => own.verb === "report");
  if (!prompt) return undefined;
  const battle = battleFor(view.game, prompt);
  const start = lowered(words[0] ?? "") === "battle" ? 1 : 0;
  const number = wholeNumber(tokensOf(words[start] ?? "").join(""));
  if (number !== undefined && number !== battle.number) return refuse(`Your battle is number ${battle.number}.`);
  const report = reportIn(words.slice(start + (number === undefined ? 0 : 1)), briefingOf(view.game.settings, battle));
  return report.ok ? replying(prompt.id, answerWith(report.value)) : report;
}

function readStart(prompt: Prompt, words: readonly string[]): Read {
  const names = tokensOf(words.join(" ")).filter((word) => !["bot", "bots", "and"].includes(word));
  const picks: string[] = [];
  for (const name of names) {
    const colour = oneMeant(name, optionsOf(prompt.question), "a colour of this game");
    if (!colour.ok) return colour;
    picks.push(colour.value.id);
  }
  return replying(prompt.id, { picks });
}

function read(step: StepToRead<CloneWars>): Read {
  const { view, verb, words } = step;
  const prompt = promptOf(view.prompts, verb);
  if (view.viewer === GM) return prompt && verb === "start" ? readStart(prompt, words) : undefined;
  if (prompt && (verb === "buy" || verb === "place")) return readFigures(prompt, words);
  if (prompt && verb === "claim") return readClaim(prompt, words);
  if (verb === "report") return readReport(step);
  const marching = promptOf(view.prompts, "send") ?? (verb === "send" ? undefined : promptOf(view.prompts, "invade"));
  if (marching && ["invade", "attack", "fortify", "move", "send"].includes(verb)) return readMarch(step);
  if (!promptOf(view.prompts, "end")) return undefined;
  if (verb === "end" || verb === "pass") return leftOver(words, ["turn"]) ?? replying("end", { pick: "end" });
  if (verb === "order" || verb === "issue")
    return leftOver(words, ["order", "66"]) ?? replying("end", { pick: "order", confirmed: true });
  return undefined;
}

export const MESSAGES: Messages<CloneWars> = {
  situation,
  hint,
  grammar: {
    verbs: [...TURN_VERBS, ...OTHER_VERBS, ...FIX_VERBS],
    chained: [...TURN_VERBS, "token"],
    continuing: ["lost"],
    repeating: [],
    resuming: ["enter"],
    spending: ["buy", "add"],
  },
  read,
};
