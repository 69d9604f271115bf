// The board as flat shapes in perspective. They take the mouse, and without WebGL they are also the picture.
import { Vector3 } from "three";
import type { LineSight, PieceSight } from "../../../src/testing/standin/sight";
import type { Sight } from "../../../src/testing/standin/viewer";
import type { Pair } from "./attributes";
import { cornersOf, middleOf, type Decal } from "./decals";
import { css, parseColor, svg } from "./dom";
import { placement, TABLE_TOP, type Eye } from "./space";
import { setFace, styleRun } from "./text";

/** A custom model is taken to be this wide at scale 1, since its file is not read here. */
const MODEL_WIDTH = 2.4;
const SEAT_PIXELS = 14;

interface Layer {
  height: number;
  node: SVGElement;
}

const pathOf = (points: Pair[]): string => (points.length === 0 ? "" : `M${points.join("L")}`);

function lineLayer(eye: Eye, { points, color, thickness }: LineSight): Layer {
  const width = thickness * eye.scaleAt(points[points.length >> 1]);
  const node = svg("path", {
    class: "line",
    d: pathOf(eye.project(points)),
    stroke: css(color),
    "stroke-width": width,
  });
  return { height: points[0].y, node };
}

/** The top of a block and its four sides. */
function facesOf(eye: Eye, { position, rotation, size }: PieceSight): string[] {
  const matrix = placement(position, rotation, size);
  const corner = (at: number, y: number): Vector3 =>
    new Vector3(at % 4 < 2 ? -0.5 : 0.5, y, (at + 1) % 4 < 2 ? -0.5 : 0.5).applyMatrix4(matrix);
  const sides = [0, 1, 2, 3].map((at) => [
    corner(at, -0.5),
    corner(at, 0.5),
    corner(at + 1, 0.5),
    corner(at + 1, -0.5),
  ]);
  return [...sides, [0, 1, 2, 3].map((at) => corner(at, 0.5))].map((face) => pathOf(eye.project([...face, face[0]])));
}

function pieceLayers(eye: Eye, piece: PieceSight): Layer[] {
  const { kind, position, size, tint, highlight, interactable, attachments } = piece;
  const isBlock = kind.startsWith("Block") && attachments.length === 0;
  const height = position.y + Math.abs(size.y) / 2;
  if (kind === "3DText" || tint.a === 0 || height < TABLE_TOP || (piece.mesh !== undefined && !interactable)) return [];
  const reach = Math.max(1, ...attachments.map(({ scale }) => scale.x));
  const radius = (size.x * (piece.mesh === undefined ? reach : MODEL_WIDTH) * eye.scaleAt(position)) / 2;
  const shapes = isBlock
    ? facesOf(eye, piece).map((d) => svg("path", { d }))
    : eye.project([position]).map(([cx, cy]) => svg("circle", { cx, cy, r: radius }));
  const paint = { fill: css(tint), stroke: highlight ? css(highlight) : "none" };
  const node = svg("g", { class: "body", "data-piece": piece.guid, ...paint }, ...shapes);
  const tooltip = [piece.name, piece.description, piece.gmNotes].filter((line) => line !== "").join("\n");
  if (interactable && tooltip !== "") node.append(svg("title", {}, tooltip));
  if (interactable && !piece.locked) node.classList.add("loose");
  return [{ height, node }];
}

function decalNode(eye: Eye, decal: Decal): SVGElement[] {
  const { piece, size, color, text, image, button, control, tooltip } = decal;
  const corners = eye.project(cornersOf(decal));
  if (corners.length !== 4 || (image !== undefined && control === undefined)) return [];
  if (!text) {
    const node = svg("path", { class: "decal", d: pathOf(corners), fill: css(color), "data-piece": piece.guid });
    if (button !== undefined) node.dataset.button = String(button);
    if (control !== undefined) Object.assign(node.dataset, { control, owner: piece.guid, tag: "Button" });
    if (tooltip) node.append(svg("title", {}, tooltip));
    return [node];
  }
  const [[x, y], right, , below] = corners;
  const axes = [right, below].flatMap((end, axis) => [(end[0] - x) / size[axis], (end[1] - y) / size[axis]]);
  const parts = text.line.runs.map((run) => {
    const part = svg("tspan", {}, run.text);
    styleRun(part, run);
    return part;
  });
  const look = { class: "caption", transform: `matrix(${axes.join()},${x},${y})`, y: size[1] / 2, fill: css(color) };
  const node = svg("text", { ...look, "data-label": text.words }, ...parts);
  setFace(node, text.face);
  return [node];
}

/** What the game itself draws over the table: pings, and for a spectator the circles that pick a free seat. */
function markers(eye: Eye, { pings, zones, color, players }: Sight): SVGElement[] {
  const isFree = (seat: string): boolean => color === "Grey" && players.every((player) => player.color !== seat);
  const seats = zones.filter((zone) => zone.kind === "seat" && isFree(zone.color));
  return [...pings, ...seats].flatMap((marker) => {
    const r = "kind" in marker ? SEAT_PIXELS : 3 * SEAT_PIXELS;
    const stroke = css(parseColor(marker.color));
    return eye.project([marker.position]).map(([cx, cy]) => svg("circle", { class: "marker", cx, cy, r, stroke }));
  });
}

/** With `painted`, WebGL shows the lines, and they take no mouse. */
export function drawBoard(sight: Sight, decals: Decal[], eye: Eye, painted: boolean): SVGElement[] {
  const lines = painted ? [] : [...sight.lines, ...sight.pieces.flatMap((piece) => piece.lines)];
  const heights = new Map(decals.map((decal) => [decal.piece, Math.max(middleOf(decal).y, decal.piece.position.y)]));
  const layers = [
    ...sight.pieces.flatMap((piece) => pieceLayers(eye, piece)),
    ...lines.filter(({ points }) => points[0].y > TABLE_TOP).map((line) => lineLayer(eye, line)),
    ...decals.flatMap((decal) =>
      decalNode(eye, decal).map((node) => ({ height: heights.get(decal.piece) ?? 0, node })),
    ),
  ];
  return [...layers.sort((a, b) => a.height - b.height).map(({ node }) => node), ...markers(eye, sight)];
}
