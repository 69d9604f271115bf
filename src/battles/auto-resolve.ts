// G13: a battle that is rolled instead of fought. One roll against the odds names the winner, and more pick the losses.
import { type Dice, drawn, roll, shuffled } from "../engine/dice";
import { type Briefing, isDeathMatch } from "./briefing";
import { type FieldedUnit, pointsOf } from "./fielded-list";
import { doing, type Report, shipId, WINNERS } from "./report";

/** All that a roll reads of a briefing. */
export type Engagement = Pick<Briefing, "arena" | "mission" | "operation" | "corners" | "veterans" | "league">;

export interface Rolled {
  readonly report: Report;
  /** The fight in a few lines, for the log. */
  readonly story: readonly string[];
}

/** G13.3: how often in 100 a force of `points` beats one of `against`. Points count to the fifth power. */
export function winChance(points: number, against: number): number {
  if (points < against) return 100 - winChance(against, points);
  const ratio = points === against ? 1 : against / points;
  return Math.min(99, Math.round(100 / (1 + ratio * ratio * ratio * ratio * ratio)));
}

function strengths({ corners, league }: Engagement): number[] {
  return corners.map(({ roster, limit }) => (league ? limit : pointsOf(roster.units)));
}

/** The attacker's chance in 100. A roll is never a draw. */
export function oddsOf(battle: Engagement): number {
  const [attacker, defender] = strengths(battle);
  return winChance(attacker, defender);
}

/** G13.4. */
export function oddsText(battle: Engagement): string {
  const [{ corners }, odds] = [battle, oddsOf(battle)];
  return `${corners[0].force} ${odds}%, ${corners[1].force} ${100 - odds}%`;
}

/** The places of ships worth `share` of a force on average. The last one goes only when `last` allows it. */
function casualties(units: readonly FieldedUnit[], share: number, last: boolean, dice: Dice): number[] {
  const order = shuffled(
    dice,
    units.map((_unit, at) => at),
  );
  const lost: number[] = [];
  let damage = pointsOf(units) * share;
  for (const at of last ? order : order.slice(1)) {
    if (damage * 100 <= roll(dice, 100) * units[at].points) break;
    damage -= units[at].points;
    lost.push(at);
  }
  return lost;
}

/** G13.3: what each corner loses, the winner's first. */
function losses(battle: Engagement, winner: number, dice: Dice): number[][] {
  const [victor, beaten] = [battle.corners[winner].roster.units, battle.corners[1 - winner].roster.units];
  const toTheDeath = isDeathMatch(battle);
  const closeness = Math.min(1.2, pointsOf(beaten) / Math.max(1, pointsOf(victor)));
  const toll = ((toTheDeath ? 0.6 : 0.3) * closeness * closeness * (60 + roll(dice, 81))) / 100;
  return [
    casualties(victor, toll, false, dice),
    toTheDeath ? beaten.map((_unit, at) => at) : casualties(beaten, 0.5, beaten.length === 1, dice),
  ];
}

/** L6.1: each side honours one of its own units that came through. */
function honours({ corners }: Engagement, lost: readonly string[], dice: Dice): string[] {
  return corners.flatMap(({ roster }, corner) => {
    const survivors = roster.units.flatMap(({ bonus }, at) =>
      bonus || lost.includes(shipId(corner, at)) ? [] : [shipId(corner, at)],
    );
    return survivors.length > 0 ? [drawn(dice, survivors)] : [];
  });
}

export function autoResolve(battle: Engagement, dice: Dice): Rolled {
  const { corners, arena } = battle;
  const odds = oddsOf(battle);
  const die = roll(dice, 100) + 1;
  const winner = die <= odds ? 0 : 1;
  const [victor, beaten] = [corners[winner].force, corners[1 - winner].force];
  const [points, gone] = [
    strengths(battle),
    arena === "space" || battle.veterans ? losses(battle, winner, dice) : [[], []],
  ];
  const goneFrom = (corner: number): number[] => gone[corner === winner ? 0 : 1];
  const left = (corner: number): number =>
    pointsOf(corners[corner].roster.units.filter((_unit, at) => !goneFrom(corner).includes(at)));
  const strength = (corner: number): string => `${left(corner)} of ${pointsOf(corners[corner].roster.units)} points`;
  const lost = [0, 1].flatMap((corner) =>
    corners[corner].roster.units.flatMap((_unit, at) => (goneFrom(corner).includes(at) ? [shipId(corner, at)] : [])),
  );
  const upset = (winner === 0 ? odds : 100 - odds) < 40 ? "Against the odds, " : "";
  const fate =
    left(1 - winner) === 0
      ? `${doing(beaten, "fight")} to the last ship`
      : `${doing(beaten, "break")} off with ${strength(1 - winner)}`;
  const story = [
    `${points[0]} points meet ${points[1]}. The attacker needs ${odds} or less on a d100, and rolls ${die}.`,
    arena === "space"
      ? `${upset}${doing(victor, "hold")} the orbit with ${strength(winner)}. ${fate}.`
      : `${upset}${doing(victor, winner === 0 ? "storm" : "hold")} the lines, and ${doing(beaten, "fall")}${battle.league ? " back" : ""}.`,
  ];
  const report: Report = { winner: WINNERS[winner], finish: "played", lost, spared: [] };
  return { report: battle.veterans ? { ...report, honoured: honours(battle, lost, dice) } : report, story };
}
