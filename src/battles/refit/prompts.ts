// The prompts of a refit. The first takes the plan; the others change it, and are named after it.
import { choice, type Choice, decision, type Decision, lazyChoice, type Outcome, stay } from "../../engine/game";
import { type Answer, type Heading, type Option, partOf, type Question, type Topic } from "../../engine/prompt";
import { distinctBy, removedAt, replacedAt } from "../../lib/collections";
import { refuse, type Result } from "../../lib/result";
import { trimmed, wholeNumber } from "../../lib/text";
import { sourceOf } from "../../lists/catalogue/catalogue";
import { isHomebrew } from "../../lists/catalogue/characters";
import { readUnits, recruits, withUpgrade } from "../../lists/catalogue/recruits";
import { corrected } from "../../lists/change";
import { COST_LIMIT } from "../../lists/read/draft";
import { PASTE_LIMIT, readFor } from "../../lists/read/read";
import { charactersIn, type FieldedUnit, unitLabel, unitLine } from "../fielded-list";
import { type Bar, committed, namesFault, overLimit, planFrom, type Refit, TERMS, unitLimit, withUnits } from "./refit";

/** @noSelf */
export interface RefitRules<F> {
  readonly awaited?: string;
  /** The battle that it prepares for. */
  readonly battle?: number;
  readonly bar: Bar;
  /** Ships and units from the side's staging area. */
  readonly spares: readonly FieldedUnit[];
  /** Why the plan cannot be taken as it stands. */
  readonly fault: string | undefined;
  readonly keep: (refit: Refit) => void;
  readonly finish: () => Outcome<F>;
  readonly cancel?: () => Outcome<F>;
}

const SPARES = "Staged and spare";
const LINE: Question = { kind: "text", limit: 2000 };

/** A list that is being staged is under review. Any other refit is asked under the name of its purpose. */
export function refitTopic({ purpose, side, commander }: Refit, battle?: number): Topic {
  return {
    verb: purpose === "stage" ? "review" : purpose,
    battle,
    subject: battle === undefined ? (commander ?? side) : side,
  };
}

function heading<F>(refit: Refit, { battle }: RefitRules<F>, part: string, title: string): Heading {
  return { ...refitTopic(refit, battle), part, side: refit.side, commander: refit.commander, title };
}

/** Keeps a changed plan if it breaks no term. A plan that was over its limit may stay so while it is corrected. */
function revise<F>(refit: Refit, rules: RefitRules<F>, units: readonly FieldedUnit[]): Outcome<F> {
  const next = withUnits(refit, units);
  const grown = units.length > refit.plan.units.length;
  if (grown && units.length > Math.max(unitLimit(refit), refit.base.length)) {
    return refuse(`A force holds at most ${unitLimit(refit)} units.`);
  }
  const dearer = TERMS[refit.purpose].grows && committed(next) > committed(refit);
  const fault = namesFault(next, rules.bar) ?? (dearer ? overLimit(next) : undefined);
  if (fault !== undefined) return refuse(fault);
  rules.keep(next);
  return stay();
}

/** Never refused, even when the force as it stood is over a limit that has since been lowered. */
function goBack<F>(refit: Refit, rules: RefitRules<F>, units: readonly FieldedUnit[]): Outcome<F> {
  rules.keep(withUnits(refit, units));
  return stay();
}

function reviseIf<F>(refit: Refit, rules: RefitRules<F>, units: Result<readonly FieldedUnit[]>): Outcome<F> {
  return units.ok ? revise(refit, rules, units.value) : units;
}

function unitOptions(refit: Refit): Option[] {
  return refit.plan.units.map((unit, at) => ({ id: `${at}`, label: unitLabel(unit) }));
}

function unitAndText(refit: Refit, label: string): Question {
  const unit = { id: "unit", label: "Unit", question: { kind: "one", options: unitOptions(refit) } } as const;
  return { kind: "form", fields: [unit, { id: "text", label, question: LINE }] };
}

function indexIn(answer: Answer): number {
  return wholeNumber(answer.pick ?? "") ?? 0;
}

function recruitChoices<F>(refit: Refit, rules: RefitRules<F>): Choice<F>[] {
  const { names } = TERMS[refit.purpose];
  const room = refit.limit - committed(refit);
  const inPlan = charactersIn(refit.plan.units).map(({ name }) => name);
  const allowed = (unit: FieldedUnit): boolean => names || charactersIn([unit]).length === 0;
  const spares = distinctBy(
    rules.spares.filter((unit) => allowed(unit)),
    (unit) => unitLine(unit),
  );
  const units = [...spares, ...recruits(refit.edition, refit.factions).filter((unit) => allowed(unit))];
  const closed = (unit: FieldedUnit): string | undefined => {
    for (const character of charactersIn([unit])) {
      const reason = inPlan.includes(character.name)
        ? `${character.name} is already in this list.`
        : rules.bar.against(character);
      if (reason !== undefined) return reason;
    }
    return unit.points > room
      ? `${unit.name} costs ${unit.points}, and ${Math.max(0, room)} points are free.`
      : undefined;
  };
  return units.map((unit, at) => ({
    id: `${at}`,
    label: at < spares.length ? unitLine(unit) : `${unit.name} (${unit.points})`,
    group: at < spares.length ? SPARES : (unit.ship ?? unit.rank ?? "Other"),
    closed: closed(unit),
    take: () => revise(refit, rules, [...refit.plan.units, unit]),
  }));
}

function add<F>(refit: Refit, rules: RefitRules<F>): Decision<F> {
  return lazyChoice(heading(refit, rules, "add", "Add a unit"), () => recruitChoices(refit, rules));
}

function remove<F>(refit: Refit, rules: RefitRules<F>): Decision<F> {
  const { grows, free } = TERMS[refit.purpose];
  const options = unitOptions(refit).slice(grows && !free ? refit.base.length : 0);
  return decision(heading(refit, rules, "remove", "Remove a unit"), { kind: "one", options }, (answer) => {
    rules.keep(withUnits(refit, removedAt(refit.plan.units, indexIn(answer))));
    return stay();
  });
}

function typed<F>(refit: Refit, rules: RefitRules<F>): Decision<F> {
  const title = "Type the units to add, one a line: Name + Upgrade + Upgrade, with (cost) after any homebrew";
  return decision(heading(refit, rules, "type", title), LINE, ({ text }) => {
    const units = readUnits(text ?? "", refit.edition, refit.factions);
    return units.ok ? revise(refit, rules, [...refit.plan.units, ...units.value]) : units;
  });
}

function pasted<F>(refit: Refit, rules: RefitRules<F>): Decision<F> {
  const title = "Paste the whole new list from your builder";
  return decision(heading(refit, rules, "paste", title), { kind: "text", limit: PASTE_LIMIT }, ({ text }) => {
    const read = readFor(text ?? "", [refit.edition], refit.plan.factions);
    if (!read.ok) return read;
    const own = [...refit.factions, ...refit.plan.factions];
    if (read.value.roster.factions.some((faction) => !own.includes(faction))) {
      return refuse("That list is of another faction than this force.");
    }
    return reviseIf(refit, rules, planFrom(refit, read.value.roster.units));
  });
}

function upgrade<F>(refit: Refit, rules: RefitRules<F>): Decision<F> {
  const title = "Type the upgrade to add, with (cost) after any homebrew";
  return decision(heading(refit, rules, "upgrade", title), unitAndText(refit, "Upgrade"), (answer) => {
    const at = indexIn(partOf(answer, "unit"));
    const unit = withUpgrade(refit.plan.units[at], partOf(answer, "text").text ?? "", refit.edition);
    return unit.ok ? revise(refit, rules, replacedAt(refit.plan.units, at, unit.value)) : unit;
  });
}

/** A list being staged may hold costs that the catalogue has wrong, and cards that it lacks (G7.4). */
function corrections<F>(refit: Refit, rules: RefitRules<F>): Decision<F>[] {
  const correct = (at: number, change: { points?: number; named?: boolean }): Outcome<F> => {
    rules.keep({ ...refit, plan: corrected(refit.plan, at, change) });
    return stay();
  };
  return [
    decision(
      heading(refit, rules, "cost", "Type its cost, upgrades included"),
      unitAndText(refit, "Cost"),
      (answer) => {
        const points = wholeNumber(trimmed(partOf(answer, "text").text ?? "")) ?? 0;
        if (points < 1 || points > COST_LIMIT) return refuse(`A cost is a whole number from 1 to ${COST_LIMIT}.`);
        return correct(indexIn(partOf(answer, "unit")), { points });
      },
    ),
    choice(
      heading(refit, rules, "named", "Mark as named or unnamed"),
      refit.plan.units.map((unit, at): Choice<F> => {
        const named = unit.named !== undefined;
        const settled = `The catalogue says that ${unit.name} is ${named ? "named" : "unnamed"}.`;
        const closed = isHomebrew(sourceOf(refit.edition), unit) ? undefined : settled;
        return { id: `${at}`, label: unitLabel(unit), closed, take: () => correct(at, { named: !named }) };
      }),
    ),
  ];
}

export function refitDecisions<F>(refit: Refit, rules: RefitRules<F>): Decision<F>[] {
  const { side, commander, title, purpose } = refit;
  const terms = TERMS[purpose];
  const choices: Choice<F>[] = [{ id: "accept", label: "Accept", closed: rules.fault, take: rules.finish }];
  const back = (id: string, label: string, units: readonly FieldedUnit[]): Choice<F> => ({
    id,
    label,
    take: () => goBack(refit, rules, units),
  });
  if (rules.cancel) choices.push({ id: "cancel", label: "Discard", take: rules.cancel });
  else if (terms.free || !refit.proposal) choices.push(back("reset", "Start over", refit.base));
  else {
    choices.push(back("reset", terms.grows ? "Drop all new units" : "Put all units back", refit.base));
    choices.push(back("restart", "Start over", refit.proposal.units));
  }
  const decisions = [
    choice({ ...refitTopic(refit, rules.battle), side, commander, title, awaited: rules.awaited }, choices),
    remove(refit, rules),
  ];
  if (terms.grows) decisions.push(add(refit, rules), typed(refit, rules));
  if (terms.upgrades) decisions.push(upgrade(refit, rules));
  if (!terms.free) return [...decisions, pasted(refit, rules)];
  // Who is named is settled when a list is staged, or an update could make a pilot immortal.
  return [...decisions, ...corrections(refit, rules).slice(0, purpose === "stage" ? 2 : 1)];
}
