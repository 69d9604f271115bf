// Draws a sign on its piece: as XML in the art look, which has images, and otherwise as buttons.
import { emptyRecord } from "../../lib/native";
import { replaced } from "../../lib/text";
import type { Piece, SignCell } from "../../shell/board/board";
import { SIGN_PIXELS } from "../../shell/board/signs";
import { PIECE_CLICK } from "../tags";
import { PER_UNIT } from "./labels";
import { tintOf } from "./tint";

/** XML is written this many times too large and scaled down, so that its letters stay sharp from nearby. */
const FINE = 4;
/** An object's XML has 100 pixels to a unit, so this is 100 / SIGN_PIXELS / FINE. It is turned like the buttons. */
const SHEET = '<Panel position="0 0 -52" rotation="0 0 180" scale="6.25 6.25 1">';
/** A button's font stops at 1000, so it is made this much smaller and scaled up. */
const COARSE = 4;
const BUTTON_UNITS = PER_UNIT / SIGN_PIXELS / COARSE;
const CLEAR: Tint = { r: 0, g: 0, b: 0, a: 0 };

const whole = (value: number): number => Math.floor(value + 0.5);

let addresses: Record<string, string | undefined> | undefined;

/** An object does not see Global's images, so it is given those that it shows. Upload All has rewritten them there. */
export function setImageXml(object: GObject, xml: string, shown: readonly { readonly image?: string }[]): void {
  if (!addresses) {
    addresses = emptyRecord();
    for (const { name, url } of UI.getCustomAssets() as { name: string; url: string }[]) addresses[name] = url;
  }
  const [assets, listed]: [{ name: string; url: string }[], Record<string, boolean | undefined>] = [[], {}];
  for (const { image: name = "" } of shown) {
    const url = addresses[name];
    if (url !== undefined && !listed[name]) assets.push({ name, url });
    listed[name] = true;
  }
  object.UI.setXml(xml, assets);
}

function cellXml({ x, y, width, height, color, text, bold, image }: SignCell): string {
  const place = `offsetXY="${whole(x * FINE)} ${whole(-y * FINE)}" color="${color}"`;
  if (text === undefined) {
    const size = `width="${whole(width * FINE)}" height="${whole(height * FINE)}"`;
    return `<Image ${place} ${size} raycastTarget="false"${image === undefined ? "" : ` image="${image}"`}/>`;
  }
  const escaped = replaced(replaced(replaced(text, "&", "&amp;"), '"', "&quot;"), "<", "&lt;");
  const face = `fontSize="${whole(height * FINE)}" fontStyle="${bold ? "Bold" : "Normal"}"`;
  return `<Text ${place} ${face} width="1" height="1" horizontalOverflow="Overflow" verticalOverflow="Overflow" text="${escaped}"/>`;
}

/** Each lies a little above the last, so that they never flicker. */
function addButton(object: GObject, cell: SignCell, layer: number, tooltip: string, color: Tint): void {
  const { x, y, width, height, text, bold, click } = cell;
  object.createButton({
    click_function: PIECE_CLICK,
    label: text === undefined ? "" : bold ? `[b]${text}[/b]` : text,
    position: { x: x / SIGN_PIXELS, y: 0.55 + layer * 0.02, z: y / SIGN_PIXELS },
    scale: { x: COARSE, y: 1, z: COARSE },
    width: text === undefined ? whole(width * BUTTON_UNITS) : 0,
    height: text === undefined ? whole(height * BUTTON_UNITS) : 0,
    font_size: whole(height * BUTTON_UNITS),
    font_color: color,
    color,
    tooltip: click ? tooltip : "",
  });
}

export function drawSign(object: GObject, { cells = [], description }: Piece, asXml: boolean): void {
  object.clearButtons();
  if (asXml) setImageXml(object, `${SHEET}${cells.map((cell) => cellXml(cell)).join("")}</Panel>`, cells);
  cells.forEach((cell, layer) => {
    if (!asXml) addButton(object, cell, layer, description, tintOf(cell.color));
    else if (cell.click) addButton(object, cell, 0, description, CLEAR);
  });
}
