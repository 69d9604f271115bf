// The modes that can be built and simulated, by the name of their folder in src/modes.
import type { Addresses, ArtPack } from "../../mod/art";
import { conquestArt } from "../../mod/art-conquest";
import { conquestObjects } from "../../mod/conquest";
import type { SavedObject } from "../../mod/objects";
import type { Bot } from "../../src/engine/bots";
import type { Kinds } from "../../src/engine/game";
import { HOST } from "../../src/engine/prompt";
import type { Mode } from "../../src/engine/scene";
import type { Session } from "../../src/engine/session";
import { newConquest } from "../../src/modes/conquest/conquest";
import { CONQUEST_MODE } from "../../src/modes/conquest/mode";
import { randomBot } from "../../src/modes/conquest/random-bot";
import { readCampaign } from "../../src/modes/conquest/setup/campaign-file";
import { DEFAULT_SETTINGS } from "../../src/modes/conquest/setup/settings";
import type { Conquest } from "../../src/modes/conquest/world";
import { Refused, unrefused } from "./refused";

/** A campaign file, read once. */
export interface Plan<K extends Kinds> {
  name: string;
  /** The round after which the rules end the game, if there is one. */
  lastRound?: number;
  /** A game that waits for its host. */
  fresh: () => Session<K>;
}

export interface Buildable<K extends Kinds = Kinds> {
  title: string;
  mode: Mode<K>;
  objects: () => SavedObject[];
  /** A picture in assets/art. */
  thumbnail: string;
  art: (address: Addresses) => ArtPack;
  plan: (campaign?: string) => Plan<K>;
  /** Does the host's part, so that bots can play. */
  start: (session: Session<K>) => void;
  round: (session: Session<K>) => number;
  bots: Record<string, Bot<K>>;
}

const conquest: Buildable<Conquest> = {
  title: "Galactic Conquest",
  mode: CONQUEST_MODE,
  objects: conquestObjects,
  thumbnail: "thumbnail",
  art: conquestArt,
  plan: (campaign) => {
    const settings = campaign === undefined ? DEFAULT_SETTINGS : unrefused(readCampaign(campaign));
    return {
      name: settings.name,
      lastRound: settings.options.roundLimit || undefined,
      fresh: () => newConquest(settings),
    };
  },
  start: (session) => {
    const verdict = session.answer(HOST, "design", { pick: "muster" });
    if (!verdict.ok) throw new Refused(`The campaign cannot start: ${verdict.reason}`);
  },
  round: (session) => session.state.world.round,
  bots: { random: randomBot },
};

const MODES = new Map([["conquest", conquest as unknown as Buildable]]);

export function modeNamed(name = "conquest"): Buildable {
  const mode = MODES.get(name.trim().toLowerCase());
  if (!mode) throw new Refused(`There is no mode "${name}". The modes are: ${[...MODES.keys()].join(", ")}.`);
  return mode;
}

export function modeTitled(title: unknown): Buildable | undefined {
  return [...MODES.values()].find((mode) => mode.title === title);
}
