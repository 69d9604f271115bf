// G12: who sees what. A view starts with nothing and gains only what its viewer may know.
import { type Arena, type Briefing, DEATH_MATCH } from "../../battles/briefing";
import type { FieldedUnit, Muster } from "../../battles/fielded-list";
import type { Refit } from "../../battles/refit/refit";
import type { Report } from "../../battles/report";
import type { Filed } from "../../battles/reporting";
import { mayKnow } from "../../engine/log";
import { GM, type Party } from "../../engine/prompt";
import { eachOf, lastOf } from "../../lib/memo";
import { emptyRecord } from "../../lib/native";
import { briefingOf } from "./rules/briefing";
import { strandingIn } from "./rules/losses";
import { hostileTo, incomeOf } from "./rules/map";
import { isHopeless } from "./rules/victory";
import { homeSideOf, type Planet, type Settings, type Side } from "./setup/settings";
import type { Allegiance, Battle, ConquestGame, Force, Phase, Sighting, Staged, World } from "./world";

export interface PlanetView extends Planet {
  readonly owner?: Side;
  /** Whose home it is, for as long as that side holds it. */
  readonly home?: Side;
  readonly blockaded: boolean;
}

export interface ForceView {
  readonly id: string;
  readonly side: Allegiance;
  readonly kind: Force["kind"];
  readonly number: number;
  readonly name: string;
  readonly at: string;
  readonly sabotaged: boolean;
  /** For its owner and the game master. */
  readonly secrets?: {
    readonly roster: Muster;
    readonly losses: readonly FieldedUnit[];
    readonly list?: string;
    readonly boundFor?: string;
  };
}

export interface CampView {
  readonly credits: number;
  readonly income: number;
  readonly planets: number;
  readonly bonuses: readonly Arena[];
  readonly dominion: number;
  readonly hopeless: boolean;
  /** The numbers that its next forces will have. */
  readonly next: { readonly squadron: number; readonly army: number };
  /** Empty to all but that side and the game master. */
  readonly standing: readonly string[];
}

export interface BattleView extends Filed<Report, Side> {
  readonly number: number;
  readonly planet: string;
  readonly arena: Arena;
  readonly stage: Battle["stage"];
  /** Once both sides are ready. */
  readonly briefing?: Briefing;
  readonly rolling?: readonly Side[];
  /** What both sides should know before the report is confirmed. */
  readonly warning?: string;
}

export interface WarView {
  readonly settings: Settings;
  readonly phase: Phase;
  readonly round: number;
  readonly turns: number;
  readonly active: Side;
  readonly jumps: number;
  readonly light: CampView;
  readonly dark: CampView;
  readonly planets: readonly PlanetView[];
  readonly forces: readonly ForceView[];
  /** The planets under attack. */
  readonly contested: readonly string[];
  readonly battles: readonly BattleView[];
  readonly dead: World["dead"];
  readonly wounded: readonly { readonly name: string; readonly side: Side; readonly due: number }[];
  readonly staged: readonly Staged[];
  readonly refits: readonly Refit[];
  readonly sightings: readonly Sighting[];
}

const planetView = eachOf(
  (planet: Planet, first: Side | undefined, owner: Side | undefined, blockaded: boolean): PlanetView => {
    const { name, x, z, space, ground, conditions, neutrals } = planet;
    const home = owner === first ? first : undefined;
    return {
      name,
      x,
      z,
      space: home === undefined ? space : DEATH_MATCH,
      ground: home === undefined ? ground : DEATH_MATCH,
      conditions,
      neutrals: neutrals && first === undefined,
      owner,
      home,
      blockaded,
    };
  },
);

const planetViews = lastOf(
  (settings: Settings, holdings: World["holdings"], forces: World["forces"], designed: boolean) => {
    const owners = emptyRecord<Side>();
    for (const { planet, owner } of holdings) owners[planet] = owner;
    const hostile = { light: hostileTo({ forces }, "light"), dark: hostileTo({ forces }, "dark") };
    return settings.planets.map((planet) => {
      const first = homeSideOf(settings, planet.name);
      const owner = designed ? owners[planet.name] : first;
      return planetView(planet, first, owner, owner !== undefined && hostile[owner](planet.name));
    });
  },
);

const faces = eachOf((force: Force): { open: ForceView; secret: ForceView } => {
  const { id, side, kind, number, at, roster, list, boundFor } = force;
  const open = { id, side, kind, number, name: force.name ?? "", at, sabotaged: force.sabotaged === true };
  return { open, secret: { ...open, secrets: { roster, losses: force.losses ?? [], list, boundFor } } };
});

const facesOf = lastOf((forces: World["forces"]) => forces.map((force) => faces(force)));

const forceViews = eachOf((viewer: Party, forces: World["forces"]) => {
  const known = { light: mayKnow(viewer, "light"), dark: mayKnow(viewer, "dark"), neutral: mayKnow(viewer, "neutral") };
  return facesOf(forces).map(({ open, secret }) => (known[open.side] ? secret : open));
});

const stagedFor = eachOf((viewer: Party, staged: World["staged"]) =>
  staged.filter(({ side }) => mayKnow(viewer, side)),
);

const sightingsFor = eachOf((viewer: Party, sightings: World["sightings"]) =>
  viewer === GM ? sightings : sightings.filter(({ by }) => by === viewer),
);

const estateOf = eachOf((side: Side, settings: Settings, holdings: World["holdings"], forces: World["forces"]) => ({
  planets: holdings.filter(({ owner }) => owner === side).length,
  income: incomeOf({ settings, holdings, forces }, side),
}));

function campView(world: World, side: Side, viewer: Party): CampView {
  const { credits, bonuses, dominion, numbers } = world[side];
  const { planets, income } = estateOf(side, world.settings, world.holdings, world.forces);
  return {
    credits,
    income,
    planets,
    bonuses,
    dominion,
    next: { squadron: numbers.squadron + 1, army: numbers.army + 1 },
    standing: mayKnow(viewer, side) ? world[side].standing : [],
    hopeless: world.round > 0 && income === 0 && isHopeless(world, side),
  };
}

function battleView(world: World, battle: Battle): BattleView {
  const { number, planet, arena, stage, report, reporter, disputer, counter, note, reportNote } = battle;
  return {
    number,
    planet,
    arena,
    stage,
    report,
    reporter,
    disputer,
    counter,
    note,
    reportNote,
    rolling: battle.rolling,
    warning: stage === "reported" ? strandingIn(world, battle, report) : undefined,
    briefing: stage === "preparing" ? undefined : briefingOf(world, battle),
  };
}

export function viewOf(world: World, viewer: Party): WarView {
  const { settings, phase, round, turns, active, jumps, dead } = world;
  return {
    settings,
    phase,
    round,
    turns,
    active,
    jumps,
    light: campView(world, "light", viewer),
    dark: campView(world, "dark", viewer),
    planets: planetViews(settings, world.holdings, world.forces, phase !== "design"),
    forces: forceViews(viewer, world.forces),
    contested: world.assaults.map(({ planet }) => planet),
    battles: world.battles.map((battle) => battleView(world, battle)),
    dead,
    wounded: world.wounded.map(({ name, side, due }) => ({ name, side, due })),
    staged: stagedFor(viewer, world.staged),
    refits: world.refits.filter(({ side }) => mayKnow(viewer, side)),
    sightings: sightingsFor(viewer, world.sightings),
  };
}

/** The mode's types, as the engine and the shell take them. */
export interface Conquest extends ConquestGame {
  view: WarView;
}
