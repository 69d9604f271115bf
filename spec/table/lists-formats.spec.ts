import { describe, expect, it } from "./harness";
import { listOf, namedAmong, rosterOf, summary, warningsOf } from "./lists-kit";

function xws(faction: string, ...pilots: string[]): string {
  return `{"faction":"${faction}","pilots":[${pilots.join(",")}]}`;
}

describe("first-edition XWS", () => {
  it("finds a pilot by faction, ship and name", () => {
    const sabine = (faction: string, ship: string): string => xws(faction, `{"name":"sabinewren","ship":"${ship}"}`);
    expect(summary(listOf(sabine("rebels", "tiefighter")).units)).toEqual(["Sabine Wren = 15"]);
    expect(summary(listOf(sabine("rebel", "attackshuttle")).units)).toEqual(["Sabine Wren = 21"]);
    expect(listOf(xws("scum", '{"name":"bobafett","ship":"firespray31"}')).factions).toEqual(["scum"]);
  });

  it("names a character alike on every version and as crew (G7.4)", () => {
    const poe = '{"name":"poedameron-swx57","ship":"t70xwing"}';
    const han = '{"name":"hansolo","ship":"yt1300","upgrades":{"crew":["lukeskywalker","r2d2"]}}';
    const { units, factions } = listOf(xws("rebel", poe, han));
    expect(namedAmong(units)).toEqual(["Poe Dameron", "Han Solo"]);
    expect(units[0].points).toBe(33);
    expect(units[1].upgrades).toMatchObject([{ named: "Luke Skywalker" }, { named: "R2-D2", id: "r2d2-swx22" }]);
    expect(factions).toEqual(["rebel", "resistance"]);
  });

  it("applies the discounts of Vaksai and Renegade Refit", () => {
    const vaksai = '{"name":"cartelmarauder","upgrades":{"title":["vaksai"],"mod":["engineupgrade","guidancechips"]}}';
    const refit = '{"name":"wedgeantilles","upgrades":{"torpedo":["renegaderefit"],"ept":["predator"]}}';
    expect(listOf(xws("scum", vaksai)).points).toBe(20 + 3);
    expect(listOf(xws("rebel", refit)).points).toBe(29 - 2 + 2);
  });

  it("counts the cards, not a total that understates them", () => {
    const text = '{"faction":"rebel","points":20,"pilots":[{"name":"rookiepilot","points":0,"upgrades":[]}]}';
    expect(listOf(text).points).toBe(21);
    expect(warningsOf(text)).toContain("total of 20");
  });

  it("shows a pilot of the other side among the factions", () => {
    expect(listOf(xws("rebel", '{"name":"darthvader"}')).factions).toEqual(["rebel", "empire"]);
  });

  it("never counts a ship as free", () => {
    expect(listOf(xws("scum", '{"name":"nashtahpuppilot","ship":"z95headhunter"}')).points).toBe(1);
  });
});

describe("2.x XWS", () => {
  it("takes the edition from the costs, whatever `version` says", () => {
    const luke = (points: number): string =>
      `{"version":"2.0.0","pilots":[{"id":"lukeskywalker","points":${points},"upgrades":{}}]}`;
    expect([62, 6, 14].map((points) => listOf(luke(points)).edition ?? "")).toEqual(["2.0", "2.5-20", "2.5-50"]);
    expect(listOf(luke(62)).factions).toEqual(["rebel"]);
  });

  it("shares the total among pilots that all cost 0", () => {
    const pilots = '[{"id":"darthvader","points":0},{"id":"academypilot","points":0}]';
    const { units } = rosterOf("xwing-2.5-20", `{"faction":"galacticempire","points":9,"pilots":${pilots}}`);
    expect(units).toMatchObject([
      { points: 7, estimated: true },
      { points: 2, estimated: true },
    ]);
  });

  it("keeps an unknown pilot, as named unless it is flown twice", () => {
    const twin = '{"id":"newcadet","ship":"tielnfighter","points":3}';
    const text = xws("galacticempire", '{"id":"omicron9","ship":"tielnfighter","points":4}', twin, twin);
    const { units } = listOf(text);
    expect(units[0]).toMatchObject({ name: "Omicron 9", named: "Omicron 9", ship: "TIE/ln Fighter", unlisted: true });
    expect(namedAmong(units)).toHaveLength(1);
    expect(warningsOf(text)).toContain("taken as named: Omicron 9");
  });

  it("keeps another builder's id, and still knows the character", () => {
    const { units } = listOf(
      xws("rebelalliance", '{"id":"hansolo-modifiedyt1300lightfreighter","upgrades":{"crew":["fennrau-crew"]}}'),
    );
    expect(units[0].upgrades).toMatchObject([{ id: "fennrau-crew", named: "Fenn Rau", unlisted: true }]);
  });

  it("does not take a capped generic for a person", () => {
    expect(namedAmong(listOf(xws("galacticempire", '{"id":"isbjingoist"}')).units)).toEqual([]);
  });
});

describe("X-Wing text", () => {
  it("reads xwing-builder.co.uk's brief form with copies", () => {
    const list = listOf(
      "Swarm",
      "100 points",
      "Pilots",
      "------",
      "Darth Vader [Predator, Engine Upgrade] (36)",
      "Black Squadron Pilot [Crack Shot] (15) x 2",
    );
    const escort = "Black Squadron Pilot + Crack Shot = 15";
    expect(summary(list.units)).toEqual(["Darth Vader + Predator + Engine Upgrade = 36", escort, escort]);
    expect(list).toMatchObject({ title: "Swarm", edition: "1e", factions: ["empire"] });
  });

  it("reads xwing-builder.co.uk's long form", () => {
    const list = listOf(
      "Rookie Pilot (22) x 2",
      "X-Wing (21), R2 Astromech (1)",
      "",
      "Tala Squadron Pilot (13)",
      "Z-95 Headhunter (13)",
    );
    const rookie = "Rookie Pilot + R2 Astromech = 22";
    expect(summary(list.units)).toEqual([rookie, rookie, "Tala Squadron Pilot = 13"]);
  });

  it("reads YASB's 2.0 text, where a pilot's name can also be crew", () => {
    const list = listOf(
      "Outer Rim Smuggler (67)",
      "Luke Skywalker (26)",
      "",
      "Ship total: 93  Half Points: 47  Threshold: 7",
      "",
      "Wedge Antilles (55)",
      "Ship total: 55  Half Points: 28  Threshold: 3",
      "Total: 148",
    );
    expect(summary(list.units)).toEqual(["Outer Rim Smuggler + Luke Skywalker = 93", "Wedge Antilles = 55"]);
    expect(list.edition).toBe("2.0");
  });

  it("reads YASB's present text, translated and cropped at both ends", () => {
    const lines = [
      "Predator (2)",
      "Schiffskosten: 5  Ausrüstung: (2/9)  Halbe Punkte: 2",
      "Darth Vader – TIE/D Defender (9)",
      "Schiffskosten: 9  Ausrüstung: (0/14)  Halbe Punkte: 4",
      "Iden Versio – TIE/ln Fighter (3)",
      "Ion Cannon (6)",
    ];
    const { units } = listOf(...lines);
    expect(summary(units)).toEqual(["Darth Vader = 9", "Iden Versio + Ion Cannon = 3"]);
    expect(units[0].id).toBe("darthvader-tieddefender");
    expect(warningsOf(...lines)).toContain("Predator");
  });

  it("reads YASB's Reddit and HTML forms", () => {
    const expected = ["Rookie Pilot + R2 Astromech = 22"];
    expect(summary(listOf("**Rookie Pilot (21)**", "*&nbsp;R2 Astromech (1)*", "**Total:** *22*").units)).toEqual(
      expected,
    );
    expect(summary(listOf("<b>Rookie Pilot (21)</b><br /><i>R2 Astromech (1)</i><br />").units)).toEqual(expected);
  });

  it("keeps a standard loadout's tag as its id", () => {
    expect(listOf("Darth Vader (BoY) (6)", "Ship Cost: 6").units[0].id).toBe("darthvader-battleofyavin");
  });

  it("reads TTS text up to its obstacles, with a pilot that it does not know", () => {
    const { units } = rosterOf(
      "xwing-2.5-20",
      "Bob: Soontir Fel + Predator / Newcomer / Academy Pilot | Core Asteroid 1 / Gas Cloud 2",
    );
    expect(summary(units)).toEqual(["Soontir Fel + Predator = 5", "Newcomer = 4", "Academy Pilot = 2"]);
  });

  it("tells Launch Bay's pilots from crew by the ship", () => {
    const list = listOf(
      "(67) Outer Rim Smuggler [Modified YT-1300 Light Freighter]",
      "(26) Luke Skywalker",
      "(35) Wedge Antilles [RZ-1 A-wing]",
    );
    expect(summary(list.units)).toEqual(["Outer Rim Smuggler + Luke Skywalker = 93", "Wedge Antilles = 35"]);
    expect(list.units[1].ship).toBe("RZ-1 A-wing");
  });

  it("ignores case and punctuation in a name", () => {
    expect(summary(listOf("IG88-B + fire control system + ADV. PROTON TORPEDOES (44)").units)).toEqual([
      "IG-88B + Fire-Control System + Advanced Proton Torpedoes = 44",
    ]);
  });

  it("takes a costed first line that sums the rest for a title", () => {
    expect(listOf("Red Flight (42)", "Rookie Pilot (21)", "Rookie Pilot (21)")).toMatchObject({
      title: "Red Flight",
      points: 42,
    });
  });

  it("takes a hero's bare name above his ship for a title", () => {
    expect(summary(listOf("Darth Vader", "Darth Vader (29)").units)).toEqual(["Darth Vader = 29"]);
  });

  it("reads costs without brackets, and full-width letters", () => {
    const list = listOf("Darth Vader — TIE Advanced 29", "Predator 3", "Ship Total: 32", "Ａcademy Pilot 12 pts");
    expect(summary(list.units)).toEqual(["Darth Vader + Predator = 32", "Academy Pilot = 12"]);
    expect(list.edition).toBe("1e");
  });

  it("tells crew from a pilot by cost where the layout does not", () => {
    expect(summary(listOf("•Han Solo (46)", "•Luke Skywalker (7)", "•Chewbacca (42)").units)).toEqual([
      "Han Solo + Luke Skywalker = 53",
      "Chewbacca = 42",
    ]);
  });

  it("says which line in the midst of a list it could not read", () => {
    expect(warningsOf("Rookie Pilot (21)", "Wedge Antiles", "Rookie Pilot (21)")).toContain("Wedge Antiles");
  });
});

describe("Legion text", () => {
  it("keeps an unknown unit without upgrades at the top or bottom of Tabletop Admiral's list", () => {
    const { units } = listOf(
      "3 Activations",
      "Droid Marshal 95",
      "B1 Battle Droids 38",
      "Scrap Hauler 60",
      "",
      "Game at 19",
    );
    expect(summary(units)).toEqual(["Droid Marshal = 95", "B1 Battle Droids = 38", "Scrap Hauler = 60"]);
  });

  it("says so when such a line may be a title, but not when its number is too great for a unit", () => {
    expect(warningsOf("Droid Marshal 95", "B1 Battle Droids 38")).toContain(
      "Not read as a ship or unit: Droid Marshal",
    );
    expect(warningsOf("Spring Cup 800", "B1 Battle Droids 38")).toBe("");
  });

  it("reads Legion HQ's standard text, with its ranks, groups and companions", () => {
    const list = listOf(
      "Hoth",
      "426/1000 (4 activations)",
      "Operative:",
      " - Luke Skywalker (165): Force Push (40) = 205",
      " - R2-D2 = 55",
      "Counterparts:",
      " - C-3PO = 15",
      "Corps:",
      " - 2× Rebel Troopers (40): Z-6 Trooper (20), Recon Intel (8) = 136",
      "",
      "Commands: • Son of Skywalker, •• Smoke Screen, •••• Standing Orders",
    );
    const troopers = "Rebel Troopers + Z-6 Trooper + Recon Intel = 68";
    expect(summary(list.units)).toEqual([
      "Luke Skywalker Jedi Knight + Force Push = 205",
      "R2-D2 Hero of a Thousand Devices + C-3PO = 70",
      troopers,
      troopers,
    ]);
    expect(list).toMatchObject({ title: "Hoth", edition: "1000", factions: ["rebel"] });
    expect(list.decks).toEqual({ commandCards: ["Son of Skywalker", "Smoke Screen", "Standing Orders"] });
  });

  it("reads Legion HQ's tournament text, whose figures include upgrades", () => {
    const list = listOf(
      "Darth Vader (195)",
      " - Force Push (40)",
      "Scout Strike Team (42)",
      " - DLT-19x Sniper (20)",
      "AT-ST (145)",
      "Commands:",
      "•Fear, Surprise, Intimidation",
      "Battle Deck",
      "Objectives:",
      " - Close the Pocket",
      "Advantages:",
      " - Garrison",
    );
    expect(summary(list.units)).toEqual([
      "Darth Vader The Emperor's Apprentice + Force Push = 195",
      "Scout Troopers Strike Team + DLT-19x Sniper = 42",
      "AT-ST = 145",
    ]);
    expect(list.units).toMatchObject([
      { rank: "operative", vehicle: false },
      { rank: "support" },
      { rank: "heavy", vehicle: true },
    ]);
    expect(list.decks).toEqual({
      commandCards: ["Fear, Surprise, Intimidation"],
      deployment: ["Close the Pocket"],
      conditions: ["Garrison"],
    });
  });

  it("reads Legion HQ's minimal text, which has only a total", () => {
    const { units } = rosterOf(
      "legion-1000",
      "290/1000 (4 activations)",
      "Cassian Andor (A280, Rifle Config)",
      "2× Rebel Troopers (Z-6 Trooper, Medical Droid)",
      "Brand New Squad",
      "Commands: • Ambush",
    );
    expect(units.map((unit) => unit.upgrades.length)).toEqual([1, 2, 2, 0]);
    expect(units[1].upgrades[1].name).toBe("2-1B Medical Droid");
    expect(units.reduce((sum, unit) => sum + unit.points, 0)).toBe(290);
  });

  it("reads Tabletop Admiral's text with a unit and a subtitle that it does not know", () => {
    const { units } = listOf(
      "3 Activations",
      "Darth Vader (Not Yet Printed) 200",
      "Lava Troopers 50 + 5 = 55",
      "--Heat Shield (5)",
      "Stormtroopers 44",
    );
    expect(summary(units)).toEqual([
      "Darth Vader Not Yet Printed = 200",
      "Lava Troopers + Heat Shield = 55",
      "Stormtroopers = 44",
    ]);
    expect(namedAmong(units)).toEqual(["Darth Vader"]);
  });
});

describe("Legion JSON", () => {
  it("finds a hero under any subtitle and among upgrades (G9.1)", () => {
    const units =
      '[{"name":"Luke Skywalker Grand Master","upgrades":[]},{"name":"Rebel Troopers","upgrades":["Luke Skywalker"]},{"name":"Rebel Officer Resolute Commander"}]';
    const list = listOf(`{"armyFaction":"rebel","points":300,"units":${units}}`);
    expect(list.units[0]).toMatchObject({ name: "Luke Skywalker Grand Master", named: "Luke Skywalker" });
    expect(namedAmong(list.units)).toHaveLength(1);
    expect(list.units[1].upgrades[0].named).toBe("Luke Skywalker");
  });

  it("reads Longshanks' copy, and takes an army of mercenaries for Scum", () => {
    const list = listOf(
      '{||"armyFaction": "",||"units": [||{"name": "Black Sun Vigo"},||{"name": "Swoop Bike Riders"}||]||}',
    );
    expect(list.factions).toEqual(["scum"]);
  });

  it("reads a copy that lost its first and last lines, and says so", () => {
    const text = '"points": 44, "armyFaction": "empire", "units": [{"name": "Stormtroopers"}], "battlefi';
    expect(listOf(text)).toMatchObject({ points: 44, factions: ["empire"] });
    expect(warningsOf(text)).toContain("cut off");
  });
});

describe("Armada text", () => {
  it("keeps an unknown ace who is named like a commander", () => {
    const { units } = listOf(
      "Hardcell Transport (47)",
      "= 47 Points",
      "Squadrons:",
      "• Count Dooku (20)",
      "= 20 Points",
    );
    expect(units[1]).toMatchObject({ name: "Count Dooku", named: "Count Dooku", points: 20, squadron: true });
    expect(units[1].commander).toBeUndefined();
  });

  const PAIR = ["TIE Fighter Squadron = 8", "TIE Fighter Squadron = 8"];

  it("reads Kingston's layout, where Darth Vader is a commander and a squadron", () => {
    const { units, decks } = listOf(
      "Commander: Darth Vader",
      "Assault: Most Wanted",
      "Victory I-class Star Destroyer (73)",
      "• Darth Vader (36)",
      "• All Fighters, Follow Me! (5)",
      "= 114 Points",
      "Squadrons:",
      "• Darth Vader (25)",
      "• 2 x TIE Fighter Squadron (16)",
      "= 41 Points",
    );
    expect(summary(units)).toEqual([
      "Victory I-class Star Destroyer + Darth Vader + All Fighters, Follow Me! = 114",
      "Darth Vader = 25",
      ...PAIR,
    ]);
    expect(units[0].upgrades[0]).toMatchObject({ named: "Darth Vader", commander: true });
    expect(units[1]).toMatchObject({ named: "Darth Vader", squadron: true, ship: "TIE Defender" });
    expect(decks).toEqual({ assault: ["Most Wanted"] });
  });

  it("reads Fleets Designer's squadrons", () => {
    const list = listOf(
      "Raid (37/84/400)",
      "=====",
      "Raider I-class Corvette (44 + 3: 47)",
      "  · Darth Vader (3)",
      "Darth Vader (21)",
      "2 x TIE Fighter Squadron (2 x 8)",
    );
    expect(summary(list.units)).toEqual(["Raider I-class Corvette + Darth Vader = 47", "Darth Vader = 21", ...PAIR]);
    expect(list.units[0].upgrades[0].commander).toBeUndefined();
    expect(list).toMatchObject({ title: "Raid", factions: ["empire"] });
  });

  it("reads Warlords", () => {
    const lines = [
      "Sector Fleet",
      "Author: Someone",
      "Faction: Galactic Empire",
      "Points: 131/400",
      "Commander: Admiral Motti",
      "Defense Objective: Fire Lanes",
      "[ flagship ] Victory I-Class Star Destroyer (73 points)",
      "-  Admiral Motti  ( 24  points)",
      "= 97 total ship cost",
      "2 TIE Fighter Squadrons ( 16 points)",
      "1 Soontir Fel ( 18 points)",
      "= 34 total squadron cost",
    ];
    const list = listOf(...lines);
    expect(summary(list.units)).toEqual([
      "Victory I-class Star Destroyer + Admiral Motti = 97",
      ...PAIR,
      "Soontir Fel = 18",
    ]);
    expect(list).toMatchObject({ title: "Sector Fleet", decks: { defense: ["Fire Lanes"] } });
    expect(warningsOf(...lines)).toBe("");
  });
});

describe("the typed form", () => {
  it("needs no costs for cards that the catalogue has", () => {
    const { units } = rosterOf("xwing-1e", "Luke Skywalker + R2-D2", "2x Rookie Pilot");
    expect(summary(units)).toEqual(["Luke Skywalker + R2-D2 = 32", "Rookie Pilot = 21", "Rookie Pilot = 21"]);
  });

  it("takes homebrew once it names the game", () => {
    const list = listOf(
      "Game: X-Wing 1e",
      "Faction: Rebel",
      "Name: Uglies",
      "Дуву Педигу [X-ceptor] [named] + Hot Wiring (30)",
      "2x Scrap Pilot (15)",
    );
    expect(summary(list.units)).toEqual(["Дуву Педигу + Hot Wiring = 30", "Scrap Pilot = 15", "Scrap Pilot = 15"]);
    expect(list).toMatchObject({ edition: "1e", title: "Uglies", factions: ["rebel"] });
    expect(list.units[0]).toMatchObject({ named: "Дуву Педигу", ship: "X-ceptor", unlisted: true });
  });

  it("gives a homebrew Legion unit its rank, and adds up costs typed one below another", () => {
    const { units } = listOf("Stormtroopers (44)", "- DLT-19 Stormtrooper (24)", "Big Boss [commander] (90)");
    expect(units).toMatchObject([{ points: 68 }, { points: 90, rank: "commander" }]);
  });

  it("warns of a first-edition cost that is not the card's", () => {
    expect(warningsOf("Rookie Pilot (20)")).toContain("Rookie Pilot (20, not 21)");
  });
});
