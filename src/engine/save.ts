// A save is a JSON array with one part on each line. docs/save-format.md lists them.
import { appended, type Sealed, textPart, textSum } from "../lib/checksum";
import { type Json, type JsonRecord, readJsonAt } from "../lib/json-read";
import { writeAsciiJson } from "../lib/json-write";
import { eachOne, lastOf } from "../lib/memo";
import { charAt, cut, firstDifference, hasItems, joined, keysOf } from "../lib/native";
import { accept, refuse, type Result } from "../lib/result";
import { trimmed } from "../lib/text";
import { checkpoint, type Kinds, type State } from "./game";
import type { RoleHolder } from "./role-holders";
import type { Rules } from "./rules";
import { Dictionary, type Word, WORDS_DAMAGED } from "./save/dictionary";
import { oldLogLength, resealed, withNewDice, withNewShape, withPlacedPages } from "./save/format-1";
import { formatOf, migrated, migrationsFrom, unpacked } from "./save/migration";
import { Packer } from "./save/packer";
import { jsonLine, sealedAt, sealedLine } from "./save/sealed-lines";
import { type Snapshot, snapshotLine } from "./save/snapshots";
import { Session } from "./session";
import type { Journal, UndoStep } from "./undo-journal";

const END = '"end"]';
const CUT_OFF = "it ends too soon, as if cut off";
const FOREIGN = "The saved state is not a campaign of this mod.";
/** A step of the journal is three times as deep as the state that it patches. */
const NESTING = 128;
const VALUES_A_FRAME = 8;

interface Game<K extends Kinds> {
  readonly state: State<K>;
  /** The ids of the snapshots, and the length of the log's old pages: a lost line shows. */
  readonly snapshots: readonly number[];
  readonly archive: number;
  /** The snapshots' checksums, so that two lines which have changed places show. Format 1 has none. */
  readonly snapshotSums?: readonly number[];
  readonly lastReplies?: Session<K>["lastReplies"];
}

const tableLine = lastOf((table: object) => jsonLine(table));
const stepPart = eachOne((step: UndoStep) => textPart(writeAsciiJson(step)));
const copiesOf = lastOf((snapshots: readonly Snapshot<Kinds>[], packer: Packer) => {
  const lines = snapshots.map((own) => snapshotLine(own, packer));
  return {
    text: joined(lines, ""),
    ids: snapshots.map(({ id }) => id),
    sums: lines.map((line) => sealedAt(line, 0)?.sum ?? 0),
  };
});
const [OPENING, COMMA, CLOSING] = [textPart("["), textPart(","), textPart("]")];

function headerOf(format: number, mode: string): string {
  return `[{"format":${format},"mode":"${mode}"},\n`;
}

/** Writes one session's saves. It keeps what it wrote, so that it encodes only what has changed. */
export class SaveWriter<K extends Kinds> {
  private written: { readonly journal: Journal; readonly line: Sealed } = { journal: [], line: OPENING };

  constructor(private readonly session: Session<K>) {}

  /** Pastes pass through the journal, so it is plain JSON, and leaves nothing in the dictionary. */
  private journal(): string {
    const [old, { journal }] = [this.written, this.session];
    // Mostly one step has been added.
    const kept = firstDifference(old.journal, journal, 0, old.journal.length) === old.journal.length;
    let line = kept ? old.line : OPENING;
    for (let at = kept ? old.journal.length : 0; at < journal.length; at++)
      line = appended(at === 0 ? line : appended(line, COMMA), stepPart(journal[at]));
    this.written = { journal, line };
    return sealedLine(appended(line, CLOSING), "");
  }

  /** Small jobs that read and pack the world's values and the recent log, so that neither a click nor the first save has to. */
  warmUp(): (() => void)[] {
    const { state, packer } = this.session;
    const fields = [state.recent, ...keysOf(state.world).map((key) => (state.world as Record<string, unknown>)[key])];
    const values = fields.flatMap((field) =>
      typeof field === "object" && hasItems(field as object) ? (field as unknown[]) : [],
    );
    const jobs: (() => void)[] = [];
    for (let from = 0; from < values.length; from += VALUES_A_FRAME) {
      const some = values.slice(from, from + VALUES_A_FRAME);
      jobs.push(() => {
        for (const value of some) packer.pack(value, 0);
      });
    }
    return jobs;
  }

  /** `table` is whatever the table keeps beside the game, such as its seats. It too is replaced, and never changed. */
  write(table: object): string {
    const { rules, state, archive, packer, snapshots, lastReplies } = this.session;
    const copies = copiesOf(snapshots, packer);
    const game: Game<K> = {
      state: checkpoint(state),
      snapshots: copies.ids,
      snapshotSums: copies.sums,
      archive: archive.length,
      lastReplies,
    };
    // Packing adds to the dictionary, so that is written last.
    const packed = sealedLine(packer.pack(game, 3));
    const header = headerOf(formatOf(rules), rules.mode);
    const lines = [
      header,
      packed,
      packer.dictionary.lines(),
      this.journal(),
      tableLine(table),
      copies.text,
      archive,
      END,
    ];
    return joined(lines, "");
  }
}

export interface Loaded<K extends Kinds> {
  readonly session: Session<K>;
  readonly table: JsonRecord;
}

/** Reads line after line, and throws what is wrong with one. */
class Lines {
  constructor(
    private readonly text: string,
    public at: number,
  ) {}

  sealed(what: string, quote?: string): Sealed {
    const sealed = sealedAt(this.text, this.at, quote);
    if (!sealed) throw `${what} is not as long as it says`;
    this.at = sealed.end;
    return sealed;
  }

  /** A sound line may stand in another's place, so it must also start as its own kind does. */
  json(what: string, opening?: string): Json {
    const { text, sum } = this.sealed(what, "");
    if (textSum(text) !== sum) throw `${what} does not match its checksum`;
    if (opening !== undefined && charAt(text, 0) !== opening) throw `${what} is not in its place`;
    const part = readJsonAt(text, 0, NESTING);
    if (!part.ok) throw `${what} cannot be read: ${part.reason}`;
    return part.value.json;
  }
}

function headerFault<K extends Kinds>(rules: Rules<K>, header: Json): string | undefined {
  const { format, mode } = (typeof header === "object" ? header : {}) as JsonRecord;
  if (typeof format !== "number" || format < 1) return FOREIGN;
  if (mode !== undefined && mode !== rules.mode)
    return `The saved campaign belongs to another mode, not ${rules.mode}.`;
  if (format <= formatOf(rules)) return undefined;
  return `The campaign was saved by a newer version of the mod (format ${format}; this one reads ${formatOf(rules)}).`;
}

function readParts<K extends Kinds>(
  rules: Rules<K>,
  saved: string,
  format: number,
  from: number,
  isInspected: boolean,
): Loaded<K> {
  const text = format === 1 ? resealed(saved, NESTING) : saved;
  const [lines, end] = [new Lines(text, from), text.length - END.length];
  const packed = lines.sealed("its game");
  const [sizes, letters] = [lines.sealed("its dictionary"), lines.sealed("its dictionary")];
  if (!isInspected && textSum(letters.text) !== letters.sum) throw `${WORDS_DAMAGED}`;
  const packer = new Packer(rules.recurring, new Dictionary(sizes, letters, lines.json("its dictionary") as Word[]));
  const { state, snapshots, snapshotSums = [], archive, lastReplies = [] } = packer.unpack(packed) as Game<K>;
  const session = new Session(rules, checkpoint(state), packer);
  session.lastReplies = lastReplies;
  session.journal = lines.json("its undo", "[") as unknown as Journal;
  const table = lines.json("its list of seats");
  session.snapshots = snapshots.map((id, at) => {
    const { text: copy, sum } = lines.sealed("a copy of an earlier turn");
    // A line in the wrong place then fails its checksum, and is found and cut out as any damaged one is.
    return { id, line: sealedLine({ text: copy, sum: (snapshotSums[at] ?? sum) === sum ? sum : sum + 1 }) };
  });
  session.archive = cut(text, lines.at, end);
  const length = format === 1 ? oldLogLength(saved, snapshots.length) : session.archive.length;
  if (length !== archive) throw "its log is not as long as it says";
  if (format === 1) {
    withPlacedPages(session);
    withNewDice(session);
    withNewShape(session);
  }
  return { session, table: typeof table === "object" ? (table as JsonRecord) : {} };
}

function checkPlayable<K extends Kinds>(session: Session<K>): void {
  const known = session.rules.procedures as Record<string, unknown>;
  const stray = session.state.stack.find(({ kind }) => known[kind] === undefined);
  if (stray) throw `it stands at a step that the rules lack, "${stray.kind}"`;
  try {
    for (const side of session.rules.sides) session.view(side);
  } catch (cause) {
    throw `a part of its game is missing (${cause as string})`;
  }
}

/** Never replays, since rules change between releases. A caller that runs `inspection` later is spared a checksum now. */
export function loadSave<K extends Kinds>(rules: Rules<K>, saved: string, isInspected = false): Result<Loaded<K>> {
  const whole = trimmed(saved);
  if (charAt(whole, 0) !== "[") return refuse(FOREIGN);
  const text = cut(whole, 0, 80).includes("\r") ? joined(whole.split("\r"), "") : whole;
  try {
    const header = readJsonAt(text, 1);
    if (!header.ok) throw `its first line cannot be read: ${header.reason}`;
    const fault = headerFault(rules, header.value.json);
    if (fault !== undefined) return refuse(fault);
    const format = (header.value.json as JsonRecord).format as number;
    const first = cut(text, 0, header.value.end + 2);
    if (cut(text, text.length - END.length, text.length) !== END) throw `${CUT_OFF}`;
    if (first.replaceAll(" ", "") !== headerOf(format, rules.mode)) throw "its first line has been changed";
    let loaded = readParts(rules, text, format, first.length, isInspected && format === formatOf(rules));
    if (migrationsFrom(rules, format).length > 0) {
      const stored = unpacked(loaded.session, loaded.table);
      if (!stored.ok) return stored;
      loaded = migrated(rules, format, stored.value) as Loaded<K>;
    }
    const members = (loaded.table.members ?? []) as unknown as readonly RoleHolder[];
    loaded.session.seated = () => members;
    checkPlayable(loaded.session);
    return accept(loaded);
  } catch (cause) {
    return refuse(`The saved campaign is damaged: ${cause as string}.`);
  }
}
