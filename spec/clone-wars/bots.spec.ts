import { BUILDABLE } from "../../scripts/modes/clone-wars";
import type { Bot } from "../../src/engine/bot";
import { seeded } from "../../src/engine/dice";
import { randomBot } from "../../src/modes/clone-wars/bots/random";
import { strategist } from "../../src/modes/clone-wars/bots/strategist";
import { COLOURS } from "../../src/modes/clone-wars/setup/colours";
import { SIDIOUS } from "../../src/modes/clone-wars/setup/figures";
import type { CloneWars } from "../../src/modes/clone-wars/view";
import { playOnce } from "../../src/shell/bots/turns";
import { campaign, started, type War } from "./kit";

/** The winner's team. The long measurements are `simulate`'s. */
function winner(first: Bot<CloneWars>, second: Bot<CloneWars>, seed: number, file: object = {}): string | undefined {
  const { session } = started(file, seed);
  const dice = seeded([seed]);
  const bots = COLOURS.map((_colour, at) => (at % 2 === 0 ? first : second));
  while (playOnce(session, bots, dice)) expect(session.state.world.round).toBeLessThan(80);
  return BUILDABLE.teams?.find(({ sides }) => sides.includes(session.state.world.ending?.winner ?? ""))?.id;
}

const move = (war: War) => strategist(war.session.view(war.world.active), seeded([1]))?.answer;

describe("the Clone Wars strategist", () => {
  it.each([1, 2, 3])("beats the random bot from either side in game %i", (seed) => {
    const file = { options: { setUp: seed === 1 ? "hand" : "random" } };
    expect([winner(strategist, randomBot, seed, file), winner(randomBot, strategist, seed, file)]).toEqual([
      "republic",
      "separatists",
    ]);
  });

  it("ends its wars against itself, and both factions win some", () => {
    expect(new Set([1, 2, 3, 4, 5].map((seed) => winner(strategist, strategist, seed)))).toEqual(
      new Set(["republic", "separatists"]),
    );
  });

  it("wins most tournaments against the random bot", () => {
    const winners = [1, 2, 3, 4, 5, 6].map((seed) =>
      winner(strategist, randomBot, seed, { game: "tournament", options: { players: 2 + 2 * (seed % 4) } }),
    );
    expect(winners.filter((team) => team === "republic").length).toBeGreaterThan(3);
  });

  it("breaks a stand-off in a long war", () => {
    const war = campaign().put("Muunilinst", "red", { "ARC Trooper": 51 });
    for (const planet of ["Mygeeto", "Ithor"]) war.put(planet, "black", { "Destroyer Droid": 30 });
    expect([move(war)?.pick, move(war.arrange({ round: 30 }))?.fields?.plan?.pick]).toEqual(["end", "decided"]);
  });

  it("goes for Sidious before easier planets, and makes no hopeless attack", () => {
    const war = campaign()
      .arrange({ ordered: true })
      .put("Naboo", "red", { "ARC Trooper": 5 })
      .put("Ando", "blue", { [SIDIOUS]: 1 });
    expect(move(war)?.fields?.route?.pick).toBe("Ando from Naboo");
    const walled = campaign().put("Muunilinst", "red", { "Clone Trooper": 2 });
    for (const planet of ["Mygeeto", "Ithor"]) walled.put(planet, "black", { "Destroyer Droid": 1 });
    expect(move(walled)?.pick).toBe("end");
  });
});
