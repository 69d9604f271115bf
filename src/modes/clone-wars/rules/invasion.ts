// W7: an invasion, from the naming of its figures to what it leaves on the map.
import { done, stay } from "../../../engine/game";
import { record } from "../../../engine/log";
import { omitted, present } from "../../../lib/collections";
import { figureNamed } from "../setup/book";
import { FACTION, type Army } from "../setup/colours";
import { APPRENTICE, BASIC, characterOf, SIDIOUS, VADER } from "../setup/figures";
import { NAMES } from "../setup/map";
import type { Battle, Detail, Frame, Game, Procedure, Run, World } from "../world";
import { fielded } from "./battle/briefing";
import { askForDice, closeBattle, fightDecisions, isSettled, openBattle, reportFlow, rollOn } from "./battle/fight";
import { terrainFor } from "./battle/terms";
import { holds, joinedBy, left, plus, taken, type Stack, type Troop } from "./battle/troops";
import { routeId, type Force } from "./forces";
import { changeHolding, die, setHolding, troopOf } from "./galaxy";
import { ambush, liftToken, useToken, winToken } from "./tokens";
import { end, judgeLoss } from "./victory";

/** W9.3: Vader waits in the Apprentice's battle. */
function withHeir({ settings }: World, troops: Stack): Stack {
  return holds(troops, APPRENTICE) ? joinedBy(troops, [{ ...troopOf(settings, VADER), after: APPRENTICE }]) : troops;
}

/** The attackers stay on their planet until the battle is settled. Without a `run`, it is fought with miniatures. */
export function invade(game: Game, { from, to }: Detail, { counts, ships }: Force, run: Run | undefined): Frame {
  const { world } = game;
  const target = world.holdings[to];
  world.turn = { ...world.turn, step: "invading", routes: [...world.turn.routes, routeId(from, to)] };
  const battle = openBattle(game, {
    planets: [to],
    from,
    terrain: terrainFor(die(game, 20)),
    corners: [
      { colour: world.active, troops: withHeir(world, taken(world.holdings[from].troops, counts)), ships },
      { colour: present(target.owner, "the defender"), troops: withHeir(world, target.troops), ships: target.ships },
    ],
    run,
  });
  if (run !== undefined || world.settings.options.battles === "dice") askForDice(game, battle, world.active);
  return { kind: "invasion" };
}

/** W5.4: a destroyed unique never comes back. The Apprentice lives on as Vader, and Sidious returns. */
export function bury(world: World, losses: Stack): void {
  const dead = losses.filter(({ unique, name }) => unique && name !== APPRENTICE && name !== SIDIOUS);
  const characters = dead.map(({ name }) => characterOf(figureNamed(world.settings, name)));
  if (dead.length > 0) world.fallen = [...world.fallen, ...characters.filter((name) => !world.fallen.includes(name))];
}

function survivors(troops: Stack, lost: readonly number[]): Stack {
  const alive = left(troops, lost);
  return alive.flatMap((troop): Troop[] =>
    troop.after === undefined ? [troop] : holds(alive, troop.after) ? [] : [omitted(troop, "after")],
  );
}

/** W7.6, W7.7, W6.6 and W9.8. */
function settle(game: Game, battle: Battle): void {
  const { world } = game;
  const { settings } = world;
  const { verdict, lost } = closeBattle(world, battle);
  const [from, [planet], { corners }] = [present(battle.from, "the origin"), battle.planets, battle];
  const [attacker, defender] = corners.map(({ colour }) => colour as Army);
  const losses = corners.map(({ troops }, at) => taken(troops, lost[at]));
  const [returning, standing] = corners.map(({ troops }, at) => survivors(troops, lost[at]));
  const result = verdict === "withdrew" || verdict === "mutual" ? verdict : standing.length === 0 ? "taken" : "held";
  record(game, {
    kind: "settled",
    battle: battle.number,
    colour: attacker,
    planets: [planet],
    result,
    colours: [attacker, defender],
    forces: corners.map((corner) => fielded(corner)),
    losses,
  });
  for (const stack of losses) bury(world, stack);

  const origin = world.holdings[from];
  const behind = left(
    origin.troops,
    origin.troops.map(({ name }) => corners[0].troops.find((own) => own.name === name)?.count ?? 0),
  );
  const hasToken = world.holdings[planet].token === true;
  const face = hasToken && (result === "taken" || battle.token === "used") ? liftToken(world, planet) : undefined;
  if (result !== "taken") {
    const guard = result === "mutual" ? [troopOf(settings, BASIC[FACTION[defender]])] : [];
    const risen = holds(losses[1], SIDIOUS) ? [troopOf(settings, SIDIOUS)] : [];
    changeHolding(world, from, { troops: joinedBy(behind, returning) });
    changeHolding(world, planet, { troops: joinedBy(standing, [...guard, ...risen]) });
    return;
  }
  const { ships } = corners[0];
  changeHolding(world, from, { troops: behind, ships: plus(origin.ships, ships, -1) });
  setHolding(world, planet, { owner: attacker, troops: returning, ships });
  if (!world.turn.beaten.includes(defender)) world.turn = { ...world.turn, beaten: [...world.turn.beaten, defender] };
  if (face !== undefined) winToken(game, attacker, face);
  if (holds(losses[1], SIDIOUS)) end(game, "republic", `${SIDIOUS} falls with ${NAMES[planet]}`);
  else judgeLoss(game, defender);
}

export const invasion: Procedure<"invasion"> = {
  run: (game) => {
    const { world } = game;
    const [battle] = world.battles;
    // W8.4: dice always take the token.
    const waits = battle.wounds && battle.token !== "used" && world.holdings[battle.planets[0]].token;
    rollOn(game, waits ? useToken(game, battle) : battle);
    if (!isSettled(world.battles[0])) return stay();
    settle(game, world.battles[0]);
    return done();
  },
  ask: (game) => {
    const [battle] = game.world.battles;
    const undecided =
      battle.token === undefined && battle.asked === undefined && game.world.holdings[battle.planets[0]].token;
    return undecided ? [ambush(game, battle)] : fightDecisions(game, battle, reportFlow(game, battle, settle));
  },
};
