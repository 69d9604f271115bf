// The game's own windows: dialogs, chat and the notebook. They are drawn plainly, and not as TTS styles them.
import { ALL_COLORS } from "../../../src/testing/standin/api-index";
import type { Dialog, Message, Tab } from "../../../src/testing/standin/world";
import { button, css, html } from "./dom";
import { bbcode } from "./text";

export interface DialogActions {
  answer(text?: string): void;
  cancel(): void;
}

function entryOf({
  kind,
  options,
  text,
}: Dialog): HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement | undefined {
  if (kind === "info" || kind === "confirm") return undefined;
  if (kind === "input" || kind === "memo")
    return Object.assign(kind === "input" ? html("input") : html("textarea"), { value: text });
  const choices = (kind === "color" ? ALL_COLORS : options).map(
    (option) => new Option(option, option, false, option === text),
  );
  return html("select", "", ...choices);
}

export function drawDialog(dialog: Dialog, actions?: DialogActions): HTMLElement {
  const entry = entryOf(dialog);
  const buttons = html(
    "div",
    "buttons",
    button("OK", () => actions?.answer(entry?.value)),
  );
  if (dialog.kind !== "info") buttons.append(button("Cancel", () => actions?.cancel()));
  const box = html("div", "window", html("p", "", ...bbcode(dialog.description)), ...(entry ? [entry] : []), buttons);
  box.role = "dialog";
  return box;
}

export function drawMessage({ text, color }: Message): HTMLElement {
  const line = html("div", "", ...bbcode(text));
  line.style.color = css(color);
  return line;
}

export function drawNotebook(tabs: Tab[], close: () => void): HTMLElement {
  const page = html("p", "page", ...bbcode(tabs[0]?.body ?? "The notebook has no tab that this seat can read."));
  const titles = tabs.map((tab) => button(tab.title, () => page.replaceChildren(...bbcode(tab.body))));
  return html(
    "div",
    "window notebook",
    html("div", "tabs", ...titles),
    page,
    html("div", "buttons", button("Close", close)),
  );
}
