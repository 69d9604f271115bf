// Keeps the pieces on the table like those of the scene. Whatever is lost, copied or knocked away heals from it.
import type { Party } from "../../engine/prompt";
import { emptyRecord, firstDifference } from "../../lib/native";
import type { Label, Line, Piece } from "../../shell/board/board";
import { ALL_COLORS, CANVAS, PIECE } from "../tags";
import { Bodies } from "./bodies";
import { setGlows, setLines } from "./drawings";
import type { Fixtures } from "./fixtures";
import { drawLabels } from "./labels";
import { drawSign } from "./signs";
import { tintOf } from "./tint";

interface Kept {
  piece: Piece;
  /** Absent until its spawn is complete. */
  object?: GObject;
  /** The last drawing in which it changed or changed its place in the list. */
  pass?: number;
  /** The piece as the object shows it. Absent until the object has been drawn. */
  drawn?: Piece;
  /** The colours that may see it, where it is hidden from the rest. */
  hiding?: string;
}

type Lists = readonly (readonly Piece[])[];

const NONE: readonly Piece[] = [];
const NO_LABELS: readonly Label[] = [];

function sameLabels(one: readonly Label[], other: readonly Label[]): boolean {
  if (one === other) return true;
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) {
    const [now, was] = [one[at], other[at]];
    if (now.text !== was.text || now.x !== was.x || now.z !== was.z || now.size !== was.size) return false;
    if (now.color !== was.color || now.button !== was.button || now.width !== was.width) return false;
  }
  return true;
}

export class Pieces {
  readonly bodies: Bodies;
  isUnlockDue = false;
  private kept = emptyRecord<Kept>();
  private lists: Lists = [];
  /** The pieces that players can lock, and those that not all may see. Worked out again when either kind comes or goes. */
  private minded: { readonly loose: Kept[]; readonly secret: Kept[]; readonly sides: Party[] } | undefined;
  /** Counts the drawings. */
  private pass = 0;
  /** The colours that may see each side's secrets, in this drawing. */
  private audiences = emptyRecord<string>();
  /** All of those together, at the last drawing. */
  private seenBy = "";
  private adopting = true;
  private linesKey: string | undefined;

  /** `viewers` gives the colours that may see a side's secrets. */
  constructor(
    private readonly fixtures: Fixtures,
    private readonly viewers: (side: Party) => readonly string[],
  ) {
    this.bodies = new Bodies(fixtures);
  }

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
      if (kept && !kept.object && object.getGMNotes() === this.bodies.moldOf(kept.piece)) kept.object = object;
      else object.destruct();
    }
    for (const { id } of pieces) if (!this.kept[id]?.object) this.kept[id] = undefined;
  }

  /** A list that is the same one as last time costs next to nothing, and so does a piece at the same place in its list. */
  draw(lists: Lists): void {
    if (this.adopting) this.adopt(lists.flat());
    const [before, displaced]: [Lists, Piece[]] = [this.lists, []];
    this.lists = lists;
    this.pass++;
    this.audiences = emptyRecord();
    const count = Math.max(lists.length, before.length);
    for (
      let at = firstDifference(lists, before, 0, count);
      at < count;
      at = firstDifference(lists, before, at + 1, count)
    )
      this.drawList(lists[at] ?? NONE, before[at] ?? NONE, displaced);
    for (const { id } of displaced) {
      const kept = this.kept[id];
      if (kept && kept.pass !== this.pass) {
        this.keep(id, undefined);
        kept.object?.destruct();
      }
    }
    this.minded ??= this.mindedNow();
    const { secret, sides } = this.minded;
    const seenBy = sides.map((side) => this.audienceOf(side)).join();
    if (seenBy !== this.seenBy) for (const kept of secret) this.hide(kept);
    this.seenBy = seenBy;
  }

  /** Frees the pieces that a player has locked. That takes a call for each, and so is not done after every move. */
  unlockIfDue(): void {
    if (!this.isUnlockDue) return;
    this.isUnlockDue = false;
    for (const { object } of this.minded?.loose ?? []) if (object?.getLock()) object.setLock(false);
  }

  private audienceOf(side: Party): string {
    return (this.audiences[side] ??= this.viewers(side).join(" "));
  }

  private drawList(pieces: readonly Piece[], old: readonly Piece[], displaced: Piece[]): void {
    const count = Math.max(pieces.length, old.length);
    for (let at = 0; at < count; at++) {
      const [piece, was] = [pieces[at] as Piece | undefined, old[at] as Piece | undefined];
      if (piece !== was) {
        if (piece) this.drawPiece(piece);
        if (was) displaced.push(was);
      }
    }
  }

  private keep(id: string, kept: Kept | undefined): void {
    const piece = (kept ?? this.kept[id])?.piece;
    if (piece?.mover !== undefined || piece?.secretTo !== undefined) this.minded = undefined;
    this.kept[id] = kept;
  }

  private mindedNow(): NonNullable<Pieces["minded"]> {
    const [loose, secret]: Kept[][] = [[], []];
    const sides: Party[] = [];
    for (const pieces of this.lists) {
      for (const { id, mover, secretTo } of pieces) {
        if (mover !== undefined) loose.push(this.kept[id] as Kept);
        if (secretTo !== undefined) secret.push(this.kept[id] as Kept);
        if (secretTo !== undefined && !sides.includes(secretTo)) sides.push(secretTo);
      }
    }
    return { loose, secret, sides };
  }

  private drawPiece(piece: Piece): void {
    const { bodies, pass } = this;
    const kept = this.kept[piece.id];
    const was = kept?.piece;
    if (was && (was.mover !== piece.mover || was.secretTo !== piece.secretTo)) this.minded = undefined;
    if (kept && was && (was === piece || bodies.isAlike(piece, was))) {
      [kept.piece, kept.pass] = [piece, pass];
      if (was !== piece) this.refresh(kept);
      return;
    }
    const fresh = { piece, pass };
    this.keep(piece.id, fresh);
    kept?.object?.destruct();
    this.spawn(fresh);
  }

  drawLines(key: string, lines: () => readonly Line[]): void {
    if (key === this.linesKey) return;
    this.linesKey = key;
    const canvas = this.fixtures.get(CANVAS);
    if (canvas) setLines(canvas, lines());
  }

  /** The next drawing looks at every piece again, and takes the table as it finds it. */
  forget(): void {
    this.linesKey = undefined;
    this.kept = emptyRecord();
    this.lists = [];
    this.minded = undefined;
    this.adopting = true;
  }

  /** Puts a piece that a player moved where the scene has it. */
  putBack(id: string): void {
    const kept = this.kept[id];
    if (kept?.object) this.place(kept.object, kept.piece);
  }

  /** The object is about to go, and not because the scene dropped it. */
  replace(object: GObject): void {
    const kept = this.kept[object.memo];
    if (kept?.object !== object) return;
    const fresh = { piece: kept.piece };
    this.keep(object.memo, fresh);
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

  private place(object: GObject, piece: Piece): void {
    object.setRotation(this.bodies.rotationOf(piece));
    object.setPositionSmooth(this.bodies.positionOf(piece), false, true);
  }

  private spawn(kept: Kept): void {
    const { piece } = kept;
    spawnObjectData({
      data: this.bodies.dataOf(piece),
      callback_function: (object) => {
        if (this.kept[piece.id] === kept) kept.object = object;
        else object.destruct();
        this.refresh(kept, piece);
      },
    });
  }

  /** Who sees a piece changes with the seats. */
  private hide(kept: Kept): void {
    const { object } = kept;
    const { secretTo } = kept.piece;
    if (!object) return;
    if (secretTo === undefined) {
      if (kept.hiding !== undefined) object.setInvisibleTo([]);
      kept.hiding = undefined;
      return;
    }
    const seen = this.audienceOf(secretTo);
    if (seen === kept.hiding) return;
    object.setInvisibleTo(ALL_COLORS.filter((other) => other !== "Black" && !seen.includes(other)) as ColorLiteral[]);
    kept.hiding = seen;
  }

  /** Sends the table only what differs from the last drawing, or from the piece that its object was `spawned` as. */
  private refresh(kept: Kept, spawned?: Piece): void {
    const { object, piece, drawn } = kept;
    if (!object) return;
    kept.drawn = piece;
    // Hidden before it is labelled, since the labels are the secret.
    if (piece.secretTo !== undefined || kept.hiding !== undefined) this.hide(kept);

    const was = drawn ?? spawned;
    const { bodies } = this;
    const { width, height, depth, color, name, description, mover, cells, lines, glows, pose } = piece;
    const resized = !was || width !== was.width || height !== was.height || depth !== was.depth;
    if (resized) object.setScale(bodies.scaleOf(piece));
    if (color !== was?.color && bodies.isTinted(piece)) object.setColorTint(tintOf(color));
    if (name !== was?.name) object.setName(name);
    if (description !== was?.description) object.setDescription(description);
    if (!was || mover !== drawn?.mover) object.setLock(mover === undefined);
    if (piece.shape === "sign") {
      if (cells !== drawn?.cells || description !== drawn?.description) drawSign(object, piece, bodies.usesXml(piece));
    } else if (piece.shape === "drawing") {
      if (lines !== drawn?.lines) setLines(object, lines ?? []);
      if (glows && glows !== drawn?.glows && bodies.usesXml(piece)) setGlows(object, glows);
    } else if (!was || !sameLabels(piece.labels, drawn?.labels ?? NO_LABELS) || (resized && piece.labels.length > 0)) {
      // Labels are placed and stretched by the piece's size.
      drawLabels(object, piece);
    }
    const moved = resized || piece.x !== was.x || piece.y !== was.y || piece.z !== was.z || pose !== was.pose;
    // A loose piece may have drifted, so it is put in place again when it is locked.
    if (moved || mover !== was.mover) this.place(object, piece);
  }
}
