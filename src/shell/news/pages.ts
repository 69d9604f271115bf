// Text for a chat, which takes only so much in one message.
import { clipped, replaced } from "../../lib/text";

/** Discord's limit. Where Lua counts bytes, a text only seems longer than it is. */
export const MESSAGE_LIMIT = 2000;

/** "@everyone" in a name must ping nobody, even when a person pastes the text. */
export function unpinged(text: string): string {
  return replaced(text, "@", "@\u200b");
}

/** The first lines that fit into `room` characters with their line breaks. */
export function fitting(lines: readonly string[], room: number): string[] {
  let used = 0;
  const over = lines.findIndex((line) => (used += line.length + 1) > room);
  return lines.slice(0, over < 0 ? lines.length : over);
}

/** The lines in as few messages as hold them. */
export function paged(lines: readonly string[]): string[] {
  const pages: string[] = [];
  for (let rest = lines.map((line) => clipped(line, MESSAGE_LIMIT - 1)); rest.length > 0;) {
    const page = fitting(rest, MESSAGE_LIMIT);
    pages.push(page.join("\n"));
    rest = rest.slice(page.length);
  }
  return pages;
}
