// The host's choices, and C2: the set-up.
import { formOf, pickField, pickIn, textField, textIn } from "../../../engine/forms";
import { choice, decision, done, stay } from "../../../engine/game";
import { HOST, type Heading } from "../../../engine/prompt";
import type { Result } from "../../../lib/result";
import { FILE_LIMIT, readName } from "../../../shell/setup/campaign-file";
import { readCampaign } from "../setup/campaign-file";
import { OPTION_RULES, readOption, withOption, type OptionRule } from "../setup/options";
import { ADMIRAL_REPS, DIFFICULTIES, GAME_LABELS, GAMES, NAME_LIMIT, PLAYER_LABELS, PLAYERS } from "../setup/settings";
import type { Settings } from "../setup/settings";
import { ORDER, type Posting, type Side } from "../setup/units";
import type { Choice, Frame, Game, Outcome, Procedure, Step } from "../world";
import { addUnits, changeCamp } from "./forces";

function begin({ world }: Game): Step {
  const { players, options } = world.settings;
  world.phase = "muster";
  for (const side of ORDER) {
    changeCamp(world, side, { admiral: players !== side && players !== "both" });
    addUnits(world, side, "fleet", "flagship", 1);
  }
  const fighters = (side: Side, at: Posting): unknown => addUnits(world, side, at, "fighter", options.startingFighters);
  for (const { id, holder } of world.areas) {
    if (holder !== undefined) {
      addUnits(world, holder, id, "station", 1);
      fighters(holder, id);
      addUnits(world, holder, id, "transport", 1);
    }
  }
  for (const side of ORDER) {
    addUnits(world, side, "convoy", "corvette", 1);
    fighters(side, "convoy");
  }
  const fleets = ORDER.map((side): Frame => ({
    kind: "arrivals",
    side,
    dice: options.fleetDice,
    left: options.fleetRolls,
  }));
  return done<Frame>([...fleets, { kind: "turn" }]);
}

/** An option's rule and its new value, as both the host and the game master give them. */
export const OPTION_FORM = formOf([
  pickField(
    "rule",
    "Rule",
    OPTION_RULES.map(({ id, label }) => ({ id, label })),
  ),
  textField("text", "Value"),
]);

export function ruleNamed(id: string): OptionRule {
  return OPTION_RULES.filter((rule) => rule.id === id)[0];
}

export const design: Procedure<"design"> = {
  ask: (game) => {
    const { world } = game;
    const { options } = world.settings;
    const heading = (verb: string, title: string): Heading => ({ verb: "design", subject: verb, side: HOST, title });
    const set = (change: Partial<Settings>): Step => {
      world.settings = { ...world.settings, ...change };
      return stay();
    };
    const setIf = <T>(read: Result<T>, change: (value: T) => Partial<Settings>): Outcome =>
      read.ok ? set(change(read.value)) : read;
    const pick = (id: string, label: string, change: Partial<Settings>): Choice => ({
      id,
      label,
      take: () => set(change),
    });
    return [
      choice({ verb: "design", side: HOST, title: "Start the campaign", awaited: "setting the campaign up" }, [
        { id: "start", label: "Start the campaign", take: () => begin(game) },
      ]),
      choice(
        heading("players", "Who plays"),
        PLAYERS.map((players) => pick(players, PLAYER_LABELS[players], { players })),
      ),
      choice(
        heading("difficulty", "Difficulty"),
        DIFFICULTIES.map((id) =>
          pick(id, `${id}: REP ${ADMIRAL_REPS[id]}`, { options: withOption(options, "admiralRep", ADMIRAL_REPS[id]) }),
        ),
      ),
      choice(
        heading("game", "Stand-in lists for"),
        GAMES.map((id) => pick(id, GAME_LABELS[id], { game: id })),
      ),
      decision(heading("option", "Change a rule"), OPTION_FORM, (answer) => {
        const rule = ruleNamed(pickIn(answer, "rule"));
        return setIf(readOption(rule, textIn(answer, "text")), (value) => ({
          options: withOption(options, rule.id, value),
        }));
      }),
      decision(heading("name", "Name the campaign"), { kind: "text", limit: 200 }, ({ text }) =>
        setIf(readName(text ?? "", NAME_LIMIT), (name) => ({ name })),
      ),
      decision(heading("file", "Paste a campaign file"), { kind: "text", limit: FILE_LIMIT }, ({ text }) =>
        setIf(readCampaign(text ?? ""), (settings) => settings),
      ),
    ];
  },
};
