// A report as a code, in the form of every other battle's: GC-campaign-battle-fingerprint-result-checksum.
import { type Code, codeOf, CountReader, countSigns, GALACTIC, signs } from "../../../battles/codes";
import { lowered } from "../../../lib/text";
import { enemyOf, SIDES, THEATRES, UNIT_TYPES } from "../setup/units";
import type { Briefing } from "./battle-orders";
import { fatesOf, type Report, reportFault, shifted, untouched } from "./report";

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

/** A lone unit takes one sign for its fate, and a group a count for each fate but the first. */
export function resultCode(campaign: string, briefing: Briefing, { tallies, retrieved }: Report): string {
  let result = "";
  briefing.groups.forEach((group, at) => {
    const [fates, count] = [fatesOf(briefing, group), group.ids.length];
    const lone = fates.findIndex((fate) => tallies[at][fate] === 1);
    if (count === 1) result += signs(lone, 1);
    else for (const fate of fates.slice(1)) result += countSigns(tallies[at][fate], count);
  });
  for (const side of SIDES) result += countSigns(retrieved[side], briefing.containers[enemyOf(side)]);
  return codeOf(GALACTIC, [campaign, `${briefing.number}`, fingerprint(briefing), result]);
}

/** The report that a code holds, if it was made for this very battle. */
export function reportFrom(code: Code, briefing: Briefing): Report | undefined {
  if (code.fingerprint !== lowered(fingerprint(briefing))) return undefined;
  const counts = new CountReader(code.result);
  const tallies = briefing.groups.map((group) => {
    const [fates, count] = [fatesOf(briefing, group), group.ids.length];
    let tally = untouched(group);
    if (count === 1) return shifted(tally, fates[0], fates[counts.next(fates.length - 1)], 1);
    for (const fate of fates.slice(1)) tally = shifted(tally, fates[0], fate, counts.next(count));
    return tally;
  });
  const rebels = counts.next(briefing.containers.empire);
  const report = { tallies, retrieved: { rebels, empire: counts.next(briefing.containers.rebels) } };
  const overdrawn = tallies.some(({ stayed, saved }) => stayed < 0 || saved < 0);
  return counts.fits() && !overdrawn && reportFault(briefing, report) === undefined ? report : undefined;
}
