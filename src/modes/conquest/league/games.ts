// L5.1 to L5.3: from two orders to a briefing. No game waits for another.
import { type Arena, DEATH_MATCH, STANDARD_GAME } from "../../../battles/briefing";
import { drawn } from "../../../engine/dice";
import { choice, stay } from "../../../engine/game";
import { reveal } from "../../../engine/log";
import { present } from "../../../lib/collections";
import { brief } from "../rules/battles";
import { ownerName } from "../rules/commanders";
import { changeForce, setRoster } from "../rules/forces";
import { forceOf } from "../rules/map";
import { afterBattle } from "../rules/relisting";
import { fitForBattle, veteransEdge } from "../rules/veterans";
import { ownMission } from "../setup/missions";
import { editionFor, limitFor, planetNamed, type Side, SIDES } from "../setup/settings";
import type { Battle, Contender, Decision, Game, Step, World } from "../world";
import { type Clash, edgeLines, edgeOf, edgeText, type Effort, percentOf, scoreEdgeOf } from "./edge";
import { replaceTheBarred } from "./forces";
import { placeName } from "./front";
import { secondLists } from "./order-form";
import { orderEvent, spy } from "./orders";
import { withProposedPicks } from "./picks";
import { pay, pricesFor } from "./purses";
import { SCENARIOS } from "./scenarios";
import { absenceOf } from "./schedule";
import { commanderIn, type Fixture, type GameBonus, type Order, type Pairing, sideOf } from "./season";
import { changeFixture, changeSeason, fighterIn, frontOf, seasonOf, targetOf } from "./state";

function carryOut(game: Game, fixture: Fixture, side: Side, order: Order): void {
  const { world } = game;
  const [commander, force] = [commanderIn(fixture, side), fighterIn(world, fixture, side)];
  const prices = pricesFor(world, commander, fixture.number);
  if (order.buys.includes("reinforcements")) pay(game, commander, fixture.arena, prices.reinforcements);
  if (order.buys.includes("intelligence")) spy(game, fixture, side, prices.intelligence);
  // The list may have left staging since, or a volunteer's other order may have added one.
  if (force.second === undefined && secondLists(world, force).some(({ id }) => id === order.list)) {
    pay(game, commander, "logistics", prices.logistics, force.id);
    changeForce(world, force.id, { second: order.list });
  }
  if (order.sabotage !== undefined && forceOf(world, order.sabotage)) {
    pay(game, commander, "sabotage", prices.sabotage, order.sabotage);
    changeSeason(world, { pins: [...seasonOf(world).pins, order.sabotage] });
  }
}

function sidesOf({ attacker, defender }: Pairing): Side[] {
  return [sideOf(attacker), sideOf(defender)];
}

export function revealOrders(game: Game, fixture: Fixture): void {
  const { world } = game;
  for (const side of sidesOf(fixture)) {
    const order = present(fixture.orders[side], "the order");
    reveal(game, orderEvent(world, fixture, side, order, false));
    carryOut(game, fixture, side, order);
  }
  const picking = SIDES.filter((side) => fighterIn(world, fixture, side).second !== undefined);
  changeFixture(world, fixture.number, { stage: "lists", picking });
}

/** L4.5. The list that is not picked waits in staging. Which it was stays secret until the briefing. */
export function listDecision(game: Game, fixture: Fixture, side: Side): Decision {
  const { world } = game;
  const { number, picking } = fixture;
  const force = fighterIn(world, fixture, side);
  const second = present(
    world.staged.find(({ id }) => id === force.second),
    "the second list",
  );
  const keep = (): Step => {
    changeFixture(world, number, { picking: picking.filter((other) => other !== side) });
    return stay();
  };
  const swap = (): Step => {
    world.staged = world.staged.map((list) => (list === second ? { ...list, roster: force.roster } : list));
    setRoster(world, force.id, second.roster);
    afterBattle(world, force.id);
    replaceTheBarred(world, force.id);
    return keep();
  };
  const title = `Which list does ${force.id} bring to ${placeName(fixture.arena, planetOf(fixture))}?`;
  const heading = {
    verb: "list",
    battle: number,
    subject: side,
    side,
    commander: force.commander,
    title,
    awaited: `picking a list for battle ${number}`,
  };
  return choice(heading, [
    { id: "first", label: force.roster.title, take: keep },
    { id: "second", label: second.roster.title, take: swap },
  ]);
}

/** A raid is fought where the defender stands. */
export function planetOf(fixture: Fixture): string {
  return targetOf(fixture) ?? fixture.orders[sideOf(fixture.defender)]?.planet ?? "";
}

function clashOf(world: World, fixture: Fixture): Clash {
  const [attacker, defender] = sidesOf(fixture).map((side): Effort => {
    const early: GameBonus[] = fixture.spied.includes(side) ? ["intelligence"] : [];
    return {
      buys: [...early, ...(fixture.orders[side]?.buys ?? [])],
      veterans: veteransEdge(world, commanderIn(fixture, side)),
    };
  });
  const station = fixture.orders[sideOf(fixture.defender)]?.planet ?? "";
  return {
    arena: fixture.arena,
    side: sideOf(fixture.attacker),
    target: targetOf(fixture),
    station,
    score: scoreEdgeOf(world.settings, world.round, seasonOf(world).lead),
    attacker,
    defender,
  };
}

/** L5.2. */
function missionAt(game: Game, planet: string, arena: Arena): string {
  const { settings } = game.world;
  const own = planetNamed(settings, planet)[arena];
  if (own !== STANDARD_GAME && own !== DEATH_MATCH && ownMission(settings, own)?.deathMatch !== true) return own;
  const scenarios = SCENARIOS[editionFor(settings, arena)];
  return scenarios ? drawn(game, scenarios) : STANDARD_GAME;
}

function contender(world: World, fixture: Fixture, side: Side, edge: number): Contender {
  const force = fighterIn(world, fixture, side);
  const [id, standard] = [commanderIn(fixture, side), limitFor(world.settings, fixture.arena)];
  const bonus = percentOf(standard, edge);
  const guest = absenceOf(seasonOf(world), id, fixture.week)?.guest;
  const name = guest === undefined ? ownerName(world, id) : `${guest}, for ${ownerName(world, id)}`;
  const roster = { ...force.roster, units: fitForBattle(world, force, force.roster.units, fixture.number) };
  const corner = {
    force: force.id,
    player: side,
    playedBy: { id, name },
    roster,
    limit: standard + bonus,
    bonus,
    todo: [],
  };
  return withProposedPicks(world, fixture, { ...corner, bonuses: bonus > 0 ? [`+${bonus} edge`] : [] });
}

/** L3.4: a guest whose Steam id is known may take the guest's seat, and report. */
function inviteGuests(game: Game, fixture: Fixture): void {
  for (const side of SIDES) {
    const { guest: name = "", steam } = absenceOf(seasonOf(game.world), commanderIn(fixture, side), fixture.week) ?? {};
    if (steam !== undefined) {
      const others = game.office.guests.filter((other) => other.steam !== steam);
      game.office = { ...game.office, guests: [...others, { steam, name, side, matter: `battle ${fixture.number}` }] };
    }
  }
}

export function openGame(game: Game, fixture: Fixture): void {
  const { world } = game;
  const { number, arena } = fixture;
  const [planet, lines] = [planetOf(fixture), edgeLines(frontOf(world), clashOf(world, fixture))];
  const corners = sidesOf(fixture).map((side, at) =>
    contender(world, fixture, side, at === 0 ? edgeOf(lines) : -edgeOf(lines)),
  );
  const names = [fixture.attacker, fixture.defender].map((commander) => ownerName(world, commander));
  const raid = targetOf(fixture) === undefined ? ["It is a raid: only the win counts."] : [];
  const notes = [...raid, ...edgeText(lines, names, limitFor(world.settings, arena))];
  const battle: Battle = {
    number,
    planet,
    arena,
    mission: missionAt(game, planet, arena),
    corners,
    stage: "preparing",
    notes,
    week: fixture.week,
  };
  world.battles = [...world.battles, battle];
  changeFixture(world, number, { stage: "game" });
  inviteGuests(game, fixture);
  brief(game, battle);
}
