import { builtSave, describe, expect, it } from "./harness";
import { endTurn, expectRefusal, insist, reinforce, report, seated, send, whereIs } from "./war-kit";

describe("the Clone Wars at the table", () => {
  it("are picked with one click, and the Republic fights the Separatists in space and on the ground (G11.1, G9.4)", () => {
    const war = seated(builtSave("neighbours"));
    const { table, gm, light, dark } = war;
    gm.click("Clone Wars");
    expect(gm.text()).toContain("Light: Galactic Republic. Dark: Separatist Alliance.");
    expectRefusal(war, gm, "has no Galactic Republic", () => gm.click("X-Wing first edition"));
    gm.click("Quick start");
    for (const player of [light, dark]) player.click("Close the tour");

    light.click("Done buying");
    send(light, "Light Squadron #1", "Scarif");
    dark.click("Accept these picks");
    for (const line of ["Obi-Wan Kenobi", "Delta-7", "General Grievous", "Belbullab-22"])
      expect(light.text()).toContain(line);
    dark.click("Copy Dark's list");
    expect(dark.dialog()?.text ?? "").toContain('"faction":"separatistalliance"');
    dark.cancel();
    table.reload();
    report(light, "Light Squadron #1", ["Anakin Skywalker"]);
    for (const dead of ["Anakin Skywalker", "General Grievous"]) expect(dark.text()).toContain(`Killed: ${dead}`);
    dark.click("Confirm");

    send(light, "Light Army #1", "Scarif");
    insist(light, "Invade Scarif");
    insist(light, "Fight, and end the turn");
    dark.click("Accept these picks");
    light.click("Obi-Wan Kenobi");
    dark.click("Count Dooku");
    for (const line of ["Clone Trooper Infantry", "B1 Battle Droids"]) expect(dark.text()).toContain(line);
    report(dark, "Dark Army #1");
    light.click("Confirm");
    expect(light.messages()).toContain("Obi-Wan Kenobi is wounded.");

    endTurn(dark);
    expect(light.text()).toContain("50 of 50 points");
    reinforce(war);
    expect([light.sees("Round 2"), whereIs(light, "Light Squadron #1")]).toEqual([true, "Scarif"]);
  });
});
