// Where a map's places go. A phone is narrow and tall, so the galaxy is stretched until the names fit the least width.

/** A place on the table, and the room that its drawing takes round its centre. */
export interface Box {
  x: number;
  z: number;
  halfWidth: number;
  above: number;
  below: number;
}

export interface Spot {
  x: number;
  y: number;
}

/** Its ends, as places in the list of boxes. */
export type Lane = number[];

export interface Layout {
  width: number;
  height: number;
  spots: Spot[];
}

/** A phone shows this many units at about 0.6 pixels each. */
export const LEAST_WIDTH = 640;
const MARGIN = 14;
/** Between two places, so that their lane shows. */
const GAP = { across: 16, down: 22 };
/** Between a place's centre and a lane that passes it. */
const CLEARANCE = 76;
/** How many places of a line stand in one row. */
const FOLD = 4;
/** Height for width. */
const FLATTEST = 0.8;
const TALLEST = 1.4;

/** Each value's share of the way from the least to the greatest. */
function shares(values: number[]): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return values.map((value) => (most > least ? (value - least) / (most - least) : 0.5));
}

function stretched(boxes: Box[], width: number, height: number): Spot[] {
  const [across, down] = [shares(boxes.map(({ x }) => x)), shares(boxes.map(({ z }) => -z))];
  return boxes.map((_box, at) => ({
    x: 80 + across[at] * (width - 160),
    y: 72 + down[at] * (height - 180),
  }));
}

/** Pushes each pair that overlaps apart, the shorter way. Says whether none did. */
function separate(boxes: Box[], { width, height, spots }: Layout): boolean {
  boxes.forEach(({ halfWidth, above, below }, at) => {
    spots[at].x = Math.max(MARGIN + halfWidth, Math.min(width - MARGIN - halfWidth, spots[at].x));
    spots[at].y = Math.max(MARGIN + above, Math.min(height - MARGIN - below, spots[at].y));
  });
  let clear = true;
  for (let one = 1; one < boxes.length; one++) {
    for (let other = 0; other < one; other++) {
      const [a, b] = [spots[one], spots[other]];
      const wide = boxes[one].halfWidth + boxes[other].halfWidth + GAP.across - Math.abs(a.x - b.x);
      if (wide <= 0) continue;
      const reach = a.y < b.y ? boxes[one].below + boxes[other].above : boxes[other].below + boxes[one].above;
      const tall = reach + GAP.down - Math.abs(a.y - b.y);
      if (tall <= 0) continue;
      clear = false;
      const axis = wide < tall ? "x" : "y";
      const push = (Math.min(wide, tall) / 2 + 1) * (a[axis] < b[axis] ? -1 : 1);
      a[axis] += push;
      b[axis] -= push;
    }
  }
  return clear;
}

/** Moves each place a little out of the way of the lanes that do not call at it. */
function clearLanes(lanes: Lane[], spots: Spot[]): void {
  for (const [from, to] of lanes.map((ends) => ends.map((end) => spots[end]))) {
    const [across, down] = [to.x - from.x, to.y - from.y];
    const length = Math.hypot(across, down) || 1;
    for (const spot of spots) {
      const along = ((spot.x - from.x) * across + (spot.y - from.y) * down) / length / length;
      const aside = ((spot.x - from.x) * down - (spot.y - from.y) * across) / length;
      if (along < 0.1 || along > 0.9 || Math.abs(aside) >= CLEARANCE) continue;
      const push = ((CLEARANCE - Math.abs(aside)) * (aside < 0 ? -0.1 : 0.1)) / length;
      for (const [moved, share] of [
        [spot, 1],
        [from, along - 1],
        [to, -along],
      ] as const) {
        moved.x += down * push * share;
        moved.y -= across * push * share;
      }
    }
  }
}

function attempt(boxes: Box[], lanes: Lane[], width: number, height: number): Layout | undefined {
  const layout = { width, height, spots: stretched(boxes, width, height) };
  for (let pass = 0; pass < 20; pass++) {
    clearLanes(lanes, layout.spots);
    separate(boxes, layout);
  }
  for (let pass = 0; pass < 60; pass++) {
    if (!separate(boxes, layout)) continue;
    // A place that has strayed far would make the map look unlike the table.
    const strays = stretched(boxes, width, height).map(({ x, y }, at) =>
      Math.hypot(x - layout.spots[at].x, y - layout.spots[at].y),
    );
    return Math.max(...strays) < width * 0.09 ? layout : undefined;
  }
  return undefined;
}

function span(values: number[]): number {
  return Math.max(...values) - Math.min(...values);
}

/** Places in one long line would be tiny, so the line winds to and fro. */
function folded(boxes: Box[]): Box[] {
  const [across, deep] = [span(boxes.map(({ x }) => x)), span(boxes.map(({ z }) => z))];
  if (boxes.length <= FOLD || Math.min(across, deep) > Math.max(across, deep) * 0.05) return boxes;
  const line = [...boxes].sort((a, b) => (across > deep ? a.x - b.x : b.z - a.z));
  return boxes.map((box) => {
    const [row, column] = [Math.floor(line.indexOf(box) / FOLD), line.indexOf(box) % FOLD];
    return { ...box, x: row % 2 === 0 ? column : FOLD - 1 - column, z: -row };
  });
}

/** The narrowest layout in which no two places overlap. */
export function layoutOf(places: Box[], lanes: Lane[]): Layout {
  const boxes = folded(places);
  const natural = span(boxes.map(({ z }) => z)) / (span(boxes.map(({ x }) => x)) || 1);
  // Lanes need room too.
  const area = boxes.reduce((sum, { halfWidth, above, below }) => sum + halfWidth * 2 * (above + below), 0) * 2;
  for (let width = LEAST_WIDTH; ; width = Math.round(width * 1.05)) {
    const flattest = Math.max(FLATTEST, Math.min(TALLEST, natural), area / width / width);
    for (let shape = flattest; shape <= TALLEST; shape += 0.1) {
      const layout = attempt(boxes, lanes, width, Math.round(width * shape));
      if (layout) return layout;
    }
  }
}

/** The control point of a lane's curve. It bends where a straight lane would seem to call at a third place. */
export function bendOf(from: Spot, to: Spot, boxes: Box[], spots: Spot[]): Spot {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const control = (bend: number): Spot => ({
    x: (from.x + to.x) / 2 + ((to.y - from.y) * bend) / length,
    y: (from.y + to.y) / 2 - ((to.x - from.x) * bend) / length,
  });
  const cost = (bend: number): number => {
    const middle = control(bend);
    let total = Math.abs(bend) / 25;
    for (let t = 0; t < 1; t += 10 / length) {
      const [x, y] = (["x", "y"] as const).map(
        (axis) => (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * middle[axis] + t * t * to[axis],
      );
      spots.forEach((spot, at) => {
        const { halfWidth, above, below } = boxes[at];
        if (spot === from || spot === to || Math.abs(x - spot.x) > halfWidth) return;
        if (Math.hypot(x - spot.x, y - spot.y) < above + 6) total += 4;
        else if (y > spot.y && y < spot.y + below) total += 1;
      });
    }
    return total;
  };
  if (cost(0) === 0) return control(0);
  const bends = [0, 40, -40, 80, -80, 130, -130, 190, -190].map((bend) => ({ bend, cost: cost(bend) }));
  return control(bends.reduce((best, next) => (next.cost < best.cost ? next : best)).bend);
}
