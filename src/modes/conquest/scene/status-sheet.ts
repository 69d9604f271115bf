// The bar that everyone sees: whose turn it is, what is awaited, and both treasuries.
import type { Cell, Outlook, Sheet } from "../../../engine/scene";
import type { View } from "../../../engine/session";
import { listed } from "../../../engine/text";
import { button, line, text } from "../../../engine/widgets";
import { botAt } from "../../../shell/ui/seats";
import { BOTS } from "../bots/roster";
import { SIDE_NAMES, SIDES, type Side } from "../setup/settings";
import type { WarView } from "../view";
import type { Conquest } from "../world";
import { SEAT_PANEL } from "./command-sheet";
import { awaitedLine, turnLine } from "./words";

function treasury(war: WarView, side: Side): Cell {
  const { credits, income } = war[side];
  return text(`${SIDE_NAMES[side]}: ${credits} credits, next income ${income}`, side);
}

function advantages(view: View<Conquest>, side: Side): Cell {
  const war = view.game;
  const { bonuses, dominion } = war[side];
  const parts = bonuses.length > 0 ? [`Reinforcements waiting: ${listed(bonuses)}.`] : [];
  const bot = botAt(view, BOTS, side);
  if (bot) parts.unshift(`${bot.name} plays ${SIDE_NAMES[side]}.`);
  if (dominion > 0) parts.push(`Dominion: ${dominion} of ${war.settings.options.dominionRounds} rounds.`);
  return text(parts.join(" "), "dim");
}

export function statusSheet(outlook: Outlook<Conquest>): Sheet {
  const { view } = outlook;
  const war = view.game;
  const { round, phase, settings } = war;
  const awaited = line([awaitedLine(view), ...outlook.dues.slice(0, 1)].join(" "), "warn");
  if (round === 0) {
    const again = button("Host: back to set-up", { kind: "answer", prompt: "redesign", answer: { pick: "redesign" } });
    return {
      key: "status",
      title: `${settings.name}: ${turnLine(view)}`,
      body: [awaited, phase === "design" ? SEAT_PANEL.seatButtons(outlook, "Join as") : [again]],
    };
  }
  const notes = SIDES.map((side) => advantages(view, side));
  return {
    key: "status",
    title: turnLine(view),
    body: [awaited, SIDES.map((side) => treasury(war, side)), notes.some((note) => note.text !== "") ? notes : []],
  };
}
