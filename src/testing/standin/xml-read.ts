// Reads the XML fragment of a UI. It walks by character, since searching a long string is slow on MoonSharp.
import { charAt, cut, emptyRecord, fromCodePoint, joined } from "../../lib/native";
import { accept, refuse, type Result } from "../../lib/result";
import { isSpace, lowered, trimmed, wholeNumber } from "../../lib/text";
import { INDEX, type Lookup } from "./api-index";

export interface XmlNode {
  tag: string;
  attributes: Lookup<string>;
  /** The text between the tags, with its entities undecoded and its rich text in Unity's spelling. */
  value: string;
  children: XmlNode[];
}

const ENTITIES: Lookup<string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
const UNITY_TAGS: Lookup<string> = { textcolor: "color", textsize: "size" };
const ENDS_NAME = emptyRecord<boolean>();
for (const char of ["", " ", "\n", "\r", "\t", "=", "/", ">", "<", '"', "'"]) ENDS_NAME[char] = true;

function entityText(name: string): string | undefined {
  if (!name.startsWith("#")) return ENTITIES[name];
  let code = wholeNumber(cut(name, 1, name.length));
  if (name.startsWith("#x") && name.length > 2) {
    code = 0;
    for (let at = 2; at < name.length; at++) {
      const digit = "0123456789abcdef".indexOf(lowered(charAt(name, at)));
      if (digit < 0) return undefined;
      code = code * 16 + digit;
    }
  }
  return code !== undefined && code > 0 && code <= 0x10ffff ? fromCodePoint(code) : undefined;
}

function collapsed(text: string): string {
  const chars: string[] = [];
  let count = 0;
  for (let at = 0; at < text.length; at++) {
    const char = charAt(text, at);
    if (char !== " " || chars[count - 1] !== " ") chars[count++] = char;
  }
  return trimmed(joined(chars, ""));
}

class Reader {
  at = 0;

  constructor(private readonly text: string) {}

  private skipSpace(): string {
    while (isSpace(charAt(this.text, this.at))) this.at++;
    return charAt(this.text, this.at);
  }

  private take(expected: string): boolean {
    if (cut(this.text, this.at, this.at + expected.length) !== expected) return false;
    this.at += expected.length;
    return true;
  }

  private name(): string {
    const text = this.text;
    const from = this.at;
    let to = from;
    while (!ENDS_NAME[charAt(text, to)]) to++;
    if (to === from) throw "a name is missing";
    this.at = to;
    return cut(text, from, to);
  }

  private entity(): string {
    const ahead = cut(this.text, this.at + 1, this.at + 12);
    const end = ahead.indexOf(";");
    const decoded = end > 0 ? entityText(cut(ahead, 0, end)) : undefined;
    if (decoded === undefined) throw "an & starts no entity";
    this.at += end + 2;
    return decoded;
  }

  /** The text up to `stop`, a < or the end. */
  private upTo(stop: string, decode: boolean): string {
    const text = this.text;
    let result = "";
    let from = this.at;
    let to = from;
    for (let char = charAt(text, to); char !== stop && char !== "<" && char !== ""; char = charAt(text, to)) {
      if (char === "&") {
        this.at = to;
        const decoded = this.entity();
        result += cut(text, from, to) + (decode ? decoded : cut(text, to, this.at));
        from = this.at;
        to = from;
      } else to++;
    }
    this.at = to;
    return result + cut(text, from, to);
  }

  private element(): XmlNode {
    const node: XmlNode = { tag: this.name(), attributes: emptyRecord<string>(), value: "", children: [] };
    if (node.tag.startsWith("?")) throw "a fragment takes no <?xml?> line";
    for (let char = this.skipSpace(); char !== ">" && char !== "/"; char = this.skipSpace()) {
      const name = this.name();
      if (this.skipSpace() !== "=") throw `${name} has no value`;
      this.at++;
      const quote = this.skipSpace();
      if (quote !== '"' && quote !== "'") throw `the value of ${name} is not quoted`;
      if (node.attributes[name] !== undefined) throw `${name} is given twice`;
      this.at++;
      node.attributes[name] = this.upTo(quote, true);
      if (!this.take(quote)) throw `the value of ${name} is not closed, or holds a <`;
    }
    if (this.take("/>")) return node;
    if (!this.take(">")) throw `<${node.tag}> has a stray /`;
    this.content(node);
    if (!this.take("</") || this.name() !== node.tag || this.skipSpace() !== ">") throw `<${node.tag}> is not closed`;
    this.at++;
    return node;
  }

  content(parent: XmlNode): void {
    let value = this.upTo("<", false);
    while (charAt(this.text, this.at) === "<" && charAt(this.text, this.at + 1) !== "/") {
      if (this.take("<!--")) {
        while (!this.take("-->")) if (this.at++ > this.text.length) throw "a comment is not closed";
      } else {
        this.at++;
        const child = this.element();
        const setting = INDEX.xml.richTextTags[child.tag];
        if (setting === undefined) parent.children.push(child);
        else {
          const tag = UNITY_TAGS[child.tag] ?? child.tag;
          value += `<${tag}${setting.length > 0 ? `=${child.attributes[setting[0]] ?? ""}` : ""}>${child.value}</${tag}>`;
        }
      }
      value += this.upTo("<", false);
    }
    parent.value = value === "" ? "" : collapsed(value);
  }
}

export function readXml(text: string): Result<XmlNode[]> {
  const root: XmlNode = { tag: "", attributes: {}, value: "", children: [] };
  const reader = new Reader(text);
  try {
    reader.content(root);
    if (reader.at < text.length) throw "a closing tag has no opening one";
  } catch (fault) {
    return refuse(`Malformed XML: ${String(fault)}, at character ${reader.at}`);
  }
  return accept(root.children);
}
