// Arranges a position, then plays it as people do: by answers and views alone.
import { answerWith } from "../../src/modes/clone-wars/rules/battle/report";
import type { DiceState } from "../../src/engine/dice";
import { type Answer, GM, HOST, type Party, type Prompt, PUBLIC } from "../../src/engine/prompt";
import { Session } from "../../src/engine/session";
import { CLONE_WARS, newCloneWars } from "../../src/modes/clone-wars/clone-wars";
import { completed } from "../../src/modes/clone-wars/rules/battle/briefing";
import { briefingOf } from "../../src/modes/clone-wars/rules/battle/terms";
import { type Fleet, joinedBy, NO_SHIPS, type Stack, stackText } from "../../src/modes/clone-wars/rules/battle/troops";
import { troopOf } from "../../src/modes/clone-wars/rules/galaxy";
import { planetNamed } from "../../src/modes/clone-wars/setup/book";
import { readCampaign } from "../../src/modes/clone-wars/setup/campaign-file";
import { ARMIES, type Army, type Colour } from "../../src/modes/clone-wars/setup/colours";
import { NAMES } from "../../src/modes/clone-wars/setup/map";
import type { Settings } from "../../src/modes/clone-wars/setup/settings";
import type { CloneWars } from "../../src/modes/clone-wars/view";
import { EMPTY, type Frame, type Holding, type World } from "../../src/modes/clone-wars/world";
import { submit } from "../../src/shell/gm/corrections";
import { freeze, reasonOf, valueOf } from "../engine/kit";
import { loadedDice, type Throw } from "../engine/loaded-dice";
import { check } from "./invariants";

export const TODAY = 20000;

/** A pick's id, an amount, or a whole answer. */
type Given = string | number | Answer;
/** Figures by name, with their numbers. */
type Figures = Record<string, number>;

function answerOf(given: Given): Answer {
  return typeof given === "string" ? { pick: given } : typeof given === "number" ? { amounts: [given] } : given;
}

export function form(fields: Record<string, Given>): Answer {
  return { fields: Object.fromEntries(Object.entries(fields).map(([id, given]) => [id, answerOf(given)])) };
}

export function settingsOf(file: object): Settings {
  return valueOf(readCampaign(JSON.stringify(file)));
}

export function loaded(...rolls: Throw[]): DiceState {
  return loadedDice(rolls);
}

export const ANY = () => true;

export class War {
  private corrected = false;

  constructor(public session: Session<CloneWars>) {}

  get world(): World {
    return this.session.state.world;
  }

  // Arranging.

  arrange(change: Partial<World>, stack = this.session.state.stack): this {
    const { state, snapshots } = this.session;
    this.session = new Session(CLONE_WARS, { ...state, stack, world: { ...state.world, ...change } });
    this.session.snapshots = snapshots;
    return this;
  }

  stackOf(figures: Figures): Stack {
    return joinedBy(
      [],
      Object.entries(figures).map(([name, count]) => troopOf(this.world.settings, name, count)),
    );
  }

  put(planet: string, owner: Colour | undefined, figures: Figures = {}, ships: Fleet = NO_SHIPS): this {
    return this.arrange({
      holdings: this.world.holdings.with(planetNamed(planet), { owner, troops: this.stackOf(figures), ships }),
    });
  }

  lay(planet: string, name: string): this {
    const { holdings, faces, pool } = this.world;
    const at = planetNamed(planet);
    return this.arrange({
      holdings: holdings.with(at, { ...holdings[at], token: true }),
      faces: [...faces, { planet: at, name }],
      pool: pool.filter((other) => other !== name),
    });
  }

  pay(army: Army, points: number): this {
    return this.arrange({ camps: { ...this.world.camps, [army]: { ...this.world.camps[army], points } } });
  }

  /** Out of the faction's deck. */
  deal(army: Army, cards: Fleet): this {
    const faction = army === "red" || army === "gold" ? "republic" : "separatists";
    const { hands, decks } = this.world;
    const deck = { ...decks[faction], cards: decks[faction].cards.map((count, kind) => count - cards[kind]) };
    return this.arrange({ hands: { ...hands, [army]: cards }, decks: { ...decks, [faction]: deck } });
  }

  roll(...rolls: Parameters<typeof loaded>): this {
    this.session.state.dice = loaded(...rolls);
    return this;
  }

  // Looking.

  at(planet: string): Holding {
    return this.world.holdings[planetNamed(planet)];
  }

  /** "red: Yoda and 2x Clone Trooper". */
  on(planet: string): string {
    const { owner, troops } = this.at(planet);
    return `${owner}: ${stackText(troops)}`;
  }

  prompts(side: Party = GM): string[] {
    return this.session.view(side).prompts.map(({ id }) => id);
  }

  prompt(id: string): Prompt {
    const prompt = this.session.view(GM).prompts.find((own) => own.id === id);
    if (!prompt) throw new Error(`${id} is not asked. These are: ${this.prompts().join(", ")}`);
    return prompt;
  }

  awaited(): string[] {
    return this.session.awaitedDecisions().map(({ prompt }) => `${prompt.side} ${prompt.id}`);
  }

  log(viewer: Party = PUBLIC): string {
    return valueOf(this.session.history(viewer))
      .map((entry) => CLONE_WARS.describe(entry))
      .join("\n");
  }

  // Playing.

  private give(side: Party, id: string, given: Given) {
    freeze(this.session.state);
    const before = { ...this.world };
    const verdict = submit(this.session, side, id, { ...answerOf(given), confirmed: true }, TODAY);
    this.corrected ||= id.startsWith("fix:") || id === "motion";
    if (verdict.ok) check(before, this.session.state, this.corrected);
    return verdict;
  }

  say(side: Party, id: string, given: Given): this {
    const verdict = this.give(side, id, given);
    if (!verdict.ok) throw new Error(`${id}: ${verdict.reason}`);
    return this;
  }

  refusal(side: Party, id: string, given: Given): string {
    return reasonOf(this.give(side, id, given));
  }

  /** As the colour whose turn it is. */
  act(id: string, given: Given): this {
    return this.say(this.world.active, id, given);
  }

  denied(id: string, given: Given): string {
    return this.refusal(this.world.active, id, given);
  }

  fix(verb: string, fields: Record<string, Given>): this {
    return this.say(GM, `fix:${verb}`, form(fields));
  }

  /** With all but one, and with miniatures unless a plan says otherwise. */
  invade(from: string, to: string, plan = "miniatures"): this {
    return this.act("invade", form({ route: `${to} from ${from}`, plan }));
  }

  force(from: string, figures: Figures, ships: Fleet = NO_SHIPS, plan = "miniatures"): Answer {
    return form({
      troops: { amounts: this.at(from).troops.map(({ name }) => figures[name] ?? 0) },
      ships: { amounts: ships },
      plan,
    });
  }

  /** The losses of a side that the verdict wipes out need no listing. */
  reportOf(verdict: string, losses: Figures[] = [], number = this.world.battles[0].number): Answer {
    const briefing = briefingOf(
      this.world.settings,
      this.world.battles.filter((battle) => battle.number === number)[0],
    );
    const lost = briefing.corners.map(({ troops }, at) => troops.map(({ name }) => losses[at]?.[name] ?? 0));
    return answerWith(completed(briefing, { verdict, lost }));
  }

  /** The attacker reports, and the defender confirms. */
  fight(verdict: string, losses: Figures[] = [], number = this.world.battles[0].number): this {
    const [attacker, defender] = this.world.battles
      .filter((battle) => battle.number === number)[0]
      .corners.map(({ colour }) => colour);
    this.say(attacker, `report:${number}:${attacker}`, this.reportOf(verdict, losses, number));
    return this.say(defender, `confirm:${number}:${defender}`, "confirm");
  }
}

/** Just after the host's start. */
export function started(file: object = {}, seed = 1): War {
  const session = newCloneWars(settingsOf(file));
  session.seed([seed]);
  return new War(session).say(HOST, "start", { picks: [] });
}

const CORNERS: Record<string, Army> = { Muunilinst: "red", Ilum: "gold", "Raxus Prime": "blue" };

/**
 * The purchases of `active` in round 1, with no points. Each planet has one basic trooper: red's is Muunilinst, gold's
 * Ilum, blue's Raxus Prime, and all the rest are black's.
 */
export function campaign(active: Army = "red", file: object = {}): War {
  const war = started(file);
  const holdings = NAMES.map((name): Holding => {
    const owner = CORNERS[name] ?? "black";
    return {
      ...EMPTY,
      owner,
      troops: war.stackOf({ [owner === "red" || owner === "gold" ? "Clone Trooper" : "Battle Droid"]: 1 }),
    };
  });
  const camp = { points: 0, reserve: [], trophies: 0 };
  const later = ARMIES.slice(ARMIES.indexOf(active) + 1).map((army): Frame => ({ kind: "turn", army }));
  const camps = { red: camp, gold: camp, blue: camp, black: camp };
  return war.arrange({ phase: "play", round: 1, turns: 1, active, holdings, camps }, [
    { kind: "round" },
    ...later.reverse(),
    { kind: "orders" },
  ]);
}

/** Round 1 of a tournament whose players stand, in turn order, on these planets. Each has Yoda and five clones. */
export function tournament(starts: Partial<Record<Colour, string>>, options: object = {}): War {
  const colours = Object.keys(starts) as Colour[];
  const war = started({ game: "tournament", options: { players: colours.length, ...options } });
  const squad = war.stackOf({ Yoda: 1, "Clone Trooper": 5 });
  war.arrange({ entrants: colours.map((colour) => ({ colour, squad, ready: true, lost: 0 })), active: colours[0] }, [
    { kind: "tournament" },
    { kind: "landing" },
  ]);
  for (const colour of colours) war.say(colour, "land", starts[colour] ?? "");
  return war;
}
