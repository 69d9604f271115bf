// The open battle, laid out on the mat at true scale.
import {
  baseLine,
  layoutLines,
  type Mat,
  tokenPieces,
  XWING_TABLE_SCALE,
  zonePieces,
} from "../../../battles/missions/drawing";
import { baseAt, LARGE_BASE } from "../../../battles/missions/geometry";
import { missionOf } from "../../../battles/missions/score";
import { lastOf } from "../../../lib/memo";
import type { Board, Piece } from "../../../shell/board/board";
import { pieceId } from "../../../shell/board/piece-ids";
import { PALETTE } from "../../../shell/ui/palette";
import { type Briefing, isRaid } from "../rules/battle-orders";
import { playersOf } from "../rules/forces";
import { operationOf } from "../rules/operation";
import { ADJECTIVES, type Side } from "../setup/units";
import type { SystemView } from "../view";
import { MAT, toward } from "./places";

export const ON_MAT: Mat = { x: MAT.x, z: MAT.z, scale: XWING_TABLE_SCALE };

const layOut = lastOf((briefing: Briefing): Board => {
  const operation = operationOf(briefing);
  const layout = missionOf(operation).layout(operation);
  const pieces = [...zonePieces(operation, layout, ON_MAT), ...tokenPieces(operation, layout, ON_MAT)];
  const linesKey = `${briefing.attacker} ${pieces.map(({ name, description }) => name + description).join(" ")}`;
  return { pieces, linesKey, lines: () => layoutLines(operation, layout, ON_MAT) };
});

/** As large as the base that it stands for. */
function marker(side: Side): Piece {
  const size = LARGE_BASE * XWING_TABLE_SCALE;
  return {
    id: pieceId("lightspeed", side),
    shape: "block",
    x: (MAT.width / 2 + 3) * toward(side),
    z: MAT.z + 8,
    width: size,
    height: 0.3,
    depth: size,
    color: PALETTE.warn,
    name: `${ADJECTIVES[side]} lightspeed marker`,
    description: "Drop it where a spaceship aims, more than 200 mm from every enemy. The mod rolls where it arrives.",
    labels: [{ text: "Lightspeed", z: -size / 2 - 0.6, size: 0.7, color: PALETTE.warn }],
    mover: side,
  };
}

export function matOf(system: SystemView): Board {
  const { briefing, battle } = system;
  if (!briefing || !battle) return { pieces: [], linesKey: "", lines: () => [] };
  const { pieces, linesKey, lines } = layOut(briefing);
  const spots = battle.arrival ? [battle.arrival.aim, battle.arrival.landed] : [];
  const bases = spots.map(({ x, y }, at) =>
    baseLine(ON_MAT, baseAt(x, y, 0, LARGE_BASE), at === 0 ? PALETTE.dim : PALETTE.warn),
  );

  return {
    pieces: isRaid(briefing) ? [...pieces, ...playersOf(system).map((side) => marker(side))] : pieces,
    linesKey: `${linesKey} ${spots.map(({ x, y }) => `${x},${y}`).join(" ")}`,
    lines: () => [...lines(), ...bases],
  };
}
