// A dispatch case's own screens, on the stand-ins of the community's tables.
import { tableFor, type TableKind } from "../../spec/table/battle-tables/for-case";
import type { Quirks } from "../../spec/table/battle-tables/quirks";
import { click } from "../../spec/table/skirmish-kit";
import type { Person } from "../../src/testing/standin/person";
import { Table } from "../../src/testing/standin/table";
import type { Save } from "../../src/testing/standin/types";
import { scriptFixture } from "../specs/fixtures";
import { walkSave } from "./looks";
import type { Screen } from "./walk";

const CASE = "Dispatch case";
const READ = "Read the result from the table";
/** Long enough for broadcasts to fade. */
const FADING = 8;
const CAMPAIGN = JSON.stringify({ planets: ["Yavin 4", "Scarif"], options: { first: "light" } });

/** The case of Light's first attack, or with `landing` of the invasion that follows it. */
function packed(edition: string, landing = false): Save {
  const table = new Table(walkSave({ campaign: CAMPAIGN }), { host: { name: "Mon", color: "Black" } });
  const [light, dark] = [table.join({ name: "Leia", color: "Blue" }), table.join({ name: "Tarkin", color: "Red" })];
  click(table.host, edition, "Quick start");
  click(light, "Close the tour", "Improved Logistics", "Line Battalion", "Done buying", "Scarif (battle)");
  click(dark, "Accept these picks");
  if (landing) {
    click(dark, "Light won", "Report Light");
    click(light, "Confirm", "Army #2", "Scarif (1 jump)", "Invade Scarif", "Rebel Officer");
    click(dark, "Accept these picks", "Darth Vader");
  }
  click(light, "Take a dispatch case");
  return light.saveObject(CASE);
}

interface Visit {
  readonly table: Table;
  readonly red: Person;
  readonly blue: Person;
}

function carried(parcel: Save, kind: TableKind, quirks: Quirks = {}): Visit {
  const save = tableFor(parcel, kind, scriptFixture("battleTable", "js") ?? "", quirks);
  const table = new Table(save, { host: { name: "Tarkin", color: "Red" } });
  table.host.spawn(parcel, { x: 80, z: 0 });
  return { table, red: table.host, blue: table.join({ name: "Leia", color: "Blue" }) };
}

function spawn({ table }: Visit, person: Person, force: string, seconds = 3): void {
  person.press(CASE, `Spawn ${force}`);
  if (person.dialog()?.kind === "confirm") person.answer();
  table.wait(seconds);
}

function modelsOf(person: Person): ReturnType<Person["pieces"]> {
  return person.pieces().filter(({ kind }) => kind === "PlayerPawn");
}

/** The case from straight above, as a player looks at it. */
function screen(name: string, { table }: Visit, person: Person, seconds = FADING): Screen {
  table.wait(seconds);
  const { position, scale } = person.piece(CASE);
  return { name, person, view: { x: position.x, z: position.z, span: Math.max(26, scale.z * 1.16) } };
}

function* xWing(): Generator<Screen> {
  const parcel = packed("X-Wing 2.5 XWA");
  const visit = carried(parcel, "xwing2");
  const { red, blue } = visit;
  yield screen("case-recognised", visit, blue);
  spawn(visit, blue, "Light Squadron #1", 0);
  yield screen("case-spawning", visit, blue, 0);
  visit.table.wait(3);
  const cards = blue.pieces().filter(({ kind }) => kind === "Card");
  [...cards, ...modelsOf(blue)].forEach((piece, at) => blue.move(piece, { x: at - 10, z: 14 }));
  spawn(visit, red, "Dark Squadron #1");
  yield screen("case-spawned", visit, red);
  blue.menu(cards[0], "Set to destroyed");
  for (const player of [red, blue]) player.menu("Game console", "Register");
  for (const player of [red, red, blue]) player.menu("Game console", "Score 4");
  red.press(CASE, READ);
  yield screen("case-proposed", visit, red);
  for (const label of ["Winner: Dark Squadron #1", "Ended by time", "We have checked this report"])
    red.press(CASE, label);
  yield screen("case-checked", visit, red);

  const changed = carried(parcel, "xwing2", { without: ["xwsLoad"] });
  spawn(changed, changed.blue, "Light Squadron #1");
  yield screen("case-table-changed", changed, changed.blue);
  const other = carried(parcel, "armada");
  yield screen("case-other-table", other, other.blue);
}

function* legion(): Generator<Screen> {
  const visit = carried(packed("X-Wing first edition", true), "legion", { unknown: ["T-47 Airspeeder"] });
  const { table, red, blue } = visit;
  blue.press(CASE, "Spawn Light Army #2");
  yield screen("case-warning", visit, blue);
  blue.answer();
  table.wait(3);
  spawn(visit, red, "Dark Army #1");
  const fallen = modelsOf(red).filter(({ name }) => /^red [12] /.test(name));
  for (const mini of modelsOf(red).filter(({ name }) => !name.startsWith("blue 2 "))) red.move(mini, { x: 0, z: 0 });
  table.wait(1);
  for (const mini of fallen) red.delete(mini.name);
  red.press(CASE, READ);
  yield screen("case-legion", visit, red);
}

function* armada(): Generator<Screen> {
  const visit = carried(packed("Armada"), "armada", { delay: 30 });
  spawn(visit, visit.blue, "Light Squadron #1", 17);
  yield screen("case-late", visit, visit.blue);
}

export function* caseScreens(): Generator<Screen> {
  yield* xWing();
  yield* legion();
  yield* armada();
}
