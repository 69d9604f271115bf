// Grey boxes where TTS has its own menus. Their sizes are estimates.
import type { Sight } from "../../../src/testing/standin/viewer";
import { css, html, parseColor } from "./dom";

export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const rect = (left: number, top: number, width: number, height: number): Rect => ({
  left,
  top,
  right: left + width,
  bottom: top + height,
});

/** What the mod must keep clear. The boxes are drawn a little smaller. */
export const FURNITURE: Record<string, Rect> = {
  "the toolbar": rect(560, 0, 800, 60),
  "the tools": rect(0, 200, 64, 600),
  "the chat": rect(0, 840, 480, 240),
  "the list of players": rect(1680, 0, 240, 170),
};

export function drawFurniture({ players }: Sight): HTMLElement[] {
  const icons = (count: number): HTMLElement[] => Array.from({ length: count }, () => html("i"));
  const rows = players.slice(0, 4).map(({ name, color }) => {
    const dot = html("b");
    dot.style.background = css(parseColor(color));
    return html("div", "", name, dot);
  });
  return [html("div", "menus", ...icons(9)), html("div", "tools", ...icons(10)), html("div", "players", ...rows)];
}
