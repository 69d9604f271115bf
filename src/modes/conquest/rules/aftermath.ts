// G7 and G8: what follows from a confirmed report.
import type { Briefing } from "../../../battles/briefing";
import { type FieldedUnit, unitLine } from "../../../battles/fielded-list";
import { deathsIn, type Report, reportSummary } from "../../../battles/report";
import { choice, done, stay } from "../../../engine/game";
import { record } from "../../../engine/log";
import { distinctBy, omitted, present } from "../../../lib/collections";
import { listed } from "../../../lib/text";
import type { Battle, Choice, Frame, Game, Procedure, Step } from "../world";
import { defendersIn, endAssault } from "./assaults";
import { briefingOf } from "./briefing";
import { keepResult } from "./commanders";
import { debrief, takeBack } from "./debriefing";
import { changeForce, remove, setUnits } from "./forces";
import { destroyArmy } from "./heroes";
import { type Toll, tollsOf, verdictOn } from "./losses";
import { defendersAt, forceOf } from "./map";
import { isEngaged, joinPilots, kill, removeTheDead } from "./pilots";
import { afterBattle } from "./relisting";
import { hasRetreat } from "./retreat";
import { capture, judgeSurvival } from "./victory";

/** Carries out the verdict on one squadron, and gives what its owner has yet to decide. */
function settle(game: Game, toll: Toll): Frame[] {
  const { force, lost, survivors, bonusShips } = toll;
  const verdict = verdictOn(toll);
  if (verdict === "destroyed" || verdict === "beaten") {
    remove(game, force.id, verdict);
    return [];
  }
  // G7.1: losses stay until Reinforcement, for the winner too.
  const losses = [...(force.losses ?? []), ...lost];
  if (lost.length > 0) changeForce(game.world, force.id, { roster: { ...force.roster, units: survivors }, losses });
  if (verdict === "holds") return [];
  if (verdict === "retreats") return [{ kind: "retreat", force: force.id }];
  return [{ kind: "keepShip", force: force.id, ships: distinctBy(bonusShips, (ship) => unitLine(ship)) }];
}

function afterSpace(game: Game, battle: Battle, briefing: Briefing, report: Report): Frame[] {
  const frames = tollsOf(game.world, battle, report).flatMap((toll) => settle(game, toll));
  // G7.4, and for neutrals G7.8.
  battle.corners.forEach(({ player, playedBy, neutral }, corner) => {
    for (const name of deathsIn(briefing, report, corner))
      kill(game, neutral ? "neutral" : (playedBy?.id ?? player), name);
  });
  return frames;
}

/** G8.1 and G8.2. The winner is at full strength again, and a draw is a failed invasion. */
function afterGround(game: Game, { corners, planet }: Battle, report: Report): void {
  const { world } = game;
  const won = report.winner === "attacker";
  destroyArmy(game, present(forceOf(world, corners[won ? 1 : 0].force), "the loser"), "destroyed");
  if (won && defendersAt(world, corners[0].player, planet, "ground").length === 0)
    capture(game, corners[0].player, planet);
}

/** Carries out a report, and gives what the owners of the squadrons have yet to decide. */
export function settleBattle(game: Game, battle: Battle, report: Report): Frame[] {
  const { world } = game;
  let frames: Frame[] = [];
  if (battle.arena === "space") frames = afterSpace(game, battle, briefingOf(world, battle), report);
  else afterGround(game, battle, report);
  world.battles = world.battles.filter((open) => open !== battle);
  removeTheDead(
    game,
    world.forces.filter(({ id }) => !isEngaged(world, id)),
  );
  joinPilots(game);
  judgeSurvival(game);
  return frames;
}

export const aftermath: Procedure<"aftermath"> = {
  run: (game, { number }) => {
    const { world } = game;
    const battle = present(
      world.battles.find((open) => open.number === number),
      "the battle",
    );
    const report = present(battle.report, "the report");
    const attacker = battle.corners[0].force;
    record(game, { kind: "result", number, summary: reportSummary(briefingOf(world, battle), report) });
    keepResult(world, battle, report);
    const routed = battle.arena === "space" ? undefined : report.winner === "attacker" ? 1 : 0;
    const living = debrief(game, battle, report, routed);
    const frames = settleBattle(game, battle, report);
    battle.corners.forEach(({ force }, corner) => {
      takeBack(world, force, living[corner]);
      afterBattle(world, force);
    });
    // Those who were taken back may have had crew who are dead now.
    if (living[0].length + living[1].length > 0)
      removeTheDead(
        game,
        world.forces.filter(({ id }) => !isEngaged(world, id)),
      );
    if (report.winner !== "attacker") endAssault(world, attacker);
    return done([...frames, { kind: "pressOn", attacker }, { kind: "secure", planet: battle.planet }]);
  },
};

function keep(game: Game, id: string, ship: FieldedUnit): Step {
  const force = present(forceOf(game.world, id), "the winner");
  setUnits(game.world, force, [...force.roster.units, omitted(ship, "bonus")]);
  return done();
}

/** G3.6: a winner with only bonus ships left keeps one. */
export const keepShip: Procedure<"keepShip"> = {
  run: (game, { force, ships }) => (ships.length === 1 ? keep(game, force, ships[0]) : stay()),
  ask: (game, { force, ships }) => {
    const { side } = present(forceOf(game.world, force), "the winner");
    const heading = {
      verb: "keep",
      side,
      title: `${force} has only bonus ships left: keep one`,
      awaited: "choosing a ship to keep",
    };
    return [
      choice(
        heading,
        ships.map((ship, at): Choice => ({ id: `${at}`, label: unitLine(ship), take: () => keep(game, force, ship) })),
      ),
    ];
  },
};

/** G5.3 and G8.2: between two defenders the attacker may break off. */
export const pressOn: Procedure<"pressOn"> = {
  run: ({ world }, { attacker }) => {
    const assault = world.assaults.find((open) => open.attacker === attacker);
    if (assault && forceOf(world, attacker) && defendersIn(world, assault).length > 0)
      return assault.mayWithdraw ? stay() : done();
    endAssault(world, attacker);
    return done();
  },
  ask: ({ world }, { attacker }) => {
    const assault = present(
      world.assaults.find((open) => open.attacker === attacker),
      "the assault",
    );
    const space = assault.arena === "space";
    const trapped = space && !hasRetreat(world, assault.side, assault.planet);
    const stop = (): Step => {
      endAssault(world, attacker);
      return done(space ? [{ kind: "retreat", force: attacker }] : []);
    };
    const title = `${assault.planet} is still defended by ${listed(defendersIn(world, assault).map(({ id }) => id))}`;
    return [
      choice({ verb: "press", side: assault.side, title, awaited: "deciding whether to fight on" }, [
        { id: "fight", label: `Fight on with ${attacker}`, group: attacker, take: () => done() },
        {
          id: "stop",
          label: space ? "Withdraw" : "Stop in orbit",
          warning: trapped ? `${attacker} has nowhere to retreat to, and will be lost.` : undefined,
          take: stop,
        },
      ]),
    ];
  },
};
