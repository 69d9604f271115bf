// Rebellion's part of a seat's panel.
import { optionsOf, type Prompt } from "../../../engine/prompt";
import { present } from "../../../lib/collections";
import type { Page, Tab } from "../../../shell/ui/page";
import type { Screen } from "../../../shell/ui/screen";
import { seatPanel, type SeatPanel } from "../../../shell/ui/seat-panel";
import type { SideLook } from "../../../shell/ui/seats";
import type { Row } from "../../../shell/ui/sheet";
import { grid, line, optionButton, pickButton } from "../../../shell/ui/widgets";
import { BOTS } from "../bots/bots";
import { SIDE_NAMES, sideOf, SIDES } from "../data/terms";
import { describe } from "../sentences";
import type { Rebellion } from "../view";
import type { Reaction } from "../world";
import { combatRows } from "./armies";
import { attackPage, rerollPage } from "./combat-pages";
import { trayOf } from "./dice";
import { handOf } from "./hand";
import { leadersOf } from "./leaders";
import { OVERVIEW } from "./places";
import { handRows, searchRows, sideRows, systemRows } from "./records";
import { buildPage, deployPage } from "./refresh-pages";
import { cardRow, optionRows, plainButtons, seatContext, type SeatContext, TONES } from "./seat";
import { assignPage, movePage, turnPage } from "./turn-pages";
import { awaitedLine, missionLine } from "./words";

export const SIDE_LOOKS = SIDES.map((id): SideLook => ({ id, label: SIDE_NAMES[id], tone: TONES[id] }));
const NEWS_LINES = 5;

function seatedContext(screen: Screen<Rebellion>): SeatContext {
  return present(seatContext(screen), "the side");
}

const TABS: readonly Tab<Rebellion>[] = [
  { id: "hand", label: "Hand", page: (screen) => ({ body: handRows(screen.view.game, seatedContext(screen).side) }) },
  {
    id: "sides",
    label: "Sides",
    open: true,
    page: (screen) => ({
      body: sideRows(screen.view.game, sideOf(screen.draft.side ?? "") ?? seatContext(screen)?.side ?? "rebels"),
    }),
  },
  {
    id: "search",
    label: "Search",
    open: true,
    page: (screen) => ({ body: searchRows(screen.view.game, seatContext(screen)?.side) }),
  },
  {
    id: "system",
    label: "System",
    open: true,
    page: ({ view, draft }) => ({ body: systemRows(view.game, draft.system) }),
  },
];

/** Any other pick: the card that it is about, and its options. In a combat, going on without one is the main button. */
function pickPage({ war }: SeatContext, prompt: Prompt): Page {
  const card = war.task?.card ?? (war.combat ? undefined : war.mission?.card);
  const rows = [card === undefined ? [] : cardRow(card, "warn"), ...optionRows(war, prompt)];
  const onward = war.combat ? pickButton(prompt, "none", { tone: "primary" }) : [];
  if (onward.length === 0) return { body: [...rows, ...grid(plainButtons(prompt), 2)] };
  const others = plainButtons(prompt, ["none", "quiet"]);
  return { body: [...rows, ...grid(others, 2)], next: [...pickButton(prompt, "quiet"), ...onward] };
}

function askedPage(seat: SeatContext, owed: Prompt): Page {
  const move = seat.war.task?.move;
  if (move) return movePage(seat, move);
  if (owed.verb === "finish") return assignPage(seat);
  if (owed.verb === "pass") return turnPage(seat);
  if (owed.verb === "attack") return attackPage(seat);
  if (owed.verb === "reroll") return rerollPage(seat, owed);
  if (owed.verb === "deploy") return deployPage(seat);
  return owed.verb === "build" ? buildPage(seat) : pickPage(seat, owed);
}

function ordersPage(screen: Screen<Rebellion>): Page {
  const { view } = screen;
  const war = view.game;
  const seat = seatContext(screen);
  const mission = view.ending ? "" : missionLine(war);
  const tray = view.ending ? undefined : trayOf(war, seat?.side, !seat?.owed);
  // An attack's page has the armies in an order of its own.
  const armies = war.combat && !view.ending && seat?.owed?.verb !== "attack" ? combatRows(war) : [];
  const scene = [mission === "" ? [] : line(mission), ...armies];
  const dues = screen.dues.slice(0, 1).map((due) => line(due, "dim"));
  if (!seat?.owed) {
    const news = view.log.slice(0, NEWS_LINES).map((entry) => SEAT_PANEL.logRow(entry));
    return {
      tray,
      body: [
        seat ? line(awaitedLine(view), "warn") : [],
        ...dues,
        ...scene,
        line("Lately, newest first", "heading"),
        ...news,
      ],
    };
  }
  const { owed } = seat;
  const { head = [line(owed.title, "warn")], body, next } = askedPage(seat, owed);
  return { key: owed.id, tray, head: [...head, ...dues], body: [...body, ...scene], next, advised: true };
}

function moreRows(screen: Screen<Rebellion>): Row[] {
  const { war, side, prompt } = seatedContext(screen);
  const mute = prompt(`mute:${side}`);
  const switches = optionsOf(mute?.question).map((option) => {
    const quiet = war.fronts[side].quiet.includes(option.id as Reaction);
    return optionButton(mute as Prompt, option, {
      text: `${quiet ? "Skip" : "Ask"}: ${option.label}`,
      tone: quiet ? "chosen" : "plain",
    });
  });
  return [
    pickButton(prompt("unmask"), "base", { tone: "bad" }),
    ...(mute ? [line("Reactions this round. Everyone is told.", "heading"), ...grid(switches, 2)] : []),
  ];
}

export const SEAT_PANEL: SeatPanel<Rebellion> = seatPanel<Rebellion>({
  sides: () => SIDE_LOOKS,
  actingSide: (screen) => seatContext(screen)?.side,
  bots: BOTS,
  orders: ordersPage,
  openOrders: true,
  awaitedLine,
  hand: (screen) => {
    const seat = seatContext(screen);
    return seat && !screen.view.ending ? handOf(seat) : undefined;
  },
  leaders: (screen) => {
    const seat = seatContext(screen);
    // The other pages are long, and list the leaders that they need.
    const wanted = seat && (seat.war.combat !== undefined || seat.war.phase === "assignment");
    return wanted ? leadersOf(seat.side, seat.war.leaders) : undefined;
  },
  tabs: () => TABS,
  more: moreRows,
  sights: () => [{ name: "the galaxy", at: OVERVIEW }],
  describe,
});
