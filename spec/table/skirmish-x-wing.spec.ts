import { MAT_SIDE } from "../../src/battles/missions/geometry";
import { MAT } from "../../src/modes/skirmish/ui/places";
import { builtSave, describe, emptySave, expect, it, openTable } from "./harness";
import { click, clickTip, field, gather, heard, mm, shareOfScreen, write, type Club } from "./skirmish-kit";

function listed(scenario: string[], redList: string, blueList: string): Club {
  const club = gather(openTable(builtSave("skirmish"), { pause: 0.5 }), 2, ...scenario);
  write(club.red, "Paste a list", redList);
  write(club.blue, "Paste a list", blueList);
  for (const player of club.all) player.click("Ready");
  return club;
}

describe("Mkbuto at the table", () => {
  it("S2 is listed, laid out, measured, pulled and scored to a winner", () => {
    const club = gather(openTable(builtSave("skirmish"), { pause: 0.5 }), 2);
    const { table, red, blue } = club;
    write(red, "Paste a list", "8x Academy Pilot");
    expect(heard(red)).toContain("at least two TIE Bombers");
    write(red, "Paste a list", "2x Scimitar Squadron Pilot\nSabine Wren [TIE Fighter]\n4x Academy Pilot");
    expect(heard(red)).toContain("Sabine Wren is one of the Rebel pilots");
    click(red, "Use Scimitar Strike", "Ready");
    blue.click("Use Dac Defence Wing");
    clickTip(blue, "Wedge Antilles: wave 3");
    blue.click("Ready");
    expect(heard(blue)).toContain("each must cost 35 to 65");
    expect(red.sees("Wedge")).toBe(false);
    click(blue, "Undo", "Ready");

    expect(red.piece("Satellite 6").position.x).toBeCloseTo((770 - 457) * 0.036125);
    expect([red.piece("Satellite 6").labels, red.piece("Debris 7").labels]).toEqual([["Satellite 6"], ["Debris 7"]]);
    field(club, red, "Captain Jonus", mm(150, 760), 180);
    expect(red.text()).toContain("not wholly in the Entry zone");
    red.move("Captain Jonus", mm(50, 760));
    expect(red.text()).toContain("It may deploy there.");
    red.click("We have deployed");

    expect(red.move("Satellite 2", mm(420, 400))).toBe(false);
    blue.move("Satellite 2", mm(300, 330));
    expect(blue.dialog()?.description).toContain("is 100 mm");
    blue.cancel();
    expect(blue.piece("Satellite 2").position.x).toBeCloseTo(mm(410, 330).x);
    blue.move("Satellite 2", mm(301, 330));
    expect(blue.piece("Satellite 2").position.x).toBeCloseTo(mm(301, 330).x);
    blue.click("We have deployed");
    red.click("The Empire has initiative");
    expect([blue.sees("Captain Jonus (bomber)"), blue.sees("Academy Pilot 1 (bomber)")]).toEqual([true, false]);

    field(club, blue, "Wedge", mm(400, 430));
    red.move("Captain Jonus", mm(400, 500));
    expect(red.text()).toContain("is blocked by a ship");
    blue.move("Wedge", mm(100, 100));
    click(red, "Measure again", "Pull it by its front");
    expect(red.piece("Captain Jonus").position.z).toBeCloseTo(mm(400, 440).z);
    blue.move("Captain Jonus", mm(800, 70));
    red.click("Pull it by its front");
    expect(heard(red)).toContain("has moved since");
    click(red, "Pull it by its front", "Mark Captain Jonus as exited");
    expect(blue.text()).toContain("The Empire\n4 VP");

    click(red, "End round 1");
    expect([blue.sees("Does a wave come?"), blue.sees("round 1 of")]).toEqual([true, true]);
    click(blue, "Bring in wave 2", "Bring in wave 3");
    expect(heard(blue)).toContain("has come in this End phase");
    click(red, "Dice and actions", "Debris 7");
    expect(heard(blue)).toContain("Debris 7 is crossed");
    table.reload();
    clickTip(blue, "Scimitar Squadron Pilot 1: Destroyed");
    field(club, blue, "Scimitar Squadron Pilot", mm(800, 5));
    blue.click("Mark Scimitar Squadron Pilot 2 as exited");
    blue.click("End the game");
    red.click("Confirm");
    expect(blue.text()).toContain("Red wins: The Empire 7, The Rebellion 3.");
    expect([blue.look().camera?.pitch, blue.labels().includes("Red has won")]).toEqual([13, true]);
  });
});

describe("the Candor missions at the table", () => {
  it("has a mat that takes well over a third of the screen", () => {
    const { red } = gather(openTable(builtSave("skirmish"), { pause: 0.5 }), 2);
    const width = MAT_SIDE * MAT.scale;
    expect(shareOfScreen(red, width, width)).toBeGreaterThan(0.38);
  });

  it("S3.8 the engagement says how to play alone, and is played at another table from its dispatch case", () => {
    const { red, blue } = listed(["Candor engagement"], "Game: X-Wing 1e\nOmicron Group Pilot", "Rookie Pilot");
    for (const player of [blue, red]) player.click("We have deployed");
    blue.click("Rules");
    if (blue.canClick("Next")) blue.click("Next");
    expect(blue.text()).toContain("Playing alone, you move the enemy's ships too.");
    blue.click("Orders");
    clickTip(red, "The Empire: Containers retrieved +1");
    expect(red.seesPiece("Container 5")).toBe(false);
    click(red, "Dice and actions", "Take a dispatch case");

    const { host } = openTable(emptySave(), { host: { name: "Leia", color: "White" }, pause: 0.5 });
    host.spawn(red.saveObject("Dispatch case"), { x: 30, z: 0 });
    host.press("Dispatch case", "Lay out: X-Wing table");
    expect(host.piece("Container 1").position.z).toBeCloseTo(57 * 0.036125);
    host.press("Dispatch case", "List of The Empire");
    expect(host.dialog()?.text).toContain("Omicron Group Pilot (21)");
    host.cancel();
    host.press("Dispatch case", "Boarded");
    host.press("Dispatch case", "The game is over");
    red.move(red.spawn(host.saveObject("Dispatch case"), { x: 40, z: 20 }), { x: 40, z: 22 });
    blue.click("Confirm");
    expect(red.text()).toContain("Blue wins: The Empire 1, The Rebellion 6.");
  });

  it("S4.3 the convoy's second escort is told that it may not start in the middle", () => {
    const club = listed(
      ["Candor convoy"],
      "Game: X-Wing 1e\nOmicron Group Pilot",
      "Game: X-Wing 1e\n2x Outer Rim Smuggler",
    );
    field(club, club.blue, "Outer Rim Smuggler", mm(300, 450));
    expect(club.blue.text()).toContain("It may deploy there.");
    field(club, club.blue, "Outer Rim Smuggler", mm(600, 450));
    expect(club.blue.text()).toContain("Only 1 spaceship of the escort may start in the Picket zone");
  });

  it("S4 the convoy is raided from lightspeed", () => {
    const club = listed(["Candor convoy"], "Game: X-Wing 1e\nOmicron Group Pilot\nAcademy Pilot", "Rookie Pilot");
    const { table, red, blue } = club;
    field(club, blue, "Transport", mm(400, 50));
    blue.click("We have deployed");
    red.move("Arrival marker", mm(400, 330));
    red.click("Roll the arrival");
    expect(red.dialog()?.description).toContain("200 mm from an enemy");
    red.cancel();
    red.move("Arrival marker", mm(400, 600));
    red.click("Left 45");
    table.reload();
    expect(red.text()).toContain("Aimed at (400, 600), heading 135.");
    click(red, "Roll the arrival", "End round 1");
    expect(heard(blue)).toContain("brings in Academy Pilot within 127 mm");
    for (const number of [1, 2, 3]) clickTip(red, `Transport ${number}: Destroyed`);
    clickTip(red, "Transport 4: Exited");
    red.click("End the game");
    blue.click("Confirm");
    expect(red.text()).toContain("Red wins: The Empire 8, The Rebellion 2.");
  });
});
