// The Candor campaign's part of a seat's panel.
import { present } from "../../../lib/collections";
import type { Screen } from "../../../shell/ui/screen";
import { seatPanel, type Page, type SeatPanel, type Tab } from "../../../shell/ui/seat-panel";
import type { SideLook } from "../../../shell/ui/seats";
import type { Row, Tone } from "../../../shell/ui/sheet";
import { line, optionButtons, pickButton, text } from "../../../shell/ui/widgets";
import { describe, type Event } from "../events";
import { STANDING_ORDERS } from "../rules/offers";
import { ORDER, SIDE_NAMES, type Side } from "../setup/units";
import type { Candor } from "../view";
import { ordersOf } from "./orders-rows";
import { MAT_SHOT, OVERVIEW } from "./places";
import { forcesRows, rosterTabs, rulesRows } from "./record-rows";
import { TONES } from "./report-form";
import { seatContext } from "./seat";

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
    page: (screen) => ({
      key: screen.draft.roster,
      head: [rosterTabs(seatContext(screen))],
      body: forcesRows(seatContext(screen)),
    }),
  },
  { id: "rules", label: "Rules", open: true, page: (screen) => ({ body: rulesRows(seatContext(screen)) }) },
];

function moreRows(screen: Screen<Candor>): Row[] {
  const { system, side, prompt } = seatContext(screen);
  const asked = prompt("standing");
  const orders = STANDING_ORDERS.map(({ topic, title }) => {
    const on = system[present(side, "the side")].standing.includes(topic);
    const look = { text: on ? "on" : "off", width: 56, tone: on ? "chosen" : "plain", tip: title } as const;
    return [text(title), ...pickButton(asked, `${topic} ${on ? "off" : "on"}`, look)];
  });
  return [optionButtons(prompt("command")), ...(asked ? [line("Standing orders", "heading"), ...orders] : [])];
}

/** The last few events, without the dice of battles. */
function newsRows({ view }: Screen<Candor>, count: number): Row[] {
  const news = view.log.filter(({ kind }) => kind !== "roll").slice(0, count);
  return [line("Lately, newest first", "dim"), ...news.map((entry) => SEAT_PANEL.logRow(entry))];
}

function ordersPage(screen: Screen<Candor>): Page {
  const seat = seatContext(screen);
  const [side, { system, view }] = [present(seat.side, "the side"), seat];
  const { rows, next, long } = ordersOf(seat, side);
  const key = `${system.turn} ${system.activity[side].actions} ${view.awaited.find((own) => own.side === side)?.text ?? ""}`;
  // The step that carries the game on stays in one place, above all that grows and shrinks.
  return long
    ? { key, head: [next], body: rows }
    : { key, head: [next, ...rows], body: newsRows(screen, rows.length > 3 ? 3 : 12) };
}

export const SEAT_PANEL: SeatPanel<Candor> = seatPanel<Candor>({
  sides: () => SIDE_LOOKS,
  actingSide: (screen) => seatContext(screen).side,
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
