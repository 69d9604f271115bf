// What the game asks, and how it is answered. The table, the bots and the command line all use these.

/** A side of the mode, or one of the three below. */
export type Party = string;
/** Sees everything, and may answer for anyone. */
export const GM = "gm";
/** Sets a campaign up, and sees only what is public. */
export const HOST = "host";
export const PUBLIC = "public";

export interface Option {
  readonly id: string;
  readonly label: string;
  /** Why it cannot be picked. */
  readonly closed?: string;
  /** The same as a code, where something depends on the cause. */
  readonly cause?: string;
  /** What the player must confirm before it is taken. */
  readonly warning?: string;
  /** Taking it ends the game. The prompt's title says how. */
  readonly final?: boolean;
  readonly group?: string;
}

export interface Amount {
  readonly label: string;
  readonly least: number;
  readonly most: number;
}

export interface Field {
  readonly id: string;
  readonly label: string;
  readonly question: Question;
  /** An answer may leave it out. */
  readonly optional?: boolean;
}

export type Question =
  /** `otherwise` is the reason for any pick that is not listed. */
  | { readonly kind: "one"; readonly options: readonly Option[]; readonly otherwise?: string }
  | { readonly kind: "several"; readonly options: readonly Option[]; readonly least: number; readonly most: number }
  | { readonly kind: "amounts"; readonly amounts: readonly Amount[] }
  | { readonly kind: "text"; readonly limit: number }
  | { readonly kind: "form"; readonly fields: readonly Field[] };

/** What a prompt is about. Its id is made of these, and no rule takes an id apart again. */
export interface Topic {
  /** What kind of question it is: "report", "move", or "fix" for a correction. */
  readonly verb: string;
  /** The number of the battle that it belongs to. */
  readonly battle?: number;
  /** What or whom it is about, such as a force or a side. */
  readonly subject?: string;
  /** Tells apart several questions on one subject, such as the ways to change a refit. */
  readonly part?: string;
}

/** "report:3:light". Programs answer by these, so they never change. */
export function idOf({ verb, battle, subject, part }: Topic): string {
  let id = battle === undefined ? verb : `${verb}:${battle}`;
  if (subject !== undefined) id += `:${subject}`;
  return part === undefined ? id : `${id}:${part}`;
}

/** Whether `idOf` made the id from this verb. It serves where an id has come from outside, and its prompt is not at hand. */
export function hasVerb(id: string, verb: string): boolean {
  return id === verb || id.startsWith(`${verb}:`);
}

export interface Heading extends Topic {
  readonly side: Party;
  /** The one of the side's commanders whom it is for. A team-mate may answer too. */
  readonly commander?: Party;
  /** Everyone can tell that it is asked, so a refusal may say of whom. */
  readonly known?: boolean;
  readonly title: string;
  /** What everyone is told that the side is doing. A prompt without it is an offer that the game never waits for. */
  readonly awaited?: string;
  /** Why it cannot be answered at present. */
  readonly closed?: string;
}

/** What a game master is about when a correction is wanted. */
export type GmTask = "battles" | "calendar" | "people" | "map" | "forces" | "ledger" | "rules" | "game";

export interface Prompt extends Heading {
  readonly id: string;
  readonly question: Question;
  /** Every correction has one. */
  readonly task?: GmTask;
  /** What any answer would overwrite. The table asks before it sends one. */
  readonly overwrites?: string;
}

/** Each kind of question reads one of the first five fields. */
export interface Answer {
  readonly pick?: string;
  readonly picks?: readonly string[];
  readonly amounts?: readonly number[];
  readonly text?: string;
  readonly fields?: Readonly<Record<string, Answer | undefined>>;
  /** The player has seen the warning. */
  readonly confirmed?: boolean;
}

export function optionsOf(question: Question | undefined): readonly Option[] {
  return question?.kind === "one" || question?.kind === "several" ? question.options : [];
}

/** The ids of the options that can be picked. */
export function openPicks(question: Question | undefined): string[] {
  return optionsOf(question)
    .filter(({ closed }) => closed === undefined)
    .map(({ id }) => id);
}

export function fieldOf(question: Question | undefined, id: string): Question | undefined {
  return question?.kind === "form" ? question.fields.find((field) => field.id === id)?.question : undefined;
}

/** The fields of a form that every answer must fill. */
export function requiredIn({ fields }: Question & { kind: "form" }): Field[] {
  return fields.filter(({ optional }) => !optional);
}

/** One part of the answer to a form. */
export function partOf(answer: Answer, id: string): Answer {
  return answer.fields?.[id] ?? {};
}
