// Places XML elements by the rules of Unity's layout groups: all widths first, then all heights.
import type { ElementSight } from "../../../src/testing/standin/sight-ui";
import { alignmentOf, faceOf, flagOf, numberOf, numbersOf, paddingOf, wraps, type Axis, type Pair } from "./attributes";
import { linesOf } from "./text";

/** An element's rectangle, from the top left corner of its parent's. */
export interface Box {
  element: ElementSight;
  at: Pair;
  size: Pair;
  children: Box[];
  parent?: Box;
}

interface Demand {
  min: number;
  preferred: number;
  flexible: number;
}

const SCROLLBAR = 20;
const SIDES = ["Width", "Height"];
const GROUP_AXES: Record<string, Axis | undefined> = { HorizontalLayout: 0, Cell: 0, VerticalLayout: 1 };
export const SCROLL_AXES: Record<string, Axis | undefined> = { HorizontalScrollView: 0, VerticalScrollView: 1 };

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);
const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

function managed(box: Box): Box[] {
  return box.children.filter((child) => !flagOf(child.element, "ignoreLayout", false));
}

function padding(box: Box, axis: Axis): Pair {
  const table = box.element.tag === "Cell" ? box.parent?.parent?.element : undefined;
  const shared =
    table && flagOf(table, "useGlobalCellPadding", true) && !flagOf(box.element, "overrideGlobalCellPadding", false);
  return shared ? paddingOf(table, axis, "cellPadding") : paddingOf(box.element, axis);
}

function childDemands(box: Box, axis: Axis): Demand[] {
  const forced = flagOf(box.element, `childForceExpand${SIDES[axis]}`, true);
  return managed(box).map((child) => {
    const demand = demandOf(child, axis);
    return forced ? { ...demand, flexible: Math.max(1, demand.flexible) } : demand;
  });
}

function gridOf(box: Box): { counts: Pair; cell: number[]; gap: number[] } {
  const { element } = box;
  const cell = numbersOf(element, "cellSize") ?? [100, 100];
  const gap = numbersOf(element, "spacing") ?? [0, 0];
  const cells = Math.max(1, managed(box).length);
  const fixed = numberOf(element, "constraintCount") ?? 2;
  const fitting = Math.max(1, Math.floor((box.size[0] - sum(padding(box, 0)) + gap[0] + 0.001) / (cell[0] + gap[0])));
  const { constraint } = element.attributes;
  const columns =
    constraint === "FixedColumnCount" ? fixed : constraint === "FixedRowCount" ? Math.ceil(cells / fixed) : fitting;
  return { counts: [Math.min(columns, cells), Math.ceil(cells / columns)], cell, gap };
}

/** What the content asks for. Of the plain elements only a Text asks for any room. */
function contentDemand(box: Box, axis: Axis): Demand {
  const { element } = box;
  const along = GROUP_AXES[element.tag];
  const edges = sum(padding(box, axis));
  if (along !== undefined) {
    const demands = childDemands(box, axis);
    const gaps = along === axis ? (numberOf(element, "spacing") ?? 0) * Math.max(0, demands.length - 1) : 0;
    const total = (key: keyof Demand): number => {
      const each = demands.map((demand) => demand[key]);
      return along === axis ? sum(each) : Math.max(0, ...each);
    };
    return {
      min: total("min") + gaps + edges,
      preferred: total("preferred") + gaps + edges,
      flexible: total("flexible"),
    };
  }
  if (element.tag === "GridLayout") {
    const { counts, cell, gap } = gridOf(box);
    const length = counts[axis] * (cell[axis] + gap[axis]) - gap[axis] + edges;
    return { min: length, preferred: length, flexible: 0 };
  }
  if (element.tag !== "Text") return { min: 0, preferred: 0, flexible: 0 };
  const lines = linesOf(element.text, "rich", faceOf(element), axis === 1 && wraps(element) ? box.size[0] : Infinity);
  const preferred = axis === 0 ? Math.max(...lines.map((line) => line.width)) : sum(lines.map((line) => line.height));
  return { min: 0, preferred: Math.ceil(preferred), flexible: 0 };
}

function demandOf(box: Box, axis: Axis): Demand {
  const content = contentDemand(box, axis);
  const own = (key: keyof Demand): number => {
    const given = numberOf(box.element, key + SIDES[axis]) ?? -1;
    return given < 0 ? content[key] : given;
  };
  return { min: own("min"), preferred: Math.max(own("min"), own("preferred")), flexible: own("flexible") };
}

function put(box: Box, axis: Axis, at: number, size: number): void {
  box.at[axis] = at;
  box.size[axis] = size;
}

function arrangeGroup(box: Box, axis: Axis): void {
  const [before, after] = padding(box, axis);
  const align = alignmentOf(box.element.attributes.childAlignment ?? "UpperLeft")[axis];
  const children = managed(box);
  const demands = childDemands(box, axis);
  const inner = box.size[axis] - before - after;
  if (GROUP_AXES[box.element.tag] !== axis) {
    demands.forEach(({ min, preferred, flexible }, index) => {
      const size = clamp(inner, min, flexible > 0 ? box.size[axis] : preferred);
      put(children[index], axis, before + (inner - size) * align, size);
    });
    return;
  }
  const total = contentDemand(box, axis);
  const surplus = Math.max(0, box.size[axis] - total.preferred);
  const filled =
    total.preferred === total.min ? 0 : clamp((box.size[axis] - total.min) / (total.preferred - total.min), 0, 1);
  let at = before + (total.flexible === 0 ? surplus * align : 0);
  demands.forEach(({ min, preferred, flexible }, index) => {
    const size = min + (preferred - min) * filled + (total.flexible > 0 ? (surplus * flexible) / total.flexible : 0);
    put(children[index], axis, at, size);
    at += size + (numberOf(box.element, "spacing") ?? 0);
  });
}

function arrangeGrid(box: Box, axis: Axis): void {
  const { counts, cell, gap } = gridOf(box);
  const { startAxis, startCorner = "UpperLeft", childAlignment = "UpperLeft" } = box.element.attributes;
  const spare = box.size[axis] - contentDemand(box, axis).preferred;
  const start = padding(box, axis)[0] + spare * alignmentOf(childAlignment)[axis];
  const first = startAxis === "Vertical" ? 1 : 0;
  managed(box).forEach((child, index) => {
    const step = axis === first ? index % counts[first] : Math.floor(index / counts[first]);
    const place = alignmentOf(startCorner)[axis] === 1 ? counts[axis] - 1 - step : step;
    put(child, axis, start + place * (cell[axis] + gap[axis]), cell[axis]);
  });
}

/** Lengths of 0 share what the others leave. */
function shared(lengths: number[], room: number, gap: number): number[] {
  const left = Math.max(0, room - sum(lengths) - gap * (lengths.length - 1));
  return lengths.map((length) => length || left / lengths.filter((each) => each === 0).length);
}

function arrangeTable(table: Box, axis: Axis): void {
  const gap = numberOf(table.element, "cellSpacing") ?? 0;
  const [before, after] = padding(table, axis);
  const room = table.size[axis] - before - after;
  const rows = managed(table);
  const spanOf = (cell: Box): number => numberOf(cell.element, "columnSpan") ?? 1;
  const columns = Math.max(0, ...rows.map((row) => sum(row.children.map(spanOf))));
  const widths = Array.from(
    { length: columns },
    (_, column) => numbersOf(table.element, "columnWidths")?.[column] ?? 0,
  );
  const lengths = shared(
    axis === 0 ? widths : rows.map((row) => numberOf(row.element, "preferredHeight") ?? 0),
    room,
    gap,
  );
  const start = (index: number): number => sum(lengths.slice(0, index)) + gap * index;
  rows.forEach((row, index) => {
    put(row, axis, before + (axis === 0 ? 0 : start(index)), axis === 0 ? room : lengths[index]);
    let column = 0;
    for (const cell of row.children) {
      const from = start(column);
      column += spanOf(cell);
      put(cell, axis, axis === 0 ? from : 0, axis === 0 ? start(column) - gap - from : lengths[index]);
    }
  });
}

/** Outside a layout an element fills its parent, unless it has a size. Unity's y points up. */
function anchor(box: Box, axis: Axis, room: number): void {
  const { element } = box;
  const part = (name: string): number | undefined => numbersOf(element, name)?.[axis];
  const aligned = alignmentOf(element.attributes.rectAlignment ?? "MiddleCenter")[axis];
  const point = axis === 0 ? aligned : 1 - aligned;
  const length = element.attributes[SIDES[axis].toLowerCase()];
  const sized = length === undefined ? undefined : parseFloat(length) * (length.endsWith("%") ? room / 100 : 1);
  const stretches = sized === undefined && element.attributes.rectAlignment === undefined;
  const low = room * (part("anchorMin") ?? (stretches ? 0 : point));
  const high = room * (part("anchorMax") ?? (stretches ? 1 : point));
  const pivot = part("pivot") ?? point;

  let size = sized ?? (high === low && part("sizeDelta") === undefined ? room : high - low + (part("sizeDelta") ?? 0));
  let from = low + (high - low - size) * pivot;
  if (part("offsetMin") !== undefined || part("offsetMax") !== undefined) {
    from = low + (part("offsetMin") ?? 0);
    size = high + (part("offsetMax") ?? 0) - from;
  }
  from += (part("offsetXY") ?? 0) + (part("position") ?? 0);
  put(box, axis, axis === 0 ? from : room - from - size, size);
}

function arrange(box: Box, axis: Axis): void {
  const { tag, attributes } = box.element;
  const scrolls = SCROLL_AXES[tag];
  const bar = scrolls !== undefined && scrolls !== axis && !flagOf(box.element, "noScrollbars", false) ? SCROLLBAR : 0;
  if (tag !== "Row") for (const child of box.children) anchor(child, axis, box.size[axis] - bar);

  if (scrolls !== undefined) for (const child of box.children) child.at[axis] = 0;
  else if (GROUP_AXES[tag] !== undefined) arrangeGroup(box, axis);
  else if (tag === "GridLayout") arrangeGrid(box, axis);
  else if (tag === "TableLayout") arrangeTable(box, axis);
  else if (tag === "Panel" && attributes.padding !== undefined) {
    // Padding makes a Panel a layout, which stretches each child over it.
    const [before, after] = padding(box, axis);
    for (const child of managed(box)) put(child, axis, before, box.size[axis] - before - after);
  }
  for (const child of box.children) arrange(child, axis);
}

function boxOf(element: ElementSight, parent?: Box): Box {
  const box: Box = { element, at: [0, 0], size: [0, 0], children: [], parent };
  if (element.tag !== "Dropdown") box.children = element.children.map((child) => boxOf(child, box));
  return box;
}

/** The box of the whole screen, with `elements` inside it. */
export function layOut(elements: ElementSight[], size: Pair): Box {
  const screen = { ...boxOf({ id: "", tag: "Panel", attributes: {}, text: "", value: "", children: elements }), size };
  arrange(screen, 0);
  arrange(screen, 1);
  return screen;
}
