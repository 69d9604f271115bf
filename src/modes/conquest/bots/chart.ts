// The map as bots read it: systems by their place in the list of planets, and distances worked out once.
import { emptyRecord, spend } from "../../../lib/native";
import type { Galaxy } from "../setup/settings";

/** Further than any system. */
export const FAR = 999;

export class Chart {
  readonly names: string[];
  /** In the order of the map, which breaks every tie (C10.2). */
  readonly neighbours: number[][];
  private readonly places = emptyRecord<number>();
  private readonly known = emptyRecord<number[]>();

  constructor(readonly galaxy: Galaxy) {
    this.names = galaxy.planets.map(({ name }) => name);
    this.names.forEach((name, at) => (this.places[name] = at));
    const unsorted = this.names.map((): number[] => []);
    for (const [a, b] of galaxy.lanes) {
      unsorted[this.placeOf(a)].push(this.placeOf(b));
      unsorted[this.placeOf(b)].push(this.placeOf(a));
    }
    this.neighbours = this.names.map((): number[] => []);
    unsorted.forEach((others, at) => others.forEach((other) => this.neighbours[other].push(at)));
  }

  placeOf(planet: string): number {
    return this.places[planet] ?? 0;
  }

  /** The jumps from the nearest source to each system. A way may end at a `blocked` system, but not pass it. */
  spread(sources: readonly number[], blocked?: readonly boolean[]): number[] {
    spend(this.names.length / 10);
    const jumps: number[] = [];
    for (let at = 0; at < this.names.length; at++) jumps[at] = FAR;
    const queue: number[] = [];
    let count = 0;
    for (const source of sources) {
      jumps[source] = 0;
      queue[count++] = source;
    }
    for (let next = 0; next < count; next++) {
      const at = queue[next];
      if (blocked === undefined || jumps[at] === 0 || !blocked[at]) {
        for (const other of this.neighbours[at]) {
          if (jumps[other] === FAR) {
            jumps[other] = jumps[at] + 1;
            queue[count++] = other;
          }
        }
      }
    }
    return jumps;
  }

  /** The fewest lanes from one system to each. */
  from(place: number): readonly number[] {
    const jumps = this.known[this.names[place]] ?? this.spread([place]);
    this.known[this.names[place]] = jumps;
    return jumps;
  }

  between(one: string, other: string): number {
    return this.from(this.placeOf(one))[this.placeOf(other)];
  }

  /** The systems after `start` on a shortest path that passes no blocked one. Empty if there is none. */
  path(start: string, end: string, blocked?: readonly boolean[]): string[] {
    const goal = this.placeOf(end);
    const left = blocked ? this.spread([goal], blocked) : this.from(goal);
    const steps: string[] = [];
    for (let at = this.placeOf(start); at !== goal && left[at] < FAR;) {
      const nearer = left[at] - 1;
      at = this.neighbours[at].filter((next) => left[next] === nearer && (next === goal || !blocked?.[next]))[0];
      steps.push(this.names[at]);
    }
    return steps;
  }
}

let latest: Chart | undefined;

export function chartOf(galaxy: Galaxy): Chart {
  if (latest?.galaxy.lanes !== galaxy.lanes || latest.galaxy.planets !== galaxy.planets) latest = new Chart(galaxy);
  return latest;
}
