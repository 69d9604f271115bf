import { aimFault, entering, landing, lightspeed, timetable, wayOf } from "../../src/battles/missions/arrivals";
import { CONVOY, picketSize, spaceEffects } from "../../src/battles/missions/convoy";
import { ENGAGEMENT } from "../../src/battles/missions/engagement";
import { shipOf, supplied } from "../../src/battles/missions/forces";
import { baseAt, distance } from "../../src/battles/missions/geometry";
import { leaving, RADII } from "../../src/battles/missions/layout";
import type { Fate } from "../../src/battles/missions/mission";
import { fatesOf, scoreOf } from "../../src/battles/missions/score";
import { seeded } from "../../src/engine/dice";
import { readFor } from "../../src/lists/read/read";
import { valueOf } from "../engine/kit";
import { copies, marked, operationOf, ship } from "./kit";

describe("the Candor engagement", () => {
  const kinds = ["fighter", "corvette", "nebulon", "flagship", "station", "transport"] as const;
  const game = operationOf("engagement", [...kinds.map((kind) => ship(kind, 1, kind)), ship("Raider", 0, "corvette")], {
    containers: [5, 11],
  });
  const points = (fates: Fate[], counts?: number[]): unknown => scoreOf(game, marked(game, fates, counts)).points;

  it("S3.2 places stations and containers, and skips the spots that a station takes", () => {
    const spots = (corner: number): string[] =>
      ENGAGEMENT.layout(game).tokens.flatMap((token) => (token.corner === corner ? [`${token.x},${token.y}`] : []));
    expect(spots(0)).toEqual(["337,514", "417,514", "497,514", "577,514", "337,564"]);
    expect(spots(1).slice(0, 2)).toEqual(["457,250", "337,400"]);
    expect(spots(1).slice(9)).toEqual(["337,300", "577,300", "337,250"]);
  });

  it("S3.3 has 8 armed units on the mat, the station first, and fills up as they fall", () => {
    const crowd = operationOf("engagement", [
      ...copies(9, ship("F", 1)),
      ship("T", 1, "transport"),
      ship("S", 1, "station"),
    ]);
    const first = entering(crowd, marked(crowd, []).fates, [], 0);
    expect(first).toEqual([10, 9, 0, 1, 2, 3, 4, 5, 6]);
    expect(entering(crowd, marked(crowd, []).fates, first, 2)).toEqual([]);
    expect(entering(crowd, marked(crowd, ["destroyed"]).fates, first, 2)).toEqual([7]);
  });

  it("S3.1 S3.6 scores 1, 3, 5, 10 and 5 by class, and 2 for a transport saved", () => {
    const one = (at: number): unknown => points([...Array(at).fill("stayed"), "destroyed"]);
    expect([0, 1, 2, 3, 4, 5].map(one)).toEqual([
      [1, 2],
      [3, 2],
      [5, 2],
      [10, 2],
      [5, 2],
      [1, 0],
    ]);
  });

  it("S3.4 S3.6 scores a boarding 3 for the Empire and 4 for the Rebels, and a container 1", () => {
    expect(points(["stayed", "stayed", "stayed", "boarded", "stayed", "exited", "boarded"], [2, 1])).toEqual([5, 7]);
    expect(game.ships.map((own) => fatesOf(game, own).includes("boarded"))).toEqual([
      false,
      true,
      true,
      true,
      false,
      true,
      true,
    ]);
  });

  it("S3.5 S3.7 loses a transport that is left with only the enemy's armed units, and ends there", () => {
    const fates: Fate[] = ["withdrew", "withdrew", "withdrew", "withdrew", "destroyed"];
    expect(points(fates)).toEqual([6, 0]);
    expect([fates, fates.slice(0, 4)].map((own) => ENGAGEMENT.isOver(game, marked(game, own)))).toEqual([true, false]);
  });

  it("S3.5 lets an armed ship out by its own edge, and a transport by the far one", () => {
    const out = (y: number, transport: boolean): unknown =>
      leaving(ENGAGEMENT.layout(game), baseAt(400, y), 1, transport);
    expect([out(0, false), out(914, false), out(0, true), out(914, true)]).toEqual([
      "exits",
      "flees",
      "flees",
      "exits",
    ]);
  });

  it.each([
    ["xwing-1e", "Game: X-Wing 1e\nRookie Pilot\nHan Solo\nGR-75 Medium Transport", ["fighter", "corvette", "nebulon"]],
    ["xwing-2.0", "Game: X-Wing 2\nBlue Squadron Escort\nOuter Rim Smuggler", ["fighter", "corvette"]],
  ] as const)("S3.7 S4.9 classes a list of %s by its bases", (edition, text, expected) => {
    const { units } = valueOf(readFor(text, [edition])).roster;
    expect(units.map((unit) => shipOf(unit, edition, 0).kind)).toEqual(expected);
  });

  it("S3.7 adds a transport and four containers a side to ordinary lists", () => {
    expect(supplied("engagement", [])).toEqual({ ships: [ship("Transport", 1, "transport")], containers: [4, 4] });
  });
});

describe("the Candor convoy", () => {
  const raid = [ship("Corvette", 0, "corvette"), ...copies(3, ship("TIE", 0))];
  const convoy = supplied("convoy", []).ships;
  const game = operationOf("convoy", [...convoy, ...raid, ship("Escort", 1, "corvette")]);

  it("S4.1 S4.2 S4.8 scores as C7.5 has it, so that losing 2 of 4 wins 5 to 4", () => {
    const lost = (count: number): unknown => scoreOf(game, marked(game, Array(count).fill("destroyed"))).points;
    expect([0, 1, 2, 3, 4].map(lost)).toEqual([
      [0, 10],
      [0, 7],
      [4, 5],
      [8, 2],
      [12, 0],
    ]);
  });

  it("S4.8 scores 1 for an armed spaceship and none for a fighter, and ends with the convoy or the raid", () => {
    const beaten = marked(game, [...Array(4).fill("stayed"), ...Array(5).fill("destroyed")]);
    expect(scoreOf(game, beaten).points).toEqual([1, 11]);
    const states = [beaten, marked(game, Array(4).fill("exited")), marked(game, Array(3).fill("exited"))];
    expect(states.map((marks) => CONVOY.isOver(game, marks))).toEqual([true, true, false]);
  });

  it("S4.3 S4.4 lets half of the escort's spaceships, rounded up, start in the middle", () => {
    expect(picketSize(operationOf("convoy", [...convoy, ...copies(3, ship("E", 1, "corvette"))]))).toBe(2);
    expect(CONVOY.rules(game)[0]).toContain("1 spaceship of the escort may start in the Picket zone");
    expect(CONVOY.rules(game)[0]).toContain("within 127 mm");
  });

  it("S4.5 brings an Imperial corvette in round 1, and its fighters in round 2", () => {
    expect(timetable(game)).toEqual([
      "Round 1: Empire brings in Corvette from lightspeed.",
      "Round 2: Empire brings in 3x TIE within 127 mm of one of its spaceships.",
    ]);
  });

  it("S4.5 brings Rebel fighters at once, and any fighters without a spaceship by the top edge", () => {
    expect(timetable({ ...game, imperial: [false, true] })[1]).toContain("Round 1: Empire brings in 3x TIE within 127");
    expect(timetable(operationOf("convoy", raid.slice(1)))).toEqual([
      "Round 1: Empire brings in 3x TIE within 100 mm of the top edge.",
    ]);
    expect(wayOf(game, raid[1], raid.slice(1))).toBe("edge");
  });

  it("S4.7 brings the owner's fleet in round 3, and its Imperial fighters in round 4", () => {
    const fleet = [ship("Frigate", 1, "nebulon", { reserve: true }), ship("TIE", 1, "fighter", { reserve: true })];
    const lines = timetable(operationOf("convoy", fleet, { imperial: [false, true] }));
    expect(lines.map((line) => line.slice(0, 7))).toEqual(["Round 3", "Round 4"]);
  });

  it("S4.6 wants a spot more than 200 mm from every enemy", () => {
    const enemy = [baseAt(400, 100, 0, 80)];
    expect(aimFault(baseAt(400, 380, 0, 80), enemy)).toContain("200 mm from an enemy");
    expect(aimFault(baseAt(400, 381, 0, 80), enemy)).toBeUndefined();
    expect(aimFault(baseAt(400, 880, 0, 80), enemy)).toContain("on the mat");
  });

  it("S4.6 scatters by 40, 80 or 120 mm, unless that is off the mat or on something", () => {
    const aim = baseAt(400, 800, 180, 80);
    const at = (...args: Parameters<typeof landing>): number[] => [landing(...args).base.x, landing(...args).base.y];
    expect([3, 4, 5, 6].map((d6) => at(aim, d6, 3, [], []))).toEqual([
      [400, 800],
      [440, 800],
      [480, 800],
      [520, 800],
    ]);
    expect(at(aim, 6, 6, [], [])).toEqual([315, 715]);
    expect(at(aim, 6, 1, [], [])).toEqual([400, 800]);
    expect(at(aim, 6, 3, [{ kind: "asteroid", x: 560, y: 800 }], [])).toEqual([400, 800]);
    expect(at(aim, 6, 3, [], [baseAt(560, 800)])).toEqual([400, 800]);
    const dice = seeded([4]);
    const spots = Array.from({ length: 600 }, () => lightspeed(dice, baseAt(400, 400), [], []).base);
    expect(new Set(spots.map(({ x, y }) => `${x} ${y}`)).size).toBe(25);
  });

  it("S4.10 rolls six asteroids, three debris tokens or a nebula, well apart", () => {
    const effects = Array.from({ length: 300 }, (_none, seed) => spaceEffects(seeded([seed])));
    const seen = effects.map(({ obstacles = [], nebula }) =>
      nebula ? "nebula" : `${obstacles.length} ${obstacles[0]?.kind}`,
    );
    expect(new Set(seen)).toEqual(new Set(["nebula", "0 undefined", "6 asteroid", "3 debris"]));
    const gaps = effects.flatMap(({ obstacles = [] }) =>
      obstacles.flatMap((token, at) => [
        Math.min(token.x, token.y, 914 - token.x, 914 - token.y) - RADII[token.kind] - 200,
        ...obstacles.slice(0, at).map((other) => distance(token, other) - 2 * RADII[token.kind] - 100),
      ]),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(0);
  });
});
