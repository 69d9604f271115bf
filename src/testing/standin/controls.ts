// What a client sends to the host when a control or a dialog is used.
import { cut } from "../../lib/native";
import { wholeNumber } from "../../lib/text";
import { uiHolders, type Control } from "./sight-ui";
import type { Task } from "./types";
import type { Element } from "./ui-document";
import { colorOf } from "./values";
import type { Client, Holder, World } from "./world";

/** Calls "fn", "fn(literal)", "Global/fn" or "guid/fn". Nobody checks that the sender could see the control. */
export function sendCallback(
  world: World,
  from: Client,
  home: Holder,
  handler: string,
  value: string,
  id: string,
): void {
  const open = handler.indexOf("(");
  const path = (open < 0 ? handler : cut(handler, 0, open)).split("/");
  const holder = path.length === 1 ? home : world.scripted().find(({ guid }) => guid === path[0]);
  const sent = open < 0 ? value : cut(handler, open + 1, handler.length - 1);
  if (holder) world.sendNamed(holder, path[path.length - 1], world.playerOf(from), sent, id);
}

/** An element of any UI, seen or not. */
export function locate(world: World, id: string, owner?: string): { holder: Holder; element: Element } {
  for (const holder of uiHolders(world)) {
    const element = holder.ui.layout.byKey[id];
    if (element && (owner ?? holder.guid) === holder.guid) return { holder, element };
  }
  throw `No element has the id "${id}".`;
}

/** The message that an event of this element sends, as it stands now. It can be sent later, or twice. */
export function messageOf(
  world: World,
  from: Client,
  holder: Holder,
  element: Element,
  event: string,
  value: string,
): Task {
  const handler = holder.ui.attribute(element, event) ?? "";
  return () => {
    if (handler !== "") sendCallback(world, from, holder, handler, value, element.node.attributes.id ?? "");
  };
}

/** `button` is "-1" for the left one and "-2" for the right. */
export function clickOf(world: World, from: Client, control: Control, button: string): Task {
  const { holder, element } = locate(world, control.id, control.owner);
  if (control.kind !== "toggle") return messageOf(world, from, holder, element, "onClick", button);
  let on = control.value === "True";
  return () => {
    on = !on;
    holder.ui.enter(element, from.steamId, on ? "True" : "False");
    messageOf(world, from, holder, element, "onValueChanged", on ? "True" : "False")();
    messageOf(world, from, holder, element, "onClick", button)();
  };
}

/** Fills an input and leaves it, picks a dropdown's option, or moves a slider. */
export function enter(world: World, from: Client, control: Control, text: string): void {
  const { holder, element } = locate(world, control.id, control.owner);
  const ui = holder.ui;
  let value = text;
  if (control.kind === "dropdown") {
    const index = element.children.findIndex((option) => option.node.value === text);
    if (index < 0) throw `The dropdown "${control.id}" has no option "${text}".`;
    if (text === control.value) return;
    ui.enter(element, from.steamId, text);
    const handler = (ui.attribute(element, "onValueChanged") ?? "").replace("(selectedIndex)", `(${index})`);
    if (handler !== "") sendCallback(world, from, holder, handler, text, control.id);
    return;
  }
  if (control.kind === "input") {
    const limit = wholeNumber(ui.attribute(element, "characterLimit") ?? "") ?? 0;
    if ((ui.attribute(element, "lineType") ?? "SingleLine") === "SingleLine") value = value.replaceAll("\n", "");
    if (limit > 0) value = cut(value, 0, limit);
  }
  ui.enter(element, from.steamId, value);
  messageOf(world, from, holder, element, "onValueChanged", value)();
  messageOf(world, from, holder, element, "onEndEdit", value)();
}

/** Presses OK. `given` is the text, the option or the colour's name; without it the box stays as it came. */
export function answerDialog(world: World, from: Client, given: string | undefined): void {
  const pending = from.pending;
  if (pending === undefined) throw `${from.name} has no dialog open.`;
  const { dialog, callback, owner } = pending;
  const text = given ?? dialog.text;
  if (dialog.kind === "options" && !dialog.options.includes(text)) {
    throw `The dialog has no option "${text}". It has: ${dialog.options.join(" | ")}`;
  }
  from.pending = undefined;
  if (callback === undefined) return;
  if (dialog.kind === "confirm") world.run(owner, "a dialog", callback, from.color);
  else if (dialog.kind === "color") world.run(owner, "a dialog", callback, colorOf(text), from.color);
  else if (dialog.kind !== "options") world.run(owner, "a dialog", callback, text, from.color);
  else {
    // Of options with the same text, the last is reported.
    let index = dialog.options.length;
    while (dialog.options[index - 1] !== text) index--;
    world.run(owner, "a dialog", callback, text, index, from.color);
  }
}
