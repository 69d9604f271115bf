// The time of a click in any mode, at moments of the fuzzer's games.
import { fuzzOnNode } from "../../spec/fuzz/node";
import { seeded } from "../../src/engine/dice";
import { HOST } from "../../src/engine/prompt";
import type { Commander } from "../../src/engine/commanders";
import { SaveWriter } from "../../src/engine/save";
import { BOTS } from "../../src/modes/conquest/bots/bots";
import { newConquest } from "../../src/modes/conquest/conquest";
import { CONQUEST_MODE } from "../../src/modes/conquest/mode";
import { readCampaign } from "../../src/modes/conquest/setup/campaign-file";
import { botsById, playOnce } from "../../src/shell/bots/turns";
import { unrefused } from "../build/refused";
import { buildSave } from "../build/save";
import { probeOf } from "../fuzz/probes";
import { type Figures, measure, quantile, scriptSizes } from "./measure";

const SEEDS = [1, 2, 3];
const MOMENTS_A_GAME = 5;
const CLICKS = 16;

interface Moment {
  readonly state: string;
  /** Of those who are seated beside the game master. The first one clicks. */
  readonly colors: readonly (string | undefined)[];
}

function fuzzedMoments(mode: string): Moment[] {
  const probe = probeOf(mode);
  const { seats, rules } = probe.mode;
  const moments: Moment[] = [];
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
  return moments;
}

const LEAGUE = { preset: "league", commanders: { light: ["Ana", "Ben", "Cy"], dark: ["Dee", "Eli", "Fay"] } };
const ANSWERS_BETWEEN = 11;

/** A three-a-side season between strategists, with all six commanders seated. */
function leagueMoments(): Moment[] {
  const session = newConquest(unrefused(readCampaign(JSON.stringify(LEAGUE))));
  session.seed([1]);
  session.answer(HOST, "design", { pick: "quick" });
  const colorOf = ({ side, seat = 0 }: Commander): string | undefined =>
    CONQUEST_MODE.seats.find(({ role }) => role === side)?.colors[seat];
  const [dice, { strategist }] = [seeded([1]), botsById(BOTS)];
  const moments: Moment[] = [];
  for (
    let answers = 0;
    moments.length < SEEDS.length * MOMENTS_A_GAME && session.awaitedDecisions().length > 0;
    answers++
  ) {
    const asked = session.awaitedDecisions()[0].prompt.commander;
    const seated = session.commanders().toSorted((one, other) => Number(other.id === asked) - Number(one.id === asked));
    if (answers % ANSWERS_BETWEEN === 0)
      moments.push({ state: new SaveWriter(session).write({}), colors: seated.map(colorOf) });
    playOnce(session, [strategist, strategist], dice);
  }
  return moments;
}

/** `mode` may also be "league". */
export function benchMode(mode: string, runs: number): Figures {
  const isLeague = mode === "league";
  const save = buildSave({ mode: isLeague ? "conquest" : mode });
  const moments = isLeague ? leagueMoments() : fuzzedMoments(mode);
  const times = measure("spec/table/bench-clicks.ts", { save, moments, clicks: CLICKS, onward: isLeague }, runs);
  const [clickMs, serializeMs] = [quantile(times("click"), 0.95), quantile(times("serialize"), 0.5)];
  return {
    click: clickMs / serializeMs,
    worstFrame: quantile(times("clickFrame"), 1) / serializeMs,
    serializeMs,
    clicks: times("click").length,
    clickMs,
    medianClickMs: quantile(times("click"), 0.5),
    medianAnswerMs: quantile(times("answer"), 0.5),
    medianCalls: quantile(times("clickCalls"), 0.5),
    mostCalls: quantile(times("clickCalls"), 1),
    ...scriptSizes(save),
  };
}
