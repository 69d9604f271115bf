// A clause without what chat adds to it: mentions, emoji, "please" and turns of phrase.
import { fromCodePoint, isAscii, unitsOf } from "../../lib/native";
import { lowered, replaced, wordsIn } from "../../lib/text";
import { behind, CLOSERS, DOUBTING, IDIOMS, skipped } from "./english";
import { listHas, wordKey } from "./phrases";
import { splitAt } from "./slots";

const ARROWS = ["-->", "->", "=>", "→", "➡", "⇒", " > "];

function isSymbol(unit: number): boolean {
  return (
    (unit >= 0x2190 && unit < 0x2c00) || (unit >= 0xd800 && unit < 0xe000) || [0xfe0f, 0x200d, 0x203c].includes(unit)
  );
}

/** An emoji that doubts becomes a word, which no step has room for. A mention of a side or a planet stays. */
function undecorated(word: string, isGameWord: (token: string) => boolean): string {
  const key = wordKey(word);
  const coded = [":", "<:", "<a:"].some((start) => word.startsWith(start)) && word.split(":").length > 2;
  if (DOUBTING.some((sign) => (coded || !isAscii(sign)) && word.includes(sign))) return "(maybe)";
  const mention = word.startsWith("<@") || (word.startsWith("@") && key !== "game" && !isGameWord(key));
  if (coded || mention || listHas("please pls plz", key) || listHas(":d :p xd <3", lowered(word)))
    return word.endsWith(",") ? "," : "";
  // Without its apostrophe, "we're" would be a word of the past.
  if (listHas("were weve ive", key) && key !== lowered(word)) return key === "were" ? "we are" : "we have";
  return isAscii(word)
    ? word
    : unitsOf(word)
        .map((unit) => (isSymbol(unit) ? "" : fromCodePoint(unit)))
        .join("");
}

/** A note stays as it was typed. */
export function plainWords(typed: readonly string[], isGameWord: (token: string) => boolean): string[] {
  const [before, note] = splitAt(typed, "note");
  let text = before.join(" ");
  for (const arrow of ARROWS) text = replaced(text, arrow, " to ");
  const bare = wordsIn(
    wordsIn(text)
      .map((word) => undecorated(word, isGameWord))
      .join(" "),
  );
  const [keys, words] = [bare.map((word) => wordKey(word)), [] as string[]];
  const isEnd = (at: number): boolean =>
    at === keys.length ||
    (keys[at] === "" ? isEnd(at + 1) : skipped(keys, at, CLOSERS) > at && isEnd(skipped(keys, at, CLOSERS)));
  for (let at = 0; at < bare.length && (note !== undefined || words.length === 0 || !isEnd(at));) {
    const here = at;
    const idiom = IDIOMS.find(([, phrases]) => behind(keys, here, phrases) > here);
    at = idiom ? behind(keys, at, idiom[1]) : at + 1;
    if (idiom) words.push(...wordsIn(`${idiom[0]}${bare[at - 1].endsWith(",") ? "," : ""}`));
    else if (words.length > 0 || keys[here] !== "") words.push(bare[here]);
  }
  return note ? [...words, "note", ...note] : words;
}
