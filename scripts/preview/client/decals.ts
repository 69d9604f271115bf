// All that lies flat on an object, as rectangles in the table's space: its buttons, its XML and a 3DText's words.
import { Matrix4, Vector3 } from "three";
import { plain, type Markup } from "../../../src/testing/standin/markup";
import type { ButtonSight, PieceSight } from "../../../src/testing/standin/sight";
import type { Rgba, Vec } from "../../../src/testing/standin/types";
import type { PanelSight, Sight } from "../../../src/testing/standin/viewer";
import { alignmentOf, faceOf, numbersOf, wraps, type Pair } from "./attributes";
import { parseColor } from "./dom";
import { fillOf } from "./draw-panels";
import { layOut, type Box } from "./layout";
import { placement } from "./space";
import { linesOf, type Face, type Line } from "./text";

/** To one unit of an object. The last is a 3DText's font size, and an estimate. */
const [XML_PIXELS, BUTTON_UNITS, TEXT_UNITS] = [100, 480, 70];
/** Turns an upright sheet so that it lies face up. */
const LYING = placement({ x: 0, y: 0, z: 0 }, { x: 90, y: 0, z: 0 });

export interface Decal {
  piece: PieceSight;
  /** To the table's space, from the rectangle's own, whose middle is 0 and whose y counts upwards. */
  matrix: Matrix4;
  size: Pair;
  /** Of the fill, the image's tint or the letters. */
  color: Rgba;
  /** Its address, or "" for an image that the object lacks. */
  image?: string;
  /** One line. */
  text?: { line: Line; face: Face; words: string };
  /** The index of the button that a click here presses. */
  button?: number;
  /** The id of the XML element that a click here reaches. */
  control?: string;
  tooltip?: string;
}

export function cornersOf({ matrix, size: [width, height] }: Decal, tall = 1): Vector3[] {
  const [x, y] = [width / 2, (height * tall) / 2];
  const corners = [new Vector3(-x, y), new Vector3(x, y), new Vector3(x, -y), new Vector3(-x, -y)];
  return corners.map((corner) => corner.applyMatrix4(matrix));
}

export function middleOf({ matrix }: Decal): Vector3 {
  return new Vector3().setFromMatrixPosition(matrix);
}

const shifted = (matrix: Matrix4, x: number, y: number): Matrix4 =>
  matrix.clone().multiply(new Matrix4().makeTranslation(x, y, 0));
const scaled = (matrix: Matrix4, by: number): Matrix4 => matrix.clone().scale(new Vector3(by, by, by));

/** A decal for each line of a text, set within `box`. */
function written(
  box: Decal,
  text: string,
  markup: Markup,
  face: Face,
  align: Pair = [0.5, 0.5],
  limit?: number,
): Decal[] {
  const { piece, matrix, size, color } = box;
  const lines = linesOf(text, markup, face, limit);
  const height = lines.reduce((sum, line) => sum + line.height, 0);
  let top = size[1] / 2 - (size[1] - height) * align[1];
  return lines.flatMap((line): Decal[] => {
    const at = shifted(matrix, (size[0] - line.width) * (align[0] - 0.5), top - line.height / 2);
    const words = line.runs.map((run) => run.text).join("");
    top -= line.height;
    return line.width > 0
      ? [{ piece, matrix: at, size: [line.width, line.height], color, text: { line, face, words } }]
      : [];
  });
}

/** A button's x is mirrored, and its label reads upright when the object is turned by 180 degrees. */
function buttonDecals(piece: PieceSight, object: Matrix4, button: ButtonSight, index: number): Decal[] {
  const { position, rotation, scale, width, height, color } = button;
  const own = placement({ ...position, x: -position.x }, { ...rotation, y: rotation.y + 180 }, scale);
  const matrix = scaled(object.clone().multiply(own).multiply(LYING), 1 / BUTTON_UNITS);
  const box: Decal = { piece, matrix, size: [width, height], color };
  const face = { size: button.fontSize, bold: false, italic: false };
  return [
    ...(width > 0 && height > 0 ? [{ ...box, button: index, tooltip: plain(button.tooltip, "bbcode") }] : []),
    ...written({ ...box, color: button.fontColor }, button.label, "bbcode", face),
  ];
}

function xmlDecals(piece: PieceSight, panel: PanelSight, outer: Matrix4, room: Pair, box: Box): Decal[] {
  const { element, at, size } = box;
  const { tag, attributes, id } = element;
  const vector = (name: string, otherwise: number): Vec => {
    const [x = otherwise, y = otherwise, z = otherwise] = numbersOf(element, name) ?? [];
    return { x, y, z };
  };
  const middle = shifted(outer, at[0] + (size[0] - room[0]) / 2, (room[1] - size[1]) / 2 - at[1]);
  // The layout has already taken in the position's x and y.
  const raised = { x: 0, y: 0, z: vector("position", 0).z };
  const matrix = middle.multiply(placement(raised, vector("rotation", 0), vector("scale", 1)));
  const fill = fillOf(element);
  const image = attributes.image ? (panel.assets[attributes.image] ?? "") : undefined;
  const control = attributes.onClick === undefined ? undefined : id;
  const color = parseColor((tag === "Text" ? attributes.color : attributes.textColor) ?? "#323232");
  const align = alignmentOf(attributes.textAlignment ?? attributes.alignment ?? "MiddleCenter");
  const limit = wraps(element) ? size[0] : undefined;
  return [
    ...(fill ? [{ piece, matrix, size, color: fill, image, control }] : []),
    ...written({ piece, matrix, size, color }, element.text, "rich", faceOf(element), align, limit),
    ...box.children.flatMap((child) => xmlDecals(piece, panel, matrix, size, child)),
  ];
}

function decalsOn(piece: PieceSight, panel: PanelSight | undefined): Decal[] {
  const { position, rotation, scale, text } = piece;
  if (text) {
    const matrix = scaled(placement(position, rotation), 1 / TEXT_UNITS);
    const face = { size: text.fontSize, bold: false, italic: false };
    return written({ piece, matrix, size: [0, 0], color: text.color }, text.text, "bbcode", face);
  }
  const object = placement(position, rotation, scale);
  const buttons = piece.buttons.flatMap((button, index) => buttonDecals(piece, object, button, index));
  if (!panel) return buttons;
  const canvas = scaled(object.multiply(LYING), 1 / XML_PIXELS);
  const { children, size } = layOut(panel.elements, [XML_PIXELS, XML_PIXELS]);
  return [...children.flatMap((box) => xmlDecals(piece, panel, canvas, size, box)), ...buttons];
}

/** In the order of drawing: the lowest object's first, and each object's in its own order. */
export function decalsOf({ pieces, panels }: Sight): Decal[] {
  return pieces
    .map((piece) =>
      decalsOn(
        piece,
        panels.find(({ owner }) => owner === piece.guid),
      ),
    )
    .filter((own) => own.length > 0)
    .sort((one, other) => middleOf(one[0]).y - middleOf(other[0]).y)
    .flat();
}
