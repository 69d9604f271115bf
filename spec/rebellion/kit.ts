// A war to arrange and play. It is saved and loaded after every answer, so each spec also reloads in mid-interrupt.
import { stay } from "../../src/engine/game";
import { GM, HOST, optionsOf, type Answer, type Party, type Prompt } from "../../src/engine/prompt";
import { loadSave, SaveWriter } from "../../src/engine/save";
import { ACTION } from "../../src/modes/rebellion/data/actions";
import { MISSION } from "../../src/modes/rebellion/data/cards";
import { PROFILE } from "../../src/modes/rebellion/data/leaders";
import { TACTIC } from "../../src/modes/rebellion/data/tactics";
import { countOf, without, type Side } from "../../src/modes/rebellion/data/terms";
import { forceOf, UNIT } from "../../src/modes/rebellion/data/units";
import { describe as sentenceOf } from "../../src/modes/rebellion/sentences";
import { newRebellion, REBELLION } from "../../src/modes/rebellion/rebellion";
import * as changes from "../../src/modes/rebellion/rules/changes";
import type { Frame } from "../../src/modes/rebellion/rules/frames";
import { leaderOf } from "../../src/modes/rebellion/rules/galaxy";
import { lanesOf } from "../../src/modes/rebellion/rules/transport";
import type { Settings } from "../../src/modes/rebellion/setup/settings";
import type { Face } from "../../src/modes/rebellion/data/dice";
import type { Leader, Site, World } from "../../src/modes/rebellion/world";
import { freeze, valueOf } from "../engine/kit";

/** The faces that the next dice show. After them, all are blank. */
const mockFaces: Face[] = [];

jest.mock("../../src/engine/dice", () => {
  const dice = jest.requireActual<typeof import("../../src/engine/dice")>("../../src/engine/dice");
  const drawn: typeof dice.drawn = (holder, items) => {
    const item = dice.drawn(holder, items);
    return items[0] === "hit" ? ((mockFaces.shift() ?? "blank") as typeof item) : item;
  };
  return { ...dice, drawn };
});

const FACES: Record<string, Face> = { h: "hit", d: "direct hit", s: "special", "-": "blank" };
const DECLINED = ["oppose", "command", "window", "block", "retreat", "score", "yoda", "astromech"];

export type Counts = Record<string, number>;

export const [MOTHMA, LEIA, DODONNA, RIEEKAN] = ["mon-mothma", "princess-leia", "jan-dodonna", "general-rieekan"];
export const [PALPATINE, VADER, TARKIN, TAGGE] = [
  "emperor-palpatine",
  "darth-vader",
  "grand-moff-tarkin",
  "general-tagge",
];
export const [LUKE, HAN, LANDO, CHEWIE] = ["luke-skywalker", "han-solo", "lando-calrissian", "chewbacca"];
export const [OBI_WAN, WEDGE, FETT] = ["obi-wan-kenobi", "wedge-antilles", "boba-fett"];
export const [TROOPER, STORM, TIE, DESTROYER] = ["rebel-trooper", "stormtrooper", "tie-fighter", "star-destroyer"];
export const [CRUISER, CORVETTE, TRANSPORT] = ["mon-calamari-cruiser", "corellian-corvette", "rebel-transport"];
export const [CARRIER, STATION, YARD] = ["assault-carrier", "death-star", "death-star-under-construction"];

export class War {
  session;

  /** The basic position with the base in Endor, at the first assignment. With `base` empty, it stops before that. */
  constructor({ setup = "basic" as Settings["options"]["setup"], seed = 1, base = "endor" } = {}) {
    mockFaces.length = 0;
    this.session = newRebellion({ name: "Test", options: { setup } });
    this.session.seed([seed]);
    this.answer("design", { pick: "start" }, HOST);
    if (base !== "") this.pick(base);
  }

  get world(): World {
    return this.session.state.world;
  }

  get prompt(): Prompt {
    return this.session.awaitedDecisions()[0].prompt;
  }

  /** Who is asked what, as "empire oppose". */
  get asked(): string {
    return this.world.ending ? "over" : `${this.prompt.side} ${this.prompt.id.split(":")[0]}`;
  }

  options(id = this.prompt.id): string[] {
    const prompt = this.session.view(GM).prompts.find((own) => own.id === id);
    return optionsOf(prompt?.question)
      .filter(({ closed }) => closed === undefined)
      .map((option) => option.id);
  }

  log(viewer: Party = GM): string {
    return valueOf(this.session.history(viewer))
      .map((entry) => sentenceOf(entry))
      .join("\n");
  }

  site(id: string): Site {
    return this.world.sites[id];
  }

  count(place: string, unit: string): number {
    return countOf(this.site(place)[UNIT[unit].side], unit);
  }

  queue(side: Side): readonly (readonly string[])[] {
    return this.world.fronts[side].queue.slice(1);
  }

  leader(id: string): Leader {
    return leaderOf(this.world, id) as Leader;
  }

  /** Throws the reason of a refusal. */
  answer(id: string, answer: Answer, actor: Party = this.prompt.side): this {
    freeze(this.session.state);
    const verdict = this.session.answer(actor, id, { ...answer, confirmed: true });
    if (!verdict.ok) throw new Error(`${verdict.reason} (${this.asked}: ${this.options().join(", ")})`);
    this.session = valueOf(loadSave(REBELLION, new SaveWriter(this.session).write({}))).session;
    return this;
  }

  pick(...picks: string[]): this {
    for (const pick of picks) this.answer(this.prompt.id, { pick });
    return this;
  }

  form(id: string, picks: Record<string, string>): this {
    return this.answer(id, { fields: Object.fromEntries(Object.entries(picks).map(([key, pick]) => [key, { pick }])) });
  }

  /** Declines reactions and accepts proposals until this is asked. */
  until(asked: string): this {
    for (let answers = 0; !this.asked.endsWith(asked); answers++) {
      if (answers > 80 || this.asked === "over") throw new Error(`It never comes to ${asked}:\n${this.log()}`);
      const options = this.options();
      this.pick(options.includes("none") ? "none" : options[0]);
    }
    return this;
  }

  decline(): this {
    while (DECLINED.includes(this.asked.split(" ")[1])) this.pick("none");
    return this;
  }

  /** "hd s-" is a hit, a direct hit, a special and a blank. Black dice are thrown first. */
  dice(faces: string): this {
    mockFaces.push(...[...faces.replaceAll(" ", "")].map((sign) => FACES[sign]));
    return this;
  }

  arrange(change: (world: World) => void): this {
    change(this.world);
    this.session.hold()();
    return this;
  }

  /** Replaces all that stands in a place. */
  set(id: string, units: Counts, more: Partial<Site> = {}): this {
    const force = forceOf(units);
    const [rebels, empire] = (["rebels", "empire"] as const).map((side) =>
      force.filter((unit) => UNIT[unit].side === side),
    );
    return this.arrange((world) => changes.changeSite(world, id, { rebels, empire, ...more }));
  }

  put(id: string, at: string, more: Partial<Leader> = {}): this {
    return this.arrange((world) => {
      const others = world.leaders.filter((leader) => leader.id !== id);
      world.leaders = [...others, { side: PROFILE[id].side, ring: "none", ...leaderOf(world, id), id, at, ...more }];
    });
  }

  enqueue(side: Side, space: number, units: Counts): this {
    return this.arrange((world) => changes.changeQueue(world, side, space, forceOf(units)));
  }

  hold(card: string): this {
    const { side } = ACTION[card];
    return this.arrange((world) => changes.changeCamp(world, side, { actions: [...world[side].actions, card] }));
  }

  objectives(...cards: string[]): this {
    return this.arrange((world) => {
      world.objectiveDeck = without([...world.objectives, ...world.objectiveDeck], cards);
      world.objectives = cards;
    });
  }

  /** Goes on from these frames, first to last. */
  run(...frames: Frame[]): this {
    this.session.state.stack = frames.reverse();
    this.session.proceed(stay());
    return this;
  }

  turn(side: Side): this {
    return this.run({ kind: "turn", side }, { kind: "mobilize" }, { kind: "refresh" });
  }

  refresh(): this {
    return this.run({ kind: "refresh" });
  }

  plan(card: string, leaders: string[]): this {
    const { side } = MISSION[card];
    for (const id of leaders) this.put(id, "assigned");
    return this.arrange((world) => {
      const { missions, plans } = world[side];
      changes.changeCamp(world, side, { missions: without(missions, [card]), plans: [...plans, { card, leaders }] });
    }).turn(side);
  }

  /** Stops at the choice of the target. */
  reveal(card: string, leaders: string[]): this {
    return this.plan(card, leaders).answer("reveal", { pick: `${card} ${leaders[0]}` });
  }

  /** Plays a mission that nobody is sent against. Where dice are thrown, it gets a special first. */
  mission(card: string, leaders: string[], target: string): this {
    this.reveal(card, leaders).pick(target);
    const { here } = this.world.mission ?? { here: "" };
    const opposed = this.world.leaders.some(({ at, side }) => at === here && side !== MISSION[card].side);
    if (opposed && this.asked.endsWith("oppose")) this.dice("s");
    return this.asked.endsWith("oppose") ? this.pick("none") : this;
  }

  /** Plays an assignment card. */
  play(card: string, target = "go", leader = ACTION[card].leaders[0]): this {
    this.hold(card)
      .put(leader, "pool")
      .run({ kind: "assign", side: ACTION[card].side }, { kind: "turn", side: "rebels" });
    return this.answer("play", { pick: `${card} ${leader}` }).pick(target);
  }

  activate(leader: string, place: string): this {
    if (this.leader(leader)?.at !== "pool") this.put(leader, "pool");
    return this.turn(this.leader(leader).side).form("activate", { leader, place });
  }

  /** What the open move offers, as "from unit". */
  lanes(): string[] {
    const move = this.session.view(GM).game.task?.move;
    return move ? lanesOf(this.world, move).map(({ from, unit }) => `${from} ${unit}`) : [];
  }

  bring(from: Record<string, Counts>): this {
    const lanes = this.lanes();
    for (const [place, units] of Object.entries(from))
      for (const unit of Object.keys(units)) expect(lanes).toContain(`${place} ${unit}`);
    return this.answer("bring", { amounts: lanes.map((lane) => from[lane.split(" ")[0]]?.[lane.split(" ")[1]] ?? 0) });
  }

  /** A combat in Alderaan, whose neighbours are empty but for Coruscant, Corellia and Mandalore. */
  fight(units: Counts, first: Side = "rebels", leaders: string[] = []): this {
    this.set("alderaan", units);
    for (const id of leaders) this.put(id, "alderaan");
    this.arrange((world) => (world.phase = "command"));
    return this.run({ kind: "combat", side: first, at: "alderaan", origins: [] }, { kind: "turn", side: "rebels" });
  }

  /** Replaces a side's tactic hand. */
  tactics(side: Side, ...cards: string[]): this {
    return this.arrange((world) => changes.changeCamp(world, side, { tactics: cards }));
  }

  /** Puts tactic cards on top of their decks. */
  stack(...cards: string[]): this {
    const of = (theater: string): string[] => cards.filter((card) => TACTIC[card].theater === theater);
    return this.arrange((world) => {
      const { space, ground } = world.tacticDecks;
      world.tacticDecks = { space: [...of("space"), ...space], ground: [...of("ground"), ...ground] };
    });
  }

  aim(...targets: string[]): this {
    return this.form("aim", Object.fromEntries(targets.map((target, at) => [at + 1, target])));
  }

  damage(id: string): number {
    return this.world.combat?.damage[id] ?? 0;
  }

  /** The black and red dice that a side has on the table. */
  thrown(side: Side): number[] {
    return ["black", "red"].map((own) => this.world.rolls[side].filter(({ color }) => color === own).length);
  }
}

/** Runs one spec for each card, and one that no card lacks its spec. */
export function eachCard(
  title: string,
  cards: readonly { id: string }[],
  specs: Record<string, (war: War) => void>,
): void {
  describe(title, () => {
    it("all have a spec", () => expect(Object.keys(specs).sort()).toEqual(cards.map(({ id }) => id).sort()));
    for (const [id, spec] of Object.entries(specs)) it(id, () => spec(new War()));
  });
}
