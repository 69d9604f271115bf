// What the host is asked in every mode before a game: a preset, any option, a name, or a whole campaign file.
import { pickIn, textIn } from "../../engine/forms";
import { decision, stay, type Decision } from "../../engine/game";
import { HOST, idOf, type Answer, type Question, type Topic } from "../../engine/prompt";
import { accept, refuse, type Result } from "../../lib/result";
import { FILE_LIMIT, readName } from "./campaign-file";
import type { OptionRule, Preset } from "./option-rules";
import { optionForm, readOption, withOption, type OptionTable } from "./option-table";

export interface NamedOptions<O> {
  readonly name: string;
  readonly options: O;
}

/** @noSelf */
export interface Setup<S extends NamedOptions<O>, O extends object> {
  readonly table: OptionTable<O>;
  /** The options that these settings have, where that is not all. */
  readonly rulesFor?: (settings: S) => readonly OptionRule[];
  readonly nameLimit?: number;
  readonly readFile: (text: string) => Result<S>;
  /** Why no game could be played with these settings. */
  readonly fault?: (settings: S) => string | undefined;
  /** What follows from a change, other than that of a whole file. */
  readonly afterChange?: (before: S, after: S) => S;
  /** Where a preset changes more than the options. */
  readonly withPreset?: (settings: S, preset: Preset<O>) => Result<S>;
  /** Where a mode's released prompts are named otherwise: their topics, and the field that picks an option. */
  readonly topic?: (what: string) => Topic | undefined;
  readonly optionField?: string;
}

const NAME_LIMIT = 60;

type Naming = Pick<Setup<never, never>, "topic">;

function topicOf({ topic }: Naming, what: string): Topic {
  return topic?.(what) ?? { verb: "design", subject: what };
}

/** The id of the prompt that changes `what`. */
export function settingId(setup: Naming, what: string): string {
  return idOf(topicOf(setup, what));
}

/** Asks the host for changes to one world's settings. */
export class SetupPrompts<F, S extends NamedOptions<O>, O extends object> {
  constructor(
    private readonly setup: Setup<S, O>,
    private readonly world: { settings: S },
  ) {}

  /** A prompt that changes some of the settings, unless that would leave them unplayable. */
  setting(
    what: string,
    title: string,
    question: Question,
    change: (answer: Answer) => Result<Partial<S>>,
  ): Decision<F> {
    const { setup, world } = this;
    return decision({ ...topicOf(setup, what), side: HOST, title }, question, (answer) => {
      const changed = change(answer);
      if (!changed.ok) return changed;
      // A whole file replaces the settings, so that nothing stays which it leaves out.
      const merged = { ...world.settings, ...changed.value };
      const settings = what === "file" ? (changed.value as S) : (setup.afterChange?.(world.settings, merged) ?? merged);
      const fault = setup.fault?.(settings);
      if (fault !== undefined) return refuse(fault);
      world.settings = settings;
      return stay();
    });
  }

  private preset(): Decision<F> {
    const { table, withPreset } = this.setup;
    const options = table.presets.map(({ id, label }) => ({ id, label }));
    return this.setting("preset", "Pick a preset", { kind: "one", options }, ({ pick }) => {
      const preset = table.presets.filter(({ id }) => id === pick)[0];
      const { settings } = this.world;
      const changed = { ...settings, options: table.withPreset(settings.options, preset) };
      return withPreset ? withPreset(changed, preset) : accept(changed);
    });
  }

  private option(): Decision<F> {
    const { table, rulesFor, optionField = "option" } = this.setup;
    const { settings } = this.world;
    const rules = rulesFor?.(settings) ?? table.rules;
    return this.setting("option", "Change a rule", optionForm(rules, [optionField, "text"]), (answer) => {
      const rule = rules.filter(({ id }) => id === pickIn(answer, optionField))[0];
      const value = readOption(rule, textIn(answer, "text"));
      return value.ok ? accept({ ...settings, options: withOption(settings.options, rule, value.value) }) : value;
    });
  }

  /** Those that every mode has. */
  shared(): Decision<F>[] {
    const { table, readFile, nameLimit = NAME_LIMIT } = this.setup;
    return [
      ...(table.presets.length > 0 ? [this.preset()] : []),
      this.option(),
      this.setting("name", "Name the game", { kind: "text", limit: 1000 }, ({ text = "" }) => {
        const name = readName(text, nameLimit);
        return name.ok ? accept({ ...this.world.settings, name: name.value }) : name;
      }),
      this.setting("file", "Paste a campaign file", { kind: "text", limit: FILE_LIMIT }, ({ text = "" }) =>
        readFile(text),
      ),
    ];
  }
}
