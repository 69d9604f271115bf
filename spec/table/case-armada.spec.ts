import { sortedBy } from "../../src/lib/collections";
import {
  type Away,
  carried,
  CASE,
  CHECKED,
  contentsOf,
  edited,
  face,
  handIn,
  models,
  once,
  type Piece,
  READ,
  spaceBattle,
  spawn,
} from "./case-kit";
import { describe, emptySave, expect, it, openTable, type Person, type Save } from "./harness";
import { heard } from "./war-kit";

const fleetsBattle = once(() => spaceBattle("Armada"));
const fleets = (): Save => fleetsBattle().parcel;
const OFF_THE_MAT = { x: -45, z: 0 };

/** Spawns both fleets, and gives each one's models in the order of its list. */
function spawnBoth(away: Away): Piece[][] {
  spawn(away, away.red, 0);
  spawn(away, away.blue, 1);
  return [1, -1].map((way) =>
    sortedBy(
      models(away.red).filter(({ position }) => position.z * way < 0),
      ({ position }) => position.x * way,
    ),
  );
}

function deploy({ table, red }: Away, pieces: Piece[]): void {
  pieces.forEach((piece, at) => red.move(piece, { x: at - 20, z: 0 }));
  table.wait(1);
}

function marked(person: Person): string[] {
  return person.piece(CASE).labels.filter((label) => label.startsWith("DEAD") || label.startsWith("LOST"));
}

describe("the dispatch case on the Armada table", () => {
  it("spawns both fleets, tells repeats apart, and proposes losses and winner by the table's score (G7.4, G7.8)", () => {
    const battle = fleetsBattle();
    const away = carried(battle.parcel, "armada");
    const { red, blue, orders } = away;
    const [attackers, defenders] = spawnBoth(away);
    expect([attackers.length, defenders.length]).toEqual(orders.map(({ units }) => units.length));
    deploy(away, [...attackers, ...defenders]);
    const last = attackers.length - 1;
    red.move(attackers[last], OFF_THE_MAT);
    blue.move(defenders[0], OFF_THE_MAT);
    blue.fetch("Chip_10", "Blue victory token", { x: 0, z: 30 });
    red.press(CASE, READ);
    expect(face(red)).toContain(`Light Squadron #1 (Red) 50, ${orders[1].force} (Blue) 25.`);
    red.press(CASE, CHECKED);
    handIn(red, battle);
    const [own, other] = contentsOf(battle.parcel).briefing.corners.map(({ roster }) => roster.units);
    const [squadron, ship] = [own[orders[0].units[last].at], other[orders[1].units[0].at]];
    expect(battle.dark.text()).toContain(
      `Light Squadron #1 wins. Light Squadron #1 loses ${squadron.name} (${squadron.points}).`,
    );
    expect(battle.dark.text()).toContain(`lose ${ship.name} (${ship.points}).`);
  });

  it("does not count what was never deployed, nor use a score that does", () => {
    const away = carried(fleets(), "armada");
    const { red, orders } = away;
    const [attackers, defenders] = spawnBoth(away);
    deploy(away, [...attackers.slice(1), ...defenders]);
    red.press(CASE, READ);
    expect(marked(red)).toEqual([]);
    expect(face(red)).toContain(`Never deployed, so not lost: ${orders[0].units[0].name}.`);
    expect(face(red)).toContain("The table's score is not used");
    expect(face(red)).toContain("Pick the winner first.");
  });

  it("counts a deleted model, and does not use the score that misses it", () => {
    const away = carried(fleets(), "armada");
    const [attackers, defenders] = spawnBoth(away);
    deploy(away, [...attackers, ...defenders]);
    away.red.delete(defenders[0]);
    away.red.press(CASE, READ);
    expect(marked(away.red)).toHaveLength(1);
    expect(face(away.red)).toContain("The table's score is not used");
  });

  it("counts a squadron without health, on a table that keeps no score any more", () => {
    const away = carried(fleets(), "armada", { without: ["updateAllScores"] });
    const [attackers] = spawnBoth(away);
    const squadron = attackers[attackers.length - 1];
    deploy(away, [squadron]);
    away.red.rename(squadron, squadron.name.replace("(4/", "(0/"));
    away.red.press(CASE, READ);
    expect(marked(away.red)).toHaveLength(1);
  });

  it("lets no score decide a death-match", () => {
    const deathMatch = edited(fleets(), (state) => {
      const { mission } = contentsOf(fleets()).briefing;
      return state.replace(`"mission":"${mission}"`, '"mission":"Death-match"');
    });
    const away = carried(deathMatch, "armada");
    const [attackers, defenders] = spawnBoth(away);
    deploy(away, [...attackers, ...defenders]);
    away.red.move(defenders[0], OFF_THE_MAT);
    away.red.press(CASE, READ);
    expect(face(away.red)).toContain("(Red) 50");
    expect(marked(away.red)).toHaveLength(1);
    expect(face(away.red)).toContain("Pick the winner first.");
  });

  it("names a card that the table skips, and does not mistake the next one for it", () => {
    const { key, name } = contentsOf(fleets()).lists[0].order?.units[0] ?? { key: "", name: "" };
    const away = carried(fleets(), "armada", { unknown: [key.split(" (")[0]] });
    spawn(away, away.red, 0, 17);
    expect(face(away.red)).toContain("The table does not know");
    expect(face(away.red)).toContain(`Still missing: ${name}.`);
  });

  it("does not spawn the other player's fleet again when the parser throws", () => {
    const away = carried(fleets(), "armada", { throwing: ["Blue"] });
    const [, defenders] = spawnBoth(away);
    expect(away.table.takeErrors()).toHaveLength(1);
    expect(defenders).toEqual([]);
    expect(face(away.red)).toContain("The fleet spawner did not read the list.");
  });

  it("falls back on a table that has changed", () => {
    const away = carried(fleets(), "armada", { without: ["onClick_fleet_spawn"] });
    spawn(away, away.red, 0);
    expect(face(away.red)).toContain("its fleet spawner has no onClick_fleet_spawn");
    away.red.delete("List Spawner (Blue)");
    spawn(away, away.blue, 1);
    expect(face(away.red)).toContain("cannot find Blue's list spawner");
  });

  it("takes a fleet that comes after the time-out", () => {
    const away = carried(fleets(), "armada", { delay: 18 });
    spawn(away, away.red, 0, 16);
    expect(face(away.red)).toContain("No model came");
    away.table.wait(5);
    expect(face(away.red)).toContain("units spawned on Red's side.");
  });

  it("leaves a fleet's area, and asks before it spawns a fleet twice", () => {
    const away = carried(fleets(), "armada", {}, { x: 0, z: -30 });
    expect(away.red.piece(CASE).position.x).toBeGreaterThan(65);
    spawn(away, away.red, 0);
    away.red.press(CASE, "Spawn Light Squadron #1");
    expect(away.red.dialog()?.description).toContain("This list has been spawned before");
  });

  it("says which table it wants at any other, and finds one that loads later", () => {
    const { host } = openTable(emptySave(), { host: { name: "Leia", color: "Red" } });
    host.spawn(fleets(), { x: 0, z: 0 });
    host.press(CASE, "Look for that table again");
    expect(heard(host)).toContain("does not recognise the Armada table here");
    host.fetch("BlockSquare", "Armada Spawner", { x: -60, z: 0 });
    host.press(CASE, "Look for that table again");
    expect(host.piece(CASE).labels).toContain("Spawn Light Squadron #1");
  });
});
