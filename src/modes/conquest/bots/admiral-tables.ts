// C10.3 to C10.10: the admiral's Transactions, by his dice tables.
import type { BotAnswer } from "../../../engine/bot";
import { leastBy, sortedBy } from "../../../lib/collections";
import { counted } from "../../../lib/text";
import { picking } from "../../../shell/bots/answers";
import { type Purchase, PURCHASE_NAMES } from "../events";
import { forceId } from "../rules/force-ids";
import type { ForceView } from "../view";
import { type Logbook, withoutOrder } from "./admiral-orders";
import { isPurchase, raising, type Taste } from "./common-answers";
import type { Arm, Staff } from "./own-forces";

/** Rolls a die of that many faces, from 1. */
export type Die = (faces: number) => number;

const ARMS: readonly Arm[] = ["squadron", "army"];
const A_NEW = { squadron: "a squadron", army: "an army" };

/** C10.2. */
function entry(list: readonly string[], face: number): string | undefined {
  return list.length === 0 ? undefined : list[(face - 1) % list.length];
}

export class Tables {
  /** A line of the log for each action. */
  readonly says: string[] = [];

  constructor(
    private readonly staff: Staff,
    private readonly book: Logbook,
    private readonly die: Die,
    private readonly taste: Taste,
  ) {}

  private add(words: string): void {
    this.says[this.says.length - 1] += ` ${words}`;
  }

  private own(arm: Arm): ForceView[] {
    return this.staff.forces(this.staff.side, arm);
  }

  private idle(arm: Arm): ForceView[] {
    return this.own(arm).filter(({ id }) => !this.book.orders.some(({ force }) => force === id));
  }

  private nearest(forces: readonly ForceView[], planet: string): ForceView | undefined {
    return leastBy(forces, ({ at }) => this.staff.chart.between(planet, at));
  }

  private byDistance(planets: readonly string[], forces: readonly ForceView[], otherwise: string): string[] {
    const { chart } = this.staff;
    const from = forces.length > 0 ? forces.map(({ at }) => at) : [otherwise];
    const jumps = chart.spread(from.map((planet) => chart.placeOf(planet)));
    return sortedBy(planets, (planet) => jumps[chart.placeOf(planet)]);
  }

  /** C10.3. */
  private targets(): string[] {
    const { war, side, home } = this.staff;
    const [hostile, squadrons] = [this.staff.hostile(), this.own("squadron")];
    const targets = war.planets
      .filter(({ name, owner }, at) => hostile[at] || (owner !== side && !squadrons.some((own) => own.at === name)))
      .map(({ name }) => name);
    return this.byDistance(targets, squadrons, home);
  }

  /** C10.4. */
  private holding(face: number): string | undefined {
    const { war, side, enemy, home, enemyHome } = this.staff;
    const owned = war.planets.filter(({ owner }) => owner === side).map(({ name }) => name);
    const holdings = this.byDistance(owned, this.staff.forces(enemy, "squadron"), enemyHome);
    return face < 6 ? entry(holdings, face) : owned.includes(home) ? home : entry(holdings, 1);
  }

  private order({ id, at, kind }: Pick<ForceView, "id" | "at" | "kind">, to: string, raid?: boolean): void {
    const { book } = this;
    book.orders = [...withoutOrder(book, id), { force: id, to, at, raid }].filter((order) => order.at !== order.to);
    if (kind === "squadron") book.busy = this.staff.war.round;
    this.add(at === to ? `${id} stays at ${to}.` : `${id} is ordered to ${to}.`);
  }

  private send(arm: Arm, to: string): void {
    const force = this.nearest(this.idle(arm), to);
    if (force) this.order(force, to);
    else this.add(`He has no idle ${arm}.`);
  }

  /** C10.6: the first force that he cannot do without. */
  private lacking(): Arm | undefined {
    return ARMS.find((arm) => this.own(arm).length === 0);
  }

  private raise(arm: Arm, to?: string): BotAnswer | undefined {
    const { war, side, home } = this.staff;
    const reply = (this.lacking() ?? arm) === arm ? raising(this.staff, arm, this.taste) : undefined;
    const [fresh, bought] = [this.book.buying === undefined, reply !== undefined && isPurchase(this.staff, reply)];
    this.book.buying = reply && !bought ? { arm, to } : undefined;
    if (!reply && fresh) this.add("He cannot buy it.");
    if (!bought || to === undefined) return reply;
    if (!fresh) this.says.push("The admiral raises it.");
    const id = forceId(side, arm, war[side].next[arm]);
    this.order({ id, at: home, kind: arm }, to);
    return reply;
  }

  /** C10.6: a bonus must leave him the price of a force. */
  private buy(what: Purchase, pick: string | undefined): BotAnswer | undefined {
    const { war, side } = this.staff;
    const spare = war[side].credits - war.prices[what] >= war.prices.logistics && this.lacking() === undefined;
    const bought = spare && pick !== undefined && this.staff.may(`buy:${what}`, pick);
    this.add(`${PURCHASE_NAMES[what]}.${bought ? "" : " He keeps his credits."}`);
    if (bought && what === "intelligence") this.book.informed = true;
    return bought ? picking(`buy:${what}`, pick) : undefined;
  }

  /** C10.8. */
  private reinforce(): BotAnswer | undefined {
    const { enemy, home } = this.staff;
    const face = this.die(6);
    this.add(`Reinforce, ${face}:`);
    if (face === 1 || face === 4) return this.buy(face === 1 ? "space" : "ground", "buy");
    if (face < 4) {
      this.add(`${A_NEW[ARMS[face - 2]]}.`);
      return this.raise(ARMS[face - 2]);
    }
    const forces = ARMS.flatMap((arm) => this.staff.forces(enemy, arm));
    const suspects = face === 6 ? forces : sortedBy(forces, ({ number }) => number);
    return this.buy(face === 5 ? "intelligence" : "sabotage", this.nearest(suspects, home)?.id);
  }

  /** C10.7. */
  private move(): BotAnswer | undefined {
    const { war, enemy, home, enemyHome } = this.staff;
    const idle = this.idle("squadron");
    if (idle.length === 0) {
      this.add("Move, but no squadron is idle.");
      return this.reinforce();
    }
    const face = this.die(6);
    this.add(face < 6 ? `Move, ${face}:` : "Move, 6: a raid.");
    const armies = this.staff.forces(enemy, "army").filter(({ at }) => at !== enemyHome);
    const prey = war.planets
      .filter(({ name, owner }) => (armies.length > 0 ? armies.some(({ at }) => at === name) : owner === enemy))
      .map(({ name }) => name);
    const to = face < 6 ? entry(this.targets(), face) : entry(this.byDistance(prey, idle, home), 1);
    const squadron = to === undefined ? undefined : this.nearest(idle, to);
    if (squadron && to !== undefined) this.order(squadron, to, face === 6 ? true : undefined);
    else this.add("There is no target.");
    return undefined;
  }

  /** C10.9. */
  private consolidate(): BotAnswer | undefined {
    const [area, effect] = [this.die(6), this.die(6)];
    const to = this.holding(area);
    this.add(`Consolidate, ${area} and ${effect}: ${to ?? "he holds no planet"}.`);
    if (to === undefined) return undefined;
    if (effect === 6) return this.reinforce();
    const arm = effect === 3 || effect === 4 ? "army" : "squadron";
    if (effect === 2 || effect === 4) {
      this.add(`He wants ${A_NEW[arm]} there.`);
      return this.raise(arm, to);
    }
    const reply = effect === 5 ? this.buy("space", "buy") : undefined;
    this.send(arm, to);
    return reply;
  }

  /** C10.6. */
  private necessity(): BotAnswer | undefined {
    const arm = this.lacking();
    const reply = arm === undefined ? undefined : raising(this.staff, arm, this.taste);
    if (reply && arm !== undefined && isPurchase(this.staff, reply))
      this.says.push(`The admiral cannot do without ${A_NEW[arm]}.`);
    return reply;
  }

  /** C10.5, and the last sentence of C10.6. */
  private begin(): void {
    const { book, staff } = this;
    const { war, home, options } = staff;
    book.turn = war.turns;
    book.moved = [];
    if (this.idle("squadron").length < this.own("squadron").length) book.busy = war.round;
    const guard = this.nearest(this.own("squadron"), home);
    const ordered = book.orders.some(({ force, to }) => force === guard?.id && to === home);
    if (guard && !ordered && staff.forces(staff.enemy, "squadron").some(({ at }) => at === home)) {
      this.says.push(`The enemy is at ${home}.`);
      this.order(guard, home);
    }
    const dice: number[] = [];
    while (dice.length < options.admiralRep + (book.informed ? 1 : 0)) dice.push(this.die(6));
    book.informed = false;
    book.actions = dice.filter((face) => face <= 3).length;
    this.says.push(`The admiral rolls REP ${dice.length}: ${dice.join(", ")}. ${counted(book.actions, "action")}.`);
  }

  /** Rolls on until he has something to buy, or is done. */
  next(): BotAnswer {
    const { book, staff } = this;
    let reply = book.turn === staff.war.turns ? undefined : this.necessity();
    if (!reply && book.turn !== staff.war.turns) this.begin();
    if (!reply && book.buying) reply = this.raise(book.buying.arm, book.buying.to);
    for (; !reply && book.actions > 0; book.actions--) {
      const face = this.die(6);
      this.says.push(`Action, ${face}.`);
      reply = face <= 2 ? this.move() : face <= 4 ? this.reinforce() : this.consolidate();
    }
    // C10.10.
    if (!reply && book.busy < staff.war.round - 1 && this.own("squadron").length > 0) {
      this.says.push("His fleet has lain idle.");
      this.move();
    }
    return reply ?? picking("pass", "transactions");
  }
}
