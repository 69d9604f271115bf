// Times the mod's own scripts on a stand-in table, under MoonSharp. Each time is printed for scripts/bench to read.
import { newSandbox } from "../../src/testing/standin/runtime";
import { Table, type Identity } from "../../src/testing/standin/table";
import type { Sandbox, Save } from "../../src/testing/standin/types";

/** The runner's clocks. The second runs only while one of the mod's scripts does. */
declare function wallMilliseconds(): number;
declare function scriptMilliseconds(): number;
declare const json: { parse: (this: void, text: string) => object; serialize: (this: void, value: object) => string };

export const FRAME = 1 / 60;
/** The seconds in which a load's own jobs are done, which are no part of a click. */
export const AFTER_LOAD = 5;

let recording = false;

/** What came before let .NET compile the interpreter. */
export function startRecording(): void {
  recording = true;
}

export function sample(name: string, value: number, what = ""): void {
  if (recording) print(`sample\t${name}\t${value}\t${what}`);
}

export function yardstick(text: string): void {
  const start = wallMilliseconds();
  const value = json.parse(text);
  const parsed = wallMilliseconds();
  json.serialize(value);
  sample("serialize", wallMilliseconds() - parsed);
  sample("parse", parsed - start);
}

export class TimedTable {
  readonly table: Table;
  /** The time of compiling and of the game's own saves, which are no part of a click. */
  protected aside = 0;
  /** Of the last action: the time of the frame in which it came, and that of its longest. */
  protected ownFrame: number | undefined;
  private longestFrame = 0;
  private frameStart = 0;
  private callsMade = 0;
  private global: Sandbox | undefined;

  constructor(save: Save, host: Identity) {
    const loader = (script: string, now: () => number): Sandbox => this.watched(script, newSandbox(script, now));
    this.table = new Table(save, { loader, pause: FRAME, host, beforeFrame: () => this.endFrame() });
    this.table.wait(1);
  }

  private watched(script: string, sandbox: Sandbox): Sandbox {
    const apart = (run: (this: void) => unknown): unknown => {
      const start = scriptMilliseconds();
      const result = run();
      this.aside += scriptMilliseconds() - start;
      return result;
    };
    if (script === "Global") this.global = sandbox;
    return {
      set: sandbox.set,
      run: (source) => {
        apart(() => sandbox.run(source));
      },
      get: (name) => {
        const value = sandbox.get(name);
        return name === "onSave" && value !== undefined ? () => apart(value as () => unknown) : value;
      },
    };
  }

  private endFrame(): void {
    const now = scriptMilliseconds() - this.aside;
    const time = now - this.frameStart;
    if (time > 0) this.ownFrame ??= time;
    [this.longestFrame, this.frameStart] = [Math.max(this.longestFrame, time), now];
  }

  /** The mod's time for an action, with all that it puts off to later frames. */
  timed(action: () => void, seconds = 0.5): number {
    const { table } = this;
    this.endFrame();
    const [start, calls] = [this.frameStart, table.calls()];
    this.ownFrame = undefined;
    this.longestFrame = 0;
    action();
    if (seconds > 0) table.wait(seconds);
    this.endFrame();
    this.callsMade = table.calls() - calls;
    return this.frameStart - start;
  }

  /** Times a click, a drop or a paste, and notes its time, its longest frame and its calls to TTS. */
  record(name: string, what: string, action: () => void): number {
    const time = this.timed(action);
    sample(name, time, what);
    sample(`${name}Frame`, this.longestFrame, what);
    sample(`${name}Calls`, this.callsMade, what);
    return time;
  }

  /** The line of the save that holds the game, without seats and drafts. */
  savedGame(): string {
    return (this.global?.get("onSave") as (this: void) => string)().split("\n", 2)[1];
  }

  save(): number {
    const start = scriptMilliseconds();
    (this.global?.get("onSave") as (this: void) => string)();
    return scriptMilliseconds() - start;
  }
}
