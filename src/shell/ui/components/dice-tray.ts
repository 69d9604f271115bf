// The top of a sheet while dice are in play: what they are rolled for, the steps of that, and each die with its word.
import { PALETTE } from "../palette";
import { DICE_A_ROW, type DiceRow, type DiceTray, type DieFace } from "../sheet";
import { across, at, BOLD, down, label, picture, words } from "./basics";
import { element, given, pool } from "./part";
import { SCROLL_BAR } from "./sheet-pages";
import { CLEAR } from "./tones";
import { steps } from "./top-bar";

/** A mission's two sides can roll ten dice each. */
const ROWS = 4;
const SIGNS = { hit: "X", direct: "XX", special: "S" };
const CENTRED = { alignment: "MiddleCenter", horizontalOverflow: "Overflow" };

function fillOf({ red, icon }: DieFace): string {
  if (icon === undefined) return red ? "#7A2A26" : "#2A3140";
  return red ? "#E0392B" : "#566076";
}

const DIE = element<DieFace>(
  "Panel",
  { minWidth: 61, preferredWidth: 61 },
  {},
  element("Image", at(6, 0, 49, 49), { art: { image: "die" }, live: (die) => ({ color: fillOf(die) }) }),
  picture(at(12, 5, 37, 37), ({ icon }) => ({
    image: `icon-${icon ?? "hit"}`,
    color: icon === undefined ? CLEAR : "#FFFFFF",
  })),
  label(
    at(6, 0, 49, 49, { ...BOLD, ...CENTRED, fontSize: 26 }),
    ({ icon }) => ({ text: icon === undefined ? "" : SIGNS[icon] }),
    "plain",
  ),
  label(at(0, 50, 61, 20, CENTRED), ({ word }) => words(word)),
);

const ROW = across<DiceRow>(
  { spacing: 0, minHeight: 70, preferredHeight: 70 },
  {},
  label({ ...BOLD, minWidth: 63, preferredWidth: 63, horizontalOverflow: "Overflow" }, ({ name }) => words(name)),
  pool(DICE_A_ROW, ({ dice }) => dice, DIE),
);

export const DICE_TRAY = down<DiceTray>(
  { padding: `0 ${SCROLL_BAR} 0 0`, spacing: 6, flexibleHeight: 0 },
  {},
  across(
    { minHeight: 28 },
    {},
    label({ ...BOLD, fontSize: 21, color: PALETTE.warn, flexibleWidth: 1 }, ({ title }) => ({ text: title })),
    label({ alignment: "MiddleRight", color: PALETTE.dim }, ({ note }) => ({ text: note })),
  ),
  given((tray) => tray.steps, steps(3, 32)),
  given<DiceTray, string>(
    ({ caption }) => caption,
    label({ ...BOLD, minHeight: 24, color: PALETTE.holo }, (text) => ({ text })),
  ),
  pool(ROWS, ({ rows }) => rows, ROW),
);
