// The system on the table. Every colour on it is backed by a word.
import type { View } from "../../../engine/view";
import { charAt, emptyRecord } from "../../../lib/native";
import { counted } from "../../../lib/text";
import type { Board, Label, Line, Piece, Spot } from "../../../shell/board/board";
import { PALETTE } from "../../../shell/ui/palette";
import { areaOf, strengthIn, unitsAt } from "../rules/forces";
import { ADJECTIVES, census, censusText, enemyOf, ORDER, placeName, SIDE_NAMES, THEATRES } from "../setup/units";
import type { Side, Theatre } from "../setup/units";
import type { Candor, SystemView } from "../view";
import { matOf } from "./mat";
import { cellOf, quarters, toward, type Patch } from "./places";
import { commanderOf, holderLine } from "./words";

export const COLORS: Record<Side, string> = { rebels: PALETTE.light, empire: PALETTE.dark };
const FILLS: Record<Side, string> = { rebels: "#DDF0FF", empire: "#7A2410" };
const INKS: Record<Side, string> = { rebels: PALETTE.ink, empire: "#FFE3CC" };
const SHADES: Record<Side, string> = { rebels: "#173650", empire: "#3A1A10" };
/** The five worlds, as the art pack numbers them, and the star. */
export const LOOKS = [5, 3, 7, 6, 1];
const WORLDS = ["#C9664A", "#E0B96A", "#A98BD0", "#4FB6C9", "#6FBF73", "#FFE9A8"];
export const GLOBE = 4.4;
const ASIDE = 6.7;

function slab(id: string, patch: Patch, color: string, name: string, labels: Label[]): Piece {
  return { id, shape: "block", ...patch, height: 0.2, color, name, description: "", labels };
}

export function theatreName(theatre: Theatre): string {
  return theatre === "convoy" ? "Convoys" : placeName(theatre);
}

function theatrePieces(system: SystemView, theatre: Theatre, at: number): Piece[] {
  const { x, z } = cellOf(theatre);
  const holder = theatre === "convoy" ? undefined : areaOf(system, theatre).holder;
  const name = theatreName(theatre);
  const fought = system.battle?.theatre === theatre;
  const labels = [
    { text: name, z: 0.65, size: 1.05, color: PALETTE.text, button: PALETTE.raised },
    {
      text: fought ? `Battle ${system.battleCount} is fought here` : holderLine(system, theatre),
      z: -0.75,
      size: 0.8,
      color: fought ? PALETTE.warn : holder === undefined ? PALETTE.dim : COLORS[holder],
    },
  ];
  const size = { width: GLOBE, height: GLOBE, depth: GLOBE };
  const star = theatre === "convoy";
  const art = star ? undefined : `planet-${LOOKS[at]}`;
  return [
    {
      id: `globe:${theatre}`,
      shape: "ball",
      x,
      z: z + 1,
      ...size,
      color: WORLDS[at],
      name: star ? "Candor" : name,
      description: "",
      labels: [],
      art,
    },
    slab(`plate:${theatre}`, { x, z: z - 4.7, width: 20.4, depth: 2.8 }, PALETTE.panel, name, labels),
  ];
}

function garrison(system: SystemView, theatre: Theatre, side: Side): Piece[] {
  const units = unitsAt(system, side, theatre);
  const containers = theatre === "convoy" ? 0 : areaOf(system, theatre).containers[side];
  const lines = [...census(units), ...(containers > 0 ? [counted(containers, "container")] : [])];
  if (lines.length === 0) return [];
  const what = theatre === "convoy" ? "escort" : "garrison";
  const { x, z } = cellOf(theatre);
  const step = Math.min(0.95, 4.4 / lines.length);
  const labels = [
    { text: `${SIDE_NAMES[side]}: ${strengthIn(system, units)}`, z: 2.25, size: 0.85, color: COLORS[side] },
    ...lines.map((text, at) => ({
      text,
      z: 1.6 - (at + 0.5) * step,
      size: Math.min(0.75, step * 0.9),
      color: PALETTE.text,
    })),
  ];
  const patch = { x: x + ASIDE * toward(side), z: z - 0.1, width: 7, depth: 5.9 };
  return [
    slab(
      `${what}:${side}:${theatre}`,
      patch,
      SHADES[side],
      `${ADJECTIVES[side]} ${what}, ${placeName(theatre)}`,
      labels,
    ),
  ];
}

function fleetSpot(system: SystemView, side: Side): Spot {
  const theatre = system.activity[side].assigned === "convoy" && !system.ending ? "convoy" : system[side].fleet;
  if (theatre === "deep") return { x: 5.2 * toward(side), z: quarters(side).z - 1 };
  const { x, z } = cellOf(theatre);
  // A raider stands over the enemy's escort.
  return { x: x + ASIDE * toward(theatre === "convoy" ? enemyOf(side) : side), z: z + 4.6 };
}

function fleet(system: SystemView, side: Side): Piece {
  const units = unitsAt(system, side, "fleet");
  const name = `${ADJECTIVES[side]} fleet`;
  const empty = system.phase === "design" ? "to be rolled" : "empty";
  const labels = [
    { text: name, z: 0.55, size: 0.85, color: INKS[side] },
    {
      text: units.length === 0 ? empty : `strength ${strengthIn(system, units)}`,
      z: -0.6,
      size: 0.8,
      color: INKS[side],
    },
  ];
  const piece = slab(`fleet:${side}`, { ...fleetSpot(system, side), width: 7, depth: 2.7 }, FILLS[side], name, labels);
  return { ...piece, height: 0.7, description: censusText(units), mover: system.phase === "design" ? undefined : side };
}

/** A success is bright, and says so. */
function repDice(system: SystemView, side: Side): Piece[] {
  const rep = system.activity[side].rep ?? "";
  const { z } = quarters(side);
  const step = Math.min(3.2, 22 / Math.max(1, rep.length));
  const dice: Piece[] = [];
  for (let at = 0; at < rep.length; at++) {
    const face = charAt(rep, at);
    const success = "123456".indexOf(face) < system.settings.options.successOn;
    const color = success ? PALETTE.ink : PALETTE.dim;
    const labels = [
      { text: face, z: 0.3, size: step * 0.45, color },
      { text: success ? "action" : "none", z: -step * 0.26, size: step * 0.19, color },
    ];
    const patch = {
      x: 21.5 * toward(side) + (at - (rep.length - 1) / 2) * step,
      z: z - 1.9,
      width: step - 0.4,
      depth: step - 0.4,
    };
    dice[at] = {
      ...slab(
        `die:${side}:${at}`,
        patch,
        success ? PALETTE.good : PALETTE.steel,
        `${ADJECTIVES[side]} REP die`,
        labels,
      ),
      height: 0.9,
    };
  }
  return dice;
}

function scorePieces(system: SystemView, side: Side): Piece[] {
  const { z } = quarters(side);
  const score = `${SIDE_NAMES[side]}: ${system[side].score} VP`;
  const who = system.phase === "design" ? "" : ` (${commanderOf(system, side)})`;
  return [
    slab(
      `score:${side}`,
      { x: 21.5 * toward(side), z: z + 2.1, width: 23, depth: 2.6 },
      SHADES[side],
      `${ADJECTIVES[side]} score`,
      [{ text: score + who, z: 0, size: 1.1, color: COLORS[side] }],
    ),
    slab(`deep:${side}`, { x: 5.2 * toward(side), z: z + 2.1, width: 8, depth: 2.6 }, PALETTE.panel, "Deep space", [
      { text: "Deep space", z: 0, size: 0.85, color: PALETTE.dim },
    ]),
  ];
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

function piecesOf(system: SystemView): Piece[] {
  const { settings, areas, battle, activity, phase } = system;
  const pieces: Piece[] = [];
  THEATRES.forEach((theatre, at) => {
    const area = theatre === "convoy" ? theatre : areas[at];
    pieces.push(
      ...kept(theatre, [area, battle?.theatre === theatre ? battle.number : 0], () =>
        theatrePieces(system, theatre, at),
      ),
    );
    for (const side of ORDER) {
      const sources = [area, settings, ...unitsAt(system, side, theatre)];
      pieces.push(...kept(side + theatre, sources, () => garrison(system, theatre, side)));
    }
  });
  for (const side of ORDER) {
    pieces.push(
      ...kept(side, [system[side], settings, phase === "design"], () => scorePieces(system, side)),
      ...kept(`${side} dice`, [activity[side].rep ?? "", settings], () => repDice(system, side)),
      fleet(system, side),
    );
  }
  return pieces;
}

export function outline({ x, z, width, depth }: Patch, color: string, thickness = 0.12): Line {
  const [i, j] = [width / 2, depth / 2];
  const corners = [
    [-i, -j],
    [-i, j],
    [i, j],
    [i, -j],
    [-i, -j],
  ];
  return { points: corners.map(([dx, dz]) => ({ x: x + dx, z: z + dz })), color, thickness };
}

function borders(system: SystemView): Line[] {
  return THEATRES.map((theatre) => {
    const holder = theatre === "convoy" ? undefined : areaOf(system, theatre).holder;
    if (system.battle?.theatre === theatre) return outline(cellOf(theatre), PALETTE.warn, 0.3);
    return outline(cellOf(theatre), holder === undefined ? PALETTE.frame : COLORS[holder]);
  });
}

export function boardOf({ game }: View<Candor>): Board {
  const mat = matOf(game);
  return {
    pieces: [...piecesOf(game), ...mat.pieces],
    linesKey: `${game.areas.map(({ holder }) => holder ?? "").join(" ")} ${game.battle?.theatre ?? ""} ${mat.linesKey}`,
    lines: () => [...borders(game), ...mat.lines()],
  };
}
