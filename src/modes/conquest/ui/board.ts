// The galaxy on the table. Every colour on it is backed by a word or a shape.
import { DEATH_MATCH, STANDARD_GAME } from "../../../battles/briefing";
import { pointsOf } from "../../../battles/fielded-list";
import { HOST, type Party } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { eachOf, eachOne, lastOf, placesOf } from "../../../lib/memo";
import { clipped } from "../../../lib/text";
import type { Board, BoardLook, Piece } from "../../../shell/board/board";
import { planetLookOf } from "../../../shell/board/planet-looks";
import { CORE_SHADE, globe, globeTop, pad, plateTop, type Site } from "../../../shell/board/planets";
import { LEAST_TEXT, plate, sign, type Word } from "../../../shell/board/signs";
import { PALETTE } from "../../../shell/ui/palette";
import { ROLE_NAMES } from "../rules/staging";
import type { Settings } from "../setup/settings";
import { TRAITS } from "../setup/traits";
import type { Conquest, ForceView, PlanetView, WarView } from "../view";
import type { Staged } from "../world";
import { chartOf } from "./chart";
import { closeUpsOf } from "./close-ups";
import { laneLines, linesKey, litWays, matMarks, sitesOf } from "./lines";
import { stagingArea } from "./places";
import { tokensOf } from "./tokens";
import { TRAIT_ICONS } from "./trait-icons";
import { missionLine, planetText, standingOf } from "./words";

const FILLS = { light: "#DDF0FF", dark: "#7A2410" };
const INKS = { light: PALETTE.ink, dark: "#FFE3CC" };

/** All but the planet itself that its pieces depend on. */
interface Scene {
  readonly settings: Settings;
  readonly designed: boolean;
  readonly look: BoardLook;
}

const sceneOf = lastOf((settings: Settings, designed: boolean, look: BoardLook): Scene => ({
  settings,
  designed,
  look,
}));

/** The name, the holder and income, its traits, and a mission that is not the usual one: as many as there is room for. */
function plateWords(
  planet: PlanetView,
  standing: string,
  contested: boolean,
  site: Site,
  { planets, options }: Settings,
): Word[] {
  const { name, owner, home, blockaded, space, ground, conditions, traits = [] } = planet;
  const size = Math.max(13, Math.floor(9 + site.radius / 5));
  const small = Math.max(LEAST_TEXT, size - 7);
  const income = planet.income ?? (home === undefined ? options.planetIncome : options.homeIncome);
  const usual = home !== undefined && space === DEATH_MATCH ? DEATH_MATCH : STANDARD_GAME;
  const troubled = contested || blockaded;
  const words: Word[] = [
    { text: name, size, color: PALETTE.text, icon: owner },
    {
      text: owner === undefined || troubled ? standing : `${standing} · +${income}`,
      size: small,
      color: troubled ? PALETTE.warn : PALETTE[owner ?? "neutral"],
    },
  ];
  if (traits.length > 0) {
    const text = traits.map((trait) => TRAITS[trait].label).join(", ");
    words.push({ text, size: small, color: PALETTE.good, icon: TRAIT_ICONS[traits[0]] });
  }
  if (space !== usual || ground !== usual || conditions !== "")
    words.push({ text: missionLine(planet), size: small, color: PALETTE.dim, thin: true });
  const room = chartOf(planets).height - globeTop(site) - plateTop(site) - size * 1.65;
  return words.slice(0, 1 + Math.max(0, Math.floor(room / (small * 1.2))));
}

const padOf = eachOf((planet: PlanetView, site: Site, contested: boolean, look: BoardLook): Piece => {
  const { name, owner, home, blockaded } = planet;
  const blockade = blockaded ? PALETTE[owner === "light" ? "dark" : "light"] : undefined;
  const marked = contested ? PALETTE.bad : undefined;
  return pad(`pad:${name}`, site, { livery: owner ?? "neutral", home: home !== undefined, blockade, marked }, look);
});

const planetPieces = eachOf((planet: PlanetView, standing: string, contested: boolean, scene: Scene): Piece[] => {
  const { settings, designed, look } = scene;
  const { name, owner } = planet;
  const site = sitesOf(settings.planets)[name];
  const description = planetText(planet, standing, settings);
  const kind = planetLookOf(
    name,
    settings.planets.findIndex((own) => own.name === name),
  );
  const widest = chartOf(settings.planets).width - 4;
  const cells = plate(
    plateWords(planet, standing, contested, site, settings),
    PALETTE[owner ?? "neutral"],
    0,
    widest,
    look,
  );
  return [
    { ...globe(`planet:${name}`, site, kind, look), name, description, mover: designed ? undefined : HOST },
    {
      ...sign(
        `plate:${name}`,
        site.shot,
        site.pixel.x,
        site.pixel.y + plateTop(site),
        cells[0].height + site.radius * 1.5,
        cells,
      ),
      name,
      description,
    },
    padOf(planet, site, contested, look),
  ];
});

interface Drawn {
  readonly war: WarView;
  readonly scene: Scene;
  /** All else that a planet's standing depends on. */
  readonly key: string;
  readonly groups: readonly (readonly Piece[])[];
}

let last: Drawn | undefined;

const neutralsAmong = placesOf(({ side, kind, at }: ForceView) => (side === "neutral" ? kind + at : ""));
const joinedUp = lastOf((parts: readonly string[]) => parts.join(""));

/** A list for each planet, which is kept until it changes. */
function planetGroups(war: WarView, scene: Scene): Drawn["groups"] {
  const { planets, forces, contested, phase } = war;
  const key = `${joinedUp(neutralsAmong(forces))} ${phase === "muster"} ${contested.join()}`;
  const old = last?.scene === scene && last.key === key ? last : undefined;
  const before = old?.war.planets;
  if (old && before === planets) return old.groups;
  const groups = planets.map((planet, at) =>
    old && before?.[at] === planet
      ? old.groups[at]
      : planetPieces(planet, standingOf(war, planet), contested.includes(planet.name), scene),
  );
  last = { war, scene, key, groups };
  return groups;
}

const [SHADED, UNSHADED] = [[CORE_SHADE], [] as Piece[]];

export function boardOf(view: View<Conquest>, look: BoardLook): Board {
  // The last blow ends the war in mid-attack.
  const war = view.ending ? { ...view.game, contested: [], battles: [] } : view.game;
  return {
    pieces: matMarks(war),
    groups: planetGroups(war, sceneOf(war.settings, war.phase !== "design", look)).concat(
      tokensOf(war.forces, war.settings, look),
      [look === "art" && war.planets.length > 6 ? SHADED : UNSHADED],
    ),
    linesKey: linesKey(war),
    lines: () => laneLines(war, look),
    battles: war.battles.map(({ number }) => `${number}`),
    closeUps: closeUpsOf(view, look),
    lit: (piece, reach) => {
      const force = war.forces.find(({ id }) => `force:${id}` === piece);
      return force ? litWays(war, force, reach, look) : [];
    },
  };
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
      { text: clipped(roster.title, 20), z: 0.45, size: 0.75, color: INKS[side] },
      { text: `${ROLE_NAMES[role]}, ${pointsOf(roster.units)} points`, z: -0.55, size: 0.68, color: INKS[side] },
    ],
    mover: side,
    secretTo: side,
  };
});

const listsOnMap = eachOne((_viewer: Party) => placesOf(({ secrets }: ForceView) => secrets?.list ?? ""));

const unusedLists = eachOf((_viewer: Party, staged: readonly Staged[], used: readonly string[]): Piece[] =>
  staged.filter(({ id }) => !used.includes(id)).map((list, at) => stagedPiece(list, at)),
);

/** One piece for each list in staging that is not on the map. */
export function stagedPieces({ game, viewer }: View<Conquest>): Piece[] {
  return unusedLists(viewer, game.staged, listsOnMap(viewer)(game.forces));
}
