// Who owes what, by when, and what the game master can do once that day has passed.
import { firstAnswer, formOf, pickField, pickIn, textField, textIn } from "../../engine/forms";
import { correction, stay, type Correction, type Kinds, type Outcome } from "../../engine/game";
import type { Obligation } from "../../engine/gm-records";
import { notice } from "../../engine/log";
import type { Party, Prompt } from "../../engine/prompt";
import type { Session } from "../../engine/session";
import { distinctBy } from "../../lib/collections";
import { dateOf, readDay } from "../../lib/dates";
import { refuse } from "../../lib/result";
import { spellingKey } from "../../lib/spelling";

const DUE_LIMIT = 24;
/** More prompts than any one matter has. */
const LAPSE_LIMIT = 100;

export interface Debt {
  readonly side: Party;
  readonly matter: Obligation;
  /** What the side is doing. */
  readonly text: string;
  readonly due?: number;
  /** A guest could settle it. */
  readonly delegable: boolean;
}

/** All of it is public. */
export function debtsOf<K extends Kinds>(session: Session<K>): Debt[] {
  const { state, rules } = session;
  const debts = session.awaitedDecisions().map(({ prompt }): Debt => {
    const matter = rules.gameMaster.obligation(state, prompt);
    const due = state.office.dues.find((own) => own.matter === matter.id)?.day;
    return {
      side: prompt.side,
      matter,
      text: prompt.awaited ?? "",
      due,
      delegable: rules.gameMaster.delegable(prompt),
    };
  });
  return distinctBy(debts, ({ side, matter }) => `${side} ${matter.id}`);
}

export function dueLine({ due }: Debt, now: number): string {
  return due === undefined ? "" : `${due < now ? "OVERDUE since" : "Due by"} the end of ${dateOf(due)} UTC.`;
}

/** For pasting into the group's chat. */
export function debtsText<K extends Kinds>(session: Session<K>, now: number): string {
  const { rules, state } = session;
  const { motion, guests } = state.office;
  const lines = debtsOf(session).map((debt) => {
    const guest = guests.find(({ matter, side }) => matter === debt.matter.id && side === debt.side);
    const parts = [
      `${rules.gameMaster.nameOf(debt.side)} is ${debt.text}.`,
      dueLine(debt, now),
      guest ? `Its guest is ${guest.name}.` : "",
    ];
    return `- ${parts.filter((part) => part !== "").join(" ")}`;
  });
  if (motion) lines.push(`- ${rules.gameMaster.nameOf(motion.by)} waits for an answer to its proposal: ${motion.text}`);
  return [`Who owes what, on ${dateOf(now)}:`, ...(lines.length > 0 ? lines : ["- Nobody owes anything."])].join("\n");
}

export function dueCorrection<K extends Kinds>(session: Session<K>, now: number): Correction<K["frame"]> {
  const { state } = session;
  const matters = distinctBy(
    debtsOf(session).map(({ matter }) => matter),
    ({ id }) => id,
  );
  const question = formOf([pickField("matter", "For", matters), textField("day", "Date, days from today, or none")]);
  return correction("due", "Set a due date", question, (answer) => {
    const { id, label } = matters.filter((matter) => matter.id === pickIn(answer, "matter"))[0];
    const others = state.office.dues.filter(({ matter }) => matter !== id).slice(-DUE_LIMIT);
    const day = spellingKey(textIn(answer, "day")) === "none" ? undefined : readDay(textIn(answer, "day"), now);
    if (day && !day.ok) return day;
    state.office = { ...state.office, dues: day ? [...others, { matter: id, day: day.value }] : others };
    notice(state, day ? `The due date of ${label} is ${dateOf(day.value)}.` : `There is no due date for ${label}.`);
    return stay();
  });
}

/** Answers for the side until it owes nothing more in that matter: a battle is forfeit, and the rest takes its default. */
function lapse<K extends Kinds>(session: Session<K>, { side, matter }: Debt): Outcome<K["frame"]> {
  const { state, rules } = session;
  const owed = (prompt: Prompt): boolean =>
    prompt.side === side && rules.gameMaster.obligation(state, prompt).id === matter.id;
  notice(state, `${rules.gameMaster.nameOf(side)} has missed the due date of ${matter.label}.`);
  for (let i = 0; i < LAPSE_LIMIT; i++) {
    const next = session.awaitedDecisions().find(({ prompt }) => owed(prompt));
    if (!next) return stay();
    const answer = next.prompt.closed === undefined ? firstAnswer(next.prompt.question) : undefined;
    const outcome = rules.gameMaster.forfeit(state, next.prompt) ?? (answer && next.take(answer));
    if (!outcome?.ok) break;
    session.proceed(outcome);
  }
  return refuse("That step has no default. Answer it for the side.");
}

export function lapseCorrection<K extends Kinds>(session: Session<K>, now: number): Correction<K["frame"]> {
  const debts = debtsOf(session);
  const options = debts.map(({ side, matter, due }) => ({
    id: `${side} ${matter.id}`,
    label: `${session.rules.gameMaster.nameOf(side)}: ${matter.label}`,
    closed:
      due === undefined
        ? "It has no due date."
        : due >= now
          ? `It is not due until the end of ${dateOf(due)} UTC.`
          : undefined,
  }));
  return correction(
    "lapse",
    "Pass or forfeit what is overdue",
    formOf([pickField("debt", "Who is late", options)]),
    (answer) => lapse(session, debts[options.findIndex(({ id }) => id === pickIn(answer, "debt"))]),
  );
}
