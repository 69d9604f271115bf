// Arranges a position, then plays it as people do: by answers and views alone.
import { pointsOf } from "../../src/battles/fielded-list";
import { answerWith, type Finish, shipId, type Winner } from "../../src/battles/report";
import { type Answer, GM, HOST, optionsOf, type Party, PUBLIC } from "../../src/engine/prompt";
import { Session } from "../../src/engine/session";
import { readFor } from "../../src/lists/read/read";
import { CONQUEST, newConquest } from "../../src/modes/conquest/conquest";
import { withRoster } from "../../src/modes/conquest/rules/forces";
import type { Options } from "../../src/modes/conquest/setup/options";
import type { Side } from "../../src/modes/conquest/setup/settings";
import type { Allegiance, Camp, Force, Phase, World } from "../../src/modes/conquest/world";
import { freeze } from "../engine/kit";

/** A pick's id, or a whole answer. */
type Given = string | Answer;
/** Ships by name, one entry a copy. */
type Losses = "all" | string[];

interface Result {
  attacker?: Losses;
  defender?: Losses;
  fled?: string[];
  finish?: Finish;
  number?: number;
}

const answerOf = (given: Given): Answer => (typeof given === "string" ? { pick: given } : given);

/** The answer to a form. */
export function form(fields: Record<string, Given>): Answer {
  return { fields: Object.fromEntries(Object.entries(fields).map(([id, given]) => [id, answerOf(given)])) };
}

export class War {
  constructor(public session = newConquest()) {}

  // Arranging.

  arrange(change: Partial<World>): this {
    const { state, snapshots } = this.session;
    this.session = new Session(CONQUEST, { ...state, world: { ...state.world, ...change } });
    this.session.snapshots = snapshots;
    return this;
  }

  give(side: Side, change: Partial<Camp>): this {
    return this.arrange({ [side]: { ...this.session.state.world[side], ...change } });
  }

  own(owner: Side, ...planets: string[]): this {
    const rest = this.session.state.world.holdings.filter(({ planet }) => !planets.includes(planet));
    return this.arrange({ holdings: [...rest, ...planets.map((planet) => ({ planet, owner }))] });
  }

  /** Puts a typed list on the map, and gives its label. With `boundFor` it is a lone pilot. */
  place(side: Allegiance, at: string, list: string, boundFor?: string): string {
    const { world } = this.session.state;
    const read = readFor(list, [world.settings.options.spaceEdition, world.settings.options.groundEdition]);
    if (!read.ok) throw new Error(read.reason);
    const { roster } = read.value;
    const kind: Force["kind"] = boundFor ? "pilot" : roster.game === "legion" ? "army" : "squadron";
    const number = side === "neutral" ? 0 : world[side].numbers[kind] + 1;
    const capital = (word: string) => word[0].toUpperCase() + word.slice(1);
    const id = side === "neutral" ? `${at}'s neutrals` : `${capital(side)} ${capital(kind)} #${number}`;
    if (side !== "neutral") this.give(side, { numbers: { ...world[side].numbers, [kind]: number } });
    const force = withRoster(world, { id, side, kind, number, at, roster, boundFor, serial: 0 }, roster);
    this.arrange({ forces: [...world.forces, force] });
    return id;
  }

  // Looking.

  view = (viewer: Party = GM) => this.session.view(viewer);
  game = (viewer: Party = GM) => this.view(viewer).game;
  force = (id: string) => this.game().forces.find((force) => force.id === id);
  at = (id: string) => this.force(id)?.at;
  units = (id: string) => this.force(id)!.secrets!.roster.units;
  names = (id: string) => this.units(id).map(({ name }) => name);
  points = (id: string) => pointsOf(this.units(id));
  planet = (name: string) => this.game().planets.find((planet) => planet.name === name)!;
  credits = (side: Side) => this.game(PUBLIC)[side].credits;
  dead = () => this.game(PUBLIC).dead.map(({ name }) => name);
  wounded = () => this.game(PUBLIC).wounded.map(({ name }) => name);
  prompt = (id: string) => this.view().prompts.find((prompt) => prompt.id === id);
  options = (id: string) => optionsOf(this.prompt(id)?.question);
  choices = (id: string) => this.options(id).flatMap((option) => (option.closed ? [] : [option.id]));
  refit = (id: string) => this.game().refits.find((refit) => refit.id === id)!;
  plan = (id: string) => this.refit(id).plan.units.map(({ name }) => name);
  /** The prompts that the game waits for. */
  awaited = () => this.view().prompts.flatMap(({ id, awaited }) => (awaited ? [id] : []));
  /** Such as "1 light armies". */
  now = () => `${this.game().round} ${this.game().active} ${this.game().phase}`;

  /** The id of the option whose label starts like this. */
  labelled(id: string, label: string): string {
    const option = this.options(id).find((each) => each.label.startsWith(label));
    if (!option) throw new Error(`${id} does not offer ${label}`);
    return option.id;
  }

  log(viewer: Party = PUBLIC): string[] {
    const history = this.session.history(viewer);
    if (!history.ok) throw new Error(history.reason);
    return history.value.map((entry) => CONQUEST.describe(entry));
  }

  // Playing. Each answer comes from the side that is asked.

  private send(id: string, answer: Answer, actor = this.prompt(id)?.commander ?? this.prompt(id)?.side ?? GM) {
    freeze(this.session.state);
    return this.session.answer(actor, id, answer);
  }

  do(id: string, given: Given): this {
    const verdict = this.send(id, { ...answerOf(given), confirmed: true });
    if (!verdict.ok) throw new Error(`${id}: ${verdict.reason} (${this.now()}, awaiting ${this.awaited()})`);
    return this;
  }

  /** Why an answer is turned down. It must leave the game as it was. */
  refusal(id: string, given: Given, actor?: Party, confirmed = true): string {
    const before = JSON.stringify(this.session.state);
    const verdict = this.send(id, { ...answerOf(given), confirmed }, actor);
    if (verdict.ok) throw new Error(`${id} was accepted`);
    expect(verdict.confirm ?? false).toBe(!confirmed);
    expect(JSON.stringify(this.session.state)).toBe(before);
    return verdict.reason;
  }

  /** What the player is asked to confirm. */
  warning = (id: string, given: Given) => this.refusal(id, given, undefined, false);
  move = (force: string, to: string) => this.do(`move:${force}`, to);
  invade = (army: string) => this.do(`invade:${army}`, this.at(army)!);
  raise = (title: string) => this.do("buy:logistics", this.labelled("buy:logistics", title));
  stage = (side: Side, text: string) => this.do(`stage:${side}`, { text }).do(`review:${side}`, "accept");

  /** Passes, or takes the mod's proposal. */
  pass(id = this.awaited()[0]): this {
    return this.do(id, this.choices(id)[0]);
  }

  /** Passes until `now()` ends like this. */
  until(moment: `${number} ${Side} ${Phase}` | `${Side} ${Phase}` | Phase): this {
    for (let steps = 0; !` ${this.now()}`.endsWith(` ${moment}`); steps++) {
      if (steps > 200) throw new Error(`${moment} never came`);
      this.pass();
    }
    return this;
  }

  /** Passes until the next round has begun, or the campaign is over. */
  nextRound(): this {
    const { round } = this.game();
    while (this.game().round === round && !this.view().ending) this.pass();
    return this;
  }

  /** Takes every proposal that comes before a briefing, and gives the briefing. */
  briefing(number?: number) {
    const chore = () => this.awaited().find((id) => /^(trim|bonus|command):/.test(id));
    while (chore()) this.pass(chore());
    const { battles } = this.game(PUBLIC);
    const battle = number === undefined ? battles[0] : battles.find((open) => open.number === number);
    if (!battle?.briefing) throw new Error(`no battle is open (${this.now()}, awaiting ${this.awaited()})`);
    return battle.briefing;
  }

  limits = (number?: number) => this.briefing(number).corners.map(({ limit }) => limit);

  report(winner: Winner, { attacker = [], defender = [], fled = [], finish = "played", number }: Result = {}): Answer {
    const [lost, spared]: string[][] = [[], []];
    this.briefing(number).corners.forEach(({ roster }, corner) => {
      const losses = [attacker, defender][corner];
      const left = losses === "all" ? roster.units.map(({ name }) => name) : [...losses];
      roster.units.forEach(({ name }, at) => {
        if (!left.includes(name)) return;
        left.splice(left.indexOf(name), 1);
        lost.push(shipId(corner, at));
        if (fled.includes(name)) spared.push(shipId(corner, at));
      });
      if (left.length > 0) throw new Error(`${left} did not fight`);
    });
    return answerWith({ winner, finish, lost, spared });
  }

  /** Light reports the battle, and Dark confirms it. */
  fight(winner: Winner, result: Result = {}): this {
    const { number } = this.briefing(result.number);
    return this.do(`report:${number}:light`, this.report(winner, result)).do(`confirm:${number}`, "confirm");
  }
}

/** A campaign file, pasted at the design prompt. Light goes first unless it says otherwise. */
export function designed(options: Partial<Options> = {}, file: object = {}, seed = 1): War {
  const war = new War();
  war.session.seed([seed]);
  expect(war.prompt("design:file")?.side).toBe(HOST);
  return war.do("design:file", { text: JSON.stringify({ ...file, options: { first: "light", ...options } }) });
}

/** After a quick start: the first Transactions of round 1. */
export function campaign(options: Partial<Options> = {}, file: object = {}, seed = 1): War {
  return designed(options, file, seed).do("design", "quick");
}

/** The same with no force on the map, neutral or not. The starter lists stay staged. */
export function emptyMap(options: Partial<Options> = {}, file: object = {}): War {
  const numbers = { squadron: 0, army: 0, pilot: 0, hero: 0, list: 6 };
  return campaign(options, file).arrange({ forces: [] }).give("light", { numbers }).give("dark", { numbers });
}
