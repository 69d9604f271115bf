// Galactic Conquest's figures, from a scripted campaign at rounds 60 and 600.
import type { Kinds } from "../../src/engine/game";
import { GM } from "../../src/engine/prompt";
import type { Session } from "../../src/engine/session";
import type { Conquest } from "../../src/modes/conquest/view";
import { unrefused } from "../build/refused";
import { buildSave, type SaveFile } from "../build/save";
import { samples } from "../specs/fixtures";
import { benchCampaign } from "./campaign";
import { countInstructions } from "./instructions";
import { type Figures, measure, quantile, scriptSizes } from "./measure";

const [EARLY, LATE] = [60, 600];
const STEPS = 160;

/** In thousands of bytes, without the snapshots. */
function sizeOf(session: Session<Conquest>, state: string): number {
  return (Buffer.byteLength(state) - session.snapshots.reduce((sum, { line }) => sum + (line?.length ?? 0), 0)) / 1000;
}

function campaigns(rounds: readonly number[]): { saves: SaveFile[]; figures: Figures } {
  const saves: SaveFile[] = [];
  const figures: Figures = {};
  for (const { session, state } of benchCampaign(rounds)) {
    saves.push({ ...buildSave({ session: session as unknown as Session<Kinds> }), LuaScriptState: state });
    if (saves.length === 1) {
      figures.forces = session.state.world.forces.filter(({ side }) => side !== "neutral").length;
      figures.events = unrefused(session.history(GM)).length;
      figures.stateKB = sizeOf(session, state);
      if (figures.forces < 40 || figures.events < 2000)
        throw new Error(`The campaign is too small: ${JSON.stringify(figures)}`);
    } else figures.stateKBPerRound = (sizeOf(session, state) - figures.stateKB) / (LATE - EARLY);
  }
  return { saves, figures };
}

/** The longest of the samples that Light can stage, or else a starter list. */
function longestList(): string {
  const texts = Object.entries(samples()).filter(([name]) => /^(xw1|legion)-rebel/.test(name));
  const longest = texts.toSorted(([, a], [, b]) => b.length - a.length)[0];
  return longest?.[1] ?? "Wedge Antilles\nRookie Pilot\nBlue Squadron Pilot + Fire-Control System";
}

export function countConquest(): Figures {
  return countInstructions(campaigns([EARLY]).saves[0]);
}

export function benchConquest(runs: number): Figures {
  console.error(`Playing ${LATE} rounds on Node...`);
  const { saves, figures } = campaigns([EARLY, LATE]);
  console.error("Playing on from both saves on MoonSharp...");
  const times = measure(
    "spec/table/bench.ts",
    {
      early: saves[0],
      late: saves[1],
      lists: { longest: longestList() },
      clicks: STEPS,
    },
    runs,
  );
  const median = (name: string): number => quantile(times(name), 0.5);
  const clickMs = quantile(times("earlyClick"), 0.95);
  return {
    changedSave: median("earlySave") / median("serialize"),
    click: clickMs / median("serialize"),
    worstFrame: Math.max(...times("earlyClickFrame"), ...times("listFrame")) / median("serialize"),
    load: median("load") / median("parse"),
    clickGrowth: median("lateClick") / median("earlyClick"),
    ...countInstructions(saves[0]),
    ...figures,
    setXmlCalls: median("setXml"),
    idleMs: median("idle"),
    serializeMs: median("serialize"),
    parseMs: median("parse"),
    changedSaveMs: median("earlySave"),
    clicks: times("earlyClick").length,
    clickMs,
    medianClickMs: median("earlyClick"),
    slowestClickMs: quantile(times("earlyClick"), 1),
    loadMs: median("load"),
    afterLoadMs: median("afterLoad"),
    compileMs: median("compile"),
    longestListMs: median("list"),
    undoMs: median("earlyUndo"),
    medianCalls: median("earlyClickCalls"),
    mostCalls: quantile(times("earlyClickCalls"), 1),
    ...scriptSizes(saves[0]),
  };
}
