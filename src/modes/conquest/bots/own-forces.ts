// A side's view, sorted the way that both bots need it.
import { type FieldedUnit, pointsOf } from "../../../battles/fielded-list";
import { type Option, optionsOf, type Prompt } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { promptOf } from "../../../shell/ui/widgets";
import type { Options } from "../setup/options";
import { enemyOf, type Side } from "../setup/settings";
import type { Conquest, ForceView, WarView } from "../view";
import type { Allegiance } from "../world";
import { type Chart, chartOf } from "./chart";

export type Arm = "squadron" | "army";

const UNSEEN: readonly FieldedUnit[] = [];

/** Empty for a force that the side may not see into. */
export function unitsOf({ secrets }: ForceView): readonly FieldedUnit[] {
  return secrets?.roster.units ?? UNSEEN;
}

export function strengthOf(force: ForceView): number {
  return pointsOf(unitsOf(force));
}

export class Staff {
  readonly war: WarView;
  readonly options: Options;
  readonly side: Side;
  readonly enemy: Side;
  readonly home: string;
  readonly enemyHome: string;
  readonly chart: Chart;

  constructor(readonly view: View<Conquest>) {
    const { settings } = view.game;
    this.war = view.game;
    this.options = settings.options;
    this.side = view.viewer as Side;
    this.enemy = enemyOf(this.side);
    this.home = settings.homes[this.side];
    this.enemyHome = settings.homes[this.enemy];
    this.chart = chartOf(settings);
  }

  /** Lowest number first. */
  forces(side: Allegiance, kind: ForceView["kind"]): ForceView[] {
    return this.war.forces.filter((force) => force.side === side && force.kind === kind);
  }

  force(id: string | undefined): ForceView | undefined {
    return this.war.forces.find((force) => force.id === id);
  }

  /** For each system, whether it holds a hostile squadron. */
  hostile(): boolean[] {
    const held = this.chart.names.map(() => false);
    for (const { kind, side, at } of this.war.forces) {
      if (kind === "squadron" && side !== this.side) held[this.chart.placeOf(at)] = true;
    }
    return held;
  }

  prompt(id: string): Prompt | undefined {
    return promptOf(this.view.prompts, id);
  }

  /** The options of a prompt that can be picked now. */
  open(id: string): Option[] {
    const prompt = this.prompt(id);
    return prompt?.closed === undefined ? optionsOf(prompt?.question).filter(({ closed }) => closed === undefined) : [];
  }

  may(id: string, pick: string): boolean {
    return this.open(id).some((option) => option.id === pick);
  }

  /** The move to the furthest system of a path at which the force may stop. */
  furthest(force: ForceView, path: readonly string[]): string | undefined {
    const open = this.open(`move:${force.id}`).filter(({ group }) => group !== "fatal");
    return path
      .slice(0, this.war.jumps)
      .reverse()
      .find((step) => open.some(({ id }) => id === step));
  }
}
