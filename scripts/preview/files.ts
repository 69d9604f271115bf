// The pictures and models on this computer that a save refers to. Hosted ones are never fetched.
import { readFileSync } from "node:fs";
import { extname } from "node:path";

const LOCAL = "file:///";
const TYPES: Record<string, string | undefined> = {
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".obj": "text/plain",
};

export interface LocalFile {
  type: string;
  bytes: Buffer;
}

/** Every `file:///` address that stands anywhere in `data`. */
export function addressesIn(data: unknown): string[] {
  if (typeof data === "string") return data.startsWith(LOCAL) ? [data] : [];
  return typeof data === "object" && data !== null ? [...new Set(Object.values(data).flatMap(addressesIn))] : [];
}

/** The picture or model at an address, if there is one. The path is raw, as TTS takes it. */
export function fileAt(address: string): LocalFile | undefined {
  const type = TYPES[extname(address).toLowerCase()];
  if (type === undefined) return undefined;
  const path = address.slice(LOCAL.length);
  try {
    return { type, bytes: readFileSync(process.platform === "win32" ? path : `/${path}`) };
  } catch {
    return undefined;
  }
}

/** The files at those addresses as `data:` links, for a page that holds all that it needs. */
export function inlined(addresses: string[]): Record<string, string> {
  return Object.fromEntries(
    addresses.flatMap((address) => {
      const file = fileAt(address);
      return file ? [[address, `data:${file.type};base64,${file.bytes.toString("base64")}`]] : [];
    }),
  );
}
