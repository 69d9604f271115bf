// The buttons that seat a bot, for any mode's sheets.
import type { ListedBot } from "./bots";
import type { Kinds } from "./game";
import { botOf } from "./office";
import type { Party } from "./prompt";
import type { Cell, Row } from "./scene";
import type { View } from "./session";
import { button } from "./widgets";

/** Who plays a side: people or one of the bots. The present choice is lit. */
export function botRow<K extends Kinds>(view: View<K>, bots: readonly ListedBot<K>[], side: Party): Row {
  const seated = botOf(view, side);
  const tone = (id?: string): Cell["tone"] => (id === seated ? "chosen" : "plain");
  return [
    button("People", { kind: "bot", side }, { tone: tone() }),
    ...bots.map(({ id, name, help }) => button(name, { kind: "bot", side, bot: id }, { tone: tone(id), tip: help })),
  ];
}

export function adviceButton(side: Party, more: Partial<Cell> = {}): Cell {
  return button("Advice", { kind: "advice", side }, { tip: "What would the strategist do?", ...more });
}
