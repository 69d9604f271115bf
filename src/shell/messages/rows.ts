// The buttons for play by message, on the game master's sheet.
import type { Kinds } from "../../engine/game";
import { GM } from "../../engine/prompt";
import type { Screen } from "../ui/screen";
import type { SideLook } from "../ui/seats";
import type { Row } from "../ui/sheet";
import { button, line } from "../ui/widgets";

const WEBHOOK_TIP = "In Discord, make a webhook in the channel's settings, under Integrations, and copy its URL.";

export function messageRows<K extends Kinds>({ view }: Screen<K>, sides: readonly SideLook[]): Row[] {
  const writers = sides
    .filter(({ id }) => view.viewer === GM || id === view.viewer)
    .flatMap((side) => {
      const people = (view.commanders ?? []).filter((own) => own.side === side.id && own.seat !== undefined);
      return people.length > 0 ? people.map(({ id, name }) => ({ id, label: name })) : [side];
    });
  return [
    line("Messages", "heading"),
    [
      button("Copy who owes what", { kind: "debts" }),
      button("Post to Discord...", { kind: "webhook" }, { tip: WEBHOOK_TIP }),
    ],
    ...writers.map(({ id, label }) => [
      button(`Copy ${label}'s orders`, { kind: "orders", party: id }),
      button(`${label}'s short orders`, { kind: "brief", party: id }),
      button(`Apply ${label}'s reply`, { kind: "reply", party: id }),
    ]),
  ];
}
