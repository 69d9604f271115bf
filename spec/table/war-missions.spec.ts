import { builtSave, describe, emptySave, expect, it, openTable, type Person } from "./harness";
import { atHoth, heard, seated, write } from "./war-kit";

/** Presses the button of the case that has this tooltip. */
function mark(person: Person, tip: string): void {
  const { buttons } = person.piece("Dispatch case");
  person.press(
    "Dispatch case",
    buttons.findIndex(({ tooltip }) => tooltip === tip),
  );
}

describe("a mission in Galactic Conquest", () => {
  it("S2.22 travels in the dispatch case, is laid out at either scale, and comes back with its score", () => {
    const { light, dark, gm } = atHoth("conquest/missions");
    light.click("Take a dispatch case");
    const away = openTable(emptySave(), { host: { name: "Leia", color: "White" } });
    const { host } = away;
    host.spawn(light.saveObject("Dispatch case"), { x: 30, z: -5 });

    host.press("Dispatch case", "Lay out: X-Wing table");
    expect(host.piece("Satellite 1").position.x).toBeCloseTo((170 - 457) * 0.036125);
    expect(host.piece("Satellite 1").lines[0].points[0].z).toBeCloseTo((330 + 15 - 457) * 0.036125);
    const canvas = (): ReturnType<Person["piece"]> => host.pieces().filter(({ lines }) => lines.length > 1)[0];
    expect(canvas().lines[0].points[2].x).toBeCloseTo(457 * 0.036125);
    away.reload();
    host.press("Dispatch case", "Lay out: true scale");
    host.press("Dispatch case", "Centre it under this case");
    expect(host.piece("Debris 8").position.x).toBeCloseTo(30 + (660 - 457) / 25.4);
    expect(host.pieces()).toHaveLength(10);
    host.press("Dispatch case", "No layout");
    expect(host.pieces()).toHaveLength(1);

    mark(host, "Wedge Antilles: Exited");
    mark(host, "Rookie Pilot: Destroyed");
    expect(host.piece("Dispatch case").labels).toContain("When the game is over, say how it ended.");
    host.press("Dispatch case", "Played out");
    expect(host.piece("Dispatch case").labels).toContain("Winner: Light Squadron #1");
    gm.move(gm.spawn(host.saveObject("Dispatch case"), { x: 0, z: 35 }), { x: 5, z: 35 });
    expect(heard(gm)).toContain("files a report of battle 1");
    expect(dark.text()).toContain("Victory points: Light Squadron #1 4, Hoth's neutrals 3.");
  });

  it("is scored on the panel too", () => {
    const { light, dark } = atHoth("conquest/missions");
    light.click(light.controls().filter(({ tooltip }) => tooltip === "Wedge Antilles: Fled, lives")[0]);
    light.click("Ended by time");
    light.click("Report Neutral's victory");
    dark.click("Confirm");
    expect(heard(dark)).toContain("Hoth's neutrals win on time.");
  });

  it("is picked or written by the host (G1.6)", () => {
    const { gm, table } = seated(builtSave());
    for (const control of ["Planets", "Hoth", "Candor convoy", "Write a ground mission"]) gm.click(control);
    write(gm, "Name...", "Hold <the> Trench");
    write(gm, "Scoring...", "Generator held");
    table.reload();
    gm.click("Save the mission");
    expect(heard(gm)).toContain("is no scoring line");
    write(gm, "Scoring...", "3 Generator held\r\n\r\nUnit destroyed: 1 VP");
    for (const control of ["A death-match", "Save the mission", "File", "Copy"]) gm.click(control);
    const file = gm.dialog()?.text ?? "";
    expect(file).toContain('"space": "Candor convoy", "ground": "Hold (the) Trench"');
    expect(file).toContain('"deathMatch": true, "scoring": ["3 Generator held","1 Unit destroyed"]');
  });
});
