// A skirmish at the level of the engine, played as its players would.
import { HOST, optionsOf, PUBLIC, type Answer, type Party } from "../../src/engine/prompt";
import { readSettings } from "../../src/modes/skirmish/setup/campaign-file";
import { newSkirmish, SKIRMISH } from "../../src/modes/skirmish/skirmish";
import { freeze, valueOf } from "../engine/kit";
import { loadedDice } from "../engine/loaded-dice";

type Given = string | Answer;
const answerOf = (given: Given): Answer => (typeof given === "string" ? { pick: given } : given);

export function form(fields: Record<string, string | number>): Answer {
  const part = (value: string | number): Answer => (typeof value === "string" ? { pick: value } : { amounts: [value] });
  return { fields: Object.fromEntries(Object.entries(fields).map(([id, value]) => [id, part(value)])) };
}

export class Play {
  readonly session;

  constructor(scenario: string, options: object = {}, players?: number, seed = 1) {
    this.session = newSkirmish(valueOf(readSettings(JSON.stringify({ scenario, players, options }))));
    this.session.seed([seed]);
    expect(this.session.answer(HOST, "design", { pick: "start" }).ok).toBe(true);
  }

  get world() {
    return this.session.state.world;
  }

  get sortie() {
    return this.world.sortie!;
  }

  log = (viewer: Party = PUBLIC) =>
    valueOf(this.session.history(viewer))
      .map((entry) => SKIRMISH.describe(entry))
      .join("\n");
  awaited = () => this.session.awaitedDecisions().map(({ prompt }) => prompt.id);
  options = (id: string) => optionsOf(this.session.view("gm").prompts.find((prompt) => prompt.id === id)?.question);
  /** All that this viewer is given. */
  seenBy = (viewer: Party) => JSON.stringify(this.session.view(viewer));
  bout = (player: Party) =>
    this.world.bouts.findLast(({ teams }) => teams.some(({ players }) => players.includes(player)))!;

  /** Sets the dice so that these come next, each as [face, sides] or as a d20. */
  rig(...faces: (number | [number, number])[]): this {
    this.session.state.dice = loadedDice(
      faces.map((face) => (typeof face === "number" ? [20, face] : [face[1], face[0]])),
    );
    return this;
  }

  private send(id: string, answer: Answer) {
    freeze(this.session.state);
    return this.session.answer(id.split(":")[1], id, answer);
  }

  do(id: string, given: Given): this {
    const verdict = this.send(id, { ...answerOf(given), confirmed: true });
    if (!verdict.ok) throw new Error(`${id}: ${verdict.reason} (awaiting ${this.awaited()})`);
    return this;
  }

  /** Why an answer is turned down. It must leave the game as it was. */
  refusal(id: string, given: Given): string {
    const before = JSON.stringify(this.session.state);
    const verdict = this.send(id, answerOf(given));
    if (verdict.ok) throw new Error(`${id} was accepted`);
    expect(JSON.stringify(this.session.state)).toBe(before);
    return verdict.reason;
  }

  paste = (player: Party, text: string) => this.do(`list:${player}`, { text });
  badList = (player: Party, text: string) => this.refusal(`list:${player}`, { text });
  squad = (player: Party, text: string) => this.paste(player, text).do(`squad:${player}`, "ready");
  sides = (red: string, blue: string) => this.do("pick:red", red).do("pick:blue", blue);

  /** A figure is given as "Red Stormtrooper 2". */
  hp(player: Party, figure: string, hp: number): this {
    const { id } = this.options(`defeat:${player}`).find(({ label }) => label === figure)!;
    return hp === 0 ? this.do(`defeat:${player}`, id) : this.do(`hp:${player}`, form({ figure: id, hp }));
  }

  /** Reports the skirmish as it stands, and has an opponent confirm it. */
  report(player: Party): this {
    const other = this.bout(player).teams.find(({ players }) => !players.includes(player))!.players[0];
    return this.do(`fight:${player}`, "report").do(`confirm:${other}`, "confirm");
  }

  concede = (player: Party) => this.do(`fight:${player}`, "concede");

  /** Both take the first of the mod's own lists, unless they are given one. */
  lists(red?: string, blue?: string): this {
    for (const [player, text] of [
      ["red", red],
      ["blue", blue],
    ] as const) {
      if (text === undefined) this.do(`squadron:${player}`, "0");
      else this.paste(player, text);
      this.do(`squadron:${player}`, "ready");
    }
    return this;
  }

  deploy(): this {
    while (this.sortie.stage === "deploying") this.do(this.awaited()[0], "deployed");
    return this.sortie.stage === "initiative" ? this.do("initiative:red", "0") : this;
  }

  ship = (name: string) => `${this.sortie.operation.ships.findIndex((ship) => ship.name === name)}`;
  mark = (name: string, fate: string) => this.do("mark:red", form({ ship: this.ship(name), fate }));
  endRound = () => this.do("round:blue", "end");
  finish = () => this.do("round:red", "end").do("confirm:blue", "confirm").world.ending;
}
