// Finds the words that collide, are covered or are too small. It works by projection, and needs no WebGL.
import { Vector3 } from "three";
import { LEAST_SIZES, SCREEN, type Report } from "../report";
import { cornersOf, middleOf, type Decal } from "./decals";
import { FURNITURE, type Rect } from "./furniture";
import type { Eye } from "./space";

/** Between the standing panels. A panel that reaches in here has been opened over the map on purpose. */
const MAP: Rect = { left: 100, top: 190, right: 1480, bottom: 830 };
const WHOLE: Rect = { left: 0, top: 0, right: SCREEN.width, bottom: SCREEN.height };
/** The part of a line's height that its letters take. */
const LETTERS = 0.7;
/** The camera was aimed at flat labels that lie within this part of its distance from its target. */
const SUBJECT = 0.55;
/** Rounding, in pixels. */
const SLACK = 0.25;

interface Seen extends Rect {
  decal: Decal;
  pixels: number;
}

const overlap = (a: Rect, b: Rect): boolean =>
  a.left < b.right - SLACK && b.left < a.right - SLACK && a.top < b.bottom - SLACK && b.top < a.bottom - SLACK;
const isInside = (a: Rect, b: Rect): boolean =>
  a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;

/** A sign that is tilted to face this camera, or a flat label near its target. Others are meant for another view. */
function isAimedAt(eye: Eye, decal: Decal): boolean {
  const normal = new Vector3(0, 0, 1).transformDirection(decal.matrix);
  if (Math.abs(normal.y) < 0.999) return Math.abs(normal.dot(eye.forward)) > 0.999;
  return middleOf(decal).distanceTo(eye.view.position) < eye.view.distance * SUBJECT;
}

function seenOf(eye: Eye, decal: Decal): Seen[] {
  const corners = eye.project(cornersOf(decal, decal.text ? LETTERS : 1));
  if (corners.length !== 4 || decal.color.a === 0 || !isAimedAt(eye, decal)) return [];
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  const box = { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
  const tall = Math.hypot(xs[3] - xs[0], ys[3] - ys[0]) / LETTERS / decal.size[1];
  return overlap(box, WHOLE) ? [{ ...box, decal, pixels: tall * (decal.text?.face.size ?? 0) }] : [];
}

/** In the pixels of a full-sized screen. */
function rectOf(node: Element, stage: DOMRect): Rect {
  const { left, top, right, bottom } = node.getBoundingClientRect();
  const scale = SCREEN.width / stage.width;
  const [x, y] = [(at: number) => (at - stage.left) * scale, (at: number) => (at - stage.top) * scale];
  return { left: x(left), top: y(top), right: x(right), bottom: y(bottom) };
}

export function legibilityOf(decals: Decal[], eye: Eye, panels: HTMLElement): Omit<Report, "clipped"> {
  const stage = panels.getBoundingClientRect();
  const seen = decals.filter(({ image }) => image === undefined).flatMap((decal) => seenOf(eye, decal));
  const labels = seen.flatMap((each) => (each.decal.text ? [{ ...each, text: each.decal.text.words }] : []));
  const plates = seen.filter(({ decal }) => !decal.text);
  const collisions = labels.flatMap((one, at) => {
    const other =
      labels.slice(at + 1).find((each) => overlap(one, each))?.text ??
      (plates.some((plate) => plate.decal.piece !== one.decal.piece && overlap(one, plate)) ? "a plate" : undefined);
    return other === undefined ? [] : [[one.text, other] as [string, string]];
  });

  const standing = [...panels.querySelectorAll<HTMLElement>(".solid:not(.solid .solid)")]
    .map((node): [string, Rect] => [`the panel ${node.dataset.key}`, rectOf(node, stage)])
    .filter(([, rect]) => !overlap(rect, MAP));
  const written = [...panels.querySelectorAll<HTMLElement>(".lines span")].flatMap((span) => {
    const text = span.textContent.trim();
    const { left, top, right, bottom } = rectOf(span.closest(".VerticalScrollView") ?? span, stage);
    const pixels = parseFloat(getComputedStyle(span).fontSize);
    return text === "" ? [] : [{ left, top, right, bottom, text, pixels, on: "panel" as const }];
  });
  const words = [...labels.map((label) => ({ ...label, on: "board" as const })), ...written];
  const covered = words.flatMap(({ text, on, ...box }) => {
    const covers = [...Object.entries(FURNITURE), ...(on === "board" ? standing : [])];
    const edge = on === "board" && !isInside(box, WHOLE) ? "the edge of the screen" : undefined;
    const by = covers.find(([, rect]) => overlap(box, rect))?.[0] ?? edge;
    return by === undefined ? [] : [{ text, on, by }];
  });
  const small = words
    .filter(({ on, pixels }) => pixels < LEAST_SIZES[on] - SLACK)
    .map(({ text, on, pixels }) => ({ text, on, pixels: Math.round(pixels * 10) / 10 }));
  return { collisions, covered, small, labels: labels.length };
}
