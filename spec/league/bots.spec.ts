import { BUILDABLE } from "../../scripts/modes/conquest";
import { type Measured, paceLines } from "../../scripts/pace/conquest-words";
import { seeded } from "../../src/engine/dice";
import { PUBLIC } from "../../src/engine/prompt";
import { commonest } from "../../src/lib/collections";
import { planOrder } from "../../src/modes/conquest/bots/league-orders";
import { adviceFor } from "../../src/shell/bots/advice";
import { playOnce } from "../../src/shell/bots/turns";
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
