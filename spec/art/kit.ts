import type { SaveFile } from "../../scripts/build/save";

export const CLOUD = "https://cloud.invalid/";

/** Every text in a save that holds this kind of address, under the path of its key. */
export function addresses(value: unknown, start = "file://", path = ""): [path: string, text: string][] {
  if (typeof value === "string") return value.includes(start) ? [[path, value]] : [];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => addresses(inner, start, `${path}/${key}`));
}

/** The save as Upload All leaves it. Its addresses have no names, and `files` says what each stands for. */
export function uploaded(save: SaveFile, skip = /^$/): { save: SaveFile; files: Map<string, string> } {
  const files = new Map<string, string>();
  const text = JSON.stringify(save, (key, value: unknown) => {
    if (!key.endsWith("URL") || typeof value !== "string" || !value.startsWith("file:") || skip.test(value))
      return value;
    const address = `${CLOUD}${files.size}/`;
    files.set(address, value);
    return address;
  });
  return { save: JSON.parse(text) as SaveFile, files };
}
