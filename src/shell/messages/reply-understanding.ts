// What a step means at this point of the game. It is tried as written, then without idle words, then without slips.
import { FIX, type Kinds } from "../../engine/game";
import { GM, optionsOf, type Party, type Prompt, type Question } from "../../engine/prompt";
import type { Session } from "../../engine/session";
import type { View } from "../../engine/view";
import { isCapitalised } from "../../lib/letter-case";
import { emptyRecord, isAscii, joined } from "../../lib/native";
import { accept, type Refusal, refuse, type Result } from "../../lib/result";
import { editsBetween, isSlipOf, nearest } from "../../lib/spelling";
import { clipped, cutAt, lowered, replaced, wordsIn } from "../../lib/text";
import { correctionPrompts, proposalPrompt } from "../gm/corrections";
import { HEDGES, WEAK_HEDGES } from "./english";
import { type Messages, ordersFor, ownPrompts } from "./orders";
import { listHas, numberIn, quoted, tokensOf, tokensOfLabel, withoutIdle, wordKey } from "./phrases";
import { Lexicon, plainStep, type ReplyStep, TEXTUAL } from "./reply-clauses";
import { declaredReading, idleIn, stepWordOf, usualReading } from "./reply-reading";
import type { Setting } from "./reply-sentences";
import { PASTING } from "./reply-steps";
import { type Read, SHARED_VERBS, type StepToRead, type Understood, type Verb } from "./verbs";

type Context<K extends Kinds> = Omit<StepToRead<K>, "verb" | "words" | "said">;

const IDLE = "a an some up over back new today tonight myself ourselves";
const SLIPS = 3;

function labelsIn(question: Question): string[] {
  if (question.kind === "form") return question.fields.flatMap((field) => labelsIn(field.question));
  return question.kind === "amounts"
    ? question.amounts.map(({ label }) => label)
    : optionsOf(question).map(({ label }) => label);
}

function isSettled(read: Read): read is Result<Understood> & { ok: true } {
  return read?.ok === true && read.value !== "wait";
}

/** It knows only what the writer could see before the reply. */
export class Understanding<K extends Kinds> implements Setting<K> {
  readonly lexicon: Lexicon<K>;
  readonly resuming: string;
  readonly gathering: readonly string[];
  readonly asksAssent: boolean;
  private readonly start: View<K>;
  private ordersText: string | undefined;
  private labelsText: string | undefined;
  private vocabulary: { known: Record<string, boolean | undefined>; names: string[] } | undefined;

  constructor(
    private readonly session: Session<K>,
    private readonly messages: Messages<K>,
    private readonly party: Party,
    private readonly now: number,
  ) {
    this.start = session.view(party);
    this.resuming = messages.resuming;
    const [own, shared] = [messages.verbs, SHARED_VERBS as readonly unknown[] as readonly Verb<K>[]];
    const verbs = [
      ...own,
      ...shared.filter(({ words }) => !own.some((verb) => verb.words.split(" ")[0] === words.split(" ")[0])),
    ];
    const asked = this.start.prompts.map((prompt) => stepWordOf(prompt)).join(" ");
    const keysOf = (parties: readonly Party[]): string =>
      parties.flatMap((one) => wordsIn(session.nameOf(one)).map((word) => wordKey(word))).join(" ");
    const players = keysOf([...session.rules.sides, ...session.commanders().map(({ id }) => id)]);
    const isGameWord = (token: string): boolean => this.words().known[token] === true;
    this.lexicon = new Lexicon(verbs, `${messages.otherVerbs} ${asked}`, keysOf([party]), players, isGameWord);
    const prompts = this.promptsIn(this.start);
    this.gathering = ["report", "order"].filter((verb) =>
      prompts.some((own) => own.verb === verb && own.battle !== undefined),
    );
    this.asksAssent = prompts.some(
      (own) =>
        (own.awaited !== undefined || own.id === "motion") &&
        listHas("confirm agree accept", optionsOf(own.question)[0]?.id ?? ""),
    );
    const putBack = session.hold();
    // The game moves on while the reply is applied.
    this.orders = () => {
      if (this.ordersText !== undefined) return this.ordersText;
      const goOn = session.hold();
      putBack();
      this.ordersText = ordersFor(session, messages, party, now).text;
      goOn();
      return this.ordersText;
    };
  }

  readonly orders: (this: void) => string;
  readonly labels: (this: void) => string = (): string =>
    (this.labelsText ??= lowered(
      joined(
        this.start.prompts.flatMap(({ question }) => labelsIn(question)),
        "\n",
      ),
    ));

  private words(): NonNullable<Understanding<K>["vocabulary"]> {
    if (this.vocabulary) return this.vocabulary;
    const [known, names] = [emptyRecord<boolean>(), [] as string[]];
    for (const word of cutAt(replaced(this.orders(), "\n", " "), " ")) {
      for (const token of known[word] ? [] : tokensOf(word)) {
        if (isCapitalised(word.startsWith("(") ? word.slice(1) : word) && !names.includes(token)) names.push(token);
        known[token] = true;
      }
    }
    this.vocabulary = { known, names };
    return this.vocabulary;
  }

  private promptsIn(view: View<K>): Prompt[] {
    const { session, party } = this;
    const motion = proposalPrompt(session, party, this.now);
    const own = ownPrompts(session, view);
    return motion ? [...own, motion] : own;
  }

  private attempt(step: ReplyStep, context: Context<K>): Read {
    const { messages, party, session } = this;
    const { verb, said, typed } = step;
    const declared = this.lexicon.verbFor(verb);
    const own = declared && (party !== GM || declared.gm === true || !declared.read) ? declared : undefined;
    const placeOf = (battle: number): string | undefined => messages.placeOf?.(context.view, battle);
    const lean = listHas(PASTING, verb) ? step.words : withoutIdle(step.words, `${IDLE} ${declared?.idle ?? ""}`);
    const wordings = lean.length < step.words.length ? [step.words, lean] : [step.words];
    let read: Read;
    for (const words of own ? wordings : []) {
      for (const bare of own?.battle && !step.loose ? [true, false] : [false]) {
        const next = own && declaredReading(own, { ...context, verb, said, words }, placeOf, bare);
        if (isSettled(next)) return next;
        if (bare || !own?.battle || step.loose) read = next;
      }
    }
    // A mode's refusal of its own verb is final. Any other word may be a prompt's verb, or start an option's label.
    const final = read !== undefined && own?.read !== undefined;
    const fixes = correctionPrompts(session, party, this.now).filter(
      (prompt) => prompt.verb === FIX && (party === GM || own?.picks === undefined || prompt.subject !== verb),
    );
    const phrases = [
      ...(typed.verb === "" || (final && typed.verb === verb) ? [] : [typed]),
      ...(final
        ? []
        : wordings.flatMap((words) => [said, verb === "choose" ? "" : verb].map((word) => ({ verb: word, words })))),
    ];
    let refusal: Read;
    for (const phrase of phrases) {
      const next = usualReading(phrase, [...context.prompts, ...fixes]);
      if (isSettled(next)) return next;
      refusal ??= next;
    }
    return read ?? refusal;
  }

  /** "Jedha" and "our base is Ilum" have no verb, and answer what is awaited. */
  private bareAnswer(step: ReplyStep, context: Context<K>): Read {
    const owed = context.prompts.filter(({ awaited }) => awaited !== undefined);
    if (owed.length === 0 || this.lexicon.isOrderly(step.words[0] ?? "no")) return undefined;
    const verb = this.gathering.includes(owed[0].verb) ? owed[0].verb : "";
    const words = withoutIdle(step.words, `${idleIn(owed[0])} it is`);
    // The start of a name is not enough here, since "Jed" may be a signature.
    const isWhole = (token: string): boolean => numberIn(token) !== undefined || this.lexicon.isGameWord(token);
    const tokens = tokensOf(words.join(" "));
    const clear = tokens.some((token) => token.length > 2) && tokens.every((token) => isWhole(token));
    return clear ? this.attempt(plainStep({ verb, words }), context) : undefined;
  }

  /** The one name that a word is a slip of, if the word is not one of the game's or the language's. */
  private corrected(word: string, view?: View<K>): string | undefined {
    const [key, { known, names }] = [wordKey(word), this.words()];
    if (known[key] || key.length < 4 || HEDGES.includes(key) || this.lexicon.knows(key)) return undefined;
    const offered = (view?.prompts ?? []).flatMap(({ title, question }) =>
      [title, ...labelsIn(question)].flatMap((label) => tokensOfLabel(label)),
    );
    const near =
      offered.includes(key) || (offered.includes(key.slice(0, -1)) && key.endsWith("s"))
        ? []
        : [...names, ...offered].filter((name) => isSlipOf(key, name));
    return near.length > 0 && near.every((name) => name === near[0])
      ? `${near[0]}${word.endsWith(",") ? "," : ""}`
      : undefined;
  }

  read(step: ReplyStep, context: Omit<Context<K>, "prompts">): Result<Understood> {
    const all = { ...context, prompts: this.promptsIn(context.view) };
    const first = step.words.includes("(maybe)") ? this.doubt(step) : this.attempt(step, all);
    if (isSettled(first)) return first;
    const bare = step.said === "" && !step.words.includes("(maybe)") ? this.bareAnswer(step, all) : undefined;
    if (isSettled(bare)) return bare;
    const words = step.words.slice(0, listHas(PASTING, step.verb) ? 0 : step.words.length);
    for (let [at, slips] = [0, 0]; at < words.length && slips < SLIPS && wordKey(words[at]) !== "note"; at++) {
      const name = this.corrected(words[at], context.view);
      if (name !== undefined) {
        [words[at], slips] = [name, slips + 1];
        const next = this.attempt({ ...step, words, typed: { verb: "", words } }, all);
        if (isSettled(next)) return next;
      }
    }
    return first?.ok === false ? (this.strange(step, true) ?? first) : (this.strange(step) ?? accept("wait"));
  }

  /** Whether the step answers a kind of question that was open for some battle. */
  isOfBattle({ verb }: ReplyStep): boolean {
    return this.start.prompts.some((prompt) => prompt.battle !== undefined && prompt.verb === verb);
  }

  private doubt({ verb, words, text }: ReplyStep): Refusal | undefined {
    const all = listHas(PASTING, verb) || TEXTUAL.includes(verb) ? [] : text.split(" ").map((word) => wordKey(word));
    const keys = all.slice(0, all.includes("note") ? all.indexOf("note") : all.length);
    const hedge = keys.find((key) => key !== verb && HEDGES.includes(key) && verb !== "due");
    if (hedge === undefined && !words.includes("(maybe)")) return undefined;
    return refuse(
      `That is a condition, a negation or a doubt${hedge === undefined ? "" : ` ("${hedge}")`}, and no order.`,
    );
  }

  /** Why a step that cannot be taken now could not be taken later either. With `refused`, only what says more than a refusal does. */
  strange(step: ReplyStep, refused = false): Refusal | undefined {
    const { verb, said, words, typed, loose } = step;
    const doubt = this.doubt(step);
    if (doubt) return doubt;
    if (verb === "assent" || verb === "dissent") return refuse("Nothing is being asked that yes or no would answer.");
    // "Place was packed" and "list let me down" only start like a step.
    const prose =
      !this.lexicon.verbFor(verb) && words.some((word) => listHas("was were me us i we you", wordKey(word)));
    if (
      verb !== "" &&
      !loose &&
      (refused ||
        (isAscii(step.text) && said === verb && !prose) ||
        listHas(`${PASTING} report dispute ${TEXTUAL.join(" ")}`, verb))
    )
      return undefined;
    if (this.lexicon.verbFor(verb)?.facts !== undefined)
      return refused ? undefined : refuse(`That belongs in one ${verb}, before its note, and none is awaited.`);
    const { known, names } = this.words();
    const isKnown = (token: string): boolean =>
      !(prose || WEAK_HEDGES.includes(token)) &&
      (known[token] === true ||
        numberIn(token) !== undefined ||
        listHas(`${IDLE} ${this.lexicon.verbFor(verb)?.idle ?? ""} and it`, token) ||
        names.some((name) => name.startsWith(token)) ||
        this.corrected(token) !== undefined);
    const unknown = verb === "" ? undefined : words.find((word) => !tokensOf(word).every((token) => isKnown(token)));
    if (verb !== "" && (unknown === undefined || wordKey(unknown) !== typed.verb))
      return unknown === undefined || refused ? undefined : refuse(`${quoted(unknown)} is not understood.`);
    if (typed.verb === "") return refuse("A step starts with one of the English words that the orders list.");
    const guess = nearest(typed.verb, this.lexicon.all());
    const advice =
      editsBetween(typed.verb, guess) <= 2 && !known[typed.verb]
        ? `Did you mean "${guess}"?`
        : "The orders list those that do.";
    return refuse(`"${clipped(typed.verb, 30)}" starts no step that fits. ${advice}`);
  }
}
