// Action cards (R14.7 to R14.10).
import { choice, done, stay } from "../../../engine/game";
import { ACTION, ACTIONS } from "../data/actions";
import type { ActionCard, Window } from "../data/card";
import { nameOf } from "../data/cards";
import { BASE } from "../data/map";
import { pairId, type Side, without } from "../data/terms";
import { disclose } from "../events";
import { type Decision, type FrameOf, type Game, POOL, type Procedures, type World } from "../world";
import { asking, pick } from "./ask";
import { changeCamp, changeFront, sendLeader } from "./changes";
import { type Cast, type Frame, framesOf } from "./frames";
import { isCaptive, isOnMap, leaderOf } from "./galaxy";
import { isQuiet, refusals } from "./reactions";
import { meets, targetPicks, targetsOf } from "./targets";

export const TIMINGS: Record<ActionCard["timing"], string> = {
  assignment: "While assigning",
  immediate: "At once",
  "before-own-reveal": "Before a reveal",
  "before-enemy-roll": "Against an attempt",
  "before-own-roll": "Before your roll",
  "after-own-success": "After a success",
  "on-capture": "At a capture",
  "after-rescue": "After a rescue",
  "combat-start": "As combat starts",
};

const BY_WINDOW: Record<string, ActionCard[] | undefined> = {};
for (const card of ACTIONS) {
  const key = card.side + card.timing;
  BY_WINDOW[key] = [...(BY_WINDOW[key] ?? []), card];
}

function play(game: Game, cast: Cast): Frame[] {
  const { world } = game;
  const { side, card, here, leaders } = cast;
  changeCamp(world, side, { actions: without(world[side].actions, [card]) });
  changeFront(world, side, { played: [...world.fronts[side].played, card] });
  disclose(game, "played", side, card);
  const brought = ACTION[card].timing === "assignment" || ACTION[card].from !== undefined;
  if (brought && here !== "") sendLeader(game, leaders[0], here);
  return framesOf(ACTION[card].effects, cast);
}

/** Puts a card in hand, or plays it if it is an immediate one. */
export function receive(game: Game, side: Side, card: string): Frame[] {
  const { timing, leaders } = ACTION[card];
  changeCamp(game.world, side, { actions: [...game.world[side].actions, card] });
  return timing === "immediate" ? play(game, { side, card, here: "", leaders }) : [];
}

/** The leaders who could use a card in a window. It reads nothing secret. */
function usersOf(world: World, card: ActionCard, { here, leaders }: FrameOf<"window">): string[] {
  const users = card.leaders.filter((id) => {
    const leader = leaderOf(world, id);
    if (!leader || leader.side !== card.side || isCaptive(leader) || (leaders && !leaders.includes(id))) return false;
    if (card.from === "elsewhere") return isOnMap(leader) && leader.at !== BASE && leader.at !== here;
    return leader.at === (card.from === "pool" ? POOL : here);
  });
  return users.length > 0 && card.needs !== undefined && !meets(world, here, [card.needs]) ? [] : users;
}

/** Anyone can tell how many starting and recruit cards a side holds, and which it has played. */
function couldHold(world: World, { id, side, deck }: ActionCard): boolean {
  return !world.fronts[side].played.includes(id) && world[side].actions.some((own) => ACTION[own].deck === deck);
}

function labelOf(card: ActionCard, leader: string): string {
  return card.leaders.length > 1 ? `${card.name}: ${nameOf(leader)}` : card.name;
}

export function windowFrame(side: Side, timing: Window, here: string): Frame {
  return { kind: "window", side, timing, here };
}

/** R4.4 */
export function assignmentCards({ world }: Game, side: Side): Decision[] {
  const options = world[side].actions
    .map((id) => ACTION[id])
    .filter(({ timing }) => timing === "assignment")
    .flatMap((card) => {
      const closed = targetsOf(world, card.target).length === 0 ? "It has no legal target." : undefined;
      return usersOf(world, card, { kind: "window", side, timing: "combat-start", here: POOL }).map((leader) =>
        pick(
          pairId(card.id, leader),
          labelOf(card, leader),
          () => stay<Frame>([{ kind: "prepare", side, card: card.id, leader }]),
          { group: "card", closed },
        ),
      );
    });
  return options.length === 0 ? [] : [choice({ verb: "play", side, title: "Play an action card" }, options)];
}

export const ACTION_CARDS: Procedures<"window" | "prepare"> = {
  /** R15.10: it opens whenever the side could hold a usable card, whether it does or not. */
  window: asking((game, frame) => {
    const { world } = game;
    const { side, timing, here } = frame;
    const shut = side === "rebels" && world.phase === "command" && world.spell.closed === here;
    if (world[side].actions.length === 0 || shut || isQuiet(world, side, timing)) return undefined;
    const possible = (BY_WINDOW[side + timing] ?? []).filter(
      (card) => couldHold(world, card) && usersOf(world, card, frame).length > 0,
    );
    if (possible.length === 0) return undefined;
    const held = possible
      .filter(({ id }) => world[side].actions.includes(id))
      .flatMap((card) =>
        usersOf(world, card, frame).map((leader) =>
          pick(
            pairId(card.id, leader),
            labelOf(card, leader),
            () => stay(play(game, { side, card: card.id, here, leaders: [leader] })),
            { group: "card" },
          ),
        ),
      );
    return {
      side,
      title: `${TIMINGS[timing]}: ${held.length > 0 ? "play an action card?" : "you hold no card for this"}`,
      awaited: "deciding on an action card",
      picks: [...refusals(game, side, timing, "Play nothing"), ...held],
    };
  }),
  /** The other side cannot tell this pause from the rest of the assignment. */
  prepare: asking((game, { side, card, leader }) => ({
    side,
    title: `${nameOf(card)}: choose where`,
    awaited: "assigning leaders",
    picks: targetPicks(targetsOf(game.world, ACTION[card].target), ({ here }) =>
      done<Frame>([...play(game, { side, card, here, leaders: [leader] }), { kind: "lull", side }]),
    ),
  })),
};
