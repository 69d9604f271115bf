// Plays one campaign by chance, on frozen state, and checks what must hold after every answer.
import assert from "node:assert/strict";
import { charactersIn, pilotOf, pointsOf } from "../../src/battles/muster";
import { playOnce, type Bot } from "../../src/engine/bots";
import { drawn, roll, seeded, type Dice } from "../../src/engine/dice";
import { GM, HOST, PUBLIC } from "../../src/engine/prompt";
import { loadSave, SaveWriter } from "../../src/engine/save";
import { CONQUEST, newConquest } from "../../src/modes/conquest/conquest";
import type { Event } from "../../src/modes/conquest/events";
import { randomBot } from "../../src/modes/conquest/random-bot";
import { fairGalaxy } from "../../src/modes/conquest/setup/galaxies";
import { OPTION_RULES, withOption } from "../../src/modes/conquest/setup/options";
import { DEFAULT_SETTINGS, SIDES, type Settings } from "../../src/modes/conquest/setup/settings";
import type { Conquest, World } from "../../src/modes/conquest/world";
import { canonical, freeze, valueOf } from "../engine/kit";

const ROUNDS = 12;
const ANSWER_LIMIT = 20000;

function randomSettings(dice: Dice): Settings {
  let { options } = DEFAULT_SETTINGS;
  for (const { id, choices, range } of OPTION_RULES) {
    if (choices) options = withOption(options, id, drawn(dice, choices));
    else if (!range) options = withOption(options, id, roll(dice, 2) === 0);
    else if (roll(dice, 4) === 0) {
      const value = roll(dice, 4) === 0 ? range[0] : roll(dice, 2 * (options[id] as number) + 1);
      options = withOption(options, id, Math.min(range[1], Math.max(range[0], value)));
    }
  }
  if (roll(dice, 2) === 0) options = { ...options, homeIncome: 700 };
  const narrowed = <T>(all: readonly T[]) => (roll(dice, 4) === 0 ? [drawn(dice, all)] : all);
  return {
    ...DEFAULT_SETTINGS,
    ...(roll(dice, 3) === 0 ? {} : fairGalaxy(2 + roll(dice, 8), dice)),
    factions: { light: narrowed(DEFAULT_SETTINGS.factions.light), dark: narrowed(DEFAULT_SETTINGS.factions.dark) },
    heroes: [...DEFAULT_SETTINGS.heroes, ...(roll(dice, 2) === 0 ? ["Leia Organa", "Chewbacca", "General Veers"] : [])],
    options: { ...options, roundLimit: ROUNDS },
  };
}

/** The random bot, but slower to pass and to turn a proposal down, so that short campaigns are full of incident. */
const eagerBot: Bot<Conquest> = (view, dice) => {
  const dull = /^(pass|buy:(sabotage|intelligence)|detach|(bonus|trim):\d+:\w+:|(fill|refill):\w+:(remove))/;
  const prompts = view.prompts.filter(({ id }) => !dull.test(id) || roll(dice, 3) === 0);
  const open = prompts.some(({ awaited, id, closed }) => !closed && (awaited ?? /^(move|invade|buy):/.test(id)));
  return randomBot(open ? { ...view, prompts } : view, dice);
};

function assertSingle(names: string[], what: string): void {
  assert.equal(new Set(names).size, names.length, `${what}: ${names}`);
}

function checkSide(world: World, side: "light" | "dark"): void {
  const { options, heroes } = world.settings;
  const own = world.forces.filter((force) => force.side === side);
  const cast = (...kinds: string[]) =>
    own.filter(({ kind }) => kinds.includes(kind)).flatMap(({ roster }) => charactersIn(roster.units));
  assert.ok(world[side].credits >= 0, "credits");
  assertSingle([...world[side].bonuses], "bonuses");
  assertSingle(
    cast("squadron", "pilot").flatMap(({ name, leads }) => (leads ? [name] : [])),
    "pilots",
  );
  assertSingle(
    [...cast("army", "hero"), ...world.wounded].map(({ name }) => name),
    "characters",
  );
  for (const { name } of cast("squadron", "pilot")) {
    assert.ok(!world.dead.some((dead) => dead.name === name), `${name} is dead`);
  }
  for (const { id, kind, at, roster } of own) {
    const { units } = roster;
    if (kind === "squadron" || kind === "army") {
      assert.ok(own.filter((other) => other.at === at && other.kind === kind).length <= options.room, `room at ${at}`);
    }
    if (kind === "squadron") {
      const reserved = own.filter(({ boundFor }) => boundFor === id).flatMap((pilot) => pilot.roster.units);
      // A bonus ship that is kept may be of any size (G3.6).
      const unnamed = units.filter((unit) => pilotOf(unit) === undefined);
      const fits = pointsOf([...units, ...reserved]) <= options.squadronPoints;
      assert.ok(fits || unnamed.length === 1, `${id} is over its limit`);
    }
    if (kind === "army" && !charactersIn(units).some(({ name }) => heroes.includes(name))) {
      assert.ok(pointsOf(units) <= options.armyPoints, `${id} is over its limit`);
    }
    assert.ok(!units.some(({ bonus }) => bonus), `${id} kept a bonus`);
  }
}

/** What holds whenever no battle is being fought or settled. */
function checkPeace(world: World): void {
  for (const force of world.forces) {
    assert.ok(force.roster.units.length > 0, `${force.id} is empty`);
    const here = world.forces.filter(({ at }) => at === force.at);
    const hostile = here.some(({ kind, side }) => kind === "squadron" && side !== force.side && side !== "neutral");
    const landed = world.holdings.some(({ planet, owner }) => planet === force.at && owner === force.side);
    if (force.kind === "squadron") assert.ok(!hostile, `${force.id} shares an orbit`);
    if (force.kind === "pilot") assert.ok(!here.some(({ id }) => id === force.boundFor), `${force.id} has not joined`);
    if ((force.kind === "army" || force.kind === "hero") && force.side !== "neutral") {
      assert.ok(landed || !hostile, `${force.id} is in a hostile orbit`);
    }
  }
}

function check(before: World, world: World, top: string): void {
  assertSingle(
    world.forces.map(({ id }) => id),
    "labels",
  );
  assertSingle(
    world.holdings.map(({ planet }) => planet),
    "owners",
  );
  assert.ok(world.jumps >= 0, "jumps");
  assert.ok(
    before.dead.every((dead, at) => world.dead[at].name === dead.name),
    "the dead stay dead",
  );
  for (const side of SIDES) checkSide(world, side);
  const calm = ["transactions", "squadrons", "armies", "refill"].includes(top) && world.assaults.length === 0;
  if (calm && !world.ending) checkPeace(world);
  for (const { corners } of world.battles.filter(({ stage }) => stage === "fighting")) {
    for (const { force, roster, limit } of corners) {
      const names = charactersIn(roster.units).map(({ name }) => name);
      const exempt = force.includes("Squadron") || names.some((name) => world.settings.heroes.includes(name));
      assert.ok(
        roster.units.length > 0 && (exempt || pointsOf(roster.units) <= limit),
        `${force} fights over its limit`,
      );
    }
  }
}

/** The public log alone must be enough to redraw the sides' tokens and planets. */
function checkLog(history: readonly Event[], { settings, forces, holdings }: World): void {
  const map = new Map<string, string>(SIDES.map((side) => [settings.homes[side], side]));
  for (const event of history) {
    assert.doesNotMatch(CONQUEST.describe(event), /undefined|NaN/);
    if (event.kind === "entered") map.set(event.force, event.at);
    if (event.kind === "moved") map.set(event.force, event.path.at(-1)!);
    if (event.kind === "left") map.delete(event.force);
    if (event.kind === "captured") map.set(event.planet, event.side);
  }
  const tokens = forces.filter(({ side }) => side !== "neutral").map(({ id, at }) => [id, at] as const);
  assert.deepEqual(map, new Map([...tokens, ...holdings.map(({ planet, owner }) => [planet, owner] as const)]));
}

/** Gives the kinds of event that the campaign logged, and its last state. With `meddle`, it saves, loads and undoes. */
export function randomCampaign(seed: number, meddle: boolean): { kinds: string[]; state: string; answers: number } {
  const [dice, whims] = [seeded([seed]), seeded([seed, 1])];
  let session = newConquest(randomSettings(dice));
  let writer = new SaveWriter(session);
  session.seed([seed]);
  assert.ok(session.answer(HOST, "design", { pick: "quick" }).ok);
  const snapshot = () => canonical({ ...session.state, recent: session.state.recent.at(-1) });
  const reload = () => {
    const seen = canonical(session.view(GM));
    session = valueOf(loadSave(CONQUEST, writer.write({}))).session;
    writer = new SaveWriter(session);
    assert.equal(canonical(session.view(GM)), seen, "a reload changed the view");
    freeze(session.state);
  };
  const step = (own: Dice) => {
    const before = { ...session.state.world };
    freeze(session.state);
    const played = playOnce(session, [eagerBot, eagerBot], own);
    check(before, session.state.world, session.state.stack.at(-1)!.kind);
    return played;
  };
  let answers = 0;
  for (let playing = true; playing; answers++) {
    if (answers > ANSWER_LIMIT)
      assert.fail(`stuck in round ${session.state.world.round}: ${canonical(session.view(GM).awaited)}`);
    if (meddle && roll(whims, 12) === 0) {
      const [before, steps, again] = [snapshot(), session.journal, { ...dice }];
      playing = step(dice);
      if (roll(whims, 4) === 0) reload();
      else writer.write({});
      const recorded = canonical(session.journal.at(-1)) !== canonical(steps.at(-1));
      if (recorded && session.undo(GM).ok) {
        assert.equal(snapshot(), before, "undo left a trace");
        step(again);
      }
    } else playing = step(dice);
  }
  const history = valueOf(session.history(PUBLIC));
  checkLog(history, session.state.world);
  const kinds = history.map((entry) => ("fate" in entry ? `${entry.kind}:${entry.fate}` : entry.kind));
  return { kinds, state: snapshot() + canonical(history), answers };
}
