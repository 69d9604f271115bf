// The galaxy on the table. Every colour on it is backed by a word. A planet's pieces are kept until it changes.
import { gridLines, gridSpot, mapPiece } from "../../../battles/terrain/drawing";
import { MAP_DEPTH, MAP_WIDTH } from "../../../battles/terrain/tiles";
import type { View } from "../../../engine/view";
import { eachOf, lastOf } from "../../../lib/memo";
import type { Board, Label, Line, Piece, Spot } from "../../../shell/board/board";
import { PALETTE } from "../../../shell/ui/palette";
import { MATS } from "../rules/battle/fight";
import { countOf, sizeOf, valueOf } from "../rules/battle/troops";
import { canSpare } from "../rules/forces";
import { playerOf } from "../rules/galaxy";
import { worthOf } from "../rules/tournament/entrants";
import { bookOf } from "../setup/book";
import { COLOUR_NAMES, type Colour } from "../setup/colours";
import { ANAKIN, APPRENTICE, KENOBI, SIDIOUS, VADER } from "../setup/figures";
import { EVERY_PLANET, PLANETS, REGIONS } from "../setup/map";
import type { Settings } from "../setup/settings";
import type { CloneWars, WarView } from "../view";
import type { Battle, Entrant, Holding } from "../world";
import { MAT_SPOTS, PLATE, spotAt, SPOTS } from "./places";
import { garrisonText, isCampaign, LOOKS } from "./words";

const REGION_COLORS = ["#7FD18B", "#D9A0F0", "#F2E28C", "#F09A8C", "#7FD8E8", "#F0B070"];
const CAPTIONS = [
  spotAt(385, 170),
  spotAt(920, 70),
  spotAt(215, 252),
  spotAt(85, 650),
  spotAt(585, 612),
  spotAt(770, 305),
];
const TRACK = spotAt(440, 240);
const TERRAIN_COLORS: Record<string, string | undefined> = {
  Snow: "#A9BBC7",
  Desert: "#A88B52",
  Swamp: "#3F4A32",
  Jungle: "#1F5230",
  Forest: "#37602F",
  Wasteland: "#5A4438",
};
const SHORT_NAMES: Record<string, string | undefined> = {
  [KENOBI]: "Kenobi",
  [ANAKIN]: "Anakin",
  [APPRENTICE]: "Apprentice",
  [VADER]: "Vader",
  [SIDIOUS]: "SIDIOUS",
};
const UNCLAIMED = { fill: PALETTE.raised, ink: PALETTE.text };

function fitted(text: string, z: number, size: number, color: string, width = PLATE.width): Label {
  return { text, z, size: Math.min(size, (width * 1.72) / text.length), color };
}

function sign(id: string, { x, z }: Spot, width: number, color: string, labels: Label[], height = 0.2): Piece {
  return {
    id,
    shape: "block",
    x,
    z,
    width,
    height,
    depth: 2.4 * labels.length,
    color,
    name: "",
    description: "",
    labels,
  };
}

/** What a stack holds beyond plain troops. */
function notables({ troops, ships, token }: Holding): string {
  const uniques = troops
    .filter(({ unique }) => unique)
    .map(({ name }) => SHORT_NAMES[name] ?? name)
    .reverse();
  const more = [
    ...(sizeOf(ships) > 0 ? [`${sizeOf(ships)} ship${sizeOf(ships) > 1 ? "s" : ""}`] : []),
    ...(token ? ["token"] : []),
  ];
  const short = uniques.length + more.length > 1 ? uniques.map((name) => name.split(" ").slice(-1)[0]) : uniques;
  return [...(short.length > 2 ? [short[0], `+${short.length - 1}`] : short), ...more].join(", ");
}

function planetPieces(planet: number, holding: Holding, settings: Settings, mover: Colour | undefined): Piece[] {
  const { owner, troops } = holding;
  const [{ name, region }, { x, z }] = [PLANETS[planet], SPOTS[planet]];
  const { fill, ink } = owner === undefined ? UNCLAIMED : LOOKS[owner];
  const holder = owner === undefined ? "Unclaimed" : COLOUR_NAMES[owner];
  const value = valueOf(troops);
  const film = settings.game === "tournament" && worthOf({ settings }, planet) > 1;
  const note = film ? `counts ${worthOf({ settings }, planet)}` : notables(holding);
  const labels = [
    { ...fitted(name, 1.75, 1.75, ink), button: fill },
    fitted(
      value === 0 ? holder : `${holder} ${countOf(troops)} / ${value}`,
      note === "" ? -0.8 : -0.15,
      value === 0 ? 1.4 : 1.6,
      ink,
    ),
    ...(note === "" ? [] : [fitted(note, -1.85, 1.35, ink)]),
  ];
  const description = value === 0 ? `${region}. ${holder}.` : `${region}. ${holder}: ${garrisonText(holding)}.`;
  const plate: Piece = {
    id: `plate:${planet}`,
    shape: "block",
    x,
    z,
    ...PLATE,
    height: 0.3,
    color: fill,
    name,
    description,
    labels,
  };
  if (value === 0) return [plate];
  // The block grows with the stack, in a few steps.
  const size = Math.min(5.5, 1 + Math.floor(Math.sqrt(value) / 1.5) / 2);
  const stack: Piece = {
    id: `stack:${planet}`,
    shape: "block",
    x,
    z: z + PLATE.depth / 2 + 0.25 + size / 4,
    width: size * 2,
    height: size,
    depth: size / 2,
    color: fill,
    name: `Stack on ${name}`,
    description,
    labels: [],
    mover,
  };
  return [plate, stack];
}

function scenery({ bonuses, options }: Settings): Piece[] {
  return REGIONS.map((region, at) =>
    sign(
      `region:${at}`,
      CAPTIONS[at],
      14,
      PALETTE.space,
      [
        fitted(region, 1.1, 2, REGION_COLORS[at], 14),
        fitted(`+${bonuses[at] * options.pointsPerTroop} points`, -1.1, 1.6, REGION_COLORS[at], 14),
      ],
      0.04,
    ),
  );
}

function trackPiece(settings: Settings, track: number, ordered: boolean): Piece {
  const state = ordered ? "Issued" : `${track} of ${settings.order66.length - 1}`;
  return sign("track", TRACK, 13, "#47222A", [
    fitted("Order 66", 1.1, 1.8, PALETTE.bad, 13),
    fitted(state, -1.1, 1.8, PALETTE.text, 13),
  ]);
}

function mainTokens(entrants: readonly Entrant[]): Piece[] {
  return entrants.flatMap(({ colour, at }): Piece[] => {
    if (at === undefined) return [];
    const crowd = entrants.filter((other) => other.at === at);
    const width = Math.min(5.6, 13 / crowd.length);
    const x =
      SPOTS[at].x + (crowd.findIndex((other) => other.colour === colour) - (crowd.length - 1) / 2) * (width + 0.1);
    const { fill, ink } = LOOKS[colour];
    const piece = sign(
      `main:${colour}`,
      { x, z: SPOTS[at].z + PLATE.depth / 2 + 1.5 },
      width,
      fill,
      [fitted(COLOUR_NAMES[colour], 0, 1.5, ink, width)],
      2,
    );
    return [{ ...piece, name: `${COLOUR_NAMES[colour]}'s main token`, mover: colour }];
  });
}

function matsOf({ game, options }: Settings): readonly number[] {
  return MATS.slice(0, game === "campaign" ? 1 : Math.floor(options.players / 2));
}

/** W7.3: the terrain is the look of the mat. */
function battlePieces(settings: Settings, battles: readonly Battle[]): Piece[] {
  const mats = matsOf(settings).map((mat) => {
    const battle = battles.find((own) => own.mat === mat && !own.wounds);
    const piece = mapPiece(`mat:${mat}`, MAT_SPOTS[mat], TERRAIN_COLORS[battle?.terrain ?? ""]);
    const text = battle ? `Battle ${battle.number}: ${battle.terrain}` : "A battle mat, 34 by 22";
    return { ...piece, labels: [fitted(text, MAP_DEPTH / 2 + 1.2, 1.4, PALETTE.dim, MAP_WIDTH)] };
  });
  const flags = battles.flatMap(({ number, planets }) =>
    planets.map((planet) =>
      sign(
        `battle:${number}:${planet}`,
        { x: SPOTS[planet].x, z: SPOTS[planet].z - PLATE.depth / 2 - 1.4 },
        8,
        PALETTE.text,
        [fitted(`Battle ${number}`, 0, 1.5, PALETTE.ink, 8)],
        0.5,
      ),
    ),
  );
  return [...mats, ...flags];
}

/** A link within a region has its colour, and a lane between two is pale. Each plate is framed in its region's. */
function linesOf(war: WarView): Line[] {
  const colorOf = (planet: number): string =>
    REGION_COLORS[REGIONS.findIndex((region) => region === PLANETS[planet].region)];
  const { near } = bookOf(war.settings);
  const links = EVERY_PLANET.flatMap((from) =>
    near[from]
      .filter((to) => to > from)
      .map((to): Line => {
        const inner = PLANETS[from].region === PLANETS[to].region;
        return {
          points: [SPOTS[from], SPOTS[to]],
          color: inner ? colorOf(from) : PALETTE.text,
          thickness: inner ? 0.25 : 0.45,
        };
      }),
  );
  const frames = SPOTS.map(({ x, z }, planet): Line => {
    const corners = [
      [-1, -1],
      [-1, 1],
      [1, 1],
      [1, -1],
      [-1, -1],
    ];
    const points = corners.map(([i, j]) => ({
      x: x + i * (PLATE.width / 2 + 0.15),
      z: z + j * (PLATE.depth / 2 + 0.15),
    }));
    return { points, color: colorOf(planet), thickness: 0.3 };
  });
  // W7.4: each side sets up within four squares of its edge.
  const zones = (isCampaign(war) ? [4, MAP_WIDTH - 4] : []).map((x): Line => ({
    points: [gridSpot(MAT_SPOTS[0], x, 0), gridSpot(MAT_SPOTS[0], x, MAP_DEPTH)],
    color: x === 4 ? LOOKS.blue.fill : LOOKS.red.fill,
    thickness: 0.15,
  }));
  return [...links, ...frames, ...matsOf(war.settings).flatMap((mat) => gridLines(MAT_SPOTS[mat])), ...zones];
}

const linesKeyOf = lastOf((settings: Settings) => {
  const links = bookOf(settings).near.map((own) => own.join(" "));
  return `${settings.game} ${matsOf(settings).length} ${links.join(",")}`;
});
const [sceneryKept, trackKept, tokensKept, matsKept] = [
  lastOf(scenery),
  lastOf(trackPiece),
  lastOf(mainTokens),
  lastOf(battlePieces),
];
const planetKept = eachOf(planetPieces);

const galaxyKept = lastOf(
  (holdings: readonly Holding[], settings: Settings, active: Colour, player: Colour | undefined) => {
    const pieces: Piece[] = [];
    let count = 0;
    for (const planet of EVERY_PLANET) {
      const holding = holdings[planet];
      const free = holding.owner === active && (sizeOf(holding.ships) > 0 || canSpare({ holdings, settings }, planet));
      for (const piece of planetKept(planet, holding, settings, free ? player : undefined)) pieces[count++] = piece;
    }
    return pieces;
  },
);

export function boardOf({ game: war, ending }: View<CloneWars>): Board {
  const { settings, active } = war;
  const player = war.phase === "play" && !ending ? playerOf(war, active) : undefined;
  const markers = isCampaign(war)
    ? [...sceneryKept(settings), trackKept(settings, war.track, war.ordered)]
    : tokensKept(war.entrants);
  const pieces = [
    ...galaxyKept(war.holdings, settings, active, player),
    ...markers,
    ...matsKept(settings, war.battles),
  ];
  return { pieces, linesKey: linesKeyOf(settings), lines: () => linesOf(war) };
}
