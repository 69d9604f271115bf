import {
  CARRIER,
  CHEWIE,
  CORVETTE,
  CRUISER,
  DESTROYER,
  DODONNA,
  eachCard,
  FETT,
  HAN,
  LANDO,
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
  WEDGE,
  YARD,
} from "./kit";
import { IMPERIAL_MISSIONS } from "../../src/modes/rebellion/data/imperial-missions";
import { REBEL_MISSIONS } from "../../src/modes/rebellion/data/rebel-missions";
import { profileOf } from "../../src/modes/rebellion/rules/galaxy";

const BASE = "base-space";
const jailed = (war: War, id = LEIA): War => war.put(id, "corellia", { ring: "captured" });
const projectsOf = (war: War): number => 10 - war.world.projectDeck.length;

eachCard("the Empire's missions and projects (R16.1, R16.2, R16.6)", IMPERIAL_MISSIONS, {
  "rule-by-fear": (war) => {
    expect(war.reveal("rule-by-fear", [PALPATINE]).options()).not.toContain("naboo");
    expect(war.pick("sullust", "none").site("sullust")).toMatchObject({ loyalty: "empire", subjugated: false });
  },
  "gather-intel": (war) => {
    expect(war.mission("gather-intel", [TARKIN], "naboo").world.probes).toHaveLength(1);
    war.set(BASE, { [TROOPER]: 11 });
    expect(war.mission("gather-intel", [PALPATINE], "naboo").world.probes).toHaveLength(3);
  },
  "capture-rebel-operative": (war) => {
    war.put(LEIA, "corellia").put(MOTHMA, "naboo");
    expect(war.reveal("capture-rebel-operative", [VADER]).options()).toEqual([LEIA]);
    expect(war.dice("s").pick(LEIA, "none").leader(LEIA).ring).toBe("captured");
  },
  "research-and-development": (war) => {
    const [first, second] = war.world.projectDeck;
    war.mission("research-and-development", [TAGGE], "corellia").pick(second);
    expect([war.world.empire.missions.includes(second), war.world.projectDeck.at(-1)]).toEqual([true, first]);
    war.set("mustafar", {}, { sabotaged: true }).mission("research-and-development", [TARKIN], "mustafar").pick("2");
    expect([war.site("mustafar").sabotaged, projectsOf(war)]).toEqual([false, 2]);
  },
  "display-of-power": (war) =>
    expect(war.mission("display-of-power", [PALPATINE], "naboo").site("naboo").loyalty).toBe("empire"),
  "trade-negotiations": (war) =>
    expect(war.mission("trade-negotiations", [VADER], "naboo").site("naboo").loyalty).toBe("none"),
  "imperial-propaganda": (war) => {
    war.mission("imperial-propaganda", [VADER], "mandalore");
    expect([war.site("kashyyyk").loyalty, war.site("naboo").loyalty]).toEqual(["none", "rebels"]);
  },
  "fear-will-keep-them-in-line": (war) => {
    war.mission("fear-will-keep-them-in-line", [TARKIN], "mandalore").pick("malastare");
    expect(war.options()).toEqual(["mandalore", "kashyyyk"]);
    expect([war.pick("kashyyyk").site("kashyyyk").loyalty, war.site("malastare").loyalty]).toEqual(["none", "empire"]);
  },
  "double-our-efforts": (war) => {
    war.enqueue("empire", 3, { [DESTROYER]: 1, [TIE]: 1 }).mission("double-our-efforts", [TARKIN], "corellia");
    expect(war.pick(`${TIE} 3`).queue("empire")).toEqual([[], [TIE], [DESTROYER]]);
    war.mission("double-our-efforts", ["moff-jerjerrod"], "corellia").pick(`${DESTROYER} 3`);
    expect(war.options()).toEqual([`${TIE} 2`]);
    expect(war.pick(`${TIE} 2`).queue("empire")).toEqual([[TIE], [DESTROYER], []]);
  },
  "lure-of-the-dark-side": (war) => {
    jailed(war, LUKE).mission("lure-of-the-dark-side", [PALPATINE], LUKE);
    expect([war.leader(LUKE), war.world.reputation]).toEqual([
      expect.objectContaining({ side: "empire", ring: "dark-side" }),
      15,
    ]);
    expect(jailed(war).mission("lure-of-the-dark-side", [PALPATINE], LEIA).world.reputation).toBe(15);
  },
  "interrogation-droid": (war) => {
    jailed(war).mission("interrogation-droid", ["colonel-yularen"], LEIA).pick("ilum", "ryloth");
    expect(war.log("empire")).toContain("The base is in one of Ryloth, Endor and Ilum.");
    expect(war.world.suspects).toEqual(["ryloth", "endor", "ilum"]);
  },
  "homing-beacon": (war) => {
    jailed(war).mission("homing-beacon", ["colonel-yularen"], LEIA);
    expect([war.asked, war.options()]).toEqual(["rebels release", ["mustafar", "bespin", "hoth", "endor"]]);
    expect([war.pick("hoth").leader(LEIA), war.world.suspects]).toEqual([
      expect.objectContaining({ at: "hoth", ring: "none" }),
      ["endor"],
    ]);
  },
  "long-range-probe": (war) => {
    expect(war.mission("long-range-probe", [PALPATINE], "ilum").world.suspects).not.toContain("ilum");
    expect(war.mission("long-range-probe", [PALPATINE], "endor").log("empire")).toContain("The base is in Endor.");
    expect(war.world.exposed).toBeUndefined();
  },
  "intercept-transmissions": (war) => {
    const [top, ninth] = [war.world.probeDeck[7], war.world.probeDeck[8]];
    war.set(top, { [CARRIER]: 1 }).set(ninth, { [CARRIER]: 1 });
    war.mission("intercept-transmissions", [PALPATINE], [top, ninth].includes("naboo") ? "kashyyyk" : "naboo");
    expect([war.world.probes, war.world.probeDeck.length]).toEqual([[top], 24]);
  },
  "probe-droid-initiative": (war) => {
    expect(war.mission("probe-droid-initiative", [TARKIN], "sullust").world.probes).toHaveLength(2);
    expect(war.mission("probe-droid-initiative", ["admiral-ozzel"], "sullust").world.probes).toHaveLength(6);
  },
  detained: (war) => {
    war.put(LEIA, "naboo").mission("detained", [TAGGE], LEIA);
    expect(war.refresh().until("rebels finish").leader(LEIA).at).toBe("naboo");
    expect(war.refresh().until("rebels finish").leader(LEIA).at).toBe("pool");
  },
  "collect-bounty": (war) => {
    war.put(LEIA, "felucia").mission("collect-bounty", [FETT, TAGGE], LEIA);
    expect(war.options()).toEqual(["saleucami", "mandalore"]);
    war.pick("mandalore");
    expect([LEIA, FETT, TAGGE].map((id) => war.leader(id).at)).toEqual(["mandalore", "mandalore", "mandalore"]);
    expect(war.leader(LEIA).ring).toBe("captured");
  },
  "carbon-freezing": (war) => {
    jailed(war).mission("carbon-freezing", [VADER], LEIA);
    expect([war.leader(LEIA).ring, war.world.reputation]).toEqual(["carbonite", 15]);
  },
  interrogation: (war) => {
    jailed(war).objectives("liberation").mission("interrogation", [VADER], LEIA);
    expect([war.log("empire").includes("You see Liberation."), war.log("public").includes("Liberation")]).toEqual([
      true,
      false,
    ]);
  },
  "retrieve-the-plans": (war) => {
    jailed(war)
      .objectives("liberation", "major-victory")
      .mission("retrieve-the-plans", [VADER], LEIA)
      .pick("liberation");
    expect([war.world.objectives, war.world.objectiveDeck.at(-1)]).toEqual([["major-victory"], "liberation"]);
  },
  "hunt-them-down": (war) => {
    war.mission("hunt-them-down", [VADER], "bothawui").pick("x-wing");
    expect(war.options()).toEqual(["y-wing", TROOPER, "none"]);
    expect([war.pick(TROOPER).count("bothawui", TROOPER), war.count("bothawui", "x-wing"), war.asked]).toEqual([
      2,
      0,
      "rebels pass",
    ]);
  },
  "planetary-conquest": (war) => {
    war.mission("planetary-conquest", [VADER], "bothawui");
    expect(() => war.bring({ coruscant: { [STORM]: 3 } })).toThrow("from 0 to 2");
    expect(() => war.bring({ coruscant: { [STORM]: 1 }, sullust: { [STORM]: 1 } })).toThrow("from one system");
    war.bring({ coruscant: { [STORM]: 2, "at-st": 1, "at-at": 1 } });
    expect([war.site("bothawui").empire.length, war.world.combat?.first]).toEqual([4, "empire"]);
  },
  "address-delays": (war) => {
    war
      .set("sullust", { [STORM]: 1 }, { sabotaged: true })
      .mission("address-delays", [TAGGE], "sullust")
      .pick("accept");
    expect(war.queue("empire")).toEqual([[], [STORM, "at-at"], []]);
  },
  "secret-weapons-research": (war) =>
    expect(projectsOf(war.mission("secret-weapons-research", [TAGGE], "sullust"))).toBe(2),
  "construct-death-star": (war) => {
    war.mission("construct-death-star", [TARKIN], "hoth");
    expect([war.site("hoth").empire, war.queue("empire")[2]]).toEqual([[YARD], [STATION]]);
  },
  "construct-super-star-destroyer": (war) => {
    expect(war.reveal("construct-super-star-destroyer", [TAGGE]).options()).toEqual(["corellia"]);
    expect(war.pick("corellia").queue("empire")[2]).toEqual(["super-star-destroyer"]);
  },
  "construct-factory": (war) => {
    war.set("corellia", {}, { sabotaged: true }).mission("construct-factory", [TAGGE], "corellia").pick("accept");
    expect([war.site("corellia").sabotaged, war.queue("empire")[2]]).toEqual([false, [TIE, DESTROYER]]);
  },
  "oversee-project": (war) => {
    war.enqueue("empire", 2, { "at-at": 1, [STATION]: 1 }).enqueue("empire", 3, { [TIE]: 1 });
    expect(war.mission("oversee-project", [TAGGE], "corellia").options()).toEqual(["at-at 2"]);
    expect(war.pick("at-at 2").count("corellia", "at-at")).toBe(1);
    war
      .set("hoth", { [YARD]: 1 })
      .mission("oversee-project", [TARKIN], "hoth")
      .pick(`${STATION} 2`);
    expect(war.site("hoth").empire).toEqual([STATION]);
    war.enqueue("empire", 1, { [TIE]: 1 }).set("mustafar", { [STORM]: 1 }, { sabotaged: true });
    expect(war.mission("oversee-project", [TARKIN], "mustafar").asked).toBe("rebels pass");
  },
  "superlaser-online": (war) => {
    war.mission("superlaser-online", [TARKIN], "mandalore");
    expect(war.options()).toEqual(["kashyyyk", "malastare"]);
    expect([war.pick("malastare").site("malastare").loyalty, war.site("mandalore").destroyed]).toEqual([
      "empire",
      true,
    ]);
  },
});

eachCard("the Rebels' missions (R16.3, R16.4, R16.5)", REBEL_MISSIONS, {
  "build-alliance": (war) => {
    war
      .set("kessel", { [TROOPER]: 1 })
      .reveal("build-alliance", [LEIA])
      .dice("---h")
      .pick("kessel", TARKIN);
    expect([war.thrown("rebels"), war.site("kessel").loyalty]).toEqual([[4, 0], "rebels"]);
  },
  infiltration: (war) => {
    const [first, second] = war.world.objectiveDeck;
    const { objectiveDeck, objectives } = war.mission("infiltration", [LEIA], "corellia").pick(second).world;
    expect([objectiveDeck[0], objectiveDeck.at(-1), objectives.length]).toEqual([second, first, 1]);
  },
  sabotage: (war) => {
    expect(war.reveal("sabotage", [RIEEKAN]).options()).not.toContain("hoth");
    expect(war.pick("corellia", "none").site("corellia").sabotaged).toBe(true);
  },
  "rapid-mobilization": (war) => {
    war.mission("rapid-mobilization", [MOTHMA], BASE);
    expect([war.leader(MOTHMA).at, war.asked]).toEqual([BASE, "empire pass"]);
    war.pick("pass", "pass", "recall");
    expect(() => war.bring({ bothawui: { [TRANSPORT]: 1, [CORVETTE]: 1, [TROOPER]: 3, airspeeder: 1 } })).toThrow(
      "At most 5",
    );
    expect(war.bring({ bothawui: { [TRANSPORT]: 1, [TROOPER]: 3, airspeeder: 1 } }).count(BASE, TROOPER)).toBe(6);
  },
  "base-defenses": (war) =>
    expect(war.mission("base-defenses", [RIEEKAN], "naboo").site(BASE).rebels.slice(-2)).toEqual([
      "shield-generator",
      "ion-cannon",
    ]),
  "establish-trade-relations": (war) => {
    war.mission("establish-trade-relations", [MOTHMA], "utapau").pick("accept");
    expect([war.site("utapau").loyalty, war.queue("rebels")[2]]).toEqual(["rebels", [CORVETTE, CRUISER]]);
  },
  "support-of-mon-calamari": (war) => {
    war
      .set("mon-calamari", {}, { loyalty: "empire" })
      .mission("support-of-mon-calamari", [MOTHMA], "mon-calamari")
      .pick("1");
    expect(war.site("mon-calamari").loyalty).toBe("rebels");
    expect(war.mission("support-of-mon-calamari", [LEIA], "mon-calamari").pick("2").queue("rebels")[2]).toEqual([
      CRUISER,
    ]);
  },
  "incite-rebellion": (war) => {
    war.mission("incite-rebellion", [LEIA], "sullust");
    expect([war.count("sullust", TROOPER), war.world.combat?.first]).toEqual([3, "rebels"]);
  },
  "public-uprising": (war) => {
    expect(war.mission("public-uprising", [MOTHMA], "sullust").options()).toEqual([CORVETTE, "airspeeder"]);
    war.pick("airspeeder", "y-wing", TROOPER);
    expect([war.site("sullust").rebels, war.world.combat?.at]).toEqual([["y-wing", TROOPER, "airspeeder"], "sullust"]);
  },
  "covert-operation": (war) => {
    const [first, second] = war.world.objectiveDeck;
    const { objectiveDeck, objectives } = war.mission("covert-operation", [OBI_WAN], "corellia").pick(second).world;
    expect([objectives[1], objectiveDeck.at(-1)]).toEqual([second, first]);
  },
  "stolen-plans": (war) => {
    const [a, b, c, d, e] = war.world.objectiveDeck;
    expect(war.mission("stolen-plans", [LEIA], "corellia").pick(d, b, a).world.objectiveDeck.slice(0, 5)).toEqual([
      d,
      b,
      a,
      c,
      e,
    ]);
  },
  "daring-rescue": (war) => {
    jailed(war).mission("daring-rescue", [DODONNA], "corellia").pick(DODONNA);
    expect([war.leader(LEIA), war.leader(DODONNA).at]).toEqual([
      expect.objectContaining({ at: BASE, ring: "none" }),
      BASE,
    ]);
  },
  "for-the-greater-good": (war) => {
    jailed(war).mission("for-the-greater-good", [OBI_WAN], "corellia");
    expect([war.leader(LEIA).at, war.leader(OBI_WAN).at, war.world.objectives.length, war.asked]).toEqual([
      BASE,
      "corellia",
      2,
      "empire pass",
    ]);
  },
  "plan-the-assault": (war) => {
    war.put(MOTHMA, BASE).mission("plan-the-assault", [DODONNA], "corellia");
    expect(war.lanes()).toEqual([`${BASE} x-wing`, `${BASE} y-wing`]);
    expect(war.pick("all").world.combat?.at).toBe("corellia");
  },
  "seek-yoda": (war) => {
    war.mission("seek-yoda", [LUKE, LEIA], "dagobah").pick(LEIA);
    expect([war.leader(LEIA).ring, profileOf(war.leader(LUKE))]).toEqual([
      "yoda",
      expect.objectContaining({ intel: 3, space: 3 }),
    ]);
  },
  "hit-and-run": (war) => {
    expect(war.mission("hit-and-run", [HAN], "corellia").pick(CARRIER).site("corellia").empire).toEqual([STORM]);
  },
  demolition: (war) => {
    war.enqueue("empire", 1, { [TIE]: 2, [CARRIER]: 1 }).enqueue("empire", 3, { [DESTROYER]: 1, [TIE]: 1 });
    expect(war.mission("demolition", [CHEWIE], "corellia").pick(`${TIE} 1`).queue("empire")).toEqual([
      [TIE, CARRIER],
      [],
      [TIE],
    ]);
  },
  "rogue-squadron-raid": (war) => {
    war
      .enqueue("empire", 1, { "at-at": 1, [TIE]: 2, [CARRIER]: 1, [STATION]: 1 })
      .mission("rogue-squadron-raid", [WEDGE], "corellia");
    expect(war.pick("at-at 1").options()).toEqual([`${TIE} 1`, "none"]);
    expect(war.pick(`${TIE} 1`).queue("empire")[0]).toEqual([TIE, CARRIER, STATION]);
  },
  "lead-the-strike-team": (war) => {
    war.set(BASE, { [TROOPER]: 5, "x-wing": 1, "ion-cannon": 1 }).mission("lead-the-strike-team", [HAN], "corellia");
    expect(war.lanes()).toEqual([`${BASE} ${TROOPER}`]);
    expect([war.pick("all").count("corellia", TROOPER), war.world.combat?.at]).toEqual([4, "corellia"]);
  },
  misdirection: (war) => {
    war.mission("misdirection", [RIEEKAN], "corellia").pick(MOTHMA);
    expect(war.reveal("build-alliance", [MOTHMA]).pick("kessel").site("kessel").loyalty).toBe("rebels");
    expect(war.reveal("sabotage", [LEIA]).pick("kessel").asked).toBe("empire oppose");
  },
  "wookiee-uprising": (war) => {
    war.set("kashyyyk", { [STORM]: 1, "at-at": 1 }, { loyalty: "none", subjugated: true });
    war.mission("wookiee-uprising", [CHEWIE], "kashyyyk").pick("at-at", STORM);
    expect(war.site("kashyyyk")).toMatchObject({ loyalty: "rebels", subjugated: false, empire: [] });
  },
  "hidden-fleet": (war) => {
    war.put(LEIA, BASE).mission("hidden-fleet", [MOTHMA], "kessel");
    expect(() => war.bring({ [BASE]: { [TROOPER]: 1 } })).toThrow("room for 0");
    expect([war.pick("all").site("kessel").rebels, war.world.suspects.includes("endor")]).toEqual([
      ["x-wing", "y-wing"],
      true,
    ]);
  },
  "plant-false-lead": (war) => {
    war.arrange((world) => ([world.probes, world.probeDeck] = [world.probeDeck.slice(0, 5), world.probeDeck.slice(5)]));
    war.mission("plant-false-lead", [MOTHMA], "corellia");
    const [a, b, c, d] = war
      .options()
      .filter((id) => id.endsWith("top"))
      .map((id) => id.split(" ")[0]);
    const { probes, probeDeck } = war.pick(`${a} top`, `${b} under`, `${c} top`, `${d} under`).world;
    expect([probes.length, probeDeck.slice(0, 2), probeDeck.slice(-2)]).toEqual([1, [c, a], [b, d]]);
    expect(war.log("empire")).toContain("2 on top of the probe deck, and 2 under it");
    expect(war.log("empire")).not.toMatch(/goes (on top of|under) the deck/);
  },
  "contingency-plan": (war) => {
    war.mission("contingency-plan", [LANDO], "go").pick("sabotage");
    expect(war.world.rebels.plans).toEqual([{ card: "sabotage", leaders: [LANDO] }]);
    war
      .turn("rebels")
      .answer("reveal", { pick: `sabotage ${LANDO}` })
      .dice("- h")
      .pick("corellia", TAGGE);
    expect(war.log()).toContain("Successes: 2 against 1.");
  },
});
