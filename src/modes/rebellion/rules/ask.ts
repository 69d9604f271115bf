// Most steps of the game are one pick. This turns a list of choices into a procedure.
import { choice, done, stay, type Procedure } from "../../../engine/game";
import type { Option } from "../../../engine/prompt";
import { nameOf } from "../data/cards";
import type { Side } from "../data/terms";
import type { Frame } from "../frames";
import type { Decision, Game, Rebellion, Step } from "../world";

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

export function decisionsOf(id: string, { side, title, awaited, picks: all, offers }: Ask): Decision[] {
  return [choice({ id, side, title, awaited }, all), ...(offers ?? [])];
}

/**
 * Waits for one of the picks, under the frame's kind as the prompt's id. With nothing to ask, it is finished.
 * `enter` runs once before that, and `leave` when there is nothing to ask.
 */
export function asking<F extends Frame>(
  ask: (game: Game, frame: F) => Ask | undefined,
  enter?: (game: Game, frame: F) => void,
  leave?: (game: Game, frame: F) => Step | void,
): Procedure<Rebellion, F> {
  // `ask` follows `run` with nothing changed in between, so it need not work the picks out again.
  let waiting: { frame: F; asked: Ask } | undefined;
  return {
    run: (game, frame) => {
      waiting = undefined;
      if (enter && !frame.entered) {
        frame.entered = true;
        enter(game, frame);
      }
      const asked = ask(game, frame);
      if (!asked || asked.picks.length === 0) return (leave?.(game, frame) as Step | undefined) ?? done();
      if (asked.auto && asked.picks.length === 1) {
        const step = asked.picks[0].take();
        return step.done || step.frames.length > 0 ? step : done([frame]);
      }
      waiting = { frame, asked };
      return stay();
    },
    ask: (game, frame) => {
      const asked = waiting?.frame === frame ? waiting.asked : ask(game, frame);
      waiting = undefined;
      return asked ? decisionsOf(frame.kind, asked) : [];
    },
  };
}

/** A step that asks nothing. */
export function doing<F>(act: (game: Game, frame: F) => Step | void): Procedure<Rebellion, F> {
  return { run: (game, frame) => (act(game, frame) as Step | undefined) ?? done() };
}
