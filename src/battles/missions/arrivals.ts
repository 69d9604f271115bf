// S3.3 and S4.5 to S4.7: who comes onto the mat when, and how.
import { roll, type Dice } from "../../engine/dice";
import { sortedBy } from "../../lib/collections";
import { listed, tallied } from "../../lib/text";
import { ESCORT_RANGE } from "./convoy";
import { MAT_LIMIT } from "./engagement";
import { gapBetween, isInside, moved, overlap, placeOf, RANGE, whole, WHOLE_MAT, type Box } from "./geometry";
import { ATTACKER, covers, isObstacle, type Token } from "./layout";
import { isArmed, isSpaceship, type Fate, type Operation, type Ship } from "./mission";

const ARRIVAL_GAP = 2 * RANGE;
const FLEET_ROUND = 3;

/** In its zone; from lightspeed; beside one of its spaceships; or at the top edge. */
export type Way = "zone" | "lightspeed" | "launch" | "edge";

function comesLate({ mission }: Operation, { corner, reserve }: Ship): boolean {
  return mission === "convoy" && (corner === ATTACKER || reserve === true);
}

function hasCarrier({ ships }: Operation, { corner, reserve = false }: Ship): boolean {
  return ships.some((own) => own.corner === corner && (own.reserve ?? false) === reserve && isSpaceship(own));
}

/** The first round in which the ship may be on the mat, or 0 if that is from set-up. Mkbuto's waves are called. */
function dueRound(operation: Operation, ship: Ship): number {
  if (!comesLate(operation, ship)) return 0;
  const launchesLate = !isSpaceship(ship) && operation.imperial[ship.corner] && hasCarrier(operation, ship);
  return (ship.reserve ? FLEET_ROUND : 1) + (launchesLate ? 1 : 0);
}

/**
 * The ships that come before this round, by their places in the list: those that are due, as far as there is room.
 * `entered` are those that came earlier. A station comes first, then spaceships, each in the order listed.
 */
export function entering(
  operation: Operation,
  fates: readonly Fate[],
  entered: readonly number[],
  round: number,
): number[] {
  const { ships } = operation;
  const room = [MAT_LIMIT, MAT_LIMIT];
  for (const at of entered) if (fates[at] === "stayed" && isArmed(ships[at])) room[ships[at].corner]--;
  const due = ships.flatMap((ship, at) =>
    fates[at] === "stayed" && !entered.includes(at) && dueRound(operation, ship) <= round ? [at] : [],
  );
  const rank = (at: number): number => (ships[at].kind === "station" ? 0 : isSpaceship(ships[at]) ? 1 : 2);
  return sortedBy(due, (at) => rank(at)).filter((at) => !isArmed(ships[at]) || room[ships[at].corner]-- > 0);
}

/** `present` are the ships on the mat, with those that come along with this one. */
export function wayOf(operation: Operation, ship: Ship, present: readonly Ship[]): Way {
  if (!comesLate(operation, ship)) return "zone";
  if (isSpaceship(ship)) return "lightspeed";
  const carried = hasCarrier(operation, ship) && present.some((own) => own.corner === ship.corner && isSpaceship(own));
  return carried ? "launch" : "edge";
}

const WAYS: readonly [Way, string][] = [
  ["zone", `in its zone, more than ${RANGE} mm from enemies`],
  ["lightspeed", "from lightspeed"],
  ["launch", `within ${ESCORT_RANGE} mm of one of its spaceships`],
  ["edge", `within ${RANGE} mm of the top edge`],
];

/** A sentence for each side and way of coming. */
export function arrivalLines(operation: Operation, coming: readonly Ship[], present: readonly Ship[]): string[] {
  return operation.names.flatMap((side, corner) =>
    WAYS.flatMap(([way, words]) => {
      const own = coming.filter((ship) => ship.corner === corner && wayOf(operation, ship, present) === way);
      return own.length === 0 ? [] : [`${side} brings in ${listed(tallied(own.map(({ name }) => name)))} ${words}.`];
    }),
  );
}

/** What comes after set-up if nothing is lost meanwhile: "Round 2: ...". */
export function timetable(operation: Operation): string[] {
  const { ships } = operation;
  const fates = ships.map((): Fate => "stayed");
  let entered = entering(operation, fates, [], 0);
  return [1, 2, FLEET_ROUND, FLEET_ROUND + 1].flatMap((round) => {
    const coming = entering(operation, fates, entered, round);
    entered = [...entered, ...coming];
    const [now, present] = [coming, entered].map((places) => places.map((at) => ships[at]));
    return arrivalLines(operation, now, present).map((line) => `Round ${round}: ${line}`);
  });
}

/** S4.6: what is wrong with the spot that a ship aims for. */
export function aimFault(aim: Box, enemies: readonly Box[]): string | undefined {
  if (!isInside(WHOLE_MAT, aim)) return "The whole base must be on the mat.";
  const gap = Math.min(ARRIVAL_GAP + 1, ...enemies.map((enemy) => gapBetween(aim, enemy)));
  return gap > ARRIVAL_GAP ? undefined : `That is ${whole(gap)} mm from an enemy, and must be over ${ARRIVAL_GAP}.`;
}

export interface Landing {
  /** In whole millimetres. */
  readonly base: Box;
  /** The dice and what came of them. */
  readonly text: string;
}

/** S4.6 with the dice given. `ships` are the bases that are known to be on the mat. */
export function landing(aim: Box, d6: number, d8: number, tokens: readonly Token[], ships: readonly Box[]): Landing {
  if (d6 <= 3) return { base: aim, text: `The d6 is ${d6}: on target, at ${placeOf(aim)}.` };
  const [far, heading] = [40 * (d6 - 3), 45 * (d8 - 1)];
  const exact = moved(aim, heading, far);
  const base = { ...exact, x: whole(exact.x), y: whole(exact.y) };
  const rolled = `The d6 is ${d6} and the d8 is ${d8}: ${far} mm toward ${heading} degrees`;
  const taken = ships.some((ship) => overlap(base, ship)) || tokens.some((own) => isObstacle(own) && covers(base, own));
  if (isInside(WHOLE_MAT, base) && !taken) return { base, text: `${rolled}, at ${placeOf(base)}.` };
  return { base: aim, text: `${rolled} is ${taken ? "taken" : "off the mat"}, so it stays at ${placeOf(aim)}.` };
}

export function lightspeed(dice: Dice, aim: Box, tokens: readonly Token[], ships: readonly Box[]): Landing {
  const d6 = roll(dice, 6) + 1;
  return landing(aim, d6, d6 <= 3 ? 1 : roll(dice, 8) + 1, tokens, ships);
}
