import { campaign, emptyMap, form, War } from "./kit";
import { B_WINGS, REBELS, SCUM, STORMTROOPERS, TIES, WEDGE } from "./lists";

/** Each phase of one round, passed. */
function phases(war: War): string[] {
  const seen = new Set<string>();
  for (; war.game().round === 1; war.pass()) seen.add(war.now().slice(2));
  return [...seen];
}

/** What each side gains in the next Income phase. */
function income(war: War): number[] {
  const [light, dark] = [war.credits("light"), war.credits("dark")];
  war.nextRound();
  return [war.credits("light") - light, war.credits("dark") - dark];
}

describe("the round", () => {
  const turn = (side: string) => [`${side} transactions`, `${side} squadrons`, `${side} armies`];

  it("is two turns of three steps, each of which may be passed, then Reinforcement (G2.1, G2.2)", () => {
    const war = campaign();
    expect(phases(war)).toEqual([...turn("light"), ...turn("dark"), "dark reinforcement"]);
    expect(war.now()).toBe("2 light transactions");
  });

  it("a side acts only in its own turn, and in the right step (G2.2)", () => {
    const war = campaign();
    expect(war.refusal("pass", "transactions", "dark")).toBe("That is not being asked of you now.");
    expect(war.refusal("move:Light Squadron #1", "Hoth", "light")).toBe("That is not being asked of you now.");
    expect(war.pass().refusal("buy:space", "buy", "light")).toBe("That is not being asked of you now.");
  });

  describe.each([
    ["squadrons", B_WINGS],
    ["armies", REBELS],
  ] as const)("%s", (phase, list) => {
    const two = (war: War) => [war.place("light", "Yavin 4", list), war.place("light", "Yavin 4", list)];

    it("one force moves two jumps, and no further (G2.3)", () => {
      const war = emptyMap();
      const [first, second] = two(war);
      expect(war.until(phase).refusal(`move:${first}`, "Scarif")).toContain("out of reach");
      expect(war.move(first, "Endor").at(first)).toBe("Endor");
      expect(war.choices(`move:${second}`)).toEqual([]);
    });

    it("or two forces move one each (G2.3)", () => {
      const war = emptyMap();
      const [first, second] = two(war);
      expect(war.until(phase).move(first, "Hoth").choices(`move:${second}`)).toEqual(["Hoth", "Tatooine"]);
      expect(war.move(second, "Tatooine").choices(`move:${first}`)).toEqual([]);
    });
  });

  it("passing with a jump left asks first", () => {
    expect(campaign().until("squadrons").warning("pass", "squadrons")).toContain("You still have 2 jumps");
  });
});

describe("turnRules", () => {
  it.each([
    ["standard", [2, 2, 2, 2], ["reinforcement", "reinforcement"]],
    ["short-jump", [1, 1, 1, 1], ["transactions", "transactions"]],
    ["as-written", [1, 1, 2, 2], ["transactions", "reinforcement", "reinforcement"]],
  ] as const)("%s gives its jumps and refills (G2.4)", (turnRules, expectedJumps, expectedRefills) => {
    const war = emptyMap({ turnRules }).nextRound();
    war.place("light", "Yavin 4", "Rookie Pilot");
    war.place("dark", "Scarif", "Academy Pilot");
    war.place("light", "Yavin 4", REBELS);
    war.place("dark", "Scarif", STORMTROOPERS);
    const [jumps, refills]: unknown[][] = [[], []];
    for (; war.game().round < 4; war.pass()) {
      const { round, phase } = war.game();
      const [id] = war.awaited();
      // Each refill is declined, so that the squadron is asked again.
      if (id.startsWith("refill")) war.do(id, "reset");
      if (round === 3 && id.startsWith("refill")) refills.push(phase);
      if (round === 3 && (phase === "squadrons" || phase === "armies")) jumps.push(war.game().jumps);
    }
    expect([jumps, refills]).toEqual([expectedJumps, expectedRefills]);
  });

  it("short-jump has no Reinforcement phase (G2.4)", () => {
    expect(phases(campaign({ turnRules: "short-jump" }))).not.toContain("dark reinforcement");
  });

  it("as-written shortens the first player's turn, whichever side that is (G2.4)", () => {
    const war = campaign({ turnRules: "as-written", first: "dark" });
    expect([war.until("dark squadrons").game().jumps, war.until("light squadrons").game().jumps]).toEqual([1, 2]);
  });

  it("a campaign can change the number of jumps (G11.1)", () => {
    const war = emptyMap({ jumps: 3 });
    const squadron = war.place("light", "Yavin 4", B_WINGS);
    expect(war.until("squadrons").move(squadron, "Scarif").at(squadron)).toBe("Scarif");
  });
});

describe("batchBattles", () => {
  function twoFronts(batchBattles: boolean) {
    const war = emptyMap({ batchBattles });
    const [wedge, wings] = [war.place("light", "Yavin 4", WEDGE), war.place("light", "Yavin 4", B_WINGS)];
    const [scum, ties] = [war.place("neutral", "Hoth", SCUM), war.place("dark", "Tatooine", TIES)];
    return { war, wedge, wings, scum, ties };
  }

  it("off, a battle is fought as soon as it arises (G2.5)", () => {
    const { war, wedge, wings } = twoFronts(false);
    war.until("squadrons").move(wedge, "Hoth");
    expect(war.awaited()).toEqual(["report:1:light", "report:1:dark"]);
    expect(war.fight("attacker").choices(`move:${wings}`)).toEqual(["Hoth", "Tatooine"]);
  });

  it("on, battles are open together, and consequences wait for the last report (G2.5)", () => {
    const { war, wedge, wings, scum, ties } = twoFronts(true);
    expect(war.until("squadrons").move(wedge, "Hoth").game().battles).toEqual([]);
    war.move(wings, "Tatooine");
    expect(war.game().battles.map(({ planet }) => planet)).toEqual(["Hoth", "Tatooine"]);
    war.fight("attacker", { number: 2, defender: "all" });
    expect(war.at(ties)).toBe("Tatooine");
    war.fight("attacker", { number: 1, attacker: ["Wedge Antilles"] });
    expect([war.at(ties), war.at(scum), war.dead()]).toEqual([undefined, undefined, ["Wedge Antilles"]]);
    expect(war.log().flatMap((line) => /^Battle \d(?=.* wins)/.exec(line) ?? [])).toEqual(["Battle 1", "Battle 2"]);
  });

  it("a retreat from the first battle cannot count on the second (G2.5, G7.3)", () => {
    const { war, wedge, wings } = twoFronts(true);
    war.until("squadrons").move(wedge, "Hoth").move(wings, "Tatooine");
    war.fight("attacker", { number: 2, defender: "all" }).fight("defender", { number: 1 });
    expect(war.at(wedge)).toBe("Yavin 4");
  });

  it("a bought bonus goes to the battle declared first (G2.5, G4.3)", () => {
    const { war, wedge, wings } = twoFronts(true);
    war.do("buy:space", "buy").until("squadrons").move(wings, "Tatooine").move(wedge, "Hoth");
    expect([war.limits(1), war.limits(2)]).toEqual([
      [150, 100],
      [100, 80],
    ]);
  });

  it("two attacks on one system are fought in turn, the second against what is left (G2.5)", () => {
    const { war, wedge, wings, ties } = twoFronts(true);
    war.until("squadrons").move(wedge, "Tatooine").move(wings, "Tatooine");
    expect(war.game().battles).toHaveLength(1);
    const { corners } = war.fight("defender", { defender: ["Academy Pilot"] }).briefing();
    expect(corners.map(({ force, roster }) => [force, roster.units.length])).toEqual([
      [wings, 4],
      [ties, 7],
    ]);
  });

  it("the second attack lapses when the first clears the orbit (G2.5)", () => {
    const { war, wedge, wings } = twoFronts(true);
    war.until("squadrons").move(wedge, "Hoth").move(wings, "Hoth").fight("attacker");
    expect([war.at(wings), war.game().battles]).toEqual(["Hoth", []]);
  });

  it("invasions are batched too, and each defender orders its armies (G2.5, G8.2)", () => {
    const war = emptyMap({ batchBattles: true, escortRequired: false }).own("dark", "Hoth", "Endor");
    const [north, south] = [war.place("light", "Hoth", REBELS), war.place("light", "Endor", REBELS)];
    const [, , reserve] = ["Hoth", "Endor", "Endor"].map((planet) => war.place("dark", planet, STORMTROOPERS));
    war.until("armies").invade(north).invade(south).pass();
    war.do(`order:${south}`, form({ next: reserve })).fight("attacker", { number: 2 });
    war.fight("attacker", { number: 1 }).do("press", "fight").fight("defender");
    expect([war.planet("Hoth").owner, war.planet("Endor").owner, war.at(south)]).toEqual(["light", "dark", undefined]);
  });
});

describe("income", () => {
  it("a new campaign: both treasuries are 700 in round 1 (G3.1, Cases)", () => {
    const war = campaign();
    expect([war.credits("light"), war.credits("dark")]).toEqual([700, 700]);
  });

  it("a home pays 200 and every other planet 100 (G3.1)", () => {
    expect(income(emptyMap().own("light", "Hoth", "Endor").own("dark", "Sullust"))).toEqual([400, 300]);
  });

  it("a planet under neutrals pays nobody (G3.2)", () => {
    expect(income(campaign())).toEqual([200, 200]);
  });

  it("beating Hoth's neutrals without landing gains nothing (G3.4, Cases)", () => {
    const war = campaign().until("squadrons").move("Light Squadron #1", "Hoth").fight("attacker", { defender: "all" });
    expect(war.planet("Hoth").owner).toBeUndefined();
    expect(income(war)).toEqual([200, 200]);
  });

  it("a blockaded planet pays nobody and keeps its owner (G3.3, Cases)", () => {
    const war = emptyMap().own("light", "Hoth", "Tatooine");
    war.place("dark", "Hoth", TIES);
    expect(income(war)).toEqual([300, 200]);
    expect(war.planet("Hoth")).toMatchObject({ owner: "light", blockaded: true });
  });

  it("a blockaded home pays nothing (G3.3, Cases)", () => {
    const war = emptyMap();
    war.place("dark", "Yavin 4", TIES);
    expect(income(war)).toEqual([0, 200]);
  });

  it("a campaign can change credits and incomes (G11.1)", () => {
    const war = emptyMap({ startingCredits: 7, homeIncome: 30, planetIncome: 11 }).own("light", "Hoth");
    expect(war.credits("light")).toBe(37);
    expect(income(war)).toEqual([41, 30]);
  });
});
