import { writeJson } from "../../src/lib/json-write";
import {
  carried,
  CASE,
  CHECKED,
  codeOn,
  contentsOf,
  edited,
  face,
  groundBattle,
  handIn,
  isLooseAtHome,
  models,
  once,
  type Piece,
  READ,
  spawn,
} from "./case-kit";
import { describe, expect, it, type Person, type Save } from "./harness";

const invasion = once(() => groundBattle());
const ground = (): Save => invasion().parcel;
const OFF_THE_TABLE = { x: -60, z: 0 };

function minis(person: Person, start: string): Piece[] {
  return models(person).filter(({ name }) => name.startsWith(start));
}

/** The same case with another army for the attacker. */
function withArmy(armyFaction: string, names: string[], omitted: string[] = []): Save {
  const contents = contentsOf(ground());
  const [{ title, order }, defender] = contents.lists;
  const list = { armyFaction, units: names.map((name) => ({ name })), commandCards: [], battlefieldDeck: [] };
  const units = names.map((name, at) => ({ at, key: name, name }));
  const lists = [{ title, text: writeJson(list), order: { ...(order ?? {}), units, omitted } }, defender];
  return edited(ground(), () => writeJson({ contents: { ...contents, lists } }));
}

describe("the dispatch case on the Legion tables", () => {
  it("warns, spawns each army on its player's side, and proposes the side that is left as the winner (G7.8)", () => {
    const battle = invasion();
    const away = carried(battle.parcel, "legion");
    const { table, red, blue, orders } = away;
    blue.fetch("Chip_10", "Old card", { x: 0, z: 35 });
    blue.press(CASE, "Spawn Light Army #2");
    expect(blue.dialog()?.description).toContain("The table first deletes Blue's order tokens");
    blue.cancel();
    table.wait(2);
    expect(blue.seesPiece("Old card")).toBe(true);
    spawn(away, blue, 0);
    expect(blue.seesPiece("Old card")).toBe(false);
    expect(blue.saveObject("BLUE LIST BUILDER").ObjectStates[0].Memo).toBe("main menu");
    spawn(away, red, 1);
    expect([minis(red, "blue").length, minis(red, "red").length]).toEqual(orders.map(({ units }) => 2 * units.length));

    const leaders = minis(red, "red").filter(({ name }) => name.endsWith("leader"));
    for (const leader of leaders) red.move(leader, { x: 0, z: -10 });
    table.wait(1);
    for (const leader of leaders) red.delete(leader);
    blue.move("blue 1 leader", { x: 0, z: 10 });
    table.reload();
    red.press(CASE, READ);
    expect(codeOn(red)).toBe("");
    red.press(CASE, CHECKED);
    handIn(red, battle);
    expect(battle.dark.text()).toContain("Light Army #2 wins.");
  });

  it("counts a unit as lost only when it was deployed and its last mini is gone", () => {
    const away = carried(withArmy("rebel", ["Fallen", "Battered", "Reserve", "Dropped", "Beside"]), "legion");
    const { table, red } = away;
    spawn(away, red, 0);
    for (const name of ["red 1 leader", "red 1 trooper", "red 2 leader", "red 2 trooper"])
      red.move(name, { x: 0, z: 0 });
    red.move("red 5 leader", { x: 0, z: -21 });
    table.wait(1);
    for (const name of ["red 1 leader", "red 2 leader", "red 4 leader", "red 4 trooper", "red 5 leader"])
      red.delete(name);
    red.move("red 1 trooper", { x: 0, z: -21 });
    red.press(CASE, READ);
    expect(face(red)).toContain("Lost: Fallen. Never deployed, so not lost: Reserve, Dropped and Beside.");
    red.press(CASE, CHECKED);
    expect(face(red)).toContain("The table does not settle who won. Pick the winner first.");
  });

  it("does not take an army for wiped out while a unit that its text left out may live", () => {
    const away = carried(withArmy("rebel", ["Sent"], ["Homebrew"]), "legion");
    const { table, red } = away;
    spawn(away, red, 0);
    expect(face(red)).toContain("Still missing: Homebrew.");
    red.move("red 1 leader", { x: 0, z: 0 });
    table.wait(1);
    red.delete("red 1 leader");
    red.press(CASE, READ);
    expect(face(red)).toContain("Lost: Sent. Not known, so check by hand: Homebrew.");
    expect(face(red)).toContain("Pick the winner first.");
  });

  it("lets one person spawn both armies, and never clears the side of the other", () => {
    const away = carried(ground(), "legion");
    const { red, blue, orders } = away;
    blue.sit("Grey");
    spawn(away, red, 0);
    red.press(CASE, `Spawn ${orders[1].force}`);
    expect(red.dialog()?.description).toContain("on Blue's side");
    red.answer();
    away.table.wait(2);
    expect([minis(red, "red").length, minis(red, "blue").length]).toEqual(orders.map(({ units }) => 2 * units.length));
  });

  for (const mercenaries of ["shadowcollective", "mercenary"]) {
    it(`spawns mercenaries on the table that files them under ${mercenaries}`, () => {
      const away = carried(withArmy("", ["Pyke Syndicate Capo", "Padmé Amidala"]), "legion", { mercenaries });
      spawn(away, away.red, 0);
      expect(face(away.red)).toContain("2 units spawned on Red's side.");
    });
  }

  it("leaves out units that would stop the importer, and still tells the others apart", () => {
    const names = Array.from({ length: 22 }, (_none, at) => `Unit ${at + 1}`);
    const away = carried(withArmy("rebel", names), "legion", { unknown: ["Unit 1"] });
    const { table, red } = away;
    spawn(away, red, 0, 2);
    expect(face(red)).toContain("20 of 22 units spawned on Red's side. The table does not know Unit 1.");
    expect(face(red)).toContain("Still missing: Unit 1 and Unit 22.");
    red.move("red 1 leader", { x: 0, z: 0 });
    table.wait(1);
    red.move("red 1 leader", OFF_THE_TABLE);
    red.press(CASE, READ);
    expect(face(red)).toContain("Lost: Unit 2.");
  });

  const changes: [title: string, quirks: object, reason: string][] = [
    ["has lost its importer", { without: ["_loadArmyFromJson"] }, "its list builder has no _loadArmyFromJson"],
    ["knows none of the units", { cards: ["rebel/Someone else"] }, "knows none of the list's units"],
  ];
  for (const [title, quirks, reason] of changes) {
    it(`clears nothing on a table that ${title}`, () => {
      const away = carried(ground(), "legion", quirks);
      away.red.fetch("Chip_10", "Old card", { x: 0, z: -35 });
      spawn(away, away.red, 0);
      expect(face(away.red)).toContain(reason);
      expect(away.red.seesPiece("Old card")).toBe(true);
    });
  }

  it("restores the builder's buttons and falls back when the importer throws", () => {
    const away = carried(ground(), "legion", { throwing: ["_loadArmyFromJson"] });
    spawn(away, away.red, 0, 17);
    expect(away.table.takeErrors()).toHaveLength(1);
    expect(face(away.red)).toContain("could not spawn Light Army #2.");
    expect(away.red.saveObject("RED LIST BUILDER").ObjectStates[0].Memo).toBe("main menu");
  });

  it("takes minis that come after the time-out, on a table that no longer shows its cards", () => {
    const away = carried(withArmy("rebel", ["Slow"]), "legion", { delay: 18, without: ["CardsSchema"] });
    spawn(away, away.red, 0, 16);
    expect(face(away.red)).toContain("No model came");
    away.table.wait(5);
    expect(face(away.red)).toContain("1 unit spawned");
  });

  it("moves out of every zone that the table empties, touches nothing there, and can be lifted at home", () => {
    const away = carried(ground(), "legion", {}, { x: 8, z: -35 });
    const { table, red } = away;
    const counter = red.piece("Turn Counter").position;
    for (const spot of [
      { x: 8, z: 0 },
      { x: 8, z: 58 },
      { x: -52, z: -25 },
      { x: 54, z: 35 },
    ]) {
      expect(red.piece(CASE).position.x).toBeGreaterThan(counter.x + 11);
      red.toggleLock(CASE);
      red.move(CASE, spot);
      table.wait(1);
    }
    spawn(away, red, 0);
    expect(red.piece("Turn Counter").position).toEqual(counter);
    expect([red.piece(CASE).locked, isLooseAtHome(red)]).toEqual([true, true]);
  });

  it("imports nothing while someone holds it over a zone that would be emptied", () => {
    const away = carried(ground(), "legion");
    const { table, red, blue } = away;
    blue.pickUp(CASE);
    blue.drop({ x: 8, z: -35 });
    blue.pickUp(CASE);
    spawn(away, red, 0, 16);
    expect(face(red)).toContain("The case is held where this table deletes things.");
    expect(table.calls("Object.call")).toBe(0);
  });

  it("does not take the units of another table for dead", () => {
    const away = carried(withArmy("rebel", ["Veterans"]), "legion");
    spawn(away, away.red, 0);
    away.red.move("red 1 leader", { x: 0, z: 0 });
    away.table.wait(1);
    const next = carried(away.red.saveObject(CASE), "legion");
    spawn(next, next.blue, 1);
    next.red.press(CASE, READ);
    expect(face(next.red)).toContain("Light Army #2: the table shows the case nothing of this list.");
    expect(face(next.red)).toContain("Pick the winner first.");
  });
});
