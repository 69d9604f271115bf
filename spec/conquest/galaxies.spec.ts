import { readFileSync } from "node:fs";
import { inProject } from "../../scripts/build/paths";
import { roll, seeded } from "../../src/engine/dice";
import { readCampaign } from "../../src/modes/conquest/setup/campaign-file";
import { fairGalaxy, readyGalaxy } from "../../src/modes/conquest/setup/galaxies";
import { BOUNDS, CELL } from "../../src/modes/conquest/setup/layout";
import { DEFAULT_SETTINGS, type Galaxy } from "../../src/modes/conquest/setup/settings";
import { valueOf } from "../engine/kit";

const SIZES = Array.from({ length: 59 }, (_, at) => at + 2);

function distances({ lanes }: Galaxy, from: string): Map<string, number> {
  const found = new Map([[from, 0]]);
  for (const [planet, jumps] of found) {
    for (const next of lanes.filter((lane) => lane.includes(planet)).flat())
      if (!found.has(next)) found.set(next, jumps + 1);
  }
  return found;
}

function layoutFaults({ planets }: Galaxy): string[] {
  return planets.flatMap(({ name, x, z }, at) => {
    const inside = x >= BOUNDS.left && x <= BOUNDS.right && z >= BOUNDS.near && z <= BOUNDS.far;
    const near = planets
      .slice(0, at)
      .filter((other) => Math.abs(other.x - x) < CELL.x && Math.abs(other.z - z) < CELL.z);
    const whole = Number.isInteger(x) && Number.isInteger(z);
    return [
      ...(inside && whole ? [] : [`${name} is at ${x}, ${z}`]),
      ...near.map((other) => `${name} overlaps ${other.name}`),
    ];
  });
}

/** Each planet as a side finds it: jumps from its home, jumps from the enemy's, and lanes. */
function screen(galaxy: Galaxy, home: string, enemy: string): string[] {
  const [own, other] = [distances(galaxy, home), distances(galaxy, enemy)];
  const lanes = (name: string) => galaxy.lanes.filter((lane) => lane.includes(name)).length;
  return galaxy.planets.map(({ name }) => `${own.get(name)} ${other.get(name)} ${lanes(name)}`).sort();
}

function expectSound(galaxy: Galaxy, size: number): void {
  const { light, dark } = galaxy.homes;
  expect([galaxy.planets.length, distances(galaxy, light).size]).toEqual([size, size]);
  expect(new Set(galaxy.lanes.map((lane) => lane.toSorted().join())).size).toBe(galaxy.lanes.length);
  expect(screen(galaxy, light, dark)).toEqual(screen(galaxy, dark, light));
  expect(layoutFaults(galaxy)).toEqual([]);
  expect(readCampaign(JSON.stringify(galaxy))).toMatchObject({ ok: true });
}

describe("galaxies", () => {
  it.each([6, 12, 24])("the ready one of %i is connected, fair and laid out, and always the same", (size) => {
    expectSound(readyGalaxy(size), size);
    expect(readyGalaxy(size)).toEqual(readyGalaxy(size));
  });

  it("the ready one of 6 is the default map (G1.4)", () => {
    expect(DEFAULT_SETTINGS).toMatchObject(readyGalaxy(6));
  });

  it.each(SIZES)("a random one of %i is connected, fair and laid out", (size) => {
    for (const seed of [1, 2, 3]) expectSound(fairGalaxy(size, seeded([seed])), size);
  });

  it("random ones differ in their lanes, not only in their names", () => {
    const shape = (galaxy: Galaxy) => screen(galaxy, galaxy.homes.light, galaxy.homes.dark).join();
    expect(new Set([1, 2, 3, 4].map((seed) => shape(fairGalaxy(24, seeded([seed]))))).size).toBeGreaterThan(2);
  });
});

describe("the automatic layout", () => {
  const dice = seeded([1]);

  // Each shape gives the earlier planets that planet number `at` has lanes to.
  it.each<[string, (at: number) => number[]]>([
    ["chain", (at) => [at - 1]],
    ["star around a home", () => [0]],
    ["star around a neighbour", (at) => [Math.min(at - 1, 1)]],
    ["binary tree", (at) => [Math.floor((at - 1) / 2)]],
    ["random tree", (at) => [roll(dice, at)]],
    ["dense graph", (at) => [at - 1, roll(dice, at), roll(dice, at)]],
  ])("fits a %s of every size on the table without overlaps", (_shape, links) => {
    const faults = SIZES.flatMap((size) => {
      const planets = Array.from({ length: size }, (_, at) => `P${at}`);
      const lanes = planets.flatMap((name, at) => (at === 0 ? [] : links(at).map((other) => [name, planets[other]])));
      return layoutFaults(valueOf(readCampaign(JSON.stringify({ planets, lanes }))));
    });
    expect(faults).toEqual([]);
  });
});

it.each([
  [12, "twelve-planets"],
  [24, "twenty-four-planets"],
])("the ready galaxy of %d planets ships as a campaign file too", (size, name) => {
  const file = readFileSync(inProject("assets", "campaigns", `${name}.json`), "utf8");
  expect(readCampaign(file)).toMatchObject({ value: readyGalaxy(size) });
});
