// One person's screen. Each part is redrawn only when what it shows has changed.
import type { Sight } from "../../../src/testing/standin/viewer";
import type { Camera, Clipped, Report } from "../report";
import { html, svg } from "./dom";
import { cameraOf, collisionsIn, drawBoard, UNIT } from "./draw-board";
import { drawPanels } from "./draw-panels";
import { drawDialog, drawMessage, type DialogActions } from "./draw-windows";
import { bbcode } from "./text";

/** How long a broadcast or a ping stays. */
const SHOWN_SECONDS = 4;
const CHAT_LINES = 200;

/** Scroll positions, focus and unfinished typing outlive a redraw, as they outlive `setAttribute` in TTS. */
function replaceKeepingPlace(part: Element, nodes: Node[]): void {
  const keyed = (): HTMLElement[] => [...part.querySelectorAll<HTMLElement>("[data-key]")];
  const scrolled = new Map(keyed().map((node) => [node.dataset.key, [node.scrollLeft, node.scrollTop]]));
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
    if (typing && node.dataset.key === typingKey) {
      node.querySelector("input, textarea")?.replaceWith(typing);
      typing.focus();
    }
  }
}

export class Screen {
  readonly board = svg("svg", { class: "board" }) as SVGSVGElement;
  readonly chat = html("div", "chat");
  /** Where the person has moved the view. Without it, the view is the script's or takes in everything. */
  camera: Camera | undefined;
  private readonly panels = html("div", "panels");
  private readonly broadcasts = html("div", "broadcasts");
  private readonly note = html("div", "note");
  private readonly dialog = html("div", "dialog");
  private readonly shown = new Map<Element, string>();
  private readonly clipped = new Map<Element, Clipped[]>();
  private usual: Camera = { x: 0, z: 0, span: 60 };
  private lastLookAt = "";

  constructor(
    readonly root: HTMLElement,
    private readonly actions?: DialogActions,
  ) {
    root.append(this.board, this.note, this.chat, this.panels, this.broadcasts, this.dialog);
  }

  show(all: Sight): void {
    const recent = <T extends { time: number }>(items: T[]): T[] =>
      items.filter(({ time }) => all.time - time < SHOWN_SECONDS);
    const sight = { ...all, pings: recent(all.pings) };
    const size: [number, number] = [this.root.clientWidth, this.root.clientHeight];
    const [global, ...floating] = sight.panels;
    const { table, pieces, zones, lines, pings, dialog, name } = sight;
    const broadcasts = recent(sight.messages.filter((message) => message.broadcast)).slice(-3);

    this.update(this.board, [table, pieces, zones, lines, pings, floating], (clipped) => drawBoard(sight, clipped));
    this.update(this.panels, [global, size, name], (clipped) => drawPanels(global, size, clipped));
    this.update(this.broadcasts, broadcasts, () => broadcasts.map(drawMessage));
    this.update(this.note, sight.note, () => bbcode(sight.note));
    this.update(this.dialog, [dialog, name], () => (dialog ? [drawDialog(dialog, this.actions)] : []));
    if (
      this.update(this.chat, [sight.messages.length, name], () => sight.messages.slice(-CHAT_LINES).map(drawMessage))
    ) {
      this.chat.scrollTop = this.chat.scrollHeight;
    }

    const lookAt = JSON.stringify([name, sight.camera]);
    if (sight.camera && lookAt !== this.lastLookAt && this.lastLookAt !== "") this.camera = undefined;
    this.lastLookAt = lookAt;
    this.usual = cameraOf(sight, size[0] / size[1]);
    this.aim(this.camera);
  }

  view(): Camera {
    return this.camera ?? this.usual;
  }

  aim(camera: Camera | undefined): void {
    this.camera = camera;
    const { x, z, span } = this.view();
    const width = (span * this.root.clientWidth) / this.root.clientHeight;
    this.board.setAttribute(
      "viewBox",
      [x - width / 2, -z - span / 2, width, span].map((each) => each * UNIT).join(" "),
    );
  }

  /** The place on the table under the pointer. */
  spotAt({ clientX, clientY }: MouseEvent): { x: number; z: number } {
    const point = new DOMPoint(clientX, clientY).matrixTransform(this.board.getScreenCTM()?.inverse());
    return { x: point.x / UNIT, z: -point.y / UNIT };
  }

  /** Makes the next `show` draw the board and the dialog afresh. */
  forget(): void {
    this.shown.delete(this.board);
    this.shown.delete(this.dialog);
  }

  report(): Report {
    return { clipped: [...this.clipped.values()].flat(), collisions: collisionsIn(this.board) };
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
