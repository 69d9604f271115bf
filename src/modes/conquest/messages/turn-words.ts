// A turn in plain words: buy, move, invade, detach, join and pass. Naming a later phase's step passes the earlier ones.
import { plainOptions } from "../../../engine/forms";
import { optionsOf, type Option } from "../../../engine/prompt";
import { accept, refuse, type Result } from "../../../lib/result";
import { lowered, wholeNumber } from "../../../lib/text";
import type { StepToRead, Understood } from "../../../shell/messages/orders";
import { firstMeant, leftOver, oneMeant, tokensOf } from "../../../shell/messages/phrases";
import { promptOf } from "../../../shell/ui/widgets";
import type { Purchase } from "../events";
import { arenaOf } from "../rules/map";
import { priceOf } from "../rules/transactions";
import { forceName } from "../ui/words";
import type { Conquest, ForceView } from "../view";
import type { Phase } from "../world";
import { stagedName } from "./situation";

type Step = StepToRead<Conquest>;
type Read = Result<Understood>;

export const TURN_VERBS = ["buy", "move", "invade", "detach", "join", "pass"];
export const GOODS_VERBS = ["logistics", "reinforcements", "sabotage", "intelligence"];
const PHASES: readonly Phase[] = ["transactions", "squadrons", "armies"];
const PHASE_WORDS = [
  ["buying", "transactions"],
  ["squadron", "squadrons"],
  ["army", "armies"],
];
const PHASE_NAMES = ["Transactions are", "Squadron movement is", "Army movement is"];
const GOODS: readonly { id: Purchase; label: string }[] = [
  { id: "logistics", label: "Improved Logistics" },
  { id: "space", label: "Reinforcements space" },
  { id: "ground", label: "Reinforcements ground" },
  { id: "sabotage", label: "Sabotage" },
  { id: "intelligence", label: "Intelligence" },
];

function isNumber(word: string | undefined): boolean {
  return wholeNumber(tokensOf(word ?? "")[0] ?? "") !== undefined;
}

function replying(prompt: string, pick: string, again = false, confirmed = true): Read {
  return accept({ reply: { prompt, answer: { pick, confirmed } }, again });
}

/** What must happen before a step of `phase` can be taken, if anything. A filler's proposal is taken as it is. */
function leadIn({ view }: Step, phase: Phase): Read | undefined {
  const { prompts, game, viewer } = view;
  const [now, wanted] = [PHASES.indexOf(game.phase), PHASES.indexOf(phase)];
  if (promptOf(prompts, `fill:${viewer}`))
    return accept({ reply: { prompt: `fill:${viewer}`, answer: { pick: "accept" } }, again: true, blind: true });
  if (!promptOf(prompts, "pass")) return accept("wait");
  if (now > wanted) return refuse(`${PHASE_NAMES[wanted]} over for this turn.`);
  return now < wanted ? replying("pass", game.phase, true) : undefined;
}

function buy(step: Step, typed: readonly string[]): Read {
  const { game, prompts } = step.view;
  // The orders give the price after "for".
  const priced = typed.findIndex((word, at) => lowered(word) === "for" && isNumber(typed[at + 1]));
  const words =
    priced < 0
      ? typed
      : [...typed.slice(0, priced), ...typed.slice(priced + 2).filter((word) => !word.startsWith("credit"))];
  // Reinforcements may be named either way round.
  const reversed = words.length > 1 && ["space", "ground"].includes(lowered(words[0]));
  const first = firstMeant(reversed ? [words[1], words[0], ...words.slice(2)] : words, GOODS, "a bonus");
  if (!first.ok) return first;
  const lead = leadIn(step, "transactions");
  if (lead) return lead;
  const { option, rest } = first.value;
  const offer = promptOf(prompts, `buy:${option.id}`);
  const price = priceOf(game, option.id);
  if (priced >= 0 && tokensOf(typed[priced + 1].replaceAll(",", "")).join(" ") !== `${price}`)
    return refuse(`It costs ${price}.`);
  if (!offer || offer.closed !== undefined) return refuse(offer?.closed ?? "That cannot be bought now.");
  if (option.id === "space" || option.id === "ground") return leftOver(rest) ?? replying(offer.id, "buy");
  const named = ({ id, label }: Option): Option => {
    const [list, force] = [game.staged.find((own) => own.id === id), game.forces.find((own) => own.id === id)];
    return {
      id,
      label: list
        ? `${stagedName(game, list)} ${list.roster.title}`
        : force
          ? `${forceName(force)} ${force.at}`
          : label,
    };
  };
  const target = oneMeant(
    rest.join(" "),
    optionsOf(offer.question).map((own) => named(own)),
    option.id === "logistics" ? "a staged list that is not on the map" : "a force",
  );
  return target.ok ? replying(offer.id, target.value.id) : target;
}

/** A force also goes by its list's title, which for a lone pilot or hero is his name. */
function mover(step: Step): Result<{ option: Option & { force: ForceView }; rest: readonly string[] }> {
  const { view, words, verb } = step;
  const own = view.game.forces.filter(({ side }) => side === view.viewer);
  const named = (title: boolean): (Option & { force: ForceView })[] =>
    own.map((force) => ({
      id: force.id,
      label: title ? (force.secrets?.roster.title ?? "") : forceName(force),
      force,
    }));
  // In "squadron 7 to Hoth", "squadron" alone must not be taken for the only one.
  const numbered = words.findIndex((word, at) => at > 0 && at < 3 && isNumber(word));
  const exact = oneMeant(words.slice(0, numbered + 1).join(" "), named(false), "a force of yours");
  const kinds = ["squadron", "army", "pilot", "hero"];
  if (numbered > 0 && !exact.ok && kinds.includes(lowered(words[numbered - 1]))) return exact;
  const first = firstMeant(words, named(false), "a force of yours");
  const titled = first.ok ? first : firstMeant(words, named(true), "a force of yours");
  const beaten = named(false).find(({ id }) => promptOf(view.prompts, `move:${id}`)?.awaited !== undefined);
  return titled.ok ? titled : verb === "retreat" && beaten ? accept({ option: beaten, rest: words }) : first;
}

/** "To Hoth", or "from Yavin 4 to Hoth". Whatever else stands before "to" may change the meaning. */
function destination(words: readonly string[], force: ForceView, planets: readonly Option[]): Result<Option> {
  const plain = words.map((word) => lowered(word));
  const to = plain.findIndex((word) => word === "to" || word === "->" || word === "→");
  const placed = plain[0] === "from" || (to > 0 && plain[0] === "at");
  if (placed && to < 0) return refuse(`Say where ${force.id} goes, with "to".`);
  const before = words.slice(0, Math.max(0, to));
  const origin = placed ? oneMeant(before.join(" "), planets, "a planet") : undefined;
  if (origin?.ok && origin.value.id !== force.at)
    return refuse(`${force.id} is at ${force.at}, not ${origin.value.id}.`);
  if (origin && !origin.ok) return origin;
  const extra = placed ? undefined : leftOver(before, ["back", "over", ...tokensOf(force.at)]);
  return extra ?? oneMeant(words.slice(to + 1).join(" "), planets, "a planet");
}

function move(step: Step): Read {
  const { game, prompts } = step.view;
  const first = mover(step);
  if (!first.ok) return promptOf(prompts, "pass") ? first : accept("wait");
  const { option, rest } = first.value;
  const planet = destination(rest, option.force, plainOptions(game.planets.map(({ name }) => name)));
  if (!planet.ok) return planet;
  const prompt = promptOf(prompts, `move:${option.id}`);
  const retreating = prompt?.awaited !== undefined;
  const lead = retreating ? undefined : leadIn(step, arenaOf(option.force.kind) === "space" ? "squadrons" : "armies");
  // Only certain death needs the player's "anyway".
  const fatal = optionsOf(prompt?.question).some(({ id, group }) => id === planet.value.id && group === "fatal");
  return lead ?? replying(`move:${option.id}`, planet.value.id, false, !fatal);
}

/** One of the acts that cost no jump. With one on offer, no more need be said. */
function act(step: Step, labels: (force: ForceView, option: Option) => string[]): Read {
  const { verb, words, view } = step;
  const lead = leadIn(step, "armies");
  if (lead) return lead;
  const acts = view.game.forces.flatMap((force) => {
    const prompt = promptOf(view.prompts, `${verb}:${force.id}`);
    return optionsOf(prompt?.question).map((option) => ({
      prompt: prompt?.id ?? "",
      id: option.id,
      names: labels(force, option),
    }));
  });
  if (acts.length === 0) return refuse(`No force of yours is placed to ${verb}.`);
  if (tokensOf(words.join(" ")).length === 0 && acts.length === 1) return replying(acts[0].prompt, acts[0].id);
  const inOrder = (at: number): Result<(typeof acts)[number]> =>
    oneMeant(
      words.join(" "),
      acts.map((own) => ({ ...own, label: own.names[at] })),
      `a way to ${verb}`,
    );
  const [one, other] = [inOrder(0), inOrder(1)];
  const found = one.ok || !other.ok ? one : other;
  return found.ok ? replying(found.value.prompt, found.value.id) : found;
}

/** The last pass of a reply ends the turn. Any earlier one is implied by the steps after it. */
function pass(step: Step): Read {
  const { view, before, later } = step;
  const { prompts, game, viewer } = view;
  const extra = leftOver(step.words, [...PHASE_WORDS.flat(), "turn", "phase", "movement", "moving"]);
  if (extra) return extra;
  if (
    before.game.active !== viewer ||
    !PHASES.includes(before.game.phase) ||
    promptOf(before.prompts, `refill:${viewer}`)
  ) {
    const routine = promptOf(prompts, `rested:${viewer}`) ?? promptOf(prompts, `refill:${viewer}`);
    if (routine?.id === `refill:${viewer}` && !step.wasShown(routine)) return accept("unseen");
    return routine ? replying(routine.id, optionsOf(routine.question)[0].id) : accept("wait");
  }
  if (game.turns !== before.game.turns || !PHASES.includes(game.phase) || view.ending) return accept("done");
  const named = PHASE_WORDS.findIndex((own) => tokensOf(step.words.join(" ")).some((word) => own.includes(word)));
  if (named >= 0)
    return PHASES.indexOf(game.phase) > named
      ? accept("done")
      : (leadIn(step, game.phase) ?? replying("pass", game.phase, true));
  // Buying comes first in a turn, so a purchase after a pass belongs to the next one.
  const next = later.find((verb) => TURN_VERBS.includes(verb)) ?? "buy";
  if (promptOf(prompts, "pass") && next !== "buy") return accept("done");
  return leadIn(step, game.phase) ?? replying("pass", game.phase, true);
}

export function readTurnStep(step: Step): Read | undefined {
  const { verb, words } = step;
  const both = (force: ForceView, { id }: Option): string[] => {
    const hero = force.kind === "hero" ? ` ${force.secrets?.roster.units[0].name ?? ""}` : "";
    return [`${id} ${forceName(force)}${hero}`, `${forceName(force)}${hero} ${id}`];
  };
  if (verb === "buy") return buy(step, words);
  if (GOODS_VERBS.includes(verb)) return buy(step, [verb, ...words]);
  if (verb === "move" || verb === "retreat") return move(step);
  if (verb === "invade" || verb === "detach" || verb === "join") return act(step, both);
  return verb === "pass" || verb === "end" || verb === "done" ? pass(step) : undefined;
}
