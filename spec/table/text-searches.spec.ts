// The quick ways through a text use Lua's patterns, which on MoonSharp see only the low byte of a character.
import { readJson } from "../../src/lib/json-read";
import { fromCodePoint, isAscii, lettersAndDigits, madeOf } from "../../src/lib/native";
import { cutAt, harmless } from "../../src/lib/text";
import { keyOf, plain, safeText } from "../../src/lists/names";
import { piecesOf } from "../../src/lists/read/text-cards";
import { describe, expect, it } from "./harness";

/** Their low bytes are those of "0", ">", "(" and "+". */
const [A, O, SHA, YERU] = ["а", "о", "Ш", "Ы"];

describe("a character beyond ASCII", () => {
  it("passes for no sign of ASCII", () => {
    const isDigits = madeOf("0-9");
    expect([isDigits("120"), isDigits(""), isDigits(`12${A}`), isDigits(`${"1".repeat(450)}x`)]).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect([isAscii(`a${fromCodePoint(0)}\n~`), isAscii("é"), isAscii(A)]).toEqual([true, false, false]);
    expect([keyOf(`Wing ${A}`), safeText(` ${O}<b> `), harmless(`${O}[b]`)]).toEqual([
      `wing${A}`,
      `${O}(b)`,
      `${O}(b)`,
    ]);
    expect(piecesOf(`${SHA}${YERU}x (3) + Juke`).map(({ name }) => name)).toEqual([`${SHA}${YERU}x`, "Juke"]);
  });

  it("is made plain in its own line, and the others stay as they are", () => {
    expect(plain("• Padmé’s\tship\n2× Rookie – 21\nPlain")).toBe("^ Padmé's ship\n2x Rookie - 21\nPlain");
  });
});

describe("a long text", () => {
  it("is cut at each mark, wherever that falls among the stretches that are searched", () => {
    for (const size of [497, 498, 499, 500, 501, 1000]) {
      const run = "a".repeat(size);
      expect(cutAt(`${run}|||${run}||`, "||")).toEqual([run, `|${run}`, ""]);
    }
  });

  it("is read as JSON with deep indents, long texts and escapes", () => {
    const long = "b".repeat(90);
    expect(readJson(`[\n         "a",\n    "\\"",\n"${long}"\n]`)).toEqual({ ok: true, value: ["a", '"', long] });
  });

  it("keeps only its letters and digits in a key", () => {
    expect(lettersAndDigits('IG-88 "I_x"')).toBe("ig88ix");
  });
});
