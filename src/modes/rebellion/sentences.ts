// What the log says. An event holds a kind, and the ids and numbers that its sentence takes.
import type { Notice } from "../../engine/gm-records";
import { sentenceOf, type Worded } from "../../engine/sentences";
import { counted, listed } from "../../lib/text";
import { nameOf } from "./data/cards";
import { DIE_NAMES } from "./data/dice";
import { countOf, distinct, type Side } from "./data/terms";
import { UNIT } from "./data/units";

type Ids = readonly string[];
type Named = string | Ids;

/** Whose units are in a system when its combat ends. Both sides can stay where one is in space and one on the ground. */
export type Holder = Side | "both" | "nobody";

export const HOLDERS: Record<Holder, string> = {
  rebels: "The Alliance holds the system.",
  empire: "The Empire holds the system.",
  both: "One side holds its orbit, and the other its ground.",
  nobody: "Nobody is left there.",
};

/** Units and dice are counted. Anything else has a number only where there are copies of it. */
function stackName(id: string, copies: number): string {
  if (UNIT[id] !== undefined || DIE_NAMES.includes(id)) return counted(copies, nameOf(id));
  return copies === 1 ? nameOf(id) : `${copies}x ${nameOf(id)}`;
}

export function namesOf(ids: Ids): string {
  return ids.length === 0 ? "nothing" : listed(distinct(ids).map((id) => stackName(id, countOf(ids, id))));
}

/** A sentence in which each id reads as its name. */
function told(words: TemplateStringsArray, ...parts: (Named | number)[]): string {
  const named = parts.map((part, at) => (typeof part === "object" ? namesOf(part) : nameOf(`${part}`)) + words[at + 1]);
  return words[0] + named.join("");
}

// prettier-ignore
const SENTENCES = {
  begun: (setup: string) => told`The war begins, with the ${setup} set-up.`,
  hidden: () => "The Alliance hides its base.",
  baseIs: (place: string) => told`Your base is in ${place}.`,
  round: (time: number, reputation: number) => told`Round ${time} begins. Reputation is at ${reputation}.`,
  assigned: (side: Side, leaders: Ids) => told`${side} assigns ${leaders} to a mission.`,
  planned: (card: string) => told`The face-down mission is ${card}.`,
  ready: (side: Side) => told`${side} has finished assigning.`,
  passed: (side: Side) => told`${side} passes.`,
  quiet: (side: Side, reaction: string) => told`${side} will not be asked about ${reaction} this round.`,
  attentive: (side: Side, reaction: string) => told`${side} will be asked about ${reaction} again.`,
  activated: (leader: string, place: string) => told`${leader} activates ${place}.`,
  moved: (side: Side, units: Named, from: string, to: string) => told`${side} moves ${units} from ${from} to ${to}.`,
  revealed: (side: Side, card: string, leaders: Ids) => told`${side} reveals ${card}, with ${leaders}.`,
  revealedAt: (side: Side, card: string, leaders: Ids, place: string) => told`${side} reveals ${card}, with ${leaders} in ${place}.`,
  aimed: (leader: string) => told`It is aimed at ${leader}.`,
  played: (side: Side, card: string) => told`${side} plays ${card}.`,
  declined: (side: Side) => told`${side} does not react.`,
  goes: (leader: string, place: string) => told`${leader} goes to ${place}.`,
  rolled: (side: Side, faces: Ids) => told`${side} rolls ${faces}.`,
  rerolled: (side: Side, before: Named, after: Named) => told`${side} rerolls ${before}, and gets ${after}.`,
  rigged: (face: string) => told`A die is set to ${face}.`,
  blanked: (die: string) => told`R2-D2 turns a ${die} blank.`,
  tally: (own: number, against: number) => told`Successes: ${own} against ${against}.`,
  succeeded: (card: string) => told`${card} succeeds.`,
  failed: (card: string) => told`${card} fails.`,
  ringSpent: (leader: string, ring: string) => told`${leader} uses ${ring}.`,
  ringed: (leader: string, ring: string) => told`${leader} gets ${ring}.`,
  knighted: () => "Luke Skywalker becomes a Jedi.",
  concealed: (leader: string) => told`Nobody can be sent against the missions of ${leader} this round.`,
  loyalty: (place: string, loyalty: string) => told`${place} is now ${loyalty}.`,
  subjugated: (place: string) => told`${place} is subjugated.`,
  freed: (place: string) => told`${place} is no longer subjugated.`,
  sabotaged: (place: string) => told`${place} is sabotaged.`,
  repaired: (place: string) => told`The sabotage in ${place} is cleared.`,
  annihilated: (place: string) => told`The Death Star destroys ${place}.`,
  reputation: (reputation: number, time: number) => told`Reputation moves to ${reputation}, with time at ${time}.`,
  gained: (side: Side, units: Ids, place: string) => told`${side} gains ${units} in ${place}.`,
  queued: (side: Side, units: Named, space: number) => told`${side} puts ${units} on queue ${space}.`,
  chosen: (side: Side) => told`${side} has chosen.`,
  deployed: (side: Side, units: Named, place: string) => told`${side} deploys ${units} to ${place}.`,
  held: (side: Side, units: Ids) => told`${side} holds back ${units}.`,
  lost: (side: Side, units: Ids, place: string) => told`${side} loses ${units} in ${place}.`,
  lostQueued: (unit: string) => told`The Empire loses ${unit} from its queue.`,
  draws: (side: Side, cards: string) => told`${side} draws ${cards}.`,
  drew: (cards: Named) => told`You draw ${cards}.`,
  saw: (cards: Ids) => told`You see ${cards}.`,
  under: (card: Named) => told`${card} goes under the deck.`,
  onTop: (card: string) => told`${card} goes on top of the deck.`,
  discarded: (side: Side, card: string) => told`${side} discards ${card}.`,
  shown: () => "The Alliance shows its objectives to the Empire.",
  recruited: (side: Side, leader: string) => told`${side} recruits ${leader}.`,
  captured: (leader: string) => told`${leader} is captured.`,
  rescued: (leader: string, place: string) => told`${leader} is free, and goes to ${place}.`,
  frozen: (leader: string) => told`${leader} is frozen in carbonite.`,
  converted: (leader: string) => told`${leader} turns to the dark side.`,
  detained: (leader: string) => told`${leader} is detained until the next round's Refresh.`,
  eliminated: (leaders: Named) => told`${leaders} is eliminated.`,
  found: (place: string) => told`The base is revealed in ${place}.`,
  absent: (places: Named) => told`The base is not in ${places}.`,
  present: (place: Named) => told`The base is in ${place}.`,
  among: (places: Named) => told`The base is in one of ${places}.`,
  misled: (probes: string) => told`The Alliance returns ${probes} to the deck.`,
  returned: (top: number, under: number) => told`The Alliance has put ${top} on top of the probe deck, and ${under} under it.`,
  relocated: (place: string) => told`The Alliance leaves ${place} for a new hidden base.`,
  stayed: () => "The base stays where it is.",
  combat: (side: Side, place: string, own: Ids, enemies: Ids) => told`${side} begins a combat in ${place}: ${own} against ${enemies}.`,
  battle: (round: number, theater: string) => told`Round ${round} of the combat: the ${theater} battle.`,
  hit: (side: Side, targets: Ids) => told`${side} damages ${targets}.`,
  missed: (side: Side) => told`${side} deals no damage.`,
  blocked: (side: Side, unit: string) => told`${side} blocks 1 damage to ${unit}.`,
  retreated: (leader: Ids, place: string) => told`${leader} leads a retreat to ${place}.`,
  /** The losses and the holder are absent from the events of a released log. */
  combatOver: (place: string, rebels?: Ids, empire?: Ids, holder?: Holder) => {
    const over = told`The combat in ${place} is over.`;
    if (!rebels || !empire || holder === undefined) return over;
    return `${over} ${told`The Alliance lost ${rebels}, and the Empire lost ${empire}.`} ${HOLDERS[holder]}`;
  },
  scored: (card: string) => told`The Alliance scores ${card}.`,
  ended: (reason: string) => reason,
};

export type Kind = keyof typeof SENTENCES;
export type Parts<K extends Kind> = Parameters<(typeof SENTENCES)[K]>;

/** For each place in the map's order: who holds it, and each side's number of units. */
export type Census = Readonly<Record<"owners" | Side, readonly number[]>>;

export type Event = (Worded<typeof SENTENCES> & { readonly census?: Census }) | Notice;

export function describe(event: Event): string {
  return event.kind === "notice" ? event.text : sentenceOf(SENTENCES, event);
}
