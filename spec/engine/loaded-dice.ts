import { roll, seeded, type DiceState } from "../../src/engine/dice";

/** A die's sides, and the face that it must show, from 1, or a test of that face. */
export type Throw = readonly [sides: number, face: number | ((face: number) => boolean)];

/** A state of the real dice whose next rolls are these. It is searched for, so each further roll costs more time. */
export function loadedDice(throws: readonly Throw[]): DiceState {
  const source = seeded([throws.length]);
  const shows = ([sides, face]: Throw): boolean => {
    const rolled = 1 + roll(source, sides);
    return typeof face === "number" ? rolled === face : face(rolled);
  };
  for (let tries = 0; tries < 50_000_000; tries++) {
    const { dice } = source;
    if (throws.every(shows)) return dice;
  }
  throw new Error("No dice give those rolls.");
}
