// Galactic Conquest's part of a seat's panel.
import { present } from "../../../engine/collections";
import type { Outlook, Row } from "../../../engine/scene";
import { closable, drafting, line, pickButton } from "../../../engine/widgets";
import { seatPanel, type Tab } from "../../../shell/ui/seat-panel";
import { BOTS } from "../bots/roster";
import { describe } from "../events";
import type { Side } from "../setup/settings";
import { STANDING_ORDERS } from "../umpire/standing-orders";
import type { Conquest } from "../world";
import { deskOf, SIDE_LOOKS, type Desk } from "./desk";
import { stagingRows } from "./muster-rows";
import { ordersPage } from "./orders-rows";
import { MAT_SHOT, overview } from "./places";
import { dossierRows, fallenRows, forcesRows } from "./record-rows";
import { isCrowded } from "./tour";

function standingRows({ war, prompt }: Desk, side: Side): Row[] {
  const { standing } = war[side];
  const asked = prompt(`standing:${side}`);
  if (!asked) return [];
  const rows = STANDING_ORDERS.flatMap(({ topic, title, orders }) => {
    const chosen = standing.find((order) => order.startsWith(topic)) ?? `${topic} ask`;
    const cells = orders.flatMap((order) =>
      pickButton(asked, `${topic} ${order}`, {
        text: order,
        tone: chosen === `${topic} ${order}` ? "chosen" : "plain",
      }),
    );
    return [line(title, "dim"), cells];
  });
  return [line("Standing orders, for when you are away", "heading"), ...rows];
}

function moreRows(desk: Desk, side: Side): Row[] {
  const crowded = isCrowded(desk) ? "The tour needs the room of the panel on the left. Finish there first." : undefined;
  return [[closable("Take the tour", drafting("tour", "0"), crowded)], ...standingRows(desk, side)];
}

/** For what only a side is shown. */
function ofSide<T>(build: (desk: Desk, side: Side) => T): (outlook: Outlook<Conquest>) => T {
  return (outlook) => build(deskOf(outlook), present(deskOf(outlook).side, "the side"));
}

const TABS: readonly Tab<Conquest>[] = [
  { id: "forces", label: "Forces", page: ofSide((desk, side) => ({ body: forcesRows(desk, side) })) },
  { id: "staging", label: "Staging", page: ofSide((desk, side) => ({ body: stagingRows(desk, side) })) },
  { id: "dossier", label: "Dossier", page: ofSide((desk, side) => ({ body: dossierRows(desk, side) })) },
  { id: "fallen", label: "Fallen", open: true, page: (outlook) => ({ body: fallenRows(deskOf(outlook)) }) },
];

export const SEAT_PANEL = seatPanel<Conquest>({
  sides: () => SIDE_LOOKS,
  actingSide: (outlook) => deskOf(outlook).side,
  bots: BOTS,
  orders: ofSide(ordersPage),
  tabs: () => TABS,
  more: ofSide(moreRows),
  sights: ({ game }) => [
    { name: "the galaxy", at: overview(game.planets) },
    { name: "the mat", at: MAT_SHOT },
  ],
  describe,
  logTone: ({ kind }) => (kind === "round" ? "heading" : undefined),
});
