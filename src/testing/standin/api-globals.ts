// The globals that each script starts with.
import { keysOf } from "../../lib/native";
import { INDEX, SEAT_COLORS, type Lookup } from "./api-index";
import { bindPiece } from "./api-object";
import { bindPlayer, bindPlayers } from "./api-player";
import { bindGlobal, type Scripted } from "./api-script";
import { SERVICES } from "./api-services";
import { uiOf } from "./api-ui";
import { bindFunction, bindObject, type Modelled } from "./binding";
import { FRAME_RATE } from "./clock";
import { setPart } from "./geometry";
import { storeRewindPoint } from "./lifecycle";
import { destroy, sharesTag, spawn } from "./pieces";
import { formatDate, isTable } from "./runtime";
import type { Callable, SavedObject } from "./types";
import { colorOf, copied, described, vectorOf } from "./values";
import type { Api, Holder, Piece, World } from "./world";

type Global = Modelled<Scripted>;

interface Placement {
  position?: unknown;
  rotation?: unknown;
  scale?: unknown;
  callback_function?: Callable;
}

function spawnAt(world: World, data: SavedObject, { position, rotation, scale, callback_function }: Placement): object {
  if (isTable(data.Transform)) {
    if (position !== undefined) setPart(data, "pos", vectorOf(position));
    if (rotation !== undefined) setPart(data, "rot", vectorOf(rotation));
    if (scale !== undefined) setPart(data, "scale", vectorOf(scale));
  }
  return world.handleOf(spawn(world, data, callback_function));
}

function handles(world: World, wanted: (piece: Piece) => boolean): object[] {
  return world.pieces.filter((piece) => wanted(piece)).map((piece) => world.handleOf(piece));
}

function toAll(broadcast: boolean): Global {
  return ({ world }, text: string, color: unknown) => {
    for (const client of world.clients) world.tell(client, text, colorOf(color), broadcast);
    return true;
  };
}

function toColor(broadcast: boolean): Global {
  return ({ world }, text: string, seat: string, color: unknown) => {
    const client = world.occupant(seat);
    if (client === undefined) throw `cannot send a message to ${seat}: nobody is in that seat`;
    world.tell(client, text, colorOf(color), broadcast);
    return true;
  };
}

const toHost: Global = ({ world }, value: unknown) => {
  const text = typeof value === "string" ? value : described(value);
  for (const client of world.clients) if (client.host) world.tell(client, text, colorOf(undefined), false);
  return true;
};

const FUNCTIONS: Lookup<Global> = {
  print: toHost,
  log: toHost,
  printToAll: toAll(false),
  broadcastToAll: toAll(true),
  printToColor: toColor(false),
  broadcastToColor: toColor(true),
  stringColorToRGB: (_script, color: string) => colorOf(color),
  getSeatedPlayers: ({ world }) =>
    world.clients.map(({ color }) => color).filter((color) => SEAT_COLORS.includes(color)),

  getObjects: ({ world }) => handles(world, () => true),
  getObjectFromGUID: ({ world }, guid: string) => handles(world, (piece) => piece.guid === guid)[0],
  getObjectsWithTag: ({ world }, tag: string) => handles(world, (piece) => sharesTag(piece, [tag])),
  getObjectsWithAnyTags: ({ world }, tags: string[]) => handles(world, (piece) => sharesTag(piece, tags)),
  getObjectsWithAllTags: ({ world }, tags: string[]) =>
    handles(world, (piece) => tags.every((tag) => sharesTag(piece, [tag]))),
  spawnObjectData: ({ world }, how: Placement & { data: SavedObject }) => spawnAt(world, copied(how.data), how),
  spawnObject: ({ world }, how: Placement & { type: string }) => {
    const Transform = { posY: 3, scaleX: 1, scaleY: 1, scaleZ: 1 };
    const data: SavedObject = { Name: INDEX.spawnAliases[how.type] ?? how.type, Transform };
    if (data.Name === "FogOfWarTrigger" || data.Name === "HandTrigger") data.FogColor = "White";
    return spawnAt(world, data, how);
  },
  destroyObject: ({ world }, handle: object) => {
    destroy(world, world.pieceOf(handle));
    return true;
  },

  addContextMenuItem: ({ world, holder }, label: string, run: Callable) =>
    world.global.menu.push({ label, run, owner: holder }) > 0,
  clearContextMenu: ({ world }) => {
    world.global.menu = [];
    return true;
  },
  addHotkey: ({ world, holder }, label: string, run: Callable) => world.hotkeys.push({ label, run, owner: holder }) > 0,
  clearHotkeys: ({ world }) => {
    world.hotkeys = [];
    return true;
  },
  storeRewindState: ({ world, holder }, then: Callable, block: boolean | undefined) => {
    world.clock.after(1, () => {
      storeRewindPoint(world);
      if (block) world.rewindBlockedUntil = world.clock.frame + 60 * FRAME_RATE;
      world.run(holder, "storeRewindState", then, true, true);
    });
    return true;
  },
  allowRewindStore: ({ world }) => {
    world.rewindBlockedUntil = 0;
    return true;
  },
};

function osLibrary({ clock }: World): Lookup<Callable> {
  return {
    time: () => Math.floor(clock.now()),
    clock: () => clock.seconds(),
    difftime: (later, earlier) => (later as number) - (earlier as number),
    date: formatDate && ((format, time) => formatDate?.(format ?? "%c", time ?? Math.floor(clock.now()))),
  };
}

function globals(world: World, holder: Holder): Record<string, unknown> {
  const script = { world, holder };
  const all: Record<string, unknown> = {
    Global: world.handleOf(world.global),
    self: world.handleOf(holder),
    // In an object's script too, UI is the one on the screen. The object's own is self.UI.
    UI: uiOf(world, world.global),
    Player: bindPlayers(world),
    os: osLibrary(world),
  };
  const { objects, functions } = INDEX.globals;
  for (const name of keysOf(objects)) {
    all[name] ??= bindObject(name, INDEX.classes[objects[name]], SERVICES[name] ?? {}, script, world.calls);
  }
  for (const name of keysOf(functions))
    all[name] = bindFunction(name, functions[name], FUNCTIONS[name], script, world.calls);
  return all;
}

export const API: Api = {
  globals,
  object: (world, holder) => (holder === world.global ? bindGlobal(world) : bindPiece(world, holder as Piece)),
  player: bindPlayer,
};
