// Each community table's rules for what it imports, restated from its source, applied to what we write.
import { describe, expect, it } from "@jest/globals";
import { recruits } from "../../src/lists/catalogue/recruits";
import { starters } from "../../src/lists/catalogue/starters";
import type { EditionId } from "../../src/lists/editions";
import type { Roster } from "../../src/lists/list";
import { exportRoster } from "../../src/lists/write/write";
import { rosterOf } from "../table/lists-kit";

const everyStarter = (edition: EditionId): Roster[] =>
  (["rebel", "empire", "neutral"] as const).flatMap((side) => starters(edition, side));
const written = (roster: Roster, edition: EditionId) => exportRoster(roster, edition, "Squadron #2");
const namesIn = (roster: Roster): string[][] =>
  roster.units.map((unit) => [unit, ...unit.upgrades].map(({ name }) => name));

describe("the first-edition X-Wing table", () => {
  /** A name is a run of allowed characters before " +" or " (", and " (" ends the ship. */
  function spawned(text: string): string[][] {
    const ships: string[][] = [[]];
    for (const [, name, end] of text.matchAll(/(['"/\w\s.-]+)\s([+(])/g)) {
      ships[ships.length - 1].push(name.trim());
      if (end === "(") ships.push([]);
    }
    return ships.slice(0, -1);
  }

  it("finds every ship and upgrade of the starters under its printed name", () => {
    for (const roster of everyStarter("xwing-1e")) {
      expect(spawned(written(roster, "xwing-1e").text)).toEqual(namesIn(roster));
    }
  });

  it("finds every pilot that a player can recruit", () => {
    const roster = { ...starters("xwing-1e", "rebel")[0], units: recruits("xwing-1e", []) };
    expect(spawned(written(roster, "xwing-1e").text)).toEqual(namesIn(roster));
  });

  it("gets printed names for XWS ids, without a card's side", () => {
    const pilot = '{"name":"poedameron-swx57","upgrades":{"ept":["adaptability"],"torpedo":["advprotontorpedoes"]}}';
    const { text, warnings } = written(rosterOf("xwing-1e", `{"faction":"rebel","pilots":[${pilot}]}`), "xwing-1e");
    expect(text).toBe("Poe Dameron + Adaptability + Advanced Proton Torpedoes (39)");
    expect(warnings).toEqual([expect.stringContaining("will ask which Poe Dameron")]);
  });

  it("gets a homebrew name's letters without their accents", () => {
    expect(written(rosterOf("xwing-1e", "Rookie Pilot + Élan Vitál (25)"), "xwing-1e").text).toContain("Elan Vital");
  });

  it("is not confused by a homebrew name, of which the player is warned", () => {
    const { text, warnings } = written(rosterOf("xwing-1e", "Rookie Pilot + Smoke & Mirrors! (25)"), "xwing-1e");
    expect(spawned(text)).toEqual([["Rookie Pilot", "Smoke  Mirrors"]]);
    expect(warnings).toEqual([expect.stringContaining("Smoke & Mirrors!")]);
  });
});

describe("the 2.x X-Wing table", () => {
  interface Xws {
    name: string;
    faction: string;
    version: string;
    pilots: { id: string; upgrades: Record<string, string[]> }[];
  }

  it.each([
    ["xwing-2.0", "2.0.0", "Legacy"],
    ["xwing-2.5-20", "2.5.0", "AMG"],
    ["xwing-2.5-50", "2.5.0", "XWA"],
  ] as const)(
    "gets %s as one line of XWS with version %s, under the public name (G12.2)",
    (edition, version, points) => {
      for (const roster of everyStarter(edition)) {
        const { text, steps } = written(roster, edition);
        const xws = JSON.parse(text) as Xws;
        expect(text).not.toMatch(/[\r\n]/);
        expect(text).not.toContain(roster.title);
        expect(xws).toMatchObject({ name: "Squadron #2", version });
        expect(["rebelalliance", "galacticempire", "scumandvillainy"]).toContain(xws.faction);
        expect(xws.pilots.map(({ id }) => id)).toEqual(roster.units.map(() => expect.stringMatching(/^[a-z0-9-]+$/)));
        expect(steps).toContain(points);
      }
    },
  );

  it("gets ids for a text list's names", () => {
    const roster = rosterOf(
      "xwing-2.0",
      "Wedge Antilles [RZ-1 A-wing] + Predator (37)",
      "Outer Rim Smuggler + R2-D2 (75)",
    );
    expect((JSON.parse(written(roster, "xwing-2.0").text) as Xws).pilots).toMatchObject([
      { id: "wedgeantilles-rz1awing", upgrades: { talent: ["predator"] } },
      { id: "outerrimsmuggler", upgrades: { crew: ["r2d2-crew"] } },
    ]);
  });

  it("loses nothing else to a doubtful pilot or upgrade", () => {
    const pilots = '[{"id":"newcomer"},{"id":"soontirfel","upgrades":{"talent":["newtrick","predator"]}}]';
    const { text, warnings } = written(rosterOf("xwing-2.0", `{"pilots":${pilots}}`), "xwing-2.0");
    const xws = JSON.parse(text) as Xws;
    expect(xws.pilots.map(({ id }) => id)).toEqual(["soontirfel", "newcomer"]);
    expect(Object.values(xws.pilots[0].upgrades)).toEqual([["newtrick"], ["predator"]]);
    expect(warnings).toEqual([expect.stringContaining("Newcomer and Newtrick")]);
  });
});

describe("the Legion table", () => {
  const list = expect.any(Array);
  const army = (roster: Roster) => JSON.parse(written(roster, "legion-800").text) as { units: { name: string }[] };

  it("gets every member that it requires, even when empty", () => {
    const bare = rosterOf("legion-800", "Stormtroopers 44");
    for (const roster of [bare, ...everyStarter("legion-800")]) {
      expect(army(roster)).toEqual({
        listname: "Squadron #2",
        points: expect.any(Number),
        armyFaction: expect.stringMatching(/^(rebel|empire|)$/),
        commandCards: list,
        contingencies: list,
        units: roster.units.map(({ name }) => ({ name, upgrades: list, loadout: list })),
        battlefieldDeck: { scenario: "standard", objective: list, deployment: list, conditions: list },
      });
    }
    expect(written(bare, "legion-800").warnings).toEqual([
      expect.stringContaining("no command cards"),
      expect.stringContaining("no battle cards"),
    ]);
  });

  it("gets subtitles and present names for a text list's cards", () => {
    const roster = rosterOf("legion-800", "Director Krennic (75)", "Stormtroopers (53)", " - R4 Astromech Droid (9)");
    expect(army(roster).units).toMatchObject([
      { name: "Director Orson Krennic Architect of Terror" },
      { name: "Stormtroopers", upgrades: ["R4 Astromech"] },
    ]);
  });

  it("gets pasted JSON's loadouts back, and today's name for a card that was renamed", () => {
    const unit = {
      name: "Cassian Andor Capable Intelligence Agent",
      upgrades: ["A280-CFE Config"],
      loadout: ["Recon Intel"],
    };
    expect(army(rosterOf("legion-800", JSON.stringify({ units: [unit] }))).units).toEqual([
      { ...unit, upgrades: ["A280, Rifle Config"] },
    ]);
  });

  it("gets a unit that it lacks last, after a warning", () => {
    const roster = rosterOf("legion-800", '{"units":[{"name":"Imperial Royal Guards"},{"name":"AT-ST"}]}');
    expect(army(roster).units.map(({ name }) => name)).toEqual(["AT-ST", "Imperial Royal Guards"]);
    expect(written(roster, "legion-800").warnings[0]).toContain("may lack Imperial Royal Guards");
  });

  it("has room for 20 units", () => {
    const warnings = (count: number): string =>
      written(rosterOf("legion-800", `${count}x Stormtroopers`), "legion-800").warnings.join();
    expect(warnings(20)).not.toContain("room");
    expect(warnings(21)).toContain("room for 20");
  });
});

describe("the Armada table", () => {
  /** The card lines, as the spawner sees them once headings and bullets are gone. */
  const cardLines = (text: string): string[] =>
    text
      .split("\n")
      .filter((line) => !/^(=|Name:|Faction:|Commander:|Squadrons:|Total Points:|$)/.test(line))
      .map((line) => line.replace(/^(Assault|Defense|Navigation): /, "").replace(/^[•·-] /, ""));

  it("gets one card a line with its cost, each upgrade below its ship", () => {
    for (const roster of everyStarter("armada")) {
      const lines = cardLines(written(roster, "armada").text);
      expect(lines.slice(0, 3)).toEqual(["assault", "defense", "navigation"].flatMap((pile) => roster.decks?.[pile]));
      expect(lines.slice(3).map((line) => /^(.+) \(\d+\)$/.exec(line)?.[1])).toEqual(namesIn(roster).flat());
    }
  });

  it("may not find an objective that the catalogue lacks, of which the player is warned", () => {
    const roster = rosterOf("armada", "Assault: Most Wnated", "CR90 Corvette A (44)", "• General Dodonna (20)");
    expect(written(roster, "armada").warnings).toEqual(["Check that the table finds Most Wnated."]);
  });

  it("gets its own spelling and bullets for another builder's, and a late ship before the squadrons", () => {
    const roster = rosterOf(
      "armada",
      "Hera Syndulla (28)",
      "Assault Frigate Mk.II B (72 + 3: 75)",
      " + Leia Organa (3)",
    );
    const { text, warnings } = written(roster, "armada");
    expect(cardLines(text)).toEqual(["Assault Frigate Mark II B (72)", "Leia Organa (3)", "Hera Syndulla (28)"]);
    expect(warnings).toEqual(["The fleet has no commander."]);
  });
});
