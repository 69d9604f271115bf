import { caseless, folded } from "../../src/lib/letter-case";

const letters = (...ranges: [number, number][]) =>
  ranges.flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, at) => String.fromCharCode(first + at)),
  );
const ALPHABETS = letters(
  [0xc0, 0x17e],
  [0x1cd, 0x1dc],
  [0x218, 0x21b],
  [0x386, 0x3ce],
  [0x400, 0x45f],
  [0x490, 0x4bf],
  [0x531, 0x556],
  [0x1ea0, 0x1ef9],
).filter((letter) => /\p{L}/u.test(letter));

describe("letters beyond ASCII", () => {
  it("lose their case as Unicode says", () => {
    // The dotted capital I has no single small letter.
    expect(ALPHABETS.filter((letter) => caseless(letter) !== letter.toLowerCase())).toEqual(["İ"]);
  });

  it("fold alike in either case, and with their accents stored apart", () => {
    const differs = (letter: string) =>
      [letter.toLowerCase(), letter.normalize("NFD")].some((other) => folded(other) !== folded(letter));
    expect(ALPHABETS.filter(differs)).toEqual([]);
  });
});
