import { readFileSync } from "node:fs";
import { join } from "node:path";
import { seeded } from "../../src/engine/dice";
import { readCampaign, writeCampaign } from "../../src/modes/conquest/setup/campaign-file";
import { fairGalaxy } from "../../src/modes/conquest/setup/galaxies";
import { OPTIONS } from "../../src/modes/conquest/setup/options";
import { DEFAULT_SETTINGS } from "../../src/modes/conquest/setup/settings";
import { reasonOf, valueOf } from "../engine/kit";
import { War } from "./kit";

const read = (file: object) => valueOf(readCampaign(JSON.stringify(file)));
const project = (path: string) => readFileSync(join(__dirname, "../..", path), "utf8");
const numbered = (count: number) => Array.from({ length: count }, (_, at) => `P${at}`);

describe("a campaign file", () => {
  it("needs no key (G11.1)", () => {
    expect(read({})).toEqual(DEFAULT_SETTINGS);
  });

  it("with only planets makes a chain from the first home to the last", () => {
    const { lanes, homes } = read({ planets: ["A", "B", "C"] });
    expect([lanes.join(" "), homes]).toEqual(["A,B B,C", { light: "A", dark: "C" }]);
  });

  it("with one home finds the other side another", () => {
    expect(read({ homes: { light: "Scarif" } }).homes).toEqual({ light: "Scarif", dark: "Tatooine" });
    expect(read({ homes: { dark: "Yavin 4" } }).homes).toEqual({ light: "Sullust", dark: "Yavin 4" });
  });

  it("takes an edition's points, unless it gives its own (G11.3)", () => {
    const { options } = read({ options: { neutralPoints: 99, spaceEdition: "xwing-2.0" } });
    expect(options).toMatchObject({ squadronPoints: 200, neutralPoints: 99, spaceBonus: 100, homeSpaceBonus: 100 });
  });

  it("forgives case, spaces, a byte-order mark, a code fence and a repeated lane", () => {
    const body = `{ " Planets ": [" yavin   4", "HOTH"], "LANES": [["Yavin 4", " hoth"], ["hoth", "YAVIN4"]],
      "homes": { "Light": "hoth" }, "options": { "Turn Rules": " As Written ", "room": "3", "interdiction": "Yes" }, }`;
    for (const text of [`\uFEFF${body}`, `\`\`\`json\r\n${body}\r\n\`\`\``]) {
      expect(valueOf(readCampaign(text))).toMatchObject({
        lanes: [["yavin 4", "HOTH"]],
        homes: { light: "HOTH", dark: "yavin 4" },
        options: { turnRules: "as-written", room: 3, interdiction: true },
      });
    }
  });

  it("spells heroes as their cards do, and keeps any other name (G9.1)", () => {
    expect(read({ heroes: ["HAN  SOLO", "han solo", "Kyle Ordo", "-"] }).heroes.slice(2)).toEqual([
      "Han Solo",
      "Kyle Ordo",
      "-",
    ]);
  });

  it("keeps the places that it gives", () => {
    const planets = [
      { name: "A", x: -66, z: 60 },
      { name: "B", x: 3, z: 0 },
    ];
    expect(read({ planets }).planets).toMatchObject(planets);
  });

  it("reads back the same after it is written, at every limit", () => {
    const galaxy = fairGalaxy(60, seeded([1]));
    const odd = {
      space: 'The "Long" Run \\ é',
      ground: "Death-match",
      conditions: "“😀” & ".repeat(28).trim(),
      neutrals: false,
    };
    const full = {
      ...read({ name: "N".repeat(60), heroes: numbered(18), factions: { dark: ["First Order"] } }),
      ...galaxy,
      planets: galaxy.planets.map((planet) => ({ ...planet, ...odd })),
      options: { ...OPTIONS.defaults, spaceEdition: "armada", woundClock: "turns", escortRequired: false } as const,
    };
    for (const settings of [DEFAULT_SETTINGS, full])
      expect(valueOf(readCampaign(writeCampaign(settings)))).toEqual(settings);
  });
});

describe("a faulty campaign file", () => {
  const names = numbered(20);
  const dense = names.flatMap((a, at) => names.slice(at + 1).map((b) => [a, b]));

  it.each<[object, string]>([
    [{ planet: [] }, 'top level: "planet" is no key of a campaign file. Did you mean "planets"?'],
    [{ name: "A", Name: "B" }, "top level: name is given twice."],
    [{ name: 5 }, "name: 5 is not text"],
    [{ name: "N".repeat(61) }, "is longer than 60 characters"],
    [{ planets: "Hoth" }, 'planets: "Hoth" stands where a list in square brackets belongs.'],
    [{ planets: ["Hoth"] }, "planets: a galaxy needs at least two"],
    [{ planets: numbered(61) }, "planets: it has 61 entries, and the limit is 60."],
    [{ planets: ["Hoth", " hoth"] }, "planets, entry 2: Hoth is listed twice."],
    [{ planets: ["Hoth", " "] }, "planets, entry 2: A name cannot be empty."],
    [{ planets: ["Hoth", "N".repeat(25)] }, "is longer than 24 characters"],
    [{ planets: ["Hoth", ["Endor"]] }, "planets, entry 2: an object in curly brackets belongs here."],
    [
      { planets: ["A", { name: "B", spaec: "X" }] },
      'planets, entry 2: "spaec" is no key of a planet. Did you mean "space"?',
    ],
    [{ planets: ["A", { name: "B", x: 67, z: 0 }] }, "planets, entry 2, x: 67 is not a whole number from -66 to 66."],
    [{ planets: ["A", { name: "B", neutrals: 2 }] }, "planets, entry 2, neutrals: 2 is neither true nor false."],
    [{ planets: ["A", { name: "B", conditions: "c".repeat(201) }] }, "is longer than 200 characters"],
    [{ planets: ["A", "B"].map((name, x) => ({ name, x, z: 0 })) }, "planets, entry 2: B overlaps A."],
    [{ lanes: [["Hoth", "Endorr"]] }, 'lanes, entry 1: "Endorr" is no planet of this galaxy. Did you mean "Endor"?'],
    [{ lanes: [["Hoth"]] }, "lanes, entry 1: a lane is a list of two planets."],
    [{ lanes: ["Hoth", "Endor"] }, 'lanes, entry 1: "Hoth" stands where a list'],
    [{ lanes: [["Hoth", "hoth"]] }, "lanes, entry 1: it leads from Hoth to itself."],
    [{ planets: ["A", "B", "C"], lanes: [["A", "C"]] }, "lanes: B is cut off: no lanes lead there from A."],
    [{ planets: names, lanes: dense }, "lanes: it has 190 entries, and the limit is 180."],
    [{ homes: { light: "Hoth", dark: "hoth" } }, "homes: Hoth is the home of both sides."],
    [{ homes: { dark: "Scariff" } }, 'homes, dark: "Scariff" is no planet of this galaxy. Did you mean "Scarif"?'],
    [{ homes: { grey: "Hoth" } }, 'homes: "grey" is no side.'],
    [{ factions: { light: [] } }, "factions, light: a side needs at least one faction."],
    [{ factions: { light: ["empyre"] } }, 'factions, light: "empyre" is no faction. Did you mean "empire"?'],
    [{ heroes: [7] }, "heroes: 7 is not text"],
    [{ heroes: numbered(19) }, "heroes: A campaign has at most 20 heroes, Luke Skywalker and Darth Vader included."],
    [{ options: ["victory"] }, "options: an object in curly brackets belongs here."],
    [{ options: { turnRule: "standard" } }, 'options: "turnRule" is no option. Did you mean "turnRules"?'],
    [
      { options: { victory: "capitol" } },
      'options, victory: "capitol" is no choice for victory. Did you mean "capital"?',
    ],
    [{ options: { spaceEdition: "legion-800" } }, 'options, spaceEdition: "legion-800" is no choice'],
    [{ options: { jumps: 1.5 } }, "options, jumps: 1.5 is not a whole number from 1 to 10."],
    [{ options: { interdiction: "maybe" } }, 'options, interdiction: "maybe" is neither true nor false.'],
  ])("is refused with the place and the cause: case %#", (file, reason) => {
    expect(reasonOf(readCampaign(JSON.stringify(file)))).toContain(reason);
  });

  it.each([
    ["", "is one JSON object"],
    ['[{"name": "A"}]', "is one JSON object"],
    ['\uFEFF[{"name": "A"}]', "is one JSON object"],
    ['{\n"name": "A"\n"homes": {}}', "not valid JSON: a comma or } is missing (line 3)"],
    ['{"name": "A"', "cut off"],
    ['{"name": "A"} {"name": "B"}', "more follows its closing bracket"],
    [`{"name": ${"[".repeat(40)}`, "nested more than 32 deep"],
    [`{}${" ".repeat(60000)}`, "at most 60000 characters"],
  ])("is refused as text: case %#", (text, reason) => {
    expect(reasonOf(readCampaign(text))).toContain(reason);
  });

  it.each(OPTIONS.rules.filter(({ range }) => range))("keeps $id within its range (G11.1)", ({ id, range }) => {
    const [least, most] = range!;
    const accepted = [least - 1, least, most, most + 1].map(
      (value) => readCampaign(`{"options": {"${id}": ${value}}}`).ok,
    );
    expect(accepted).toEqual([false, true, true, false]);
  });
});

describe("what ships", () => {
  it("the example campaign can be played", () => {
    const war = new War().do("design:file", { text: project("assets/campaigns/outer-rim-sieges.json") });
    war.session.seed([1]);
    const { settings, forces } = war.do("design", "quick").nextRound().game();
    expect([settings.name, settings.heroes.length, war.points("Dark Squadron #1")]).toEqual([
      "Outer Rim Sieges",
      4,
      20,
    ]);
    expect(forces.filter(({ side }) => side === "neutral").map(({ at }) => at)).toEqual([
      "Hoth",
      "Kessel",
      "Bespin",
      "Mustafar",
      "Jedha",
    ]);
  });

  it("the manual's example is valid", () => {
    const manual = project("docs/campaign-files.md");
    expect(readCampaign(manual.split("```")[1]).ok).toBe(true);
  });
});
