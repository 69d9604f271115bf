import { sortedBy } from "../../src/lib/collections";
import {
  type Away,
  carried,
  CASE,
  CHECKED,
  codeOn,
  contentsOf,
  face,
  handIn,
  isLooseAtHome,
  models,
  once,
  type Piece,
  READ,
  spaceBattle,
  spawn,
} from "./case-kit";
import { describe, expect, it, type Person, type Save } from "./harness";
import { heard } from "./war-kit";

const modernBattle = once(() => spaceBattle("X-Wing 2.5 XWA"));
const modern = (): Save => modernBattle().parcel;
const firstBattle = once(() => spaceBattle("X-Wing first edition"));
const first = (): Save => firstBattle().parcel;

/** The pilot cards beside the pad, in the order of the list. */
function freshCards(person: Person): Piece[] {
  const cards = person.pieces().filter(({ kind, position }) => kind === "Card" && position.z === -5);
  return sortedBy(cards, ({ position }) => position.x);
}

/** Spawns a list, and takes it to the player's own side. Gives its cards. */
function fielded(away: Away, person: Person, corner: number): Piece[] {
  spawn(away, person, corner);
  const cards = freshCards(person);
  const ships = models(person).filter(({ position }) => position.x < -20);
  [...cards, ...ships].forEach((piece, at) => person.move(piece, { x: at - 10, z: corner === 0 ? -14 : 14 }));
  return cards;
}

describe("the dispatch case on the X-Wing 2.x table", () => {
  it("spawns each list with one click, reads losses and score, and proposes the report (G7.4, G7.8)", () => {
    const battle = modernBattle();
    const away = carried(battle.parcel, "xwing2");
    const { table, red, blue, orders } = away;
    red.press(CASE, "Spawn Light Squadron #1");
    expect(red.dialog()).toBeUndefined();
    table.wait(3);
    expect(models(red).filter(({ name }) => name.endsWith("[XWA]"))).toHaveLength(orders[0].units.length);
    expect(face(blue)).toContain(`Light Squadron #1: ${orders[0].units.length} units spawned`);
    const cards = freshCards(red);
    blue.press(CASE, `Spawn ${orders[1].force}`);
    expect(blue.dialog()?.description).toContain("Light Squadron #1 still lies where this list will come down.");
    blue.cancel();
    [...cards, ...models(red)].forEach((piece, at) => red.move(piece, { x: at - 10, z: -14 }));
    fielded(away, blue, 1);

    red.menu(cards[0], "Set to damaged");
    red.menu(cards[1], "Set to destroyed");
    table.reload();
    for (const player of [red, blue]) player.menu("Game console", "Register");
    for (const player of [red, red, blue]) player.menu("Game console", "Score 4");
    blue.press(CASE, READ);
    expect(face(red)).toContain(`Light Squadron #1 (Red) 8, ${orders[1].force} (Blue) 4.`);
    expect(codeOn(red)).toBe("");
    red.press(CASE, CHECKED);
    handIn(red, battle);
    const { name, points } = contentsOf(battle.parcel).briefing.corners[0].roster.units[orders[0].units[1].at];
    expect(battle.dark.text()).toContain(`Light Squadron #1 wins. Light Squadron #1 loses ${name} (${points}).`);
  });

  for (const [edition, points] of [
    ["X-Wing 2.0", "[X2PO]"],
    ["X-Wing 2.5 AMG", "[AMG]"],
  ]) {
    it(`has the table load the points of ${edition} first`, () => {
      const away = carried(spaceBattle(edition).parcel, "xwing2", { pointsDelay: 4 });
      spawn(away, away.red, 0, 7);
      expect(models(away.red).filter(({ name }) => name.endsWith(points))).toHaveLength(away.orders[0].units.length);
    });
  }

  it("follows a corrected card, and keeps what the players ticked themselves", () => {
    const away = carried(modern(), "xwing2");
    const { red, orders } = away;
    const cards = fielded(away, red, 0);
    const lost = (): string[] =>
      red.piece(CASE).labels.filter((label) => label.startsWith("DEAD") || label.startsWith("LOST"));
    const ticked = orders[0].units[0].name;
    red.press(CASE, red.piece(CASE).labels.filter((label) => label.startsWith(`${ticked} (`))[0]);
    red.menu(cards[1], "Set to destroyed");
    red.press(CASE, READ);
    expect(lost()).toHaveLength(2);
    expect(face(red)).toContain(`${orders[1].force}: the table shows the case nothing of this list.`);
    red.menu(cards[1], "Set to healthy");
    red.press(CASE, READ);
    expect(lost()).toHaveLength(1);
    expect(lost()[0]).toContain(ticked);
    expect(face(red)).toContain("Pick the winner first.");
  });

  it("takes the colours from the cards when one person spawned both lists", () => {
    const away = carried(modern(), "xwing2");
    const { red, blue } = away;
    const cards = fielded(away, red, 0);
    fielded(away, red, 1);
    for (const player of [red, blue]) player.menu("Game console", "Register");
    blue.menu("Game console", "Score 4");
    red.press(CASE, READ);
    expect(face(red)).toContain("The game console has no score for the two lists' players.");
    blue.menu(cards[0], "Set to damaged");
    red.press(CASE, READ);
    expect(face(red)).toContain("Light Squadron #1 (Blue) 4");
  });

  it("leaves out a pilot whom the table lacks, so that those after him come", () => {
    const [unit] = contentsOf(modern()).lists[0].order?.units ?? [];
    const away = carried(modern(), "xwing2", { unknown: [unit.key] });
    spawn(away, away.red, 0);
    expect(models(away.red)).toHaveLength(away.orders[0].units.filter(({ key }) => key !== unit.key).length);
    expect(face(away.red)).toContain(`The table does not know ${unit.name}`);
  });

  it("spawns although the points never come, and then does not trust the score", () => {
    const away = carried(modern(), "xwing2", { pointsDelay: 999 });
    const { red, blue } = away;
    spawn(away, red, 0, 18);
    expect(face(red)).toContain("The table did not download its points");
    spawn(away, blue, 1, 18);
    for (const player of [red, blue]) player.menu("Game console", "Register");
    red.menu("Game console", "Score 4");
    red.press(CASE, READ);
    expect(face(red)).toContain("The console's score is not used");
    expect(face(red)).toContain("Pick the winner first.");
  });

  it("times out on a slow table, refuses other clicks meanwhile, and still takes ships that come late", () => {
    const away = carried(modern(), "xwing2", { delay: 22 });
    const { table, red, blue } = away;
    spawn(away, red, 0);
    spawn(away, blue, 1, 0);
    expect(heard(blue)).toContain("Light Squadron #1 is still being spawned.");
    table.wait(15);
    expect(face(red)).toContain("No model came in 15 seconds");
    expect(face(red)).toContain("Copy the list, and paste it");
    table.wait(9);
    expect(face(red)).toContain(`${away.orders[0].units.length} units spawned`);
  });

  it("moves away when it would grow over a player's model, and can be lifted at home", () => {
    const away = carried(modern(), "xwing2", {}, { x: 0, z: 0 });
    const { red } = away;
    spawn(away, red, 0);
    expect(red.piece(CASE).position.x).toBe(0);
    red.move(models(red)[0], { x: 0, z: red.piece(CASE).size.z / 2 + 1.5 });
    red.press(CASE, READ);
    expect(heard(red)).toContain("needed more room");
    expect(red.piece(CASE).position.x).toBeGreaterThan(50);
    expect([red.piece(CASE).locked, isLooseAtHome(red)]).toEqual([true, true]);
  });

  it("says that a load broke off a spawn, and spawns afresh", () => {
    const away = carried(modern(), "xwing2");
    spawn(away, away.red, 0, 0);
    away.table.reload();
    expect(face(away.red)).toContain("A load broke off the spawn of Light Squadron #1.");
    spawn(away, away.red, 0);
    expect(models(away.red)).toHaveLength(away.orders[0].units.length);
  });

  for (const [missing, reason] of [
    ["xwsLoad", "its data pad has no xwsLoad"],
    ["xwaPoints", "its data pad has no xwaPoints"],
    ["extraAssetsGUID", "the case cannot find its data pad"],
  ]) {
    it(`falls back to copy and tick on a table without ${missing}`, () => {
      const away = carried(modern(), "xwing2", { without: [missing] });
      const { table, red } = away;
      table.resetCalls();
      spawn(away, red, 0, 1);
      expect(face(red)).toContain(reason);
      expect(table.calls("Object.call")).toBe(0);
      red.press(CASE, READ);
      expect(heard(red)).toContain("only lists that it spawned");
      red.press(CASE, "Winner: Light Squadron #1");
      expect(codeOn(red)).toContain("GC-");
    });
  }

  it("falls back when the importer throws", () => {
    const away = carried(modern(), "xwing2", { throwing: ["xwsLoad"] });
    spawn(away, away.red, 0, 18);
    expect(away.table.takeErrors()).toHaveLength(1);
    expect(face(away.red)).toContain("could not spawn Light Squadron #1.");
  });

  it("falls back when a call of its own raises an error", () => {
    const away = carried(modern(), "xwing2");
    spawn(away, away.red, 0, 0.2);
    away.red.delete("Data pad");
    away.table.wait(16);
    expect(face(away.red)).toContain("The table raised an error");
  });

  it("guesses no losses where pilot cards keep no state", () => {
    const away = carried(modern(), "xwing2", { without: ["current_state"] });
    spawn(away, away.red, 0);
    away.red.delete(models(away.red)[0]);
    away.red.press(CASE, READ);
    expect(face(away.red)).toContain("Light Squadron #1: the table shows the case nothing of this list.");
  });
});

describe("the dispatch case on the first-edition X-Wing table", () => {
  it("warns of what the builder clears, spawns both lists, and leaves the result to the players", () => {
    const away = carried(first(), "xwing1");
    const { red, blue, orders } = away;
    red.press(CASE, "Spawn Light Squadron #1");
    expect(red.dialog()?.description).toContain("deletes the bags, notes and text on its tray");
    red.cancel();
    away.table.wait(2);
    expect(red.seesPiece("Upgrades Bag")).toBe(false);
    spawn(away, red, 0);
    spawn(away, blue, 1);
    expect(models(red)).toHaveLength(orders[0].units.length + orders[1].units.length);
    for (const { force, units } of orders) expect(face(red)).toContain(`${force}: ${units.length} units spawned`);
    expect(face(red)).toContain("This table keeps no losses or score");
  });

  it("waits for the choice between namesakes", () => {
    const [{ key, name }] = contentsOf(first()).lists[0].order?.units ?? [];
    const away = carried(first(), "xwing1", { namesakes: [key] });
    const { table, red } = away;
    spawn(away, red, 0);
    expect(face(red)).toContain("show Choose, press it");
    table.wait(16);
    expect(face(red)).toContain(`Still missing: ${name}.`);
    red.menu(`${key} v1`, "Choose");
    table.wait(3);
    expect(face(red)).toContain(`Light Squadron #1: ${away.orders[0].units.length} units spawned`);
  });

  it("passes on the builder's complaint about a card", () => {
    const [{ key }] = contentsOf(first()).lists[0].order?.units ?? [];
    const away = carried(first(), "xwing1", { unknown: [key] });
    spawn(away, away.red, 0);
    expect(face(away.red)).toContain(`says "Error: ${key} not found"`);
  });

  const changes: [title: string, quirks: object, reason: string, errors: number][] = [
    ["has lost a function", { without: ["start"] }, "its Upgrades Bag has no start", 0],
    ["answers too late", { delay: 60 }, "did not bring its Upgrades Bag in 15 seconds", 0],
    ["throws", { throwing: ["startAsBuilder"] }, "did not bring its text field", 1],
  ];
  for (const [title, quirks, reason, errors] of changes) {
    it(`falls back on a table that ${title}`, () => {
      const away = carried(first(), "xwing1", quirks);
      spawn(away, away.red, 0, 17);
      expect(face(away.red)).toContain(reason);
      expect(away.table.takeErrors()).toHaveLength(errors);
    });
  }

  it("does not take the 2.x table's squad builder for the first edition's", () => {
    for (const without of [[], ["extraAssetsGUID"]]) {
      const { red } = carried(first(), "xwing2", { without });
      expect(face(red)).toContain(
        "This is the X-Wing 2.x table, so copy the lists and tick the result. On the first-edition X-Wing table",
      );
      expect(red.piece(CASE).labels).not.toContain("Spawn Light Squadron #1");
    }
  });
});
