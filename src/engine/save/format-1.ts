// Reads the saves of format 1. Their checksums were plain sums, three of their lines had none, and their dice were
// one number of 31 bits. A mode whose world has changed its shape since then gives `fromFormat1`.
import { textSum } from "../../lib/checksum";
import { sumOf } from "../../lib/collections";
import { readJsonAt } from "../../lib/json-read";
import { writeJson } from "../../lib/json-write";
import { digitSum, joined } from "../../lib/native";
import { patchBetween, patched } from "../../lib/patch";
import { seeded } from "../dice";
import type { Kinds, State } from "../game";
import type { Session } from "../session";
import { withPage } from "./log-pages";
import { jsonLine, numbersIn, sealedAt, sealedLine } from "./sealed-lines";
import { momentOf } from "./snapshots";

const [LETTERS_LINE, FIRST_SNAPSHOT_LINE] = [3, 7];
const JSON_LINES: Record<string, string | undefined> = { "4": "dictionary", "5": "undo", "6": "list of seats" };
/** Larger than the plain sum of any dictionary. */
const NO_MODULUS = 67108859;

/** A line that fails its old checksum gets one that fails too, so that it is found and mended as in any save. */
function resealedLine(line: string, letters: boolean): string {
  const sealed = sealedAt(line, 0);
  if (!sealed) return line;
  const { text } = sealed;
  const read = letters ? undefined : numbersIn(text);
  const old = read ? sumOf(read.numbers, (number) => number + 1) : digitSum(text, 0, 1, NO_MODULUS);
  return sealedLine({ text, sum: (read?.sum ?? textSum(text)) + (old === sealed.sum ? 0 : 1) });
}

/** The same lines with today's checksums. */
export function resealed(save: string, nesting: number): string {
  const lines = save.split("\n");
  const renewed = lines.map((line, at) => {
    if (at === lines.length - 1) return line;
    const part = JSON_LINES[`${at}`];
    if (part === undefined) return resealedLine(`${line}\n`, at === LETTERS_LINE);
    const read = readJsonAt(line, 0, nesting);
    if (!read.ok) throw `its ${part} cannot be read: ${read.reason}`;
    return jsonLine(read.value.json);
  });
  return joined(renewed, "");
}

/** The length that the log's pages had before they were resealed. They follow the snapshots. */
export function oldLogLength(save: string, snapshots: number): number {
  return sumOf(save.split("\n").slice(FIRST_SNAPSHOT_LINE + snapshots, -1), (line) => line.length + 1);
}

/** The pages of format 1 did not state their places. */
export function withPlacedPages<K extends Kinds>(session: Session<K>): void {
  const pages = session.archive.split("\n").slice(0, -1);
  session.archive = "";
  for (const page of pages) session.archive = withPage(session.archive, `${page}\n`);
}

/** The old dice seed the new ones, until the table or the command line stirs in what nobody can know. */
export function withNewDice<K extends Kinds>(session: Session<K>): void {
  const { state, rules } = session;
  state.dice = seeded([state.dice as unknown as number]).dice;
  if (rules.begun(state.world)) state.guessable = true;
  const { minds } = state.office;
  if (minds) state.office = { ...state.office, minds: minds.map(({ side, memory }) => ({ side, memory })) };
  // Such a step would bring a bot's old dice back.
  if (writeJson(session.journal).includes('"minds"')) session.journal = [];
}

/** Gives today's shape to the world, to each world that undo reaches, and to each copy of an earlier turn. */
export function withNewShape<K extends Kinds>(session: Session<K>): void {
  const reshape = session.rules.fromFormat1;
  if (!reshape) return;
  const renewed = (state: State<K>): State<K> => ({ ...state, world: reshape(state.world) });
  let old = session.state;
  session.state = renewed(old);
  let later = session.state;
  const steps = session.journal.slice();
  for (let at = steps.length - 1; at >= 0; at--) {
    old = patched(old, steps[at].patch) as State<K>;
    const earlier = renewed(old);
    steps[at] = { ...steps[at], patch: patchBetween(later, earlier) ?? { members: [] } };
    later = earlier;
  }
  session.journal = steps;
  session.snapshots = session.snapshots.map((snapshot) => {
    const moment = momentOf(snapshot, session.packer);
    // A damaged copy stays as it is, to be found and cut out.
    return moment.ok ? { id: snapshot.id, moment: { ...moment.value, world: reshape(moment.value.world) } } : snapshot;
  });
}
