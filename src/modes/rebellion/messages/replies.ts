// Rebellion's own words in a reply.
import { fieldOf, GM, optionsOf, type Answer, type Prompt } from "../../../engine/prompt";
import { accept, refuse, type Result } from "../../../lib/result";
import { listed, lowered, wholeNumber } from "../../../lib/text";
import type { StepToRead, Understood } from "../../../shell/messages/orders";
import { firstMeant, leftOver, oneMeant, tokensOf } from "../../../shell/messages/phrases";
import { promptOf } from "../../../shell/ui/widgets";
import { nameOf } from "../data/cards";
import { distinct } from "../data/terms";
import { namesOf } from "../events";
import type { Move } from "../rules/frames";
import { optionsFor } from "../rules/round";
import { fitted, lanesOf } from "../rules/transport";
import type { Rebellion, WarView } from "../view";
import { openOf } from "./orders";

function replying({ id }: Prompt, answer: Answer, again = false): Result<Understood> {
  return accept({ reply: { prompt: id, answer }, again });
}

function picking(prompt: Prompt, words: readonly string[], what: string): Result<Understood> {
  const option = oneMeant(words.join(" "), optionsOf(prompt.question), what);
  return option.ok ? replying(prompt, { pick: option.value.id }) : option;
}

function clausesOf(words: readonly string[]): string[][] {
  return ` ${words.join(" ")} `
    .replaceAll(" and ", ",")
    .split(",")
    .map((clause) => clause.split(" ").filter((word) => word !== ""))
    .filter((clause) => clause.length > 0);
}

function readChoice(prompt: Prompt, words: readonly string[]): Result<Understood> {
  const number = wholeNumber(tokensOf(words.join(" ")).join(" "));
  if (number === undefined) return picking(prompt, words, "a choice here");
  const open = openOf(prompt);
  if (number < 1 || number > open.length) return refuse(`Choose a number from 1 to ${open.length}.`);
  return accept({ reply: { prompt: prompt.id, answer: { pick: open[number - 1].id } }, byNumber: true });
}

function readAssignment(prompt: Prompt, words: readonly string[]): Result<Understood> {
  const mission = firstMeant(words, optionsOf(fieldOf(prompt.question, "mission")), "a mission in your hand");
  if (!mission.ok) return mission;
  const picks: string[] = [];
  for (const clause of clausesOf(mission.value.rest)) {
    const leader = oneMeant(clause.join(" "), optionsOf(fieldOf(prompt.question, "leaders")), "a leader in your pool");
    if (!leader.ok) return leader;
    picks.push(leader.value.id);
  }
  return replying(prompt, { fields: { mission: { pick: mission.value.option.id }, leaders: { picks } } });
}

/** "reveal Sabotage at Corellia" answers two prompts, so it is read twice. */
function readCard({ view, before, verb, words }: StepToRead<Rebellion>): Result<Understood> | undefined {
  const cards = promptOf(view.prompts, verb);
  const target = promptOf(view.prompts, verb === "reveal" ? "target" : "prepare");
  const named = target ? optionsFor("card", [view.game.task?.card ?? ""]) : optionsOf(cards?.question);
  if (!cards && !target) {
    const owed = view.prompts.find(({ id }) => ["window", "attack", "block"].includes(id));
    if (owed && verb === "play") return picking(owed, words, "a card that you can play");
    return view === before ? undefined : accept("wait");
  }
  const card = firstMeant(
    words,
    named,
    verb === "reveal" ? "one of your face-down missions" : "a card that you can play",
  );
  if (!card.ok) return card;
  if (!target) return replying(cards as Prompt, { pick: card.value.option.id }, true);
  const [rest, targets] = [card.value.rest, optionsOf(target.question)];
  // The first reading may have taken the leader's name as part of the card's.
  const leaders = tokensOf(namesOf(view.game.task?.leaders ?? []));
  const place = rest.filter((word) => !leaders.includes(tokensOf(word).join("")));
  if (tokensOf(place.join(" ")).length > 0) return picking(target, place, "a legal target");
  return targets.length === 1 ? replying(target, { pick: targets[0].id }) : accept("done");
}

/** A clause without "from" takes that of the next one that has it. */
function readMove(war: WarView, prompt: Prompt, move: Move, words: readonly string[]): Result<Understood> {
  const lanes = lanesOf(war, move);
  const origins = optionsFor("place", distinct(lanes.map(({ from }) => from)));
  let amounts = lanes.map(({ least }) => least);
  let origin = origins.length === 1 ? origins[0].id : undefined;
  for (const clause of clausesOf(words).reverse()) {
    const cut = clause.findIndex((word) => lowered(word) === "from");
    const what = cut < 0 ? clause : clause.slice(0, cut);
    if (cut >= 0) {
      const place = oneMeant(clause.slice(cut + 1).join(" "), origins, "a place that units can come from");
      if (!place.ok) return place;
      origin = place.value.id;
    }
    const first = tokensOf(what[0] ?? "")[0] ?? "";
    const whole = ["all", "everything"].includes(first);
    if (whole && (what.length === 1 || !leftOver(what.slice(1), ["fits", "units"]))) {
      const wanted = lanes.map(({ from, most }, at) => ((origin ?? from) === from ? most : amounts[at]));
      amounts = fitted(move, lanes, wanted);
    } else if (leftOver(what, ["nothing", "none", "else"]) || (first !== "nothing" && first !== "none")) {
      const count = wholeNumber(first);
      const offered = lanes
        .map(({ from, unit }, at) => ({ id: `${at}`, label: nameOf(unit), from, at }))
        .filter(({ from }) => (origin ?? from) === from);
      const name = (count === undefined && !whole ? what : what.slice(1)).join(" ");
      const plain = oneMeant(name, offered, "a unit that can move");
      const lane =
        plain.ok || !lowered(name).endsWith("s") ? plain : oneMeant(name.slice(0, -1), offered, "a unit that can move");
      if (!lane.ok) return lane;
      const { at, label } = lane.value;
      const sources = offered.filter((own) => own.label === label).map(({ from }) => nameOf(from));
      if (sources.length > 1) return refuse(`Say where the ${label} comes from: ${listed(sources, "or")}.`);
      amounts[at] = whole ? lanes[at].most : (lanes[at].least > 0 ? 0 : amounts[at]) + (count ?? 1);
    }
  }
  return words.length === 0 ? refuse('Say what moves, or "move nothing".') : replying(prompt, { amounts });
}

export function read(step: StepToRead<Rebellion>): Result<Understood> | undefined {
  const { view, verb, words } = step;
  if (view.viewer === GM) return undefined;
  const owed = view.prompts.find(({ awaited }) => awaited !== undefined);
  const [assign, bring, move] = [
    promptOf(view.prompts, "assign"),
    promptOf(view.prompts, "bring"),
    view.game.task?.move,
  ];
  if (verb === "choose" && owed?.question.kind === "one") return readChoice(owed, words);
  if (verb === "assign" && assign) return readAssignment(assign, words);
  if (verb === "move" && bring && move) return readMove(view.game, bring, move, words);
  const proposed = owed && optionsOf(owed.question).some(({ id }) => id === "accept");
  if (verb === "accept" && proposed && words.length === 0) return replying(owed, { pick: "accept" });
  return verb === "reveal" || verb === "play" ? readCard(step) : undefined;
}
