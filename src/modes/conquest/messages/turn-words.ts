// A turn in plain words: buy, move, invade, detach, join and pass. Naming a later phase's step passes the earlier ones.
import { pickIn, plainOptions } from "../../../engine/forms";
import { type Option, optionsOf, partOf } from "../../../engine/prompt";
import { accept, refuse } from "../../../lib/result";
import { wholeNumber, wordsIn } from "../../../lib/text";
import { ATTACKING, BUYING, MOVING } from "../../../shell/messages/english";
import { firstMeant, leftOver, listHas, meant, oneMeant, tokensOf, wordKey } from "../../../shell/messages/phrases";
import { filled, type Slot, slotOf, splitAt } from "../../../shell/messages/slots";
import { raisesByCorrection, type Read, replying, type StepToRead, type Verb } from "../../../shell/messages/verbs";
import { promptOf } from "../../../shell/ui/widgets";
import type { Purchase } from "../events";
import { arenaOf } from "../rules/map";
import { priceOf } from "../rules/transactions";
import { forceName, sideOf } from "../ui/words";
import type { Conquest, ForceView, WarView } from "../view";
import type { Phase } from "../world";
import { stagedName } from "./situation";

type Step = StepToRead<Conquest>;

const PHASES: readonly Phase[] = ["transactions", "squadrons", "armies"];
const PHASE_WORDS = ["buying transactions", "squadron squadrons", "army armies"];
const PHASE_NAMES = ["Transactions are", "Squadron movement is", "Army movement is"];
const GOODS: readonly { id: Purchase; label: string }[] = [
  { id: "logistics", label: "Improved Logistics" },
  { id: "space", label: "Reinforcements space" },
  { id: "space", label: "Space reinforcements" },
  { id: "ground", label: "Reinforcements ground" },
  { id: "ground", label: "Ground reinforcements" },
  { id: "sabotage", label: "Sabotage" },
  { id: "intelligence", label: "Intelligence" },
];
const GOODS_WORDS = "logistics reinforcements sabotage intelligence intel";
const ORDINALS = ["first 1st", "second 2nd", "third 3rd"];
const TAKING = `${ATTACKING} take land`;
const KINDS: Record<string, string[] | undefined> = {
  squadron: ["fighters", "fleet", "survivors"],
  army: ["troops", "ground forces"],
};

/** Staged lists and forces under all the names that the orders give them. */
export function renamed(game: WarView, options: readonly Option[]): Option[] {
  return options.map(({ id, label }) => {
    const [list, force] = [game.staged.find((own) => own.id === id), game.forces.find((own) => own.id === id)];
    return {
      id,
      label: list
        ? `${stagedName(game, list)} ${list.roster.title}`
        : force
          ? `${forceName(force)} ${force.at}`
          : label,
    };
  });
}

function passing({ view }: Step): Read {
  return replying("pass", { pick: view.game.phase, confirmed: true }, { again: true });
}

/** What must happen before a step of `phase` can be taken, if anything. A filler's proposal is taken as it is. */
function leadIn(step: Step, phase: Phase): Read {
  const [now, wanted] = [PHASES.indexOf(step.view.game.phase), PHASES.indexOf(phase)];
  const fill = step.prompts.find(({ verb, part }) => verb === "fill" && part === undefined);
  if (fill) return replying(fill.id, { pick: "accept" }, { again: true, blind: true });
  if (!promptOf(step.prompts, "pass")) return accept("wait");
  if (now > wanted) return refuse(`${PHASE_NAMES[wanted]} over for this turn.`);
  return now < wanted ? passing(step) : undefined;
}

function stagedOffers({ view }: Step): Option[] {
  return renamed(view.game, optionsOf(promptOf(view.prompts, "buy:logistics")?.question));
}

function buy(given: Step): Read {
  const step = { ...given, words: spelledOut(given, false) };
  const { game, prompts } = step.view;
  const spying = step.prompts.find(({ verb }) => verb === "spy");
  if (step.said === "spy" && spying) return leftOver(step.words) ?? replying(spying.id, { pick: "buy" });
  const listed =
    meant(step.words.join(" "), GOODS).length === 0 && meant(step.words.join(" "), stagedOffers(step)).length > 0;
  const goods =
    step.said === "spy" ? "intelligence" : listHas(GOODS_WORDS, step.said) ? step.said : listed ? "logistics" : "";
  // The orders give the price after "for". No force has so high a number.
  const priced = step.words.filter(
    (word) =>
      (wholeNumber(wordKey(word)) ?? 0) >= 50 &&
      !stagedOffers(step).some(({ label }) => tokensOf(label).includes(wordKey(word))),
  );
  const first = firstMeant(
    [...wordsIn(goods), ...step.words.filter((word) => !priced.includes(word))],
    GOODS,
    "a bonus",
  );
  const lead = first.ok ? leadIn(step, "transactions") : first;
  if (lead || !first.ok) return lead;
  const { option, rest } = first.value;
  const [offer, price] = [promptOf(prompts, `buy:${option.id}`), priceOf(game, option.id)];
  if (priced.some((word) => wordKey(word) !== `${price}`)) return refuse(`It costs ${price}.`);
  if (!offer || offer.closed !== undefined) return refuse(offer?.closed ?? "That cannot be bought now.");
  if (option.id === "space" || option.id === "ground")
    return leftOver(rest) ?? replying(offer.id, { pick: "buy", confirmed: true });
  const what = option.id === "logistics" ? "a staged list that is not on the map" : "a force";
  const target = oneMeant(rest.join(" "), renamed(game, optionsOf(offer.question)), what);
  return target.ok ? replying(offer.id, { pick: target.value.id, confirmed: true }) : target;
}

/** A force also goes by its list's title, which for a lone pilot or hero is his name. "It" has just been raised. */
function ownForces({ view, start }: Step, fits: (force: ForceView) => boolean = () => true): Option[] {
  const own = view.game.forces.filter((force) => force.side === view.viewer && fits(force));
  const fresh = own.filter((force) => !start.game.forces.some(({ id, at }) => id === force.id && at === force.at));
  const raised = fresh.length === 1 && !start.game.forces.some(({ id }) => id === fresh[0].id);
  return own.flatMap((force) =>
    [
      forceName(force),
      force.secrets?.roster.title ?? "",
      ...(KINDS[force.kind] ?? []),
      ...(raised && force === fresh[0] ? ["it"] : []),
    ].map((label) => ({ id: force.id, label })),
  );
}

function forceCalled({ view }: Step, id: string): ForceView {
  return view.game.forces.filter((force) => force.id === id)[0];
}

function planetSlot({ view }: Step, id: string, marks: string): Slot {
  return slotOf(id, "a planet", plainOptions(view.game.planets.map(({ name }) => name)), marks);
}

/** "Home" is a planet, and "first squadron" is squadron 1. */
function spelledOut({ view, words }: Step, moving = true): string[] {
  const [side, keys] = [sideOf(view.viewer), words.map((word) => wordKey(word))];
  const home = moving && side !== undefined && !view.game.planets.some(({ name }) => tokensOf(name).includes("home"));
  const rank = (at: number): number =>
    ORDINALS.findIndex((own) => listHas(own, keys[at] ?? "") && listHas("squadron army", keys[at + 1] ?? "")) + 1;
  return words.map((word, at) => {
    if (home && keys[at] === "home") return view.game.settings.homes[side];
    return rank(at) > 0 ? words[at + 1] : rank(at - 1) > 0 ? `${rank(at - 1)}` : word;
  });
}

function move(step: Step): Read {
  const { prompts, said } = step;
  const taken =
    step.view.game.refits.length > 0
      ? "accept"
      : step.words.some((word) => listHas(GOODS_WORDS, wordKey(word)))
        ? "buy"
        : "";
  if (said === "take" && taken !== "") return accept({ means: [{ verb: taken, words: step.words }] });
  // "Army 1 goes to Hoth and lands".
  if (listHas("land attack", said) && !leftOver(step.words)) return accept({ means: [{ verb: "invade", words: [] }] });
  const beaten = step.view.game.forces.find(({ id }) => promptOf(prompts, `move:${id}`)?.awaited !== undefined);
  const forces: Slot = {
    id: "forces",
    label: "a force of yours",
    marks: "- with",
    question: { kind: "several", options: ownForces(step), least: 1, most: 1 },
  };
  const slots = [
    { ...forces, optional: beaten !== undefined },
    planetSlot(step, "to", "- to into at on"),
    planetSlot(step, "from", "? - from at"),
  ];
  // In "the enemy fleet goes to Hoth", the fleet is not the writer's.
  const words = spelledOut(step).filter(
    (word, at, all) =>
      wordKey(word) !== "enemy" ||
      (!(at < 2 && listHas(TAKING, said)) && meant(all[at + 1] ?? "", ownForces(step)).length > 0),
  );
  const read = filled(words, slots);
  // Out of turn, the force may be one that an earlier step has yet to raise.
  if (!read.ok) return beaten || promptOf(prompts, "pass") ? read : accept("wait");
  const { picks = [beaten?.id ?? ""] } = partOf(read.value, "forces");
  const [from, to, force] = [pickIn(read.value, "from"), pickIn(read.value, "to"), forceCalled(step, picks[0] ?? "")];
  if (picks.length === 0) return refuse("Name a force of yours.");
  if (from !== "" && from !== force.at) return refuse(`${force.id} is at ${force.at}, not ${from}.`);
  const ground = (id: string): boolean => arenaOf(forceCalled(step, id).kind) !== "space";
  // An army attacks by invading.
  const invades = (id: string): boolean =>
    ground(id) &&
    listHas(TAKING, said) &&
    !step.words.some((word) => wordKey(word) === "to") &&
    !step.later.some(({ verb }) => verb === "invade");
  if (picks.length > 1 || invades(force.id)) {
    const ordered = [...picks.filter((id) => !ground(id)), ...picks.filter((id) => ground(id))];
    return accept({
      means: ordered.map((id) =>
        invades(id) ? { verb: "invade", words: [to, "with", id] } : { verb: "move", words: [id, "to", to] },
      ),
    });
  }
  const prompt = promptOf(prompts, `move:${force.id}`);
  const lead = force === beaten ? undefined : leadIn(step, ground(force.id) ? "armies" : "squadrons");
  // Only certain death needs the player's "anyway".
  const fatal = optionsOf(prompt?.question).some(({ id, group }) => id === to && group === "fatal");
  return lead ?? replying(`move:${force.id}`, { pick: to, confirmed: !fatal });
}

/** "Army 1 stays home" orders nothing, but must be true. */
function stay(step: Step): Read {
  const read = filled(spelledOut(step), [
    slotOf("force", "a force of yours", ownForces(step)),
    planetSlot(step, "at", "? - at on"),
  ]);
  if (!read.ok) return read;
  const [force, at] = [forceCalled(step, pickIn(read.value, "force")), pickIn(read.value, "at")];
  const named = (words: readonly string[]): boolean =>
    splitAt(words, "to with").some((part) =>
      meant((part ?? []).join(" "), ownForces(step)).some(({ id }) => id === force.id),
    );
  if (step.later.some(({ verb, words }) => listHas("move invade", verb) && named(words)))
    return refuse(`${force.id} is also told to move.`);
  return at === "" || at === force.at
    ? accept({ notes: `${force.id} stays at ${force.at}.` })
    : refuse(`${force.id} is at ${force.at}, not ${at}.`);
}

/** One of the acts that cost no jump. With one on offer, no more need be said. */
function act(step: Step): Read {
  const { verb, words, view } = step;
  const armies = ownForces(step, ({ kind }) => kind === "army");
  const only = armies.every(({ id }) => id === armies[0].id) ? armies[0]?.id : undefined;
  const army = slotOf("force", "an army of yours", armies, `- with${only === undefined ? "" : " ?"}`);
  const far = verb === "invade" ? filled(words, [army, planetSlot(step, "to", "- at on")]) : undefined;
  const [force, to] = far?.ok ? [partOf(far.value, "force").pick ?? only ?? "", pickIn(far.value, "to")] : ["", ""];
  if (far?.ok && forceCalled(step, force).at !== to)
    return accept({
      means: [
        { verb: "move", words: [force, "to", to] },
        { verb, words: [force] },
      ],
    });
  const lead = leadIn(step, "armies");
  if (lead) return lead;
  const acts = view.game.forces.flatMap((own) => {
    const prompt = promptOf(step.prompts, `${verb}:${own.id}`);
    const name = `${forceName(own)}${own.kind === "hero" ? ` ${own.secrets?.roster.units[0].name ?? ""}` : ""}`;
    return optionsOf(prompt?.question).map(({ id }) => ({
      id: `${own.id} ${id}`,
      prompt: prompt?.id ?? "",
      pick: id,
      name,
    }));
  });
  if (acts.length === 0) return refuse(`No force of yours is placed to ${verb}.`);
  const named = acts.flatMap((own) =>
    [`${own.pick} ${own.name}`, `${own.name} ${own.pick}`].map((label) => ({ ...own, label })),
  );
  const found =
    !leftOver(words, ["there", "planet"]) && acts.length === 1
      ? accept(acts[0])
      : oneMeant(far?.ok ? `${to} ${force}` : words.join(" "), named, `a way to ${verb}`);
  return found.ok ? replying(found.value.prompt, { pick: found.value.pick, confirmed: true }) : found;
}

/** The last pass of a reply ends the turn. Any earlier one is implied by the steps after it. */
function pass(step: Step): Read {
  const { view, before, later, prompts } = step;
  const { game, viewer } = view;
  const extra = leftOver(step.words, wordsIn(PHASE_WORDS.join(" ")));
  if (extra) return extra;
  const routine = prompts.find(({ verb, part }) => listHas("rested refill", verb) && part === undefined);
  if (
    before.game.active !== viewer ||
    !PHASES.includes(before.game.phase) ||
    before.prompts.some(({ verb }) => verb === "refill")
  ) {
    if (routine?.verb === "refill" && !step.wasShown(routine)) return accept("unseen");
    return routine
      ? replying(routine.id, { pick: optionsOf(routine.question)[0].id, confirmed: true })
      : accept("wait");
  }
  if (game.turns !== before.game.turns || !PHASES.includes(game.phase) || view.ending) return accept("done");
  const named = PHASE_WORDS.findIndex((own) => step.words.some((word) => listHas(own, wordKey(word))));
  // Buying comes first in a turn, so a purchase after a pass belongs to the next one.
  const next = later.find(({ verb }) => listHas("buy move invade detach join pass", verb))?.verb ?? "buy";
  const over =
    named >= 0 ? PHASES.indexOf(game.phase) > named : promptOf(prompts, "pass") !== undefined && next !== "buy";
  return over ? accept("done") : (leadIn(step, game.phase) ?? passing(step));
}

export const TURN_VERBS: readonly Verb<Conquest>[] = [
  {
    words: `${BUYING} spy ${GOODS_WORDS}`,
    idle: "credits their enemy against bonus me us",
    spends: true,
    read: buy,
  },
  {
    words: `${MOVING} retreat ${TAKING}`,
    idle: "forward straight across down neutrals it",
    implied: "to into with #",
    subject: "with",
    read: move,
  },
  { words: "stay remain leave sit hold", idle: "put tight position where it is", read: stay },
  { words: "invade invasion capture conquer occupy", subject: "with", read: act },
  {
    words: "raise",
    spends: true,
    read: (step) => (raisesByCorrection(wordKey(step.words[0] ?? "")) ? undefined : buy(step)),
  },
  { words: "commission", implied: "want like new", spends: true, read: buy },
  { words: "detach", read: act },
  { words: "join", read: act },
  { words: "pass end done finish finished", idle: "turn phase movement moving go rest there here me", read: pass },
];
