// What a player's hand does to objects. Each says whether the scripts allowed it.
import { actionNumber } from "./api-player";
import { positionOf, setPart } from "./geometry";
import { destroy, isBag, place, putInBag, savedPiece, spawn, travel } from "./pieces";
import type { SavedObject } from "./types";
import type { Button, Client, Piece, World } from "./world";

/** A place on the table, seen from above. */
export interface Spot {
  x: number;
  z: number;
}

const LIFT = 1.5;

export function checkReach(client: Client, piece: Piece): void {
  if (client.color === "Grey") throw `${client.name} is a spectator, and cannot touch objects.`;
  if (!piece.interactable) throw "That object is not interactable.";
}

function allowed(world: World, client: Client, action: string, pieces: Piece[]): boolean {
  for (const piece of pieces) checkReach(client, piece);
  const targets = pieces.map((piece) => world.handleOf(piece));
  return world.fire("onPlayerAction", world.playerOf(client), actionNumber(action), targets);
}

export function heldBy(world: World, client: Client): Piece | undefined {
  return world.pieces.find((piece) => piece.held?.by === client && !piece.destroyed);
}

export function pickUp(world: World, client: Client, piece: Piece): boolean {
  if (heldBy(world, client)) throw `${client.name} already holds something.`;
  checkReach(client, piece);
  if (piece.data.Locked || piece.held || !allowed(world, client, "PickUp", [piece])) return false;
  const from = piece.motion?.to ?? positionOf(piece.data);
  piece.held = { by: client, from };
  piece.pickedUpAt = from;
  place(world, piece, { ...from, y: from.y + LIFT });
  world.fire("onObjectPickUp", client.color, world.handleOf(piece));
  world.send(piece, "onPickUp", client.color);
  return true;
}

/** No script hears of it. */
export function carry(world: World, client: Client, { x, z }: Spot, height = LIFT): void {
  const piece = heldBy(world, client);
  if (piece?.held === undefined) throw `${client.name} holds nothing.`;
  place(world, piece, { x, y: piece.held.from.y + height, z });
}

/** The piece is still in the air when the scripts hear of it. It lands at the height it came from. */
export function drop(world: World, client: Client, { x, z }: Spot, onto?: Piece): void {
  const piece = heldBy(world, client);
  if (piece?.held === undefined) throw `${client.name} holds nothing.`;
  const y = piece.held.from.y;
  piece.held = undefined;
  place(world, piece, { x, y: y + LIFT, z });
  travel(world, piece, { x, y, z }, false);
  const fall = piece.motion;
  world.fire("onObjectDrop", client.color, world.handleOf(piece));
  world.send(piece, "onDrop", client.color);
  if (onto && isBag(onto) && !piece.destroyed && piece.motion === fall) putInBag(world, piece, onto);
}

export function remove(world: World, client: Client, piece: Piece, action: "Delete" | "Cut"): boolean {
  if (!allowed(world, client, action, [piece])) return false;
  destroy(world, piece);
  return true;
}

export function copyAndPaste(world: World, client: Client, piece: Piece, { x, z }: Spot): boolean {
  if (!allowed(world, client, "Copy", [piece])) return false;
  const data = savedPiece(world, piece);
  if (!allowed(world, client, "Paste", [])) return false;
  setPart(data, "pos", { x, y: positionOf(data).y, z });
  spawn(world, data);
  return true;
}

export function flip(world: World, client: Client, piece: Piece): boolean {
  if (!allowed(world, client, "FlipOver", [piece]) || piece.data.Locked) return false;
  piece.data.Transform.rotZ = ((piece.data.Transform.rotZ ?? 0) + 180) % 360;
  return true;
}

/** About this many of a button's units make one of its object's. */
const BUTTON_UNITS = 480;

/** That button if it has a size, or else one that lies under its middle. */
export function buttonUnder({ buttons }: Piece, index: number): Button | undefined {
  const { x, z } = buttons[index].position;
  return [buttons[index], ...buttons].find(
    ({ position, scale, width, height }) =>
      Math.abs(position.x - x) < (width * scale.x) / BUTTON_UNITS / 2 &&
      Math.abs(position.z - z) < (height * scale.z) / BUTTON_UNITS / 2,
  );
}

export function turn(world: World, client: Client, piece: Piece, degrees: number): boolean {
  if (!allowed(world, client, "RotateOver", [piece]) || piece.data.Locked) return false;
  piece.data.Transform.rotY = ((piece.data.Transform.rotY ?? 0) + degrees + 360) % 360;
  return true;
}

/** Puts objects down around `at`, as the Objects menu does. */
export function bring(world: World, objects: SavedObject[], at: Spot): Piece[] {
  const first = positionOf(objects[0]);
  return objects.map((data) => {
    const { x, y, z } = positionOf(data);
    setPart(data, "pos", { x: x - first.x + at.x, y, z: z - first.z + at.z });
    return spawn(world, data);
  });
}
