// Which card a name means, for every faction, and what the battle table is sent for it.
import { recruits, withUpgrade } from "../../src/lists/catalogue/recruits";
import type { EditionId } from "../../src/lists/editions";
import type { Faction, PricedUnit, Roster } from "../../src/lists/list";
import { readFor } from "../../src/lists/read/read";
import { GUESSED } from "../../src/lists/read/remarks";
import { exportRoster } from "../../src/lists/write/write";
import { describe, expect, it } from "./harness";
import { listOf, namedAmong, reasonOf, rosterOf, summary, valueOf } from "./lists-kit";

const CLOSER = "Ship Cost: 0  Loadout: (0)  Half Points: 3  Damage Threshold: 2";

function sent(edition: EditionId, ...lines: string[]): string {
  return exportRoster(rosterOf(edition, ...lines), edition, "A").text;
}

function guesses(edition: EditionId, ...lines: string[]): string {
  const { warnings } = valueOf(readFor(lines.join("\n"), [edition]));
  return warnings.filter((warning) => warning.startsWith(GUESSED)).join("");
}

function ids(edition: EditionId, ...lines: string[]): string[] {
  return rosterOf(edition, ...lines).units.map((unit) => unit.id ?? unit.name);
}

describe("an X-Wing card with namesakes", () => {
  it("is the one that YASB's tag or ship names, and the first without a tag", () => {
    const lines = ["Luke Skywalker (SSP) – T-65 X-wing (6)", CLOSER, "Wedge Antilles – T-65 X-wing (5)", CLOSER];
    expect(ids("xwing-2.5-20", ...lines)).toEqual(["lukeskywalker-swz106", "Wedge Antilles"]);
    expect(guesses("xwing-2.5-20", ...lines)).toBe("");
  });

  it("is a guess, and shown, where the format has no tags", () => {
    expect(guesses("xwing-2.5-20", "(6) Luke Skywalker [T-65 X-wing]")).toContain("Luke Skywalker in the T-65 X-wing");
    expect(guesses("xwing-2.5-20", "(5) Luke Skywalker [T-65 X-wing]")).toContain("lukeskywalker-battleofyavin");
    expect(guesses("xwing-2.5-20", "Luke Skywalker + Predator /")).toBe("");
  });

  it("is shown as a guess when its tag is none that the catalogue has", () => {
    expect(guesses("xwing-2.5-50", "Thane Kyrell (NEW) – T-65 X-wing (11)", CLOSER)).toContain("Thane Kyrell");
  });

  it("is the one that its edition has", () => {
    expect(sent("xwing-2.0", "Academy Pilot + Seeker Missiles /")).toContain('"seekermissiles-rsl"');
    expect(sent("xwing-2.5-50", "Academy Pilot + Seeker Missiles /")).toContain('"seekermissiles-legendsandrelics"');
  });

  it("is Legacy's customisable version of a standard loadout when it has paid upgrades", () => {
    expect(ids("xwing-2.0", "Sigma 7 (BoY) + Predator")).toEqual(["sigma7-battleofyavin-lsl"]);
  });

  it("is told by its ship and faction where YASB prints no name", () => {
    const lines = ["undefined – Gauntlet Fighter (15)", CLOSER, "Academy Pilot – TIE/ln Fighter (5)", CLOSER];
    expect(ids("xwing-2.5-50", ...lines)).toEqual(["Imperial Super Commando", "Academy Pilot"]);
    expect(guesses("xwing-2.5-50", ...lines)).toContain("Imperial Super Commando");
  });

  it("is the upgrade of the slot that XWS puts it in", () => {
    const pilot = '{"id":"outerrimsmuggler","upgrades":{"crew":["r2d2"]}}';
    expect(sent("xwing-2.0", `{"faction":"rebelalliance","pilots":[${pilot}]}`)).toContain('["r2d2-crew"]');
  });

  it("adds no faction when the catalogue lacks its version", () => {
    const list = listOf('{"faction":"separatistalliance","pilots":[{"id":"hansolo-newpack"}]}');
    expect(list).toMatchObject({ factions: ["separatist"], units: [{ id: "hansolo-newpack", unlisted: true }] });
  });

  it("keeps a year in its name apart from its cost", () => {
    expect(sent("xwing-2.0", "(70) Wild Space Fringer [YT-2400]", "(7) Outrider (2023)")).toContain('"outrider2023"');
  });
});

describe("a paste's game", () => {
  it("is not the first edition for a ship that is named like one of its titles", () => {
    expect(ids("xwing-2.0", "(38) Horton Salm [BTL-A4 Y-wing]")).toEqual(["Horton Salm"]);
  });

  it("is Armada for a squadron at its cost before the errata", () => {
    expect(summary(rosterOf("armada", "Colonel Jendon (20)").units)).toEqual(["Colonel Jendon = 20"]);
  });
});

describe("a standard loadout", () => {
  it("takes no other upgrade, and says so", () => {
    const { roster, warnings } = valueOf(readFor("Darth Vader (BoY) + Predator (6)", ["xwing-2.5-20"]));
    expect(summary(roster.units)).toEqual(["Darth Vader = 6"]);
    expect(warnings.join(" ")).toContain("standard loadout");
    expect(reasonOf(withUpgrade(roster.units[0], "Predator", "xwing-2.5-20"))).toContain("standard loadout");
  });
});

describe("an edition", () => {
  it("says who is named", () => {
    expect(namedAmong(rosterOf("xwing-2.0", "Death Watch Warrior").units)).toEqual([]);
    expect(namedAmong(rosterOf("xwing-2.5-50", "Death Watch Warrior").units)).toEqual(["Death Watch Warrior"]);
  });

  it("offers only its own cards, and warns of another's", () => {
    const offered = (edition: EditionId): string[] => recruits(edition, ["republic"]).map(({ name }) => name);
    expect(offered("xwing-2.5-50")).toContain("Quinlan Vos");
    expect(offered("xwing-2.0")).not.toContain("Quinlan Vos");
    expect(valueOf(readFor("Quinlan Vos", ["xwing-2.0"])).warnings[0]).toContain("Not among today's cards");
  });

  it("can be named in a paste as XWA, Legacy or AMG", () => {
    expect(listOf("Edition: XWA", "Academy Pilot").edition).toBe("2.5-50");
    expect(listOf("Game: X-Wing Legacy", "Academy Pilot").edition).toBe("2.0");
    expect(listOf('{"ruleset":"amg","pilots":[{"id":"academypilot"}]}').edition).toBe("2.5-20");
    expect(reasonOf(readFor("Edition: Legacy\nAcademy Pilot", ["xwing-2.5-50"]))).toContain("X-Wing 2.0");
  });

  it("is told by the costs where they disagree with its name, as in XWA's older lists", () => {
    expect(listOf('{"ruleset":"XWA","pilots":[{"id":"lukeskywalker","points":6}]}').edition).toBe("2.5-20");
  });
});

describe("a Legion card with namesakes", () => {
  it("is of one faction with the rest, even where all are guesses", () => {
    const lines = ["Game: Legion", "AT-RT", "R2-D2", "Ahsoka Tano"];
    expect(rosterOf("legion-1000", ...lines).factions).toEqual(["rebel"]);
    expect(guesses("legion-1000", ...lines)).toContain("AT-RT (Rebel Alliance)");
  });

  it("is a mercenary's where nobody has hired him, which a text list is told", () => {
    expect(listOf('{"armyFaction":"","units":[{"name":"Hondo Ohnaka"}]}').factions).toEqual(["scum"]);
    expect(valueOf(readFor("Black Sun Vigo (50)", ["legion-1000"])).warnings).toEqual([
      "The paste names no faction, so it was read as Scum and Villainy.",
    ]);
  });

  it("is of the side that pastes it", () => {
    const { roster } = valueOf(readFor("Game: Legion\nAT-RT\nR2-D2", ["legion-1000"], ["republic"]));
    expect(summary(roster.units)).toEqual(["AT-RT = 60", "R2-D2 Independent Astromech = 55"]);
  });

  it("is the upgrade that its unit takes", () => {
    const army = rosterOf("legion-1000", "Clone Trooper Infantry (Z-6 Trooper)", "Yoda");
    expect(summary(army.units)[0]).toBe("Clone Trooper Infantry + Z-6 Clone Trooper = 78");
    expect(rosterOf("legion-1000", "IG-100 MagnaGuard (IG-100 MagnaGuard)").units[0].upgrades).toHaveLength(1);
    expect(sent("legion-1000", "Moff Gideon (The Darksaber)")).toContain("The Darksaber (Gideon)");
  });

  it("joins either partner as a companion, and is no upgrade of himself", () => {
    expect(summary(rosterOf("legion-1000", "IG-11 (105)", "Grogu (17)", "Snowtroopers (42)").units)).toHaveLength(2);
    expect(summary(rosterOf("legion-1000", "Kraken - Kraken (80)").units)).toEqual([
      "Kraken Super Tactical Droid = 80",
    ]);
  });
});

describe("Legion's battle cards", () => {
  const deck = (cards: string): string => sent("legion-1000", "Stormtroopers 42", cards).split("battlefieldDeck")[1];

  it("go to the pile of the rules that the others are of", () => {
    expect(deck("Breakthrough, Key Positions")).toContain('"blitz","objective":["Key Positions","Breakthrough"]');
    expect(deck("Payload, Contact, Contact!")).toContain(
      '"standard","objective":[],"deployment":["Payload","Contact, ',
    );
  });

  it("are sent as standard where the builder says recon", () => {
    const json = '{"units":[{"name":"AT-ST"}],"battlefieldDeck":{"scenario":"recon","objective":["Surface Scan"]}}';
    expect(sent("legion-1000", json)).toContain('"scenario":"standard","objective":["Surface Scan"]');
  });
});

describe("an Armada card with namesakes", () => {
  it("is told by what the ship's total leaves, in Fab's format", () => {
    const fleet = (total: number): string =>
      sent("armada", `IMPERIAL FLEET (${total} points)`, `1 • Victory I - Darth Vader - Gunnery Team (${total})`);
    expect(fleet(114)).toContain("Darth Vader (36)");
    expect(fleet(84)).toContain("Darth Vader (1)");
    expect(fleet(83)).toContain("Darth Vader (3)");
  });

  it("goes out at the table's cost for the fleet's own faction", () => {
    expect(sent("armada", "Faction: Republic", "Victory I (73)")).toContain("Victory I-class Star Destroyer (75)");
    expect(sent("armada", "Faction: Imperial", "Victory I (73)")).toContain("Victory I-class Star Destroyer (73)");
  });

  it("is left out, with a warning, where the table would spawn another in its place", () => {
    const { text, warnings } = exportRoster(rosterOf("armada", "CR90 A (44)", "• Bail Organa (7)"), "armada", "A");
    expect(text).not.toContain("Bail Organa");
    expect(warnings[0]).toContain("lacks your Bail Organa");
  });

  it("keeps its own cost when our export is pasted back", () => {
    const text = sent("armada", "Faction: Imperial", "Squadrons:", "• Whisper (18)", "• 2 x Firespray-31 (36)");
    expect(text).toContain('"Whisper" (20)');
    expect(summary(rosterOf("armada", text).units)).toEqual([
      '"Whisper" = 18',
      "Firespray-31 = 18",
      "Firespray-31 = 18",
    ]);
  });
});

describe("a Legion army for the battle table", () => {
  function exported(...lines: string[]): { text: string; warnings: string } {
    const { text, warnings } = exportRoster(rosterOf("legion-800", ...lines), "legion-800", "A");
    return { text, warnings: warnings.join("\n") };
  }

  it("warns of command cards that a table lacks, and of those that no table has", () => {
    const { warnings } = exported("Stormtroopers", "Commands: Ambush, Sneak Attack", "Contingencies: Tea Break");
    expect(warnings).toContain("placeholder for Sneak Attack and Tea Break.");
  });

  it("spells command cards as the tables do, and keeps the commas in their names", () => {
    const commands = "Commands: push, Fear, Surprise, Intimidation, Take That, Clankers, Standing Orders";
    const { text, warnings } = exported("Stormtroopers", commands);
    expect(text).toContain('["Push","Fear, Surprise, Intimidation","Take That, Clankers!","Standing Orders"]');
    expect(warnings).not.toContain("placeholder");
  });

  it("gives today's names to the Clone Wars cards of the 800-point game", () => {
    const clones = exported("Phase I Clone Troopers + Z-6 Phase I Trooper", "TX-130 Saber-Class Fighter Tank");
    const droids = exported("B1 Battle Droids + E-5C B1 Trooper", "AAT Trade Federation Battle Tank");
    for (const name of ["Z-6 Clone Trooper", "Saber-Class Tank", "E-5C B1 Battle Droid", "AAT Battle Tank"])
      expect(clones.text + droids.text).toContain(`"${name}"`);
    expect(clones.warnings + droids.warnings).not.toContain("The table may");
  });
});

describe("a list that an earlier release stored", () => {
  function stored(edition: EditionId, faction: Faction, unit: PricedUnit, decks?: Roster["decks"]): string {
    const { text, warnings } = exportRoster(
      { game: "xwing", title: "", factions: [faction], units: [unit], decks },
      edition,
      "A",
    );
    return [text, ...warnings].join("\n");
  }

  it("goes out under today's ids", () => {
    const upgrades = [{ name: "Asajj Ventress" }, { name: "B6 Blade Wing Prototype", id: "b6blasewingprototype" }];
    const boba = { name: "Boba Fett", id: "bobafett-separatistalliance", points: 80, upgrades };
    const text = stored("xwing-2.0", "separatist", boba);
    for (const id of ["bobafett-firesprayclasspatrolcraft", "asajjventresscommand", "b6bladewingprototype"]) {
      expect(text).toContain(`"${id}"`);
    }
  });

  it("finds the cards that the catalogue lacked then", () => {
    const text = stored("xwing-2.5-50", "republic", { name: "Quinlan Vos", unlisted: true, points: 11, upgrades: [] });
    expect(text).toContain('"id":"quinlanvos-legendsandrelics"');
    expect(text).not.toContain("Check that");
  });

  it("loses a standard loadout's built-in upgrades", () => {
    const luke = { name: "Luke Skywalker", id: "lukeskywalker-battleofyavin", points: 5 };
    expect(stored("xwing-2.5-20", "rebel", { ...luke, upgrades: [{ name: "R2-D2" }] })).toContain('"upgrades":{}');
  });

  it("gets the Armada table's costs, and the Legion table's names and scenario", () => {
    const upgrades = [{ name: "Darth Vader", points: 34, commander: true }];
    expect(stored("armada", "empire", { name: "Imperial II", points: 154, upgrades })).toContain("Darth Vader (36)");
    const tank = { name: "TX-225 GAVw Occupier Combat Assault Tank", points: 140, upgrades: [] };
    const text = stored("legion-800", "empire", tank, { objective: ["Key Positions"], deployment: ["Breakthrough"] });
    expect(text).toContain('"TX-225 GAVw Occupier Tank"');
    expect(text).toContain('"blitz","objective":["Key Positions","Breakthrough"]');
  });
});

describe("a list in another language", () => {
  it("is refused with advice, whether or not some of its names are the English ones", () => {
    const closer = "Coût du vaisseau: 14  Arsenal: (0)  Demi-points: 7  Seuil: 3";
    const known = `Luke Skywalker – X-wing T-65 (14)\n${closer}\n`;
    const unknown = `Vétéran de l'Escadron Rouge – X-wing T-65 (10)\n${closer}\nhttps://yasb.app/?f=x`;
    expect(summary(listOf(known).units)).toEqual(["Luke Skywalker = 14"]);
    for (const text of [unknown, known + unknown, `${known}红色中队老兵 – T-65 X-wing (10)\n${CLOSER}`]) {
      expect(reasonOf(readFor(text, ["xwing-2.5-50"]))).toContain("another language");
    }
  });

  it("is not taken for a link, in a format whose labels stay English", () => {
    const text = "(10) Veteran der roten Staffel [T-65-X-Flügler]\nPoints: 10\nhttps://launchbaynext.app/?lbx=1";
    expect(reasonOf(readFor(text, ["xwing-2.5-50"]))).toContain("exported in English");
  });
});
