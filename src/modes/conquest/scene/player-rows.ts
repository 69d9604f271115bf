// Who plays each side: people or a bot.
import { botRow } from "../../../engine/bot-rows";
import type { ListedBot } from "../../../engine/bots";
import { botOf } from "../../../engine/office";
import type { Party } from "../../../engine/prompt";
import type { Cell, Row } from "../../../engine/scene";
import type { View } from "../../../engine/session";
import { button, text } from "../../../engine/widgets";
import { BOTS } from "../bots/roster";
import { SIDE_NAMES, SIDES, type Side } from "../setup/settings";
import type { Conquest } from "../world";

/** Short enough for four to a row. */
const LABELS = ["People", "Strategist", "Admiral", "Chance"];

export function botAt(view: View<Conquest>, side: Party): ListedBot<Conquest> | undefined {
  return BOTS.find(({ id }) => id === botOf(view, side));
}

function choices(view: View<Conquest>, side: Side): Cell[] {
  return botRow(view, BOTS, side).map((cell, at) => ({ ...cell, text: LABELS[at] }));
}

export function sideRows(view: View<Conquest>): Row[] {
  return SIDES.map((side) => [text(SIDE_NAMES[side], side, 44), ...choices(view, side)]);
}

/** Each row names itself, since a page may break between them. */
export function playerRows(view: View<Conquest>): Row[] {
  const sides = view.ending ? [] : SIDES;
  return sides.map((side) => [text(`Who plays ${SIDE_NAMES[side]}`, side, 76), ...choices(view, side)]);
}

/** For a side that the game waits on, and that nobody sits for. */
export function standInRow(side: Side): Row {
  const { id, help } = BOTS[0];
  return [
    button(
      `Let the ${id} play ${SIDE_NAMES[side]}`,
      { kind: "bot", side, bot: id },
      { tip: `${help}. Its players can take it back at any time.` },
    ),
  ];
}
