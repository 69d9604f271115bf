import { autoResolve, oddsOf, oddsText, winChance } from "../../src/battles/auto-resolve";
import { DEATH_MATCH, STANDARD_GAME, type Briefing } from "../../src/battles/briefing";
import { pointsOf, type Muster } from "../../src/battles/fielded-list";
import { deathsIn, lossesOf, reportFault } from "../../src/battles/report";
import { seeded } from "../../src/engine/dice";
import { starters } from "../../src/lists/catalogue/starters";
import { EDITION_IDS, EDITIONS, type EditionId } from "../../src/lists/editions";

const ROLLS = 2000;

function battle(edition: EditionId, rosters: Muster[], mission = STANDARD_GAME): Briefing {
  const corners = rosters.map((roster, at) => ({
    force: ["Red", "Blue"][at],
    player: `${at}`,
    roster,
    limit: 0,
    bonuses: [],
  }));
  const arena = EDITIONS[edition].game === "legion" ? "ground" : "space";
  return { number: 1, round: 1, planet: "Hoth", arena, edition, mission, conditions: "", corners };
}

/** A starter list whose last unit makes up the difference to `share` of the edition's standard. */
function sized(edition: EditionId, share: number): Muster {
  const [list] = starters(edition, "rebel");
  const points = Math.round(EDITIONS[edition].standard * share);
  const units = [...list.units, ...list.units];
  while (pointsOf(units) >= points) units.pop();
  return { ...list, units: [...units, { name: "Filler", upgrades: [], points: points - pointsOf(units) }] };
}

function measure(briefing: Briefing) {
  const dice = seeded([13]);
  const tally = { wins: 0, winnerLoses: 0, loserLoses: 0 };
  for (let i = 0; i < ROLLS; i++) {
    const { report } = autoResolve(briefing, dice);
    const fault = reportFault(briefing, report);
    if (fault !== undefined) throw new Error(fault);
    const share = (at: number) =>
      pointsOf(lossesOf(briefing, report, at)) / pointsOf(briefing.corners[at].roster.units);
    const winner = report.winner === "attacker" ? 0 : 1;
    tally.wins += (100 * (1 - winner)) / ROLLS;
    tally.winnerLoses += share(winner) / ROLLS;
    tally.loserLoses += share(1 - winner) / ROLLS;
  }
  return tally;
}

describe.each(EDITION_IDS)("auto-resolve in %s", (edition) => {
  const against = (own: number, other: number, mission?: string) =>
    battle(edition, [sized(edition, own), sized(edition, other)], mission);

  it.each([
    [1, 1, 47, 53],
    [1, 0.8, 65, 80],
    [0.8, 1, 20, 35],
    [1.5, 1, 80, 95],
  ])("G13.3 G13.4: %d against %d wins %d to %d times in 100, as the odds say", (own, other, least, most) => {
    const { wins } = measure(against(own, other));
    expect(wins).toBeGreaterThan(least);
    expect(wins).toBeLessThan(most);
    expect(Math.abs(wins - oddsOf(against(own, other)))).toBeLessThan(3);
  });

  if (EDITIONS[edition].game === "legion") {
    it("G13.2: names only a winner on the ground", () => {
      expect(autoResolve(against(1, 1), seeded([1])).report.lost).toEqual([]);
    });
  } else {
    it("G13.3: the loser breaks off at about half strength, and is destroyed in a death-match", () => {
      expect(Math.abs(measure(against(1, 1)).loserLoses - 0.5)).toBeLessThan(0.08);
      expect(measure(against(1, 1, DEATH_MATCH)).loserLoses).toBeCloseTo(1);
    });

    it.each([STANDARD_GAME, DEATH_MATCH])("G13.3: the closer a %s, the more the winner loses", (mission) => {
      const [even, uneven, crushing] = [1, 0.8, 0.5].map((other) => measure(against(1, other, mission)).winnerLoses);
      expect(even).toBeGreaterThan(uneven);
      expect(uneven).toBeGreaterThan(crushing);
    });
  }
});

describe("auto-resolve", () => {
  const duel = battle("xwing-1e", [sized("xwing-1e", 1), sized("xwing-1e", 0.8)]);

  it("G13.2: kills named pilots, tells the fight, and gives the same result for the same dice", () => {
    const rolls = Array.from({ length: 20 }, (_, seed) => autoResolve(duel, seeded([seed])));
    expect(rolls.some(({ report }) => deathsIn(duel, report, 0).length > 0)).toBe(true);
    expect(autoResolve(duel, seeded([3]))).toEqual(rolls[3]);
    for (const { report, story } of rolls) {
      const die = Number(
        /^100 points meet 80\. The attacker needs 75 or less on a d100, and rolls (\d+)\.$/.exec(story[0])![1],
      );
      expect(report.winner).toBe(die <= 75 ? "attacker" : "defender");
      expect(story[1]).toContain(die <= 75 ? "Red holds the orbit" : "Against the odds, Blue holds the orbit");
    }
  });

  it("G13.4: shows both sides' odds, and never promises a win", () => {
    expect(oddsText(duel)).toBe("Red 75%, Blue 25%");
    expect([winChance(400, 12), winChance(12, 400), winChance(0, 0)]).toEqual([99, 1, 50]);
  });
});
