import { charactersIn, pointsOf, type FieldedUnit } from "../../src/battles/fielded-list";
import { filledTo } from "../../src/battles/refit/proposal";
import { committed } from "../../src/battles/refit/refit";
import { recruits } from "../../src/lists/catalogue/recruits";
import type { EditionId } from "../../src/lists/editions";
import { campaign, emptyMap, type War } from "./kit";
import { REBELS, TIES, WEDGE } from "./lists";

const REFILL = "refill:light";

function afterLosing(list: string, lost: string[], fled: string[] = []): War {
  const war = emptyMap();
  const squadron = war.place("light", "Yavin 4", list);
  war.place("dark", "Hoth", TIES);
  war.until("squadrons").move(squadron, "Hoth");
  return war.fight("attacker", { attacker: lost, fled, defender: "all" }).until("reinforcement");
}

/** The most that more of `offer` can cost within `limit`, by trying all that Armada's and X-Wing 2.x's limits allow. */
function mostWithin(
  limit: number,
  held: readonly FieldedUnit[],
  offer: readonly FieldedUnit[],
  edition: EditionId,
): number {
  const totalsOf = (test: (unit: FieldedUnit) => boolean, places: number, most: number): number[] => {
    const totals = new Map([[pointsOf(held.filter(test)), held.filter(test).length]]);
    for (const [total, count] of totals)
      for (const { points } of offer.filter(test))
        if (count < places && total + points <= most && !totals.has(total + points))
          totals.set(total + points, count + 1);
    return [...totals.keys()];
  };
  const isFlotilla = ({ name }: FieldedUnit): boolean => edition === "armada" && /^(GR-75|Gozanti)/.test(name);
  const parts = [
    totalsOf((unit) => !unit.squadron && !isFlotilla(unit), edition.startsWith("xwing-2") ? 8 : 60, limit),
    totalsOf(isFlotilla, 2, limit),
    totalsOf((unit) => unit.squadron === true, 60, Math.ceil(limit / 3)),
  ];
  const sums = parts.reduce((all, part) => [...new Set(all.flatMap((sum) => part.map((own) => sum + own)))]);
  return Math.max(...sums.filter((sum) => sum <= limit));
}

describe("the proposed refill (G10.1)", () => {
  it("reaches 100 after Wedge dies", () => {
    const war = afterLosing(WEDGE, ["Wedge Antilles", "Rookie Pilot"]);
    expect(committed(war.refit(REFILL))).toBe(100);
    expect(war.plan(REFILL)).toContain("Rookie Pilot");
    expect(committed(afterLosing(WEDGE, ["Wedge Antilles"]).refit(REFILL))).toBe(100);
  });

  it("is like for like where totals tie", () => {
    const { base, plan } = afterLosing(WEDGE, ["Rookie Pilot", "Blue Squadron Pilot"]).refit(REFILL);
    const added = plan.units.slice(base.length).map(({ name, upgrades }) => [name, upgrades.length]);
    expect(added).toEqual([
      ["Rookie Pilot", 0],
      ["Blue Squadron Pilot", 1],
    ]);
  });

  it("keeps to ships that the side has where they reach the same total", () => {
    const war = emptyMap().arrange({ staged: [] });
    war.place("light", "Hoth", "Gold Squadron Pilot\nRookie Pilot\nBlue Squadron Pilot + Advanced Sensors");
    expect(war.until("reinforcement").plan(REFILL).slice(3)).toEqual(["Gold Squadron Pilot", "Gold Squadron Pilot"]);
  });

  it("holds no pilot whom a squadron may have only twice", () => {
    const war = emptyMap({}, { era: "clone-wars" });
    war.place("dark", "Hoth", "Faction: Separatist\nHaor Chall Prototype (6)\nGeneral Grievous (14)");
    const { plan, base } = war.until("reinforcement").refit("refill:dark");
    expect(pointsOf(plan.units)).toBe(50);
    expect(plan.units.slice(base.length).map(({ name }) => name)).not.toContain("Haor Chall Prototype");
  });

  it("is of unnamed ships, and says who fled and may come back", () => {
    const { plan, notes } = afterLosing(WEDGE, ["Wedge Antilles"], ["Wedge Antilles"]).refit(REFILL);
    expect(charactersIn(plan.units)).toEqual([]);
    expect(notes.join(" ")).toContain("Wedge Antilles");
  });

  it('comes back with "Start over"', () => {
    const war = afterLosing(WEDGE, ["Wedge Antilles"]);
    const proposal = war.plan(REFILL);
    expect(war.do(REFILL, "reset").plan(REFILL)).toHaveLength(3);
    expect(war.do(REFILL, war.labelled(REFILL, "Start over")).plan(REFILL)).toEqual(proposal);
  });

  it.each<EditionId>(["xwing-1e", "xwing-2.0", "xwing-2.5-20", "xwing-2.5-50", "armada"])(
    "comes as near as the catalogue and the game allow in %s, whichever ship of a starter list is lost",
    (spaceEdition) => {
      const start = campaign({ spaceEdition });
      let refills = 0;
      for (const { roster } of start.game("light").staged.filter(({ role }) => role === "squadron")) {
        roster.units.forEach((lost, at) => {
          const war = emptyMap({ spaceEdition });
          const units = roster.units.filter((_unit, index) => index !== at);
          const force = { id: "S", side: "light", kind: "squadron", number: 1, at: "Hoth", losses: [lost] } as const;
          war.arrange({ forces: [{ ...force, roster: { ...roster, units } }] }).until("reinforcement");
          const refit = war.refit(REFILL);
          if (!refit) return;
          refills++;
          const unnamed = recruits(spaceEdition, refit.factions).filter(({ named }) => !named);
          const best = mostWithin(refit.limit, units, unnamed, spaceEdition);
          expect(committed(refit)).toBeGreaterThanOrEqual(best);
          expect(committed(refit)).toBeLessThanOrEqual(refit.limit);
        });
      }
      expect(refills).toBeGreaterThan(8);
    },
  );
});

describe("an army below its limit (G10.1, G2.4)", () => {
  const HALF = "Rebel Officer (Fighting for Freedom) (100)\n3x Rebel Troopers (100)";

  function secondRound(turnRules: "standard" | "short-jump" | "as-written", list = HALF): number[] {
    const war = emptyMap({ turnRules }).until("dark transactions");
    const armies = [
      war.place("light", "Yavin 4", list),
      war.place("dark", "Scarif", "Stormtroopers (100)\n".repeat(4)),
    ];
    war.until("2 dark armies");
    return armies.map((army) => war.points(army));
  }

  it("fills up in a turn that refills in Transactions, and in no other", () => {
    expect(secondRound("short-jump")).toEqual([800, 800]);
    expect(secondRound("as-written")).toEqual([800, 400]);
    expect(secondRound("standard")).toEqual([400, 400]);
  });

  it.each(["rebel", "empire", "republic", "separatist"] as const)(
    "of the %s faction is never filled with a unit that needs a heavy weapon or a parent unit",
    (faction) => {
      const pool = { edition: "legion-800", factions: [faction] } as const;
      const empty = { game: "legion", title: "", factions: [faction], units: [] } as const;
      const added = [25, 40, 63, 100, 125].flatMap((room) => filledTo(room, empty, pool).units.map(({ name }) => name));
      expect(added.length).toBeGreaterThan(3);
      expect(added.filter((name) => /Strike Team|DF-90|Mark II|Response Unit/.test(name))).toEqual([]);
    },
  );

  it("is not asked about once it is full", () => {
    const war = emptyMap({ turnRules: "short-jump" }).until("dark transactions");
    war.place("light", "Yavin 4", REBELS);
    expect(war.until("2 light transactions").awaited()).toEqual(["pass"]);
  });
});
