import * as fc from "fast-check";
import { bendOf, layoutOf, LEAST_WIDTH, type Box } from "../../scripts/map/layout";

const box = (x: number, z: number, halfWidth = 60, below = 90): Box => ({ x, z, halfWidth, above: 44, below });

describe("the map's layout", () => {
  it("keeps every place inside the map and clear of the others, however the host crowds them", () => {
    const coordinate = fc.oneof(fc.integer({ min: -2, max: 2 }), fc.integer({ min: -40, max: 40 }));
    const sizes = [fc.integer({ min: 54, max: 150 }), fc.integer({ min: 60, max: 200 })] as const;
    const place = fc.tuple(coordinate, coordinate, ...sizes).map((own) => box(...own));
    const check = fc.property(fc.array(place, { minLength: 1, maxLength: 24, size: "max" }), (boxes) => {
      const lanes = boxes.slice(1).map((_box, at) => [at, at + 1]);
      const { width, height, spots } = layoutOf(boxes, lanes);
      const edges = boxes.map(({ halfWidth, above, below }, at) => {
        const { x, y } = spots[at];
        return { left: x - halfWidth, right: x + halfWidth, top: y - above, bottom: y + below };
      });
      return edges.every(
        (a, at) =>
          a.left >= 0 &&
          a.top >= 0 &&
          a.right <= width &&
          a.bottom <= height &&
          edges.slice(0, at).every((b) => a.right < b.left || b.right < a.left || a.bottom < b.top || b.bottom < a.top),
      );
    });
    expect(fc.check(check, { numRuns: 12, seed: 1 }).counterexample).toBeNull();
  });

  it("gives a small galaxy the least width, with the far side of the table at the top", () => {
    const { width, spots } = layoutOf([box(-20, 0), box(0, 10), box(0, -10), box(20, 0)], []);
    expect([width, spots[0].x < spots[3].x, spots[1].y < spots[2].y]).toEqual([LEAST_WIDTH, true, true]);
  });

  it("folds a galaxy that is one long line, so that its names stay large", () => {
    const line = Array.from({ length: 12 }, (_, at) => box(at * 5, 0));
    expect(layoutOf(line, []).width).toBe(LEAST_WIDTH);
  });

  it("bends a lane round a planet that it does not call at", () => {
    const spots = [100, 300, 500].map((x) => ({ x, y: 100 }));
    const boxes = spots.map(({ x }) => box(x, 0));
    expect(bendOf(spots[0], spots[1], boxes, spots)).toEqual({ x: 200, y: 100 });
    // A curve passes halfway to its control point.
    expect((100 - bendOf(spots[0], spots[2], boxes, spots).y) / 2).toBeGreaterThan(44);
  });
});
