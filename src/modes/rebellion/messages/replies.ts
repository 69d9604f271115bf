// Rebellion's own words in a reply.
import { optionsOf } from "../../../engine/prompt";
import { accept, refuse } from "../../../lib/result";
import { listed, wholeNumber } from "../../../lib/text";
import { firstMeant, leftOver, listHas, oneMeant, tokensOf, wordKey } from "../../../shell/messages/phrases";
import { countedIn, filled, itemsIn, readAnswer, splitAt } from "../../../shell/messages/slots";
import { type Read, replying, type StepToRead, type Verb } from "../../../shell/messages/verbs";
import { promptOf } from "../../../shell/ui/widgets";
import { nameOf } from "../data/cards";
import { distinct } from "../data/terms";
import { optionsFor } from "../rules/round";
import { fitted, lanesOf } from "../rules/transport";
import { namesOf } from "../sentences";
import type { Rebellion } from "../view";
import { openOf } from "./orders";

function readChoice({ prompts, words }: StepToRead<Rebellion>): Read {
  const prompt = prompts.find(({ awaited, question }) => awaited !== undefined && question.kind === "one");
  const number = wholeNumber(tokensOf(words.join(" ")).join(" "));
  if (!prompt || number === undefined) return readAnswer(prompt, words);
  const open = openOf(prompt);
  if (number < 1 || number > open.length) return refuse(`Choose a number from 1 to ${open.length}.`);
  return replying(prompt.id, { pick: open[number - 1].id }, { byNumber: true });
}

function readAssignment({ prompts, said, words }: StepToRead<Rebellion>): Read {
  const prompt = promptOf(prompts, "assign");
  // A leader is sent on a mission, or to a system.
  if (said === "send" && prompts.some(({ verb }) => verb === "activate"))
    return accept({ means: [{ verb: "activate", words }] });
  if (prompt?.question.kind !== "form") return undefined;
  const [mission, leaders] = prompt.question.fields;
  const answer = filled(words, [
    { ...mission, label: "a mission in your hand" },
    { ...leaders, label: "a leader in your pool" },
  ]);
  return answer.ok ? replying(prompt.id, answer.value) : answer;
}

/** "reveal Sabotage at Corellia" answers two prompts, so it is read twice. */
function readCard({ view, before, verb, words }: StepToRead<Rebellion>): Read {
  const cards = promptOf(view.prompts, verb);
  const target = promptOf(view.prompts, verb === "reveal" ? "target" : "prepare");
  const named = target ? optionsFor("card", [view.game.task?.card ?? ""]) : optionsOf(cards?.question);
  if (!cards && !target) {
    const owed = view.prompts.find(({ id }) => ["window", "attack", "block"].includes(id));
    if (owed && verb === "play") return readAnswer(owed, words);
    return view === before ? undefined : accept("wait");
  }
  const card = firstMeant(
    words,
    named,
    verb === "reveal" ? "one of your face-down missions" : "a card that you can play",
  );
  if (!card.ok) return card;
  if (!target) return replying(verb, { pick: card.value.option.id }, { again: true });
  const [rest, targets] = [card.value.rest, optionsOf(target.question)];
  // The first reading may have taken the leader's name as part of the card's.
  const leaders = tokensOf(namesOf(view.game.task?.leaders ?? []));
  const place = rest.filter((word) => !leaders.includes(tokensOf(word).join("")));
  if (tokensOf(place.join(" ")).length > 0) return readAnswer(target, place);
  return targets.length === 1 ? replying(target.id, { pick: targets[0].id }) : accept("done");
}

/** A clause without "from" takes that of the next one that has it. */
function readMove({ view, prompts, words }: StepToRead<Rebellion>): Read {
  const move = view.game.task?.move;
  if (!move || !promptOf(prompts, "bring")) return undefined;
  const lanes = lanesOf(view.game, move);
  const origins = optionsFor("place", distinct(lanes.map(({ from }) => from)));
  let amounts = lanes.map(({ least }) => least);
  let origin = origins.length === 1 ? origins[0].id : undefined;
  for (const item of itemsIn(words).reverse()) {
    const [what, source] = splitAt(item, "from");
    const place = source && oneMeant(source.join(" "), origins, "a place that units can come from");
    if (place && !place.ok) return place;
    origin = place?.value.id ?? origin;
    const { count = 1, all, rest } = countedIn(what);
    if (all && !leftOver(rest, ["fits", "units"])) {
      const wanted = lanes.map(({ from, most }, at) => ((origin ?? from) === from ? most : amounts[at]));
      amounts = fitted(move, lanes, wanted);
    } else if (leftOver(what, ["nothing", "none", "else"]) || !listHas("nothing none", wordKey(what[0] ?? ""))) {
      const offered = lanes
        .map(({ from, unit }, at) => ({ id: `${at}`, label: nameOf(unit), from, at }))
        .filter(({ from }) => (origin ?? from) === from);
      const lane = oneMeant(rest.join(" "), offered, "a unit that can move");
      if (!lane.ok) return lane;
      const { at, label } = lane.value;
      const sources = offered.filter((own) => own.label === label).map(({ from }) => nameOf(from));
      if (sources.length > 1) return refuse(`Say where the ${label} comes from: ${listed(sources, "or")}.`);
      amounts[at] = all ? lanes[at].most : (lanes[at].least > 0 ? 0 : amounts[at]) + count;
    }
  }
  return words.length === 0 ? refuse('Say what moves, or "move nothing".') : replying("bring", { amounts });
}

export const VERBS: readonly Verb<Rebellion>[] = [
  { words: "assign put send take", implied: "on to", read: readAssignment },
  { words: "choose pick select option", idle: "option number", read: readChoice },
  { words: "move bring", read: readMove },
  { words: "reveal", read: readCard },
  { words: "play", read: readCard },
  { words: "activate", subject: "with" },
  { words: "finish finished done", picks: "finish", idle: "assigning assignment" },
  // It holds for the rest of the round, so "done" does not mean it.
  { words: "pass", picks: "pass", idle: "turn" },
];
