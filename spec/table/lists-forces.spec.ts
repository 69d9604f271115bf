import { distinctBy, present, sumOf } from "../../src/lib/collections";
import { readUnits, recruits, standIn, withUpgrade } from "../../src/lists/catalogue/recruits";
import { starters } from "../../src/lists/catalogue/starters";
import { corrected, difference } from "../../src/lists/change";
import { EDITION_IDS, EDITIONS, type EditionId } from "../../src/lists/editions";
import { ALL_FACTIONS, hasFaction } from "../../src/lists/factions";
import type { Faction, PricedUnit, Rank, Roster } from "../../src/lists/list";
import { exportRoster } from "../../src/lists/write/write";
import { describe, expect, it, runtime } from "./harness";
import { cardsOf, namedAmong, reasonOf, rosterOf, summary, valueOf } from "./lists-kit";

const LIGHT: Faction[] = ["rebel", "resistance"];
const DARK: Faction[] = ["empire", "firstorder"];
const RANK_LIMITS: [Rank, number, number][] = [
  ["commander", 1, 2],
  ["operative", 0, 2],
  ["corps", 3, 6],
  ["special", 0, 3],
  ["support", 0, 3],
  ["heavy", 0, 2],
];

function units(text: string, edition: EditionId = "xwing-1e"): PricedUnit[] {
  return valueOf(readUnits(text, edition, []));
}

function expectLegal(roster: Roster, edition: EditionId, limit: number): void {
  const points = sumOf(roster.units, (unit) => unit.points);
  expect({ title: roster.title, near: points <= limit && points >= limit * 0.95 }).toMatchObject({ near: true });
  const cards = cardsOf(roster.units);
  expect(cards.filter((card) => card.unlisted === true)).toEqual([]);
  expect(distinctBy(namedAmong(cards), (name) => name)).toEqual(namedAmong(cards));
  expect(exportRoster(roster, edition, "Force #1").warnings).toEqual([]);
  if (roster.game === "legion") expect(roster.decks?.commandCards).toHaveLength(7);
  if (roster.game === "xwing" && edition !== "xwing-1e") {
    expect(roster.units.length).toBeGreaterThan(2);
    expect(roster.units.length).toBeLessThan(9);
  }
  if (roster.game === "armada") {
    expect(cards.filter((card) => card.commander === true)).toHaveLength(1);
    expect(sumOf(roster.units, (unit) => (unit.squadron ? unit.points : 0))).toBeLessThan(limit / 3 + 1);
  }
  for (const [rank, least, most] of roster.game === "legion" ? RANK_LIMITS : []) {
    const count = roster.units.filter((unit) => unit.rank === rank).length;
    expect({ title: roster.title, rank, legal: count >= least && count <= most }).toMatchObject({ legal: true });
  }
}

describe("starter lists", () => {
  for (const edition of EDITION_IDS) {
    const { game, standard, neutral } = EDITIONS[edition];

    it(`give each faction three legal lists near the limit in ${edition}, with no named card in two (G1.7, G11.3)`, () => {
      // Reading them all takes Lua long, and shows nothing that two factions do not.
      for (const faction of runtime === "js" ? ALL_FACTIONS : (["rebel", "separatist"] as const)) {
        const rosters = starters(edition, faction);
        expect(rosters).toHaveLength(hasFaction(edition, faction) ? 3 : 0);
        for (const roster of rosters) {
          expectLegal(roster, edition, standard);
          expect(roster.factions).toEqual([faction]);
        }
        const named = rosters.flatMap((roster) => namedAmong(cardsOf(roster.units)));
        expect(distinctBy(named, (name) => name)).toEqual(named);
        if (game !== "armada") expect(namedAmong(cardsOf(rosters[2]?.units ?? []))).toEqual([]);
      }
    });

    it(`give neutrals at their own limit in ${edition} (G1.5, G6.4)`, () => {
      const rosters = starters(edition, "neutral");
      expect(rosters).toHaveLength(game === "legion" ? 1 : game === "armada" ? 4 : 2);
      for (const roster of rosters) {
        expectLegal(roster, edition, neutral);
        if (game !== "armada") expect(namedAmong(cardsOf(roster.units))).toEqual([]);
        if (game !== "armada") expect(roster.factions).toEqual(["scum"]);
      }
    });

    it(`come back unchanged from the table's format in ${edition}`, () => {
      for (const roster of [
        starters(edition, "rebel")[1],
        starters(edition, "empire")[0],
        starters(edition, "neutral")[0],
      ]) {
        const back = rosterOf(edition, exportRoster(roster, edition, "Force #1").text);
        expect(difference(roster.units, back.units).kept).toHaveLength(roster.units.length);
        expect(sumOf(back.units, (unit) => unit.points)).toBe(sumOf(roster.units, (unit) => unit.points));
        expect(back.factions).toEqual(roster.factions);
      }
    });
  }

  it("open with the ships and heroes of the rules' cases", () => {
    const [wedge, rookie, ...others] = starters("xwing-1e", "rebel")[0].units;
    expect(summary([wedge, rookie])).toEqual(["Wedge Antilles = 29", "Rookie Pilot = 21"]);
    expect([sumOf(others, (unit) => unit.points), namedAmong(cardsOf(others)).length]).toEqual([50, 0]);
    expect(namedAmong(starters("xwing-1e", "empire")[0].units)).toEqual(["Darth Vader"]);
    for (const edition of ["legion-800", "legion-1000"] as const) {
      expect(namedAmong(starters(edition, "rebel")[0].units)).toEqual(["Luke Skywalker"]);
      expect(namedAmong(starters(edition, "empire")[0].units)).toEqual(["Darth Vader"]);
    }
  });
});

describe("recruits (G3.6, G10.1)", () => {
  for (const edition of EDITION_IDS) {
    it(`in ${edition} all cost something, and include one that a bonus buys`, () => {
      for (const side of [LIGHT, DARK]) {
        const pool = recruits(edition, side);
        expect(pool.length).toBeGreaterThan(30);
        expect(pool.filter((unit) => unit.points < 1 || unit.upgrades.length > 0)).toEqual([]);
        expect(pool.some((unit) => unit.named === undefined && unit.points <= EDITIONS[edition].bonus / 2)).toBe(true);
        const { game } = EDITIONS[edition];
        if (game !== "armada") expect(pool.filter((unit) => (unit.ship ?? unit.rank) === undefined)).toEqual([]);
      }
    });
  }

  it("are of the factions asked for, and never huge ships", () => {
    const names = recruits("xwing-1e", ["rebel"]).map((unit) => unit.name);
    expect(names).toContain("Biggs Darklighter");
    for (const other of ["Poe Dameron", "Darth Vader", "GR-75 Medium Transport"]) expect(names).not.toContain(other);
  });
});

describe("a stand-in (G10.1)", () => {
  const heir = (text: string, edition: EditionId, side = LIGHT): string[] =>
    summary([present(standIn(units(text, edition)[0], edition, side), "the stand-in")]);

  it("flies the same ship with the unnamed upgrades that he can take", () => {
    expect(heir("Wedge Antilles + Predator + R2-D2 + Proton Torpedoes", "xwing-1e")).toEqual([
      "Red Squadron Pilot + Proton Torpedoes = 27",
    ]);
    expect(heir("Luke Skywalker + Proton Torpedoes + Servomotor S-foils", "xwing-2.5-50")).toEqual([
      "Red Squadron Veteran + Servomotor S-foils = 10",
    ]);
  });

  it("is the same unnamed pilot without his named crew", () => {
    expect(heir("Omicron Group Pilot + Darth Vader", "xwing-1e", DARK)).toEqual(["Omicron Group Pilot = 21"]);
  });

  it("flies a cheap ship where the dead pilot's has no unnamed one", () => {
    expect(heir("Norra Wexley", "xwing-1e")).toEqual(["Bandit Squadron Pilot = 12"]);
  });

  it("is of the same rank in Legion, and the same type in Armada", () => {
    expect(standIn(units("Darth Vader (190)", "legion-800")[0], "legion-800", DARK)).toMatchObject({
      name: "Imperial Officer Ruthless Efficiency",
      rank: "commander",
    });
    expect(heir("Luke Skywalker", "armada")).toEqual(["X-wing Squadron = 13"]);
  });

  it("is missing where nothing is cheap enough", () => {
    expect(standIn(units("Wedge Antilles (5)")[0], "xwing-1e", LIGHT)).toBeUndefined();
  });

  for (const edition of EDITION_IDS) {
    it(`in ${edition} is never named and never dearer`, () => {
      const named = recruits(edition, DARK).filter((unit, index) => unit.named !== undefined && index % 5 === 0);
      const faulty = named.filter((unit) => {
        const other = standIn(unit, edition, DARK);
        return other !== undefined && (other.named !== undefined || other.points > unit.points);
      });
      expect(named.length).toBeGreaterThan(1);
      expect(faulty).toEqual([]);
    });
  }
});

describe("typed units", () => {
  it("take costs from the catalogue or the brackets", () => {
    expect(summary(units("Rookie Pilot + R2 Astromech; 2x Academy Pilot (12)\nScrap Pilot (9)"))).toEqual([
      "Rookie Pilot + R2 Astromech = 22",
      "Academy Pilot = 12",
      "Academy Pilot = 12",
      "Scrap Pilot = 9",
    ]);
  });

  it("are the side's own version of a card", () => {
    expect(valueOf(readUnits("Fenn Rau", "xwing-1e", LIGHT))[0].ship).toBe("Sheathipede-class Shuttle");
  });

  it("are refused when misspelt, of the other side or of another game", () => {
    expect(reasonOf(readUnits("Rokie Pilot", "xwing-1e", LIGHT))).toContain('"Rokie Pilot"');
    expect(reasonOf(readUnits("Rookie Pilot + R2 Astromek", "xwing-1e", LIGHT))).toContain('"R2 Astromek"');
    expect(reasonOf(readUnits("Academy Pilot", "xwing-1e", LIGHT))).toContain("does not fight for the Rebel Alliance");
    expect(reasonOf(readUnits('{"units":[{"name":"AT-ST"}]}', "xwing-1e", DARK))).toContain("Legion");
  });
});

describe("a bought upgrade (G3.6)", () => {
  const cost = (unit: string, upgrade: string, edition: EditionId): number =>
    valueOf(withUpgrade(units(unit, edition)[0], upgrade, edition)).points;

  it("adds the catalogue's cost, or the typed one", () => {
    expect(cost("Rookie Pilot", "proton torpedoes", "xwing-1e")).toBe(25);
    expect(cost("Rookie Pilot", "Lucky Dice (4)", "xwing-1e")).toBe(25);
    expect(cost("Stormtroopers", "DLT-19 Stormtrooper", "legion-1000")).toBe(62);
  });

  it("follows discounts, and 2.0's costs by agility", () => {
    expect(cost("Tempest Squadron Pilot + Accuracy Corrector", "TIE/x1", "xwing-1e")).toBe(21);
    expect(cost("Academy Pilot", "Hull Upgrade", "xwing-2.0")).toBe(22 + 7);
  });

  it("adds nothing in 2.5, where it comes out of the loadout", () => {
    expect(cost("Academy Pilot", "Hull Upgrade", "xwing-2.5-20")).toBe(2);
  });

  it("is refused when unknown, or given a discount that it does not have", () => {
    const [rookie] = units("Rookie Pilot");
    expect(reasonOf(withUpgrade(rookie, "Lucky Dice", "xwing-1e"))).toContain("cost in brackets");
    expect(reasonOf(withUpgrade(rookie, "Predator (-9)", "xwing-1e"))).toContain("cannot cost -9");
    expect(reasonOf(withUpgrade(rookie, "", "xwing-1e"))).toContain("Type one upgrade");
  });
});

describe("the difference between two lists", () => {
  it("ignores order and cost, and pairs identical units before changed ones", () => {
    const before = units(
      "Rookie Pilot + R2 Astromech; Rookie Pilot; Wedge Antilles + Predator + R2-D2; Tala Squadron Pilot",
    );
    const after = units(
      "Rookie Pilot (20); Biggs Darklighter; Wedge Antilles + R2-D2 + Predator; Rookie Pilot + Hull Upgrade",
    );
    expect(difference(before, after)).toEqual({
      kept: [
        { before: 1, after: 0 },
        { before: 2, after: 2 },
      ],
      changed: [{ before: 0, after: 3 }],
      removed: [3],
      added: [1],
    });
  });

  it("tells one character's ships apart", () => {
    expect(difference(units("Maarek Stele [TIE Advanced]"), units("Maarek Stele [TIE Defender]"))).toMatchObject({
      removed: [0],
      added: [0],
    });
  });
});

describe("a correction", () => {
  it("sets one unit's cost, which is then no estimate, and never 0", () => {
    const roster = rosterOf("legion-800", "2x Stormtroopers");
    const { units: fixed } = corrected(roster, 1, { points: 50 });
    expect(fixed).toMatchObject([{ points: 44, estimated: true }, { points: 50 }]);
    expect(fixed[1].estimated).toBeUndefined();
    expect(corrected(roster, 0, { points: 0 }).units[0].points).toBe(1);
    expect(roster.units[1].points).toBe(44);
  });

  it("clears the named flag, and sets it again to the character's name", () => {
    const cleared = corrected(starters("legion-800", "empire")[0], 0, { named: false });
    expect(cleared.units[0].named).toBeUndefined();
    expect(corrected(cleared, 0, { named: true }).units[0].named).toBe("Darth Vader");
  });
});
