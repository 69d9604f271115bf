// C8.2: what became of each unit.
import { type Answer, type Field, partOf } from "../../../engine/prompt";
import { sumOf } from "../../../lib/collections";
import { lastOf } from "../../../lib/memo";
import { counted, listed } from "../../../lib/text";
import {
  ADJECTIVES,
  enemyOf,
  isSpaceship,
  nounOf,
  placeName,
  type Side,
  SIDE_NAMES,
  SIDES,
  some,
  subject,
  UNIT_TYPES,
} from "../setup/units";
import { type Briefing, cornersOf, type Group, groupCode, groupLabel, isRaid, strengthOf } from "./battle-orders";

export const FATES = ["stayed", "withdrew", "saved", "destroyed", "boarded"] as const;
export type Fate = (typeof FATES)[number];
/** How many units of a group met each fate. */
export type Tally = Readonly<Record<Fate, number>>;

export interface Report {
  /** One for each group of the briefing. */
  readonly tallies: readonly Tally[];
  /** The enemy's containers that each side took during the battle. */
  readonly retrieved: Readonly<Record<Side, number>>;
}

export function tallyOf(counts: readonly number[]): Tally {
  return { stayed: counts[0], withdrew: counts[1], saved: counts[2], destroyed: counts[3], boarded: counts[4] };
}

/** Why no unit of this group can meet this fate. */
function barred(briefing: Briefing, { type }: Group, fate: Fate): string | undefined {
  if (fate === "destroyed") return undefined;
  if (fate === "boarded") {
    if (!isSpaceship(type)) return `A ${nounOf(type)} cannot be boarded.`;
    return isRaid(briefing) ? "There is no boarding in a convoy raid." : undefined;
  }
  if (type === "transport") return fate === "saved" ? undefined : "A transport is saved or lost.";
  if (fate === "saved") return "Only a transport is saved. An armed unit stays or withdraws.";
  return type === "station" && fate === "withdrew" ? "A station never moves, so it cannot withdraw." : undefined;
}

/** The first is that of a unit to which nothing happened. */
export function fatesOf(briefing: Briefing, group: Group): Fate[] {
  return FATES.filter((fate) => barred(briefing, group, fate) === undefined);
}

export function allOf({ ids }: Group, fate: Fate): Tally {
  return { stayed: 0, withdrew: 0, saved: 0, destroyed: 0, boarded: 0, [fate]: ids.length };
}

export function untouched(group: Group): Tally {
  return allOf(group, group.type === "transport" ? "saved" : "stayed");
}

export function shifted(tally: Tally, from: Fate, to: Fate, count: number): Tally {
  return from === to ? tally : { ...tally, [from]: tally[from] - count, [to]: tally[to] + count };
}

export function reportFault(briefing: Briefing, { tallies, retrieved }: Report): string | undefined {
  for (let at = 0; at < briefing.groups.length; at++) {
    const [group, tally] = [briefing.groups[at], tallies[at]];
    const wrong = FATES.find((fate) => tally[fate] > 0 && barred(briefing, group, fate) !== undefined);
    if (wrong !== undefined) return barred(briefing, group, wrong);
    const told = sumOf(FATES, (fate) => tally[fate]);
    if (told !== group.ids.length) {
      const fault = told < group.ids.length ? "leaves out a unit" : "has too many fates";
      return `The report ${fault} of the ${ADJECTIVES[group.side]} ${groupLabel(group)}. Each unit has one fate.`;
    }
  }
  for (const side of SIDES) {
    const there = briefing.containers[enemyOf(side)];
    if (retrieved[side] > there)
      return `${subject(side)} cannot have retrieved ${retrieved[side]}: the enemy had ${counted(there, "container")} there.`;
  }
  return undefined;
}

/** Far more containers than one area can gather. */
const CONTAINER_LIMIT = 9999;

export const reportFields = lastOf((briefing: Briefing): Field[] => {
  const fields = briefing.groups.map((group, at): Field => {
    const amounts = FATES.map((label) => ({ label, least: 0, most: group.ids.length }));
    return {
      id: `${at}`,
      label: `${groupCode(briefing, group)}, ${groupLabel(group)}`,
      question: { kind: "amounts", amounts },
    };
  });
  const amounts = SIDES.map((side) => ({ label: SIDE_NAMES[side], least: 0, most: CONTAINER_LIMIT }));
  return [...fields, { id: "retrieved", label: "Containers retrieved", question: { kind: "amounts", amounts } }];
});

export function reportIn({ groups }: Briefing, answer: Answer): Report {
  const [rebels, empire] = partOf(answer, "retrieved").amounts ?? [];
  return {
    tallies: groups.map((_group, at) => tallyOf(partOf(answer, `${at}`).amounts ?? [])),
    retrieved: { rebels, empire },
  };
}

export function answerWith({ tallies, retrieved }: Report): Answer {
  const fields: Record<string, Answer> = { retrieved: { amounts: SIDES.map((side) => retrieved[side]) } };
  tallies.forEach((tally, at) => {
    fields[`${at}`] = { amounts: FATES.map((fate) => tally[fate]) };
  });
  return { fields };
}

/** The sum of `worth` over one side's units that met a fate. */
export function summed(
  { groups }: Briefing,
  { tallies }: Report,
  side: Side,
  fate: Fate,
  worth: (group: Group) => number,
): number {
  let sum = 0;
  groups.forEach((group, at) => {
    if (group.side === side && tallies[at][fate] > 0) sum += tallies[at][fate] * worth(group);
  });
  return sum;
}

/** C8.3: the attacker wins an engagement only if what stayed of it is the stronger. */
export function winnerOf(briefing: Briefing, report: Report): Side {
  const [attacker, defender] = cornersOf(briefing);
  const left = (side: Side): number =>
    summed(briefing, report, side, "stayed", ({ type }) => strengthOf(briefing.options, type));
  return left(attacker) > left(defender) ? attacker : defender;
}

/** "1 corvette and 3 fighters", or "". */
export function fallen(briefing: Briefing, report: Report, side: Side, fate: Fate): string {
  return listed(
    UNIT_TYPES.flatMap((type) => {
      const count = summed(briefing, report, side, fate, (group) => (group.type === type ? 1 : 0));
      return count > 0 ? [some(count, type)] : [];
    }),
  );
}

export function reportSummary(briefing: Briefing, report: Report): string {
  const [attacker, defender] = cornersOf(briefing);
  const saved = summed(briefing, report, defender, "saved", () => 1);
  const winner = winnerOf(briefing, report);
  const parts = [
    isRaid(briefing)
      ? `The convoy saves ${saved} of ${some(briefing.options.convoyTransports, "transport")}.`
      : `${subject(winner)} wins ${placeName(briefing.theatre)}.`,
  ];
  for (const side of [attacker, defender]) {
    const fates = (["destroyed", "boarded", "withdrew"] as const).flatMap((fate) => {
      const units = fallen(briefing, report, side, fate);
      return units === "" ? [] : [`${units} ${fate}`];
    });
    parts.push(`${SIDE_NAMES[side]}: ${fates.length === 0 ? "no losses" : fates.join("; ")}.`);
  }
  return parts.join(" ");
}
