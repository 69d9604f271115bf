// The host's page on which commanders are added, before the start.
import type { Answer } from "../../../../engine/prompt";
import { SetupSheet } from "../../../../shell/setup/setup-sheet";
import type { Action } from "../../../../shell/ui/action";
import type { Row } from "../../../../shell/ui/sheet";
import { button, closable, line, text } from "../../../../shell/ui/widgets";
import { DISCORD_HELP } from "../../league/discord-id";
import { commandersFault, lineUpNotes } from "../../league/line-up";
import { teamOf } from "../../rules/commanders";
import { COMMANDER_BOTS, COMMANDER_LIMIT } from "../../setup/commanders";
import type { Options } from "../../setup/options";
import { type Commander, isLeague, type Plays, type Settings, SIDE_NAMES, SIDES } from "../../setup/settings";
import type { WarView } from "../../view";
import { gameName } from "./words";

type Sheets = SetupSheet<Settings, Options>;

const NEXT_PLAYS: Record<Plays, Plays> = { both: "space", space: "ground", ground: "both" };

function commanderRows(
  war: WarView,
  setup: Sheets,
  { id, name, side, plays, bot, volunteer, discord }: Commander,
  uneven: boolean,
): Row[] {
  const change = (what: string, more: Answer["fields"] = {}): Action =>
    setup.set(what, { fields: { commander: { pick: id }, ...more } });
  const twice = button(volunteer ? "Plays twice" : "Plays once", change("volunteer"), {
    key: `twice ${id}`,
    tip: "Whether they would play twice a week, so that nobody has a bye",
  });
  const typing = setup.typing("discord", {
    title: `${name}'s Discord id`,
    initial: discord,
    fields: { commander: { pick: id } },
  });
  const ping = button("Discord id", typing, {
    key: `discord ${id}`,
    width: 110,
    tone: discord === undefined ? "plain" : "chosen",
    tip: DISCORD_HELP,
  });
  return [
    [text(name, side), ping, button("Remove", change("dismiss"), { key: `remove ${id}`, width: 90 })],
    [
      button(
        plays === "both" ? "Both games" : gameName(war, plays),
        change("plays", { plays: { pick: NEXT_PLAYS[plays] } }),
        { key: `plays ${id}`, repeats: true, tip: "Click to change. They can also pick for themselves." },
      ),
      button(
        bot === undefined ? "Person" : "Bot",
        change("player", { bot: { pick: bot === undefined ? COMMANDER_BOTS[0] : "person" } }),
        { key: `bot ${id}`, repeats: true },
      ),
      ...(uneven || volunteer ? [twice] : []),
    ],
  ];
}

/** L3.3: what the line-up means, said beforehand. */
export function lineUpRows({ settings }: WarView): Row[] {
  if (!isLeague(settings)) return [];
  const fault = commandersFault(settings);
  return fault === undefined
    ? lineUpNotes(settings.commanders ?? []).map((note) => line(note, "warn"))
    : [line(fault, "bad")];
}

export function commandersPage(war: WarView, setup: Sheets): Row[] {
  const notes = lineUpRows(war);
  const teams = SIDES.flatMap((side) => {
    const team = teamOf(war, side);
    const adding = setup.typing("commander", {
      title: `The name of ${SIDE_NAMES[side]}'s new commander`,
      fields: { side: { pick: side } },
    });
    const full = team.length < COMMANDER_LIMIT ? undefined : `A side has at most ${COMMANDER_LIMIT} commanders.`;
    return [
      [text(SIDE_NAMES[side], "heading"), closable(`Add to ${SIDE_NAMES[side]}`, adding, full, { width: 150 })],
      ...team.flatMap((commander) => commanderRows(war, setup, commander, notes.length > 0)),
    ];
  });
  return [
    line("Each commander has a seat, and forces and lists of their own. A side may have up to four.", "dim"),
    ...teams,
    ...notes,
  ];
}
