// Several people on one side, each with forces of their own. Secrets stay the side's: a commander only acts apart.
import { eachOne } from "../lib/memo";
import { spelt } from "../lib/spelling";
import { cutAt } from "../lib/text";
import type { Party, Prompt } from "./prompt";

export interface Commander {
  /** A party, such as "light/2". It outlasts a change of player, and is never used again. */
  readonly id: Party;
  readonly side: Party;
  readonly name: string;
  /** Which of the side's colours is theirs, from 0. A bot that the rules added has none. */
  readonly seat?: number;
  readonly steam?: string;
  readonly discord?: string;
}

export const NO_COMMANDERS: readonly never[] = [];

export function commanderId(side: Party, number: number): Party {
  return `${side}/${number}`;
}

/** A commander's side. Any other party is its own. */
export const sideOfParty = eachOne((party: Party): Party => cutAt(party, "/")[0]);

export function isCommander(party: Party): boolean {
  return sideOfParty(party) !== party;
}

/** By id, or by name in any spelling. */
export function commanderNamed<C extends Commander>(commanders: readonly C[], text: string): C | undefined {
  const names = commanders.map(({ name }) => name);
  const meant = spelt(text, names);
  return commanders.find(({ id, name }) => id === text || name === meant);
}

/** Who is asked: the commander, or else the whole side. */
export function askedOf({ side, commander }: Pick<Prompt, "side" | "commander">): Party {
  return commander ?? side;
}

/** False only for what is asked of a team-mate. */
export function isOwn(view: { readonly commander?: Party }, { commander }: Pick<Prompt, "commander">): boolean {
  return view.commander === undefined || commander === undefined || commander === view.commander;
}
