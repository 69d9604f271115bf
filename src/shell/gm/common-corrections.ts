// What several modes let a game master change, or a side give up, in the same way.
import { formOf, pickField, pickIn, textIn } from "../../engine/forms";
import {
  choice,
  correction,
  type Correction,
  type Decision,
  type Game,
  type GameKinds,
  stay,
  type Step,
} from "../../engine/game";
import { notice } from "../../engine/log";
import { GM, type Party } from "../../engine/prompt";
import { refuse } from "../../lib/result";
import type { OptionRule } from "../setup/option-rules";
import { optionForm, readOption, valueText, withOption } from "../setup/option-table";

/** The name of a party that is no side. */
export function officialName(party: Party): string {
  return party === GM ? "The game master" : "The host";
}

/** The same corrections, closed for this reason if there is one. */
export function closedIf<F>(closed: string | undefined, fixes: readonly Correction<F>[]): readonly Correction<F>[] {
  return closed === undefined ? fixes : fixes.map((fix) => ({ ...fix, prompt: { ...fix.prompt, closed } }));
}

/** @noSelf */
export interface HouseRules<O> {
  readonly rules: readonly OptionRule[];
  readonly options: O;
  /** The released names of the form's two fields. */
  readonly fields: readonly [rule: string, value: string];
  /** When a change takes effect, if not at once: "from the next round". */
  readonly when?: string;
  /** Why the game as it stands cannot have these options. */
  readonly fault?: (options: O, changed: OptionRule) => string | undefined;
  readonly adopt: (options: O) => void;
}

export function ruleCorrection<F, O extends object>(game: Game<GameKinds>, house: HouseRules<O>): Correction<F> {
  const { rules, fields, when } = house;
  const title = when === undefined ? "Change a house rule" : `Change a house rule, ${when}`;
  return correction("rules", "rule", title, optionForm(rules, fields, true), (answer) => {
    const rule = rules.filter(({ id }) => id === pickIn(answer, fields[0]))[0];
    const value = readOption(rule, textIn(answer, fields[1]));
    if (!value.ok) return value;
    const options = withOption(house.options, rule, value.value);
    const fault = house.fault?.(options, rule);
    if (fault !== undefined) return refuse(fault);
    notice(
      game,
      `A house rule changes${when === undefined ? "" : ` ${when}`}. ${rule.label}: ${valueText(rule, value.value)}.`,
    );
    house.adopt(options);
    return stay();
  });
}

/** `score` ends the game as it stands. `how` says by what, as in "by planets, then income". */
export function endCorrection<F>(game: Game<GameKinds>, how: string, score: () => void): Correction<F> {
  const now = { id: "now", label: "Score it now", warning: `This ends the campaign, which is scored ${how}.` };
  return correction("game", "end", "End the campaign early", formOf([pickField("when", "The end", [now])]), () => {
    notice(game, "The campaign is ended early.");
    score();
    return stay();
  });
}

/** `outcome` is who wins then, as in "Dark wins". */
export function concession<F>(side: Party, outcome: string, end: () => void): Decision<F> {
  const take = (): Step<F> => {
    end();
    return stay();
  };
  return choice({ verb: "concede", subject: side, side, title: "Concede" }, [
    { id: "concede", label: "Concede the campaign", warning: `Conceding ends the campaign, and ${outcome}.`, take },
  ]);
}
