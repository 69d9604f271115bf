// Typed templates for XML UI. The build writes them out once, and the table then sets only what depends on the game.
import type { Cell } from "../sheet";

export type Attributes = Readonly<Record<string, string | number>>;
export type Look = "art" | "plain";

/** The attributes that follow from `props`. It gives the same names every time. */
type Live<P> = (props: P, art: boolean) => Attributes;

/** @noSelf */
export interface Extras<P> {
  readonly live?: Live<P>;
  /** Makes it a button: the cell that a click on it means. */
  readonly control?: (props: P) => Cell;
  /** The other look leaves it out. It has no children. */
  readonly only?: Look;
  /** Fixed attributes that only the art look has. */
  readonly art?: Attributes;
}

export interface Element<P> extends Extras<P> {
  readonly tag: string;
  readonly fixed: Attributes;
  readonly children: readonly Part<P>[];
}

/**
 * An element with props of its own, which is hidden while it has none and skipped while they stay the same.
 * @noSelf
 */
export interface Component<P, Q = unknown> {
  readonly root: Element<Q>;
  /** How many copies the XML holds. */
  readonly count: number;
  readonly one?: (props: P) => Q | undefined;
  readonly many?: (props: P) => readonly Q[] | undefined;
  /** An item keeps its copy for as long as its key lives. Without keys, items take the copies in order. */
  readonly keyOf?: (item: Q) => string;
  /** Whether two props that are not the same object still look and mean the same. */
  readonly same?: (old: Q, item: Q) => boolean;
}

export type Part<P> = Element<P> | Component<P>;

export function element<P>(tag: string, fixed: Attributes, extras: Extras<P>, ...children: Part<P>[]): Element<P> {
  return { tag, fixed, children, live: extras.live, control: extras.control, only: extras.only, art: extras.art };
}

export function given<P, Q>(one: (props: P) => Q | undefined, root: Element<Q>): Component<P> {
  const component: Component<P, Q> = { root, count: 1, one };
  return component as Component<P>;
}

export function pool<P, Q>(
  count: number,
  many: (props: P) => readonly Q[] | undefined,
  root: Element<Q>,
  { keyOf, same }: Pick<Component<P, Q>, "keyOf" | "same"> = {},
): Component<P> {
  const component: Component<P, Q> = { root, count, many, keyOf, same };
  return component as Component<P>;
}

export function isElement<P>(part: Part<P>): part is Element<P> {
  return (part as Element<P>).tag !== undefined;
}

/** One panel of the screen. Its XML holds a copy for each seat, or one for all. */
export interface Panel<P> {
  readonly id: string;
  /** The corner that it hangs from, and how far from it. */
  readonly place: Attributes;
  readonly draggable?: boolean;
  readonly root: Element<P>;
}
