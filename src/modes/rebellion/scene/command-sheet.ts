// Rebellion's part of a seat's panel.
import { present } from "../../../engine/collections";
import { optionsOf, type Prompt } from "../../../engine/prompt";
import type { Outlook, Row } from "../../../engine/scene";
import { grid, line, optionButton, pickButton } from "../../../engine/widgets";
import { seatPanel, type Page, type SeatPanel, type Tab } from "../../../shell/ui/seat-panel";
import { adviceButton, type SideLook } from "../../../shell/ui/seats";
import { BOTS } from "../bots/bots";
import { SIDE_NAMES, SIDES, type Side } from "../data/terms";
import { describe } from "../events";
import type { Reaction, Rebellion } from "../world";
import { attackPage, rerollPage, woundsLine } from "./combat-pages";
import { cardRow, deskOf, optionRows, plainButtons, TONES, type Desk } from "./desk";
import { OVERVIEW } from "./places";
import { handRows, searchRows, sideRows, systemRows } from "./records";
import { buildPage, deployPage } from "./refresh-pages";
import { assignPage, movePage, turnPage } from "./turn-pages";
import { awaitedLine, diceLine } from "./words";

export const SIDE_LOOKS = SIDES.map((id): SideLook => ({ id, label: SIDE_NAMES[id], tone: TONES[id] }));
const NEWS_LINES = 5;

function seatedDesk(outlook: Outlook<Rebellion>): Desk {
  return present(deskOf(outlook), "the side");
}

const TABS: readonly Tab<Rebellion>[] = [
  { id: "hand", label: "Hand", page: (outlook) => ({ body: handRows(outlook.view.game, seatedDesk(outlook).side) }) },
  {
    id: "sides",
    label: "Sides",
    open: true,
    page: (outlook) => ({ body: sideRows(outlook.view.game, deskOf(outlook)?.side ?? "rebels") }),
  },
  {
    id: "search",
    label: "Search",
    open: true,
    page: (outlook) => ({ body: searchRows(outlook.view.game, deskOf(outlook)?.side) }),
  },
  {
    id: "system",
    label: "System",
    open: true,
    page: ({ view, draft }) => ({ body: systemRows(view.game, draft.system) }),
  },
];

/** Any other pick: the card that it is about, the dice if there are any, and its options. */
function pickPage({ war }: Desk, prompt: Prompt): Page {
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

function askedPage(desk: Desk, owed: Prompt): Page {
  const move = desk.war.task?.move;
  if (move) return movePage(desk, move);
  if (owed.verb === "finish") return assignPage(desk);
  if (owed.verb === "pass") return turnPage(desk);
  if (owed.verb === "attack") return attackPage(desk);
  if (owed.verb === "reroll") return rerollPage(desk, owed);
  if (owed.verb === "deploy") return deployPage(desk);
  return owed.verb === "build" ? buildPage(desk) : pickPage(desk, owed);
}

function ordersPage(outlook: Outlook<Rebellion>): Page {
  const desk = seatedDesk(outlook);
  const { view, owed, side } = desk;
  if (!owed)
    return {
      body: [line(awaitedLine(view)), ...view.log.slice(0, NEWS_LINES).map((entry) => SEAT_PANEL.logRow(entry))],
    };
  const { body, next = [] } = askedPage(desk, owed);
  const head = owed.verb === "pass" ? [] : [line(owed.title, "heading")];
  return { key: owed.id, head, body, next: [adviceButton(side, { width: 60 }), ...next] };
}

function moreRows(outlook: Outlook<Rebellion>): Row[] {
  const { war, side, prompt } = seatedDesk(outlook);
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
  actingSide: (outlook) => deskOf(outlook)?.side,
  bots: BOTS,
  orders: ordersPage,
  tabs: () => TABS,
  more: moreRows,
  sights: () => [{ name: "the galaxy", at: OVERVIEW }],
  describe,
});
