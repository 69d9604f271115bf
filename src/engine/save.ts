// A save is a JSON array with one part on each line: header, game, table, snapshots, old pages of the log, "end".
import { checkpoint, type Kinds, type Rules, type State } from "./game";
import { rewrite, type Written } from "./json-memo";
import { readJsonAt, type Json, type JsonRecord } from "./json-read";
import { writeJson } from "./json-write";
import { charAt, cut } from "./native";
import { accept, refuse, type Result } from "./result";
import { Session, type Journal } from "./session";
import { snapshotLine, snapshotsAt } from "./snapshots";
import { trimmed } from "./text";

export const FORMAT = 1;
const END = '"end"]';
/** A step of the journal is three times as deep as the state that it patches. */
const NESTING = 128;

/** Writes one session's saves. It keeps what it wrote, so that it encodes only what has changed. */
export class SaveWriter<K extends Kinds> {
  private game: Written | undefined;
  private revision = -1;

  constructor(private readonly session: Session<K>) {}

  /** `table` is whatever the table keeps beside the game, such as its seats. */
  write(table: object): string {
    const { rules, state, journal, archive, revision } = this.session;
    if (!this.game || revision !== this.revision) this.game = rewrite({ state: checkpoint(state), journal }, this.game);
    this.revision = revision;
    const like = this.game.members?.state;
    const snapshots = this.session.snapshots.map((snapshot) => snapshotLine(snapshot, like)).join("");
    return `[{"format":${FORMAT},"mode":"${rules.mode}"},\n${this.game.text},\n${writeJson(table)},\n${snapshots}${archive}${END}`;
  }
}

export interface Loaded<K extends Kinds> {
  readonly session: Session<K>;
  readonly table: JsonRecord;
}

function damaged(why: string): Result<never> {
  return refuse(`The saved campaign is damaged: ${why}.`);
}

function headerFault(mode: string, header: JsonRecord): string | undefined {
  if (typeof header.format !== "number") return "The saved state is not a campaign of this mod.";
  if (header.format > FORMAT) {
    return `The campaign was saved by a newer version of the mod (format ${header.format}; this one reads ${FORMAT}).`;
  }
  return header.mode === mode ? undefined : `The saved campaign belongs to another mode, not ${mode}.`;
}

function stateFault<K extends Kinds>(rules: Rules<K>, state: Partial<State<K>> | undefined): string | undefined {
  if (typeof state !== "object" || typeof state.world !== "object" || typeof state.stack !== "object") {
    return "its game is missing";
  }
  if (typeof state.id !== "string" || typeof state.dice !== "number" || typeof state.reveals !== "number") {
    return "its dice are missing";
  }
  if (typeof state.office !== "object") return "the game master's records are missing";
  const known = rules.procedures as Record<string, unknown>;
  const stray = state.stack.find(({ kind }) => known[kind] === undefined);
  return stray && `it stands at a step that the rules lack, "${stray.kind}"`;
}

/** Never replays, since rules change between releases. */
export function loadSave<K extends Kinds>(rules: Rules<K>, saved: string): Result<Loaded<K>> {
  const text = trimmed(saved);
  if (charAt(text, 0) !== "[") return refuse("The saved state is not a campaign of this mod.");
  const parts: JsonRecord[] = [];
  let at = 0;
  while (parts.length < 3) {
    const part = readJsonAt(text, at + 1, NESTING);
    if (!part.ok) return damaged(part.reason);
    const json: Json = part.value.json;
    parts.push(typeof json === "object" ? (json as JsonRecord) : {});
    const fault = parts.length === 1 ? headerFault(rules.mode, parts[0]) : undefined;
    if (fault !== undefined) return refuse(fault);
    at = part.value.end;
  }
  const end = text.length - END.length;
  if (end < at || cut(text, end, text.length) !== END) return damaged("it ends too soon, as if cut off");

  const { state, journal } = parts[1] as unknown as { state: State<K>; journal: Journal };
  const { snapshots, end: pages } = snapshotsAt<K>(text, at + 2);
  const session = new Session(rules, state, journal, cut(text, pages, end));
  session.snapshots = snapshots;
  try {
    const fault = stateFault(rules, state);
    if (fault !== undefined) return damaged(fault);
    for (const side of rules.sides) session.view(side);
  } catch (cause) {
    return damaged(`a part of its game is missing (${cause as string})`);
  }
  return accept({ session, table: parts[2] });
}
