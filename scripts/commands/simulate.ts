// The `simulate` verb: bots play whole games.
import { createHash } from "node:crypto";
import type { Bot } from "../../src/engine/bot";
import { seeded } from "../../src/engine/dice";
import type { Kinds } from "../../src/engine/game";
import type { Session } from "../../src/engine/session";
import { writeJson } from "../../src/lib/json-write";
import { counted } from "../../src/lib/text";
import { playOnce } from "../../src/shell/bots/turns";
import type { Buildable, Gauge, Team } from "../build/buildable";
import { modeNamed } from "../build/modes";
import { Refused } from "../build/refused";
import { buildSave, saveText } from "../build/save";
import { fairnessLines, type Played, showProgress } from "./fairness";
import { readCampaignFile, userPath } from "./input";
import { writeAll } from "./output";
import { checkTarget } from "./save-name";

export interface SimulateFlags {
  mode?: string;
  campaign?: string;
  players: string;
  games: number;
  seed: number;
  rounds?: number;
  save?: string;
  json?: boolean;
}

/** Where a game stops when neither the campaign nor `--rounds` sets an end. */
const ENDLESS_ROUNDS = 200;
/** Far more than any round takes, so only a loop in the rules or in a bot reaches it. */
const ANSWERS_A_ROUND = 100_000;

function teamsOf({ teams, mode: { rules, seats } }: Buildable): readonly Team[] {
  return (
    teams ?? rules.sides.map((id) => ({ id, name: seats.find(({ role }) => role === id)?.name ?? id, sides: [id] }))
  );
}

function teamOf(teams: readonly Team[], party: string): number {
  const at = teams.findIndex(({ id, sides }) => id === party || sides.includes(party));
  if (at < 0) throw new Error(`No team holds ${party}.`);
  return at;
}

/** A name for each team, and a bot for each side. */
function botsNamed(buildable: Buildable, players: string): { names: string[]; bots: Bot<Kinds>[] } {
  const { bots, mode } = buildable;
  const teams = teamsOf(buildable);
  const names = players.split(",").map((name) => name.trim().toLowerCase());
  if (names.length !== teams.length) {
    throw new Refused(`--players takes one bot for each side, as in random,random, and not "${players}".`);
  }
  const unknown = names.find((name) => !Object.hasOwn(bots, name));
  if (unknown !== undefined) {
    throw new Refused(`There is no bot "${unknown}". The bots are: ${Object.keys(bots).join(", ")}.`);
  }
  return { names, bots: mode.rules.sides.map((side) => bots[names[teamOf(teams, side)]]) };
}

/** The state as a save holds it, with its keys in order. */
export function canonical(state: object): string {
  return JSON.stringify(JSON.parse(writeJson(state)), (_key, value: unknown) =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

function play(
  buildable: Buildable,
  session: Session<Kinds>,
  bots: Bot<Kinds>[],
  seeds: number[],
  last: number,
  gauge?: Gauge<Kinds>,
): void {
  session.seed([...seeds, 0]);
  buildable.start(session);
  const dice = seeded([...seeds, 1]);
  while (buildable.round(session) <= last) {
    const round = buildable.round(session);
    gauge?.round(session);
    for (let answers = 0; buildable.round(session) === round; answers++) {
      if (!playOnce(session, bots, dice)) return;
      if (answers > ANSWERS_A_ROUND) throw new Error(`Round ${round} does not end.`);
    }
  }
}

export function simulateCommand(flags: SimulateFlags): string {
  const { mode, games, seed } = flags;
  const buildable = modeNamed(mode);
  const { names, bots } = botsNamed(buildable, flags.players);
  const campaign = readCampaignFile(flags.campaign);
  const plan = buildable.plan(campaign);
  const target = flags.save === undefined ? undefined : userPath(flags.save);
  if (target !== undefined) checkTarget(target, "--save");

  const { rules } = buildable.mode;
  const teams = teamsOf(buildable);
  const last = flags.rounds ?? plan.lastRound ?? ENDLESS_ROUNDS;
  const played: Played[] = [];
  const gauge = buildable.gauge?.();
  const hash = createHash("sha256");
  for (let game = 1; game <= games; game++) {
    const session = plan.fresh();
    // The dice have 31 bits, so a large seed goes in as two.
    play(buildable, session, bots, [Math.floor(seed / 2 ** 30), seed % 2 ** 30, game], last, gauge);
    gauge?.end(session);
    const ending = rules.ending(session.state.world);
    const team = (party?: string): number | undefined => (party === undefined ? undefined : teamOf(teams, party));
    played.push({
      ended: ending !== undefined,
      winner: team(ending?.winner),
      first: team(buildable.firstPlayer?.(session)),
      battles: buildable.battles?.(session),
      rounds: Math.min(last, buildable.round(session)),
    });
    if (!flags.json) showProgress(game, games);
    hash.update(`${canonical(session.state)}\n`);
    if (game === games && target !== undefined) {
      writeAll([{ path: target, content: saveText(buildSave({ mode, campaign, session })) }]);
    }
  }

  const digest = hash.digest("hex");
  if (flags.json) {
    const count = (ended: boolean, winner?: number): number =>
      played.filter((own) => own.ended === ended && own.winner === winner).length;
    const wins = teams.map((_team, at) => count(true, at));
    const battles = played.flatMap((own) => own.battles ?? []);
    const mean = battles.length === 0 ? undefined : battles.reduce((sum, own) => sum + own, 0) / battles.length;
    const pace = gauge?.pace() ?? { battles: mean };
    return JSON.stringify({ games, wins, draws: count(true), unfinished: count(false), digest, pace });
  }
  const players = teams.map(({ name }, at) => `${name} (${names[at]})`);
  return [
    `${counted(games, "game")} of ${plan.name}, seed ${seed}`,
    ...fairnessLines(played, players, last),
    ...(gauge?.lines(names) ?? []),
    `Digest: ${digest}`,
    ...(target === undefined ? [] : [`Wrote ${target}`]),
  ].join("\n");
}
