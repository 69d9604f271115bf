// Before play: the host picks the game, its options and who plays.
import { formOf, pickField, pickIn, plainOptions, textField, textIn } from "../../../engine/forms";
import { decision, done, stay } from "../../../engine/game";
import { seatBot } from "../../../engine/gm-records";
import { HOST, type Answer, type Question } from "../../../engine/prompt";
import { accept, refuse, type Result } from "../../../lib/result";
import { FILE_LIMIT, readName } from "../../../shell/setup/campaign-file";
import { readCampaign, readOption, settingsFault } from "../setup/campaign-file";
import { ALLY, ARMIES, COLOUR_NAMES, COLOURS, type Army, type Colour } from "../setup/colours";
import { GAMES, OPTION_RULES, type GameName, type Settings } from "../setup/settings";
import type { Decision, Procedure, World } from "../world";
import { openCampaign } from "./draft";
import { openTournament } from "./tournament/entry";

export const USUAL_BOT = "strategist";

export function coloursIn({ game, options }: Settings): readonly Colour[] {
  return COLOURS.slice(0, game === "campaign" ? ARMIES.length : options.players);
}

/** W1.3: one person may run both colours of a faction. */
export function lend(world: World, army: Army, on: boolean): void {
  const others = world.lent.filter((other) => other !== army && (!on || other !== ALLY[army]));
  world.lent = on ? [...others, army] : others;
}

function setting(
  world: World,
  id: string,
  title: string,
  question: Question,
  change: (answer: Answer) => Result<Settings>,
): Decision {
  return decision({ verb: id, subject: "design", side: HOST, title }, question, (answer) => {
    const changed = change(answer);
    if (!changed.ok) return changed;
    const fault = settingsFault(changed.value);
    if (fault !== undefined) return refuse(fault);
    world.settings = changed.value;
    if (changed.value.game !== "campaign") world.lent = [];
    return stay();
  });
}

function settingDecisions(world: World): Decision[] {
  const { settings } = world;
  const rules = OPTION_RULES.filter(({ game }) => (game ?? settings.game) === settings.game);
  const option = formOf([
    pickField(
      "option",
      "Option",
      rules.map(({ id, label }) => ({ id, label })),
    ),
    textField("text", "Value", 40),
  ]);
  return [
    setting(world, "game", "Pick the game", { kind: "one", options: plainOptions(GAMES) }, ({ pick }) =>
      accept({ ...settings, game: pick as GameName }),
    ),
    setting(world, "option", "Set an option", option, (answer) => {
      const rule = rules.filter(({ id }) => id === pickIn(answer, "option"))[0];
      const value = readOption(rule, textIn(answer, "text"));
      return value.ok ? accept({ ...settings, options: { ...settings.options, [rule.id]: value.value } }) : value;
    }),
    setting(world, "name", "Name the game", { kind: "text", limit: 200 }, ({ text }) => {
      const name = readName(text ?? "", 60);
      return name.ok ? accept({ ...settings, name: name.value }) : name;
    }),
    setting(world, "file", "Paste a campaign file", { kind: "text", limit: FILE_LIMIT }, ({ text }) =>
      readCampaign(text ?? ""),
    ),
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
