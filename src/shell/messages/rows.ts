// The buttons for play by message, on the game master's sheet.
import type { Kinds } from "../../engine/game";
import { GM } from "../../engine/prompt";
import type { Screen } from "../ui/screen";
import type { SideLook } from "../ui/seats";
import type { Row } from "../ui/sheet";
import { button, text } from "../ui/widgets";

export function messageRows<K extends Kinds>({ view }: Screen<K>, sides: readonly SideLook[]): Row[] {
  const own = sides.filter(({ id }) => view.viewer === GM || id === view.viewer);
  return [
    [text("Messages", "heading"), button("Copy who owes what", { kind: "debts" })],
    ...own.map(({ id, label }) => [
      button(`Copy ${label}'s orders`, { kind: "orders", party: id }),
      button(`Apply ${label}'s reply`, { kind: "reply", party: id }),
    ]),
  ];
}
