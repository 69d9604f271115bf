// Which model is which unit, and what has become of it.
import type { Area, Army, SpawnedUnit, UnitState } from "./adapter";
import { isNear, objectWith, spotOf } from "./foreign";

export interface Model {
  /** Comparable with the keys of the list. */
  readonly key: string;
  readonly guid: string;
}

/**
 * Gives each key the first free model of that key. With `byOrder`, the rest are paired in order if they are equally many:
 * a table may spell a name its own way.
 */
export function paired(keys: readonly string[], models: readonly Model[], byOrder: boolean): string[][] {
  let free = models;
  const take = (model: Model | undefined): string[] => {
    free = free.filter((other) => other !== model);
    return model ? [model.guid] : [];
  };
  const named = keys.map((key) => take(free.find((model) => model.key === key)));
  if (!byOrder || free.length !== named.filter((guids) => guids.length === 0).length) return named;
  return named.map((guids) => (guids.length > 0 ? guids : take(free[0])));
}

export function modelsOf({ models }: SpawnedUnit): GObject[] {
  return models.flatMap((guid) => {
    const model = objectWith(guid);
    return model ? [model] : [];
  });
}

/** A model that is being carried across the battlefield is not yet on it. */
export function isPlaced(unit: SpawnedUnit, battlefield: Area): boolean {
  return modelsOf(unit).some((model) => model.resting && isNear(spotOf(model), battlefield));
}

/** A unit is lost when it was once on the battlefield, and has no model left there. */
export function statesOn(battlefield: Area, { units }: Army): UnitState[] {
  return units.map((unit): UnitState => {
    if (unit.models.length === 0) return "unknown";
    if (modelsOf(unit).some((model) => isNear(spotOf(model), battlefield))) return "alive";
    return unit.deployed ? "lost" : "undeployed";
  });
}
