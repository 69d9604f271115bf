import {
  CARRIER,
  CORVETTE,
  CRUISER,
  DESTROYER,
  DODONNA,
  LEIA,
  LUKE,
  MOTHMA,
  STATION,
  STORM,
  TAGGE,
  TIE,
  TRANSPORT,
  TROOPER,
  VADER,
  War,
  YARD,
} from "./kit";
import { proposal, volleyOf } from "../../src/modes/rebellion/rules/damage";

const FLEETS = { "x-wing": 2, [CRUISER]: 1, [TIE]: 1, [DESTROYER]: 1 };

describe("a combat", () => {
  it("R7.1, R7.2: needs a shared theater, and no move", () => {
    expect(
      new War()
        .set("kessel", { "x-wing": 1, [STORM]: 1 })
        .activate(LEIA, "kessel")
        .pick("none").asked,
    ).toBe("empire pass");
    expect(
      new War()
        .set("kessel", { "x-wing": 1, [TIE]: 1 })
        .activate(VADER, "kessel")
        .pick("none").world.combat?.first,
    ).toBe("empire");
  });

  it("R1.11, R7.3, R7.4: lets a side that passed add a leader, the current player first", () => {
    const war = new War().turn("rebels").pick("pass").fight(FLEETS, "empire", [MOTHMA]);
    expect([war.asked, war.pick(TAGGE).asked]).toEqual(["empire command", "rebels command"]);
  });

  it("R7.8, R7.9: takes dice away before the limit, for each structure", () => {
    const war = new War().fight({ [DESTROYER]: 4, [TIE]: 3, "x-wing": 1, "ion-cannon": 2 }, "empire", [VADER, LEIA]);
    expect(war.thrown("empire")).toEqual([5, 4]);
    const shielded = new War().fight({ [TROOPER]: 1, "shield-generator": 2, [STORM]: 1 }, "rebels", [VADER, LEIA]);
    expect(shielded.world.rebels.tactics).toHaveLength(3);
  });

  it("R7.11, R7.12, R13.1: gives every hit that can be given, by colour, and none to the Death Star", () => {
    const war = new War().dice("hhd hh").fight({ ...FLEETS, [DESTROYER]: 0, [STATION]: 1 }, "rebels", [VADER, LEIA]);
    expect(proposal(volleyOf(war.world))).toEqual([`${TIE} 1`, `${TIE} 1`, `${TIE} 1`]);
    expect(() => war.aim(`${TIE} 1`, `${TIE} 1`)).toThrow("Nothing is picked");
  });

  it("proposes kills before wounds", () => {
    const war = new War().dice("h-d hh").fight({ ...FLEETS, [TIE]: 2, [CARRIER]: 1 }, "rebels", [VADER, LEIA]);
    expect(proposal(volleyOf(war.world)).sort()).toEqual([`${CARRIER} 1`, `${CARRIER} 1`, `${TIE} 1`, `${TIE} 2`]);
  });

  it("R7.14, R7.19, R7.20: blocks only new damage, and clears damage and cards at the end", () => {
    const war = new War().dice("--- hh").fight(FLEETS, "rebels", [VADER, LEIA]).pick("accept").until("empire retreat");
    war
      .dice("--- h-")
      .pick("none")
      .tactics("empire", "space-outmaneuver", "space-no-escape")
      .pick("accept", "space-outmaneuver", "space-no-escape");
    expect(war.damage(`${DESTROYER} 1`)).toBe(2);
    war.until("rebels retreat").pick("kashyyyk", "all");
    expect(war.world).toMatchObject({ rebels: { tactics: [] }, empire: { tactics: [] } });
    expect(war.fight(FLEETS, "rebels", [LEIA]).damage(`${DESTROYER} 1`)).toBe(0);
    expect(war.world.tacticDecks.space.length + war.world.rebels.tactics.length + war.world.empire.tactics.length).toBe(
      15,
    );
  });

  it("R13.8: has no ground battle in a destroyed system", () => {
    const war = new War().set("alderaan", {}, { destroyed: true });
    expect(war.fight({ [TROOPER]: 1, [CORVETTE]: 1, [STORM]: 1 }).log()).not.toContain("combat");
    expect(
      war
        .fight({ [TROOPER]: 1, [CORVETTE]: 1, [STORM]: 1, [CARRIER]: 1 }, "rebels", [LEIA])
        .until("retreat")
        .log(),
    ).not.toContain("ground battle");
  });

  it("R7.18: destroys structures that stand alone", () => {
    const war = new War().fight({ "ion-cannon": 1, [STORM]: 1 }).until("pass");
    expect(war.site("alderaan")).toMatchObject({ rebels: [], subjugated: true });
  });

  it("R7.21, R7.22: is won by nobody when both sides are wiped out", () => {
    const war = new War()
      .objectives("liberation")
      .set("alderaan", {}, { subjugated: true })
      .dice("h h")
      .fight({ [TROOPER]: 1, [STORM]: 1 });
    expect(war.decline().pick("accept", "accept").asked).toBe("rebels pass");
  });

  it("R7.23: drives the Rebel ships from a Death Star without dice, or destroys them", () => {
    const units = { [STATION]: 1, [CORVETTE]: 1, "ion-cannon": 2 };
    expect(new War().fight(units, "rebels", [LEIA]).until("retreat").options()).toEqual(["kashyyyk"]);
    expect(new War().fight(units).until("pass").count("alderaan", CORVETTE)).toBe(0);
  });

  it("R13.5, R13.6, R14.2: needs a surviving fighter for the plans, and keeps its one objective after a miss", () => {
    const war = new War()
      .objectives("death-star-plans-2", "major-victory")
      .dice("hhh")
      .fight({ "x-wing": 3, [TIE]: 3, [STATION]: 1 });
    war.until("score").pick("death-star-plans-2");
    expect(war.options()[0]).toBe("major-victory");
    expect(war.dice("--- ---d").pick("major-victory").asked).toBe("empire attack");
    const lost = new War()
      .objectives("death-star-plans-2")
      .dice("-- - d")
      .fight({ "x-wing": 1, [CORVETTE]: 1, [STATION]: 1 }, "rebels", [LEIA]);
    expect(lost.until("empire attack").aim("x-wing 1").pick("none").asked).toBe("rebels retreat");
  });
});

describe("a retreat", () => {
  it("R8.2, R8.3: avoids enemy units and the attacker's origins, and prefers its own systems", () => {
    const war = new War()
      .set("malastare", { "x-wing": 1 })
      .set("naboo", { [CARRIER]: 1 })
      .put(LEIA, "malastare");
    war
      .activate(VADER, "malastare")
      .bring({ naboo: { [CARRIER]: 1 } })
      .until("rebels retreat");
    expect(war.options()).toEqual(["none", "quiet", "bothawui", "kashyyyk"]);
  });

  it("R8.5, R8.7, R8.9: goes once, within its transport, past other leaders", () => {
    const war = new War().fight({ [CORVETTE]: 1, [TROOPER]: 4, "ion-cannon": 1, [STORM]: 1 }, "rebels", [
      LEIA,
      DODONNA,
    ]);
    war.until("rebels retreat").pick("kashyyyk", LEIA);
    expect(() => war.bring({ alderaan: { [CORVETTE]: 1, [TROOPER]: 3 } })).toThrow("room for 2");
    expect(war.dice("h").pick("all").site("alderaan").rebels).toEqual([TROOPER, TROOPER, "ion-cannon"]);
    expect(
      war
        .until("pass")
        .log()
        .match(/leads a retreat/g),
    ).toHaveLength(1);
  });

  it.each([STATION, YARD])("R8.6: is closed to the Empire with a %s", (station) => {
    const war = new War().fight({ ...FLEETS, [station]: 1 }, "empire", [VADER, LEIA]);
    expect([war.until("retreat").asked, war.pick("none").world.combat?.round]).toEqual(["rebels retreat", 2]);
  });

  it("R1.10, R8.8: is barred by a card even to Transports that must go", () => {
    const war = new War()
      .fight({ [TRANSPORT]: 1, [TIE]: 1 }, "empire", [LEIA, VADER])
      .tactics("empire", "space-no-escape");
    expect(war.pick("space-no-escape").until("pass").log()).toContain("The Alliance loses 1 Rebel Transport");
  });

  it("R8.8: saves lone Transports, which are lost if they stay", () => {
    const cornered = (): War => new War().fight({ [TRANSPORT]: 1, [TIE]: 1 }, "rebels", [LEIA]).until("rebels retreat");
    expect([
      cornered().pick("kashyyyk", "all").count("kashyyyk", TRANSPORT),
      cornered().pick("none").count("alderaan", TRANSPORT),
    ]).toEqual([1, 0]);
  });

  it("R8.9: finds the base, and fights there once this combat is over", () => {
    const war = new War()
      .set("hoth", { [CARRIER]: 1, [STORM]: 1, "x-wing": 1 })
      .set("mustafar", { "x-wing": 1 })
      .put(VADER, "hoth");
    war.activate(LEIA, "hoth").pick("none").until("empire retreat").pick("endor", "all");
    expect(war.log()).toMatch(/revealed in Endor[^]*combat in Hoth is over[^]*begins a combat in Endor/);
  });
});

describe("a won theater", () => {
  /** The Rebels clear the ground, and the fleets miss each other. */
  function groundWon(card: string, leaders: string[]): War {
    const units = { [CORVETTE]: 1, [TROOPER]: 1, [CARRIER]: 1, [STORM]: 1 };
    const war = new War().objectives(card).set("alderaan", {}, { subjugated: true });
    return war.dice("-- -- h").fight(units, "rebels", leaders).until("rebels retreat");
  }

  it("R7.22: stays won when the winners then retreat", () => {
    const war = groundWon("liberation", [LEIA]).pick("kashyyyk", "all").until("score");
    expect(war.site("alderaan").rebels).toEqual([]);
    expect(war.pick("liberation").world.reputation).toBe(13);
  });

  it("R7.22: is not won by units that left before the enemy did", () => {
    const units = { [CORVETTE]: 1, [TROOPER]: 1, [CARRIER]: 1 };
    const war = new War().objectives("return-of-the-jedi").fight(units, "rebels", [LEIA, VADER]);
    war.until("rebels retreat").pick("kashyyyk");
    war.bring({ alderaan: { [CORVETTE]: 1 } }).pick("coruscant", "all");
    expect(war.asked).toBe("rebels pass");
  });

  it("R7.21: scores Return of the Jedi against a Vader who retreated, and Luke eliminates only a leader who stayed", () => {
    const war = new War().objectives("return-of-the-jedi").put(LUKE, "alderaan", { jedi: true });
    war.fight({ [CORVETTE]: 1, [CARRIER]: 1 }, "rebels", [VADER, TAGGE]).until("empire retreat");
    war.pick("coruscant", VADER, "all", "return-of-the-jedi");
    expect([war.world.reputation, war.leader(VADER).at, war.leader(TAGGE).at]).toEqual([12, "coruscant", "eliminated"]);
  });

  it("does not score Return of the Jedi against another leader who retreated", () => {
    const war = new War().objectives("return-of-the-jedi");
    war.fight({ [CORVETTE]: 1, [CARRIER]: 1 }, "rebels", [LEIA, TAGGE]).until("empire retreat");
    expect(war.pick("coruscant", "all").asked).toBe("rebels pass");
  });
});

describe("a combat in a destroyed system", () => {
  const ruin = (): War => new War().objectives("crippling-blow").set("alderaan", {}, { destroyed: true });

  it("R13.9: loses ground units with their carrier, and counts them for an objective", () => {
    const war = ruin()
      .dice("dd")
      .fight({ "x-wing": 2, [CARRIER]: 1, [STORM]: 3 }, "rebels", [LEIA, VADER]);
    expect(war.until("score").site("alderaan").empire).toEqual([]);
    expect(war.pick("crippling-blow").world.reputation).toBe(13);
  });

  it("closes with each side's losses, and who holds the system", () => {
    const war = ruin()
      .dice("dd")
      .fight({ "x-wing": 2, [CARRIER]: 1, [STORM]: 3 }, "rebels", [LEIA, VADER]);
    war.until("score").pick("crippling-blow");
    const parts = ["alderaan", [], [CARRIER, STORM, STORM, STORM], "rebels"];
    expect(war.session.state.recent).toContainEqual(expect.objectContaining({ kind: "combatOver", parts }));
    expect(war.log()).toContain(
      "The Alliance lost nothing, and the Empire lost 1 Assault Carrier and 3 Stormtroopers.",
    );
  });

  it("R13.9: lets the owner pick which, before the combat goes on", () => {
    const units = { "x-wing": 2, [CARRIER]: 2, [STORM]: 4, "at-at": 1 };
    const war = ruin().dice("dd").fight(units, "rebels", [LEIA, VADER]).until("empire cull");
    expect([war.options(), war.world.combat?.round]).toEqual([[STORM, "at-at"], 1]);
    expect([war.pick(STORM).asked, war.count("alderaan", STORM)]).toEqual(["rebels retreat", 3]);
  });

  it("R13.9: does not count ground units that had no carrier to lose", () => {
    const war = ruin()
      .dice("d")
      .fight({ "x-wing": 1, [TIE]: 1, [STORM]: 3 }, "rebels", [LEIA, VADER]);
    expect([war.until("pass").count("alderaan", STORM), war.world.objectives]).toEqual([3, ["crippling-blow"]]);
    expect(war.pick("pass").count("alderaan", STORM)).toBe(0);
  });

  it("R8.8, R13.9: loses the passengers of Transports that cannot retreat", () => {
    const war = ruin().fight({ [TRANSPORT]: 1, [TROOPER]: 2, [TIE]: 1 });
    expect(war.until("pass").site("alderaan").rebels).toEqual([]);
  });
});
