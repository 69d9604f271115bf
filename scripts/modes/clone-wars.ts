import { cloneWarsScenery } from "../../mod/clone-wars";
import { HOST } from "../../src/engine/prompt";
import { BOTS } from "../../src/modes/clone-wars/bots/bots";
import { newCloneWars } from "../../src/modes/clone-wars/clone-wars";
import { CLONE_WARS_MODE } from "../../src/modes/clone-wars/mode";
import { readCampaign } from "../../src/modes/clone-wars/setup/campaign-file";
import { DEFAULT_SETTINGS } from "../../src/modes/clone-wars/setup/settings";
import type { CloneWars } from "../../src/modes/clone-wars/view";
import { botsById } from "../../src/shell/bots/turns";
import type { Buildable } from "../build/buildable";
import { Refused, unrefused } from "../build/refused";

export const BUILDABLE: Buildable<CloneWars> = {
  title: "The Clone Wars",
  blurb:
    "A Risk campaign for 42 planets whose troops are Star Wars Miniatures figures. Draft the Jedi, buy clones and " +
    "droids, and fight each invasion as a skirmish or roll it in one click, until Order 66 or Darth Sidious decides " +
    "the war. For one to four people with bots in the empty colours, or as a tournament for two to eight.",
  mode: CLONE_WARS_MODE,
  scenery: cloneWarsScenery,
  thumbnail: { title: ["THE CLONE", "WARS"], planet: "rust", light: "walker", dark: "walker" },
  plan: (campaign) => {
    const settings = campaign === undefined ? DEFAULT_SETTINGS : unrefused(readCampaign(campaign));
    const { rounds, roundLimit } = settings.options;
    return {
      name: settings.name,
      lastRound: settings.game === "tournament" ? rounds : roundLimit || undefined,
      fresh: () => newCloneWars(settings),
    };
  },
  start: (session) => {
    const verdict = session.answer(HOST, "start", { picks: [] });
    if (!verdict.ok) throw new Refused(`The game cannot start: ${verdict.reason}`);
  },
  round: (session) => session.state.world.round,
  bots: botsById(BOTS),
  // In a tournament the two players take every other colour.
  teams: [
    { id: "republic", name: "Republic", sides: ["red", "gold", "green", "orange"] },
    { id: "separatists", name: "Separatists", sides: ["blue", "black", "purple", "teal"] },
  ],
};
