// Deploying from the queue (R10.15 to R10.17), and placing the forces of the advanced set-up (R2.8, R2.9).
import { formOf, pickField, pickIn } from "../../../engine/forms";
import { decision, stay } from "../../../engine/game";
import { sortedBy } from "../../../lib/collections";
import { refuse } from "../../../lib/result";
import { nameOf } from "../data/cards";
import { BASE } from "../data/map";
import { countOf, distinct, enemyOf, type Side } from "../data/terms";
import { DEATH_STAR, UNFINISHED, UNIT, worthOf } from "../data/units";
import { say } from "../events";
import type { FrameOf, Galaxy, Game, Procedures } from "../world";
import { asking, pick, type Pick } from "./ask";
import { addUnits, changeFront, changeQueue, settle } from "./changes";
import type { Frame } from "./frames";
import { belongsTo, holds, inTheater, systemsWhere } from "./galaxy";
import { finishDeathStar } from "./queue";
import { optionsFor } from "./round";

const PER_PLACE = 2;

/** Where the side may still put a unit. `sent` names a place for each unit placed so far. */
export function openPlaces(galaxy: Galaxy, side: Side, sent: readonly string[]): string[] {
  const base = side === "rebels" && galaxy.exposed === undefined ? [BASE] : [];
  if (galaxy.phase !== "set-up") {
    const own = systemsWhere(
      galaxy,
      (site) => belongsTo(site, side) && !site.sabotaged && site[enemyOf(side)].length === 0,
    );
    return [...base, ...own].filter((id) => countOf(sent, id) < PER_PLACE);
  }
  if (side === "empire") return systemsWhere(galaxy, (site) => belongsTo(site, side));
  const outpost = sent.find((id) => id !== BASE);
  return [BASE, ...(outpost === undefined ? systemsWhere(galaxy, (site) => site.empire.length === 0) : [outpost])];
}

/** The units that can go to any open place. */
function looseUnits(galaxy: Galaxy, side: Side): string[] {
  return galaxy.fronts[side].queue[0].filter((unit) => unit !== DEATH_STAR || galaxy.phase === "set-up");
}

/** R2.8 */
function garrisonFault(galaxy: Galaxy, unit: string, place: string): string | undefined {
  if (galaxy.phase !== "set-up" || UNIT[unit].side === "rebels" || UNIT[unit].theater === "space") return undefined;
  const bare = systemsWhere(galaxy, (site) => belongsTo(site, "empire") && !holds(site.empire, "ground"));
  const spare = inTheater(galaxy.fronts.empire.queue[0], "ground").length > bare.length;
  return spare || bare.includes(place) ? undefined : `${nameOf(bare[0])} still needs a ground unit.`;
}

function send(game: Game, frame: FrameOf<"deploy">, units: readonly string[], place: string): void {
  const { side } = frame;
  changeQueue(game.world, side, 0, [], units);
  addUnits(game.world, side, place, units);
  frame.sent = [...frame.sent, ...units.map(() => place)];
  say(game, "deployed", side, units, place);
  settle(game, [place]);
}

export interface Posting {
  readonly place: string;
  readonly units: readonly string[];
}

/** The best units go to the strongest forces. At set-up the Empire spreads out, and the Rebels stay at the base. */
export function proposedPostings(galaxy: Galaxy, side: Side, sent: readonly string[]): Posting[] {
  const { sites, phase } = galaxy;
  const units = sortedBy(looseUnits(galaxy, side), (unit) => -worthOf(unit));
  const places = openPlaces(galaxy, side, sent);
  if (phase === "set-up" && side === "rebels") return [{ place: BASE, units }];
  if (phase === "set-up") {
    const order = sortedBy(places, (id) => inTheater(sites[id].empire, "ground").length);
    const queue = [...inTheater(units, "ground"), ...inTheater(units, "space")];
    return order
      .map((place, at) => ({ place, units: queue.filter((_unit, own) => own % order.length === at) }))
      .filter((posting) => posting.units.length > 0);
  }
  const postings: Posting[] = [];
  let next = 0;
  for (const place of sortedBy(places, (id) => (id === BASE ? -100 : -sites[id][side].length))) {
    const own = units.slice(next, next + PER_PLACE - countOf(sent, place));
    next += own.length;
    if (own.length > 0) postings.push({ place, units: own });
  }
  return postings;
}

/** R10.17 */
function holdBack(game: Game, side: Side): void {
  const units = game.world.fronts[side].queue[0];
  if (units.length === 0) return;
  changeQueue(game.world, side, 1, units);
  changeQueue(game.world, side, 0, [], units);
  say(game, "held", side, units);
}

export const DEPLOYMENT: Procedures<"deploy"> = {
  deploy: asking(
    (game, frame) => {
      const { world } = game;
      const { side } = frame;
      if (world.fronts[side].queue[0].length === 0) return undefined;
      const [units, places] = [distinct(looseUnits(world, side)), openPlaces(world, side, frame.sent)];
      const due = world.fronts[side].queue[0].includes(DEATH_STAR);
      const yard = due ? systemsWhere(world, ({ empire }) => empire.includes(UNFINISHED)) : [];
      const loose = units.length > 0 && places.length > 0;
      if (!loose && yard.length === 0) return undefined;
      const options: Pick[] = [
        pick("accept", "Deploy as proposed", () => {
          for (const at of yard) finishDeathStar(game, 0, at);
          for (const posting of proposedPostings(world, side, frame.sent))
            send(game, frame, posting.units, posting.place);
          holdBack(game, side);
        }),
        ...yard.map((at) =>
          pick("station", "Complete the Death Star", () => {
            finishDeathStar(game, 0, at);
            return stay();
          }),
        ),
      ];
      if (world.phase !== "set-up") options.push(pick("hold", "Hold the rest back", () => holdBack(game, side)));
      const fields = [
        pickField("unit", "Unit", optionsFor("unit", units)),
        pickField("place", "Place", optionsFor("place", places)),
      ];
      const one = decision<Frame>({ verb: "send", side, title: "Deploy one unit" }, formOf(fields), (answer) => {
        const [unit, place] = [pickIn(answer, "unit"), pickIn(answer, "place")];
        const fault = garrisonFault(world, unit, place);
        if (fault !== undefined) return refuse(fault);
        send(game, frame, [unit], place);
        return stay();
      });
      return {
        side,
        title: "Deploy your units",
        awaited: "deploying units",
        picks: options,
        offers: loose ? [one] : [],
      };
    },
    {
      enter: ({ world }, { side }) => {
        if (world.phase !== "set-up") changeFront(world, side, { queue: [...world.fronts[side].queue.slice(1), []] });
      },
      leave: (game, { side }) => holdBack(game, side),
    },
  ),
};
