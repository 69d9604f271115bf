// The stand-in for Tabletop Simulator, as specs and the preview use it. docs/testing.md is its manual.
import { sumOf } from "../../lib/collections";
import { keysOf } from "../../lib/native";
import { API } from "./api-globals";
import { FUSE } from "./binding";
import { Clock, framesIn } from "./clock";
import { checkedSave, load, passFrames, snapshot } from "./lifecycle";
import { Person } from "./person";
import { newSandbox } from "./runtime";
import { seats } from "./seats";
import { sentToEveryone } from "./sight";
import type { Save } from "./types";
import { World, type Client, type Settings } from "./world";

export interface Identity {
  name: string;
  /** By default one made from the name, so that the same name is the same person at every table. */
  steamId?: string;
  /** By default "Grey". */
  color?: string;
  promoted?: boolean;
  /** Another seat at the host's computer, with the host's Steam id. */
  hotseat?: boolean;
}

export interface TableOptions extends Partial<Settings> {
  /** Who loads the save. By default "Host", in Grey. */
  host?: Identity;
  /** The time of loading, in seconds since 1970. It may have a fraction. */
  epoch?: number;
  /** The seconds that pass after a load and after each action. */
  pause?: number;
}

const DEFAULT_EPOCH = 1767268800;

function steamIdOf(name: string): string {
  let sum = 0;
  for (let at = 0; at < name.length; at++) sum = (sum * 31 + name.charCodeAt(at)) % 900000000;
  return `76561198${100000000 + sum}`;
}

export class Table {
  readonly host: Person;
  private readonly world: World;
  private readonly pause: number;
  private readonly everyone: Person[] = [];

  /** Throws when TTS would refuse the save. */
  constructor(save: object, options: TableOptions = {}) {
    const settings: Settings = {
      loader: options.loader ?? newSandbox,
      web: options.web ?? (() => ({ error: "Cannot resolve destination host" })),
      onLoadOrder: options.onLoadOrder ?? "global-first",
      uiFrames: options.uiFrames ?? 3,
      spawnFrames: options.spawnFrames ?? 2,
      beforeFrame: options.beforeFrame,
    };
    this.world = new World(new Clock(options.epoch ?? DEFAULT_EPOCH), settings, API);
    this.pause = options.pause ?? 1;
    const identity = options.host ?? { name: "Host" };
    const client = this.connect(identity, true);
    client.color = identity.color ?? "Grey";
    this.host = new Person(this.world, client, this.pause);
    this.everyone.push(this.host);
    this.load(save);
    if (identity.color !== undefined && identity.color !== "Grey" && identity.color !== "Black") {
      if (!this.seats().includes(identity.color)) throw `This table has no ${identity.color} seat for its host.`;
    }
  }

  /** Connects as a spectator, then sits if a colour is given. */
  join(identity: Identity): Person {
    const client = this.connect(identity, false);
    const person = new Person(this.world, client, this.pause);
    this.everyone.push(person);
    this.world.fire("onPlayerConnect", this.world.playerOf(client));
    this.wait(this.pause);
    if (identity.color !== undefined) person.sit(identity.color);
    return person;
  }

  /** The same, and whoever is asked about that seat says yes. */
  letIn(identity: Identity): Person {
    const person = this.join(identity);
    const isAsked = (other: Person): boolean => other.dialog()?.description.startsWith(identity.name) === true;
    this.people()
      .find((other) => isAsked(other))
      ?.answer();
    return person;
  }

  /** Those who have not left. */
  people(): Person[] {
    return this.everyone.filter((person) => person.connected);
  }

  /** The coloured seats that the save has. */
  seats(): string[] {
    return seats(this.world);
  }

  wait(seconds: number): void {
    passFrames(this.world, framesIn(seconds));
  }

  /** Sets the date, in seconds since 1970. No frame passes. */
  setTime(epoch: number): void {
    this.world.clock.epoch = epoch - this.world.clock.seconds();
  }

  save(): Save {
    return snapshot(this.world);
  }

  /** Loads a save. Everyone stays, in their seat if it still exists. */
  load(save: object): void {
    load(this.world, checkedSave(save));
    this.world.rewindPoints = [];
    this.wait(this.pause);
  }

  reload(): void {
    this.load(this.save());
  }

  /** Goes back to a rewind point. One is stored every 10 seconds. */
  rewind(steps = 1): void {
    const points = this.world.rewindPoints;
    if (steps < 1 || steps > points.length) throw `There are ${points.length} rewind points: wait 10 seconds for one.`;
    this.world.rewindPoints = points.slice(0, points.length - steps);
    load(this.world, points[points.length - steps]);
    this.wait(this.pause);
  }

  /** The errors of scripts, which TTS prints in red. */
  errors(): string[] {
    return this.world.errors.slice();
  }

  /** The same, and forgets them: for a spec that expects one. */
  takeErrors(): string[] {
    return this.world.errors.splice(0);
  }

  /** What TTS passes over in silence: lost writes to the UI, and callbacks that name no function. */
  warnings(): string[] {
    return this.world.warnings.slice();
  }

  /** How often scripts called a function such as "UI.setAttribute" or "spawnObjectData"; without a name, any. */
  calls(name?: string): number {
    const calls = this.world.calls;
    return sumOf(name === undefined ? keysOf(calls) : [name], (key) => calls[key] ?? 0);
  }

  /** Makes the `count`th call from now raise an error, or without a count none. Says whether an earlier one was still to come. */
  failCall(count?: number): boolean {
    const pending = this.world.calls[FUSE] !== undefined;
    this.world.calls[FUSE] = count;
    return pending;
  }

  resetCalls(): void {
    for (const key of keysOf(this.world.calls)) this.world.calls[key] = 0;
  }

  /** Every text that a modified client could read: all XML, notebook tabs, names, memos, GM notes and labels. */
  sentToEveryone(): string {
    return sentToEveryone(this.world).join("\n");
  }

  private connect(
    { name, steamId: own = steamIdOf(name), promoted = false, hotseat }: Identity,
    host: boolean,
  ): Client {
    const steamId = hotseat ? this.host.steamId : own;
    if (!hotseat && this.world.clients.some((client) => client.steamId === steamId))
      throw `${name} is already at the table.`;
    const client = { name, steamId, host, promoted, connected: true, color: "Grey", team: "None", messages: [] };
    this.world.clients.push(client);
    return client;
  }
}
