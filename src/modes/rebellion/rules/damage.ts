// The arithmetic of an attack: its dice, its blows, and the damage that the mod proposes (R7.8 to R7.17).
import { sortedBy } from "../../../lib/collections";
import { dieName } from "../data/dice";
import { type Color, countOf, enemyOf, pairId, type Side, type Theater } from "../data/terms";
import { UNIT, worthOf } from "../data/units";
import type { Blow, Combat, Galaxy } from "../world";

/** One unit in a combat. */
export interface Fighter {
  readonly id: string;
  readonly unit: string;
  readonly label: string;
  readonly health: number;
  readonly damage: number;
  readonly fresh: number;
}

export function combatOf(galaxy: Galaxy): Combat {
  return galaxy.combat as Combat;
}

export function fightersOf(galaxy: Galaxy, side: Side, theater: Theater): Fighter[] {
  const { at, damage, fresh, edges } = combatOf(galaxy);
  const force = galaxy.sites[at][side];
  const frailty = edges.includes("point-blank") ? 1 : 0;
  const fighters: Fighter[] = [];
  let [number, count] = [0, 0];
  for (let place = 0; place < force.length; place++) {
    const unit = force[place];
    const { name, health, theater: own } = UNIT[unit];
    number = place > 0 && force[place - 1] === unit ? number + 1 : 1;
    if (own === theater) {
      const id = pairId(unit, number);
      fighters[count++] = {
        id,
        unit,
        label: number > 1 || force[place + 1] === unit ? `${name} ${number}` : name,
        health: health > 1 ? health - frailty : health,
        damage: damage[id] ?? 0,
        fresh: fresh[id] ?? 0,
      };
    }
  }
  return fighters;
}

/** R7.15, R13.1 */
export function isLost({ health, damage }: Fighter): boolean {
  return health > 0 && damage >= health;
}

/** R7.8, R7.9, before the limit of 5. */
export function attackOf(galaxy: Galaxy, side: Side, theater: Theater): Record<Color, number> {
  const { at, edges, round } = combatOf(galaxy);
  const site = galaxy.sites[at];
  let [black, red] = [0, 0];
  for (const id of site[side]) {
    const unit = UNIT[id];
    if (unit.theater === theater) [black, red] = [black + unit.black, red + unit.red];
  }
  if (side === "empire" && theater === "space") red -= 2 * countOf(site.rebels, "ion-cannon");
  if (side === "rebels" && round === 1 && edges.includes("design")) [black, red] = [black - 2, red - 1];
  return { black: Math.max(0, black), red: Math.max(0, red) };
}

export interface Volley {
  readonly targets: readonly Fighter[];
  /** Those that have a legal target (R7.12). */
  readonly blows: readonly Blow[];
}

export function canHarm({ color }: Blow, { unit }: Fighter): boolean {
  return color === undefined || UNIT[unit].color === color;
}

/** R7.11 */
export function volleyOf(galaxy: Galaxy): Volley {
  const { attacker, theater, edges, blows: played } = combatOf(galaxy);
  const targets = fightersOf(galaxy, enemyOf(attacker), theater).filter(({ health }) => health > 0);
  let either = attacker === "rebels" && theater === "space" && edges.includes("red-hits") ? 2 : 0;
  const blows: Blow[] = [];
  for (const die of galaxy.rolls[attacker]) {
    const loose = die.face === "direct hit" || (die.face === "hit" && die.color === "black" && either-- > 0);
    if (loose) blows.push({ label: dieName(die), amount: 1 });
    else if (die.face === "hit") blows.push({ label: dieName(die), amount: 1, color: die.color });
  }
  return { targets, blows: [...blows, ...played].filter((blow) => targets.some((target) => canHarm(blow, target))) };
}

/** A target for each blow: the best kills first, then wounds, then spare damage against a block. */
export function proposal({ targets, blows }: Volley): string[] {
  const aims = blows.map(() => "");
  const places = blows.map((_blow, at) => at);
  const order = sortedBy(places, (at) => (blows[at].color !== undefined ? 0 : 3 - blows[at].amount));
  const ranked = sortedBy(targets, ({ unit, health, damage }) => -worthOf(unit) / Math.max(1, health - damage));
  const clashes = (at: number, id: string): boolean =>
    (blows[at].apart === true && aims[at - 1] === id) || (blows[at + 1]?.apart === true && aims[at + 1] === id);
  const spared: Fighter[] = [];
  let unused = blows.length;
  for (const target of ranked) {
    let need = target.health - target.damage;
    const used: number[] = [];
    if (unused > 0) {
      for (const at of order) {
        const fits = need > 0 && aims[at] === "" && blows[at].amount <= need;
        if (fits && canHarm(blows[at], target) && !clashes(at, target.id)) {
          aims[at] = target.id;
          need -= blows[at].amount;
          used.push(at);
        }
      }
    }
    if (need > 0) {
      for (const at of used) aims[at] = "";
      spared.push(target);
    } else unused -= used.length;
  }
  const rest = [...spared, ...ranked];
  for (const at of order) {
    if (aims[at] === "")
      aims[at] = (rest.find((target) => canHarm(blows[at], target) && !clashes(at, target.id)) ?? rest[0]).id;
  }
  return aims;
}

/** The damage that each target gets from these aims. */
export function dealtBy(blows: readonly Blow[], aims: readonly string[]): Record<string, number | undefined> {
  const dealt: Record<string, number | undefined> = {};
  blows.forEach(({ amount, apart }, at) => {
    if (!apart || aims[at] !== aims[at - 1]) dealt[aims[at]] = (dealt[aims[at]] ?? 0) + amount;
  });
  return dealt;
}
