// A component on the screen. It sends TTS only the attributes that differ, and is skipped while its props are the same.
import { takeChanges } from "../../lib/native";
import type { Attributes, Component, Element } from "../../shell/ui/components/part";
import { meansTheSame } from "../../shell/ui/meaning";
import type { Cell } from "../../shell/ui/sheet";
import type { Plan } from "./plan";
import { slotsFor } from "./slots";

/** What all the components of one copy of a panel share. */
export interface Surface {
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
  readonly element: Element<unknown>;
  cell: Cell;
  /** What it meant before, and when that ended. */
  before?: Cell;
  changedAt: number;
}

interface Sent {
  readonly id: string;
  readonly attributes: Record<string, string | number | undefined>;
  control?: Control;
}

interface Copies {
  readonly bySlot: (Mounted | undefined)[];
  keys: readonly string[];
  slots: readonly number[];
}

export interface Mounted {
  readonly surface: Surface;
  readonly parent?: Mounted;
  readonly plan: Plan;
  /** The number of its first element. */
  readonly first: number;
  readonly sent: Sent[];
  readonly inner: Copies[];
  /** None while it is hidden. */
  props?: unknown;
  /** Its props were replaced by some that look the same, and those inside it have not been told. */
  behind?: boolean;
  /** Its place among the items of its pool. */
  index: number;
  /** When it was last shown, hidden or moved. */
  since: number;
}

const NOTHING: readonly never[] = [];
const NO_ATTRIBUTES: Attributes = {};
const HIDDEN = { active: "false" };

export function mount(surface: Surface, plan: Plan, first: number, parent?: Mounted): Mounted {
  return { surface, parent, plan, first, sent: [], inner: [], index: 0, since: 0 };
}

function noteControl(owner: Mounted, sent: Sent, element: Element<unknown>, cell: Cell): void {
  const { control } = sent;
  if (!control) {
    sent.control = { owner, element, cell, changedAt: 0 };
    owner.surface.controls[sent.id] = sent.control;
    return;
  }
  if (control.cell !== cell && !meansTheSame(control.cell, cell)) {
    control.before = control.cell;
    control.changedAt = owner.surface.now;
  }
  control.cell = cell;
}

function drawElements(mounted: Mounted, props: unknown, appears: boolean): void {
  const { surface } = mounted;
  let index = 0;
  for (const { offset, element } of mounted.plan.elements) {
    const sent = mounted.sent[index] ?? { id: `${surface.id}_${mounted.first + offset}`, attributes: {} };
    mounted.sent[index] = sent;
    const { live, control } = element;
    const wanted = live ? live(props, surface.art) : NO_ATTRIBUTES;
    let changes = takeChanges(sent.attributes, wanted);
    if (appears && index === 0) {
      changes ??= {};
      changes.active = "true";
    }
    if (changes) {
      // Setting a button's text is said to reset its colour, so the colour goes with every change.
      if (wanted.textColor !== undefined) changes.textColor = wanted.textColor;
      UI.setAttributes(sent.id, changes);
    }
    if (control) {
      noteControl(mounted, sent, element, control(props));
      if (appears) (sent.control as Control).before = undefined;
    }
    index++;
  }
}

function drawPool(parent: Mounted, copies: Copies, inner: Plan["inner"][number], items: readonly unknown[]): void {
  const { component, plan, offset } = inner;
  const { count, keyOf } = component;
  const size = Math.min(items.length, count);
  const keys: string[] = [];
  let kept = size === copies.slots.length;
  if (keyOf) {
    for (let index = 0; index < size; index++) {
      keys[index] = keyOf(items[index]);
      if (keys[index] !== copies.keys[index]) kept = false;
    }
  }
  if (!kept) {
    const slots = keyOf
      ? slotsFor(keys, copies.keys, copies.slots, count)
      : items.slice(0, size).map((_, index) => index);
    for (const slot of copies.slots) if (!slots.includes(slot)) draw(copies.bySlot[slot] as Mounted, undefined);
    copies.keys = keys;
    copies.slots = slots;
  }
  for (let index = 0; index < size; index++) {
    const slot = copies.slots[index];
    const mounted =
      copies.bySlot[slot] ?? mount(parent.surface, plan, parent.first + offset + slot * plan.size, parent);
    copies.bySlot[slot] = mounted;
    if (mounted.index !== index) {
      mounted.index = index;
      mounted.since = parent.surface.now;
    }
    drawUnlessSame(mounted, component, items[index]);
  }
}

function drawUnlessSame(mounted: Mounted, { same }: Component<unknown>, props: unknown): void {
  const old = mounted.props;
  if (old === props) return;
  if (same && old !== undefined && same(old, props)) {
    mounted.props = props;
    mounted.behind = true;
  } else draw(mounted, props);
}

/** Without props it is hidden. */
export function draw(mounted: Mounted, props: unknown): void {
  const appears = mounted.props === undefined;
  mounted.props = props;
  mounted.behind = false;
  if (appears !== (props === undefined)) mounted.since = mounted.surface.now;
  if (props === undefined) {
    if (!appears) UI.setAttributes(mounted.sent[0].id, HIDDEN);
    return;
  }
  drawElements(mounted, props, appears);
  let index = 0;
  for (const inner of mounted.plan.inner) {
    const { one, many } = inner.component;
    const copies = mounted.inner[index] ?? { bySlot: [], keys: NOTHING, slots: NOTHING };
    mounted.inner[index++] = copies;
    if (many) drawPool(mounted, copies, inner, many(props) ?? NOTHING);
    else {
      const own = one?.(props);
      if (own !== undefined)
        copies.bySlot[0] ??= mount(mounted.surface, inner.plan, mounted.first + inner.offset, mounted);
      const child = copies.bySlot[0];
      if (child && child.props !== own) draw(child, own);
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
  mounted.props = undefined;
  mounted.sent.forEach(({ id, control }, index) => {
    mounted.sent[index] = { id, attributes: {}, control };
    if (index === 0) UI.setAttributes(id, HIDDEN);
  });
  mounted.inner.forEach((copies, index) => {
    [copies.keys, copies.slots] = [NOTHING, NOTHING];
    for (let slot = 0; slot < mounted.plan.inner[index].component.count; slot++) {
      const child = copies.bySlot[slot];
      if (child) wipe(child);
    }
  });
}
