// Draws XML UI from its boxes. Elements that take input carry data-control, data-owner and data-tag.
import type { ElementSight } from "../../../src/testing/standin/sight-ui";
import type { Rgba } from "../../../src/testing/standin/types";
import type { PanelSight } from "../../../src/testing/standin/viewer";
import type { Clipped } from "../report";
import { faceOf, flagOf, iconRoomOf, numberOf, numbersOf, paddingOf, type Pair } from "./attributes";
import { css, html, multiplied, parseColor } from "./dom";
import { drawImage } from "./draw-image";
import { drawText, type Bounds } from "./draw-text";
import { layOut, SCROLL_AXES, type Box } from "./layout";
import { setFace } from "./text";

const SELECTABLE = ["Button", "ToggleButton", "InputField", "Dropdown"];
const WHITE_BY_DEFAULT = [...SELECTABLE, "Image", "ProgressBar", "VerticalScrollView", "HorizontalScrollView"];
/** Normal, highlighted, pressed and disabled. */
const STATE_COLORS = ["#FFFFFF", "#FFFFFF", "#C8C8C8", "rgba(0.78,0.78,0.78,0.5)"];

export function fillOf(element: ElementSight): Rgba | undefined {
  const { tag, attributes } = element;
  const color = attributes.color ?? (WHITE_BY_DEFAULT.includes(tag) || attributes.image ? "#FFFFFF" : undefined);
  if (color === undefined || tag === "Text" || tag === "Toggle") return undefined;
  if (!SELECTABLE.includes(tag)) return parseColor(color);
  const state = !flagOf(element, "interactable", true) ? 3 : tag === "ToggleButton" && element.value === "True" ? 2 : 0;
  return multiplied(parseColor(color), parseColor(attributes.colors?.split("|")[state] ?? STATE_COLORS[state]));
}

function field(element: ElementSight): HTMLElement | undefined {
  const { tag, attributes, value } = element;
  let input: HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;
  if (tag === "InputField") {
    input = (attributes.lineType ?? "SingleLine") === "SingleLine" ? html("input") : html("textarea");
    input.placeholder = attributes.placeholder ?? "";
    input.readOnly = flagOf(element, "readOnly", false);
  } else if (tag === "Dropdown") {
    input = html("select", "", ...element.children.map((option) => html("option", "", option.text)));
  } else if (tag === "Slider") {
    const { minValue: min = "0", maxValue: max = "1" } = attributes;
    input = Object.assign(html("input"), {
      type: "range",
      min,
      max,
      step: flagOf(element, "wholeNumbers", false) ? "1" : "any",
    });
  } else return undefined;
  input.value = value;
  input.disabled = !flagOf(element, "interactable", true);
  input.style.color = css(parseColor(attributes.textColor ?? "#323232"));
  setFace(input, faceOf(element));
  return input;
}

/** The parts that an element has besides its fill, text and children. */
function furniture(element: ElementSight): HTMLElement[] {
  const { tag, attributes } = element;
  if (tag === "Toggle") return [html("div", "tick", element.value === "True" ? "✓" : "")];
  if (tag === "ProgressBar") {
    const percentage = numberOf(element, "percentage") ?? 0;
    const bar = html("div", "bar", flagOf(element, "showPercentageText", true) ? `${percentage}%` : "");
    bar.style.background = `linear-gradient(90deg, ${css(parseColor(attributes.fillImageColor ?? "#FFFFFF"))} ${percentage}%, transparent 0)`;
    return [bar];
  }
  const input = field(element);
  return input ? [input] : [];
}

function decorate(node: HTMLElement, element: ElementSight, fill: Rgba): void {
  const { outline, shadow } = element.attributes;
  if (!element.attributes.image) node.style.background = css(fill);
  const width = Math.max(...(numbersOf(element, "outlineSize") ?? [1]).map(Math.abs));
  const [x, y] = numbersOf(element, "shadowDistance") ?? [1, -1];
  const edges = [
    outline === undefined ? "" : `0 0 0 ${width}px ${css(parseColor(outline))}`,
    shadow === undefined ? "" : `${x}px ${-y}px ${css(parseColor(shadow))}`,
  ];
  if (!element.attributes.image) node.style.boxShadow = edges.filter((edge) => edge !== "").join();
  if (flagOf(element, "raycastTarget", true)) node.classList.add("solid");
}

/** The image behind an element, and a button's icon. */
function images({ element, size }: Box, fill: Rgba | undefined, { assets }: PanelSight): HTMLElement[] {
  const { image, icon, iconColor = "#FFFFFF" } = element.attributes;
  const behind = image && fill ? [drawImage(image, assets[image], fill, flagOf(element, "preserveAspect", false))] : [];
  if (!icon) return behind;
  const [[left, right], [top, bottom]] = [paddingOf(element, 0), paddingOf(element, 1)];
  const [before, after] = iconRoomOf(element, size[0]);
  const beside = drawImage(icon, assets[icon], parseColor(iconColor), true);
  beside.style.inset = `${top}px auto auto ${before > 0 ? left : size[0] - right - after}px`;
  beside.style.width = `${before + after}px`;
  beside.style.height = `${size[1] - top - bottom}px`;
  return [...behind, beside];
}

function drawBox(box: Box, panel: PanelSight, outer: Bounds[], clipped: Clipped[]): HTMLElement {
  const { element, at, size } = box;
  const { tag, attributes } = element;
  const { owner } = panel;
  const node = html("div", `element ${tag}`);
  Object.assign(node.style, { left: `${at[0]}px`, top: `${at[1]}px`, width: `${size[0]}px`, height: `${size[1]}px` });
  const [scaleX, scaleY] = numbersOf(element, "scale") ?? [1, 1];
  const turn = numbersOf(element, "rotation")?.[2] ?? 0;
  if (turn !== 0 || scaleX !== 1 || scaleY !== 1)
    node.style.transform = `rotate(${-turn}deg) scale(${scaleX}, ${scaleY})`;
  if (attributes.tooltip) node.title = attributes.tooltip;
  node.dataset.key = `${owner} ${element.id}`;
  if (flagOf(element, "allowDragging", false))
    node.dataset.dragged = flagOf(element, "returnToOriginalPositionWhenReleased", true) ? "returns" : "stays";
  if (attributes.onClick !== undefined || [...SELECTABLE, "Toggle", "Slider"].includes(tag)) {
    Object.assign(node.dataset, { control: element.id, owner, tag });
    if (!flagOf(element, "interactable", true)) node.ariaDisabled = "true";
  }

  const fill = fillOf(element);
  if (fill) decorate(node, element, fill);
  let bounds = outer.map((each): Bounds => ({ ...each, at: [each.at[0] - at[0], each.at[1] - at[1]] }));
  node.append(...images(box, fill, panel), ...furniture(element));
  if (element.text !== "" && tag !== "InputField") node.append(drawText(box, bounds, clipped));

  if (SCROLL_AXES[tag] !== undefined) {
    if (flagOf(element, "noScrollbars", false)) node.style.scrollbarWidth = "none";
    const [handle, track] = [attributes.scrollbarColors?.split("|")[0], attributes.scrollbarBackgroundColor];
    node.style.scrollbarColor = `${css(parseColor(handle ?? "#FFFFFF"))} ${css(parseColor(track ?? "#FFFFFF"))}`;
    // All of the content can be scrolled to, and nothing beyond it.
    const reach = (axis: number): number => Math.max(size[axis], ...box.children.map((child) => child.size[axis]));
    bounds = [{ at: [0, 0], size: [reach(0), reach(1)], why: "outside its panel" }];
  } else if (fill && fill.a > 0) bounds = [...bounds, { at: [0, 0], size, why: "outside its panel" }];
  node.append(...box.children.map((child) => drawBox(child, panel, bounds, clipped)));
  return node;
}

/** One UI. Global's lies on a screen of that size; an object's floats, and has no edge to fall off. */
export function drawPanels(panel: PanelSight, size: Pair, clipped: Clipped[]): HTMLElement[] {
  const bounds: Bounds[] = panel.owner === "Global" ? [{ at: [0, 0], size, why: "off screen" }] : [];
  return layOut(panel.elements, size).children.map((box) => drawBox(box, panel, bounds, clipped));
}
