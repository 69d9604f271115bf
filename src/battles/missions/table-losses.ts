// The losses that a dispatch case read from its table, on a mission's score sheet.
import type { Outcome } from "../../shell/dispatch-case";
import type { Fate, Marks, Operation } from "./mission";

/** A fate that the players marked themselves stands. Each corner's ships begin with those of its list. */
export function withLosses({ ships }: Operation, marks: Marks, { corners }: Outcome): Marks {
  const fates = ships.map(({ corner }, at): Fate => {
    const { lost, earlier } = corners[corner];
    const place = ships.slice(0, at).filter((ship) => ship.corner === corner).length;
    const fate = marks.fates[at];
    if (lost.includes(place)) return fate === "stayed" ? "destroyed" : fate;
    return fate === "destroyed" && earlier.includes(place) ? "stayed" : fate;
  });
  return { ...marks, fates };
}
