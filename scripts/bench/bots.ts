// npm run bench:bots -- [--games N] [--seed S] [--only TEXT] [--speed]. docs/performance.md gives the method.
import { parseArgs } from "node:util";
import type { Bot } from "../../src/engine/bot";
import { roll, type Dice } from "../../src/engine/dice";
import type { Kinds } from "../../src/engine/game";
import { HOST } from "../../src/engine/prompt";
import type { Session } from "../../src/engine/session";
import { BOTS } from "../../src/modes/conquest/bots/bots";
import { newConquest } from "../../src/modes/conquest/conquest";
import { fairGalaxy, readyGalaxy } from "../../src/modes/conquest/setup/galaxies";
import { routesFrom } from "../../src/modes/conquest/setup/lanes";
import { DEFAULT_SETTINGS, SIDES, type Galaxy } from "../../src/modes/conquest/setup/settings";
import type { Conquest } from "../../src/modes/conquest/view";
import { botsById, playSeated } from "../../src/shell/bots/turns";
import { handOver } from "../../src/shell/gm/bot-seats";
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

/** The strategist against the admiral, from the start of a round. */
function watched(size: number, round: number, seed: number): { name: string; save: object } {
  const options = { ...DEFAULT_SETTINGS.options, autoResolve: "all" as const };
  const session = newConquest({ ...DEFAULT_SETTINGS, ...readyGalaxy(size), options });
  session.seed([seed]);
  SIDES.forEach((side, at) => handOver(session, HOST, side, BOTS[at].id));
  session.answer(HOST, "design", { pick: "quick" });
  while (session.state.world.round < round && playSeated(session));
  return { name: `${size}`, save: buildSave({ session: session as unknown as Session<Kinds> }) };
}

function speed(seed: number): void {
  // The first game only lets .NET compile the interpreter.
  const games = [watched(6, 1, 0), watched(6, 2, seed), watched(12, 4, seed), watched(24, 6, seed)];
  const times = measure("spec/table/bench-bots.ts", { games, turns: 12 });
  for (const { name } of games.slice(1)) {
    const figures = (what: string): string => {
      const [median, most] = [0.5, 1].map((share) => quantile(times(`${name} ${what}`), share).toFixed(0));
      return `${times(`${name} ${what}`).length} ${what}s, median ${median} ms, longest ${most} ms`;
    };
    console.log(`${name} planets: ${figures("turn")}; ${figures("frame")}`);
  }
}

const text = { type: "string" } as const;
const flags = parseArgs({ options: { games: text, seed: text, only: text, speed: { type: "boolean" } } }).values;
if (flags.speed) speed(Number(flags.seed ?? 1));
else winRates(Number(flags.games ?? 400), Number(flags.seed ?? 1), flags.only ?? "");
