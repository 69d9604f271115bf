// Every panel of the screen, and where it stands at 1920 by 1080, clear of TTS's own toolbars and chat.
import type { Draft } from "../action";
import type { Sheet } from "../sheet";
import type { LinePool } from "./line";
import type { Panel } from "./part";
import { type SheetExtras, sheetPanel } from "./sheet";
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
  readonly left?: SheetPlace;
}

function sheetIn(
  id: string,
  corner: "UpperLeft" | "UpperRight",
  places: Places,
  lines: LinePool,
  extras: SheetExtras = {},
): SheetPanel {
  const placeOf = ({ wide, place }: Sheet, facing?: boolean): SheetPlace =>
    places[facing ? "facing" : wide ? "wide" : (place ?? "usual")] ?? places.usual;
  return {
    id,
    place: { rectAlignment: corner, offsetXY: corner === "UpperLeft" ? "88 -180" : "-16 -180" },
    draggable: true,
    root: sheetPanel(corner, places.usual.width, places.usual.height, lines, extras),
    props: (sheet, draft, facing) => sheetProps(id, sheet, draft, placeOf(sheet, facing), lines),
  };
}

const SIDE = { width: 404, height: 884, offset: "0 0" };
/** It ends above the chat. */
const ASIDE = { width: 404, height: 640, offset: "0 0", shrinks: true };
const FACING = { width: 444, height: 640, offset: "0 0", pinned: true };

/** The seat's panel, for a mode that needs more of it than `RIGHT_SHEET` has. */
export function seatSheet(extras: SheetExtras, boxes = false): SheetPanel {
  const places = {
    usual: SIDE,
    short: { ...SIDE, height: 700 },
    left: { ...SIDE, height: 652, offset: "-1412 0" },
    facing: { ...FACING, offset: "-72 0" },
  };
  return sheetIn("command", "UpperRight", places, { lines: 19, cells: 4, cards: true, boxes }, extras);
}

export const RIGHT_SHEET = seatSheet({});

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
