// Transactions: the four bonuses, each with what it does or why it is closed.
import { optionsOf, type Option, type Prompt } from "../../../engine/prompt";
import type { Row } from "../../../shell/ui/sheet";
import { answering, button, closable, drafting, line, optionButton, pickButton, text } from "../../../shell/ui/widgets";
import { PURCHASE_NAMES, type Purchase } from "../events";
import { BARRED_CARD, priceOf } from "../rules/transactions";
import type { Side } from "../setup/settings";
import type { SeatContext } from "./seat";

const GOODS: readonly Purchase[] = ["logistics", "space", "ground", "sabotage", "intelligence"];

const SHORT_NAMES: Partial<Record<Purchase, string>> = { space: "Reinforce in space", ground: "Reinforce on land" };

function helpFor({ war }: SeatContext, what: Purchase): string {
  const { spaceBonus, groundBonus } = war.settings.options;
  return {
    logistics: "One more staged squadron or army, at your home.",
    space: `+${spaceBonus} points in your next space battle.`,
    ground: `+${groundBonus} points in your next ground battle.`,
    sabotage: "An enemy force cannot move in its next turn.",
    intelligence: "See what one force holds.",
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
      ? pickButton(seat.prompt(`copy:${side}`), option.id, { text: "Replace", width: 76 })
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
    line(`You have ${war[side].credits} credits. Buy any number of bonuses, or none.`),
    ...GOODS.flatMap((what) => {
      const offer = prompt(`buy:${what}`);
      if (!offer) return [];
      const action =
        what === "space" || what === "ground" ? answering(offer, { pick: "buy" }) : drafting(`${offer.id}|open`, "yes");
      const buy = closable(
        `${SHORT_NAMES[what] ?? PURCHASE_NAMES[what]}: ${priceOf(war, what)}`,
        action,
        offer.closed,
        { width: 186 },
      );
      return [[buy, text(offer.closed ?? helpFor(seat, what), "dim")]];
    }),
  ];
}
