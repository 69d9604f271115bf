// A report as a code, in the form of every other battle's: GC-campaign-battle-fingerprint-result-checksum.
import { checksum, signs, type Code } from "../../../battles/result-code";
import { CODE_SIGNS } from "../../../engine/dice";
import { charAt } from "../../../lib/native";
import { lowered } from "../../../lib/text";
import { enemyOf, SIDES, THEATRES, UNIT_TYPES } from "../setup/units";
import type { Briefing } from "./battle-orders";
import { fatesOf, reportFault, shifted, untouched, type Report } from "./report";

/** Tells this battle from another that had its number before a rewind. */
function fingerprint({ turn, theatre, attacker, groups, containers }: Briefing): string {
  let sum = turn;
  const add = (value: number): void => {
    sum = (sum * 131 + value) % 32749;
  };
  for (const value of [THEATRES.indexOf(theatre), SIDES.indexOf(attacker), containers.rebels, containers.empire])
    add(value);
  for (const { type, cards, ids } of groups) {
    add(UNIT_TYPES.indexOf(type) * 8 + cards.length);
    for (const id of ids) add(id);
  }
  return signs(sum, 3);
}

/** The signs that a count up to `most` needs. */
function widthOf(most: number): number {
  return most === 0 ? 0 : 1 + widthOf(Math.floor(most / 32));
}

/** A lone unit takes one sign for its fate, and a group a count for each fate but the first. */
export function resultCode(campaign: string, briefing: Briefing, { tallies, retrieved }: Report): string {
  let result = "";
  briefing.groups.forEach((group, at) => {
    const [fates, count] = [fatesOf(briefing, group), group.ids.length];
    if (count === 1)
      result += signs(
        fates.findIndex((fate) => tallies[at][fate] === 1),
        1,
      );
    else for (const fate of fates.slice(1)) result += signs(tallies[at][fate], widthOf(count));
  });
  for (const side of SIDES) result += signs(retrieved[side], widthOf(briefing.containers[enemyOf(side)]));
  const body = `${campaign}-${briefing.number}-${fingerprint(briefing)}-${result}`;
  return `GC-${body}-${checksum(body)}`;
}

/** The report that a code holds, if it was made for this very battle. */
export function reportFrom(code: Code, briefing: Briefing): Report | undefined {
  if (code.fingerprint !== lowered(fingerprint(briefing))) return undefined;
  const known = lowered(CODE_SIGNS);
  let [read, sound] = [0, true];
  const next = (most: number): number => {
    let value = 0;
    for (let i = widthOf(most); i > 0; i--) value = value * 32 + known.indexOf(charAt(code.result, read++));
    if (value < 0 || value > most) sound = false;
    return sound ? value : 0;
  };
  const tallies = briefing.groups.map((group) => {
    const [fates, count] = [fatesOf(briefing, group), group.ids.length];
    let tally = untouched(group);
    if (count === 1) return shifted(tally, fates[0], fates[next(fates.length - 1)], 1);
    for (const fate of fates.slice(1)) tally = shifted(tally, fates[0], fate, next(count));
    if (tally[fates[0]] < 0) sound = false;
    return tally;
  });
  const rebels = next(briefing.containers.empire);
  const report = { tallies, retrieved: { rebels, empire: next(briefing.containers.rebels) } };
  return sound && read === code.result.length && reportFault(briefing, report) === undefined ? report : undefined;
}
