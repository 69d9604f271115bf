import { sleeper } from "../../scripts/bench/homebodies";
import { playMatch } from "../../scripts/bench/matches";
import { seeded } from "../../src/engine/dice";
import { admiral } from "../../src/modes/conquest/bots/admiral";
import { BOTS } from "../../src/modes/conquest/bots/bots";
import { strategist } from "../../src/modes/conquest/bots/strategist";
import { readyGalaxy } from "../../src/modes/conquest/setup/galaxies";
import { adviceFor } from "../../src/shell/bots/advice";
import { giveBotAnswer } from "../../src/shell/bots/turns";
import { reasonOf, valueOf } from "../engine/kit";
import { campaign, emptyMap, type War } from "./kit";
import { B_WINGS, LUKES_ARMY, REBELS, STORMTROOPERS, TIES, WEDGE } from "./lists";
import { stateOf } from "./post-kit";

const [FIRST, SECOND, ARMY] = ["Light Squadron #1", "Light Squadron #2", "Light Army #1"];

/** He plays Light until its turn is over or a battle is briefed. Gives what everyone saw. */
function turn(war: War): string {
  const from = war.log().length;
  while (war.game().active === "light" && war.view().awaited.some(({ side }) => side === "light")) {
    expect(giveBotAnswer(war.session, "light", strategist(war.view("light"), seeded([1]))!, seeded([1])).ok).toBe(true);
  }
  return war.log().slice(from).join(" ");
}

/** Light has an army and a squadron, and Dark no credits. */
function position(credits: number, squadronAt = "Yavin 4", armyAt = "Yavin 4"): War {
  const war = emptyMap().give("light", { credits }).give("dark", { credits: 0 });
  war.place("light", squadronAt, B_WINGS);
  war.place("light", armyAt, REBELS);
  return war;
}

describe("the strategist", () => {
  it("expands, with an escort for his army", () => {
    const war = position(0);
    turn(war);
    expect([war.at(FIRST), war.planet(war.at(ARMY)!).owner]).toEqual([war.at(ARMY), "light"]);
    expect(war.at(ARMY)).not.toBe("Yavin 4");
  });

  it("takes a home that is left open", () => {
    const war = position(0, "Hoth", "Hoth").own("light", "Hoth");
    expect(turn(war)).toContain("Light wins the campaign: Scarif has fallen.");
  });

  it("blockades a planet that no army of his can reach", () => {
    const war = emptyMap().give("light", { credits: 0 }).own("dark", "Hoth");
    war.place("light", "Yavin 4", B_WINGS);
    turn(war);
    expect(war.planet("Hoth").blockaded).toBe(true);
  });

  it("guards his home against an escorted army in reach of it", () => {
    const war = position(0, "Sullust", "Tatooine").own("light", "Tatooine").own("dark", "Hoth");
    war.place("dark", "Hoth", TIES);
    war.place("dark", "Hoth", STORMTROOPERS);
    war.place("dark", "Scarif", TIES);
    turn(war);
    expect([war.at(FIRST), war.at(ARMY)]).toEqual(["Yavin 4", "Yavin 4"]);
  });

  it("sabotages the army that would take a home which he cannot guard in time", () => {
    const war = emptyMap().give("light", { credits: 500 }).own("dark", "Endor");
    war.place("dark", "Endor", TIES);
    war.place("dark", "Endor", TIES);
    war.place("dark", "Endor", STORMTROOPERS);
    expect(turn(war)).toContain("Light buys Sabotage on Dark Army #1");
  });

  it("saves for a force, but buys the bonus that an assault on the enemy's home needs", () => {
    expect(turn(campaign().give("light", { credits: 500 }))).not.toContain("buys");
    const war = position(500, "Endor", "Endor").own("light", "Endor", "Hoth", "Sullust", "Tatooine");
    war.place("dark", "Scarif", TIES);
    expect(turn(war)).toMatch(/buys Reinforcements in space.*moves from Endor to Scarif/);
  });

  it("risks unnamed pilots before named ones", () => {
    for (const lists of [
      [WEDGE, B_WINGS],
      [B_WINGS, WEDGE],
    ]) {
      const war = emptyMap().give("light", { credits: 0 }).own("light", "Hoth");
      for (const list of lists) war.place("light", "Yavin 4", list);
      war.place("dark", "Hoth", TIES);
      expect(turn(war)).toContain(`${[FIRST, SECOND][lists.indexOf(B_WINGS)]} attacks`);
    }
  });

  it("risks an army without a hero before one with", () => {
    const war = emptyMap()
      .give("light", { credits: 0 })
      .own("light", "Tatooine", "Sullust", "Endor")
      .own("dark", "Hoth");
    war.place("light", "Hoth", B_WINGS);
    war.place("light", "Tatooine", LUKES_ARMY);
    war.place("light", "Tatooine", REBELS);
    war.place("dark", "Hoth", STORMTROOPERS);
    war.place("dark", "Scarif", TIES);
    war.place("dark", "Scarif", TIES);
    expect(turn(war)).toContain("Light Army #2 moves from Tatooine to Hoth");
  });

  it("attacks a home guard that Intelligence has shown to be weak, and no other", () => {
    const attacks = (spies: boolean, guard: string) => {
      const war = emptyMap()
        .give("light", { credits: spies ? 200 : 0 })
        .own("light", "Endor", "Sullust");
      war.own("dark", "Hoth", "Tatooine").give("dark", { credits: 0 });
      war.place("light", "Endor", B_WINGS);
      war.place("dark", "Scarif", guard);
      if (spies) war.do("buy:intelligence", "Dark Squadron #1");
      return turn(war).includes("to Scarif");
    };
    expect([attacks(true, "Academy Pilot"), attacks(false, "Academy Pilot"), attacks(true, TIES)]).toEqual([
      true,
      false,
      false,
    ]);
  });

  it("gives advice with its reason, which changes nothing", () => {
    const war = campaign().give("light", { credits: 0 }).until("squadrons");
    const before = stateOf(war);
    expect(valueOf(adviceFor(war.session, "light")).text).toMatch(
      /^You are asked "Move Light Squadron #1"\. The strategist would answer "\w+ \(1 jump\)"\. It should win 7\d times in 100\./,
    );
    expect(reasonOf(adviceFor(war.session, "dark"))).toContain("waits for no decision of yours");
    expect(stateOf(war)).toBe(before);
  });
});

// The rates themselves take 400 games each: docs/performance.md has them and their command.
describe("the strategist captures the home", () => {
  it.each([
    ["of Chance", 6, BOTS[2].play, 6, 6],
    ["of the admiral", 6, admiral, 8, 7],
    ["of the admiral", 12, admiral, 4, 4],
    ["of someone who only sits in it", 6, sleeper, 2, 2],
    ["of someone who only sits in it", 24, sleeper, 2, 2],
  ])("%s, on %d planets", (_name, size, rival, games, least) => {
    expect(playMatch(() => readyGalaxy(size), rival, games, 1).captured).toBeGreaterThanOrEqual(least);
  });
});
