// One XML UI: the layout that was built, what scripts have set since, and what each player has typed.
import { eachOne } from "../../lib/memo";
import { emptyRecord } from "../../lib/native";
import { accept, type Result } from "../../lib/result";
import type { Lookup } from "./api-index";
import { xmlFaults } from "./xml-check";
import { readXml, type XmlNode } from "./xml-read";

/** An element as it was built. It never changes, so reloads share it. */
export interface Element {
  /** Unique in its layout: the id, or a number for an element without one. */
  key: string;
  node: XmlNode;
  /** Its own attributes over those of `defaults`. */
  styled: Lookup<string>;
  /** The entries of the Defaults that came before it. */
  defaults: XmlNode[];
  children: Element[];
}

export interface Layout {
  source: string;
  nodes: XmlNode[];
  roots: Element[];
  byKey: Lookup<Element>;
  /** What the reference does not document. */
  faults: string[];
}

/** By tag and class. */
const stylesOf = eachOne((defaults: XmlNode[]) => {
  const styles = emptyRecord<Lookup<string>>();
  for (const { tag, attributes } of defaults) {
    const key = `${tag} ${attributes.class ?? ""}`;
    styles[key] = { ...(styles[key] ?? {}), ...attributes };
  }
  return styles;
});

function styledBy(defaults: XmlNode[], node: XmlNode, classes: string | undefined): Lookup<string> {
  if (defaults.length === 0) return node.attributes;
  const [styles, styled] = [stylesOf(defaults), emptyRecord<string>()];
  for (const name of classes === undefined ? [""] : ["", ...classes.split(" ")]) {
    const style = styles[`${node.tag} ${name}`];
    if (style) Object.assign(styled, style);
  }
  return Object.assign(styled, node.attributes);
}

const layouts = new Map<string, Layout>();
const LAYOUTS_KEPT = 256;

export function layoutOf(source: string): Result<Layout> {
  const known = layouts.get(source);
  if (known) return accept(known);
  const read = readXml(source);
  if (!read.ok) return read;

  const byKey = emptyRecord<Element>();
  let defaults: XmlNode[] = [];
  let count = 0;
  function build(nodes: XmlNode[]): Element[] {
    const elements: Element[] = [];
    for (const node of nodes) {
      if (node.tag === "Defaults") defaults = defaults.concat(node.children);
      else {
        const key = node.attributes.id ?? `#${count++}`;
        const styled = styledBy(defaults, node, node.attributes.class);
        const element: Element = { key, node, styled, defaults, children: build(node.children) };
        byKey[key] = element;
        elements.push(element);
      }
    }
    return elements;
  }
  const layout = { source, nodes: read.value, roots: build(read.value), byKey, faults: xmlFaults(read.value) };
  if (layouts.size >= LAYOUTS_KEPT) layouts.clear();
  layouts.set(source, layout);
  return accept(layout);
}

export class UiDocument {
  layout: Layout = { source: "", nodes: [], roots: [], byKey: emptyRecord<Element>(), faults: [] };
  loading = false;
  /** Counts requests to rebuild, so that only the last one takes effect. */
  requests = 0;
  /** Counts all that changes what it shows. */
  edits = 0;
  /** What scripts have set, by element. */
  changes = emptyRecord<Lookup<string>>();
  values = emptyRecord<string>();
  private restyled = emptyRecord<Lookup<string>>();
  /** What players have typed, ticked or picked, by element and Steam id. It never leaves their own screen. */
  private entries = emptyRecord<Lookup<string>>();

  rebuild(layout: Layout): void {
    this.edits++;
    this.layout = layout;
    this.loading = false;
    this.changes = emptyRecord();
    this.values = emptyRecord();
    this.restyled = emptyRecord();
    this.entries = emptyRecord();
  }

  attribute(element: Element, name: string): string | undefined {
    const changes = this.changes[element.key];
    if (changes === undefined) return element.styled[name];
    return changes[name] ?? (this.restyled[element.key] ?? element.styled)[name];
  }

  attributes(element: Element): Lookup<string> {
    return { ...(this.restyled[element.key] ?? element.styled), ...(this.changes[element.key] ?? {}) };
  }

  set(element: Element, name: string, value: string): void {
    const changes = this.changes[element.key] ?? emptyRecord<string>();
    this.changes[element.key] = changes;
    changes[name] = value;
    this.edits++;
    if (name === "class") this.restyled[element.key] = styledBy(element.defaults, element.node, value);
    if (name === "text") this.values[element.key] = undefined;
    if (name === "text" || name === "isOn" || name === "value") this.entries[element.key] = undefined;
  }

  setValue(element: Element, value: string): void {
    this.edits++;
    this.values[element.key] = value;
  }

  entry(element: Element, steamId: string): string | undefined {
    return this.entries[element.key]?.[steamId];
  }

  enter(element: Element, steamId: string, value: string): void {
    this.edits++;
    this.entries[element.key] = { ...(this.entries[element.key] ?? {}), [steamId]: value };
  }

  /** The text that the element itself shows, with its markup. */
  text(element: Element): string {
    return this.values[element.key] ?? this.attribute(element, "text") ?? element.node.value;
  }
}
