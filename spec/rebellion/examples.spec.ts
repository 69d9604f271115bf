import {
  CARRIER,
  CHEWIE,
  CORVETTE,
  CRUISER,
  DESTROYER,
  DODONNA,
  FETT,
  HAN,
  LANDO,
  LEIA,
  LUKE,
  MOTHMA,
  PALPATINE,
  RIEEKAN,
  STATION,
  STORM,
  TARKIN,
  TIE,
  TRANSPORT,
  TROOPER,
  VADER,
  War,
  WEDGE,
  YARD,
} from "./kit";
import { without } from "../../src/modes/rebellion/data/terms";
import { forceOf } from "../../src/modes/rebellion/data/units";
import { changeCamp } from "../../src/modes/rebellion/rules/changes";
import { poolOf } from "../../src/modes/rebellion/rules/galaxy";
import { candidatesOf } from "../../src/modes/rebellion/view";

const BASE = "base-space";

function assign(war: War, mission: string, ...leaders: string[]): War {
  return war.answer("assign", { fields: { mission: { pick: mission }, leaders: { picks: leaders } } });
}

function e6(): War {
  const fleet = { "x-wing": 2, "y-wing": 2, [TRANSPORT]: 1, [CORVETTE]: 1, [CRUISER]: 1, [TROOPER]: 5, airspeeder: 2 };
  const war = new War().objectives("crippling-blow").set("kashyyyk", fleet);
  war.set(
    "malastare",
    { [TIE]: 3, [CARRIER]: 1, [DESTROYER]: 1, [STORM]: 3, "at-st": 1, "at-at": 1 },
    { subjugated: true },
  );
  return war.activate(RIEEKAN, "malastare").bring({ kashyyyk: fleet }).dice("hhdd --hss").pick(VADER);
}

function e7(): War {
  const war = e6().tactics("rebels", "space-concentrate-fire", "ground-critical-hit", "ground-onslaught");
  war.tactics("empire", "space-critical-hit", "space-outmaneuver", "ground-concentrate-fire");
  war.stack("space-take-it-down", "space-defensive-formation", "space-brilliant-strategy", "space-defensive-formation");
  war.stack("ground-bombardment", "ground-concentrate-fire");
  expect(war.thrown("rebels")).toEqual([4, 5]);
  war
    .pick("space-concentrate-fire")
    .dice("h-")
    .answer("reroll", { picks: ["5", "6"] })
    .pick("draw", "space-take-it-down");
  const [ship, carrier] = [`${DESTROYER} 1`, `${CARRIER} 1`];
  war.aim(`${TIE} 1`, `${TIE} 2`, ship, ship, carrier, carrier, ship);
  expect(war.damage(ship)).toBe(4);
  war.dice("sss-d ---").pick("space-outmaneuver", "space-critical-hit", ship, ship);
  expect([war.damage(ship), war.thrown("empire")]).toEqual([2, [5, 3]]);
  war.pick("draw", "draw", "space-brilliant-strategy", "space", "ground");
  return war.dice("sshd- d-").aim(`${CRUISER} 1`);
}

function e8(): War {
  const war = e7();
  expect(war.thrown("rebels")).toEqual([5, 2]);
  war
    .pick("draw", "ground-concentrate-fire")
    .dice("-h")
    .answer("reroll", { picks: ["5", "7"] });
  war.pick("ground-onslaught", "ground-critical-hit");
  return war
    .aim(`${STORM} 1`, "at-at 1", "at-at 1", "at-at 1", "at-at 1", "at-st 1", "at-st 1")
    .dice("sdh-- d--")
    .pick("none");
}

function e9(): War {
  const war = e8();
  expect(war.thrown("empire")).toEqual([5, 3]);
  war
    .pick("ground-concentrate-fire")
    .dice("-h")
    .answer("reroll", { picks: ["4", "7"] })
    .pick("ground-bombardment");
  return war.aim("airspeeder 2", `${TROOPER} 1`, "airspeeder 2", "airspeeder 2", "airspeeder 1", "airspeeder 1");
}

function e12(): War {
  const war = new War()
    .set("kessel", {}, { loyalty: "empire" })
    .set("mandalore", { [STORM]: 1 }, { loyalty: "empire", subjugated: false });
  war.set("nal-hutta", {}, { loyalty: "rebels" });
  return war.run({ kind: "build", sides: ["rebels", "empire"] }, { kind: "assign", side: "rebels" });
}

describe("the worked examples", () => {
  it("E1 hides the base (R2.1, R2.2, R2.3, R2.10)", () => {
    const { world } = new War();
    expect(world).toMatchObject({ base: "endor", time: 1, reputation: 14 });
    expect(
      [world.probeDeck, world.rebels.missions, world.empire.missions, world.objectives].map(({ length }) => length),
    ).toEqual([25, 6, 6, 1]);
  });

  it("E2 assigns, Rebels first, and checks skills only at the reveal (R4.1, R4.2, R4.3, R5.3)", () => {
    const war = assign(assign(new War(), "sabotage", RIEEKAN), "build-alliance", LEIA).pick("finish");
    assign(war, "rule-by-fear", PALPATINE);
    expect([poolOf(war.world, "rebels").length, poolOf(war.world, "empire").length]).toEqual([2, 3]);
    const bluff = assign(new War(), "rapid-mobilization", LEIA).pick("finish", "finish");
    expect(() => bluff.answer("reveal", { pick: `rapid-mobilization ${LEIA}` })).toThrow(
      "It needs 1 logistics, and its leaders have 0.",
    );
  });

  it("E3 activates a system, and locks what moved (R6.1, R6.2, R6.3)", () => {
    const war = new War()
      .activate(DODONNA, "nal-hutta")
      .bring({ bothawui: { [TRANSPORT]: 1, [TROOPER]: 2, "y-wing": 1 } });
    expect(war.site("nal-hutta").rebels).toEqual(["y-wing", TRANSPORT, TROOPER, TROOPER]);
    expect(war.activate(LEIA, "kessel").lanes()).toEqual([]);
  });

  it("E4 rolls an opposed mission (R5.5, R5.8, R5.13)", () => {
    const war = new War().reveal("rule-by-fear", [PALPATINE]).dice("sh- -d-").pick("mandalore", MOTHMA);
    expect(war.log()).toContain("Successes: 3 against 1.");
    expect(war.site("mandalore")).toMatchObject({ loyalty: "empire", subjugated: false });
    expect(war.world.empire.missions).toContain("rule-by-fear");
  });

  it.each([
    [VADER, 2],
    [FETT, 0],
  ])("E5 gives %s %i successes for the portrait (R5.9)", (leader, bonus) => {
    const war = new War()
      .put(LEIA, "corellia", { ring: "captured" })
      .reveal("retrieve-the-plans", [leader])
      .pick(LEIA, "none");
    expect(war.log()).toContain(`Successes: ${bonus} against 0.`);
  });

  it("E6 opens a combat (R7.3, R7.5)", () => {
    const { backs } = e6().session.view("public").game;
    expect(backs).toMatchObject({ rebels: { space: 1, ground: 2 }, empire: { space: 2, ground: 3 } });
  });

  it("E7 fights in space, and the lost still attack (R7.6, R7.7, R7.8, R7.10 to R7.13, R7.15, R7.16)", () => {
    const war = e7();
    expect([war.damage(`${CRUISER} 1`), war.damage(`${DESTROYER} 1`)]).toEqual([1, 2]);
    expect(war.site("malastare").empire.slice(0, 3)).toEqual([TIE, DESTROYER, STORM]);
  });

  it("E8 and E9 fight on the ground, and score after the reply (R14.4)", () => {
    expect([e8().damage("at-at 1"), e8().damage("at-st 1")]).toEqual([4, 2]);
    const war = e9().pick("crippling-blow");
    expect([war.world.reputation, war.count("malastare", TROOPER), war.count("malastare", "airspeeder")]).toEqual([
      13, 4, 0,
    ]);
    expect(war.site("malastare").empire).toEqual([TIE, DESTROYER, STORM, STORM]);
  });

  it("E10 retreats the ships and fights on without new cards (R8.1, R8.3, R8.4, R7.19)", () => {
    const war = new War().set("alderaan", {}, { loyalty: "rebels" });
    war
      .set("cato-neimoidia", { "x-wing": 1, [CORVETTE]: 1, [TROOPER]: 2, [CARRIER]: 1, [STORM]: 2 })
      .put(VADER, "cato-neimoidia");
    expect(war.activate(LEIA, "cato-neimoidia").until("rebels retreat").options()).toEqual([
      "none",
      "quiet",
      "alderaan",
      "kashyyyk",
    ]);
    war.pick("kashyyyk");
    expect(() => war.bring({ "cato-neimoidia": { "x-wing": 1 } })).toThrow("from 1 to 1");
    const { rebels, empire } = war.bring({ "cato-neimoidia": { "x-wing": 1, [CORVETTE]: 1 } }).world;
    expect([war.leader(LEIA).at, war.asked]).toEqual(["kashyyyk", "empire retreat"]);
    expect(war.pick("none").world.combat).toMatchObject({ round: 2, theater: "ground" });
    expect([war.world.rebels.tactics, war.world.empire.tactics]).toEqual([rebels.tactics, empire.tactics]);
  });

  it("E11 probes, recruits and builds (R10.5, R10.6, R10.8, R12.12)", () => {
    const war = new War().arrange((world) => {
      const [probes, cards] = [
        ["malastare", "yavin"],
        ["one-in-a-million", "independent-operation"],
      ];
      world.probeDeck = [...probes, ...without(world.probeDeck, probes)];
      changeCamp(world, "rebels", { actionDeck: [...cards, ...without(world.rebels.actionDeck, cards)] });
    });
    war.refresh().until("rebels recruit");
    expect([war.world.time, war.session.view("empire").game.probes]).toEqual([2, ["malastare", "yavin"]]);
    expect(candidatesOf(war.session.view("empire").game)).not.toContain("yavin");
    expect(war.options().map((id) => id.split(" ")[1])).toEqual([LUKE, WEDGE, LANDO]);
    war.pick(`one-in-a-million ${LUKE}`).until("rebels build");
    expect([war.leader(LUKE).at, war.world.rebels.actions, war.world.rebels.actionDeck.at(-1)]).toEqual([
      "pool",
      ["one-in-a-million"],
      "independent-operation",
    ]);
    expect(war.log("empire")).not.toContain("One in a Million");
  });

  it("E12 builds (R10.10, R10.11)", () => {
    expect(e12().pick("accept", "accept").queue("empire")).toEqual([
      forceOf({ [STORM]: 3, "at-st": 1, [TIE]: 1 }),
      forceOf({ [STORM]: 1, [TIE]: 1, [CARRIER]: 1 }),
      [TIE, DESTROYER],
    ]);
  });

  it("E13 deploys, Rebels first, two units to a place (R10.15, R10.16)", () => {
    const war = e12().pick("accept", "accept");
    const units = war.queue("rebels")[0];
    expect(units).toHaveLength(9);
    war.run(
      { kind: "deploy", side: "rebels", sent: [] },
      { kind: "deploy", side: "empire", sent: [] },
      { kind: "assign", side: "rebels" },
    );
    const places = [BASE, BASE, "bothawui", "bothawui", "kashyyyk", "kashyyyk", "nal-hutta", "nal-hutta", "naboo"];
    for (const [at, unit] of units.entries()) {
      if (at === 2) expect(() => war.form("send", { unit, place: BASE })).toThrow("no longer on offer");
      war.form("send", { unit, place: places[at] });
    }
    expect([war.asked, war.site("nal-hutta").rebels.length, war.world.fronts.empire.queue[0].length]).toEqual([
      "empire deploy",
      2,
      5,
    ]);
    expect(
      war
        .pick("accept")
        .queue("empire")
        .map(({ length }) => length),
    ).toEqual([3, 2, 0]);
  });

  it("E14 keeps a captive on the map (R11.1, R10.2)", () => {
    const war = new War()
      .set("alderaan", { [STORM]: 1 })
      .put(LEIA, "alderaan")
      .mission("capture-rebel-operative", [VADER], LEIA);
    war.refresh().until("rebels finish");
    expect([war.leader(LEIA), war.leader(VADER).at]).toEqual([
      expect.objectContaining({ at: "alderaan", ring: "captured" }),
      "pool",
    ]);
  });

  it.each(["none", "rebels"] as const)("E15 ends a subjugation over loyalty %s (R9.5, R9.6)", (loyalty) => {
    const war = new War().set("geonosis", { [STORM]: 1 }, { loyalty, subjugated: true });
    war.run({ kind: "build", sides: ["empire"] }, { kind: "assign", side: "rebels" }).pick("accept");
    expect(war.queue("empire")[1]).not.toContain("at-at");
    expect(war.mission("hit-and-run", [HAN], "geonosis").pick(STORM).site("geonosis")).toMatchObject({
      loyalty,
      subjugated: false,
    });
  });

  it("E16 moves loyalty a step at a time (R9.1)", () => {
    const war = new War().mission("build-alliance", [MOTHMA], "kessel");
    expect(war.site("kessel").loyalty).toBe("rebels");
    expect(war.mission("trade-negotiations", [VADER], "kessel").site("kessel").loyalty).toBe("none");
  });

  it("E17 builds a second Death Star, or loses it with its yard (R13.3, R13.4)", () => {
    const begun = (): War => new War({ base: "ilum" }).mission("construct-death-star", [TARKIN], "endor");
    const war = begun().set("endor", { [YARD]: 1, [TROOPER]: 1 });
    for (let round = 0; round < 3; round++)
      war.run({ kind: "deploy", side: "empire", sent: [] }, { kind: "assign", side: "rebels" });
    expect(() => war.form("send", { unit: STATION, place: "coruscant" })).toThrow("not being asked");
    expect(war.pick("station").site("endor").empire).toEqual([STATION]);
    const raided = begun().set("bespin", { "y-wing": 1 }).activate(CHEWIE, "endor").pick("all").until("empire pass");
    expect([raided.site("endor").empire, raided.queue("empire")]).toEqual([[], [[], [], []]]);
  });
});
