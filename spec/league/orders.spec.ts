import type { Arena } from "../../src/battles/briefing";
import { PUBLIC } from "../../src/engine/prompt";
import { CONQUEST_MODE } from "../../src/modes/conquest/mode";
import { submit } from "../../src/shell/gm/corrections";
import { form } from "../conquest/kit";
import { appearanceOf } from "../fuzz/appearance";
import { difference } from "../fuzz/compare";
import { ANA, BEN, club, CY, ED, FLO, teams, TODAY } from "./kit";

/** Ana attacks Ed. She starts at Bespin, and he at Lothal. */
const duel = (arena: Arena, options = {}) => club(teams(1), options).pair(arena, [ANA, ED]);

describe("orders", () => {
  it("L4.1: are secret from the opponent, and can change until both are in", () => {
    const war = club(teams(2))
      .pair("space", [ANA, ED], [FLO, BEN])
      .order(ANA, "Lothal", { buys: ["reinforcements"] });
    const seen = JSON.stringify([war.view(ED), war.view(PUBLIC), war.log(ED)]);
    expect(war.season(BEN).fixtures[0].orders.light?.planet).toBe("Lothal");
    expect(war.season(ED).fixtures[0]).toMatchObject({ given: ["light"], orders: { light: undefined } });
    war.order(ANA, "Jedha");
    expect(JSON.stringify([war.view(ED), war.view(PUBLIC), war.log(ED)])).toBe(seen);
    expect(war.order(ED).season(PUBLIC).fixtures[0].orders.light?.planet).toBe("Jedha");
    expect(war.orderRefusal(ANA, "Lothal")).toContain("neither can change");
  });

  it("L4.1: with eight seats, show to every team-mate and in nothing that a rival is shown", () => {
    const twins = [0, 1].map((pick) => {
      const war = club(teams(4));
      for (const id of [ANA, BEN, CY, "light/4"]) {
        const planets = war.planets(id);
        war.order(id, planets[pick % planets.length], { buys: pick === 0 ? [] : ["reinforcements"] });
      }
      return war.session;
    });
    const looksAlike = (viewer: string) =>
      difference(...(twins.map((twin) => appearanceOf(CONQUEST_MODE, twin, viewer)) as [object, object])) === undefined;
    expect(twins[0].commanders().map(({ id }) => looksAlike(id))).toEqual([
      ...Array(4).fill(false),
      ...Array(4).fill(true),
    ]);
  });

  it("L1.3: a team-mate may give one, which the log says, and the other side may not", () => {
    const war = club(teams(2)).pair("space", [ANA, ED]);
    expect(war.orderRefusal(ANA, "Lothal", {}, ED)).toBe("That is for Ana to answer, and not for your side.");
    expect(war.refusal(`relist:${ANA}`, { text: "Wedge Antilles" }, ED)).toContain("not being asked of you");
    expect(war.session.answer(BEN, war.orderId(ANA), form({ planet: "Lothal" })).ok).toBe(true);
    expect(war.log().at(-1)).toBe("Ben acts for Ana.");
  });

  it("L2.1 L4.1: have a due date, after which the strategist gives a missing one and buys nothing", () => {
    const war = club();
    war.session.catchUp(TODAY);
    expect(war.season(PUBLIC).due).toEqual({ orders: TODAY + 3, games: TODAY + 7 });
    expect(submit(war.session, ANA, war.orderId(ANA), form({ planet: "Lothal" }), TODAY + 3).ok).toBe(true);
    const before = JSON.stringify(war.session.state);
    expect(submit(war.session, ED, war.orderId(ED), form({ planet: "Lothal" }), TODAY + 4)).toMatchObject({
      ok: false,
      reason: expect.stringContaining("too late"),
    });
    expect(JSON.stringify(war.session.state)).toBe(before);
    war.session.catchUp(TODAY + 4);
    expect(war.fixture(ED)).toMatchObject({ stage: "game", orders: { dark: { late: true, buys: [] } } });
    expect([war.credits("dark"), war.orderRefusal(ED, "Lothal")]).toEqual([
      800,
      expect.stringContaining("the due date passed"),
    ]);
  });

  it("L4.2: a target is next to the side's own, or in the same system, and within two jumps", () => {
    expect(duel("space").planets(ANA)).toEqual(["Jedha", "Lothal", "Mustafar"]);
    const war = duel("ground").hold("light", "Naboo").put(ANA, "Sullust");
    expect(war.planets(ANA)).toEqual(["Jedha", "Lothal"]);
    expect(war.orderRefusal(ANA, "Mustafar")).toContain(
      "Mustafar is out of reach: it is 3 jumps from Light Army #1 at Sullust",
    );
    expect(war.orderRefusal(ANA, "Kessel")).toContain("behind the front");
    expect(war.orderRefusal(ANA, "Hoth")).toContain("Name an enemy planet");
    expect(war.put(ANA, "Bespin").planets(ANA)).toContain("Naboo");
    expect(duel("space").hold("dark", "Hoth").hold("dark", "Sullust", "Endor", "Yavin 4").planets(ANA)).toContain(
      "Hoth",
    );
  });

  it("L4.2: with none in reach, the nearest serve", () => {
    expect(duel("space").put(ANA, "Yavin 4").planets(ANA)).toEqual(["Jedha", "Lothal", "Mustafar"]);
  });

  it("L4.3: a home needs two planets next to it", () => {
    const war = duel("ground").own("light", "Naboo").put(ANA, "Naboo");
    expect(war.orderRefusal(ANA, "Scarif")).toContain("must own two planets next to it");
    expect(war.own("light", "Kessel").planets(ANA)).toContain("Scarif");
  });

  it("L4.3: team-mates cannot name one target, and with none left the game is a raid for the win alone", () => {
    const war = club({ ...teams(2), planets: ["A", "B", "C", "D"] })
      .pair("ground", [ANA, ED], [BEN, FLO])
      .order(ANA, "C");
    expect(war.orderRefusal(BEN, "C")).toContain("Ana attacks C already");
    expect(war.planets(BEN)).toEqual(["raid"]);
    const [light, dark] = war.totals();
    expect(war.play(BEN, "attacker").play(ANA, "draw").totals()).toEqual([light + 1, dark]);
  });

  it("L4.4: the defender stations within two jumps, on its own side", () => {
    const war = duel("space").put(ED, "Jedha");
    expect(war.planets(ED)).toEqual(["Jedha", "Lothal", "Mustafar", "Kessel", "Naboo", "Scarif"]);
    expect(war.orderRefusal(ED, "Corellia")).toContain("out of reach");
    expect(war.orderRefusal(ED, "Sullust")).toContain("You defend this week");
  });
});

describe("credits (L4.5)", () => {
  it("are shared equally, can be given, and are paid only when the order is shown", () => {
    const war = club(teams(2), { reinforcementsPrice: 300, intelligencePrice: 200 }).pair(
      "space",
      [ANA, ED],
      [BEN, FLO],
    );
    const both = { buys: ["reinforcements", "intelligence"] } as const;
    expect(war.orderRefusal(ANA, "Lothal", both)).toContain("costs 500 credits, and your share is 400");
    expect(war.orderRefusal(ANA, "Lothal", { buys: ["reinforcements", "reinforcements"] })).toContain("picked twice");
    war.do(`give:${BEN}`, ANA).order(ANA, "Lothal", both);
    expect([war.share(ANA), war.share(BEN), war.credits("light")]).toEqual([800, 0, 800]);
    expect(war.order(ED).credits("light")).toBe(300);
  });

  it("Intelligence shows the list, and moves the station a jump for its buyer", () => {
    const spy = { buys: ["intelligence"] } as const;
    expect(duel("ground").order(ANA, "Jedha", spy).order(ED, "Lothal").edge(ANA)).toEqual([100, 0]);
    expect(duel("ground").order(ANA, "Jedha").order(ED, "Lothal", spy).edge(ANA)).toEqual([0, 100]);
    const early = duel("ground");
    early.do(`spy:${early.fixture(ANA).number}:light`, "buy");
    expect(early.game(ANA).sightings).toMatchObject([{ force: "Dark Army #1", how: "intelligence" }]);
    expect(early.orderRefusal(ANA, "Lothal", spy)).toContain("already");
    expect(early.order(ANA, "Lothal").order(ED, "Lothal").edge(ANA)).toEqual([0, 0]);
  });

  it("Sabotage is public, and for the next week alone pins a defender and shortens an attack", () => {
    const war = duel("space")
      .order(ANA, "Lothal", { sabotage: "Dark Army #1" })
      .order(ED, "Lothal", { sabotage: "Light Army #1" });
    expect(war.season(PUBLIC).pins).toEqual(["Dark Army #1", "Light Army #1"]);
    war.week().pair("ground", [ANA, ED]);
    expect([war.planets(ANA), war.planets(ED)]).toEqual([["Lothal"], ["Lothal"]]);
    expect(
      war
        .week()
        .game()
        .forces.filter(({ sabotaged }) => sabotaged),
    ).toEqual([]);
  });

  it("Improved Logistics adds a second list, picked once the target is known", () => {
    const war = duel("space")
      .order(ANA, "Lothal", { buys: ["logistics"] })
      .order(ED);
    const second = war.game(ANA).staged.find(({ id }) => id === war.force("Light Squadron #1")?.secrets?.second)!;
    const id = `list:${war.fixture(ANA).number}:light`;
    expect([war.awaited(), war.prompt(id)?.title]).toEqual([[id], expect.stringContaining("Lothal")]);
    const fielded = war.do(id, "second").briefingOf(ANA).corners[0].roster.units;
    expect(fielded.map(({ name }) => name)).toEqual(second.roster.units.map(({ name }) => name));
  });
});
