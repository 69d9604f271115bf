import { SITES } from "../../src/modes/candor/ui/places";
import { afterOrder, copied, duel, heard, insist, worldOf, plate } from "./candor-kit";
import { builtSave, describe, emptySave, expect, it, openTable, type Person } from "./harness";

function onMat(person: Person): string[] {
  return person
    .pieces()
    .filter(({ position, tags }) => tags.includes("gc-piece") && position.z < -30)
    .flatMap(({ labels }) => labels);
}

describe("the Candor campaign, for two", () => {
  it("shows the REP dice, and moves a fleet that is dropped on an area (C3.4, C4.2, C4.3)", () => {
    const { table, rebels, empire } = duel(builtSave("candor/duel"));
    const faces = rebels.piece("Imperial score and REP dice").labels.filter((label) => label.length === 1);
    expect(faces.join("")).toBe(worldOf(table).activity.empire.rep ?? "no dice");
    expect(rebels.move("Imperial fleet", SITES["3"])).toBe(false);
    empire.move("Imperial fleet", SITES["3"]);
    expect(heard(rebels)).toContain("Its fleet goes to Area 3.");
    const { x } = empire.piece("Imperial fleet").position;
    empire.move("Imperial fleet", SITES["4"]);
    expect(heard(empire)).toContain("already assigned to Area 3");
    expect(empire.piece("Imperial fleet").position.x).toBeCloseTo(x);
    empire.click("Undo");
    expect(worldOf(table).empire.fleet).toBe("1");
  });

  it("briefs an engagement, lays it out, and scores its report (C7.1, C8.2, C8.3, S3.2)", () => {
    const { table, rebels, empire } = afterOrder(builtSave("candor/duel"), "Attack 4");
    for (const part of ["Battle 1: the Empire attacks in Area 4", "Garrison: 2 fighters", "the Empire wins over 95%"])
      expect(rebels.text()).toContain(part);
    expect(copied(empire, "Copy the Rebel list")).toBe("Rookie Pilot (21)\nRookie Pilot (21)");
    expect(onMat(empire)).toEqual(["Attacker", "Defender", "1"]);
    empire.click("Fight here");
    expect(empire.text()).toContain("Alliance deploys station, transport and 2x fighter.");
    expect([empire.look().camera?.pitch, rebels.look().camera?.pitch]).toEqual([82, 15]);
    empire.click("Report the result");
    expect(empire.look().camera?.pitch).toBe(15);
    empire.click(empire.controlsLike("All destroyed")[1]);
    empire.click(empire.controlsLike("Boarded")[1]);
    table.reload();
    expect(empire.text()).toContain("Empire +10 VP, Alliance +0 VP. The Empire holds the area.");
    empire.click("File the report");
    expect(rebels.text()).toContain("1 station and 2 fighters destroyed; 1 transport boarded");
    rebels.click("Confirm");
    expect(plate(rebels, "Area 4").labels).toContain("Held by the Empire");
    expect([worldOf(table).empire.score, onMat(empire)]).toEqual([10, []]);
  });

  it("carries a battle to another table in a dispatch case, lays it out there, and brings the result back", () => {
    const { table, rebels, empire } = afterOrder(builtSave("candor/duel"), "Attack 4");
    empire.click("Take a dispatch case");
    const away = openTable(emptySave(), { host: { name: "Tarkin", color: "Red" } });
    const name = "Dispatch case of battle 1";
    away.host.spawn(empire.saveObject(name), { x: 40, z: 0 });
    away.host.press(name, "Lay out: X-Wing table");
    expect(away.host.seesPiece("Station 1")).toBe(true);
    away.host.press(name, "Copy the result code");
    expect(heard(away.host)).toContain("The battle is over");
    away.host.press(name, "The battle is over");
    away.reload();

    rebels.delete(name);
    rebels.spawn(away.host.saveObject(name), { x: 40, z: -50 });
    rebels.move(name, { x: 40, z: -44 });
    expect(empire.text()).toContain("The Empire wins Area 4. Empire: no losses. Alliance: no losses.");
    empire.click("Confirm");
    expect(worldOf(table).rebels.score).toBe(2);
    expect(rebels.seesPiece(name)).toBe(false);
    rebels.move(rebels.spawn(away.host.saveObject(name), { x: 40, z: -44 }), { x: 40, z: -50 });
    expect(heard(rebels)).toContain("battle 1 is already settled");
  });

  it("runs a convoy raid on the mat, with lightspeed arrivals, and auto-resolves once both agree (C8.5, S4.6, S4.7)", () => {
    const { table, rebels, empire } = afterOrder(builtSave("candor/duel"), "Raid");
    rebels.click("Send the fleet");
    expect(onMat(empire)).toContain("Picket");
    for (const step of ["Fight here", "Next round"]) empire.click(step);
    expect(empire.text()).toContain("Empire brings in Star Destroyer #1 from lightspeed.");
    empire.move("Imperial lightspeed marker", { x: 0, z: -42 });
    expect(heard(rebels)).toContain("The Empire rolls a lightspeed arrival at (457, 734). The d6 is");
    for (const step of ["Next round", "Next round"]) empire.click(step);
    expect(empire.text()).toContain("Round 3 of 12");
    expect(empire.text()).toContain("Alliance brings in Mon Calamari cruiser #2 from lightspeed.");

    empire.click("Report the result");
    empire.click("Auto-resolve");
    expect(rebels.text()).toContain("The Empire offers to auto-resolve it.");
    insist(rebels, "Auto-resolve");
    expect(heard(empire)).toContain("The convoy saves");
    expect(worldOf(table).turn).toBe(2);
  });
});
