// The Candor campaign by message: its own words for actions and reports.
import { optionsOf, type Prompt } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { present } from "../../../lib/collections";
import { accept, refuse } from "../../../lib/result";
import { listed, wordsIn } from "../../../lib/text";
import { reportVerbs } from "../../../shell/messages/claims";
import { type Messages, weightByKind } from "../../../shell/messages/orders";
import { leftOver, listHas, numberIn, tokensOf, wordKey } from "../../../shell/messages/phrases";
import { answerFrom } from "../../../shell/messages/slots";
import { type Read, replying, type StepToRead } from "../../../shell/messages/verbs";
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

/** "Area 3", "3" or "the convoy". */
function theatreIn({ verb, prompts, words }: StepToRead<Candor>): Read {
  const prompt = prompts.find((own) => own.verb === verb);
  if (!prompt) return accept("wait");
  if (words.some((word) => wordKey(word) === "from")) return refuse("That names where from. Say only where to.");
  const tokens = tokensOf(words.join(" "))
    .filter((token) => !listHas(PLACES, token))
    .map((token) => (listHas("convoys escort", token) ? "convoy" : `${numberIn(token) ?? token}`));
  const pick = THEATRES.find(
    (theatre) =>
      tokens[0] === theatre && tokens.every((token, at) => at === 0 || (token === "convoy" && theatre === token)),
  );
  return pick === undefined
    ? refuse(`Name one place: Area ${listed(THEATRES.slice(0, 5), "or")}, or the convoy.`)
    : replying(prompt.id, { pick });
}

/** These words belong to a design's prompt, or to one whose numbers may be written as "(120, 300)". */
function answering(id: string): (step: StepToRead<Candor>) => Read {
  return ({ view, words }) => {
    const prompt = view.prompts.find((own) => own.id === id || own.verb === id);
    const plain = id === "lightspeed" ? tokensOf(words.join(" ")) : words;
    const answer = prompt && answerFrom(plain, prompt.question);
    return answer?.ok ? replying(prompt?.id ?? "", answer.value) : answer;
  };
}

const PLACES = "fleet area sector enemy their moves goes attacks";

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
    { words: "move attack go jump fly fleet", implied: "to", read: theatreIn },
    { words: "consolidate", read: theatreIn },
    {
      words: "raid",
      idle: `${PLACES} convoy convoys`,
      read: (step) => leftOver(step.words) ?? theatreIn({ ...step, verb: "move", words: ["convoy"] }),
    },
    { words: "roll auto autoresolve resolve", picks: "roll auto", idle: "rep dice resolve", battle: true },
    { words: "reinforce", picks: "reinforce", idle: "fleet" },
    { words: "play", picks: "play", idle: "next turn" },
    { words: "hold", picks: "hold", idle: "fleet" },
    // With a place it is a move, and else the answer to a call for relief.
    {
      words: "send",
      picks: "send",
      idle: "fleet",
      read: ({ words }) =>
        words.some((word) => wordKey(word) === "to") ? accept({ means: [{ verb: "move", words }] }) : undefined,
    },
    { words: "start", picks: "start", idle: "campaign" },
    { words: "add", spends: true },
    { words: "lightspeed", read: answering("lightspeed") },
    ...wordsIn("players difficulty game option name file").map((words) => ({
      words,
      gm: true,
      read: answering(`design:${words}`),
    })),
  ],
  otherVerbs: "card reassign command score commander holder fleet remove equip strip containers actions rule",
  resuming: "start",
};
