import { seeded } from "../../src/engine/dice";
import { GM, PUBLIC } from "../../src/engine/prompt";
import type { Options } from "../../src/modes/conquest/setup/options";
import { campaign, emptyMap, type War } from "./kit";
import { LUKES_ARMY, STORMTROOPERS, TIES, WEDGE } from "./lists";
import { orders, refused, reload, say } from "./post-kit";

const SQUADRON = "Light Squadron #1";

/** 100 points of Light's attack 96 of Dark's at Hoth, or at its home. */
function duel(options: Partial<Options> = {}, at = "Hoth", before: (war: War) => void = () => {}): War {
  const war = emptyMap(options).own("dark", "Endor").own("light", "Tatooine");
  war.place("light", at === "Hoth" ? "Yavin 4" : "Endor", WEDGE);
  war.place("dark", at, TIES);
  before(war);
  return war.until("squadrons").move(SQUADRON, at);
}

const rolled = (war: War) => war.log().filter((line) => line.includes(" is rolled. "));

describe("rolling a battle", () => {
  it("G13.1 G13.4: shows the odds, and waits until both sides agree", () => {
    const war = duel();
    expect(orders(war, "dark")).toContain("Odds if it is rolled: Light Squadron #1 55%, Dark Squadron #1 45%");
    war.do("roll:1:light", "roll");
    expect([rolled(war), war.awaited()]).toEqual([[], ["report:1:dark"]]);
    reload(war).do("roll:1:dark", "roll");
    expect(rolled(war)).toEqual([expect.stringContaining("100 points meet 96. The attacker needs 55 or less")]);
    expect(war.game().battles).toEqual([]);
  });

  it("G13.4: is not on offer before the briefing", () => {
    expect(duel({}, "Scarif").prompt("roll:1:light")).toBeUndefined();
  });

  it("G13.1: can be called off, or overtaken by a report", () => {
    const war = duel().do("roll:1:light", "roll").do("roll:1:light", "fight").do("roll:1:dark", "roll");
    expect(rolled(war)).toEqual([]);
    expect(war.fight("attacker", { defender: "all" }).force("Dark Squadron #1")).toBeUndefined();
  });

  it("G13.2: uses the campaign's dice, cannot be undone, and has an ordinary report's consequences", () => {
    const outcomes = Array.from({ length: 12 }, (_, dice) => {
      const war = duel({}, "Scarif");
      war.briefing();
      war.session.state.dice = seeded([dice]).dice;
      war.do("roll:1:light", "roll").do("roll:1:dark", "roll");
      expect(war.session.undo("dark").ok).toBe(false);
      expect(war.game().forces).toHaveLength(1);
      if (!war.force(SQUADRON)) expect(war.dead()).toEqual(["Wedge Antilles"]);
      return war.game().forces[0].side;
    });
    expect(new Set(outcomes)).toEqual(new Set(["light", "dark"]));
  });

  it("G13.2: settles an invasion", () => {
    const war = emptyMap({ autoResolve: "all" }).own("dark", "Hoth");
    war.place("light", "Hoth", WEDGE);
    war.place("dark", "Hoth", STORMTROOPERS);
    const army = war.place("light", "Hoth", LUKES_ARMY);
    war.until("armies").invade(army).pass().pass();
    expect(rolled(war)[0]).toContain("800 points meet 800. The attacker needs 50 or less");
    expect(
      war
        .game()
        .forces.filter(({ kind }) => kind === "army")
        .map(({ side }) => side),
    ).toEqual([war.planet("Hoth").owner]);
  });

  it.each([
    ["agreed", 0, 0],
    ["neutrals", 1, 0],
    ["all", 1, 1],
  ] as const)(
    "G13.1: the default %s rolls %d against neutrals and %d against the enemy",
    (autoResolve, neutral, enemy) => {
      expect(rolled(campaign({ autoResolve }).until("squadrons").move(SQUADRON, "Hoth"))).toHaveLength(neutral);
      expect(rolled(duel({ autoResolve }))).toHaveLength(enemy);
    },
  );

  it("G13.1: a standing order agrees ahead, or opts out of the default", () => {
    const standing = (order: string) => (war: War) => void war.do("standing:dark", `rolls ${order}`);
    expect(duel({}, "Hoth", standing("always")).awaited()).toEqual(["report:1:light"]);
    expect(duel({}, "Hoth", standing("neutrals")).awaited()).toHaveLength(2);
    expect(duel({ autoResolve: "all" }, "Hoth", standing("never")).awaited()).toEqual(["report:1:dark"]);
  });

  it("is agreed to by message", () => {
    const war = duel();
    expect(say(war, "light", "Roll it")).toContain("Light agrees to roll battle 1.");
    expect(orders(war, "light")).toContain("fight battle 1 takes that back");
    expect(say(war, "light", "fight battle 1")).toContain("would rather fight");
    expect(refused(war, "light", "roll battle 2")).toContain("2");
    say(war, "light", "roll");
    expect(say(war, "dark", "roll battle 1")).toContain("Battle 1 is rolled.");
  });
});

describe("G13.1: the game master rolls an overdue battle", () => {
  const stages: [string, () => War][] = [
    ["preparing", () => duel({}, "Scarif")],
    ["fighting", () => duel()],
    ["reported", () => ((war) => war.do("report:1:light", war.report("attacker")))(duel())],
  ];

  it.each(stages)("that is %s", (stage, start) => {
    const war = start();
    say(war, GM, "due battle 1 2020-02-29");
    expect([war.game(PUBLIC).battles[0].stage, orders(war, GM).includes("OVERDUE")]).toEqual([stage, true]);
    expect(say(war, GM, "roll battle 1")).toContain("Battle 1 is rolled.");
    expect(war.game().battles).toEqual([]);
  });
});
