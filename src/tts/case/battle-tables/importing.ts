// Runs one import: its steps in turn, and then a watch for its models. Nothing that the table does is waited for without end.
import { emptyRecord } from "../../../lib/native";
import type { Import } from "./adapter";
import { errorReason, objects } from "./foreign";
import { isInDanger } from "./safe-spot";

const POLL_SECONDS = 0.5;
/** For each thing that is awaited, and after each unit that comes. */
export const PATIENCE_SECONDS = 15;
/** After the time-out the case goes on looking, less often: a download may be slow, or a player paste the list. */
const LATE_POLL_SECONDS = 2;
const LATE_SECONDS = 300;

export interface Progress {
  /** For each unit of the order. */
  readonly models: readonly (readonly string[])[];
  /** Why the import stopped short. */
  readonly fault?: string;
  /** A step ran without what it had waited for. */
  readonly hurried: boolean;
}

/** `report` is called when the import ends, and again whenever a late unit comes. Gives a function that ends the watch. */
export function runImport(job: Import, keepSafe: () => void, report: (progress: Progress) => void): () => void {
  const before = emptyRecord<boolean>();
  let models = job.models([]);
  let [step, waited, count] = [0, 0, 0];
  let [hurried, late, stopped] = [false, false, false];

  const end = (fault?: string): void => {
    late = true;
    waited = 0;
    report({ models, fault, hurried });
  };
  const fail = (fault: string): void => {
    stopped = true;
    end(fault);
  };

  const takeStep = (): void => {
    const { awaits, run } = job.steps[step];
    const patient = waited < PATIENCE_SECONDS;
    // A zone notices only some frames later that the case has left it.
    if (isInDanger()) {
      keepSafe();
      if (!patient) fail("The case is held where this table deletes things. Put it down, and try again.");
      return;
    }
    if (awaits && !awaits.ready()) {
      if (patient) return;
      if (awaits.without === undefined)
        return fail(`The table did not bring ${awaits.what} in ${PATIENCE_SECONDS} seconds.`);
      job.remarks.push(awaits.without);
      hurried = true;
    }
    if (step === 0) for (const object of objects()) before[object.getGUID()] = true;
    step++;
    waited = 0;
    const fault = run();
    if (fault !== undefined) fail(fault);
  };

  const watch = (): void => {
    const found = job.models(objects().filter((object) => !before[object.getGUID()]));
    const arrived = found.filter((guids) => guids.length > 0).length;
    const grown = arrived > count;
    if (grown) {
      [models, count] = [found, arrived];
      waited = 0;
    }
    const refusal = late ? undefined : job.refusal?.();
    stopped = count >= (job.sent?.() ?? found.length) || (late && waited >= LATE_SECONDS);
    if (refusal !== undefined) end(refusal);
    else if (late ? grown : stopped || waited >= PATIENCE_SECONDS) end();
  };

  const poll = (): void => {
    if (stopped) return;
    waited += late ? LATE_POLL_SECONDS : POLL_SECONDS;
    try {
      if (step < job.steps.length) takeStep();
      else watch();
    } catch (error) {
      fail(errorReason(error));
    }
    if (!stopped) Wait.time(poll, late ? LATE_POLL_SECONDS : POLL_SECONDS);
  };

  Wait.time(poll, POLL_SECONDS);
  return () => {
    stopped = true;
  };
}
