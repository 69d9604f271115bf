// The Candor campaign by message: its own words for actions and reports.
import { GM, optionsOf, type Answer, type Prompt } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { accept, refuse, type Result } from "../../../lib/result";
import { harmless, listed, replaced, wordsIn } from "../../../lib/text";
import type { Messages, StepToRead, Understood } from "../../../shell/messages/orders";
import { answerFrom, leftOver, originFault, tokensOf } from "../../../shell/messages/phrases";
import { promptOf } from "../../../shell/ui/widgets";
import { STANDING_ORDERS } from "../rules/offers";
import { answerWith } from "../rules/report";
import { THEATRES } from "../setup/units";
import type { Candor } from "../view";
import { readReport } from "./report-words";
import { situation } from "./situation";

/** The steps of one word: the verb of their prompt, their pick, and what else may be said with them. */
const SIMPLE: readonly [words: string[], prompt: string, pick: string, idle: string[]][] = [
  [["roll"], "roll", "roll", ["rep", "dice"]],
  [["play"], "play", "play", ["next", "turn"]],
  [["reinforce"], "reinforce", "reinforce", ["fleet"]],
  [["raid"], "move", "convoy", ["enemy", "convoy", "convoys"]],
  [["pass", "end", "done"], "pass", "pass", ["turn", "actions"]],
  [["send"], "relief", "send", ["fleet"]],
  [["hold"], "relief", "hold", ["fleet", "back"]],
  [["auto", "autoresolve"], "auto", "auto", ["resolve", "battle"]],
  [["fight"], "fight", "fight", ["after", "all", "battle"]],
  [["confirm", "accept"], "confirm", "confirm", ["report", "battle"]],
  [["reject"], "confirm", "reject", ["report", "battle"]],
];
const MOVING = ["move", "attack", "go"];
const DESIGNING = ["players", "difficulty", "game", "option", "name", "file"];
const OTHER_VERBS = "start consolidate card reassign report code lightspeed standing command concede".split(" ");
const FIX_VERBS = "score commander holder fleet add remove equip strip containers actions rule".split(" ");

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

function replying(prompt: Prompt, answer: Answer): Result<Understood> {
  return accept({ reply: { prompt: prompt.id, answer } });
}

function theatreIn(prompt: Prompt, words: readonly string[]): Result<Understood> {
  const origin = words.map((_word, at) => originFault(words.slice(at)) ?? "").find((fault) => fault !== "");
  if (origin !== undefined) return refuse(origin);
  const tokens = tokensOf(words.join(" ")).filter(
    (token) => !["fleet", "area", "sector", "enemy", "please"].includes(token),
  );
  const named =
    tokens.length > 0 && tokens.every((token) => ["convoy", "convoys", "escort"].includes(token))
      ? "convoy"
      : tokens.join(" ");
  const pick = THEATRES.find((theatre) => theatre === named);
  return pick === undefined
    ? refuse(`Name one place: Area ${listed(THEATRES.slice(0, 5), "or")}, or the convoy.`)
    : replying(prompt, { pick });
}

function designing({ view, verb, words }: StepToRead<Candor>): Result<Understood> | undefined {
  const prompt = promptOf(view.prompts, verb === "start" ? "design" : `design:${verb}`);
  if (!prompt) return undefined;
  if (verb === "start") return leftOver(words, ["campaign"]) ?? replying(prompt, { pick: "start" });
  const answer = answerFrom(words, prompt.question);
  return answer.ok ? replying(prompt, answer.value) : answer;
}

function read(step: StepToRead<Candor>): Result<Understood> | undefined {
  const { view, verb } = step;
  const { phase, briefing, turn } = view.game;
  if (phase === "design") return designing(step);
  if (view.viewer === GM) return undefined;
  const open = (name: string): Prompt | undefined => view.prompts.find((prompt) => prompt.verb === name);
  // The battle's number may be given, and must then be right.
  const [first, second] = step.words.slice(0, 2).map((word) => tokensOf(word).join(""));
  const numbered = briefing !== undefined && first === "battle" && second === `${briefing.number}`;
  const words = step.words.slice(numbered ? 2 : 0);
  const simple = SIMPLE.find(([verbs]) => verbs.includes(verb));
  const prompt = open(simple ? simple[1] : MOVING.includes(verb) ? "move" : verb);
  if (simple)
    return prompt
      ? (leftOver(words, [...simple[3], ...(verb === "play" ? [`${turn}`] : [])]) ??
          replying(prompt, { pick: simple[2] }))
      : accept("wait");
  if (MOVING.includes(verb) || verb === "consolidate") return prompt ? theatreIn(prompt, words) : accept("wait");
  if (verb === "lightspeed" && prompt) {
    const answer = answerFrom(
      wordsIn(
        replaced(harmless(words.join(" ")), ",", " ")
          .replaceAll("(", "")
          .replaceAll(")", ""),
      ),
      prompt.question,
    );
    return answer.ok ? replying(prompt, answer.value) : answer;
  }
  if (verb !== "report") return undefined;
  if (!prompt || !briefing) return accept("wait");
  if (first === "battle" && !numbered) return refuse(`The open battle is number ${briefing.number}.`);
  const report = readReport(briefing, words);
  return report.ok ? replying(prompt, answerWith(report.value)) : report;
}

const CHAINED = [...SIMPLE.flatMap(([words]) => words), ...MOVING, "consolidate"];

export const MESSAGES: Messages<Candor> = {
  situation,
  hint,
  grammar: {
    verbs: [...CHAINED, ...DESIGNING, ...OTHER_VERBS, ...FIX_VERBS],
    chained: CHAINED,
    continuing: ["destroyed", "boarded", "withdrew", "saved", "lost", "retrieved", "rebels", "empire", "alliance"],
    repeating: ["standing"],
    resuming: ["start"],
    spending: ["add"],
  },
  read,
};
