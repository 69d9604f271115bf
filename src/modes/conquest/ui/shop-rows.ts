// Transactions: the four bonuses, each with what it does or why it is closed.
import { type Option, optionsOf, type Prompt } from "../../../engine/prompt";
import type { Icon } from "../../../shell/ui/icons";
import type { Card, Row } from "../../../shell/ui/sheet";
import { answering, button, closable, drafting, line, optionButton, pickButton, text } from "../../../shell/ui/widgets";
import { type Purchase, PURCHASE_NAMES } from "../events";
import { BARRED_CARD, priceOf } from "../rules/transactions";
import type { Side } from "../setup/settings";
import type { SeatContext } from "./seat";

const GOODS: readonly Purchase[] = ["logistics", "space", "ground", "sabotage", "intelligence"];

const SHORT_NAMES: Partial<Record<Purchase, string>> = { space: "Reinforce in space", ground: "Reinforce on land" };

const ICONS: Record<Purchase, Icon> = {
  logistics: "plus",
  space: "fighter",
  ground: "walker",
  sabotage: "bolt",
  intelligence: "eye",
};

function helpFor({ war }: SeatContext, what: Purchase): string {
  const { spaceBonus, groundBonus } = war.settings.options;
  return {
    logistics: "One more force at your home",
    space: `+${spaceBonus} in your next space battle`,
    ground: `+${groundBonus} in your next ground battle`,
    sabotage: "Pin an enemy force for a turn",
    intelligence: "See what one force holds",
  }[what];
}

function targetRows(seat: SeatContext, side: Side, offer: Prompt, option: Option): Row[] {
  const target = optionButton(
    offer,
    option,
    option.group === undefined ? {} : { text: `${option.label}, ${option.group}` },
  );
  if (option.closed === undefined) return [[target]];
  const mend =
    option.cause === BARRED_CARD
      ? pickButton(
          seat.prompt(`copy:${seat.war.staged.find(({ id }) => id === option.id)?.commander ?? side}`),
          option.id,
          { text: "Replace", width: 76 },
        )
      : [];
  return [[target, ...mend], line(option.closed, "dim")];
}

export function shopRows(seat: SeatContext, side: Side): Row[] {
  const { war, draft, prompt } = seat;
  const opened = GOODS.find(
    (what) => draft[`buy:${what}|open`] === "yes" && prompt(`buy:${what}`)?.closed === undefined,
  );
  const shelf = opened === undefined ? undefined : prompt(`buy:${opened}`);
  if (opened !== undefined && shelf) {
    const options = optionsOf(shelf.question);
    return [
      [
        text(`${shelf.title}, ${priceOf(war, opened)} credits`, "heading"),
        button("Back", drafting(`${shelf.id}|open`, ""), { width: 60 }),
      ],
      line(
        options.length === 0 ? "No list is waiting. Paste one, or copy one, under Staging." : helpFor(seat, opened),
        "dim",
      ),
      ...options.flatMap((option) => targetRows(seat, side, shelf, option)),
    ];
  }
  return [
    line("Shop", "heading"),
    ...GOODS.flatMap((what) => {
      const offer = prompt(`buy:${what}`);
      if (!offer) return [];
      const direct = what === "space" || what === "ground";
      const action = direct ? answering(offer, { pick: "buy" }) : drafting(`${offer.id}|open`, "yes");
      const ready = direct && war[side].bonuses.includes(what);
      const face: Card = {
        detail: ready ? helpFor(seat, what) : (offer.closed ?? helpFor(seat, what)),
        value: ready ? "Ready" : `${priceOf(war, what)}`,
        valueTone: ready ? "good" : offer.closed === undefined ? "warn" : "dim",
        icon: ICONS[what],
      };
      return [[closable(SHORT_NAMES[what] ?? PURCHASE_NAMES[what], action, offer.closed, { card: face })]];
    }),
  ];
}
