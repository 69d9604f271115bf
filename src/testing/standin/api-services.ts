// Wait, Notes, Time and JSON.
import { readJson } from "../../lib/json-read";
import { quoted } from "../../lib/json-write";
import { keysOf } from "../../lib/native";
import { ALL_COLORS, type Lookup } from "./api-index";
import type { Scripted } from "./api-script";
import { WEB_REQUEST } from "./api-web";
import type { Model } from "./binding";
import { FRAME_RATE, framesIn } from "./clock";
import { isTable, shapeOf } from "./runtime";
import type { Callable } from "./types";
import { isNumber } from "./values";
import type { Tab } from "./world";

const WAIT: Model<Scripted> = {
  functions: {
    frames: ({ world, holder }, run: Callable, frames: number | undefined) =>
      world.clock.after(Math.max(1, frames ?? 1), () => world.run(holder, "Wait.frames", run), holder),
    time: ({ world, holder }, run: Callable, seconds: number, repetitions: number | undefined) => {
      const period = framesIn(seconds);
      const start = world.clock.frame;
      let left = repetitions ?? 1;
      const poll = (): boolean => {
        if ((world.clock.frame - start) % period !== 0) return false;
        world.run(holder, "Wait.time", run);
        return --left === 0;
      };
      return world.clock.until(period, poll, holder);
    },
    condition: (
      { world, holder },
      run: Callable,
      test: Callable,
      timeout: number | undefined,
      late: Callable | undefined,
    ) => {
      const deadline = timeout === undefined ? undefined : world.clock.frame + framesIn(timeout);
      const poll = (): boolean => {
        const errors = world.errors.length;
        const met = world.run(holder, "a condition", test);
        if (world.errors.length > errors) return true;
        if (met !== undefined && met !== false) world.run(holder, "Wait.condition", run);
        else if (deadline === undefined || world.clock.frame < deadline) return false;
        else if (late) world.run(holder, "a timeout", late);
        return true;
      };
      return world.clock.until(1, poll, holder);
    },
    stop: ({ world }, id: number) => world.clock.stop(id),
    stopAll: ({ world, holder }) => world.clock.stopAll(holder),
  },
};

function tabOf(input: Partial<Tab>, old: Tab): Tab {
  const color = input.color ?? old.color;
  if (!ALL_COLORS.includes(color)) throw `${color} is not a player colour`;
  return { title: input.title ?? old.title, body: input.body ?? old.body, color };
}

const NOTES: Model<Scripted> = {
  functions: {
    getNotebookTabs: ({ world }) => world.tabs.map((tab, index) => ({ ...tab, index })),
    // It returns the number of tabs, which is not the new tab's index.
    addNotebookTab: ({ world }, input: Tab) =>
      input.title === "" ? -1 : world.tabs.push(tabOf(input, { title: "", body: "", color: "Grey" })),
    editNotebookTab: ({ world }, input: Partial<Tab> & { index: number }) => {
      const old = world.tabs[input.index] as Tab | undefined;
      if (old) world.tabs[input.index] = tabOf(input, old);
      return old !== undefined;
    },
    removeNotebookTab: ({ world }, index: number) => index >= 0 && world.tabs.splice(index, 1).length > 0,
    getNotes: ({ world }) => world.global.data.Note ?? "",
    setNotes: ({ world }, notes: string) => {
      world.global.data.Note = notes;
      return true;
    },
  },
};

const TIME: Model<Scripted> = {
  read: { time: ({ world }) => world.clock.seconds(), delta_time: () => 1 / FRAME_RATE },
};

function encoded(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (typeof value === "boolean" || isNumber(value)) return `${value}`;
  if (!isTable(value)) throw `JSON.encode: cannot encode a ${shapeOf(value)}`;
  if (shapeOf(value) === "list") return `[${(value as unknown[]).map((item) => encoded(item)).join(",")}]`;
  const members = keysOf(value).map((key) => `${quoted(String(key))}:${encoded((value as Lookup<unknown>)[key])}`);
  return members.length === 0 ? "[]" : `{${members.join(",")}}`;
}

const JSON_LIBRARY: Model<Scripted> = {
  functions: {
    encode: (_script, value: unknown) => encoded(value),
    decode: (_script, text: string) => {
      if (text === "" || text === "null") return undefined;
      const read = readJson(text);
      if (!read.ok) throw `JSON.decode: ${read.reason}`;
      return read.value;
    },
  },
};

export const SERVICES: Lookup<Model<Scripted>> = {
  Wait: WAIT,
  Notes: NOTES,
  Time: TIME,
  JSON: JSON_LIBRARY,
  WebRequest: WEB_REQUEST,
};
