// Case and accents beyond ASCII: Latin, Greek, Cyrillic and Armenian. The runtimes' own functions follow the locale.
import { charAt, emptyRecord, fromCodePoint, isAscii, joined, unitsOf } from "./native";
import { lowered } from "./text";

/** Runs of capitals, and how far off their small letters are. Where that is 1, the two alternate. */
const CAPITALS: readonly (readonly [first: number, last: number, offset: number])[] = [
  [0x41, 0x5a, 32],
  [0xc0, 0xd6, 32],
  [0xd8, 0xde, 32],
  [0x100, 0x12e, 1],
  [0x132, 0x136, 1],
  [0x139, 0x147, 1],
  [0x14a, 0x176, 1],
  [0x178, 0x178, -121],
  [0x179, 0x17d, 1],
  [0x1a0, 0x1a4, 1],
  [0x1af, 0x1af, 1],
  [0x1cd, 0x1db, 1],
  [0x1de, 0x1ee, 1],
  [0x1f8, 0x21e, 1],
  [0x222, 0x232, 1],
  [0x386, 0x386, 38],
  [0x388, 0x38a, 37],
  [0x38c, 0x38c, 64],
  [0x38e, 0x38f, 63],
  [0x391, 0x3ab, 32],
  [0x400, 0x40f, 80],
  [0x410, 0x42f, 32],
  [0x460, 0x480, 1],
  [0x48a, 0x4be, 1],
  [0x4c1, 0x4cd, 1],
  [0x4d0, 0x52e, 1],
  [0x531, 0x556, 48],
  [0x1e00, 0x1e94, 1],
  [0x1ea0, 0x1efe, 1],
];

/** Latin letters without their accents, from a first code on. "_" stands for one that has no single plain letter. */
const PLAIN_LATIN: readonly (readonly [first: number, letters: string])[] = [
  [
    0xc0,
    "aaaaaa_ceeeeiiiidnooooo_ouuuuy__aaaaaa_ceeeeiiiidnooooo_ouuuuy_yaaaaaaccccccccddddeeeeeeeeeegggg" +
      "gggghhhhiiiiiiiiii__jjkk_llllllllllnnnnnn_nnoooooo__rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs",
  ],
  [
    0x1a0,
    "oo_____________uu____________________________aaiioouuuuuuuuuu_aaaa____ggkkoooo__j___gg__nnaa__oo" +
      "aaaaeeeeiiiioooorrrruuuusstt__hh______aaeeooooooooyy",
  ],
  [
    0x1e00,
    "aabbbbbbccddddddddddeeeeeeeeeeffgghhhhhhhhhhiiiikkkkkkllllllllmmmmmmnnnnnnnnoooooooopppprrrrrrrr" +
      "ssssssssssttttttttuuuuuuuuuuvvvvwwwwwwwwwwxxxxyyzzzzzzhtwy_s____aaaaaaaaaaaaaaaaaaaaaaaaeeeeeeee" +
      "eeeeeeeeiiiioooooooooooooooooooooooouuuuuuuuuuuuuuyyyyyyyy",
  ],
];
const OTHER_PLAIN =
  "ß=ss ẞ=ss æ=ae œ=oe þ=th ĳ=ij ё=е й=и ѐ=е ѝ=и ї=і ў=у ѓ=г ќ=к ά=α έ=ε ή=η ί=ι ϊ=ι ΐ=ι ό=ο ύ=υ ϋ=υ ΰ=υ ώ=ω ς=σ";
const [FIRST_ACCENT, LAST_ACCENT] = [0x300, 0x36f];

function small(unit: number): number {
  const run = CAPITALS.find(
    ([first, last, offset]) => unit >= first && unit <= last && (offset !== 1 || (unit - first) % 2 === 0),
  );
  return unit + (run?.[2] ?? 0);
}

let otherPlain: Record<string, string | undefined> | undefined;

function plain(unit: number): string {
  if (!otherPlain) {
    otherPlain = emptyRecord<string>();
    for (const [accented, letters] of OTHER_PLAIN.split(" ").map((pair) => pair.split("=")))
      otherPlain[accented] = letters;
  }
  // An accent may be stored apart from its letter.
  if (unit >= FIRST_ACCENT && unit <= LAST_ACCENT) return "";
  const row = PLAIN_LATIN.find(([first, letters]) => unit >= first && unit < first + letters.length);
  const latin = row ? charAt(row[1], unit - row[0]) : "_";
  const letter = fromCodePoint(small(unit));
  return latin === "_" ? (otherPlain[letter] ?? letter) : latin;
}

function respelling(change: (unit: number) => string): (text: string) => string {
  const known: Record<number, string | undefined> = {};
  return (text) =>
    isAscii(text)
      ? lowered(text)
      : joined(
          unitsOf(text).map((unit) => (known[unit] ??= change(unit))),
          "",
        );
}

/** "KÖLN" gives "köln". The result is for comparing, not for showing. */
export const caseless = respelling((unit) => fromCodePoint(small(unit)));

/** "Łódź" gives "lodz". The result is for comparing, not for showing. */
export const folded = respelling((unit) => plain(unit));

/** From the loosest to the strictest. Names that are alike under one may still differ under the next. */
export const SPELLINGS: readonly ((this: void, text: string) => string)[] = [folded, caseless, lowered];

export function isCapitalised(word: string): boolean {
  const units = unitsOf(word);
  return units.length > 0 && small(units[0]) !== units[0] && units.slice(1).some((unit) => small(unit) === unit);
}

/** A letter of Greek, Cyrillic, Hebrew, Arabic or the scripts of Asia, as against Latin, symbols and emoji. */
export function isOtherScript(unit: number): boolean {
  return (unit >= 0x370 && unit < 0x1e00) || (unit >= 0x3040 && unit < 0xd800);
}
