// The part of `npm run bench` that runs on MoonSharp, and prints each time that it takes.
import { keysOf } from "../../src/lib/native";
import type { Save } from "../../src/testing/standin/types";
import { startRecording, yardstick } from "./bench-clock";
import { Sitting } from "./bench-sitting";

/** scripts/bench/run.ts writes this ahead of the code. */
declare const BENCH: { early: Save; late: Save; yardstick: string; lists: Record<string, string>; clicks: number };

const warmUp = new Sitting("warm", BENCH.early);
const seated = warmUp.table.save();
for (let step = 0; step < 20; step++) {
  warmUp.step();
  yardstick(BENCH.yardstick);
}
startRecording();
for (let round = 0; round < 7; round++) {
  warmUp.load(seated);
  yardstick(BENCH.yardstick);
}
for (const name of keysOf(BENCH.lists)) {
  warmUp.load(seated);
  warmUp.paste(BENCH.lists[name]);
}
const sittings = [new Sitting("early", BENCH.early), new Sitting("late", BENCH.late)];
for (let step = 0; step < BENCH.clicks; step++) {
  for (const sitting of sittings) sitting.step();
  if (step % 4 === 0) yardstick(BENCH.yardstick);
}
sittings[0].idle();
