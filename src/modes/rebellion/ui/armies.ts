// The two sides of a combat: a row for each unit, or for several that are alike, with its health in boxes, and at last the losses.
import { sortedBy, sumOf } from "../../../lib/collections";
import { eachOf } from "../../../lib/memo";
import { counted } from "../../../lib/text";
import { MOST_BOXES, type Row, type Tone } from "../../../shell/ui/sheet";
import { card, line } from "../../../shell/ui/widgets";
import { nameOf } from "../data/cards";
import { enemyOf, repeated, type Side, SIDE_NAMES } from "../data/terms";
import { joinedForce, UNIT } from "../data/units";
import { combatOf, type Fighter, fightersOf, isLost } from "../rules/damage";
import { leadersAt } from "../rules/galaxy";
import { HOLDERS, namesOf, type Parts } from "../sentences";
import type { WarView } from "../view";
import { TONES } from "./seat";
import { LIVERIES } from "./system-sign";
import { UNIT_ICONS } from "./unit-icons";
import { forceLine, leaderTag } from "./words";

/** The damage that is about to be dealt, by the unit's id. */
export type Aimed = Readonly<Record<string, number | undefined>>;

/** Damage that can still be changed or blocked is gold, and older damage is red. */
function boxesOf({ health, damage, fresh }: Fighter): Tone[] {
  const [old, all] = [Math.min(health, damage - fresh), Math.min(health, damage)];
  return [...repeated<Tone>("bad", old), ...repeated<Tone>("warn", all - old), ...repeated<Tone>("dim", health - all)];
}

/** Units of one health have a box each. Larger ones share a row only while they are unhurt. */
function belongsWith(group: readonly Fighter[], next: Fighter): boolean {
  const [{ unit, health, damage }] = group;
  return unit === next.unit && (health === 1 ? group.length < MOST_BOXES : damage + next.damage === 0);
}

function noteOf(group: readonly Fighter[]): string {
  const [{ health, damage }, lost] = [group[0], group.filter((fighter) => isLost(fighter)).length];
  const spare = sumOf(group, (fighter) => Math.max(0, fighter.damage - health));
  if (lost > 0)
    return `${group.length === 1 ? "Destroyed" : `${lost} destroyed`}${spare > 0 ? `, ${spare} spare` : ""}`;
  return damage === 0 ? "Unhurt" : `${health - damage} left`;
}

function groupRow(group: readonly Fighter[]): Row {
  const [first] = group;
  const { name, color, side } = UNIT[first.unit];
  const title = group.length === 1 ? first.label : counted(group.length, name);
  const face = { icon: UNIT_ICONS[first.unit], accent: TONES[side] };
  if (first.health === 0) return card(title, { ...face, detail: "Cannot be damaged" }, { key: first.id });
  const each = group.length > 1 && first.health > 1 ? " each" : "";
  const detail = `${first.health > 1 ? `${first.health} ${color}` : color === "red" ? "Red" : "Black"} health${each}`;
  const boxes = first.health === 1 ? group.flatMap((fighter) => boxesOf(fighter)) : boxesOf(first);
  return card(title, { ...face, detail, boxes, note: noteOf(group) }, { key: first.id });
}

/** A side's units in the theater that is being fought. Those that are being hit come first. */
export function unitRows(war: WarView, side: Side, aimed: Aimed = {}): Row[] {
  const groups: Fighter[][] = [];
  for (const own of fightersOf(war, side, combatOf(war).theater)) {
    const more = aimed[own.id];
    const fighter = more === undefined ? own : { ...own, damage: own.damage + more, fresh: more };
    const last = groups[groups.length - 1] as Fighter[] | undefined;
    if (last && belongsWith(last, fighter)) last.push(fighter);
    else groups.push([fighter]);
  }
  return sortedBy(groups, (group) => (group.some(({ fresh }) => fresh > 0) ? 0 : 1)).map((group) => groupRow(group));
}

/** All else that a side has in the combat. */
export function reserveRow(war: WarView, side: Side): Row {
  const { theater } = combatOf(war);
  const { space, ground } = war.backs[side];
  const others = fightersOf(war, side, theater === "space" ? "ground" : "space").map(({ unit }) => unit);
  const waiting =
    others.length === 0 ? "" : `${theater === "space" ? "On the ground" : "In space"}: ${forceLine(others)}. `;
  const shown = side === "rebels" ? war.shownTactics : undefined;
  const cards = shown ? namesOf(shown) : space + ground === 0 ? "none" : `${space} space, ${ground} ground`;
  return line(`${waiting}Tactic cards: ${cards}.`, shown ? "warn" : "dim");
}

/** A view is made anew for each answer, and kept while only a draft changes. */
export const armyRows = eachOf((side: Side, war: WarView): Row[] => {
  const leaders = leadersAt(war, side, combatOf(war).at).map((leader) => leaderTag(leader));
  return [
    line(`${SIDE_NAMES[side]}${leaders.length > 0 ? `, under ${leaders.join(", ")}` : ""}`, TONES[side]),
    ...unitRows(war, side),
    reserveRow(war, side),
  ];
});

/** Those who are under fire come first. */
export function combatRows(war: WarView): Row[] {
  const { attacker } = combatOf(war);
  return [...armyRows(enemyOf(attacker), war), ...armyRows(attacker, war)];
}

/** How a combat ended. An event of a released log tells only where it was. */
export function outcomeRows([place, rebels, empire, holder]: Parts<"combatOver">): Row[] {
  const losses = (side: Side, units: readonly string[]): Row =>
    card(`${nameOf(side)} lost ${units.length === 0 ? "nothing" : counted(units.length, "unit")}`, {
      icon: LIVERIES[side],
      accent: TONES[side],
      detail: units.length === 0 ? undefined : forceLine(joinedForce([], units)),
    });
  const title = line(`The combat in ${nameOf(place)} is over`, "heading");
  if (!rebels || !empire || holder === undefined) return [title];
  return [title, losses("rebels", rebels), losses("empire", empire), line(HOLDERS[holder])];
}
