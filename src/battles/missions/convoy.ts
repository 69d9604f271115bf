// S4: a convoy must cross the mat, and a raid drops out of lightspeed to destroy it.
import { roll, type Dice } from "../../engine/dice";
import { counted } from "../../lib/text";
import { JUMP_RULE, LIMIT_RULE, TRANSPORT_RULE } from "./engagement";
import { distance, MAT_SIDE, RANGE, rect } from "./geometry";
import { ATTACKER, DEFENDER, RADII, type Layout, type Token, type TokenKind } from "./layout";
import {
  type Deed,
  fightsOn,
  isArmed,
  isDestroyed,
  isSpaceship,
  lossText,
  type Marks,
  type Mission,
  type Operation,
} from "./mission";

export const CONVOY_SIZE = 4;
/** Five inches. */
export const ESCORT_RANGE = 127;

function layout({ obstacles = [] }: Operation): Layout {
  return {
    zones: [
      { name: "Escort", corner: DEFENDER, area: rect(0, 0, MAT_SIDE, 200) },
      { name: "Convoy", corner: DEFENDER, area: rect(0, 0, MAT_SIDE, 100) },
      { name: "Picket", corner: DEFENDER, area: rect(0, 357, MAT_SIDE, 557) },
      { name: "Top edge", corner: ATTACKER, area: rect(0, 814, MAT_SIDE, MAT_SIDE) },
    ],
    exits: [{ corner: DEFENDER, edge: rect(0, MAT_SIDE, MAT_SIDE, MAT_SIDE), transports: true }],
    tokens: obstacles,
  };
}

/** Six tokens always find room: the draws start afresh if they box each other in. */
function scattered(dice: Dice, kind: TokenKind, count: number): Token[] {
  const margin = 2 * RANGE + RADII[kind] + 1;
  let tokens: Token[] = [];
  for (let draws = 1; tokens.length < count && draws <= 2000; draws++) {
    const [x, y] = [0, 1].map(() => margin + roll(dice, MAT_SIDE - 2 * margin + 1));
    if (tokens.every((other) => distance(other, { x, y }) > RANGE + 2 * RADII[kind])) tokens.push({ kind, x, y });
    else if (draws % 60 === 0) tokens = [];
  }
  return tokens;
}

/** S4.10. */
export function spaceEffects(dice: Dice): Pick<Operation, "obstacles" | "nebula"> & { readonly text: string } {
  const die = roll(dice, 6) + 1;
  const rolled = `The space effect is a ${die}`;
  if (die === 4) return { text: `${rolled}: six asteroids.`, obstacles: scattered(dice, "asteroid", 6) };
  if (die === 5) return { text: `${rolled}: three debris tokens.`, obstacles: scattered(dice, "debris", 3) };
  return die === 6 ? { text: `${rolled}: a nebula.`, nebula: true } : { text: `${rolled}: clear space.` };
}

/** S4.3: how many of the escort's spaceships may start in the middle. */
export function picketSize({ ships }: Operation): number {
  const escort = ships.filter((ship) => ship.corner === DEFENDER && !ship.reserve && isArmed(ship));
  return Math.ceil(escort.filter((ship) => isSpaceship(ship)).length / 2);
}

function rules(operation: Operation): string[] {
  const { names, ships, nebula } = operation;
  const [attacker, defender] = names;
  const fleet = `${defender}'s fleet arrives in the same way in round 3.`;
  return [
    `Set-up: ${defender} has initiative, and deploys the transports in the Convoy zone. ` +
      `${counted(picketSize(operation), "spaceship")} of the escort may start in the Picket zone, and the others in ` +
      `the Escort zone. Fighters start within ${ESCORT_RANGE} mm of one of their spaceships or transports.`,
    TRANSPORT_RULE,
    `${attacker}'s spaceships arrive from lightspeed before Planning in round 1. Pick a heading and a spot more than ` +
      "200 mm from every enemy, and roll a d6. On 4, 5 or 6 the ship is 40, 80 or 120 mm off, in direction (d8 - 1) " +
      "x 45 degrees, unless that is off the mat or on a ship or obstacle. With no such spot it enters at the top edge.",
    `Rebel fighters come with their spaceships, and Imperial ones a round later, within ${ESCORT_RANGE} mm of one. ` +
      "Without a spaceship they enter at once, within 100 mm of the top edge.",
    ...(ships.some(({ reserve }) => reserve) ? [fleet] : []),
    ...(nebula ? ["In this nebula there are no attacks at range 3."] : []),
    `${LIMIT_RULE} ${JUMP_RULE} There is no boarding.`,
    `${defender} scores 1 for each 10% of the convoy saved, by the top edge or by lasting the game. ${attacker} ` +
      "scores 4, 8 or 12 for destroying 50%, 75% or all of it. An armed spaceship destroyed scores 1. The game ends " +
      `when no transport is on the mat, when ${attacker} has nothing left, or after round 12.`,
  ];
}

/** S4.8, by C7.4. */
function deeds({ ships }: Operation, { fates }: Marks, final: boolean): Deed[] {
  const convoy = fates.filter((_fate, at) => !isArmed(ships[at]));
  const lost = convoy.filter((fate) => isDestroyed(fate)).length;
  const saved = final ? convoy.length - lost : convoy.filter((fate) => fate === "exited").length;
  const size = Math.max(1, convoy.length);
  const quarters = Math.floor((4 * lost) / size);
  const kills = ships.flatMap((ship, at): Deed[] =>
    isArmed(ship) && isSpaceship(ship) && isDestroyed(fates[at])
      ? [{ corner: 1 - ship.corner, points: 1, text: lossText(ship, fates[at]) }]
      : [],
  );
  return [
    { corner: DEFENDER, points: Math.floor((10 * saved) / size), text: `${saved} of ${size} transports saved` },
    { corner: ATTACKER, points: 4 * Math.max(0, quarters - 1), text: `${lost} of ${size} transports destroyed` },
    ...kills,
  ].filter(({ points }) => points > 0);
}

export const CONVOY: Mission = {
  name: "Candor convoy",
  summary: "Four transports must cross the mat, and a raid drops out of lightspeed to stop them.",
  rounds: 12,
  layout,
  rules,
  fates: (ship) => (!isArmed(ship) ? ["exited"] : ship.kind === "station" ? [] : ["withdrew"]),
  counters: () => [],
  deeds,
  isOver: (operation, marks) =>
    !fightsOn(operation, marks, ATTACKER) ||
    operation.ships.every((ship, at) => isArmed(ship) || marks.fates[at] !== "stayed"),
};
