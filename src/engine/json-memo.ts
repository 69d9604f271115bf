// Writes JSON again and again, encoding only what was replaced since the last time.
import { quoted, writeJson } from "./json-write";
import { emptyRecord, hasItems, joined, keysOf } from "./native";

export interface Written {
  readonly value: unknown;
  readonly text: string;
  readonly items?: readonly Written[];
  readonly members?: Record<string, Written | undefined>;
}

/** Deep enough to reach a force's list. Below that, remembering costs more than it saves. */
const DEPTH = 5;

function rewriteItems(value: unknown[], old: readonly Written[], depth: number): Written {
  const items: Written[] = [];
  const texts: string[] = [];
  const size = value.length;
  const shift = old.length - size;
  for (let i = 0; i < size; i++) {
    const moved = i + shift >= 0 ? (old[i + shift] as Written | undefined) : undefined;
    items[i] = rewrite(value[i], moved?.value === value[i] ? moved : old[i], depth + 1);
    texts[i] = items[i].text;
  }
  return { value, text: `[${joined(texts, ",")}]`, items };
}

export function rewrite(value: unknown, old: Written | undefined, depth = 0): Written {
  if (old && old.value === value) return old;
  if (typeof value !== "object" || depth >= DEPTH) return { value, text: writeJson(value) };
  const data = value as Record<string, unknown>;
  if (hasItems(data)) return rewriteItems(data, old?.items ?? [], depth);
  const members = emptyRecord<Written>();
  const texts: string[] = [];
  let count = 0;
  for (const key of keysOf(data)) {
    const member = rewrite(data[key], old?.members?.[key], depth + 1);
    members[key] = member;
    texts[count++] = `${quoted(key)}:${member.text}`;
  }
  return { value, text: count === 0 ? "[]" : `{${joined(texts, ",")}}`, members };
}
