import { emptyMap, form, type War } from "../conquest/kit";
import { REBELS, SCUM, STORMTROOPERS, TIES, WEDGE } from "../conquest/lists";

const [SQUADRON, PILOT, REFILL] = ["Light Squadron #1", "Light Pilot #1", "refill:light"];

/** A refill of two surviving B-wings at Hoth, with the proposal cleared. Wedge is dead. */
function blank(war = emptyMap()): War {
  war.place("light", "Yavin 4", WEDGE);
  war.place("neutral", "Hoth", SCUM);
  war
    .until("squadrons")
    .move(SQUADRON, "Hoth")
    .fight("attacker", { attacker: ["Wedge Antilles", "Rookie Pilot"] });
  return war.until("reinforcement").do(REFILL, "reset");
}

describe("changing a force", () => {
  const SURVIVORS = "2x Blue Squadron Pilot + Advanced Sensors";

  it("by picking spares and catalogue ships, each closed with its reason (G1.7, G10.1)", () => {
    const war = blank(emptyMap().do("spares:light", { text: "Rookie Pilot + R5-K6" }).do("review:light", "accept"));
    const add = (label: string) => war.labelled(`${REFILL}:add`, label);
    expect(war.refusal(`${REFILL}:add`, add("Wedge Antilles"))).toBe("Wedge Antilles is dead.");
    war.do(`${REFILL}:add`, add("Rookie Pilot, X-wing (23) + R5-K6"));
    expect(war.refusal(`${REFILL}:add`, add("Rookie Pilot, X-wing (23)"))).toBe("R5-K6 is already in this list.");
    expect(war.refusal(`${REFILL}:add`, add("Luke Skywalker (28)"))).toContain("costs 28, and 27 points are free");
    expect(war.do(`${REFILL}:add`, add("Tala Squadron Pilot (13)")).pass().points(SQUADRON)).toBe(86);
  });

  it("by typing, homebrew included", () => {
    const war = blank().do(`${REFILL}:type`, { text: "2x bandit squadron pilot; Ugly [X-ceptor] (26)" });
    expect(war.pass().points(SQUADRON)).toBe(100);
  });

  it("by pasting the whole new list, in any order", () => {
    const war = blank().do(`${REFILL}:paste`, { text: `Biggs Darklighter\n${SURVIVORS}\nRookie Pilot` });
    expect([war.pass().points(SQUADRON), war.names(PILOT)]).toEqual([71, ["Biggs Darklighter"]]);
  });

  it.each([
    ["type", "3x Rookie Pilot", "113 points, 13 over the limit of 100"],
    ["type", "Academy Pilot", "does not fight for the Rebel Alliance or the Resistance"],
    ["type", "Rokie Pilot", "Rokie Pilot"],
    ["type", "2x Biggs Darklighter", "Biggs Darklighter is already in this list."],
    ["type", "59x Gnat [Drone] (1)", "at most 60 units"],
    ["paste", "Blue Squadron Pilot + Advanced Sensors\nRookie Pilot", "is missing from that list, but must stay"],
    ["paste", "2x Blue Squadron Pilot\nRookie Pilot", "has other upgrades in that list"],
    ["paste", `${SURVIVORS}\nWedge Antilles`, "Wedge Antilles is dead."],
    ["paste", `${SURVIVORS}\n3x Rookie Pilot`, "13 over the limit"],
    ["paste", TIES, "another faction"],
    ["paste", REBELS, "looks like a list for Legion"],
  ])("a refill refuses to %s %j", (how, text, reason) => {
    expect(blank().refusal(`${REFILL}:${how}`, { text })).toContain(reason);
  });

  it("a pasted list may show the pilot who is still on his way (G10.3)", () => {
    const war = emptyMap();
    war.place("light", "Yavin 4", "Biggs Darklighter", war.place("light", "Hoth", SURVIVORS));
    war.until("reinforcement").do(`${REFILL}:paste`, { text: `${SURVIVORS}\nBiggs Darklighter\nRookie Pilot` });
    expect([war.pass().points(SQUADRON), war.force("Light Pilot #2")]).toEqual([71, undefined]);
  });

  describe("for a bonus", () => {
    const BONUS = "bonus:1:light";
    function bonus(): War {
      const war = emptyMap().give("light", { bonuses: ["space"] });
      war.place("light", "Yavin 4", WEDGE);
      war.place("neutral", "Hoth", SCUM);
      return war.until("squadrons").move(SQUADRON, "Hoth");
    }

    it("one click spends it on unnamed ships, and only those are offered (G3.6)", () => {
      const war = bonus();
      expect(
        war
          .options(`${BONUS}:add`)
          .map(({ label }) => label)
          .join(),
      ).not.toMatch(/Biggs|Luke|R2-D2/);
      expect(war.briefing().corners[0].roster.units.slice(4)).toMatchObject([{ points: 25 }, { points: 25 }]);
    });

    it("a pasted list may add ships and upgrades (G3.6)", () => {
      const text = `${WEDGE.replace("Antilles", "Antilles + Predator")}\nTala Squadron Pilot`;
      const { units } = bonus().do(`${BONUS}:paste`, { text }).briefing().corners[0].roster;
      expect(units.map(({ points }) => points)).toEqual([32, 21, 25, 25, 13]);
    });

    it.each([
      ["type", { text: "Biggs Darklighter" }, "Only unnamed cards may be added here, and Biggs Darklighter is named."],
      ["upgrade", form({ unit: "0", text: { text: "R2-D2" } }), "R2-D2 is named"],
      ["upgrade", form({ unit: "0", text: { text: "Death Ray (51)" } }), "1 over the limit of 150"],
      ["upgrade", form({ unit: "0", text: { text: "Death Ray" } }), "knows no upgrade"],
      ["paste", { text: WEDGE.replace(" + Advanced Sensors", "") }, "lacks Advanced Sensors in that list"],
    ])("refuses to %s %j (G3.6)", (how, answer, reason) => {
      expect(bonus().do(BONUS, "reset").refusal(`${BONUS}:${how}`, answer)).toContain(reason);
    });

    it("an upgrade pasted with estimated costs is still paid for (G3.6)", () => {
      const war = emptyMap({ escortRequired: false })
        .own("dark", "Hoth")
        .give("light", { bonuses: ["ground"] });
      const army = war.place("light", "Hoth", "Rebel Troopers (100)");
      war.place("dark", "Hoth", STORMTROOPERS);
      war.until("armies").invade(army).do(`${BONUS}:paste`, { text: "Rebel Troopers + Z-6 Trooper" });
      expect(war.briefing().corners[0].roster.units).toMatchObject([{ points: 122 }]);
    });
  });
});
