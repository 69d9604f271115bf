// The galaxy on the table. Every colour on it is backed by a word or a shape.
import { pointsOf } from "../../../battles/fielded-list";
import { HOST } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { eachOf, lastOf } from "../../../lib/memo";
import { emptyRecord } from "../../../lib/native";
import { clipped } from "../../../lib/text";
import type { Board, Label, Piece, Spot } from "../../../shell/board/board";
import { PALETTE } from "../../../shell/ui/palette";
import { ROLE_NAMES } from "../rules/staging";
import { SIDE_NAMES, type Settings } from "../setup/settings";
import type { Conquest, ForceView, PlanetView } from "../view";
import type { Staged } from "../world";
import { linesKey, linesOf } from "./lines";
import { onTable, stagingArea } from "./places";
import { forceName, missionLine, planetText, standingOf } from "./words";

const WORLDS = ["#6FBF73", "#D8ECF5", "#E0B96A", "#4E9C6B", "#C9664A", "#4FB6C9", "#A98BD0", "#C9A27E"];
/** Planets that have always looked a certain way, in the order of those colours. */
const FAMOUS = ["Endor", "Hoth", "Tatooine", "Yavin 4", "Sullust", "Scarif", "Bespin", "Jedha"];
const TOKEN = 1.8;
const FILLS = { light: "#DDF0FF", dark: "#7A2410", neutral: "#4A473E" };
const INKS = { light: PALETTE.ink, dark: "#FFE3CC", neutral: PALETTE.text };
const LETTERS = { squadron: "S", army: "A", pilot: "P", hero: "H" };
const ROWS = { squadron: 3.1, army: 1.1, pilot: -0.9, hero: -0.9 };

const planetPieces = eachOf((planet: PlanetView, standing: string, settings: Settings, designed: boolean): Piece[] => {
  const { name, owner, blockaded } = planet;
  const { x, z } = onTable(planet);
  const description = planetText(planet, standing, settings);
  const index = settings.planets.findIndex((own) => own.name === name);
  const labels: Label[] = [
    { text: name, z: 0.95, size: Math.min(1, 17 / name.length), color: PALETTE.text, button: PALETTE.raised },
    {
      text: standing,
      z: -0.2,
      size: 0.8,
      color: blockaded ? PALETTE.warn : owner === undefined ? PALETTE.dim : PALETTE[owner],
    },
    { text: missionLine(planet), z: -1.1, size: 0.62, color: PALETTE.dim },
  ];
  const look = FAMOUS.includes(name) ? FAMOUS.indexOf(name) : (index * 3) % WORLDS.length;
  const mover = designed ? undefined : HOST;
  return [
    {
      id: `planet:${name}`,
      shape: "ball",
      x,
      z,
      width: 3.4,
      height: 3.4,
      depth: 3.4,
      color: WORLDS[look],
      name,
      description,
      labels: [],
      mover,
      art: `planet-${look + 1}`,
    },
    {
      id: `plate:${name}`,
      shape: "block",
      x,
      z: z - 4.1,
      width: 11,
      height: 0.2,
      depth: 3.3,
      color: PALETTE.panel,
      name,
      description,
      labels,
    },
  ];
});

/** Light's tokens stand left of the planet, Dark's right of it and neutrals above. A crowded row has smaller ones. */
function slot(force: ForceView, at: number, count: number): Spot & { size: number } {
  if (force.side === "neutral") return { x: (at - (count - 1) / 2) * 2, z: 3.5, size: TOKEN };
  const way = force.side === "light" ? -1 : 1;
  if (count <= 2) return { x: way * (3.3 + at * 1.9), z: ROWS[force.kind], size: TOKEN };
  const across = Math.ceil(Math.sqrt(count / 2)) * 2;
  const step = 3.8 / across;
  return {
    x: way * (2.35 + ((at % across) + 0.5) * step),
    z: ROWS[force.kind] + 0.95 - (Math.floor(at / across) + 0.5) * step,
    size: step * 0.94,
  };
}

const token = eachOf((force: ForceView, at: number, count: number, settings: Settings): Piece => {
  const planet = onTable(settings.planets.filter(({ name }) => name === force.at)[0]);
  const { x, z, size } = slot(force, at, count);
  const { id, side, kind, number, sabotaged } = force;
  const caption = sabotaged ? "Sabotaged" : force.name !== "" ? clipped(force.name, 10) : SIDE_NAMES[side];
  const labels = [
    {
      text: side === "neutral" ? LETTERS[kind] : `${LETTERS[kind]}${number}`,
      z: size * 0.12,
      size: size * 0.5,
      color: INKS[side],
    },
    { text: caption, z: -size * 0.3, size: size * (caption.length > 7 ? 0.18 : 0.24), color: INKS[side] },
  ];
  return {
    id: `force:${id}`,
    shape: "block",
    x: planet.x + x,
    z: planet.z + z,
    width: size,
    height: kind === "army" ? 0.9 : 0.5,
    depth: size,
    color: FILLS[side],
    name: forceName(force),
    description: sabotaged ? "Sabotaged: it cannot move in its owner's next turn." : "",
    labels,
    mover: side === "neutral" ? undefined : side,
    token: side !== "neutral",
  };
});

const rowOf = eachOf(({ side, kind, at }: ForceView): string => `${side} ${side === "neutral" ? 0 : ROWS[kind]} ${at}`);

const tokens = lastOf((forces: readonly ForceView[], settings: Settings): Piece[] => {
  const rows = forces.map((force) => rowOf(force));
  const [counts, placed] = [emptyRecord<number>(), emptyRecord<number>()];
  for (const row of rows) counts[row] = (counts[row] ?? 0) + 1;
  return forces.map((force, index) => {
    const row = rows[index];
    const at = placed[row] ?? 0;
    placed[row] = at + 1;
    return token(force, at, counts[row] ?? 1, settings);
  });
});

export function boardOf(view: View<Conquest>): Board {
  // The last blow ends the war in mid-attack.
  const game = view.ending ? { ...view.game, contested: [], battles: [] } : view.game;
  const { settings, phase } = game;
  const pieces: Piece[] = [];
  let count = 0;
  for (const planet of game.planets) {
    const [ball, plate] = planetPieces(planet, standingOf(game, planet), settings, phase !== "design");
    pieces[count++] = ball;
    pieces[count++] = plate;
  }
  for (const piece of tokens(game.forces, settings)) pieces[count++] = piece;
  return { pieces, linesKey: linesKey(game), lines: () => linesOf(game) };
}

/** Its name says nothing: its labels, which others never see, say what it is. */
const stagedPiece = eachOf(({ id, side, role, roster }: Staged, at: number): Piece => {
  const area = stagingArea(side);
  return {
    id: `list:${id}`,
    shape: "block",
    x: area.x + ((at % 4) - 1.5) * 8.3,
    z: area.z + 6 - Math.floor(at / 4) * 2.4,
    width: 8,
    height: 0.4,
    depth: 2.1,
    color: FILLS[side],
    name: "Staged list",
    description: "Drop it on your home planet to raise it.",
    labels: [
      { text: roster.title, z: 0.4, size: Math.min(0.75, 14 / roster.title.length), color: INKS[side] },
      { text: `${ROLE_NAMES[role]}, ${pointsOf(roster.units)} points`, z: -0.55, size: 0.52, color: INKS[side] },
    ],
    mover: side,
    secretTo: side,
  };
});

/** One piece for each list in staging that is not on the map. */
export function stagedPieces({ game }: View<Conquest>): Piece[] {
  const used = emptyRecord<boolean>();
  for (const { secrets } of game.forces) if (secrets?.list !== undefined) used[secrets.list] = true;
  return game.staged.filter(({ id }) => !used[id]).map((list, at) => stagedPiece(list, at));
}
