import { pointsOf } from "../../src/battles/fielded-list";
import { PUBLIC } from "../../src/engine/prompt";
import { campaign, designed, emptyMap, form, War } from "./kit";
import { B_WINGS, LUKE, LUKES_ARMY, REBELS, SCUM, STORMTROOPERS, TIES, WEDGE } from "./lists";

const muster = (...design: Parameters<typeof designed>) => designed(...design).do("design", "muster");
const neutrals = (war: War) => war.game().forces.filter(({ side }) => side === "neutral");

function deploy(war: War, side: "light" | "dark", squadron: string, army: string): War {
  const [first, second] = war.stage(side, squadron).stage(side, army).game(side).staged.slice(-2);
  return war.do(`deploy:${side}`, form({ squadron: first.id, army: second.id }));
}

describe("the sides", () => {
  it("Light fields Rebels and Resistance, and Dark the Empire and First Order (G1.1)", () => {
    const war = muster().stage("light", "Rookie Pilot\nBlue Squadron Novice");
    war.stage("dark", "Academy Pilot\nEpsilon Squadron Pilot");
    expect(war.game().staged.map(({ roster }) => roster.factions)).toEqual([
      ["rebel", "resistance"],
      ["empire", "firstorder"],
    ]);
    expect(war.refusal("stage:light", { text: TIES })).toBe(
      "That list is Galactic Empire. Light fields Rebel Alliance or Resistance.",
    );
    expect(war.refusal("stage:dark", { text: REBELS })).toContain("That list is Rebel Alliance.");
  });

  it("a campaign may narrow the factions (G1.1)", () => {
    const war = muster({}, { factions: { light: ["resistance"] } });
    expect(war.refusal("stage:light", { text: B_WINGS })).toContain("Light fields Resistance.");
  });

  it("the players pick who goes first (G1.11)", () => {
    expect(campaign({ first: "dark" }).now()).toBe("1 dark transactions");
    expect(campaign({ first: "light" }).now()).toBe("1 light transactions");
  });

  it("by default the mod draws who goes first (G1.11)", () => {
    const firsts = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
      const war = new War();
      war.session.seed([seed]);
      return war.do("design", "quick").game().active;
    });
    expect(new Set(firsts)).toEqual(new Set(["light", "dark"]));
  });
});

describe("the default map", () => {
  const war = campaign();
  const { planets, settings } = war.game(PUBLIC);

  it("has six planets (G1.2)", () => {
    expect(planets.map(({ name }) => name)).toEqual(["Sullust", "Endor", "Hoth", "Yavin 4", "Scarif", "Tatooine"]);
  });

  it("has its homes and eight lanes (G1.4)", () => {
    expect(settings.homes).toEqual({ light: "Yavin 4", dark: "Scarif" });
    expect(settings.lanes.map((lane) => lane.join("-")).join(", ")).toBe(
      "Yavin 4-Hoth, Yavin 4-Tatooine, Hoth-Tatooine, Hoth-Endor, Tatooine-Sullust, Endor-Sullust, Endor-Scarif, Sullust-Scarif",
    );
  });

  it("lanes run both ways (G1.3)", () => {
    const game = emptyMap({ jumps: 1 });
    const squadron = game.place("light", "Endor", B_WINGS);
    expect(game.until("squadrons").choices(`move:${squadron}`).sort()).toEqual(["Hoth", "Scarif", "Sullust"]);
  });

  it("every planet but the homes is unowned, and guarded by 80 points of Scum (G1.5)", () => {
    expect(planets.filter(({ owner }) => owner).map(({ name }) => name)).toEqual(["Yavin 4", "Scarif"]);
    expect(neutrals(war).map(({ at }) => at)).toEqual(["Sullust", "Endor", "Hoth", "Tatooine"]);
    for (const { secrets } of neutrals(war)) {
      expect(secrets!.roster.factions).toEqual(["scum"]);
      expect(pointsOf(secrets!.roster.units)).toBe(80);
    }
  });

  it("homes have death-matches, and other planets the standard game (G1.6)", () => {
    expect(war.planet("Scarif")).toMatchObject({ space: "Death-match", ground: "Death-match" });
    expect(war.planet("Hoth")).toMatchObject({ space: "Standard game", ground: "Standard game" });
  });

  it("each side starts with a squadron and an army at home, labelled by number (G1.8, G1.9)", () => {
    const own = war.game(PUBLIC).forces.filter(({ side }) => side !== "neutral");
    expect(own.map(({ id, number, at }) => [id, number, at])).toEqual([
      ["Light Squadron #1", 1, "Yavin 4"],
      ["Light Army #1", 1, "Yavin 4"],
      ["Dark Squadron #1", 1, "Scarif"],
      ["Dark Army #1", 1, "Scarif"],
    ]);
  });

  it("each side starts with 500 credits (G1.9)", () => {
    expect([muster().credits("light"), muster().credits("dark")]).toEqual([500, 500]);
  });
});

describe("missions", () => {
  const planets = [
    { name: "A", space: "Escort" },
    { name: "B", space: "Escort", ground: "Hold", conditions: "Fog" },
    "C",
  ];

  it("a briefing has the planet's mission and conditions (G1.6)", () => {
    const war = emptyMap({}, { planets }).own("dark", "B");
    const [squadron, army] = [war.place("light", "A", B_WINGS), war.place("light", "A", REBELS)];
    war.place("dark", "B", TIES);
    war.place("dark", "B", STORMTROOPERS);
    expect(war.until("squadrons").move(squadron, "B").briefing()).toMatchObject({
      mission: "Escort",
      conditions: "Fog",
    });
    war.fight("attacker").until("armies").move(army, "B").invade(army);
    expect(war.briefing()).toMatchObject({ mission: "Hold", conditions: "Fog" });
  });

  it("a home's battle is a death-match whatever the campaign says (G1.6)", () => {
    const war = emptyMap({ first: "dark" }, { planets });
    war.place("light", "A", B_WINGS);
    const raider = war.place("dark", "B", TIES);
    expect(war.until("squadrons").move(raider, "A").briefing().mission).toBe("Death-match");
  });
});

describe("staging", () => {
  it("one squadron and one army are needed to start (G1.7)", () => {
    const war = muster().stage("light", WEDGE);
    expect(war.refusal("deploy:light", form({}))).toBe("Stage at least one squadron and one army first.");
    deploy(deploy(war, "light", B_WINGS, REBELS), "dark", TIES, STORMTROOPERS);
    expect(war.now()).toBe("1 light transactions");
    expect(war.points("Light Squadron #1")).toBe(100);
    expect(war.points("Light Army #1")).toBe(800);
  });

  it("a list over its limit is refused with the excess (G1.7)", () => {
    const war = muster();
    expect(war.refusal("stage:dark", { text: "9x Academy Pilot" })).toContain("108 points, 8 over the limit of 100");
    expect(war.refusal("stage:dark", { text: "9x Stormtroopers (100)" })).toContain("100 over the limit of 800");
    expect(war.refusal("neutral:dark", { text: "5x Cartel Marauder" })).toContain("20 over the limit of 80");
  });

  it("spares may be of any size, and cannot be raised (G1.7)", () => {
    const war = campaign().do("spares:light", { text: "Name: Hangar\n9x Rookie Pilot" }).do("review:light", "accept");
    const spares = war.game("light").staged.at(-1)!;
    expect([spares.role, pointsOf(spares.roster.units)]).toEqual(["spares", 189]);
    expect(war.refusal("buy:logistics", spares.id)).toContain("Only a staged squadron or army");
  });

  it.each([
    ["pilot", "2x Wedge Antilles", "Wedge Antilles"],
    ["pilot who is also crew", "Luke Skywalker\nOuter Rim Smuggler + Luke Skywalker", "Luke Skywalker"],
    ["hero", `${LUKE}\nLuke Skywalker (Jedi Knight) (195)`, "Luke Skywalker"],
  ])("one list cannot hold a %s twice (G7.5, G9.1)", (_what, text, name) => {
    const war = muster().do("stage:light", { text });
    expect(war.refusal("review:light", "accept")).toBe(`${name} is already in this list.`);
    war.do("review:light:remove", "1").do("review:light", "accept");
    expect(war.game("light").staged).toHaveLength(1);
  });

  it("a cost can be corrected before the list is staged (G1.7)", () => {
    const war = muster().do("stage:light", { text: WEDGE });
    for (const text of ["0", "2001", "x"]) {
      expect(war.refusal("review:light:cost", form({ unit: "1", text: { text } }))).toContain("from 1 to 2000");
    }
    war.do("review:light:cost", form({ unit: "1", text: { text: "22" } }));
    expect(war.refusal("review:light", "accept")).toContain("101 points, 1 over");
    war.do("review:light:cost", form({ unit: "1", text: { text: " 20 " } }));
    const { units } = war.do("review:light", "accept").game("light").staged[0].roster;
    expect(units[1]).toMatchObject({ points: 20, correction: -1 });
  });

  it("a list can be discarded or removed, but not while it is on the map (G1.7)", () => {
    const war = campaign().do("stage:light", { text: WEDGE }).do("review:light", "cancel");
    const [inUse, idle] = war.game("light").staged;
    expect(war.refusal("unstage:light", inUse.id)).toBe("That list is on the map.");
    expect(war.do("unstage:light", idle.id).game("light").staged).toHaveLength(5);
  });

  it("the starter lists can be staged, once, and chosen from (G1.7)", () => {
    const war = muster().do("starters:dark", "stage").do("starters:dark", "stage");
    const { staged } = war.game("dark");
    expect(staged.map(({ role }) => role)).toEqual([...Array(3).fill("squadron"), ...Array(3).fill("army")]);
    war.do("deploy:dark", form({ squadron: staged[1].id, army: staged[5].id }));
    expect([war.names("Dark Squadron #1")[0], war.awaited()]).toEqual(["Soontir Fel", ["deploy:light"]]);
  });

  it("holds 24 lists a side", () => {
    const war = muster();
    for (let count = 0; count < 24; count++) war.stage("light", LUKES_ARMY);
    expect(war.refusal("stage:light", { text: WEDGE })).toContain("at most 24 lists");
  });
});

describe("neutral lists", () => {
  const dealt = (seed: number, dark?: string) => {
    const war = muster({}, {}, seed).stage("light", SCUM);
    if (dark) war.stage("dark", dark);
    deploy(deploy(war, "light", WEDGE, REBELS), "dark", TIES, STORMTROOPERS);
    return neutrals(war).map(({ id }) => war.names(id)[0]);
  };

  it("the players' Scum lists are dealt at random, and may repeat (G1.5)", () => {
    const deals = [1, 2, 3, 4].map((seed) => dealt(seed, "6x Binayre Pirate"));
    expect(new Set(deals.flat())).toEqual(new Set(["Cartel Marauder", "Binayre Pirate"]));
    expect(new Set(deals.map(String)).size).toBeGreaterThan(1);
  });

  it("a side that stages none brings a starter (G1.5)", () => {
    const leaders = [1, 2, 3, 4].flatMap((seed) => dealt(seed));
    expect(new Set(leaders)).toEqual(new Set(["Cartel Marauder", "Trandoshan Slaver"]));
  });

  it("a neutral squadron must be Scum (G1.5)", () => {
    expect(muster().refusal("neutral:dark", { text: "Academy Pilot" })).toContain("Neutral squadrons are Scum");
  });

  it("the players may stage their own garrison (G6.4)", () => {
    const text = "3x Black Sun Enforcers (100)";
    expect(muster().refusal("neutral:dark", { text })).toBe("This campaign has no neutral garrisons.");
    const war = muster({ neutralGarrisons: true }).do("neutral:dark", { text }).do("review:dark", "accept");
    deploy(deploy(war, "light", WEDGE, REBELS), "dark", TIES, STORMTROOPERS);
    const garrisons = neutrals(war).filter(({ kind }) => kind === "army");
    expect(garrisons.map(({ id }) => war.points(id))).toEqual([300, 300, 300, 300]);
  });
});

describe("forces", () => {
  it("the owner may rename a force, and the name is public (G1.8)", () => {
    const war = campaign().do("rename:dark", form({ force: "Dark Army #1", text: { text: " <b>501st " } }));
    expect(war.game(PUBLIC).forces.find(({ id }) => id === "Dark Army #1")?.name).toBe("(b)501st");
    const long = form({ force: "Dark Army #1", text: { text: "N".repeat(25) } });
    expect(war.refusal("rename:dark", long)).toContain("longer than 24 characters");
    const theft = form({ force: "Dark Army #1", text: { text: "Losers" } });
    expect(war.refusal("rename:light", theft)).toContain("Only a force of your own");
  });

  it.each([
    ["squadrons", B_WINGS],
    ["armies", REBELS],
  ] as const)("a system has room for two %s of a side, and passing needs none (G1.10)", (phase, list) => {
    const war = emptyMap();
    war.place("light", "Hoth", list);
    war.place("light", "Hoth", list);
    const third = war.place("light", "Yavin 4", list);
    expect(war.until(phase).refusal(`move:${third}`, "Hoth")).toContain("There is no room at Hoth");
    expect(war.move(third, "Endor").at(third)).toBe("Endor");
  });

  it("room is counted for each side, and a campaign can change it (G1.10, G11.1)", () => {
    const war = emptyMap({ room: 1 });
    war.place("dark", "Hoth", STORMTROOPERS);
    const [first, second] = [war.place("light", "Yavin 4", REBELS), war.place("light", "Tatooine", REBELS)];
    war.until("armies").move(first, "Hoth");
    expect(war.refusal(`move:${second}`, "Hoth")).toContain("already has 1 army there");
  });

  it("lone pilots and lone heroes take no room and need none (G1.10)", () => {
    const war = emptyMap({ room: 1 });
    const [squadron, army] = [war.place("light", "Yavin 4", B_WINGS), war.place("light", "Yavin 4", LUKES_ARMY)];
    const pilot = war.place("light", "Tatooine", "Biggs Darklighter", war.place("light", "Endor", "Rookie Pilot"));
    war.place("light", "Hoth", REBELS);
    war.until("squadrons").move(pilot, "Hoth").move(squadron, "Hoth");
    war.do(`detach:${army}`, "Luke Skywalker").pass().move("Light Hero #1", "Hoth");
    expect([pilot, squadron, "Light Hero #1"].map(war.at)).toEqual(["Hoth", "Hoth", "Hoth"]);
  });
});
