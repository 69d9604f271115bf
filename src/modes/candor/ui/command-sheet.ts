// The Candor campaign's part of a seat's panel.
import { present } from "../../../lib/collections";
import { counted } from "../../../lib/text";
import type { Page, Tab } from "../../../shell/ui/page";
import type { Screen } from "../../../shell/ui/screen";
import { seatPanel, type SeatPanel } from "../../../shell/ui/seat-panel";
import type { SideLook } from "../../../shell/ui/seats";
import type { Row, Tone } from "../../../shell/ui/sheet";
import { line, optionButtons, pickButton, text } from "../../../shell/ui/widgets";
import { describe, type Event } from "../events";
import { STANDING_ORDERS } from "../rules/offers";
import { ORDER, type Side, SIDE_NAMES } from "../setup/units";
import type { Candor } from "../view";
import { battleScreen, isAtMat, matSheet } from "./battle-screen";
import { ordersOf } from "./orders-rows";
import { MAT_SHOT, OVERVIEW } from "./places";
import { forcesRows, rosterTabs, rulesRows } from "./record-rows";
import { TONES } from "./report-form";
import { seatContext, type SeatContext } from "./seat";
import { awaitedLine } from "./words";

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
  return [line("Lately, newest first", "heading"), ...news.map((entry) => SEAT_PANEL.logRow(entry))];
}

/** What a newcomer needs to know, until the first dice are rolled. */
function openingRows({ system }: SeatContext, side: Side): Row[] {
  if (system.turn > 1 || system.activity[side].rep !== undefined) return [];
  return [
    line(`You command the ${SIDE_NAMES[side]}`, TONES[side]),
    line(
      `Two fleets fight over one star system for ${counted(system.settings.options.turns, "turn")}. Whoever then has more victory points (VP) wins. They come from holding areas, destroying ships and raiding convoys.`,
    ),
    line(
      "Each turn you roll your reputation (REP) dice for actions. Spend them to move your fleet, to reinforce it, or to consolidate an area with a garrison. Where your fleet meets the enemy there is a battle, which you play on a table or let the dice settle.",
    ),
  ];
}

function ordersPage(screen: Screen<Candor>): Page {
  const seat = seatContext(screen);
  const [side, { system, view }] = [present(seat.side, "the side"), seat];
  const { rows, next, long, ask } = ordersOf(seat, side);
  const key = `${system.turn} ${system.activity[side].actions} ${view.awaited.find((own) => own.side === side)?.text ?? ""}`;
  const news = long ? [] : newsRows(screen, rows.length > 3 ? 3 : 8);
  return { key, ask, body: [...rows, ...openingRows(seat, side), ...news], next };
}

export const SEAT_PANEL: SeatPanel<Candor> = seatPanel<Candor>({
  sides: () => SIDE_LOOKS,
  actingSide: (screen) => seatContext(screen).side,
  // The admiral is part of the rules, and takes a side by the order "command".
  bots: [],
  orders: ordersPage,
  awaitedLine,
  aside: (screen) => matSheet(seatContext(screen)),
  closeUp: (screen) => (isAtMat(seatContext(screen)) ? "mat" : undefined),
  battle: (screen) => battleScreen(seatContext(screen)),
  // The admiral gets no messages, and has no say in a correction.
  gmSides: ({ view }) => SIDE_LOOKS.filter(({ id }) => !view.game[id].admiral || id === view.viewer),
  tabs: () => TABS,
  more: moreRows,
  sights: () => [
    { name: "the system", at: OVERVIEW },
    { name: "the mat", at: MAT_SHOT },
  ],
  describe,
  logTone: ({ kind }) => LOG_TONES[kind],
});
