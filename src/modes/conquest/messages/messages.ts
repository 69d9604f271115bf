// Galactic Conquest by message: its own words for turns, reports and refits.
import { answerWith } from "../../../battles/report";
import { readReport, REPORT_KEYS } from "../../../battles/report-words";
import { sideOfParty } from "../../../engine/commanders";
import { formOf, pickField } from "../../../engine/forms";
import { fieldOf, idOf, optionsOf, type Prompt, requiredIn } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { present } from "../../../lib/collections";
import { accept } from "../../../lib/result";
import { counted, listed } from "../../../lib/text";
import { factionNamed } from "../../../lists/factions";
import { reportVerbs } from "../../../shell/messages/claims";
import { type Messages, weightByKind } from "../../../shell/messages/orders";
import { leftOver, listHas, tokensOf, withoutIdle, wordKey } from "../../../shell/messages/phrases";
import { itemsIn, readAnswer, splitAt } from "../../../shell/messages/slots";
import { type Read, replying, type StepToRead } from "../../../shell/messages/verbs";
import { promptOf } from "../../../shell/ui/widgets";
import { RAID } from "../league/order-form";
import { commanderOf } from "../rules/commanders";
import { priceOf } from "../rules/transactions";
import { neighboursOf } from "../setup/lanes";
import { SIDE_NAMES, SIDES } from "../setup/settings";
import { forceName, sideOf } from "../ui/words";
import type { Conquest } from "../view";
import { deployReplies, LEAGUE_VERBS, leagueHint } from "./league-words";
import { brief, situation } from "./situation";
import { renamed, TURN_VERBS } from "./turn-words";

const OUTCOME_WORDS = "winner (light | dark | draw) [conceded | forfeit | time]";
const LOSS_WORDS = ", lost (ships, by name or as a0, d1), fled (named pilots who live)";
const OTHER_VERBS =
  `stage spares neutral copy unstage rename paste cost upgrade named stop order command relist picks present volunteer plays callsign garrison discord
  credits bonus rule points owner place sabotaged list dead alive wounded healed`.replace("\n ", "");
const RESUMING_VERBS =
  `buy move invade detach join pass accept keep deploy stage paste standing add drop discard reset restart
  retreat report dispute confirm reject roll undo rename unstage starters concede end done spares logistics credits owner raise`.replace(
    "\n ",
    "",
  );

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
    'pass, which ends your turn. Add "ready" if you want no say in this round\'s refills unless you fight',
  ];
}

function hint(view: View<Conquest>, prompt: Prompt): string[] | undefined {
  const { verb, battle: number = 0, subject, part } = prompt;
  const inLeague = view.game.season && leagueHint(view, prompt);
  if (inLeague) return inLeague;
  const whole = idOf({ verb, battle: prompt.battle, subject });
  const refit = view.game.refits.find(({ id }) => id === whole);
  if (refit) {
    const more =
      refit.purpose === "stage"
        ? "discard; cost (unit) (points)"
        : `${refit.purpose === "update" ? "keep, which leaves this list and the rest as they were; cost (unit) (points); " : "restart, which brings the proposal back; "}reset; paste (the whole list)`;
    return prompt.id === refit.id ? [`${refit.title}: accept; drop (unit); add (unit); ${more}`] : [];
  }
  if (verb === "discord")
    return commanderOf(view.game, subject)?.discord === undefined ? ["discord (your id), to be pinged"] : [];
  if (verb === "pass") return turnHints(view);
  if (verb === "report") {
    const space = view.game.battles.some((battle) => battle.number === number && battle.arena === "space");
    const field = (id: string, words: string): string => (fieldOf(prompt.question, id) ? words : "");
    const extras = `${field("score", " [, score (winner's)-(loser's)]")}${field("honoured", `${space ? "" : " [, lost (units)]"} [, honoured (unit)]`)}`;
    return [
      `report battle ${number} ${OUTCOME_WORDS}${space ? LOSS_WORDS : ""}${extras} [note (text)]; or code (the dispatch case's result code)`,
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
  const unsaid = "buy move invade detach join spares neutral copy unstage rename standing code concede";
  return listHas(unsaid, verb) ? [] : undefined;
}

function ready(view: View<Conquest>, prompt: Prompt): string[] | undefined {
  const [{ game, viewer, commander, prompts }, { verb, battle = 0, question }] = [view, prompt];
  if (verb === "deploy" && game.season) return deployReplies(view, prompt);
  if (verb === "report")
    return [`roll battle ${battle}`, ...SIDES.map((side) => `report battle ${battle} winner ${side}`)];
  if (verb === "confirm") return [`confirm battle ${battle}`, `reject battle ${battle}`];
  if (verb === "order" && game.season) {
    const word = game.season.fixtures.some(
      ({ number, attacker }) => number === battle && sideOfParty(attacker) === viewer,
    )
      ? "attack"
      : "defend";
    const open = optionsOf(fieldOf(question, "planet")).filter(({ closed }) => closed === undefined);
    const which =
      prompts.filter((own) => own.verb === verb && own.commander === commander).length > 1 || commander === undefined
        ? `battle ${battle}: `
        : "";
    return open.map(({ id }) => (id === RAID ? `${which}raid` : `${which}${word} ${id}`));
  }
  if (verb === "rested") return ["ready"];
  if (verb === "design") return ["start"];
  if (optionsOf(question).some(({ id }) => id === "accept")) return ["accept"];
  if (verb !== "pass") return undefined;
  // Before the forces' own phase, a ready move is a single jump.
  const moves = game.forces
    .filter(({ side }) => side === viewer)
    .flatMap((force) =>
      neighboursOf(game.settings.lanes, force.at)
        .slice(0, 3)
        .map((to) => `move ${forceName(force)} to ${to}`),
    );
  const invasions = prompts
    .filter((own) => own.verb === "invade")
    .flatMap((own) => optionsOf(own.question).map(({ id }) => `invade ${id}`));
  return ["pass", ...invasions, ...moves];
}

const REPORTS = reportVerbs<Conquest>(REPORT_KEYS, ({ view }, prompt, claims) => {
  const briefing = present(view.game.battles.find(({ number }) => number === prompt.battle)?.briefing, "the briefing");
  const report = readReport(briefing, claims, view.viewer, (player) => SIDE_NAMES[sideOf(player) ?? "neutral"]);
  return report.ok ? accept(answerWith(report.value)) : report;
});

/** A list that is being checked comes before a force that is being changed, as on the panel. */
function refitting({ view, before, prompts, verb, words, wasShown }: StepToRead<Conquest>): Read {
  const open = view.game.refits.filter(({ id }) => promptOf(prompts, id) !== undefined);
  const refit = open.find(({ purpose }) => purpose === "stage") ?? open.find(() => true);
  const all = verb === "accept" && tokensOf(words.join(" ")).some((word) => word === "all" || word === "rest");
  // "Accept all" is read again for as long as the same kind of proposal follows.
  const first = before.game.refits.find(({ id }) => id === refit?.id);
  if (view !== before && (!first || first.purpose !== refit?.purpose)) return accept("done");
  const main = refit && promptOf(prompts, refit.id);
  if (!refit || !main) return undefined;
  // Fillers follow from the list that was just raised, and any later step takes them anyway.
  const unseen = refit.purpose !== "fill" && !wasShown(main);
  // "Keep" and "accept all" speak for the rest too.
  if (unseen && !all && verb !== "keep") return accept("unseen");
  const named = words.slice(listHas(verb === "add" ? "a an" : "1", wordKey(words[0] ?? "")) ? 1 : 0);
  if (verb === "add") return replying(idOf({ ...main, part: "type" }), { text: named.join(" ") });
  if (verb === "drop") {
    const [read, items] = [readAnswer(promptOf(prompts, idOf({ ...main, part: "remove" })), named), itemsIn(words)];
    return read?.ok === false && items.length > 1
      ? accept({ means: items.map((item) => ({ verb, words: item })) })
      : read;
  }
  const prompt = verb === "keep" ? idOf({ ...main, part: verb }) : refit.id;
  return (
    leftOver(words, ["all", "rest"]) ??
    replying(prompt, { pick: verb === "discard" ? "cancel" : verb }, { again: all, blind: all })
  );
}

/** Said ahead of the round's end, it spares the other side the wait. */
function resting({ view, start, prompts, words }: StepToRead<Conquest>): Read {
  const [rested, standing] = [
    prompts.find(({ verb }) => verb === "rested"),
    prompts.find(({ verb }) => verb === "standing"),
  ];
  const extra = leftOver(words);
  if (extra || rested) return extra ?? replying(rested?.id ?? "", { pick: "ready" });
  if (prompts.some(({ verb }) => verb === "refill")) return accept("wait");
  const late = view.game.phase === "reinforcement" || view.game.round !== start.game.round;
  return late ? accept("done") : standing && replying(standing.id, { pick: "quiet once" });
}

/** Staged lists go by their numbers too. */
function deploying({ view, prompts, words }: StepToRead<Conquest>): Read {
  const prompt = prompts.find(({ verb, closed }) => verb === "deploy" && closed === undefined);
  if (prompt?.question.kind !== "form")
    return words.some((word) => wordKey(word) === "to") ? accept({ means: [{ verb: "move", words }] }) : undefined;
  const fields = requiredIn(prompt.question).map(({ id, question }) =>
    pickField(id, id, renamed(view.game, optionsOf(question))),
  );
  return readAnswer(prompt, withoutIdle(words, "and"), formOf(fields));
}

/** "Swap the Rookie for a Bandit", and "a Bandit instead of the Rookie". */
function swapping({ view, words }: StepToRead<Conquest>): Read {
  const [instead, replaced] = splitAt(words, "instead");
  const [old, fresh] =
    replaced && view.game.refits.length > 0 ? [replaced, instead] : splitAt(withoutIdle(words, "out"), "for with");
  return fresh && accept({ means: [old, fresh].map((own, at) => ({ verb: at === 0 ? "drop" : "add", words: own })) });
}

/** "Starters" stages the usual ones, and "starters republic" one faction's. */
function starting({ prompts, words }: StepToRead<Conquest>): Read {
  const [faction, offers] = [factionNamed(words.join(" ")), prompts.filter(({ verb }) => verb === "starters")];
  const prompt = offers.find(({ part }) => (part === undefined) === (faction === undefined));
  return (
    prompt &&
    ((faction === undefined ? leftOver(words, ["stage"]) : undefined) ??
      replying(prompt.id, { pick: faction ?? "stage" }))
  );
}

function beginning({ view, words }: StepToRead<Conquest>): Read {
  const own = tokensOf(words.join(" ")).includes("own");
  const extra = leftOver(words, own ? ["own"] : ["starter", "starters", "quick"]);
  return promptOf(view.prompts, "design") && (extra ?? replying("design", { pick: own ? "muster" : "quick" }));
}

const LISTS = "these list lists refill refills picks fillers proposal proposals proposed suggested suggestion ships";

export const MESSAGES: Messages<Conquest> = {
  situation,
  hint,
  brief,
  ready,
  weightOf: weightByKind("round", "result captured orbit", "turn reported rolled orders salvage"),
  verbs: [
    ...TURN_VERBS,
    ...REPORTS,
    ...LEAGUE_VERBS,
    {
      words: "accept accepted approve",
      picks: "confirm agree",
      idle: `${LISTS} report result`,
      battle: true,
      read: refitting,
    },
    { words: "add", read: refitting },
    { words: "drop remove cut ditch", idle: "list refill", read: refitting },
    { words: "swap replace switch exchange", implied: "instead", read: swapping },
    ...["keep", "reset", "restart", "discard"].map((words) => ({ words, idle: LISTS, read: refitting })),
    { words: "ready", idle: "next round", read: resting },
    { words: "deploy", read: deploying },
    { words: "starters", read: starting },
    { words: "start", idle: "campaign war lists", gm: true, read: beginning },
  ],
  otherVerbs: OTHER_VERBS,
  resuming: RESUMING_VERBS,
  placeOf: ({ game }, battle) => game.battles.find(({ number }) => number === battle)?.briefing?.planet,
};
