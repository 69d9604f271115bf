// The galaxy on the table. Each part is kept until what it shows changes, and every colour is backed by a word.
import type { View } from "../../../engine/view";
import { eachOf, lastOf } from "../../../lib/memo";
import type { Board, Label, Line, Piece, Spot } from "../../../shell/board/board";
import { PALETTE } from "../../../shell/ui/palette";
import { BASE, CORUSCANT, PLACE, PLACE_IDS, SYSTEM_IDS, SYSTEMS } from "../data/map";
import { repeated, SIDE_NAMES, SIDES, THEATERS, type Side } from "../data/terms";
import { stacksOf, UNIT } from "../data/units";
import { LAST_SPACE } from "../rules/changes";
import { holds, inTheater } from "../rules/galaxy";
import { buildsAt, recruitsAt } from "../rules/refresh";
import { candidatesOf, type Rebellion, type WarView } from "../view";
import { ASSIGNED, POOL, type Leader, type Site } from "../world";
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

const plateOf = eachOf((id: string, site: Site, exposed: boolean): Piece[] => {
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
});

const forcePieces = eachOf((id: string, site: Site, rebels: string, empire: string): Piece[] => {
  const leaders = { rebels, empire };
  const pieces: Piece[] = [];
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
});

type Tags = Record<string, Record<Side, string> | undefined>;
const NOBODY = { rebels: "", empire: "" };

const tagsOf = lastOf((leaders: readonly Leader[]): Tags => {
  const tags: Tags = {};
  for (const leader of leaders) {
    const { at, side } = leader;
    const own = tags[at] ?? { rebels: "", empire: "" };
    own[side] += `${own[side] === "" ? "" : ", "}${leaderTag(leader)}`;
    tags[at] = own;
  }
  return tags;
});

const rackPiece = eachOf((side: Side, queue: readonly (readonly string[])[], pool: string, assigned: string): Piece => {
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
});

const trackPieces = lastOf((time: number, reputation: number): Piece[] => {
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
});

/** A frame under the system where the mission or the combat is. */
const focusPiece = lastOf((id: string, fighting: boolean): Piece => {
  if (id === "") return block("focus", SPOTS[BASE], 1, 1, PALETTE.space, { height: 0.1 });
  const look = { height: 0.1, name: fighting ? "Combat" : "Mission" };
  const spot = { x: SPOTS[id].x + 1.7, z: SPOTS[id].z };
  return block("focus", spot, WIDTH - 2, PLATE + 1.2, fighting ? PALETTE.bad : PALETTE.warn, look);
});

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

const mapPieces = lastOf((sites: WarView["sites"], tags: Tags, exposed: string): Piece[] => {
  const pieces: Piece[] = [];
  let count = 0;
  for (const id of PLACE_IDS) {
    const { rebels, empire } = tags[id] ?? NOBODY;
    for (const piece of plateOf(id, sites[id], exposed === id)) pieces[count++] = piece;
    for (const piece of forcePieces(id, sites[id], rebels, empire)) pieces[count++] = piece;
  }
  return pieces;
});

export function boardOf({ game: war }: View<Rebellion>): Board {
  const tags = tagsOf(war.leaders);
  const [pool, assigned] = [tags[POOL] ?? NOBODY, tags[ASSIGNED] ?? NOBODY];
  const pieces = mapPieces(war.sites, tags, war.exposed ?? "").concat(
    SIDES.map((side) => rackPiece(side, war.fronts[side].queue, pool[side], assigned[side])),
    trackPieces(war.time, war.reputation),
    [focusPiece(war.combat?.at ?? war.mission?.here ?? "", war.combat !== undefined)],
  );
  return { pieces, linesKey: "lanes", lines: lanes };
}

/** Above a place's plate. The Rebels' is at the base space, and the Empire's are at the systems. */
const secretNote = eachOf((id: string, text: string): Piece => {
  const [width, secretTo] = id === BASE ? [12, "rebels"] : [5, "empire"];
  const labels = text === "" ? [] : [{ ...label(text, 0, PALETTE.ink, 1.3, width), button: PALETTE.warn }];
  const spot = { x: SPOTS[id].x + 8.1 - width / 2, z: SPOTS[id].z + 3.1 };
  return block(`note:${id}`, spot, width, 1.4, PALETTE.space, { height: 0.05, secretTo, labels });
});

const probeMap = lastOf((candidates: readonly string[]): Piece[] =>
  SYSTEM_IDS.filter((id) => id !== CORUSCANT).map((id) => secretNote(id, candidates.includes(id) ? "Base?" : "")),
);

/** The same pieces stand in the same spots whatever the secrets are. Only their hidden labels tell. */
export function secretPieces({ game: war, viewer }: View<Rebellion>): readonly Piece[] {
  if (war.phase === "design") return [];
  if (viewer === "empire") return probeMap(candidatesOf(war));
  return [secretNote(BASE, war.base === undefined ? "" : `In ${PLACE[war.base].name}`)];
}
