// The galaxy on the table. Each part is kept until what it shows changes, and every colour is backed by a word or a shape.
import type { View } from "../../../engine/view";
import { eachOf, eachOne, lastOf, placesOf } from "../../../lib/memo";
import { emptyRecord, keysOf } from "../../../lib/native";
import type { Board, BoardLook, CloseUp, Label, Line, Piece, SignCell, Spot, Trail } from "../../../shell/board/board";
import { pointAt } from "../../../shell/board/camera";
import { endingScene } from "../../../shell/board/close-ups";
import { craftAt } from "../../../shell/board/forces";
import { pieceId } from "../../../shell/board/piece-ids";
import { planetLookOf } from "../../../shell/board/planet-looks";
import { brackets, centred, globe, lanePoints, pad } from "../../../shell/board/planets";
import { LEAST_TEXT, PLATE_FILL, sign, tag } from "../../../shell/board/signs";
import { arc, drawing, LAYERS, mixed } from "../../../shell/board/strokes";
import { PALETTE } from "../../../shell/ui/palette";
import { BASE, CORUSCANT, PLACE, PLACE_IDS, SYSTEM_IDS, SYSTEMS } from "../data/map";
import { type Side, SIDE_NAMES, SIDES, type Theater } from "../data/terms";
import { UNIT } from "../data/units";
import type { Event } from "../sentences";
import { candidatesOf, type Rebellion, type WarView } from "../view";
import type { Leader, Site } from "../world";
import { OVERVIEW, SITES } from "./places";
import { LIVERIES, NAME_ROW, nameCells, NOTE_ROW, RESOURCE_WIDTH, systemCells } from "./system-sign";
import { forceLine, iconsLine, leaderTag, standingOf } from "./words";

/** A lane within a region has the region's colour. */
const REGIONS = ["#E2EFF8", "#4FB6C9", "#6FBF73", "#E0B96A", "#A98BD0", "#C9664A", "#D8ECF5", "#E58FB5", "#B5C95A"];
/** A resource's theater, its corners, and the part of a turn at which the first stands. */
const SHAPES: Record<string, readonly [Theater, number, number]> = {
  "space-triangle": ["space", 3, 0.25],
  "space-circle": ["space", 10, 0],
  "space-square": ["space", 4, 0.125],
  "ground-triangle": ["ground", 3, 0.25],
  "ground-circle": ["ground", 10, 0],
  "ground-square": ["ground", 4, 0.125],
};

const ORIGIN: Spot = { x: 0, z: 0 };
/** About as high as the top layer of lines lies. */
const MARK_HEIGHT = 0.18;

/** After the name. Those of space are hollow, and those of the ground filled. */
function resourceLines(id: string, name: SignCell): Line[] {
  const { icons } = PLACE[id];
  const { pixel, unit } = SITES[id];
  const at = (part: number, aside: Spot = ORIGIN): Spot => {
    const left = pixel.x + name.x + name.width / 2;
    const { x, z } = pointAt(
      OVERVIEW,
      left + part * RESOURCE_WIDTH + aside.x,
      pixel.y + NAME_ROW - aside.z,
      MARK_HEIGHT,
    );
    return { x, z };
  };
  const shapes = icons.map((icon, place): Line => {
    const [theater, corners, first] = SHAPES[icon];
    const [radius, thickness] = theater === "space" ? [5.4, 1.7] : [2.8, 5.6 * Math.cos(Math.PI / corners) + 1];
    const points = arc(ORIGIN, radius, first, first + 1, corners).map((corner) => at(place + 0.6, corner));
    return { points, color: PALETTE.text, thickness: thickness * unit, layer: LAYERS.mark };
  });
  const backing = {
    points: [at(-0.5), at(icons.length + 0.2)],
    color: PLATE_FILL,
    thickness: 23 * unit,
    layer: LAYERS.lit,
  };
  return icons.length === 0 ? [] : [backing, ...shapes];
}

/** The globe, the ground and the name, which change seldom. */
const grounds = emptyRecord<{ key: string; name: SignCell[]; pieces: Piece[] }>();

function groundOf(id: string, site: Site, exposed: boolean, look: BoardLook): { name: SignCell[]; pieces: Piece[] } {
  const { loyalty, subjugated, destroyed } = site;
  const key = `${loyalty} ${subjugated} ${destroyed} ${exposed} ${look}`;
  const old = grounds[id];
  if (old?.key === key) return old;
  const { name: title, queue, region } = PLACE[id];
  const name = nameCells(id, site, exposed, look);
  const holder = id === BASE ? "rebels" : subjugated ? "empire" : loyalty;
  const ground = pad(
    `pad:${id}`,
    SITES[id],
    { livery: holder === "none" ? "neutral" : LIVERIES[holder], occupied: subjugated },
    look,
  );
  const builds = queue === 0 || destroyed ? "" : ` Builds ${iconsLine(id)}.`;
  const words = { name: `${title} system`, description: `${standingOf(site, id)}. Region ${region}.${builds}` };
  const kind = destroyed ? "rock" : planetLookOf(title, PLACE_IDS.indexOf(id));
  const size = destroyed ? 0.4 : queue === 0 ? 0.85 : 1;
  const ball = globe(`planet:${id}`, centred({ ...SITES[id], radius: SITES[id].radius * size }, look), kind, look);
  const pieces = [
    { ...ground, lines: [...(ground.lines ?? []), ...(destroyed ? [] : resourceLines(id, name[0]))] },
    ...(id === BASE ? [] : [{ ...ball, ...words }]),
  ];
  grounds[id] = { key, name, pieces };
  return { name, pieces };
}

/** A model stands beside a system that has a large ship. */
function flagship(id: string, site: Site, look: BoardLook): Piece[] {
  const isLarge = (unit: string): boolean => UNIT[unit].role === "capital" || UNIT[unit].role === "station";
  const side = SIDES.find((own) => site[own].some((unit) => isLarge(unit)));
  if (side === undefined || look === "bare") return [];
  const { x, y } = SITES[id].pixel;
  return [craftAt(`ship:${id}`, OVERVIEW, x - 50, y - 4, 38, "capital", LIVERIES[side], look)];
}

const systemPieces = eachOf(
  (id: string, site: Site, leaders: readonly Leader[], { exposed, look }: Setting): Piece[] => {
    const [rebels, empire] = SIDES.map((side) =>
      leaders.filter((own) => own.side === side).map((own) => leaderTag(own)),
    );
    const { name, pieces } = groundOf(id, site, exposed === id, look);
    const { x, y } = SITES[id].pixel;
    const forces = SIDES.filter((side) => site[side].length > 0).map(
      (side) => `${SIDE_NAMES[side]}: ${forceLine(site[side])}.`,
    );
    const plate = sign(pieceId("plate", id), OVERVIEW, x, y, 90, [
      ...name,
      ...systemCells(site, { rebels, empire }, look),
    ]);
    const description = [`${standingOf(site, id)}.`, ...forces].join(" ");
    return [...pieces, { ...plate, name: PLACE[id].name, description }, ...flagship(id, site, look)];
  },
);

interface Setting {
  readonly exposed: string;
  readonly look: BoardLook;
}

const settingOf = lastOf((exposed: string, look: BoardLook): Setting => ({ exposed, look }));

const NOBODY: readonly Leader[] = [];

/** A place's list of leaders stays the same list until one of them changes. */
const keptAt = eachOne((_place: string) => placesOf((leader: Leader) => leader));

const leadersByPlace = lastOf((leaders: readonly Leader[]): Record<string, readonly Leader[] | undefined> => {
  const byPlace = emptyRecord<readonly Leader[]>();
  for (const leader of leaders) byPlace[leader.at] = [...(byPlace[leader.at] ?? NOBODY), leader];
  for (const place of keysOf(byPlace)) byPlace[place] = keptAt(place)(byPlace[place] ?? NOBODY);
  return byPlace;
});

/** Brackets and a tag at the system where the mission or the combat is. */
const focusPieces = lastOf((id: string, fighting: boolean, look: BoardLook): Piece[] => {
  if (id === "") return [];
  const site = SITES[id];
  const word = { text: fighting ? "COMBAT" : "MISSION", size: LEAST_TEXT, color: fighting ? "#FFFFFF" : PALETTE.ink };
  const cells = tag([word], fighting ? PALETTE.battle : PALETTE.warn, 0, 0, look);
  return [
    drawing("focus", brackets(site, PALETTE.warn)),
    sign("focus:tag", OVERVIEW, site.pixel.x, site.pixel.y + 10, 110, cells),
  ];
});

const systemGroups = lastOf((sites: WarView["sites"], leaders: readonly Leader[], setting: Setting) => {
  const byPlace = leadersByPlace(leaders);
  return PLACE_IDS.map((id) => systemPieces(id, sites[id], byPlace[id] ?? NOBODY, setting));
});

function lanes(): Line[] {
  const all = SYSTEM_IDS.map((id) => SITES[id]);
  return SYSTEMS.flatMap(({ id, neighbors, region }, at) =>
    neighbors
      .filter((other) => SYSTEM_IDS.indexOf(other) > at)
      .map((other) => ({
        points: lanePoints(SITES[id], SITES[other], all),
        color: PLACE[other].region === region ? mixed(REGIONS[region], 0.85) : "#4A86B0",
        thickness: SITES[id].unit * 2,
        layer: LAYERS.lane,
      })),
  );
}

const endingOf = lastOf((winner: Side | undefined, id: string, look: BoardLook): CloseUp[] => {
  const { name } = PLACE[id];
  const holder = winner === undefined ? "neutral" : LIVERIES[winner];
  const caption = winner === undefined ? "Neither side has won" : `The ${SIDE_NAMES[winner]} has won`;
  return endingScene({ kind: planetLookOf(name, PLACE_IDS.indexOf(id)), holder }, name, caption, look);
});

export function boardOf({ game: war, ending }: View<Rebellion>, look: BoardLook): Board {
  const focus = focusPieces(war.combat?.at ?? war.mission?.here ?? "", war.combat !== undefined, look);
  const groups = systemGroups(war.sites, war.leaders, settingOf(war.exposed ?? "", look));
  return {
    pieces: focus,
    groups,
    linesKey: "lanes",
    lines: lanes,
    closeUps:
      ending &&
      endingOf(
        SIDES.find((side) => side === ending.winner),
        war.exposed ?? CORUSCANT,
        look,
      ),
  };
}

export function trailOf(_view: View<Rebellion>, event: Event): Trail | undefined {
  if (event.kind !== "moved") return undefined;
  const { parts } = event;
  const [side, from, to] = [parts[0] as Side, SITES[parts[2] as string], SITES[parts[3] as string]];
  return { side, points: [from, to], color: PALETTE[LIVERIES[side]], thickness: to.unit * 3.2 };
}

/** Private notes float this high, over the rings and lanes. */
const NOTE_HEIGHT = 0.5;

/** Under a system's name, or beside the sabotage that is written there. */
function note(id: string, text: string, { sites }: Pick<WarView, "sites">): Label {
  const { pixel, unit } = SITES[id];
  const [x, y] = [pixel.x + (sites[id].sabotaged ? 86 : 0), pixel.y + NOTE_ROW + 1];
  const at = pointAt(OVERVIEW, x, y, NOTE_HEIGHT);
  const size = pointAt(OVERVIEW, x, y - 12.6, NOTE_HEIGHT).z - at.z;
  return {
    text,
    x: at.x,
    z: at.z,
    size,
    color: PALETTE.ink,
    button: PALETTE.warn,
    width: size * 0.68 * text.length + 6 * unit,
  };
}

/** One piece a side, which stands in the same spot whatever the secrets are. Only its hidden labels tell. */
function notesPiece(side: Side, labels: readonly Label[]): Piece[] {
  const size = { width: 1, height: 1, depth: 1, y: NOTE_HEIGHT - 0.5 };
  return [
    {
      id: `notes:${side}`,
      shape: "block",
      x: 0,
      z: 0,
      ...size,
      color: PALETTE.space,
      name: "",
      description: "",
      labels,
      secretTo: side,
    },
  ];
}

const sabotageOf = lastOf((sites: WarView["sites"]): string => SYSTEM_IDS.filter((id) => sites[id].sabotaged).join());
const notes = emptyRecord<{ secret: unknown; sabotage: string; pieces: readonly Piece[] }>();
const NO_NOTES: readonly Piece[] = [];

export function secretPieces({ game: war, viewer }: View<Rebellion>): readonly Piece[] {
  if (war.phase === "design") return NO_NOTES;
  const side = viewer === "empire" ? "empire" : "rebels";
  const hidden = war.exposed === undefined;
  const secret = !hidden ? "" : side === "empire" ? candidatesOf(war) : (war.base ?? "");
  const [old, sabotage] = [notes[side], sabotageOf(war.sites)];
  if (old && old.secret === secret && old.sabotage === sabotage) return old.pieces;
  let labels: Label[] = [];
  if (typeof secret !== "string") labels = secret.filter((id) => id !== CORUSCANT).map((id) => note(id, "Base?", war));
  else if (secret !== "") labels = [note(secret, "YOUR BASE", war), note(BASE, `In ${PLACE[secret].name}`, war)];
  const pieces = notesPiece(side, labels);
  notes[side] = { secret, sabotage, pieces };
  return pieces;
}
