// A force's id is its name in the log and in replies, and outlives it. Only this file puts one together or takes one apart.
import { keysOf } from "../../../lib/native";
import { cutAt, wholeNumber } from "../../../lib/text";
import { type Side, SIDE_NAMES, SIDES } from "../setup/settings";

const KIND_NAMES = { squadron: "Squadron", army: "Army", pilot: "Pilot", hero: "Hero" };
type Kind = keyof typeof KIND_NAMES;

/** G1.8: "Light Squadron #2". */
export function forceId(side: Side, kind: Kind, number: number): string {
  return `${SIDE_NAMES[side]} ${KIND_NAMES[kind]} #${number}`;
}

/** What went into `forceId`. A planet's neutrals and its garrison have no such id. */
export function partsOfForce(id: string): { side: Side; kind: Kind; number: number } | undefined {
  const number = wholeNumber(cutAt(id, "#")[1] ?? "") ?? 0;
  for (const side of SIDES) {
    for (const kind of keysOf(KIND_NAMES) as Kind[])
      if (forceId(side, kind, number) === id) return { side, kind, number };
  }
  return undefined;
}
