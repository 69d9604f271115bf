// What the dispatch case says of a spawn and of a reading.
import type { Result } from "../../../lib/result";
import { counted, harmless, listed, tallied } from "../../../lib/text";
import type { SpawnOrder } from "../../../shell/dispatch-case";
import type { Tone } from "../../../shell/ui/sheet";
import type { BattleTable, Score, States, UnitState } from "./adapter";
import { PATIENCE_SECONDS, type Progress } from "./importing";

export interface Note {
  readonly text: string;
  readonly tone: Tone;
}

function joined(...sentences: string[]): string {
  return sentences.filter((sentence) => sentence !== "").join(" ");
}

/** A note may quote the other mod, brackets and all. */
function note(tone: Tone, ...sentences: string[]): Note {
  return { text: harmless(joined(...sentences)), tone };
}

function namesOf({ units }: SpawnOrder, wanted: (at: number) => boolean, more: readonly string[]): string {
  return listed(tallied([...units.filter((_unit, at) => wanted(at)).map(({ name }) => name), ...more]));
}

export function failureNote({ force }: SpawnOrder, reason: string): Note {
  return note(
    "bad",
    `The case could not spawn ${force}.`,
    reason,
    "Copy the list, and paste it into the table's importer.",
  );
}

export function spawnNote(
  { sides, hint = "" }: BattleTable,
  order: SpawnOrder,
  color: string,
  { models, fault }: Progress,
  remarks: readonly string[],
): Note {
  const count = models.filter((guids) => guids.length > 0).length;
  const said = remarks.join(" ");
  if (count === 0) {
    const silence = `No model came in ${PATIENCE_SECONDS} seconds: the table is slow, or its importer failed. Models may still come, so look first.`;
    return failureNote(order, joined(fault ?? silence, said, fault === undefined ? hint : ""));
  }
  const where = sides ? `on ${color}'s side` : "beside the table's spawner";
  const all = models.length + order.omitted.length;
  if (count === all)
    return note(said === "" ? "good" : "warn", `${order.force}: ${counted(count, "unit")} spawned ${where}.`, said);
  const missing = namesOf(order, (at) => models[at].length === 0, order.omitted);
  const rest = `Still missing: ${missing}. Add and tick what is missing by hand.`;
  return note("warn", `${order.force}: ${count} of ${all} units spawned ${where}.`, said, hint, rest);
}

export function readingNotes(
  orders: readonly SpawnOrder[],
  states: States,
  rule: string,
  score: Result<Score> | undefined,
): Note[] {
  const corners = orders.map((order, corner) => {
    const { force, units } = order;
    const told = (state: UnitState, start: string): string => {
      const names = namesOf(
        order,
        (at) => (states[corner][at] ?? "unknown") === state,
        state === "unknown" ? order.omitted : [],
      );
      return names === "" ? "" : `${start}: ${names}.`;
    };
    if (units.every((_unit, at) => (states[corner][at] ?? "unknown") === "unknown"))
      return note("warn", `${force}: the table shows the case nothing of this list. Report it by hand.`);
    const doubts = [told("undeployed", "Never deployed, so not lost"), told("unknown", "Not known, so check by hand")];
    const lost = told("lost", "Lost");
    const tone = doubts.join("") === "" ? "plain" : "warn";
    return note(tone, `${force}.`, lost === "" ? "No losses." : lost, doubts[0], doubts[1]);
  });
  if (!score?.ok) return [...corners, note("dim", rule, score?.reason ?? "")];
  const points = score.value.map(({ color, points: own }, corner) => `${orders[corner].force} (${color}) ${own}`);
  return [...corners, note("plain", `The table's score: ${points.join(", ")}.`), note("dim", rule)];
}
