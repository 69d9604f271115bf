// The panel that every seat has in every mode. A mode declares its tabs, and this gives all that goes round them.
import type { ListedBot } from "../../engine/bot";
import type { Entry, Kinds } from "../../engine/game";
import { isGuest } from "../../engine/gm-records";
import { GM, PUBLIC, type Party } from "../../engine/prompt";
import type { View } from "../../engine/view";
import { eachOf } from "../../lib/memo";
import { clipped } from "../../lib/text";
import type { CameraShot } from "../board/board";
import type { Document } from "../mode";
import { gameMasterSheet, GM_KEY, GM_MENU } from "./game-master-sheet";
import type { Screen } from "./screen";
import { absenceRows, actingRows, playerRows, seatButtons, type SideLook } from "./seats";
import type { Cell, Row, Sheet, Tone } from "./sheet";
import { button, closable, drafting, grid, line, optionButtons, promptOf, tabs, text } from "./widgets";

/** What one tab shows. */
export interface Page {
  /** When it changes, the panel unfolds and turns to its first page. */
  readonly key?: string;
  readonly head?: readonly Row[];
  readonly body: readonly Row[];
  readonly foot?: readonly Row[];
  /** The buttons that carry the game on. They stand last, beside Undo. */
  readonly next?: Row;
}

/** @noSelf */
export interface Tab<K extends Kinds> {
  readonly id: string;
  readonly label: string;
  /** Spectators have it too. */
  readonly open?: boolean;
  readonly page: (screen: Screen<K>) => Page;
}

/**
 * A mode's part of the panel. Orders, Log and More are there without being listed.
 * @noSelf
 */
export interface SeatPanelParts<K extends Kinds> {
  /** Those that play in this game. */
  readonly sides: (view: View<K>) => readonly SideLook[];
  readonly actingSide: (screen: Screen<K>) => Party | undefined;
  readonly bots: readonly ListedBot<K>[];
  /** Whatever the side is being asked. */
  readonly orders: (screen: Screen<K>) => Page;
  /** Spectators and guests follow the Orders tab too, since the mode has no other panel for its battles. */
  readonly openOrders?: boolean;
  readonly tabs: (view: View<K>) => readonly Tab<K>[];
  /** The mode's own rows under More. */
  readonly more: (screen: Screen<K>) => readonly Row[];
  /** Places for the camera, each named as in "the galaxy". */
  readonly sights: (view: View<K>) => readonly { readonly name: string; readonly at: CameraShot }[];
  readonly describe: (event: K["event"]) => string;
  /** Without one, secret entries are dimmed. */
  readonly logTone?: (event: K["event"]) => Tone | undefined;
  /** Whether a player is offered the empty seat of that side. Without this, any is offered. */
  readonly offersSeat?: (view: View<K>, side: Party) => boolean;
}

/** @noSelf */
export interface SeatPanel<K extends Kinds> {
  readonly sheet: (screen: Screen<K>) => Sheet;
  /** The sheet of messages and corrections, while it is open. */
  readonly running: (screen: Screen<K>) => Sheet | undefined;
  readonly seatButtons: (screen: Screen<K>, verb: "Sit as" | "Join as") => Cell[];
  readonly logRow: (entry: Entry<K["event"]>) => Row;
}

const RUNNING = drafting(GM_KEY, GM_MENU);
const LOG_HEAD: Row = [
  text("Newest first.", "dim", 90),
  button("Copy a recap", { kind: "recap" }),
  button("Copy the whole log", { kind: "history" }),
];

function morePage<K extends Kinds>(parts: SeatPanelParts<K>, screen: Screen<K>, side: Party | undefined): Page {
  const { view } = screen;
  const sides = parts.sides(view);
  const common = [
    button("Read the rules", { kind: "document", id: "rules" }, { tip: "They are in the Notebook too." }),
    button("Copy the campaign file", { kind: "document", id: "campaign" }),
    ...parts.sights(view).map(({ name, at }) => button(`Look at ${name}`, { kind: "look", at })),
  ];
  if (side === undefined) return { body: grid(common, 2) };
  const own = [
    button("Pack an archive", { kind: "archive" }, { tip: "Carries the campaign to a newer version of the mod." }),
    ...optionButtons(promptOf(view.prompts, `concede:${side}`), { tone: "bad" }),
  ];
  return {
    body: [
      view.viewer === GM ? [] : [button("Messages and corrections", RUNNING)],
      ...grid([...common, ...own], 2),
      ...parts.more(screen),
      ...playerRows(view, sides, parts.bots),
    ],
  };
}

function titleOf({ viewer }: View<Kinds>, side: SideLook | undefined, awaited: boolean): string {
  if (!side) return isGuest(viewer) ? "Guest" : "Spectator";
  return viewer === GM ? `Game master, for ${side.label}` : `${side.label} command${awaited ? ": your move" : ""}`;
}

/** Orders is lit while it is wanted and another tab is open. */
const tabBar = eachOf((shown: readonly Pick<Tab<Kinds>, "id" | "label">[], chosen: string, wanted: boolean): Row => {
  const bar = tabs("tab", shown, chosen);
  return wanted ? [{ ...bar[0], tone: "primary" }, ...bar.slice(1)] : bar;
});

export function seatPanel<K extends Kinds>(parts: SeatPanelParts<K>): SeatPanel<K> {
  const logRow = eachOf((entry: Entry<K["event"]>): Row =>
    line(clipped(parts.describe(entry), 600), parts.logTone?.(entry) ?? (entry.audience === PUBLIC ? "plain" : "dim")),
  );
  const orders: Tab<K> = { id: "orders", label: "Orders", open: parts.openOrders, page: parts.orders };
  const log: Tab<K> = {
    id: "log",
    label: "Log",
    open: true,
    page: ({ view }) => ({ body: [LOG_HEAD, ...view.log.map((entry) => logRow(entry))] }),
  };
  const tabsFor = eachOf((own: readonly Tab<K>[]) => {
    const all = [orders, ...own, log];
    return { all, open: all.filter(({ open }) => open) };
  });
  const seats: SeatPanel<K>["seatButtons"] = (screen, verb) =>
    seatButtons(screen, parts.sides(screen.view), parts.bots, verb);

  /** Above the Orders tab: a proposal to answer, or else why nothing is happening. */
  const notices = (screen: Screen<K>): Row[] => {
    const { view, motion } = screen;
    if (motion) return [line(motion.title, "warn"), optionButtons(motion)];
    return absenceRows(screen, parts.sides(view), parts.bots, (side) => parts.offersSeat?.(view, side) ?? true);
  };

  const sheet = (screen: Screen<K>): Sheet => {
    const { view, draft } = screen;
    const [sides, acting] = [parts.sides(view), parts.actingSide(screen)];
    const side = sides.find(({ id }) => id === acting);
    const shown = tabsFor(parts.tabs(view))[side ? "all" : "open"];
    const tab =
      draft.tab === "more"
        ? undefined
        : (shown.find(({ id }) => id === draft.tab) ?? (side || orders.open ? orders : log));
    const { key, head = [], body, foot = [], next = [] } = tab ? tab.page(screen) : morePage(parts, screen, acting);
    const awaited = view.awaited.find((own) => own.side === acting);
    const more = button("More", drafting("tab", "more"), { width: 56, tone: tab ? "plain" : "chosen" });
    const undo = side ? [closable("Undo", { kind: "undo" }, view.undoClosed, { width: 56 })] : [];
    return {
      key: `${tab?.id ?? "more"} ${acting ?? ""} ${key ?? awaited?.text ?? ""}`,
      title: titleOf(view, side, awaited !== undefined),
      head: [
        ...(side ? [] : grid(seats(screen, "Sit as"), 3)),
        ...(view.viewer === GM
          ? [[button("Messages, due dates and corrections", RUNNING)], ...actingRows(screen, sides)]
          : []),
        tabBar(shown, tab?.id ?? "", awaited !== undefined && tab !== orders),
        ...(side && tab === orders ? notices(screen) : []),
        ...head,
      ],
      body,
      foot: [...foot, [...undo, more, ...next]],
    };
  };

  const running = (screen: Screen<K>): Sheet | undefined =>
    parts.actingSide(screen) === undefined ? undefined : gameMasterSheet(screen, parts.sides(screen.view));

  return { sheet, running, seatButtons: seats, logRow };
}

/** What "Copy the campaign file" shows. */
export function campaignDocument(file: string): Document {
  return { title: "This campaign's file. Copy it, and keep it as a .json file.", text: file };
}
