// L1.1: the host names the commanders.
import { formOf, pickField, pickIn, plainOptions, textField, textIn } from "../../../engine/forms";
import { type Answer, type Field, partOf } from "../../../engine/prompt";
import { omitted, sortedBy } from "../../../lib/collections";
import { accept, type Result } from "../../../lib/result";
import { SetupPrompts } from "../../../shell/setup/setup";
import { withDiscordId } from "../league/discord-id";
import { COMMANDER_BOTS, newCommander, PLAYS, readCommanderName } from "../setup/commanders";
import type { Options } from "../setup/options";
import { type Commander, type Plays, type Settings, type Side, SIDE_NAMES, SIDES } from "../setup/settings";
import type { Decision, Frame } from "../world";

type Change = Result<Partial<Settings>>;

export function commanderDecisions(settings: Settings, host: SetupPrompts<Frame, Settings, Options>): Decision[] {
  const { commanders = [] } = settings;
  const sides = pickField(
    "side",
    "The side",
    SIDES.map((id) => ({ id, label: SIDE_NAMES[id] })),
  );
  const plays = pickField("plays", "Plays", plainOptions(PLAYS));
  const name = textField("text", "The name");
  const add = host.setting(
    "commander",
    "The new commander's name",
    formOf([sides, name, { ...plays, optional: true }]),
    (answer) => {
      const typed = readCommanderName(textIn(answer, "text"), commanders);
      if (!typed.ok) return typed;
      const added = newCommander(commanders, {
        side: pickIn(answer, "side") as Side,
        name: typed.value,
        plays: (partOf(answer, "plays").pick ?? "both") as Plays,
      });
      return added.ok
        ? accept({ commanders: sortedBy([...commanders, added.value], ({ side }) => SIDES.indexOf(side)) })
        : added;
    },
  );
  if (commanders.length === 0) return [add];

  const who = pickField(
    "commander",
    "The commander",
    commanders.map((own) => ({ id: own.id, label: own.name })),
  );
  const ofCommander = (
    what: string,
    title: string,
    fields: Field[],
    change: (commander: Commander, answer: Answer) => Change,
  ): Decision =>
    host.setting(what, title, formOf([who, ...fields]), (answer) =>
      change(commanders.filter(({ id }) => id === pickIn(answer, "commander"))[0], answer),
    );
  const changed = (commander: Commander): Change =>
    accept({ commanders: commanders.map((own) => (own.id === commander.id ? commander : own)) });
  return [
    add,
    ofCommander("dismiss", "Take a commander off the list", [], (commander) =>
      accept({ commanders: commanders.filter((own) => own !== commander) }),
    ),
    ofCommander("plays", "The games that a commander plays", [plays], (commander, answer) =>
      changed({ ...commander, plays: pickIn(answer, "plays") as Plays }),
    ),
    ofCommander(
      "player",
      "Who plays a commander",
      [pickField("bot", "Played by", plainOptions(["person", ...COMMANDER_BOTS]))],
      (commander, answer) =>
        changed(
          pickIn(answer, "bot") === "person" ? omitted(commander, "bot") : { ...commander, bot: pickIn(answer, "bot") },
        ),
    ),
    ofCommander("discord", "A commander's Discord id", [textField("text", "The id")], (commander, answer) => {
      const pinged = withDiscordId(commander, textIn(answer, "text"));
      return pinged.ok ? changed(pinged.value) : pinged;
    }),
    ofCommander("volunteer", "Whether a commander would play twice a week", [], (commander) =>
      changed(commander.volunteer ? omitted(commander, "volunteer") : { ...commander, volunteer: true }),
    ),
  ];
}
