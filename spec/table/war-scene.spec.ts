import { builtSave, describe, expect, it, openTable, type Person } from "./harness";
import { atHoth, correct, dropOn, expectRefusal, heard, insist, planet, plate, report, started } from "./war-kit";

const pitchOf = (person: Person): number | undefined => person.look().camera?.pitch;

/** The lines in Light's colour that leave the table. */
function arrowLines(person: Person): number {
  const lines = person.pieces().flatMap((piece) => (piece.size.x === 1 && piece.position.z === 0 ? piece.lines : []));
  return lines.filter(({ points, color }) => color.r === 108 / 255 && points[0].y > 1.5).length;
}

describe("the camera", () => {
  it("goes to a battle's close-up, and comes back when the battle is over and its case has left", () => {
    const { light, dark } = atHoth();
    expect([pitchOf(light), pitchOf(dark)]).toEqual([15, 15]);
    dark.click("Take a dispatch case");
    expect(heard(dark)).toContain("ask the host");
    report(light, "Light Squadron #1");
    expect(light.seesPiece("Dispatch case")).toBe(true);
    dark.click("Confirm");
    expect([pitchOf(light), pitchOf(dark), light.seesPiece("Dispatch case")]).toEqual([44, 44, false]);
  });

  it("follows one seat's screen: to the map, back to the battle and to the mat, where hiding the panels leaves it", () => {
    const { light, dark } = atHoth();
    const after = (control: string): unknown[] => {
      dark.click(control);
      return [pitchOf(dark), pitchOf(light)];
    };
    expect([after("Map and orders"), after("Back to the battle"), after("Fight here")]).toEqual([
      [44, 15],
      [15, 15],
      [82, 15],
    ]);
    light.hotkey("Hide or show the panels");
    expect(pitchOf(light)).toBe(15);
  });

  it("has a close-up for a draw too", () => {
    const { gm, light } = started();
    correct(gm, "End the campaign early");
    expect([light.sees("A draw"), light.labels().includes("Neither side has won"), pitchOf(light)]).toEqual([
      true,
      true,
      13,
    ]);
  });

  it("has states for the galaxy, the staging areas and the mat", () => {
    const { light } = started();
    const [home, galaxy, staging, mat] = light.look().cameras;
    expect(light.look().camera).toEqual(home);
    expect(galaxy).toEqual(home);
    expect([staging.position.z < -20, mat.position.z < -50]).toEqual([true, true]);
  });
});

describe("a lifted force", () => {
  it("tags each planet in reach with its jumps, until it is put down", () => {
    const { light, dark } = started();
    light.click("Done buying");
    const tags = (): string[] => dark.labels().filter((label) => label.includes("JUMP"));
    light.pickUp("Light Squadron #1");
    expect(tags()).toEqual(["1 JUMP · BATTLE", "1 JUMP · BATTLE", "2 JUMPS · BATTLE", "2 JUMPS · BATTLE"]);
    light.drop(planet(light, "Yavin 4"));
    expect(tags()).toEqual([]);
  });

  it("is tied by an arc to where it stood, which is redrawn only as it moves and ends when it is put down", () => {
    const { table, light, dark } = started();
    const isOver = (x: number): boolean =>
      dark.pieces().some(({ lines }) => lines.some(({ points }) => points.length === 2 && points[0].x === x));
    light.pickUp("Light Squadron #1");
    for (const x of [-4, 6]) {
      light.carry({ x, z: 25 });
      table.wait(0.2);
      expect([isOver(-4), isOver(6)]).toEqual([x === -4, x === 6]);
    }
    table.resetCalls();
    table.wait(1);
    expect(table.calls("Object.setVectorLines")).toBe(0);
    light.drop(planet(light, "Yavin 4"));
    table.resetCalls();
    table.wait(1);
    expect([isOver(6), table.calls("Wait.time")]).toEqual([false, 0]);
  });
});

describe("a move", () => {
  it("pings for the rival and leaves an arrow, which outlives a reload", () => {
    const { table, light, dark } = atHoth();
    report(light, "Light Squadron #1");
    dark.click("Confirm");
    const before = arrowLines(dark);
    expect(before).toBeGreaterThan(0);
    expect(dark.look().pings[0].position.x).toBeCloseTo(planet(dark, "Hoth").position.x);
    table.reload();
    expect(arrowLines(dark)).toBe(before);
  });

  it("draws only its own lines, and nothing runs while the table is idle", () => {
    const { table, light, dark } = atHoth();
    report(light, "Light Squadron #1");
    dark.click("Confirm");
    if (light.canClick("Done with squadrons")) insist(light, "Done with squadrons");
    const before = arrowLines(dark);
    table.resetCalls();
    insist(light, "Hoth (1 jump)");
    expect(table.calls("Object.setVectorLines")).toBeLessThan(2);
    light.click("Undo");
    expect(arrowLines(dark)).toBe(before);
    // The next rewind point saves the move.
    table.wait(10);
    table.resetCalls();
    table.wait(20);
    expect(table.calls()).toBe(0);
  });
});

describe("the decoration", () => {
  it("is switched by the host alone, stays off through a reload, and leaves the game playable", () => {
    const war = started();
    const { table, gm, light } = war;
    expectRefusal(war, light, "Only the host", () => light.chat("!decor"));
    gm.chat("!decor");
    table.reload();
    expect([planet(light, "Hoth").kind, light.piece("Light Squadron #1").attachments]).toEqual([
      "go_game_piece_white",
      [],
    ]);
    expect(plate(light, "Hoth").labels).toEqual(["Hoth", "Neutral"]);
    light.click("Done buying");
    dropOn(light, "Light Squadron #1", "Hoth");
    light.answer();
    expect([light.sees("Battle of Hoth"), pitchOf(light), light.look().pings]).toEqual([true, 44, []]);
    gm.tableMenu("Decoration on or off");
    expect([planet(light, "Hoth").kind, pitchOf(light)]).toEqual(["Chinese_Checkers_Piece", 15]);
  });
});

describe("the art look", () => {
  it("writes plates as XML with their own images, and falls back to buttons without decoration", () => {
    const { host } = openTable(builtSave("artLook"), { host: { name: "Mon", color: "Blue" } });
    const sign = (): string =>
      host.pieces().filter(({ name, kind }) => name === "Yavin 4" && kind === "BlockSquare")[0].guid;
    const guid = sign();
    const [panel] = host.look().panels.filter(({ owner }) => owner === guid);
    expect(panel.elements[0].children.map(({ text }) => text)).toContain("Light's home · +200");
    expect(panel.assets.plate).toBe("https://art.invalid/plate");
    host.chat("!decor");
    expect(host.piece({ guid: sign() }).labels).toEqual(["Yavin 4", "Light's home · +200"]);
  });
});
