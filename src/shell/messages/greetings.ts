// A bare greeting is the only part of a reply that may be passed over without being understood.
import { isCapitalised, isOtherScript } from "../../lib/letter-case";
import { isAscii, unitsOf } from "../../lib/native";
import { digitOf, lowered, replaced, trimmed, wordsIn } from "../../lib/text";
import { tokensOf } from "./phrases";

const OPENERS = "hi hello hey dear thanks thank cheers regards best kind good".split(" ");
const FILLERS = "you very much lot a again wishes morning evening luck all everyone there guys folks team gm".split(
  " ",
);
/** Written with a capital, these would pass for somebody's name. */
const DOUBTS = "no nope not never don dont wait stop hold cancel maybe if but unless sorry abort ignore".split(" ");
const SMILES = ["👍", "👋", "🙂", "😊", "🙏"];
const LONGEST = 60;
const NAME_WORDS = 2;

/** The line with which a mail program starts its quotation. */
export function introducesQuotation(line: string): boolean {
  return line.length < 200 && lowered(trimmed(line)).startsWith("on ") && trimmed(line).endsWith("wrote:");
}

/** "Thanks!" and "Hi Mon," are. "Hey, Hoth" is not, since a name must be no word of the game. */
export function isBareGreeting(text: string, isGameWord: (token: string) => boolean): boolean {
  if (text.length > LONGEST) return false;
  let plain = text;
  for (const smile of SMILES) plain = replaced(plain, smile, " ");
  const words = wordsIn(replaced(plain, ",", " ")).filter((word) => tokensOf(word).length > 0);
  if (words.length === 0) return plain !== text;
  const keyOf = (word: string): string => tokensOf(word).join("");
  if (lowered(plain).startsWith("sent from my "))
    return words.length <= 3 && !words.slice(1).some((word) => isGameWord(keyOf(word)));
  if (!OPENERS.includes(keyOf(words[0]))) return false;
  const name = words.filter((word) => !OPENERS.includes(keyOf(word)) && !FILLERS.includes(keyOf(word)));
  // "Hi mon" is typed in haste. Beyond ASCII, a word without a capital is more likely an order than a name.
  const hasty = name.length === 1 && isAscii(name[0]);
  const isName = (word: string): boolean =>
    (word.startsWith("@") || isCapitalised(word) || hasty) &&
    // In another script, nothing tells a name from "Stop".
    !unitsOf(word).some((unit) => isOtherScript(unit)) &&
    tokensOf(word).every(
      (token) => digitOf(token.substring(0, 1)) === undefined && !DOUBTS.includes(token) && !isGameWord(token),
    );
  return name.length <= NAME_WORDS && name.every((word) => isName(word));
}
