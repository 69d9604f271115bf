// What the engine, the codec and the MoonSharp plugin assume of the game's Lua.
import { roll, seeded, type Dice } from "../../engine/dice";
import { readJson } from "../../lib/json-read";
import { writeAsciiJson, writeJson } from "../../lib/json-write";
import { clocks, cut, fromCodePoint, inSlices, keysOf, mayNeedEscapes, spend, withLazy } from "../../lib/native";
import { harmless, lowered, wholeNumber } from "../../lib/text";
import type { Check } from "./probe";

/** Text that codecs, patterns and markup tend to damage. */
export const AWKWARD = 'é • “<b>” & "[i]" \\/ 😀';

function nothing(): void {}

function depth(left: number): number {
  return left === 0 ? 0 : 1 + depth(left - 1);
}

export const LANGUAGE_CHECKS: Check[] = [
  [
    "Lua: empty lists spread, shift and loop",
    () => {
      const none: number[] = [];
      let sum = 0;
      for (const item of [1, ...none]) sum += item;
      return sum === 1 && [...none, 1].length === 1 && none.shift() === undefined;
    },
  ],
  [
    "Lua: what is unset is nil",
    () => {
      for (const item of [1, 2]) {
        let unset: number | undefined;
        if (item > 2) unset = item;
        if (unset !== undefined) return false;
      }
      return typeof nothing() === "undefined";
    },
  ],
  [
    "Lua: thrown text is caught",
    () => {
      let caught = "";
      try {
        throw "planted";
      } catch (fault) {
        caught = `${fault as string}`;
      }
      return caught.includes("planted");
    },
  ],
  ["Lua: calls nest 500 deep", () => depth(500) === 500],
  ["Lua: a record lists its keys", () => keysOf({ a: 0, b: false, c: "" }).length === 3],
  ["Lua: a field that is read late is in a spread", () => ({ ...withLazy({ a: 1 }, "b", () => 2) }).b === 2],
  [
    "Lua: long work goes on in a later frame",
    () => {
      const next = inSlices(() => spend(2), 1);
      let outcome = next();
      return () => (outcome ??= next()) !== undefined;
    },
  ],
  [
    "Numbers: written alike in any locale",
    () =>
      [9999999999999, -7, 6 / 2, 1.5].map((each) => `${each}`).join(" ") === "9999999999999 -7 3 1.5" &&
      wholeNumber("-42") === -42,
  ],
  ["Text: code points", () => fromCodePoint(0xe9) + fromCodePoint(0x2022) + fromCodePoint(0x1f600) === "é•😀"],
  ["Text: case and markup", () => lowered(harmless(" <I>É ")) === "(i)É"],
  [
    "Text: escapes are found",
    () => ['"', "\\", "\n"].every((sign) => mayNeedEscapes(`a${sign}`)) && !mayNeedEscapes("a"),
  ],
  [
    "Text: it is written in ASCII for a save",
    () => writeAsciiJson("é?Ж•😀") === '"\\u00e9?\\u0416\\u2022\\ud83d\\ude00"',
  ],
  [
    "Text: a long paste is searched and cut",
    () => {
      const long = `${"x".repeat(16000)}•%.end`;
      const parts = long.replaceAll("%.", "|").split("|");
      return parts[1] === "end" && cut(long, long.indexOf("•"), long.length) === "•%.end";
    },
  ],
  [
    "Codec: a save reads back",
    () => {
      const text = writeJson([`${AWKWARD}\n\t`, [[-1]], { yes: true }]);
      const read = readJson(text);
      const expected = '["é • “<b>” & \\"[i]\\" \\\\/ 😀\\n\\u0009",[[-1]],{"yes":true}]';
      return text === expected && read.ok && writeJson(read.value) === text;
    },
  ],
  [
    "Codec: escapes are read",
    () => {
      const read = readJson('"\\u00e9\\u2022\\ud83d\\ude00\\/"');
      return read.ok && read.value === "é•😀/";
    },
  ],
  [
    "Dice: the generator gives its published values, and a seed the known rolls",
    () => {
      const published: Dice = { dice: [0, 0, 0, 0, 0xb5ad4ece, 0xda1ce2a9] };
      for (let i = 0; i < 11; i++) roll(published, 6);
      const dice = seeded([1977]);
      let sum = 0;
      for (let i = 0; i < 1000; i++) sum += roll(dice, 6);
      return roll(published, 2 ** 32) === 0xa2b9f2fc && sum === 2523 && dice.dice[0] === 1242147991;
    },
  ],
  [
    "Clocks: the date is set, and time passes",
    () => {
      const [date, fine] = clocks();
      const start = Time.time;
      return () => date > 1700000000 && clocks()[1] !== fine && Time.time > start;
    },
  ],
];
