import { createHash } from "node:crypto";
import { describe, expect, it } from "@jest/globals";
import { withScripts } from "../../scripts/build/save";
import { fairnessLines, rate } from "../../scripts/commands/fairness";
import { canonical } from "../../scripts/commands/simulate";
import { Table } from "../../src/testing/standin/table";
import { BIN, Sandbox, stateIn } from "./sandbox";

interface Tally {
  games: number;
  wins: number[];
  draws: number;
  unfinished: number;
  digest: string;
}

const box = new Sandbox();

function simulate(flags: string): Tally {
  return JSON.parse(box.run("simulate", "--players", "random,random", "--json", ...flags.split(" "))) as Tally;
}

describe("simulate", () => {
  it("plays whole games, the same ones for the same seed", () => {
    const tally = simulate("--games 3 --seed 7");
    expect(Object.keys(tally)).toEqual(["games", "wins", "draws", "unfinished", "digest", "pace"]);
    expect([tally.games, tally.wins[0] + tally.wins[1] + tally.draws, tally.unfinished]).toEqual([3, 3, 0]);
    expect(simulate("--games 3 --seed 7")).toEqual(tally);
    expect(simulate("--games 3 --seed 8").digest).not.toBe(tally.digest);
  });

  it("counts a win for the side that the saved game names", () => {
    const { wins } = simulate("--games 1 --seed 3 --save won.json");
    expect(stateIn(box.save("won.json").LuaScriptState)).toMatchObject({
      world: { ending: { winner: ["light", "dark"][wins.indexOf(1)] } },
    });
  });

  it("stops after a round, and saves a game that loads at that very point", () => {
    const tally = simulate("--games 1 --seed 7 --rounds 2 --save games/last.json");
    expect(tally).toMatchObject({ wins: [0, 0], draws: 0, unfinished: 1 });
    const table = new Table(withScripts(box.save("games/last.json"), "js"));
    const player = table.letIn({ name: "Leia", color: "Blue" });
    expect(player.text()).toMatch(/Round 3/i);
    expect(table.errors()).toEqual([]);
    const state = stateIn(table.save().LuaScriptState);
    expect(
      createHash("sha256")
        .update(`${canonical(state)}\n`)
        .digest("hex"),
    ).toBe(tally.digest);
  });

  it("digests a state alike whatever the order of its keys", () => {
    expect(canonical({ b: [{ y: 1, x: undefined, w: {} }], a: 2 })).toBe('{"a":2,"b":[{"w":[],"y":1}]}');
  });

  it("leaves a campaign with no round limit unfinished, and does not hang", () => {
    const planets = Array.from({ length: 12 }, (_, at) => `World ${at}`);
    box.write("endless.json", { planets, options: { roundLimit: 0, victory: "conquest" } });
    expect(simulate("--games 1 --seed 1 --campaign endless.json --save endless-save.json").unfinished).toBe(1);
    expect(stateIn(box.save("endless-save.json").LuaScriptState).world.round).toBe(201);
  });

  it("reports to a person without --json", () => {
    const text = box.run(..."simulate --players Random,random --games 2 --seed 1 --rounds 1".split(" "));
    expect(text).toContain("Light (random): 0 wins");
    expect(text).toContain("Unfinished after round 1: 2");
  });

  it("shows its progress, and then how fair the campaign is", () => {
    const args = "simulate --players strategist,admiral --games 10 --seed 1".split(" ");
    const { status, stdout, stderr } = box.spawn(process.execPath, [BIN, ...args]);
    expect([status, stderr.split("\n").slice(-3)]).toEqual([0, ["Played 9 of 10", "Played 10 of 10", ""]]);
    expect(stdout).toMatch(/Light \(strategist\): (8|9|10) wins, \d+% ± \d+\nDark \(admiral\)/);
    expect(stdout).toMatch(/First player: \d+% ± \d+ of 10 decided games\nRounds: [\d.]+ on average.*\nBattles: [1-9]/);
  });

  it("works out rates, margins and spreads", () => {
    // Wilson's intervals: 40.4 to 59.6 for 50 of 100, and 72.2 to 100 for 10 of 10.
    expect([rate(50, 100), rate(10, 10)]).toEqual(["50% ± 10", "100% ± 28"]);
    const played = Array.from({ length: 10 }, (_, at) => ({
      ended: at > 0,
      winner: at < 2 ? undefined : Number(at > 7),
      first: at % 2,
      rounds: at + 1,
    }));
    expect(fairnessLines(played, ["A", "B"], 9).slice(0, -1)).toEqual([
      "A: 6 wins, 60% ± 29",
      "B: 2 wins, 20% ± 31",
      "Draws: 1",
      "Unfinished after round 9: 1",
      "First player: 50% ± 29 of 8 decided games",
      "Rounds: 5.5 on average; 2 to 9 in four games of five",
    ]);
  });
});
