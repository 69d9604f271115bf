// A person's hands. Each action is followed by a pause, as between two real clicks.
import { framesIn } from "./clock";
import { answerDialog, clickOf, enter, locate, messageOf, sendCallback } from "./controls";
import { positionOf } from "./geometry";
import * as handling from "./handling";
import { checkedSave, passFrames } from "./lifecycle";
import { plain } from "./markup";
import { savedPiece, takeFromBag } from "./pieces";
import { changeColor, changeTeam, seatFault } from "./seats";
import { tabsSeen } from "./sight";
import type { Control } from "./sight-ui";
import type { Save } from "./types";
import { colorOf, copied } from "./values";
import { Viewer, type PieceRef } from "./viewer";
import type { Client, MenuItem, Piece, World } from "./world";

type Spot = handling.Spot;

const DOUBLE_CLICK = 0.1;
const ASIDE: Spot = { x: 0, z: -45 };

export class Person extends Viewer {
  /** `pause` is the seconds that pass after each action. */
  constructor(
    world: World,
    client: Client,
    public pause: number,
  ) {
    super(world, client);
  }

  /** Takes a seat. "Grey" stands up. */
  sit(color: string): void {
    this.act(() => {
      const barred = color === "Black" && !this.isAdmin() ? "it is for the host and promoted players" : undefined;
      const fault = barred ?? seatFault(this.world, this.client, color);
      if (fault !== undefined) throw `${this.who()} cannot sit in ${color}: ${fault}.`;
      changeColor(this.world, this.client, color);
    });
  }

  changeTeam(team: string): void {
    this.act(() => changeTeam(this.world, this.client, team));
  }

  /** Disconnects. `table.join` with the same Steam id brings the person back. */
  leave(): void {
    const { world, client } = this;
    if (client.host) throw "The table ends when its host leaves: save it and open it again.";
    this.act(() => {
      for (const piece of world.pieces) if (piece.held?.by === client) piece.held = undefined;
      world.clients = world.clients.filter((other) => other !== client);
      client.connected = false;
      client.pending = undefined;
      world.fire("onPlayerDisconnect", world.playerOf(client));
      changeColor(world, client, "Grey");
    });
  }

  /** Clicks a visible control, given by its id, its text or a part of its text. */
  click(wanted: string | Control): void {
    this.act(clickOf(this.world, this.client, this.usable(wanted), "-1"));
  }

  rightClick(wanted: string | Control): void {
    this.act(clickOf(this.world, this.client, this.usable(wanted), "-2"));
  }

  /** The second click leaves before the screen has changed, so it reaches the same element whatever became of it. */
  doubleClick(wanted: string | Control): void {
    const click = clickOf(this.world, this.client, this.usable(wanted), "-1");
    this.act(() => {
      click();
      passFrames(this.world, framesIn(DOUBLE_CLICK));
      click();
    });
  }

  /** Sends an element's callback whether or not this person can see or use it: a stale or forged click. */
  send(id: string, value = "-1", event = "onClick"): void {
    const { holder, element } = locate(this.world, id);
    if (holder.ui.attribute(element, event) === undefined) throw `The element "${id}" has no ${event}.`;
    this.act(messageOf(this.world, this.client, holder, element, event, value));
  }

  /** Calls any function of Global as if it were a callback of the UI. */
  forge(handler: string, value: string, id: string): void {
    this.act(() => sendCallback(this.world, this.client, this.world.global, handler, value, id));
  }

  /** Fills an input, given by its id or placeholder, and leaves it. Also sets a dropdown or a slider. */
  type(wanted: string | Control, text: string): void {
    const control = this.usable(wanted);
    if (control.kind === "button" || control.kind === "toggle") throw `"${control.id}" is a ${control.kind}.`;
    this.act(() => enter(this.world, this.client, control, text));
  }

  /** Presses OK in the open dialog, after entering `text` or picking that option. */
  answer(text?: string): void {
    if (!this.client.pending) throw `${this.who()} has no dialog open.${this.situation()}`;
    this.act(() => answerDialog(this.world, this.client, text));
  }

  cancel(): void {
    if (!this.client.pending) throw `${this.who()} has no dialog open.${this.situation()}`;
    this.act(() => (this.client.pending = undefined));
  }

  chat(text: string): void {
    const { world, client } = this;
    this.act(() => {
      if (!world.fire("onChat", text, world.playerOf(client))) return;
      for (const other of world.clients) world.tell(other, `${client.name}: ${text}`, colorOf(undefined), false);
    });
  }

  /** False when it is locked or a script vetoes it. So for the other actions on pieces. */
  pickUp(wanted: PieceRef): boolean {
    return this.act(() => handling.pickUp(this.world, this.client, this.find(wanted)));
  }

  /** Moves what is held over a spot, and no time passes. `height` is the game's setting of how high objects are lifted. */
  carry(where: Spot, height?: number): void {
    handling.carry(this.world, this.client, where, height);
  }

  /** Drops what is held, at a spot or on another piece. */
  drop(where: Spot | PieceRef): void {
    const onto = typeof where === "string" || "guid" in where ? this.find(where) : undefined;
    this.act(() => handling.drop(this.world, this.client, onto ? positionOf(onto.data) : (where as Spot), onto));
  }

  /** Picks up and drops. */
  move(wanted: PieceRef, where: Spot | PieceRef): boolean {
    if (!this.pickUp(wanted) || !this.isHolding()) return false;
    this.drop(where);
    return true;
  }

  isHolding(): boolean {
    return handling.heldBy(this.world, this.client) !== undefined;
  }

  delete(wanted: PieceRef): boolean {
    return this.act(() => handling.remove(this.world, this.client, this.find(wanted), "Delete"));
  }

  cut(wanted: PieceRef): boolean {
    return this.act(() => handling.remove(this.world, this.client, this.find(wanted), "Cut"));
  }

  /** Copies and pastes. */
  copy(wanted: PieceRef, at = ASIDE): boolean {
    return this.act(() => handling.copyAndPaste(this.world, this.client, this.find(wanted), at));
  }

  flip(wanted: PieceRef): boolean {
    return this.act(() => handling.flip(this.world, this.client, this.find(wanted)));
  }

  /** Drops it on a bag named "Bag", which is fetched if there is none. Says whether it went in. */
  bag(wanted: PieceRef): boolean {
    const piece = this.find(wanted);
    const bag = this.world.pieces.find(({ data }) => data.Name === "Bag" && data.Nickname === "Bag");
    const into = bag ?? this.fetch("Bag", "Bag", ASIDE);
    const count = (): number => (this.find(into).data.ContainedObjects ?? []).length;
    const before = count();
    return this.move(piece, into) && count() > before;
  }

  takeFrom(bag: PieceRef, at: Spot): void {
    const from = this.touch(bag);
    this.act(() => {
      if (!takeFromBag(this.world, from, { ...at, y: positionOf(from.data).y })) throw "That bag is empty.";
    });
  }

  toggleLock(wanted: PieceRef): void {
    const { data } = this.touch(wanted);
    this.act(() => (data.Locked = !data.Locked));
  }

  /** Turns it clockwise, as seen from above. */
  turn(wanted: PieceRef, degrees: number): boolean {
    return this.act(() => handling.turn(this.world, this.client, this.find(wanted), degrees));
  }

  /** Types in the name box of the context menu. No event reports it. */
  rename(wanted: PieceRef, name: string): void {
    const { data } = this.touch(wanted);
    this.act(() => (data.Nickname = name));
  }

  /** Clicks a button that `createButton` made, given by its label or index. A click on a bare label goes through it. */
  press(wanted: PieceRef, label: string | number = 0, alternate = false): void {
    const piece = this.find(wanted);
    const shown = this.piece(piece).buttons;
    const index = typeof label === "number" ? label : shown.findIndex((each) => plain(each.label, "bbcode") === label);
    if (index < 0 || index >= shown.length) throw `That piece has no button ${label}.`;
    const { owner, handler } = handling.buttonUnder(piece, index) ?? {};
    if (!owner || handler === undefined) throw `The button ${label} is only a label.`;
    if (this.color === "Grey") throw `${this.name} is a spectator, and cannot touch objects.`;
    this.act(() => this.world.sendNamed(owner, handler, this.world.handleOf(piece), this.color, alternate));
  }

  /** Picks an item of a piece's context menu. */
  menu(wanted: PieceRef, label: string): void {
    const piece = this.touch(wanted);
    this.pick(piece.menu, label, positionOf(piece.data), this.world.handleOf(piece));
  }

  tableMenu(label: string): void {
    this.pick(this.world.global.menu, label, { x: 0, y: 1, z: 0 });
  }

  hotkey(label: string): void {
    this.pick(this.world.hotkeys, label, undefined, { x: 0, y: 1, z: 0 });
  }

  /** No event reports this, nor `editTab`. */
  eraseLines(): void {
    this.act(() => (this.world.global.data.VectorLines = []));
  }

  editTab(title: string, body: string): void {
    const tab = tabsSeen(this.world, this.client).find((each) => each.title === title);
    if (tab === undefined) throw `${this.who()} sees no notebook tab "${title}".`;
    this.act(() => (tab.body = body));
  }

  /** Save Object: a file that any table can spawn. */
  saveObject(wanted: PieceRef): Save {
    const piece = this.touch(wanted);
    const empty = { SaveName: "", Table: "", Sky: "", LuaScript: "", LuaScriptState: "", XmlUI: "" };
    return this.act(() => ({ ...empty, ObjectStates: [savedPiece(this.world, piece)] }));
  }

  /** Spawns a Saved Object, and returns its first piece. */
  spawn(saved: Save, at: Spot): PieceRef {
    if (!this.isAdmin()) throw "Only the host and promoted players can spawn a Saved Object.";
    const objects = copied(checkedSave(saved).ObjectStates);
    return { guid: this.act(() => handling.bring(this.world, objects, at))[0].guid };
  }

  /** Spawns one of the game's own objects, such as a player's model. */
  fetch(kind: string, name: string, at: Spot): PieceRef {
    const data = { Name: kind, Nickname: name, Transform: { posY: 1.5, scaleX: 1, scaleY: 1, scaleZ: 1 } };
    return { guid: this.act(() => handling.bring(this.world, [data], at))[0].guid };
  }

  private isAdmin(): boolean {
    return this.client.host || this.client.promoted;
  }

  private act<T>(action: () => T): T {
    if (!this.client.connected) throw `${this.name} has left the table.`;
    const result = action();
    passFrames(this.world, framesIn(this.pause));
    return result;
  }

  private usable(wanted: string | Control): Control {
    const control =
      typeof wanted === "string"
        ? this.control(wanted)
        : this.controls().find(({ id, owner }) => id === wanted.id && owner === wanted.owner);
    if (control === undefined) throw `${this.who()} no longer sees that control.${this.situation()}`;
    if (!control.enabled)
      throw `"${control.text}" is greyed out for ${this.who()}. ${control.tooltip}${this.situation()}`;
    return control;
  }

  private touch(wanted: PieceRef): Piece {
    const piece = this.find(wanted);
    handling.checkReach(this.client, piece);
    return piece;
  }

  private pick(items: MenuItem[], label: string, second: unknown, third?: unknown): void {
    const item = items.find((each) => each.label === label);
    if (item === undefined) throw `There is no item "${label}", only: ${items.map((each) => each.label).join(" | ")}`;
    this.act(() => this.world.run(item.owner, `the item ${label}`, item.run, this.color, second, third));
  }
}
