// npm run bench:bots -- [--games N] [--seed S] [--only TEXT] [--speed [--campaign FILE]]. docs/performance.md gives the method.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Bot } from "../../src/engine/bot";
import { type Dice, roll } from "../../src/engine/dice";
import type { Kinds } from "../../src/engine/game";
import { HOST } from "../../src/engine/prompt";
import type { Session } from "../../src/engine/session";
import { BOTS } from "../../src/modes/conquest/bots/bots";
import { newConquest } from "../../src/modes/conquest/conquest";
import { readCampaign } from "../../src/modes/conquest/setup/campaign-file";
import { fairGalaxy, readyGalaxy } from "../../src/modes/conquest/setup/galaxies";
import { routesFrom } from "../../src/modes/conquest/setup/lanes";
import { DEFAULT_SETTINGS, type Galaxy, type Settings, SIDES } from "../../src/modes/conquest/setup/settings";
import type { Conquest } from "../../src/modes/conquest/view";
import { botsById, playSeated } from "../../src/shell/bots/turns";
import { handOver } from "../../src/shell/gm/bot-seats";
import { unrefused } from "../build/refused";
import { buildSave } from "../build/save";
import { hermit, sleeper } from "./homebodies";
import { playMatch } from "./matches";
import { measure, quantile } from "./measure";

/** No symmetry and no columns: a random tree with a few more lanes, and the homes as far apart as it allows. */
function wildGalaxy(dice: Dice): Galaxy {
  const { planets } = fairGalaxy(7 + roll(dice, 12), dice);
  const names = planets.map(({ name }) => name);
  const pairs = names.slice(1).map((_name, at) => [at + 1, roll(dice, at + 1)]);
  while (pairs.length < names.length * 1.3) {
    const pair = [roll(dice, names.length), roll(dice, names.length)].sort((a, b) => b - a);
    if (pair[0] !== pair[1] && !pairs.some(([a, b]) => a === pair[0] && b === pair[1])) pairs.push(pair);
  }
  const lanes = pairs.map(([a, b]) => [names[a], names[b]] as const);
  const furthest = (from: string): string => routesFrom(lanes, from, names.length).at(-1)?.to ?? from;
  const light = furthest(names[0]);
  return { planets, lanes, homes: { light, dark: furthest(light) } };
}

const GALAXIES: Record<string, (dice: Dice) => Galaxy> = {
  default: () => readyGalaxy(6),
  twelve: () => readyGalaxy(12),
  "twenty-four": () => readyGalaxy(24),
  fair: (dice) => fairGalaxy(7 + roll(dice, 12), dice),
  wild: wildGalaxy,
};
const { random, admiral } = botsById(BOTS);
const RIVALS: Record<string, Bot<Conquest>> = { random, admiral, sleeper, hermit };

function winRates(games: number, seed: number, only: string): void {
  for (const [map, galaxy] of Object.entries(GALAXIES)) {
    for (const [name, rival] of Object.entries(RIVALS).filter(([own]) => `${map} ${own}`.includes(only))) {
      const { captured, lost, rounds } = playMatch(galaxy, rival, games, seed);
      console.log(`${map} ${name}: ${captured} captured and ${lost} lost of ${games}, in ${rounds.toFixed(1)} rounds`);
    }
  }
}

function onGalaxy(size: number): Settings {
  return { ...DEFAULT_SETTINGS, ...readyGalaxy(size) };
}

/** The strategist against the admiral, from the start of a round. */
function watched(name: string, settings: Settings, round: number, seed: number): { name: string; save: object } {
  const session = newConquest({ ...settings, options: { ...settings.options, autoResolve: "all" } });
  session.seed([seed]);
  SIDES.forEach((side, at) => handOver(session, HOST, side, BOTS[at].id));
  session.answer(HOST, "design", { pick: "quick" });
  while (session.state.world.round < round && playSeated(session));
  return { name, save: buildSave({ session: session as unknown as Session<Kinds> }) };
}

/** With a campaign file, only that campaign is timed. */
function speed(seed: number, runs: number, file: string | undefined): void {
  const own = file === undefined ? undefined : unrefused(readCampaign(readFileSync(file, "utf8")));
  const timed = own
    ? [watched("the campaign", own, 2, seed)]
    : [6, 12, 24].map((size, at) => watched(`${size} planets`, onGalaxy(size), 2 + 2 * at, seed));
  // The first game only lets Mono compile the interpreter.
  const games = [watched("", onGalaxy(6), 1, 0), ...timed];
  const times = measure("spec/table/bench-bots.ts", { games, turns: own ? 4 : 12 }, runs);
  for (const { name } of timed) {
    const figures = (what: string): string => {
      const [median, most] = [0.5, 1].map((share) => quantile(times(`${name} ${what}`), share).toFixed(0));
      return `${times(`${name} ${what}`).length} ${what}s, median ${median} ms, longest ${most} ms`;
    };
    const worstFrame = quantile(times(`${name} frame`), 1) / quantile(times("serialize"), 0.5);
    console.log(`${name}: ${figures("turn")}; ${figures("frame")}; worstFrame ${worstFrame.toFixed(1)}`);
  }
}

const text = { type: "string" } as const;
const flags = parseArgs({
  options: { games: text, seed: text, only: text, runs: text, campaign: text, speed: { type: "boolean" } },
}).values;
if (flags.speed) speed(Number(flags.seed ?? 1), Number(flags.runs ?? 3), flags.campaign);
else winRates(Number(flags.games ?? 400), Number(flags.seed ?? 1), flags.only ?? "");
