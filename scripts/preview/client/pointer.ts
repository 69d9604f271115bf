// Turns the mouse into what a player does: using controls, dragging pieces, panning, zooming and context menus.
import type { Person } from "../../../src/testing/standin/person";
import type { PieceSight } from "../../../src/testing/standin/sight";
import type { Control } from "../../../src/testing/standin/sight-ui";
import { button, html } from "./dom";
import { UNIT } from "./draw-board";
import type { Screen } from "./screen";

export interface Stage {
  screen: Screen;
  person(): Person;
  /** Runs an action, shows why if it cannot be done, and redraws. */
  act(action: () => unknown): void;
  /** While the mouse is down nothing is redrawn, so that what is under it stays there. */
  pressed: boolean;
  refresh(): void;
}

const FIELDS = ["InputField", "Dropdown", "Slider"];
/** Pixels that the pointer moves before a click becomes a drag. */
const DRAG = 4;

function marked(target: EventTarget | null, name: string): DOMStringMap | undefined {
  return (target as Element | null)?.closest<HTMLElement>(`[data-${name}]`)?.dataset;
}

function controlAt(stage: Stage, target: EventTarget | null): Control | undefined {
  const { control, owner } = marked(target, "control") ?? {};
  return stage
    .person()
    .controls()
    .find((each) => each.id === control && each.owner === owner && each.enabled);
}

function pieceAt(stage: Stage, event: MouseEvent, except?: string): PieceSight | undefined {
  const pieces = stage.person().pieces();
  return document
    .elementsFromPoint(event.clientX, event.clientY)
    .map((element) => pieces.find(({ guid }) => guid === marked(element, "piece")?.piece))
    .find((piece) => piece?.interactable && piece.guid !== except);
}

/** Follows the mouse until its button is let go. */
function track(move: (event: MouseEvent) => void, end: (event: MouseEvent) => void): void {
  addEventListener("pointermove", move);
  const stop = (event: MouseEvent): void => {
    removeEventListener("pointermove", move);
    end(event);
  };
  addEventListener("pointerup", stop, { once: true });
}

function pan({ screen }: Stage, start: MouseEvent): void {
  const from = screen.view();
  const units = from.span / screen.root.clientHeight;
  const move = ({ clientX, clientY }: MouseEvent): void =>
    screen.aim({
      ...from,
      x: from.x - (clientX - start.clientX) * units,
      z: from.z + (clientY - start.clientY) * units,
    });
  track(move, () => undefined);
}

function drag(stage: Stage, start: MouseEvent, piece: PieceSight): void {
  const { screen } = stage;
  const person = stage.person();
  const from = screen.spotAt(start);
  let lifted = false;
  // The view takes in all pieces by default, and must not shift under the hand.
  screen.aim(screen.view());

  function move(event: MouseEvent): void {
    if (!lifted && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > DRAG) {
      lifted = true;
      stage.pressed = false;
      stage.act(() => person.pickUp(piece));
    }
    if (!person.isHolding()) return;
    const to = screen.spotAt(event);
    const offset = `${(to.x - from.x) * UNIT}px ${(from.z - to.z) * UNIT}px`;
    carried.textContent = `[data-piece="${CSS.escape(piece.guid)}"] { translate: ${offset}; }`;
  }
  function end(event: MouseEvent): void {
    const to = screen.spotAt(event);
    const under = pieceAt(stage, event, piece.guid);
    carried.remove();
    const spot = { x: piece.position.x + to.x - from.x, z: piece.position.z + to.z - from.z };
    if (person.isHolding()) stage.act(() => person.drop(under?.kind === "Bag" ? under : spot));
  }
  // A rule rather than an attribute, so that it holds through the redraws of a drag.
  const carried = document.head.appendChild(html("style"));
  track(move, end);
}

function menuItems(stage: Stage, event: MouseEvent): [string, () => unknown][] {
  const person = stage.person();
  const piece = pieceAt(stage, event);
  if (piece === undefined) {
    const added = person.look().menu.map((label): [string, () => void] => [label, () => person.tableMenu(label)]);
    return [...added, ["Reset the view", () => stage.screen.aim(undefined)]];
  }
  const beside = { x: piece.position.x + piece.size.x + 0.5, z: piece.position.z };
  return [
    ...piece.menu.map((label): [string, () => void] => [label, () => person.menu(piece, label)]),
    ["Rename", () => person.rename(piece, prompt("Name", piece.name) ?? piece.name)],
    [piece.locked ? "Unlock" : "Lock", () => person.toggleLock(piece)],
    ["Clone", () => person.copy(piece, beside)],
    ["Delete", () => person.delete(piece)],
  ];
}

function openMenu(stage: Stage, event: MouseEvent): void {
  const items = menuItems(stage, event).map(([label, action]) =>
    button(label, () => {
      menu.remove();
      stage.act(action);
    }),
  );
  const menu = document.body.appendChild(html("div", "menu", ...items));
  menu.role = "menu";
  menu.style.left = `${Math.min(event.clientX, innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(event.clientY, innerHeight - menu.offsetHeight)}px`;
}

/** A click on a control or on an object's button. Says whether there was one. */
function click(stage: Stage, event: MouseEvent, alternate: boolean): boolean {
  const person = stage.person();
  const pressed = marked(event.target, "button");
  const tag = marked(event.target, "control")?.tag;
  const control = controlAt(stage, event.target);
  if (pressed) stage.act(() => person.press({ guid: pressed.piece ?? "" }, Number(pressed.button), alternate));
  else if (control && !FIELDS.includes(tag ?? ""))
    stage.act(() => (alternate ? person.rightClick(control) : person.click(control)));
  return pressed !== undefined || tag !== undefined;
}

export function listen(stage: Stage): void {
  const { root, board } = stage.screen;
  const onBoard = (event: Event): boolean =>
    board.contains(event.target as Node) && marked(event.target, "key") === undefined;

  addEventListener("pointerdown", (event) => {
    if ((event.target as Element).closest(".menu") === null) document.querySelector(".menu")?.remove();
  });
  root.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    stage.pressed = true;
    if (!onBoard(event) || marked(event.target, "button")) return;
    const piece = pieceAt(stage, event);
    if (piece && !piece.locked) drag(stage, event, piece);
    else pan(stage, event);
  });
  // After the click that follows it.
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () =>
      setTimeout(() => {
        stage.pressed = false;
        stage.refresh();
      }),
    );
  }
  root.addEventListener("click", (event) => click(stage, event, false));
  root.addEventListener("contextmenu", (event) => {
    // A field keeps the browser's menu, for pasting.
    if ((event.target as Element).matches("input, textarea")) return;
    event.preventDefault();
    if (!click(stage, event, true) && onBoard(event)) openMenu(stage, event);
  });
  root.addEventListener("change", (event) => {
    const control = controlAt(stage, event.target);
    if (control) stage.act(() => stage.person().type(control, (event.target as HTMLInputElement).value));
  });
  board.addEventListener("wheel", (event) => {
    if (!onBoard(event)) return;
    event.preventDefault();
    const { x, z, span } = stage.screen.view();
    const spot = stage.screen.spotAt(event);
    const zoom = Math.min(400, Math.max(3, span * 1.0015 ** event.deltaY)) / span;
    stage.screen.aim({ x: spot.x + (x - spot.x) * zoom, z: spot.z + (z - spot.z) * zoom, span: span * zoom });
  });
}
