// The Candor campaign by message: its own words for actions and reports.
import { optionsOf, type Prompt, type Question } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { present } from "../../../lib/collections";
import { accept, refuse } from "../../../lib/result";
import { reportVerbs } from "../../../shell/messages/claims";
import { ATTACKING, MOVING } from "../../../shell/messages/english";
import { type Messages, weightByKind } from "../../../shell/messages/orders";
import { leftOver, listHas, tokensOf, wordKey } from "../../../shell/messages/phrases";
import { readAnswer } from "../../../shell/messages/slots";
import type { Read, StepToRead } from "../../../shell/messages/verbs";
import { STANDING_ORDERS } from "../rules/offers";
import { answerWith } from "../rules/report";
import { THEATRES } from "../setup/units";
import type { Candor } from "../view";
import { FATE_KEYS, readReport } from "./report-words";
import { situation } from "./situation";

function hint({ game }: View<Candor>, prompt: Prompt): string[] | undefined {
  const { verb, subject: second } = prompt;
  const { closed, title, question } = prompt;
  const labels = optionsOf(question).map(({ label }) => label);
  if (verb === "design") {
    if (second === undefined) return ["start"];
    return [
      `${title}: ${second} (${labels.length > 0 ? labels.join(" | ") : second === "option" ? "rule) (value" : "text"})`,
    ];
  }
  if (verb === "fix") return undefined;
  if (closed !== undefined) return [];
  if (verb === "card" || verb === "reassign") return [`${title}: ${verb} (${labels.join(" | ")})`];
  const hints: Record<string, string | undefined> = {
    roll: "roll, for your REP",
    play: `play, for turn ${game.turn}`,
    pass: "pass, which ends your actions",
    move: "move (1 to 5), or raid",
    reinforce: "reinforce",
    consolidate: "consolidate (1 to 5 | convoy)",
    relief: `${title} send, or hold`,
    auto: "auto, which auto-resolves the battle",
    fight: "fight, which takes your offer back",
    report:
      'report (fate) (how many) (group), with commas between fates, as in "report destroyed 2 E2 R1, withdrew all empire, rebels retrieved 1". The fates are destroyed, boarded and withdrew. What you leave out stayed or was saved. Or: code (the dispatch case\'s result code)',
    standing: `At any time: standing (${STANDING_ORDERS.map(({ topic }) => topic).join(" | ")}) (on | off); name (ship) card (number) (upgrade); command admiral; concede`,
    command: labels[0] === "Take command" ? "command player, which takes this side back from the admiral" : "",
    lightspeed: "lightspeed (x) (y), which rolls an arrival at that spot, in millimetres from the bottom left",
    code: "",
    name: "",
    concede: "",
  };
  const words = hints[verb];
  return words === undefined ? undefined : words === "" ? [] : [words];
}

const DESIGN_VERBS = "players difficulty game option name file";
const PLACES = "fleet area sector enemy their moves goes attacks";
const PLACE: Question = {
  kind: "one",
  options: THEATRES.map((id) => ({ id, label: id === "convoy" ? "the convoy escort" : `Area ${id}` })),
};

function asked({ verb, prompts }: StepToRead<Candor>): Prompt | undefined {
  return prompts.find((own) => own.verb === verb);
}

function readPlace(step: StepToRead<Candor>): Read {
  const read = readAnswer(asked(step), step.words, PLACE);
  return read?.ok === false ? refuse("Name one place: Area 1 to 5, or the convoy. Say only where to.") : read;
}

export const MESSAGES: Messages<Candor> = {
  situation,
  hint,
  ready: (_view, { verb }) => {
    if (verb === "pass") return ["pass", "reinforce", "raid", ...THEATRES.slice(0, 5).map((area) => `move ${area}`)];
    return verb === "confirm" ? ["confirm", "reject"] : listHas("roll auto play", verb) ? [verb] : undefined;
  },
  weightOf: weightByKind("turn", "result", "rep roll arrivals reported"),
  verbs: [
    ...reportVerbs<Candor>(FATE_KEYS, ({ view }, _prompt, claims) => {
      const report = readReport(present(view.game.briefing, "the briefing"), claims, view.viewer);
      return report.ok ? accept(answerWith(report.value)) : report;
    }),
    // With a place it is a move, and else the answer to a call for relief.
    {
      words: "send",
      picks: "send",
      idle: "fleet",
      read: ({ words }) =>
        words.some((word) => wordKey(word) === "to") ? accept({ means: [{ verb: "move", words }] }) : undefined,
    },
    { words: `${MOVING} ${ATTACKING} take fleet`, idle: PLACES, implied: "to", read: readPlace },
    { words: "consolidate", idle: PLACES, read: readPlace },
    {
      words: "raid",
      idle: `${PLACES} convoy convoys`,
      read: (step) => leftOver(step.words) ?? readPlace({ ...step, verb: "move", words: ["convoy"] }),
    },
    { words: "roll auto autoresolve resolve", picks: "roll auto", idle: "rep dice resolve", battle: true },
    { words: "reinforce reinforcements", picks: "reinforce", idle: "fleet get" },
    { words: "play", picks: "play", idle: "next turn" },
    { words: "hold", picks: "hold", idle: "fleet" },
    { words: "start", picks: "start", idle: "campaign" },
    { words: "add", spends: true },
    // Its numbers may be written as "(120, 300)".
    { words: "lightspeed", read: (step) => readAnswer(asked(step), tokensOf(step.words.join(" "))) },
  ],
  otherVerbs: `${DESIGN_VERBS} card reassign command score commander holder fleet remove equip strip containers actions rule`,
  resuming: "start",
};
