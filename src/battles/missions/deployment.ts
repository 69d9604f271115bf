// Whether a ship is set down where its mission wants it (S2.5, S2.9, S2.10, S3.2, S3.3, S4.2 to S4.5).
import { counted, listed } from "../../lib/text";
import { aimFault, wayOf } from "./arrivals";
import { ESCORT_RANGE, picketSize } from "./convoy";
import { gapBetween, HAIR, isInside, LARGE_BASE, RANGE, SMALL_BASE, whole, WHOLE_MAT, type Box } from "./geometry";
import { ATTACKER, DEFENDER, isIn } from "./layout";
import { isArmed, isSpaceship, type Operation, type Ship } from "./mission";
import { missionOf } from "./score";

/** A model on the mat whose ship is known. */
export interface ShipPlace {
  readonly ship: Ship;
  readonly base: Box;
}

/** A huge ship is measured as a large one. */
export function baseSize({ kind }: Ship): number {
  return kind === "fighter" ? SMALL_BASE : LARGE_BASE;
}

/** Only the set-up has a picket in the middle. An escort that had to wait comes at its own edge. */
function zonesFor({ mission }: Operation, ship: Ship, late: boolean): string[] {
  if (mission === "mkbuto") return [ship.corner === ATTACKER ? "Entry" : "Waves"];
  if (mission === "engagement") return [ship.corner === ATTACKER ? "Attacker" : "Defender"];
  if (!isArmed(ship)) return ["Convoy"];
  if (!isSpaceship(ship)) return ["Top edge"];
  return late ? ["Escort"] : ["Escort", "Picket"];
}

function standsIn(operation: Operation, names: readonly string[], base: Box): boolean {
  const { zones } = missionOf(operation).layout(operation);
  return zones.some((zone) => names.includes(zone.name) && isIn(zone, base));
}

/** S4.3 */
function picketFault(operation: Operation, { base }: ShipPlace, others: readonly ShipPlace[]): string | undefined {
  if (!standsIn(operation, ["Picket"], base)) return undefined;
  const most = picketSize(operation);
  const picket = others.filter(
    ({ ship, base: own }) =>
      ship.corner === DEFENDER && isArmed(ship) && isSpaceship(ship) && standsIn(operation, ["Picket"], own),
  );
  if (picket.length < most) return undefined;
  const names = listed(picket.map(({ ship }) => ship.name));
  return `Only ${counted(most, "spaceship")} of the escort may start in the Picket zone, which already has ${names}.`;
}

/** S4.4 and S4.5 */
function escortFault({ ship, base }: ShipPlace, others: readonly ShipPlace[]): string | undefined {
  if (!isInside(WHOLE_MAT, base)) return "The whole base must be on the mat.";
  const carriers = others.filter((other) => other.ship.corner === ship.corner && isSpaceship(other.ship));
  const near = carriers.some((carrier) => gapBetween(base, carrier.base) <= ESCORT_RANGE + HAIR);
  return near ? undefined : `It is not within ${ESCORT_RANGE} mm of one of its side's spaceships.`;
}

/** S2.10 and S3.3 */
function gapFault({ waveGap: least = RANGE }: Operation, base: Box, enemies: readonly Box[]): string | undefined {
  const gap = Math.min(least + 1, ...enemies.map((enemy) => gapBetween(base, enemy)));
  return gap <= least + HAIR ? `It is ${whole(gap)} mm from an enemy, and must be more than ${least}.` : undefined;
}

/** `present` are the ships on the mat, measured or not. A ship is `late` if it comes after set-up. */
export function deploymentFault(
  operation: Operation,
  standing: ShipPlace,
  others: readonly ShipPlace[],
  present: readonly Ship[],
  late: boolean,
): string | undefined {
  const { ship, base } = standing;
  const way = wayOf(operation, ship, present);
  const enemies = others.filter((other) => other.ship.corner !== ship.corner).map((other) => other.base);
  if (way === "lightspeed") return aimFault(base, enemies);
  if (way === "launch") return escortFault(standing, others);
  const crowded = late && way === "zone" ? gapFault(operation, base, enemies) : undefined;
  if (way === "zone" && operation.mission === "convoy" && ship.kind === "fighter")
    return escortFault(standing, others) ?? crowded;
  const names = zonesFor(operation, ship, late);
  if (!standsIn(operation, names, base)) return `Its base is not wholly in the ${listed(names, "or")} zone.`;
  return picketFault(operation, standing, others) ?? crowded;
}
