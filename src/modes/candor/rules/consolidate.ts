// C6: the Consolidate table.
import { choice, done, stay } from "../../../engine/game";
import { record } from "../../../engine/log";
import { distinctBy, sortedBy } from "../../../lib/collections";
import { counted } from "../../../lib/text";
import { placeName, some, THEATRES, unitLabel, type Side, type Theatre, type Unit } from "../setup/units";
import type { Choice, Frame, Game, Procedure, Step, World } from "../world";
import { strengthOf } from "./battle-orders";
import { addUnits, areaOf, changeUnit, d6, deed, setContainers, unitsAt } from "./forces";
import { rollArrival, type Arrival } from "./reinforce";

export const CONSOLIDATE_ROWS = [
  "Fighter reassignment",
  "Fighter reserve",
  "Spaceship reassignment",
  "Spaceship reserve",
  "Logistic hub",
  "Upgrade",
];

/** The admiral's pick first: the weakest, then the fewest cards, then the oldest. Ships alike are offered once. */
function spareShips(world: World, side: Side): Unit[] {
  const ships = unitsAt(world, side, "fleet").filter(({ type }) => type === "corvette" || type === "nebulon");
  return distinctBy(
    sortedBy(ships, ({ type, cards }) => strengthOf(world.settings.options, type) * 10 + cards.length),
    ({ id, type, cards }) => (cards.length === 0 ? type : `${id}`),
  );
}

function effectOf(game: Game, side: Side, at: Theatre, row: number): Arrival {
  const { world } = game;
  const told = (effect: string, frames: Frame[] = []): Arrival => ({ dice: "", effect, frames });
  if (row === 1) {
    const fighter = unitsAt(world, side, "fleet").find(({ type }) => type === "fighter");
    if (fighter) changeUnit(world, { ...fighter, at });
    return told(fighter ? "1 fighter comes from the fleet" : "the fleet has no fighter to send");
  }
  if (row === 3) {
    if (spareShips(world, side).length === 0) return told("the fleet has no spaceship to spare");
    return told("1 spaceship comes from the fleet", [{ kind: "reassign", side, to: at }]);
  }
  if (row === 6) return rollArrival(game, side, at);
  const { hubFighters, hubContainers } = world.settings.options;
  const type = row === 4 ? "corvette" : "fighter";
  const count = row === 5 ? hubFighters : 1;
  addUnits(world, side, at, type, count);
  if (row !== 5 || at === "convoy") return told(some(count, type));
  setContainers(world, at, side, areaOf(world, at).containers[side] + hubContainers);
  return told(`${some(count, type)} and ${counted(hubContainers, "container")}`);
}

function resolve(game: Game, side: Side, at: Theatre, row: number, before: string): readonly Frame[] {
  const { dice, effect, frames } = effectOf(game, side, at, row);
  const name = CONSOLIDATE_ROWS[row - 1];
  record(game, {
    kind: "consolidate",
    side,
    at,
    dice: before + dice,
    effect: `${name}${row === 6 ? "." : ":"} ${effect}`,
  });
  return frames;
}

/** `before` holds the dice that chose the action and the area, if any did. */
export function consolidate(game: Game, side: Side, at: Theatre, before = ""): readonly Frame[] {
  const row = d6(game);
  return resolve(game, side, at, row, `${before}${row}`);
}

/** C6.2. */
export function rollConsolidate(game: Game, side: Side, before: string): readonly Frame[] {
  const first = d6(game);
  let [dice, area] = [`${before}${first}`, first];
  if (!game.world.settings.options.singleConsolidateRoll) return consolidate(game, side, THEATRES[first - 1], dice);
  while (area === 6) {
    area = d6(game);
    dice += `${area}`;
  }
  return resolve(game, side, THEATRES[area - 1], first, dice);
}

function send(game: Game, ship: Unit, at: Theatre): Step {
  changeUnit(game.world, { ...ship, at });
  deed(game, ship.side, `sends ${unitLabel(ship)} to ${placeName(at)}`);
  return done();
}

/** C6.3. */
export const reassign: Procedure<"reassign"> = {
  run: (game, { side, to }) => {
    const ships = spareShips(game.world, side);
    return game.world[side].admiral || ships.length === 1 ? send(game, ships[0], to) : stay();
  },
  ask: (game, { side, to }) => {
    const choices = spareShips(game.world, side).map((ship): Choice => ({
      id: `${ship.id}`,
      label: unitLabel(ship),
      take: () => send(game, ship, to),
    }));
    const title = `Send a spaceship of the fleet to ${placeName(to)}`;
    return [choice({ verb: "reassign", subject: side, side, title, awaited: "reassigning a spaceship" }, choices)];
  },
};
