// The art of the saves that a verb writes: at the addresses that it has already, or else in a folder beside them.
import { join } from "node:path";
import { counted } from "../../src/lib/text";
import { ART_FOLDER, artFile, fileAddress } from "../art/files";
import type { Addresses } from "../art/names";
import { addressesIn, isHosted, withArtList } from "../art/uploads";
import { modeOf } from "../build/modes";
import { Refused } from "../build/refused";
import type { SaveFile } from "../build/save";
import { readSave, userPath } from "./input";
import type { Output } from "./output";

const UPLOAD = "Load the save, choose Upload > Cloud Manager > Upload All, then save the game.";

/** For `--art-from`: the address of each file in a save that has been through Upload All. */
function uploadsIn(path: string): Map<string, string> {
  const save = readSave(path) as SaveFile;
  const name = userPath(path);
  if (!modeOf(save) || !Array.isArray(save.ObjectStates)) throw new Refused(`${name} is not a save of this mod.`);
  const addresses = addressesIn(save);
  if (!addresses || addresses.size === 0) {
    throw new Refused(
      `${name} has none of this art pack. Give --art-from a save that was built with --art.\n${UPLOAD}`,
    );
  }
  const local = [...addresses].filter(([, address]) => !isHosted(address)).map(([file]) => file);
  if (local.length === addresses.size) {
    throw new Refused(`${name} has not been through Upload All: its art is still on a disk.\n${UPLOAD}`);
  }
  if (local.length > 0) {
    const some = local.slice(0, 3).join(", ") + (local.length > 3 ? ", …" : "");
    const count = `${local.length} of its ${addresses.size} files`;
    throw new Refused(`${name} is only partly uploaded: ${count} are still on a disk (${some}).\n${UPLOAD}`);
  }
  return addresses;
}

export class ArtFiles {
  readonly folder: string;
  private readonly written = new Map<string, Output>();
  /** The file at each address that has been given out. */
  private readonly files = new Map<string, string>();

  /** `known` are the addresses that files have already. */
  constructor(
    beside: string,
    private readonly known = new Map<string, string>(),
  ) {
    this.folder = join(beside, ART_FOLDER);
  }

  readonly address: Addresses = (asset) => {
    const { file, content } = artFile(asset);
    const path = join(this.folder, file);
    if (!this.known.has(file)) this.written.set(file, { path, content });
    const address = this.known.get(file) ?? fileAddress(path);
    this.files.set(address, file);
    return address;
  };

  /** The save, ready to give its addresses to a later build. */
  listedIn(save: SaveFile): SaveFile {
    return withArtList(save, this.files);
  }

  outputs(): Output[] {
    return [...this.written.values()];
  }

  /** What the user has to do before others can see it all. */
  advice(): string {
    if (this.written.size === 0) return "All the art is uploaded already, so every player will see it.";
    const what =
      this.known.size === 0
        ? "The art is on this computer alone: other players see nothing of it until you upload it."
        : `The earlier save lacks ${counted(this.written.size, "file")} of this mode or version, which other players see only once you upload again.`;
    return `${what}\n${UPLOAD} Until then, do not move the art.`;
  }
}

export interface ArtFlags {
  art?: boolean;
  artFrom?: string;
}

/** Nothing for the plain look. */
export function artFor(folder: string, { art, artFrom }: ArtFlags): ArtFiles | undefined {
  if (artFrom !== undefined) return new ArtFiles(folder, uploadsIn(artFrom));
  return art ? new ArtFiles(folder) : undefined;
}
