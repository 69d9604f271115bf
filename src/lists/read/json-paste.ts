// Finds the JSON in a paste that has chat text around it, or that a forum or a word processor has been through.
import { type Json, type JsonRecord, readJsonAt } from "../../lib/json-read";
import { lastOf } from "../../lib/memo";
import { charAt } from "../../lib/native";
import { accept, refuse, type Result } from "../../lib/result";
import { isSpace, replaced } from "../../lib/text";
import { plain } from "../names";
import type { Draft } from "./draft";
import { itemsOf, jsonDraft, recordOf } from "./json-draft";

/** How many opening braces are tried, so that a paste of nothing else is refused quickly. */
const ATTEMPTS = 4;

function afterSpaces(text: string, from: number): number {
  let at = from;
  while (isSpace(charAt(text, at))) at++;
  return at;
}

function isList(record: JsonRecord): boolean {
  return record.pilots !== undefined || record.units !== undefined;
}

/** The lists in a value. XWS allows a container of several. */
function listsIn(json: Json): JsonRecord[] {
  const record = recordOf(json);
  if (isList(record)) return [record];
  return itemsOf(record.container)
    .map((item) => recordOf(item))
    .filter((item) => isList(item));
}

/** The lists among the first few JSON objects of the text, or why the first of those cannot be read. */
export const wholeLists = lastOf((text: string): Result<JsonRecord[]> => {
  const lists: JsonRecord[] = [];
  let at = text.indexOf("{");
  const array = at < 0 ? readJsonAt(text, 0) : undefined;
  if (array && !array.ok) return array;
  for (let attempt = 0; at >= 0 && attempt < ATTEMPTS; attempt++) {
    const read = readJsonAt(text, at);
    if (read.ok) lists.push(...listsIn(read.value.json));
    else if (lists.length === 0 && charAt(text, afterSpaces(text, at + 1)) === '"') return read;
    else if (attempt === ATTEMPTS - 1 && lists.length === 0) return read;
    at = text.indexOf("{", read.ok ? read.value.end : at + 1);
  }
  return accept(lists);
});

function member(text: string, name: string): Json | undefined {
  const at = text.indexOf(`"${name}"`);
  const colon = afterSpaces(text, at + name.length + 2);
  const read = at >= 0 && charAt(text, colon) === ":" ? readJsonAt(text, colon + 1) : undefined;
  return read?.ok ? read.value.json : undefined;
}

/** A list that lost its first or last lines, if its pilots or units are all there. */
function croppedList(text: string): JsonRecord | undefined {
  const pilots = member(text, "pilots");
  if (pilots !== undefined) return { pilots, faction: member(text, "faction") };
  const list: JsonRecord = { units: member(text, "units") };
  if (list.units === undefined) return undefined;
  for (const name of ["listname", "points", "armyFaction", "commandCards", "contingencies", "battlefieldDeck"]) {
    list[name] = member(text, name);
  }
  return list;
}

export function looksLikeJson(text: string): boolean {
  const first = afterSpaces(text, 0);
  const opening = charAt(text, first) + charAt(text, afterSpaces(text, first + 1));
  if (['{"', "{}", "{{", "[{", "[[", "[]"].includes(opening)) return true;
  return ['"pilots"', '"units"', '"armyFaction"', '"faction"'].some((name) => text.includes(name));
}

/** `tidy` is the paste in plain form, which mends curly quotes between values but breaks those inside one. */
export function readJsonPaste(raw: string, tidy: string): Result<Draft> {
  const unquoted = tidy.includes("\n>") ? tidy.replaceAll("\n>", "\n") : tidy;
  let found = wholeLists(unquoted);
  if (!found.ok || found.value.length === 0) {
    const asPasted = raw === unquoted ? found : wholeLists(raw);
    if (asPasted.ok && asPasted.value.length > 0) found = asPasted;
  }
  if (found.ok && found.value.length > 1) return refuse("This paste holds several lists. Paste one at a time.");
  if (found.ok && found.value.length === 1) return jsonDraft(found.value[0]);

  const cropped = !found.ok && found.reason.includes("nested") ? undefined : croppedList(unquoted);
  if (cropped) {
    const draft = jsonDraft(cropped);
    if (draft.ok) draft.value.warnings.push("The JSON is damaged or cut off, but its ships or units are all there.");
    return draft;
  }
  if (!found.ok) return refuse(`This looks like JSON, but ${found.reason}. Copy the whole export again.`);
  return refuse('This is JSON, but it has neither "pilots" (XWS) nor "units" (Legion). Copy the whole export.');
}

/** Longshanks writes `||` for a line break. */
export function tidied(text: string): string {
  return plain(replaced(replaced(text, "\r\n", "\n"), "||", "\n"));
}
