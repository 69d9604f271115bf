// The group's news, made from the public view and the public log alone.
import { askedOf } from "../../engine/commanders";
import type { Entry, Kinds } from "../../engine/game";
import { botOf } from "../../engine/gm-records";
import { type Party, PUBLIC } from "../../engine/prompt";
import type { Session } from "../../engine/session";
import { accept, type Result } from "../../lib/result";
import { counted, trimmed } from "../../lib/text";
import { debtId, debtsOf, dueLine } from "../gm/deadlines";
import type { Messages } from "../messages/orders";

/** A longer round is told by its end. */
const EVENTS = 60;

/** One line. `pings` are the Discord ids of those whom it calls. */
export interface NewsLine {
  readonly text: string;
  readonly style?: "heading" | "item";
  readonly pings?: readonly string[];
}

export function plainText(lines: readonly NewsLine[]): string {
  return lines.map(({ text, style }) => (style === "item" ? `- ${text}` : text)).join("\n");
}

function headed(heading: string, items: readonly string[]): NewsLine[] {
  return [{ text: heading, style: "heading" }, ...items.map((text): NewsLine => ({ text, style: "item" }))];
}

/** The people whom the game waits for. A bot needs no reminder. */
export function awaitedNews<K extends Kinds>(
  session: Session<K>,
  now: number,
): { parties: Party[]; matters: string; lines: NewsLine[] } {
  const { office } = session.state;
  const debts = debtsOf(session).filter(
    (debt) => (botOf(office, askedOf(debt)) ?? botOf(office, debt.side)) === undefined,
  );
  const lines = debts.map((debt): NewsLine => {
    const text = `${session.nameOf(askedOf(debt))} is ${debt.text}. ${dueLine(debt, now)}`;
    // What is asked of a whole side is asked of each of its commanders.
    const people = session.commanders().filter(({ id, side }) => id === askedOf(debt) || side === askedOf(debt));
    const pings = people.flatMap(({ discord }) => (discord === undefined ? [] : [discord]));
    return { text: trimmed(text), style: "item", pings };
  });
  // It stays the same through the steps of one turn or battle, and differs in the next round.
  const round = `${session.state.office.markCount}`;
  const matters = [round, ...debts.map((debt) => `${debtId(debt)} ${dueLine(debt, now)}`)].join(" ");
  return {
    parties: debts.map((debt) => askedOf(debt)),
    matters,
    lines: lines.length > 0 ? [...headed("Awaited", []), ...lines] : [],
  };
}

/** The last `rounds` chapters of the public log, the last of which may have just begun. */
function chaptersOf<K extends Kinds>(
  log: readonly Entry<K["event"]>[],
  { weightOf }: Messages<K>,
  rounds: number,
): Entry<K["event"]>[][] {
  const chapters: Entry<K["event"]>[][] = [];
  let end = log.length;
  for (let at = end - 1; at >= 0 && chapters.length < rounds; at--) {
    if (at === 0 || weightOf(log[at]) === "round") [chapters[chapters.length], end] = [log.slice(at, end), at];
  }
  return chapters.reverse();
}

/** The round that ended last, then with `sinceThen` the present one so far, and how things stand. */
export function digestOf<K extends Kinds>(
  session: Session<K>,
  messages: Messages<K>,
  sinceThen: boolean,
): Result<NewsLine[]> {
  const view = session.view(PUBLIC);
  const recent = session.state.recent.filter(({ audience }) => audience === PUBLIC);
  // Old pages are slow to open at the table.
  const log =
    recent.filter((entry) => messages.weightOf(entry) === "round").length > 1
      ? accept(recent)
      : session.history(PUBLIC);
  if (!log.ok) return log;
  const chapters = chaptersOf(log.value, messages, view.ending ? 1 : 2);
  const told = chapters.slice(0, sinceThen ? 2 : 1).flatMap((chapter) => {
    const opened = messages.weightOf(chapter[0]) === "round";
    const entries = chapter.slice(opened ? 1 : 0);
    const lines = entries
      .filter((entry) => messages.weightOf(entry) !== "minor")
      .map((entry) => session.rules.describe(entry));
    const left = lines.length > EVENTS ? [`${counted(lines.length - EVENTS, "earlier event")}, and then:`] : [];
    return headed(opened ? session.rules.describe(chapter[0]) : "The beginning", [
      ...left,
      ...lines.slice(Math.max(0, lines.length - EVENTS)),
    ]);
  });
  const standing = messages.brief?.(view).lines ?? messages.situation(view).slice(0, 1);
  const ending = view.ending ? [view.ending.reason] : [];
  return accept([
    ...told,
    ...headed("How it stands", [...standing.map((line) => (line.startsWith("- ") ? line.slice(2) : line)), ...ending]),
  ]);
}
