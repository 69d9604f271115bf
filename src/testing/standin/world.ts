// Everything that is on the table, and the one way in which scripts are called.
import { emptyRecord } from "../../lib/native";
import type { Lookup } from "./api-index";
import type { Tally } from "./binding";
import type { Clock } from "./clock";
import { errorText } from "./runtime";
import type { Callable, CameraSight, Loader, Rgba, Sandbox, Save, SavedObject, SavedScript, Vec } from "./types";
import { UiDocument } from "./ui-document";

export interface MenuItem {
  label: string;
  run: Callable;
  owner: Holder;
}

/** Global or an object: whatever can hold a script and a UI. */
export interface Holder {
  /** "Global", or the object's GUID. */
  guid: string;
  /** The part of the save that it stands for, kept up to date. */
  data: SavedScript;
  ui: UiDocument;
  menu: MenuItem[];
  sandbox?: Sandbox;
  /** What scripts hold it by. */
  handle?: object;
  uiHandle?: object;
  /** Destroyed before this frame, or left behind by a load. */
  gone?: boolean;
}

/** What `createButton` made. */
export interface Button {
  handler: string;
  owner: Holder;
  label: string;
  tooltip: string;
  position: Vec;
  rotation: Vec;
  scale: Vec;
  width: number;
  height: number;
  fontSize: number;
  color: Rgba;
  fontColor: Rgba;
}

/** An object. A save keeps only its `data`. */
export interface Piece extends Holder {
  data: SavedObject;
  buttons: Button[];
  interactable: boolean;
  /** The colours that each hider shuts out, by the hider's id. */
  invisibleTo: Lookup<string[]>;
  hiddenFrom: Lookup<string[]>;
  zones: Piece[];
  spawning: boolean;
  destroyed: boolean;
  highlight?: { color: Rgba; until?: number };
  /** The fall or smooth move under way. */
  motion?: { job: number; to: Vec; smooth: boolean };
  held?: { by: Client; from: Vec };
  pickedUpAt?: Vec;
}

export interface Dialog {
  kind: "info" | "confirm" | "input" | "memo" | "options" | "color";
  description: string;
  /** What the box holds at first: text, or the chosen option. */
  text: string;
  options: string[];
}

export interface Message {
  text: string;
  color: Rgba;
  /** Also shown in the middle of the screen. */
  broadcast: boolean;
  /** The value of `Time.time` when it came. */
  time: number;
}

/** Someone at the table. */
export interface Client {
  name: string;
  steamId: string;
  host: boolean;
  promoted: boolean;
  connected: boolean;
  color: string;
  team: string;
  messages: Message[];
  pending?: { dialog: Dialog; callback: Callable | undefined; owner: Holder };
  camera?: CameraSight;
  handle?: object;
}

export interface Tab {
  title: string;
  body: string;
  color: string;
}

/** The API as scripts see it. It is handed in, because it is itself built on the world. */
export interface Api {
  globals(this: void, world: World, holder: Holder): Record<string, unknown>;
  object(this: void, world: World, holder: Holder): object;
  player(this: void, world: World, client: Client): object;
}

export interface WebCall {
  url: string;
  method: string;
  body: string;
  headers: Record<string, string | undefined>;
}

export interface WebResponse {
  status?: number;
  body?: string;
  headers?: Record<string, string>;
  /** Why the request did not complete. */
  error?: string;
  /** How long it takes. */
  seconds?: number;
}

export interface Settings {
  /** Answers a script's web request. */
  web: (this: void, call: WebCall) => WebResponse;
  loader: Loader;
  onLoadOrder: "global-first" | "objects-first";
  /** How long XML takes to be built. */
  uiFrames: number;
  /** How long a spawned object takes to be ready. */
  spawnFrames: number;
  /** For a benchmark that times each frame. */
  beforeFrame?: (this: void) => void;
}

export function newHolder<T extends SavedScript>(guid: string, data: T): Holder & { data: T } {
  return { guid, data, ui: new UiDocument(), menu: [] };
}

export class World {
  global = newHolder<Save>("Global", { ObjectStates: [] });
  pieces: Piece[] = [];
  clients: Client[] = [];
  tabs: Tab[] = [];
  pings: { position: Vec; color: string; time: number }[] = [];
  hotkeys: MenuItem[] = [];
  rewindPoints: Save[] = [];
  /** No rewind point is stored before this frame. */
  rewindBlockedUntil = 0;
  /** The script that is running. */
  running: Holder = this.global;
  /** What TTS would print in red. */
  errors: string[] = [];
  /** What TTS would pass over in silence, though it is seldom meant. */
  warnings: string[] = [];
  calls: Tally = emptyRecord<number>();
  guidsMade = 0;

  constructor(
    readonly clock: Clock,
    readonly settings: Settings,
    readonly api: Api,
  ) {}

  handleOf(holder: Holder): object {
    holder.handle ??= this.api.object(this, holder);
    return holder.handle;
  }

  playerOf(client: Client): object {
    client.handle ??= this.api.player(this, client);
    return client.handle;
  }

  pieceOf(handle: unknown): Piece {
    const piece = this.pieces.find((each) => each.handle === handle);
    if (piece === undefined) throw "that is no object on the table";
    return piece;
  }

  occupant(color: string): Client | undefined {
    return color === "Grey" ? undefined : this.clients.find((client) => client.color === color);
  }

  tell(client: Client, text: string, color: Rgba, broadcast: boolean): void {
    client.messages.push({ text, color, broadcast, time: this.clock.seconds() });
  }

  fail(error: string): void {
    this.errors.push(error);
    for (const client of this.clients) this.tell(client, error, { r: 1, g: 0.2, b: 0.2, a: 1 }, false);
  }

  /** Runs a function of a script. An error ends that call only, and what it changed stays. */
  run(holder: Holder, what: string, callback: Callable, a?: unknown, b?: unknown, c?: unknown): unknown {
    if (holder.gone) return undefined;
    const caller = this.running;
    let result: unknown;
    this.running = holder;
    try {
      result = callback(a, b, c);
    } catch (error) {
      this.fail(`Error in ${what} of ${holder.guid}: ${errorText(error)}`);
    }
    this.running = caller;
    return result;
  }

  handler(holder: Holder, name: string): Callable | undefined {
    const found = holder.sandbox?.get(name);
    return typeof found === "function" ? (found as Callable) : undefined;
  }

  /** Calls a global function of one script, if it has one of that name. */
  send(holder: Holder, name: string, a?: unknown, b?: unknown, c?: unknown): unknown {
    const handler = this.handler(holder, name);
    return handler && this.run(holder, name, handler, a, b, c);
  }

  /** Like `send`, for a function that a script named itself. */
  sendNamed(holder: Holder, name: string, a?: unknown, b?: unknown, c?: unknown): unknown {
    if (!this.handler(holder, name)) this.warnings.push(`${holder.guid} has no global function ${name}`);
    return this.send(holder, name, a, b, c);
  }

  scripted(): Holder[] {
    const holders: Holder[] = this.global.sandbox ? [this.global] : [];
    for (const piece of this.pieces) if (piece.sandbox) holders.push(piece);
    return holders;
  }

  /** Sends an event to every script, and says whether none of them returned false. */
  fire(event: string, a?: unknown, b?: unknown, c?: unknown): boolean {
    let allowed = true;
    for (const holder of this.scripted()) if (this.send(holder, event, a, b, c) === false) allowed = false;
    return allowed;
  }

  /** Gives a script fresh globals and runs its top level. */
  start(holder: Holder): void {
    const source = holder.data.LuaScript ?? "";
    if (source === "") return;
    const sandbox = this.settings.loader(holder.guid, () => this.clock.now());
    for (const [name, value] of Object.entries(this.api.globals(this, holder))) sandbox.set(name, value);
    holder.sandbox = sandbox;
    this.run(holder, "the top level", () => sandbox.run(source));
  }

  /** Asks a script for its state. Returning nil keeps the old one. */
  storeState(holder: Holder): void {
    const state = this.send(holder, "onSave");
    if (typeof state === "string") holder.data.LuaScriptState = state;
    else if (state !== undefined) this.fail(`onSave of ${holder.guid} must return a string`);
  }
}
