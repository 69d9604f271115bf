// Arranges a season, then plays it as its commanders do.
import type { Arena } from "../../src/battles/briefing";
import { answerWith, type Report, type Winner } from "../../src/battles/report";
import { roll, seeded } from "../../src/engine/dice";
import { type Answer, fieldOf, GM, optionsOf, type Party, PUBLIC } from "../../src/engine/prompt";
import { orderAnswer } from "../../src/modes/conquest/bots/league";
import { purseOf } from "../../src/modes/conquest/league/purses";
import { newFixture } from "../../src/modes/conquest/league/schedule";
import { type Order, playsIn, type Season, sideOf } from "../../src/modes/conquest/league/season";
import { forceFor } from "../../src/modes/conquest/league/state";
import type { Options } from "../../src/modes/conquest/setup/options";
import { limitFor } from "../../src/modes/conquest/setup/settings";
import { submit } from "../../src/shell/gm/corrections";
import { designed, form, War } from "../conquest/kit";

export const TODAY = 20000;

/** Light's are Ana, Ben, Cy and Di, and Dark's Ed, Flo, Gus and Hal. */
export const ANA = "light/1";
export const BEN = "light/2";
export const CY = "light/3";
export const ED = "dark/1";
export const FLO = "dark/2";
export const GUS = "dark/3";

type Entry = string | object;

export function teams(light: number | Entry[], dark: number | Entry[] = light): { commanders: object } {
  const team = (names: string[], given: number | Entry[]) =>
    typeof given === "number"
      ? names.slice(0, given)
      : given.map((own, at) => ({ name: names[at], ...(typeof own === "string" ? { plays: own } : own) }));
  return {
    commanders: { light: team(["Ana", "Ben", "Cy", "Di"], light), dark: team(["Ed", "Flo", "Gus", "Hal"], dark) },
  };
}

/**
 * On the league's galaxy. From Light's home Yavin 4, its three rows are Hoth, Sullust, Jedha, Kessel; Endor, Bespin,
 * Lothal, Naboo; and Tatooine, Dagobah, Mustafar, Corellia. The last of each is next to Scarif.
 */
export class Club extends War {
  world = () => this.session.state.world;
  season = (viewer: Party = GM) => this.game(viewer).season!;
  fixture = (commander: Party) => this.season().fixtures.findLast((own) => playsIn(own, commander))!;
  totals = () => [this.season().totals.light.points, this.season().totals.dark.points];
  orderId = (commander: Party) => `order:${this.fixture(commander).number}:${sideOf(commander)}`;
  forceOf = (commander: Party) => forceFor(this.world(), commander, this.fixture(commander).arena)!.id;
  share = (commander: Party) => purseOf(this.world().season!, commander).credits;
  briefingOf = (commander: Party) =>
    this.game(PUBLIC).battles.find(({ number }) => number === this.fixture(commander).number)!.briefing!;
  edge = (commander: Party) =>
    this.briefingOf(commander).corners.map(
      ({ limit }) => limit - limitFor(this.world().settings, this.fixture(commander).arena),
    );

  /** The planets that the commander's order may name. */
  planets = (commander: Party) =>
    optionsOf(fieldOf(this.prompt(this.orderId(commander))?.question, "planet")).flatMap(({ id, closed }) =>
      closed ? [] : [id],
    );

  inSeason(change: Partial<Season>): this {
    return this.arrange({ season: { ...this.world().season!, ...change } });
  }

  /** Makes these this week's games. */
  pair(arena: Arena, ...pairs: [attacker: Party, defender: Party][]): this {
    const world = { ...this.world() };
    const fixtures = pairs.map(([attacker, defender]) => newFixture(world, { arena, attacker, defender }));
    return this.arrange({ battleCount: world.battleCount }).inSeason({ fixtures });
  }

  put(commander: Party, at: string, change: object = {}): this {
    const id = this.forceOf(commander);
    return this.arrange({
      forces: this.world().forces.map((force) => (force.id === id ? { ...force, at, ...change } : force)),
    });
  }

  hold(owner: "light" | "dark", ...planets: string[]): this {
    return this.inSeason({
      orbits: this.world().season!.orbits.map((own) => (planets.includes(own.planet) ? { ...own, owner } : own)),
    });
  }

  order(commander: Party, planet = this.planets(commander)[0], more: Partial<Order> = {}): this {
    return this.do(this.orderId(commander), orderAnswer({ planet, buys: [], ...more }));
  }

  orderRefusal(commander: Party, planet: string, more: Partial<Order> = {}, actor = commander): string {
    return this.refusal(this.orderId(commander), orderAnswer({ planet, buys: [], ...more }), actor);
  }

  /** Gives any orders that the commander's game lacks. */
  open(commander: Party): this {
    const { attacker, defender } = this.fixture(commander);
    for (const own of [attacker, defender]) if (this.prompt(this.orderId(own))?.awaited) this.order(own);
    return this;
  }

  /** The commander reports the game, and the opponent confirms it. */
  play(commander: Party, winner: Winner, more: Partial<Report> = {}): this {
    const { number } = this.open(commander).fixture(commander);
    const report = answerWith({ winner, finish: "played", lost: [], spared: [], ...more });
    return this.do(`report:${number}:${sideOf(commander)}`, report).do(`confirm:${number}`, "confirm");
  }

  /** Every game that is still open ends like this. */
  week(winner: Winner = "draw"): this {
    const { round } = this.game();
    while (this.game().round === round && !this.view().ending) {
      const { number, stage } = this.season().fixtures.find((own) => own.winner === undefined)!;
      const order = this.awaited().find((id) => id.startsWith(`order:${number}:`));
      const planet = optionsOf(fieldOf(this.prompt(order ?? "")?.question, "planet"))[0]?.id;
      if (stage === "orders") this.do(order!, form({ planet }));
      else if (stage === "lists") this.pass(this.awaited().find((id) => id.startsWith(`list:${number}:`)));
      else
        this.do(`report:${number}:light`, answerWith({ winner, finish: "played", lost: [], spared: [] })).do(
          `confirm:${number}`,
          "confirm",
        );
    }
    return this;
  }

  /** A correction by the game master. It gives the refusal, if there is one. */
  fix(what: string, fields: Record<string, string | Answer>, today = TODAY): string | undefined {
    const verdict = submit(this.session, GM, `fix:${what}`, { ...form(fields), confirmed: true }, today);
    return verdict.ok ? undefined : verdict.reason;
  }
}

/** After a quick start. Without traits, unless the options ask for them, so that the edge is plain. */
export function club(file: object = teams(1), options: Partial<Options> = {}, start = "quick"): Club {
  return new Club(
    designed({ planetTraits: false, ...options }, { preset: "league", ...file }).do("design", start).session,
  );
}

/** The dice, set so that their next rolls of a die show these faces. */
export function rolling(war: War, ...faces: number[]): void {
  for (let seed = 1; ; seed++) {
    const holder = seeded([seed]);
    const { dice } = holder;
    if (faces.every((face) => roll(holder, 6) + 1 === face)) {
      war.session.state.dice = dice;
      return;
    }
  }
}
