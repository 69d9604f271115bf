// C8.1, C8.4 and C8.5: where there is a battle, and what happens where there is none.
import { spaceEffects } from "../../../battles/missions/convoy";
import { choice, done, stay } from "../../../engine/game";
import { record, reveal } from "../../../engine/log";
import { enemyOf, ORDER, placeName, SIDES, some, type AreaId, type Side, type Theatre } from "../setup/units";
import type { Frame, Game, Procedure, Step, World } from "../world";
import { groupLabel, groupsOf } from "./battle-orders";
import { briefingOf } from "./briefing";
import {
  anyArmed,
  areaOf,
  award,
  changeActivity,
  deed,
  hold,
  removeUnits,
  setContainers,
  unitsAt,
  unitsIn,
} from "./forces";
import { killValue, retrieval } from "./score";

function join(game: Game, theatre: Theatre, attacker: Side, relieved = false): Step {
  const { world } = game;
  const number = ++world.battleCount;
  world.battle = { number, theatre, attacker, relieved, stage: "fighting" };
  const briefing = briefingOf(world, world.battle);
  const [rebels, empire] = SIDES.map((side) => groupsOf(briefing, side).map((group) => groupLabel(group)));
  record(game, { kind: "battle", number, theatre, attacker, forces: { rebels, empire } });
  if (theatre === "convoy" && world.settings.options.spaceEffects) {
    const { text, obstacles, nebula } = spaceEffects(game);
    world.battle = { ...world.battle, space: { obstacles, nebula } };
    reveal(game, { kind: "notice", text });
  }
  return done<Frame>([{ kind: "battle" }]);
}

function attackerIn(world: World, id: AreaId): Side {
  const assigned = ORDER.filter((side) => world.activity[side].assigned === id);
  return assigned.length === 1 ? assigned[0] : enemyOf(areaOf(world, id).holder ?? "empire");
}

function occupy(game: Game, id: AreaId, side: Side): void {
  const { world } = game;
  const { options } = world.settings;
  const enemy = enemyOf(side);
  const transports = unitsAt(world, enemy, id).map((unit) => unit.id);
  const containers = areaOf(world, id).containers[enemy];
  hold(game, id, side);
  if (transports.length + containers === 0) return;
  removeUnits(world, transports);
  setContainers(world, id, enemy, 0);
  const what = `${some(transports.length, "transport")} destroyed`;
  deed(game, side, `clears ${placeName(id)} unopposed`);
  award(game, side, [
    retrieval(options, containers),
    { what, points: transports.length * killValue(options, "transport") },
  ]);
}

export const area: Procedure<"area"> = {
  run: (game, { area: id }) => {
    const { world } = game;
    const armed = ORDER.filter((side) => anyArmed(unitsIn(world, side, id)));
    if (armed.length === 1) occupy(game, id, armed[0]);
    if (armed.length < 2) return done();
    for (const side of ORDER) {
      if (world[side].fleet === id && unitsAt(world, side, "fleet").length > 0)
        changeActivity(world, side, { fought: true });
    }
    return join(game, id, attackerIn(world, id));
  },
};

function mayRelieve(world: World, side: Side): boolean {
  const { assigned, fought } = world.activity[side];
  return assigned === undefined && !fought && unitsAt(world, side, "fleet").length > 0;
}

function answerRaid(game: Game, owner: Side, relieved: boolean): Step {
  deed(game, owner, relieved ? "sends its fleet to the aid of its convoy" : "leaves its convoy to the escort");
  return join(game, "convoy", enemyOf(owner), relieved);
}

export const raid: Procedure<"raid"> = {
  run: (game, { raider }) => {
    const { world } = game;
    const owner = enemyOf(raider);
    if (world.activity[raider].assigned !== "convoy") return done();
    if (unitsAt(world, raider, "fleet").length === 0) {
      deed(game, raider, "calls off its raid, since its fleet is empty");
      return done();
    }
    if (!mayRelieve(world, owner)) return join(game, "convoy", raider);
    return world[owner].admiral ? answerRaid(game, owner, true) : stay();
  },
  ask: (game, { raider }) => {
    const side = enemyOf(raider);
    const title = "Your convoy is raided. Does the fleet come to its aid?";
    return [
      choice({ verb: "relief", subject: side, side, title, awaited: "deciding whether to aid its convoy" }, [
        { id: "send", label: "Send the fleet", take: () => answerRaid(game, side, true) },
        { id: "hold", label: "Hold the fleet back", take: () => answerRaid(game, side, false) },
      ]),
    ];
  },
};
