import { distinctBy } from "../lib/collections";
import { listed } from "../lib/text";
import { sameNameKey } from "./names";

const MOST_NAMED = 5;

/** The names as a phrase that stays short however many there are. */
export function someOf(names: readonly string[], most = MOST_NAMED): string {
  const distinct = distinctBy(names, (name) => sameNameKey(name));
  const others = distinct.length - most;
  return listed(others > 1 ? [...distinct.slice(0, most), `${others} more`] : distinct);
}
