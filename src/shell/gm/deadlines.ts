// Who owes what, by when, and what the game master can do once that day has passed.
import { askedOf } from "../../engine/commanders";
import { firstAnswer, formOf, pickField, pickIn, textField, textIn } from "../../engine/forms";
import { correction, type Correction, type Kinds, type Outcome, stay } from "../../engine/game";
import { dueOf, type Obligation } from "../../engine/gm-records";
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
  readonly commander?: Party;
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
    const due = dueOf(state.office, matter);
    return {
      side: prompt.side,
      commander: prompt.commander,
      matter,
      text: prompt.awaited ?? "",
      due,
      delegable: rules.gameMaster.delegable(prompt),
    };
  });
  return distinctBy(debts, (debt) => debtId(debt));
}

export function debtId(debt: Debt): string {
  return `${askedOf(debt)} ${debt.matter.id}`;
}

/** Why an answer to an open prompt comes too late. */
export function lateFault<K extends Kinds>(session: Session<K>, prompt: Prompt, now: number): string | undefined {
  const { state, rules } = session;
  if (state.office.dues.length === 0 || prompt.closed !== undefined) return undefined;
  const matter = rules.gameMaster.obligation(state, prompt);
  const due = dueOf(state.office, matter) ?? now;
  if (matter.whenLate === undefined || due >= now) return undefined;
  return `That is too late: the due date of ${matter.label} was ${dateOf(due)}. ${matter.whenLate}`;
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
      `${session.nameOf(askedOf(debt))} is ${debt.text}.`,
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
    debtsOf(session).flatMap(({ matter: { id, label, within } }) => [...(within ? [within] : []), { id, label }]),
    ({ id }) => id,
  );
  const question = formOf([pickField("matter", "For", matters), textField("day", "Date, days from today, or none")]);
  return correction("calendar", "due", "Set a due date", question, (answer) => {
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
function lapse<K extends Kinds>(session: Session<K>, debt: Debt): Outcome<K["frame"]> {
  const { state, rules } = session;
  const { matter } = debt;
  const owed = (prompt: Prompt): boolean =>
    askedOf(prompt) === askedOf(debt) && rules.gameMaster.obligation(state, prompt).id === matter.id;
  notice(state, `${session.nameOf(askedOf(debt))} has missed the due date of ${matter.label}.`);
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
  const notYet = ({ due }: Debt): string | undefined => {
    if (due === undefined) return "It has no due date.";
    return due >= now ? `It is not due until the end of ${dateOf(due)} UTC.` : undefined;
  };
  const options = debts.map((debt) => ({
    id: debtId(debt),
    label: `${session.nameOf(askedOf(debt))}: ${debt.matter.label}`,
    closed: notYet(debt),
  }));
  return correction(
    "calendar",
    "lapse",
    "Pass or forfeit what is overdue",
    formOf([pickField("debt", "Who is late", options)]),
    (answer) => lapse(session, debts[options.findIndex(({ id }) => id === pickIn(answer, "debt"))]),
  );
}
