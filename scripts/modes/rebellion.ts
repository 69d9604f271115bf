import { rebellionScenery } from "../../mod/rebellion";
import { HOST } from "../../src/engine/prompt";
import { BOTS } from "../../src/modes/rebellion/bots/bots";
import { REBELLION_MODE } from "../../src/modes/rebellion/mode";
import { newRebellion } from "../../src/modes/rebellion/rebellion";
import { DEFAULT_SETTINGS, readSettings } from "../../src/modes/rebellion/setup/settings";
import type { Rebellion } from "../../src/modes/rebellion/view";
import { botsById } from "../../src/shell/bots/turns";
import type { Buildable } from "../build/buildable";
import { Refused, unrefused } from "../build/refused";

export const BUILDABLE: Buildable<Rebellion> = {
  title: "Rebellion",
  blurb:
    "The war for a hidden base, with the two-player rules and every card enforced. The Empire searches 32 systems, while the Rebels " +
    "win loyalty and time with secret missions. The mod counts transport, rolls the dice, proposes damage and keeps " +
    "the Empire's probe map. A bot can play either side, and two people can share one.",
  mode: REBELLION_MODE,
  scenery: rebellionScenery,
  thumbnail: { title: ["REBELLION"], planet: "ice", light: "capital", dark: "capital" },
  plan: (campaign) => {
    const settings = campaign === undefined ? DEFAULT_SETTINGS : unrefused(readSettings(campaign));
    return { name: settings.name, fresh: () => newRebellion(settings) };
  },
  start: (session) => {
    const verdict = session.answer(HOST, "design", { pick: "start" });
    if (!verdict.ok) throw new Refused(`The war cannot start: ${verdict.reason}`);
  },
  round: (session) => session.state.world.time,
  bots: botsById(BOTS),
};
