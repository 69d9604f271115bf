// Turns the mouse into what a player does: using controls, dragging pieces and panels, panning, zooming and context menus.
import type { Person } from "../../../src/testing/standin/person";
import type { PieceSight } from "../../../src/testing/standin/sight";
import type { Control } from "../../../src/testing/standin/sight-ui";
import type { Save } from "../../../src/testing/standin/types";
import { button, html } from "./dom";
import type { Screen } from "./screen";

export interface Stage {
  screen: Screen;
  savedObjects: Save[];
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
const DEGREES_A_PIXEL = 0.25;
/** The degrees by which the menu turns a piece. */
const TURN = 45;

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

function pan(stage: Stage, start: MouseEvent): void {
  const { screen } = stage;
  const { eye } = screen;
  const from = eye.spotAt(screen.pixelAt(start));
  function move(event: MouseEvent): void {
    const position = from
      .clone()
      .sub(eye.spotAt(screen.pixelAt(event)))
      .add(eye.view.position);
    screen.camera = { ...eye.view, position };
    stage.pressed = false;
    stage.refresh();
  }
  track(move, () => undefined);
}

/** With Shift held, a drag turns the camera about its target. */
function orbit(stage: Stage, start: MouseEvent): void {
  const { view } = stage.screen.eye;
  function move({ clientX, clientY }: MouseEvent): void {
    const pitch = Math.min(90, Math.max(5, view.pitch + (clientY - start.clientY) * DEGREES_A_PIXEL));
    stage.screen.camera = { ...view, pitch, yaw: view.yaw + (clientX - start.clientX) * DEGREES_A_PIXEL };
    stage.pressed = false;
    stage.refresh();
  }
  track(move, () => undefined);
}

function drag(stage: Stage, start: MouseEvent, piece: PieceSight): void {
  const { screen } = stage;
  const person = stage.person();
  const from = screen.eye.spotAt(screen.pixelAt(start));
  const spotOf = (event: MouseEvent): PieceSight["position"] =>
    screen.eye.spotAt(screen.pixelAt(event)).sub(from).add(piece.position);
  let lifted = false;

  function move(event: MouseEvent): void {
    if (!lifted && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > DRAG) {
      lifted = true;
      stage.pressed = false;
      stage.act(() => person.pickUp(piece));
    }
    if (!person.isHolding()) return;
    person.carry(spotOf(event));
    stage.refresh();
  }
  function end(event: MouseEvent): void {
    const under = pieceAt(stage, event, piece.guid);
    const { x, z } = spotOf(event);
    if (person.isHolding()) stage.act(() => person.drop(under?.kind === "Bag" ? under : { x, z }));
  }
  track(move, end);
}

/** A panel is held by any part that is no control and does not scroll. Nothing is redrawn until it is let go. */
function dragPanel({ screen }: Stage, start: MouseEvent): void {
  const panel = (start.target as Element).closest<HTMLElement>("[data-dragged], [data-control], .VerticalScrollView");
  if (panel?.dataset.dragged === undefined) return;
  const [left = 0, top = 0] = panel.style.translate.split(" ").map((part) => parseFloat(part) || 0);
  const [fromX, fromY] = screen.pixelAt(start);
  start.preventDefault();
  track(
    (event) => {
      const [x, y] = screen.pixelAt(event);
      panel.style.translate = `${left + x - fromX}px ${top + y - fromY}px`;
    },
    () => {
      if (panel.dataset.dragged === "returns") panel.style.translate = "";
    },
  );
}

type Item = [label: string, action: () => unknown];

function tableItems({ screen, savedObjects }: Stage, person: Person, event: MouseEvent): Item[] {
  const { menu, hotkeys, cameras } = person.look();
  const { x, z } = screen.eye.spotAt(screen.pixelAt(event));
  const addModel = (): void => {
    const name = prompt("The model's name, such as its pilot's");
    if (name !== null) person.fetch("BlockSquare", name, { x, z });
  };
  return [
    ...menu.map((label): Item => [label, () => person.tableMenu(label)]),
    ...hotkeys.map((label): Item => [`Hotkey: ${label}`, () => person.hotkey(label)]),
    ["Add a model here", addModel],
    ...savedObjects.map((saved): Item => [
      `Spawn ${saved.ObjectStates[0].Nickname || "the Saved Object"}`,
      () => person.spawn(saved, { x, z }),
    ]),
    ...cameras.map((camera, at): Item => [`Camera ${at}`, () => (screen.camera = camera)]),
    ["Reset the view", () => (screen.camera = undefined)],
  ];
}

function menuItems(stage: Stage, event: MouseEvent): Item[] {
  const person = stage.person();
  const piece = pieceAt(stage, event);
  const table = tableItems(stage, person, event);
  if (piece === undefined) return table;
  const beside = { x: piece.position.x + piece.size.x + 0.5, z: piece.position.z };
  return [
    ...piece.menu.map((label): Item => [label, () => person.menu(piece, label)]),
    ["Rename", () => person.rename(piece, prompt("Name", piece.name) ?? piece.name)],
    [piece.locked ? "Unlock" : "Lock", () => person.toggleLock(piece)],
    ["Turn left", () => person.turn(piece, -TURN)],
    ["Turn right", () => person.turn(piece, TURN)],
    ["Save Object", () => stage.savedObjects.push(person.saveObject(piece))],
    ["Clone", () => person.copy(piece, beside)],
    ["Delete", () => person.delete(piece)],
    // A mat is an object too, and models are put on it.
    ...(piece.locked ? table : []),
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
    if (!onBoard(event)) return dragPanel(stage, event);
    if (marked(event.target, "button") || marked(event.target, "control")) return;
    const piece = pieceAt(stage, event);
    if (event.shiftKey) orbit(stage, event);
    else if (piece && !piece.locked) drag(stage, event, piece);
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
    const { screen } = stage;
    const { view } = screen.eye;
    const distance = Math.min(240, Math.max(3, view.distance * 1.0015 ** event.deltaY));
    const position = screen.eye.spotAt(screen.pixelAt(event)).lerp(view.position, distance / view.distance);
    screen.camera = { ...view, position, distance };
    stage.refresh();
  });
}
