// A seat's own panel, or the spectators'.
import { adviceButton, botRow } from "../../../engine/bot-rows";
import { botOf } from "../../../engine/office";
import { GM, optionsOf, type Prompt } from "../../../engine/prompt";
import type { Cell, Outlook, Row, Sheet } from "../../../engine/scene";
import { listed } from "../../../engine/text";
import { UMPIRE_KEY, UMPIRE_MENU } from "../../../engine/umpire-sheet";
import {
  button,
  closable,
  drafting,
  grid,
  line,
  optionButton,
  optionButtons,
  pickButton,
  tabs,
  text,
} from "../../../engine/widgets";
import { BOTS } from "../bots/bots";
import { enemyOf, SIDE_NAMES, SIDES, sideOf, type Side } from "../data/terms";
import type { Reaction, Rebellion } from "../world";
import { attackPage, rerollPage, woundsLine } from "./combat-pages";
import { cardRow, deskOf, optionRows, plainButtons, TONES, type Desk, type Page } from "./desk";
import { OVERVIEW } from "./places";
import { handRows, logRows, searchRows, sideRows, systemRows } from "./records";
import { buildPage, deployPage } from "./refresh-pages";
import { assignPage, movePage, turnPage } from "./turn-pages";
import { awaitedLine, diceLine } from "./words";

const PUBLIC_TABS = [
  { id: "sides", label: "Sides" },
  { id: "search", label: "Search" },
  { id: "system", label: "System" },
  { id: "log", label: "Log" },
];
const TABS = [
  { id: "orders", label: "Orders" },
  { id: "hand", label: "Hand" },
  ...PUBLIC_TABS,
  { id: "more", label: "More" },
];

export function seatButtons({ seated }: Outlook<Rebellion>): Row {
  const seat = (role: string, name: string, more: Partial<Cell>): Cell => {
    const names = seated(role);
    return button(names.length === 0 ? `Sit as ${name}` : `${name}: ${listed(names)}`, { kind: "sit", role }, more);
  };
  return [
    seat("rebels", "Rebels", { tone: TONES.rebels }),
    seat("empire", "Empire", { tone: TONES.empire }),
    seat(GM, "GM", { tip: "The game master is optional, sees everything, and may answer for either side." }),
  ];
}

export function botRows({ view }: Outlook<Rebellion>): Row[] {
  return SIDES.flatMap((side) => [line(`Who plays the ${SIDE_NAMES[side]}`, TONES[side]), botRow(view, BOTS, side)]);
}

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

function waitingPage(outlook: Outlook<Rebellion>, { view, side }: Desk): Page {
  const other = enemyOf(side);
  const absent =
    !view.ending && view.viewer === side && outlook.seated(other).length === 0 && botOf(view, other) === undefined;
  const help: Row[] = [
    line(`Nobody is seated as the ${SIDE_NAMES[other]}.`, "warn"),
    [
      ...(outlook.maySit(other) ? [button("Sit there", { kind: "sit", role: other })] : []),
      button("Give it to the strategist", { kind: "bot", side: other, bot: "strategist" }),
    ],
  ];
  return { body: [line(awaitedLine(view)), ...(absent ? help : []), ...logRows(view, 5)] };
}

function ordersPage(desk: Desk, owed: Prompt): Page {
  const move = desk.war.task?.move;
  if (move) return movePage(desk, move);
  if (owed.id === "finish") return assignPage(desk);
  if (owed.id === "pass") return turnPage(desk);
  if (owed.id === "attack") return attackPage(desk);
  if (owed.id === "reroll") return rerollPage(desk, owed);
  if (owed.id === "deploy") return deployPage(desk);
  return owed.id.startsWith("build") ? buildPage(desk) : pickPage(desk, owed);
}

function moreRows(outlook: Outlook<Rebellion>, { war, side, prompt }: Desk): Row[] {
  const mute = prompt(`mute:${side}`);
  const switches = optionsOf(mute?.question).map((option) => {
    const quiet = war.fronts[side].quiet.includes(option.id as Reaction);
    return optionButton(mute as Prompt, option, {
      text: `${quiet ? "Skip" : "Ask"}: ${option.label}`,
      tone: quiet ? "chosen" : "plain",
    });
  });
  return [
    [
      button("Read the rules", { kind: "document", id: "rules" }),
      button("Look at the galaxy", { kind: "look", at: OVERVIEW }),
    ],
    [
      button("Messages and corrections", drafting(UMPIRE_KEY, UMPIRE_MENU)),
      button("Copy the whole log", { kind: "history" }),
    ],
    [button("Copy a recap", { kind: "recap" }), button("Pack an archive", { kind: "archive" })],
    [
      ...pickButton(prompt("unmask"), "base", { tone: "bad" }),
      ...pickButton(prompt(`concede:${side}`), "concede", { tone: "bad" }),
    ],
    ...(mute ? [line("Reactions this round. Everyone is told.", "heading"), ...grid(switches, 2)] : []),
    ...botRows(outlook),
  ];
}

function recordRows({ view, draft }: Outlook<Rebellion>, tab: string, side: Side | undefined): Row[] {
  if (tab === "sides") return sideRows(view.game, side ?? "rebels");
  if (tab === "search") return searchRows(view.game, side);
  return tab === "system" ? systemRows(view.game, draft.system) : logRows(view);
}

export function commandSheet(outlook: Outlook<Rebellion>): Sheet | undefined {
  const { view, draft, motion } = outlook;
  if (view.game.phase === "design") return undefined;
  const desk = deskOf(outlook);
  if (!desk) {
    const shown = PUBLIC_TABS.find(({ id }) => id === draft.tab)?.id ?? "log";
    const head = [seatButtons(outlook), tabs("tab", PUBLIC_TABS, shown)];
    return { key: shown, title: "Spectator", head, body: recordRows(outlook, shown, undefined) };
  }
  const { side, owed, war } = desk;
  const tab = draft.tab ?? "orders";
  let page: Page;
  if (tab === "orders") page = owed ? ordersPage(desk, owed) : waitingPage(outlook, desk);
  else if (tab === "hand") page = { body: handRows(war, side) };
  else page = { body: tab === "more" ? moreRows(outlook, desk) : recordRows(outlook, tab, side) };
  const bar = tabs("tab", TABS, tab).map((cell, at): Cell =>
    at === 0 && owed && tab !== "orders" ? { ...cell, tone: "primary" } : cell,
  );
  const acting = SIDES.map((id) => ({ id, label: `For the ${SIDE_NAMES[id]}` }));
  const asked = owed && tab === "orders";
  return {
    key: `${tab} ${side} ${owed?.id ?? ""}`,
    title: `${view.viewer === GM ? "Game master, for the " : ""}${SIDE_NAMES[side]}${owed ? ": your move" : ""}`,
    head: [
      view.viewer === GM
        ? tabs("acting", [{ id: "follow", label: "Follow the turn" }, ...acting], sideOf(draft.acting) ?? "follow")
        : [],
      bar,
      ...(motion && tab === "orders" ? [line(motion.title, "warn"), optionButtons(motion)] : []),
      asked && owed.id !== "pass" ? [text(owed.title, "heading")] : [],
    ],
    body: page.body,
    foot: [
      [
        closable("Undo", { kind: "undo" }, view.undoClosed, { width: 52 }),
        ...(asked ? [adviceButton(side, { width: 60 })] : []),
        ...(page.foot ?? []),
      ],
    ],
  };
}
