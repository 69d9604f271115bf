import { briefingText } from "../../src/battles/briefing";
import { allUnits, namedCards, SOURCES } from "../../src/lists/catalogue/catalogue";
import { characterLike } from "../../src/lists/catalogue/characters";
import { squadFault } from "../../src/lists/catalogue/figures";
import { nameLike } from "../../src/lists/catalogue/lookalikes";
import { readSquad } from "../../src/lists/read/squad-paste";
import { emptyMap, form, type War } from "./kit";
import { B_WINGS, LUKES_ARMY, TIES, WEDGE } from "./lists";

const REFILL = "refill:light";

/** Light's squadron has lost this pilot, and is about to be refilled. */
function mourning(list = WEDGE, pilot = "Wedge Antilles"): War {
  const war = emptyMap().give("light", { credits: 5000 });
  const squadron = war.place("light", "Yavin 4", list);
  war.place("dark", "Hoth", TIES);
  war.until("squadrons").move(squadron, "Hoth");
  return war.fight("attacker", { attacker: [pilot], defender: "all" }).until("reinforcement");
}

/** Why Logistics cannot raise this list. */
function refusedEntry(war: War, text: string): string | undefined {
  war.stage("light", text).until("light transactions");
  return war.options("buy:logistics").pop()!.closed;
}

const WEDGES = [
  "Wedge Antilles [unnamed]",
  "Wedge Antiles (29)",
  "Wedge Antiles [unnamed] (29)",
  "Wegde Antilles (29)",
  "Wedge Antill\u0435s (29)",
  "Wedge (29)",
  "W. Antilles (29)",
  "Antilles Wedge (29)",
  "Commander Wedge Antilles (29)",
  "Wedge Antilles 2 [X-wing] (29)",
  "Rookie Pilot + Wedge Antiles (3)",
];

describe("a dead pilot stays dead (G7.4)", () => {
  it.each(WEDGES)("when a refill or a new list has %s", (text) => {
    const war = mourning();
    expect(war.refusal(`${REFILL}:type`, { text })).toBe("Wedge Antilles is dead.");
    expect(refusedEntry(war, `Game: X-Wing 1e\n${text}`)).toContain("Wedge Antilles is dead.");
  });

  it("since Named can be clicked only on a card that the catalogue lacks", () => {
    const war = emptyMap().do("stage:light", {
      text: "Wedge Antilles\nRookie Pilot\nBigs Darklighter (25)\nKyle Ordo (20)",
    });
    expect(war.choices("review:light:named")).toEqual(["3"]);
    expect(
      war
        .do("review:light:named", "3")
        .refit("review:light")
        .plan.units.map(({ named }) => named),
    ).toEqual(["Wedge Antilles", undefined, "Biggs Darklighter", "Kyle Ordo"]);
  });

  it("when he flew under a misspelt name", () => {
    expect(mourning("Wedge Antiles (29)\nRookie Pilot", "Wedge Antiles").dead()).toEqual(["Wedge Antilles"]);
  });

  it.each(["Kyle Ordo (20)", "kyle ordo [named] (20)", "Kyle Ordoo [named] (20)"])(
    "when homebrew returns as %s",
    (text) => {
      const war = mourning("Kyle Ordo [named] (20)\nRookie Pilot", "Kyle Ordo");
      expect(war.refusal(`${REFILL}:type`, { text })).toBe("Kyle Ordo is dead.");
      expect(refusedEntry(war, `${text}\nRookie Pilot`)).toContain("Kyle Ordo is dead.");
    },
  );
});

describe("there is one of each character", () => {
  it.each(["Wedge Antilles\nWedge Antiles (29)", "Rookie Pilot\nKyle Ordo [named] (20)\nKyle Ordo (20)"])(
    "in a list (G7.5): %j",
    (text) => {
      expect(emptyMap().do("stage:light", { text }).refusal("review:light", "accept")).toContain(
        "already in this list",
      );
    },
  );

  it.each(["Luke Skywalker [unnamed] (200)", "Luke Skywalkr (200)"])("in Legion (G9.1): %s", (luke) => {
    const war = emptyMap().give("light", { credits: 5000 });
    war.place("light", "Hoth", LUKES_ARMY);
    expect(refusedEntry(war, `${luke}\n3x Rebel Troopers (100)`)).toContain("Luke Skywalker is already on the map");
  });

  it.each([
    ["Boba Fett\nBoba Fett, non-unique", "Boba Fett"],
    ["Boba Fett\nBoba Fet, 50", "Boba Fett"],
    ["Yoda\nYoda Jedi Master, 64", "Yoda"],
    ["Wicket, 8, unique\nWickett, 8", "Wicket"],
  ])("in a Miniatures squad (S5.1): %j", (text, character) => {
    const read = readSquad(text);
    expect(read.ok && squadFault(read.value.figures, 500)).toBe(
      `${character} is unique, and may be in a squad only once.`,
    );
  });
});

describe("names that only look alike", () => {
  it.each([
    ["R2-D9", "R2-D2"],
    ["Sigma 4", "Sigma 5"],
    ["Gold Leader", "Red Leader"],
    ["Owen Skywalker", "Luke Skywalker"],
  ])("%s is not %s", (written, known) => expect(nameLike(written, [known])).toBeUndefined());

  it.each(SOURCES)("each character of %s is found by its own name", (source) => {
    const names = [...allUnits(source), ...namedCards(source, "upgrades")].flatMap(({ named }) => named ?? []);
    expect(names.filter((name) => characterLike(source, "units", name)?.named !== name)).toEqual([]);
  });
});

describe("a corrected cost shows in the briefing (G7.4)", () => {
  function briefed(stage: (war: War) => War): string {
    const war = emptyMap();
    war.place("dark", "Hoth", TIES);
    stage(war).do("review:light", "accept").raise("Mine").until("squadrons").move("Light Squadron #1", "Hoth");
    return briefingText(war.briefing());
  }

  it("whether it was clicked or typed", () => {
    const cost = form({ unit: "0", text: { text: "24" } });
    const clicked = briefed((war) =>
      war.do("stage:light", { text: "Name: Mine\nWedge Antilles" }).do("review:light:cost", cost),
    );
    const typed = briefed((war) => war.do("stage:light", { text: "Name: Mine\nWedge Antilles (24)" }));
    for (const text of [clicked, typed]) expect(text).toContain("Wedge Antilles, X-wing (24) (cost corrected from 29)");
  });

  it("but the printed cost does not", () => {
    expect(briefed((war) => war.do("stage:light", { text: `Name: Mine\n${B_WINGS}` }))).not.toContain("corrected");
  });
});
