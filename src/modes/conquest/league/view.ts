// What one viewer may know of a season. Only orders that are not both in, and the purses, are secret.
import type { Arena } from "../../../battles/briefing";
import type { Winner } from "../../../battles/report";
import { dueOf, type GmRecords, type Obligation } from "../../../engine/gm-records";
import { mayKnow } from "../../../engine/log";
import type { Party } from "../../../engine/prompt";
import { omitted, sortedBy } from "../../../lib/collections";
import { eachOf, lastOf } from "../../../lib/memo";
import { withLazy } from "../../../lib/native";
import { commandersOf } from "../rules/commanders";
import { veteransEdge } from "../rules/veterans";
import { type Commander, enemyOf, type Side, SIDES } from "../setup/settings";
import type { World } from "../world";
import { type ScoreEdge, scoreEdgeOf } from "./edge";
import { type Front, targetsFor } from "./front";
import { type Honour, honoursOf } from "./honours";
import { type Prices, pricesFor, spendable } from "./purses";
import { finaleNeeds, gameWorth, type LastGame, seasonNeeds, type Totals, winsNeeded, worthOf } from "./score";
import { type Absence, commanderIn, type Fixture, type Order, type Pairing, sideOf } from "./season";
import { confirmedReport, fighterIn, frontOf, moverOf, seasonOf, targetOf, totalsIn } from "./state";

export interface FixtureView extends Fixture {
  /** The sides whose orders are in. */
  readonly given: readonly Side[];
  /** Once its report stands. The map changes when the week ends. */
  readonly winner?: Winner;
}

/** What a commander's order for one game may cost. */
export interface Budget {
  readonly number: number;
  readonly commander: Party;
  readonly credits: number;
  readonly prices: Prices;
  /** L6.4, in percent. */
  readonly veterans: number;
}

export interface SeasonView {
  readonly week: number;
  readonly weeks: number;
  readonly front: Front;
  readonly fixtures: readonly FixtureView[];
  readonly next: readonly Pairing[];
  readonly absences: readonly Absence[];
  readonly pins: readonly string[];
  readonly scoreEdge?: ScoreEdge;
  readonly totals: Totals;
  /** In days since 1970. */
  readonly due: { readonly orders?: number; readonly games?: number };
  /** For the viewer's own side. */
  readonly budgets: readonly Budget[];
  /** L9.3: a sentence for each side. */
  readonly needs: Readonly<Record<Side, string>>;
  /** In the last week: whether both sides can still finish ahead. */
  readonly open?: boolean;
  /** Once the season is over. */
  readonly honours: readonly Honour[];
}

export function ordersMatter(week: number): Obligation {
  const whenLate = "The strategist gives a missing order, unless the game master moves the date.";
  return { id: `orders ${week}`, label: `the orders of week ${week}`, whenLate };
}

export function gamesMatter(week: number): Obligation {
  return { id: `games ${week}`, label: `the games of week ${week}` };
}

/** Until its target is known, a game is taken to be for the best that its attacker could name. */
function lastGames(world: World): LastGame[] {
  const { settings } = world;
  const taken: Record<Arena, string[]> = { space: [], ground: [] };
  const { fixtures } = seasonOf(world);
  for (const own of fixtures) if (own.stage !== "orders") taken[own.arena].push(targetOf(own) ?? "");
  return fixtures.map((fixture) => {
    const { arena, number, week, stage } = fixture;
    const attacker = sideOf(fixture.attacker);
    const worth = (planet: string | undefined): number => (planet === undefined ? 0 : worthOf(settings, arena, planet));
    const open =
      stage === "orders" ? targetsFor(frontOf(world), moverOf(fighterIn(world, fixture, attacker)), taken[arena]) : [];
    const target = stage === "orders" ? sortedBy(open, (planet) => -worth(planet)).find(() => true) : targetOf(fixture);
    taken[arena].push(target ?? "");
    const won = confirmedReport(world, number)?.winner;
    const winner = won === undefined || won === "draw" ? won : won === "attacker" ? attacker : enemyOf(attacker);
    return { attacker, points: gameWorth(settings, week), prize: worth(target), winner };
  });
}

const outlookBy = lastOf((totals: Totals) => ({
  needs: { light: seasonNeeds(totals, "light"), dark: seasonNeeds(totals, "dark") },
}));

function outlookOf(world: World, totals: Totals): Pick<SeasonView, "needs" | "open"> {
  if (world.ending || world.round === 0) return { needs: { light: "", dark: "" } };
  if (world.round < world.settings.options.weeks) return outlookBy(totals);
  const games = lastGames(world);
  return {
    needs: { light: finaleNeeds(totals, games, "light"), dark: finaleNeeds(totals, games, "dark") },
    open: SIDES.every((side) => winsNeeded(totals, games, side) !== undefined),
  };
}

function fixtureView(fixture: Fixture, viewer: Party, battles: World["battles"]): FixtureView {
  const known = (side: Side): Order | undefined => {
    const order = fixture.orders[side];
    if (mayKnow(viewer, side)) return order;
    return order && fixture.stage !== "orders" ? omitted(order, "list") : undefined;
  };
  const given = SIDES.filter((side) => fixture.orders[side] !== undefined);
  return {
    ...fixture,
    orders: { light: known("light"), dark: known("dark") },
    given,
    winner: confirmedReport({ battles }, fixture.number)?.winner,
  };
}

const fixturesFor = eachOf((viewer: Party, fixtures: readonly Fixture[], battles: World["battles"]) =>
  fixtures.map((fixture) => fixtureView(fixture, viewer, battles)),
);

function budgetsOf(world: World, viewer: Party): Budget[] {
  const ordering = seasonOf(world).fixtures.filter(({ stage }) => stage === "orders");
  return SIDES.filter((side) => mayKnow(viewer, side)).flatMap((side) =>
    ordering.map((fixture) => {
      const [commander, { number }] = [commanderIn(fixture, side), fixture];
      const [credits, prices] = [spendable(world, commander, number), pricesFor(world, commander, number)];
      return { number, commander, credits, prices, veterans: veteransEdge(world, commander) };
    }),
  );
}

const NO_HONOURS: readonly Honour[] = [];

const honoursIn = lastOf(
  (
    commanders: readonly Commander[],
    departed: World["departed"],
    results: World["results"],
    records: World["records"],
  ) => honoursOf([...commanders, ...(departed ?? [])], results ?? [], records ?? []),
);

export function seasonView(world: World, viewer: Party, dues: GmRecords["dues"]): SeasonView {
  const { fixtures, next, absences, pins, lead } = seasonOf(world);
  const { round: week, settings } = world;
  const totals = totalsIn(world);
  const now = { ...world };
  const season = {
    week,
    weeks: settings.options.weeks,
    front: frontOf(world),
    fixtures: fixturesFor(viewer, fixtures, world.battles),
    next,
    absences,
    pins,
    scoreEdge: scoreEdgeOf(settings, week, lead),
    totals,
    due: { orders: dueOf({ dues }, ordersMatter(week)), games: dueOf({ dues }, gamesMatter(week)) },
    ...outlookOf(world, totals),
    honours: world.ending ? honoursIn(commandersOf(world), world.departed, world.results, world.records) : NO_HONOURS,
  };
  return withLazy(season, "budgets", () => budgetsOf(now, viewer));
}
