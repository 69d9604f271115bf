import { charactersIn, pointsOf } from "../../src/battles/fielded-list";
import { GM } from "../../src/engine/prompt";
import type { EditionId } from "../../src/lists/editions";
import { campaign, emptyMap, War } from "./kit";

const [SQUADRON, ARMY] = ["Light Squadron #1", "Light Army #1"];
/** The table of G11.3: standard, neutral and bonus. */
const SPACE: [EditionId, number, number, number][] = [
  ["xwing-1e", 100, 80, 50],
  ["xwing-2.0", 200, 160, 100],
  ["xwing-2.5-20", 20, 16, 10],
  ["xwing-2.5-50", 50, 40, 25],
  ["armada", 400, 320, 200],
];
const GROUND: [EditionId, number, number, number][] = [
  ["legion-800", 800, 640, 100],
  ["legion-1000", 1000, 800, 125],
];

function expectNear(points: number, limit: number, share: number): void {
  expect(points).toBeLessThanOrEqual(limit);
  expect(points).toBeGreaterThanOrEqual(limit * share);
}

describe.each(SPACE)("%s", (spaceEdition, standard, neutral, bonus) => {
  it("scales squadrons, neutrals and both bonuses (G11.2, G11.3)", () => {
    const war = campaign({ spaceEdition });
    const squadrons = war.game(GM).staged.filter(({ role }) => role === "squadron");
    expect(squadrons).toHaveLength(6);
    for (const { roster } of squadrons) expectNear(pointsOf(roster.units), standard, 0.95);
    expectNear(war.points("Hoth's neutrals"), neutral, 0.95);
    war.do("buy:space", "buy").until("squadrons").move(SQUADRON, "Endor");
    expect([war.briefing().edition, war.limits()]).toEqual([spaceEdition, [standard + bonus, neutral]]);
    expectNear(pointsOf(war.briefing().corners[0].roster.units), standard + bonus, 0.88);
    war.fight("attacker").until("2 light squadrons").move(SQUADRON, "Scarif");
    expect(war.limits()).toEqual([standard, standard + bonus]);
  });

  it("buries its named cards, and refills without them (G11.3, G7.4, G10.1)", () => {
    const war = campaign({ spaceEdition }).until("squadrons").move(SQUADRON, "Hoth");
    war.fight("attacker", { attacker: ["Wedge Antilles"] }).nextRound();
    expect(war.dead()).toEqual(["Wedge Antilles"]);
    expect(war.names(SQUADRON)).not.toContain("Wedge Antilles");
    expectNear(war.points(SQUADRON), standard, 0.88);
  });

  it("fields only the Resistance and the First Order, or in Armada their forerunners (G1.1, G11.3)", () => {
    const war = campaign({ spaceEdition }, { factions: { light: ["resistance"], dark: ["firstorder"] } });
    const factions = [SQUADRON, "Dark Squadron #1", ARMY].flatMap((id) => war.force(id)!.secrets!.roster.factions);
    expect(factions).toEqual(
      spaceEdition === "armada" ? ["rebel", "empire", "rebel"] : ["resistance", "firstorder", "rebel"],
    );
    for (const { roster, role } of war.game(GM).staged) {
      expectNear(pointsOf(roster.units), role === "army" ? 800 : standard, 0.75);
    }
  });

  it.each([10, 37, 333, 5000])("starts with forces that fit limits of %i (G11.1)", (limit) => {
    const points = { squadronPoints: limit, neutralPoints: limit, armyPoints: limit, garrisonPoints: limit };
    const war = campaign({ spaceEdition, neutralGarrisons: true, ...points });
    expect(war.game().forces).toHaveLength(12);
    for (const { id } of war.game().forces) expectNear(war.points(id), limit, 1 / limit);
  });
});

describe.each(GROUND)("%s", (groundEdition, standard, neutral, bonus) => {
  it("scales armies, garrisons and both bonuses (G11.3)", () => {
    const war = campaign({ groundEdition, neutralGarrisons: true });
    expectNear(war.points(ARMY), standard, 0.95);
    expectNear(war.points("Endor's garrison"), neutral, 0.95);
    war.do("buy:ground", "buy").until("squadrons").move(SQUADRON, "Hoth").fight("attacker");
    expect(war.move(ARMY, "Hoth").invade(ARMY).limits()).toEqual([standard + bonus, neutral]);
    const forces = war.fight("attacker").session.state.world.forces.filter(({ id }) => id.match(/Light|Dark Army/));
    war.arrange({ forces: forces.map((force) => ({ ...force, at: "Scarif" })) });
    expect(war.until("2 light armies").invade(ARMY).limits()).toEqual([standard, standard + bonus]);
  });
});

describe("factions", () => {
  it("a neutral too small for any ship is still Scum (G1.5)", () => {
    expect(campaign({ neutralPoints: 10 }).names("Hoth's neutrals")).toEqual(["Binayre Pirate"]);
  });

  it("a 2.x squadron is refilled from its own faction only (G11.3)", () => {
    const war = emptyMap({ spaceEdition: "xwing-2.0" });
    war.place("light", "Yavin 4", "Blue Squadron Rookie");
    war.until("reinforcement").do("refill:light", "reset");
    expect(war.refusal("refill:light:type", { text: "Bandit Squadron Pilot" })).toContain(
      "does not fight for the Resistance",
    );
    expect(
      war
        .options("refill:light:add")
        .map(({ label }) => label)
        .join(),
    ).not.toMatch(/Bandit|Biggs|Tala/);
  });

  it("nor does it take a lone pilot of the side's other faction (G11.3, G10.3)", () => {
    const war = emptyMap({ spaceEdition: "xwing-2.0" });
    const [resistance, rebels] = ["Blue Squadron Rookie", "Blue Squadron Escort"].map((list) =>
      war.place("light", "Hoth", list),
    );
    const pilot = war.place("light", "Yavin 4", "Biggs Darklighter", "a squadron that is gone");
    expect(war.until("squadrons").refusal(`orphan:${pilot}`, resistance)).toContain("of another faction");
    expect(war.choices(`orphan:${pilot}`)).toEqual([rebels, "staging"]);
  });

  it("a list of another edition is refused (G11.3)", () => {
    const text = "Game: X-Wing 1e\nRookie Pilot";
    expect(campaign({ spaceEdition: "armada" }).refusal("stage:light", { text })).toContain("X-Wing first edition");
  });
});

describe("long lists", () => {
  it("an Armada fleet of more than 20 can spend its bonus (G11.2, G4.3)", () => {
    const war = emptyMap({ spaceEdition: "armada" }).give("light", { bonuses: ["space"] });
    war.place("light", "Yavin 4", "5x CR90 Corvette B (40)\n20x Y-wing Squadron (10)");
    war.place("dark", "Hoth", "Victory I-class Star Destroyer");
    const { units } = war.until("squadrons").move(SQUADRON, "Hoth").briefing().corners[0].roster;
    expect(pointsOf(units)).toBe(600);
  });

  it("an army grows to the 20 units that Legion's table holds", () => {
    const war = campaign().until("armies").do(`detach:${ARMY}`, "Luke Skywalker").do("fill:light", "reset");
    expect(war.refusal("fill:light:type", { text: "12x Rebel Troopers (1)" })).toBe("A force holds at most 20 units.");
  });
});

describe("Armada's commanders", () => {
  const FLAGSHIP = "MC80 Assault Cruiser";
  const sunk = (fled: string[] = []): War => {
    const war = campaign({ spaceEdition: "armada" }).until("squadrons").move(SQUADRON, "Hoth");
    return war.fight("attacker", { attacker: [FLAGSHIP], fled });
  };

  it("die with their flagship, which returns without them (G11.2, G7.4)", () => {
    const war = sunk().nextRound();
    expect([war.dead(), war.names(SQUADRON).includes(FLAGSHIP)]).toEqual([["Admiral Ackbar"], true]);
    expect(charactersIn(war.units(SQUADRON)).map(({ name }) => name)).not.toContain("Admiral Ackbar");
  });

  it("live if the players say so, and fly out from home (G11.2, G10.3)", () => {
    const war = sunk([FLAGSHIP]).until("reinforcement").do("refill:light", "reset");
    war.do("refill:light:type", { text: `${FLAGSHIP} + Admiral Ackbar` }).nextRound();
    expect([war.dead(), war.names("Light Pilot #1"), war.at("Light Pilot #1")]).toEqual([[], [FLAGSHIP], "Yavin 4"]);
  });

  it("lead one fleet at a time, and a copy of the list leaves them out (G11.2, G7.5)", () => {
    const war = campaign({ spaceEdition: "armada" }).stage("light", "Name: Picket\nCR90 Corvette A + Admiral Ackbar");
    const picket = war.labelled("buy:logistics", "Picket");
    expect(war.refusal("buy:logistics", picket)).toContain("Admiral Ackbar is already on the map");
    expect(charactersIn(war.do("copy:light", picket).refit("review:light").plan.units)).toEqual([]);
  });
});
