import { snapped } from "../../src/battles/terrain/drawing";
import {
  dealt,
  inCorner,
  MAP_CORNERS,
  placeFor,
  placementFault,
  randomMap,
  sealedSquares,
  TURNS,
} from "../../src/battles/terrain/placing";
import { shapeOf, TILES, type Placement } from "../../src/battles/terrain/tiles";
import { seeded } from "../../src/engine/dice";

const at = (tile: string, x: number, y: number, turn = 0): Placement => ({ tile, x, y, turn });

describe("random terrain", () => {
  it("S7.5 has no tile that seals a square by itself", () => {
    const sealed = TILES.flatMap((tile) => TURNS.map((turn) => sealedSquares([at(tile, 2, 2, turn)])));
    expect(new Set(sealed)).toEqual(new Set([0]));
  });

  it("S7.1 deals 4, 3 or 2 tiles each and none twice, with the Barracks only for three", () => {
    const deals = [2, 3, 4].map((players) => dealt(seeded([players]), players));
    expect(deals.map((hands) => hands.map((hand) => hand.length))).toEqual([
      [4, 4],
      [3, 3, 3],
      [2, 2, 2, 2],
    ]);
    expect(deals.map((hands) => new Set(hands.flat()).size)).toEqual([8, 9, 8]);
    expect(deals.map((hands) => hands.flat().includes("Barracks"))).toEqual([false, true, false]);
  });

  it("S7.6 reads edges left to right and top to bottom, and turns them clockwise", () => {
    const doors = (turn: number): string[] =>
      shapeOf({ tile: "Barracks", turn }).edges.flatMap(({ x, y, upright, door }) =>
        door ? [`${x} ${y} ${upright}`] : [],
      );
    expect(doors(0)).toEqual(["3 5 false", "4 0 false"]);
    expect(doors(1)).toEqual(["5 4 true", "0 3 true"]);
    expect(doors(2)).toEqual(["4 0 false", "3 5 false"]);
    expect(shapeOf({ tile: "Shaft", turn: 1 }).pits.map(({ x, y }) => [x, y])).toEqual([
      [2, 5],
      [2, 4],
      [2, 3],
      [2, 2],
    ]);
  });

  it("S7.4 refuses an overlap, part of a square, and a tile over the rim", () => {
    const placed = [at("Shaft", 10, 10)];
    expect(placementFault(placed, at("Hangar Bay", 17, 14))).toBe("Hangar Bay would overlap Shaft.");
    expect(placementFault(placed, at("Hangar Bay", 17, 15))).toBeUndefined();
    expect(placementFault(placed, at("Hangar Bay", 20.5, 15))).toContain("part of a square");
    expect(placementFault(placed, at("Hangar Bay", 27, 15))).toContain("wholly on the map");
  });

  it("S7.4 S7.5 refuses a wall on a door from either side, and lets a door face a door or the rim", () => {
    expect(placementFault([at("Shaft", 10, 10)], at("Storage", 18, 10))).toBe(
      "A wall of Storage would block a door of Shaft.",
    );
    expect(placementFault([at("Storage", 18, 10)], at("Shaft", 10, 10))).toBe(
      "A wall of Storage would block a door of Shaft.",
    );
    expect(placementFault([at("Shaft", 10, 10)], at("Hyperdrive", 18, 10))).toBeUndefined();
    expect(placementFault([], at("Shaft", 0, 10))).toBeUndefined();
  });

  it("S7.5 refuses a Hyperdrive that seals off Storage, and takes it one square further from the edge", () => {
    // Storage's doors face the rim, so its only way out is the gap in its east side.
    const storage = [at("Storage", 0, 17)];
    expect(placementFault(storage, at("Hyperdrive", 8, 14, 1))).toBe(
      "Hyperdrive would leave 40 squares with no way out.",
    );
    expect(placementFault(storage, at("Hyperdrive", 9, 14, 1))).toBeUndefined();
  });

  it("S7.5 refuses a pocket of open ground too", () => {
    expect(placementFault([at("Hangar Bay", 0, 1)], at("Cargo Bay", 8, 0, 3))).toContain("8 squares with no way out");
  });

  it("S7.2 has a way for every tile to lie in every corner", () => {
    for (const tile of TILES)
      for (const corner of MAP_CORNERS)
        expect(TURNS.map((turn) => placementFault([], inCorner(tile, turn, corner)))).toContain(undefined);
  });

  it("S7.5 finds no place for a tile on a map that is too full", () => {
    const full = [3, 14, 25].flatMap((x) => [3, 12].map((y) => at("Shaft", x, y + 1)));
    expect(placeFor(full, "Storage")).toBeUndefined();
    expect(placeFor(full.slice(1), "Storage")).toBeDefined();
  });

  it("S7.5 snaps to the nearest squares", () => {
    expect(snapped({ x: 10, z: 0 }, { tile: "Shaft", turn: 1 }, { x: 10.9, z: -0.4 })).toEqual({ x: 15, y: 7 });
  });

  it.each([2, 3, 4])("S7.5 builds whole legal maps for %d, with starting tiles in the corners", (players) => {
    const maps = Array.from({ length: 20 }, (_none, seed) => randomMap(seeded([seed]), players));
    for (const map of maps) {
      expect(map.length).toBeGreaterThanOrEqual(7);
      expect(map.flatMap((tile, index) => placementFault(map.slice(0, index), tile) ?? [])).toEqual([]);
      expect(map.slice(0, players)).toEqual(
        map.slice(0, players).map(({ tile, turn }, corner) => inCorner(tile, turn, corner)),
      );
    }
    expect(new Set(maps.map((map) => JSON.stringify(map))).size).toBe(20);
  });
});
