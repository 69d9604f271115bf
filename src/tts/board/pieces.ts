// Keeps the pieces on the table like those of the scene. Whatever is lost, copied or knocked away heals from it.
import type { Party } from "../../engine/prompt";
import { eachOf } from "../../lib/memo";
import { emptyRecord, keysOf } from "../../lib/native";
import type { Label, Line, Piece } from "../../shell/board/board";
import { ALL_COLORS, artMemo, CANVAS, PIECE, SURFACE, TOKEN_TEMPLATE } from "../tags";
import type { Fixtures } from "./fixtures";
import { drawLabels, FACING } from "./labels";
import { tintOf } from "./tint";

interface Kept {
  piece: Piece;
  /** Absent until its spawn is complete. */
  object?: GObject;
  /** The last drawing that had it. */
  pass?: number;
  /** The piece as the object shows it. Absent until the object has been drawn. */
  drawn?: Piece;
  /** The colours that may see it, where it is hidden from the rest. */
  hiding?: string;
}

type Point = Record<"x" | "y" | "z", number>;

function positionOf({ x, z, height, shape }: Piece): Point {
  return { x, y: SURFACE + (shape === "ball" ? 0.1 : height / 2), z };
}

function place(object: GObject, piece: Piece): void {
  object.setRotation({ x: 0, y: FACING, z: 0 });
  object.setPositionSmooth(positionOf(piece), false, true);
}

function sameLabels(one: readonly Label[], other: readonly Label[]): boolean {
  if (one === other) return true;
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) {
    const { text, z, size, color, button } = one[at];
    const was = other[at];
    if (text !== was.text || z !== was.z || size !== was.size || color !== was.color || button !== was.button)
      return false;
  }
  return true;
}

const vectorLine = eachOf(({ points, color, thickness }: Line) => ({
  points: points.map(({ x, z }) => ({ x, y: SURFACE + 0.06, z })),
  color: tintOf(color),
  thickness,
}));

export class Pieces {
  private kept = emptyRecord<Kept>();
  private count = 0;
  /** Counts the drawings. */
  private pass = 0;
  /** The colours that may see each side's secrets, in this drawing. */
  private audiences = emptyRecord<string>();
  private adopting = true;
  private linesKey: string | undefined;

  /** `viewers` gives the colours that may see a side's secrets. */
  constructor(
    private readonly fixtures: Fixtures,
    private readonly viewers: (side: Party) => readonly string[],
  ) {}

  /** What is shown as this object, if it is a piece of the scene. */
  pieceOf(object: GObject): Piece | undefined {
    const kept = object.hasTag(PIECE) ? this.kept[object.memo] : undefined;
    return kept?.object === object ? kept.piece : undefined;
  }

  objectOf(id: string): GObject | undefined {
    return this.kept[id]?.object;
  }

  /** Spawned objects are saved with the table, so a load finds them there already. */
  private adopt(pieces: readonly Piece[]): void {
    this.adopting = false;
    // A copy, so that the piece counts as changed.
    for (const piece of pieces) this.kept[piece.id] = { piece: { ...piece } };
    for (const object of getObjectsWithTag(PIECE)) {
      const kept = this.kept[object.memo];
      if (kept && !kept.object && object.getGMNotes() === this.moldOf(kept.piece)) kept.object = object;
      else object.destruct();
    }
    for (const { id } of pieces) if (!this.kept[id]?.object) this.kept[id] = undefined;
    this.count = keysOf(this.kept).length;
  }

  draw(pieces: readonly Piece[]): void {
    if (this.adopting) this.adopt(pieces);
    const { kept: all } = this;
    const pass = ++this.pass;
    this.audiences = emptyRecord();
    let count = 0;
    for (const piece of pieces) {
      const old = all[piece.id];
      const kept = old ?? { piece };
      if (kept.pass !== pass) count++;
      kept.pass = pass;
      // A scene may keep the pieces that did not change, and then only what players can change needs a look.
      if (old?.piece === piece) {
        if (piece.mover !== undefined || piece.secretTo !== undefined) this.mind(kept);
      } else if (!old) {
        all[piece.id] = kept;
        this.count++;
        this.spawn(kept);
      } else {
        const was = old.piece;
        kept.piece = piece;
        const alike = piece.art === was.art && piece.shape === was.shape && piece.token === was.token;
        if (alike || this.moldOf(piece) === this.moldOf(was)) this.refresh(kept);
        else this.respawn(kept);
      }
    }
    if (count === this.count) return;
    this.count = count;
    for (const id of keysOf(all).filter((own) => all[own]?.pass !== pass)) {
      const object = all[id]?.object;
      all[id] = undefined;
      object?.destruct();
    }
  }

  drawLines(key: string, lines: () => readonly Line[]): void {
    if (key === this.linesKey) return;
    this.linesKey = key;
    this.fixtures.get(CANVAS)?.setVectorLines(lines().map((line) => vectorLine(line)));
  }

  /** The next drawing looks at every piece again, and takes the table as it finds it. */
  forget(): void {
    this.linesKey = undefined;
    this.kept = emptyRecord();
    this.adopting = true;
  }

  /** Puts a piece that a player moved where the scene has it. */
  putBack(id: string): void {
    const kept = this.kept[id];
    if (kept?.object) place(kept.object, kept.piece);
  }

  /** The object is about to go, and not because the scene dropped it. */
  replace(object: GObject): void {
    const kept = this.kept[object.memo];
    if (kept?.object !== object) return;
    const fresh = { piece: kept.piece };
    this.kept[object.memo] = fresh;
    // A reload destroys everything too, and then this frame never comes.
    Wait.frames(() => {
      if (this.kept[fresh.piece.id] === fresh) this.spawn(fresh);
    }, 1);
  }

  /** A second object that claims to be a piece, or one from another campaign. */
  isImpostor(object: GObject): boolean {
    const kept = this.kept[object.memo];
    return !kept || (kept.object !== undefined && kept.object !== object);
  }

  private artFor({ art }: Piece): GObject | undefined {
    return art === undefined ? undefined : this.fixtures.get(artMemo(art));
  }

  /** What an object cannot change once it is spawned. It keeps this in its GM notes, for the next load to compare. */
  private moldOf(piece: Piece): string {
    const body = this.artFor(piece) ? (piece.art ?? "") : piece.shape === "ball" ? "ball" : "";
    return piece.token ? `${body}+token` : body;
  }

  private respawn({ piece, pass, object }: Kept): void {
    const fresh = { piece, pass };
    this.kept[piece.id] = fresh;
    object?.destruct();
    this.spawn(fresh);
  }

  private spawn(kept: Kept): void {
    const { piece } = kept;
    const { x, y, z } = positionOf(piece);
    const art = this.artFor(piece);
    const scale = (art?.getScale() ?? { x: piece.width, y: piece.height, z: piece.depth }) as Point;
    // A copy of the template carries whatever address Upload All has given its picture.
    const { Name, CustomImage } = (art?.getData() ?? {}) as { Name?: string; CustomImage?: object };
    const data = {
      Name: Name ?? (piece.shape === "ball" ? "go_game_piece_white" : "BlockSquare"),
      CustomImage,
      Transform: {
        posX: x,
        posY: y,
        posZ: z,
        rotX: 0,
        rotY: FACING,
        rotZ: 0,
        scaleX: scale.x,
        scaleY: scale.y,
        scaleZ: scale.z,
      },
      ColorDiffuse: tintOf(art ? "#FFFFFF" : piece.color),
      Tags: [PIECE],
      Memo: piece.id,
      GMNotes: this.moldOf(piece),
      Locked: true,
      Grid: false,
      Snap: false,
      Sticky: false,
      DragSelectable: false,
      LuaScript: piece.token ? this.fixtures.scriptOf(TOKEN_TEMPLATE) : "",
    };
    spawnObjectData({
      data,
      callback_function: (object) => {
        if (this.kept[piece.id] === kept) kept.object = object;
        else object.destruct();
        this.refresh(kept);
      },
    });
  }

  /** Who sees a piece changes with the seats. Any player can lock one, and no event says so. */
  private mind(kept: Kept): void {
    const { object, piece } = kept;
    if (!object) return;
    const { mover, secretTo } = piece;
    if (mover !== undefined && object.getLock()) object.setLock(false);
    if (secretTo === undefined) {
      if (kept.hiding !== undefined) object.setInvisibleTo([]);
      kept.hiding = undefined;
      return;
    }
    const seen = this.audiences[secretTo] ?? this.viewers(secretTo).join(" ");
    this.audiences[secretTo] = seen;
    if (seen === kept.hiding) return;
    object.setInvisibleTo(ALL_COLORS.filter((other) => other !== "Black" && !seen.includes(other)) as ColorLiteral[]);
    kept.hiding = seen;
  }

  /** Sends the table only what differs from the last drawing. */
  private refresh(kept: Kept): void {
    const { object, piece, drawn: was } = kept;
    if (!object) return;
    kept.drawn = piece;
    // Hidden before it is labelled, since the labels are the secret.
    this.mind(kept);

    const { width, height, depth, color, name, description, mover } = piece;
    const resized = !was || width !== was.width || height !== was.height || depth !== was.depth;
    if ((resized || color !== was.color) && !this.artFor(piece)) {
      object.setScale({ x: width, y: height, z: depth });
      object.setColorTint(tintOf(color));
    }
    if (name !== was?.name) object.setName(name);
    if (description !== was?.description) object.setDescription(description);
    if (mover === undefined && (!was || was.mover !== undefined)) object.setLock(true);
    // Labels are placed and stretched by the piece's size.
    if (resized || !sameLabels(piece.labels, was.labels)) drawLabels(object, piece);
    // A loose piece may have drifted, so it is put in place again when it is locked.
    if (resized || piece.x !== was.x || piece.z !== was.z || mover !== was.mover) place(object, piece);
  }
}
