// The log. An event is a kind and the ids and numbers that its sentence names.
import type { Notice } from "../../engine/gm-records";
import { record, reveal } from "../../engine/log";
import { listed, tallied } from "../../lib/text";
import { nameOf } from "./data/cards";
import { PLACE_IDS } from "./data/map";
import type { Side } from "./data/terms";
import type { Galaxy, Game } from "./world";

const SENTENCES = {
  begun: "The war begins, with the %1 set-up.",
  hidden: "The Alliance hides its base.",
  baseIs: "Your base is in %1.",
  round: "Round %1 begins. Reputation is at %2.",
  assigned: "%1 assigns %2 to a mission.",
  planned: "That mission is %1.",
  ready: "%1 has finished assigning.",
  passed: "%1 passes.",
  quiet: "%1 will not be asked about %2 this round.",
  attentive: "%1 will be asked about %2 again.",
  activated: "%1 activates %2.",
  moved: "%1 moves %2 from %3 to %4.",
  revealed: "%1 reveals %2, with %3.",
  revealedAt: "%1 reveals %2, with %3 in %4.",
  aimed: "It is aimed at %1.",
  played: "%1 plays %2.",
  declined: "%1 does not react.",
  goes: "%1 goes to %2.",
  rolled: "%1 rolls %2.",
  rerolled: "%1 rerolls %2, and gets %3.",
  rigged: "A die is set to %1.",
  blanked: "R2-D2 turns a %1 blank.",
  tally: "Successes: %1 against %2.",
  succeeded: "%1 succeeds.",
  failed: "%1 fails.",
  ringSpent: "%1 uses %2.",
  ringed: "%1 gets %2.",
  knighted: "Luke Skywalker becomes a Jedi.",
  concealed: "Nobody can be sent against the missions of %1 this round.",
  loyalty: "%1 is now %2.",
  subjugated: "%1 is subjugated.",
  freed: "%1 is no longer subjugated.",
  sabotaged: "%1 is sabotaged.",
  repaired: "The sabotage in %1 is cleared.",
  annihilated: "The Death Star destroys %1.",
  reputation: "Reputation moves to %1, with time at %2.",
  gained: "%1 gains %2 in %3.",
  queued: "%1 puts %2 on queue %3.",
  chosen: "%1 has chosen.",
  deployed: "%1 deploys %2 to %3.",
  held: "%1 holds back %2.",
  lost: "%1 loses %2 in %3.",
  lostQueued: "The Empire loses %1 from its queue.",
  draws: "%1 draws %2.",
  drew: "You draw %1.",
  saw: "You see %1.",
  under: "%1 goes under the deck.",
  onTop: "%1 goes on top of the deck.",
  discarded: "%1 discards %2.",
  shown: "The Alliance shows its objectives to the Empire.",
  recruited: "%1 recruits %2.",
  captured: "%1 is captured.",
  rescued: "%1 is free, and goes to %2.",
  frozen: "%1 is frozen in carbonite.",
  converted: "%1 turns to the dark side.",
  detained: "%1 is detained until the next round's Refresh.",
  eliminated: "%1 is eliminated.",
  found: "The base is revealed in %1.",
  absent: "The base is not in %1.",
  present: "The base is in %1.",
  among: "The base is in one of %1.",
  misled: "The Alliance returns %1 to the deck.",
  returned: "The Alliance has put %1 on top of the probe deck, and %2 under it.",
  relocated: "The Alliance leaves %1 for a new hidden base.",
  stayed: "The base stays where it is.",
  combat: "%1 begins a combat in %2: %3 against %4.",
  battle: "Round %1 of the combat: the %2 battle.",
  hit: "%1 damages %2.",
  missed: "%1 deals no damage.",
  blocked: "%1 blocks 1 damage to %2.",
  retreated: "%1 leads a retreat to %2.",
  combatOver: "The combat in %1 is over.",
  scored: "The Alliance scores %1.",
  ended: "%1",
};

type Part = string | number | readonly string[];
type Kind = keyof typeof SENTENCES;

/** For each place in the map's order: who holds it, and each side's number of units. */
export type Census = Readonly<Record<"owners" | Side, readonly number[]>>;

export type Event = { readonly kind: Kind; readonly parts: readonly Part[]; readonly census?: Census } | Notice;

/** An owner is 1 for the Rebels, 2 for the Empire, and otherwise 0. */
export function censusOf({ sites }: Galaxy): Census {
  const all = PLACE_IDS.map((id) => sites[id]);
  return {
    owners: all.map(({ loyalty, subjugated }) =>
      subjugated || loyalty === "empire" ? 2 : loyalty === "rebels" ? 1 : 0,
    ),
    rebels: all.map(({ rebels }) => rebels.length),
    empire: all.map(({ empire }) => empire.length),
  };
}

/** The start of a round carries the map, so that the log can redraw it. */
export function sayRound(game: Game): void {
  const { world } = game;
  world.beat++;
  record(game, { kind: "round", parts: [world.time, world.reputation], census: censusOf(world) });
}

export function say(game: Game, kind: Kind, ...parts: Part[]): void {
  game.world.beat++;
  record(game, { kind, parts });
}

/** Says what was hidden until now, which ends undo. */
export function disclose(game: Game, kind: Kind, ...parts: Part[]): void {
  game.world.beat++;
  reveal(game, { kind, parts });
}

/** Notes a secret that the side knows already. */
export function confide(game: Game, side: Side, kind: Kind, ...parts: Part[]): void {
  record(game, { kind, parts }, side);
}

/** Shows one side what was hidden from it, which ends undo. */
export function show(game: Game, side: Side, kind: Kind, ...parts: Part[]): void {
  reveal(game, { kind, parts }, side);
}

export function namesOf(ids: readonly string[]): string {
  return ids.length === 0 ? "nothing" : listed(tallied(ids.map((id) => nameOf(id))));
}

export function describe(event: Event): string {
  if (event.kind === "notice") return event.text;
  let sentence = SENTENCES[event.kind];
  event.parts.forEach((part, at) => {
    sentence = sentence.replace(`%${at + 1}`, typeof part === "object" ? namesOf(part) : nameOf(`${part}`));
  });
  return sentence;
}
