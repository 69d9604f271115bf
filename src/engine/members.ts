// Who holds which role: those who took a seat at the table, under the game master's rulings.
import type { Person, Ruling } from "./office";
import type { Party } from "./prompt";

export interface Member extends Person {
  readonly role: Party;
  /** How many rulings there had been when this person sat down. Only later ones can unseat them. */
  readonly since?: number;
}

function ruled(members: readonly Member[], { steam, name, role, change, replaces }: Ruling): Member[] {
  const goes = (member: Member): boolean =>
    member.steam === steam || (change === "replace" && member.steam === (replaces ?? member.steam));
  const others = members.filter((member) => member.role !== role || !goes(member));
  return change === "leave" ? others : [...others, { steam, name, role }];
}

/** The rulings lie over those who sat down, and do not change them, so that undo can take a ruling back. */
export function membersOf(seated: readonly Member[], rulings: readonly Ruling[]): readonly Member[] {
  if (rulings.length === 0) return seated;
  const arrivals = (at: number): Member[] => seated.filter(({ since }) => Math.min(since ?? 0, rulings.length) === at);
  let members = arrivals(0);
  rulings.forEach((ruling, at) => {
    members = [...ruled(members, ruling), ...arrivals(at + 1)];
  });
  return members;
}
