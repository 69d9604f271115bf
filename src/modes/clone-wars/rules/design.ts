// Before play: the host picks the game, its options and who plays.
import { plainOptions } from "../../../engine/forms";
import { decision, done, stay } from "../../../engine/game";
import { seatBot } from "../../../engine/gm-records";
import { HOST, type Question } from "../../../engine/prompt";
import { accept } from "../../../lib/result";
import { SetupPrompts } from "../../../shell/setup/setup";
import { SETUP } from "../setup/campaign-file";
import { ALLY, ARMIES, type Army, type Colour, COLOUR_NAMES, COLOURS } from "../setup/colours";
import type { Options } from "../setup/options";
import { type GameName, GAMES, type Settings } from "../setup/settings";
import type { Decision, Frame, Procedure, World } from "../world";
import { openCampaign } from "./draft";
import { openTournament } from "./tournament/entry";

const USUAL_BOT = "strategist";

export function coloursIn({ game, options }: Settings): readonly Colour[] {
  return COLOURS.slice(0, game === "campaign" ? ARMIES.length : options.players);
}

/** W1.3: one person may run both colours of a faction. */
export function lend(world: World, army: Army, on: boolean): void {
  const others = world.lent.filter((other) => other !== army && (!on || other !== ALLY[army]));
  world.lent = on ? [...others, army] : others;
}

function settingDecisions(world: World): Decision[] {
  const host = new SetupPrompts<Frame, Settings, Options>(SETUP, world);
  const games: Question = { kind: "one", options: plainOptions(GAMES) };
  return [
    host.setting("game", "Pick the game", games, ({ pick }) => accept({ game: pick as GameName })),
    ...host.shared(),
  ];
}

function sharing(world: World): Decision {
  const options = ARMIES.map((id) => ({ id, label: COLOUR_NAMES[id] }));
  return decision(
    { verb: "share", subject: "design", side: HOST, title: "Let its ally's player run a colour, or not" },
    { kind: "one", options },
    ({ pick }) => {
      lend(world, pick as Army, !world.lent.includes(pick as Army));
      return stay();
    },
  );
}

export const design: Procedure<"design"> = {
  run: ({ world }) => {
    // A tournament has no allies.
    if (world.settings.game !== "campaign" && world.lent.length > 0) world.lent = [];
    return stay();
  },
  ask: (game) => {
    const { world } = game;
    const campaign = world.settings.game === "campaign";
    const options = coloursIn(world.settings).map((id) => ({ id, label: COLOUR_NAMES[id] }));
    const start = decision(
      { verb: "start", side: HOST, title: "Start, and give these colours to bots", awaited: "setting the game up" },
      { kind: "several", options, least: 0, most: options.length },
      ({ picks }) => {
        for (const colour of picks ?? []) seatBot(game, colour, USUAL_BOT);
        world.phase = "setup";
        return done(campaign ? openCampaign(game) : openTournament(game, coloursIn(world.settings)));
      },
    );
    return [start, ...settingDecisions(world), ...(campaign ? [sharing(world)] : [])];
  },
};
