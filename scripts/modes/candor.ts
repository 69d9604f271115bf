import { candorScenery } from "../../mod/candor";
import { HOST } from "../../src/engine/prompt";
import { admiralBot, randomBot } from "../../src/modes/candor/bots/bots";
import { newCandor } from "../../src/modes/candor/candor";
import { CANDOR_MODE } from "../../src/modes/candor/mode";
import { readCampaign } from "../../src/modes/candor/setup/campaign-file";
import { DEFAULT_SETTINGS } from "../../src/modes/candor/setup/settings";
import type { Candor } from "../../src/modes/candor/view";
import type { Buildable } from "../build/buildable";
import { unrefused } from "../build/refused";

export const BUILDABLE: Buildable<Candor> = {
  title: "Candor System",
  blurb:
    "A space campaign for one evening and one player. Fight a dice-driven admiral, or a friend, for the five areas " +
    "and the convoys of one star system. The mod rolls every table and keeps the rosters and the score. Fight each " +
    "battle with X-Wing, Armada or any other space game, or have it auto-resolved.",
  mode: CANDOR_MODE,
  scenery: candorScenery,
  thumbnail: { title: ["CANDOR", "SYSTEM"], planet: "gas", light: "capital", dark: "fighter" },
  plan: (campaign) => {
    const settings = campaign === undefined ? DEFAULT_SETTINGS : unrefused(readCampaign(campaign));
    return { name: settings.name, lastRound: settings.options.turns, fresh: () => newCandor(settings) };
  },
  // Both sides start as players, so that each is played by the bot that it is given.
  start: (session) => {
    for (const [prompt, pick] of [
      ["design:players", "both"],
      ["design", "start"],
    ]) {
      const verdict = session.answer(HOST, prompt, { pick });
      if (!verdict.ok) throw new Error(verdict.reason);
    }
  },
  round: (session) => session.state.world.turn,
  battles: (session) => session.state.world.battleCount,
  bots: { random: randomBot, admiral: admiralBot },
};
