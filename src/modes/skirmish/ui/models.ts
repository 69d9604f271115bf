// Which of the players' own models is which ship. A model is known by its name, and no two are the same ship.
import { baseSize } from "../../../battles/missions/deployment";
import { pointOn } from "../../../battles/missions/drawing";
import {
  baseAt,
  type Box,
  holds,
  isInside,
  MAT_SIDE,
  RANGE,
  rect,
  WHOLE_MAT,
} from "../../../battles/missions/geometry";
import type { Operation, Ship } from "../../../battles/missions/mission";
import { sortedBy } from "../../../lib/collections";
import { eachOne, lastOf } from "../../../lib/memo";
import { keyOf } from "../../../lists/names";
import type { Model } from "../../../shell/board/board";
import { isOnMat } from "../rules/flying";
import type { Sortie } from "../world";
import { MAT } from "./places";

/** A ship that has just flown off the mat is still near it. */
const NEAR = rect(-2 * RANGE, -2 * RANGE, MAT_SIDE + 2 * RANGE, MAT_SIDE + 2 * RANGE);

export interface Seen {
  readonly model: Model;
  readonly base: Box;
  /** Its ship's place in the list. */
  readonly at?: number;
}

export function isNearMat(model: Model): boolean {
  return holds(NEAR, pointOn(MAT, model));
}

function withoutNumber(key: string): string {
  return key !== "" && "0123456789".includes(key.slice(-1)) ? withoutNumber(key.slice(0, -1)) : key;
}

const pilotKey = eachOne(({ name }: Ship): string => withoutNumber(keyOf(name)));

/** Two ships of one side with the same generic pilot. */
export function areAlike(one: Ship, other: Ship): boolean {
  return one.corner === other.corner && pilotKey(one) === pilotKey(other);
}

interface Candidates {
  /** The ships of that very name, number and all. */
  readonly exact: readonly number[];
  /** The ships of the longest pilot's name that is part of the model's. */
  readonly alike: readonly number[];
}

const candidatesIn = lastOf(({ ships }: Operation) =>
  eachOne((name: string): Candidates => {
    const key = keyOf(name);
    const fitting = ships.flatMap((ship, at) => (pilotKey(ship) !== "" && key.includes(pilotKey(ship)) ? [at] : []));
    const longest = Math.max(0, ...fitting.map((at) => pilotKey(ships[at]).length));
    return {
      exact: fitting.filter((at) => keyOf(ships[at].name) === key),
      alike: fitting.filter((at) => pilotKey(ships[at]).length === longest),
    };
  }),
);

/**
 * The models on or near the mat, each with its ship. Models on the mat pick first, and then the one that is being
 * `measured`, so that a pilot card or a wreck beside the mat takes no ship from a model in play.
 */
export function seenOn(sortie: Sortie, models: readonly Model[], measured?: string): Seen[] {
  const { ships } = sortie.operation;
  const candidatesFor = candidatesIn(sortie.operation);
  const near = models.filter((model) => isNearMat(model));
  const baseOf = (model: Model, at?: number): Box => {
    const { x, y } = pointOn(MAT, model);
    return baseAt(x, y, model.heading, at === undefined ? undefined : baseSize(ships[at]));
  };
  const rank = (model: Model): number => {
    const { exact, alike } = candidatesFor(model.name);
    const where = isInside(WHOLE_MAT, baseOf(model, alike[0])) ? 0 : model.id === measured ? 1 : 2;
    // A number in the name picks one of several like ships, wherever the model stands.
    return exact.length > 0 && alike.length > 1 ? where : where + 3;
  };
  const taken: Record<number, boolean | undefined> = {};
  const shipOf: Record<string, number | undefined> = {};
  const named = near.filter(({ name }) => candidatesFor(name).alike.length > 0);
  for (const model of sortedBy(named, (own) => rank(own))) {
    const { exact, alike } = candidatesFor(model.name);
    const at = [...exact, ...alike.filter((own) => isOnMat(sortie, own)), ...alike].find((own) => !taken[own]);
    if (at !== undefined) taken[at] = true;
    shipOf[model.id] = at;
  }
  return near.map((model) => ({ model, at: shipOf[model.id], base: baseOf(model, shipOf[model.id]) }));
}
