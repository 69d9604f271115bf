// The galaxy on the table. Each part is kept until what it shows changes, and every colour is backed by a word.
import { PALETTE } from "../../../engine/palette";
import type { Board, Label, Line, Piece, Spot } from "../../../engine/scene";
import type { View } from "../../../engine/session";
import { BASE, CORUSCANT, PLACE, PLACE_IDS, SYSTEM_IDS, SYSTEMS } from "../data/map";
import { repeated, SIDE_NAMES, SIDES, THEATERS, type Side } from "../data/terms";
import { stacksOf, UNIT } from "../data/units";
import { LAST_SPACE } from "../rules/changes";
import { holds, inTheater } from "../rules/galaxy";
import { buildsAt, recruitsAt } from "../rules/refresh";
import { candidatesOf, type WarView } from "../view";
import { ASSIGNED, POOL, type Leader, type Rebellion, type Site } from "../world";
import { RACKS, SPOTS, trackSpot } from "./places";
import { forceLine, iconsLine, leaderTag, standingOf } from "./words";

const WIDTH = 16.4;
const RACK = 33;
const PLATE = 4.2;
const LINE = 1.8;
const TEXT = 1.45;
const FILLS = { rebels: "#DDF0FF", empire: "#7A2410" };
const INKS = { rebels: PALETTE.ink, empire: "#FFE3CC" };
const LEADER_INKS = { rebels: "#0B4F8A", empire: PALETTE.warn };
const BANNERS = { rebels: "#14568C", empire: "#8F3510", none: PALETTE.raised };
/** A planet has the colour of its region. */
const REGIONS = ["#E2EFF8", "#4FB6C9", "#6FBF73", "#E0B96A", "#A98BD0", "#C9664A", "#D8ECF5", "#E58FB5", "#B5C95A"];
const SHAPES: Record<string, string> = { triangle: "1", circle: "2", square: "3" };

const kept: Record<string, { inputs: readonly unknown[]; value: unknown } | undefined> = {};

/** What `make` gave last time under this key, while the inputs are the same values. */
function remembered<T>(key: string, inputs: readonly unknown[], make: () => T): T {
  const old = kept[key];
  let same = old !== undefined;
  for (let at = 0; same && at < inputs.length; at++) same = old?.inputs[at] === inputs[at];
  if (old && same) return old.value as T;
  const value = make();
  kept[key] = { inputs, value };
  return value;
}

function label(text: string, z: number, color: string, size = TEXT, width = WIDTH): Label {
  return { text, z, color, size: Math.min(size, (width * 1.75) / Math.max(1, text.length)) };
}

function block(id: string, { x, z }: Spot, width: number, depth: number, color: string, more: Partial<Piece>): Piece {
  return { id, shape: "block", x, z, width, height: 0.3, depth, color, name: "", description: "", labels: [], ...more };
}

/** A block that hangs from `top`, with a line of text for each of `lines`. */
function card(id: string, side: Side, x: number, top: number, lines: readonly Label[], more: Partial<Piece>): Piece {
  const depth = lines.length * LINE + 0.2;
  const labels = lines.map((own, at) => ({ ...own, z: ((lines.length - 1) / 2 - at) * LINE }));
  return block(id, { x, z: top - depth / 2 }, WIDTH, depth, FILLS[side], { labels, ...more });
}

/** "1SD 2TIE", the largest units first. */
function shorthand(force: readonly string[]): string {
  return stacksOf(force)
    .reverse()
    .map(({ unit, count }) => `${count}${UNIT[unit].short}`)
    .join(" ");
}

function forceLabels(side: Side, force: readonly string[]): Label[] {
  const theaters = THEATERS.filter((theater) => holds(force, theater));
  return theaters.map((theater) => label(shorthand(inTheater(force, theater)), 0, INKS[side]));
}

function plateOf(id: string, site: Site, exposed: boolean): Piece[] {
  const { name, icons, queue, region } = PLACE[id];
  const { x, z } = SPOTS[id];
  const glyphs = icons.map((icon) => `${icon.startsWith("space") ? "S" : "G"}${SHAPES[icon.split("-")[1]]}`);
  const standing = standingOf(site, id).replace("Subjugated R", "Subj. R");
  const note = `${id === BASE ? "" : standing}${site.destroyed || queue === 0 ? "" : ` ${glyphs.join(" ")} Q${queue}`}`;
  const ink = site.destroyed ? PALETTE.warn : site.subjugated ? PALETTE.dark : PALETTE.text;
  const title = exposed ? `BASE: ${name}` : name;
  const labels = [
    { ...label(title, 1, PALETTE.text, 1.6, 13), button: BANNERS[id === BASE ? "rebels" : site.loyalty] },
    label(note, -1.15, ink, 1.3, 13.4),
  ];
  const builds = queue === 0 || site.destroyed ? "" : ` Builds ${iconsLine(id)}.`;
  const description = `${standingOf(site, id)}.${id === BASE ? "" : ` Region ${region}.`}${builds}`;
  const color = site.destroyed ? PALETTE.steel : REGIONS[region];
  const marker = { name: "Sabotage", labels: [label("SABOTAGE", 0, PALETTE.ink, 1.2)] };
  return [
    ...(site.sabotaged ? [block(`sabotage:${id}`, { x: x - 1.6, z: z + 3 }, 7.2, 1.6, PALETTE.bad, marker)] : []),
    block(`plate:${id}`, { x: x + 1.5, z }, WIDTH - 3, PLATE, PALETTE.panel, { name, description, labels }),
    block(`planet:${id}`, { x: x - 6.8, z }, 2.8, 2.8, color, {
      shape: "ball",
      height: 2.8,
      name: id === BASE ? "" : `Region ${region}`,
    }),
  ];
}

function placePieces(id: string, site: Site, leaders: Record<Side, string>, exposed: boolean): Piece[] {
  const pieces = remembered(`plate ${id}`, [standingOf(site, id), site.sabotaged, exposed], () =>
    plateOf(id, site, exposed),
  ).slice();
  let top = SPOTS[id].z - PLATE / 2 - 0.1;
  for (const side of SIDES) {
    const lines = forceLabels(side, site[side]);
    if (leaders[side] !== "") lines.push(label(leaders[side], 0, LEADER_INKS[side]));
    if (lines.length > 0) {
      const name = `${SIDE_NAMES[side]} in ${PLACE[id].name}`;
      const piece = card(`${side}:${id}`, side, SPOTS[id].x, top, lines, { name, description: forceLine(site[side]) });
      pieces.push(piece);
      top -= piece.depth + 0.1;
    }
  }
  return pieces;
}

type Tags = Record<string, Record<Side, string> | undefined>;
const NOBODY = { rebels: "", empire: "" };

function tagsOf(leaders: readonly Leader[]): Tags {
  const tags: Tags = {};
  for (const leader of leaders) {
    const { at, side } = leader;
    const own = tags[at] ?? { rebels: "", empire: "" };
    own[side] += `${own[side] === "" ? "" : ", "}${leaderTag(leader)}`;
    tags[at] = own;
  }
  return tags;
}

function rackPiece(side: Side, queue: readonly (readonly string[])[], pool: string, assigned: string): Piece {
  const spaces = [1, 2, 3].map(
    (space) => `Queue ${space}: ${queue[space].length > 0 ? shorthand(queue[space]) : "empty"}`,
  );
  const leaders = [`Pool: ${pool === "" ? "nobody" : pool}`, `On missions: ${assigned === "" ? "nobody" : assigned}`];
  const lines = [
    ...spaces.map((text) => label(text, 0, INKS[side], TEXT, RACK)),
    ...leaders.map((text) => label(text, 0, LEADER_INKS[side], TEXT, RACK)),
  ];
  const { x, z } = RACKS[side];
  return card(`rack:${side}`, side, x, z, lines, { width: RACK, name: `The ${SIDE_NAMES[side]}'s queue and leaders` });
}

function trackPieces(time: number, reputation: number): Piece[] {
  return repeated(0, LAST_SPACE).map((_zero, at) => {
    const space = at + 1;
    const marker = space === time ? "TIME" : space === reputation ? "REPUTATION" : "";
    const events = [...(recruitsAt(space) ? ["recruit"] : []), ...(buildsAt(space) ? ["build"] : [])].join(", ");
    const ink = marker === "" ? PALETTE.dim : PALETTE.ink;
    const color = space === time ? PALETTE.warn : space === reputation ? PALETTE.light : PALETTE.panel;
    const labels = [label(`${space}`, 0.75, ink, 1.4), label(marker === "" ? events : marker, -0.85, ink, 1.15, 8)];
    const description = "The Rebels win when time and reputation meet.";
    return block(`track:${space}`, trackSpot(space), 8.4, 4, color, {
      name: "Time track",
      description,
      labels,
    });
  });
}

/** A frame under the system where the mission or the combat is. */
function focusPiece({ combat, mission }: WarView): Piece {
  const id = combat?.at ?? mission?.here ?? "";
  return remembered("focus", [id, combat !== undefined], () => {
    const color = combat ? PALETTE.bad : PALETTE.warn;
    if (id === "") return block("focus", SPOTS[BASE], 1, 1, PALETTE.space, { height: 0.1 });
    return block("focus", { x: SPOTS[id].x + 1.7, z: SPOTS[id].z }, WIDTH - 2, PLATE + 1.2, color, {
      height: 0.1,
      name: combat ? "Combat" : "Mission",
    });
  });
}

function lanes(): Line[] {
  return SYSTEMS.flatMap(({ id, neighbors, region }, at) =>
    neighbors
      .filter((other) => SYSTEM_IDS.indexOf(other) > at)
      .map((other) => ({
        points: [SPOTS[id], SPOTS[other]],
        color: PLACE[other].region === region ? REGIONS[region] : "#3F6A88",
        thickness: 0.22,
      })),
  );
}

function piecesOf(war: WarView): Piece[] {
  const tags = remembered("tags", [war.leaders], () => tagsOf(war.leaders));
  const pieces: Piece[] = [];
  let count = 0;
  const add = (more: readonly Piece[]): void => {
    for (const piece of more) pieces[count++] = piece;
  };
  for (const id of PLACE_IDS) {
    const [site, here, exposed] = [war.sites[id], tags[id] ?? NOBODY, war.exposed === id];
    add(remembered(id, [site, here.rebels, here.empire, exposed], () => placePieces(id, site, here, exposed)));
  }
  for (const side of SIDES) {
    const [{ queue }, pool, assigned] = [
      war.fronts[side],
      (tags[POOL] ?? NOBODY)[side],
      (tags[ASSIGNED] ?? NOBODY)[side],
    ];
    add(remembered(`rack ${side}`, [queue, pool, assigned], () => [rackPiece(side, queue, pool, assigned)]));
  }
  add(remembered("track", [war.time, war.reputation], () => trackPieces(war.time, war.reputation)));
  add([focusPiece(war)]);
  return pieces;
}

export function boardOf({ game: war }: View<Rebellion>): Board {
  const inputs = [war.sites, war.leaders, war.fronts, war.time, war.reputation, war.exposed ?? "", focusPiece(war)];
  return { pieces: remembered("board", inputs, () => piecesOf(war)), linesKey: "lanes", lines: lanes };
}

function secretNote(id: string, side: Side, spot: Spot, width: number, text: string): Piece {
  const labels = text === "" ? [] : [{ ...label(text, 0, PALETTE.ink, 1.3, width), button: PALETTE.warn }];
  return block(id, spot, width, 1.4, PALETTE.space, { height: 0.05, secretTo: side, labels });
}

/** The same pieces stand in the same spots whatever the secrets are. Only their hidden labels tell. */
export function secretPieces({ game: war, viewer }: View<Rebellion>): readonly Piece[] {
  if (war.phase === "design") return [];
  if (viewer === "rebels") {
    const text = war.base === undefined ? "" : `In ${PLACE[war.base].name}`;
    const spot = { x: SPOTS[BASE].x + 1.5, z: SPOTS[BASE].z + 3.1 };
    return remembered("base", [text], () => [secretNote("base", "rebels", spot, 12, text)]);
  }
  return remembered("probes", [war.suspects, war.probed ?? 0], () => {
    const candidates = candidatesOf(war);
    return SYSTEM_IDS.filter((id) => id !== CORUSCANT).map((id) => {
      const text = candidates.includes(id) ? "Base?" : "";
      const spot = { x: SPOTS[id].x + 5.6, z: SPOTS[id].z + 3.1 };
      return remembered(`probe ${id}`, [text], () => secretNote(`probe:${id}`, "empire", spot, 5, text));
    });
  });
}
