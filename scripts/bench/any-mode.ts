// The time of a click in any mode, at moments of the fuzzer's games.
import { fuzzOnNode } from "../../spec/fuzz/node";
import { SaveWriter } from "../../src/engine/save";
import { buildSave } from "../build/save";
import { probeOf } from "../fuzz/probes";
import { measure, quantile, type Figures } from "./measure";

const SEEDS = [1, 2, 3];
const MOMENTS_A_GAME = 5;
const CLICKS = 16;

export function benchMode(mode: string): Figures {
  const probe = probeOf(mode);
  const { seats, rules } = probe.mode;
  const moments: object[] = [];
  for (const seed of SEEDS) {
    const spacing = Math.ceil(fuzzOnNode(probe, seed).answers / MOMENTS_A_GAME);
    let answers = 0;
    fuzzOnNode(probe, seed, ({ session }) => {
      if (++answers % spacing !== Math.floor(spacing / 2)) return;
      const { side } = session.awaitedDecisions()[0].prompt;
      const sides = [side, ...rules.sides.filter((other) => other !== side).slice(0, 1)];
      const colors = sides.map((own) => seats.find(({ role }) => role === own)?.colors[0]);
      moments.push({ state: new SaveWriter(session).write({}), colors });
    });
  }
  const times = measure("spec/table/bench-clicks.ts", { save: buildSave({ mode }), moments, clicks: CLICKS });
  const [clickMs, serializeMs] = [quantile(times("click"), 0.95), quantile(times("serialize"), 0.5)];
  return {
    click: clickMs / serializeMs,
    serializeMs,
    clicks: times("click").length,
    clickMs,
    medianClickMs: quantile(times("click"), 0.5),
    medianAnswerMs: quantile(times("answer"), 0.5),
  };
}
