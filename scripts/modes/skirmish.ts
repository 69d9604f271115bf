import { skirmishScenery } from "../../mod/skirmish";
import { HOST } from "../../src/engine/prompt";
import { randomBot } from "../../src/modes/skirmish/bots/bots";
import { SKIRMISH_MODE } from "../../src/modes/skirmish/mode";
import { readSettings } from "../../src/modes/skirmish/setup/campaign-file";
import { DEFAULT_SETTINGS, PLAYERS } from "../../src/modes/skirmish/setup/settings";
import { newSkirmish } from "../../src/modes/skirmish/skirmish";
import type { Skirmish } from "../../src/modes/skirmish/view";
import type { Buildable } from "../build/buildable";
import { Refused, unrefused } from "../build/refused";

export const BUILDABLE: Buildable<Skirmish> = {
  title: "Galactic Conquest: Skirmish",
  blurb:
    "Twelve scenarios for X-Wing and Star Wars Miniatures that lay themselves out and keep their own score. Paste " +
    "your lists, bring your own models, and play on a true-scale mat. The mod checks squads, draws zones, deals " +
    "terrain, rolls the scenario's dice, pairs up to eight players and names the winner.",
  mode: SKIRMISH_MODE,
  scenery: skirmishScenery,
  thumbnail: { title: ["SKIRMISH"], planet: "ocean", light: "fighter", dark: "capital" },
  plan: (campaign) => {
    const settings = campaign === undefined ? DEFAULT_SETTINGS : unrefused(readSettings(campaign));
    return { name: settings.name, fresh: () => newSkirmish(settings) };
  },
  start: (session) => {
    const verdict = session.answer(HOST, "design", { pick: "start" });
    if (!verdict.ok) throw new Refused(`The skirmish cannot start: ${verdict.reason}`);
  },
  round: ({ state: { world } }) => world.sortie?.round ?? Math.max(0, ...world.bouts.map(({ round }) => round)),
  bots: { random: randomBot },
  // With more than two players, the two of `--players` take the seats in turn.
  teams: ["Red", "Blue"].map((name, team) => ({
    id: PLAYERS[team],
    name,
    sides: PLAYERS.filter((_id, at) => at % 2 === team),
  })),
};
