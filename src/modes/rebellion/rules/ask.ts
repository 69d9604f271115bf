// Most steps of the game are one pick. This turns a list of choices into a procedure.
import { choice, done, waitFor, type Procedure } from "../../../engine/game";
import type { Option, Topic } from "../../../engine/prompt";
import { nameOf } from "../data/cards";
import type { Side } from "../data/terms";
import type { Decision, Game, RebellionGame, Step } from "../world";
import type { Frame } from "./frames";

/** An option's `group` says what the first word of its id names, so that the table can show it as such. */
export type Group = "place" | "card" | "leader" | "unit";

/** @noSelf */
export interface Pick extends Option {
  readonly take: () => Step;
}

export interface Ask {
  readonly side: Side;
  readonly title: string;
  /** It must not depend on a secret (R15.10). */
  readonly awaited: string;
  readonly picks: readonly Pick[];
  /** A single pick is taken without asking. Only for picks that anyone could list (R15.10). */
  readonly auto?: boolean;
  /** More detailed ways to answer. */
  readonly offers?: readonly Decision[];
}

/** `act` may say what follows. Otherwise the frame is finished. */
export function pick(id: string, label: string, act: () => Step | void, more?: Partial<Option>): Pick {
  const own = { id, label, take: () => (act() as Step | undefined) ?? done<Frame>() };
  return more ? { ...own, ...more } : own;
}

export function picks(group: Group, ids: readonly string[], act: (id: string) => Step | void): Pick[] {
  return ids.map((id) => ({ id, label: nameOf(id), group, take: () => (act(id) as Step | undefined) ?? done() }));
}

export function skip(label: string): Pick {
  return { id: "none", label, take: () => done() };
}

export function decisionsOf(topic: Topic, { side, title, awaited, picks: all, offers }: Ask): Decision[] {
  return [choice({ ...topic, side, title, awaited }, all), ...(offers ?? [])];
}

/** @noSelf */
interface Around<F> {
  /** Runs once, before the first question. */
  readonly enter?: (game: Game, frame: F) => void;
  /** Runs when there is nothing left to ask. It may say what follows. */
  readonly leave?: (game: Game, frame: F) => Step | void;
}

/** Takes the only pick. If that would wait for another answer, the frame runs again instead. */
function takeAlone(only: Pick, frame: Frame): Step {
  const step = only.take();
  return step.done || step.frames.length > 0 ? step : done([frame]);
}

/** Waits for one of the picks, under the frame's kind as the prompt's id. With nothing to ask, the frame is finished. */
export function asking<F extends Frame>(
  ask: (game: Game, frame: F) => Ask | undefined,
  { enter, leave }: Around<F> = {},
): Procedure<RebellionGame, F> {
  return {
    run: (game, frame) => {
      if (enter && !frame.entered) {
        frame.entered = true;
        enter(game, frame);
      }
      const asked = ask(game, frame);
      if (!asked || asked.picks.length === 0) return (leave?.(game, frame) as Step | undefined) ?? done();
      if (asked.auto && asked.picks.length === 1) return takeAlone(asked.picks[0], frame);
      return waitFor(decisionsOf({ verb: frame.kind }, asked));
    },
    ask: (game, frame) => {
      const asked = ask(game, frame);
      return asked ? decisionsOf({ verb: frame.kind }, asked) : [];
    },
  };
}

/** A step that asks nothing. */
export function doing<F>(act: (game: Game, frame: F) => Step | void): Procedure<RebellionGame, F> {
  return { run: (game, frame) => (act(game, frame) as Step | undefined) ?? done() };
}
