import { emptyMap, War } from "./kit";
import { B_WINGS, REBELS, SCUM, STORMTROOPERS, TIES, WEDGE } from "./lists";

const [SQUADRON, PILOT, REFILL] = ["Light Squadron #1", "Light Pilot #1", "refill:light"];

/** Wedge and a Rookie Pilot have died at Hoth, and 50 points are left. */
function battered(war = emptyMap()): War {
  war.place("light", "Yavin 4", WEDGE);
  war.place("neutral", "Hoth", SCUM);
  war
    .until("squadrons")
    .move(SQUADRON, "Hoth")
    .fight("attacker", { attacker: ["Wedge Antilles", "Rookie Pilot"] });
  return war.until("reinforcement");
}

/** Biggs is at Yavin 4, bound for a squadron of 75 points. */
function outbound(at = "Hoth", war = emptyMap()): War {
  war.place("light", "Yavin 4", "Biggs Darklighter", war.place("light", at, B_WINGS.replace("4x", "3x")));
  return war;
}

describe("refills", () => {
  it("a Rookie joins, Biggs is at Yavin 4, 96 are committed and Wedge is refused (G10.1, G10.2, G10.3, Cases)", () => {
    const war = battered().do(REFILL, "reset");
    expect(war.refusal(`${REFILL}:type`, { text: "Wedge Antilles" })).toBe("Wedge Antilles is dead.");
    war.do(`${REFILL}:type`, { text: "Rookie Pilot\nBiggs Darklighter" }).do(REFILL, "accept");
    expect([war.points(SQUADRON), war.at(PILOT), war.points(PILOT)]).toEqual([71, "Yavin 4", 25]);
    expect(war.until("2 dark reinforcement").prompt(REFILL)).toBeUndefined();
  });

  it("one click fills the squadron up, for free (G10.1)", () => {
    const war = battered();
    const survivors = war.units(SQUADRON);
    war.do(REFILL, "accept");
    expect(war.units(SQUADRON).slice(0, 2)).toEqual(survivors);
    expect([war.names(SQUADRON)[2], war.points(SQUADRON)]).toEqual(["Rookie Pilot", 100]);
    expect(war.credits("light")).toBe(700 + 200);
  });

  it("any total up to 100 is accepted, and the rest can be filled a round later (G10.1)", () => {
    const war = battered().do(REFILL, "reset").do(REFILL, "accept");
    expect(war.points(SQUADRON)).toBe(50);
    expect(war.nextRound().points(SQUADRON)).toBe(100);
  });

  it("survivors cannot be removed or upgraded (G10.1)", () => {
    const war = battered();
    expect([war.choices(`${REFILL}:remove`)[0], war.prompt(`${REFILL}:upgrade`)]).toEqual(["2", undefined]);
  });

  it("every squadron is refilled, and the two sides need not wait for each other (G10.1)", () => {
    const war = emptyMap();
    const squadrons = ["Yavin 4", "Hoth"].map((planet) => war.place("light", planet, "Rookie Pilot (25)"));
    squadrons.push(war.place("dark", "Scarif", "Game: X-Wing 1e\nAcademy Pilot (20)"));
    expect(war.until("reinforcement").awaited()).toEqual([REFILL, "refill:dark"]);
    expect(war.pass("refill:dark").nextRound().game().round).toBe(2);
    expect(squadrons.map(war.points)).toEqual([100, 100, 100]);
  });

  it("a squadron with room only for a homebrew spare is offered its refill (G10.1, G1.7)", () => {
    const war = emptyMap()
      .do("spares:light", { text: "Game: X-Wing 1e\nGnat [Drone] (4)" })
      .do("review:light", "accept");
    war.place("light", "Hoth", "8x Bandit Squadron Pilot");
    expect(war.until("reinforcement").plan(REFILL)).toContain("Gnat");
    expect(war.pass().points(SQUADRON)).toBe(100);
  });

  it("a named pilot joins at once when his squadron is at home (G10.3)", () => {
    const war = emptyMap();
    war.place("light", "Yavin 4", "Rookie Pilot");
    war.until("reinforcement").do(REFILL, "reset").do(`${REFILL}:type`, { text: "Biggs Darklighter" }).pass();
    expect([war.names(SQUADRON), war.force(PILOT)]).toEqual([["Rookie Pilot", "Biggs Darklighter"], undefined]);
  });

  it.each([
    ["is blockaded", (war: War) => war.place("dark", "Yavin 4", TIES)],
    ["has fallen", (war: War) => war.own("dark", "Yavin 4").own("light", "Hoth")],
  ])("no named pilot appears while the home %s, but unnamed ships join (G10.2, G10.3)", (why, arrange) => {
    const war = battered(emptyMap({ victory: "conquest" }));
    arrange(war);
    expect(war.do(REFILL, "reset").refusal(`${REFILL}:type`, { text: "Biggs Darklighter" })).toBe(
      `Biggs Darklighter cannot appear while Yavin 4 ${why}.`,
    );
    expect(war.do(`${REFILL}:type`, { text: "Rookie Pilot" }).pass(REFILL).points(SQUADRON)).toBe(71);
  });
});

describe("a lone pilot", () => {
  it("uses the squadrons' jumps, and joins when he reaches his squadron (G10.3)", () => {
    const war = outbound().until("squadrons").move(PILOT, "Hoth");
    expect([war.force(PILOT), war.points(SQUADRON), war.game().jumps]).toEqual([undefined, 100, 1]);
  });

  it("joins when his squadron comes to him, by a move or a retreat (G10.3)", () => {
    expect(outbound().until("squadrons").move(SQUADRON, "Yavin 4").points(SQUADRON)).toBe(100);
    const war = outbound();
    war.place("neutral", "Endor", SCUM);
    expect(war.until("squadrons").move(SQUADRON, "Endor").fight("defender").points(SQUADRON)).toBe(100);
  });

  it("keeps his points reserved, and his name taken (G10.3, G7.5)", () => {
    const war = outbound();
    expect(war.refusal("buy:logistics", war.labelled("buy:logistics", "Heroes"))).toContain("with Light Pilot #1");
    expect(war.nextRound().points(SQUADRON)).toBe(75);
  });

  it("may pass a hostile squadron but not stop at one, and under interdiction neither (G10.3, G5.1)", () => {
    const reach = (interdiction: boolean) => {
      const war = outbound("Endor", emptyMap({ interdiction }));
      war.place("neutral", "Hoth", SCUM);
      return war.until("squadrons").choices(`move:${PILOT}`);
    };
    expect([reach(false), reach(true)]).toEqual([
      ["Tatooine", "Endor", "Sullust"],
      ["Tatooine", "Sullust"],
    ]);
  });

  it("neither blockades, escorts nor stops armies (G10.3)", () => {
    const war = outbound("Hoth", emptyMap().own("dark", "Sullust"));
    const [own, enemy] = [war.place("light", "Sullust", REBELS), war.place("dark", "Scarif", STORMTROOPERS)];
    war.until("squadrons").move(PILOT, "Sullust");
    expect(war.refusal(`invade:${own}`, "Sullust")).toContain("needs a squadron");
    expect(war.until("dark armies").move(enemy, "Sullust").at(enemy)).toBe("Sullust");
    expect(war.game().dark.income).toBe(300);
  });

  function hunted() {
    const war = outbound("Sullust")
      .give("light", { bonuses: ["space"] })
      .give("dark", { bonuses: ["space"] });
    const hunter = war.place("dark", "Hoth", TIES);
    return { war: war.until("dark squadrons").move(hunter, "Yavin 4"), hunter };
  }

  it("attacked alone, he fights alone and no bonus is used (G10.3)", () => {
    const { war } = hunted();
    expect(war.briefing().corners).toMatchObject([{ bonuses: [] }, { force: PILOT, bonuses: [] }]);
    war.fight("attacker", { defender: "all" });
    expect([war.game().light.bonuses, war.game().dark.bonuses]).toEqual([["space"], ["space"]]);
    expect([war.dead(), war.nextRound().points(SQUADRON)]).toEqual([["Biggs Darklighter"], 100]);
  });

  it("beaten but alive, he retreats like a squadron (G10.3, G7.3)", () => {
    expect(hunted().war.fight("attacker", { finish: "conceded" }).points(SQUADRON)).toBe(100);
  });

  it("is not attacked by a squadron that retreats to his system, and may fly on (G10.3)", () => {
    const war = outbound("Endor", emptyMap().own("dark", "Tatooine"));
    const [raider, beaten] = [war.place("light", "Yavin 4", B_WINGS), war.place("dark", "Hoth", TIES)];
    war.until("squadrons").move(PILOT, "Tatooine").move(raider, "Hoth").fight("attacker");
    expect([war.at(beaten), war.at(PILOT), war.game().battles]).toEqual(["Tatooine", "Tatooine", []]);
    expect(war.until("2 light squadrons").move(PILOT, "Endor").points(SQUADRON)).toBe(100);
  });

  it("is attacked after the squadrons in his system (G10.3)", () => {
    const war = outbound("Sullust");
    const [guard, hunter] = [war.place("light", "Yavin 4", B_WINGS), war.place("dark", "Hoth", TIES)];
    expect(war.until("dark squadrons").move(hunter, "Yavin 4").briefing().corners[1].force).toBe(guard);
    expect(war.fight("attacker", { defender: "all" }).do("press", "fight").briefing().corners[1].force).toBe(PILOT);
  });
});

describe("a pilot whose squadron is gone", () => {
  function orphaned() {
    const war = outbound();
    war.place("neutral", "Endor", SCUM);
    const [full, roomy] = [war.place("light", "Hoth", B_WINGS), war.place("light", "Tatooine", "2x Rookie Pilot (25)")];
    war.until("squadrons").move(SQUADRON, "Endor").fight("defender", { attacker: "all" });
    return { war, full, roomy };
  }

  it("may be given to another with room (G10.3)", () => {
    const { war, full, roomy } = orphaned();
    expect(war.refusal(`orphan:${PILOT}`, full)).toContain("costs 25, and Light Squadron #2 has 0 points free");
    expect(war.do(`orphan:${PILOT}`, roomy).move(PILOT, "Tatooine").points(roomy)).toBe(75);
  });

  it("or sent back to staging, which frees his name (G10.3)", () => {
    const war = orphaned().war.do(`orphan:${PILOT}`, "staging").nextRound().raise("Heroes of Yavin");
    expect([war.force(PILOT), war.names("Light Squadron #4")[1]]).toEqual([undefined, "Biggs Darklighter"]);
  });

  it("is asked about before the refills take up the room, and may wait (G10.3)", () => {
    const war = orphaned().war.until("reinforcement");
    expect(war.awaited()).toEqual([`orphan:${PILOT}`]);
    expect(war.do(`orphan:${PILOT}`, "wait").nextRound().at(PILOT)).toBe("Yavin 4");
  });
});
