// Who holds which role: those who took a seat at the table, under the game master's rulings.
import type { Person, Ruling } from "./gm-records";
import type { Party } from "./prompt";

export interface RoleHolder extends Person {
  readonly role: Party;
  /** How many rulings there had been when this person sat down. Only later ones can unseat them. */
  readonly since?: number;
}

function ruled(members: readonly RoleHolder[], { steam, name, role, change, replaces }: Ruling): RoleHolder[] {
  const goes = (member: RoleHolder): boolean =>
    member.steam === steam || (change === "replace" && member.steam === (replaces ?? member.steam));
  const others = members.filter((member) => member.role !== role || !goes(member));
  // A commander may be replaced by someone whose Steam id is not known yet.
  return change === "leave" || steam === "" ? others : [...others, { steam, name, role }];
}

/** The rulings lie over those who sat down, and do not change them, so that undo can take a ruling back. */
export function membersOf(seated: readonly RoleHolder[], rulings: readonly Ruling[]): readonly RoleHolder[] {
  if (rulings.length === 0) return seated;
  const arrivals = (at: number): RoleHolder[] =>
    seated.filter(({ since }) => Math.min(since ?? 0, rulings.length) === at);
  let members = arrivals(0);
  rulings.forEach((ruling, at) => {
    members = [...ruled(members, ruling), ...arrivals(at + 1)];
  });
  return members;
}
