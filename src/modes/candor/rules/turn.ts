// C3: the turn.
import { choice, done, stay } from "../../../engine/game";
import { bookmark } from "../../../engine/gm-records";
import { record } from "../../../engine/log";
import { AREAS, ORDER, type Side } from "../setup/units";
import { IDLE, type Frame, type Game, type Procedure, type Step, type World } from "../world";
import { changeActivity, d6, playersOf } from "./forces";
import { positionOf } from "./position";

/** C3.5. */
export const turn: Procedure<"turn"> = {
  run: (game) => {
    const { world } = game;
    world.turn++;
    world.phase = "actions";
    world.activity = IDLE;
    record(game, { kind: "turn", turn: world.turn, of: world.settings.options.turns, position: positionOf(world) });
    bookmark(game, { group: "turn", key: `turn ${world.turn}`, label: `the start of turn ${world.turn}` }, 3);
    return done<Frame>([
      { kind: "command" },
      ...AREAS.map((area): Frame => ({ kind: "area", area })),
      ...ORDER.map((raider): Frame => ({ kind: "raid", raider })),
      { kind: "reckoning" },
    ]);
  },
};

/** C2.1. */
export function repOf(world: Readonly<World>, side: Side): number {
  const { admiralRep, playerRep } = world.settings.options;
  return world[side].admiral ? admiralRep : playerRep;
}

/** C3.2. */
function rollRep(game: Game, side: Side): Step {
  let [dice, actions] = ["", 0];
  for (let i = repOf(game.world, side); i > 0; i--) {
    const face = d6(game);
    dice += `${face}`;
    if (face <= game.world.settings.options.successOn) actions++;
  }
  changeActivity(game.world, side, { rep: dice, actions });
  record(game, { kind: "rep", side, dice, actions, admiral: game.world[side].admiral });
  return stay();
}

/** Players act before admirals. */
export function nextToAct(world: Pick<World, Side | "activity">): Side | undefined {
  return [...playersOf(world), ...ORDER].find((side) => !world.activity[side].acted);
}

export const command: Procedure<"command"> = {
  run: (game, frame) => {
    const { world } = game;
    // Two admirals play one turn at a click, so that it can be watched.
    if (!frame.begun && playersOf(world).length === 0) return stay();
    frame.begun = true;
    for (const side of ORDER) if (world[side].admiral && world.activity[side].rep === undefined) rollRep(game, side);
    const side = nextToAct(world);
    if (side === undefined) {
      world.phase = "battles";
      return done();
    }
    if (world.activity[side].rep === undefined) return stay();
    const { largeWar, largeWarRolls } = world.settings.options;
    const more: Frame[] = largeWar ? [{ kind: "arrivals", side, dice: 1, left: largeWarRolls }] : [];
    return stay<Frame>([...more, { kind: "actions", side }]);
  },
  ask: (game, frame) => {
    const { world } = game;
    if (!frame.begun) {
      const take = (): Step => {
        frame.begun = true;
        return stay();
      };
      const title = `Play turn ${world.turn}`;
      return ORDER.map((side) =>
        choice({ verb: "play", subject: side, side, title, awaited: `ready for turn ${world.turn}` }, [
          { id: "play", label: title, take },
        ]),
      );
    }
    const side = nextToAct(world) ?? "empire";
    const heading = { verb: "roll", subject: side, side, title: "Roll for your actions", awaited: "about to roll REP" };
    return [choice(heading, [{ id: "roll", label: "Roll REP", take: () => rollRep(game, side) }])];
  },
};
