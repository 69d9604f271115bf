// S2: bombers dive through the defences of Dac, and fighters climb to stop them. The planet is the bottom edge.
import { roll, type Dice } from "../../engine/dice";
import { listed, lowered } from "../../lib/text";
import { distance, MAT_SIDE, RANGE, rect, whole } from "./geometry";
import { ATTACKER, DEFENDER, RADII, TOKEN_NAMES, type Layout, type Token } from "./layout";
import { isDestroyed, lossText, type Deed, type Marks, type Mission, type Operation } from "./mission";

const MIDDLE = MAT_SIDE / 2;
export const WAVES = [1, 2, 3];

/** S2.4 and S2.8. */
const LAYOUT: Layout = {
  zones: [
    { name: "Entry", corner: ATTACKER, area: rect(0, 714, 200, 914), notch: rect(100, 714, 200, 814) },
    { name: "Exit", corner: ATTACKER, area: rect(714, 0, 914, 200), notch: rect(714, 100, 814, 200) },
    { name: "Waves", corner: DEFENDER, area: rect(0, 0, 614, 100), openRight: true },
  ],
  exits: [
    { corner: ATTACKER, edge: rect(714, 0, 914, 0) },
    { corner: ATTACKER, edge: rect(914, 0, 914, 200) },
  ],
  tokens: [
    { kind: "satellite", x: 170, y: 330 },
    { kind: "satellite", x: 410, y: 330 },
    { kind: "satellite", x: 650, y: 330 },
    { kind: "satellite", x: 290, y: 170 },
    { kind: "satellite", x: 530, y: 170 },
    { kind: "satellite", x: 770, y: 220 },
    { kind: "debris", x: 300, y: 640 },
    { kind: "debris", x: 660, y: 640 },
  ],
};

function areaFault(tokens: readonly Token[], token: Token): string | undefined {
  const { x, y, kind } = token;
  const radius = RADII[kind];
  const edge = Math.min(x, y, MAT_SIDE - x, MAT_SIDE - y) - radius;
  if (edge <= RANGE) return `It is ${Math.max(0, edge)} mm from an edge, and must be more than ${RANGE}.`;
  if (kind === "satellite") return y + radius > MIDDLE ? "A satellite lies wholly in the lower half." : undefined;
  if (y - radius < MIDDLE || Math.abs(x - MIDDLE) < radius) return "Debris lies wholly in one upper quadrant.";
  const shares = tokens.some((other) => other !== token && other.kind === kind && other.x < MIDDLE === x < MIDDLE);
  return shares ? "Each upper quadrant has one debris token." : undefined;
}

/** S2.6 and S2.7: what is wrong with where one of the tokens lies. */
export function tokenFault(tokens: readonly Token[], index: number): string | undefined {
  const token = tokens[index];
  const misplaced = areaFault(tokens, token);
  if (misplaced !== undefined) return misplaced;
  for (const other of tokens.filter((_own, at) => at !== index)) {
    const least = token.kind === "debris" || other.kind === "debris" ? 2 * RANGE : RANGE;
    const gap = distance(token, other) - RADII[token.kind] - RADII[other.kind];
    const name = lowered(TOKEN_NAMES[other.kind]);
    if (gap <= least) return `The gap to the next ${name} is ${whole(Math.max(0, gap))} mm, and must be over ${least}.`;
  }
  return undefined;
}

export type AttackFace = "hit" | "critical hit" | "focus" | "blank";
const ATTACK_DIE: readonly AttackFace[] = ["hit", "hit", "hit", "critical hit", "focus", "focus", "blank", "blank"];

export function attackDie(dice: Dice): AttackFace {
  return ATTACK_DIE[roll(dice, ATTACK_DIE.length)];
}

/** S2.17 and S2.18: what a die does to a ship that crossed a satellite or debris, and the token that is left. */
export function crossing(token: Token, face: AttackFace): { readonly effect: string; readonly token: Token } {
  const satellite = token.kind === "satellite";
  const damage = face === "critical hit" ? "1 critical damage" : face === "hit" && satellite ? "1 damage" : undefined;
  if (damage === undefined) return { effect: "The ship takes a stress token, and no damage.", token };
  const effect = `The ship takes a stress token and ${damage}.`;
  return satellite
    ? { effect: `${effect} The satellite is now debris.`, token: { ...token, kind: "debris" } }
    : { effect, token };
}

/** S2.22: as even as their number allows. */
export function waveSizes(ships: number): number[] {
  return WAVES.map((wave) => Math.ceil((ships - wave + 1) / WAVES.length)).filter((size) => size > 0);
}

/** S2.22. */
export function bomberFault({ ships, names }: Operation, { bombers }: Marks): string | undefined {
  const least = Math.min(2, ships.filter(({ corner }) => corner === ATTACKER).length);
  if (bombers.filter((bomber) => bomber).length >= least) return undefined;
  return `${names[ATTACKER]} must name at least ${least === 1 ? "its one ship as a bomber" : "two ships as bombers"}.`;
}

function rules({ names: [attacker, defender], ships, improvised, waveGap = RANGE }: Operation): string[] {
  const sizes = waveSizes(ships.filter(({ corner }) => corner === DEFENDER).length);
  const forces = [
    `${attacker} names at least two ships, or its only one, as bombers. They use no secondary weapons. ` +
      `${defender} divides its ships into waves of ${listed(sizes.map((size) => `${size}`))}.`,
  ];
  return [
    ...(improvised ? forces : []),
    `Set-up: ${attacker} deploys in the Entry zone. ${defender} may move the satellites within the lower half, beyond ` +
      "range 1 of each other, and the debris within its quadrant, beyond range 2 of every token. All stay beyond " +
      `range 1 of the edges. Wave 1 deploys in the Waves zone. ${attacker} picks who has initiative.`,
    `A later wave comes whole at the end of any End phase, one a round, more than ${waveGap} mm from every enemy.`,
    "Gravity Pull: just before a ship acts, it is pulled 60 mm from the side that most faces the planet, unless its " +
      "first action is Compensate. A ship that cannot act is pulled. One that would land on a ship, or cross an " +
      "obstacle, stays.",
    "Crossing debris or a satellite gives stress, and an attack die is rolled. A critical hit deals critical damage. " +
      "At a satellite a hit deals damage too, and either turns it into debris.",
    `A bomber scores 3, or 4 with a named pilot: for ${attacker} if it leaves by the Exit zone, else for ${defender}. ` +
      "Any other ship that is destroyed or flees scores 1. The game ends with the round in which the last bomber " +
      "goes, or after round 20.",
  ];
}

/** S2.19 to S2.21. */
function deeds({ ships }: Operation, { fates, bombers }: Marks, final: boolean): Deed[] {
  return ships.flatMap((ship, at): Deed[] => {
    const { name, corner, named } = ship;
    const fate = fates[at];
    const points = !bombers[at] ? 1 : named ? 4 : 3;
    if (isDestroyed(fate)) return [{ corner: 1 - corner, points, text: lossText(ship, fate) }];
    if (!bombers[at]) return [];
    if (fate === "exited") return [{ corner, points, text: `${name} through` }];
    return final ? [{ corner: DEFENDER, points, text: `${name} held back` }] : [];
  });
}

export const MKBUTO: Mission = {
  name: "Mkbuto",
  summary:
    "Imperial bombers dive through satellites toward Dac, while three waves of Rebels climb against its gravity.",
  rounds: 20,
  layout: () => LAYOUT,
  rules,
  fates: ({ corner }) => (corner === ATTACKER ? ["exited"] : []),
  counters: () => [],
  deeds,
  isOver: (_operation, { fates, bombers }) => bombers.every((bomber, at) => !bomber || fates[at] !== "stayed"),
};
