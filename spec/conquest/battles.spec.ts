import { GM } from "../../src/engine/prompt";
import { campaign, designed, emptyMap, form, War } from "./kit";
import { B_WINGS, LUKES_ARMY, REBELS, SCUM, STORMTROOPERS, TIES, VADERS_ARMY, VADERS_TIES, WEDGE } from "./lists";

/** Light's squadron attacks Dark's. */
function dogfight(from = "Yavin 4", to = "Hoth", war = emptyMap()) {
  const [light, dark] = [war.place("light", from, WEDGE), war.place("dark", to, VADERS_TIES)];
  return { war: war.until("squadrons").move(light, to), light, dark };
}

describe("space battles", () => {
  it("losses are recorded with their points, and stay until Reinforcement, the winner's too (G7.1)", () => {
    const { war, light } = dogfight();
    war.fight("attacker", { attacker: ["Rookie Pilot"], defender: ["Academy Pilot"] }).until("reinforcement");
    expect(war.log()).toContain(
      "Battle 1: Light Squadron #1 wins. Light Squadron #1 loses Rookie Pilot (21). Dark Squadron #1 loses Academy Pilot (12).",
    );
    expect(war.points(light)).toBe(79);
    expect(war.nextRound().points(light)).toBe(100);
  });

  it("a death-match is fought until one side is destroyed (G7.2)", () => {
    const { war } = dogfight("Endor", "Scarif");
    expect(war.refusal("report:1:light", war.report("attacker"))).toContain("until one side is destroyed");
    expect(war.refusal("report:1:light", war.report("draw"))).toContain("until one side is destroyed");
    expect(war.refusal("report:1:light", war.report("defender", { defender: "all" }))).toContain("has no ship left");
  });

  it("a squadron with no ships is gone, its number unused, its list back in staging (G7.2)", () => {
    const war = emptyMap();
    war.place("neutral", "Hoth", SCUM);
    war.raise("Line Squadron").until("squadrons").move("Light Squadron #1", "Hoth");
    war.fight("defender", { attacker: "all" }).nextRound().give("light", { credits: 600 }).raise("Line Squadron");
    expect([war.force("Light Squadron #1"), war.points("Light Squadron #2")]).toEqual([undefined, 100]);
  });

  it("in a draw the attacker retreats (G7.7)", () => {
    const { war, light, dark } = dogfight();
    expect([war.fight("draw").at(light), war.at(dark)]).toEqual(["Yavin 4", "Hoth"]);
  });

  it("if both are wiped out, both are gone (G7.7)", () => {
    const { war } = dogfight();
    war.fight("draw", { attacker: "all", defender: "all" });
    expect([war.game().forces, war.dead()]).toEqual([[], ["Wedge Antilles", "Darth Vader"]]);
  });

  it.each(["conceded", "forfeited", "time"] as const)("a death-match may end as %s, with a winner (G7.9)", (finish) => {
    const { war, light } = dogfight("Endor", "Scarif");
    expect(war.refusal("report:1:light", war.report("draw", { finish }))).toContain("needs a winner");
    war.fight("defender", { finish, attacker: ["Rookie Pilot"] });
    expect([war.at(light), war.points(light)]).toEqual(["Yavin 4", 79]);
  });
});

describe("reports", () => {
  it("count only once the other side or the game master confirms", () => {
    const { war, dark } = dogfight();
    war.do("report:1:dark", war.report("attacker"));
    expect(war.refusal("confirm:1", "confirm", "dark")).toBe("That is not being asked of you now.");
    expect(war.at(dark)).toBe("Hoth");
    expect([war.session.answer(GM, "confirm:1", { pick: "confirm" }).ok, war.at(dark)]).toEqual([true, "Scarif"]);
  });

  it.each([
    ["confirm:1", "reject"],
    ["withdraw:1", "withdraw"],
  ])("can be taken back by %s, and filed anew", (id, pick) => {
    const { war, light } = dogfight();
    war
      .do("report:1:light", war.report("attacker", { defender: "all" }))
      .do(id, pick)
      .fight("defender");
    expect([war.at(light), war.dead()]).toEqual(["Yavin 4", []]);
  });
});

describe("retreats", () => {
  it("the owner chooses between Yavin 4 and Tatooine (G7.3, Cases)", () => {
    const { war, light } = dogfight("Yavin 4", "Hoth", emptyMap().own("light", "Tatooine", "Sullust"));
    expect(war.fight("defender").choices(`move:${light}`)).toEqual(["Yavin 4", "Tatooine"]);
    expect(war.prompt(`move:${light}`)?.side).toBe("light");
    expect(war.refusal(`move:${light}`, "Sullust")).toContain("nearest friendly system");
    expect(war.move(light, "Tatooine").at(light)).toBe("Tatooine");
  });

  it("a beaten defender leaves even its own planet (G7.3)", () => {
    const { war, dark } = dogfight("Yavin 4", "Hoth", emptyMap().own("dark", "Hoth"));
    expect([war.fight("attacker").at(dark), war.planet("Hoth").blockaded]).toEqual(["Scarif", true]);
  });

  function lostAtEndor(arrange: (war: War) => unknown) {
    const start = emptyMap();
    const { war, light } = dogfight("Hoth", "Endor", start);
    arrange(war);
    return war.fight("defender").at(light);
  }

  it("an orbit that the side's squadron holds is friendly, and an army's is not (G7.3)", () => {
    expect(lostAtEndor((war) => war.place("light", "Sullust", B_WINGS))).toBe("Sullust");
    expect(lostAtEndor((war) => war.place("light", "Sullust", REBELS))).toBe("Yavin 4");
  });

  it("a full or blockaded system is passed over (G7.3)", () => {
    expect(lostAtEndor((war) => [1, 2].map(() => war.place("light", "Hoth", B_WINGS)))).toBe("Yavin 4");
    expect(lostAtEndor((war) => war.own("light", "Sullust").place("dark", "Sullust", TIES))).toBe("Yavin 4");
  });

  it("a full system will do where none has room (G7.3)", () => {
    expect(lostAtEndor((war) => [1, 2].map(() => war.place("light", "Yavin 4", B_WINGS)))).toBe("Yavin 4");
  });

  it.each(["Hoth", "Tatooine", "Endor", "Sullust"])("a defeat at %s in round 1 leads home (G7.3, Cases)", (planet) => {
    const war = campaign().until("squadrons");
    expect(war.warning("move:Light Squadron #1", planet)).not.toContain("nowhere");
    expect(war.move("Light Squadron #1", planet).fight("defender").at("Light Squadron #1")).toBe("Yavin 4");
  });

  it("under interdiction the path passes no hostile squadron, however long that makes it (G7.3)", () => {
    const { war } = dogfight("Hoth", "Endor", emptyMap({ interdiction: true }));
    war.place("neutral", "Hoth", SCUM);
    expect(war.fight("defender").log()).toContain(
      "Light Squadron #1 retreats from Endor to Yavin 4 by way of Sullust and Tatooine.",
    );
  });

  it.each([
    ["its home is blockaded", false, ["Yavin 4"]],
    ["interdiction bars the way", true, ["Hoth", "Tatooine"]],
  ])("where %s it is gone, after two warnings, and its named pilots live (G7.3)", (_why, interdiction, held) => {
    const war = emptyMap({ interdiction });
    const light = war.place("light", "Sullust", WEDGE);
    for (const planet of ["Endor", ...held]) war.place("dark", planet, TIES);
    expect(war.until("squadrons").warning(`move:${light}`, "Endor")).toContain("nowhere to retreat");
    war.move(light, "Endor").do("report:1:light", war.report("defender"));
    expect(war.warning("confirm:1", "confirm")).toContain(`${light} has nowhere to retreat`);
    expect(war.game("light").battles[0].warning).toContain(`${light} has nowhere to retreat`);
    expect([war.do("confirm:1", "confirm").force(light), war.dead()]).toEqual([undefined, []]);
  });
});

describe("named pilots", () => {
  const entry = (war: War, text: string) => {
    war.stage("light", `Name: Candidate\n${text}`);
    return war.options("buy:logistics").at(-1)!.closed;
  };

  it("a dead pilot never appears again, on any ship or as crew (G7.4)", () => {
    const war = emptyMap();
    const squadron = war.place("light", "Yavin 4", "Chewbacca [YT-1300]\nSabine Wren [Attack Shuttle]\nRookie Pilot");
    war.place("neutral", "Hoth", SCUM);
    war
      .until("squadrons")
      .move(squadron, "Hoth")
      .fight("attacker", { attacker: ["Chewbacca", "Sabine Wren"] });
    war.nextRound();
    expect(entry(war, "Sabine Wren [TIE Fighter]")).toBe("Sabine Wren is dead. Replace that card first.");
    expect(entry(war, "Outer Rim Smuggler + Chewbacca")).toBe("Chewbacca is dead. Replace that card first.");
  });

  it("crew do not die with their ship (G7.4)", () => {
    const war = emptyMap();
    const squadron = war.place("light", "Yavin 4", "Outer Rim Smuggler + Chewbacca\nRookie Pilot");
    war.place("neutral", "Hoth", SCUM);
    war
      .until("squadrons")
      .move(squadron, "Hoth")
      .fight("attacker", { attacker: ["Outer Rim Smuggler"] });
    expect(war.dead()).toEqual([]);
    expect(war.nextRound().units(squadron)[1].upgrades).toMatchObject([{ name: "Chewbacca" }]);
  });

  it("a death takes the name off every ship that carries it (G7.4)", () => {
    const war = emptyMap();
    const shuttle = war.place("dark", "Scarif", "Omicron Group Pilot + Darth Vader");
    dogfight("Yavin 4", "Hoth", war).war.fight("defender", { defender: ["Darth Vader"] });
    expect(war.units(shuttle)).toMatchObject([{ upgrades: [], points: 21 }]);
  });

  it("a pilot who flees the mat loses the ship, and lives if the players say so (G7.4)", () => {
    const { war, light } = dogfight();
    const unlost = form({ winner: "attacker", finish: "played", spared: { picks: ["a0"] } });
    expect(war.refusal("report:1:light", unlost)).toContain("mark it as lost");
    war.fight("attacker", { attacker: ["Wedge Antilles"], fled: ["Wedge Antilles"] });
    expect([war.dead(), war.points(light)]).toEqual([[], 71]);
    war.until("reinforcement").do("refill:light", "reset").do("refill:light:type", { text: "Wedge Antilles" });
    expect(war.nextRound().names("Light Pilot #1")).toEqual(["Wedge Antilles"]);
  });

  it("staged lists may overlap, and the one that enters says whom to replace (G7.5)", () => {
    expect(entry(campaign(), WEDGE)).toBe(
      "Wedge Antilles is already on the map, with Light Squadron #1. Replace that card first.",
    );
  });

  it("a pilot is not also crew elsewhere, but a crew card may serve twice (G7.5)", () => {
    const war = emptyMap();
    war.place("light", "Hoth", "Luke Skywalker\nOuter Rim Smuggler + Chewbacca");
    expect(entry(war, "Outer Rim Smuggler + Luke Skywalker")).toContain("Luke Skywalker is already on the map");
    expect(entry(war, "Chewbacca [YT-1300]")).toContain("Chewbacca is already on the map");
    expect(entry(war, "Outer Rim Smuggler + Chewbacca")).toBeUndefined();
  });

  it("a copy of a barred list has an unnamed pilot in his place, and can enter (G7.5)", () => {
    const war = campaign();
    war.do("copy:light", war.labelled("copy:light", "Red Flight")).do("review:light", "accept").raise("Red Flight");
    expect(war.units("Light Squadron #2")[0]).toMatchObject({ ship: "X-wing", name: "Red Squadron Pilot" });
  });

  it("X-Wing's Vader can be dead while Legion's takes the field (G7.6)", () => {
    const { war } = dogfight();
    war.fight("attacker", { defender: "all" }).until("dark transactions").raise("Vader Spearhead");
    expect([war.dead(), war.units("Dark Army #1")[0].named]).toEqual([["Darth Vader"], "Darth Vader"]);
  });
});

describe("neutrals", () => {
  function raid(list = SCUM) {
    const war = emptyMap();
    const [light, scum] = [war.place("light", "Yavin 4", WEDGE), war.place("neutral", "Hoth", list)];
    return { war: war.until("squadrons").move(light, "Hoth"), scum };
  }

  it("are flown by the other player, and leave for good when beaten, survivors and all (G7.8)", () => {
    const { war, scum } = raid();
    expect(war.briefing().corners[1].player).toBe("dark");
    expect(war.fight("attacker").nextRound().force(scum)).toBeUndefined();
  });

  it.each(["defender", "draw"] as const)("are restored at the end of the round after %s (G7.8)", (winner) => {
    const { war, scum } = raid();
    expect(
      war
        .fight(winner, { defender: ["Cartel Marauder"] })
        .until("reinforcement")
        .points(scum),
    ).toBe(60);
    expect([war.nextRound().points(scum), war.at(scum)]).toEqual([80, "Hoth"]);
  });

  it("their named pilots die, and an unnamed stand-in is restored (G7.8, G7.4)", () => {
    const { war, scum } = raid("Talonbane Cobra\nCartel Marauder");
    war.fight("defender", { defender: ["Talonbane Cobra"] }).nextRound();
    expect(war.game().dead).toEqual([{ name: "Talonbane Cobra", side: "neutral", round: 1 }]);
    expect(war.names(scum).sort()).toEqual(["Black Sun Ace", "Cartel Marauder"]);
  });

  it("one who fled is restored himself (G7.8, G7.4)", () => {
    const { war, scum } = raid("Talonbane Cobra\nCartel Marauder");
    war.fight("defender", { defender: ["Talonbane Cobra"], fled: ["Talonbane Cobra"] }).nextRound();
    expect([war.dead(), war.names(scum).sort()]).toEqual([[], ["Cartel Marauder", "Talonbane Cobra"]]);
  });

  it("a list that is dealt twice has its named pilots once (G7.8, G7.5)", () => {
    const war = designed().do("design", "muster");
    for (const side of ["light", "dark"]) {
      war.do(`neutral:${side}`, { text: "Talonbane Cobra\n2x Cartel Marauder" }).do(`review:${side}`, "accept");
      war.do(`starters:${side}`, "stage").do(`deploy:${side}`, form({ squadron: `${side}-2`, army: `${side}-5` }));
    }
    const neutrals = war.game().forces.filter(({ side }) => side === "neutral");
    const names = neutrals.flatMap(({ id }) => war.names(id));
    expect([names.length, names.filter((name) => name === "Talonbane Cobra").length]).toEqual([12, 1]);
  });

  it("a pilot who flies for a side does not fight it as a neutral (G7.8, G7.5)", () => {
    const war = emptyMap();
    war.place("neutral", "Hoth", "Boba Fett\nCartel Marauder");
    war.place("dark", "Scarif", "Boba Fett\nAcademy Pilot");
    war.place("light", "Yavin 4", B_WINGS);
    const { units } = war.until("squadrons").move("Light Squadron #1", "Hoth").briefing().corners[1].roster;
    expect([units[0].ship, units[0].named]).toEqual(["Firespray-31", undefined]);
  });
});

describe("ground battles", () => {
  function landing(list = REBELS, defenders = [STORMTROOPERS]) {
    const war = emptyMap().own("dark", "Hoth");
    war.place("light", "Hoth", B_WINGS);
    const light = war.place("light", "Hoth", list);
    const dark = defenders.map((army) => war.place("dark", "Hoth", army));
    return { war: war.until("armies").invade(light), light, dark };
  }

  it("the loser is destroyed, the winner is whole, and the planet changes hands at once (G8.1, G8.2)", () => {
    const { war, light, dark } = landing();
    war.fight("attacker");
    expect([war.force(dark[0]), war.points(light), war.planet("Hoth").owner]).toEqual([undefined, 800, "light"]);
  });

  it.each([
    ["defender", "played"],
    ["draw", "played"],
    ["defender", "conceded"],
  ] as const)("the invader is destroyed after %s, %s (G8.2, G7.9)", (winner, finish) => {
    const { war, light, dark } = landing();
    war.fight(winner, { finish });
    expect([war.force(light), war.points(dark[0]), war.planet("Hoth").owner]).toEqual([undefined, 800, "dark"]);
  });

  it("against two defenders the planet falls with the last (G8.2)", () => {
    const { war, light, dark } = landing(REBELS, [STORMTROOPERS, VADERS_ARMY]);
    war.do(`order:${light}`, form({ next: dark[1] })).fight("attacker");
    expect([dark.map(war.at), war.planet("Hoth").owner]).toEqual([["Hoth", undefined], "dark"]);
    expect(war.do("press", "fight").fight("attacker").planet("Hoth").owner).toBe("light");
  });

  it("the invader may stop in orbit between them, and try again next turn (G8.2)", () => {
    const { war, light, dark } = landing(REBELS, [STORMTROOPERS, STORMTROOPERS]);
    war
      .do(`order:${light}`, form({ next: dark[0] }))
      .fight("attacker")
      .do("press", "stop");
    expect(war.refusal(`invade:${light}`, "Hoth")).toContain("already invaded");
    expect(war.until("2 light armies").invade(light).briefing().corners[1].force).toBe(dark[1]);
  });

  it("an army without a hero names a commander, whose wound threshold is doubled (G8.3)", () => {
    const { war } = landing(REBELS, [VADERS_ARMY]);
    war.do("command:1:light", war.labelled("command:1:light", "Rebel Troopers"));
    expect(war.briefing().corners.map(({ commander }) => commander)).toEqual([
      "Rebel Troopers (100), with its wound threshold doubled",
      "Darth Vader",
    ]);
  });

  it("the mod proposes commander rank, else troopers, and warns of a vehicle (G8.3)", () => {
    const { war } = landing("AT-RT (60)\nRebel Troopers (40)\nLeia Organa (75)", ["AT-ST (160)\nSnowtroopers (44)"]);
    expect(war.options("command:1:light")[0].label).toContain("Leia Organa");
    expect(war.options("command:1:dark")[0].label).toContain("Snowtroopers");
    expect(war.warning("command:1:dark", war.labelled("command:1:dark", "AT-ST"))).toBe("AT-ST is a vehicle.");
  });

  it("a unique character is in one army, and is free again with its list when that is destroyed (G8.1, G8.4)", () => {
    const war = emptyMap().give("light", { credits: 2000 }).raise("Echo Base");
    war.place("neutral", "Hoth", SCUM);
    war.stage("light", `Name: Second\nLeia Organa (75)\n${LUKES_ARMY.split("\n")[1]}`);
    const second = war.labelled("buy:logistics", "Second");
    expect(war.refusal("buy:logistics", second)).toContain("Leia Organa is already on the map, with Light Army #1.");
    war.until("armies").move("Light Army #1", "Hoth").nextRound();
    expect(war.choices("buy:logistics")).toEqual(
      expect.arrayContaining([second, war.labelled("buy:logistics", "Echo")]),
    );
  });
});
