// The galaxy on the table. Every colour on it is backed by a word. A planet's pieces are kept until it changes.
import type { View } from "../../../engine/view";
import { eachOf, eachOne, lastOf } from "../../../lib/memo";
import type { Board, BoardLook, Line, Piece, SignCell, Trail } from "../../../shell/board/board";
import type { Pixel } from "../../../shell/board/camera";
import { craftAt } from "../../../shell/board/forces";
import { pieceId } from "../../../shell/board/piece-ids";
import { planetLookOf } from "../../../shell/board/planet-looks";
import { centred, globe, lanePoints, pad } from "../../../shell/board/planets";
import { fitted, LEAST_TEXT, plate, PLATE_FILL, row, sign, tag, type Word } from "../../../shell/board/signs";
import { LAYERS, mixed } from "../../../shell/board/strokes";
import { PALETTE } from "../../../shell/ui/palette";
import type { Event } from "../events";
import { countOf, sizeOf, valueOf } from "../rules/battle/troops";
import { canSpare } from "../rules/forces";
import { playerOf } from "../rules/galaxy";
import { worthOf } from "../rules/tournament/entrants";
import { bookOf } from "../setup/book";
import { type Colour, COLOUR_NAMES } from "../setup/colours";
import { ANAKIN, APPRENTICE, KENOBI, SIDIOUS, VADER } from "../setup/figures";
import { EVERY_PLANET, PLANETS, REGIONS } from "../setup/map";
import type { Settings } from "../setup/settings";
import type { CloneWars, WarView } from "../view";
import type { Battle, Entrant, Holding } from "../world";
import { battleScenes, endingOf } from "./close-ups";
import { matLines, matPieces, matsOf } from "./mats";
import { OVERVIEW, pixelAt, SITES } from "./places";
import { garrisonText, isCampaign, liveryOf, LOOKS } from "./words";

const REGION_COLORS = ["#7FD18B", "#D9A0F0", "#F2E28C", "#F09A8C", "#7FD8E8", "#F0B070"];
const CAPTIONS = [
  pixelAt(365, 190),
  pixelAt(905, 55),
  pixelAt(180, 262),
  pixelAt(95, 650),
  pixelAt(585, 625),
  pixelAt(760, 315),
];
const [TRACK, KEY] = [pixelAt(470, 190), pixelAt(430, 20)];
/** In pixels: the widest that a planet's words may be. */
const WIDTH = 124;
const SHORT_NAMES: Record<string, string | undefined> = {
  [KENOBI]: "Kenobi",
  [ANAKIN]: "Anakin",
  [APPRENTICE]: "Apprentice",
  [VADER]: "Vader",
  [SIDIOUS]: "SIDIOUS",
};
const UNCLAIMED = { fill: PLATE_FILL, ink: PALETTE.text };

/** Black, as a fill, would not show in a ring or an arrow. */
const brightOf = eachOne((colour: Colour): string => mixed(LOOKS[colour].fill, 0.7, "#FFFFFF"));

function signOn(id: string, { x, y }: Pixel, cells: readonly SignCell[]): Piece {
  return sign(id, OVERVIEW, x, y, 70, cells);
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

interface Style {
  readonly settings: Settings;
  readonly look: BoardLook;
}

const styleOf = lastOf((settings: Settings, look: BoardLook): Style => ({ settings, look }));
const regionColor = (planet: number): string =>
  REGION_COLORS[REGIONS.findIndex((own) => own === PLANETS[planet].region)];

const globeOf = eachOf((planet: number, look: BoardLook): Piece =>
  globe(`planet:${planet}`, centred(SITES[planet], look), planetLookOf(PLANETS[planet].name, planet), look),
);

const padOf = eachOf((planet: number, owner: Colour | undefined, look: BoardLook): Piece =>
  pad(
    `pad:${planet}`,
    SITES[planet],
    { livery: liveryOf(owner), color: owner === undefined ? undefined : brightOf(owner) },
    look,
  ),
);

/** The name is underlined in its region's colour. */
function planetCells(planet: number, holding: Holding, { settings, look }: Style): SignCell[] {
  const { owner, troops } = holding;
  const { fill, ink } = owner === undefined ? UNCLAIMED : LOOKS[owner];
  const holder = owner === undefined ? "Unclaimed" : COLOUR_NAMES[owner];
  const film = settings.game === "tournament" && worthOf({ settings }, planet) > 1;
  const note = film ? `counts ${worthOf({ settings }, planet)}` : notables(holding);
  const line = (text: string, color: string, y: number): SignCell[] =>
    tag([fitted({ text, size: LEAST_TEXT, color }, WIDTH, look)], PLATE_FILL, 0, y, look);
  const name = tag([{ text: PLANETS[planet].name, size: 14, color: ink }], fill, 0, 22, look, true);
  return [
    ...name,
    ...line(valueOf(troops) === 0 ? holder : `${holder} ${countOf(troops)} / ${valueOf(troops)}`, PALETTE.text, 40),
    ...(note === "" ? [] : line(note, PALETTE.warn, 54)),
    { x: 0, y: 32, width: name[0].width, height: 2, color: regionColor(planet) },
  ];
}

function planetPieces(planet: number, holding: Holding, style: Style, mover: Colour | undefined): Piece[] {
  const { owner, troops } = holding;
  const [{ name, region }, { pixel }, { look }] = [PLANETS[planet], SITES[planet], style];
  const holder = owner === undefined ? "Unclaimed" : COLOUR_NAMES[owner];
  const value = valueOf(troops);
  const description = value === 0 ? `${region}. ${holder}.` : `${region}. ${holder}: ${garrisonText(holding)}.`;
  const words = { ...signOn(pieceId("plate", planet), pixel, planetCells(planet, holding, style)), name, description };
  const pieces = [globeOf(planet, look), padOf(planet, owner, look), words];
  if (value === 0) return pieces;
  // The model grows with the stack, in a few steps.
  const size = Math.min(46, 26 + Math.floor(Math.sqrt(value) / 2) * 3);
  const stack = craftAt(
    pieceId("stack", planet),
    OVERVIEW,
    pixel.x + 26 + size / 2,
    pixel.y - 4,
    size,
    "army",
    liveryOf(owner),
    look,
  );
  return [...pieces, { ...stack, name: `Stack on ${name}`, description, mover }];
}

function scenery({ settings, look }: Style): Piece[] {
  const { bonuses, options } = settings;
  const regions = REGIONS.map((region, at) => {
    const color = REGION_COLORS[at];
    const bonus = { text: `+${bonuses[at] * options.pointsPerTroop} points`, size: LEAST_TEXT, color, thin: true };
    const cells = [...row([{ text: region, size: 16, color }], 0, -8, look), ...row([bonus], 0, 9, look)];
    return signOn(`region:${at}`, CAPTIONS[at], cells);
  });
  const key: Word[] = [
    { text: "Key: Blue 6 / 74", size: 13, color: PALETTE.text },
    { text: "Blue holds it with 6 figures,", size: LEAST_TEXT, color: PALETTE.dim, thin: true },
    { text: "which cost 74 points", size: LEAST_TEXT, color: PALETTE.dim, thin: true },
  ];
  return [...regions, signOn("key", KEY, plate(key, PALETTE.dim, 0, 240, look))];
}

function trackPiece({ settings, look }: Style, track: number, ordered: boolean): Piece {
  const words = [
    { text: "Order 66", size: 17, color: PALETTE.bad },
    { text: ordered ? "Issued" : `${track} of ${settings.order66.length - 1}`, size: 15, color: PALETTE.text },
  ];
  return signOn("track", TRACK, plate(words, PALETTE.bad, 0, 140, look));
}

/** They stand in a column at their planet's right, each beside its colour's name. */
function mainTokens(entrants: readonly Entrant[], look: BoardLook): Piece[] {
  return entrants.flatMap(({ colour, at }): Piece[] => {
    if (at === undefined) return [];
    const place = entrants.filter((other) => other.at === at).findIndex((other) => other.colour === colour);
    const [x, y] = [SITES[at].pixel.x + 36, SITES[at].pixel.y + 2 - place * 17];
    const { fill, ink } = LOOKS[colour];
    const cells = tag([{ text: COLOUR_NAMES[colour], size: LEAST_TEXT, color: ink }], fill, 0, 0, look);
    const token = craftAt(pieceId("main", colour), OVERVIEW, x, y + 2, 30, "army", "neutral", "bare");
    return [
      { ...token, color: fill, name: `${COLOUR_NAMES[colour]}'s main token`, mover: colour },
      signOn(`chip:${colour}`, { x: x + 12 + cells[0].width / 2, y }, cells),
    ];
  });
}

function battlePieces({ settings, look }: Style, battles: readonly Battle[]): Piece[] {
  const flags = battles.flatMap(({ number, planets }) =>
    planets.map((planet) => {
      const cells = tag(
        [{ text: `Battle ${number}`, size: LEAST_TEXT, color: "#FFFFFF" }],
        PALETTE.battle,
        -6,
        -14,
        look,
      );
      return signOn(`battle:${number}:${planet}`, SITES[planet].pixel, cells);
    }),
  );
  return [...matPieces(settings, battles), ...flags];
}

/** A link within a region has its colour, and a lane between two is pale. */
function linesOf(war: WarView): Line[] {
  const { near } = bookOf(war.settings);
  const links = EVERY_PLANET.flatMap((from) =>
    near[from]
      .filter((to) => to > from)
      .map((to): Line => {
        const inner = PLANETS[from].region === PLANETS[to].region;
        return {
          points: lanePoints(SITES[from], SITES[to], []),
          color: inner ? mixed(regionColor(from), 0.8) : PALETTE.text,
          thickness: SITES[from].unit * (inner ? 2 : 3),
          layer: LAYERS.lane,
        };
      }),
  );
  return [...links, ...matLines(war)];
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

const galaxyKept = lastOf((holdings: readonly Holding[], style: Style, active: Colour, player: Colour | undefined) => {
  const { settings } = style;
  return holdings.map((holding, planet) => {
    const free = holding.owner === active && (sizeOf(holding.ships) > 0 || canSpare({ holdings, settings }, planet));
    return planetKept(planet, holding, style, free ? player : undefined);
  });
});

const campaignMarkers = lastOf((regions: readonly Piece[], track: Piece) => [...regions, track]);
const joinedPieces = lastOf((markers: readonly Piece[], mats: readonly Piece[]) => markers.concat(mats));

export function boardOf({ game: war, ending }: View<CloneWars>, look: BoardLook): Board {
  const { settings, active, battles } = war;
  const style = styleOf(settings, look);
  const player = war.phase === "play" && !ending ? playerOf(war, active) : undefined;
  const markers = isCampaign(war)
    ? campaignMarkers(sceneryKept(style), trackKept(style, war.track, war.ordered))
    : tokensKept(war.entrants, look);
  return {
    pieces: joinedPieces(markers, matsKept(style, battles)),
    groups: galaxyKept(war.holdings, style, active, player),
    linesKey: linesKeyOf(settings),
    lines: () => linesOf(war),
    battles: battles.map(({ number }) => `${number}`),
    closeUps: ending ? endingOf(ending.winner, look) : battleScenes(battles, look),
  };
}

/** An invasion and a transfer leave arrows, and the other moves a ping. */
export function trailOf({ game }: View<CloneWars>, event: Event): Trail | undefined {
  if (event.kind !== "fortified" && event.kind !== "battle" && event.kind !== "moved") return undefined;
  const { colour, planet } = event;
  const invasion = event.kind === "battle" ? game.battles.find(({ number }) => number === event.battle) : undefined;
  const from = event.kind === "fortified" ? event.from : invasion?.from;
  const points = from === undefined ? [SITES[planet]] : [SITES[from], SITES[planet]];
  return { side: colour, points, color: brightOf(colour), thickness: SITES[planet].unit * 3 };
}
