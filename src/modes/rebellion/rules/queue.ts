// The effects on units that are on the Empire's queue.
import { done, stay } from "../../../engine/game";
import { nameOf } from "../data/cards";
import { distinct, pairId, without } from "../data/terms";
import { DEATH_STAR, UNFINISHED, UNIT } from "../data/units";
import { say } from "../events";
import type { Galaxy, Game, Procedures, Step } from "../world";
import { asking, pick, type Pick, skip } from "./ask";
import { addUnits, changeQueue, removeUnits, settle } from "./changes";
import { hasPortrait } from "./decks";
import { iconsOf } from "./galaxy";

/** R13.3, R13.4 */
export function finishDeathStar(game: Game, space: number, at: string): void {
  changeQueue(game.world, "empire", space, [], [DEATH_STAR]);
  removeUnits(game.world, "empire", at, [UNFINISHED]);
  addUnits(game.world, "empire", at, [DEATH_STAR]);
  say(game, "deployed", "empire", DEATH_STAR, at);
}

/** One pick for each kind of unit on these spaces of the Empire's queue. */
function queuePicks(
  { fronts }: Galaxy,
  spaces: readonly number[],
  fits: (unit: string, space: number) => boolean,
  act: (unit: string, space: number) => Step | void,
): Pick[] {
  return spaces.flatMap((space) =>
    distinct(fronts.empire.queue[space])
      .filter((unit) => fits(unit, space))
      .map((unit) =>
        pick(pairId(unit, space), `${nameOf(unit)} on queue ${space}`, () => act(unit, space), { group: "unit" }),
      ),
  );
}

function wreck(game: Game, unit: string, space: number): void {
  changeQueue(game.world, "empire", space, [], [unit]);
  say(game, "lostQueued", unit);
}

export const QUEUE_EFFECTS: Procedures<"hasten" | "deliver" | "raid" | "demolish"> = {
  hasten: asking((game, frame) => {
    const { world } = game;
    const { moved } = frame;
    const waiting = moved === undefined ? undefined : without(world.fronts.empire.queue[2], [moved]);
    const options = queuePicks(
      world,
      [2, 3],
      (unit, space) => space === 3 || !waiting || waiting.includes(unit),
      (unit, space) => {
        changeQueue(world, "empire", space, [], [unit]);
        changeQueue(world, "empire", space - 1, [unit]);
        say(game, "queued", "empire", unit, space - 1);
        frame.moved = space === 3 ? unit : "";
        return moved === undefined && hasPortrait(frame.cast) ? stay() : done();
      },
    );
    return { side: "empire", title: "Move a unit down the queue", awaited: "hastening a unit", picks: options };
  }),
  deliver: asking((game, { cast: { here } }) => {
    const { world } = game;
    const { sabotaged, empire } = world.sites[here];
    const options = queuePicks(
      world,
      [1, 2],
      (unit) => !sabotaged && (unit !== DEATH_STAR || empire.includes(UNFINISHED)),
      (unit, space) => {
        if (unit === DEATH_STAR) return finishDeathStar(game, space, here);
        changeQueue(world, "empire", space, [], [unit]);
        addUnits(world, "empire", here, [unit]);
        say(game, "deployed", "empire", unit, here);
        settle(game, [here]);
      },
    );
    return { side: "empire", title: `Deploy a unit to ${nameOf(here)}`, awaited: "deploying a unit", picks: options };
  }),
  /** R13.2 */
  raid: asking((game, frame) => {
    const options = queuePicks(
      game.world,
      [1, 2, 3],
      (unit) => unit !== DEATH_STAR && UNIT[unit].health <= frame.health,
      (unit, space) => {
        wreck(game, unit, space);
        frame.health -= UNIT[unit].health;
        return stay();
      },
    );
    return {
      side: "rebels",
      title: `Destroy queued units: ${frame.health} health left`,
      awaited: "choosing units to destroy",
      auto: true,
      picks: [...options, skip("Destroy no more")],
    };
  }),
  demolish: asking((game, frame) => {
    const icons = iconsOf(game.world, frame.cast.here);
    const at = frame.icon ?? 0;
    if (at >= icons.length) return undefined;
    const next = (): Step => {
      frame.icon = at + 1;
      return stay();
    };
    const options = queuePicks(
      game.world,
      [1, 2, 3],
      (unit) => UNIT[unit].icon === icons[at],
      (unit, space) => {
        wreck(game, unit, space);
        return next();
      },
    );
    return {
      side: "rebels",
      title: "Destroy a queued unit",
      awaited: "choosing units to destroy",
      auto: true,
      picks: options.length > 0 ? options : [pick("none", "None fits", next)],
    };
  }),
};
