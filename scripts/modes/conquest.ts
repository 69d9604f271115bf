import { conquestScenery } from "../../mod/conquest";
import { HOST } from "../../src/engine/prompt";
import { BOTS } from "../../src/modes/conquest/bots/bots";
import { newConquest } from "../../src/modes/conquest/conquest";
import { CONQUEST_MODE } from "../../src/modes/conquest/mode";
import { readCampaign } from "../../src/modes/conquest/setup/campaign-file";
import { DEFAULT_SETTINGS, isLeague } from "../../src/modes/conquest/setup/settings";
import type { Conquest } from "../../src/modes/conquest/view";
import { botsById } from "../../src/shell/bots/turns";
import type { Buildable } from "../build/buildable";
import { Refused, unrefused } from "../build/refused";
import { conquestGauge } from "../pace/conquest";

export const BUILDABLE: Buildable<Conquest> = {
  title: "Galactic Conquest",
  blurb:
    "Link your X-Wing and Legion battles into a galactic war. The mod runs all that lies between them: the map, " +
    "money, hidden staging areas and casualties. Paste the lists you already have, carry each battle to the table " +
    "you already play on, and bring the result back. For two sides, with or without a game master, or alone against a bot. " +
    "A club can play it as a league, with up to four commanders a side and a game a week for each.",
  mode: CONQUEST_MODE,
  scenery: conquestScenery,
  thumbnail: { title: ["GALACTIC", "CONQUEST"], planet: "forest", light: "fighter", dark: "fighter" },
  plan: (campaign) => {
    const settings = campaign === undefined ? DEFAULT_SETTINGS : unrefused(readCampaign(campaign));
    return {
      name: settings.name,
      lastRound: (isLeague(settings) ? settings.options.weeks : settings.options.roundLimit) || undefined,
      fresh: () => newConquest(settings),
    };
  },
  start: (session) => {
    const verdict = session.answer(HOST, "design", { pick: "muster" });
    if (!verdict.ok) throw new Refused(`The campaign cannot start: ${verdict.reason}`);
  },
  round: (session) => session.state.world.round,
  firstPlayer: ({ state: { world } }) => (world.season ? undefined : world.first),
  battles: (session) => session.state.world.battleCount,
  gauge: conquestGauge,
  bots: botsById(BOTS),
};
