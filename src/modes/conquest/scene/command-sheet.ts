// A seat's own panel, or the spectators'.
import { botOf } from "../../../engine/office";
import { GM, PUBLIC } from "../../../engine/prompt";
import type { Outlook, Row, Sheet } from "../../../engine/scene";
import { UMPIRE_KEY, UMPIRE_MENU } from "../../../engine/umpire-sheet";
import { button, closable, drafting, line, optionButtons, pickButton, tabs } from "../../../engine/widgets";
import { enemyOf, SIDE_NAMES, SIDES, type Side } from "../setup/settings";
import { STANDING_ORDERS } from "../umpire/standing-orders";
import type { Conquest } from "../world";
import { deskOf, type Desk } from "./desk";
import { playerRows, standInRow } from "./player-rows";
import { stagingRows } from "./muster-rows";
import { ordersRows } from "./orders-rows";
import { MAT_SHOT, overview } from "./places";
import { dossierRows, fallenRows, forcesRows, logRows } from "./record-rows";
import { seatButtons } from "./status-sheet";
import { isCrowded } from "./tour";
import { sideOf } from "./words";

const PUBLIC_TABS = [
  { id: "log", label: "Log" },
  { id: "fallen", label: "Fallen" },
];
const TABS = [
  { id: "orders", label: "Orders" },
  { id: "forces", label: "Forces" },
  { id: "staging", label: "Staging" },
  { id: "dossier", label: "Dossier" },
  { id: "fallen", label: "Fallen" },
  { id: "log", label: "Log" },
];

const RUNNING = drafting(UMPIRE_KEY, UMPIRE_MENU);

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
  const { view, war, prompt } = desk;
  return [
    view.viewer === GM ? [] : [button("Messages and corrections", RUNNING)],
    [
      closable(
        "Take the tour",
        drafting("tour", "0"),
        isCrowded(desk) ? "The tour needs the room of the panel on the left. Finish there first." : undefined,
      ),
      button("Read the rules", { kind: "document", id: "rules" }),
    ],
    line("The rules are in the Notebook too, with this campaign's numbers.", "dim"),
    [
      button("Look at the galaxy", { kind: "look", at: overview(war.planets) }),
      button("Look at the mat", { kind: "look", at: MAT_SHOT }),
    ],
    [
      button("Copy the campaign file", { kind: "document", id: "campaign" }),
      ...pickButton(prompt(`concede:${side}`), "concede", { tone: "bad" }),
    ],
    [button("Pack an archive", { kind: "archive" }, { tip: "Carries the campaign to a newer version of the mod." })],
    ...standingRows(desk, side),
    ...playerRows(desk.view),
  ];
}

/** Says so when the game waits on a side that nobody is sitting for. */
function absenceRows({ view, seated, maySit }: Outlook<Conquest>, side: Side): Row[] {
  const other = enemyOf(side);
  const stalled = view.viewer === side && view.awaited.length > 0 && view.awaited.every((own) => own.side === other);
  if (!stalled || seated(other).length > 0 || botOf(view, other) !== undefined) return [];
  const name = SIDE_NAMES[other];
  return [
    line(`Nobody is seated as ${name}.`, "warn"),
    maySit(other) ? [button(`Sit as ${name}`, { kind: "sit", role: other })] : [],
    standInRow(other),
  ];
}

function actingRow({ draft }: Desk): Row {
  const sides = SIDES.map((side) => ({ id: side, label: `Act for ${SIDE_NAMES[side]}` }));
  return tabs("acting", [{ id: "follow", label: "Follow the turn" }, ...sides], sideOf(draft.acting) ?? "follow");
}

export function commandSheet(outlook: Outlook<Conquest>): Sheet | undefined {
  const desk = deskOf(outlook);
  const { view, war, draft, side } = desk;
  if (war.phase === "design") return undefined;
  if (side === undefined) {
    const fallen = draft.tab === "fallen";
    const head = [seatButtons(outlook, "Sit as"), tabs("tab", PUBLIC_TABS, fallen ? "fallen" : "log")];
    return {
      key: `${fallen}`,
      title: view.viewer === PUBLIC ? "Spectator" : "Guest",
      head,
      body: fallen ? fallenRows(desk) : logRows(desk),
    };
  }

  const tab = draft.tab ?? "orders";
  const orders = tab === "orders" ? ordersRows(desk, side) : undefined;
  const records: Record<string, (own: Desk, of: Side) => Row[]> = {
    forces: forcesRows,
    staging: stagingRows,
    dossier: dossierRows,
    fallen: fallenRows,
    log: logRows,
    more: moreRows,
  };
  const { motion } = outlook;
  const proposal = motion && orders ? [line(motion.title, "warn"), optionButtons(motion)] : [];
  const awaited = view.awaited.find((own) => own.side === side);
  const title = view.viewer === GM ? `Game master, for ${SIDE_NAMES[side]}` : `${SIDE_NAMES[side]} command`;
  const bar = tabs("tab", TABS, tab).map((cell, at) =>
    at === 0 && awaited && !orders ? { ...cell, tone: "primary" as const } : cell,
  );
  const more = button("More", drafting("tab", "more"), { width: 56, tone: tab === "more" ? "chosen" : "plain" });
  return {
    key: `${tab} ${side} ${awaited?.text ?? ""}`,
    title: awaited && view.viewer !== GM ? `${title}: your move` : title,
    head: [
      ...(view.viewer === GM ? [[button("Messages, due dates and corrections", RUNNING)], actingRow(desk)] : []),
      bar,
      ...proposal,
      ...(orders ? absenceRows(outlook, side) : []),
    ],
    body: orders?.body ?? records[tab](desk, side),
    foot: [[closable("Undo", { kind: "undo" }, view.undoClosed, { width: 56 }), more, ...(orders?.foot ?? [])]],
  };
}
