// Rebellion's part of a seat's panel.
import { optionsOf, type Prompt } from "../../../engine/prompt";
import { present } from "../../../lib/collections";
import type { Screen } from "../../../shell/ui/screen";
import { seatPanel, type Page, type SeatPanel, type Tab } from "../../../shell/ui/seat-panel";
import { adviceButton, type SideLook } from "../../../shell/ui/seats";
import type { Row } from "../../../shell/ui/sheet";
import { grid, line, optionButton, pickButton } from "../../../shell/ui/widgets";
import { BOTS } from "../bots/bots";
import { SIDE_NAMES, SIDES, type Side } from "../data/terms";
import { describe } from "../events";
import type { Rebellion } from "../view";
import type { Reaction } from "../world";
import { attackPage, rerollPage, woundsLine } from "./combat-pages";
import { OVERVIEW } from "./places";
import { handRows, searchRows, sideRows, systemRows } from "./records";
import { buildPage, deployPage } from "./refresh-pages";
import { cardRow, optionRows, plainButtons, seatContext, TONES, type SeatContext } from "./seat";
import { assignPage, movePage, turnPage } from "./turn-pages";
import { awaitedLine, diceLine } from "./words";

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
    page: (screen) => ({ body: sideRows(screen.view.game, seatContext(screen)?.side ?? "rebels") }),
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

/** Any other pick: the card that it is about, the dice if there are any, and its options. */
function pickPage({ war }: SeatContext, prompt: Prompt): Page {
  const card = war.task?.card ?? (war.combat ? undefined : war.mission?.card);
  const rolled = SIDES.filter((side) => !war.combat && war.mission !== undefined && war.rolls[side].length > 0);
  return {
    body: [
      card === undefined ? [] : cardRow(card, "warn"),
      ...rolled.map((side) => line(`${SIDE_NAMES[side]}: ${diceLine(war, side)}.`, TONES[side])),
      prompt.id === "block" ? line(`${woundsLine(war, prompt.side as Side)}.`, "bad") : [],
      ...optionRows(war, prompt),
      ...grid(plainButtons(prompt), 2),
    ],
  };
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
  const seat = seatedContext(screen);
  const { view, owed, side } = seat;
  if (!owed)
    return {
      body: [line(awaitedLine(view)), ...view.log.slice(0, NEWS_LINES).map((entry) => SEAT_PANEL.logRow(entry))],
    };
  const { body, next = [] } = askedPage(seat, owed);
  const head = owed.verb === "pass" ? [] : [line(owed.title, "heading")];
  return { key: owed.id, head, body, next: [adviceButton(side, { width: 60 }), ...next] };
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
  tabs: () => TABS,
  more: moreRows,
  sights: () => [{ name: "the galaxy", at: OVERVIEW }],
  describe,
});
