// What the list specs share.
import type { Result } from "../../src/lib/result";
import type { EditionId } from "../../src/lists/editions";
import type { Card, List, Roster, Unit } from "../../src/lists/list";
import { readFor, readList } from "../../src/lists/read/read";

export function valueOf<T>(result: Result<T>): T {
  if (!result.ok) throw `refused: ${result.reason}`;
  return result.value;
}

export function reasonOf<T>(result: Result<T>): string {
  if (result.ok) throw "accepted, though it should be refused";
  return result.reason;
}

export function listOf(...lines: string[]): List {
  return valueOf(readList(lines.join("\n"))).list;
}

export function warningsOf(...lines: string[]): string {
  return valueOf(readList(lines.join("\n"))).warnings.join("\n");
}

export function rosterOf(edition: EditionId, ...lines: string[]): Roster {
  return valueOf(readFor(lines.join("\n"), [edition])).roster;
}

/** Each unit as "Pilot + Upgrade = 25". */
export function summary(units: readonly Unit[]): string[] {
  return units.map(
    (unit) => `${[unit, ...unit.upgrades].map((card) => card.name).join(" + ")} = ${unit.points ?? "?"}`,
  );
}

export function namedAmong(cards: readonly Card[]): string[] {
  return cards.filter((card) => card.named !== undefined).map((card) => card.named ?? "");
}

export function cardsOf(units: readonly Unit[]): Card[] {
  return units.flatMap((unit): Card[] => [unit, ...unit.upgrades]);
}
