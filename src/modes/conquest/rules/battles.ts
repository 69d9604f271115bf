// The hand-off: a briefing goes out, and a report comes back that the other side confirms.
import { oddsOf } from "../../../battles/auto-resolve";
import type { Briefing } from "../../../battles/briefing";
import { GALACTIC } from "../../../battles/codes";
import type { Report } from "../../../battles/report";
import { codeDecision, ReportFlow, staleCode } from "../../../battles/report-flow";
import { REPORT_FORMAT } from "../../../battles/report-format";
import { done, endingAfter, stay } from "../../../engine/game";
import { reveal } from "../../../engine/log";
import { present } from "../../../lib/collections";
import { type Side, SIDE_NAMES, SIDES } from "../setup/settings";
import type { Battle, Contender, Decision, Frame, Game, Procedure, World } from "../world";
import { settleBattle } from "./aftermath";
import { briefingOf } from "./briefing";
import { playerName } from "./commanders";
import { sight } from "./forces";
import { strandingIn } from "./losses";
import { forceOf, planetsOf } from "./map";
import { changeBattle, preparationDecisions, prepare } from "./preparation";
import { agreedAhead, agreesToRoll, isAgreed, rollBattle, rollDecision } from "./rolls";
import { fitForBattle, keepsRecords, openRecords } from "./veterans";

const TEAMS = SIDES.map((side) => [side]);

/** L6: the wounded stay behind, and all who go have a record from now on. */
function takingTheField(world: World, corner: Contender, battle: number): Contender {
  const force = present(forceOf(world, corner.force), "the force");
  if (!keepsRecords(world, force)) return corner;
  const units = fitForBattle(world, force, corner.roster.units, battle);
  openRecords(world, force, units);
  return { ...corner, roster: { ...corner.roster, units } };
}

export function brief(game: Game, battle: Battle): void {
  const { world } = game;
  const { number, planet, arena } = battle;
  const corners = battle.corners.map((corner) => takingTheField(world, corner, number));
  changeBattle(world, number, { corners, stage: "fighting", rolling: agreedAhead(world, battle) });
  const by = corners.some(({ playedBy }) => playedBy) ? corners.map(({ playedBy }) => playedBy?.name ?? "") : undefined;
  const odds = oddsOf({ ...battle, corners, league: battle.week !== undefined });
  const [attacker, defender, neutral] = [
    corners[0].force,
    corners[1].force,
    corners[1].neutral ? true : undefined,
  ] as const;
  reveal(game, { kind: "battle", number, planet, arena, attacker, defender, by, odds, neutral });
  for (const { force, roster, player, neutral } of corners) {
    for (const side of SIDES) if (neutral || side !== player) sight(world, side, force, roster.units, "battle");
  }
}

/** A space battle takes no planet. It can only kill the last hero of a side that has none. */
function mayEndTheWar(world: World, { arena }: Battle): boolean {
  if (world.season) return false;
  return arena === "ground" || SIDES.some((side) => planetsOf(world, side).length === 0);
}

export function reportFlow(game: Game, battle: Battle): ReportFlow<Frame, Briefing, Report, Side> {
  const { world } = game;
  const { number, stage } = battle;
  return new ReportFlow({
    game,
    number,
    format: REPORT_FORMAT,
    briefing: () => briefingOf(world, battle),
    teams: TEAMS,
    nameOf: (side) => SIDE_NAMES[side],
    personOf: (side) => playerName(battle, side),
    ids: "battle",
    stage: stage === "preparing" ? "fighting" : stage,
    filed: battle,
    change: (next, filed) => {
      changeBattle(world, number, { ...filed, stage: next });
      return stay();
    },
    warning: (report) => strandingIn(world, battle, report),
    ending: (report) =>
      mayEndTheWar(world, battle) ? endingAfter(game, (trial) => settleBattle(trial, battle, report)) : undefined,
  });
}

export function reporting(game: Game, battle: Battle): Decision[] {
  const { number, stage, planet } = battle;
  if (stage === "preparing") return [];
  const flow = reportFlow(game, battle);
  return SIDES.flatMap((side) => {
    if (stage !== "fighting") return flow.checking(side);
    // A side that has agreed to roll owes nothing more.
    const awaited = agreesToRoll(battle, side) ? undefined : `fighting battle ${number} at ${planet}`;
    return [flow.reporting(side, awaited), rollDecision(game, battle, side)];
  });
}

/** Always on offer, so that a stale code is told why. */
export function resultCodeDecision(game: Game, side: Side): Decision {
  return codeDecision(game, { side }, GALACTIC, (code) => {
    const battle = game.world.battles.find(({ number }) => number === code.battle);
    if (battle && battle.stage !== "preparing") return reportFlow(game, battle).fileCode(side, code);
    return staleCode(code, !battle && code.battle <= game.world.battleCount ? "settled" : "unknown");
  });
}

/** G2.5: the consequences follow once all reports are in, in the order declared. */
export const battles: Procedure<"battles"> = {
  run: (game) => {
    const { world } = game;
    for (const battle of world.battles.filter(({ stage }) => stage === "preparing")) {
      for (const corner of battle.corners) prepare(world, battle, corner);
      if (battle.corners.every(({ todo }) => todo.length === 0)) brief(game, battle);
    }
    for (const battle of world.battles) {
      if (battle.stage === "fighting" && isAgreed(battle)) rollBattle(game, briefingOf(world, battle));
    }
    if (world.battles.some(({ stage }) => stage !== "confirmed")) return stay();
    return done(world.battles.map(({ number }): Frame => ({ kind: "aftermath", number })));
  },
  ask: (game) =>
    game.world.battles.flatMap((battle) => [
      ...[0, 1].flatMap((at) => preparationDecisions(game, battle, at)),
      ...reporting(game, battle),
    ]),
};
