// Who may sit where, and who sees what.
import { INDEX, SEAT_COLORS, type Lookup } from "./api-index";
import { typeOf } from "./pieces";
import type { Save, SavedObject } from "./types";
import type { Client, Piece, World } from "./world";

/** A `Hands` key removes the table's own seats, and leaves those that the save brings. */
export function seatsOf(save: Save, objects: SavedObject[]): string[] {
  const table = save.Table ?? "Table_None";
  const own = save.Hands || table === "Table_None" ? [] : SEAT_COLORS;
  return SEAT_COLORS.filter(
    (color) =>
      (own.includes(color) && (table === "Table_Custom" || (color !== "Brown" && color !== "Teal"))) ||
      objects.some((data) => data.Name === "HandTrigger" && data.FogColor === color) ||
      (save.Hands?.HandTransforms ?? []).some((hand) => hand.Color === color),
  );
}

export function seats(world: World): string[] {
  return seatsOf(
    world.global.data,
    world.pieces.map((piece) => piece.data),
  );
}

/** Why `client` cannot take that colour. */
export function seatFault(world: World, client: Client, color: string): string | undefined {
  if (color === "Grey") return undefined;
  if (color !== "Black" && !seats(world).includes(color)) return `this table has no ${color} seat`;
  const occupant = world.occupant(color);
  return occupant && occupant !== client ? `${occupant.name} sits in ${color}` : undefined;
}

export function changeColor(world: World, client: Client, color: string): void {
  if (client.color === color) return;
  client.color = color;
  world.fire("onPlayerChangeColor", color);
}

export function changeTeam(world: World, client: Client, team: string): void {
  if (!INDEX.enums.Team.includes(team)) throw `${team} is not a team`;
  if (client.team === team) return;
  client.team = team;
  world.fire("onPlayerChangeTeam", client.color, team);
}

/** Whether a hidden zone or a notebook tab of `owner` is open to `viewer`. */
export function isLetIn(world: World, viewer: Client, owner: string): boolean {
  if (viewer.color === "Grey") return false;
  if (viewer.color === "Black" || viewer.color === owner) return true;
  return viewer.team !== "None" && world.occupant(owner)?.team === viewer.team;
}

export function isShutOut(viewer: Client, hiders: Lookup<string[]>): boolean {
  return viewer.color !== "Black" && Object.values(hiders).some((colors) => colors?.includes(viewer.color));
}

export function seesPiece(world: World, viewer: Client, piece: Piece): boolean {
  if (piece.destroyed || isShutOut(viewer, piece.invisibleTo)) return false;
  if (viewer.color === "Black" || piece.data.IgnoreFoW || typeOf(piece) === "Board") return true;
  return piece.zones.every(
    ({ data: zone }) =>
      zone.Name !== "FogOfWarTrigger" ||
      isLetIn(world, viewer, zone.FogColor ?? "") !== (zone.FogReverseHiding ?? false),
  );
}

/** Reads the `visibility` attribute. An empty entry means everyone, and "None" everyone without a team. */
export function isShownTo(viewer: Client, visibility: string): boolean {
  if (visibility === "" || visibility === viewer.color) return true;
  return visibility.split("|").some((word) => {
    if (word === "Host") return viewer.host;
    if (word === "Admin") return viewer.host || viewer.promoted;
    return word === "" || word === viewer.color || word === viewer.team;
  });
}
