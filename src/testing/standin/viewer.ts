// A person's eyes. Looking changes nothing and takes no time.
import { plain } from "./markup";
import * as sight from "./sight";
import { elementsSeen, readScreen, uiHolders, type Control, type ElementSight } from "./sight-ui";
import type { CameraSight, SavedLighting, Vec } from "./types";
import type { Client, Dialog, Holder, Message, Piece, Tab, World } from "./world";

/** A piece's name, one of its labels, or its GUID; or a piece seen earlier. */
export type PieceRef = string | { guid: string };

export interface PanelSight {
  /** "Global", or the GUID of the object that it floats on. */
  owner: string;
  elements: ElementSight[];
  /** The address of each image that its elements show, by name. */
  assets: Record<string, string | undefined>;
}

/** All that is on one person's screen. */
export interface Sight {
  name: string;
  color: string;
  /** The value of `Time.time`. */
  time: number;
  /** The save's `Table`. */
  table: string;
  /** The address of the background. */
  sky?: string;
  lighting?: SavedLighting;
  /** Global's UI, and each object's under its GUID. */
  panels: PanelSight[];
  pieces: sight.PieceSight[];
  zones: sight.ZoneSight[];
  lines: sight.LineSight[];
  pings: { position: Vec; color: string; time: number }[];
  messages: Message[];
  notebook: Tab[];
  note: string;
  /** The items that scripts added to the table's own context menu. */
  menu: string[];
  dialog?: Dialog;
  /** Where a script last pointed this person's camera. */
  camera?: CameraSight;
  /** The save's camera states. */
  cameras: CameraSight[];
  /** The labels of the hotkeys that scripts added. */
  hotkeys: string[];
  /** Everyone at the table. */
  players: { name: string; color: string }[];
}

/** An object's UI has its own assets, and not Global's. */
function panelSeen({ guid, ui, data }: Holder, viewer: Client): PanelSight {
  const elements = elementsSeen(ui, viewer);
  const shown: Record<string, boolean | undefined> = {};
  function note({ attributes, children }: ElementSight): void {
    for (const name of [attributes.image ?? "", attributes.icon ?? ""]) shown[name] = true;
    for (const child of children) note(child);
  }
  for (const element of elements) note(element);
  const assets: PanelSight["assets"] = {};
  for (const { Name, URL } of data.CustomUIAssets ?? []) if (shown[Name] === true) assets[Name] = URL;
  return { owner: guid, elements, assets };
}

/** Those that `wanted` names exactly, or else those that contain it. */
function matching<T>(items: T[], wanted: string, names: (item: T) => string[]): T[] {
  const exact = items.filter((item) => names(item).includes(wanted));
  return exact.length > 0 ? exact : items.filter((item) => names(item).some((name) => name.includes(wanted)));
}

function listing(controls: Control[]): string {
  return controls.map(({ text, id, enabled }) => `\n  "${text}" (${id}${enabled ? "" : ", greyed out"})`).join("");
}

export class Viewer {
  private messagesRead = 0;

  constructor(
    protected readonly world: World,
    protected readonly client: Client,
  ) {}

  get name(): string {
    return this.client.name;
  }

  get steamId(): string {
    return this.client.steamId;
  }

  get connected(): boolean {
    return this.client.connected;
  }

  get color(): string {
    return this.client.color;
  }

  get team(): string {
    return this.client.team;
  }

  /** Each visible text of the XML UI, as it reads. */
  texts(): string[] {
    return readScreen(this.world, this.client).texts;
  }

  /** The same, one to a line. */
  text(): string {
    return this.texts().join("\n");
  }

  sees(text: string): boolean {
    return this.texts().some((shown) => shown.includes(text));
  }

  controls(): Control[] {
    return readScreen(this.world, this.client).controls;
  }

  /** The visible controls with this id, else this text, else this in their text. */
  controlsLike(wanted: string): Control[] {
    const all = this.controls();
    const byId = all.filter((control) => control.id === wanted);
    return byId.length > 0 ? byId : matching(all, wanted, (control) => [control.text]);
  }

  canClick(wanted: string): boolean {
    return this.controlsLike(wanted).some((control) => control.enabled);
  }

  /** The one such control. Greyed-out ones count only when there is no other. */
  control(wanted: string): Control {
    const like = this.controlsLike(wanted);
    const enabled = like.filter((control) => control.enabled);
    const found = enabled.length > 0 ? enabled : like;
    if (found.length === 1) return found[0];
    if (found.length > 1) throw `${this.who()} sees several controls like "${wanted}":${listing(found)}`;
    throw `${this.who()} sees no control "${wanted}".${this.situation()}`;
  }

  pieces(): sight.PieceSight[] {
    return sight.visiblePieces(this.world, this.client).map((piece) => sight.pieceSeen(this.world, this.client, piece));
  }

  /** The one visible piece of that name, label or GUID, or with that in its name or labels. */
  piece(wanted: PieceRef): sight.PieceSight {
    return sight.pieceSeen(this.world, this.client, this.find(wanted));
  }

  seesPiece(wanted: PieceRef): boolean {
    return this.piecesLike(wanted).length > 0;
  }

  /** What is written on all visible pieces. */
  labels(): string[] {
    return sight.visiblePieces(this.world, this.client).flatMap((piece) => sight.wordsOn(this.client, piece).labels);
  }

  /** The lines on the table itself. Those on an object are in its `lines`. */
  lines(): sight.LineSight[] {
    return sight.tableLines(this.world);
  }

  zones(): sight.ZoneSight[] {
    return sight.zonesSeen(this.world);
  }

  /** This person's chat, as it reads. */
  messages(): string[] {
    return this.client.messages.map((message) => plain(message.text, "bbcode"));
  }

  /** What has come since this was last asked. */
  newMessages(): string[] {
    const fresh = this.client.messages.slice(this.messagesRead);
    this.messagesRead = this.client.messages.length;
    return fresh.map((message) => plain(message.text, "bbcode"));
  }

  dialog(): Dialog | undefined {
    return this.client.pending?.dialog;
  }

  notebook(): Tab[] {
    return sight.tabsSeen(this.world, this.client).map((tab) => ({ ...tab }));
  }

  look(): Sight {
    const { world, client } = this;
    return {
      name: client.name,
      color: client.color,
      time: world.clock.seconds(),
      table: world.global.data.Table ?? "",
      panels: uiHolders(world).map((holder) => panelSeen(holder, client)),
      pieces: this.pieces(),
      zones: this.zones(),
      lines: this.lines(),
      pings: world.pings.slice(),
      messages: client.messages.slice(),
      notebook: this.notebook(),
      note: world.global.data.Note ?? "",
      menu: world.global.menu.map((item) => item.label),
      dialog: this.dialog(),
      sky: world.global.data.SkyURL,
      lighting: world.global.data.Lighting,
      camera: client.camera,
      cameras: (world.global.data.CameraStates ?? []).flatMap((state) =>
        state
          ? [{ position: state.Position, pitch: state.Rotation.x, yaw: state.Rotation.y, distance: state.Distance }]
          : [],
      ),
      hotkeys: world.hotkeys.map((item) => item.label),
      players: world.clients.map(({ name, color }) => ({ name, color })),
    };
  }

  protected who(): string {
    return `${this.client.name} (${this.client.color})`;
  }

  /** What helps to see why a step of a spec could not be taken. */
  protected situation(): string {
    const parts = [`\nControls:${listing(this.controls())}`, `\nText: ${this.texts().join(" | ")}`];
    if (this.client.pending) parts.push(`\nDialog: ${this.client.pending.dialog.description}`);
    if (this.client.messages.length > 0) parts.push(`\nChat: ${this.messages().slice(-3).join(" | ")}`);
    if (this.world.errors.length > 0) parts.push(`\nScript errors: ${this.world.errors.join("\n")}`);
    return parts.join("");
  }

  private piecesLike(wanted: PieceRef): Piece[] {
    const all = sight.visiblePieces(this.world, this.client);
    const byGuid = all.filter((piece) => piece.guid === (typeof wanted === "string" ? wanted : wanted.guid));
    if (byGuid.length > 0 || typeof wanted !== "string") return byGuid;
    return matching(all, wanted, (piece) => {
      const { name, labels } = sight.wordsOn(this.client, piece);
      return [name].concat(labels);
    });
  }

  protected find(wanted: PieceRef): Piece {
    const found = this.piecesLike(wanted);
    if (found.length === 1) return found[0];
    const names = (found.length > 1 ? found : sight.visiblePieces(this.world, this.client)).map((piece) => {
      const { name, labels } = sight.wordsOn(this.client, piece);
      return `\n  "${name}" [${labels.join(" | ")}] (${piece.guid})`;
    });
    const what = typeof wanted === "string" ? wanted : wanted.guid;
    throw `${this.who()} sees ${found.length > 1 ? "several pieces like" : "no piece"} "${what}":${names.join("")}`;
  }
}
