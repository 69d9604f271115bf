// L7: what sets one planet apart from another. A trait is data, and the rules read its fields.
export const TRAIT_IDS = ["shipyard", "fortress", "hospital", "hub", "listening post"] as const;

export type TraitId = (typeof TRAIT_IDS)[number];

export interface Trait {
  readonly label: string;
  readonly help: string;
  /** For the whole side: the share that Improved Logistics costs less. */
  readonly logisticsOff?: number;
  /** For the whole side: what survival rolls add, and how many rounds sooner heroes heal. */
  readonly survival?: number;
  readonly healing?: number;
  /** For the whole side: Intelligence is free once in so many rounds. */
  readonly listensEvery?: number;
  /** At that planet: the percentage of the standard size that its ground defenders add. */
  readonly groundEdge?: number;
  /** At that planet: the jumps that a force which starts there adds. */
  readonly jumps?: number;
}

export const TRAITS: Record<TraitId, Trait> = {
  shipyard: { label: "Shipyard", help: "Improved Logistics costs a third less.", logisticsOff: 1 / 3 },
  fortress: { label: "Fortress", help: "Its defenders get 10% on the ground.", groundEdge: 10 },
  hospital: {
    label: "Hospital",
    help: "Survival rolls add 1, and heroes heal a round sooner.",
    survival: 1,
    healing: 1,
  },
  hub: { label: "Hub", help: "A force that starts here has one more jump.", jumps: 1 },
  "listening post": { label: "Listening post", help: "One free Intelligence every third round.", listensEvery: 3 },
};

export type Effect = Exclude<keyof Trait, "label" | "help">;

/** Two traits with the same effect do not add up. */
export function effectOf(traits: readonly TraitId[] | undefined, effect: Effect): number {
  let most = 0;
  for (const id of traits ?? []) most = Math.max(most, TRAITS[id][effect] ?? 0);
  return most;
}

/** "Fortress: Its defenders get 10% on the ground." */
export function traitLines(traits: readonly TraitId[] | undefined): string[] {
  return (traits ?? []).map((id) => `${TRAITS[id].label}: ${TRAITS[id].help}`);
}
