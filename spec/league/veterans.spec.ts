import { type Arena, briefingText } from "../../src/battles/briefing";
import { caseState } from "../../src/battles/hand-off";
import { answerWith, type Report, type Winner } from "../../src/battles/report";
import { PUBLIC } from "../../src/engine/prompt";
import { CALLSIGNS, rankOf, survivalOf } from "../../src/modes/conquest/rules/service-record";
import { veteransEdge } from "../../src/modes/conquest/rules/veterans";
import { jumpsBetween } from "../../src/modes/conquest/setup/lanes";
import type { TraitId } from "../../src/modes/conquest/setup/traits";
import { form, War } from "../conquest/kit";
import { ANA, BEN, club, Club, ED, rolling, teams } from "./kit";

const SQUADRON = "Light Squadron #1";
const LIST = ["Wedge Antilles", "Rookie Pilot", "Rookie Pilot", "Gold Squadron Pilot"];
const pasting = (lines: string[]) => ({ text: lines.join("\n") });

/** Ana and Ed meet in space every week, and she flies `LIST`. */
function aces(options = {}): Club {
  return club(teams(1), { spaceEdition: "xwing-1e", ...options }).do(`relist:${ANA}`, pasting(LIST));
}

/** She attacks, with no edge but her veterans'. `dice` are the first survival rolls. */
function sortie(war: Club, winner: Winner, more: Partial<Report> = {}, ...dice: number[]): Club {
  war
    .pair("space", [ANA, ED])
    .inSeason({ lead: 0 })
    .hold("dark", "Jedha")
    .put(ANA, "Sullust")
    .put(ED, "Lothal")
    .order(ANA, "Jedha")
    .order(ED, "Lothal");
  const { number } = war.fixture(ANA);
  war.do(`report:${number}:light`, answerWith({ winner, finish: "played", lost: [], spared: [], ...more }));
  rolling(war, ...dice);
  return war.do(`confirm:${number}`, "confirm");
}

const veterans = (war: War, force = SQUADRON) => war.units(force).map(({ veteran }) => veteran);
const experience = (war: War, force = SQUADRON) => veterans(war, force).map((own) => own?.experience ?? 0);

describe("veterans in a league", () => {
  it("L6.1: earn 1 for surviving, 1 for a win and 1 for an honour, and rank at 3, 7 and 12", () => {
    const war = sortie(aces(), "attacker", { honoured: ["a1"], lost: ["a3"] });
    expect(experience(war)).toEqual([2, 3, 2, 0]);
    expect(war.game(PUBLIC).records.find(({ honours }) => honours > 0)).toMatchObject({
      commander: ANA,
      battles: 1,
      wins: 1,
      wounds: 0,
    });
    expect([2, 3, 6, 7, 11, 12].map((own) => rankOf({ experience: own }))).toEqual([0, 1, 1, 2, 2, 3]);
  });

  it("L6.1: earn it in rolled battles too, on the ground as in space", () => {
    const war = club(teams(1), { autoResolve: "all" }).pair("ground", [ANA, ED]).open(ANA);
    expect(
      war
        .game()
        .records.filter(({ arena, honours }) => arena === "ground" && honours === 1)
        .map(({ side }) => side),
    ).toEqual(["light", "dark"]);
  });

  it("L6.2: get a callsign with a rank, which their commander may change, and the briefing and its case show", () => {
    const war = sortie(aces(), "attacker", { honoured: ["a1"] });
    const unit = `${veterans(war)[1]?.record}`;
    expect(CALLSIGNS).toContain(veterans(war)[1]?.callsign);
    expect(war.refusal(`callsign:${ED}`, form({ unit, text: { text: "Mine" } }))).toContain("of your own");
    const briefing = war
      .do(`callsign:${ANA}`, form({ unit, text: { text: "Ghost" } }))
      .pair("space", [ANA, ED])
      .open(ANA)
      .briefingOf(ANA);
    expect(briefingText(briefing)).toContain('Rookie Pilot "Ghost", X-wing (21), Veteran');
    expect(caseState("ID", "War", briefing)).toContain("Ghost");
  });

  it("L6.3: a 1 is dead whatever the rank, 2 or 3 wounded, and 4 or more back at once", () => {
    expect([1, 2, 3, 4].map((die) => survivalOf(die, 0))).toEqual(["dead", "wounded", "wounded", "returns"]);
    expect([1, 2, 3].map((die) => survivalOf(die, 1))).toEqual(["dead", "wounded", "returns"]);
    expect(survivalOf(1, 3)).toBe("dead");
    expect(sortie(aces(), "draw", { lost: ["a0"] }, 4).names(SQUADRON)).toEqual(LIST);
    const war = sortie(aces(), "draw", { lost: ["a0"] }, 1);
    expect([war.dead(), war.refusal(`relist:${ANA}`, pasting(LIST))]).toEqual([
      ["Wedge Antilles"],
      expect.stringContaining("Wedge Antilles is dead"),
    ]);
  });

  it("L6.3: the wounded miss their force's next battle, and only that", () => {
    const war = sortie(aces(), "draw", { lost: ["a0"] }, 3)
      .pair("ground", [ANA, ED])
      .week();
    const flown = () =>
      war
        .pair("space", [ANA, ED])
        .open(ANA)
        .briefingOf(ANA)
        .corners[0].roster.units.map(({ name }) => name);
    expect(veterans(war)[0]?.wounded).toBe(true);
    expect(flown()).not.toContain("Wedge Antilles");
    war.week();
    expect(flown()).toContain("Wedge Antilles");
  });

  it("L6.3: a ranked unit that dies is replaced by one without a record", () => {
    const war = sortie(sortie(aces(), "attacker", { honoured: ["a1"] }), "draw", { lost: ["a1"] }, 1);
    expect([war.names(SQUADRON), experience(war)]).toEqual([LIST, [3, 0, 3, 3]]);
    expect(war.game().records.filter(({ died }) => died)).toMatchObject([{ name: "Rookie Pilot", died: 2 }]);
  });

  it("L6.4: ranks give up to 10%, counted over all of a commander's forces", () => {
    const war = club().week("defender").week("defender");
    const ranked = (experience: number, arena?: Arena) =>
      veteransEdge(
        {
          ...war.world(),
          records: war
            .world()
            .records?.map((own) => ({ ...own, experience: (arena ?? own.arena) === own.arena ? experience : 0 })),
        },
        ANA,
      );
    expect([ranked(0), ranked(3, "space"), ranked(3, "ground"), ranked(7, "space"), ranked(3), ranked(12)]).toEqual([
      0, 5, 5, 10, 10, 10,
    ]);
    const next = sortie(aces(), "attacker", { honoured: ["a0"] })
      .pair("ground", [ANA, ED])
      .open(ANA);
    expect(next.briefingOf(ANA).notes?.[0]).toContain("veterans 1%");
  });

  it("L6.5: a list may change its upgrades and a third of its units, and those who leave keep their records", () => {
    const war = sortie(aces(), "attacker");
    const relist = `relist:${ANA}`;
    expect(war.refusal(relist, pasting(["Wedge Antilles", "Gold Squadron Pilot"]))).toContain("worth 42 points");
    war.do(relist, pasting(["Rookie Pilot + R2 Astromech", "Rookie Pilot", "Gold Squadron Pilot", "Luke Skywalker"]));
    expect(experience(war)).toEqual([2, 2, 2, 0]);
    expect(war.refusal(relist, pasting(["Rookie Pilot", "Rookie Pilot", "Luke Skywalker"]))).toContain(
      "a third of the list",
    );
    expect(war.refusal(relist, pasting(["Academy Pilot"]))).toContain("another faction");
    expect(experience(sortie(war, "draw").do(relist, pasting(LIST)))).toEqual([2, 3, 3, 3]);
    expect(war.pair("space", [ANA, ED]).open(ANA).refusal(relist, pasting(LIST))).toContain("is committed to battle");
  });

  it("L1.5: a name is unique and dead for each commander apart, unless names go by side", () => {
    const mates = (namesPer: "side" | "commander") =>
      club(teams(2, 1), { spaceEdition: "xwing-1e", namesPer })
        .do(`relist:${BEN}`, pasting(["Rookie Pilot"]))
        .do(`relist:${ANA}`, pasting(LIST));
    expect(mates("side").refusal(`relist:${BEN}`, pasting(LIST))).toContain("already on the map");
    const war = sortie(mates("commander").do(`relist:${BEN}`, pasting(LIST)), "draw", { lost: ["a0"] }, 1);
    expect([war.names(SQUADRON)[0], war.names("Light Squadron #2")[0]]).toEqual([
      "Red Squadron Pilot",
      "Wedge Antilles",
    ]);
  });

  it("the game master can correct a record, and undo a death", () => {
    const war = sortie(aces(), "draw", { lost: ["a0"] }, 1);
    war.fix("veteran", { unit: "1", state: "fit", experience: { amounts: [7] } });
    expect(veterans(war.do(`relist:${ANA}`, pasting(LIST)))[0]).toMatchObject({ rank: 2 });
  });
});

describe("traits in a league (L7.2)", () => {
  const traited = () => club(teams(1), { planetTraits: true, spaceEdition: "xwing-1e" });
  const withTrait = (war: Club, side: string, trait: TraitId) =>
    war.game().planets.find(({ owner, traits }) => owner === side && traits?.includes(trait))!.name;
  const prices = (war: Club) => war.season(ANA).budgets[0].prices;

  it("a shipyard takes a third off Improved Logistics, until it is blockaded (L7.1)", () => {
    const war = traited();
    expect(prices(war).logistics).toBe(400);
    expect(prices(war.hold("dark", withTrait(war, "light", "shipyard"))).logistics).toBe(600);
  });

  it("a fortress gives its defenders 10% on the ground, and shows in the briefing (L7.1)", () => {
    const war = traited().pair("ground", [ANA, ED]);
    expect(
      war
        .order(ANA, withTrait(war, "dark", "fortress"))
        .order(ED, "Lothal")
        .edge(ANA),
    ).toEqual([0, 100]);
    expect(war.briefingOf(ANA).notes?.[0]).toMatch(/^Fortress/);
  });

  it("a hospital adds 1 to survival rolls", () => {
    expect(
      veterans(sortie(traited().do(`relist:${ANA}`, pasting(LIST)), "draw", { lost: ["a0"] }, 3))[0]?.wounded,
    ).toBeUndefined();
  });

  it("a hub gives a force that starts there one more jump", () => {
    const war = traited().pair("space", [ED, ANA]);
    const hub = withTrait(war, "light", "hub");
    const furthest = () =>
      Math.max(...war.planets(ANA).map((planet) => jumpsBetween(war.game().settings.lanes, hub, planet)));
    war.put(ANA, hub).hold("light", "Jedha", "Lothal", "Mustafar");
    expect(furthest()).toBe(3);
    war.own("dark", hub);
    expect(furthest()).toBe(2);
  });

  it("a listening post gives a free Intelligence every third week", () => {
    const war = traited();
    const { intelligencePrice } = war.game().settings.options;
    expect([1, 2, 3].map(() => prices(war.week()).intelligence)).toEqual([intelligencePrice, 0, intelligencePrice]);
  });
});
