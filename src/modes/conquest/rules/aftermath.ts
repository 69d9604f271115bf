// G7 and G8: what follows from a confirmed report.
import type { Briefing } from "../../../battles/briefing";
import { unitLine, type Member } from "../../../battles/muster";
import { deathsIn, reportSummary, shipId, WINNERS, type Report } from "../../../battles/report";
import { distinctBy, omitted, present } from "../../../engine/collections";
import { choice, done, stay } from "../../../engine/game";
import { record } from "../../../engine/log";
import { listed } from "../../../engine/text";
import type { Side } from "../setup/settings";
import type { Battle, Choice, Frame, Game, Procedure, Step } from "../world";
import { defendersIn, endAssault } from "./assaults";
import { briefingOf } from "./battles";
import { changeForce, remove, setUnits } from "./forces";
import { destroyArmy } from "./heroes";
import { defendersAt, forceOf } from "./map";
import { joinPilots, kill } from "./pilots";
import { retreatsFor } from "./retreat";
import { capture, judgeSurvival } from "./victory";

/** G7.1 to G7.3 and G7.7 to G7.9, for one corner. What bonus points bought leaves (G3.6). */
function countLosses(game: Game, briefing: Briefing, report: Report, corner: number): Frame[] {
  const { world } = game;
  const force = forceOf(world, briefing.corners[corner].force);
  if (!force) return [];
  const isLost = (index: number): boolean => report.lost.includes(shipId(corner, index));
  const fought = briefing.corners[corner].roster.units;
  // The force's own ships lead the list that fought, without their bonus upgrades.
  const own = force.roster.units;
  const survivors = own.filter((_ship, index) => !isLost(index));
  const extras = fought.filter(({ bonus }, index) => bonus && !isLost(index));
  const won = report.winner === WINNERS[corner];
  const stays = won || (report.winner === "draw" && corner === 1);
  const keepsOne = won && survivors.length === 0 && extras.length > 0;
  if ((survivors.length === 0 && !keepsOne) || (force.side === "neutral" && !stays)) {
    remove(game, force.id, force.side === "neutral" ? "beaten" : "destroyed");
    return [];
  }
  const losses = [...(force.losses ?? []), ...own.filter((_ship, index) => isLost(index))];
  if (survivors.length < own.length)
    changeForce(world, force.id, { roster: { ...force.roster, units: survivors }, losses });
  if (keepsOne) return [{ kind: "keepShip", force: force.id, ships: distinctBy(extras, (ship) => unitLine(ship)) }];
  return stays ? [] : [{ kind: "retreat", force: force.id }];
}

function afterSpace(game: Game, briefing: Briefing, report: Report): Frame[] {
  const frames = [0, 1].flatMap((corner) => countLosses(game, briefing, report, corner));
  briefing.corners.forEach(({ player }, corner) => {
    for (const name of deathsIn(briefing, report, corner)) kill(game, player as Side, name);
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

export const aftermath: Procedure<"aftermath"> = {
  run: (game, { number }) => {
    const { world } = game;
    const battle = present(
      world.battles.find((open) => open.number === number),
      "the battle",
    );
    const report = present(battle.report, "the report");
    const briefing = briefingOf(world, battle);
    const attacker = battle.corners[0].force;
    record(game, { kind: "result", number, summary: reportSummary(briefing, report) });
    let frames: Frame[] = [];
    if (battle.arena === "space") frames = afterSpace(game, briefing, report);
    else afterGround(game, battle, report);
    world.battles = world.battles.filter((open) => open !== battle);
    joinPilots(game);
    judgeSurvival(game);
    if (report.winner !== "attacker") endAssault(world, attacker);
    return done([...frames, { kind: "pressOn", attacker }, { kind: "secure", planet: battle.planet }]);
  },
};

function keep(game: Game, id: string, ship: Member): Step {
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
      id: "keep",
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
    const trapped = space && retreatsFor(world, present(forceOf(world, attacker), "the attacker")).length === 0;
    const stop = (): Step => {
      endAssault(world, attacker);
      return done(space ? [{ kind: "retreat", force: attacker }] : []);
    };
    const title = `${assault.planet} is still defended by ${listed(defendersIn(world, assault).map(({ id }) => id))}`;
    return [
      choice({ id: "press", side: assault.side, title, awaited: "deciding whether to fight on" }, [
        { id: "fight", label: `Fight on with ${attacker}`, take: () => done() },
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
