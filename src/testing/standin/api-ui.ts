// The UI class.
import { emptyRecord, keysOf } from "../../lib/native";
import { INDEX, type Lookup } from "./api-index";
import { bindObject, type Model } from "./binding";
import { loadXml } from "./pieces";
import { layoutOf, type Element, type UiDocument } from "./ui-document";
import { described } from "./values";
import type { Holder, World } from "./world";
import { attributeFault } from "./xml-check";
import type { XmlNode } from "./xml-read";

interface Subject {
  world: World;
  holder: Holder;
  ui: UiDocument;
}

interface XmlTable {
  tag: string;
  attributes?: Record<string, unknown>;
  value?: string;
  children?: XmlTable[];
}

type Assets = { name: string; url: string }[];

/** The element to write to. While a UI loads it is one of the old layout, so the write does not last. */
function target({ world, ui }: Subject, id: string): Element | undefined {
  const element = ui.layout.byKey[id];
  if (ui.loading) world.warnings.push(`a write to "${id}" is lost: the UI is loading`);
  else if (element === undefined) world.warnings.push(`a write to "${id}" is lost: no element has that id`);
  return element;
}

function setAttributes(subject: Subject, id: string, values: Record<string, unknown>): boolean {
  const element = target(subject, id);
  if (element === undefined) return false;
  const names = keysOf(values);
  // The notes report this and could not confirm it, so a mod has to be safe against it.
  if (
    element.node.tag === "Button" &&
    values.text !== undefined &&
    subject.ui.attribute(element, "textColor") !== undefined
  ) {
    subject.ui.set(element, "textColor", "#323232");
  }
  for (const name of names) {
    const value = values[name];
    if (typeof value === "object" || typeof value === "function") throw `${name} cannot be ${described(value)}`;
    const text = typeof value === "string" ? value : `${value as number}`;
    const fault = attributeFault(element.node.tag, name, text);
    if (fault !== undefined) throw `${fault}`;
    subject.ui.set(element, name, text);
  }
  return true;
}

function setAssets({ holder }: Subject, assets: Assets): boolean {
  holder.data.CustomUIAssets = assets.map(({ name, url }) => ({ Type: 0, Name: name, URL: url }));
  return true;
}

function setXml(subject: Subject, xml: string, assets: Assets | undefined): boolean {
  const layout = layoutOf(xml);
  if (layout.ok && layout.value.faults.length > 0) throw `${layout.value.faults.join("; ")}`;
  if (assets) setAssets(subject, assets);
  loadXml(subject.world, subject.holder, xml);
  return true;
}

/** As TTS writes it: quotes are stripped from attributes, and a value is not escaped. */
function xmlOf(nodes: XmlTable[]): string {
  return nodes
    .map(({ tag, attributes = {}, value = "", children = [] }) => {
      const pairs = keysOf(attributes).map((name) => {
        const text = String(attributes[name]).replaceAll('"', "");
        return ` ${name}="${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}"`;
      });
      return `<${tag}${pairs.join("")}>${value}${xmlOf(children)}</${tag}>`;
    })
    .join("");
}

function ownAttributes(ui: UiDocument, node: XmlNode): Lookup<string> {
  return { ...node.attributes, ...(ui.changes[node.attributes.id ?? ""] ?? {}) };
}

function tableOf(ui: UiDocument, nodes: XmlNode[]): XmlTable[] {
  return nodes.map((node) => ({
    tag: node.tag,
    attributes: ownAttributes(ui, node),
    value: ui.values[node.attributes.id ?? ""] ?? node.value,
    children: tableOf(ui, node.children),
  }));
}

const MODEL: Model<Subject> = {
  read: { loading: ({ ui }) => ui.loading },
  functions: {
    getAttribute: ({ ui }, id: string, name: string) => {
      const element = ui.layout.byKey[id];
      return element && ownAttributes(ui, element.node)[name];
    },
    getAttributes: ({ ui }, id: string) => {
      const element = ui.layout.byKey[id];
      return element && ownAttributes(ui, element.node);
    },
    getValue: ({ ui }, id: string) => ui.values[id] ?? ui.layout.byKey[id]?.node.value,
    getXml: ({ ui }) => xmlOf(tableOf(ui, ui.layout.nodes)),
    getXmlTable: ({ ui }) => tableOf(ui, ui.layout.nodes),
    getCustomAssets: ({ holder }) =>
      (holder.data.CustomUIAssets ?? []).map(({ Name, URL }) => ({ name: Name, url: URL })),
    setCustomAssets: setAssets,
    setAttribute: (subject, id: string, name: string, value: unknown) => {
      const values = emptyRecord<unknown>();
      values[name] = value;
      return setAttributes(subject, id, values);
    },
    setAttributes,
    setClass: (subject, id: string, names: string) => setAttributes(subject, id, { class: names }),
    show: (subject, id: string) => setAttributes(subject, id, { active: true }),
    hide: (subject, id: string) => setAttributes(subject, id, { active: false }),
    setValue: (subject, id: string, value: string) => {
      const element = target(subject, id);
      if (element === undefined) return false;
      const warnings = subject.world.warnings;
      if (value.includes("<")) warnings.push(`a < in the value of "${id}" can break the UI of late joiners`);
      if (element.node.tag === "Text") subject.ui.setValue(element, value);
      else warnings.push(`setValue shows nothing on the ${element.node.tag} "${id}"`);
      return true;
    },
    setXml,
    setXmlTable: (subject, nodes: XmlTable[], assets: Assets | undefined) => {
      if (nodes.length === 0) throw "UI.setXmlTable: the table is empty";
      return setXml(subject, xmlOf(nodes), assets);
    },
  },
};

export function uiOf(world: World, holder: Holder): object {
  holder.uiHandle ??= bindObject("UI", INDEX.classes.UI, MODEL, { world, holder, ui: holder.ui }, world.calls);
  return holder.uiHandle;
}
