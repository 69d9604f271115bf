// Taking a dispatch case from a built save to a stand-in of a community table, and what players do with it there.
import type { SpawnOrder } from "../../src/shell/dispatch-case";
import { listsOf, tableFor, type TableKind } from "./battle-tables/for-case";
import type { Quirks } from "./battle-tables/quirks";
import { builtSave, compiledScript, emptySave, openTable, type Person, type Save, type Table } from "./harness";
import { invadingScarif, seated, send, type War } from "./war-kit";

export { contentsOf } from "./battle-tables/for-case";

export const CASE = "Dispatch case";
export const READ = "Read the result from the table";
export const CHECKED = "We have checked this report";

export interface Battle extends War {
  parcel: Save;
}

function packed(war: War): Battle {
  war.light.click("Take a dispatch case");
  return { ...war, parcel: war.light.saveObject(CASE) };
}

/** Light's first squadron attacks the neutrals at Hoth. */
export function spaceBattle(edition: string, fixture = "lightFirst"): Battle {
  const war = seated(builtSave(fixture), { pause: 0.5 });
  for (const step of [edition, "Quick start"]) war.gm.click(step);
  war.light.click("Done buying");
  send(war.light, "Light Squadron #1", "Hoth");
  return packed(war);
}

export function groundBattle(): Battle {
  const war = invadingScarif();
  war.light.click("Rebel Officer");
  war.dark.click("Darth Vader");
  return packed(war);
}

/** A battle is dear to reach on MoonSharp, so specs share it. Only one of them may hand its case in. */
export function once(make: () => Battle): () => Battle {
  let battle: Battle | undefined;
  return () => (battle ??= make());
}

/** Whether the case can be lifted at a plain table, as it must be at the campaign's. */
export function isLooseAtHome(from: Person): boolean {
  const { host } = openTable(emptySave(), { pause: 0.2, host: { name: "Leia", color: "Red" } });
  return host.pickUp(host.spawn(from.saveObject(CASE), { x: 0, z: 0 }));
}

export interface Away {
  table: Table;
  /** The host. */
  red: Person;
  blue: Person;
  orders: SpawnOrder[];
}

export function carried(parcel: Save, kind: TableKind, quirks: Quirks = {}, at = { x: 80, z: 0 }): Away {
  const save = tableFor(parcel, kind, compiledScript("battleTable"), quirks);
  const table = openTable(save, { pause: 0.4, host: { name: "Leia", color: "Red" } });
  const blue = table.join({ name: "Tarkin", color: "Blue" });
  table.host.spawn(parcel, at);
  return { table, red: table.host, blue, orders: listsOf(parcel).flatMap(({ order }) => (order ? [order] : [])) };
}

/** All that the case says, with its wrapped lines joined again. */
export function face(person: Person): string {
  return person.piece(CASE).labels.join(" ");
}

/** Clicks, confirms if asked to, and waits. */
export function spawn({ table, orders }: Away, person: Person, corner: number, seconds = 3): void {
  person.press(CASE, `Spawn ${orders[corner].force}`);
  if (person.dialog()?.kind === "confirm") person.answer();
  table.wait(seconds);
}

export type Piece = ReturnType<Person["piece"]>;

export function models(person: Person): Piece[] {
  return person.pieces().filter(({ kind }) => kind === "PlayerPawn");
}

/** The result code that the case holds, or "". */
export function codeOn(person: Person): string {
  return person.saveObject(CASE).ObjectStates[0].Memo ?? "";
}

/** Brings the case back to the campaign's table, and drops it there. */
export function handIn(from: Person, { gm }: War): void {
  gm.move(gm.spawn(from.saveObject(CASE), { x: 0, z: 35 }), { x: 5, z: 35 });
}

/** The same case, with a change to the text of its state. */
export function edited(parcel: Save, change: (state: string) => string): Save {
  const [object] = parcel.ObjectStates;
  return { ...parcel, ObjectStates: [{ ...object, LuaScriptState: change(object.LuaScriptState ?? "") }] };
}
