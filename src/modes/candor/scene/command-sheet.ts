// The Candor campaign's part of a seat's panel.
import { present } from "../../../engine/collections";
import type { Outlook, Row, Tone } from "../../../engine/scene";
import { line, optionButtons, pickButton, text } from "../../../engine/widgets";
import { seatPanel, type Page, type SeatPanel, type Tab } from "../../../shell/ui/seat-panel";
import type { SideLook } from "../../../shell/ui/seats";
import { TONES } from "../battle/report-form";
import { describe, type Event } from "../events";
import { STANDING_ORDERS } from "../rules/offers";
import { ORDER, SIDE_NAMES, type Side } from "../units";
import type { Candor } from "../world";
import { deskOf } from "./desk";
import { ordersOf } from "./orders-rows";
import { MAT_SHOT, OVERVIEW } from "./places";
import { forcesRows, rosterTabs, rulesRows } from "./record-rows";

export const SIDE_LOOKS = ORDER.map((id): SideLook<Side> => ({ id, label: SIDE_NAMES[id], tone: TONES[id] }));

const LOG_TONES: Partial<Record<Event["kind"], Tone>> = {
  turn: "heading",
  roll: "dim",
  score: "good",
  result: "warn",
  battle: "warn",
  ended: "warn",
};

const TABS: readonly Tab<Candor>[] = [
  {
    id: "forces",
    label: "Forces",
    open: true,
    page: (outlook) => ({
      key: outlook.draft.roster,
      head: [rosterTabs(deskOf(outlook))],
      body: forcesRows(deskOf(outlook)),
    }),
  },
  { id: "rules", label: "Rules", open: true, page: (outlook) => ({ body: rulesRows(deskOf(outlook)) }) },
];

function moreRows(outlook: Outlook<Candor>): Row[] {
  const { system, side, prompt } = deskOf(outlook);
  const asked = prompt("standing");
  const orders = STANDING_ORDERS.map(({ topic, title }) => {
    const on = system[present(side, "the side")].standing.includes(topic);
    const look = { text: on ? "on" : "off", width: 56, tone: on ? "chosen" : "plain", tip: title } as const;
    return [text(title), ...pickButton(asked, `${topic} ${on ? "off" : "on"}`, look)];
  });
  return [optionButtons(prompt("command")), ...(asked ? [line("Standing orders", "heading"), ...orders] : [])];
}

/** The last few events, without the dice of battles. */
function newsRows({ view }: Outlook<Candor>, count: number): Row[] {
  const news = view.log.filter(({ kind }) => kind !== "roll").slice(0, count);
  return [line("Lately, newest first", "dim"), ...news.map((entry) => SEAT_PANEL.logRow(entry))];
}

function ordersPage(outlook: Outlook<Candor>): Page {
  const desk = deskOf(outlook);
  const [side, { system, view }] = [present(desk.side, "the side"), desk];
  const { rows, next, long } = ordersOf(desk, side);
  const key = `${system.turn} ${system.activity[side].actions} ${view.awaited.find((own) => own.side === side)?.text ?? ""}`;
  // The step that carries the game on stays in one place, above all that grows and shrinks.
  return long
    ? { key, head: [next], body: rows }
    : { key, head: [next, ...rows], body: newsRows(outlook, rows.length > 3 ? 3 : 12) };
}

export const SEAT_PANEL: SeatPanel<Candor> = seatPanel<Candor>({
  sides: () => SIDE_LOOKS,
  actingSide: (outlook) => deskOf(outlook).side,
  // The admiral is part of the rules, and takes a side by the order "command".
  bots: [],
  orders: ordersPage,
  tabs: () => TABS,
  more: moreRows,
  sights: () => [
    { name: "the system", at: OVERVIEW },
    { name: "the mat", at: MAT_SHOT },
  ],
  describe,
  logTone: ({ kind }) => LOG_TONES[kind],
});
