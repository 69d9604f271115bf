// Building (R10.10 to R10.14), and the effects that make units (R16.1, R16.2).
import { formOf, pickField, pickIn } from "../../../engine/forms";
import { decision, done, stay } from "../../../engine/game";
import { sortedBy } from "../../../lib/collections";
import { nameOf } from "../data/cards";
import { BASE, PLACE, PLACE_IDS, SYSTEM_IDS } from "../data/map";
import { enemyOf, THEATERS, type Side } from "../data/terms";
import { UNIT, unitsWithIcon } from "../data/units";
import { say } from "../events";
import type { Decision, FrameOf, Galaxy, Game, Procedures, Step } from "../world";
import { asking, decisionsOf, doing, pick, picks } from "./ask";
import { addUnits, changeQueue, destroyUnits, settle } from "./changes";
import type { Frame, Order, Slot } from "./frames";
import { basePlace, belongsTo, iconsOf, supplyOf } from "./galaxy";

export const NOTHING = "nothing";

/** R10.10, R10.11, R12.7. With `at`, a card produces there (R16.2). */
export function slotsOf(galaxy: Galaxy, side: Side, at?: string): Slot[] {
  const { sites, exposed } = galaxy;
  if (at !== undefined) return iconsOf(galaxy, at).map((icon) => ({ place: at, icon }));
  const slots: Slot[] = [];
  for (const place of SYSTEM_IDS) {
    const site = sites[place];
    if (belongsTo(site, side) && !site.sabotaged && site[enemyOf(side)].length === 0)
      for (const icon of PLACE[place].icons.slice(0, site.subjugated ? 1 : 2)) slots.push({ place, icon });
  }
  const besieged = exposed !== undefined && (sites[exposed].empire.length > 0 || sites[exposed].loyalty === "empire");
  return side === "rebels" && !besieged ? [...slots, ...slotsOf(galaxy, side, BASE)] : slots;
}

/** For each icon, the kind of unit of which the largest share is still in supply. */
export function proposedBuild(galaxy: Galaxy, side: Side, slots: readonly Slot[]): string[] {
  const left: Record<string, number | undefined> = {};
  const supply = (unit: string): number => (left[unit] ??= supplyOf(galaxy, unit));
  return slots.map(({ icon }) => {
    const units = unitsWithIcon(side, icon).filter((unit) => supply(unit) > 0);
    if (units.length === 0) return NOTHING;
    const unit = sortedBy(units, (own) => -supply(own) / UNIT[own].count)[0];
    left[unit] = supply(unit) - 1;
    return unit;
  });
}

function buildDecisions(game: Game, frame: FrameOf<"build">, side: Side): Decision[] {
  const slots = slotsOf(game.world, side, frame.at);
  const order = (units: readonly string[]): Step => {
    frame[side] = slots
      .map(({ place }, at) => ({ unit: units[at], space: PLACE[place].queue }))
      .filter(({ unit }) => unit !== NOTHING);
    return stay();
  };
  const fields = slots.map(({ place, icon }, at) => {
    const options = [...unitsWithIcon(side, icon), NOTHING].map((id) => ({ id, label: nameOf(id) }));
    return pickField(`${at + 1}`, `${PLACE[place].name}, queue ${PLACE[place].queue}`, options);
  });
  const title = "Choose a unit for each resource icon";
  const chosen = decision({ verb: "order", subject: side, side, title }, formOf(fields), (answer) =>
    order(fields.map(({ id }) => pickIn(answer, id))),
  );
  const accept = pick("accept", "Build as proposed", () => order(proposedBuild(game.world, side, slots)));
  return decisionsOf(
    { verb: "build", subject: side },
    { side, title, awaited: "building", picks: [accept], offers: [chosen] },
  );
}

/** Fills the orders that the supply allows, and gives the rest. */
function fill(game: Game, side: Side, orders: readonly Order[]): Order[] {
  const { world } = game;
  const left: Record<string, number | undefined> = {};
  const [met, unmet]: Order[][] = [[], []];
  for (const order of orders) {
    const supply = left[order.unit] ?? supplyOf(world, order.unit);
    left[order.unit] = supply - 1;
    (supply > 0 ? met : unmet).push(order);
  }
  for (const space of [1, 2, 3]) {
    const units = met.filter((order) => order.space === space).map(({ unit }) => unit);
    if (units.length > 0) {
      changeQueue(world, side, space, units);
      say(game, "queued", side, units, space);
    }
  }
  const place = met[0]?.place;
  if (place !== undefined) {
    const units = met.map(({ unit }) => unit);
    addUnits(world, side, place, units);
    say(game, "gained", side, units, place);
    settle(game, [place]);
  }
  return unmet.filter(({ unit }) => UNIT[unit].role !== "station");
}

function gaining(side: Side, units: readonly string[], place: string): Step {
  return done<Frame>([{ kind: "obtain", side, orders: units.map((unit) => ({ unit, place })) }]);
}

export const BUILDING: Procedures<"build" | "obtain" | "produce" | "gain" | "levy" | "enqueue"> = {
  build: {
    run: ({ world }, frame) => {
      if (!frame.entered)
        for (const side of frame.sides) if (slotsOf(world, side, frame.at).length === 0) frame[side] = [];
      frame.entered = true;
      if (frame.sides.some((side) => frame[side] === undefined)) return stay();
      return done(frame.sides.map((side): Frame => ({ kind: "obtain", side, orders: frame[side] ?? [] })));
    },
    ask: (game, frame) =>
      frame.sides.filter((side) => frame[side] === undefined).flatMap((side) => buildDecisions(game, frame, side)),
  },
  /** R10.13 */
  obtain: asking(
    (game, frame) => {
      const { side, orders } = frame;
      if (orders.length === 0) return undefined;
      const { unit } = orders[0];
      const places = PLACE_IDS.filter((id) => game.world.sites[id][side].includes(unit));
      const next = (): Step => {
        frame.orders = orders.slice(1);
        return stay();
      };
      const scraps = picks("place", places, (id) => {
        destroyUnits(game, side, id, [unit]);
        fill(game, side, [orders[0]]);
        settle(game, [id]);
        return next();
      });
      return {
        side,
        title: `No ${nameOf(unit)} is in supply. Destroy one on the map to free it?`,
        awaited: "short of units",
        auto: true,
        picks: [pick("none", "Go without", next), ...scraps],
      };
    },
    {
      enter: (game, frame) => {
        frame.orders = fill(game, frame.side, frame.orders);
      },
    },
  ),
  produce: doing((_game, { cast }) => done([{ kind: "build", sides: [cast.side], at: cast.here }])),
  gain: doing(({ world }, { cast, units, atBase }) => gaining(cast.side, units, atBase ? basePlace(world) : cast.here)),
  levy: asking(
    (_game, frame) => {
      const units = frame.units ?? [];
      if (units.length === frame.shapes.length) return undefined;
      const shape = frame.shapes[units.length];
      const kinds = THEATERS.flatMap((theater) => unitsWithIcon("rebels", `${theater}-${shape}`));
      const options = picks("unit", kinds, (unit) => {
        frame.units = [...units, unit];
        return stay();
      });
      return { side: "rebels", title: `Choose a ${shape} unit`, awaited: "choosing units", picks: options };
    },
    { leave: (_game, { cast, units }) => gaining(cast.side, units ?? [], cast.here) },
  ),
  enqueue: doing((_game, { cast, unit }) => done([{ kind: "obtain", side: cast.side, orders: [{ unit, space: 3 }] }])),
};
