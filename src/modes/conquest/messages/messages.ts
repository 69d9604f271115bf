// Galactic Conquest by message: its own words for turns, reports and refits.
import { answerWith } from "../../../battles/report";
import { readReport } from "../../../battles/report-words";
import { formOf, pickField } from "../../../engine/forms";
import { GM, idOf, optionsOf, type Prompt } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { accept, refuse, type Result } from "../../../lib/result";
import { counted, listed } from "../../../lib/text";
import { factionNamed } from "../../../lists/factions";
import type { Messages, StepToRead, Understood } from "../../../shell/messages/orders";
import { answerFrom, leftOver, oneMeant, tokensOf } from "../../../shell/messages/phrases";
import { promptOf } from "../../../shell/ui/widgets";
import { priceOf } from "../rules/transactions";
import { SIDE_NAMES } from "../setup/settings";
import { sideOf } from "../ui/words";
import type { Conquest } from "../view";
import { situation, stagedName } from "./situation";
import { GOODS_VERBS, readTurnStep, TURN_VERBS } from "./turn-words";

const OUTCOME_WORDS = "winner (light | dark | draw) [conceded | forfeit | time]";
const LOSS_WORDS = ", lost (ships, by name or as a0, d1), fled (named pilots who live)";
const REFIT_VERBS = [
  "accept",
  "add",
  "drop",
  "reset",
  "restart",
  "discard",
  "paste",
  "cost",
  "upgrade",
  "keep",
  "named",
];
const OTHER_VERBS =
  "report roll dispute confirm reject code retreat stage spares neutral copy unstage deploy starters rename standing concede ready fight stop order command give send start end done logistics reinforcements sabotage intelligence".split(
    " ",
  );
const RESUMING_VERBS =
  "accept keep deploy stage paste standing add drop discard reset restart retreat report dispute confirm reject roll undo rename unstage starters concede end done spares logistics credits owner raise".split(
    " ",
  );
const FIX_VERBS =
  "decide bot credits bonus rule points owner place sabotaged remove list raise dead alive wounded healed".split(" ");

function turnHints({ game }: View<Conquest>): string[] {
  const { next } = game[game.active];
  const numbering = `What you raise moves as squadron ${next.squadron} or army ${next.army}, and so on, or by its list's name`;
  const price = (what: Parameters<typeof priceOf>[1]): number => priceOf(game, what);
  const buying = `buy logistics (staged squadron or army) for ${price("logistics")}; buy reinforcements (space | ground) for ${price("space")}; buy sabotage (force) for ${price("sabotage")}; buy intelligence (force) for ${price("intelligence")}`;
  const jumps = game.phase === "transactions" ? "" : `, with ${counted(game.jumps, "jump")} left in this phase`;
  const moving = `move ${game.phase === "armies" ? "" : "squadron 1 to (planet); move "}army 1 to (planet)${jumps}`;
  return [
    ...(game.phase === "transactions" ? [buying, numbering] : []),
    moving,
    "invade (planet); detach (hero); join (army)",
    "pass, which ends your turn",
  ];
}

function hint(view: View<Conquest>, prompt: Prompt): string[] | undefined {
  const { verb, battle: number = 0, subject, part } = prompt;
  const whole = idOf({ verb, battle: prompt.battle, subject });
  const refit = view.game.refits.find(({ id }) => id === whole);
  if (refit) {
    const more =
      refit.purpose === "stage"
        ? "discard; cost (unit) (points)"
        : `${refit.purpose === "update" ? "keep, which leaves this list and the rest as they were; cost (unit) (points); " : "restart, which brings the proposal back; "}reset; paste (the whole list)`;
    return prompt.id === refit.id ? [`${refit.title}: accept; drop (unit); add (unit); ${more}`] : [];
  }
  if (verb === "pass") return turnHints(view);
  if (verb === "report") {
    const space = view.game.battles.some((battle) => battle.number === number && battle.arena === "space");
    return [
      `report battle ${number} ${OUTCOME_WORDS}${space ? LOSS_WORDS : ""} [note (text)]; or code (the dispatch case's result code)`,
    ];
  }
  if (verb === "roll") {
    const agreed = optionsOf(prompt.question)[0].id === "fight";
    return [
      agreed
        ? `You have agreed to roll it: fight battle ${number} takes that back`
        : `roll battle ${number}, if the other side agrees too`,
    ];
  }
  if (verb === "dispute")
    return [`dispute battle ${number} winner ... lost ... note (why), for the game master to decide`];
  if (verb === "design") return subject === undefined ? ["start, with starter lists; or start with our own lists"] : [];
  if (verb === "stage")
    return [
      "At any time: stage (a pasted list); copy (staged list); rename (force) (name); standing (refills accept | retreats homeward | defenders strongest | picks accept | rolls always)",
    ];
  if (verb === "move" && prompt.awaited !== undefined) {
    return [
      `${prompt.title}: ${listed(
        optionsOf(prompt.question).map(({ id }) => `"${id}"`),
        "or",
      )}`,
    ];
  }
  if (verb === "fix" && part !== undefined)
    return part === "light"
      ? [`${subject ?? ""} (light | dark | neutral) (${subject === "list" ? "force" : "planet"}) (a pasted list)`]
      : [];
  if (verb === "starters")
    return [
      part === undefined ? "starters, which stages the starter lists" : "starters (faction), for all of one faction's",
    ];
  if (verb === "deploy" && prompt.closed === undefined) return ["deploy (staged squadron) (staged army)"];
  const unsaid = [
    "buy",
    "move",
    "invade",
    "detach",
    "join",
    "spares",
    "neutral",
    "copy",
    "unstage",
    "rename",
    "standing",
    "code",
    "concede",
  ];
  return unsaid.includes(verb) ? [] : undefined;
}

function reporting({ view, verb, words }: StepToRead<Conquest>): Result<Understood> {
  const open = view.game.battles.flatMap(({ number, briefing }) => {
    const prompt = view.prompts.find((own) => own.verb === verb && own.battle === number);
    return prompt && briefing ? [{ prompt, briefing }] : [];
  });
  if (open.length === 0) return accept("wait");
  const skip = tokensOf(words[0] ?? "")[0] === "battle" ? 1 : 0;
  const number = tokensOf(words[skip] ?? "").join("");
  const named = open.find(({ briefing }) => `${briefing.number}` === number);
  if (!named && (skip > 0 || open.length > 1))
    return refuse(
      `Say which battle: ${listed(
        open.map(({ briefing }) => `${briefing.number}`),
        "or",
      )}.`,
    );
  const { prompt, briefing } = named ?? open[0];
  const read = readReport(
    briefing,
    words.slice(named ? skip + 1 : 0),
    (player) => SIDE_NAMES[sideOf(player) ?? "neutral"],
  );
  if (!read.ok) return read;
  const { fields } = answerWith(read.value.report);
  return accept({ reply: { prompt: prompt.id, answer: { fields: { ...fields, text: { text: read.value.note } } } } });
}

/** A list that is being checked comes before a force that is being changed, as on the panel. */
function refitting({ view, before, verb, words, wasShown }: StepToRead<Conquest>): Result<Understood> | undefined {
  const open = view.game.refits.filter(({ id }) => promptOf(view.prompts, id) !== undefined);
  const refit = open.find(({ purpose }) => purpose === "stage") ?? open.find(() => true);
  const all = verb === "accept" && tokensOf(words.join(" ")).some((word) => word === "all" || word === "rest");
  // "Accept all" is read again for as long as the same kind of proposal follows.
  const first = before.game.refits.find(({ id }) => id === refit?.id);
  if (view !== before && (!first || first.purpose !== refit?.purpose)) return accept("done");
  if (!refit) return undefined;
  // Fillers follow from the list that was just raised, and any later step takes them anyway.
  const unseen = refit.purpose !== "fill" && view.prompts.some((prompt) => prompt.id === refit.id && !wasShown(prompt));
  // "Keep" and "accept all" speak for the rest too.
  if (unseen && !all && verb !== "keep") return accept("unseen");
  const pick = { accept: "accept", reset: "reset", restart: "restart", discard: "cancel" }[verb as "accept"] as
    string | undefined;
  const extra = leftOver(words, [
    "these",
    "list",
    "lists",
    "refill",
    "refills",
    "picks",
    "fillers",
    "proposal",
    "proposals",
    "all",
    "rest",
  ]);
  if (pick !== undefined)
    return extra ?? accept({ reply: { prompt: refit.id, answer: { pick } }, again: all, blind: all });
  if (verb === "keep") return extra ?? accept({ reply: { prompt: `${refit.id}:keep`, answer: { pick: "keep" } } });
  if (verb === "add") return accept({ reply: { prompt: `${refit.id}:type`, answer: { text: words.join(" ") } } });
  if (verb !== "drop") return undefined;
  const unit = oneMeant(
    words.join(" "),
    optionsOf(promptOf(view.prompts, `${refit.id}:remove`)?.question),
    "a unit that may be dropped",
  );
  return unit.ok ? accept({ reply: { prompt: `${refit.id}:remove`, answer: { pick: unit.value.id } } }) : unit;
}

/** Staged lists go by their numbers too. */
function deploying({ view, words }: StepToRead<Conquest>): Result<Understood> | undefined {
  const prompt = promptOf(view.prompts, `deploy:${view.viewer}`);
  if (!prompt || prompt.closed !== undefined) return undefined;
  const fields = ["squadron", "army"].map((role) => {
    const lists = view.game.staged.filter((list) => list.role === role);
    return pickField(
      role,
      role,
      lists.map((list) => ({ id: list.id, label: `${stagedName(view.game, list)} ${list.roster.title}` })),
    );
  });
  const answer = answerFrom(
    words.filter((word) => word !== "and"),
    formOf(fields),
  );
  return answer.ok ? accept({ reply: { prompt: prompt.id, answer: answer.value } }) : answer;
}

/** People say yes and no to a report in many ways. */
function checking({ view, verb, words }: StepToRead<Conquest>): Result<Understood> | undefined {
  const open = view.prompts.filter((prompt) => prompt.verb === "confirm");
  if (open.length !== 1) return undefined;
  const extra = leftOver(words, ["report", "battle", `${open[0].battle ?? 0}`]);
  if (verb === "reject" && extra)
    return refuse('To reject it with a reason, write "dispute", your own report, "note" and the reason.');
  return verb === "accept"
    ? (extra ?? accept({ reply: { prompt: open[0].id, answer: { pick: "confirm" } } }))
    : undefined;
}

/** "Roll" agrees to roll a battle, and "fight" takes that back. */
function rolling({ view, verb, words }: StepToRead<Conquest>): Result<Understood> | undefined {
  const open = view.prompts.filter((prompt) => prompt.verb === "roll" && optionsOf(prompt.question)[0].id === verb);
  if (open.length === 0) return verb === "roll" ? accept("wait") : undefined;
  const numbers = open.map(({ battle = 0 }) => `${battle}`);
  const named = numbers.filter((number) => tokensOf(words.join(" ")).includes(number));
  const extra = leftOver(words, ["it", "battle", "after", "all", ...numbers]);
  const meant = named.length > 0 ? named : numbers;
  if (meant.length > 1) return refuse(`Say which battle: ${listed(numbers, "or")}.`);
  return extra ?? accept({ reply: { prompt: open[numbers.indexOf(meant[0])].id, answer: { pick: verb } } });
}

/** "Starters" stages the usual ones, and "starters republic" one faction's. */
function starting({ view, words }: StepToRead<Conquest>): Result<Understood> {
  const prompt = `starters:${view.viewer}`;
  const faction = factionNamed(words.join(" "));
  if (faction !== undefined && promptOf(view.prompts, `${prompt}:faction`))
    return accept({ reply: { prompt: `${prompt}:faction`, answer: { pick: faction } } });
  return leftOver(words, ["stage"]) ?? accept({ reply: { prompt, answer: { pick: "stage" } } });
}

function read(step: StepToRead<Conquest>): Result<Understood> | undefined {
  const { view, verb, words } = step;
  if (verb === "start" && promptOf(view.prompts, "design")) {
    const own = tokensOf(words.join(" ")).includes("own");
    const extra = leftOver(words, [
      "campaign",
      "war",
      "lists",
      ...(own ? ["our", "own"] : ["starter", "starters", "quick"]),
    ]);
    return extra ?? accept({ reply: { prompt: "design", answer: { pick: own ? "muster" : "quick" } } });
  }
  if (view.viewer === GM) return undefined;
  if (verb === "report" || verb === "dispute") return reporting(step);
  if (verb === "roll" || verb === "fight") return rolling(step);
  if (verb === "deploy") return deploying(step);
  if (verb === "starters" && promptOf(view.prompts, `starters:${view.viewer}`)) return starting(step);
  // "End" ends a turn, unless it says that the campaign is meant.
  if (verb === "end" && tokensOf(words.join(" ")).includes("score")) return undefined;
  return (REFIT_VERBS.includes(verb) ? refitting(step) : readTurnStep(step)) ?? checking(step);
}

export const MESSAGES: Messages<Conquest> = {
  situation,
  hint,
  grammar: {
    verbs: [...TURN_VERBS, ...REFIT_VERBS, ...OTHER_VERBS, ...FIX_VERBS],
    chained: [...TURN_VERBS, ...GOODS_VERBS, "confirm", "accept", "retreat", "end", "done"],
    continuing: ["winner", "lost", "losses", "fled", "note"],
    repeating: ["standing"],
    resuming: [...TURN_VERBS, ...RESUMING_VERBS],
    spending: ["buy", ...GOODS_VERBS, "raise"],
  },
  read,
};
