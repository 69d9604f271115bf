// How the mod knows its own objects. GUIDs can change, so each has a tag and a memo.

/** Spawned for a scene. Its memo is the piece's id. */
export const PIECE = "gc-piece";
/** Ships in the save: table, mat and templates. Its memo names it. */
export const FIXTURE = "gc-fixture";
/** A dispatch case. Its memo is its result code, once it has one. */
export const DISPATCH = "gc-dispatch";
/** A whole campaign in an object, for carrying it to a fresh table. */
export const ARCHIVE = "gc-archive";

/** The fixture that carries the map's lines, so that drawing them leaves the players' own drawings alone. */
export const CANVAS = "canvas";
/** Fixtures whose scripts are copied to the objects that the mod spawns. */
export const TOKEN_TEMPLATE = "template:token";
export const CASE_TEMPLATE = "template:case";

/** Fixtures whose script state is a copy of the campaign's: as last loaded, in its last turn, and as it failed to load. */
export const VAULTS = {
  loaded: "vault:loaded",
  turn: "vault:turn",
  unread: "vault:unread",
  /** This one holds the Discord webhook instead, which no copy of the campaign may carry. */
  webhook: "vault:webhook",
};

/** The fixture whose notes say which file of the art pack each address in the save stands for. */
export const ART_LIST = "art-list";

/** A zone has no tag, since a tagged one would hide only objects with the same tag. */
export const ZONE = "gc-zone:";

export function zoneMemo(role: string): string {
  return ZONE + role;
}

/** A fixture that the script copies for a piece. It is stored one unit wide, at the height of its origin above its foot. */
export function modelMemo(model: string): string {
  return `model:${model}`;
}

/** The fixture that carries the plain look's stars and spiral. */
export const SCENERY = "scenery";

/** The height of the playing surface. */
export const SURFACE = 1;

export const ALL_COLORS = [
  "White",
  "Brown",
  "Red",
  "Orange",
  "Yellow",
  "Green",
  "Teal",
  "Blue",
  "Purple",
  "Pink",
  "Grey",
  "Black",
];

/** The global functions that XML, buttons and object scripts name. */
export const PANEL_CLICK = "gcClick";
export const PIECE_CLICK = "gcPieceClick";
export const PIECE_MENU = "gcPieceMenu";
