// Finds where Tabletop Simulator keeps its saves on this computer.
import { readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";

const GAME = "Tabletop Simulator";
/** Where Steam's Proton keeps the Windows build's documents. 286160 is the game's Steam id. */
const PROTON = "Steam/steamapps/compatdata/286160/pfx/drive_c/users/steamuser/Documents/My Games";

function entries(folder: string): string[] {
  try {
    return readdirSync(folder).map((name) => join(folder, name));
  } catch {
    return [];
  }
}

/** When the folder last changed, or 0 when there is none to use. */
function changed(folder: string): number {
  try {
    const stats = statSync(folder);
    return stats.isDirectory() ? Math.max(1, stats.mtimeMs) : 0;
  } catch {
    return 0;
  }
}

/** The folders that may hold the game's own, on Windows, macOS and Linux. */
function parents(home: string): string[] {
  const drives = [process.env.OneDrive, ...entries(home).filter((path) => basename(path).startsWith("OneDrive"))];
  // OneDrive names the Documents folder in the user's language.
  const documents = [join(home, "Documents"), ...drives.flatMap((drive) => (drive ? entries(drive) : []))];
  // Steam may also be a Flatpak or a Snap, each with a home of its own.
  const homes = [home, join(home, ".var/app/com.valvesoftware.Steam"), join(home, "snap/steam/common")];
  return [
    ...documents.map((folder) => join(folder, "My Games")),
    join(home, "Library"),
    ...homes.flatMap((own) => [join(own, ".local/share"), join(own, ".local/share", PROTON)]),
  ];
}

function latest(folders: string[]): string | undefined {
  return folders.filter((folder) => changed(folder) > 0).sort((a, b) => changed(b) - changed(a))[0];
}

/** Of several, the one used last. A game that has never saved has its own folder, but no Saves in it yet. */
export function savesFolder(): string | undefined {
  const games = parents(homedir()).map((parent) => join(parent, GAME));
  const game = latest(games);
  return latest(games.map((folder) => join(folder, "Saves"))) ?? (game && join(game, "Saves"));
}
