// The part of the bots' benchmark that runs on MoonSharp: two bots play at the table, while someone watches.
import type { Save } from "../../src/testing/standin/types";
import { FRAME, sample, startRecording, TimedTable, yardstick } from "./bench-clock";

/** scripts/bench/bots.ts writes this ahead of the code. */
declare const BENCH: { games: { name: string; save: Save }[]; turns: number; yardstick: string };

const FRAME_LIMIT = 100000;

BENCH.games.forEach(({ name, save }, at) => {
  if (at > 0) startRecording();
  const timed = new TimedTable(save, { name: "Leia", color: "Blue" });
  let [spent, turns] = [0, 0];
  for (let frames = 0; frames < FRAME_LIMIT && turns <= BENCH.turns; frames++) {
    const calls = timed.table.calls();
    const time = timed.timed(() => timed.table.wait(FRAME), 0);
    if (timed.table.calls() > calls) sample(`${name} frame`, time);
    spent += time;
    const news = timed.table.host.newMessages().join(" ");
    if (news.includes("the campaign") || news.includes("is a draw")) break;
    if (news.includes("'s turn.")) {
      // The first was under way before the clock started.
      if (turns++ > 0) sample(`${name} turn`, spent);
      spent = 0;
      yardstick(BENCH.yardstick);
    }
  }
});
