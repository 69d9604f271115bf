// The object that stands for a piece: what it is spawned from, and how it is placed.
import { emptyRecord } from "../../lib/native";
import type { BoardLook, Piece, Pose } from "../../shell/board/board";
import { CANVAS, modelMemo, PIECE, SURFACE, TOKEN_TEMPLATE } from "../tags";
import type { Fixtures } from "./fixtures";
import { FACING } from "./labels";
import { tintOf } from "./tint";

/** An object as a save holds it. */
interface ObjectData extends Record<string, unknown> {
  Transform: Record<string, number>;
}

/** In the canvas's GM notes, which are saved, while the decoration is switched off. */
export const BARE = "bare";
const FACING_PLAYERS: Pose = { x: 0, y: FACING, z: 0 };
const SMALL_PLANET = 3;
const ORIGIN = { x: 0, y: 0, z: 0 };
const UNSEEN: Tint = { r: 0, g: 0, b: 0, a: 0 };
/** What a piece takes from its model's template. A copy carries whatever addresses Upload All has given it. */
const MODEL_KEYS = [
  "Name",
  "ColorDiffuse",
  "CustomMesh",
  "ChildObjects",
  "AttachedVectorLines",
  "XmlUI",
  "CustomUIAssets",
];

/** A save of an earlier release has no models, and so no decoration. */
export function lookOf(fixtures: Fixtures): BoardLook {
  const planet = fixtures.get(modelMemo("planet-forest"));
  if (!planet || fixtures.get(CANVAS)?.getGMNotes() === BARE) return "bare";
  return planet.name.startsWith("Custom") ? "art" : "plain";
}

export class Bodies {
  look: BoardLook;
  private readonly templates = emptyRecord<ObjectData>();

  constructor(private readonly fixtures: Fixtures) {
    this.look = lookOf(fixtures);
  }

  /** XML is not hidden with its object, so a secret sign is made of buttons. */
  usesXml({ shape, glows, secretTo }: Piece): boolean {
    return this.look === "art" && (shape === "sign" ? secretTo === undefined : glows !== undefined);
  }

  /** A block or ball takes its piece's colour. Models have their own, and the rest cannot be seen. */
  isTinted(piece: Piece): boolean {
    return (piece.shape === "block" || piece.shape === "ball") && !this.templateOf(piece);
  }

  /** What an object cannot change once it is spawned. It keeps this in its GM notes, for the next load to compare. */
  moldOf(piece: Piece): string {
    const body = this.templateOf(piece) ? (piece.model ?? "") : piece.shape;
    const size = this.drawnOn(piece) ? `+${Math.floor(piece.width * 4)}` : "";
    return body + size + (piece.token ? "+token" : "") + (this.usesXml(piece) ? "+xml" : "");
  }

  /** Whether one object can stand for both. */
  isAlike(one: Piece, other: Piece): boolean {
    const same = one.shape === other.shape && one.model === other.model && one.token === other.token;
    return (same && one.shape === "block") || this.moldOf(one) === this.moldOf(other);
  }

  positionOf(piece: Piece): Pose {
    const { x, y, z, width, height, shape } = piece;
    if (shape === "drawing") return ORIGIN;
    const foot = this.templateOf(piece)?.Transform.posY;
    return { x, y: SURFACE + (y ?? (foot !== undefined ? foot * width : shape === "ball" ? 0.1 : height / 2)), z };
  }

  rotationOf({ shape, pose = FACING_PLAYERS }: Piece): Pose {
    return shape === "drawing" ? ORIGIN : pose;
  }

  scaleOf(piece: Piece): Pose {
    const scale = this.templateOf(piece)?.Transform.scaleX;
    if (scale === undefined) return { x: piece.width, y: piece.height, z: piece.depth };
    return { x: scale * piece.width, y: scale * piece.width, z: scale * piece.width };
  }

  dataOf(piece: Piece): object {
    const [at, turn, scale] = [this.positionOf(piece), this.rotationOf(piece), this.scaleOf(piece)];
    const data: ObjectData = {
      Name: piece.shape === "ball" ? "go_game_piece_white" : "BlockSquare",
      Transform: {
        posX: at.x,
        posY: at.y,
        posZ: at.z,
        rotX: turn.x,
        rotY: turn.y,
        rotZ: turn.z,
        scaleX: scale.x,
        scaleY: scale.y,
        scaleZ: scale.z,
      },
      ColorDiffuse: this.isTinted(piece) ? { ...tintOf(piece.color), a: 1 } : UNSEEN,
      Nickname: piece.name,
      Description: piece.description,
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
    const template = this.templateOf(piece);
    if (template) for (const key of MODEL_KEYS) if (template[key] !== undefined) data[key] = template[key];
    const lines = this.drawnOn(piece);
    if (lines) {
      // A map of small planets has many of them, and each line costs the game something to draw.
      const every = piece.width < SMALL_PLANET ? 2 : 1;
      const kept = lines.filter((_line, at) => (lines.length - 1 - at) % (2 * every) < 2);
      data.AttachedVectorLines = kept.map((line) => ({ ...line, thickness: line.thickness * scale.x * every }));
    }
    return data;
  }

  /** The continents on a plain planet. A line's thickness is taken not to grow with its object. */
  private drawnOn(piece: Piece): readonly { thickness: number }[] | undefined {
    if (piece.shape !== "ball") return undefined;
    return this.templateOf(piece)?.AttachedVectorLines as { thickness: number }[] | undefined;
  }

  private templateOf({ model }: Piece): ObjectData | undefined {
    if (model === undefined) return undefined;
    this.templates[model] ??= this.fixtures.get(modelMemo(model))?.getData() as ObjectData | undefined;
    return this.templates[model];
  }
}
