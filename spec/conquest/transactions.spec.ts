import { PUBLIC } from "../../src/engine/prompt";
import { campaign, emptyMap, form } from "./kit";
import { B_WINGS, REBELS, SCUM, STORMTROOPERS, TIES, WEDGE } from "./lists";

describe("buying", () => {
  it("with 700, Logistics leaves 100, and Intelligence is refused for the 100 it lacks (G4.1, G4.2, Cases)", () => {
    const war = campaign().raise("Line Squadron");
    expect([war.credits("light"), war.at("Light Squadron #2")]).toEqual([100, "Yavin 4"]);
    expect(war.refusal("buy:intelligence", "Dark Army #1")).toBe(
      "Intelligence costs 200, and Light lacks 100 credits.",
    );
  });

  it.each([
    [{}, [600, 300, 300, 500, 200]],
    [{ logisticsPrice: 1, reinforcementsPrice: 2, sabotagePrice: 3, intelligencePrice: 4 }, [1, 2, 2, 3, 4]],
  ])("a side buys all that it can pay for, at the prices of %j (G4.1, G11.1)", (options, prices) => {
    const war = campaign(options).give("light", { credits: prices.reduce((a, b) => a + b) });
    const paid = ["logistics", "space", "ground", "sabotage", "intelligence"].map((what) => {
      const before = war.credits("light");
      return before - war.pass(`buy:${what}`).credits("light");
    });
    expect([paid, war.credits("light")]).toEqual([prices, 0]);
  });
});

describe("Improved Logistics", () => {
  it("a new force may move in the same turn (G4.2)", () => {
    const war = emptyMap().raise("Line Squadron").until("squadrons").move("Light Squadron #1", "Endor");
    expect(war.at("Light Squadron #1")).toBe("Endor");
  });

  it("needs room at home (G4.2)", () => {
    const war = campaign().give("light", { credits: 2000 }).raise("Line Squadron");
    expect(war.refusal("buy:logistics", war.labelled("buy:logistics", "Heroes"))).toContain("no room at Yavin 4");
    expect(war.raise("Line Battalion").at("Light Army #2")).toBe("Yavin 4");
  });

  it("a list that is on the map cannot be raised again (G4.2)", () => {
    const war = campaign();
    expect(war.refusal("buy:logistics", war.force("Light Army #1")!.secrets!.list!)).toContain("not on the map");
  });

  it("under blockade a squadron fights each blockader at once, and cannot withdraw (G4.2, G3.5)", () => {
    const war = emptyMap();
    const [first, second] = [war.place("dark", "Yavin 4", TIES), war.place("dark", "Yavin 4", TIES)];
    expect(war.warning("buy:logistics", war.labelled("buy:logistics", "Line Sq"))).toContain("must fight at once");
    war.raise("Line Squadron").do("order:Light Squadron #1", form({ next: second }));
    expect(war.limits()).toEqual([150, 100]);
    war.fight("attacker", { defender: "all" });
    expect(war.awaited()).not.toContain("press");
    expect(war.briefing().corners[1].force).toBe(first);
    expect(war.fight("attacker", { defender: "all" }).now()).toBe("1 light transactions");
    expect(war.planet("Yavin 4").blockaded).toBe(false);
  });

  it("a squadron that fought its way onto the map moves no further (G4.2, G5.2)", () => {
    const war = emptyMap({ batchBattles: true });
    war.place("light", "Endor", B_WINGS);
    war.place("dark", "Yavin 4", TIES);
    war.raise("Line Squadron").fight("attacker", { defender: "all" }).until("squadrons");
    expect(war.refusal("move:Light Squadron #2", "Hoth")).toContain("has fought and moves no further");
  });

  it("under blockade an army appears on the ground (G4.2)", () => {
    const war = emptyMap();
    war.place("dark", "Yavin 4", TIES);
    expect(war.raise("Line Battalion").nextRound().at("Light Army #1")).toBe("Yavin 4");
  });
});

describe("bonus points", () => {
  it("Dark defends Scarif with a bonus: 200 against 100, and the bonus is spent (G3.5, G4.3, Cases)", () => {
    const war = emptyMap().give("dark", { bonuses: ["space", "ground"] });
    const raider = war.place("light", "Endor", B_WINGS);
    war.place("dark", "Scarif", TIES);
    expect(war.until("squadrons").move(raider, "Scarif").limits()).toEqual([100, 200]);
    expect(war.game(PUBLIC).dark.bonuses).toEqual(["ground"]);
  });

  it("Dark defends Scarif's ground with 1000, and a second purchase was refused (G3.5, G4.3, Cases)", () => {
    const war = emptyMap({ first: "dark" });
    const army = war.place("light", "Scarif", REBELS);
    war.place("light", "Scarif", B_WINGS);
    war.place("dark", "Scarif", STORMTROOPERS);
    expect(war.do("buy:ground", "buy").refusal("buy:ground", "buy")).toContain("already waiting");
    expect(war.until("light armies").invade(army).limits()).toEqual([800, 1000]);
    expect(war.game(PUBLIC).dark.bonuses).toEqual([]);
  });

  it("each defender of a home has its bonus, and a bought one goes to the force named (G3.5, G4.3)", () => {
    const war = emptyMap().give("dark", { bonuses: ["space"] });
    const raider = war.place("light", "Endor", B_WINGS);
    const [next, holder] = [war.place("dark", "Scarif", TIES), war.place("dark", "Scarif", TIES)];
    war.do("buy:space", "buy").until("squadrons").move(raider, "Scarif").do(`order:${raider}`, form({ next, holder }));
    expect(war.limits()).toEqual([150, 150]);
    expect(war.fight("attacker", { defender: "all" }).do("press", "fight").limits()).toEqual([150, 200]);
  });

  it("the owner has the home bonus when it breaks a blockade (G3.5)", () => {
    const war = emptyMap();
    const relief = war.place("light", "Hoth", B_WINGS);
    war.place("dark", "Yavin 4", TIES);
    expect(war.until("squadrons").move(relief, "Yavin 4").limits()).toEqual([150, 100]);
  });

  it("a bonus waits for its battle, is spent on neutrals, and leaves the other side's alone (G4.3)", () => {
    const war = campaign().give("dark", { bonuses: ["space"] });
    war.do("buy:space", "buy").nextRound().until("squadrons").move("Light Squadron #1", "Hoth");
    expect(war.limits()).toEqual([150, 80]);
    expect(war.fight("attacker").game().light.bonuses).toEqual([]);
    expect(war.game().dark.bonuses).toEqual(["space"]);
  });

  it("a campaign can change every bonus (G11.1)", () => {
    const options = { spaceBonus: 1, homeSpaceBonus: 20, groundBonus: 3, homeGroundBonus: 40 };
    const war = emptyMap(options).give("dark", { bonuses: ["space", "ground"] });
    const [raider, army] = [war.place("light", "Endor", B_WINGS), war.place("light", "Endor", REBELS)];
    war.place("dark", "Scarif", TIES);
    war.place("dark", "Scarif", STORMTROOPERS);
    expect(war.until("squadrons").move(raider, "Scarif").limits()).toEqual([100, 121]);
    war.fight("attacker", { defender: "all" }).move(army, "Scarif").invade(army);
    expect(war.limits()).toEqual([800, 843]);
  });

  function withBonus(list = WEDGE) {
    const war = emptyMap().give("light", { bonuses: ["space"] });
    const squadron = war.place("light", "Yavin 4", list);
    war.place("neutral", "Hoth", SCUM);
    war.until("squadrons").move(squadron, "Hoth").do("bonus:1:light", "reset");
    return { war, squadron };
  }

  it("what they buy leaves after the battle (G3.6)", () => {
    const { war, squadron } = withBonus();
    const before = war.units(squadron);
    war.do("bonus:1:light:type", { text: "2x Tala Squadron Pilot" });
    war.do("bonus:1:light:upgrade", form({ unit: "0", text: { text: "Predator" } }));
    expect(war.briefing().corners[0].roster.units.map(({ points }) => points)).toEqual([32, 21, 25, 25, 13, 13]);
    expect(war.fight("attacker", { attacker: ["Tala Squadron Pilot"] }).units(squadron)).toEqual(before);
    expect(war.force(squadron)!.secrets!.losses).toEqual([]);
  });

  it("they do not refill earlier losses (G3.6)", () => {
    const { war } = withBonus("Rookie Pilot");
    expect(war.refusal("bonus:1:light:type", { text: "3x Rookie Pilot" })).toContain("13 over the limit of 71");
  });

  it("a winner with only bonus ships left keeps one of its choice (G3.6)", () => {
    const { war, squadron } = withBonus("Wedge Antilles");
    war.do("bonus:1:light:type", { text: "Rookie Pilot\nTala Squadron Pilot" });
    war.fight("attacker", { attacker: ["Wedge Antilles"] }).do("keep", war.labelled("keep", "Tala"));
    expect([war.names(squadron), war.at(squadron)]).toEqual([["Tala Squadron Pilot"], "Hoth"]);
  });

  it("a loser with only bonus ships left is gone (G3.6)", () => {
    const { war, squadron } = withBonus("Rookie Pilot");
    war.do("bonus:1:light:type", { text: "Tala Squadron Pilot" }).fight("defender", { attacker: ["Rookie Pilot"] });
    expect(war.force(squadron)).toBeUndefined();
  });
});

describe("Sabotage", () => {
  it("bought by Light in round 2, it holds Dark in round 2 but not in 3 (G4.4, Cases)", () => {
    const war = campaign().nextRound().do("buy:sabotage", "Dark Squadron #1").until("2 dark squadrons");
    expect(war.refusal("move:Dark Squadron #1", "Endor")).toContain("is sabotaged");
    expect(war.until("2 dark armies").choices("move:Dark Army #1")).toContain("Endor");
    expect(war.until("3 dark squadrons").choices("move:Dark Squadron #1")).toContain("Endor");
  });

  it("bought by Dark in round 2, it holds Light in round 3 but not in 4 (G4.4, Cases)", () => {
    const war = campaign().until("2 dark transactions").do("buy:sabotage", "Light Army #1").until("3 light armies");
    expect(war.refusal("move:Light Army #1", "Hoth")).toContain("is sabotaged");
    expect(war.until("4 light armies").choices("move:Light Army #1")).toContain("Hoth");
  });

  it("is refused on a force already sabotaged, and is only for the enemy's forces (G4.4)", () => {
    const war = campaign().give("light", { credits: 1000 }).do("buy:sabotage", "Dark Army #1");
    expect(war.refusal("buy:sabotage", "Dark Army #1")).toBe("Dark Army #1 is already sabotaged.");
    expect(war.choices("buy:sabotage")).toEqual(["Dark Squadron #1"]);
  });

  it("a sabotaged squadron still fights and retreats (G4.4)", () => {
    const war = emptyMap();
    const [raider, target] = [war.place("light", "Hoth", B_WINGS), war.place("dark", "Endor", TIES)];
    war.do("buy:sabotage", target).until("squadrons").move(raider, "Endor").fight("attacker");
    expect(war.force(target)).toMatchObject({ at: "Scarif", sabotaged: true });
  });

  it("a sabotaged army still invades from orbit (G4.4)", () => {
    const war = emptyMap();
    war.place("dark", "Endor", TIES);
    const army = war.place("dark", "Endor", STORMTROOPERS);
    expect(war.do("buy:sabotage", army).until("dark armies").invade(army).planet("Endor").owner).toBe("dark");
  });
});

describe("Intelligence", () => {
  it.each(["Dark Squadron #1", "Dark Army #1", "Endor's neutrals"])("shows %s to the buyer alone (G4.5)", (force) => {
    const war = campaign().do("buy:intelligence", force);
    const [sighting] = war.game("light").sightings;
    expect(sighting).toMatchObject({ force, round: 1, points: war.points(force) });
    for (const name of war.names(force)) expect(sighting.lines.join()).toContain(name);
    expect([war.game("dark").sightings, war.game(PUBLIC).sightings]).toEqual([[], []]);
  });

  it("cannot be undone, though other purchases can (G4.5)", () => {
    const war = campaign().do("buy:space", "buy");
    expect([war.session.undo("light").ok, war.credits("light")]).toEqual([true, 700]);
    expect(war.do("buy:intelligence", "Dark Army #1").session.undo("light").ok).toBe(false);
  });
});
