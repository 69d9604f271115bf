// Draws the table from above, with the −Z side at the bottom. Higher things cover lower ones.
import { plain } from "../../../src/testing/standin/markup";
import type { ButtonSight, LineSight, PieceSight, ZoneSight } from "../../../src/testing/standin/sight";
import type { Rgba } from "../../../src/testing/standin/types";
import type { Sight } from "../../../src/testing/standin/viewer";
import type { Camera, Clipped } from "../report";
import { css, html, multiplied, parseColor, svg } from "./dom";
import { drawPanels } from "./draw-panels";
import { LINE_HEIGHT, linesOf, setFace, styleRun } from "./text";

/** Drawing units to one unit of the table: also the pixels of an object's XML UI. */
export const UNIT = 100;
const BUTTON_UNITS = 480;
/** The font size of a 3DText that is one unit tall. An estimate. */
const TEXT_UNITS = 70;
const TABLE_TOP = 0.96;
/** What lies on a surface is drawn over it. */
const SKIN = 0.001;
const TABLES: Record<string, [number, number] | undefined> = {
  Table_RPG: [55, 35],
  Table_Custom: [88, 52],
  Table_Hexagon: [26, 26],
  Table_Octagon: [30, 30],
  Table_None: [0, 0],
};
const ROUND =
  /^(go_game|Chinese_Checkers_Piece|Metal Ball|PlayerPawn|Checker_|backgammon_piece|reversi_chip|Chip|Chess_|Bag|Infinite)/;

interface Layer {
  height: number;
  node: SVGElement;
}

function placed({ position, rotation }: PieceSight | ZoneSight): string {
  return `translate(${position.x * UNIT} ${-position.z * UNIT}) rotate(${rotation.y})`;
}

function rectangle(width: number, height: number, attributes: Record<string, string | number>): SVGElement {
  return svg("rect", { x: -width / 2, y: -height / 2, width, height, ...attributes });
}

/** Centred text. Each line carries an unseen box as tall as its letters, for finding collisions. */
function caption(text: string, size: number, color: Rgba, counted: boolean): SVGElement {
  const face = { size, bold: false, italic: false };
  const lines = linesOf(text, "bbcode", face);
  const group = svg("g", { class: "caption", fill: css(color) });
  setFace(group, face);
  if (counted && color.a > 0) group.dataset.label = plain(text, "bbcode");
  lines.forEach(({ runs, width }, index) => {
    const y = (index - (lines.length - 1) / 2) * size * LINE_HEIGHT;
    const parts = runs.map((run) => {
      const part = svg("tspan", {}, run.text);
      styleRun(part, run);
      return part;
    });
    group.append(svg("text", { y }, ...parts), rectangle(width, size * 0.8, { y: y - size * 0.4, fill: "none" }));
  });
  return group;
}

function lineLayer({ points, color, thickness }: LineSight): Layer {
  const path = points.map(({ x, z }) => `${x * UNIT},${-z * UNIT}`).join(" ");
  return {
    height: Math.max(...points.map((point) => point.y)) + SKIN,
    node: svg("polyline", { points: path, stroke: css(color), "stroke-width": thickness * UNIT }),
  };
}

/** A button's x is mirrored, and its label reads upright when the object is turned by 180 degrees. */
function buttonLayer(piece: PieceSight, button: ButtonSight, index: number): Layer {
  const { position, rotation, scale, width, height } = button;
  const shrink = UNIT / BUTTON_UNITS;
  const local = `translate(${-position.x * UNIT} ${-position.z * UNIT}) rotate(${rotation.y + 180})`;
  const transform = `${placed(piece)} scale(${piece.scale.x} ${piece.scale.z}) ${local} scale(${scale.x * shrink} ${scale.z * shrink})`;
  const node = svg("g", { transform, "data-piece": piece.guid });
  if (width > 0 && height > 0) {
    node.dataset.button = String(index);
    node.append(
      rectangle(width, height, { fill: css(button.color), rx: 20 }),
      svg("title", {}, plain(button.tooltip, "bbcode")),
    );
  }
  node.append(caption(button.label, button.fontSize, button.fontColor, true));
  return { height: piece.position.y + position.y * piece.scale.y + 2 * SKIN, node };
}

function body(piece: PieceSight): SVGElement[] {
  const { kind, size, text, highlight } = piece;
  if (kind === "3DText") return text ? [caption(text.text, (text.fontSize * UNIT) / TEXT_UNITS, text.color, true)] : [];
  const own = kind.endsWith("_black") ? "#303030" : kind.endsWith("_red") ? "#C03030" : "#FFFFFF";
  const paint = {
    fill: css(multiplied(piece.tint, parseColor(own))),
    stroke: highlight ? css(highlight) : css({ r: 0, g: 0, b: 0, a: 0.35 * piece.tint.a }),
    "stroke-width": highlight ? 4 : 1,
    class: "body",
  };
  const [width, depth] = [Math.abs(size.x) * UNIT, Math.abs(size.z) * UNIT];
  const shape = ROUND.test(kind)
    ? svg("ellipse", { rx: width / 2, ry: depth / 2, ...paint })
    : rectangle(width, depth, paint);
  return piece.masked ? [shape, caption("?", depth * 0.8, parseColor("White"), false)] : [shape];
}

function pieceLayers(piece: PieceSight): Layer[] {
  const tooltip = [piece.name, piece.description, piece.gmNotes].filter((line) => line !== "").join("\n");
  const node = svg("g", { transform: placed(piece), "data-piece": piece.guid }, ...body(piece));
  if (piece.interactable && tooltip !== "") node.append(svg("title", {}, tooltip));
  if (piece.interactable && !piece.locked) node.classList.add("loose");
  // The size of other kinds is a guess, so they never cover what a script put on them.
  const top = piece.kind.startsWith("Block") ? Math.abs(piece.size.y) / 2 : 0;
  return [
    { height: piece.position.y + (piece.kind === "3DText" ? 2 * SKIN : top), node },
    ...piece.lines.map(lineLayer),
    ...piece.buttons.map((button, index) => buttonLayer(piece, button, index)),
  ];
}

function zoneNode(zone: ZoneSight): SVGElement {
  const color = parseColor(zone.color);
  const fill = css({ ...color, a: zone.kind === "hidden" ? 0.18 : 0 });
  const outline = rectangle(zone.size.x * UNIT, zone.size.z * UNIT, {
    fill,
    stroke: css({ ...color, a: 0.7 }),
    class: "body",
  });
  const node = svg("g", { transform: placed(zone), class: `zone ${zone.kind}` }, outline);
  if (zone.kind === "seat") {
    node.append(svg("g", { transform: `rotate(${-zone.rotation.y})` }, caption(zone.color, UNIT, color, false)));
  }
  return node;
}

/** Everything on the table, in drawing units. */
export function drawBoard(sight: Sight, clipped: Clipped[]): SVGElement[] {
  const [width, depth] = TABLES[sight.table] ?? [40, 40];
  const layers = [
    { height: TABLE_TOP, node: rectangle(width * UNIT, depth * UNIT, { fill: "#35503f", rx: UNIT }) },
    ...sight.lines.map(lineLayer),
    ...sight.pieces.flatMap(pieceLayers),
  ];
  const floating = sight.panels.flatMap((panel) => {
    const piece = sight.pieces.find(({ guid }) => guid === panel.owner);
    if (piece === undefined) return [];
    const transform = `${placed(piece)} scale(${piece.scale.x} ${piece.scale.z}) rotate(180) translate(${-UNIT / 2} ${-UNIT / 2})`;
    const panels = html("div", "floating", ...drawPanels(panel, [UNIT, UNIT], clipped));
    return [svg("foreignObject", { transform, width: UNIT, height: UNIT }, panels)];
  });
  const pings = sight.pings.map(({ position, color }) =>
    svg("circle", {
      class: "ping",
      cx: position.x * UNIT,
      cy: -position.z * UNIT,
      r: 1.5 * UNIT,
      stroke: css(parseColor(color)),
    }),
  );
  return [
    ...layers.sort((a, b) => a.height - b.height).map(({ node }) => node),
    ...sight.zones.map(zoneNode),
    ...floating,
    ...pings,
  ];
}

/** Where a script has pointed this person's camera, or else all that is on the table. */
export function cameraOf(sight: Sight, aspect: number): Camera {
  // A camera that takes in 60 degrees.
  if (sight.camera)
    return { x: sight.camera.position.x, z: sight.camera.position.z, span: sight.camera.distance * 1.15 };
  const things = [...sight.pieces, ...sight.zones.filter((zone) => zone.kind === "hidden")];
  if (things.length === 0) return { x: 0, z: 0, span: 60 };
  const [[left, right], [near, far]] = (["x", "z"] as const).map((axis) => {
    const ends = things.flatMap(({ position, rotation, size }) => {
      const [cos, sin] = [Math.cos, Math.sin].map((of) => Math.abs(of((rotation.y * Math.PI) / 180)));
      const half = (size[axis] * cos + size[axis === "x" ? "z" : "x"] * sin) / 2;
      return [position[axis] - half, position[axis] + half];
    });
    return [Math.min(...ends), Math.max(...ends)];
  });
  return { x: (left + right) / 2, z: (near + far) / 2, span: Math.max(10, far - near, (right - left) / aspect) * 1.06 };
}

export function collisionsIn(board: Element): [string, string][] {
  const labels = [...board.querySelectorAll<SVGElement>("[data-label]")].map((label) => ({
    text: label.dataset.label ?? "",
    boxes: [...label.querySelectorAll("rect")].map((box) => box.getBoundingClientRect()).filter((box) => box.width > 0),
  }));
  const overlap = (a: DOMRect, b: DOMRect): boolean =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return labels.flatMap((one, index) =>
    labels
      .slice(index + 1)
      .filter((other) => one.boxes.some((a) => other.boxes.some((b) => overlap(a, b))))
      .map((other): [string, string] => [one.text, other.text]),
  );
}
