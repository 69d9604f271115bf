// Elements and attributes, checked against the reference.
import { readJson } from "../../lib/json-read";
import { eachOne } from "../../lib/memo";
import { charAt, cut, emptyRecord, keysOf } from "../../lib/native";
import { lowered, trimmed, wholeNumber } from "../../lib/text";
import { ALL_COLORS, INDEX, type Lookup, type Typed } from "./api-index";
import type { XmlNode } from "./xml-read";

const COUNTS: Lookup<number> = { float: 1, float2: 2, float3: 3, float4: 4 };
const COLOR_WORDS = [...ALL_COLORS.map((name) => lowered(name)), "clear"];

function isDecimal(word: string): boolean {
  const number = readJson(word);
  return number.ok && typeof number.value === "number";
}

function isColor(value: string): boolean {
  if (value.startsWith("#")) {
    for (let at = 1; at < value.length; at++) if (!"0123456789abcdefABCDEF".includes(charAt(value, at))) return false;
    return [4, 7, 9].includes(value.length);
  }
  const count = value.startsWith("rgba(") ? 4 : value.startsWith("rgb(") ? 3 : 0;
  if (count === 0) return COLOR_WORDS.includes(lowered(value));
  const parts = cut(value, count + 1, value.length - 1).split(",");
  const inRange = (part: string): boolean => {
    const number = readJson(part);
    return number.ok && typeof number.value === "number" && number.value >= 0 && number.value <= 1;
  };
  return value.endsWith(")") && parts.length === count && parts.every((part) => inRange(part));
}

function fits(value: string, { type: kind, values }: Typed): boolean {
  if (kind === "bool") return ["true", "false"].includes(lowered(value));
  if (kind === "enum") return values?.includes(value) ?? false;
  if (kind === "int") return wholeNumber(value) !== undefined;
  if (kind === "color") return isColor(value);
  if (kind === "colorblock") return value.split("|").length <= 4 && value.split("|").every((part) => isColor(part));
  if (kind === "floatOrPercent") return isDecimal(value.endsWith("%") ? cut(value, 0, value.length - 1) : value);
  const words = value.split(" ").filter((word) => word !== "");
  // One number stands for all four sides of a padding.
  const counted = kind === "floatList" || words.length === COUNTS[kind] || (kind === "float4" && words.length === 1);
  return counted && words.every((word) => isDecimal(word));
}

const attributesByTag = emptyRecord<Lookup<Typed>>();
/** Values already found to fit, by type: a mod sets the same few thousands of times. */
const fitting = eachOne((_type: Typed) => emptyRecord<boolean>());

function attributesOf(tag: string): Lookup<Typed> {
  const all = emptyRecord<Typed>();
  const element = INDEX.xml.elements[tag];
  for (const group of element?.groups ?? []) Object.assign(all, INDEX.xml.attributeGroups[group]);
  attributesByTag[tag] = Object.assign(all, element?.attributes ?? {});
  return all;
}

export function attributeFault(tag: string, name: string, value: string): string | undefined {
  const expected = (attributesByTag[tag] ?? attributesOf(tag))[name];
  if (expected === undefined) return `<${tag}> has no documented attribute ${name}`;
  if (expected.type === "string" || expected.type === "handler") return undefined;
  const known = fitting(expected);
  known[value] ??= fits(trimmed(value), expected);
  return known[value]
    ? undefined
    : `${name}="${value}" on <${tag}> is no ${expected.values?.join(", ") ?? expected.type}`;
}

export function xmlFaults(roots: XmlNode[]): string[] {
  const faults: string[] = [];
  const ids = emptyRecord<boolean>();
  function check(node: XmlNode, parent: string): void {
    const element = INDEX.xml.elements[node.tag];
    if (element?.groups === undefined) {
      faults.push(`<${node.tag}> is not a documented element`);
      return;
    }
    if (parent !== "Defaults" && parent !== (element.parent ?? parent)) {
      faults.push(`<${node.tag}> belongs inside <${element.parent}>`);
    }
    for (const name of keysOf(node.attributes)) {
      const fault = attributeFault(node.tag, name, node.attributes[name] ?? "");
      if (fault !== undefined) faults.push(fault);
    }
    const id = node.attributes.id;
    if (id !== undefined) {
      if (ids[id]) faults.push(`the id "${id}" is used twice`);
      ids[id] = true;
    }
    for (const child of node.children) check(child, node.tag);
  }
  for (const root of roots) check(root, "");
  return faults;
}
