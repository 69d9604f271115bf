// Reads an element's attributes, with the defaults of TTS.
import { isOn, type ElementSight } from "../../../src/testing/standin/sight-ui";
import type { Face } from "./text";

/** 0 is across and 1 is down. */
export type Axis = 0 | 1;
export type Pair = [number, number];

export function numberOf(element: ElementSight, name: string): number | undefined {
  const text = element.attributes[name];
  return text === undefined ? undefined : parseFloat(text);
}

export function numbersOf(element: ElementSight, name: string): number[] | undefined {
  return element.attributes[name]?.trim().split(/\s+/).map(Number);
}

export function flagOf(element: ElementSight, name: string, otherwise: boolean): boolean {
  return isOn(element.attributes[name], otherwise);
}

/** The padding before and after, on one axis. */
export function paddingOf(element: ElementSight, axis: Axis, name = "padding"): Pair {
  const [left = 0, right = left, top = left, bottom = left] = numbersOf(element, name) ?? [];
  return axis === 0 ? [left, right] : [top, bottom];
}

/** "UpperLeft" is [0, 0] and "LowerRight" is [1, 1]. */
export function alignmentOf(name: string): Pair {
  return [/Left/.test(name) ? 0 : /Right/.test(name) ? 1 : 0.5, /Upper/.test(name) ? 0 : /Lower/.test(name) ? 1 : 0.5];
}

export function faceOf(element: ElementSight): Face {
  const style = element.attributes.fontStyle ?? "";
  return { size: numberOf(element, "fontSize") ?? 14, bold: style.includes("Bold"), italic: style.includes("Italic") };
}

export function wraps(element: ElementSight): boolean {
  return element.attributes.horizontalOverflow === "Wrap";
}

/** The room that a button's icon takes from its text, on the left and on the right. Without a width it takes half. */
export function iconRoomOf(element: ElementSight, width: number): Pair {
  if (!element.attributes.icon) return [0, 0];
  const [left, right] = paddingOf(element, 0);
  const room = numberOf(element, "iconWidth") || (width - left - right) / (element.text === "" ? 1 : 2);
  return element.attributes.iconAlignment === "Right" ? [0, room] : [room, 0];
}
