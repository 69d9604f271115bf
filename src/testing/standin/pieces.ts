// The life of an object: spawning, moving, zones, bags and destruction.
import { lastOf } from "../../lib/memo";
import { emptyRecord } from "../../lib/native";
import { INDEX } from "./api-index";
import { isWithin, positionOf, setPart } from "./geometry";
import { objectFaults } from "./save-check";
import type { Callable, SavedObject, Vec } from "./types";
import { layoutOf } from "./ui-document";
import { copied } from "./values";
import { type Holder, newHolder, type Piece, type World } from "./world";

const ZONE_TYPES = ["Fog", "FogOfWar", "Hand", "Layout", "Randomize", "Scripting"];
const TRAVEL_FRAMES = 20;

export function typeOf(piece: Piece): string {
  return INDEX.builtInObjects[piece.data.Name] ?? "Generic";
}

const zoneKinds = emptyRecord<boolean>();

export function isZone(piece: Piece): boolean {
  const { Name } = piece.data;
  zoneKinds[Name] ??= ZONE_TYPES.includes(typeOf(piece));
  return zoneKinds[Name];
}

export function isBag(piece: Piece): boolean {
  return typeOf(piece) === "Bag";
}

export function sharesTag(piece: Piece, tags: string[]): boolean {
  return piece.data.Tags?.some((tag) => tags.includes(tag)) ?? false;
}

function newGuid(world: World): string {
  const number = (++world.guidsMade * 7654321) % 16777216;
  let guid = "";
  for (let unit = 1; unit < 16777216; unit *= 16) guid += "0123456789abcdef".charAt(Math.floor(number / unit) % 16);
  return freeGuid(world, guid);
}

/** A missing GUID, or one already on the table, is silently replaced. */
function freeGuid(world: World, wanted: string | undefined): string {
  return typeof wanted !== "string" || world.pieces.some((piece) => piece.guid === wanted) ? newGuid(world) : wanted;
}

/** Starts building a UI. Malformed XML leaves it loading for good. */
export function loadXml(world: World, holder: Holder, source: string): void {
  const layout = layoutOf(source);
  const request = ++holder.ui.requests;
  holder.ui.loading = true;
  if (!layout.ok) return world.fail(`${layout.reason}, in the UI of ${holder.guid}`);
  if (layout.value.faults.length > 0) return world.fail(`The UI of ${holder.guid}: ${layout.value.faults.join("; ")}`);
  world.clock.after(world.settings.uiFrames, () => {
    if (holder.ui.requests === request) holder.ui.rebuild(layout.value);
  });
}

function addPiece(world: World, data: SavedObject, guid: string): Piece {
  const piece: Piece = {
    ...newHolder(guid, data),
    buttons: [],
    interactable: true,
    invisibleTo: {},
    hiddenFrom: {},
    zones: [],
    spawning: true,
    destroyed: false,
  };
  world.pieces.push(piece);
  return piece;
}

function awaken(world: World, piece: Piece): void {
  piece.data.GUID = piece.guid;
  piece.spawning = false;
  if ((piece.data.XmlUI ?? "") !== "") loadXml(world, piece, piece.data.XmlUI ?? "");
  world.start(piece);
}

/** Creates an object of the save that is being loaded. `taken` has the GUIDs of those before it. */
export function loadPiece(world: World, data: SavedObject, taken: Record<string, boolean | undefined>): void {
  const guid = typeof data.GUID === "string" && !taken[data.GUID] ? data.GUID : newGuid(world);
  taken[guid] = true;
  awaken(world, addPiece(world, data, guid));
}

/** The handle exists at once. The GUID, the script and the zones follow some frames later. */
export function spawn(world: World, data: SavedObject, ready?: Callable): Piece {
  const faults = objectFaults(data);
  if (faults.length > 0) throw `cannot spawn this object: ${faults.join("; ")}`;
  const piece = addPiece(world, data, newGuid(world));
  const caller = world.running;
  world.clock.after(world.settings.spawnFrames, () => {
    if (piece.destroyed) return;
    piece.guid = freeGuid(world, data.GUID);
    awaken(world, piece);
    world.fire("onObjectSpawn", world.handleOf(piece));
    world.send(piece, "onLoad", data.LuaScriptState ?? "");
    if (ready) world.run(caller, "a spawn's callback", ready, world.handleOf(piece));
    moved(world, piece);
  });
  return piece;
}

/** The object as a save holds it, with its script's state of this moment. */
export function savedPiece(world: World, piece: Piece): SavedObject {
  world.storeState(piece);
  return copied(piece.data);
}

export function destroy(world: World, piece: Piece): void {
  if (piece.destroyed) return;
  piece.destroyed = true;
  world.fire("onObjectDestroy", world.handleOf(piece));
  world.send(piece, "onDestroy");
  // It stays valid for the rest of this frame.
  world.clock.after(1, () => {
    updateZones(world, isZone(piece) ? world.pieces : [piece]);
    piece.gone = true;
    world.pieces = world.pieces.filter((other) => other !== piece);
    world.clock.stopAll(piece);
  });
}

function admits(zone: Piece, piece: Piece): boolean {
  if (zone.destroyed || zone.spawning || piece.destroyed || piece.spawning) return false;
  const tags = zone.data.Tags ?? [];
  return (tags.length === 0 || sharesTag(piece, tags)) && isWithin(piece.data, zone.data);
}

/** The list of pieces is replaced when one leaves, and grows when one comes. */
const zonesAmong = lastOf((pieces: Piece[], _count: number) => pieces.filter((piece) => isZone(piece)));

export function updateZones(world: World, pieces: Piece[]): void {
  const zones = zonesAmong(world.pieces, world.pieces.length);
  for (const piece of pieces.filter((each) => !each.gone && !isZone(each))) {
    const before = piece.zones;
    piece.zones = piece.interactable ? zones.filter((zone) => admits(zone, piece)) : [];
    for (const zone of before) {
      if (!piece.zones.includes(zone)) world.fire("onObjectLeaveZone", world.handleOf(zone), world.handleOf(piece));
    }
    for (const zone of piece.zones) {
      if (!before.includes(zone)) world.fire("onObjectEnterZone", world.handleOf(zone), world.handleOf(piece));
    }
  }
}

/** Zones notice a change in the next frame. */
export function moved(world: World, piece: Piece): void {
  world.clock.after(1, () => updateZones(world, isZone(piece) ? world.pieces : [piece]));
}

export function place(world: World, piece: Piece, at: Vec): void {
  if (piece.motion) world.clock.stop(piece.motion.job);
  piece.motion = undefined;
  setPart(piece.data, "pos", at);
  moved(world, piece);
}

/** A smooth move or a fall. The position reads as before until it ends. */
export function travel(world: World, piece: Piece, to: Vec, smooth: boolean): void {
  if (piece.motion) world.clock.stop(piece.motion.job);
  piece.motion = { to, smooth, job: world.clock.after(TRAVEL_FRAMES, () => place(world, piece, to), piece) };
}

/** Says whether the scripts let it in. Inside, it no longer exists for them. */
export function putInBag(world: World, piece: Piece, bag: Piece): boolean {
  const inner = world.handleOf(piece);
  if (world.send(world.global, "tryObjectEnterContainer", world.handleOf(bag), inner) === false) return false;
  if (world.send(bag, "tryObjectEnter", inner) === false) return false;
  bag.data.ContainedObjects = [...(bag.data.ContainedObjects ?? []), savedPiece(world, piece)];
  world.fire("onObjectEnterContainer", world.handleOf(bag), inner);
  destroy(world, piece);
  return true;
}

export function takeFromBag(world: World, bag: Piece, at: Vec | undefined, ready?: Callable): Piece | undefined {
  const data = bag.data.ContainedObjects?.pop();
  if (data === undefined) return undefined;
  setPart(data, "pos", at ?? { ...positionOf(bag.data), x: positionOf(bag.data).x + 2 });
  const piece = spawn(world, data, ready);
  world.fire("onObjectLeaveContainer", world.handleOf(bag), world.handleOf(piece));
  return piece;
}
