// A mode's options. Its campaign file, set-up sheet, notebook, game master's form and the manual all come from this.
import { formOf, pickField, textField } from "../../engine/forms";
import type { Question } from "../../engine/prompt";
import { present } from "../../lib/collections";
import type { Json, JsonRecord } from "../../lib/json-read";
import { writeJson } from "../../lib/json-write";
import { accept, type Result } from "../../lib/result";
import { spelt } from "../../lib/spelling";
import { readFlag, readNumber, readOneOf, type SettingsReader } from "./campaign-file";
import type { OptionRule, OptionValue, Preset } from "./option-rules";

type Values = Readonly<Record<string, OptionValue | undefined>>;

/** A value from a file or typed at the table. A choice may also be given in the words that the panel uses. */
export function readOption({ id, range, choices, alias }: OptionRule, typed: Json): Result<OptionValue> {
  if (range) return readNumber(typed, range);
  if (!choices) return readFlag(typed);
  const worded = choices.find(({ label }) => typeof typed === "string" && spelt(typed, [label]) !== undefined);
  const given = worded?.value ?? alias?.(typed) ?? typed;
  const values = choices.map(({ value }) => `${value}`);
  const pick = readOneOf(typeof given === "number" ? `${given}` : given, values, `choice for ${id}`);
  return pick.ok ? accept(choices[values.indexOf(pick.value)].value) : pick;
}

/** A value as a player reads it. */
export function valueText({ choices }: OptionRule, value: OptionValue): string {
  if (typeof value === "boolean") return value ? "on" : "off";
  return choices?.find((own) => own.value === value)?.label ?? `${value}`;
}

export function valueIn(options: object, { id, usual }: OptionRule): OptionValue {
  return (options as Values)[id] ?? usual;
}

export function withOption<O extends object>(options: O, rule: OptionRule, value: OptionValue): O {
  return { ...options, ...(rule.brings?.(value) ?? {}), [rule.id]: value };
}

/** The form that names one of these rules and its new value. Once the game has `begun`, a fixed rule is closed. */
export function optionForm(
  rules: readonly OptionRule[],
  [ruleField, valueField]: readonly string[],
  begun = false,
): Question {
  const options = rules.map(({ id, label, group, fixed }) => {
    const closed = begun && fixed ? `${label} cannot change once the game has begun.` : undefined;
    return { id, label, group, closed };
  });
  return formOf([pickField(ruleField, "Rule", options), textField(valueField, "New value")]);
}

export class OptionTable<O extends object> {
  readonly defaults: O;
  /** A rule that brings others comes first, so that a value which is given for one of those wins. */
  private readonly inOrder: readonly OptionRule[];

  constructor(
    readonly rules: readonly OptionRule[],
    readonly presets: readonly Preset<O>[] = [],
  ) {
    const defaults: Record<string, OptionValue> = {};
    for (const { id, usual } of rules) defaults[id] = usual;
    this.defaults = defaults as O;
    this.inOrder = [...rules.filter(({ brings }) => brings), ...rules.filter(({ brings }) => !brings)];
  }

  rule(id: string): OptionRule {
    return present(
      this.rules.find((rule) => rule.id === id),
      `the option ${id}`,
    );
  }

  with<Id extends keyof O & string>(options: O, id: Id, value: O[Id]): O {
    return withOption(options, this.rule(id), value as OptionValue);
  }

  /** What the presets settle between them. An edition is the players' own choice, unless a preset names one. */
  private presetRules(): OptionRule[] {
    return this.inOrder.filter(
      ({ id, brings }) => !brings && this.presets.some(({ values }) => (values as Values)[id] !== undefined),
    );
  }

  /** It takes the place of whichever preset was picked before. */
  withPreset(options: O, { values }: Preset<O>): O {
    const editions = this.inOrder.filter(
      ({ id, brings }) => brings !== undefined && (values as Values)[id] !== undefined,
    );
    let next = options;
    for (const rule of editions) next = withOption(next, rule, valueIn(values, rule));
    const usual = this.usualBeside(next);
    for (const rule of this.presetRules()) next = withOption(next, rule, valueIn({ ...usual, ...values }, rule));
    return next;
  }

  presetOf(options: O): Preset<O> | undefined {
    const [rules, usual] = [this.presetRules(), this.usualBeside(options)];
    return this.presets.find(({ values }) => {
      const wanted = { ...usual, ...values };
      return rules.every((rule) => valueIn(options, rule) === valueIn(wanted, rule));
    });
  }

  /** The defaults, with the points and the like that follow from these options' editions. */
  private usualBeside(options: O): O {
    let usual = this.defaults;
    for (const rule of this.rules) usual = { ...usual, ...rule.brings?.(valueIn(options, rule)) };
    return usual;
  }

  /** The preset that a campaign file names under `key`. */
  presetIn(file: SettingsReader, top: JsonRecord, key = "preset"): Preset<O> | undefined {
    const ids = this.presets.map(({ id }) => id);
    const id = file.take(key, top[key], (value) => readOneOf(value, ids, `choice for ${key}`), "");
    return this.presets.find((preset) => preset.id === id);
  }

  /** A campaign file's `options`, over those that hold without it. `read` may be stricter than the table. */
  readFile(file: SettingsReader, value: Json | undefined, start: O, read = readOption): O {
    const given = file.record(
      "options",
      value,
      this.rules.map(({ id }) => id),
      "option",
    );
    let options = start;
    for (const rule of this.inOrder.filter(({ id }) => given[id] !== undefined)) {
      const own = file.take(`options, ${rule.id}`, given[rule.id], (typed) => read(rule, typed), rule.usual);
      options = withOption(options, rule, own);
    }
    return options;
  }

  /** The member of a campaign file that reads back as these options. */
  writeFile(options: O, rules = this.rules): string {
    const lines = rules.map((rule) => `    "${rule.id}": ${writeJson(valueIn(options, rule))}`);
    return `"options": {\n${lines.join(",\n")}\n  }`;
  }

  /** For the notebook: each rule that this game plays otherwise than usual. */
  houseRules(options: O): string[] {
    const usual = this.usualBeside(options);
    return this.rules
      .filter((rule) => valueIn(options, rule) !== valueIn(usual, rule))
      .map(
        (rule) =>
          `${rule.label}: ${valueText(rule, valueIn(options, rule))} (usually ${valueText(rule, valueIn(usual, rule))}).`,
      );
  }
}
