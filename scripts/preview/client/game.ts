// The stand-in table that the page plays, and the people at it.
import type { Person } from "../../../src/testing/standin/person";
import { newSandbox } from "../../../src/testing/standin/runtime";
import { Table, type Identity } from "../../../src/testing/standin/table";
import type { Loader, Save } from "../../../src/testing/standin/types";
import type { Opened } from "../report";
import { keep, kept } from "./keeping";

const STOPPED =
  "The preview's server has stopped. This browser keeps the game: " +
  `start the preview again with --port ${location.port}, and try once more.`;

/** Another mod's table, to carry Saved Objects to. */
const SECOND_TABLE: Save = { Table: "Table_Custom", Sky: "Sky_Museum", ObjectStates: [] };

/** Asks the server. With a save, it comes back with its scripts in the other language. */
async function ask<T>(path: string, body?: string): Promise<T> {
  const request = body === undefined ? {} : { method: "POST", headers: { "content-type": "application/json" }, body };
  const response = await fetch(path, request).catch(() => Promise.reject(STOPPED));
  if (!response.ok) throw await response.text();
  return (await response.json()) as T;
}

/** All that the browser keeps of a game. */
interface Kept {
  campaign: Save;
  second?: Save;
  /** The host comes first. */
  people: Identity[];
  viewer: number;
  savedObjects: Save[];
}

export class Game {
  /** The table that is shown. */
  table: Table;
  /** Whose screen is shown. */
  person: Person;
  /** What Save Object has saved, for spawning at either table. */
  readonly savedObjects: Save[];
  readonly campaign: Table;
  private second: Table | undefined;
  /** Whose screen was shown at the campaign's table. */
  private visitor: Person;
  private readonly foreign: Set<string>;
  private forgotten = false;

  constructor(
    private readonly key: string,
    { save, foreign }: Opened,
    { people = [], viewer = 0, savedObjects = [], second }: Partial<Kept> = {},
  ) {
    this.foreign = new Set(foreign);
    this.savedObjects = savedObjects;
    this.table = this.campaign = this.open(save, people.at(0));
    for (const identity of people.slice(1)) {
      const person = this.table.join({ ...identity, color: undefined });
      // The mod may have returned them to their seat already.
      if (person.color === "Grey" && this.table.people().every(({ color }) => color !== identity.color))
        person.sit(identity.color ?? "Grey");
    }
    this.person = this.visitor = this.table.people()[viewer];
    this.second = second && this.open(second, { name: "Host", color: "White" });
  }

  /** The game that this browser kept, with today's scripts, or else the server's. */
  static async start(): Promise<Game> {
    const first = await ask<Opened>("save");
    const key = first.key ?? "";
    const text = await kept(key).catch(() => undefined);
    if (text === undefined) return new Game(key, first);
    const old = JSON.parse(text) as Kept;
    return new Game(key, await ask<Opened>("open", JSON.stringify(old.campaign)), old);
  }

  async keep(): Promise<void> {
    const { campaign, second, savedObjects } = this;
    const all = campaign.people();
    const people = all.map(({ name, steamId, color }) => ({ name, steamId, color, promoted: color === "Black" }));
    const viewer = Math.max(0, all.indexOf(this.table === campaign ? this.person : this.visitor));
    const game: Kept = { campaign: campaign.save(), second: second?.save(), people, viewer, savedObjects };
    if (!this.forgotten) await keep(this.key, JSON.stringify(game));
  }

  async forget(): Promise<void> {
    this.forgotten = true;
    await keep(this.key, undefined);
  }

  /** Goes to the second table as its host, or back to the campaign. */
  visit(second: boolean): void {
    if (this.table === this.campaign) this.visitor = this.person;
    if (second) this.second ??= this.open(SECOND_TABLE, { name: "Host", color: "White" });
    this.table = (second ? this.second : undefined) ?? this.campaign;
    this.person = second ? this.table.host : this.visitor;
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
    this.visit(false);
    this.table.load(save);
  }

  /** The campaign as a save that TTS loads. */
  async saveText(): Promise<string> {
    return JSON.stringify(await ask<object>("export", JSON.stringify(this.campaign.save())), undefined, 2);
  }

  private open(save: object, host?: Identity): Table {
    const loader: Loader = (name, now) => {
      const sandbox = newSandbox(name, now);
      return { ...sandbox, run: (source) => (this.foreign.has(source) ? undefined : sandbox.run(source)) };
    };
    // Time passes by itself here, so an action takes only the few frames of a spawn.
    return new Table(save, { loader, host, epoch: Date.now() / 1000, pause: 0.05 });
  }
}
