// The shape that every mode's reports have: claims such as "we won", "lost Wedge" and "Luke fled", and a note.
import type { Kinds } from "../../engine/game";
import type { Answer, Option, Prompt } from "../../engine/prompt";
import { accept, refuse, type Result } from "../../lib/result";
import { lowered } from "../../lib/text";
import { listHas, meant, tokensOf, wordKey } from "./phrases";
import { whichBattle } from "./reply-reading";
import { itemsIn, splitAt } from "./slots";
import { replying, type StepToRead, type Verb } from "./verbs";

export const WINNING = "winner won wins win victory victorious";
export const LOSING = "lost loses lose losing losses loss casualties died dies dead";
/** With these, the subject is who did it. */
export const KILLING = "killed destroyed";
const NOTHING = "none no nothing nobody noone zero ship ships one unit units either both side sides";
export const WE = "i we me us";
export const THEY = "they them he she";
const LINKS =
  "was were is are got has have had been it its also only just side ended result sadly unfortunately final clean clear narrow narrowly easy easily big decisive thats im afraid";

/** What stands before a key word and after it, up to the next comma or key word. */
export interface Claim {
  /** The first word of the key word's list, or "". */
  key: string;
  said: string;
  before: string[];
  after: string[];
}

export function claimsIn(words: readonly string[], keys: readonly string[]): Claim[] {
  const claims: Claim[] = [];
  for (const item of itemsIn(words)) {
    claims.push({ key: "", said: "", before: [], after: [] });
    for (const word of item) {
      const said = wordKey(word);
      const key = keys.find((list) => listHas(list, said))?.split(" ")[0];
      if (key !== undefined && claims[claims.length - 1].key !== "")
        claims.push({ key: "", said: "", before: [], after: [] });
      const claim = claims[claims.length - 1];
      // "Lost:" heads a list, and does not say who won.
      const isHeading = said === "lost" && word.includes(":") && claim.before.length === 0;
      if (key !== undefined) [claim.key, claim.said] = [key, isHeading ? "losses" : said];
      else if (said !== "" && !listHas(LINKS, said)) (claim.key === "" ? claim.before : claim.after).push(word);
    }
  }
  return claims.filter(({ key, before }) => key !== "" || tokensOf(before.join(" ")).length > 0);
}

/** The corner of a battle that the words name, or -1. `own` is the writer's. */
export function cornerIn(words: readonly string[], corners: readonly Option[], own: number): number {
  const text = tokensOf(words.join(" ")).join(" ");
  if (listHas(WE, text)) return own;
  if (listHas(THEY, text)) return own < 0 || corners.length > 2 ? -1 : 1 - own;
  const found = meant(text, corners);
  return found.length === 1 ? corners.indexOf(found[0]) : -1;
}

export function isNothing(words: readonly string[]): boolean {
  const tokens = tokensOf(words.join(" "));
  return (
    listHas("none no nothing nobody noone zero 0", tokens[0] ?? "") &&
    tokens.slice(1).every((token) => listHas(NOTHING, token))
  );
}

/** The verbs "report" and "dispute". `read` fills the report's form from the words before its note. */
export function reportVerbs<K extends Kinds>(
  keys: readonly string[],
  read: (step: StepToRead<K>, prompt: Prompt, claims: readonly Claim[]) => Result<Answer>,
): Verb<K>[] {
  return ["report", "dispute"].map((verb) => ({
    words: verb,
    facts: `${keys.join(" ")} note`,
    idle: "game match",
    battle: true,
    read: (step) => {
      const open = step.prompts.filter((prompt) => prompt.verb === verb);
      if (open.length !== 1) return open.length === 0 ? accept("wait") : whichBattle(open);
      const [words, note = []] = splitAt(step.words, "note");
      const late = note.find((word, at) => at > 0 && note[at - 1].endsWith(",") && listHas("lost fled", lowered(word)));
      if (late !== undefined)
        return refuse(`"${late}" stands in the note, where it would not count. Put the note last.`);
      const answer = read(step, open[0], claimsIn(words, keys));
      return answer.ok
        ? replying(open[0].id, { fields: { ...answer.value.fields, text: { text: note.join(" ") } } })
        : answer;
    },
  }));
}
