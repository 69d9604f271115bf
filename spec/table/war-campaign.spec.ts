import { builtSave, describe, expect, it, itWithSamples, openTable, sample, type Person } from "./harness";
import {
  dropOn,
  endTurn,
  heard,
  insist,
  plate,
  reinforce,
  report,
  screenOf,
  seated,
  send,
  whereIs,
  write,
  type War,
} from "./war-kit";
import { ESCORT, FARMHANDS, FIST, PIRATES, ROGUES, ROOKIES } from "./war-lists";

interface Lists {
  /** A squadron, an army with Luke, a second squadron and a Scum list. */
  light: string[];
  /** A squadron, an army with Vader and a Scum list. */
  dark: string[];
  /** A named pilot of Light's first squadron, and a ship of Dark's. */
  pilot: string;
  darkShip: string;
}

function muster(player: Person, lists: string[]): void {
  for (const list of lists) {
    write(player, "Paste a squadron or army", list);
    player.click("Stage this list");
  }
  player.click("Deploy these two");
}

function roundOne({ table, gm, light, dark }: War, lists: Lists): void {
  expect(light.text()).toContain("Light\n700 cr");
  light.click("Intelligence");
  light.click("Dark Squadron #1 at Scarif");
  light.click("Dossier");
  expect(light.text()).toContain(lists.darkShip);
  light.click("Orders");
  light.click("Reinforce in space");
  light.click("Done buying");
  send(light, "Light Squadron #1", "Hoth");
  light.click("Accept these picks");
  expect(dark.text()).toContain("Limit 150 (+50 Reinforcements)");

  // The players leave for the battle's table, and come back to the save.
  const before = [gm, light, dark].map((person) => screenOf(person));
  table.load(table.save());
  expect([gm, light, dark].map((person) => screenOf(person))).toEqual(before);

  report(light, "Light Squadron #1", [lists.pilot]);
  expect(dark.text()).toContain(`Killed: ${lists.pilot}`);
  dark.click("Confirm");
  send(light, "Light Army #1", "Hoth");
  light.click("Invade Hoth");
  endTurn(light);

  dark.click("Sabotage");
  dark.click("Light Squadron #1 at Hoth");
  dark.click("Done buying");
  send(dark, "Dark Squadron #1", "Endor");
  report(dark, "Dark Squadron #1");
  gm.click("Confirm");
  send(dark, "Dark Army #1", "Endor");
  dark.click("Invade Endor");
  endTurn(dark);
}

function roundTwo({ light, dark }: War): void {
  light.click("Done buying");
  heard(light);
  dropOn(light, "Light Squadron #1", "Tatooine");
  expect(heard(light)).toContain("is sabotaged");
  expect(whereIs(light, "Light Squadron #1")).toBe("Hoth");
  endTurn(light);

  dark.click("Done buying");
  send(dark, "Dark Squadron #1", "Hoth");
  report(dark, "Dark Squadron #1");
  light.click("Confirm");
  expect(whereIs(dark, "Light Squadron #1")).toBe("Yavin 4");
  expect(plate(dark, "Hoth").labels).toContain("Light: BLOCKADE");
  send(dark, "Dark Army #1", "Hoth");
  insist(dark, "Invade Hoth");
  dark.click("Darth Vader");
  light.click("Luke Skywalker");
  report(light, "Light Army #1");
  dark.click("Confirm");
  expect(dark.seesPiece("Dark Army #1")).toBe(false);
}

function roundThree({ light, dark }: War): void {
  expect(light.text()).toContain("Light\n700 cr");
  const staged = light.pieces().filter(({ name }) => name === "Staged list");
  expect(staged).toHaveLength(1);
  dropOn(light, staged[0].guid, "Yavin 4");
  expect(light.dialog()?.description ?? "").toContain("Improved Logistics");
  light.answer();
  expect(whereIs(dark, "Light Squadron #2")).toBe("Yavin 4");
  light.click("Done buying");
  send(light, "Light Squadron #1", "Hoth");
  report(light, "Light Squadron #1");
  dark.click("Confirm");
  expect(whereIs(light, "Dark Squadron #1")).toBe("Endor");
  endTurn(light);
  endTurn(dark);
}

function roundFour({ light, dark }: War): void {
  light.click("Done buying");
  send(light, "Light Squadron #1", "Scarif");
  endTurn(light);
  dark.click("Done buying");
  send(dark, "Dark Squadron #1", "Scarif");
  dark.click("Accept these picks");
  expect(light.text()).toContain("Mission: Death-match");
  report(light, "Light Squadron #1");
  dark.click("Confirm");
  expect(light.seesPiece("Dark Squadron #1")).toBe(false);
}

function playToVictory(lists: Lists): void {
  const war = seated(builtSave());
  const { table, gm, light, dark } = war;
  gm.click("Rules");
  gm.click("Turns");
  gm.click("Light");
  gm.click("Start");
  gm.click("Start with our own lists");
  muster(light, lists.light);
  muster(dark, lists.dark);

  roundOne(war, lists);
  reinforce(war);
  roundTwo(war);
  reinforce(war);
  dark.click("Fallen");
  expect(dark.text()).toContain("Darth Vader, Dark's hero, is back at Scarif in round 5.");
  expect(dark.text()).toContain(`${lists.pilot}, Light's pilot, died in round 1.`);
  dark.click("Orders");
  roundThree(war);
  reinforce(war);
  roundFour(war);
  reinforce(war);

  expect(whereIs(light, "Dark Hero #1")).toBe("Scarif");
  light.click("Done buying");
  insist(light, "Done with squadrons");
  send(light, "Light Army #1", "Scarif");
  light.click("Invade Scarif");
  for (const person of [gm, light, dark])
    expect(person.text()).toContain("Light wins the campaign: Scarif has fallen.");
  expect(table.warnings()).toEqual([]);
  expect(table.calls("UI.setXml")).toBe(0);
  expect(openTable(table.save()).host.text()).toContain("Light wins the campaign");
}

describe("a campaign by clicks and drops alone (G2.1, G4.2, G4.3, G4.4, G4.5, G7.4, G9.5, G10.4)", () => {
  it("runs to victory with our own lists", () => {
    playToVictory({
      light: [ROGUES, FARMHANDS, ROOKIES, PIRATES],
      dark: [ESCORT, FIST, PIRATES],
      pilot: "Wedge Antilles",
      darkShip: "Academy Pilot",
    });
  });

  itWithSamples("runs to victory with real lists", () => {
    const samples = (names: string[]): string[] => names.map((name) => sample(`${name}.json`));
    playToVictory({
      light: samples([
        "xw1-rebel-corran-dash",
        "legion-rebel-luke-800-made",
        "xw1-rebel-arcs-no-points",
        "xw1-scum-80-made",
      ]),
      dark: samples(["xw1-imperial-defenders", "legion-empire-vader-tta", "xw1-scum-80-made"]),
      pilot: "Corran Horn",
      darkShip: "TIE Defender",
    });
  });
});
