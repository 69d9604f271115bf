// The XML UI as one person sees it.
import { eachOf, lastOf } from "../../lib/memo";
import { emptyRecord } from "../../lib/native";
import { lowered, wholeNumber } from "../../lib/text";
import type { Lookup } from "./api-index";
import { plain } from "./markup";
import { isShownTo } from "./seats";
import type { Element, UiDocument } from "./ui-document";
import type { Client, Holder, World } from "./world";

/** Unity draws nothing at all for a longer text. */
const LONGEST_TEXT = 16000;

const KINDS: Lookup<Control["kind"]> = {
  Button: "button",
  InputField: "input",
  Toggle: "toggle",
  ToggleButton: "toggle",
  Dropdown: "dropdown",
  Slider: "slider",
};

/** Something to click or type in. */
export interface Control {
  /** Its id, or "#" and a number when it has none. */
  id: string;
  /** "Global", or the GUID of the object that it floats on. */
  owner: string;
  kind: "button" | "input" | "toggle" | "dropdown" | "slider";
  /** All that is written on it. For an input, its placeholder. */
  text: string;
  /** What an input holds, "True" or "False" for a toggle, a dropdown's option, a slider's number. */
  value: string;
  tooltip: string;
  enabled: boolean;
}

/** A visible element, with all that is needed to draw it. */
export interface ElementSight {
  id: string;
  tag: string;
  attributes: Lookup<string>;
  /** With its markup. */
  text: string;
  value: string;
  children: ElementSight[];
}

export function isOn(flag: string | undefined, otherwise: boolean): boolean {
  if (flag === undefined) return otherwise;
  return flag === "true" || (flag !== "false" && lowered(flag) === "true");
}

function isVisible(ui: UiDocument, element: Element, viewer: Client): boolean {
  return isOn(ui.attribute(element, "active"), true) && isShownTo(viewer, ui.attribute(element, "visibility") ?? "");
}

function drawnText(ui: UiDocument, element: Element): string {
  const text = ui.text(element);
  return text.length > LONGEST_TEXT ? "" : text;
}

function valueOf(ui: UiDocument, element: Element, viewer: Client): string {
  const kind = KINDS[element.node.tag];
  if (kind === undefined || kind === "button") return "";
  const entry = ui.entry(element, viewer.steamId);
  if (entry !== undefined) return entry;
  if (kind === "input") return ui.text(element);
  if (kind === "toggle") return isOn(ui.attribute(element, "isOn"), false) ? "True" : "False";
  if (kind === "slider") return ui.attribute(element, "value") ?? ui.attribute(element, "minValue") ?? "0";
  const selected = element.children.findIndex((option) => isOn(option.styled.selected, false));
  return element.children[wholeNumber(ui.attribute(element, "value") ?? "") ?? Math.max(0, selected)]?.node.value ?? "";
}

/** Those whose UI can be on screen. An object's UI is not hidden with the object. */
export function uiHolders(world: World): Holder[] {
  const holders: Holder[] = [world.global];
  return holders.concat(world.pieces.filter((piece) => !piece.destroyed && piece.ui.layout.roots.length > 0));
}

interface Reading {
  texts: string[];
  controls: Control[];
}

/** Only for one table at a time, since a remembered holder keeps its whole table and scripts in memory. */
const readingsIn = lastOf((_world: World) =>
  eachOf((_holder: Holder, _edits: number, _guid: string) => emptyRecord<Reading>()),
);

function readPanel(holder: Holder, viewer: Client): Reading {
  const texts: string[] = [];
  const controls: Control[] = [];
  let count = 0;
  const { ui } = holder;
  function read(element: Element): void {
    if (!isVisible(ui, element, viewer)) return;
    const first = count;
    const kind = KINDS[element.node.tag] ?? (ui.attribute(element, "onClick") === undefined ? undefined : "button");
    const value = kind === undefined ? "" : valueOf(ui, element, viewer);
    const text = kind === "input" || kind === "dropdown" ? value : drawnText(ui, element);
    if (text !== "") texts[count++] = kind === "input" ? text : plain(text, "rich");
    if (kind !== "dropdown") for (const child of element.children) read(child);
    if (kind === undefined) return;
    let written = "";
    for (let at = first; at < count; at++) written += at === first ? texts[at] : ` ${texts[at]}`;
    controls.push({
      id: element.key,
      owner: holder.guid,
      kind,
      text: kind === "input" ? (ui.attribute(element, "placeholder") ?? "") : written,
      value,
      tooltip: ui.attribute(element, "tooltip") ?? "",
      enabled: isOn(ui.attribute(element, "interactable"), true) && !isOn(ui.attribute(element, "readOnly"), false),
    });
  }
  for (const root of ui.layout.roots) read(root);
  return { texts, controls };
}

/** The visible texts and controls, in the order of the XML. Specs look many times between two changes. */
export function readScreen(world: World, viewer: Client): Reading {
  const eyes = `${viewer.steamId} ${viewer.color} ${viewer.team} ${viewer.host} ${viewer.promoted}`;
  const panels = uiHolders(world).map((holder) => {
    const known = readingsIn(world)(holder, holder.ui.edits, holder.guid);
    return (known[eyes] ??= readPanel(holder, viewer));
  });
  return { texts: panels.flatMap(({ texts }) => texts), controls: panels.flatMap(({ controls }) => controls) };
}

export function elementsSeen(ui: UiDocument, viewer: Client, elements = ui.layout.roots): ElementSight[] {
  return elements
    .filter((element) => isVisible(ui, element, viewer))
    .map((element) => ({
      id: element.key,
      tag: element.node.tag,
      attributes: ui.attributes(element),
      text: drawnText(ui, element),
      value: valueOf(ui, element, viewer),
      children: elementsSeen(ui, viewer, element.children),
    }));
}
