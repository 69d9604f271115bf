// The few operations through which all rules change the map, and the checks that follow each change (R3.2).
import { replacedAt } from "../../../lib/collections";
import { nameOf } from "../data/cards";
import { BASE, CORUSCANT } from "../data/map";
import { SIDE_NAMES, THEATERS, without, type Side } from "../data/terms";
import { DEATH_STAR, joinedForce, UNFINISHED } from "../data/units";
import { disclose, say } from "../events";
import type { Camp, Combat, Front, Game, Leader, Site, Spell, World } from "../world";
import { basePlace, holds, isCaptive, isPopulous, leaderOf, rebelsWon } from "./galaxy";

export const LAST_SPACE = 16;

export function changeSite(world: World, id: string, change: Partial<Site>): void {
  world.sites = { ...world.sites, [id]: { ...world.sites[id], ...change } };
}

export function changeCamp(world: World, side: Side, change: Partial<Camp>): void {
  world[side] = { ...world[side], ...change };
}

export function changeFront(world: World, side: Side, change: Partial<Front>): void {
  world.fronts = { ...world.fronts, [side]: { ...world.fronts[side], ...change } };
}

export function changeSpell(world: World, change: Partial<Spell>): void {
  world.spell = { ...world.spell, ...change };
}

export function changeCombat(world: World, change: Partial<Combat>): void {
  world.combat = { ...(world.combat as Combat), ...change };
}

export function changeLeaders(world: World, ids: readonly string[], change: Partial<Leader>): void {
  world.leaders = world.leaders.map((leader) => (ids.includes(leader.id) ? { ...leader, ...change } : leader));
}

export function sendLeader(game: Game, id: string, at: string): void {
  changeLeaders(game.world, [id], { at });
  say(game, "goes", id, at);
}

export function addUnits(world: World, side: Side, id: string, units: readonly string[]): void {
  changeSite(world, id, { [side]: joinedForce(world.sites[id][side], units) });
}

export function removeUnits(world: World, side: Side, id: string, units: readonly string[]): void {
  changeSite(world, id, { [side]: without(world.sites[id][side], units) });
}

export function changeQueue(
  world: World,
  side: Side,
  space: number,
  added: readonly string[],
  removed: readonly string[] = [],
): void {
  const { queue } = world.fronts[side];
  changeFront(world, side, { queue: replacedAt(queue, space, joinedForce(without(queue[space], removed), added)) });
}

/** The caller settles, since several losses can be one change. */
export function destroyUnits(game: Game, side: Side, id: string, units: readonly string[]): void {
  const { world } = game;
  if (units.length === 0) return;
  removeUnits(world, side, id, units);
  say(game, "lost", side, units, id);
  if (world.combat?.at === id) changeCombat(world, { losses: [...world.combat.losses, ...units] });
  const { queue } = world.fronts.empire;
  // R13.3
  if (units.includes(UNFINISHED) && queue.some((space) => space.includes(DEATH_STAR))) {
    changeFront(world, "empire", { queue: queue.map((space) => space.filter((unit) => unit !== DEATH_STAR)) });
    say(game, "lostQueued", DEATH_STAR);
  }
}

export function setLoyalty(game: Game, id: string, loyalty: Site["loyalty"]): void {
  if (game.world.sites[id].loyalty === loyalty || id === CORUSCANT || !isPopulous(game.world, id)) return;
  changeSite(game.world, id, { loyalty });
  say(game, "loyalty", id, loyalty === "none" ? "neutral" : `loyal to the ${SIDE_NAMES[loyalty]}`);
  settle(game, [id]);
}

/** R9.1, R9.2 */
export function gainLoyalty(game: Game, side: Side, id: string): void {
  const { loyalty } = game.world.sites[id];
  setLoyalty(game, id, loyalty === "none" || loyalty === side ? side : "none");
}

export function end(game: Game, winner: Side, reason: string): void {
  if (game.world.ending) return;
  game.world.ending = { winner, reason: `The ${SIDE_NAMES[winner]} wins: ${reason}` };
  disclose(game, "ended", game.world.ending.reason);
}

/** R14.5, R14.6, R15.2 */
export function gainReputation(game: Game, amount: number): void {
  const { world } = game;
  world.reputation = Math.min(LAST_SPACE, Math.max(world.time, world.reputation - amount));
  say(game, "reputation", world.reputation, world.time);
  settle(game);
}

/** Keeps the notes on where the base can be (R15.9). */
export function narrow(world: World, possible: (id: string) => boolean): void {
  world.suspects = world.suspects.filter((id) => possible(id));
}

/** R12.3, R12.4 */
export function revealBase(game: Game): void {
  const { world } = game;
  const { base } = world;
  addUnits(world, "rebels", base, world.sites[BASE].rebels);
  changeSite(world, BASE, { rebels: [] });
  world.leaders = world.leaders.map((leader) => (leader.at === BASE ? { ...leader, at: base } : leader));
  world.exposed = base;
  world.alarm = base;
  world.suspects = [base];
  disclose(game, "found", base);
}

/** R11.4 */
export function free(game: Game, id: string, at = basePlace(game.world)): void {
  const { world } = game;
  if (world.mission?.side === "rebels" && leaderOf(world, id)?.at === world.mission.here) world.rescued = true;
  changeLeaders(world, [id], { ring: "none", at, detained: false });
  say(game, "rescued", id, at);
}

function search(game: Game, id: string): void {
  const { world } = game;
  const { empire, loyalty, destroyed } = world.sites[id];
  if (world.exposed !== undefined || !(holds(empire, "ground") || loyalty === "empire" || destroyed)) return;
  if (id === world.base) revealBase(game);
  else if (world.suspects.includes(id)) {
    narrow(world, (other) => other !== id);
    disclose(game, "absent", id);
  }
}

/** R9.5 to R9.7 */
function subjugate(game: Game, id: string): void {
  const { world } = game;
  const site = world.sites[id];
  const due = isPopulous(world, id) && site.loyalty !== "empire" && holds(site.empire, "ground");
  if (due === site.subjugated || (due && world.contested === id)) return;
  changeSite(world, id, { subjugated: due });
  say(game, due ? "subjugated" : "freed", id);
}

/** R7.22: a theater is won at once, so that a later retreat does not undo the win. */
function noteWins(world: World, { won = [] }: Combat): void {
  const now = THEATERS.filter((theater) => rebelsWon(world, theater));
  if (now.length > won.length) changeCombat(world, { won: now });
}

/** R3.2, for a change in these places. */
export function settle(game: Game, places: readonly string[] = []): void {
  const { world } = game;
  if (world.base === "" || world.ending) return;
  if (world.combat) noteWins(world, world.combat);
  for (const id of places) search(game, id);
  for (const id of places) subjugate(game, id);
  for (const leader of world.leaders) {
    if (isCaptive(leader) && world.sites[leader.at].empire.length === 0) free(game, leader.id);
  }
  const base = world.sites[world.base];
  if (base.destroyed) end(game, "empire", `the base was destroyed with ${nameOf(world.base)}.`);
  else if (world.exposed !== undefined && base.empire.length > 0 && base.rebels.length === 0)
    end(game, "empire", `the base in ${nameOf(world.base)} has fallen.`);
  else if (world.reputation <= world.time) end(game, "rebels", `the galaxy rises in round ${world.time}.`);
}
