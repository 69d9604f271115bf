// The dispatch case as a visitor at a community table: it spawns the lists there, follows the units, and reads the result.
import { replacedAt } from "../../../lib/collections";
import { accept, refuse, type Result } from "../../../lib/result";
import type { ListDocument, Outcome, SpawnOrder } from "../../../shell/dispatch-case";
import type { Row } from "../../../shell/ui/sheet";
import { line } from "../../../shell/ui/widgets";
import { tell, warn } from "../../chat";
import { command } from "../face";
import { type Army, type BattleTable, TABLE_NAMES } from "./adapter";
import { errorReason, isAtHome, isNear, spotOf } from "./foreign";
import { type Progress, runImport } from "./importing";
import { isPlaced, modelsOf } from "./models";
import { failureNote, type Note, readingNotes, spawnNote } from "./notes";

/** When a save is loaded, the table's own scripts may start after the case's. */
const LOOK_AGAIN_SECONDS = [1, 5];
const FOLLOW_SECONDS = 1;
const NO_ARMY: Army = { color: "", units: [] };
const NO_NOTE: Note = { text: "", tone: "plain" };

/** What the case remembers of the table. The first three hold the attacker's, then the defender's. */
export interface Log {
  readonly armies: readonly Army[];
  readonly notes: readonly Note[];
  /** The units that the last reading gave as lost, by their places in the list's text. */
  readonly lost: readonly (readonly number[])[];
  readonly reading: readonly Note[];
}

/** @noSelf */
export interface Carrier {
  /** The table's score names the winner, and no score sheet of the case's own. */
  readonly usesScore: boolean;
  /** Saves the log, and with `redraw` shows it. */
  readonly keep: (log: Log, redraw: boolean) => void;
  readonly redraw: () => void;
  readonly keepSafe: () => void;
  readonly propose: (outcome: Outcome) => void;
}

function attempted<T>(action: () => Result<T>): Result<T> {
  try {
    return action();
  } catch (error) {
    return refuse(errorReason(error));
  }
}

function wasSpawned({ units }: Army): boolean {
  return units.some(({ models }) => models.length > 0);
}

function isPresent({ units }: Army): boolean {
  return units.some((unit) => modelsOf(unit).length > 0);
}

function firstModel({ units }: Army): GObject | undefined {
  return units.flatMap((unit) => modelsOf(unit))[0];
}

function noteRows(notes: readonly Note[]): Row[] {
  return notes.filter((note) => note.text !== "").map((note) => line(note.text, note.tone));
}

export class Visit {
  private readonly orders: SpawnOrder[];
  private log: Log;
  private here?: BattleTable;
  /** The corner whose import is running. */
  private busy?: number;
  private stopWatching?: (this: void) => void;
  /** A case that was carried to another table knows models that are not there, and they are not dead. */
  private absent: boolean[];

  constructor(
    private readonly tables: readonly BattleTable[],
    private readonly lists: readonly ListDocument[],
    saved: Log | undefined,
    private readonly carrier: Carrier,
  ) {
    this.orders = lists.flatMap(({ order }) => (order ? [order] : []));
    this.log = saved ?? { armies: [NO_ARMY, NO_ARMY], notes: [NO_NOTE, NO_NOTE], lost: [[], []], reading: [] };
    this.absent = this.log.armies.map((army) => wasSpawned(army) && !isPresent(army));
    if (this.orders.length < 2 || isAtHome()) return;
    this.look();
    for (const seconds of LOOK_AGAIN_SECONDS) Wait.time(() => this.look() && carrier.redraw(), seconds);
    Wait.time(() => this.follow(), FOLLOW_SECONDS, -1);
  }

  spawnRows(): Row[] {
    if (this.orders.length < 2) return [];
    const [table, busy, wanted] = [this.table(), this.busy, TABLE_NAMES[this.orders[0].table]];
    if (isAtHome()) return [line(`On the ${wanted}, this case spawns the lists itself.`, "dim")];
    if (!table) {
      const where = this.here
        ? `This is the ${TABLE_NAMES[this.here.id]}, so copy the lists and tick the result. On`
        : "On";
      const again = (player: Player): void => {
        if (this.look()) this.carrier.redraw();
        else warn(player, `The case does not recognise the ${wanted} here. Copy the lists, and tick the result.`);
      };
      return [
        line(`${where} the ${wanted}, this case spawns the lists itself.`, "dim"),
        [command("Look for that table again", again)],
      ];
    }
    const buttons = this.orders.map(({ force }, corner) => {
      const due = busy === undefined && !wasSpawned(this.armies()[corner]);
      return command(`Spawn ${force}`, (player) => this.ask(player, corner), due ? "primary" : "plain");
    });
    const notes = this.log.notes.map((note, corner): Note => {
      if (corner !== busy) return this.absent[corner] && note.tone !== "bad" ? NO_NOTE : note;
      return { text: `Spawning ${this.orders[corner].force}... ${table.hint ?? ""}`, tone: "warn" };
    });
    return [
      line(`This is the ${wanted}. Before the game, each player spawns their own list.`, "heading"),
      buttons,
      ...noteRows(notes),
    ];
  }

  readRows(): Row[] {
    const table = this.table();
    if (!table) return [];
    if (!table.reader)
      return [line("After the game, tick the result below. This table keeps no losses or score.", "heading")];
    return [
      line("After the game, let the case propose the report, or tick it yourself.", "heading"),
      [command("Read the result from the table", (player) => this.read(player))],
      ...noteRows(this.log.reading),
    ];
  }

  /** Says whether it found another table than before. */
  private look(): boolean {
    const before = this.here;
    const found = attempted(() => accept(this.tables.find(({ isHere }) => isHere())));
    this.here = found.ok ? found.value : undefined;
    return this.here !== before;
  }

  /** The table that the case lies on, if it is the one for this battle. */
  table(): BattleTable | undefined {
    return this.orders.length === 2 && this.here?.id === this.orders[0].table ? this.here : undefined;
  }

  private armies(): Army[] {
    return this.log.armies.map((army, corner) => (this.absent[corner] ? NO_ARMY : army));
  }

  private keep(change: Partial<Log>, redraw = true): void {
    this.log = { ...this.log, ...change };
    this.carrier.keep(this.log, redraw);
  }

  private remark(corner: number, note: Note): void {
    this.keep({ notes: replacedAt(this.log.notes, corner, note) });
  }

  /** The player's own side, unless the other list has it. So one person can spawn both. */
  private colorFor({ sides }: BattleTable, player: Player, corner: number): string {
    const free = (sides ?? [player.color]).filter((side) => !sides || side !== this.armies()[1 - corner].color);
    return free.includes(player.color) ? player.color : free[0];
  }

  private warnings(table: BattleTable, corner: number, color: string): string[] {
    const [own, other] = [this.armies()[corner], this.armies()[1 - corner]];
    const warnings = table.clears ? [table.clears(color)] : [];
    if (isPresent(own))
      warnings.push("This list has been spawned before, and the case will follow only the new models.");
    const model = table.sides ? undefined : firstModel(other);
    if (model && other.landed && isNear(spotOf(model), { ...other.landed, reachX: 2, reachZ: 2 }))
      warnings.push(`${this.orders[1 - corner].force} still lies where this list will come down. Move it away first.`);
    return warnings;
  }

  private ask(player: Player, corner: number): void {
    const [table, order] = [this.table(), this.orders[corner]];
    if (!table || this.refusesWhileBusy(player)) return;
    const color = this.colorFor(table, player, corner);
    const job = attempted(() => table.prepare(order, this.lists[corner].text, color));
    const warnings = job.ok ? this.warnings(table, corner, color) : [];
    if (warnings.length === 0) return this.spawn(player, table, corner, color);
    const question = `Spawn ${order.force}${table.sides ? ` on ${color}'s side` : ""}? ${warnings.join(" ")}`;
    player.showConfirmDialog(question, () => {
      // The other player may have been quicker.
      if (this.refusesWhileBusy(player)) return;
      const same = this.colorFor(table, player, corner) === color;
      if (same && this.warnings(table, corner, color).length <= warnings.length)
        this.spawn(player, table, corner, color);
      else Wait.frames(() => this.ask(player, corner), 1);
    });
  }

  private refusesWhileBusy(player: Player): boolean {
    if (this.busy !== undefined)
      warn(player, `${this.orders[this.busy].force} is still being spawned. Try again in a moment.`);
    return this.busy !== undefined;
  }

  private spawn(player: Player, table: BattleTable, corner: number, color: string): void {
    const order = this.orders[corner];
    const job = attempted(() => table.prepare(order, this.lists[corner].text, color));
    if (!job.ok) {
      this.remark(corner, failureNote(order, job.reason));
      return warn(player, this.log.notes[corner].text);
    }
    const settle = (progress: Progress): void => {
      const note = spawnNote(table, order, color, progress, job.value.remarks);
      this.busy = undefined;
      this.enlist(corner, color, progress);
      this.remark(corner, note);
      const model = firstModel(this.armies()[corner]);
      if (model && note.tone !== "bad") player.pingTable(model.getPosition());
      if (note.tone === "good") tell(player, note.text);
      else warn(player, note.text);
    };
    this.stopWatching?.();
    this.busy = corner;
    // This is what the case shows if the table is loaded again before the import ends.
    this.remark(corner, {
      text: `A load broke off the spawn of ${order.force}. Spawn it again, or go on by hand.`,
      tone: "bad",
    });
    this.stopWatching = runImport(job.value, this.carrier.keepSafe, settle);
  }

  /** An import that brought nothing leaves the earlier models in their place. */
  private enlist(corner: number, color: string, { models, hurried }: Progress): void {
    const known = this.log.armies[corner].units;
    const units = models.map((own) => known.find((unit) => unit.models[0] === own[0]) ?? { models: own });
    const model = firstModel({ color, units });
    if (!model) return;
    const landed = { x: Math.round(spotOf(model).x), z: Math.round(spotOf(model).z) };
    this.absent[corner] = false;
    this.keep({ armies: replacedAt(this.log.armies, corner, { color, units, landed, unpriced: hurried }) }, false);
  }

  /** Notes each unit that reaches the battlefield, since one that never did is not dead. */
  private follow(): void {
    const field = this.table()?.battlefield?.();
    if (!field) return;
    this.armies().forEach((army, corner) => {
      const units = army.units.map((unit) =>
        !unit.deployed && isPlaced(unit, field) ? { ...unit, deployed: true } : unit,
      );
      if (units.some((unit, at) => unit !== army.units[at]))
        this.keep({ armies: replacedAt(this.log.armies, corner, { ...army, units }) }, false);
    });
  }

  private read(player: Player): void {
    const [reader, armies] = [this.table()?.reader, this.armies()];
    if (!reader || this.refusesWhileBusy(player)) return;
    if (!armies.some((army) => wasSpawned(army)))
      return warn(player, "The case can follow only lists that it spawned at this table. Tick the result by hand.");
    const reading = attempted(() => reader.states(armies));
    if (!reading.ok)
      return this.keep({ reading: [{ text: `${reading.reason} Tick the result by hand.`, tone: "bad" }] });

    const states = reading.value;
    const score = this.carrier.usesScore ? attempted(() => reader.score(armies, states)) : undefined;
    const earlier = this.log.lost;
    // A loss that was read once stands while the table no longer tells.
    const lost = this.orders.map(({ units }, corner) =>
      units.flatMap((_unit, place) => {
        const state = states[corner][place] ?? "unknown";
        return state === "lost" || (state === "unknown" && earlier[corner].includes(place)) ? [place] : [];
      }),
    );
    const corners = this.orders.map(({ units, omitted }, corner) => ({
      lost: lost[corner].map((place) => units[place].at),
      earlier: earlier[corner].map((place) => units[place].at),
      wiped: units.length > 0 && lost[corner].length === units.length + omitted.length,
    }));
    this.keep({ lost, reading: readingNotes(this.orders, states, reader.rule, score) }, false);
    this.carrier.propose({ corners, score: score?.ok ? score.value.map(({ points }) => points) : undefined });
  }
}

export type Visitor = (this: void, lists: readonly ListDocument[], saved: Log | undefined, carrier: Carrier) => Visit;

/** A mode's case names the tables that its battles may be fought on, and carries no code for the others. */
export function visiting(tables: readonly BattleTable[]): Visitor {
  return (lists, saved, carrier) => new Visit(tables, lists, saved, carrier);
}
