// How a mode declares its options: a line each, in groups.
import type { Json } from "../../lib/json-read";

export type OptionValue = string | number | boolean;

export interface OptionChoice<V = OptionValue> {
  /** As a campaign file spells it. */
  readonly value: V;
  /** As a player reads it. */
  readonly label: string;
  readonly help?: string;
}

/** @noSelf */
export interface OptionTraits {
  readonly help?: string;
  /** The game master cannot change it once the game has begun. */
  readonly fixed?: boolean;
  /** Turns another name for a value into the value. */
  readonly alias?: (typed: Json) => Json;
  /** Other options that follow from a value, as points follow from an edition. */
  readonly brings?: (value: OptionValue) => object;
}

/** An option has a `range`, `choices`, or neither and is on or off. Choices beside a range are only its usual values. */
export interface OptionRule<Id extends string = string, V = OptionValue> extends OptionTraits {
  readonly id: Id;
  readonly usual: V;
  /** A reply may name the option by this, so the words of a released label stay. */
  readonly label: string;
  readonly group?: string;
  readonly range?: readonly [number, number];
  readonly choices?: readonly OptionChoice<V>[];
}

/** The record that holds a value for each of these rules. */
export type OptionsOf<Rule extends OptionRule> = { readonly [R in Rule as R["id"]]: R["usual"] };

export function flag<Id extends string>(
  id: Id,
  usual: boolean,
  label: string,
  traits: OptionTraits = {},
): OptionRule<Id, boolean> {
  return { ...traits, id, usual, label };
}

export function amount<Id extends string>(
  id: Id,
  usual: number,
  range: readonly [number, number],
  label: string,
  traits: OptionTraits = {},
): OptionRule<Id, number> {
  return { ...traits, id, usual, range, label };
}

/** An amount with a button for each of its commonest values. */
export function offering<Rule extends OptionRule<string, number>>(rule: Rule, values: readonly number[]): Rule {
  return { ...rule, choices: values.map((value) => ({ value, label: `${value}` })) };
}

/** The first choice is the usual one. */
export function oneOf<Id extends string, const V extends string | number>(
  id: Id,
  label: string,
  choices: readonly (readonly [value: V, label: string, help?: string])[],
  traits: OptionTraits = {},
): OptionRule<Id, NoInfer<V>> {
  const all = choices.map((own) => ({ value: own[0], label: own[1], help: own[2] }));
  return { ...traits, id, usual: choices[0][0], label, choices: all };
}

/** The set-up sheet shows one group at a time. */
export function group<Rules extends readonly OptionRule[]>(name: string, rules: Rules): Rules[number][] {
  return rules.map((rule) => ({ ...rule, group: name }));
}

/** A set of options under one name. The host picks it first, and may then change any of them. */
export interface Preset<O> {
  readonly id: string;
  readonly label: string;
  readonly help: string;
  readonly values: Partial<O>;
}
