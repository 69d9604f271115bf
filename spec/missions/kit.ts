import type { Fate, Marks, MissionId, Operation, Ship, ShipKind } from "../../src/battles/missions/mission";
import { blankMarks } from "../../src/battles/missions/score";

export const ship = (name: string, corner: number, kind: ShipKind = "fighter", more: Partial<Ship> = {}): Ship => ({
  name,
  corner,
  kind,
  ...more,
});

export const copies = (count: number, model: Ship): Ship[] => Array.from({ length: count }, () => ({ ...model }));

/** The Empire attacks. */
export function operationOf(mission: MissionId, ships: Ship[], more: Partial<Operation> = {}): Operation {
  return { mission, names: ["Empire", "Rebels"], imperial: [true, false], ships, ...more };
}

/** The fates are those of the first ships. */
export function marked(operation: Operation, fates: Fate[], counts?: number[]): Marks {
  const blank = blankMarks(operation);
  return { ...blank, fates: blank.fates.map((fate, at) => fates[at] ?? fate), counts: counts ?? blank.counts };
}
