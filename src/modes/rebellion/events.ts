// Writing to the log. sentences.ts says how each event reads.
import { record, reveal } from "../../engine/log";
import { PLACE_IDS } from "./data/map";
import type { Side } from "./data/terms";
import type { Census, Event, Kind, Parts } from "./sentences";
import type { Galaxy, Game } from "./world";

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

export function say<K extends Kind>(game: Game, kind: K, ...parts: Parts<K>): void {
  game.world.beat++;
  record(game, { kind, parts } as Event);
}

/** Says what was hidden until now, which ends undo. */
export function disclose<K extends Kind>(game: Game, kind: K, ...parts: Parts<K>): void {
  game.world.beat++;
  reveal(game, { kind, parts } as Event);
}

/** Notes a secret that the side knows already. */
export function confide<K extends Kind>(game: Game, side: Side, kind: K, ...parts: Parts<K>): void {
  record(game, { kind, parts } as Event, side);
}

/** Shows one side what was hidden from it, which ends undo. */
export function show<K extends Kind>(game: Game, side: Side, kind: K, ...parts: Parts<K>): void {
  reveal(game, { kind, parts } as Event, side);
}
