// The mats that battles are fought on.
import { gridLines, gridSpot, mapPiece } from "../../../battles/terrain/drawing";
import { MAP_DEPTH, MAP_WIDTH } from "../../../battles/terrain/tiles";
import type { Line, Piece } from "../../../shell/board/board";
import { PALETTE } from "../../../shell/ui/palette";
import { MATS } from "../rules/battle/fight";
import type { Settings } from "../setup/settings";
import type { WarView } from "../view";
import type { Battle } from "../world";
import { MAT_SPOTS } from "./places";
import { isCampaign, LOOKS } from "./words";

const TERRAIN_COLORS: Record<string, string | undefined> = {
  Snow: "#A9BBC7",
  Desert: "#A88B52",
  Swamp: "#3F4A32",
  Jungle: "#1F5230",
  Forest: "#37602F",
  Wasteland: "#5A4438",
};

export function matsOf({ game, options }: Settings): readonly number[] {
  return MATS.slice(0, game === "campaign" ? 1 : Math.floor(options.players / 2));
}

/** W7.3: the terrain is the look of the mat. */
export function matPieces(settings: Settings, battles: readonly Battle[]): Piece[] {
  return matsOf(settings).map((mat) => {
    const battle = battles.find((own) => own.mat === mat && !own.wounds);
    const piece = mapPiece(`mat:${mat}`, MAT_SPOTS[mat], TERRAIN_COLORS[battle?.terrain ?? ""]);
    const text = battle ? `Battle ${battle.number}: ${battle.terrain}` : "A battle mat, 34 by 22";
    return { ...piece, labels: [{ text, z: -MAP_DEPTH / 2 - 1.2, size: 1.1, color: PALETTE.dim }] };
  });
}

export function matLines(war: WarView): Line[] {
  // W7.4: each side sets up within four squares of its edge.
  const zones = (isCampaign(war) ? [4, MAP_WIDTH - 4] : []).map((x): Line => ({
    points: [gridSpot(MAT_SPOTS[0], x, 0), gridSpot(MAT_SPOTS[0], x, MAP_DEPTH)],
    color: x === 4 ? LOOKS.blue.fill : LOOKS.red.fill,
    thickness: 0.15,
  }));
  return [...matsOf(war.settings).flatMap((mat) => gridLines(MAT_SPOTS[mat])), ...zones];
}
