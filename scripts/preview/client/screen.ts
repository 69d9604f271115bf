// One person's screen. Each part is redrawn only when what it shows has changed.
import type { LineSight, PieceSight } from "../../../src/testing/standin/sight";
import type { CameraSight } from "../../../src/testing/standin/types";
import type { Sight } from "../../../src/testing/standin/viewer";
import { SCREEN, type Clipped, type Report } from "../report";
import type { Pair } from "./attributes";
import { decalsOf, type Decal } from "./decals";
import { html, svg } from "./dom";
import { drawBoard } from "./draw-board";
import { drawPanels } from "./draw-panels";
import { drawDialog, drawMessage, type DialogActions } from "./draw-windows";
import { drawFurniture } from "./furniture";
import { legibilityOf } from "./legibility";
import { Painter } from "./painter";
import { cameraOf, Eye } from "./space";
import { bbcode } from "./text";

/** How long a broadcast or a ping stays. */
const SHOWN_SECONDS = 4;
const CHAT_LINES = 200;

/** Scroll positions, dragged places, focus and unfinished typing outlive a redraw, as they outlive `setAttribute` in TTS. */
function replaceKeepingPlace(part: Element, nodes: Node[]): void {
  const keyed = (): HTMLElement[] => [...part.querySelectorAll<HTMLElement>("[data-key]")];
  const scrolled = new Map(keyed().map((node) => [node.dataset.key, [node.scrollLeft, node.scrollTop]]));
  const moved = new Map(keyed().map((node) => [node.dataset.key, node.style.translate]));
  const active = document.activeElement;
  const typing =
    part.contains(active) && (active instanceof HTMLInputElement || active instanceof HTMLTextAreaElement)
      ? active
      : undefined;
  const typingKey = typing?.parentElement?.dataset.key;
  // Removing a field that is being edited would otherwise report it as finished.
  if (typing) delete typing.parentElement?.dataset.control;
  part.replaceChildren(...nodes);
  for (const node of keyed()) {
    const [left, top] = scrolled.get(node.dataset.key) ?? [0, 0];
    if (left > 0 || top > 0) node.scrollTo(left, top);
    if (node.dataset.dragged) node.style.translate = moved.get(node.dataset.key) ?? "";
    if (typing && node.dataset.key === typingKey) {
      node.querySelector("input, textarea")?.replaceWith(typing);
      typing.focus();
    }
  }
}

const numbers = new WeakMap<LineSight[], number>();
let numbered = 0;

/** The stand-in keeps an object's lines until they change, so a number can stand for thousands of points. */
function inBrief(piece: PieceSight): object {
  if (piece.lines.length > 0 && !numbers.has(piece.lines)) numbers.set(piece.lines, ++numbered);
  return { ...piece, lines: numbers.get(piece.lines) };
}

/** It is laid out at the full size, and scaled to fit its place in the page. */
export class Screen {
  readonly board = svg("svg", { class: "board", viewBox: `0 0 ${SCREEN.width} ${SCREEN.height}` });
  readonly chat = html("div", "chat");
  /** Where the person has moved the view, until a script points it again. */
  camera: CameraSight | undefined;
  eye = new Eye({ position: { x: 0, y: 0, z: 0 }, pitch: 90, yaw: 0, distance: 1 });
  private readonly stage = html("div", "stage");
  private readonly panels = html("div", "panels");
  private readonly furniture = html("div", "furniture");
  private readonly broadcasts = html("div", "broadcasts");
  private readonly note = html("div", "note");
  private readonly dialog = html("div", "dialog");
  private readonly shown = new Map<Element, string>();
  private readonly clipped = new Map<Element, Clipped[]>();
  private readonly painter: Painter | undefined;
  private decals: Decal[] = [];
  private pointed: Sight["camera"];

  constructor(
    readonly root: HTMLElement,
    private readonly actions?: DialogActions,
  ) {
    const canvas = html("canvas");
    this.painter = Painter.on(canvas);
    this.board.classList.toggle("painted", this.painter !== undefined);
    this.stage.append(canvas, this.board, this.note, this.furniture, this.chat, this.panels, this.broadcasts);
    root.append(this.stage, this.dialog);
    new ResizeObserver(() => this.fit()).observe(root);
  }

  /** With `view`, the camera stands there whatever a script has asked. */
  show(all: Sight, view?: CameraSight): void {
    const recent = <T extends { time: number }>(items: T[]): T[] =>
      items.filter(({ time }) => all.time - time < SHOWN_SECONDS);
    const sight = { ...all, pings: recent(all.pings) };
    const [global, ...floating] = sight.panels;
    const { table, sky, pieces, zones, lines, pings, dialog, name, players } = sight;
    const broadcasts = recent(sight.messages.filter((message) => message.broadcast)).slice(-3);

    if (sight.camera !== this.pointed) this.camera = undefined;
    this.pointed = sight.camera;
    const camera = view ?? this.camera ?? cameraOf(sight);
    this.fit();
    this.update(this.board, [table, sky, pieces.map(inBrief), zones, lines, pings, floating, players, camera], () => {
      this.eye = new Eye(camera);
      this.decals = decalsOf(sight);
      this.painter?.show(sight, this.decals, this.eye);
      return drawBoard(sight, this.decals, this.eye, this.painter !== undefined);
    });
    this.update(this.panels, [global, name], (clipped) => drawPanels(global, [SCREEN.width, SCREEN.height], clipped));
    this.update(this.furniture, players, () => drawFurniture(sight));
    this.update(this.broadcasts, broadcasts, () => broadcasts.map(drawMessage));
    this.update(this.note, sight.note, () => bbcode(sight.note));
    this.update(this.dialog, [dialog, name], () => (dialog ? [drawDialog(dialog, this.actions)] : []));
    const chat = sight.messages.slice(-CHAT_LINES);
    if (this.update(this.chat, [chat, name], () => chat.map(drawMessage))) {
      this.chat.scrollTop = this.chat.scrollHeight;
    }
  }

  /** Resolves when every picture and model has been drawn. */
  async finished(): Promise<void> {
    const images = [...this.panels.querySelectorAll("img")].map((image) => image.decode());
    await Promise.all([this.painter?.finished(), Promise.allSettled(images)]);
  }

  /** The pixel of the full-sized screen that the pointer is on. */
  pixelAt({ clientX, clientY }: MouseEvent): Pair {
    const { left, top, width } = this.stage.getBoundingClientRect();
    return [((clientX - left) * SCREEN.width) / width, ((clientY - top) * SCREEN.width) / width];
  }

  /** Makes the next `show` draw the board and the dialog afresh. */
  forget(): void {
    this.shown.delete(this.board);
    this.shown.delete(this.dialog);
  }

  report(): Report {
    return { clipped: [...this.clipped.values()].flat(), ...legibilityOf(this.decals, this.eye, this.panels) };
  }

  private fit(): void {
    const { clientWidth, clientHeight } = this.root;
    this.stage.style.scale = String(Math.min(clientWidth / SCREEN.width, clientHeight / SCREEN.height));
  }

  private update(part: Element, content: unknown, draw: (clipped: Clipped[]) => Node[]): boolean {
    const key = JSON.stringify(content);
    if (this.shown.get(part) === key) return false;
    const clipped: Clipped[] = [];
    this.shown.set(part, key);
    this.clipped.set(part, clipped);
    replaceKeepingPlace(part, draw(clipped));
    return true;
  }
}
