// A real script for the stand-in's specs. Typing a command in chat makes it report on its own interpreter.
import { clocks } from "../../src/lib/native";

const globals = globalThis as unknown as Record<string, unknown>;

function attempt(action: () => unknown): string {
  try {
    return String(action());
  } catch {
    return "raises";
  }
}

function other(): GObject {
  return getObjects()[0];
}

const COMMANDS: Record<string, (() => unknown) | undefined> = {
  count: () => (globals.count = ((globals.count as number | undefined) ?? 0) + 1),
  "count of the object": () => other().getVar("count") ?? "unset",
  clock: () => clocks()[0],
  absent: () =>
    ["require", "load", "io", "debug", "json", "process"].filter((name) => globals[name] !== undefined).length,
  "unknown member": () => (other() as unknown as Record<string, unknown>).colour,
  "same handle": () => other() === getObjectFromGUID(other().getGUID()),
  colon: () => (other() as unknown as { getName(): string }).getName(),
  copy: () => {
    const mine = { text: "“é•😀", list: [1, 2], piece: other() };
    const echoed = other().call("change", mine) as typeof mine;
    return `${mine.list.length} ${echoed.list.length} ${echoed.text} ${echoed.piece === other()}`;
  },
  function: () => other().call("change", { run: () => 1 }),
  later: () => Wait.frames(() => printToAll("a frame has passed", [1, 1, 1] as never), 1) > 0,
};

globals.change = (given: { list: number[] }): unknown => {
  given.list.push(3);
  return given;
};

if ((globals.self as unknown) === Global) {
  globals.onChat = (command: string, player: { print(this: void, text: string): void }): boolean => {
    const run = COMMANDS[command];
    if (run === undefined) throw `no command ${command}`;
    player.print(attempt(run));
    return false;
  };
}
