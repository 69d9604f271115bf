import { BUILDABLE } from "../../scripts/modes/conquest";
import { type Measured, paceLines } from "../../scripts/pace/conquest-words";
import { seeded } from "../../src/engine/dice";
import { PUBLIC } from "../../src/engine/prompt";
import { commonest } from "../../src/lib/collections";
import { BOTS } from "../../src/modes/conquest/bots/bots";
import { planOrder } from "../../src/modes/conquest/bots/league-orders";
import type { Options } from "../../src/modes/conquest/setup/options";
import { adviceFor } from "../../src/shell/bots/advice";
import { playOnce } from "../../src/shell/bots/turns";
import { emptyMap } from "../conquest/kit";
import { valueOf } from "../engine/kit";
import { describeGuards } from "../fuzz/guards";
import { PROBE } from "../fuzz/variants/league";
import { ANA, BEN, club, Club, ED, FLO, teams } from "./kit";

describeGuards(PROBE, { games: 4, spacing: 30, watched: 1 });

describe("the strategist in a league", () => {
  it("advises a commander on their own order, from what their side knows", () => {
    const war = club(teams(2)).pair("ground", [ANA, ED], [BEN, FLO]);
    const advice = () => valueOf(adviceFor(war.session, FLO)).reply;
    const before = advice();
    expect(before.prompt).toBe(war.orderId(FLO));
    war.order(BEN, war.planets(BEN)[1]);
    expect(advice()).toEqual(before);
  });

  it("goes for the home, and for a planet under its own orbit rather than a fortress", () => {
    const target = (war: Club) => {
      const picks = [1, 2, 3, 4, 5, 6, 7].map(
        (seed) => planOrder(war.game(ANA), war.fixture(ANA), "light", seeded([seed])).order.planet ?? "",
      );
      return commonest(picks)?.name;
    };
    const invading = () => club(teams(1), { planetTraits: true }).pair("ground", [ANA, ED]);
    expect(target(invading().own("light", "Naboo", "Kessel").put(ANA, "Naboo"))).toBe("Scarif");
    expect(target(invading().hold("light", "Mustafar"))).toBe("Mustafar");
  });
});

describe("the strategist's values", () => {
  it("L7: in a league, are higher for a planet with a trait or a richer income", () => {
    const target = (change: object) => {
      const war = club(teams(1)).pair("ground", [ANA, ED]);
      const { settings } = war.world();
      const planets = settings.planets.map((own) => (own.name === "Jedha" ? { ...own, ...change } : own));
      const game = war.arrange({ settings: { ...settings, planets } }).game(ANA);
      const orders = Array.from({ length: 40 }, (_, seed) =>
        planOrder(game, war.fixture(ANA), "light", seeded([seed])),
      );
      return orders.filter(({ order }) => order.planet === "Jedha").length;
    };
    expect(target({ traits: ["hospital"] })).toBeGreaterThan(target({}));
    expect(target({ income: 300 })).toBeGreaterThan(target({}));
  });

  it("L4.5: lead him to buy each of the four bonuses in a season", () => {
    const { session } = club(teams(2), { startingCredits: 2000 });
    const dice = seeded([1]);
    while (session.state.world.round < 4) playOnce(session, [BOTS[0].play, BOTS[0].play], dice);
    const bought = valueOf(session.history(PUBLIC)).flatMap((event) => (event.kind === "bought" ? [event.what] : []));
    expect(new Set(bought)).toEqual(new Set(["space", "ground", "intelligence", "sabotage", "logistics"]));
  });

  /** Where he takes his army in a campaign of turns, with Hoth and Tatooine next to his home. */
  function landing(options: Partial<Options>, hospital?: string): string | undefined {
    const war = emptyMap({ escortRequired: false, jumps: 1, ...options }).give("light", { credits: 0 });
    const { settings } = war.session.state.world;
    const planets = settings.planets.map((own) =>
      own.name === hospital ? { ...own, traits: ["hospital" as const] } : own,
    );
    war.arrange({ settings: { ...settings, planets } }).own("dark", "Hoth", "Tatooine");
    war.place("light", "Yavin 4", "Rebel Officer\nRebel Troopers");
    const dice = seeded([1]);
    while (war.game().active === "light" && war.game().battles.length === 0)
      playOnce(war.session, [BOTS[0].play], dice);
    return war.game().battles.length > 0 ? "a battle" : war.at("Light Army #1");
  }

  it.each(["Hoth", "Tatooine"])("L7: in a campaign of turns, lead him to a trait at %s", (planet) => {
    expect(landing({}, planet)).toBe(planet);
  });

  it("L8: let him attack a weak garrison, and not a strong one", () => {
    expect(landing({ planetGarrisons: true, garrisonPoints: 50 })).toBe("a battle");
    expect(landing({ planetGarrisons: true, garrisonPoints: 800 })).not.toBe("a battle");
  });
});

describe("simulate's pace", () => {
  function measured(file: object, players = ["strategist", "strategist"]) {
    const gauge = BUILDABLE.gauge!();
    const session = BUILDABLE.plan(JSON.stringify(file)).fresh();
    session.seed([1]);
    BUILDABLE.start(session);
    const dice = seeded([1]);
    for (
      let round = -1, going = true;
      going;
      going = playOnce(
        session,
        players.map((id) => BUILDABLE.bots[id]),
        dice,
      )
    ) {
      if (round !== session.state.world.round) gauge.round(session);
      round = session.state.world.round;
    }
    gauge.end(session);
    return gauge;
  }

  it("counts a season's games and byes, and says so in words", () => {
    const gauge = measured({ preset: "league", ...teams(2, 1), options: { weeks: 4 } });
    expect(gauge.pace()).toMatchObject({ battles: 4, weeksWithGame: 0.667, neutralShare: 0, lopsidedShare: 0 });
    expect(gauge.lines(["strategist", "strategist"])[0]).toMatch(
      /^A season takes 4 weeks and 4 games\. .* 67% of their weeks/,
    );
  });

  it("counts the neutrals of a campaign of turns, and leaves out what only a league has", () => {
    const pace = measured({ options: { roundLimit: 3 } }).pace();
    expect(pace.neutralShare).toBeGreaterThan(0);
    expect([pace.weeksWithGame, pace.openAtFinale]).toEqual([undefined, undefined]);
  });

  it("names the likely cause when a side is favoured", () => {
    const start = club({ ...teams(1), planets: ["A", { name: "B", income: 900 }, "C", "D"] }).game(PUBLIC);
    const game = { war: start, start, winner: "light" } as Measured;
    const lines = paceLines(Array<Measured>(40).fill(game), { battles: 10 }, ["strategist", "strategist"]);
    expect(lines.at(-1)).toContain("Light is favoured. The likely cause: its half pays 1100 credits against 300");
  });
});
