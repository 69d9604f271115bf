// The board as one person sees it.
import { eachOf, eachOne } from "../../lib/memo";
import { keysOf, withLazy } from "../../lib/native";
import { pointsOf, positionOf, rotationOf, scaleOf, sizeOf, toWorld, turned } from "./geometry";
import { plain } from "./markup";
import { isZone } from "./pieces";
import { isLetIn, isShutOut, seesPiece } from "./seats";
import { uiHolders } from "./sight-ui";
import type { Rgba, SavedLine, SavedObject, Vec } from "./types";
import type { Element } from "./ui-document";
import { savedColorOf, vectorOf } from "./values";
import type { Button, Client, Piece, Tab, World } from "./world";

/** A line, in the table's coordinates. */
export interface LineSight {
  points: Vec[];
  color: Rgba;
  thickness: number;
  /** A line is a flat ribbon, and this is the way that it faces. */
  facing: Vec;
}

/** The shape of an object or of an attachment. An attachment is placed in its object's coordinates. */
export interface BodySight {
  /** The save's `Name`, such as "BlockSquare". */
  kind: string;
  position: Vec;
  rotation: Vec;
  scale: Vec;
  tint: Rgba;
  /** The addresses of a custom model's files. */
  mesh?: string;
  texture?: string;
}

export type ButtonSight = Omit<Button, "owner" | "handler">;

export interface PieceSight extends BodySight {
  guid: string;
  /** The tooltip, as it reads. Empty when the tooltip is off. */
  name: string;
  description: string;
  /** Empty for all but Black. */
  gmNotes: string;
  tags: string[];
  size: Vec;
  attachments: BodySight[];
  locked: boolean;
  interactable: boolean;
  /** Shown as a question mark. */
  masked: boolean;
  /** What is written on it, as it reads. */
  labels: string[];
  buttons: ButtonSight[];
  lines: LineSight[];
  menu: string[];
  text?: { text: string; color: Rgba; fontSize: number };
  highlight?: Rgba;
  heldBy?: string;
}

export interface ZoneSight {
  guid: string;
  kind: "hidden" | "seat";
  color: string;
  position: Vec;
  rotation: Vec;
  size: Vec;
}

const UP: Vec = { x: 0, y: 1, z: 0 };

function linesSeen(lines: SavedLine[], on?: SavedObject): LineSight[] {
  return lines.map((line) => {
    const points = pointsOf(line).map((point) => (on ? toWorld(on, point) : point));
    if (line.loop) points.push(points[0]);
    const own = line.rotation ? turned(UP, vectorOf(line.rotation)) : UP;
    const facing = on ? turned(own, rotationOf(on)) : own;
    return { points, color: savedColorOf(line.color), thickness: line.thickness ?? 0.1, facing };
  });
}

/** For as long as the same lines are in the same place. */
const keptLines = eachOf((_lines: SavedLine[], _place: string): { seen?: LineSight[] } => ({}));

/** An object's lines as they are now, worked out only when asked for: the scenery has thousands of points. */
function linesOn(data: SavedObject): () => LineSight[] {
  const lines = data.AttachedVectorLines;
  if (!lines) return () => [];
  const [kept, now] = [keptLines(lines, placeOf(data)), { Name: data.Name, Transform: { ...data.Transform } }];
  return () => (kept.seen ??= linesSeen(lines, now));
}

function placeOf({ Transform: at }: SavedObject): string {
  const parts = [at.posX ?? 0, at.posY ?? 0, at.posZ ?? 0, at.rotX ?? 0, at.rotY ?? 0, at.rotZ ?? 0];
  return `${parts.join(" ")} ${at.scaleX ?? 0} ${at.scaleY ?? 0} ${at.scaleZ ?? 0}`;
}

export function tableLines(world: World): LineSight[] {
  return linesSeen(world.global.data.VectorLines ?? []);
}

function bodySeen(data: SavedObject): BodySight {
  return {
    kind: data.Name,
    position: positionOf(data),
    rotation: rotationOf(data),
    scale: scaleOf(data),
    tint: savedColorOf(data.ColorDiffuse),
    mesh: data.CustomMesh?.MeshURL,
    texture: data.CustomMesh?.DiffuseURL,
  };
}

const attachmentsSeen = eachOne((children: SavedObject[]) => children.map((child) => bodySeen(child)));

export function visiblePieces(world: World, viewer: Client): Piece[] {
  return world.pieces.filter((piece) => !isZone(piece) && seesPiece(world, viewer, piece));
}

/** The tooltip's first line and the labels: all that a person can call a piece by. */
export function wordsOn(viewer: Client, piece: Piece): { name: string; labels: string[] } {
  if (isShutOut(viewer, piece.hiddenFrom)) return { name: "", labels: [] };
  const { Tooltip: tooltip, Nickname: name, Text: text } = piece.data;
  const labels = [text?.Text ?? ""].concat(piece.buttons.map((button) => button.label));
  return {
    name: tooltip === false ? "" : plain(name ?? "", "bbcode"),
    labels: labels.filter((label) => label !== "").map((label) => plain(label, "bbcode")),
  };
}

export function pieceSeen(world: World, viewer: Client, piece: Piece): PieceSight {
  const { data, highlight } = piece;
  const masked = isShutOut(viewer, piece.hiddenFrom);
  const lit = highlight && (highlight.until === undefined || highlight.until > world.clock.seconds());
  const text = masked ? undefined : data.Text;
  const { name, labels } = wordsOn(viewer, piece);
  const { kind, position, rotation, scale, mesh, texture } = bodySeen(data);
  const seen: Omit<PieceSight, "lines"> = {
    name,
    labels,
    kind,
    position,
    rotation,
    scale,
    mesh,
    texture,
    guid: piece.guid,
    description: masked || data.Tooltip === false ? "" : plain(data.Description ?? "", "bbcode"),
    gmNotes: viewer.color === "Black" ? (data.GMNotes ?? "") : "",
    tags: (data.Tags ?? []).slice(),
    size: sizeOf(data),
    attachments: data.ChildObjects ? attachmentsSeen(data.ChildObjects) : [],
    tint: savedColorOf(masked ? { r: 0.5, g: 0.5, b: 0.5 } : data.ColorDiffuse),
    locked: data.Locked ?? false,
    interactable: piece.interactable,
    masked,
    buttons: masked ? [] : piece.buttons.map(({ owner: _owner, handler: _handler, ...seen }) => seen),
    menu: piece.menu.map((item) => item.label),
    text: text && { text: text.Text ?? "", color: savedColorOf(text.colorstate), fontSize: text.fontSize ?? 64 },
    highlight: lit ? highlight.color : undefined,
    heldBy: piece.held?.by.color,
  };
  return withLazy(seen, "lines", linesOn(data));
}

export function zonesSeen(world: World): ZoneSight[] {
  return world.pieces
    .filter(({ data, destroyed }) => !destroyed && (data.Name === "FogOfWarTrigger" || data.Name === "HandTrigger"))
    .map(({ guid, data }) => ({
      guid,
      kind: data.Name === "HandTrigger" ? "seat" : "hidden",
      color: data.FogColor ?? "White",
      position: positionOf(data),
      rotation: rotationOf(data),
      size: sizeOf(data),
    }));
}

export function tabsSeen(world: World, viewer: Client): Tab[] {
  return world.tabs.filter((tab) => tab.color === "Grey" || isLetIn(world, viewer, tab.color));
}

/** Every text that reaches all clients, whether or not they draw it. */
export function sentToEveryone(world: World): string[] {
  const texts: string[] = [];
  let count = 0;
  function add(text: string | undefined): void {
    if (text !== undefined && text !== "") texts[count++] = text;
  }
  for (const { ui } of uiHolders(world)) {
    for (const key of keysOf(ui.layout.byKey)) {
      const element = ui.layout.byKey[key] as Element;
      add(ui.text(element));
      add(ui.attribute(element, "tooltip"));
      add(ui.attribute(element, "placeholder"));
    }
  }
  for (const { title, body } of world.tabs) add(`${title}\n${body}`);
  for (const { data, buttons } of world.pieces) {
    for (const key of ["Nickname", "Description", "GMNotes", "Memo"] as const) add(data[key]);
    add(data.Text?.Text);
    for (const { label, tooltip } of buttons) add(`${label}\n${tooltip}`);
  }
  return texts;
}
