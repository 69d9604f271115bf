import { distinctBy } from "../engine/collections";
import { listed } from "../engine/text";
import { sameNameKey } from "./names";

const MOST_NAMED = 5;

/** The names as a phrase that stays short however many there are. */
export function someOf(names: readonly string[]): string {
  const distinct = distinctBy(names, (name) => sameNameKey(name));
  const others = distinct.length - MOST_NAMED;
  return listed(others > 1 ? [...distinct.slice(0, MOST_NAMED), `${others} more`] : distinct);
}
