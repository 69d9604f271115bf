// The system on the table. Every colour on it is backed by a word.
import type { View } from "../../../engine/view";
import { lastOf } from "../../../lib/memo";
import { charAt, emptyRecord } from "../../../lib/native";
import { counted } from "../../../lib/text";
import type { Board, BoardLook, CloseUp, Line, Piece, SignCell, Trail } from "../../../shell/board/board";
import { type Pixel, spotAt } from "../../../shell/board/camera";
import { battleScene, endingScene, staged } from "../../../shell/board/close-ups";
import { craftAt } from "../../../shell/board/forces";
import type { PlanetLook } from "../../../shell/board/planet-looks";
import { centred, globe, lane, LANE_COLOR, lanePoints, type Livery, pad, plateTop } from "../../../shell/board/planets";
import { fitted, LEAST_TEXT, plate, PLATE_FILL, row, sign, tag, type Word } from "../../../shell/board/signs";
import { PALETTE } from "../../../shell/ui/palette";
import type { Event } from "../events";
import { areaOf, strengthIn, unitsAt } from "../rules/forces";
import {
  ADJECTIVES,
  census,
  censusText,
  enemyOf,
  ORDER,
  placeName,
  type Side,
  SIDE_NAMES,
  sideOf,
  type Theatre,
  THEATRES,
} from "../setup/units";
import type { Candor, SystemView } from "../view";
import { matOf } from "./mat";
import { CELL, MAT_SHOT, OVERVIEW, SITES, toward } from "./places";
import { commanderOf, holderLine } from "./words";

const LIVERIES = { rebels: "light", empire: "dark" } as const;
const COLORS: Record<Side, string> = { rebels: PALETTE.light, empire: PALETTE.dark };
/** The five worlds, and the star. */
export const LOOKS: readonly PlanetLook[] = ["lava", "desert", "violet", "ocean", "forest", "gas"];
/** In pixels: a garrison's card, and how far its middle is from its world's. */
const CARD = { width: 146, top: -24, height: 170, aside: 156 };
/** The row below the areas, with each side's score and dice, and deep space between them. */
const [MIDDLE, QUARTERS] = [790, 752];

export function theatreName(theatre: Theatre): string {
  return theatre === "convoy" ? "Convoys" : placeName(theatre);
}

function named(id: string, { x, y }: Pixel, drop: number, cells: readonly SignCell[], name: string): Piece {
  return { ...sign(id, OVERVIEW, x, y, drop, cells), name };
}

function theatrePieces(system: SystemView, theatre: Theatre, at: number, look: BoardLook): Piece[] {
  const site = SITES[theatre];
  const star = theatre === "convoy";
  const holder = star ? undefined : areaOf(system, theatre).holder;
  const livery: Livery = holder === undefined ? "neutral" : LIVERIES[holder];
  const name = theatreName(theatre);
  const fought = system.battle?.theatre === theatre;
  const standing = fought ? `Battle ${system.battleCount}` : star ? "and their escorts" : holderLine(system, theatre);
  const words: Word[] = [
    { text: name, size: 19, color: PALETTE.text, icon: holder === undefined ? undefined : livery },
    { text: standing, size: 13, color: fought ? PALETTE.warn : PALETTE[livery] },
  ];
  const cells = plate(words, PALETTE[livery], plateTop(site), 2 * CARD.aside - CARD.width - 4, look);
  const holding = {
    livery,
    color: star ? PALETTE.warn : undefined,
    home: star,
    marked: fought ? PALETTE.bad : undefined,
  };
  return [
    { ...globe(`globe:${theatre}`, centred(site, look), LOOKS[at], look), name: star ? "Candor" : name },
    pad(`pad:${theatre}`, site, holding, look),
    named(`plate:${theatre}`, site.pixel, 120, cells, name),
  ];
}

function garrison(system: SystemView, theatre: Theatre, side: Side, look: BoardLook): Piece[] {
  const units = unitsAt(system, side, theatre);
  const containers = theatre === "convoy" ? 0 : areaOf(system, theatre).containers[side];
  const all = [...census(units), ...(containers > 0 ? [counted(containers, "container")] : [])];
  if (all.length === 0) return [];
  const most = Math.floor((CARD.height - 26) / 17);
  const lines = all.length > most ? [...all.slice(0, most - 1), `and ${all.length - most + 1} more`] : all;
  const height = 28 + lines.length * 17;
  const written = (word: Word, y: number): SignCell[] => row([fitted(word, CARD.width - 8, look)], 0, y, look);
  const cells = [
    { x: 0, y: height / 2, width: CARD.width, height, color: PLATE_FILL },
    { x: 0, y: 0, width: CARD.width, height: 2, color: COLORS[side] },
    ...written(
      {
        text: `${SIDE_NAMES[side]}: ${strengthIn(system, units)}`,
        size: 15,
        color: COLORS[side],
        icon: LIVERIES[side],
      },
      14,
    ),
    ...lines.flatMap((text, at) => written({ text, size: 13, color: PALETTE.text, thin: true }, 33 + at * 17)),
  ];
  const what = theatre === "convoy" ? "escort" : "garrison";
  const { x, y } = SITES[theatre].pixel;
  const pixel = { x: x + CARD.aside * toward(side), y: y + CARD.top };
  return [
    named(
      `${what}:${side}:${theatre}`,
      pixel,
      CELL.height,
      cells,
      `${ADJECTIVES[side]} ${what}, ${placeName(theatre)}`,
    ),
  ];
}

function fleetPixel(system: SystemView, side: Side): Pixel {
  const theatre = system.activity[side].assigned === "convoy" && !system.ending ? "convoy" : system[side].fleet;
  if (theatre === "deep") return { x: MIDDLE + 90 * toward(side), y: QUARTERS + 92 };
  const { x, y } = SITES[theatre].pixel;
  // A raider stands over the enemy's escort.
  return { x: x + CARD.aside * toward(theatre === "convoy" ? enemyOf(side) : side), y: y - CELL.height / 2 + 64 };
}

function fleet(system: SystemView, side: Side, { x, y }: Pixel, look: BoardLook): Piece[] {
  const units = unitsAt(system, side, "fleet");
  const designed = system.phase !== "design";
  const text = `Fleet: ${units.length > 0 ? `strength ${strengthIn(system, units)}` : designed ? "empty" : "to be rolled"}`;
  const model = craftAt(`fleet:${side}`, OVERVIEW, x, y, 78, "fleet", LIVERIES[side], look);
  return [
    { ...model, name: `${ADJECTIVES[side]} fleet`, description: censusText(units), mover: designed ? side : undefined },
    sign(
      `chip:${side}`,
      OVERVIEW,
      x,
      y + 38,
      // High enough to pass in front of a globe.
      CELL.height,
      tag([{ text, size: 13, color: PALETTE.ink }], COLORS[side], 0, 0, look),
    ),
  ];
}

/** The score, and under it the REP dice. A success is bright, and says so. */
function quarters(system: SystemView, side: Side, look: BoardLook): Piece[] {
  const rep = system.activity[side].rep ?? "";
  const who = system.phase === "design" ? "" : ` (${commanderOf(system, side)})`;
  const score = { text: `${SIDE_NAMES[side]}: ${system[side].score} VP${who}`, size: 16, color: COLORS[side] };
  const cells = tag([fitted(score, 420, look)], PLATE_FILL, 0, 0, look);
  const step = Math.min(52, 440 / Math.max(1, rep.length));
  for (let at = 0; at < rep.length; at++) {
    const [face, x] = [charAt(rep, at), (at - (rep.length - 1) / 2) * step];
    const success = "123456".indexOf(face) < system.settings.options.successOn;
    const color = success ? PALETTE.ink : PALETTE.dim;
    cells.push({ x, y: 43, width: step - 5, height: 48, color: success ? PALETTE.good : PALETTE.steel });
    cells.push(...row([{ text: face, size: 24, color }], x, 35, look));
    if (step > 44) cells.push(...row([{ text: success ? "action" : "none", size: LEAST_TEXT, color }], x, 57, look));
  }
  const pixel = { x: MIDDLE + CELL.width * toward(side), y: QUARTERS };
  return [named(`score:${side}`, pixel, 70, cells, `${ADJECTIVES[side]} score and REP dice`)];
}

function deepSpace(look: BoardLook): Piece[] {
  const cells = tag([{ text: "Deep space", size: 15, color: PALETTE.dim }], PLATE_FILL, 0, 0, look);
  return [sign("deep space", OVERVIEW, MIDDLE, QUARTERS + 30, 16, cells)];
}

const made = emptyRecord<{ sources: readonly unknown[]; pieces: Piece[] }>();

/** The same pieces for as long as they come of the same things, since the table passes over those. */
function kept(key: string, sources: readonly unknown[], make: () => Piece[]): Piece[] {
  const old = made[key];
  let same = old?.sources.length === sources.length;
  for (let at = 0; same && at < sources.length; at++) same = old?.sources[at] === sources[at];
  if (old && same) return old.pieces;
  const pieces = make();
  made[key] = { sources, pieces };
  return pieces;
}

function piecesOf(system: SystemView, look: BoardLook): Piece[] {
  const { settings, areas, battle, activity, phase } = system;
  const pieces = kept("deep", [look], () => deepSpace(look)).slice();
  THEATRES.forEach((theatre, at) => {
    const area = theatre === "convoy" ? theatre : areas[at];
    const fought = battle?.theatre === theatre ? battle.number : 0;
    pieces.push(...kept(theatre, [area, fought, look], () => theatrePieces(system, theatre, at, look)));
    for (const side of ORDER) {
      const sources = [area, settings, look, ...unitsAt(system, side, theatre)];
      pieces.push(...kept(side + theatre, sources, () => garrison(system, theatre, side, look)));
    }
  });
  for (const side of ORDER) {
    const pixel = fleetPixel(system, side);
    const shared = [settings, phase === "design", look];
    pieces.push(
      ...kept(side, [system[side], activity[side].rep ?? "", ...shared], () => quarters(system, side, look)),
      ...kept(`${side} fleet`, [pixel.x, pixel.y, ...shared, ...unitsAt(system, side, "fleet")], () =>
        fleet(system, side, pixel, look),
      ),
    );
  }
  return pieces;
}

/** The convoys run from the star to each world. */
function convoyLanes(look: BoardLook): Line[] {
  const star = SITES.convoy;
  return THEATRES.filter((theatre) => theatre !== "convoy").flatMap((theatre) =>
    lane(lanePoints(star, SITES[theatre], []), star.unit, 1.6, LANE_COLOR, look),
  );
}

/** For a seat that plays the battle on the mat. */
const ON_THE_MAT: CloseUp = { id: "mat", shot: MAT_SHOT, pieces: [] };

const battleOf = lastOf((number: number, theatre: Theatre, attacker: Side, look: BoardLook) => {
  const defender = LIVERIES[enemyOf(attacker)];
  const setting = { number, kind: LOOKS[THEATRES.indexOf(theatre)], holder: defender, defender };
  return [
    ...staged([battleScene({ ...setting, craft: "fighter", attacker: LIVERIES[attacker] }, look)], look),
    ON_THE_MAT,
  ];
});

const endingOf = lastOf((winner: Side | undefined, look: BoardLook) => {
  const holder = winner === undefined ? "neutral" : LIVERIES[winner];
  const caption = winner === undefined ? "Neither side has won" : `The ${SIDE_NAMES[winner]} has won`;
  return endingScene({ kind: "ocean", holder }, "The Candor system", caption, look);
});

function closeUpsOf({ game: { battle, briefing }, ending }: View<Candor>, look: BoardLook): CloseUp[] | undefined {
  if (ending) return endingOf(sideOf(ending.winner), look);
  return battle && briefing && battleOf(battle.number, battle.theatre, briefing.attacker, look);
}

export function boardOf(view: View<Candor>, look: BoardLook): Board {
  const { game } = view;
  const mat = matOf(game);
  return {
    pieces: piecesOf(game, look).concat(mat.pieces),
    linesKey: mat.linesKey,
    lines: () => [...convoyLanes(look), ...mat.lines()],
    battles: game.battle ? [`${game.battle.number}`] : [],
    closeUps: closeUpsOf(view, look),
  };
}

/** The log does not say where a fleet came from, so its arrow drops in from its side of the area. */
export function trailOf(_view: View<Candor>, event: Event): Trail | undefined {
  if (event.kind !== "move") return undefined;
  const { side, to } = event;
  const { pixel, unit } = SITES[to];
  const points = [0, 1].map((step) =>
    spotAt(OVERVIEW, pixel.x + toward(side) * (150 - 120 * step), pixel.y - 135 + 105 * step),
  );
  return { side, points, color: COLORS[side], thickness: unit * 4 };
}
