// XML attributes are shared by all players, so a seat's panels have a copy for each seat. These name the other copies.
import { eachOf } from "../../lib/memo";
import type { Seat } from "../../shell/mode";
import { ALL_COLORS } from "../tags";

export const EVERYONE = "All";
export const SPECTATORS = "Rest";
export const HOSTS = "Host";

/** The id of an element that only the art look's XML has. */
export const ART_MARK = "gc_art";

export function seatCopies(seats: readonly Seat[]): string[] {
  return [...seats.flatMap(({ colors }) => colors), SPECTATORS];
}

/** Who sees a copy, as XML's `visibility` says it. */
export const viewersOf = eachOf((copy: string, seats: readonly Seat[]): string => {
  if (copy === EVERYONE) return ALL_COLORS.join("|");
  if (copy === HOSTS) return "Host|Black";
  if (copy !== SPECTATORS) return copy;
  return ALL_COLORS.filter((color) => !seats.some(({ colors }) => colors.includes(color))).join("|");
});

/** The id of a panel's outer element. Those inside it add their number, counted in the order of the XML. */
export function panelId(panel: string, copy: string): string {
  return `${panel}_${copy}`;
}
