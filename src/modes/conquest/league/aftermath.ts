// L5.4: what the week's games change, once all of them are in.
import type { Arena } from "../../../battles/briefing";
import { deathsIn, type Report, reportSummary } from "../../../battles/report";
import { record } from "../../../engine/log";
import { briefingOf } from "../rules/briefing";
import { keepResult, ownerName } from "../rules/commanders";
import { debrief } from "../rules/debriefing";
import { changeCamp, travel } from "../rules/forces";
import { forceOf } from "../rules/map";
import { kill } from "../rules/pilots";
import { afterBattle } from "../rules/relisting";
import { endCampaign } from "../rules/victory";
import type { Side } from "../setup/settings";
import type { Battle, Contender, Game } from "../world";
import { replaceTheBarred } from "./forces";
import { holderOf, refuge } from "./front";
import { verdictOf } from "./score";
import { type Fixture, type Holding, sideOf } from "./season";
import { changeSeason, frontOf, moverOf, seasonOf, targetOf, totalsIn } from "./state";

export function changeHolder(game: Game, side: Side, arena: Arena, planet: string): void {
  const { world } = game;
  const taken = (held: readonly Holding[]): Holding[] =>
    held.map((own) => (own.planet === planet ? { planet, owner: side } : own));
  if (arena === "space") changeSeason(world, { orbits: taken(seasonOf(world).orbits) });
  else world.holdings = taken(world.holdings);
  record(game, { kind: arena === "space" ? "orbit" : "captured", planet, side });
}

function moveTo(game: Game, id: string, planet: string, retreat: boolean): void {
  const force = forceOf(game.world, id);
  if (force && force.at !== planet) travel(game, id, [force.at, planet], retreat);
}

function settle(game: Game, fixture: Fixture, battle: Battle, report: Report): void {
  const { world } = game;
  const { number, arena, corners } = battle;
  const [briefing, target] = [briefingOf(world, battle), targetOf(fixture)];
  record(game, { kind: "result", number, summary: reportSummary(briefing, report) });
  keepResult(world, battle, report, { week: fixture.week, raid: target === undefined ? true : undefined });
  debrief(game, battle, report);
  [fixture.attacker, fixture.defender].forEach((commander, corner) => {
    for (const name of deathsIn(briefing, report, corner)) kill(game, commander, name);
    afterBattle(world, corners[corner].force);
  });
  if (target !== undefined && report.winner === "attacker") changeHolder(game, corners[0].player, arena, target);
  const loser = report.winner === "attacker" ? fixture.defender : fixture.attacker;
  const { salvage } = world.settings.options;
  if (report.winner === "draw" || report.finish === "forfeited" || salvage === 0) return;
  const side = sideOf(loser);
  changeCamp(world, side, { credits: world[side].credits + salvage });
  record(game, { kind: "salvage", side, name: ownerName(world, loser), credits: salvage });
}

/** Done after every capture, so that nobody falls back to a system that is lost in the same week. */
function regroup(game: Game, fixture: Fixture, { corners, arena }: Battle, { winner }: Report): void {
  const [target, station] = [targetOf(fixture), fixture.orders[corners[1].player]?.planet ?? ""];
  const fallBack = ({ force, player }: Contender, toward: string): void =>
    moveTo(game, force, refuge(frontOf(game.world), player, arena, target ?? toward, toward), true);
  if (target !== undefined && winner === "attacker") {
    moveTo(game, corners[0].force, target, false);
    fallBack(corners[1], station);
    return;
  }
  moveTo(game, corners[1].force, station, false);
  if (target !== undefined && winner === "defender")
    fallBack(corners[0], forceOf(game.world, corners[0].force)?.at ?? target);
}

/** A force never stays on a planet or in an orbit that its side has lost. */
export function leaveLostSystems(game: Game): void {
  const { world } = game;
  const front = frontOf(world);
  for (const force of world.forces) {
    const { side, arena, at } = moverOf(force);
    if (holderOf(front, arena, at) !== side)
      moveTo(game, force.id, refuge(front, side, arena, at, world.settings.homes[side]), true);
  }
}

export function settleGames(game: Game): void {
  const { world } = game;
  const played = seasonOf(world).fixtures.flatMap((fixture) => {
    const battle = world.battles.find(({ number, stage }) => number === fixture.number && stage === "confirmed");
    return battle?.report ? [{ fixture, battle, report: battle.report }] : [];
  });
  const deaths = world.dead.length;
  for (const { fixture, battle, report } of played) settle(game, fixture, battle, report);
  for (const { fixture, battle, report } of played) regroup(game, fixture, battle, report);
  leaveLostSystems(game);
  if (world.dead.length > deaths) for (const { id } of world.forces) replaceTheBarred(world, id);
  world.battles = world.battles.filter(({ stage }) => stage !== "confirmed");
  changeSeason(world, {
    fixtures: seasonOf(world).fixtures.filter((own) => !played.some(({ fixture }) => fixture === own)),
  });
}

/** L9.2. */
export function endSeason(game: Game): void {
  const { winner, why } = verdictOf(totalsIn(game.world));
  endCampaign(game, winner, why);
}
