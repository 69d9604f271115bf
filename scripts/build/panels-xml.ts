// Writes out the panels' templates as the save's XML. It is never rebuilt at the table.
import type { Kinds } from "../../src/engine/game";
import type { Mode } from "../../src/shell/mode";
import { BANNER } from "../../src/shell/ui/components/banner";
import { HAND } from "../../src/shell/ui/components/hand";
import { LEADERS } from "../../src/shell/ui/components/leaders";
import { LEFT_SHEET, NOTICE_SHEET, RIGHT_SHEET, SETUP_SHEET } from "../../src/shell/ui/components/panels";
import { type Attributes, type Element, isElement, type Look, type Panel } from "../../src/shell/ui/components/part";
import { PROMPT_BAR } from "../../src/shell/ui/components/prompt-bar";
import { SUMMARY } from "../../src/shell/ui/components/summary";
import { TOP_BAR } from "../../src/shell/ui/components/top-bar";
import { ART_MARK, EVERYONE, HOSTS, panelId, seatCopies, viewersOf } from "../../src/tts/panels/copies";
import { isIn } from "../../src/tts/panels/plan";
import { PANEL_CLICK } from "../../src/tts/tags";

const DRAGGABLE = {
  allowDragging: "true",
  returnToOriginalPositionWhenReleased: "false",
  restrictDraggingToParentBounds: "false",
};

function written(attributes: Attributes): string {
  return Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${value}"`)
    .join("");
}

/** Each distinct set of fixed attributes becomes a class of the Defaults, which keeps the XML short. */
class Classes {
  private readonly names = new Map<string, string>();

  nameOf(tag: string, attributes: Attributes): string {
    const entry = tag + written(attributes);
    const name = this.names.get(entry) ?? `c${this.names.size}`;
    this.names.set(entry, name);
    return name;
  }

  xml(): string {
    const entries = [...this.names].map(([entry, name]) => `<${entry} class="${name}"/>`);
    return ["<Defaults>", ...entries, "</Defaults>"].join("\n");
  }
}

function copyXml(panel: Panel<never>, copy: string, visibility: string, look: Look, classes: Classes): string {
  const id = panelId(panel.id, copy);
  let count = 0;
  const xmlOf = (element: Element<unknown>, isRoot: boolean): string => {
    if (!isIn(element, look)) return "";
    const { tag, fixed, art, live, control, children } = element;
    const own = {
      ...(isRoot || live ? { id: `${id}_${count}` } : {}),
      class: classes.nameOf(tag, { ...fixed, ...(look === "art" ? art : {}), ...(isRoot ? { active: "false" } : {}) }),
      ...(control ? { onClick: PANEL_CLICK } : {}),
    };
    count++;
    const inside = children.flatMap((part) =>
      isElement(part) ? xmlOf(part, false) : Array.from({ length: part.count }, () => xmlOf(part.root, true)),
    );
    return inside.length === 0 ? `<${tag}${written(own)}/>` : `<${tag}${written(own)}>${inside.join("")}</${tag}>`;
  };
  // Whether `active` can override `visibility` is unconfirmed, and a dragged element must not be written to. So both
  // of those sit on an outer element, which is too small to catch a click.
  const outer = { id, visibility, ...panel.place, width: 1, height: 1, ...(panel.draggable ? DRAGGABLE : {}) };
  return `<Panel${written(outer)}>${xmlOf(panel.root as Element<unknown>, true)}</Panel>`;
}

export function panelsXml({ seats, presenter }: Mode<Kinds>, look: Look): string {
  const { sheet = RIGHT_SHEET, hasHands } = presenter;
  const classes = new Classes();
  const copies = (panels: readonly unknown[], all: readonly string[]): string[] =>
    all.flatMap((copy) =>
      panels.map((panel) => copyXml(panel as Panel<never>, copy, viewersOf(copy, seats), look, classes)),
    );
  const panels = [
    ...copies([TOP_BAR, SUMMARY, NOTICE_SHEET], [EVERYONE]),
    ...copies([SETUP_SHEET], [HOSTS]),
    ...copies([BANNER, ...(hasHands ? [HAND, LEADERS] : [LEFT_SHEET]), sheet, PROMPT_BAR], seatCopies(seats)),
  ];
  return [classes.xml(), ...panels, ...(look === "art" ? [`<Panel id="${ART_MARK}" active="false"/>`] : [])].join("\n");
}
