// Every panel of the screen, and where it stands at 1920 by 1080, clear of TTS's own toolbars and chat.
import type { Draft } from "../action";
import type { Sheet } from "../sheet";
import type { LinePool } from "./line";
import type { Panel } from "./part";
import { sheetPanel } from "./sheet";
import { type SheetPlace, sheetProps, type SheetProps } from "./sheet-pages";

/** @noSelf */
export interface SheetPanel extends Panel<SheetProps> {
  readonly props: (sheet: Sheet, draft: Draft, facing?: boolean) => SheetProps;
}

interface Places {
  readonly usual: SheetPlace;
  readonly wide?: SheetPlace;
  readonly facing?: SheetPlace;
  readonly short?: SheetPlace;
}

function sheetIn(id: string, corner: "UpperLeft" | "UpperRight", places: Places, lines: LinePool): SheetPanel {
  const { usual, wide = usual, facing = usual, short = usual } = places;
  return {
    id,
    place: { rectAlignment: corner, offsetXY: corner === "UpperLeft" ? "88 -180" : "-16 -180" },
    draggable: true,
    root: sheetPanel(corner, usual.width, usual.height, lines),
    props: (sheet, draft, faces) =>
      sheetProps(id, sheet, draft, faces ? facing : sheet.wide ? wide : sheet.short ? short : usual, lines),
  };
}

const SIDE = { width: 404, height: 884, offset: "0 0" };
/** It ends above the chat. */
const ASIDE = { width: 404, height: 640, offset: "0 0", shrinks: true };
const FACING = { width: 444, height: 640, offset: "0 0", pinned: true };

export const RIGHT_SHEET = sheetIn(
  "command",
  "UpperRight",
  { usual: SIDE, short: { ...SIDE, height: 700 }, facing: { ...FACING, offset: "-72 0" } },
  { lines: 19, cells: 4, cards: true },
);

export const LEFT_SHEET = sheetIn(
  "desk",
  "UpperLeft",
  { usual: ASIDE, wide: { ...ASIDE, width: 756 }, facing: FACING },
  { lines: 14, cells: 4, cards: true },
);

export const SETUP_SHEET = sheetIn(
  "setup",
  "UpperRight",
  { usual: { ...SIDE, shrinks: true }, wide: { ...SIDE, width: 756, shrinks: true } },
  { lines: 30, cells: 5, cards: true },
);

/** For what everyone must read when there is no game to show. */
export const NOTICE_SHEET = sheetIn(
  "notice",
  "UpperLeft",
  { usual: { width: 756, height: 400, offset: "494 0", shrinks: true, pinned: true } },
  { lines: 3, cells: 1, cards: false },
);
