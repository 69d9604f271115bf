import { PUBLIC } from "../../src/engine/prompt";
import type { Options } from "../../src/modes/conquest/setup/options";
import { campaign, emptyMap, War } from "./kit";
import { B_WINGS, REBELS, SCUM, STORMTROOPERS, TIES } from "./lists";

const MIDDLE = ["Hoth", "Tatooine", "Endor", "Sullust"];
const ending = (war: War) => war.view(PUBLIC).ending;

function take(war: War, planet: string): War {
  war.place("light", planet, B_WINGS);
  const army = war.place("light", planet, REBELS);
  return war.until("light armies").invade(army);
}

describe("victory", () => {
  it.each(["capital", "dominion"] as const)(
    "%s: an escorted army takes empty Scarif and wins (G10.4, Cases)",
    (victory) => {
      const war = take(emptyMap({ victory }).own("dark", "Endor"), "Scarif");
      expect(ending(war)).toEqual({ winner: "light", reason: "Light wins the campaign: Scarif has fallen." });
      expect([war.view().prompts, war.refusal("pass", "armies", "light")]).toEqual([[], "The campaign is over."]);
    },
  );

  it("conquest: only the last planet wins (G10.4)", () => {
    const war = emptyMap({ victory: "conquest" }).own("light", "Hoth", "Tatooine", "Endor");
    war.place("dark", "Hoth", STORMTROOPERS);
    expect(ending(take(war, "Scarif"))).toBeUndefined();
    expect(ending(take(war, "Sullust"))).toMatchObject({
      winner: "light",
      reason: expect.stringContaining("every planet"),
    });
  });

  it("dominion: every other planet at the end of three rounds running (G10.4)", () => {
    const war = emptyMap({ victory: "dominion" }).own("light", ...MIDDLE);
    expect([1, 2, 3].map(() => ending(war.nextRound())?.winner)).toEqual([undefined, undefined, "light"]);
  });

  it("dominion: a round without one planet starts the count again (G10.4, G11.1)", () => {
    const war = emptyMap({ victory: "dominion", dominionRounds: 2 }).own("light", ...MIDDLE);
    war.nextRound().own("dark", "Endor").nextRound().own("light", "Endor");
    expect([1, 2].map(() => ending(war.nextRound())?.winner)).toEqual([undefined, "light"]);
  });

  it.each([
    [{ victory: "capital" }, {}],
    [{ victory: "dominion" }, { planets: ["Yavin 4", "Scarif"] }],
  ] as const)("holding the rest does not win under %j with %j (G10.4)", (options, file) => {
    const war = emptyMap(options, file);
    if (!("planets" in file)) war.own("light", ...MIDDLE);
    expect(ending(war.until("5 light transactions"))).toBeUndefined();
  });

  it("a side may concede at any time, after a warning (G10.4)", () => {
    const war = campaign();
    expect(war.warning("concede:dark", "concede")).toContain("Light wins");
    expect(war.refusal("concede:dark", "concede", "light")).toBe("That is not being asked of you now.");
    expect(ending(war.do("concede:dark", "concede"))?.winner).toBe("light");
  });

  it("conceding is suggested with no squadron, no income and under 600 credits (G10.4)", () => {
    const war = emptyMap().give("dark", { credits: 599 });
    const hopeless = () => war.game("dark").dark.hopeless;
    expect(hopeless()).toBe(false);
    war.place("light", "Scarif", B_WINGS);
    expect(hopeless()).toBe(true);
    war.give("dark", { credits: 600 });
    expect(hopeless()).toBe(false);
    war.give("dark", { credits: 0 }).place("dark", "Hoth", TIES);
    expect(hopeless()).toBe(false);
  });
});

describe("scoring", () => {
  it.each<[string, (war: War) => unknown, string | undefined]>([
    [
      "the most planets",
      (war) => war.own("dark", "Hoth").give("light", { credits: 9000 }).place("light", "Scarif", B_WINGS),
      "dark",
    ],
    ["the higher income", (war) => war.give("dark", { credits: 9000 }).place("light", "Scarif", B_WINGS), "light"],
    ["more credits", (war) => war.give("dark", { credits: 701 }), "dark"],
    ["level", () => undefined, undefined],
  ])("after the last round: %s (G10.4)", (why, arrange, winner) => {
    const war = emptyMap({ roundLimit: 1 });
    arrange(war);
    expect(ending(war.nextRound())).toEqual({ winner, reason: expect.stringContaining(why) });
  });

  it("the last round is 100 unless the limit is 0 (G10.4)", () => {
    expect(ending(emptyMap().arrange({ round: 99 }).nextRound())).toBeUndefined();
    expect(ending(emptyMap().arrange({ round: 100 }).nextRound())?.reason).toContain("round 100 was the last");
    expect(ending(emptyMap({ roundLimit: 0 }).arrange({ round: 100 }).nextRound())).toBeUndefined();
  });

  it.each<[string, Partial<Options>, string[], boolean]>([
    ["no force and no money", {}, [], true],
    ["an army that needs an escort", {}, [REBELS], true],
    ["an army that needs none", { escortRequired: false }, [REBELS], false],
    ["an army and its escort", {}, [REBELS, B_WINGS], false],
    ["money for the missing escort", { startingCredits: 600 }, [REBELS], false],
    ["a trickle of income", { homeIncome: 1 }, [], false],
  ])("the end comes only when nobody can ever invade: %s (G10.4)", (_what, options, lists, over) => {
    const war = emptyMap({ homeIncome: 0, ...options });
    for (const list of lists) war.place("light", "Yavin 4", list);
    expect(ending(war.nextRound())?.reason.includes("neither side can ever invade") ?? false).toBe(over);
  });
});

describe("after a home falls", () => {
  const fallen = () => take(emptyMap({ victory: "conquest" }).own("dark", "Endor"), "Scarif");

  it("it is an ordinary planet to its captor (G10.5)", () => {
    const war = fallen();
    expect(war.game().light.income).toBe(300);
    const relief = war.place("dark", "Endor", TIES);
    expect(war.until("dark squadrons").move(relief, "Scarif").briefing().mission).toBe("Standard game");
    expect(war.limits()).toEqual([100, 100]);
  });

  it("its first owner raises no forces until it is retaken (G10.5)", () => {
    const war = fallen().until("dark transactions");
    expect(war.refusal("buy:logistics", war.labelled("buy:logistics", "Saber"))).toContain("Scarif has fallen");
    const army = war.arrange({ forces: [] }).place("dark", "Scarif", STORMTROOPERS);
    war.place("dark", "Scarif", TIES);
    war.until("dark armies").invade(army).until("2 dark transactions").raise("Saber");
    expect([war.at("Dark Squadron #2"), war.game().dark.income]).toEqual(["Scarif", 300]);
  });

  it("a side loses when it has neither planet nor army (G10.5)", () => {
    const war = emptyMap({ victory: "conquest" });
    const last = war.place("dark", "Hoth", STORMTROOPERS);
    war.place("neutral", "Tatooine", SCUM);
    war.place("dark", "Hoth", TIES);
    expect(ending(take(war, "Scarif"))).toBeUndefined();
    expect(ending(war.until("dark armies").move(last, "Tatooine"))).toEqual({
      winner: "light",
      reason: "Light wins the campaign: Dark has neither planet nor army.",
    });
  });
});
