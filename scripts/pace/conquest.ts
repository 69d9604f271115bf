// What `simulate` measures of a Galactic Conquest, and says about it. It reads only what is public.
import type { Session } from "../../src/engine/session";
import { PUBLIC } from "../../src/engine/prompt";
import type { Event } from "../../src/modes/conquest/events";
import type { Side } from "../../src/modes/conquest/setup/settings";
import type { Conquest, WarView } from "../../src/modes/conquest/view";
import type { Gauge, Pace } from "../build/buildable";
import { paceLines, type Bonus, type Measured } from "./conquest-words";

/** Three to one. */
const LOPSIDED = 75;

function leaderOf({ season, light, dark }: WarView): Side | undefined {
  const lead = season ? season.totals.light.points - season.totals.dark.points : light.planets - dark.planets;
  return lead === 0 ? undefined : lead > 0 ? "light" : "dark";
}

function count(log: readonly Event[]): Pick<Measured, "battles" | "ground" | "neutral" | "lopsided" | "bought"> {
  const counts = {
    battles: 0,
    ground: 0,
    neutral: 0,
    lopsided: 0,
    bought: { reinforcements: 0, intelligence: 0, sabotage: 0, logistics: 0 },
  };
  for (const event of log) {
    if (event.kind === "battle") {
      counts.battles++;
      if (event.neutral) counts.neutral++;
      else if (event.arena === "ground") counts.ground++;
      if (event.odds !== undefined && Math.max(event.odds, 100 - event.odds) >= LOPSIDED) counts.lopsided++;
    }
    if (event.kind === "bought")
      counts.bought[event.what === "space" || event.what === "ground" ? "reinforcements" : event.what]++;
  }
  return counts;
}

/** `rounds` has the view at the start of each. */
function measure(session: Session<Conquest>, rounds: readonly WarView[]): Measured {
  const { game: war, ending } = session.view(PUBLIC);
  const log = session.history(PUBLIC);
  if (!log.ok) throw new Error(log.reason);
  const seated = war.season ? (war.settings.commanders ?? []).filter(({ seat }) => seat !== undefined) : [];
  const weeks = ending ? war.round : war.round - 1;
  const games = seated.flatMap(({ id }) =>
    Array.from(
      { length: weeks },
      (_, at) =>
        war.results.filter(({ week, attacker, defender }) => week === at + 1 && (attacker === id || defender === id))
          .length,
    ),
  );
  return {
    war,
    start: rounds[0] ?? war,
    winner: ending?.winner as Side | undefined,
    ...count(log.value),
    weeks: games.length,
    singles: games.filter((own) => own === 1).length,
    midLeader: leaderOf(rounds[Math.floor(war.round / 2)] ?? war),
    open: rounds.at(-1)?.season?.open,
  };
}

function paceOf(all: readonly Measured[]): Pace {
  const sum = (amount: (own: Measured) => number | boolean): number =>
    all.reduce((total, own) => total + Number(amount(own)), 0);
  const share = (part: number, whole: number): number | undefined =>
    whole === 0 ? undefined : Math.round((1000 * part) / whole) / 1000;
  const battles = sum((own) => own.battles);
  const bought = (bonus: Bonus): number => sum((own) => own.bought[bonus]);
  const purchases = bought("reinforcements") + bought("intelligence") + bought("sabotage");
  return {
    battles: share(battles, all.length),
    weeksWithGame: share(
      sum((own) => own.singles),
      sum((own) => own.weeks),
    ),
    groundShare: share(
      sum((own) => own.ground),
      battles,
    ),
    neutralShare: share(
      sum((own) => own.neutral),
      battles,
    ),
    lopsidedShare: share(
      sum((own) => own.lopsided),
      battles,
    ),
    midLeaderWins: share(
      sum(({ midLeader, winner }) => winner !== undefined && midLeader === winner),
      sum(({ midLeader, winner }) => winner !== undefined && midLeader !== undefined),
    ),
    openAtFinale: share(
      sum(({ open }) => open === true),
      sum(({ open }) => open !== undefined),
    ),
    reinforcementsShare: share(bought("reinforcements"), purchases),
    intelligenceShare: share(bought("intelligence"), purchases),
    sabotageShare: share(bought("sabotage"), purchases),
  };
}

export function conquestGauge(): Gauge<Conquest> {
  const all: Measured[] = [];
  let rounds: WarView[] = [];
  return {
    round: (session) => {
      if (session.state.world.round > 0) rounds.push(session.view(PUBLIC).game);
    },
    end: (session) => {
      all.push(measure(session, rounds));
      rounds = [];
    },
    pace: () => paceOf(all),
    lines: (players) => paceLines(all, paceOf(all), players),
  };
}
