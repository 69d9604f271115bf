import type { SavedObject } from "../../src/testing/standin/types";
import { describe, expect, it } from "./harness";
import { block, objectsOf, scripted, tableOf, type Script, type Untyped } from "./standin-scripts";

const ZONE: SavedObject = {
  Name: "FogOfWarTrigger",
  FogColor: "Red",
  Transform: { posY: 3, scaleX: 6, scaleY: 5, scaleZ: 6 },
};

describe("the stand-in's objects", () => {
  it("are ready only at their callback", () => {
    const { table, g } = scripted();
    const events: string[] = [];
    g.onObjectSpawn = () => events.push("event");
    const callback_function = (ready: Untyped): unknown => events.push(ready.getGUID());
    const piece = g.spawnObjectData({
      data: block("A", 0, { GUID: "abc123" }),
      position: [4, 2, 0],
      callback_function,
    });
    expect(piece.spawning).toBe(true);
    expect(piece.getGUID()).not.toBe("abc123");
    expect(events).toEqual([]);
    table.wait(1);
    expect(events).toEqual(["event", "abc123"]);
    expect(table.host.piece("A").position).toEqual({ x: 4, y: 2, z: 0 });
    expect(() => g.spawnObjectData({ data: { Name: "BlockSquare", Transform: { posX: 1 } } })).toThrow(
      "scaleX is missing",
    );
  });

  it("stay valid for the frame in which they are destroyed", () => {
    const { table, g } = scripted({ ObjectStates: [block("A")] });
    const piece = objectsOf(g)[0];
    let reported = "";
    g.onObjectDestroy = (dying: Untyped) => (reported = dying.getName());
    piece.destruct();
    expect([reported, piece.getName(), piece.isDestroyed(), objectsOf(g).length]).toEqual(["A", "A", true, 1]);
    table.wait(1);
    expect(objectsOf(g)).toHaveLength(0);
    expect(() => piece.getName()).toThrow("no longer exists");
  });

  it("carry labels and buttons, with the limits of TTS", () => {
    const { table, g } = scripted({ ObjectStates: [block("A")] });
    const piece = objectsOf(g)[0];
    const presses: string[] = [];
    g.pressed = (on: Untyped, color: string, alternate: boolean) =>
      presses.push(`${on.getName()} ${color} ${alternate}`);
    piece.createButton({ click_function: "pressed", label: "[b]one[/b]", width: 0, height: 0, font_size: 5000 });
    piece.createButton({ click_function: "pressed", label: "two", width: 10, height: 200, position: [2, 0, 0] });
    piece.editButton({ index: 1, label: "Go" });
    expect(table.host.labels()).toEqual(["one", "Go"]);
    expect(table.host.piece("A").buttons).toMatchObject([{ fontSize: 1000 }, { width: 60, height: 200 }]);
    table.host.press("A", "Go");
    expect(presses).toEqual(["A White false"]);
    expect(() => table.host.press("A", "one")).toThrow("only a label");
    piece.editButton({ index: 1, position: [0, 0, 0] });
    table.host.press("A", "one");
    expect(presses).toHaveLength(2);
    expect(() => piece.createButton({ click_function: "" })).toThrow("must not be empty");
    expect(() => piece.editButton({ index: 2 })).toThrow("no button 2");
    piece.clearButtons();
    expect(table.host.labels()).toEqual([]);
  });

  it("draw their lines in their own scale and turn", () => {
    const { table, g } = scripted({ ObjectStates: [block("A", 10)] });
    const piece = objectsOf(g)[0];
    piece.setScale([2, 1, 2]);
    piece.setRotation([0, 90, 0]);
    piece.setVectorLines([
      {
        points: [
          [0, 0, 0],
          [0, 0, 1],
        ],
      },
    ]);
    const end = table.host.piece("A").lines[0].points[1];
    expect(end.x).toBeCloseTo(12);
    expect(end.z).toBeCloseTo(0);
  });

  it("lose a timed highlight, and arrive late from a smooth move", () => {
    const { table, g } = scripted({ ObjectStates: [block("A")] });
    const piece = objectsOf(g)[0];
    piece.highlightOn([0, 1, 0], 0.5);
    piece.setPositionSmooth([5, 1, 0]);
    expect(table.host.piece("A")).toMatchObject({ highlight: { g: 1 }, position: { x: 0 } });
    table.wait(1);
    expect(table.host.piece("A").highlight).toBeUndefined();
    expect(table.host.piece("A").position.x).toBe(5);
  });

  it("offer their context menu", () => {
    const { table, g } = scripted({ ObjectStates: [block("A")] });
    objectsOf(g)[0].addContextMenuItem("Name", (color: string, _at: unknown, piece: Untyped) => piece.setName(color));
    table.host.menu("A", "Name");
    expect(table.host.seesPiece("White")).toBe(true);
  });
});

describe("a person's hand at the stand-in", () => {
  it("drops a piece that is still in the air when the script hears of it", () => {
    const { table, g } = scripted({ ObjectStates: [block("A"), block("Planet", 9)] });
    const events: unknown[] = [];
    g.onObjectPickUp = (color: string, piece: Untyped) => events.push(color, piece.held_by_color);
    g.onObjectDrop = (color: string, piece: Untyped) => events.push(color, piece.resting, piece.getPosition().y > 2);
    expect(table.host.move("A", "Planet")).toBe(true);
    expect(events).toEqual(["White", "White", "White", false, true]);
    expect(table.host.piece("A").position).toEqual({ x: 9, y: 1.5, z: 0 });
  });

  it("lets a script put a dropped piece back", () => {
    const { table, g } = scripted({ ObjectStates: [block("A")] });
    g.onObjectDrop = (_color: string, piece: Untyped) => piece.setPosition(piece.pick_up_position);
    table.host.move("A", { x: 5, z: 5 });
    expect(table.host.piece("A").position).toEqual({ x: 0, y: 1.5, z: 0 });
  });

  it("deletes, copies and bags, unless a script vetoes it", () => {
    const { table, g } = scripted({ ObjectStates: [block("Token"), block("Model", 3)] });
    const isToken = (piece: Untyped): boolean => piece.getName() === "Token";
    g.onPlayerAction = (_player: unknown, action: number, targets: Untyped[]) =>
      action === g.Player.Action.PickUp || !targets.some((piece) => isToken(piece));
    g.tryObjectEnterContainer = (_bag: unknown, piece: Untyped) => !isToken(piece);
    const { host } = table;
    expect([
      host.delete("Token"),
      host.cut("Token"),
      host.copy("Token"),
      host.flip("Token"),
      host.bag("Token"),
    ]).not.toContain(true);
    expect([host.bag("Model"), host.seesPiece("Model")]).toEqual([true, false]);
    host.takeFrom("Bag", { x: 1, z: 1 });
    const model = host.piece("Model");
    expect([host.copy(model), host.delete(model)]).toEqual([true, true]);
    expect(host.pieces().map((piece) => piece.name)).toEqual(["Token", "Bag", "Model"]);
  });

  it("cannot lift what is locked, or touch anything from Grey", () => {
    const { table } = scripted({ ObjectStates: [block("A", 0, { Locked: true })] });
    expect(table.host.pickUp("A")).toBe(false);
    expect(() => table.join({ name: "G" }).delete("A")).toThrow("spectator");
  });

  it("carries an object and its state to another table", () => {
    const carrier: Script = (g) => {
      g.onSave = () => "packed";
      g.onLoad = (state: string) => g.self.setDescription(state);
    };
    const first = tableOf({ carrier }, { LuaScript: "", ObjectStates: [block("Case", 7, { LuaScript: "carrier" })] });
    const saved = first.host.saveObject("Case");
    const second = tableOf({ carrier }, { LuaScript: "" });
    expect(() => second.join({ name: "Guest", color: "Red" }).spawn(saved, { x: 0, z: 0 })).toThrow("Only the host");
    const piece = second.host.spawn(saved, { x: 1, z: 2 });
    expect(second.host.piece(piece)).toMatchObject({ description: "packed", position: { x: 1, z: 2 } });
  });
});

describe("the stand-in's hiding", () => {
  it("shows a hidden zone's contents to its owner, the owner's team and Black", () => {
    const { table, g } = scripted({ ObjectStates: [ZONE, block("Secret")] });
    const people = ["Red", "Blue", "Black", "Grey"].map((color) => table.join({ name: color, color, promoted: true }));
    const seeing = (): boolean[] => people.map((person) => person.seesPiece("Secret"));
    expect(seeing()).toEqual([true, false, true, false]);
    for (const person of people) person.changeTeam("Clubs");
    expect(seeing()).toEqual([true, true, true, false]);
    people[0].changeTeam("None");
    objectsOf(g)[0].setValue("Blue");
    expect(objectsOf(g)[0].getValue()).toBe("Blue");
    expect(seeing()).toEqual([false, true, true, false]);
    people[1].move("Secret", { x: 10, z: 0 });
    expect(seeing()).toEqual([true, true, true, true]);
  });

  it("does not hide what is not interactable, lacks the zone's tag, or has only just spawned", () => {
    const { table, g } = scripted({ ObjectStates: [{ ...ZONE }, block("A"), block("B")] });
    objectsOf(g)[1].interactable = false;
    g.spawnObjectData({ data: block("C") });
    expect(table.host.seesPiece("C")).toBe(true);
    table.wait(1);
    expect(table.host.pieces().map((piece) => piece.name)).toEqual(["A"]);
    objectsOf(g)[0].addTag("staged");
    table.wait(1);
    expect(table.host.pieces()).toHaveLength(3);
  });

  it("reports entering and leaving a zone", () => {
    const { table, g } = scripted({ ObjectStates: [{ ...ZONE, FogColor: "White" }, block("A", 10)] });
    const events: string[] = [];
    g.onObjectEnterZone = (zone: Untyped, piece: Untyped) => events.push(`${piece.getName()} enters ${zone.type}`);
    g.onObjectLeaveZone = () => events.push("leaves");
    table.host.move("A", { x: 0, z: 0 });
    table.host.move("A", { x: 10, z: 0 });
    expect(events).toEqual(["A enters FogOfWar", "leaves"]);
  });

  it("hides from the listed colours only, and never from Black", () => {
    const { table, g } = scripted({
      ObjectStates: [block("A", 0, { GMNotes: "plan" }), block("B", 3, { GUID: "bbbbbb" })],
    });
    objectsOf(g)[0].setInvisibleTo(["White", "Black"]);
    objectsOf(g)[1].setHiddenFrom(["White"]);
    expect(table.host.pieces()).toMatchObject([{ guid: "bbbbbb", name: "", masked: true }]);
    expect(table.join({ name: "G" }).piece("A").gmNotes).toBe("");
    table.host.sit("Black");
    expect(table.host.piece("A").gmNotes).toBe("plan");
  });
});
