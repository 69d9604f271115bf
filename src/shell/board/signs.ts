// Signs: plates and tags that are tilted to face one camera, and so can be measured in that screen's pixels.
import { eachOne } from "../../lib/memo";
import { charAt } from "../../lib/native";
import { clipped } from "../../lib/text";
import type { Icon } from "../ui/icons";
import { PALETTE } from "../ui/palette";
import type { BoardLook, CameraShot, Piece, Point, Pose, SignCell } from "./board";
import { pointAt, RADIANS, unitAt } from "./camera";

/** No word on the board is smaller. */
export const LEAST_TEXT = 12;
/** The pixels of a sign to the width of its piece. */
export const SIGN_PIXELS = 4;
export const PLATE_FILL = "#07111E";
const NO_LABELS: Piece["labels"] = [];

/** At size 1, in bold Arial. It errs on the wide side. */
const spanOf = eachOne((text: string): number => {
  let span = 0;
  for (let at = 0; at < text.length; at++) {
    const letter = charAt(text, at);
    if ("iljtfrI.,:'!/() ".includes(letter)) span += 0.33;
    else if ("mwMW".includes(letter)) span += 0.9;
    else span += "ABCDEGHKNOQRUVXY".includes(letter) ? 0.74 : 0.61;
  }
  return span;
});

export interface Word {
  readonly text: string;
  readonly size: number;
  readonly color: string;
  /** Stands before the text, in the art look. */
  readonly icon?: Icon;
  readonly thin?: boolean;
}

function iconRoom({ icon, size, text }: Word, look: BoardLook): number {
  return icon === undefined || look !== "art" ? 0 : size * (text === "" ? 1.25 : 1.45);
}

export function widthOf(word: Word, look: BoardLook): number {
  return spanOf(word.text) * word.size + iconRoom(word, look);
}

/** The word within a width: smaller, then without its icon, and at last cut short. */
export function fitted(word: Word, width: number, look: BoardLook): Word {
  const size = Math.min(word.size, Math.floor((word.size * width) / Math.max(1, widthOf(word, look))));
  if (size >= LEAST_TEXT) return size === word.size ? word : { ...word, size };
  const { text, color, thin } = word;
  const room = Math.floor((text.length * width) / Math.max(1, spanOf(text) * LEAST_TEXT));
  return { text: clipped(text, Math.max(4, room)), size: LEAST_TEXT, color, thin };
}

/** Words side by side, round a middle. */
export function row(words: readonly Word[], x: number, y: number, look: BoardLook, gap = 5): SignCell[] {
  const cells: SignCell[] = [];
  let left = x - rowWidth(words, look, gap) / 2;
  for (const word of words) {
    const { text, size, color, icon, thin } = word;
    const [room, whole] = [iconRoom(word, look), widthOf(word, look)];
    if (room > 0) {
      cells.push({
        x: left + size * 0.62,
        y,
        width: size * 1.25,
        height: size * 1.25,
        color,
        image: `icon-${icon ?? ""}`,
      });
    }
    if (text !== "")
      cells.push({ x: left + (room + whole) / 2, y, width: whole - room, height: size, color, text, bold: !thin });
    left += whole + gap;
  }
  return cells;
}

export function rowWidth(words: readonly Word[], look: BoardLook, gap = 5): number {
  let width = -gap;
  for (const word of words) width += widthOf(word, look) + gap;
  return width;
}

/** Words on a strip of colour. */
export function tag(
  words: readonly Word[],
  fill: string,
  x: number,
  y: number,
  look: BoardLook,
  click?: boolean,
): SignCell[] {
  const { size } = words[0];
  const strip = { x, y, width: rowWidth(words, look) + size * 0.7, height: size * 1.34, color: fill, click };
  return [strip, ...row(words, x, y, look)];
}

/** A planet's plate, which hangs from `top` and can be clicked. Each word has a line of its own. */
export function plate(
  lines: readonly Word[],
  accent: string,
  top: number,
  widest: number,
  look: BoardLook,
): SignCell[] {
  const margin = lines[0].size * (look === "art" ? 1.5 : 0.9);
  const cells: SignCell[] = [];
  let [width, y] = [0, top + lines[0].size * 0.25];
  for (const line of lines) {
    const word = fitted(line, widest - Math.min(margin, widest * 0.08), look);
    width = Math.min(widest, Math.max(width, widthOf(word, look) + margin));
    cells.push(...row([word], 0, y + word.size * 0.6, look));
    y += word.size * 1.2;
  }
  const height = y - top + lines[0].size * 0.2;
  const back = { x: 0, y: top + height / 2, width, height, click: true };
  if (look === "art") return [{ ...back, color: accent, image: "plate" }, ...cells];
  return [{ ...back, color: PLATE_FILL }, { x: 0, y: top, width, height: 2, color: accent }, ...cells];
}

const poseOf = eachOne((pitch: number): Pose => ({ x: 90 - pitch, y: 180, z: 0 }));

/** Its cells count from a pixel of the screen. It floats as high as keeps `drop` pixels below that clear of the table. */
export function sign(
  id: string,
  shot: CameraShot,
  x: number,
  y: number,
  drop: number,
  cells: readonly SignCell[],
): Piece {
  const height = (drop * Math.cos(shot.pitch * RADIANS) + 6) * unitAt(shot, pointAt(shot, x, y));
  return signAt(id, shot, pointAt(shot, x, y, height), cells);
}

export function signAt(id: string, shot: CameraShot, at: Required<Point>, cells: readonly SignCell[]): Piece {
  const size = SIGN_PIXELS * unitAt(shot, at);
  return {
    id,
    shape: "sign",
    x: at.x,
    y: at.y,
    z: at.z,
    width: size,
    height: size,
    depth: size,
    color: PALETTE.space,
    name: "",
    description: "",
    labels: NO_LABELS,
    pose: poseOf(shot.pitch),
    cells,
  };
}
