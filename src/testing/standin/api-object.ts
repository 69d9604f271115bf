// The Object class.
import { BUTTON_FUNCTIONS, type Subject } from "./api-buttons";
import { ALL_COLORS, INDEX, type Lookup } from "./api-index";
import { savedLines, SCRIPT_FUNCTIONS, SCRIPT_MEMBERS, scriptLines, type LineInput } from "./api-script";
import { bindObject, type Model, type Modelled } from "./binding";
import { positionOf, rotationOf, scaleOf, setPart, sizeOf, toLocal, toWorld } from "./geometry";
import * as pieces from "./pieces";
import type { Callable, SavedObject } from "./types";
import { colorOf, readVector, savedColorOf, vectorOf } from "./values";
import type { Piece, World } from "./world";

type Member = Modelled<Subject>;

/** A function that changes the object and returns true. */
function does<T>(change: (piece: Piece, value: T, world: World) => unknown): Member {
  return ({ world, holder }, value: T) => {
    change(holder, value, world);
    return true;
  };
}

/** The same, for a change that can take it into or out of a zone. */
function shifts<T>(change: (piece: Piece, value: T) => unknown): Member {
  return does<T>((piece, value, world) => {
    change(piece, value);
    pieces.moved(world, piece);
  });
}

function gets(key: string, otherwise: unknown): Member {
  return ({ holder }) => (holder.data as unknown as Record<string, unknown>)[key] ?? otherwise;
}

function sets(key: string): Member {
  return does((piece, value) => ((piece.data as unknown as Record<string, unknown>)[key] = value));
}

function playerColor(color: unknown): string {
  if (!ALL_COLORS.includes(color as string)) throw `${String(color)} is not a player colour`;
  return color as string;
}

function hides(kind: "invisibleTo" | "hiddenFrom"): Member {
  return does<string[]>((piece, colors) => (piece[kind][""] = colors.map((color) => playerColor(color))));
}

function attachesHider(kind: "invisibleTo" | "hiddenFrom"): Member {
  return ({ holder }, id: string, hidden: boolean, colors: string[] | undefined) => {
    holder[kind][id] = hidden ? (colors ?? ALL_COLORS).map((color) => playerColor(color)) : [];
    return true;
  };
}

function textOf({ data }: Piece): NonNullable<SavedObject["Text"]> {
  data.Text ??= {};
  return data.Text;
}

const TEXT_TOOL: Model<Subject> = {
  functions: {
    getValue: ({ holder }) => textOf(holder).Text ?? "",
    getFontSize: ({ holder }) => textOf(holder).fontSize ?? 64,
    getFontColor: ({ holder }) => savedColorOf(textOf(holder).colorstate),
    setValue: does<string>((piece, text) => (textOf(piece).Text = text)),
    setFontSize: does<number>((piece, size) => (textOf(piece).fontSize = Math.min(150, Math.max(24, size)))),
    setFontColor: does((piece, color) => (textOf(piece).colorstate = colorOf(color))),
  },
};

/** `getValue` and `setValue` mean something else for each kind. */
function valueIsOwner({ data }: Piece): boolean {
  if (data.Name === "FogOfWarTrigger" || data.Name === "HandTrigger") return true;
  if (data.Name === "3DText") return false;
  throw `the stand-in does not model the value of a ${data.Name}`;
}

function contents({ world, holder }: Subject): unknown[] {
  if (pieces.isZone(holder)) {
    return world.pieces.filter((piece) => piece.zones.includes(holder)).map((piece) => world.handleOf(piece));
  }
  if (!pieces.isBag(holder)) throw `a ${holder.data.Name} holds no objects`;
  return (holder.data.ContainedObjects ?? []).map((data, index) => ({
    index,
    guid: data.GUID,
    name: data.Nickname ?? "",
    description: data.Description ?? "",
    gm_notes: data.GMNotes ?? "",
    memo: data.Memo,
    tags: (data.Tags ?? []).slice(),
  }));
}

const bounds: Member = ({ holder }) => ({
  center: positionOf(holder.data),
  size: sizeOf(holder.data),
  offset: vectorOf(undefined),
});
const turns = shifts((piece, to) => setPart(piece.data, "rot", vectorOf(to)));

const FUNCTIONS: Lookup<Member> = {
  ...SCRIPT_FUNCTIONS,
  ...BUTTON_FUNCTIONS,
  getGUID: ({ holder }) => holder.guid,
  getName: gets("Nickname", ""),
  setName: sets("Nickname"),
  getDescription: gets("Description", ""),
  setDescription: sets("Description"),
  getGMNotes: gets("GMNotes", ""),
  setGMNotes: sets("GMNotes"),
  getLock: gets("Locked", false),
  setLock: sets("Locked"),
  getColorTint: ({ holder }) => savedColorOf(holder.data.ColorDiffuse),
  setColorTint: does((piece, color) => (piece.data.ColorDiffuse = colorOf(color))),
  getData: ({ world, holder }) => pieces.savedPiece(world, holder),
  getValue: ({ holder }) => (valueIsOwner(holder) ? holder.data.FogColor : textOf(holder).Text),
  setValue: does((piece, value) => {
    if (valueIsOwner(piece)) piece.data.FogColor = playerColor(value);
    else textOf(piece).Text = String(value);
  }),

  getPosition: ({ holder }) => positionOf(holder.data),
  getRotation: ({ holder }) => rotationOf(holder.data),
  getScale: ({ holder }) => scaleOf(holder.data),
  getBounds: bounds,
  getBoundsNormalized: bounds,
  getPositionSmooth: ({ holder }) => (holder.motion?.smooth ? { ...holder.motion.to } : undefined),
  isSmoothMoving: ({ holder }) => holder.motion?.smooth ?? false,
  positionToWorld: ({ holder }, point: unknown) => toWorld(holder.data, vectorOf(point)),
  positionToLocal: ({ holder }, point: unknown) => toLocal(holder.data, vectorOf(point)),
  setPosition: does((piece, to, world) => pieces.place(world, piece, vectorOf(to))),
  setPositionSmooth: does((piece, to, world) => pieces.travel(world, piece, vectorOf(to), true)),
  setRotation: turns,
  setRotationSmooth: turns,
  setScale: shifts((piece, to) => setPart(piece.data, "scale", vectorOf(to))),
  // Nothing has momentum here, so there is none to change.
  setVelocity: () => true,
  setAngularVelocity: () => true,
  drop: does((piece) => (piece.held = undefined)),

  getTags: ({ holder }) => (holder.data.Tags ?? []).slice(),
  hasTag: ({ holder }, tag: string) => pieces.sharesTag(holder, [tag]),
  hasAnyTag: ({ holder }) => (holder.data.Tags ?? []).length > 0,
  hasMatchingTag: ({ world, holder }, other: object) => pieces.sharesTag(holder, world.pieceOf(other).data.Tags ?? []),
  setTags: shifts<string[]>(({ data }, tags) => (data.Tags = tags.slice())),
  addTag: shifts<string>(({ data }, tag) => (data.Tags = [...(data.Tags ?? []).filter((own) => own !== tag), tag])),
  removeTag: shifts<string>(({ data }, tag) => (data.Tags = (data.Tags ?? []).filter((own) => own !== tag))),

  highlightOn: ({ world, holder }, color: unknown, seconds: number | undefined) => {
    holder.highlight = {
      color: colorOf(color),
      until: seconds === undefined ? undefined : world.clock.seconds() + seconds,
    };
    return true;
  },
  highlightOff: does((piece) => (piece.highlight = undefined)),
  getVectorLines: ({ holder }) => scriptLines(holder.data.AttachedVectorLines),
  setVectorLines: does<LineInput>((piece, lines) => (piece.data.AttachedVectorLines = savedLines(lines))),
  setInvisibleTo: hides("invisibleTo"),
  setHiddenFrom: hides("hiddenFrom"),
  attachInvisibleHider: attachesHider("invisibleTo"),
  attachHider: attachesHider("hiddenFrom"),
  addContextMenuItem: ({ world, holder }, label: string, run: Callable) =>
    holder.menu.push({ label, run, owner: world.running }) > 0,
  clearContextMenu: does((piece) => (piece.menu = [])),

  getZones: ({ world, holder }) => holder.zones.map((zone) => world.handleOf(zone)),
  getObjects: contents,
  getQuantity: ({ holder }) => (pieces.isBag(holder) ? (holder.data.ContainedObjects ?? []).length : -1),
  takeObject: (
    { world, holder },
    how: { position?: unknown; guid?: string; index?: number; callback_function?: Callable } | undefined,
  ) => {
    if ((how?.guid ?? how?.index) !== undefined) throw "the stand-in takes only the top object from a bag";
    const taken = pieces.takeFromBag(world, holder, readVector(how?.position), how?.callback_function);
    return taken && world.handleOf(taken);
  },
  clone: ({ world, holder }, how: { position?: unknown } | undefined) => {
    const data = pieces.savedPiece(world, holder);
    setPart(data, "pos", readVector(how?.position) ?? { x: 0, y: 3, z: 0 });
    return world.handleOf(pieces.spawn(world, data));
  },
  reload: ({ world, holder }) => {
    const data = pieces.savedPiece(world, holder);
    pieces.destroy(world, holder);
    return world.handleOf(pieces.spawn(world, data));
  },
  destruct: does((piece, _none, world) => pieces.destroy(world, piece)),
  isDestroyed: ({ holder }) => holder.destroyed || holder.gone === true,
};

const MODEL: Model<Subject> = {
  guard: ({ holder }, member) => {
    if (holder.gone && member !== "isDestroyed") throw `cannot use ${member} of an object that no longer exists`;
  },
  functions: FUNCTIONS,
  read: {
    ...SCRIPT_MEMBERS,
    guid: ({ holder }) => holder.guid,
    name: ({ holder }) => holder.data.Name,
    type: ({ holder }) => pieces.typeOf(holder),
    tag: ({ holder }) => pieces.typeOf(holder),
    interactable: ({ holder }) => holder.interactable,
    spawning: ({ holder }) => holder.spawning,
    loading_custom: () => false,
    resting: ({ holder }) => !holder.spawning && holder.motion === undefined && holder.held === undefined,
    held_by_color: ({ holder }) => holder.held?.by.color,
    pick_up_position: ({ holder }) => vectorOf(holder.pickedUpAt),
    TextTool: (subject) =>
      subject.holder.data.Name === "3DText"
        ? bindObject("TextTool", INDEX.classes.TextTool, TEXT_TOOL, subject, subject.world.calls)
        : undefined,
  },
  write: {
    interactable: shifts<boolean>((piece, value) => (piece.interactable = value)),
    script_state: sets("LuaScriptState"),
    script_code: sets("LuaScript"),
  },
};

/** Members that are a key of the saved object under another name, with their defaults. */
const SAVED_MEMBERS: [member: string, key: string, otherwise?: boolean][] = [
  ["memo", "Memo"],
  ["locked", "Locked", false],
  ["tooltip", "Tooltip", true],
  ["sticky", "Sticky", true],
  ["auto_raise", "Autoraise", true],
  ["use_grid", "Grid", true],
  ["use_snap_points", "Snap", true],
  ["use_hands", "Hands", false],
  ["drag_selectable", "DragSelectable", true],
  ["ignore_fog_of_war", "IgnoreFoW", false],
  ["measure_movement", "MeasureMovement", false],
  ["grid_projection", "GridProjection", false],
  ["hide_when_face_down", "HideWhenFaceDown", false],
];
for (const [member, key, otherwise] of SAVED_MEMBERS) {
  Object.assign(MODEL.read ?? {}, { [member]: gets(key, otherwise) });
  Object.assign(MODEL.write ?? {}, { [member]: sets(key) });
}

export function bindPiece(world: World, holder: Piece): object {
  return bindObject("Object", INDEX.classes.Object, MODEL, { world, holder }, world.calls);
}
