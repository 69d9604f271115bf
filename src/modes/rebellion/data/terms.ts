// The words that all of the rules share.
export type Side = "rebels" | "empire";
export type Theater = "space" | "ground";
export type Color = "black" | "red";
export type Skill = "diplomacy" | "intel" | "specOps" | "logistics";
export type Ring = "none" | "captured" | "carbonite" | "dark-side" | "yoda" | "r2-d2" | "c-3po" | "falcon";

/** In the order of simultaneous effects (R1.11). */
export const SIDES: readonly Side[] = ["rebels", "empire"];
export const THEATERS: readonly Theater[] = ["space", "ground"];
export const SKILLS: readonly Skill[] = ["diplomacy", "intel", "specOps", "logistics"];
export const SIDE_NAMES: Record<Side, string> = { rebels: "Rebel Alliance", empire: "Empire" };
export const SKILL_NAMES: Record<Skill, string> = {
  diplomacy: "diplomacy",
  intel: "intel",
  specOps: "spec ops",
  logistics: "logistics",
};

export function enemyOf(side: Side): Side {
  return side === "rebels" ? "empire" : "rebels";
}

export function sideOf(party: string | undefined): Side | undefined {
  return party === "rebels" || party === "empire" ? party : undefined;
}

export function byId<T extends { readonly id: string }>(items: readonly T[]): Readonly<Record<string, T>> {
  const table: Record<string, T> = {};
  for (const item of items) table[item.id] = item;
  return table;
}

/** A copy with one fewer of each of `gone`. */
export function without(ids: readonly string[], gone: readonly string[]): string[] {
  const left = ids.slice();
  for (const id of gone) {
    const at = left.indexOf(id);
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}

export function distinct(ids: readonly string[]): string[] {
  return ids.filter((id, at) => ids.indexOf(id) === at);
}

export function countOf(ids: readonly string[], wanted: string): number {
  let count = 0;
  for (const id of ids) if (id === wanted) count++;
  return count;
}

export function repeated<T>(item: T, count: number): T[] {
  const items: T[] = [];
  for (let at = 0; at < count; at++) items[at] = item;
  return items;
}

/** The id of an option that names two things, such as a card and its leader. Programs answer by it, so it is one text. */
export function pairId(first: string, second: string | number): string {
  return `${first} ${second}`;
}

/** What went into `pairId`. Any other id is its own first part. */
export function pairIn(id: string): [first: string, second?: string] {
  return id.split(" ") as [string, string?];
}
