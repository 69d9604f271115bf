import { seeded } from "../../src/engine/dice";
import { admiralReply } from "../../src/modes/conquest/bots/admiral";
import type { Logbook } from "../../src/modes/conquest/bots/admiral-orders";
import type { Options } from "../../src/modes/conquest/setup/options";
import { giveBotAnswer, memoryOf } from "../../src/shell/bots/turns";
import { campaign, emptyMap, type War } from "./kit";
import { B_WINGS, REBELS, STORMTROOPERS, TIES, VADERS_ARMY, VADERS_TIES } from "./lists";
import { reload } from "./post-kit";

const [FIRST, SECOND, ARMY] = ["Dark Squadron #1", "Dark Squadron #2", "Dark Army #1"];
/** REP dice for so many actions, and the action dice of C3.3. */
const rep = (actions: number) => [0, 1, 2, 3].map((at) => (at < actions ? 1 : 6));
const [MOVE, REINFORCE, CONSOLIDATE] = [2, 3, 5];

/** The admiral plays Dark with exactly these d6, for as long as `going` holds and he is awaited. */
function play(war: War, dice: number[] = [], going: () => boolean = () => true): War {
  const left = [...dice];
  const die = (faces: number): number => {
    if (faces === 6 && left.length === 0) throw new Error(`He rolls too many dice: ${war.log().slice(-4).join(" ")}`);
    return faces === 6 ? left.shift()! : 1;
  };
  while (going() && war.view().awaited.some(({ side }) => side === "dark")) {
    const reply = admiralReply(war.view("dark"), die, memoryOf(war.session, "dark").memory)!;
    expect(giveBotAnswer(war.session, "dark", reply, seeded([1]))).toMatchObject({ ok: true });
  }
  expect(left).toEqual([]);
  return war;
}

const during = (war: War, phase: string) => () => war.now().endsWith(`dark ${phase}`);
const shop = (war: War, ...dice: number[]) => play(war, dice, during(war, "transactions"));
const turn = (war: War, ...dice: number[]) => play(war, dice, () => war.game().active === "dark");
const book = (war: War) => memoryOf(war.session, "dark").memory as Logbook;
const orders = (war: War) => book(war).orders.map(({ force, to }) => `${force} to ${to}`);
const bought = (war: War) => war.log().filter((line) => line.startsWith("Dark buys"));

/** Dark to play, with a squadron and an army at home and no neutrals. */
function bare(credits = 0, options: Partial<Options> = {}, squadronAt = "Scarif"): War {
  const war = emptyMap({ first: "dark", ...options }).give("dark", { credits });
  war.place("dark", squadronAt, TIES);
  war.place("dark", "Scarif", STORMTROOPERS);
  war.place("light", "Yavin 4", REBELS);
  return war;
}

describe("the admiral's Transactions", () => {
  it("C10.5: rolls REP, and the log shows each die", () => {
    const war = shop(bare(), 1, 3, 4, 6, MOVE, 1, REINFORCE, 1);
    expect(war.log().slice(-3)).toEqual([
      "The admiral rolls REP 4: 1, 3, 4, 6. 2 actions.",
      "Action, 2. Move, 1: Dark Squadron #1 is ordered to Sullust.",
      "Action, 3. Reinforce, 1: Reinforcements in space. He keeps his credits.",
    ]);
    expect(shop(bare(0, { admiralRep: 3 }), 4, 5, 6, 1).log()).toContain(
      "The admiral rolls REP 3: 4, 5, 6. 0 actions.",
    );
  });

  it.each([
    [1, "Sullust"],
    [2, "Endor"],
    [3, "Hoth"],
    [4, "Tatooine"],
    [5, "Yavin 4"],
  ])("C10.2 C10.3 C10.7: in round 1 a Move die of %d sends him to %s", (face, planet) => {
    expect(orders(shop(campaign({ first: "dark" }), ...rep(1), MOVE, face))).toEqual([`${FIRST} to ${planet}`]);
  });

  it("C10.2: with three targets, a 5 picks the second", () => {
    expect(orders(shop(bare().own("dark", "Sullust", "Endor"), ...rep(1), MOVE, 5))).toEqual([`${FIRST} to Tatooine`]);
  });

  it("C10.7: Move becomes Reinforce when no squadron is idle", () => {
    expect(bought(shop(bare(900), ...rep(2), MOVE, 1, MOVE, 1))).toEqual([
      "Dark buys Reinforcements in space for 300.",
    ]);
  });

  it("C10.7: raids the nearest army away from its home, in the convoy mission, or else the nearest planet", () => {
    expect(orders(shop(bare(), ...rep(1), MOVE, 6))).toEqual([`${FIRST} to Yavin 4`]);
    const war = bare().own("light", "Hoth", "Endor");
    war.place("light", "Hoth", REBELS);
    war.place("light", "Hoth", B_WINGS);
    expect(turn(war, ...rep(1), MOVE, 6).briefing()).toMatchObject({
      planet: "Hoth",
      mission: "Candor convoy",
      operation: { mission: "convoy" },
    });
  });

  it("C10.7: a raid on a home is still a death-match", () => {
    const war = bare(0, {}, "Hoth");
    war.place("light", "Yavin 4", B_WINGS);
    expect(turn(war, ...rep(1), MOVE, 6).briefing()).toMatchObject({ planet: "Yavin 4", mission: "Death-match" });
  });

  it.each([
    [1, "Reinforcements in space for 300", undefined],
    [2, "Improved Logistics for 600", SECOND],
    [3, "Improved Logistics for 600", "Dark Army #2"],
    [4, "Reinforcements on the ground for 300", undefined],
    [5, "Intelligence on Light Squadron #1 for 200", undefined],
    [6, "Sabotage on Light Squadron #1 for 500", undefined],
  ])("C10.8: a Reinforce die of %d buys %s", (face, purchase, force) => {
    const war = bare(1100);
    war.place("light", "Yavin 4", B_WINGS);
    expect(bought(shop(war, ...rep(2), MOVE, 1, REINFORCE, face))).toEqual([`Dark buys ${purchase}.`]);
    if (force) expect(war.at(force)).toBe("Scarif");
  });

  it("C10.8: with 500 credits, a 2 buys nothing", () => {
    expect(shop(bare(500), ...rep(2), MOVE, 1, REINFORCE, 2).credits("dark")).toBe(500);
  });

  it("C10.8: Intelligence adds one die in his next turn, and never more", () => {
    const war = turn(bare(2000), ...rep(3), MOVE, 1, REINFORCE, 5, REINFORCE, 5).until("2 dark transactions");
    turn(reload(war), 6, 6, 6, 6, 6).until("3 dark transactions");
    expect(
      shop(war, ...rep(0), 1)
        .log()
        .filter((line) => line.includes("REP"))
        .map((line) => line[22]),
    ).toEqual(["4", "5", "4"]);
  });

  it("C10.6: buys a bonus only if 600 credits remain", () => {
    expect([899, 900].map((credits) => shop(bare(credits), ...rep(2), MOVE, 1, REINFORCE, 1).credits("dark"))).toEqual([
      899, 600,
    ]);
  });

  it("C10.6: first buys a squadron, then an army, and nothing else while he lacks one", () => {
    const kinds = (war: War) => war.game().forces.map(({ kind }) => kind);
    const rich = emptyMap({ first: "dark" }).give("dark", { credits: 1200 });
    expect(kinds(shop(rich, ...rep(0), 1))).toEqual(["squadron", "army"]);
    const listless = emptyMap({ first: "dark" }).give("dark", { credits: 5000 });
    listless.arrange({ staged: listless.session.state.world.staged.filter(({ role }) => role === "army") });
    expect(bought(shop(listless, ...rep(2), REINFORCE, 3, REINFORCE, 4))).toEqual([]);
  });

  it("C10.1: stages a copy without the dead when no list is legal, and gives that force its order", () => {
    const war = bare(600).own("dark", "Endor").arrange({ staged: [] }).stage("dark", VADERS_TIES);
    war.arrange({ dead: [{ name: "Darth Vader", side: "dark", round: 0 }] });
    expect(orders(shop(war, ...rep(1), CONSOLIDATE, 1, 2))).toEqual([`${SECOND} to Endor`]);
    expect(war.names(SECOND)).not.toContain("Darth Vader");
  });

  it("C10.6: orders his nearest squadron home when the enemy is there, whatever its order was", () => {
    const war = turn(bare(), ...rep(1), MOVE, 5).until("2 dark transactions");
    war.place("light", "Scarif", B_WINGS);
    expect(orders(shop(war, ...rep(0)))).toEqual([`${FIRST} to Scarif`]);
  });

  it.each([
    [1, [`${FIRST} to Hoth`], 0, []],
    [2, [`${SECOND} to Hoth`], 1, []],
    [3, [`${ARMY} to Hoth`, `${FIRST} to Sullust`], 0, [1]],
    [4, ["Dark Army #2 to Hoth", `${FIRST} to Sullust`], 1, [1]],
    [5, [`${FIRST} to Hoth`], 1, []],
    [6, [`${FIRST} to Sullust`], 1, [4, 1]],
  ])(
    "C10.4 C10.9 C10.10: Consolidate's effect %d, on the holding nearest the enemy",
    (effect, expected, purchases, more) => {
      const war = shop(bare(900).own("dark", "Endor", "Hoth"), ...rep(1), CONSOLIDATE, 1, effect, ...more);
      expect([orders(war), bought(war).length]).toEqual([expected, purchases]);
    },
  );

  it("C10.4: a 6 is his home", () => {
    expect(orders(shop(bare(0, {}, "Hoth").own("dark", "Hoth"), ...rep(1), CONSOLIDATE, 6, 1))).toEqual([
      `${FIRST} to Scarif`,
    ]);
  });

  it("C10.10: has a free Move only when no squadron had an order in this turn or the last", () => {
    const war = turn(bare(), ...rep(0), 1).until("2 dark transactions");
    expect(orders(turn(war, ...rep(0)))).toEqual([]);
    expect(orders(shop(war.until("3 dark transactions"), ...rep(0), 1))).toHaveLength(1);
  });
});

describe("the admiral's moves", () => {
  it("C10.11 C10.12: ordered to Hoth he stops at Endor, keeps the order if he wins, and takes Endor", () => {
    const war = turn(campaign({ first: "dark" }), ...rep(1), MOVE, 3);
    expect(war.briefing().planet).toBe("Endor");
    turn(war.fight("attacker"));
    expect([orders(war), war.planet("Endor").owner, war.at(ARMY)]).toEqual([[`${FIRST} to Hoth`], "dark", "Endor"]);
  });

  it("C10.5: an order ends with a lost battle", () => {
    const war = turn(turn(campaign({ first: "dark" }), ...rep(1), MOVE, 3).fight("defender"));
    expect([orders(war), war.at(FIRST)]).toEqual([[], "Scarif"]);
  });

  it("C10.2 C10.11: the oldest order takes the jumps, by the path whose first step is listed first", () => {
    const war = bare();
    war.place("dark", "Scarif", TIES);
    turn(war, ...rep(2), MOVE, 5, MOVE, 1);
    expect([war.at(FIRST), war.at(SECOND)]).toEqual(["Tatooine", "Scarif"]);
  });

  it("C10.11: stops short of a full system, and drops an order that he cannot follow at all", () => {
    const ordered = (jumps: number, blocker: string) => {
      const war = bare(0, { room: 1, jumps });
      war.place("dark", blocker, TIES);
      const memory = { orders: [{ force: FIRST, to: "Yavin 4", at: "Scarif" }] };
      war.session.state.office = { ...war.session.state.office, minds: [{ side: "dark", memory }] };
      return [turn(war, ...rep(0)).at(FIRST), orders(war)];
    };
    expect(ordered(2, "Tatooine")).toEqual(["Sullust", [`${FIRST} to Yavin 4`]]);
    expect(ordered(1, "Sullust")).toEqual(["Scarif", []]);
  });

  it("C10.11: a sabotaged force keeps its order and is skipped", () => {
    const war = bare();
    war.arrange({
      forces: war.session.state.world.forces.map((force) => ({ ...force, sabotaged: force.id === FIRST })),
    });
    turn(war, ...rep(1), MOVE, 3);
    expect([war.at(FIRST), orders(war)]).toEqual(["Scarif", [`${FIRST} to Hoth`]]);
  });

  it("C10.12: an army drops an order that has no safe path", () => {
    const war = turn(bare(0).own("dark", "Hoth"), ...rep(2), CONSOLIDATE, 1, 3, CONSOLIDATE, 6, 1);
    expect([war.at(ARMY), orders(war)]).toEqual(["Scarif", []]);
  });

  it("C10.12: the last army stays home while an enemy army is within two jumps", () => {
    const war = bare().own("light", "Hoth");
    war.place("light", "Hoth", REBELS);
    expect(turn(war, ...rep(1), MOVE, 1).at(ARMY)).toBe("Scarif");
    expect(turn(bare(), ...rep(1), MOVE, 1).at(ARMY)).toBe("Sullust");
  });

  it("C10.13: a hero who is back heads for the nearest army, and joins it", () => {
    const war = emptyMap({ first: "dark" }).give("dark", { credits: 0 }).own("dark", "Endor");
    war.place("dark", "Endor", TIES);
    war.place("dark", "Endor", STORMTROOPERS);
    const hero = war.place("dark", "Scarif", VADERS_ARMY);
    const forces = war.session.state.world.forces.map((force) =>
      force.id === hero
        ? { ...force, kind: "hero" as const, roster: { ...force.roster, units: force.roster.units.slice(0, 1) } }
        : force,
    );
    turn(war.arrange({ forces }), ...rep(1), CONSOLIDATE, 1, 1);
    expect(war.log()).toContain(`${hero} joins ${ARMY} at Endor.`);
  });
});

describe("the admiral under attack", () => {
  it("C10.13: spends bonus points on copies of his cheapest unnamed unit, and defends in number order", () => {
    const war = emptyMap();
    war.place("dark", "Scarif", "Darth Vader [TIE Advanced]\nStorm Squadron Pilot\n2x Academy Pilot");
    war.place("dark", "Scarif", TIES);
    war.place("light", "Endor", B_WINGS);
    const { force, roster } = play(war.until("squadrons").move("Light Squadron #1", "Scarif")).briefing().corners[1];
    expect([force, roster.units.slice(4).map(({ name }) => name)]).toEqual([FIRST, Array(4).fill("Academy Pilot")]);
  });

  it("C10.13: buys no more copies than the game allows, which is 10 ships for 40 points and a bonus of 25", () => {
    const war = emptyMap({ spaceEdition: "xwing-2.5-50" });
    war.place("dark", "Scarif", "8x Academy Pilot (5)");
    war.place("light", "Endor", "4x Blue Squadron Escort (9)");
    const { roster } = play(war.until("squadrons").move("Light Squadron #1", "Scarif")).briefing().corners[1];
    expect(roster.units.map(({ name }) => name)).toEqual(Array(10).fill("Academy Pilot"));
  });

  it("C10.13 C10.14: agrees to roll, confirms a report, retreats towards home and takes the proposed refill", () => {
    const war = emptyMap().own("dark", "Tatooine", "Endor");
    war.place("dark", "Hoth", TIES);
    war.place("light", "Yavin 4", B_WINGS);
    play(war.until("squadrons").move("Light Squadron #1", "Hoth"));
    expect(war.log()).toContain("Dark agrees to roll battle 1.");
    play(
      war.do("report:1:light", war.report("attacker", { defender: ["Academy Pilot"] })),
      [],
      () => war.game().active === "light",
    );
    expect(war.at(FIRST)).toBe("Endor");
    expect(play(war.until("reinforcement")).names(FIRST)).toHaveLength(8);
  });

  it("C10.13: his first listed unit commands", () => {
    const war = emptyMap().own("dark", "Hoth");
    war.place("dark", "Hoth", STORMTROOPERS.split("\n").reverse().join("\n"));
    war.place("light", "Hoth", B_WINGS);
    const army = war.place("light", "Hoth", REBELS);
    expect(play(war.until("armies").invade(army)).briefing().corners[1].commander).toContain("Stormtroopers");
  });
});
