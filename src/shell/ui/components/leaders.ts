// A side's leaders as medallions, each with where it is, below the seat's panel.
import { type Leaders, type Medallion, MEDALLIONS } from "../display";
import { PALETTE } from "../palette";
import { at, BOLD, frame, label, words } from "./basics";
import { type Attributes, element, type Panel, pool } from "./part";
import { frameTint, inkOf } from "./tones";

const [WIDTH, HEIGHT] = [404, 176];
const ONE_LINE = { horizontalOverflow: "Overflow" };

const MEDALLION = element<Medallion>(
  "Panel",
  {},
  {},
  element("Image", at(0, 2, 38, 38), {
    art: { image: "medallion" },
    live: ({ tone }, art): Attributes =>
      art ? { color: inkOf(tone) } : { color: PALETTE.raised, outline: inkOf(tone) },
  }),
  label(at(0, 2, 38, 38, { ...BOLD, ...ONE_LINE, alignment: "MiddleCenter" }), ({ initials }) => ({ text: initials })),
  label(at(41, 1, 89, 20, ONE_LINE), ({ name }) => ({ text: name })),
  label(at(41, 20, 89, 20, ONE_LINE), ({ where }) => words(where)),
);

export const LEADERS: Panel<Leaders> = {
  id: "leaders",
  place: { rectAlignment: "UpperRight", offsetXY: "-16 -888" },
  draggable: true,
  root: element<Leaders>(
    "Panel",
    { rectAlignment: "UpperRight", width: WIDTH, height: HEIGHT },
    {},
    frame(WIDTH, HEIGHT, ({ tone }, art) => frameTint(tone, art)),
    label(at(16, 8, 180, 22, { ...BOLD, color: PALETTE.holo, text: "Your leaders" })),
    label(at(204, 8, 180, 22, { ...BOLD, alignment: "MiddleRight" }), ({ note }) => ({ text: note })),
    element(
      "GridLayout",
      at(7, 33, 390, 135, { cellSize: "130 45" }),
      {},
      pool(MEDALLIONS, ({ medallions }) => medallions, MEDALLION),
    ),
  ),
};
