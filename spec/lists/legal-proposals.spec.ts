// The rules are written out again here, from the games' own, so that a slip in src/lists/building.ts shows.
import { pointsOf, type FieldedUnit, type Muster } from "../../src/battles/fielded-list";
import { filledTo, resized, toppedUp } from "../../src/battles/refit/proposal";
import { anonymous, type Refit } from "../../src/battles/refit/refit";
import { readUnits, standIn } from "../../src/lists/catalogue/recruits";
import { starters } from "../../src/lists/catalogue/starters";
import { EDITION_IDS, EDITIONS, type EditionId } from "../../src/lists/editions";
import { ALL_FACTIONS } from "../../src/lists/factions";
import { valueOf } from "../table/lists-kit";

const RECON = { commander: [1, 1], operative: [0, 1], corps: [2, 4], special: [0, 2], support: [0, 2], heavy: [0, 1] };
const STANDARD = {
  commander: [1, 2],
  operative: [0, 2],
  corps: [3, 6],
  special: [0, 3],
  support: [0, 3],
  heavy: [0, 2],
};
const GRAND = { commander: [1, 4], operative: [0, 3], corps: [6, 10], special: [0, 5], support: [0, 5], heavy: [0, 4] };
const PARENTS = {
  "Mark II Medium Blaster Trooper": "Rebel Veterans",
  "DF-90 Mortar Trooper": "Shoretroopers",
  "Rebel Commandos Strike Team": "Rebel Commandos",
  "Scout Troopers Strike Team": "Scout Troopers",
  "ARC Troopers Strike Team": "ARC Troopers",
  "BX-Series Droid Commandos Strike Team": "BX-Series Droid Commandos",
};

function broken({ units, factions }: Muster, edition: EditionId, limit: number): string[] {
  const { game, standard } = EDITIONS[edition];
  const count = (test: (unit: FieldedUnit) => unknown): number => units.filter(test).length;
  const rules: Record<string, boolean> = { points: pointsOf(units) <= limit };
  if (game === "armada") {
    rules.squadrons = pointsOf(units.filter(({ squadron }) => squadron)) <= Math.ceil(limit / 3);
    rules.flotillas = count(({ name }) => /^(GR-75|Gozanti)/.test(name)) <= 2;
  } else if (game === "legion") {
    for (const [rank, [least, most]] of Object.entries(limit <= 600 ? RECON : limit < 1600 ? STANDARD : GRAND))
      rules[rank] = count((unit) => unit.rank === rank) >= least && count((unit) => unit.rank === rank) <= most;
    for (const [part, parent] of Object.entries(PARENTS))
      rules[part] = count(({ name }) => name === part) <= count(({ name }) => name === parent);
    rules.mercenaries = factions[0] === "scum" || count(({ name }) => /^(Pyke|Black Sun|Ewok|Swoop)/.test(name)) === 0;
  } else if (edition !== "xwing-1e") {
    rules.most = units.length <= 8 * Math.max(1, limit / standard);
    rules.least = limit < standard || units.length >= (edition === "xwing-2.0" ? 2 : 3);
  }
  return Object.keys(rules).filter((rule) => !rules[rule]);
}

function listsOf(edition: EditionId): Muster[] {
  return [...ALL_FACTIONS, "neutral" as const].flatMap((set) => starters(edition, set));
}

function listOf(text: string, edition: EditionId): Muster {
  return {
    game: EDITIONS[edition].game,
    title: "",
    factions: ["rebel"],
    units: valueOf(readUnits(text, edition, ["rebel"])),
  };
}

describe.each(EDITION_IDS)("a proposal in %s keeps the game's rules for lists (G10.1)", (edition) => {
  const { standard, bonus, game } = EDITIONS[edition];

  it("when any starter list is cut or filled to another size, and keeps two thirds of the points", () => {
    const limits = [0.6 * standard, 0.8 * standard, standard, standard + bonus, 2 * standard];
    const faults = listsOf(edition).flatMap((list) =>
      limits.flatMap((limit) => {
        const made = resized(limit, list, { edition, factions: list.factions });
        // The Legion table has room for 20 units, and the mercenaries have few kinds of unit.
        const isFull =
          pointsOf(made.units) >= (2 / 3) * limit ||
          (game === "legion" && (made.units.length === 20 || list.factions[0] === "scum"));
        return [...broken(made, edition, limit), ...(isFull ? [] : ["short"])].map(
          (rule) => `${list.title} at ${limit}: ${rule}`,
        );
      }),
    );
    expect(faults).toEqual([]);
  });

  it("when it refills what is left of any starter list, with the others as spares", () => {
    const faults = listsOf(edition).flatMap((list) =>
      [1, 2, 3].flatMap((step) => {
        const { factions, units } = list;
        const leaders = units.filter(({ rank }) => rank === "commander");
        const left = units.filter((unit, at) =>
          game === "legion" ? leaders.includes(unit) || at < step : at % 3 === step - 1,
        );
        const lost = game === "legion" ? [] : units.filter((unit) => !left.includes(unit));
        const likes = lost.flatMap((unit) => standIn(anonymous(unit), edition, factions) ?? []);
        const spares = starters(edition, factions[0]).flatMap((other) => other.units);
        const refit = { edition, factions, plan: { ...list, units: left }, reserved: [], limit: standard };
        const { plan } = toppedUp(refit as unknown as Refit, { likes, spares });
        return broken(plan, edition, standard).map((rule) => `${list.title}, case ${step}: ${rule}`);
      }),
    );
    expect(faults).toEqual([]);
  });
});

describe("a proposal stops short of the limit rather than break a rule (G10.1)", () => {
  const added = (text: string, edition: EditionId, room: number): string[] => {
    const list = listOf(text, edition);
    const { units } = filledTo(pointsOf(list.units) + room, list, { edition, factions: ["rebel"] });
    return units.slice(list.units.length).map(({ name }) => name);
  };

  it("adds no squadron to a fleet that has spent a third on them, and no third flotilla", () => {
    const fleet = "MC80 Assault Cruiser\nMC80 Star Cruiser\n2x GR-75 Medium Transports";
    expect(added(`${fleet}\n10x X-wing Squadron`, "armada", 26)).toEqual([]);
    expect(added(`${fleet}\n8x X-wing Squadron`, "armada", 26)).toHaveLength(2);
  });

  it("adds no ninth ship in 2.5", () => {
    expect(added("8x Bandit Squadron Pilot (5)", "xwing-2.5-50", 10)).toEqual([]);
    expect(added("7x Bandit Squadron Pilot (5)", "xwing-2.5-50", 15)).toHaveLength(1);
  });

  it("copies no detachment that the army has", () => {
    const army = "Leia Organa\n2x Rebel Troopers\nRebel Veterans\nMark II Medium Blaster Trooper";
    expect(added(army, "legion-800", 38).join()).not.toContain("Mark II");
  });
});
