// What a player enters at the table is what the other side gets to see, and none of it is lost.
import { builtSave, describe, expect, it } from "./harness";
import { endTurn, heard, pickWinner, seated, send, write } from "./war-kit";

const MINE = "Name: Mine\nWedge Antilles (24)\nBiggs Darklighter\nRookie Pilot\nBlue Squadron Pilot + Advanced Sensors";

describe("a battle in which Wedge dies and Biggs flees", () => {
  it("shows a corrected cost, each fate and the note to the other side, and is refilled to 100 (G7.4, G10.1)", () => {
    const { gm, light, dark } = seated(builtSave("lightFirst"), { pause: 0.4 });
    gm.click("Start with our own lists");
    write(light, "Paste a squadron or army", MINE);
    light.click("Stage this list");
    for (const player of [light, dark])
      for (const step of ["Stage the starter lists", "Deploy these two"]) player.click(step);
    light.click("Done buying");
    send(light, "Light Squadron #1", "Hoth");
    expect(dark.text()).toContain("cost corrected from 29");

    pickWinner(light, "Light");
    for (const pilot of ["Wedge Antilles", "Biggs Darklighter", "Biggs Darklighter"]) light.click(pilot);
    write(light, "Send with a note", "Biggs flew off the edge");
    expect(dark.text()).toContain(
      "Killed: Wedge Antilles. Fled, and alive: Biggs Darklighter.\nIts note: Biggs flew off the edge",
    );
    dark.click("Confirm");

    for (const player of [light, dark]) endTurn(player);
    const proposal = light.text();
    expect(proposal).toContain("100 of 100 points");
    light.click("Drop all new units");
    expect(light.text()).toContain("46 of 100 points");
    write(light, "Type units", "Wedge Antiles [unnamed] (29)");
    expect(heard(light)).toContain("Wedge Antilles is dead.");
    light.click("Start over");
    const added = (text: string): string[] => text.split("\n").filter((line) => line.startsWith("New: "));
    expect(added(light.text())).toEqual(added(proposal));
    expect(added(proposal).length).toBeGreaterThan(1);
  });
});

describe("a half-built galaxy's own file", () => {
  it("is taken back at the table, which says why the war cannot start yet (G1.3)", () => {
    const { gm } = seated(builtSave(), { pause: 0.4 });
    gm.click("Planets");
    write(gm, "Add a planet", "Bespin");
    for (const step of ["File", "Copy the campaign file"]) gm.click(step);
    const file = gm.dialog()?.text ?? "";
    gm.cancel();
    gm.click("Undo");
    expect(gm.seesPiece("Bespin")).toBe(false);
    write(gm, "Paste a campaign file", file);
    expect(gm.seesPiece("Bespin")).toBe(true);
    gm.click("Start");
    expect(gm.text()).toContain("Bespin");
  });
});
