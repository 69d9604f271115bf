import { baseAt, gapBetween } from "../../src/battles/missions/geometry";
import { pulls } from "../../src/battles/missions/gravity";
import { isIn, leaving, type Token } from "../../src/battles/missions/layout";
import { attackDie, bomberFault, crossing, MKBUTO, tokenFault, waveSizes } from "../../src/battles/missions/mkbuto";
import { blankMarks, marksIn, scoreOf, sheetText } from "../../src/battles/missions/score";
import { seeded } from "../../src/engine/dice";
import { copies, marked, operationOf, ship } from "./kit";

const GAME = operationOf("mkbuto", [
  ship("Major Rhymer", 0, "fighter", { bomber: true, named: true }),
  ...copies(2, ship("Scimitar", 0, "fighter", { bomber: true })),
  ship("Academy Pilot", 0),
  ...copies(4, ship("Rookie", 1)),
]);
const LAYOUT = MKBUTO.layout(GAME);
const BARE = { ...LAYOUT, tokens: [] };
const [ENTRY, EXIT, WAVES] = LAYOUT.zones;
const satellite = (x: number, y: number): Token => ({ kind: "satellite", x, y });
const debris = (x: number, y: number): Token => ({ kind: "debris", x, y });

describe("measuring", () => {
  it("S1.1 S1.2 runs edge to edge between turned bases", () => {
    expect(gapBetween(baseAt(100, 100), baseAt(300, 100, 0, 80))).toBeCloseTo(140);
    expect(gapBetween(baseAt(100, 100, 45), baseAt(200, 100))).toBeCloseTo(80 - 20 * Math.SQRT2);
    expect(gapBetween(baseAt(100, 100, 45), baseAt(110, 100))).toBe(0);
  });

  it("S1.3 lets a ship exit only where the border nearest its centre is its own exit", () => {
    expect(leaving(LAYOUT, baseAt(800, 20), 0)).toBe("stays");
    expect(leaving(LAYOUT, baseAt(800, 19), 0)).toBe("exits");
    expect(leaving(LAYOUT, baseAt(930, 200), 0)).toBe("exits");
    expect(leaving(LAYOUT, baseAt(930, 201), 0)).toBe("flees");
    expect(leaving(LAYOUT, baseAt(713, 10), 0)).toBe("flees");
    expect(leaving(LAYOUT, baseAt(800, 19), 1)).toBe("flees");
  });

  it("S1.1 rolls an attack die of 3 hits, 1 critical hit, 2 focus results and 2 blanks", () => {
    const dice = seeded([1]);
    const faces = Array.from({ length: 8000 }, () => attackDie(dice));
    const eighths = (face: string): number => Math.round(faces.filter((own) => own === face).length / 1000);
    expect(["hit", "critical hit", "focus", "blank"].map(eighths)).toEqual([3, 1, 2, 2]);
  });
});

describe("Mkbuto's set-up", () => {
  it("S2.4 S2.5 has an L for entry and for exit", () => {
    expect([baseAt(50, 734), baseAt(180, 860), baseAt(80, 834)].map((base) => isIn(ENTRY, base))).not.toContain(false);
    expect([baseAt(150, 760), baseAt(81, 833), baseAt(50, 733)].map((base) => isIn(ENTRY, base))).not.toContain(true);
    expect([baseAt(734, 50), baseAt(760, 150)].map((base) => isIn(EXIT, base))).toEqual([true, false]);
  });

  it("S2.9 takes a Rebel ship at (590, 50), and not at (600, 50)", () => {
    expect([590, 594, 600].map((x) => isIn(WAVES, baseAt(x, 50)))).toEqual([true, false, false]);
  });

  it("S2.8 starts from a legal layout", () => {
    expect(LAYOUT.tokens.map((_token, at) => tokenFault(LAYOUT.tokens, at))).toEqual(Array(8).fill(undefined));
  });

  it("S1.4 S2.6 keeps satellites beyond range 1 of each other and the edges, in the lower half", () => {
    const second = (x: number, y: number): unknown => tokenFault([satellite(170, 330), satellite(x, y)], 1);
    expect(second(300, 330)).toContain("is 100 mm");
    expect(second(301, 330)).toBeUndefined();
    expect([second(500, 115), second(799, 300)]).toEqual(Array(2).fill(expect.stringContaining("from an edge")));
    expect([second(500, 116), second(500, 442)]).toEqual([undefined, undefined]);
    expect(second(500, 443)).toContain("lower half");
  });

  it("S2.7 keeps one debris token in each upper quadrant, beyond range 2 of every token", () => {
    const third = (x: number, y: number): unknown =>
      tokenFault([satellite(700, 400), debris(200, 700), debris(x, y)], 2);
    expect(third(700, 650)).toContain("over 200");
    expect(third(700, 651)).toBeUndefined();
    expect(third(480, 700)).toContain("wholly in one upper quadrant");
    expect(third(400, 500)).toContain("Each upper quadrant");
  });
});

describe("Gravity Pull", () => {
  const from = (x: number, y: number, heading: number): unknown[] =>
    pulls(BARE, baseAt(x, y, heading), 0, []).map(({ side, to }) => [side, to.x.toFixed(1), to.y.toFixed(1)]);

  it.each([
    [0, "rear"],
    [90, "right side"],
    [180, "front"],
    [270, "left side"],
  ])("S2.11 S2.13 S2.14 takes a ship at heading %d 60 mm down by its %s", (heading, side) => {
    expect(from(400, 500, heading)).toEqual([[side, "400.0", "440.0"]]);
  });

  it("S2.14 goes by the side that most faces the planet, and keeps the heading", () => {
    expect(from(400, 500, 120)).toEqual([["right side", "370.0", "448.0"]]);
    expect(pulls(BARE, baseAt(400, 500, 120), 0, [])[0].to.heading).toBe(120);
  });

  it("S2.14 lets the owner choose within a degree of a tie, the flank first", () => {
    expect(from(400, 500, 135)).toEqual([
      ["right side", "357.6", "457.6"],
      ["front", "442.4", "457.6"],
    ]);
    expect([133.9, 134, 136, 136.1].map((heading) => from(400, 500, heading).length)).toEqual([1, 2, 2, 1]);
  });

  it("S2.15 S2.16 is blocked by a ship under the base, or an obstacle under the base or the strip", () => {
    const blocked = (tokens: Token[], ships = [baseAt(800, 800)]): unknown =>
      pulls({ ...BARE, tokens }, baseAt(400, 500), 0, ships)[0].blocked;
    expect(blocked([], [baseAt(400, 430)])).toBe("ship");
    expect(blocked([], [baseAt(400, 400)])).toBeUndefined();
    expect(blocked([satellite(400, 406)])).toBe("obstacle");
    expect(blocked([satellite(400, 405)])).toBeUndefined();
    expect(blocked([satellite(434, 470)])).toBe("obstacle");
  });

  it("S2.15 can take a bomber through the exit for 3, or off the mat for the Rebels' 3", () => {
    expect([800, 600].map((x) => pulls(LAYOUT, baseAt(x, 70, 180), 0, [])[0].leaving)).toEqual(["exits", "flees"]);
    expect(scoreOf(GAME, marked(GAME, ["stayed", "exited"]), false).points).toEqual([3, 0]);
    expect(scoreOf(GAME, marked(GAME, ["stayed", "destroyed"]), false).points).toEqual([0, 3]);
  });
});

describe("obstacles", () => {
  it("S2.18 turn from a satellite into debris on a hit, and only stress on a focus", () => {
    expect(crossing(satellite(170, 330), "hit")).toEqual({
      effect: "The ship takes a stress token and 1 damage. The satellite is now debris.",
      token: debris(170, 330),
    });
    expect(crossing(satellite(170, 330), "critical hit").token.kind).toBe("debris");
    expect(crossing(satellite(170, 330), "focus")).toEqual({
      effect: "The ship takes a stress token, and no damage.",
      token: satellite(170, 330),
    });
  });

  it("S2.17 of debris harm only on a critical hit", () => {
    expect(crossing(debris(1, 1), "hit").effect).toContain("no damage");
    expect(crossing(debris(1, 1), "critical hit").effect).toContain("1 critical damage");
  });
});

describe("Mkbuto's score", () => {
  it("S2.19 is a draw at 7 when Rhymer exits, and two bombers, a fighter and three Rebels are destroyed", () => {
    const score = scoreOf(GAME, marked(GAME, ["exited", ...Array(6).fill("destroyed")]));
    expect([score.points, score.winner]).toEqual([[7, 7], undefined]);
  });

  it("S2.20 S2.21 gives the Rebels the bombers that are left, and nobody an escort that exits", () => {
    const marks = marked(GAME, ["stayed", "exited", "stayed", "exited"]);
    expect([scoreOf(GAME, marks).points, MKBUTO.isOver(GAME, marks)]).toEqual([[3, 7], false]);
    expect(MKBUTO.isOver(GAME, marked(GAME, ["exited", "exited", "destroyed"]))).toBe(true);
  });

  it("S2.22 wants two bombers or the only ship, and even waves", () => {
    const pair = operationOf("mkbuto", [ship("A", 0), ship("B", 0), ship("C", 1)], { improvised: true });
    expect(bomberFault(pair, { ...blankMarks(pair), bombers: [true, false, false] })).toContain("two ships");
    const lone = { ...pair, ships: pair.ships.slice(1) };
    expect(bomberFault(lone, { ...blankMarks(lone), bombers: [true, false] })).toBeUndefined();
    expect([1, 2, 5, 7].map(waveSizes)).toEqual([[1], [1, 1], [2, 2, 1], [3, 2, 2]]);
  });

  it("reads its sheet back, and no sheet that could not have been filled in", () => {
    const marks = marked(GAME, ["exited", "destroyed"]);
    expect(marksIn(GAME, sheetText(marks).toLowerCase())).toEqual(marks);
    const rebelExit = marked(GAME, [...Array(7).fill("stayed"), "exited"]);
    const wrong = ["", "88800000x", "8880000?", "88700000", "00000000", sheetText(rebelExit)];
    expect(wrong.map((text) => marksIn(GAME, text))).toEqual(Array(6).fill(undefined));
  });
});
