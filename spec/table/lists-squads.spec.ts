import { seeded } from "../../src/engine/dice";
import {
  costOf,
  type Figure,
  MAIN_FACTIONS,
  randomSquad,
  squadFault,
  squadLines,
  squadText,
} from "../../src/lists/catalogue/figures";
import { readSquad } from "../../src/lists/read/squad-paste";
import { describe, expect, it } from "./harness";

function read(text: string): Figure[] {
  const squad = readSquad(text);
  if (!squad.ok) throw `${squad.reason}`;
  return squad.value.figures;
}

function reason(text: string): string {
  const squad = readSquad(text);
  return squad.ok ? "accepted" : squad.reason;
}

const CLEAN = "Darth Vader, Dark Jedi\n3x Stormtrooper\nRoyal Guard";
const VARIANTS = [
  ["a typed list", "darth vader (dark jedi) 55\n3 Stormtroopers\n1 royal guard"],
  ["counts at the end", "Faction: Empire\nDarth Vader - Dark Jedi\nStormtrooper x 3\nRoyal Guard x1 (11 pts)"],
  [
    "a chat message",
    "```\r\n**Imperial**\r\n• Darth Vader, Dark Jedi\r\n• 3 × Stormtrooper\r\n• Royal\u00a0Guard\r\n```",
  ],
  ["a numbered list", "Name: Fist\n1. Darth Vader, Dark Jedi\n2) x3 Stormtrooper\n3. Royal Guard\nTotal: 81"],
  ["one line", "Darth Vader, Dark Jedi; 3x Stormtrooper; Royal Guard;"],
  [
    "CSV",
    '\ufeffname,cost,count,faction,unique\n"Darth Vader, Dark Jedi",55,1,Imperial,yes\nStormtrooper,5,3,Imperial,no\nRoyal Guard,11,1,,',
  ],
  ["CSV with semicolons", "Name;Cost;Count\nDarth Vader, Dark Jedi;55;1\nStormtrooper;5;3\nRoyal Guard;11;1"],
  ["cells of a sheet", "Darth Vader, Dark Jedi\t55\t1\tImperial\tunique\t140\nStormtrooper\t5\t3\nRoyal Guard\t11\t1"],
  [
    "costs in front",
    "--Fist--\n55 Darth Vader, Dark Jedi\n15 Stormtrooper x3\n11 Royal Guard\n\n(81pts. 5 activations)",
  ],
];

describe("a Star Wars Miniatures squad", () => {
  for (const [form, text] of VARIANTS)
    it(`S5.3 reads the same as ${form}`, () => expect(read(text)).toEqual(read(CLEAN)));

  it("S5.3 takes figures that the catalogue lacks, and lets a typed cost win with a warning", () => {
    expect(read("Wicket, 8, 1, Fringe, unique, 30 hp")).toEqual([
      { name: "Wicket", cost: 8, faction: "Fringe", character: "Wicket", hp: 30 },
    ]);
    expect(squadLines(read("2x Clone 99, 5\nSith Trooper 7 x2\nLuke Skywalker, Rebel"))).toEqual([
      "2x Clone 99 (5)",
      "2x Sith Trooper (7)",
      "Luke Skywalker, Rebel (17)",
    ]);
    expect(readSquad("Ewok (4)")).toMatchObject({
      value: { warnings: ["Ewok counts 4, as typed. The catalogue has 3."] },
    });
    expect(read("<b>Bold{en} (5)")[0].name).toBe("(b)Bold(en)");
  });

  it("reads its own text back", () => {
    const squad = read(`${CLEAN}\n*Wicket (8)\n2x Clone 99, 5`);
    expect(read(squadText(squad))).toEqual(squad);
  });

  it("names the cause when it cannot be read", () => {
    expect(reason("Stromtrooper")).toContain("Did you mean Stormtrooper?");
    expect(reason(" \n")).toContain("No figure was found");
    expect(reason("0x Ewok")).toContain("count of Ewok");
    expect(reason("Ewok, 0")).toContain("from 1 to 999");
    expect(reason("Ewok, 3, 1, 10, 4")).toContain("more numbers");
    expect(reason("40x Ewok\n21x Jawa")).toContain("at most 60 figures");
    expect(reason("Faction: Hutts\nEwok")).toContain("names no faction");
    expect(reason("http://example.org/squad/1")).toContain("link");
    expect(reason("x".repeat(6001))).toContain("at most 6000");
  });

  it("S5.1 is of one faction and Fringe, within its limit, with each character once", () => {
    expect(squadFault(read(`${CLEAN}\nEwok`), 84)).toBeUndefined();
    expect(squadFault(read(`${CLEAN}\nEwok`), 83)).toBe("That makes 84 points, which is 1 over the limit of 83.");
    expect(squadFault(read("Ewok\nYoda\nR2-D2"), 100)).toBe("R2-D2 is Rebel, and this squad is Republic.");
    expect(squadFault(read("Yoda"), 100, "Fringe")).toBe("Yoda is Republic, and this squad is Fringe.");
    expect(squadFault(read("Han Solo\n*Han Solo in Carbonite (5)"), 100)).toContain("Han Solo is unique");
  });

  it("is drawn legal and nearly full for any faction", () => {
    const dice = seeded([3]);
    for (const faction of MAIN_FACTIONS) {
      const squad = randomSquad(dice, 150, faction);
      expect(squadFault(squad, 150, faction)).toBeUndefined();
      expect(costOf(squad)).toBeGreaterThan(147);
    }
  });
});
