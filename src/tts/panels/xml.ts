// The fixed XML of a mode's panels. Attributes are shared by all players, so each seat has its own copy.
import type { Seat } from "../../shell/mode";
import { PALETTE } from "../../shell/ui/palette";
import type { Panel } from "../../shell/ui/sheet";
import { ALL_COLORS, PANEL_CLICK } from "../tags";

export const EVERYONE = "All";
export const SPECTATORS = "Rest";
export const HOSTS = "Host";
export const FONT = 14;

export function copiesOf({ audience }: Panel, seats: readonly Seat[]): string[] {
  if (audience === "seats") return [...seats.flatMap(({ colors }) => colors), SPECTATORS];
  return [audience === "host" ? HOSTS : EVERYONE];
}

export function frameId(panel: Panel, copy: string): string {
  return `${panel.id}_${copy}`;
}

function visibility(copy: string, seats: readonly Seat[]): string {
  if (copy === EVERYONE) return "";
  const unseated = ALL_COLORS.filter((color) => !seats.some(({ colors }) => colors.includes(color)));
  return ` visibility="${copy === HOSTS ? "Host|Black" : copy === SPECTATORS ? unseated.join("|") : copy}"`;
}

function copyXml(panel: Panel, copy: string, seats: readonly Seat[]): string {
  const { anchor, x, y, width } = panel;
  const id = frameId(panel, copy);
  const cells: string[] = [];
  for (let i = 0; i < panel.texts; i++) cells.push(`<Text id="${id}_t${i}" class="gc"/>`);
  for (let i = 0; i < panel.buttons; i++) cells.push(`<Button id="${id}_b${i}" class="gc" onClick="${PANEL_CLICK}"/>`);
  // Whether `active` can override `visibility` is unconfirmed, so they sit on different elements.
  return [
    `<Panel${visibility(copy, seats)} rectAlignment="${anchor}" offsetXY="${x} ${y}" width="${width}" height="1">`,
    `<Panel id="${id}" active="false" rectAlignment="UpperLeft" width="${width}" height="40" color="${PALETTE.panel}"` +
      ` outline="${PALETTE.frame}" outlineSize="1 -1">`,
    ...cells,
    "</Panel>",
    "</Panel>",
  ].join("\n");
}

export function panelsXml(panels: readonly Panel[], seats: readonly Seat[]): string {
  // Text that the layout misjudged shrinks, and is not cut off.
  const cell = `class="gc" active="false" rectAlignment="UpperLeft" fontSize="${FONT}" resizeTextForBestFit="true" resizeTextMinSize="9" resizeTextMaxSize="${FONT}"`;
  const defaults = [
    "<Defaults>",
    `<Text ${cell} alignment="MiddleLeft" horizontalOverflow="Wrap" color="${PALETTE.text}"/>`,
    `<Button ${cell} tooltipPosition="Above" tooltipBackgroundColor="${PALETTE.ink}" tooltipTextColor="${PALETTE.text}"/>`,
    "</Defaults>",
  ];
  const copies = panels.flatMap((panel) => copiesOf(panel, seats).map((copy) => copyXml(panel, copy, seats)));
  return [...defaults, ...copies].join("\n");
}
