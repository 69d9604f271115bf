// How TTS reads markup in text: rich text in XML, BBCode in chat, names, labels and the notebook.
import { charAt, cut } from "../../lib/native";
import { lowered } from "../../lib/text";

export type Markup = "rich" | "bbcode";

/** A stretch of text, and the tags open around it: "b", "i", "u", "s", "sub", "sup", "color=…" or "size=…". */
export interface Run {
  text: string;
  tags: string[];
}

const LANGUAGES = ["en", "de", "es", "fr", "it", "ja", "ko", "pl", "pt", "ru", "zh", "zh-cn", "zh-tw"];
const BB_STYLES = ["b", "i", "u", "s", "sub", "sup"];

/** A language code cuts the text down to one segment. */
function inEnglish(text: string): string {
  if (!text.includes("{")) return text;
  const first = LANGUAGES.find((code) => text.includes(`{${code}}`));
  if (first === undefined) return text;
  let segment = text.split(`{${first}}`)[1];
  for (const code of LANGUAGES) segment = segment.split(`{${code}}`)[0];
  return segment;
}

function isHexColor(word: string): boolean {
  for (let at = 0; at < word.length; at++) if (!"0123456789abcdef".includes(charAt(word, at))) return false;
  return word.length === 6 || word.length === 8;
}

/** The tag that `word` opens, "/name" for one that it closes, or nothing when it is plain text. */
function tagOf(word: string, markup: Markup): string | undefined {
  const name = word.startsWith("/") ? cut(word, 1, word.length) : word;
  if (markup === "rich") {
    const opens = word.startsWith("color=") || word.startsWith("size=");
    return opens || name === "b" || name === "i" || word === "/color" || word === "/size" ? word : undefined;
  }
  if (word === "-") return "/color";
  if (BB_STYLES.includes(name)) return word;
  return isHexColor(word) ? `color=#${word}` : undefined;
}

export function runsOf(source: string, markup: Markup): Run[] {
  const pieces = inEnglish(source).split(markup === "rich" ? "<" : "[");
  const runs: Run[] = [{ text: pieces[0] ?? "", tags: [] }];
  for (const piece of pieces.slice(1)) {
    const last = runs[runs.length - 1];
    const end = piece.indexOf(markup === "rich" ? ">" : "]");
    const tag = end > 0 && end < 30 ? tagOf(lowered(cut(piece, 0, end)), markup) : undefined;
    if (tag === undefined) last.text += (markup === "rich" ? "<" : "[") + piece;
    else {
      const tags = last.tags.slice();
      if (tag.startsWith("/")) {
        const open = tags.map((each) => `/${each.split("=")[0]}`);
        for (let at = open.length - 1; at >= 0 && tags.length === open.length; at--) {
          if (open[at] === tag) tags.splice(at, 1);
        }
      } else tags.push(tag);
      runs.push({ text: cut(piece, end + 1, piece.length), tags });
    }
  }
  return runs;
}

/** The text as a player reads it. */
export function plain(source: string, markup: Markup): string {
  if (!source.includes(markup === "rich" ? "<" : "[")) return inEnglish(source);
  return runsOf(source, markup)
    .map((run) => run.text)
    .join("");
}
