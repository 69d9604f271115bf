// Ground units in a destroyed system live aboard their ships, and are lost without them (R13.9).
import { done, stay } from "../../../engine/game";
import { nameOf } from "../data/cards";
import { distinct, SIDES, type Side } from "../data/terms";
import type { FrameOf, Galaxy, Game, Procedures, Site, Step } from "../world";
import { asking, picks } from "./ask";
import { destroyUnits, settle } from "./changes";
import { combatOf } from "./damage";
import type { Frame } from "./frames";
import { inTheater, strandedIn, systemsWhere } from "./galaxy";

/** What follows losses in a combat whose system was as `before`: ground units go down with their carriers. */
export function afterLosses(before: Site): Step {
  if (!before.destroyed) return done();
  return done(SIDES.map((side): Frame => ({ kind: "cull", side, spared: strandedIn(before, side) })));
}

/** Destroys one side's units in the present combat. */
export function loseInCombat(game: Game, side: Side, units: readonly string[]): Step {
  const { at } = combatOf(game.world);
  const before = game.world.sites[at];
  destroyUnits(game, side, at, units);
  settle(game, [at]);
  return afterLosses(before);
}

function crowdedSystem(galaxy: Galaxy, { side, spared }: FrameOf<"cull">): string | undefined {
  if (spared === undefined) return systemsWhere(galaxy, (site) => site.destroyed && strandedIn(site, side) > 0)[0];
  const { at } = combatOf(galaxy);
  return strandedIn(galaxy.sites[at], side) > spared ? at : undefined;
}

export const STRANDED_UNITS: Procedures<"cull"> = {
  cull: asking((game, frame) => {
    const { side } = frame;
    const here = crowdedSystem(game.world, frame);
    if (here === undefined) return undefined;
    const options = picks("unit", distinct(inTheater(game.world.sites[here][side], "ground")), (unit) => {
      destroyUnits(game, side, here, [unit]);
      settle(game, [here]);
      return stay();
    });
    const title = `Your ships in ${nameOf(here)} cannot hold everyone. Lose which unit?`;
    return { side, title, awaited: "abandoning ground units", auto: true, picks: options };
  }),
};
