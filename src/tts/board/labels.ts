// Words on a piece, drawn as its buttons.
import type { Piece } from "../../shell/board/board";
import { PIECE_CLICK } from "../tags";
import { tintOf } from "./tint";

/** Button and font sizes count about this many to a unit of the table. */
export const PER_UNIT = 480;
/** Pieces face the players' edge. */
export const FACING = 180;

export function drawLabels(object: GObject, { labels, width, height, depth }: Piece): void {
  object.clearButtons();
  for (const { text, x = 0, z, size, color, button, width: wide = width } of labels) {
    object.createButton({
      click_function: PIECE_CLICK,
      label: text,
      // A button is placed and stretched by its object's scale, which its own scale undoes.
      position: { x: x / width, y: 0.5 + 0.02 / height, z: -z / depth },
      scale: { x: 1 / width, y: 1, z: 1 / depth },
      width: button === undefined ? 0 : Math.floor(wide * PER_UNIT),
      height: button === undefined ? 0 : Math.floor(size * PER_UNIT * 1.3),
      font_size: Math.floor(size * PER_UNIT),
      font_color: tintOf(color),
      color: button === undefined ? undefined : tintOf(button),
    });
  }
}
