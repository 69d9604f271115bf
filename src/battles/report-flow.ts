// The one way in which every mode's battles are reported: one side files, and the other confirms, rejects or disputes.
import { formOf, textField, textIn } from "../engine/forms";
import {
  choice,
  type Choice,
  decision,
  type Decision,
  type Ending,
  type Game,
  type GameKinds,
  type Outcome,
  type Step,
} from "../engine/game";
import { bookmark } from "../engine/gm-records";
import { record } from "../engine/log";
import type { Heading, Party } from "../engine/prompt";
import { present } from "../lib/collections";
import { withLazy } from "../lib/native";
import { refuse } from "../lib/result";
import { capitalised, lowered } from "../lib/text";
import { readText } from "../shell/setup/campaign-file";
import { type Code, CODE_LIMIT, readCode } from "./codes";
import type { Filed, ReportEvent, ReportFormat, ReportStage } from "./reporting";

const NOTE_LIMIT = 200;
const NOTE = textField("text", "Note", 1000);
const OPTIONAL_NOTE = { ...NOTE, optional: true };

/**
 * One battle, as its mode hands it to the flow.
 * @noSelf
 */
export interface ReportedBattle<F, B, R, S extends Party> {
  readonly game: Game<GameKinds>;
  readonly number: number;
  /** What it is called, where that is not "battle" and its number. */
  readonly called?: string;
  readonly format: ReportFormat<B, R>;
  readonly briefing: () => B;
  /** Who fights it, team by team. One of another team than the reporter's checks the report. */
  readonly teams: readonly (readonly S[])[];
  readonly nameOf: (side: S) => string;
  /** Whom the log names in the side's place, if anyone. */
  readonly personOf?: (side: S) => string | undefined;
  /** Who answers for a side, where that may be another party. */
  readonly playerOf?: (side: S) => Party;
  /** The ids of the prompts that follow a report name the battle, or the side that is asked, or both. */
  readonly ids: "battle" | "side" | "both";
  readonly withdrawVerb?: string;
  readonly stage: ReportStage;
  readonly filed: Filed<R, S>;
  /** Stores the battle's new stage and records, and gives the game's next step. */
  readonly change: (stage: ReportStage, filed: Filed<R, S>) => Step<F>;
  /** Nobody is there to check a report, so it stands at once. */
  readonly unchecked?: boolean;
  /** What a player must know before letting this report stand. */
  readonly warning?: (report: R) => string | undefined;
  /** How the game would end, if this report stood. */
  readonly ending?: (report: R) => Ending | undefined;
}

/** Why a result code names no battle that is open. */
export type Unreported = "settled" | "unknown";

export class ReportFlow<F, B, R, S extends Party> {
  readonly called: string;

  constructor(readonly battle: ReportedBattle<F, B, R, S>) {
    this.called = battle.called ?? `battle ${battle.number}`;
  }

  private heading(verb: string, fighter: S, title: string, awaited?: string): Heading {
    const { number, ids, playerOf } = this.battle;
    const side = playerOf ? playerOf(fighter) : fighter;
    const bothAreAsked = verb === "report" || verb === "yield";
    const subject = ids !== "battle" || bothAreAsked ? side : undefined;
    return { verb, battle: ids === "side" ? undefined : number, subject, side, title, awaited };
  }

  private log(side: S, verdict: ReportEvent["verdict"], report?: R, note = "", mark?: string): void {
    const { game, number, called } = this.battle;
    const summary = report === undefined ? undefined : this.summary(report);
    const event: ReportEvent = {
      kind: "reported",
      number,
      called,
      side,
      by: this.battle.personOf?.(side),
      verdict,
      summary,
      note: note === "" ? undefined : note,
      mark,
    };
    record(game, event);
  }

  summary(report: R): string {
    return this.battle.format.summary(this.battle.briefing(), report);
  }

  file(side: S, report: R, typed = ""): Outcome<F> {
    const { game, number, format, briefing, change, unchecked } = this.battle;
    const fault = format.fault(briefing(), report);
    if (fault !== undefined) return refuse(fault);
    const note = readText(typed, NOTE_LIMIT);
    if (!note.ok) return note;
    const filed = { report, reporter: side, reportNote: note.value };
    if (unchecked) {
      // The result follows in the log, so only a note needs a line of its own.
      if (note.value !== "") this.log(side, "filed", undefined, note.value);
      return change("confirmed", filed);
    }
    // A report that turns out wrong is put right by going back to where it could still be rejected.
    const key = `report ${number}`;
    this.log(side, "filed", report, note.value, key);
    bookmark(game, { group: "report", key, label: `the report of ${this.called}, before it was confirmed` }, 2);
    return change("reported", filed);
  }

  /** The form by which a side reports. With `awaited`, the game waits for that side. */
  reporting(side: S, awaited?: string): Decision<F> {
    const { format, briefing } = this.battle;
    const briefed = briefing();
    const question = withLazy({ kind: "form" } as const, "fields", () => [...format.fields(briefed), OPTIONAL_NOTE]);
    return decision(this.heading("report", side, `Report ${this.called}`, awaited), question, (answer) =>
      this.file(side, format.read(briefing(), answer), textIn(answer, "text")),
    );
  }

  fileCode(side: S, code: Code): Outcome<F> {
    const { number, format, briefing, stage } = this.battle;
    const report = code.battle === number ? format.code?.read(code, briefing()) : undefined;
    if (report === undefined) return staleCode(code, "unknown");
    return stage === "fighting"
      ? this.file(side, report)
      : refuse(`Battle ${number} has already been reported.`, "stale");
  }

  /** Lets a report stand, or with none has the battle reported again. */
  settle(report: R | undefined): Step<F> {
    return report === undefined ? this.battle.change("fighting", {}) : this.battle.change("confirmed", { report });
  }

  /** A prompt whose first option lets `report` stand. It says so if that ends the game. */
  private accepting(heading: Heading, report: R | undefined, choices: readonly Choice<F>[]): Decision<F> {
    const { warning, ending } = this.battle;
    const end = report === undefined ? undefined : ending?.(report);
    const title = end ? `${heading.title} That report ends the game. ${end.reason}` : heading.title;
    const first = { ...choices[0], warning: report === undefined ? undefined : warning?.(report), final: end && true };
    return choice({ ...heading, title }, [first, ...choices.slice(1)]);
  }

  private settingAside(side: S, id: string, verdict: "rejected" | "withdrawn"): Choice<F> {
    const take = (): Step<F> => {
      this.log(side, verdict);
      return this.settle(undefined);
    };
    return { id, label: verdict === "rejected" ? "Reject the report" : "Withdraw the report", take };
  }

  private confirming(side: S, report: R): Decision<F> {
    const heading = this.heading(
      "confirm",
      side,
      `Is this how ${this.called} ended?`,
      `checking the report of ${this.called}`,
    );
    return this.accepting(heading, report, [
      { id: "confirm", label: "Confirm the report", take: () => this.settle(report) },
      this.settingAside(side, "reject", "rejected"),
    ]);
  }

  /** A rejection with a note and the side's own report, between which the game master decides. */
  private disputing(side: S, report: R): Decision<F> {
    const { format, briefing, change } = this.battle;
    const fields = format.fields(briefing());
    const heading = this.heading("dispute", side, "Say what is wrong with the report. Everyone sees this note.");
    return decision(heading, formOf([...fields, NOTE]), (answer) => {
      const counter = fields.length > 0 ? format.read(briefing(), answer) : undefined;
      const fault = counter === undefined ? undefined : this.counterFault(report, counter);
      if (fault !== undefined) return refuse(fault);
      const note = readText(textIn(answer, "text"), NOTE_LIMIT);
      if (!note.ok) return note;
      this.log(side, "disputed", counter, note.value);
      return change("disputed", { disputer: side, counter, note: note.value });
    });
  }

  private counterFault(report: R, counter: R): string | undefined {
    const { format } = this.battle;
    const briefing = this.battle.briefing();
    const fault = format.fault(briefing, counter);
    if (fault !== undefined) return fault;
    const told = (own: R): string => `${format.code?.write("", briefing, own) ?? ""} ${this.summary(own)}`;
    const same = format.code && told(counter) === told(report);
    return same ? "That is the same as the report. Change the winner or the losses, or confirm it." : undefined;
  }

  /** The two sides of a dispute, the reporter first, each with its own report. */
  claims(): { readonly side: S; readonly report?: R }[] {
    const { reporter, report, disputer, counter } = this.battle.filed;
    return [
      { side: present(reporter, "the reporter"), report },
      { side: present(disputer, "the disputer"), report: counter },
    ];
  }

  /** Either side can end a dispute by giving way. */
  private yielding(side: S, to: S, report: R | undefined): Decision<F> {
    const take = (): Step<F> => {
      this.log(side, "yielded");
      return this.settle(report);
    };
    const awaited = `in dispute over ${this.called}, for the game master to decide`;
    const heading = this.heading("yield", side, `${capitalised(this.called)} is disputed.`, awaited);
    const label =
      report === undefined ? "Give way, and report it again" : `Give way to ${this.battle.nameOf(to)}'s report`;
    return this.accepting(heading, report, [{ id: "yield", label, take }]);
  }

  /** What a side is asked once a report has been filed. */
  checking(side: S): Decision<F>[] {
    const { stage, filed, teams, withdrawVerb = "withdraw" } = this.battle;
    if (stage === "disputed") {
      const [first, second] = this.claims();
      const other = side === first.side ? second : side === second.side ? first : undefined;
      return other ? [this.yielding(side, other.side, other.report)] : [];
    }
    if (stage !== "reported") return [];
    const [report, reporter] = [present(filed.report, "the report"), present(filed.reporter, "the reporter")];
    const isReporter = teams.some((team) => team.includes(side) && team.includes(reporter));
    if (!isReporter) return [this.confirming(side, report), this.disputing(side, report)];
    const heading = this.heading(withdrawVerb, side, `Your report of ${this.called}`);
    return [choice(heading, [this.settingAside(side, withdrawVerb, "withdrawn")])];
  }
}

export function staleCode({ battle }: Code, why: Unreported): Outcome<never> {
  return refuse(
    why === "settled"
      ? `That result is stale: battle ${battle} is already settled.`
      : `That result is stale: it is of a battle ${battle} from before a rewind or an older save.`,
    "stale",
  );
}

/** Asks for a result code that starts with `prefix`, and gives one of this campaign to `file`. */
export function codeDecision<F>(
  game: { readonly id: string },
  topic: Pick<Heading, "side" | "battle">,
  prefix: string,
  file: (code: Code) => Outcome<F>,
): Decision<F> {
  const { side, battle } = topic;
  const heading = { verb: "code", battle, subject: side, side, title: "Paste the battle's result code" };
  return decision(heading, { kind: "text", limit: CODE_LIMIT }, ({ text = "" }) => {
    const code = readCode(text, prefix);
    if (!code.ok) return code;
    if (code.value.campaign === lowered(game.id)) return file(code.value);
    return refuse(`That result of battle ${code.value.battle} belongs to another campaign.`, "foreign");
  });
}
