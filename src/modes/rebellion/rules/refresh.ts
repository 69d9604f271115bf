// The Refresh phase and recruiting (R10.1 to R10.9).
import { choice, done, stay } from "../../../engine/game";
import { ACTION } from "../data/actions";
import { MISSION, nameOf } from "../data/cards";
import { distinct, pairId, pairIn, type Side, SIDES, without } from "../data/terms";
import { confide, disclose, say, show } from "../events";
import { ELIMINATED, type Galaxy, type Game, type Leader, POOL, type Procedures, type World } from "../world";
import { receive } from "./actions";
import { asking, doing, pick, picks } from "./ask";
import { changeCamp, settle } from "./changes";
import { draw } from "./decks";
import type { Frame } from "./frames";
import { isCaptive, leaderOf } from "./galaxy";

const HAND_LIMIT = 10;

/** R10.7 */
export function recruitsAt(time: number): boolean {
  return time >= 2 && time <= 5;
}

export function buildsAt(time: number): boolean {
  return time % 2 === 0 && time <= 14;
}

/** R10.2 */
function returned(leader: Leader): Leader {
  if (leader.detained) return { ...leader, detained: false };
  return isCaptive(leader) || leader.at === ELIMINATED || leader.at === POOL ? leader : { ...leader, at: POOL };
}

function newcomersOn(galaxy: Galaxy, card: string): string[] {
  return ACTION[card].leaders.filter((id) => !leaderOf(galaxy, id));
}

/** R10.8, R10.9. More cards are never worse, so the side draws on until one offers a leader. */
function offerOf(world: World, side: Side): string[] {
  const deck = world[side].actionDeck;
  const first = deck.findIndex((card) => newcomersOn(world, card).length > 0);
  return deck.slice(0, first < 0 ? deck.length : Math.max(2, first + 1));
}

export function enlist(game: Game, side: Side, id: string, at: string): void {
  game.world.leaders = [...game.world.leaders, { id, side, at, ring: "none" }];
  disclose(game, "recruited", side, id);
}

function keep(game: Game, side: Side, chosen: string): Frame[] {
  const { world } = game;
  const [card, leader] = pairIn(chosen);
  const offer = offerOf(world, side);
  changeCamp(world, side, { actionDeck: [...world[side].actionDeck.slice(offer.length), ...without(offer, [card])] });
  if (leader !== undefined) enlist(game, side, leader, POOL);
  confide(game, side, "drew", card);
  return receive(game, side, card);
}

export const REFRESH: Procedures<"refresh" | "discard" | "advance" | "recruit"> = {
  refresh: {
    run: (game, frame) => {
      const { world } = game;
      world.phase = "refresh";
      if (!frame.entered) {
        frame.entered = true;
        return stay([{ kind: "score", window: "refresh" }]);
      }
      world.leaders = world.leaders.map((leader) => returned(leader));
      for (const side of SIDES) {
        const { missions, plans } = world[side];
        changeCamp(world, side, { missions: [...missions, ...plans.map(({ card }) => card)], plans: [] });
        draw(game, side, "missions", 2);
      }
      return done([...SIDES.map((side): Frame => ({ kind: "discard", side })), { kind: "advance" }]);
    },
  },
  /** R10.3, R10.4 */
  discard: asking((game, { side }) => {
    const { world } = game;
    const { missions } = world[side];
    if (missions.length <= HAND_LIMIT) return undefined;
    const spare = distinct(missions).filter((card) => MISSION[card].deck !== "starting");
    return {
      side,
      title: `Discard down to ${HAND_LIMIT} missions: ${missions.length - HAND_LIMIT} to go`,
      awaited: "discarding missions",
      picks: picks("card", spare, (card) => {
        const front = world.fronts[side];
        changeCamp(world, side, { missions: without(missions, [card]) });
        world.fronts = { ...world.fronts, [side]: { ...front, discards: [...front.discards, card] } };
        say(game, "discarded", side, card);
        return stay();
      }),
    };
  }),
  /** R10.5, R10.6, R10.15 */
  advance: doing((game) => {
    const { world } = game;
    draw(game, "empire", "probes", 2);
    draw(game, "rebels", "objectives", 1);
    world.time++;
    settle(game);
    const frames: Frame[] = recruitsAt(world.time) ? [{ kind: "recruit" }] : [];
    if (buildsAt(world.time)) frames.push({ kind: "build", sides: SIDES });
    return done([...frames, ...SIDES.map((side): Frame => ({ kind: "deploy", side, sent: [] })), { kind: "round" }]);
  }),
  recruit: {
    run: (game, frame) => {
      const sides = SIDES.filter((side) => game.world[side].actionDeck.length > 0);
      if (!frame.entered) for (const side of sides) show(game, side, "saw", offerOf(game.world, side));
      frame.entered = true;
      if (sides.some((side) => frame[side] === undefined)) return stay();
      return done(sides.flatMap((side) => keep(game, side, frame[side] ?? "")));
    },
    ask: ({ world }, frame) =>
      SIDES.filter((side) => frame[side] === undefined && world[side].actionDeck.length > 0).map((side) => {
        const option = (id: string, label: string): ReturnType<typeof pick> =>
          pick(
            id,
            label,
            () => {
              frame[side] = id;
              return stay();
            },
            { group: "card" },
          );
        const offer = offerOf(world, side);
        const options = [
          ...offer.flatMap((card) =>
            newcomersOn(world, card).map((id) => option(pairId(card, id), `${nameOf(id)}: ${nameOf(card)}`)),
          ),
          ...offer
            .filter((card) => newcomersOn(world, card).length === 0)
            .map((card) => option(card, `Nobody: ${nameOf(card)}`)),
        ];
        const title = "Recruit a leader, and keep the card";
        return choice({ verb: "recruit", subject: side, side, title, awaited: "recruiting" }, options);
      }),
  },
};
