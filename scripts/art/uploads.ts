// Upload All gives each file an address that says nothing of its name. So an art save notes which file stands where.
import { sunken } from "../../mod/objects";
import { ART_LIST } from "../../src/tts/tags";
import type { SaveFile } from "../build/save";

/** Each text in a key that ends in URL, under a path that outlasts TTS's saving: objects go by GUID, and images by name. */
function slotsIn(value: unknown, path = ""): [slot: string, address: string][] {
  if (typeof value === "string") return path.endsWith("URL") ? [[path, value]] : [];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]: [string, unknown]) => {
    const { GUID, Name, URL } = (Array.isArray(value) ? (inner ?? {}) : {}) as Record<string, string | undefined>;
    return slotsIn(inner, `${path}/${GUID ?? (URL === undefined ? key : Name)}`);
  });
}

/** The same save with that note, in an object inside the table. `files` gives the file at each address. */
export function withArtList(save: SaveFile, files: Map<string, string>): SaveFile {
  const list = slotsIn(save).flatMap(([slot, address]) => (files.has(address) ? [[slot, files.get(address)]] : []));
  const note = sunken(ART_LIST, { GUID: "c0a127", GMNotes: JSON.stringify(Object.fromEntries(list)) });
  return { ...save, ObjectStates: [...save.ObjectStates.filter(({ Memo }) => Memo !== ART_LIST), note] };
}

function artListOf({ ObjectStates }: SaveFile): Record<string, unknown> | undefined {
  try {
    const list: unknown = JSON.parse(ObjectStates.find(({ Memo }) => Memo === ART_LIST)?.GMNotes as string);
    return typeof list === "object" && list !== null ? { ...list } : undefined;
  } catch {
    return undefined;
  }
}

export function isHosted(address: string): boolean {
  return /^https?:\/\/\S+$/i.test(address);
}

/** The address that each file has in this save, if it has the note. A hosted one wins over one on a disk. */
export function addressesIn(save: SaveFile): Map<string, string> | undefined {
  const list = artListOf(save);
  if (!list) return undefined;
  const addresses = new Map<string, string>();
  for (const [slot, address] of slotsIn(save)) {
    const file = list[slot];
    if (typeof file === "string" && address !== "" && !isHosted(addresses.get(file) ?? ""))
      addresses.set(file, address);
  }
  return addresses;
}
