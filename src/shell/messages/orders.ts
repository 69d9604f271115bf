// Play by message: a side's orders go out as text, and its reply comes back in plain words.
import { isOwn } from "../../engine/commanders";
import { CODE_SIGNS } from "../../engine/dice";
import type { Entry, Kinds } from "../../engine/game";
import { GM, optionsOf, type Party, type Prompt, type Question, requiredIn } from "../../engine/prompt";
import type { Session } from "../../engine/session";
import type { View } from "../../engine/view";
import { charAt } from "../../lib/native";
import { listed } from "../../lib/text";
import { correctionPrompts } from "../gm/corrections";
import { debtsText } from "../gm/deadlines";
import { listHas } from "./phrases";
import { stepWordOf } from "./reply-reading";
import type { Verb } from "./verbs";

const NEWS_LINES = 5;
const OPTION_LINES = 8;

/**
 * A mode's own words. Any prompt that it leaves out is still offered and answered, by its id and its options.
 * @noSelf
 */
export interface Messages<K extends Kinds> {
  readonly situation: (view: View<K>) => readonly string[];
  /** How to answer a prompt. An empty list leaves it unmentioned, and nothing gives the usual lines. */
  readonly hint: (view: View<K>, prompt: Prompt) => readonly string[] | undefined;
  /** The few lines that short orders cannot do without, and the lists. Without it, the situation serves as both. */
  readonly brief?: (view: View<K>) => {
    readonly lines: readonly string[];
    readonly lists: readonly (readonly string[])[];
  };
  /** Replies that would answer an awaited prompt, where its options' labels do not. Those that are refused are left out. */
  readonly ready?: (view: View<K>, prompt: Prompt) => readonly string[] | undefined;
  /** What an event is to the group's news: the start of a round, a result, or not worth a line. */
  readonly weightOf: (event: Entry<K["event"]>) => "round" | "result" | "minor" | undefined;
  readonly verbs: readonly Verb<K>[];
  /** The first words of its other prompts and labels, so that a step is known before it can be taken. */
  readonly otherVerbs: string;
  /** Verbs that no line of a list starts with, so that they end a paste even with a capital. */
  readonly resuming: string;
  /** Where a battle is fought, by which a reply may name it. */
  readonly placeOf?: (view: View<K>, battle: number) => string | undefined;
}

function shapeOf(question: Question, label: string): string {
  if (question.kind === "form") {
    const fields = requiredIn(question);
    const shapes = fields.map((field) => shapeOf(field.question, field.label));
    // Two fields with the same options are told apart by their labels.
    const alike = shapes.some((shape, at) => shapes.indexOf(shape) < at);
    return shapes.map((shape, at) => (alike ? shape.replace("(", `(${fields[at].label}: `) : shape)).join(" ");
  }
  const labels = optionsOf(question).map((option) => option.label);
  return `(${labels.length > 0 && labels.length <= 4 ? labels.join(" | ") : label})`;
}

/** A mode's `weightOf`, from the kinds of its events. */
export function weightByKind(rounds: string, results: string, minor: string): Messages<Kinds>["weightOf"] {
  return ({ kind }) =>
    listHas(rounds, kind) ? "round" : listHas(results, kind) ? "result" : listHas(minor, kind) ? "minor" : undefined;
}

export function usualHint(prompt: Prompt): string[] {
  const { question, title, closed, awaited } = prompt;
  const verb = stepWordOf(prompt);
  if (closed !== undefined) return awaited === undefined ? [] : [`${title}. ${closed}`];
  const open = optionsOf(question).filter((option) => option.closed === undefined);
  const plain =
    question.kind === "one" && open.length <= OPTION_LINES && (awaited !== undefined || prompt.id === "motion");
  if (plain)
    return [
      `${title}: ${listed(
        open.map(({ label }) => `"${label}"`),
        "or",
      )}`,
    ];
  return [`${title}: ${verb} ${shapeOf(question, question.kind === "text" ? "text" : "name")}`];
}

/** Changes when what this side is asked changes, and with nothing that it may not know. */
export function referenceOf<K extends Kinds>(session: Session<K>, view: View<K>): string {
  const { state, rules } = session;
  const owed = view.prompts.filter((prompt) => prompt.awaited !== undefined && isOwn(view, prompt));
  const facts = [
    rules.begun(state.world) ? view.campaign : "",
    view.viewer,
    state.office.motion?.text ?? "",
    ...owed.map((prompt) => `${prompt.id} ${prompt.title} ${rules.gameMaster.obligation(state, prompt).id}`),
  ];
  const text = `${facts.join(" ")} ${rules.gameMaster.progress(state)}`;
  let sum = 0;
  for (let i = 0; i < text.length; i++) {
    // Only ASCII counts, since each runtime measures the rest differently.
    const value = "abcdefghijklmnopqrstuvwxyz0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ".indexOf(charAt(text, i));
    if (value >= 0) sum = (sum * 67 + value + 1) % 1048573;
  }
  return [32768, 1024, 32, 1].map((unit) => charAt(CODE_SIGNS, Math.floor(sum / unit) % 32)).join("");
}

/** Whoever answers for a side or a team-mate does so by replying under that name. */
export function ownPrompts<K extends Kinds>({ rules }: Session<K>, view: View<K>): Prompt[] {
  return view.prompts.filter((prompt) =>
    view.viewer === GM ? !rules.sides.includes(prompt.side) : isOwn(view, prompt),
  );
}

export interface Orders {
  readonly reference: string;
  readonly prompts: readonly Prompt[];
  readonly text: string;
}

/** Made from that party's view alone, so it holds nothing that the party may not see. */
export function ordersFor<K extends Kinds>(
  session: Session<K>,
  messages: Messages<K>,
  party: Party,
  now: number,
): Orders {
  const { rules } = session;
  const view = session.view(party);
  const extra = correctionPrompts(session, party, now).filter(({ id }) => party === GM || id === "motion");
  const prompts = [...ownPrompts(session, view), ...extra];
  const hints = prompts.flatMap((prompt) => messages.hint(view, prompt) ?? usualHint(prompt));
  const news = view.log
    .slice(0, NEWS_LINES)
    .reverse()
    .map((entry) => `- ${rules.describe(entry)}`);
  const reference = referenceOf(session, view);
  const parts = [
    messages.situation(view),
    news.length > 0 ? ["Lately:", ...news] : [],
    [view.ending?.reason ?? debtsText(session, now)],
  ];
  if (hints.length > 0)
    parts.push([
      `Reply with steps between semicolons, starting with: ref ${reference};`,
      ...hints.map((hint) => `- ${hint}`),
    ]);
  const text = parts.filter((lines) => lines.length > 0).map((lines) => lines.join("\n"));
  return { reference, prompts, text: text.join("\n\n") };
}
