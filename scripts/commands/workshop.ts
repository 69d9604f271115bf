// The `workshop` verb: all that the Steam Workshop asks for, for every mode. docs/workshop.md walks through it.
import { join } from "node:path";
import { version } from "../../package.json";
import type { Buildable } from "../build/buildable";
import { MODES } from "../build/modes";
import { artFor } from "./art-files";
import { builtIn, COPY_ADVICE } from "./build";
import { userPath } from "./input";
import { writeAll } from "./output";
import { savesFolder } from "./saves-folder";

export interface WorkshopFlags {
  out?: string;
  plain?: boolean;
  artFrom?: string;
  json?: boolean;
}

/** In Steam's own markup. */
function description({ title, blurb }: Buildable): string {
  return `[h1]${title}[/h1]
${blurb}

[h2]Starting[/h2]
[olist]
[*]Host a game, and load this item from Games, Workshop.
[*]In Options, Permissions, turn off Change Color, Change Team and Saving, and promote nobody. No mod can keep a secret from the host or a promoted player.
[*]Take your seats from the panel, and start. The rules are in the Notebook.
[*]Save from Games, Save & Load when you stop, and load that save next time, not this item.
[/olist]

[h2]Updates[/h2]
A saved game keeps the version that it started with. To move it to this one, the host loads it and types !archive in the chat, right-clicks the archive and chooses Save Object, then loads this item and spawns the archive from Objects, Saved Objects.

[h2]If something goes wrong[/h2]
This version has been tested on a stand-in for Tabletop Simulator, and not in the game itself. Type !check in the chat, and post its report here. A save that does not load is never overwritten, and offers its last checkpoint.

Version ${version}. This is an unofficial fan project, not endorsed by or affiliated with Lucasfilm, Disney, Asmodee, Fantasy Flight Games, Atomic Mass Games, Hasbro or Berserk Games. It holds none of their art or card text.
`;
}

export function workshopCommand({ out, plain, artFrom, json }: WorkshopFlags): string {
  const saves = out === undefined ? savesFolder() : undefined;
  const folder = saves === undefined ? userPath(out ?? "dist/workshop") : join(saves, "Galactic Conquest Workshop");
  const art = artFor(folder, { art: !plain, artFrom });
  const items = [...MODES].map(([mode, buildable]) => {
    const { outputs, paths } = builtIn(folder, mode, undefined, art);
    const text = { path: paths.save.replace(/\.json$/, ".workshop.txt"), content: description(buildable) };
    return { outputs: [...outputs, text], item: { mode, title: buildable.title, ...paths, description: text.path } };
  });
  writeAll([...(art?.outputs() ?? []), ...items.flatMap(({ outputs }) => outputs)]);
  if (json) return JSON.stringify(items.map(({ item }) => item));
  return [
    `Wrote a save, a thumbnail and a description into ${folder}, for:\n${items.map(({ item }) => `  ${item.title}`).join("\n")}`,
    ...(saves === undefined ? [COPY_ADVICE] : []),
    ...(art ? [art.advice()] : []),
    "Load each save, and choose Upload > Workshop Upload. docs/workshop.md has every step.",
  ].join("\n\n");
}
