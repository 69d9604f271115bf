// The panel that every seat has in every mode. A mode declares its tabs, and this gives all that goes round them.
import { isOwn } from "../../engine/commanders";
import type { Entry, Kinds } from "../../engine/game";
import { isGuest } from "../../engine/gm-records";
import { GM, type Party, PUBLIC } from "../../engine/prompt";
import type { View } from "../../engine/view";
import { eachOf, eachOne, lastOf } from "../../lib/memo";
import { clipped, trimmed } from "../../lib/text";
import type { Document } from "../mode";
import type { Action } from "./action";
import type { Leaders, PromptBar, SeatDisplay } from "./display";
import { gameMasterSheet } from "./game-master-sheet";
import { logPage } from "./log-page";
import { morePage, OPEN_GM_SHEET } from "./more-page";
import { BACK_TO_BATTLE, BACK_TO_ENDING, battleDisplay, ENDING_KEY, endingDisplay, SCREEN_FOLD } from "./occasions";
import type { Page, SeatPanelParts, Tab } from "./page";
import type { Screen } from "./screen";
import { absenceRows, actingRows, adviceButton, botAt, emblemOf, seatButtons, type SideLook } from "./seats";
import type { Ask, Cell, Row, Sheet } from "./sheet";
import { button, closable, drafting, grid, line, optionButtons, tabs, text } from "./widgets";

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
const GM_BUTTON = button("Messages, due dates and corrections", OPEN_GM_SHEET);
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

function usualAsk(standing: string, awaited: boolean): Ask {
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
  const logRow = eachOne((entry: Entry<K["event"]>): Row =>
    line(clipped(parts.describe(entry), 600), parts.logTone?.(entry) ?? (entry.audience === PUBLIC ? "plain" : "dim")),
  );
  const orders: Tab<K> = { id: "orders", label: "Orders", open: parts.openOrders, page: parts.orders };
  const log: Tab<K> = {
    id: "log",
    label: "Log",
    open: true,
    page: ({ view, draft }) => logPage(view.log, draft, logRow),
  };
  const tabsFor = eachOne((own: readonly Tab<K>[]) => {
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

  /** With `bar`, the sheet takes over the prompt bar's work. */
  const sheetOf = (
    screen: Screen<K>,
    side: SideLook | undefined,
    asked: Page | undefined,
    bar?: PromptBar,
    leaders?: Leaders,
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
    // Beside another tab's page, the buttons of Orders would seem to be about that page.
    const buttons = bar && (tab === orders || view.ending) ? bar.buttons : NO_CELLS;
    const main = buttons.find(({ tone }) => tone === "primary");
    const next = bar ? [...(bar.rows ?? NO_ROWS), buttons.filter((cell) => cell !== main)] : NO_ROWS;
    return {
      key: `${tab?.id ?? "more"} ${side?.id ?? ""} ${page.key ?? awaited ?? ""}`,
      title: titleOf(view, side, awaited !== undefined),
      tone: side?.tone,
      icon: emblemOf(side?.tone),
      place: leaders && tab === orders ? "short" : parts.standsLeft?.(view) ? "left" : undefined,
      tabs: tabBar(shown, tab?.id ?? "", awaited !== undefined && tab !== orders),
      tray: page.tray,
      head: page.head ? [...above, ...page.head] : above,
      body: page.body,
      foot: own.length + tip.length + next.length === 0 ? last : [...own, ...tip, ...next, ...last],
      ask: parts.barless && (tab === orders || !side) ? bar : undefined,
      main,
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
    const closeUp = parts.closeUp?.(screen);
    if (!hand && !parts.barless) return { left, right: running ?? sheetOf(screen, side, asked), prompt, closeUp };
    const leaders = parts.leaders?.(screen);
    const right = running ?? sheetOf(screen, side, asked, prompt, leaders);
    return { left, right, hand, leaders: right.place === "short" ? leaders : undefined, closeUp };
  };

  const waiting = ({ view }: Screen<K>): SeatDisplay => {
    const own = view.viewer === GM ? "the game master" : parts.sides(view).find(({ id }) => id === view.viewer)?.label;
    const title = own === undefined ? "Take a seat" : `You are seated as ${own}`;
    const detail = "The game begins when the host starts it from the set-up panel.";
    return { prompt: { title, detail, buttons: NO_CELLS } };
  };

  return { display, waiting, seatButtons: seats, logRow };
}

/** What "Copy the campaign file" shows. */
export function campaignDocument(file: string): Document {
  return { title: "This campaign's file. Copy it, and keep it as a .json file.", text: file };
}
