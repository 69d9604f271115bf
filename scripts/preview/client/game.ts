// The stand-in table that the page plays, and the people at it.
import type { Person } from "../../../src/testing/standin/person";
import { newSandbox } from "../../../src/testing/standin/runtime";
import { Table, type Identity } from "../../../src/testing/standin/table";
import type { Loader } from "../../../src/testing/standin/types";
import type { Opened } from "../report";

/** Asks the server. With a save, it comes back with its scripts in the other language. */
async function ask<T>(path: string, body?: string): Promise<T> {
  const request = body === undefined ? {} : { method: "POST", headers: { "content-type": "application/json" }, body };
  const response = await fetch(path, request);
  if (!response.ok) throw await response.text();
  return (await response.json()) as T;
}

export class Game {
  readonly table: Table;
  /** Whose screen is shown. */
  person: Person;
  private readonly foreign: Set<string>;

  constructor({ save, foreign }: Opened) {
    this.foreign = new Set(foreign);
    const loader: Loader = (name, now) => {
      const sandbox = newSandbox(name, now);
      return { ...sandbox, run: (source) => (this.foreign.has(source) ? undefined : sandbox.run(source)) };
    };
    // Time passes by itself here, so an action takes only a frame.
    this.table = new Table(save, { loader, epoch: Date.now() / 1000, pause: 0 });
    this.person = this.table.host;
  }

  static async start(): Promise<Game> {
    return new Game(await ask<Opened>("save"));
  }

  /** Looks over the shoulder of whoever sits there. An empty seat gets a new person. */
  switchTo(color: string): void {
    const people = this.table.people();
    let name = `${color} player`;
    for (let count = 2; people.some((person) => person.name === name); count++) name = `${color} player ${count}`;
    const seated = people.find((person) => person.color === color);
    if (seated) this.person = seated;
    else this.join({ name, color, promoted: color === "Black" });
  }

  join(identity: Identity): void {
    this.person = this.table.join(identity);
  }

  leave(): void {
    this.person.leave();
    this.person = this.table.host;
  }

  async load(text: string): Promise<void> {
    const { save, foreign } = await ask<Opened>("open", text);
    for (const script of foreign) this.foreign.add(script);
    this.table.load(save);
  }

  /** The table as a save that TTS loads. */
  async saveText(): Promise<string> {
    return JSON.stringify(await ask<object>("export", JSON.stringify(this.table.save())), undefined, 2);
  }
}
