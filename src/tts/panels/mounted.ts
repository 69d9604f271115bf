// A component on the screen. It sends TTS only the attributes that differ, and is skipped while its props are the same.
import { takeChanges } from "../../lib/native";
import type { Attributes, Component, Element } from "../../shell/ui/components/part";
import { meansTheSame } from "../../shell/ui/meaning";
import type { Cell } from "../../shell/ui/sheet";
import type { Plan } from "./plan";
import { slotsFor } from "./slots";

/** What all the components of one copy of a panel share. */
export interface Surface {
  /** `UI.setAttributes`, which is dear to look up each time. */
  readonly send: (this: void, id: string, attributes: Attributes) => unknown;
  readonly panel: string;
  readonly copy: string;
  readonly id: string;
  readonly art: boolean;
  /** The time of the present drawing. */
  now: number;
  /** Every button that has been drawn, by its id. */
  readonly controls: Record<string, Control | undefined>;
}

export interface Control {
  readonly owner: Mounted;
  cell: Cell;
  /** What it meant before, and when that ended. */
  before?: Cell;
  changedAt: number;
}

/** An element that can change, and what TTS was last told of it. */
interface Node {
  readonly id: string;
  readonly live: NonNullable<Element<unknown>["live"]>;
  readonly meaning: Element<unknown>["control"];
  known: Record<string, string | number | undefined>;
  control?: Control;
}

/** The copies of one component inside another. */
interface Copies {
  readonly component: Component<unknown>;
  readonly one: Component<unknown>["one"];
  readonly plan: Plan;
  readonly first: number;
  readonly bySlot: (Mounted | undefined)[];
  /** The only one, where there is no pool. */
  single?: Mounted;
  /** The pool's items as last drawn, and the copy that each has. */
  items: readonly unknown[];
  drawn: readonly Mounted[];
}

export interface Mounted {
  readonly surface: Surface;
  readonly parent?: Mounted;
  /** Of its root, which is shown and hidden. */
  readonly id: string;
  readonly nodes: readonly Node[];
  readonly inner?: readonly Copies[];
  /** Its place in its pool, and the key of the item that it shows. */
  readonly slot: number;
  key: string;
  /** None while it is hidden. */
  props?: unknown;
  /** What it showed when it was hidden. TTS still has all of that. */
  kept?: unknown;
  /** Its props were replaced by some that look the same, and those inside it have not been told. */
  behind?: boolean;
  /** Its place among the items of its pool. */
  index: number;
  /** When it was last shown, hidden or moved. */
  since: number;
}

const NOTHING: readonly never[] = [];
const HIDDEN = { active: "false" };
const SHOWN = { active: "true" };

/** `first` is the number of its first element. */
export function mount(surface: Surface, plan: Plan, first: number, parent?: Mounted, slot = 0): Mounted {
  const nodes = plan.elements.map(({ offset, live, control }): Node => ({
    id: `${surface.id}_${first + offset}`,
    live,
    meaning: control,
    known: {},
  }));
  const inner = plan.inner.map(({ component, plan: own, offset }): Copies => ({
    component,
    one: component.one,
    plan: own,
    first: first + offset,
    bySlot: [],
    items: NOTHING,
    drawn: NOTHING,
  }));
  const id = `${surface.id}_${first}`;
  return { surface, parent, id, nodes, inner: inner.length > 0 ? inner : undefined, slot, key: "", index: 0, since: 0 };
}

function noteControl(owner: Mounted, node: Node, cell: Cell, appears: boolean): void {
  const { control } = node;
  if (!control) {
    node.control = { owner, cell, changedAt: 0 };
    owner.surface.controls[node.id] = node.control;
    return;
  }
  if (appears) control.before = undefined;
  else if (control.cell !== cell && !meansTheSame(control.cell, cell)) {
    control.before = control.cell;
    control.changedAt = owner.surface.now;
  }
  control.cell = cell;
}

function hide(mounted: Mounted): void {
  mounted.kept = mounted.behind ? undefined : mounted.props;
  mounted.props = undefined;
  mounted.since = mounted.surface.now;
  mounted.surface.send(mounted.id, HIDDEN);
}

/** Gives each item a copy, and hides those that are left over. */
function assign(parent: Mounted, copies: Copies, items: readonly unknown[]): Mounted[] {
  const {
    component: { count, keyOf },
    plan,
    bySlot,
    drawn,
  } = copies;
  const { surface } = parent;
  const keys = items.slice(0, count).map((item) => keyOf?.(item) ?? "");
  const taken: boolean[] = [];
  const assigned = (keyOf ? slotsFor(keys, drawn, count) : keys.map((_key, index) => index)).map((slot, index) => {
    const mounted = bySlot[slot] ?? mount(surface, plan, copies.first + slot * plan.size, parent, slot);
    bySlot[slot] = mounted;
    taken[slot] = true;
    mounted.key = keys[index];
    if (mounted.index !== index) [mounted.index, mounted.since] = [index, surface.now];
    return mounted;
  });
  for (const old of drawn) if (!taken[old.slot]) hide(old);
  return assigned;
}

/** Whether the items can have the copies that the last ones had: there are as many, and at most one key is new. */
function fitsInPlace({ component: { keyOf }, drawn, items: old }: Copies, items: readonly unknown[]): boolean {
  if (items.length !== old.length) return false;
  let changed = 0;
  if (keyOf) {
    let index = 0;
    for (const mounted of drawn) {
      const item = items[index++];
      const key = item === mounted.props ? mounted.key : keyOf(item);
      if (key !== mounted.key && ++changed === 1) mounted.key = key;
    }
  }
  return changed < 2;
}

function drawPool(parent: Mounted, copies: Copies, items: readonly unknown[]): void {
  if (!fitsInPlace(copies, items)) copies.drawn = assign(parent, copies, items);
  copies.items = items;
  const { same } = copies.component;
  let index = 0;
  for (const mounted of copies.drawn) {
    const [old, item] = [mounted.props, items[index++]];
    if (old === undefined || (old !== item && !same?.(old, item))) draw(mounted, item);
    else if (old !== item) [mounted.props, mounted.behind] = [item, true];
  }
}

/** Without props it is hidden. */
export function draw(mounted: Mounted, props: unknown): void {
  if (props === undefined) return hide(mounted);
  const { surface, inner, nodes } = mounted;
  const appears = mounted.props === undefined;
  mounted.props = props;
  mounted.behind = false;
  if (appears) mounted.since = surface.now;
  if (appears && props === mounted.kept) {
    surface.send(mounted.id, SHOWN);
    return;
  }
  let isHidden = appears;
  for (const node of nodes) {
    const wanted = node.live(props, surface.art);
    const changes = takeChanges(node.known, wanted);
    if (changes) {
      // One call does for both, where the root itself changes.
      if (isHidden && node.id === mounted.id) [changes.active, isHidden] = ["true", false];
      // Setting a button's text is said to reset its colour, so the colour goes with every change.
      if (node.meaning && wanted.textColor !== undefined) changes.textColor = wanted.textColor;
      surface.send(node.id, changes);
    }
    if (node.meaning) noteControl(mounted, node, node.meaning(props), appears && node.id === mounted.id);
  }
  if (isHidden) surface.send(mounted.id, SHOWN);
  if (!inner) return;
  for (const copies of inner) {
    const { one, single } = copies;
    if (!one) {
      const items = copies.component.many?.(props) ?? NOTHING;
      if (items !== copies.items) drawPool(mounted, copies, items);
    } else {
      const own = one(props);
      if (own !== single?.props)
        draw(single ?? (copies.single = mount(surface, copies.plan, copies.first, mounted)), own);
    }
  }
}

/** Hands down the props that were skipped, so that a button does what the latest drawing asked for. */
export function catchUp(mounted: Mounted): void {
  if (mounted.parent) catchUp(mounted.parent);
  if (mounted.behind) draw(mounted, mounted.props);
}

export function isShown({ props, parent }: Mounted): boolean {
  return props !== undefined && (!parent || isShown(parent));
}

/** When it last appeared, went or moved, by itself or with what holds it. */
export function lastMoved({ since, parent }: Mounted): number {
  return parent ? Math.max(since, lastMoved(parent)) : since;
}

/** Hides it and all inside it, and forgets what was sent. For when a fault has cut a drawing short. */
export function wipe(mounted: Mounted): void {
  hide(mounted);
  mounted.kept = undefined;
  for (const node of mounted.nodes) node.known = {};
  for (const copies of mounted.inner ?? NOTHING) {
    [copies.items, copies.drawn] = [NOTHING, NOTHING];
    if (copies.single) wipe(copies.single);
    for (let slot = 0; slot < copies.component.count; slot++) {
      const child = copies.bySlot[slot];
      if (child) wipe(child);
    }
  }
}
