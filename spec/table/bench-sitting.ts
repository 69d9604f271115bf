// Two players and a game master at the benchmark's campaign. They play as people do, and note what each step costs.
import { drawn, roll, seeded } from "../../src/engine/dice";
import type { Person } from "../../src/testing/standin/person";
import type { Save } from "../../src/testing/standin/types";
import { AFTER_LOAD, FRAME, sample, TimedTable } from "./bench-clock";

const TABS = ["Forces", "Staging", "Dossier", "Fallen", "Log"];

export class Sitting extends TimedTable {
  readonly players: Person[];
  private readonly dice = seeded([6]);

  constructor(
    private readonly name: string,
    save: Save,
  ) {
    super(save, { name: "Mon", color: "Black" });
    this.players = [
      this.table.letIn({ name: "Leia", color: "Blue" }),
      this.table.letIn({ name: "Tarkin", color: "Red" }),
    ];
    this.table.wait(AFTER_LOAD);
    for (const player of this.players) if (player.canClick("Close the tour")) player.click("Close the tour");
  }

  protected measure(what: string, action: () => void): void {
    this.record(`${this.name}Click`, what, action);
  }

  private gesture(person: Person, what: string, action: () => void): void {
    this.measure(what, action);
    if (person.dialog()?.kind === "confirm") this.gesture(person, `OK to ${what}`, () => person.answer());
  }

  private click(person: Person, control: string): void {
    const found = person.control(control);
    this.gesture(person, found.text, () => person.click(found));
  }

  private move(person: Person, side: string): void {
    if (person.canClick("Pick another force")) this.click(person, "Pick another force");
    const forces = person.controls().filter(({ text }) => text.includes(" #") && text.includes(" at "));
    const force = drawn(this.dice, forces).text;
    this.click(person, force);
    const ways = person.controls().filter(({ text, tooltip }) => {
      const peaceful = text.endsWith("(1 jump)") && tooltip === "";
      return peaceful || (text.endsWith("(battle)") && roll(this.dice, 3) === 0);
    });
    if (ways.length === 0) return;
    const name = drawn(this.dice, ways).text.split(" (")[0];
    const planet = person.pieces().filter((piece) => piece.name === name)[0];
    this.save();
    this.gesture(person, "lift", () => person.pickUp(`${side} ${force.split(" ").slice(0, 2).join(" ")}`));
    this.gesture(person, "drop", () => person.drop(planet));
    sample(`${this.name}Save`, this.save());
    if (roll(this.dice, 6) !== 0 || !person.canClick("Undo") || person.control("Undo").tooltip !== "") return;
    const undo = person.control("Undo");
    sample(
      `${this.name}Undo`,
      this.timed(() => person.click(undo)),
    );
  }

  /** One thing that a player does next: a look at a tab, a move, or whatever takes the game on. */
  step(): void {
    const { dice, players } = this;
    const at = players.findIndex((player) => player.sees("your move"));
    const person = players[at];
    const controls = person.controls().filter(({ id }) => !id.startsWith("status"));
    const has = (start: string): boolean => controls.some(({ text }) => text.startsWith(start));
    if (roll(dice, 6) === 0 && has("Orders")) {
      this.click(person, drawn(dice, TABS));
      this.click(person, "Orders");
    } else if (person.sees(" left. Drag") && !person.sees("0 jumps left") && roll(dice, 6) !== 0) {
      this.move(person, at === 0 ? "Light" : "Dark");
    } else {
      const winners = controls.filter(({ text }) => text.endsWith(" won"));
      if (winners.length > 0) this.gesture(person, "Winner", () => person.click(drawn(dice, winners.slice(0, 2))));
      // The prompt bar's last button is the main one.
      const now = person.controls();
      const bar = now.filter(
        ({ id, text }) =>
          id.startsWith("prompt") &&
          text !== "Back to the galaxy" &&
          (text.startsWith("Report ") || winners.length === 0),
      );
      // Past the title bar and the tabs, the first button is the mod's proposal.
      const proposal = now.filter(({ id, enabled }) => enabled && id.startsWith("command"))[7];
      const chosen = now.find(({ text }) => text.startsWith("Defend")) ?? bar[bar.length - 1] ?? proposal;
      this.gesture(person, chosen.text, () => person.click(chosen));
    }
  }

  /** The save must know the players, or they are stood up. */
  load(save: Save): void {
    const { table } = this;
    const compiled = this.aside;
    table.resetCalls();
    const load = this.timed(() => {
      table.load(save);
      for (let frames = 0; frames < 60 && table.calls("UI.setAttributes") === 0; frames++) table.wait(FRAME);
    }, 0);
    sample("load", load);
    sample("compile", this.aside - compiled);
    sample(
      "afterLoad",
      this.timed(() => undefined),
    );
  }

  paste(text: string): void {
    const person = this.players[0];
    person.click("Staging");
    this.table.wait(1);
    for (let page = 0; page < 9 && !person.canClick("Paste spares"); page++) this.timed(() => person.click("Next"));
    this.timed(() => person.click("Paste spares"));
    this.record("list", "paste", () => person.answer(text));
    if (!person.canClick("Stage this list")) throw `The list was refused: ${person.newMessages().join(" ")}`;
    this.timed(() => person.click("Undo"));
  }

  idle(): void {
    const { table } = this;
    sample("setXml", table.calls("UI.setXml") + table.calls("UI.setXmlTable"));
    table.wait(10);
    sample(
      "idle",
      this.timed(() => undefined, 5),
    );
    for (const error of table.errors()) throw `${error}`;
  }
}
