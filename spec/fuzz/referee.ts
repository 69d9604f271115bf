// Makes the fuzzer's moves on a game, and throws at the first that breaks a promise of the engine or the mode.
import { seeded } from "../../src/engine/dice";
import { checkpoint, type Kinds, type State } from "../../src/engine/game";
import { GM, PUBLIC, type Answer, type Party } from "../../src/engine/prompt";
import { loadSave, SaveWriter } from "../../src/engine/save";
import type { Session } from "../../src/engine/session";
import { omitted } from "../../src/lib/collections";
import { isCorrectionId, submit } from "../../src/shell/gm/corrections";
import { difference } from "./compare";
import { insist, type Probe } from "./probe";

/** The fuzzer's date, as a day since 1970. */
export const TODAY = 20000;

export type Move =
  | { kind: "answer"; actor: Party; prompt: string; answer: Answer; illegal?: boolean }
  | { kind: "undo"; actor: Party }
  | { kind: "save" | "reload" | "day" };

function insistSame(a: unknown, b: unknown, what: string): void {
  const path = difference(a, b);
  if (path !== undefined) throw `${what} ${path}`;
}

export class Referee<K extends Kinds> {
  session: Session<K>;
  /** All that was tried, which is the replay. */
  readonly moves: Move[] = [];
  corrected = false;
  today = TODAY;
  /** Why the last answer was refused. */
  reason = "";
  private count = 0;
  private writer: SaveWriter<K>;
  /** The last answer, while nothing else has happened. */
  private last: { actor: Party; before: State<K> } | undefined;

  constructor(
    readonly probe: Probe<K>,
    readonly seed: number,
  ) {
    this.session = probe.start(seeded([seed]));
    this.writer = new SaveWriter(this.session);
  }

  /** Whether the game accepted it. */
  make(move: Move): boolean {
    this.moves[this.count++] = move;
    if (move.kind === "answer") return this.answer(move);
    if (move.kind === "undo") return this.undo(move.actor);
    if (move.kind === "day") return this.nextDay();
    const text = this.writer.write({});
    if (move.kind === "reload") this.reload(text);
    return true;
  }

  private answer({ actor, prompt, answer, illegal }: Move & { kind: "answer" }): boolean {
    const { session, probe } = this;
    const before = checkpoint(session.state);
    const verdict = submit(session, actor, prompt, answer, this.today);
    if (!verdict.ok) {
      this.reason = verdict.reason;
      insist(verdict.code !== "fault", verdict.reason);
      insistSame(before, session.state, "a refusal changed the state");
      return false;
    }
    insist(illegal !== true, `an illegal answer to ${prompt} was accepted`);
    if (isCorrectionId(prompt)) this.corrected = true;
    for (const entry of verdict.news) {
      const text = session.rules.describe(entry);
      insist(!text.includes("undefined") && !text.includes("NaN"), `the log says: ${text}`);
    }
    probe.check(before.world, session.state, this.corrected);
    // An answer that changes nothing leaves nothing to undo.
    if (difference(before, session.state) !== undefined) this.last = { actor, before };
    return true;
  }

  private nextDay(): boolean {
    const before = checkpoint(this.session.state);
    const verdict = this.session.catchUp(++this.today);
    if (!verdict) return false;
    if (!verdict.ok) throw `${verdict.reason}`;
    this.probe.check(before.world, this.session.state, this.corrected);
    this.last = undefined;
    return true;
  }

  private undo(actor: Party): boolean {
    const { session, last } = this;
    const before = checkpoint(session.state);
    if (!session.undo(actor).ok) {
      insistSame(before, session.state, "a refused undo changed the state");
      return false;
    }
    const { state } = session;
    insist(state.dice === before.dice && state.reveals === before.reveals, "undo went past dice or a reveal");
    // An answer may close a page of the log, which undo does not open again.
    if (last?.actor === actor)
      insistSame(omitted(last.before, "recent"), omitted(state, "recent"), "undo left a trace");
    this.last = undefined;
    return true;
  }

  private reload(text: string): void {
    const old = this.session;
    const loaded = loadSave(old.rules, text);
    if (!loaded.ok) throw `${loaded.reason}`;
    const { session } = loaded.value;
    insistSame(old.state, session.state, "a reload changed the state");
    insistSame(old.journal, session.journal, "a reload changed what can be undone");
    for (const viewer of [GM, PUBLIC]) insistSame(old.view(viewer), session.view(viewer), "a reload changed a view");
    this.session = session;
    this.writer = new SaveWriter(session);
  }
}
