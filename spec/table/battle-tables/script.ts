// The one script of every object on a stand-in battle table. Its state says which part it plays.
import { fleetSpawner } from "./armada";
import { leader, legionGlobal, listBuilder } from "./legion";
import { globals, me } from "./parts";
import type { Part, Quirks } from "./quirks";
import { builderModule, namesake, upgradesBag } from "./xwing1";
import { dataPad, gameConsole, pilotCard } from "./xwing2";

const ROLES: Record<string, (this: void, quirks: Quirks) => void> = {
  piece: () => undefined,
  "data pad": dataPad,
  "pilot card": pilotCard,
  "game console": gameConsole,
  "builder module": builderModule,
  "upgrades bag": upgradesBag,
  namesake: () => namesake(globals.pilot as string),
  "legion global": legionGlobal,
  "list builder": listBuilder,
  leader: () => leader(me().getGUID()),
  "fleet spawner": fleetSpawner,
};

globals.onLoad = (state: string): void => {
  const part = JSON.decode(state) as unknown as Part;
  const vars = part.vars ?? {};
  for (const name of Object.keys(vars)) globals[name] = vars[name];
  ROLES[part.role](part.quirks ?? {});
  globals.onSave = (): string => {
    for (const name of Object.keys(vars)) vars[name] = globals[name];
    return JSON.encode(part);
  };
};
