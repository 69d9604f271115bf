// Cards in hand, along the bottom of the screen.
import { HAND_CARDS } from "../display";
import { isSameCell } from "../meaning";
import { PALETTE } from "../palette";
import type { Cell, Row } from "../sheet";
import { across, at, BOLD, BUTTON, FONT, frame, label, picture, shrinking } from "./basics";
import { element, type Panel, pool } from "./part";
import { CLEAR, inkOf } from "./tones";

const WIDTH = 158;
const HEIGHT = 196;
const CENTRED = { ...shrinking(FONT), alignment: "MiddleCenter" };

const HAND_CARD = element<Cell>(
  "Button",
  { ...BUTTON, preferredWidth: WIDTH, colors: `${CLEAR}|${PALETTE.frame}|${CLEAR}|${CLEAR}` },
  {
    live: ({ tip, action }) => ({ tooltip: tip ?? "", interactable: action ? "true" : "false" }),
    control: (cell) => cell,
  },
  frame(WIDTH, HEIGHT, ({ tone }) => inkOf(tone)),
  label(at(6, 8, WIDTH - 12, 22, { ...CENTRED, ...BOLD }), ({ card, tone }) => ({
    text: card?.value ?? "",
    color: inkOf(tone),
  })),
  picture(at(8, 33, WIDTH - 16, 62, { preserveAspect: "false" }), ({ card, tone }) =>
    card?.ground === undefined
      ? { image: "glow", color: `${inkOf(tone)}70` }
      : { image: `ground-${card.ground}`, color: "#FFFFFF" },
  ),
  picture(at(55, 40, 48, 48), ({ card, tone }) => ({
    image: `icon-${card?.icon ?? "star"}`,
    color: card?.ground === undefined ? inkOf(tone) : "#FFFFFF",
  })),
  label(at(6, 96, WIDTH - 12, 0, { ...CENTRED, ...BOLD }), ({ text }, art) => ({
    text,
    offsetXY: art ? "6 -96" : "6 -56",
    height: art ? 50 : 62,
  })),
  label(at(6, 146, WIDTH - 12, 42, { ...CENTRED, color: PALETTE.dim }), ({ card }) => ({ text: card?.detail ?? "" })),
);

export const HAND: Panel<Row> = {
  id: "hand",
  place: { rectAlignment: "LowerLeft", offsetXY: "496 16" },
  draggable: true,
  root: across<Row>(
    { rectAlignment: "LowerLeft", width: 988, height: HEIGHT, spacing: 8, childAlignment: "LowerRight" },
    {},
    pool(HAND_CARDS, (cards) => cards, HAND_CARD, { keyOf: ({ key, text }) => key ?? text, same: isSameCell }),
  ),
};
