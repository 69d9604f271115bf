// Activations, and the moves that cards make (section 6, R12.2, R16.4).
import { decision, done } from "../../../engine/game";
import { refuse } from "../../../lib/result";
import { nameOf } from "../data/cards";
import { BASE, PLACE, SYSTEM_IDS } from "../data/map";
import { repeated, type Side } from "../data/terms";
import { say } from "../events";
import type { Game, Procedures, Step, World } from "../world";
import { asking, doing, pick, picks } from "./ask";
import { addUnits, changeLeaders, narrow, removeUnits, settle } from "./changes";
import type { Frame, Move } from "./frames";
import { basePlace, inTheater } from "./galaxy";
import { refugesFrom } from "./targets";
import { fullest, lanesOf, moveFault, type Lane } from "./transport";

function isNear(one: string, other: string): boolean {
  return one === other || PLACE[one].neighbors.includes(other);
}

export function activation({ base, exposed }: World, side: Side, to: string): Frame {
  const hidden = side === "rebels" && exposed === undefined;
  const from =
    to === BASE
      ? [base, ...PLACE[base].neighbors]
      : [...PLACE[to].neighbors, ...(hidden && isNear(base, to) ? [BASE] : [])];
  // In the map's order, since the log would otherwise name the base's system first.
  const ordered = to === BASE ? SYSTEM_IDS.filter((id) => from.includes(id)) : from;
  return { kind: "move", move: { side, to, from: ordered, terms: {}, purpose: "activation", leaders: [] } };
}

function shift(game: Game, side: Side, units: readonly string[], from: string, to: string): void {
  removeUnits(game.world, side, from, units);
  addUnits(game.world, side, to, units);
  say(game, "moved", side, units, from, to);
}

/** R6.5 */
function carryOut(game: Game, move: Move, lanes: readonly Lane[], amounts: readonly number[]): Step {
  const { world } = game;
  const { side, to, purpose } = move;
  const going = lanes.map((lane, at) => ({ ...lane, most: amounts[at] })).filter(({ most }) => most > 0);
  const origins = move.from.filter((id) => going.some(({ from }) => from === id));
  if (purpose === "retreat") {
    changeLeaders(world, move.leaders, { at: to });
    say(game, "retreated", move.leaders, to);
  }
  for (const origin of origins) {
    const units = going
      .filter(({ from, captive }) => from === origin && !captive)
      .flatMap(({ unit, most }) => repeated(unit, most));
    shift(game, side, units, origin, to);
    // A step into or out of the base space shows that the base is near.
    const door = to === BASE ? origin : origin === BASE ? to : undefined;
    if (purpose === "activation" && door !== undefined) narrow(world, (id) => isNear(id, door));
  }
  for (const { unit, from, captive } of going) {
    if (captive) {
      changeLeaders(world, [unit], { at: to });
      say(game, "moved", side, unit, from, to);
    }
  }
  if (purpose !== "retreat") world.contested = to;
  settle(game, [to, ...origins]);
  return done(purpose === "retreat" ? [] : [{ kind: "combat", side, at: to, origins }]);
}

export const MOVEMENT: Procedures<"move" | "activate" | "transfer" | "expel" | "fight"> = {
  move: asking(
    (game, { move }) => {
      const { side, to, purpose } = move;
      const lanes = lanesOf(game.world, move);
      // Whether the base space is in reach is a secret, so the Rebels are asked in any case (R15.10).
      const secretive = side === "rebels" && purpose === "activation" && game.world.exposed === undefined;
      if (lanes.length === 0 && !secretive) return undefined;
      const title = `${purpose === "retreat" ? "Retreat" : "Move"} units to ${nameOf(to)}`;
      const none = pick("none", "Move nothing", () => carryOut(game, move, [], []));
      const all = pick("all", "Move all that fits", () => carryOut(game, move, lanes, fullest(move, lanes)));
      const amounts = lanes.map(({ from, unit, least, most }) => ({
        label: `${nameOf(unit)} from ${nameOf(from)}`,
        least,
        most,
      }));
      const chosen = decision<Frame>({ verb: "bring", side, title }, { kind: "amounts", amounts }, (answer) => {
        const fault = moveFault(move, lanes, answer.amounts ?? []);
        return fault === undefined ? carryOut(game, move, lanes, answer.amounts ?? []) : refuse(fault);
      });
      const options = purpose === "retreat" ? [all] : [none, all];
      return { side, title, awaited: "moving units", picks: options, offers: [chosen] };
    },
    { leave: (game, { move }) => carryOut(game, move, [], []) },
  ),
  activate: doing(({ world }, { cast }) => done([activation(world, cast.side, cast.here)])),
  transfer: doing(({ world }, { cast: { side, here, leaders }, origin, terms }) => {
    const from = origin === "base" ? [basePlace(world)] : SYSTEM_IDS;
    return done([{ kind: "move", move: { side, to: here, from, terms, purpose: "card", leaders } }]);
  }),
  expel: asking((game, { cast: { here } }) => ({
    side: "empire",
    title: `Choose where your ground units go from ${nameOf(here)}`,
    awaited: "withdrawing ground units",
    auto: true,
    picks: picks("place", refugesFrom(game.world, here), (to) => {
      shift(game, "empire", inTheater(game.world.sites[here].empire, "ground"), here, to);
      settle(game, [here, to]);
    }),
  })),
  fight: doing((_game, { cast }) => done([{ kind: "combat", side: cast.side, at: cast.here, origins: [] }])),
};
