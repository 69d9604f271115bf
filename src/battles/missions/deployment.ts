// Whether a ship is set down where its mission wants it (S2.5, S2.9, S2.10, S3.2, S3.3, S4.2 to S4.5).
import { listed } from "../../engine/text";
import { aimFault, wayOf } from "./arrivals";
import { ESCORT_RANGE } from "./convoy";
import { gapBetween, HAIR, LARGE_BASE, RANGE, SMALL_BASE, whole, type Box } from "./geometry";
import { ATTACKER, isIn } from "./layout";
import { isArmed, isSpaceship, type Operation, type Ship } from "./mission";
import { missionOf } from "./score";

/** A model on the mat whose ship is known. */
export interface Standing {
  readonly ship: Ship;
  readonly base: Box;
}

/** A huge ship is measured as a large one. */
export function baseSize({ kind }: Ship): number {
  return kind === "fighter" ? SMALL_BASE : LARGE_BASE;
}

function zonesFor({ mission }: Operation, ship: Ship): string[] {
  if (mission === "mkbuto") return [ship.corner === ATTACKER ? "Entry" : "Waves"];
  if (mission === "engagement") return [ship.corner === ATTACKER ? "Attacker" : "Defender"];
  if (!isArmed(ship)) return ["Convoy"];
  return isSpaceship(ship) ? ["Escort", "Picket"] : ["Top edge"];
}

/** `present` are the ships on the mat, measured or not. A ship is `late` if it comes after set-up. */
export function deploymentFault(
  operation: Operation,
  { ship, base }: Standing,
  others: readonly Standing[],
  present: readonly Ship[],
  late: boolean,
): string | undefined {
  const way = wayOf(operation, ship, present);
  const enemies = others.filter((other) => other.ship.corner !== ship.corner).map((other) => other.base);
  if (way === "lightspeed") return aimFault(base, enemies);
  if (way === "launch" || (way === "zone" && operation.mission === "convoy" && ship.kind === "fighter")) {
    const carriers = others.filter((other) => other.ship.corner === ship.corner && isSpaceship(other.ship));
    const near = carriers.some((carrier) => gapBetween(base, carrier.base) <= ESCORT_RANGE + HAIR);
    return near ? undefined : `It is not within ${ESCORT_RANGE} mm of one of its side's spaceships.`;
  }
  const names = zonesFor(operation, ship);
  const { zones } = missionOf(operation).layout(operation);
  if (!zones.some((zone) => names.includes(zone.name) && isIn(zone, base)))
    return `Its base is not wholly in the ${listed(names, "or")} zone.`;
  const least = operation.waveGap ?? RANGE;
  const gap = Math.min(least + 1, ...enemies.map((enemy) => gapBetween(base, enemy)));
  const crowded = late && way === "zone" && gap <= least + HAIR;
  return crowded ? `It is ${whole(gap)} mm from an enemy, and must be more than ${least}.` : undefined;
}
