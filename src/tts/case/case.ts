// The dispatch case's own script. It works alone inside any mod, and needs nothing of the campaign's Global.
import { type JsonRecord, readJson } from "../../lib/json-read";
import { writeJson } from "../../lib/json-write";
import { clipped } from "../../lib/text";
import type { ListDocument, Outcome, TableRows } from "../../shell/dispatch-case";
import type { Document } from "../../shell/mode";
import type { Action, Draft } from "../../shell/ui/action";
import type { Row } from "../../shell/ui/sheet";
import { line } from "../../shell/ui/widgets";
import { warn } from "../chat";
import { dangers, footprint, hasGrownInto, moveToSafety } from "./battle-tables/safe-spot";
import type { Log, Visit, Visitor } from "./battle-tables/visit";
import { CASE_HEIGHT, drawFace } from "./face";
import { layOutPlot, type Plot, withPlace } from "./plot";

/** A dropped case may still slide. */
const SETTLING_SECONDS = 1;
/** All that is typed on a case is a score. */
const JOT_LIMIT = 40;

/**
 * What a kind of case shows for its contents and the players' ticks.
 * @noSelf
 */
export interface CaseRules {
  readonly rows: (contents: JsonRecord, ticks: Draft, table: TableRows) => Row[];
  readonly document: (contents: JsonRecord, ticks: Draft, id: string) => Document;
  /** The result to hand in, or "" while there is none. */
  readonly code: (contents: JsonRecord, ticks: Draft) => string;
  /** What lies on the table. It is laid anew by each click that sets the tick `plotScale` or `plotX`. */
  readonly plot?: (contents: JsonRecord, ticks: Draft) => Plot | undefined;
  /** The attacker's and the defender's. */
  readonly lists?: (contents: JsonRecord) => readonly ListDocument[];
  /** Whether the score that the table keeps decides this battle. */
  readonly usesScore?: (contents: JsonRecord) => boolean;
  /** The ticks for what the table shows. They must give no code until the players have checked them. */
  readonly proposed?: (contents: JsonRecord, ticks: Draft, outcome: Outcome) => Draft;
}

interface State {
  readonly contents: JsonRecord;
  ticks?: Draft;
  log?: Log;
  /** The case locked itself, when it moved out of harm's way. */
  parked?: boolean;
}

function open(rules: CaseRules, visitor: Visitor | undefined, state: State, save: () => void): () => void {
  const { contents } = state;
  let ticks: Draft = { ...(state.ticks ?? {}) };

  const keepSafe = (crowded = false): void => {
    if (!moveToSafety(crowded)) return;
    state.parked = true;
    save();
  };

  const show = (): void => {
    const before = footprint();
    self.memo = rules.code(contents, ticks);
    drawFace(rules.rows(contents, ticks, { spawn: visit?.spawnRows() ?? [], read: visit?.readRows() ?? [] }), act);
    keepSafe(visit?.table() !== undefined && hasGrownInto(before));
  };

  const tick = (next: Draft): void => {
    state.ticks = ticks = next;
    save();
    show();
  };

  const act = (player: Player, action: Action): void => {
    if (action.kind === "explain") warn(player, action.text);
    if (action.kind === "document") {
      const { title, text } = rules.document(contents, ticks, action.id);
      player.showMemoDialog(title, text, () => undefined);
    }
    if (action.kind === "jot")
      player.showInputDialog(action.title, ticks[action.key] ?? "", (text) =>
        tick({ ...ticks, [action.key]: clipped(text, JOT_LIMIT) }),
      );
    if (action.kind === "draft") {
      const { plotScale, plotX } = action.values;
      tick({ ...ticks, ...withPlace(action.values) });
      if (plotScale !== undefined || plotX !== undefined) layOutPlot(rules.plot?.(contents, ticks), CASE_HEIGHT);
    }
  };

  const visit: Visit | undefined = visitor?.(rules.lists?.(contents) ?? [], state.log, {
    keep: (log, redraw) => {
      state.log = log;
      save();
      if (redraw) show();
    },
    usesScore: rules.usesScore?.(contents) ?? false,
    redraw: show,
    keepSafe,
    propose: (outcome) => tick(rules.proposed?.(contents, ticks, outcome) ?? ticks),
  });

  // Back at the campaign's table, it must be lifted and dropped.
  if (state.parked && !visit?.table() && dangers().length === 0) {
    (self as unknown as GObject).setLock(false);
    state.parked = false;
    save();
  }
  show();
  return keepSafe;
}

/** Without a `visitor` the case spawns no lists. */
export function runCase(rules: CaseRules, visitor?: Visitor): void {
  const handlers = globalThis as unknown as Record<string, unknown>;
  let saved: string | undefined;

  const start = (state: State): void => {
    try {
      const keepSafe = open(rules, visitor, state, () => {
        saved = writeJson(state);
      });
      handlers.onDrop = (): void => void Wait.time(() => keepSafe(), SETTLING_SECONDS);
    } catch {
      self.memo = "GC-damaged";
      const advice = line("Take a new one at the campaign's table, or report by hand.");
      drawFace([line("This dispatch case is damaged.", "bad"), advice], () => undefined);
    }
  };

  handlers.onLoad = (text: string | undefined): void => {
    // The blank case that ships in the save has no state, and shows nothing.
    if (text === undefined || text === "") return;
    saved = text;
    const read = readJson(text);
    // Reading has taken this frame.
    Wait.frames(() => start((read.ok ? read.value : {}) as unknown as State), 1);
  };
  handlers.onSave = (): string | undefined => saved;
}
