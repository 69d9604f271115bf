import { PUBLIC } from "../../src/engine/prompt";
import { lineUpNotes } from "../../src/modes/conquest/league/line-up";
import { readCampaign, writeCampaign } from "../../src/modes/conquest/setup/campaign-file";
import { READY_SIZES } from "../../src/modes/conquest/setup/galaxies";
import { homeToHome } from "../../src/modes/conquest/setup/halves";
import { DEFAULT_SETTINGS, planetNamed } from "../../src/modes/conquest/setup/settings";
import { playSeated } from "../../src/shell/bots/turns";
import { campaign, designed, form } from "../conquest/kit";
import { valueOf } from "../engine/kit";
import { ANA, BEN, club, CY, ED, teams } from "./kit";

const read = (file: object) => readCampaign(JSON.stringify(file));
const refusalOf = (file: object) => {
  const result = read(file);
  return result.ok ? "accepted" : result.reason;
};

describe("naming commanders (L1.1)", () => {
  it("gives each a seat, and reads back from the campaign file", () => {
    const settings = valueOf(
      read({
        preset: "league",
        ...teams(
          [
            { steam: "76561198000000001", discord: "1234" },
            { bot: true, volunteer: true },
          ],
          ["both"],
        ),
      }),
    );
    expect(settings.commanders).toMatchObject([
      { id: ANA, name: "Ana", seat: 0, plays: "both", steam: "76561198000000001", discord: "1234" },
      { id: BEN, seat: 1, bot: "strategist", volunteer: true },
      { id: ED, side: "dark", seat: 0 },
    ]);
    expect(valueOf(readCampaign(writeCampaign(settings)))).toEqual(settings);
  });

  it.each([
    [{ light: ["Ana"], dark: ["ana"] }, "There is a commander called Ana already"],
    [{ light: ["A", "B", "C", "D", "E"] }, "commanders, light"],
    [{ light: ["Dark"] }, "cannot be called"],
    [{ light: [{ plays: "space" }] }, "name"],
    [{ light: [{ name: "Ana", plays: "armada" }] }, "plays"],
    [{ light: [{ name: "Ana", steam: 76561198000000000 }] }, "in quotation marks"],
    [{ light: [{ name: "Ana", steam: "1" }], dark: [{ name: "Ed", steam: "1" }] }, "on the other side"],
    [{ grey: ["Ana"] }, "grey"],
  ])("refuses %j", (commanders, reason) => {
    expect(refusalOf({ commanders })).toContain(reason);
  });

  it("refuses a second of one name at the table too", () => {
    const war = designed({}, teams(1));
    expect(war.refusal("design:commander", form({ side: "dark", text: { text: " ANA " } }))).toContain(
      "called Ana already",
    );
    war.do("design:commander", form({ side: "light", text: { text: "Ben" }, plays: "ground" }));
    expect(war.view().commanders?.map(({ name }) => name)).toEqual(["Ana", "Ben", "Ed"]);
  });

  it("leaves a campaign that names none as it was", () => {
    const war = campaign();
    expect([war.view().commanders, war.game().season, war.game().standings]).toEqual([undefined, undefined, []]);
    expect(war.view().prompts.filter(({ commander }) => commander)).toEqual([]);
  });
});

describe("presets (L10.1)", () => {
  it("are classic unless the file says otherwise", () => {
    expect(valueOf(read({ preset: "classic" }))).toEqual(valueOf(read({})));
    expect(valueOf(read({})).options).toMatchObject({
      turnRules: "standard",
      veterans: false,
      planetTraits: false,
      planetGarrisons: false,
      namesPer: "side",
    });
  });

  it("fill in options, which the campaign may override", () => {
    expect(valueOf(read({ preset: "league", options: { weeks: 8, veterans: false } })).options).toMatchObject({
      turnRules: "league",
      weeks: 8,
      veterans: false,
      planetTraits: true,
      namesPer: "commander",
      squadronPoints: 50,
      armyPoints: 1000,
    });
    expect(valueOf(read({ preset: "evening" })).options.autoResolve).toBe("all");
    const { options, factions } = valueOf(read({ preset: "ground-war" }));
    expect([options.planetGarrisons, new Set([...factions.light, ...factions.dark]).size]).toEqual([true, 7]);
  });

  it("give the same campaign at the table as from a file, and can be taken back", () => {
    const war = designed({ first: "random" }).do("design:preset", "league");
    expect(war.game().settings).toEqual(valueOf(read({ preset: "league" })));
    const { planets, factions, options } = war.do("design:preset", "classic").game().settings;
    expect([planets, factions, options.turnRules]).toEqual([
      DEFAULT_SETTINGS.planets,
      DEFAULT_SETTINGS.factions,
      "standard",
    ]);
  });
});

describe("the start of a season", () => {
  it("L2.3 L2.4: shares 14 planets evenly, with no neutrals and a front three wide", () => {
    const { planets, forces, settings } = club().game(PUBLIC);
    const owner = (name: string) => planets.find((planet) => planet.name === name)?.owner;
    expect(planets.filter((planet) => planet.owner === "light" && planet.orbit === "light")).toHaveLength(7);
    expect(planets.filter((planet) => planet.owner === "dark" && planet.orbit === "dark")).toHaveLength(7);
    expect(settings.lanes.filter(([a, b]) => owner(a) !== owner(b))).toHaveLength(3);
    expect(forces.map(({ side, at }) => owner(at) === side)).toEqual([true, true, true, true]);
  });

  it("L2.3: splits the middle planet of an odd galaxy, and a blockade stops its income", () => {
    const war = club({ ...teams(1), planets: ["A", "B", "C"] });
    expect(war.planet("B")).toMatchObject({ owner: "light", orbit: "dark", blockaded: true });
    expect([war.game().light.income, war.game().dark.income]).toEqual([200, 200]);
  });

  it("L1.4 L2.2 L2.4: each commander picks games, factions and places without waiting for another", () => {
    const war = club(teams(2, 1), {}, "muster");
    expect(war.refusal(`deploy:${ANA}`, {})).toContain("Paste a squadron and an army first");
    war.do(`plays:${ANA}`, "space").do(`starters:${ANA}`, "empire");
    const squadron = war.game("light").staged[0].id;
    expect(war.refusal(`deploy:${ANA}`, form({ squadron, squadronAt: "Scarif" }))).toContain("a planet of its side");
    war.do(`deploy:${ANA}`, form({ squadron, squadronAt: "Hoth" }));
    expect(war.game("light").forces).toMatchObject([
      { commander: ANA, at: "Hoth", secrets: { roster: { factions: ["empire"] } } },
    ]);
    expect(war.awaited()).toEqual([`deploy:${BEN}`, `deploy:${ED}`]);
  });

  it("L2.4: gives a force to a commander whose every list has a name that a team-mate has taken", () => {
    const war = club(
      teams(["space", "space", "space", "space"], 1),
      { spaceEdition: "armada", namesPer: "side" },
      "muster",
    );
    for (const commander of [ANA, BEN, CY, "light/4"]) war.do(`starters:${commander}`, "rebel");
    [ANA, BEN, CY, "light/4"].forEach((commander, index) => {
      const own = war.game("light").staged.filter((list) => list.commander === commander);
      war.do(`deploy:${commander}`, form({ squadron: own[index % own.length].id }));
    });
    expect(war.awaited()).toEqual([`deploy:${ED}`]);
  });

  it("L2.2: gives each side a bot for a game that nobody plays, and rolls its battles", () => {
    const war = club(teams(["space"], ["space"]));
    while (playSeated(war.session));
    expect(war.season().fixtures).toMatchObject([
      { arena: "space", stage: "orders" },
      { arena: "ground", winner: expect.any(String) },
    ]);
    expect(war.view().awaited.map(({ commander }) => commander)).toEqual([ANA, ED]);
  });

  it("L2.1: has 4 to 20 weeks", () => {
    expect(refusalOf({ preset: "league", options: { weeks: 3 } })).toContain("from 4 to 20");
    const war = club(teams(1), { weeks: 4 });
    while (!war.view().ending) war.week();
    expect(war.game().results.map(({ week }) => week)).toEqual([1, 2, 3, 4]);
  });

  it("L3.3: says beforehand who rests, and refuses a commander who could meet nobody", () => {
    expect(lineUpNotes(valueOf(read({ preset: "league", ...teams(3, 2) })).commanders!)).toEqual([
      expect.stringContaining("1 of Light's commanders will have a bye"),
    ]);
    expect(refusalOf({ preset: "league", ...teams(["ground", "space"], ["space"]) })).toContain(
      "Ana could meet nobody",
    );
    expect(club(teams(["both"], ["space"]), {}, "muster").refusal(`plays:${ANA}`, "ground")).toContain(
      "Ana could meet nobody",
    );
  });
});

describe("planets that differ, in set-up", () => {
  it.each([6, 12, 14, 24, 9, 20])("L7.3: a galaxy of %i has the same traits in both halves", (size) => {
    const war = designed({ planetTraits: true });
    const { settings } = (
      READY_SIZES.includes(size) ? war.do("design:ready", `${size}`) : war.do("design:random", { amounts: [size] })
    ).game();
    const traits = homeToHome(settings).map((name) => planetNamed(settings, name).traits);
    expect(traits).toEqual(traits.toReversed());
    expect(traits.filter(Boolean).length).toBeGreaterThan(3);
  });

  it("L7.1: a file asks for them by giving a planet an income or a trait", () => {
    const settings = valueOf(read({ planets: ["A", { name: "B", income: 350, traits: ["Listening Post"] }, "C"] }));
    expect([settings.options.planetTraits, settings.planets[1].traits]).toEqual([true, ["listening post"]]);
    expect(valueOf(readCampaign(writeCampaign(settings)))).toEqual(settings);
    expect(refusalOf({ planets: ["A", { name: "B", traits: ["fortres"] }] })).toContain("fortress");
  });
});
