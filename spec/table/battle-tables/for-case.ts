// The stand-in of a community table that knows the cards in a saved dispatch case.
import type { CaseContents } from "../../../src/battles/case";
import { readJson } from "../../../src/lib/json-read";
import type { Save } from "../../../src/testing/standin/types";
import type { Quirks } from "./quirks";
import { armadaTable, legionTable, xwing1Table, xwing2Table } from "./saves";

const TABLES = { xwing1: xwing1Table, xwing2: xwing2Table, legion: legionTable, armada: armadaTable };

export type TableKind = keyof typeof TABLES;

export function contentsOf(parcel: Save): CaseContents {
  const read = readJson(parcel.ObjectStates[0].LuaScriptState ?? "");
  if (!read.ok) throw `${read.reason}`;
  return (read.value as unknown as { contents: CaseContents }).contents;
}

export function listsOf(parcel: Save): CaseContents["lists"] {
  const contents = contentsOf(parcel) as Partial<CaseContents> & { documents?: CaseContents["lists"] };
  return contents.lists ?? contents.documents ?? [];
}

/** The stand-in has every card of the case's lists, but for those that the quirks call unknown. */
function cardsOf(parcel: Save, mercenaries: string): string[] {
  return listsOf(parcel).flatMap(({ order, text }) => {
    const read = order?.table === "legion" ? readJson(text) : undefined;
    const faction = read?.ok ? (read.value as { armyFaction: string }).armyFaction : undefined;
    const prefix = faction === undefined ? "" : `${faction === "" ? mercenaries : faction}/`;
    return (order?.units ?? []).map(({ key }) => prefix + key);
  });
}

export function tableFor(parcel: Save, kind: TableKind, script: string, quirks: Quirks): Save {
  return TABLES[kind](script, { cards: cardsOf(parcel, quirks.mercenaries ?? ""), ...quirks });
}
