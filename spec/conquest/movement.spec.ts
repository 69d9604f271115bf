import { campaign, emptyMap, form } from "./kit";
import { B_WINGS, REBELS, SCUM, STORMTROOPERS, TIES, WEDGE } from "./lists";

describe("squadron movement", () => {
  it("a squadron that ends its move at a hostile one fights it, after a confirmation (G5.1)", () => {
    const war = campaign().until("squadrons");
    expect(war.warning("move:Light Squadron #1", "Hoth")).toContain("attacks Hoth's neutrals");
    const { corners } = war.move("Light Squadron #1", "Hoth").briefing();
    expect(corners.map(({ force }) => force)).toEqual(["Light Squadron #1", "Hoth's neutrals"]);
  });

  function pastHoth(interdiction: boolean) {
    const war = emptyMap({ interdiction });
    const squadron = war.place("light", "Yavin 4", B_WINGS);
    war.place("neutral", "Hoth", SCUM);
    return { war: war.until("squadrons"), squadron };
  }

  it("a two-jump move may pass a hostile squadron (G5.1)", () => {
    const { war, squadron } = pastHoth(false);
    expect([war.move(squadron, "Endor").at(squadron), war.game().battles]).toEqual(["Endor", []]);
  });

  it("interdiction stops it at the first one (G5.1)", () => {
    const { war, squadron } = pastHoth(true);
    expect(war.warning(`move:${squadron}`, "Endor")).toContain("Interdiction stops Light Squadron #1 at Hoth.");
    expect([war.move(squadron, "Endor").briefing().planet, war.at(squadron)]).toEqual(["Hoth", "Hoth"]);
  });

  it("under interdiction it takes a clear way if there is one (G5.1)", () => {
    const war = emptyMap({ interdiction: true });
    const squadron = war.place("light", "Tatooine", B_WINGS);
    war.place("neutral", "Hoth", SCUM);
    expect(war.until("squadrons").move(squadron, "Endor").log()).toContain(
      "Light Squadron #1 moves from Tatooine to Endor by way of Sullust.",
    );
  });

  it("a squadron that has fought moves no further until its next turn (G5.2)", () => {
    const war = emptyMap();
    const [fighter, other] = [war.place("light", "Yavin 4", B_WINGS), war.place("light", "Yavin 4", WEDGE)];
    war.place("neutral", "Hoth", SCUM);
    war.until("squadrons").move(fighter, "Hoth").fight("attacker");
    expect(war.refusal(`move:${fighter}`, "Endor")).toContain("has fought");
    expect(war.move(other, "Hoth").until("2 light squadrons").move(fighter, "Endor").at(fighter)).toBe("Endor");
  });
});

describe("two defenders in space", () => {
  function firstWon() {
    const war = emptyMap();
    const attacker = war.place("light", "Yavin 4", WEDGE);
    const [first, second] = [war.place("dark", "Hoth", TIES), war.place("dark", "Hoth", TIES)];
    war.until("squadrons").move(attacker, "Hoth");
    expect(war.prompt(`order:${attacker}`)?.side).toBe("dark");
    expect(war.do(`order:${attacker}`, form({ next: second })).briefing().corners[1].force).toBe(second);
    return { war: war.fight("attacker", { attacker: ["Rookie Pilot"], defender: "all" }), attacker, first };
  }

  it("are fought in the defender's order, and the attacker keeps its losses (G5.3)", () => {
    const { war, first } = firstWon();
    const { corners } = war.do("press", "fight").briefing();
    expect(corners[0].roster.units.map(({ points }) => points)).toEqual([29, 25, 25]);
    expect(corners[1].force).toBe(first);
  });

  it("the attacker may withdraw between the two (G5.3)", () => {
    const { war, attacker, first } = firstWon();
    expect([war.do("press", "stop").at(attacker), war.at(first)]).toEqual(["Yavin 4", "Hoth"]);
  });

  it("a withdrawal with nowhere to go asks first (G5.3, G7.3)", () => {
    const { war, attacker } = firstWon();
    war.place("dark", "Yavin 4", TIES);
    expect(war.warning("press", "stop")).toContain("nowhere to retreat to");
    expect(war.do("press", "stop").force(attacker)).toBeUndefined();
  });

  it("of three, the defender names the next each time (G5.3)", () => {
    const war = emptyMap({ room: 3 });
    const attacker = war.place("light", "Yavin 4", WEDGE);
    const [, second, third] = [1, 2, 3].map(() => war.place("dark", "Hoth", TIES));
    war
      .until("squadrons")
      .move(attacker, "Hoth")
      .do(`order:${attacker}`, form({ next: third }));
    war
      .fight("attacker", { defender: "all" })
      .do("press", "fight")
      .do(`order:${attacker}`, form({ next: second }));
    expect(war.briefing().corners[1].force).toBe(second);
  });
});

describe("armies in a held orbit", () => {
  it("are destroyed by a squadron that arrives, but not by one that passes (G5.4)", () => {
    const war = emptyMap();
    const squadron = war.place("light", "Yavin 4", B_WINGS);
    const [passed, caught] = [war.place("dark", "Hoth", STORMTROOPERS), war.place("dark", "Endor", STORMTROOPERS)];
    war.until("squadrons").move(squadron, "Endor");
    expect([war.at(passed), war.at(caught)]).toEqual(["Hoth", undefined]);
  });

  it("are safe on the ground (G5.4, G6.3)", () => {
    const war = emptyMap().own("dark", "Hoth");
    const [squadron, army] = [war.place("light", "Yavin 4", B_WINGS), war.place("dark", "Hoth", STORMTROOPERS)];
    expect(war.until("squadrons").move(squadron, "Hoth").nextRound().at(army)).toBe("Hoth");
  });

  it.each([
    ["attacker", undefined],
    ["defender", "Hoth"],
    ["draw", "Hoth"],
  ] as const)("share their escort's fate when the result is %s (G5.4)", (winner, place) => {
    const war = emptyMap();
    const [squadron, army] = [war.place("light", "Yavin 4", B_WINGS), war.place("dark", "Hoth", STORMTROOPERS)];
    war.place("dark", "Hoth", TIES);
    expect(war.until("squadrons").move(squadron, "Hoth").at(army)).toBe("Hoth");
    expect(war.fight(winner).at(army)).toBe(place);
  });

  it("are destroyed by a squadron that retreats there (G5.4)", () => {
    const war = emptyMap();
    const [squadron, army] = [war.place("light", "Hoth", B_WINGS), war.place("dark", "Yavin 4", STORMTROOPERS)];
    war.place("dark", "Endor", TIES);
    expect(war.until("squadrons").move(squadron, "Endor").fight("defender").force(army)).toBeUndefined();
  });

  it("are destroyed by a squadron that is bought there (G5.4)", () => {
    const war = emptyMap();
    const army = war.place("dark", "Yavin 4", STORMTROOPERS);
    expect(war.raise("Line Squadron").force(army)).toBeUndefined();
  });
});

describe("army movement", () => {
  it("an army that passes Hoth's neutrals is warned, then destroyed at Hoth (G6.1, Cases)", () => {
    const war = emptyMap();
    const army = war.place("light", "Yavin 4", REBELS);
    war.place("neutral", "Hoth", SCUM);
    expect(war.until("armies").warning(`move:${army}`, "Endor")).toContain("destroyed by the hostile squadron at Hoth");
    expect(war.move(army, "Endor").force(army)).toBeUndefined();
    expect(war.log()).toContain("Light Army #1 meets a hostile squadron and is destroyed at Hoth.");
  });

  it("a hostile squadron at the destination destroys it, even at its own planet (G6.1)", () => {
    const war = emptyMap().own("light", "Hoth");
    const army = war.place("light", "Yavin 4", REBELS);
    war.place("dark", "Hoth", TIES);
    expect(war.until("armies").move(army, "Hoth").force(army)).toBeUndefined();
  });

  it("leaving a blockaded planet destroys it (G6.1)", () => {
    const war = emptyMap();
    const army = war.place("light", "Yavin 4", REBELS);
    war.place("dark", "Yavin 4", TIES);
    expect(war.until("armies").warning(`move:${army}`, "Hoth")).toContain("hostile squadron at Yavin 4");
    expect(war.move(army, "Hoth").force(army)).toBeUndefined();
  });

  it("takes the safe one of two ways (G6.1)", () => {
    const war = emptyMap();
    const army = war.place("light", "Tatooine", REBELS);
    war.place("neutral", "Hoth", SCUM);
    expect(war.until("armies").move(army, "Endor").at(army)).toBe("Endor");
  });
});

describe("invasion", () => {
  it("an army at Scarif's empty orbit may not invade, and waits (G6.2, G6.3, Cases)", () => {
    const war = emptyMap();
    const [army, escort] = [war.place("light", "Endor", REBELS), war.place("light", "Hoth", B_WINGS)];
    expect(war.until("armies").move(army, "Scarif").refusal(`invade:${army}`, "Scarif")).toContain("needs a squadron");
    expect([war.nextRound().at(army), war.planet("Scarif").owner]).toEqual(["Scarif", "dark"]);
    war.until("squadrons").move(escort, "Scarif").invade(army);
    expect(war.planet("Scarif").owner).toBe("light");
  });

  it("with escortRequired off an empty orbit will do, and an undefended planet just falls (G6.2, G6.4)", () => {
    const war = emptyMap({ escortRequired: false });
    const army = war.place("light", "Hoth", REBELS);
    expect([war.until("armies").invade(army).planet("Hoth").owner, war.game().battles]).toEqual(["light", []]);
  });

  it("costs no jump and ends that army's movement (G6.2)", () => {
    const war = emptyMap({ escortRequired: false });
    const [first, second] = [war.place("light", "Hoth", REBELS), war.place("light", "Yavin 4", REBELS)];
    expect(war.until("armies").invade(first).refusal(`move:${first}`, "Endor")).toContain("has invaded");
    expect(war.move(second, "Endor").invade(second).planet("Endor").owner).toBe("light");
  });

  it("is not offered at the side's own planet, and ending the turn instead asks first (G6.2, G6.3)", () => {
    const war = emptyMap({ escortRequired: false });
    const [home, away] = [war.place("light", "Yavin 4", REBELS), war.place("light", "Hoth", REBELS)];
    expect(war.until("armies").prompt(`invade:${home}`)).toBeUndefined();
    expect(war.warning("pass", "armies")).toBe(`${away} could still invade Hoth.`);
  });

  it("an enemy army in orbit does not defend the planet (G6.3, G6.4)", () => {
    const war = emptyMap({ escortRequired: false });
    const [army, waiting] = [war.place("light", "Hoth", REBELS), war.place("dark", "Hoth", STORMTROOPERS)];
    expect([war.until("armies").invade(army).planet("Hoth").owner, war.at(waiting)]).toEqual(["light", "Hoth"]);
  });

  it.each([
    ["attacker", "light", undefined],
    ["defender", undefined, "Hoth"],
  ] as const)("a neutral garrison is played by the other side, and the %s wins (G6.4)", (winner, owner, garrison) => {
    const war = campaign({ neutralGarrisons: true }).until("squadrons").move("Light Squadron #1", "Hoth");
    war.fight("attacker").move("Light Army #1", "Hoth").invade("Light Army #1");
    expect(war.briefing().corners[1]).toMatchObject({ force: "Hoth's garrison", player: "dark", limit: 640 });
    expect([war.fight(winner).planet("Hoth").owner, war.at("Hoth's garrison")]).toEqual([owner, garrison]);
  });
});
