// Reads a panel's template with some props, without a table.
import { isElement, type Element } from "../../src/shell/ui/components/part";

/** Every text and tooltip. It throws when a pool has too few copies for its items. */
export function drawnWords<P>(root: Element<P>, props: P | undefined): string[] {
  const words: string[] = [];
  const read = (element: Element<unknown>, own: unknown): void => {
    const { text, tooltip } = element.live?.(own, false) ?? {};
    for (const said of [text ?? "", tooltip ?? ""]) if (said !== "") words.push(`${said}`);
    for (const part of element.children) {
      if (isElement(part)) read(part, own);
      else {
        const one = part.one?.(own);
        const items = one === undefined ? (part.many?.(own) ?? []) : [one];
        if (items.length > part.count)
          throw `A pool of ${part.count} was given ${items.length} items, after: ${words.join(" | ")}`;
        for (const item of items) read(part.root, item);
      }
    }
  };
  if (props !== undefined) read(root as Element<unknown>, props);
  return words;
}
