// Spelling: one plain form for pasted text, and one key for every way of writing a name.
import { folded, isOtherScript } from "../lib/letter-case";
import { eachOne } from "../lib/memo";
import {
  charAt,
  cut,
  emptyRecord,
  fromCodePoint,
  isAscii,
  joined,
  lettersAndDigits,
  madeOf,
  unitsOf,
} from "../lib/native";
import { clipped, cutAt, harmless, isLetterOrDigit, replaced, trimmed } from "../lib/text";
import { capital } from "./catalogue/packed";

export const NAME_LIMIT = 60;
/** What `plain` turns bullets and pips into. */
export const DOT = "^";

const ESCAPE = fromCodePoint(27);

type Swaps = Record<string, string | undefined>;

interface Alphabet {
  /** What each ASCII character becomes. */
  readonly ascii: Swaps;
  /** The same for other characters, which take up to three positions on Lua 5.2. */
  readonly wide: Swaps;
}

const PUNCTUATION: [string, number[]][] = [
  ['"', [0x201c, 0x201d, 0x201e, 0x2033, 0xab, 0xbb]],
  ["'", [0x2018, 0x2019, 0x201a, 0x2032, 0xb4]],
  ["-", [0x2010, 0x2011, 0x2012, 0x2013, 0x2014, 0x2212]],
  [DOT, [0x2022, 0xb7, 0x25cf, 0x25e6, 0x25aa, 0x2219]],
  ["x", [0xd7]],
  [" ", [0xa0, 0x2002, 0x2003, 0x2007, 0x2009, 0x202f, 0x3000]],
  ["\n", [0x85, 0x2028, 0x2029]],
  ["", [0xfeff, 0xad, 0x200b, 0x200c, 0x200d, 0x200e, 0x200f, 0x2060]],
];

function plainAlphabet(): Alphabet {
  const ascii = emptyRecord<string>();
  const wide = emptyRecord<string>();
  for (let code = 0; code < 128; code++) {
    const char = fromCodePoint(code);
    ascii[char] = code < 32 || code === 127 ? "" : char;
    // The full-width forms of East Asian keyboards.
    if (code > 32 && code < 127) wide[fromCodePoint(code + 0xfee0)] = char;
  }
  ascii["\t"] = " ";
  ascii["\n"] = "\n";
  ascii["\r"] = "\n";
  for (const [char, codes] of PUNCTUATION) for (const code of codes) wide[fromCodePoint(code)] = char;
  return { ascii, wide };
}

/** The letters U+00E0 to U+00FF without their accents. Their capitals lie 32 lower. */
const UNACCENTED = "aaaaaaaceeeeiiiidnooooo ouuuuy y";

function accentAlphabet(): Alphabet {
  const wide = emptyRecord<string>();
  for (let i = 0; i < 32; i++) {
    const letter = charAt(UNACCENTED, i);
    if (letter !== " ") {
      wide[fromCodePoint(0xe0 + i)] = letter;
      wide[fromCodePoint(0xc0 + i)] = capital(letter);
    }
  }
  return { ascii: emptyRecord<string>(), wide };
}

let accentSwaps: Alphabet | undefined;
let plainSwaps: Alphabet | undefined;

function respelt(text: string, { ascii, wide }: Alphabet): string {
  const parts: string[] = [];
  const size = text.length;
  let count = 0;
  for (let at = 0; at < size; at++) {
    const char = charAt(text, at);
    let swap = ascii[char];
    // A terminal's colour code, which runs to an "m".
    if (char === ESCAPE) at += Math.max(0, cut(text, at, at + 12).indexOf("m"));
    for (let width = 1; swap === undefined && width <= 3; width++) {
      swap = wide[cut(text, at, at + width)];
      if (swap !== undefined) at += width - 1;
    }
    parts[count++] = swap ?? char;
  }
  return joined(parts, "");
}

const isPrintable = madeOf(" -~\n");
/** What builders print on every other line. */
const COMMON_SIGNS = [
  ["\u2022", DOT],
  ["\u00b7", DOT],
  ["\u2013", "-"],
  ["\u00d7", "x"],
  ["\t", " "],
];

function respeltPlainly(text: string): string {
  plainSwaps ??= plainAlphabet();
  return respelt(text, plainSwaps);
}

/** The text with ASCII quotes, dashes, spaces and line ends, and without invisible characters. */
export function plain(text: string): string {
  if (text.includes(ESCAPE)) return respeltPlainly(text);
  let common = text;
  for (const [sign, by] of COMMON_SIGNS) common = replaced(common, sign, by);
  if (isPrintable(common)) return common;
  // Only the lines that need it are read letter by letter.
  return joined(
    cutAt(common, "\n").map((line) => (isPrintable(line) ? line : respeltPlainly(line))),
    "\n",
  );
}

export function unaccented(text: string): string {
  accentSwaps ??= accentAlphabet();
  return respelt(text, accentSwaps);
}

/** Most names hold nothing that has to be respelt. A paste asks about each many times. */
const isSimple = eachOne(madeOf("a-z A-Z!-;"));

/** A name's letters and digits, without case or accents, as in an XWS id. Letters of other scripts stay. */
export const keyOf = eachOne((name: string): string => {
  if (isSimple(name) || isAscii(name)) return lettersAndDigits(name);
  const letters = unitsOf(folded(name)).map((unit) => {
    const char = fromCodePoint(unit);
    return isOtherScript(unit) || isLetterOrDigit(char) ? char : "";
  });
  return joined(letters, "");
});

/** Equal for all spellings of one name, in any script. */
export function sameNameKey(name: string): string {
  const key = keyOf(name);
  return key === "" ? name : key;
}

/** Text from a paste, fit to store and to show. */
export function safeText(text: string): string {
  return text.length <= NAME_LIMIT && isSimple(text) ? trimmed(text) : harmless(plain(clipped(text, NAME_LIMIT)));
}

/** An XWS id up to its first hyphen: the same for every version of a card. */
export function stemOf(id: string): string {
  const at = id.indexOf("-");
  return at > 0 ? cut(id, 0, at) : id;
}
