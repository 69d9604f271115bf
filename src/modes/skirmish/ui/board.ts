// What lies on the table: the X-Wing mat with its layout, or the Miniatures maps with their tiles.
import { baseLine, colorOf, layoutLines, spotOn, tokenPieces, zonePieces } from "../../../battles/missions/drawing";
import { LARGE_BASE, MAT_SIDE } from "../../../battles/missions/geometry";
import { DEFENDER, type Layout } from "../../../battles/missions/layout";
import type { Operation } from "../../../battles/missions/mission";
import { missionOf } from "../../../battles/missions/score";
import { frameLine, gridLines, mapPiece, tileLines, tilePiece } from "../../../battles/terrain/drawing";
import { MAP_DEPTH, MAP_WIDTH, type Placement, shapeOf } from "../../../battles/terrain/tiles";
import type { Party } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import type { Board, BoardLook, Line, Piece, Spot } from "../../../shell/board/board";
import { pieceId } from "../../../shell/board/piece-ids";
import { drawing, starField } from "../../../shell/board/strokes";
import { PALETTE } from "../../../shell/ui/palette";
import { bareOperation } from "../rules/missions";
import { lastHeat } from "../rules/steps";
import { scenarioOf } from "../scenarios";
import { nameOf, namesOf, PLAYERS } from "../setup/settings";
import type { Skirmish, SkirmishView } from "../view";
import type { Hand } from "../world";
import { closeUpsOf } from "./close-ups";
import { handSpot, mapCount, mapSpot, MAT } from "./places";

export const AIM = "aim";
/** Dark enough for white letters, in the order of the players. */
const TINTS = ["#6E2A2A", "#25497A", "#27603A", "#6B6420", "#553378", "#7A4A1E", "#1F6468", "#7A3560"];

function sign(id: string, { x, z }: Spot, text: string, color = PALETTE.text, size = 0.9): Piece {
  const labels = [{ text, z: 0, size, color }];
  return {
    id,
    shape: "block",
    x,
    z,
    width: 0.1,
    height: 0.01,
    depth: 0.1,
    color: PALETTE.space,
    name: "",
    description: "",
    labels,
  };
}

const STARS = drawing("stars", starField({ ...MAT, width: MAT_SIDE * MAT.scale, depth: MAT_SIDE * MAT.scale }));

function matPieces(operation: Operation, layout: Layout): Piece[] {
  const side = MAT_SIDE * MAT.scale;
  const mat = { ...mapPiece("mat", MAT, operation.nebula ? "#2A1B3D" : "#0D1828"), width: side, depth: side };
  const bottom = operation.mission === "mkbuto" ? "The planet: gravity pulls this way" : "Bottom edge";
  return [
    mat,
    STARS,
    ...zonePieces(operation, layout, MAT),
    // It lies on the mat, above the zones, since the mat reaches the foot of the screen.
    { ...sign("sign:bottom", { x: 0, z: 0.55 - side / 2 }, bottom, PALETTE.dim, 0.65), height: 0.06 },
  ];
}

/** Dac, below the mat. */
function horizon(): Line {
  const points: Spot[] = [];
  for (let x = -16; x <= 16; x += 2) points.push({ x, z: -16.8 - (x * x) / 110 });
  return { points, color: PALETTE.holo, thickness: 0.2 };
}

function flightBoard({ sortie, squadrons }: SkirmishView, operation: Operation): Board {
  const usual = missionOf(operation).layout(operation);
  const { tokens = usual.tokens, taken = [], landed = [], arriving = [] } = sortie ?? {};
  const loose = sortie?.stage === "deploying" && sortie.deploying[0] === DEFENDER && operation.mission === "mkbuto";
  const pieces = tokenPieces(operation, { ...usual, tokens }, MAT)
    .map((piece) => (loose ? { ...piece, mover: squadrons[DEFENDER].player } : piece))
    .filter((_piece, at) => !taken.includes(at));
  const ship = arriving.length > 0 ? operation.ships[arriving[0]] : undefined;
  if (sortie && ship) {
    const width = LARGE_BASE * MAT.scale * 0.6;
    const marker = { ...sign(AIM, spotOn(MAT, sortie.aim), "Aim", PALETTE.ink), width, height: 0.2, depth: width };
    const look = { color: colorOf(operation, ship.corner), name: "Arrival marker", description: ship.name };
    pieces.push({ ...marker, ...look, mover: squadrons[ship.corner].player });
  }
  const bases = sortie && ship ? [...landed, sortie.aim] : landed;
  const places = [
    ...tokens.map(({ kind, x, y }) => `${kind} ${x} ${y}`),
    ...bases.map(({ x, y, heading }) => `${x} ${y} ${heading}`),
  ];
  return {
    pieces: [...matPieces(operation, { ...usual, tokens }), ...pieces],
    battles: sortie ? ["sortie"] : [],
    linesKey: `${operation.mission} ${operation.names[0]} ${places.join(" ")} ${taken.join(" ")} ${landed.length}`,
    lines: () => [
      ...(operation.mission === "mkbuto" ? [horizon()] : []),
      ...layoutLines(operation, { ...usual, tokens: tokens.filter((_token, at) => !taken.includes(at)) }, MAT),
      ...bases.map((base, at) => baseLine(MAT, base, at < landed.length ? PALETTE.good : PALETTE.warn)),
    ],
  };
}

/** A tile in a hand, as if on a map of its own that has it in the middle. */
function held({ player, tiles }: Hand, at: number): [Spot, Placement] {
  const { width, depth } = shapeOf(tiles[at]);
  const { x, z } = handSpot(player, at);
  return [
    { x: x + (MAP_WIDTH - width) / 2, z: z + (MAP_DEPTH - depth) / 2 },
    { ...tiles[at], x: 0, y: 0 },
  ];
}

function tintOf(player: Party): string {
  return TINTS[PLAYERS.indexOf(player)];
}

function handPieces({ hands, step }: SkirmishView): Piece[] {
  return hands.flatMap((hand, turn) =>
    hand.tiles.map(({ tile }, at): Piece => {
      const [map, placement] = held(hand, at);
      const piece = tilePiece(pieceId("hand", tile), map, placement, tintOf(hand.player));
      const button = { text: "Turn", z: 0.8 - piece.depth / 2, size: 0.8, color: PALETTE.text, button: PALETTE.raised };
      const placing = step === "tiles";
      return {
        ...piece,
        height: 0.05,
        description: `${nameOf(hand.player)}'s tile`,
        labels: placing ? [...piece.labels, button] : piece.labels,
        mover: placing && turn === 0 ? hand.player : undefined,
      };
    }),
  );
}

function mapPieces(game: SkirmishView, map: number, centre: Spot): Piece[] {
  const { tiles = [], starters = [] } = game.maps[map] ?? {};
  const bout = game.step === "bouts" || game.ending ? lastHeat(game).find((own) => own.map === map) : undefined;
  const sides = bout?.teams.map(({ players }) => players) ?? [];
  // Where the rim is for deploying, nobody starts from a tile.
  const owners =
    scenarioOf(game.settings).rim !== undefined ? [] : starters.length > 0 ? starters.map((player) => [player]) : sides;
  const laid = tiles.map((placement, at): Piece => {
    const owner = at < owners.length ? owners[at] : undefined;
    const piece = tilePiece(`tile:${map}:${placement.tile}`, centre, placement, owner && tintOf(owner[0]));
    const start = {
      text: `${nameOf(owner?.[0] ?? "")} starts`,
      z: 0.8 - piece.depth / 2,
      size: 0.8,
      color: PALETTE.warn,
    };
    const labels = owner ? [...piece.labels, start] : piece.labels;
    // Several maps are seen from further away.
    return {
      ...piece,
      labels: mapCount(game.settings) > 1 ? labels.map((label) => ({ ...label, size: 0.92 })) : labels,
    };
  });
  const caption = [
    ...(mapCount(game.settings) > 1 ? [`Map ${map + 1}`] : []),
    ...(bout ? [sides.map((own) => namesOf(own)).join(" against ")] : []),
  ];
  const above = { x: centre.x, z: centre.z + MAP_DEPTH / 2 + 0.9 };
  return [
    mapPiece(`map:${map}`, centre),
    ...laid,
    ...(caption.length > 0 ? [sign(`sign:${map}`, above, caption.join(": "), PALETTE.text, 1.2)] : []),
  ];
}

function gridBoard(game: SkirmishView): Board {
  const { settings, maps, hands } = game;
  const { rim } = scenarioOf(settings);
  const centres: Spot[] = [];
  for (let map = 0; map < mapCount(settings); map++) centres.push(mapSpot(map, mapCount(settings)));
  const laid = maps.flatMap(({ tiles }) => tiles.map(({ tile, x, y, turn }) => `${tile} ${x} ${y} ${turn}`));
  const turned = hands.flatMap(({ player, tiles }) => tiles.map(({ tile, turn }) => `${player} ${tile} ${turn}`));
  const lines = (): Line[] => [
    ...centres.flatMap((centre, map) => [
      ...gridLines(centre),
      ...(rim === undefined ? [] : [frameLine(centre, rim, PALETTE.dark, 0.12)]),
      ...(maps[map]?.tiles ?? []).flatMap((placement) => tileLines(centre, placement)),
    ]),
    ...hands.flatMap((hand) =>
      hand.tiles.flatMap((_tile, at) => {
        const [map, placement] = held(hand, at);
        return tileLines(map, placement);
      }),
    ),
  ];
  return {
    pieces: [...centres.flatMap((centre, map) => mapPieces(game, map, centre)), ...handPieces(game)],
    linesKey: `${centres.length} ${rim ?? 0} ${laid.join(" ")} ${turned.join(" ")}`,
    lines,
  };
}

let drawn: { readonly from: readonly unknown[]; readonly board: Board } | undefined;

/** Most answers leave the board as it was, and then the table gets the same pieces again. */
export function boardOf({ game }: View<Skirmish>, look: BoardLook): Board {
  const { settings, sortie, maps, step } = game;
  const flight = sortie
    ? [sortie.operation, sortie.tokens, sortie.taken, sortie.aim, sortie.arriving, sortie.deploying, sortie.stage]
    : [];
  const hands = game.hands.map(({ tiles }) => tiles);
  const from = [
    look,
    settings,
    game.begun,
    maps,
    step,
    game.bouts.length,
    game.ending !== undefined,
    ...hands,
    ...flight,
  ];
  if (drawn?.from.length === from.length && drawn.from.every((value, at) => value === from[at])) return drawn.board;
  const { mission } = scenarioOf(settings);
  const laid =
    mission === undefined ? gridBoard(game) : flightBoard(game, sortie?.operation ?? bareOperation(mission, settings));
  const board = { ...laid, closeUps: closeUpsOf(game, look) };
  drawn = { from, board };
  return board;
}
