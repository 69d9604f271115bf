import { simulateCommand } from "../../scripts/commands/simulate";
import { roll, seeded } from "../../src/engine/dice";
import { autoResolve, oddsOf } from "../../src/modes/candor/rules/auto-resolve";
import type { Briefing } from "../../src/modes/candor/rules/battle-orders";
import { reportSummary, winnerOf } from "../../src/modes/candor/rules/report";
import { deedsOf, pointsOf } from "../../src/modes/candor/rules/score";
import type { UnitType } from "../../src/modes/candor/setup/units";
import { Trial } from "./kit";

type Units = (UnitType | number)[];

/** The Alliance attacks. */
function clash(rebels: Units, empire: Units): Briefing {
  return new Trial()
    .put("rebels", "3", ...rebels)
    .put("empire", "3", ...empire)
    .turn().briefing;
}

/** The Empire attacks. */
function raid(raiders: Units, escort: Units, relief: Units = []): Briefing {
  const game = new Trial()
    .put("empire", "fleet", ...raiders)
    .put("rebels", "convoy", ...escort)
    .put("rebels", "fleet", ...relief);
  game.turn({ empire: "convoy" });
  return (relief.length > 0 ? game.pick("rebels", "relief", "send") : game).briefing;
}

/** Resolves it with exactly these handfuls of dice. */
function resolved(briefing: Briefing, handfuls: string): ReturnType<typeof autoResolve> & { summary: string } {
  const faces = [...handfuls.replaceAll(" ", "")].map(Number);
  const result = autoResolve(briefing, () => faces.shift() ?? 0);
  expect(result.rolls.map(({ dice }) => dice).join(" ")).toBe(handfuls);
  return { ...result, summary: reportSummary(briefing, result.report) };
}

describe("auto-resolve", () => {
  it("takes both fighters with 4 hits, and the corvette with 1 more (C8.7)", () => {
    const { summary } = resolved(clash(["nebulon"], ["fighter", "corvette", "fighter"]), "11223 34563 13456 666 2");
    expect(summary).toBe("The Alliance wins Area 3. Alliance: no losses. Empire: 1 corvette and 2 fighters destroyed.");
  });

  it("rolls a die for each card, at the same time for both, and stops after three rounds (C8.7)", () => {
    expect(resolved(clash(["corvette", 2], ["fighter"]), "66666 6 66666 6 66666 6").summary).toContain(
      "Alliance: no losses. Empire: no losses.",
    );
    expect(resolved(clash(["fighter"], ["fighter"]), "1 2").summary).toBe(
      "The Empire wins Area 3. Alliance: 1 fighter destroyed. Empire: 1 fighter destroyed.",
    );
  });

  it("takes the unit with the fewest cards first, and then the oldest (C8.7)", () => {
    const briefing = clash(["corvette"], ["corvette", 2, "corvette", 1, "corvette", 1]);
    const { report } = resolved(briefing, "111 6666666666666 666 666666666 666 666666666 2");
    expect(report.tallies.slice(1).map(({ destroyed }) => destroyed)).toEqual([0, 1, 0]);
  });

  it("boards a lost corvette or Nebulon-B on a 1, and never a flagship or a station (C8.8)", () => {
    const briefing = clash(
      ["flagship", "flagship", "flagship"],
      ["flagship", "station", "nebulon", "corvette", "corvette"],
    );
    const { summary } = resolved(briefing, `${"1".repeat(30)} ${"6".repeat(26)} 1 21`);
    expect(summary).toContain(
      "Empire: 1 flagship, 1 station and 1 corvette destroyed; 1 Nebulon-B and 1 corvette boarded.",
    );
  });

  it.each([
    ["3", "1 fighter destroyed"],
    ["4", "1 fighter and 1 transport destroyed"],
  ])("saves the winner's transport, and rolls %s for the loser's (C8.8)", (die, losses) =>
    expect(resolved(clash(["fighter", "transport"], ["fighter", "transport"]), `1 6 ${die}`).summary).toContain(
      `Alliance: no losses. Empire: ${losses}.`,
    ),
  );

  it("loses transports on 4 or less when 12 faces 4: attacker 4, owner 5 (C8.9)", () => {
    const briefing = raid(["flagship", "fighter", "fighter"], ["corvette", "fighter"]);
    const { report } = resolved(briefing, `${`${"6".repeat(12)} 6666 `.repeat(3)}1456`);
    expect((["empire", "rebels"] as const).map((side) => pointsOf(deedsOf(briefing, report, side)))).toEqual([4, 5]);
  });

  it("brings a relieving fleet in from round 2, even with the escort gone (C8.9)", () => {
    expect(resolved(raid(["corvette"], ["fighter"], ["nebulon"]), "166 6 666 66666 666 66666 2356").summary).toContain(
      "saves 3 of 4",
    );
    expect(resolved(raid(["corvette"], [], ["nebulon"]), "666 66666 666 66666 3333").summary).toContain("saves 4 of 4");
  });

  it("saves every transport when no raider is left, and loses them on 5 or less with no escort (C8.9)", () => {
    expect(resolved(raid(["fighter"], ["fighter"]), "6 1").summary).toContain("saves 4 of 4");
    expect(resolved(raid(["fighter"], []), "5556").summary).toContain("saves 1 of 4");
  });

  it("logs every die that it rolls", () => {
    const game = new Trial("both", { autoResolve: true }).put("rebels", "3", "fighter").put("empire", "3", "fighter");
    game.begin("empire", 0).pick("empire", "pass").begin("rebels", 0).rig([2, 5]).pick("rebels", "pass");
    expect(game.news.slice(1, 3)).toEqual([
      "In round 1, the Alliance rolls 2: 1 hit.",
      "In round 1, the Empire rolls 5: 0 hits.",
    ]);
  });

  it.each([
    [
      ["flagship", 2, "corvette", "fighter", "fighter"],
      ["nebulon", "station", "corvette", 1, "fighter", "fighter"],
    ],
    [
      ["corvette", "fighter"],
      ["station", 1],
    ],
    [Array(70).fill("fighter"), Array(7).fill("flagship")],
  ] as Units[][])("shows odds within 10 points of 1,000 real rolls (%#)", (rebels, empire) => {
    const [briefing, dice] = [clash(rebels, empire), seeded([7])];
    const wins = Array.from({ length: 1000 }, () =>
      winnerOf(briefing, autoResolve(briefing, () => roll(dice, 6) + 1).report),
    );
    expect(Math.abs(oddsOf(briefing) - wins.filter((side) => side === "rebels").length / 10)).toBeLessThan(10);
  });
});

describe("simulate", () => {
  function simulate(players: string, games: number): { wins: number[]; draws: number; unfinished: number } {
    return JSON.parse(simulateCommand({ mode: "candor", players, games, seed: 1, json: true }));
  }

  it("has two REP 4 admirals each win 40 to 60% of decided games", () => {
    const { wins, unfinished } = simulate("admiral,admiral", 300);
    expect(unfinished).toBe(0);
    expect(Math.abs(wins[0] / (wins[0] + wins[1]) - 0.5)).toBeLessThan(0.1);
  });

  it.each(["random,admiral", "admiral,random", "random,random"])("plays %s to the end", (players) => {
    const { wins, draws } = simulate(players, 5);
    expect(wins[0] + wins[1] + draws).toBe(5);
  });
});
