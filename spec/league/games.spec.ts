import { type Arena, briefingText } from "../../src/battles/briefing";
import { pointsOf } from "../../src/battles/fielded-list";
import { answerWith } from "../../src/battles/report";
import { isAmong } from "../../src/battles/unit-ids";
import { PUBLIC } from "../../src/engine/prompt";
import { SCENARIOS } from "../../src/modes/conquest/league/scenarios";
import { gameWorth } from "../../src/modes/conquest/league/score";
import type { GameBonus } from "../../src/modes/conquest/league/season";
import { ANA, BEN, club, Club, ED, FLO, teams, TODAY } from "./kit";

const duel = (arena: Arena, options = {}) => club(teams(1), options).pair(arena, [ANA, ED]);
const edge = (war: Club, target: string, station: string, buys: GameBonus[] = []) =>
  war.order(ANA, target, { buys }).order(ED, station).edge(ANA);

describe("the edge (L5.1)", () => {
  it("goes by the jumps from the station to the target", () => {
    expect(edge(duel("ground"), "Lothal", "Lothal")).toEqual([0, 100]);
    expect(edge(duel("ground"), "Jedha", "Lothal")).toEqual([0, 0]);
    expect(edge(duel("space"), "Jedha", "Mustafar")).toEqual([5, 0]);
  });

  it("counts the orbit, the home and Reinforcements", () => {
    expect(edge(duel("ground").hold("light", "Jedha"), "Jedha", "Lothal")).toEqual([100, 0]);
    expect(
      edge(duel("ground").own("light", "Naboo", "Kessel").put(ANA, "Naboo").put(ED, "Scarif"), "Scarif", "Scarif", [
        "reinforcements",
      ]),
    ).toEqual([0, 150]);
  });

  const lightsEdge = (war: Club, light: number, weeks: number) => {
    war.inSeason({ adjusted: { light, dark: 0 } });
    for (let week = 0; week < weeks; week++) war.week();
    return edge(war.pair("ground", [ANA, ED]).put(ANA, "Bespin").put(ED, "Lothal"), "Jedha", "Lothal");
  };

  it("helps the side that is behind by 5 or 10 points, until the finale", () => {
    const league = () => club(teams(2), { weeks: 4, veterans: false });
    expect([-4, -5, -10].map((lead) => lightsEdge(league(), lead, 1)[0])).toEqual([0, 50, 100]);
    expect(lightsEdge(league(), -10, 3)).toEqual([0, 0]);
  });

  it("helps the side that is ahead in a finale of one a side", () => {
    const finale = (lead: number) => lightsEdge(club(teams(1), { weeks: 4, veterans: false }), lead, 3);
    expect([1, 0, -1].map(finale)).toEqual([
      [150, 0],
      [0, 0],
      [0, 150],
    ]);
  });

  it("is at most 20%, and the briefing shows the sum", () => {
    const war = duel("ground").hold("light", "Jedha");
    expect(edge(war, "Jedha", "Mustafar", ["reinforcements"])).toEqual([200, 0]);
    expect(briefingText(war.briefingOf(ANA))).toContain(
      "Edge of Ana: the defender is out of position 10%, invading under its own orbit 10%, Reinforcements 5%.\nAna has the edge by 20%: 200 bonus points.",
    );
    expect(pointsOf(war.briefingOf(ANA).corners[0].roster.units)).toBeGreaterThan(1100);
  });

  it("is proposed as a dearer ship, where it is too small for one more", () => {
    const war = duel("space");
    const before = war.units("Light Squadron #1");
    expect(edge(war, "Jedha", "Lothal", ["reinforcements"])).toEqual([3, 0]);
    const { units } = war.briefingOf(ANA).corners[0].roster;
    expect([pointsOf(before), pointsOf(units)]).toEqual([50, 53]);
    expect(before.filter((unit) => !isAmong(unit, units))).toHaveLength(1);
  });

  it("may swap unnamed units for dearer ones, for that game only", () => {
    const war = duel("space", { spaceEdition: "xwing-1e" }).do(`relist:${ANA}`, {
      text: "Wedge Antilles\nRookie Pilot\nRookie Pilot\nRookie Pilot",
    });
    edge(war, "Jedha", "Mustafar");
    const picks = `picks:${war.fixture(ANA).number}:light`;
    const pasting = (...lines: string[]) => ({ text: lines.join("\n") });
    expect(war.refusal(picks, pasting("Rookie Pilot", "Rookie Pilot", "Rookie Pilot", "Rookie Pilot"))).toContain(
      "Wedge Antilles must stay",
    );
    expect(
      war.refusal(picks, pasting("Wedge Antilles", "Biggs Darklighter", "Rookie Pilot", "Rookie Pilot")),
    ).toContain("Only unnamed cards");
    expect(war.refusal(picks, pasting("Wedge Antilles", ...Array<string>(4).fill("Red Squadron Pilot")))).toContain(
      "over the limit of 110",
    );
    war.do(picks, pasting("Wedge Antilles", ...Array<string>(3).fill("Red Squadron Pilot")));
    expect(pointsOf(war.briefingOf(ANA).corners[0].roster.units)).toBe(98);
    expect(war.play(ANA, "draw").points("Light Squadron #1")).toBe(92);
  });
});

describe("a game", () => {
  it("L5.2: has the planet's mission or a standard scenario, and is never a death-match", () => {
    const mission = (space: string) =>
      club({ ...teams(1), planets: ["A", { name: "B", space }] })
        .pair("space", [ANA, ED])
        .own("light", "B")
        .open(ANA)
        .briefingOf(ANA).mission;
    expect(mission("Ambush")).toBe("Ambush");
    expect(SCENARIOS["xwing-2.5-50"]).toContain(mission("Death-match"));
  });

  it("L5.3 L1.2 L1.7: is reported with a score and a note while others wait for their orders", () => {
    const war = club(teams(2)).pair("space", [ANA, ED], [FLO, BEN]).open(ANA);
    const { number } = war.fixture(ANA);
    const report = (more: object) =>
      answerWith({ winner: "defender", finish: "played", lost: [], spared: [], ...more });
    expect(war.refusal(`report:${number}:light`, report({ score: [20, 14] }))).toContain("lower score");
    expect(war.refusal(`report:${number}:light`, report({ honoured: ["a0", "a1"] }))).toContain("Only one unit");
    war
      .do(`report:${number}:light`, { fields: { ...report({ score: [14, 20] }).fields, text: { text: "Close!" } } })
      .do(`confirm:${number}`, "confirm");
    expect(war.log().at(-1)).toMatch(/^Battle \d goes to Ed\./);
    expect(war.log().at(-2)).toMatch(/^Ana files a report .* 20 to 14\. Its note: Close!$/);
    expect([war.fixture(ANA).winner, war.fixture(BEN).stage]).toEqual(["defender", "orders"]);
    expect(war.week().game(PUBLIC).standings).toMatchObject([
      { name: "Ed", games: 1, wins: 1, scored: 20, conceded: 14 },
      { name: "Ben", draws: 1 },
      { name: "Flo", draws: 1 },
      { name: "Ana", losses: 1, scored: 14, conceded: 20 },
    ]);
  });

  it("L5.4: a winning attacker takes the target and moves there, and the loser falls back with salvage", () => {
    const war = duel("ground").order(ANA, "Lothal").order(ED, "Lothal").play(ANA, "attacker");
    expect(war.planet("Lothal")).toMatchObject({ owner: "light", orbit: "dark" });
    expect([war.at("Light Army #1"), war.at("Dark Army #1"), war.at("Dark Squadron #1")]).toEqual([
      "Lothal",
      "Jedha",
      "Lothal",
    ]);
    expect([war.credits("light"), war.credits("dark")]).toEqual([800 + 800, 800 + 100 + 700]);
  });

  it.each(["defender", "draw"] as const)("L5.4: the defender keeps it when the result is: %s", (winner) => {
    const war = duel("space").order(ANA, "Jedha").order(ED, "Naboo").play(ANA, winner);
    expect([war.planet("Jedha").orbit, war.at("Dark Squadron #1"), war.at("Light Squadron #1")]).toEqual([
      "dark",
      "Naboo",
      winner === "draw" ? "Bespin" : "Sullust",
    ]);
  });

  it("L5.4: a squadron that is wiped out is whole again at once, with stand-ins for its dead", () => {
    const war = duel("space", { veterans: false, spaceEdition: "xwing-1e" }).do(`relist:${ANA}`, {
      text: "Wedge Antilles\nRookie Pilot",
    });
    war
      .order(ANA, "Jedha")
      .order(ED, "Lothal")
      .play(ANA, "defender", { lost: ["a0", "a1"] });
    expect([war.dead(), war.names("Light Squadron #1")]).toEqual([
      ["Wedge Antilles"],
      ["Red Squadron Pilot", "Rookie Pilot"],
    ]);
    expect(war.do(`relist:${ANA}`, { text: "Luke Skywalker\nRookie Pilot" }).names("Light Squadron #1")).toContain(
      "Luke Skywalker",
    );
  });
});

describe("an overdue game (L5.5)", () => {
  const late = () =>
    club(teams(2)).pair("space", [ANA, ED], [BEN, FLO]).order(ANA, "Lothal").open(ANA).play(BEN, "draw");

  it("is rolled or forfeited", () => {
    const [rolled, forfeited, lapsed] = [late(), late(), late()];
    const battle = `${rolled.fixture(ANA).number}`;
    rolled.fix("roll", { battle });
    forfeited.fix("forfeit", { battle, side: "dark" });
    lapsed.session.catchUp(TODAY);
    expect(lapsed.fix("lapse", { debt: `${ANA} battle ${battle}` }, TODAY + 7)).toContain("not due until");
    lapsed.fix("lapse", { debt: `${ANA} battle ${battle}` }, TODAY + 8);
    expect([rolled, forfeited, lapsed].map((war) => war.game().round)).toEqual([2, 2, 2]);
    expect([forfeited, lapsed].map((war) => war.game().results[0].winner)).toEqual(["attacker", "defender"]);
  });

  it("or is carried over once, and holds up no other", () => {
    const war = late();
    const { number } = war.fixture(ANA);
    war.fix("carry", { battle: `${number}` });
    expect([war.game().round, war.season().fixtures.map(({ week }) => week)]).toEqual([2, [1, 2, 2]]);
    expect(war.fix("carry", { battle: `${number}` })).toContain("carried over once");
    war.week("attacker");
    expect([war.game().round, war.planet("Lothal").orbit]).toEqual([3, "light"]);
    expect(war.game().results.find((own) => own.number === number)?.week).toBe(1);
  });
});

describe("the score", () => {
  const finale = (light: number) =>
    club(teams(1), { weeks: 4 })
      .inSeason({ adjusted: { light, dark: 0 } })
      .week()
      .week()
      .week()
      .pair("ground", [ED, ANA]);

  it("L9.1: is games won, 2 a planet and 1 an orbit, with homes threefold", () => {
    const war = duel("ground");
    expect(war.totals()).toEqual([27, 27]);
    expect(war.order(ANA, "Lothal").play(ANA, "attacker").totals()).toEqual([30, 25]);
    expect(war.own("light", "Scarif").hold("dark", "Hoth").totals()).toEqual([35, 20]);
    expect(war.week().view().ending).toBeUndefined();
  });

  it("L9.2: the finale's games score 4, or more in a small league, and the higher total wins", () => {
    expect([1, 2, 3, 4].map((size) => gameWorth(club(teams(size), {}, "muster").game().settings, 10))).toEqual([
      10, 7, 4, 4,
    ]);
    const war = finale(13).play(ED, "attacker");
    expect([war.totals(), war.view().ending?.winner]).toEqual([[38, 39], "dark"]);
    expect(war.season(PUBLIC).honours[0]).toMatchObject({ title: "Top commander", names: ["Ed"] });
  });

  it("L9.2: ties go to games won, then to the games' scores", () => {
    expect(finale(14).play(ED, "attacker").view().ending).toMatchObject({
      winner: "dark",
      reason: expect.stringContaining("won more games"),
    });
    expect(
      finale(0)
        .play(ED, "draw", { score: [3, 5] })
        .view().ending?.winner,
    ).toBe("light");
    expect(finale(0).play(ED, "draw").view().ending).toMatchObject({ winner: undefined });
  });

  it("L9.3: everyone sees what each side needs", () => {
    expect(duel("ground").own("light", "Lothal").season(PUBLIC).needs).toEqual({
      light: "Light leads by 4.",
      dark: "Dark needs 5 points to lead: 1 conquered planet would do.",
    });
    expect(finale(13).season(PUBLIC)).toMatchObject({
      open: true,
      needs: { dark: "Dark needs to win the last game." },
    });
    expect(finale(15).season(PUBLIC)).toMatchObject({
      open: false,
      needs: { dark: "Dark can no longer finish ahead on points." },
    });
  });
});

describe("the game master in a league", () => {
  it("corrects the front, which has secret orders given again", () => {
    const war = duel("space").order(ANA, "Lothal");
    war.fix("owner", { planet: "Lothal", side: "light", arena: "space" });
    expect([war.planet("Lothal").orbit, war.at("Dark Squadron #1"), war.fixture(ANA).given]).toEqual([
      "light",
      "Naboo",
      [],
    ]);
    expect(war.fix("place", { force: "Dark Squadron #1", planet: "Lothal" })).toContain(
      "Dark does not have the orbit of Lothal",
    );
  });

  it("changes a fixture, a result, a total and the season's length", () => {
    const war = club();
    war.fix("fixture", { battle: "1", change: "swap" });
    war.fix("fixture", { battle: "1", change: "game" });
    expect(war.fixture(ANA)).toMatchObject({ attacker: ED, arena: "ground" });
    war.week("defender").fix("result", { battle: "1", winner: "draw" });
    war.fix("score", { side: "dark", points: { amounts: [30] } });
    expect(war.totals()).toEqual([27, 30]);
    expect(war.fix("rule", { option: "turnRules", value: { text: "standard" } })).toContain("stop being one");
    war.fix("rule", { option: "weeks", value: { text: "4" } });
    expect(war.week().week().week().view().ending?.winner).toBe("dark");
  });
});
