import { describe, expect, it, type Person } from "./harness";
import {
  atHoth,
  chipOf,
  dropOn,
  endTurn,
  expectRefusal,
  heard,
  insist,
  planet,
  plate,
  report,
  started,
  whereIs,
  type War,
} from "./war-kit";

function moving(): War {
  const war = started();
  war.light.click("Done buying");
  return war;
}

function marching(): War {
  const war = moving();
  insist(war.light, "Done with squadrons");
  return war;
}

function glowing(person: Person): string[] {
  return ["Yavin 4", "Hoth", "Tatooine", "Endor", "Sullust", "Scarif"].filter(
    (name) => planet(person, name).highlight !== undefined,
  );
}

describe("the map", () => {
  it("names each planet's owner, income and missions, and draws each lane (G1.4, G1.6, G3.2)", () => {
    const { dark } = started();
    expect(plate(dark, "Yavin 4").labels).toEqual(["Yavin 4", "Light's home · +200"]);
    expect(plate(dark, "Hoth").labels).toEqual(["Hoth", "Neutral"]);
    expect(planet(dark, "Yavin 4").description).toContain("In space: Death-match");
    expect(planet(dark, "Hoth").description).toContain("In space: Standard game");
    const lanes = dark
      .pieces()
      .flatMap(({ lines }) => lines.filter(({ color }) => color.r === 127 / 255 && color.b === 247 / 255));
    expect(lanes).toHaveLength(8);
  });

  it("describes a planet to whoever clicks its name", () => {
    const war = started();
    expectRefusal(war, war.dark, "Lanes to Yavin 4, Tatooine and Endor", () => war.dark.press(plate(war.dark, "Hoth")));
  });
});

describe("a force's token (G1.8)", () => {
  it("shows where it may go while it is held", () => {
    const { light } = moving();
    light.pickUp("Light Squadron #1");
    expect(glowing(light)).toEqual(["Hoth", "Tatooine", "Endor", "Sullust"]);
    expect(heard(light)).toContain("may go to Hoth (battle), Tatooine (battle), Endor (battle) or Sullust (battle).");
    light.drop(planet(light, "Yavin 4"));
    expect(glowing(light)).toEqual([]);
    expect(light.text()).toContain("2 jumps left");
  });

  it("shows the same ways while its side is still buying, and leaves the buying open", () => {
    const { light, dark } = started();
    const tags = (): string[] => dark.labels().filter((label) => label.includes("JUMP"));
    light.pickUp("Light Squadron #1");
    expect(glowing(light)).toEqual(["Hoth", "Tatooine", "Endor", "Sullust"]);
    expect(tags()).toEqual(["1 JUMP · BATTLE", "1 JUMP · BATTLE", "2 JUMPS · BATTLE", "2 JUMPS · BATTLE"]);
    expect(heard(light)).toContain("or Sullust (battle). Drop Light Squadron #1 on a planet to finish buying");
    light.drop(planet(light, "Yavin 4"));
    expect([glowing(light), tags(), light.canClick("Done buying")]).toEqual([[], [], true]);
    light.click("Reinforce in space");
    expect([dark.sees("jumps left"), light.canClick("Done buying")]).toEqual([false, true]);
  });

  it("returns from an illegal drop with the reason (G2.3)", () => {
    const war = moving();
    const { light } = war;
    const home = light.piece("Light Squadron #1").position;
    expectRefusal(war, light, "out of reach", () => dropOn(light, "Light Squadron #1", "Scarif"));
    expectRefusal(war, light, "on a planet", () => void light.move("Light Squadron #1", { x: 50, z: 40 }));
    expectRefusal(war, light, "moves in Light's Army movement", () => dropOn(light, "Light Army #1", "Hoth"));
    expect(light.piece("Light Squadron #1").position).toEqual(home);
    expect(whereIs(light, "Light Army #1")).toBe("Yavin 4");
  });

  it("asks before a fatal move, and stays when the player declines (G6.1)", () => {
    const { light } = marching();
    dropOn(light, "Light Army #1", "Hoth");
    expect(light.dialog()?.description ?? "").toContain("will be destroyed by the hostile squadron at Hoth");
    light.cancel();
    expect(whereIs(light, "Light Army #1")).toBe("Yavin 4");
    dropOn(light, "Light Army #1", "Hoth");
    light.answer();
    expect(light.seesPiece("Light Army #1")).toBe(false);
    light.click("Undo");
    expect(whereIs(light, "Light Army #1")).toBe("Yavin 4");
  });

  it("follows a move made from the panel", () => {
    const { light, dark } = moving();
    insist(light, "Endor (battle)");
    expect(whereIs(dark, "Light Squadron #1")).toBe("Endor");
    expect(plate(dark, "Endor").labels).toContain("Neutral: BATTLE");
  });

  it("can be lifted only by its side and the game master", () => {
    const war = moving();
    expectRefusal(war, war.dark, "Only Light can move that.", () =>
      expect(war.dark.pickUp("Light Squadron #1")).toBe(false),
    );
    expect(war.light.pickUp("Hoth's neutral")).toBe(false);
    dropOn(war.gm, "Light Squadron #1", "Hoth");
    war.gm.answer();
    expect(whereIs(war.dark, "Light Squadron #1")).toBe("Hoth");
  });

  it("cannot be deleted, cut, copied or bagged", () => {
    const { gm, light } = started();
    for (const piece of ["Light Squadron #1", "Line Squadron"]) {
      for (const person of [gm, light]) {
        expect([person.delete(piece), person.cut(piece), person.copy(piece), person.bag(piece)]).toEqual([
          false,
          false,
          false,
          false,
        ]);
      }
    }
    expect(whereIs(light, "Light Squadron #1")).toBe("Yavin 4");
  });

  it("is unlocked again when a rival has locked it", () => {
    const { light, dark } = started();
    dark.toggleLock("Light Squadron #1");
    light.click("Done buying");
    expect(light.pickUp("Light Squadron #1")).toBe(true);
  });

  it("leaves no second copy when one is spawned as a Saved Object", () => {
    const { gm } = started();
    gm.spawn(gm.saveObject("Light Squadron #1"), { x: 0, z: 30 });
    expect(gm.pieces().filter(({ name }) => name === "Light Squadron #1")).toHaveLength(1);
    expect(whereIs(gm, "Light Squadron #1")).toBe("Yavin 4");
  });

  it("takes a public name from its owner alone", () => {
    const war = started();
    const { light, dark } = war;
    expectRefusal(war, dark, "Only Light can rename", () => dark.menu("Light Squadron #1", "Rename"));
    light.menu("Light Squadron #1", "Rename");
    light.answer("Rogue");
    expect(chipOf(dark, "Light Squadron #1, Rogue")).toBe("S1 Rogue");
  });

  it("shows its list to its owner, and to nobody else (G12.2)", () => {
    const war = started();
    war.light.menu("Light Army #1", "Show");
    expect(war.light.text()).toContain("Luke Skywalker");
    expectRefusal(war, war.dark, "is secret until it fights", () => war.dark.menu("Light Army #1", "Show"));
  });

  it("appears for a hero who detaches, without his name (G9.2, G12.2)", () => {
    const { light, dark } = marching();
    light.click("Detach Luke Skywalker");
    light.click("Accept these fillers");
    expect(chipOf(dark, "Light Hero #1")).toBe("H1");
    expect(dark.messages().join(" ")).not.toContain("Luke");
  });

  it("appears at home for a named pilot, who joins when he is flown out (G10.3)", () => {
    const { light, dark } = atHoth();
    report(light, "Light Squadron #1", ["Wedge Antilles"]);
    dark.click("Confirm");
    endTurn(light);
    endTurn(dark);
    dark.click("Ready for the next round");
    for (const step of [
      "Drop all new units",
      "Pick a unit",
      "X-wing",
      "Biggs Darklighter",
      "Accept this refill",
      "Done buying",
    ])
      light.click(step);
    expect(whereIs(dark, "Light Pilot #1")).toBe("Yavin 4");
    dropOn(light, "Light Pilot #1", "Hoth");
    expect(dark.seesPiece("Light Pilot #1")).toBe(false);
    light.click("Forces");
    expect(light.text()).toContain("Biggs Darklighter");
  });
});

describe("a staged list's piece (G1.7, G4.2)", () => {
  it("offers Improved Logistics on the home planet, and nowhere else", () => {
    const war = started();
    const { light, dark } = war;
    expectRefusal(war, light, "Drop the list on Yavin 4", () => dropOn(light, "Line Battalion", "Hoth"));
    dropOn(light, "Line Battalion", "Yavin 4");
    expect(light.dialog()?.description).toBe(
      "Buy Improved Logistics for 600 credits, and raise Line Battalion at Yavin 4?",
    );
    expect(dark.seesPiece("Line Battalion")).toBe(false);
    light.answer();
    expect(whereIs(dark, "Light Army #2")).toBe("Yavin 4");
    expect(light.seesPiece("Line Battalion")).toBe(false);
    expectRefusal(war, light, "lacks 500 credits", () => dropOn(light, "Line Squadron", "Yavin 4"));
    expectRefusal(war, dark, "in Dark's Transactions", () => dropOn(dark, "Saber Flight", "Scarif"));
  });
});

describe("the mat", () => {
  const squares = (person: Person): number[] =>
    person
      .pieces()
      .flatMap(({ lines }) =>
        lines
          .filter(({ points, thickness }) => points.length === 5 && thickness === 0.15 && points[0].z < -40)
          .map(({ points }) => Math.floor(points[2].x - points[0].x)),
      );

  it("is six feet by three, and marks the X-Wing area during a space battle", () => {
    const { light, dark } = atHoth();
    expect(light.pieces().filter(({ size }) => size.x === 72 && size.z === 36)).toHaveLength(1);
    expect(squares(light)).toEqual([33]);
    report(light, "Light Squadron #1");
    dark.click("Confirm");
    expect(squares(light)).toEqual([]);
  });

  it("leaves the players' own objects alone", () => {
    const { table, light } = started();
    const model = light.fetch("BlockSquare", "My X-wing", { x: 3, z: -60 });
    light.move(model, planet(light, "Hoth"));
    const before = light.piece(model);
    endTurn(light);
    table.reload();
    expect(light.piece("My X-wing")).toEqual(before);
    expect(light.copy("My X-wing")).toBe(true);
    expect(light.delete(model)).toBe(true);
  });
});
