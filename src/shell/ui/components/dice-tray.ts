// The dice that lie on the table, below the seat's panel.
import type { DieFace, Roll } from "../display";
import { across, BOLD, down, FONT, frame, label, picture, shrinking } from "./basics";
import { element, type Panel, pool } from "./part";
import { CLEAR, FRAME, inkOf } from "./tones";

const MOST_DICE = 10;
const SIGNS = { hit: "X", direct: "XX", special: "S" };

const DIE = element<DieFace>(
  "Image",
  { preferredWidth: 34 },
  { art: { image: "die" }, live: ({ red }) => ({ color: red ? "#E0392B" : "#4A5264" }) },
  picture({ width: 26, height: 26 }, ({ icon }) => ({
    image: `icon-${icon ?? "hit"}`,
    color: icon === undefined ? CLEAR : "#FFFFFF",
  })),
  label(
    { ...BOLD, alignment: "MiddleCenter" },
    ({ icon }) => ({ text: icon === undefined ? "" : SIGNS[icon] }),
    "plain",
  ),
);

const ROLL = down<Roll>(
  { spacing: 2, flexibleHeight: 0 },
  {},
  label({ ...shrinking(FONT), preferredHeight: 40, alignment: "LowerLeft" }, ({ caption, tone }) => ({
    text: caption,
    color: inkOf(tone),
  })),
  across(
    { spacing: 3, preferredHeight: 34 },
    {},
    pool(MOST_DICE, ({ dice }) => dice, DIE),
  ),
);

export const DICE_TRAY: Panel<readonly Roll[]> = {
  id: "dice",
  place: { rectAlignment: "UpperRight", offsetXY: "-16 -888" },
  root: down<readonly Roll[]>(
    { rectAlignment: "UpperRight", width: 404, height: 176, padding: "16 16 4 10", spacing: 4 },
    {},
    frame(404, 176, () => FRAME),
    pool(2, (rolls) => rolls, ROLL),
  ),
};
