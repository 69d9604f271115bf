// C10.11 and C10.12: how the admiral carries out his orders.
import type { BotAnswer } from "../../../engine/bot";
import { sortedBy } from "../../../lib/collections";
import { picking } from "../../../shell/bots/answers";
import { raiding } from "../rules/squadrons";
import type { ForceView } from "../view";
import { type Logbook, withoutOrder } from "./admiral-orders";
import { armiesFor, joinReply, pilotReply } from "./common-answers";
import type { Staff } from "./own-forces";

function mayMove(staff: Staff, { moved }: Logbook, { id }: ForceView): boolean {
  return !moved.includes(id) && staff.prompt(`move:${id}`)?.closed === undefined;
}

/** As far along the path as jumps and room allow. A force that can go nowhere loses its order. */
function advance(staff: Staff, book: Logbook, force: ForceView, path: readonly string[]): BotAnswer | undefined {
  const at = staff.furthest(force, path);
  if (at === undefined) {
    book.orders = withoutOrder(book, force.id);
    return undefined;
  }
  book.moved = [...book.moved, force.id];
  book.orders = book.orders.map((order) => (order.force === force.id ? { ...order, at } : order));
  const endsRaid = book.orders.some((order) => order.force === force.id && order.raid === true && order.to === at);
  return endsRaid ? { prompt: `move:${force.id}`, answer: raiding(at) } : picking(`move:${force.id}`, at);
}

export function squadronReply(staff: Staff, book: Logbook): BotAnswer {
  const { chart } = staff;
  const hostile = staff.hostile();
  for (const { force, to } of book.orders) {
    const squadron = staff.force(force);
    if (squadron?.kind === "squadron" && mayMove(staff, book, squadron)) {
      const path = chart.path(squadron.at, to);
      const fight = path.findIndex((planet) => hostile[chart.placeOf(planet)]);
      const reply = advance(staff, book, squadron, fight < 0 ? path : path.slice(0, fight + 1));
      if (reply) return reply;
    }
  }
  return pilotReply(staff) ?? picking("pass", "squadrons");
}

/** Empty where there is none. */
function safePath(staff: Staff, hostile: readonly boolean[], from: string, to: string): string[] {
  const { chart, options, side } = staff;
  const escorted = !options.escortRequired || staff.forces(side, "squadron").some(({ at }) => at === to);
  return escorted && !hostile[chart.placeOf(from)] && !hostile[chart.placeOf(to)] ? chart.path(from, to, hostile) : [];
}

/** Heads for the nearest of the planets that has a safe path. */
function headFor(staff: Staff, book: Logbook, force: ForceView, planets: readonly string[]): BotAnswer | undefined {
  const hostile = staff.hostile();
  for (const to of sortedBy(planets, (planet) => staff.chart.between(force.at, planet))) {
    const path = safePath(staff, hostile, force.at, to);
    if (path.length > 0) return advance(staff, book, force, path);
  }
  return undefined;
}

export function armyReply(staff: Staff, book: Logbook): BotAnswer {
  const { war, side, enemy, home, chart, options } = staff;
  const armies = staff.forces(side, "army");
  const invader = armies.find(({ id, at }) => staff.may(`invade:${id}`, at));
  let reply = joinReply(staff) ?? (invader && picking(`invade:${invader.id}`, invader.at));

  const count = (planet: string): number => armies.filter(({ at }) => at === planet).length;
  const held = war.planets.some((planet) => planet.home === side);
  const threatened = held && staff.forces(enemy, "army").some(({ at }) => chart.between(home, at) <= 2);
  const isFree = (army: ForceView): boolean =>
    mayMove(staff, book, army) && !(threatened && army.at === home && count(home) === 1);
  for (const { force, to } of book.orders) {
    const army = armies.find(({ id }) => id === force);
    if (!reply && army && isFree(army))
      reply = advance(staff, book, army, safePath(staff, staff.hostile(), army.at, to));
  }
  const prizes = war.planets.filter(({ name, owner }) => owner !== side && count(name) < options.room);
  for (const army of armies) {
    const idle = !book.orders.some(({ force }) => force === army.id);
    if (!reply && idle && isFree(army))
      reply = headFor(
        staff,
        book,
        army,
        prizes.map(({ name }) => name),
      );
  }
  // C10.13.
  for (const hero of staff.forces(side, "hero")) {
    const camps = chart.names.filter((name) => armiesFor(staff, hero).some(({ at }) => at === name));
    if (!reply && mayMove(staff, book, hero)) reply = headFor(staff, book, hero, camps);
  }
  return reply ?? picking("pass", "armies");
}
