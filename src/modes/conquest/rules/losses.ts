// G7: what a report means for each of the two squadrons.
import type { FieldedUnit } from "../../../battles/fielded-list";
import { ATTACKER, DEFENDER } from "../../../battles/missions/layout";
import { type Report, shipId, WINNERS } from "../../../battles/report";
import { isAmong } from "../../../battles/unit-ids";
import { listed } from "../../../lib/text";
import type { Battle, Force, World } from "../world";
import { forceOf } from "./map";
import { hasRetreat } from "./retreat";

export interface Toll {
  readonly force: Force;
  readonly lost: readonly FieldedUnit[];
  readonly survivors: readonly FieldedUnit[];
  /** The ships that bonus points bought, and that are still flying. */
  readonly bonusShips: readonly FieldedUnit[];
  readonly result: "won" | "drew" | "lost";
  readonly attacked: boolean;
}

/** G7.1. One for each force that is still on the map. */
export function tollsOf(world: World, { corners }: Battle, report: Report): Toll[] {
  return [ATTACKER, DEFENDER].flatMap((corner): Toll[] => {
    const force = forceOf(world, corners[corner].force);
    if (!force) return [];
    // The list that fought has bonus upgrades and ships, which the force itself never had.
    const fought = corners[corner].roster.units;
    const shotDown = fought.filter((_ship, at) => report.lost.includes(shipId(corner, at)));
    const own = force.roster.units;
    const toll: Toll = {
      force,
      lost: own.filter((ship) => isAmong(ship, shotDown)),
      survivors: own.filter((ship) => !isAmong(ship, shotDown)),
      bonusShips: fought.filter((ship) => ship.bonus && !isAmong(ship, shotDown)),
      result: report.winner === "draw" ? "drew" : report.winner === WINNERS[corner] ? "won" : "lost",
      attacked: corner === ATTACKER,
    };
    return [toll];
  });
}

export type Verdict = "holds" | "keepsBonusShip" | "retreats" | "destroyed" | "beaten";

export function verdictOn({ force, survivors, bonusShips, result, attacked }: Toll): Verdict {
  // G3.6: a winner with only bonus ships left keeps one.
  if (result === "won" && survivors.length === 0 && bonusShips.length > 0) return "keepsBonusShip";
  // G7.2: a squadron with no ships is gone.
  if (survivors.length === 0) return force.side === "neutral" ? "beaten" : "destroyed";
  // G7.8: a beaten neutral squadron leaves the map for good.
  if (result === "lost" && force.side === "neutral") return "beaten";
  // G7.3 and G7.9: the loser's survivors retreat, even from a death-match that was cut short.
  if (result === "lost") return "retreats";
  // G7.7: in a draw the attacker retreats.
  if (result === "drew" && attacked) return "retreats";
  return "holds";
}

/** G7.3: the warning that goes with a report by which a squadron must retreat, and cannot. */
export function strandingIn(world: World, battle: Battle, report: Report | undefined): string | undefined {
  if (!report || battle.arena !== "space" || world.season) return undefined;
  const stranded = tollsOf(world, battle, report)
    .filter((toll) => verdictOn(toll) === "retreats")
    .filter(({ force: { side, at } }) => side !== "neutral" && !hasRetreat(world, side, at))
    .map(({ force }) => force.id);
  if (stranded.length === 0) return undefined;
  return `${listed(stranded)} has nowhere to retreat to, and will be lost. Its surviving named pilots live.`;
}
