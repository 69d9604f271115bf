// A seat's own panel, or the spectators'.
import { GM, PUBLIC } from "../../../engine/prompt";
import type { Outlook, Row, Sheet } from "../../../engine/scene";
import { UMPIRE_KEY, UMPIRE_MENU } from "../../../engine/umpire-sheet";
import { button, closable, drafting, line, optionButtons, pickButton, tabs, text } from "../../../engine/widgets";
import { STANDING_ORDERS } from "../rules/offers";
import { enemyOf, ORDER, SIDE_NAMES, sideOf, type Side } from "../units";
import type { Candor } from "../world";
import { deskOf, type Desk } from "./desk";
import { ordersOf } from "./orders-rows";
import { MAT_SHOT, OVERVIEW } from "./places";
import { forcesRows, logRows, newsRows, rosterTabs, rulesRows } from "./record-rows";
import { seatButtons } from "./status-sheet";

const TABS = [
  { id: "orders", label: "Orders" },
  { id: "forces", label: "Forces" },
  { id: "rules", label: "Rules" },
  { id: "log", label: "Log" },
  { id: "more", label: "More" },
];
const RUNNING = drafting(UMPIRE_KEY, UMPIRE_MENU);

function moreRows({ view, system, prompt }: Desk, side: Side): Row[] {
  const asked = prompt("standing");
  const orders = STANDING_ORDERS.map(({ topic, title }) => {
    const on = system[side].standing.includes(topic);
    const look = { text: on ? "on" : "off", width: 56, tone: on ? "chosen" : "plain", tip: title } as const;
    return [text(title), ...pickButton(asked, `${topic} ${on ? "off" : "on"}`, look)];
  });
  return [
    ...(asked ? [line("Standing orders", "heading"), ...orders] : []),
    line("The campaign", "heading"),
    [
      button("Look at the system", { kind: "look", at: OVERVIEW }),
      button("Look at the mat", { kind: "look", at: MAT_SHOT }),
    ],
    [
      button("Copy the campaign file", { kind: "document", id: "campaign" }),
      ...(view.viewer === GM ? [] : [button("Messages and corrections", RUNNING)]),
    ],
    [button("Pack an archive", { kind: "archive" }, { tip: "Carries the campaign to a newer version of the mod." })],
    [...optionButtons(prompt("command")), ...optionButtons(prompt("concede"), { tone: "bad" })],
  ];
}

/** Says so when the game waits on a side that nobody is sitting for. */
function absenceRows({ view, seated, maySit }: Outlook<Candor>, side: Side): Row[] {
  const other = enemyOf(side);
  const stalled = view.viewer === side && view.awaited.length > 0 && view.awaited.every((own) => own.side === other);
  if (!stalled || seated(other).length > 0) return [];
  const sit = maySit(other)
    ? [button(`Sit as ${SIDE_NAMES[other]}`, { kind: "sit", role: other }, { width: 120 })]
    : [];
  return [[text(`Nobody sits for the ${SIDE_NAMES[other]}.`, "warn"), ...sit]];
}

function recordOf(desk: Desk, tab: string): Pick<Sheet, "head" | "body"> {
  if (tab === "forces") return { head: [rosterTabs(desk)], body: forcesRows(desk) };
  if (tab === "more" && desk.side !== undefined) return { body: moreRows(desk, desk.side) };
  return { body: tab === "rules" ? rulesRows(desk) : logRows(desk) };
}

function onlookerSheet(outlook: Outlook<Candor>, desk: Desk): Sheet {
  const shown = TABS.slice(1, 4);
  const tab = shown.find(({ id }) => id === desk.draft.tab)?.id ?? "log";
  const { head = [], body } = recordOf(desk, tab);
  return {
    key: `${tab} ${desk.draft.roster ?? ""}`,
    title: desk.view.viewer === PUBLIC ? "Spectator" : "Guest",
    head: [seatButtons(outlook, "Sit as"), tabs("tab", shown, tab), ...head],
    body,
  };
}

export function commandSheet(outlook: Outlook<Candor>): Sheet | undefined {
  const desk = deskOf(outlook);
  const { view, system, draft, side } = desk;
  if (system.phase === "design") return undefined;
  if (side === undefined) return onlookerSheet(outlook, desk);
  const tab = draft.tab ?? "orders";
  const awaited = view.awaited.find((own) => own.side === side);
  const acting = [
    { id: "follow", label: "Follow the turn" },
    ...ORDER.map((id) => ({ id, label: `Act for ${SIDE_NAMES[id]}` })),
  ];
  const top: Row[] = [
    ...(view.viewer === GM
      ? [
          [button("Messages, due dates and corrections", RUNNING)],
          tabs("acting", acting, sideOf(draft.acting) ?? "follow"),
        ]
      : []),
    tabs("tab", TABS, tab).map((cell, at) =>
      at === 0 && awaited && tab !== "orders" ? { ...cell, tone: "primary" as const } : cell,
    ),
  ];
  const title =
    view.viewer === GM
      ? `Game master, for the ${SIDE_NAMES[side]}`
      : `${SIDE_NAMES[side]} command${awaited ? ": your move" : ""}`;
  const undo = closable("Undo", { kind: "undo" }, view.undoClosed, { width: 56 });
  if (tab !== "orders") {
    const { head = [], body } = recordOf(desk, tab);
    return { key: `${tab} ${side} ${draft.roster ?? ""}`, title, head: [...top, ...head], body, foot: [[undo]] };
  }
  const { motion } = outlook;
  const { rows, next, long } = ordersOf(desk, side);
  const notes = [...(motion ? [line(motion.title, "warn"), optionButtons(motion)] : []), ...absenceRows(outlook, side)];
  // The step that carries the game on stays in one place, above all that grows and shrinks.
  const head = [...top, [...(next.length > 0 ? next : [text("")]), undo], ...notes];
  const key = `orders ${side} ${system.turn} ${system.activity[side].actions} ${awaited?.text ?? ""}`;
  return long
    ? { key, title, head, body: rows }
    : { key, title, head: [...head, ...rows], body: newsRows(desk, rows.length > 3 ? 3 : 12) };
}
