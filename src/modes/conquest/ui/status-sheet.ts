// The bar that everyone sees: whose turn it is, what is awaited, and both treasuries.
import type { View } from "../../../engine/view";
import { listed } from "../../../lib/text";
import type { Screen } from "../../../shell/ui/screen";
import { botAt } from "../../../shell/ui/seats";
import type { Cell, Sheet } from "../../../shell/ui/sheet";
import { button, line, text } from "../../../shell/ui/widgets";
import { BOTS } from "../bots/bots";
import { SIDE_NAMES, SIDES, type Side } from "../setup/settings";
import type { Conquest, WarView } from "../view";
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

export function statusSheet(screen: Screen<Conquest>): Sheet {
  const { view } = screen;
  const war = view.game;
  const { round, phase, settings } = war;
  const awaited = line([awaitedLine(view), ...screen.dues.slice(0, 1)].join(" "), "warn");
  if (round === 0) {
    const again = button("Host: back to set-up", { kind: "answer", prompt: "redesign", answer: { pick: "redesign" } });
    return {
      key: "status",
      title: `${settings.name}: ${turnLine(view)}`,
      body: [awaited, phase === "design" ? SEAT_PANEL.seatButtons(screen, "Join as") : [again]],
    };
  }
  const notes = SIDES.map((side) => advantages(view, side));
  return {
    key: "status",
    title: turnLine(view),
    body: [awaited, SIDES.map((side) => treasury(war, side)), notes.some((note) => note.text !== "") ? notes : []],
  };
}
