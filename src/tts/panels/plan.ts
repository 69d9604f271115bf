// What of a component's XML can change, and where each such element stands in it.
import { eachOf } from "../../lib/memo";
import { isElement, type Component, type Element, type Look } from "../../shell/ui/components/part";

/** An element that can change. */
interface Changing {
  readonly offset: number;
  readonly live: NonNullable<Element<unknown>["live"]>;
  readonly control: Element<unknown>["control"];
}

export interface Plan {
  /** How many elements it has, with all the copies of the components in it. */
  readonly size: number;
  readonly elements: readonly Changing[];
  readonly inner: readonly { readonly offset: number; readonly component: Component<unknown>; readonly plan: Plan }[];
}

export function isIn({ only }: Element<unknown>, look: Look): boolean {
  return only === undefined || only === look;
}

export const planOf: (root: Element<unknown>, look: Look) => Plan = eachOf(
  (root: Element<unknown>, look: Look): Plan => {
    const elements: Changing[] = [];
    const inner: Plan["inner"][number][] = [];
    let size = 0;
    const add = (element: Element<unknown>): void => {
      const { live, control } = element;
      if (live) elements.push({ offset: size, live, control });
      size++;
      for (const part of element.children) {
        if (isElement(part)) {
          if (isIn(part, look)) add(part);
        } else if (isIn(part.root, look)) {
          const plan = planOf(part.root, look);
          inner.push({ offset: size, component: part, plan });
          size += plan.size * part.count;
        }
      }
    };
    add(root);
    return { size, elements, inner };
  },
);
