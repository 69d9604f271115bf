import {
  CARRIER,
  CHEWIE,
  CORVETTE,
  DESTROYER,
  DODONNA,
  FETT,
  HAN,
  LEIA,
  LUKE,
  MOTHMA,
  OBI_WAN,
  PALPATINE,
  RIEEKAN,
  STATION,
  STORM,
  TAGGE,
  TARKIN,
  TIE,
  TRANSPORT,
  TROOPER,
  VADER,
  War,
  YARD,
} from "./kit";
import { fieldOf, optionsOf } from "../../src/engine/prompt";
import { ACTION } from "../../src/modes/rebellion/data/actions";
import { MISSION } from "../../src/modes/rebellion/data/cards";
import { PROFILES } from "../../src/modes/rebellion/data/leaders";
import { PLACE, regionOf, SYSTEM_IDS, SYSTEMS } from "../../src/modes/rebellion/data/map";
import { OBJECTIVE } from "../../src/modes/rebellion/data/objectives";
import { ADVANCED } from "../../src/modes/rebellion/data/positions";
import { UNITS } from "../../src/modes/rebellion/data/units";
import { slotsOf } from "../../src/modes/rebellion/rules/building";
import { changeCamp, changeFront } from "../../src/modes/rebellion/rules/changes";
import { openPlaces } from "../../src/modes/rebellion/rules/deployment";
import { belongsTo, holds, systemsWhere } from "../../src/modes/rebellion/rules/galaxy";
import { buildsAt, recruitsAt } from "../../src/modes/rebellion/rules/refresh";
import { FACES } from "../../src/modes/rebellion/rules/rolls";

const BASE = "base-space";
const IDLE = { kind: "assign", side: "rebels" } as const;
const builders = (war: War, side: "rebels" | "empire"): string[] => slotsOf(war.world, side).map(({ place }) => place);

describe("the pieces", () => {
  it("R1.1, R1.2: has 8 regions of 4 systems, 8 of them remote, and lanes that run both ways", () => {
    expect([SYSTEMS.length, SYSTEMS.every(({ id }) => regionOf(id).length === 4)]).toEqual([32, true]);
    expect(SYSTEMS.filter(({ queue, icons }) => queue === 0 && icons.length === 0)).toHaveLength(8);
    expect(SYSTEMS.every(({ id, neighbors }) => neighbors.every((near) => PLACE[near].neighbors.includes(id)))).toBe(
      true,
    );
  });

  it("R1.3, R1.4, R1.5, R1.6: has black fighters, red capital ships, six-sided dice and three leaders without tactics", () => {
    const colors = (role: string): Set<string> =>
      new Set(UNITS.filter((unit) => unit.role === role).map(({ color }) => color));
    expect([colors("fighter"), colors("capital")]).toEqual([new Set(["black"]), new Set(["red"])]);
    expect([...FACES].sort()).toEqual(["blank", "blank", "direct hit", "hit", "hit", "special"]);
    expect(PROFILES.filter(({ space }) => space === 0).map(({ id }) => id)).toEqual([FETT, "janus-greejatus", MOTHMA]);
  });

  it("R1.8, R1.9: refills the mission deck from its discards, and never the probes", () => {
    const war = new War().arrange((world) => {
      changeCamp(world, "empire", { missionDeck: ["detained"] });
      changeFront(world, "empire", { discards: ["interrogation", "construct-factory"] });
      world.probeDeck = ["ilum"];
    });
    const { empire, fronts, probes } = war.refresh().until("recruit").world;
    expect([empire.missions.slice(-2), fronts.empire.discards, probes]).toEqual([
      ["detained", "interrogation"],
      ["construct-factory"],
      ["ilum"],
    ]);
  });
});

describe("set-up", () => {
  it("R2.2, R2.4 to R2.6: stacks the objectives by stage, and deals no action cards in the basic game", () => {
    const { objectives, objectiveDeck, rebels, empire, sites } = new War().world;
    expect([...objectives, ...objectiveDeck].map((card) => OBJECTIVE[card].stage).join("")).toBe("111112222233333");
    expect([rebels.actions, rebels.actionDeck.length, empire.actionDeck.length]).toEqual([[], 12, 12]);
    expect(sites.mandalore).toMatchObject({ subjugated: true, empire: expect.arrayContaining([STATION]) });
  });

  it("R2.11: keeps the basic base away from Imperial units", () => {
    expect(new War({ base: "" }).options()).toEqual([
      "nal-hutta",
      "bothawui",
      "tatooine",
      "rodia",
      "geonosis",
      "ryloth",
      "utapau",
      "endor",
      "dantooine",
      "ilum",
    ]);
  });

  it.each([1, 2, 3])("R2.5, R2.7, R2.8, R2.9, R2.10: lays out advanced game %i", (seed) => {
    const war = new War({ setup: "advanced", seed, base: "" });
    const where = (test: Parameters<typeof systemsWhere>[1]): string[] => systemsWhere(war.world, test);
    const imperial = where((site) => belongsTo(site, "empire"));
    expect([
      where((site) => site.loyalty === "rebels").length,
      where((site) => site.subjugated).length,
      imperial.length,
    ]).toEqual([3, 2, 6]);
    for (let sent = 0; sent < 12; sent++) war.form("send", { unit: STORM, place: "coruscant" });
    war.form("send", { unit: "at-at", place: "coruscant" });
    expect(() => war.form("send", { unit: "at-st", place: "coruscant" })).toThrow("still needs a ground unit");
    war.pick("accept").form("send", { unit: TROOPER, place: "hoth" });
    expect(imperial.every((id) => holds(war.site(id).empire, "ground"))).toBe(true);
    expect(imperial.flatMap((id) => war.site(id).empire)).toHaveLength(ADVANCED.empire.units.length);
    expect(() => war.form("send", { unit: TROOPER, place: "ilum" })).toThrow("no longer on offer");
    expect(war.pick("accept").until("hide").options()).toHaveLength(26);
    const { rebels, empire, fronts, probeDeck } = war.pick("endor").world;
    const dealt = [...rebels.actions, ...fronts.rebels.played, ...empire.actions];
    expect([dealt.map((card) => ACTION[card].deck), probeDeck.length]).toEqual([Array(4).fill("starting"), 25]);
  });
});

describe("the round and its missions", () => {
  it("R3.1, R5.1, R5.2: alternates turns until both have passed, and lets a side that passed oppose", () => {
    const war = new War().plan("rule-by-fear", [PALPATINE]).turn("rebels").pick("pass");
    war.answer("reveal", { pick: `rule-by-fear ${PALPATINE}` }).pick("sullust");
    expect([war.asked, war.pick("none").asked]).toEqual(["rebels oppose", "empire pass"]);
    expect(war.pick("pass").until("finish").world).toMatchObject({ time: 2, phase: "assignment" });
  });

  it("R4.4: offers assignment cards only with their leader in the pool", () => {
    const war = new War().hold("rebel-planning").hold("ambush");
    expect(war.options("play")).toEqual([`rebel-planning ${DODONNA}`]);
  });

  it("R5.4, R5.6, R5.15: resolves without opposition, and may achieve nothing", () => {
    const war = new War().put(LEIA, "corellia").reveal("secret-weapons-research", [TAGGE]).pick("corellia");
    expect([war.asked, war.leader(TAGGE).at, war.world.fronts.empire.discards]).toEqual([
      "rebels pass",
      "corellia",
      ["secret-weapons-research"],
    ]);
    expect(war.mission("build-alliance", [MOTHMA], "naboo").log()).toContain("Build Alliance succeeds.");
  });

  it("R5.7, R5.10: is opposed by a leader without icons, and fails on a tie", () => {
    const war = new War().put(TAGGE, "kessel").reveal("build-alliance", [MOTHMA]).pick("kessel", "none");
    expect([war.site("kessel").loyalty, war.log().includes("Successes: 0 against 0.")]).toEqual(["none", true]);
  });

  it("R5.11, R5.12, R5.14, R11.2, R11.6: rolls all skills for both sides, at most 10, and the captive opposes", () => {
    const war = new War().put(LEIA, "corellia", { ring: "captured" }).put(TARKIN, "corellia").put(VADER, "corellia");
    war.reveal("lure-of-the-dark-side", [PALPATINE]).pick(LEIA, DODONNA);
    expect([war.thrown("empire"), war.thrown("rebels")]).toEqual([
      [5, 5],
      [5, 3],
    ]);
    expect(war.log()).toMatch(/Empire rolls.*\n.*Alliance rolls/);
    const other = new War()
      .put(LEIA, "corellia", { ring: "captured" })
      .reveal("rule-by-fear", [VADER])
      .pick("corellia", "none");
    expect(other.log()).not.toContain("rolls");
  });

  it("R5.17: cannot aim at leaders in a pool or the base space", () => {
    const war = new War().put(LEIA, BASE).plan("detained", [VADER]);
    expect(() => war.answer("reveal", { pick: `detained ${VADER}` })).toThrow("It has no legal target.");
  });

  it("R14.9, R14.10: rerolls with Yoda once a round, before R2-D2", () => {
    const war = new War().put(LUKE, "sullust", { ring: "yoda" }).put(LEIA, "sullust", { ring: "r2-d2" });
    war.reveal("rule-by-fear", [TARKIN]).dice("h -- s").pick("sullust", "none");
    expect([war.asked, war.pick("black blank").asked]).toEqual(["rebels yoda", "rebels astromech"]);
    expect(war.pick("none").log()).toContain("Successes: 1 against 2.");
    expect(war.reveal("rule-by-fear", [VADER]).pick("sullust", "none").asked).toBe("rebels pass");
  });
});

describe("movement", () => {
  it("R6.4: counts capacity for each origin, from the ships that leave it", () => {
    const war = new War().set("alderaan", { [STORM]: 2, [DESTROYER]: 1 }).activate(VADER, "cato-neimoidia");
    expect(() => war.bring({ corellia: { [CARRIER]: 1 }, alderaan: { [STORM]: 1 } })).toThrow(
      "leaving Alderaan have room for 0",
    );
    expect(() => war.bring({ sullust: { [TIE]: 1 } })).toThrow("room for 0, and 1 need it");
  });

  it("R6.6, R6.7: is locked by its own leaders of any kind, and by no enemy", () => {
    const war = new War()
      .put(FETT, "corellia")
      .put(LEIA, "sullust")
      .set("alderaan", { [YARD]: 1 })
      .activate(VADER, "cato-neimoidia");
    expect([...new Set(war.lanes().map((lane) => lane.split(" ")[0]))]).toEqual(["sullust"]);
    expect(war.pick("none").asked).toBe("rebels pass");
    expect(() => war.form("activate", { leader: MOTHMA, place: "naboo" })).toThrow("no longer on offer");
  });

  it("R6.5, R9.7: subjugates only after the combat", () => {
    const war = new War()
      .set("naboo", { [TROOPER]: 1 })
      .activate(VADER, "naboo")
      .bring({ sullust: { [DESTROYER]: 1, [STORM]: 1 } });
    expect(war.site("naboo").subjugated).toBe(false);
    expect(war.dice("h").until("rebels pass").site("naboo")).toMatchObject({ subjugated: true, loyalty: "rebels" });
  });
});

describe("loyalty and sabotage", () => {
  it("R9.2, R9.3, R9.4, R9.7: never moves Coruscant, and moves loyalty under a subjugation", () => {
    const war = new War().mission("build-alliance", [MOTHMA], "coruscant").mission("build-alliance", [LEIA], "sullust");
    expect([war.site("coruscant").loyalty, war.site("sullust").loyalty]).toEqual(["empire", "rebels"]);
    expect([belongsTo(war.site("sullust"), "empire"), belongsTo(war.site("sullust"), "rebels")]).toEqual([true, false]);
  });

  it("R9.8, R9.9, R10.11, R10.12: builds and deploys nothing under sabotage, enemies or, for the Rebels, subjugation", () => {
    const war = new War()
      .set("corellia", {}, { sabotaged: true })
      .set("mustafar", { "x-wing": 1 })
      .set("naboo", { [STORM]: 1 }, { subjugated: true });
    expect(builders(war, "empire")).toEqual(["saleucami", "naboo", "sullust", "coruscant", "mandalore"]);
    expect(openPlaces(war.world, "empire", [])).toEqual(builders(war, "empire"));
    expect(openPlaces(war.world, "rebels", [])).toEqual([BASE, "bothawui", "kashyyyk"]);
  });
});

describe("Refresh", () => {
  it("R10.1, R14.2, R14.3: scores one objective, before the leaders return", () => {
    const war = new War().objectives("leave-no-one-behind", "inspire-sympathy").put(LEIA, "naboo").refresh();
    expect([war.options().slice(0, 2), war.leader(LEIA).at]).toEqual([
      ["leave-no-one-behind", "inspire-sympathy"],
      "naboo",
    ]);
    expect([war.pick("leave-no-one-behind").asked, war.world.scored]).toEqual([
      "rebels recruit",
      ["leave-no-one-behind"],
    ]);
  });

  it("R10.3, R10.4: takes back face-down missions, and discards to 10 but no starting mission", () => {
    const war = new War().plan("sabotage", [LEIA]);
    war
      .arrange((world) =>
        changeCamp(world, "rebels", { missions: [...world.rebels.missions, ...Array(3).fill("hidden-fleet")] }),
      )
      .refresh();
    expect([war.asked, war.options().some((card) => MISSION[card].deck === "starting")]).toEqual([
      "rebels discard",
      false,
    ]);
    expect([
      war.pick("hidden-fleet").world.rebels.missions.length,
      war.world.rebels.missions.includes("sabotage"),
    ]).toEqual([10, true]);
  });

  it("R10.7: recruits on 2 to 5, and builds on even spaces to 14", () => {
    const spaces = Array.from({ length: 16 }, (_, at) => at + 1);
    expect([spaces.filter(recruitsAt), spaces.filter(buildsAt)]).toEqual([
      [2, 3, 4, 5],
      [2, 4, 6, 8, 10, 12, 14],
    ]);
  });

  it("R10.9: draws on until a card offers a new leader, and announces both together", () => {
    const war = new War().put(HAN, "pool").put(CHEWIE, "pool");
    war.arrange((world) =>
      changeCamp(world, "rebels", { actionDeck: ["an-old-friend", "wookiee-guardian", "ambush", "undercover"] }),
    );
    expect(war.run({ kind: "recruit" }, IDLE).options()).toEqual([
      "ambush general-madine",
      "an-old-friend",
      "wookiee-guardian",
    ]);
    expect(war.pick("ambush general-madine").leader("general-madine")).toBeUndefined();
    expect(war.until("finish").log()).toMatch(/Alliance recruits General Madine[^]*Empire recruits/);
  });

  it("R10.12, R10.14: builds in secret, any unit of the exact icon or none", () => {
    const war = new War().run({ kind: "build", sides: ["rebels", "empire"] }, IDLE);
    const order = war.session.view("rebels").prompts.find(({ id }) => id === "order:rebels");
    expect(optionsOf(fieldOf(order?.question, "3")).map(({ id }) => id)).toEqual([
      "x-wing",
      "y-wing",
      TRANSPORT,
      "nothing",
    ]);
    war.form("order:rebels", {
      1: "nothing",
      2: "nothing",
      3: "y-wing",
      4: "nothing",
      5: "nothing",
      6: TRANSPORT,
      7: "nothing",
    });
    expect([war.queue("rebels")[0], war.pick("accept").queue("rebels")[0]]).toEqual([[], ["y-wing", TRANSPORT]]);
  });

  it("R1.7, R10.13: frees a unit that is out of supply by destroying one, but never a Death Star", () => {
    const war = new War().set("kessel", { [CORVETTE]: 2 }).enqueue("rebels", 3, { [CORVETTE]: 1 });
    war.run({ kind: "obtain", side: "rebels", orders: [{ unit: CORVETTE, space: 2 }] }, IDLE);
    expect(war.options()).toEqual(["none", "kessel", "bothawui"]);
    expect([war.pick("kessel").count("kessel", CORVETTE), war.queue("rebels")[1]]).toEqual([1, [CORVETTE]]);
    war.set("ilum", { [STATION]: 1 }).mission("construct-death-star", [TAGGE], "hoth");
    expect([war.asked, war.queue("empire")[2]]).toEqual(["rebels pass", []]);
  });

  it("R10.17: returns held units to space 1", () => {
    const war = new War().enqueue("rebels", 1, { "x-wing": 1 }).enqueue("rebels", 2, { "y-wing": 1 });
    expect(war.run({ kind: "deploy", side: "rebels", sent: [] }, IDLE).pick("hold").queue("rebels")).toEqual([
      ["x-wing", "y-wing"],
      [],
      [],
    ]);
  });
});

describe("captives", () => {
  it("R11.3, R11.5, R11.10: moves with a carrying ship for no capacity, and is free once unguarded", () => {
    const jailed = (): War => new War().put(LEIA, "corellia", { ring: "captured" }).activate(VADER, "cato-neimoidia");
    expect(() => jailed().bring({ corellia: { [LEIA]: 1 } })).toThrow("only with a ship that has transport capacity");
    expect(jailed().pick("all").leader(LEIA)).toMatchObject({ at: "cato-neimoidia", ring: "captured" });
    expect(
      jailed()
        .bring({ corellia: { [CARRIER]: 1, [STORM]: 1 } })
        .leader(LEIA),
    ).toMatchObject({ at: BASE, ring: "none" });
  });

  it("R11.4, R11.8: frees the first captive for a second, unless it is frozen, and discards the old ring", () => {
    const capture = (ring: "captured" | "carbonite"): War =>
      new War()
        .put(LEIA, "corellia", { ring })
        .put(LUKE, "sullust", { ring: "c-3po" })
        .mission("capture-rebel-operative", [VADER], LUKE);
    expect([capture("captured").leader(LEIA).at, capture("carbonite").leader(LEIA).at]).toEqual([BASE, "corellia"]);
    expect(capture("captured").leader(LUKE).ring).toBe("captured");
  });

  it("R11.7: lets the rescuers choose who leaves", () => {
    const war = new War()
      .put(LEIA, "corellia", { ring: "carbonite" })
      .mission("daring-rescue", [DODONNA, OBI_WAN], "corellia")
      .pick(OBI_WAN);
    expect([war.leader(OBI_WAN).at, war.leader(DODONNA).at, war.world.reputation]).toEqual([BASE, "corellia", 14]);
  });

  it("R11.9, R11.10: puts a turned leader in the Imperial pool at Refresh", () => {
    const war = new War()
      .put(LEIA, "corellia", { ring: "captured" })
      .mission("lure-of-the-dark-side", [PALPATINE], LEIA);
    expect(war.refresh().until("finish").activate(LEIA, "naboo").asked).toBe("empire move");
  });
});

describe("the hidden base", () => {
  const landing = (units: Record<string, number>): War =>
    new War().set("hoth", units).put(MOTHMA, BASE).activate(VADER, "endor").pick("all");

  it("R12.1, R12.2: joins the base space to its system and the neighbours, for the Rebels alone", () => {
    const war = new War().set("hoth", { [CORVETTE]: 1 });
    expect(war.activate(LEIA, "bespin").lanes()).toContain(`${BASE} x-wing`);
    expect(war.activate(LEIA, "ryloth").lanes()).toEqual([]);
    expect(war.activate(LEIA, BASE).pick("all").count(BASE, CORVETTE)).toBe(1);
    expect(() => war.activate(VADER, BASE)).toThrow("no longer on offer");
  });

  it("R12.3, R12.4: is revealed by ground units or loyalty, and not by ships", () => {
    expect(landing({ [STATION]: 1 }).world).toMatchObject({ suspects: expect.arrayContaining(["endor", "ilum"]) });
    const war = landing({ [CARRIER]: 1, [STORM]: 1 });
    expect([war.world.exposed, war.count("endor", TROOPER), war.leader(MOTHMA).at, war.world.combat?.at]).toEqual([
      "endor",
      3,
      "endor",
      "endor",
    ]);
    expect(new War({ base: "ryloth" }).mission("trade-negotiations", [VADER], "ryloth").world.exposed).toBe("ryloth");
  });

  it("R12.5, R12.11: may be unmasked, which starts a combat and keeps the turn", () => {
    const war = new War()
      .set("endor", { [TIE]: 1 })
      .turn("rebels")
      .answer("unmask", { pick: "base" });
    expect([war.world.combat?.first, war.dice("h").until("pass").asked]).toEqual(["rebels", "rebels pass"]);
  });

  it("R12.6, R12.7: once revealed, takes what cards send to it, and builds until it is besieged", () => {
    const war = new War()
      .turn("rebels")
      .answer("unmask", { pick: "base" })
      .mission("base-defenses", [RIEEKAN], "naboo");
    expect([war.count("endor", "ion-cannon"), openPlaces(war.world, "rebels", []).includes(BASE)]).toEqual([1, false]);
    expect([
      builders(war, "rebels").includes(BASE),
      builders(war.set("endor", { [TROOPER]: 1, [TIE]: 1 }), "rebels").includes(BASE),
    ]).toEqual([true, false]);
  });

  const relocating = (leaders: string[]): War => {
    const top = ["ilum", "kessel", "hoth", "rodia", "ryloth"];
    const war = new War().set("kessel", { [CARRIER]: 1 }).set("rodia", {}, { destroyed: true });
    war.arrange((world) => (world.probeDeck = [...top, ...world.probeDeck.filter((id) => !top.includes(id))]));
    return war.mission("rapid-mobilization", leaders, BASE).pick("pass", "pass", "relocate");
  };

  it("R12.8, R12.9: relocates to a legal probe, and leaves everything in the old system", () => {
    expect(relocating([MOTHMA, LEIA]).options()).toContain("ryloth");
    const war = relocating([MOTHMA]);
    expect(war.options()).toEqual(["none", "ilum", "hoth"]);
    const { base, exposed, probes, probeDeck, suspects } = war.pick("hoth").world;
    expect([base, exposed, probes[0], war.site(BASE).rebels, war.count("endor", TROOPER)]).toEqual([
      "hoth",
      undefined,
      "endor",
      [],
      3,
    ]);
    expect([probeDeck.slice(-3).sort(), suspects.includes("hoth"), suspects.includes("endor")]).toEqual([
      ["ilum", "kessel", "rodia"],
      true,
      false,
    ]);
  });

  it("R12.10: may stay after looking", () => {
    const war = relocating([MOTHMA]).pick("none");
    expect([war.world.base, war.world.probeDeck.slice(-4).sort(), war.log("empire").includes("Endor")]).toEqual([
      "endor",
      ["hoth", "ilum", "kessel", "rodia"],
      false,
    ]);
  });
});

describe("destroyed systems", () => {
  it("R13.2: cannot have the Death Star picked by a card", () => {
    expect(new War().mission("hit-and-run", [HAN], "mandalore").options()).toEqual([TIE, STORM, "at-st", "none"]);
  });

  it("R13.7, R13.9: loses Rebel ground units, markers and icons, and all ground units beyond capacity", () => {
    const war = new War().set(
      "naboo",
      { [STATION]: 1, [STORM]: 9, [TROOPER]: 1 },
      { sabotaged: true, subjugated: true },
    );
    war.mission("superlaser-online", [TARKIN], "naboo").until("pass");
    expect(war.site("naboo")).toMatchObject({
      destroyed: true,
      loyalty: "none",
      sabotaged: false,
      subjugated: false,
      rebels: [],
    });
    expect([war.count("naboo", STORM), builders(war, "empire").includes("naboo")]).toEqual([8, false]);
    war
      .put(TARKIN, "pool")
      .activate(VADER, "rodia")
      .bring({ naboo: { [STATION]: 1, [STORM]: 1 } });
    expect(war.site("naboo").empire).toEqual([]);
  });
});

describe("victory", () => {
  it("R15.1: goes to the Rebels when time reaches reputation", () => {
    const war = new War().arrange((world) => (world.time = 13)).refresh();
    expect(war.world.ending?.winner).toBe("rebels");
  });

  it("R15.2, R14.5, R14.6: keeps reputation between time and 16", () => {
    const war = new War()
      .arrange((world) => (world.time = 13))
      .set("coruscant", { [TROOPER]: 1 })
      .objectives("heart-of-the-empire");
    expect(war.refresh().pick("heart-of-the-empire").world).toMatchObject({
      reputation: 13,
      ending: { winner: "rebels" },
    });
    const frozen = new War().arrange((world) => (world.reputation = 16)).put(LEIA, "corellia", { ring: "captured" });
    expect(frozen.mission("carbon-freezing", [VADER], LEIA).world.reputation).toBe(16);
  });

  it("R3.2, R15.3, R15.5: goes to the Empire when the base falls, before an objective can be scored", () => {
    const war = new War()
      .arrange((world) => (world.time = 13))
      .objectives("crippling-blow")
      .set(BASE, { [TROOPER]: 3 });
    war
      .set("endor", { [STORM]: 4 })
      .turn("rebels")
      .dice("hhh hhh")
      .answer("unmask", { pick: "base" })
      .until("over");
    expect(war.world).toMatchObject({ reputation: 14, ending: { winner: "empire" } });
  });

  it("R15.4: goes to the Empire when the hidden base's system is destroyed", () => {
    const war = new War().set("endor", { [STATION]: 1 }).mission("superlaser-online", [TARKIN], "endor");
    expect(war.world.ending?.reason).toBe("The Empire wins: the base was destroyed with Endor.");
    expect(SYSTEM_IDS.filter((id) => war.site(id).destroyed)).toEqual(["endor"]);
  });
});
