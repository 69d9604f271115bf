// Small DOM helpers. Text only ever enters the page as text nodes.
import { INDEX } from "../../../src/testing/standin/api-index";
import type { Rgba } from "../../../src/testing/standin/types";

type Child = Node | string;

export function html<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className = "",
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  if (className !== "") element.className = className;
  element.append(...children);
  return element;
}

export function svg(tag: string, attributes: Record<string, string | number> = {}, ...children: Child[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function button(label: string, act: () => void): HTMLButtonElement {
  return Object.assign(html("button", "", label), { type: "button", onclick: act });
}

export function css({ r, g, b, a }: Rgba): string {
  return `rgb(${r * 255} ${g * 255} ${b * 255} / ${a})`;
}

/** A colour as XML writes it: #hex, rgb() from 0 to 1, or a name. */
export function parseColor(text: string): Rgba {
  const value = text.trim().toLowerCase();
  const named = Object.entries(INDEX.enums.PlayerColor).find(([name]) => name.toLowerCase() === value)?.[1];
  const hex =
    value.length === 4 ? [...value.slice(1)].map((digit) => digit + digit) : (value.match(/[\da-f]{2}/g) ?? []);
  const numbers = value.startsWith("#")
    ? hex.map((pair) => parseInt(pair, 16) / 255)
    : value.match(/[\d.]+/g)?.map(Number);
  const [r, g, b, a = 1] = named ?? numbers ?? [0, 0, 0, 0];
  return { r, g, b, a };
}

export function multiplied(one: Rgba, other: Rgba): Rgba {
  return { r: one.r * other.r, g: one.g * other.g, b: one.b * other.b, a: one.a * other.a };
}
