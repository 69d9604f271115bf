// G12: who sees what. A view starts with nothing and gains only what its viewer may know.
import { type Arena, type Briefing, DEATH_MATCH } from "../../battles/briefing";
import type { FieldedUnit, Muster } from "../../battles/fielded-list";
import type { Refit } from "../../battles/refit/refit";
import type { Report } from "../../battles/report";
import type { Filed } from "../../battles/reporting";
import { NO_COMMANDERS } from "../../engine/commanders";
import type { GmRecords } from "../../engine/gm-records";
import { mayKnow } from "../../engine/log";
import { GM, type Party } from "../../engine/prompt";
import { omitted } from "../../lib/collections";
import { eachOf, eachOne, lastOf, placesOf } from "../../lib/memo";
import type { Purchase } from "./events";
import { type Front, holderIn, holderOf, sharedOut } from "./league/front";
import type { GameResult } from "./league/season";
import { type Standing, standingsOf } from "./league/standings";
import { frontOf, NO_RESULTS } from "./league/state";
import { type SeasonView, seasonView } from "./league/view";
import { briefingOf } from "./rules/briefing";
import { commandersOf } from "./rules/commanders";
import { strandingIn } from "./rules/losses";
import { blockadeOf, incomeOf } from "./rules/map";
import type { ServiceRecord } from "./rules/service-record";
import { pricesOf } from "./rules/transactions";
import { decorated } from "./rules/veterans";
import { isHopeless } from "./rules/victory";
import { homeSideOf, isLeague, type Planet, type Settings, type Side } from "./setup/settings";
import type { Allegiance, Battle, ConquestGame, Force, Phase, Sighting, Staged, World } from "./world";

export interface PlanetView extends Planet {
  readonly owner?: Side;
  /** Whose home it is, for as long as that side holds it. */
  readonly home?: Side;
  readonly blockaded: boolean;
  /** In a league, who holds its orbit. */
  readonly orbit?: Side;
}

export interface ForceView {
  readonly id: string;
  readonly side: Allegiance;
  readonly commander?: Party;
  readonly kind: Force["kind"];
  readonly number: number;
  readonly name: string;
  readonly at: string;
  readonly sabotaged: boolean;
  /** L8: it is on the map only while it fights. */
  readonly garrison?: true;
  /** For its owner and the game master. */
  readonly secrets?: {
    readonly roster: Muster;
    readonly losses: readonly FieldedUnit[];
    readonly list?: string;
    readonly second?: string;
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

/** A service record without where its unit serves now. */
export interface Career extends Omit<ServiceRecord, "unit" | "misses"> {
  readonly wounded: boolean;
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
  /** Those of the side whose turn it is. A league's are in its season. */
  readonly prices: Readonly<Record<Purchase, number>>;
  /** L7.2: the forces that have a hub's jump besides `jumps`. */
  readonly boosted?: readonly string[];
  readonly fortified?: readonly string[];
  /** All three are empty without commanders, or without veterans. */
  readonly results: readonly GameResult[];
  readonly standings: readonly Standing[];
  readonly records: readonly Career[];
  readonly season?: SeasonView;
}

const planetView = eachOf(
  (planet: Planet, first: Side | undefined, owner: Side | undefined, orbit: Side | boolean): PlanetView => {
    const home = owner === first ? first : undefined;
    const shown = { ...planet, neutrals: planet.neutrals && first === undefined, owner, home };
    if (typeof orbit !== "boolean") return { ...shown, neutrals: false, orbit, blockaded: orbit !== owner };
    return home === undefined
      ? { ...shown, blockaded: orbit }
      : { ...shown, space: DEATH_MATCH, ground: DEATH_MATCH, blockaded: orbit };
  },
);

type Blockade = (planet: string) => boolean;

/** Without holdings the galaxy is being designed, and each side has its home. */
const planetViews = lastOf(
  (settings: Settings, holdings: World["holdings"] | undefined, light: Blockade, dark: Blockade) =>
    settings.planets.map((planet) => {
      const first = homeSideOf(settings, planet.name);
      const owner = holdings ? holderIn(holdings, planet.name) : first;
      return planetView(planet, first, owner, owner !== undefined && (owner === "light" ? light : dark)(planet.name));
    }),
);

const frontViews = lastOf((front: Front) =>
  front.settings.planets.map((planet) => {
    const [owner, orbit] = [holderOf(front, "ground", planet.name), holderOf(front, "space", planet.name)];
    return planetView(planet, homeSideOf(front.settings, planet.name), owner, orbit ?? false);
  }),
);

/** While a league is being set up, its map shows the halves that the sides will start with. */
const plannedFront = lastOf((settings: Settings): Front => ({ settings, ...sharedOut(settings, "light") }));

function planetsIn(world: World): readonly PlanetView[] {
  const { settings, season, phase } = world;
  if (isLeague(settings)) return frontViews(season ? frontOf(world) : plannedFront(settings));
  const holdings = phase === "design" ? undefined : world.holdings;
  return planetViews(settings, holdings, blockadeOf(world, "light"), blockadeOf(world, "dark"));
}

const openFace = eachOne((force: Force): ForceView => {
  const { id, side, commander, kind, number, at, garrison } = force;
  return {
    id,
    side,
    commander,
    kind,
    number,
    name: force.name ?? "",
    at,
    sabotaged: force.sabotaged === true,
    garrison,
  };
});

/** `units` are the force's with their veterans' ranks. Without them the list is not read, and may stay packed. */
const secretFace = eachOf((force: Force, units?: readonly FieldedUnit[]): ForceView => {
  const { list, second, boundFor } = force;
  const roster = !units || units === force.roster.units ? force.roster : { ...force.roster, units };
  return { ...openFace(force), secrets: { roster, losses: force.losses ?? [], list, second, boundFor } };
});

const facesFor = eachOne((viewer: Party) =>
  placesOf((force: Force) => (mayKnow(viewer, force.side) ? secretFace(force) : openFace(force))),
);

const veteranFaces = eachOf((viewer: Party, forces: World["forces"], settings: Settings, records: World["records"]) =>
  forces.map((force) =>
    mayKnow(viewer, force.side) ? secretFace(force, decorated({ settings, forces, records }, force)) : openFace(force),
  ),
);

const careerOf = eachOne((own: ServiceRecord): Career => ({
  ...omitted(omitted(own, "unit"), "misses"),
  wounded: own.misses !== undefined,
}));

const careers = lastOf((records: World["records"]) => (records ?? []).map((own) => careerOf(own)));

const stagedFor = eachOf((viewer: Party, staged: World["staged"]) =>
  staged.filter(({ side }) => mayKnow(viewer, side)),
);

const sightingsFor = eachOf((viewer: Party, sightings: World["sightings"]) =>
  viewer === GM ? sightings : sightings.filter(({ by }) => by === viewer),
);

const planetCount = eachOf(
  (side: Side, holdings: World["holdings"]) => holdings.filter(({ owner }) => owner === side).length,
);

const NO_ORDERS: readonly string[] = [];

const openCamp = eachOf((camp: World[Side], income: number, planets: number, hopeless: boolean): CampView => {
  const { credits, bonuses, dominion, numbers } = camp;
  const next = { squadron: numbers.squadron + 1, army: numbers.army + 1 };
  return { credits, income, planets, bonuses, dominion, next, standing: NO_ORDERS, hopeless };
});

function campView(world: World, side: Side, viewer: Party): CampView {
  const [camp, income] = [world[side], incomeOf(world, side)];
  const hopeless = income === 0 && world.round > 0 && isHopeless(world, side);
  const open = openCamp(camp, income, planetCount(side, world.holdings), hopeless);
  return camp.standing.length > 0 && mayKnow(viewer, side) ? { ...open, standing: camp.standing } : open;
}

const woundedViews = lastOf((wounded: World["wounded"]) => wounded.map(({ name, side, due }) => ({ name, side, due })));

/** It is the same for every viewer. */
const strandingOf = eachOf((battle: Battle, _forces: World["forces"], _holdings: World["holdings"], world: World) =>
  strandingIn(world, battle, battle.report),
);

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
    warning: stage === "reported" ? strandingOf(battle, world.forces, world.holdings, world) : undefined,
    briefing: stage === "preparing" ? undefined : briefingOf(world, battle),
  };
}

export function viewOf(world: World, viewer: Party, dues: GmRecords["dues"] = []): WarView {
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
    planets: planetsIn(world),
    forces: world.records
      ? veteranFaces(viewer, world.forces, settings, world.records)
      : facesFor(viewer)(world.forces),
    contested: (world.season ? world.battles : world.assaults).map(({ planet }) => planet),
    battles: world.battles.map((battle) => battleView(world, battle)),
    dead,
    wounded: woundedViews(world.wounded),
    staged: stagedFor(viewer, world.staged),
    refits: world.refits.filter(({ side }) => mayKnow(viewer, side)),
    sightings: sightingsFor(viewer, world.sightings),
    prices: pricesOf(world),
    boosted: world.boosted,
    fortified: world.fortified,
    results: world.results ?? NO_RESULTS,
    standings: standingsOf(commandersOf(world), world.departed ?? NO_COMMANDERS, world.results ?? NO_RESULTS),
    records: careers(world.records),
    season: world.season && seasonView(world, viewer, dues),
  };
}

/** The mode's types, as the engine and the shell take them. */
export interface Conquest extends ConquestGame {
  view: WarView;
}
