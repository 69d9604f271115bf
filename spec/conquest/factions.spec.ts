import { charactersIn } from "../../src/battles/fielded-list";
import { seeded } from "../../src/engine/dice";
import { sourceOf, unitEntry } from "../../src/lists/catalogue/catalogue";
import { recruits } from "../../src/lists/catalogue/recruits";
import { EDITION_IDS, type EditionId } from "../../src/lists/editions";
import { ALL_FACTIONS, hasFaction } from "../../src/lists/factions";
import { admiral } from "../../src/modes/conquest/bots/admiral";
import { strategist } from "../../src/modes/conquest/bots/strategist";
import { readCampaign, writeCampaign } from "../../src/modes/conquest/setup/campaign-file";
import { ERAS, factionNotes, heroesOf } from "../../src/modes/conquest/setup/factions";
import { DEFAULT_SETTINGS } from "../../src/modes/conquest/setup/settings";
import { playOnce } from "../../src/shell/bots/turns";
import { valueOf } from "../engine/kit";
import { campaign, designed, emptyMap, form, type War } from "./kit";
import { REBELS, SCUM, WEDGE } from "./lists";
import { say } from "./post-kit";

const read = (file: object) => readCampaign(JSON.stringify(file));
const settingsOf = (file: object) => valueOf(read(file));
const staged = (war: War, side: "light" | "dark") =>
  war.game(side).staged.map(({ role, roster }) => `${role} ${roster.factions}`);
const times = (count: number, text: string): string[] => Array(count).fill(text);
const ANAKINS_ARMY = "Anakin Skywalker (The Chosen One)\n3x Clone Trooper Infantry";

describe("eras and factions in a campaign file (G11.1)", () => {
  it("the default is the classic era", () => {
    expect(settingsOf({ era: "classic" })).toEqual(DEFAULT_SETTINGS);
  });

  it.each(["clone-wars", "Clone Wars", "The Clone Wars"])(
    "%s brings its factions, heroes and an X-Wing that has them",
    (era) => {
      expect(settingsOf({ era })).toMatchObject({
        factions: { light: ["republic"], dark: ["separatist"] },
        heroes: ["Obi-Wan Kenobi", "Anakin Skywalker", "Count Dooku", "General Grievous"],
        options: { spaceEdition: "xwing-2.5-50", squadronPoints: 50 },
      });
    },
  );

  it("the file's own edition, factions and heroes win over the era's", () => {
    const file = { factions: { dark: ["Galactic Empire", "mercenaries"] }, heroes: ["yoda"] };
    expect(settingsOf({ era: "clone-wars", ...file, options: { spaceEdition: "Legacy" } })).toMatchObject({
      factions: { light: ["republic"], dark: ["empire", "scum"] },
      heroes: ["Darth Vader", "Obi-Wan Kenobi", "Anakin Skywalker", "Maul", "Gar Saxon", "Yoda"],
      options: { spaceEdition: "xwing-2.0", squadronPoints: 200 },
    });
  });

  it.each(ERAS.map(({ id }) => id))("%s reads back the same", (era) => {
    expect(valueOf(readCampaign(writeCampaign(settingsOf({ era }))))).toEqual(settingsOf({ era }));
  });

  it.each([
    [
      { era: "clone wars", options: { spaceEdition: "xwing-1e" } },
      "X-Wing first edition has no Galactic Republic, so Light",
    ],
    [{ factions: { dark: "CIS" } }, "X-Wing first edition has no Separatist Alliance, so Dark"],
    [{ factions: { dark: ["scum"] }, options: { spaceEdition: "armada" } }, "Armada has no Scum and Villainy, so Dark"],
    [{ era: "clone-war" }, 'era: "clone-war" is no era. Did you mean "clone-wars"?'],
  ])("%j is refused with its cause", (file, reason) => {
    expect(read(file)).toMatchObject({ ok: false, reason: expect.stringContaining(reason) });
  });

  it("a faction that only one of the games lacks is allowed, and explained", () => {
    expect(factionNotes(DEFAULT_SETTINGS)).toEqual([]);
    expect(factionNotes(settingsOf({ factions: { light: ["resistance", "republic"] } }))).toEqual([
      "X-Wing first edition has no Galactic Republic, so that faction fights only on the ground.",
      "Legion has no Resistance, so Rebel Alliance lists stand in.",
    ]);
  });
});

describe("eras and factions at set-up (G11.1)", () => {
  it("an era is one choice, and keeps the heroes that the players named", () => {
    const war = designed({}, { heroes: ["Chewbacca"] }).do("design:era", "clone-wars");
    expect(war.game().settings).toMatchObject({
      heroes: ["Obi-Wan Kenobi", "Anakin Skywalker", "Count Dooku", "General Grievous", "Chewbacca"],
      options: { spaceEdition: "xwing-2.5-50" },
    });
    expect(war.do("design:era", "classic").game().settings.heroes).toEqual([
      "Luke Skywalker",
      "Darth Vader",
      "Chewbacca",
    ]);
  });

  it("an era keeps an edition that has its factions, and one that lacks them is refused", () => {
    const war = designed({ spaceEdition: "armada" }).do("design:era", "clone-wars");
    expect(war.game().settings.options.spaceEdition).toBe("armada");
    const older = form({ option: "spaceEdition", text: { text: "xwing-1e" } });
    expect(war.refusal("design:option", older)).toContain("first edition has no Galactic Republic");
  });

  it("any faction can be given to either side", () => {
    const war = designed().do("design:field", form({ side: "light", faction: "empire" }));
    expect(war.game().settings.factions.light).toEqual(["rebel", "resistance", "empire"]);
  });
});

describe("what the catalogues have", () => {
  it.each(EDITION_IDS)("%s has recruits for just the factions that it is said to have", (edition) => {
    const offered = ALL_FACTIONS.filter((faction) => recruits(edition, [faction]).length > 0);
    expect(offered).toEqual(ALL_FACTIONS.filter((faction) => hasFaction(edition, faction)));
  });

  it.each(ALL_FACTIONS)("each hero of %s is a Legion character that it can field (G9.1)", (faction) => {
    const war = designed({ spaceEdition: "xwing-2.0" }, { factions: { light: [faction], dark: [faction] } });
    const armies = war
      .do("design", "quick")
      .game("light")
      .staged.filter(({ role }) => role === "army");
    const cast = charactersIn(armies.flatMap(({ roster }) => roster.units)).map(({ name }) => name);
    expect(cast).toEqual(expect.arrayContaining(heroesOf({ light: [faction], dark: [] })));
  });
});

describe("starter lists (G1.7)", () => {
  it("by default are the Rebels' and the Empire's, and another faction's are a click away", () => {
    expect(staged(campaign(), "dark")).toEqual([...times(3, "squadron empire"), ...times(3, "army empire")]);
    expect(staged(designed().do("design", "muster").do("starters:dark:faction", "firstorder"), "dark")).toEqual([
      ...times(3, "squadron firstorder"),
      ...times(3, "army empire"),
    ]);
  });

  it("of one faction can be asked for in a reply", () => {
    const war = designed().do("design", "muster");
    say(war, "light", "starters resistance");
    expect(staged(war, "light")[0]).toBe("squadron resistance");
  });

  it("are shared out among a side's factions", () => {
    expect(staged(campaign({}, { era: "all" }), "dark")).toEqual([
      ...["empire", "firstorder", "separatist", "scum"].map((faction) => `squadron ${faction}`),
      ...["empire", "separatist", "scum"].map((faction) => `army ${faction}`),
    ]);
  });

  it("put no character on the map twice where both sides are one faction (G9.1)", () => {
    const war = campaign({}, { factions: { light: ["empire"], dark: ["empire"] } });
    for (const kind of ["Squadron", "Army"]) {
      const names = charactersIn(["Light", "Dark"].flatMap((side) => war.units(`${side} ${kind} #1`))).map(
        ({ name }) => name,
      );
      expect(names.filter((name) => name === "Darth Vader")).toHaveLength(1);
    }
  });

  it("for Armada's neutrals are of the campaign's era (G1.5)", () => {
    const factions = (era: string) => {
      const { forces } = campaign({ spaceEdition: "armada" }, { era }).game();
      return forces.filter(({ side }) => side === "neutral").map(({ secrets }) => secrets!.roster.factions[0]);
    };
    expect(factions("clone-wars").filter((faction) => !["republic", "separatist"].includes(faction))).toEqual([]);
    expect(factions("classic").filter((faction) => !["rebel", "empire"].includes(faction))).toEqual([]);
  });
});

describe("a side's lists (G1.1)", () => {
  it("may be Scum, which is otherwise the neutral squadron that it brings (G1.5)", () => {
    const war = designed({}, { factions: { dark: ["scum"] } }).do("design", "muster");
    war.stage("dark", SCUM).stage("light", SCUM).do("neutral:dark", { text: SCUM }).do("review:dark", "accept");
    expect([staged(war, "dark"), staged(war, "light")]).toEqual([["squadron scum", "neutral scum"], ["neutral scum"]]);
  });

  it("are of its own factions, and each of one", () => {
    const war = campaign({}, { factions: { light: ["rebel", "scum", "republic"] } });
    expect(war.refusal("stage:light", { text: "Rookie Pilot\nCartel Marauder" })).toContain("A list is of one faction");
    expect(war.refusal("stage:dark", { text: ANAKINS_ARMY })).toContain("That list is Galactic Republic");
    expect(staged(war.stage("light", ANAKINS_ARMY), "light").pop()).toBe("army republic");
  });

  it.each<EditionId>(["xwing-1e", "xwing-2.0", "xwing-2.5-20", "xwing-2.5-50", "armada"])(
    "are each refilled from their own faction in %s (G10.1)",
    (spaceEdition) => {
      const file = { factions: { light: ALL_FACTIONS } };
      const lists = campaign({ spaceEdition }, file)
        .game("light")
        .staged.filter(({ role }) => role === "squadron");
      for (const { roster } of lists) {
        const force = { id: "S", side: "light", kind: "squadron", number: 1, at: "Hoth" } as const;
        const war = emptyMap({ spaceEdition }, file);
        war.arrange({ forces: [{ ...force, roster: { ...roster, units: roster.units.slice(0, 1) } }] });
        const { plan, factions } = war.until("reinforcement").refit("refill:light");
        const strangers = plan.units.filter(
          (unit) => !unitEntry(sourceOf(spaceEdition), unit, factions)!.factions.some((own) => factions.includes(own)),
        );
        expect([plan.units.length > 1, strangers]).toEqual([true, []]);
        expect(factions.length).toBeLessThanOrEqual(spaceEdition === "xwing-1e" ? 2 : 1);
        expect(factions).toContain(roster.factions[0]);
      }
      expect(lists.length).toBeGreaterThan(3);
    },
  );
});

describe("characters of several factions", () => {
  it("a hero is wounded with his army, and joins only an army of his faction (G9.2, G9.4)", () => {
    const war = emptyMap({}, { factions: { light: ["rebel", "republic"] } });
    const clones = war.place("light", "Yavin 4", ANAKINS_ARMY);
    const rebels = war.place("light", "Yavin 4", REBELS);
    war.place("neutral", "Hoth", SCUM);
    war.until("armies").do(`detach:${clones}`, "Anakin Skywalker").pass().until("2 light armies");
    expect(war.refusal("join:Light Hero #1", rebels)).toContain("cannot serve in an army of the Rebel Alliance");
    expect(war.do("join:Light Hero #1", clones).move(clones, "Hoth").wounded()).toEqual(["Anakin Skywalker"]);
  });

  it("a pilot who flies for both sides dies for both, without upsetting a report that is in (G7.4, G2.5)", () => {
    const war = emptyMap({ batchBattles: true }, { factions: { dark: ["rebel"] } });
    const [first, second] = [war.place("light", "Yavin 4", WEDGE), war.place("light", "Yavin 4", "Rookie Pilot")];
    war.place("neutral", "Hoth", SCUM);
    const twin = war.place("dark", "Tatooine", "Wedge Antilles (3)\nRookie Pilot\nGold Squadron Pilot");
    war.until("squadrons").move(first, "Hoth").move(second, "Tatooine");
    war.fight("attacker", { number: 1, attacker: ["Wedge Antilles"], defender: "all" });
    war.fight("defender", { number: 2, defender: ["Rookie Pilot"] });
    expect([war.dead(), war.names(twin)]).toEqual([["Wedge Antilles"], ["Gold Squadron Pilot"]]);
  });
});

describe("the bots (C10.1)", () => {
  it.each(ERAS.map(({ id }) => id))("raise forces and fight in the era %s", (era) => {
    const { session } = designed({ roundLimit: 5, neutralGarrisons: true }, { era }).do("design", "muster");
    const dice = seeded([1]);
    while (playOnce(session, [strategist, admiral], dice));
    const { battleCount, light } = session.state.world;
    expect([battleCount > 0, light.numbers.squadron + light.numbers.army > 2]).toEqual([true, true]);
  });
});
