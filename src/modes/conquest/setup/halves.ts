// L2.3 and L7.3: each side's half of a galaxy, and the traits that are dealt to both alike.
import { omitted, sortedBy } from "../../../lib/collections";
import { jumpsBetween } from "./lanes";
import type { Galaxy, Planet } from "./settings";
import type { TraitId } from "./traits";

/** From Light's home to Dark's. In a galaxy that looks the same from both homes, the nth from each end are twins. */
export function homeToHome({ planets, lanes, homes }: Galaxy): string[] {
  const leaning = ({ name }: Planet): number =>
    jumpsBetween(lanes, homes.light, name) - jumpsBetween(lanes, homes.dark, name);
  const between = planets.filter(({ name }) => name !== homes.light && name !== homes.dark);
  return [homes.light, ...sortedBy(between, (planet) => leaning(planet)).map(({ name }) => name), homes.dark];
}

/** From the front backwards, so that the first are fought over. The blank leaves a plain planet in each run. */
const DEAL: readonly (TraitId | "")[] = ["fortress", "hospital", "listening post", "shipyard", "hub", ""];

/** Homes get none, and nor does a planet in the very middle. */
export function withTraits(galaxy: Galaxy): Planet[] {
  const order = homeToHome(galaxy);
  const half = Math.floor(order.length / 2);
  return galaxy.planets.map((planet) => {
    const at = order.indexOf(planet.name);
    const fromHome = Math.min(at, order.length - 1 - at);
    const trait = fromHome === 0 || fromHome >= half ? "" : DEAL[(half - 1 - fromHome) % DEAL.length];
    return trait === "" ? omitted(planet, "traits") : { ...planet, traits: [trait] };
  });
}
