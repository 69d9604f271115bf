// All that is written at one system: its name, who holds it, its leaders and its units. Sizes are in pixels.
import { sumOf } from "../../../lib/collections";
import { counted } from "../../../lib/text";
import type { BoardLook, SignCell } from "../../../shell/board/board";
import { LEAST_TEXT, PLATE_FILL, row, rowWidth, tag, widthOf, type Word } from "../../../shell/board/signs";
import { PALETTE } from "../../../shell/ui/palette";
import { BASE, PLACE } from "../data/map";
import { SIDES, THEATERS, type Side } from "../data/terms";
import { stacksOf } from "../data/units";
import { inTheater } from "../rules/galaxy";
import type { Site } from "../world";
import { UNIT_ICONS } from "./unit-icons";

export const LIVERIES = { rebels: "light", empire: "dark" } as const;
/** Below the planet: its name, and under that what has befallen it. */
export const [NAME_ROW, NOTE_ROW] = [31, 49];
/** Each resource is drawn in lines, after the name. */
export const RESOURCE_WIDTH = 15;
/** The units stand in a box to the planet's right. */
const UNITS = { left: 34, width: 116, top: -39, height: 60 };
const LEADERS = { row: -47, width: 190 };
const SUBJUGATED_FILL = "#2A1207";

/** What the plain look says in place of an icon. */
const UNIT_WORDS: Readonly<Record<string, string>> = {
  "tie-fighter": "TIE",
  "assault-carrier": "Carrier",
  "star-destroyer": "Destroyer",
  "super-star-destroyer": "Super Destroyer",
  "death-star": "Death Star",
  "death-star-under-construction": "Half Death Star",
  stormtrooper: "Trooper",
  "at-st": "AT-ST",
  "at-at": "AT-AT",
  "x-wing": "X-wing",
  "y-wing": "Y-wing",
  "rebel-transport": "Transport",
  "corellian-corvette": "Corvette",
  "mon-calamari-cruiser": "Cruiser",
  "rebel-trooper": "Trooper",
  airspeeder: "Speeder",
  "shield-generator": "Shield",
  "ion-cannon": "Ion cannon",
};

/** Rows of one side's units in one theater, the largest first. */
function unitRows(force: readonly string[], color: string, size: number, look: BoardLook): Word[][] {
  const rows: Word[][] = [];
  for (const { unit, count } of stacksOf(force).reverse()) {
    const text = look === "art" ? `${count}` : counted(count, UNIT_WORDS[unit]);
    const word: Word = { text, size, color, icon: UNIT_ICONS[unit], thin: look !== "art" };
    const last = rows[rows.length - 1] as Word[] | undefined;
    if (last && rowWidth(last, look) + 5 + widthOf(word, look) <= UNITS.width - 8) last.push(word);
    else rows.push([word]);
  }
  return rows;
}

/** Space above ground. The letters shrink to fit, and then the most crowded theaters are only counted. */
function unitCells(site: Site, look: BoardLook): SignCell[] {
  const forces = SIDES.flatMap((side) =>
    THEATERS.map((theater) => ({ units: inTheater(site[side], theater), theater, color: PALETTE[LIVERIES[side]] })),
  ).filter(({ units }) => units.length > 0);
  const fits = (groups: Word[][][], size: number): boolean =>
    sumOf(groups, (rows) => rows.length) * size * 1.25 <= UNITS.height;
  let size = look === "art" ? 18 : 13;
  let groups = forces.map(({ units, color }) => unitRows(units, color, size, look));
  while (size > LEAST_TEXT && !fits(groups, size)) {
    size = Math.max(LEAST_TEXT, size - 3);
    groups = forces.map(({ units, color }) => unitRows(units, color, size, look));
  }
  while (!fits(groups, size)) {
    const most = Math.max(0, ...groups.map((rows) => rows.length));
    const at = groups.findIndex((rows) => rows.length === most);
    const { units, theater, color } = forces[at];
    groups[at] = [
      [{ text: counted(units.length, theater === "space" ? "ship" : "ground unit"), size, color, thin: true }],
    ];
  }
  const [rows, height] = [groups.flat(), size * 1.25];
  return rows.flatMap((words, at) => {
    const y = UNITS.top + UNITS.height / 2 + (at - (rows.length - 1) / 2) * height;
    const width = rowWidth(words, look) + 8;
    return [
      { x: UNITS.left + width / 2, y, width, height, color: PLATE_FILL },
      { x: UNITS.left, y, width: 2, height, color: words[0].color },
      ...row(words, UNITS.left + width / 2 + 1, y, look),
    ];
  });
}

/** Tags side by side, round the planet's middle. */
function tagRow(tags: readonly (readonly [Word, string])[], y: number, look: BoardLook): SignCell[] {
  const widths = tags.map(([word]) => widthOf(word, look) + word.size * 0.7 + 2);
  let left = -sumOf(widths, (width) => width) / 2;
  return tags.flatMap(([word, fill], at) => {
    left += widths[at];
    return tag([word], fill, left - widths[at] / 2, y, look);
  });
}

function leaderCells(leaders: Record<Side, readonly string[]>, look: BoardLook): SignCell[] {
  const present = SIDES.filter((side) => leaders[side].length > 0);
  const tags = present.map((side): [Word, string] => {
    const [color, fill] = side === "rebels" ? [PALETTE.ink, "#F2F6FA"] : ["#FFE2CC", "#5A2408"];
    const word: Word = { text: leaders[side].join(", "), size: LEAST_TEXT, color, icon: "person" };
    const fits = widthOf(word, look) + 10 <= LEADERS.width / present.length;
    return [fits ? word : { ...word, text: counted(leaders[side].length, "leader") }, fill];
  });
  return tagRow(tags, LEADERS.row, look);
}

function noteCells({ subjugated, loyalty, sabotaged, destroyed }: Site, look: BoardLook): SignCell[] {
  const note = (text: string, color: string, fill: string): [Word, string] => [{ text, size: LEAST_TEXT, color }, fill];
  const tags = [
    ...(destroyed ? [note("DESTROYED", PALETTE.ink, PALETTE.dim)] : []),
    ...(subjugated ? [note(loyalty === "rebels" ? "SUBJUGATED REBEL" : "SUBJUGATED", "#FFB584", SUBJUGATED_FILL)] : []),
    ...(sabotaged ? [note("SABOTAGE", PALETTE.ink, PALETTE.bad)] : []),
  ];
  return tagRow(tags, NOTE_ROW, look);
}

/** The name's tag comes first, shifted to leave room for the resources. */
export function nameCells(id: string, { loyalty, subjugated }: Site, exposed: boolean, look: BoardLook): SignCell[] {
  const { name, icons, queue } = PLACE[id];
  const side = id === BASE ? "rebels" : loyalty;
  const text = exposed ? `BASE: ${name}` : name;
  const size = text.length > 14 ? 13 : 15;
  const x = (-icons.length * RESOURCE_WIDTH) / 2;
  if (exposed) return tag([{ text, size, color: PALETTE.ink }], PALETTE.warn, x, NAME_ROW, look, true);
  if (subjugated)
    return tag([{ text, size, color: "#FFB584", icon: "bars" }], SUBJUGATED_FILL, x, NAME_ROW, look, true);
  if (side === "none") {
    const word = { text, size, color: queue === 0 ? PALETTE.dim : PALETTE.text, thin: queue === 0 };
    return tag([word], PLATE_FILL, x, NAME_ROW, look, true);
  }
  return tag(
    [{ text, size, color: PALETTE.ink, icon: LIVERIES[side] }],
    PALETTE[LIVERIES[side]],
    x,
    NAME_ROW,
    look,
    true,
  );
}

export function systemCells(site: Site, leaders: Record<Side, readonly string[]>, look: BoardLook): SignCell[] {
  return [...noteCells(site, look), ...leaderCells(leaders, look), ...unitCells(site, look)];
}
