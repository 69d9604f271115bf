// The panel that every seat has in every mode. A mode declares its tabs, and this gives all that goes round them.
import type { ListedBot } from "../../engine/bot";
import { isOwn } from "../../engine/commanders";
import type { Entry, Kinds } from "../../engine/game";
import { isGuest } from "../../engine/gm-records";
import { GM, type Party, PUBLIC } from "../../engine/prompt";
import type { View } from "../../engine/view";
import { eachOf, lastOf } from "../../lib/memo";
import { clipped, lowered, trimmed, wholeNumber } from "../../lib/text";
import type { CameraShot } from "../board/board";
import type { Document } from "../mode";
import type { Action } from "./action";
import type { BattleScreen, PromptBar, SeatDisplay } from "./display";
import { gameMasterSheet, GM_KEY, GM_MENU } from "./game-master-sheet";
import { BACK_TO_BATTLE, BACK_TO_ENDING, battleDisplay, ENDING_KEY, endingDisplay, SCREEN_FOLD } from "./occasions";
import type { Screen } from "./screen";
import {
  absenceRows,
  actingRows,
  adviceButton,
  botAt,
  emblemOf,
  playerRows,
  seatButtons,
  type SideLook,
} from "./seats";
import type { Cell, Row, Sheet, Tone } from "./sheet";
import { button, closable, drafting, grid, line, optionButtons, promptOf, tabs, text } from "./widgets";

/** What one tab shows. */
export interface Page {
  /** When it changes, the panel unfolds and turns to its first page. */
  readonly key?: string;
  readonly head?: readonly Row[];
  readonly body: readonly Row[];
  readonly foot?: readonly Row[];
  /** For the prompt bar, which follows the Orders tab: what to do now, in a few words and then in a sentence. */
  readonly ask?: { readonly title: string; readonly detail?: string };
  /** The buttons that carry the game on. The main one is last. */
  readonly next?: Row;
  /** The adviser has something to say here. */
  readonly advised?: boolean;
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
  /** Who is doing what, in a sentence or two that anyone may read. */
  readonly awaitedLine: (view: View<K>) => string;
  /** A sheet that needs room of its own, at the left. It comes before a battle. */
  readonly aside?: (screen: Screen<K>) => Sheet | undefined;
  readonly battle?: (screen: Screen<K>) => BattleScreen | undefined;
  /** Cards along the bottom. The prompt bar's buttons then stand in the panel. */
  readonly hand?: (screen: Screen<K>) => Row | undefined;
  readonly showsDice?: (view: View<K>) => boolean;
  /** A tip for a newcomer, at the foot of the panel. */
  readonly tip?: (screen: Screen<K>) => readonly Row[];
  /** Those that get messages and have a say in corrections, where that is not all. */
  readonly gmSides?: (screen: Screen<K>) => readonly SideLook[];
  /** Whether that side has won. Without this, only the ending's winner has. */
  readonly hasWon?: (view: View<K>, side: Party) => boolean;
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
  readonly display: (screen: Screen<K>) => SeatDisplay;
  /** For the time before the game begins. */
  readonly waiting: (screen: Screen<K>) => SeatDisplay;
  readonly seatButtons: (screen: Screen<K>, verb: "Sit as" | "Join as") => Cell[];
  readonly logRow: (entry: Entry<K["event"]>) => Row;
}

const NO_ROWS: readonly Row[] = [];
const NO_CELLS: Row = [];
const UNDO: Action = { kind: "undo" };
const MORE = drafting("tab", "more");
const RUNNING = drafting(GM_KEY, GM_MENU);
const GM_BUTTON = button("Messages, due dates and corrections", RUNNING);
const LOG_HEAD: Row[] = [
  [button("Copy a recap", { kind: "recap" }), button("Copy the whole log", { kind: "history" })],
];
const LOG_PAGE = 12;
const SCREENSHOT = button(
  "Take a screenshot",
  { kind: "screenshot" },
  { tip: "Hides the panels and frames the map for ten seconds." },
);

function morePage<K extends Kinds>(parts: SeatPanelParts<K>, screen: Screen<K>, side: Party | undefined): Page {
  const { view } = screen;
  const sides = parts.sides(view);
  const common = [
    button("Read the rules", { kind: "document", id: "rules" }, { tip: "They are in the Notebook too." }),
    button("Copy the campaign file", { kind: "document", id: "campaign" }),
    ...parts.sights(view).map(({ name, at }) => button(`Look at ${name}`, { kind: "look", at })),
    SCREENSHOT,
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
      ...playerRows(view, sides, parts.bots),
      ...parts.more(screen),
    ],
  };
}

function titleOf(
  { viewer, commander, commanders = [] }: View<Kinds>,
  side: SideLook | undefined,
  awaited: boolean,
): string {
  if (!side) return isGuest(viewer) ? "Guest" : "Spectator";
  if (viewer === GM) return `Game master, for ${side.label}`;
  const name =
    commanders.find(({ id }) => id === commander)?.name ??
    (awaited && side.label.length > 8 ? side.label : `${side.label} command`);
  return awaited ? `${name}: your move` : name;
}

/** What the game waits for this seat to do. */
function awaitedOf(view: View<Kinds>, side: SideLook | undefined): string | undefined {
  return side && view.awaited.find((own) => own.side === side.id && isOwn(view, own))?.text;
}

/** Orders is lit while it is wanted and another tab is open. */
const tabBar = eachOf((shown: readonly Pick<Tab<Kinds>, "id" | "label">[], chosen: string, wanted: boolean): Row => {
  const bar = tabs("tab", shown, chosen);
  return wanted ? [{ ...bar[0], tone: "primary" }, ...bar.slice(1)] : bar;
});

function usualAsk(standing: string, awaited: boolean): NonNullable<Page["ask"]> {
  return awaited ? { title: "Your move", detail: standing } : { title: standing };
}

/** Undo, Advice and More. `side` is empty for a spectator. */
const lastRows = eachOf((side: Party, undoClosed: string | undefined, advised: boolean, underMore: boolean): Row[] => {
  const own = side === "" ? [] : [closable("Undo", UNDO, undoClosed), ...(advised ? [adviceButton(side)] : [])];
  return [[...own, button("More", MORE, { tone: underMore ? "chosen" : "plain" })]];
});

const gmRows = lastOf((sides: readonly SideLook[], acting: string | undefined): Row[] => [
  [GM_BUTTON],
  ...actingRows(sides, acting),
]);

export function seatPanel<K extends Kinds>(parts: SeatPanelParts<K>): SeatPanel<K> {
  const logRow = eachOf((entry: Entry<K["event"]>): Row =>
    line(clipped(parts.describe(entry), 600), parts.logTone?.(entry) ?? (entry.audience === PUBLIC ? "plain" : "dim")),
  );
  const orders: Tab<K> = { id: "orders", label: "Orders", open: parts.openOrders, page: parts.orders };
  const logPage = ({ view: { log: entries }, draft }: Screen<K>): Page => {
    const pages = Math.ceil(entries.length / LOG_PAGE);
    const page = Math.max(0, Math.min(wholeNumber(draft.log ?? "") ?? 0, pages - 1));
    const turn = (label: string, to: number): Cell =>
      closable(
        label,
        drafting("log", `${to}`),
        to < 0 || to >= pages ? `There is no ${lowered(label)} page here.` : undefined,
        { width: 80 },
      );
    return {
      key: `${page}`,
      head: LOG_HEAD,
      body: entries.slice(page * LOG_PAGE, (page + 1) * LOG_PAGE).map((entry) => logRow(entry)),
      foot: [[text("Newest first", "dim"), turn("Newer", page - 1), turn("Older", page + 1)]],
    };
  };
  const log: Tab<K> = { id: "log", label: "Log", open: true, page: logPage };
  const tabsFor = eachOf((own: readonly Tab<K>[]) => {
    const all = [orders, ...own, log];
    return { all, open: all.filter(({ open }) => open) };
  });
  const seats: SeatPanel<K>["seatButtons"] = (screen, verb) =>
    seatButtons(screen, parts.sides(screen.view), parts.bots, verb);

  /** Below the prompt: a proposal to answer, or else why nothing is happening. */
  const notices = (screen: Screen<K>): Row[] => {
    const { view, motion } = screen;
    if (motion) return [[text(motion.title, "warn"), ...optionButtons(motion, { width: 110 })]];
    return absenceRows(screen, parts.sides(view), parts.bots, (side) => parts.offersSeat?.(view, side) ?? true);
  };

  const sheetOf = (
    screen: Screen<K>,
    side: SideLook | undefined,
    asked: Page | undefined,
    next: readonly Row[],
  ): Sheet => {
    const { view, draft } = screen;
    const shown = tabsFor(parts.tabs(view))[side ? "all" : "open"];
    const tab = draft.tab === "more" ? undefined : (shown.find(({ id }) => id === draft.tab) ?? (asked ? orders : log));
    const page = tab === orders && asked ? asked : tab ? tab.page(screen) : morePage(parts, screen, side?.id);
    const awaited = awaitedOf(view, side);
    const last = lastRows(side?.id ?? "", view.undoClosed, asked?.advised === true, tab === undefined);
    const [own = NO_ROWS, tip = NO_ROWS] = [page.foot, parts.tip?.(screen)];
    const above =
      view.viewer === GM ? gmRows(parts.sides(view), draft.acting) : side ? NO_ROWS : grid(seats(screen, "Sit as"), 3);
    return {
      key: `${tab?.id ?? "more"} ${side?.id ?? ""} ${page.key ?? awaited ?? ""}`,
      title: titleOf(view, side, awaited !== undefined),
      tone: side?.tone,
      icon: emblemOf(side?.tone),
      short: parts.showsDice?.(view),
      tabs: tabBar(shown, tab?.id ?? "", awaited !== undefined && tab !== orders),
      head: page.head ? [...above, ...page.head] : above,
      body: page.body,
      foot: own.length + tip.length + next.length === 0 ? last : [...own, ...tip, ...next, ...last],
    };
  };

  const barOf = (screen: Screen<K>, side: SideLook | undefined, asked: Page | undefined): PromptBar => {
    const { view, dues } = screen;
    const awaited = awaitedOf(view, side);
    const { title, detail } = asked?.ask ?? usualAsk(parts.awaitedLine(view), awaited !== undefined);
    return {
      title,
      detail: dues[0] === undefined ? detail : trimmed(`${detail ?? ""} ${dues[0]}`),
      urgent: awaited !== undefined,
      buttons: asked?.next ?? NO_CELLS,
      rows: side && notices(screen),
    };
  };

  const display = (screen: Screen<K>): SeatDisplay => {
    const { view, draft } = screen;
    const [sides, acting] = [parts.sides(view), parts.actingSide(screen)];
    const side = sides.find(({ id }) => id === acting);
    const running = side && gameMasterSheet(screen, parts.gmSides?.(screen) ?? sides);
    const left = parts.aside?.(screen);
    const aside = draft[SCREEN_FOLD];
    if (view.ending && !running && aside !== ENDING_KEY) {
      const won =
        side && view.viewer !== GM ? (parts.hasWon?.(view, side.id) ?? view.ending.winner === side.id) : undefined;
      return endingDisplay(view, view.ending, won);
    }
    const away = side !== undefined && view.viewer !== GM && botAt(view, parts.bots, side.id) !== undefined;
    const battle = view.ending || left || away ? undefined : parts.battle?.(screen);
    if (battle && !running && aside !== battle.key) {
      const awaited = view.viewer !== GM && awaitedOf(view, side) !== undefined;
      return battleDisplay(battle, screen, awaited, side ? notices(screen) : NO_ROWS);
    }

    const asked = side || orders.open ? parts.orders(screen) : undefined;
    const bar = barOf(screen, side, asked);
    const back = battle ? BACK_TO_BATTLE : view.ending ? BACK_TO_ENDING : undefined;
    const prompt = back ? { ...bar, buttons: [...bar.buttons.filter(({ tone }) => tone !== "primary"), back] } : bar;
    const hand = parts.hand?.(screen);
    if (!hand) return { left, right: running ?? sheetOf(screen, side, asked, NO_ROWS), prompt };
    return {
      left,
      right: running ?? sheetOf(screen, side, asked, [...(prompt.rows ?? NO_ROWS), prompt.buttons]),
      hand,
    };
  };

  const waiting = ({ view }: Screen<K>): SeatDisplay => {
    const own = view.viewer === GM ? "the game master" : parts.sides(view).find(({ id }) => id === view.viewer)?.label;
    const title = own === undefined ? "Take a seat" : `You are seated as ${own}`;
    return { prompt: { title, detail: parts.awaitedLine(view), buttons: NO_CELLS } };
  };

  return { display, waiting, seatButtons: seats, logRow };
}

/** What "Copy the campaign file" shows. */
export function campaignDocument(file: string): Document {
  return { title: "This campaign's file. Copy it, and keep it as a .json file.", text: file };
}
