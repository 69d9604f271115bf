// `npm run bench -- --mode MODE` on MoonSharp: at each moment of a random game, the awaited side clicks at random.
import { drawn, seeded } from "../../src/engine/dice";
import type { Save } from "../../src/testing/standin/types";
import { AFTER_LOAD, sample, startRecording, TimedTable, yardstick } from "./bench-clock";

/** scripts/bench/any-mode.ts writes this ahead of the code. */
declare const BENCH: {
  save: Save;
  moments: { state: string; colors: string[] }[];
  yardstick: string;
  clicks: number;
  onward: boolean;
};

const dice = seeded([6]);

function playAt({ state, colors }: (typeof BENCH.moments)[number]): void {
  const timer = new TimedTable({ ...BENCH.save, LuaScriptState: state }, { name: "Mon", color: "Black" });
  const people = colors.map((color) => timer.table.letIn({ name: color, color }));
  const person = people[0];
  timer.table.wait(AFTER_LOAD);
  for (let count = 0; count < BENCH.clicks; count++) {
    // A screenshot would leave nothing to click.
    const open = person.controls().filter(({ enabled, text }) => enabled && text !== "Take a screenshot");
    const onward = BENCH.onward ? open.filter(({ id }) => id.startsWith("prompt")) : [];
    const control = drawn(dice, onward.length > 0 && count % 2 === 0 ? onward : open);
    person.newMessages();
    const confirms = person.dialog()?.kind === "confirm";
    const time = timer.record("click", control.text, () => (confirms ? person.answer() : person.click(control)));
    if (person.newMessages().length > 0) sample("answer", time, control.text);
    if (person.dialog() && person.dialog()?.kind !== "confirm") person.cancel();
  }
  yardstick(BENCH.yardstick);
  for (const error of timer.table.errors()) throw `${error}`;
}

for (const moment of BENCH.moments.slice(0, 3)) playAt(moment);
startRecording();
for (const moment of BENCH.moments) playAt(moment);
