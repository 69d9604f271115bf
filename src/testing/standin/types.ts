// The plain data that the stand-in's modules share.

export interface Vec {
  x: number;
  y: number;
  z: number;
}

export interface Rgba {
  r: number;
  g: number;
  b: number;
  a: number;
}

/** Lua cannot tell an empty list from an empty record, and has no null. */
export type Shape =
  "nil" | "null" | "string" | "number" | "boolean" | "function" | "host" | "list" | "record" | "empty";

/** A function of a script or of the API. The arguments are fixed in number, since a Lua list ends at its first nil. */
export type Callable = (
  this: void,
  a?: unknown,
  b?: unknown,
  c?: unknown,
  d?: unknown,
  e?: unknown,
  f?: unknown,
) => unknown;

export type Task = (this: void) => void;

/** One script's globals. */
export interface Sandbox {
  get(this: void, name: string): unknown;
  set(this: void, name: string, value: unknown): void;
  run(this: void, source: string): void;
}

/** Makes the sandbox of one script. `now` is in seconds since 1970. */
export type Loader = (this: void, name: string, now: () => number) => Sandbox;

export interface SavedColor {
  r?: number;
  g?: number;
  b?: number;
  a?: number;
}

export interface SavedLine {
  points3: Partial<Vec>[];
  color?: SavedColor;
  thickness?: number;
  loop?: boolean;
  rotation?: Partial<Vec>;
}

/** Where a camera is pointed. Its angles are in degrees: a pitch of 90 looks straight down. */
export interface CameraSight {
  position: Vec;
  pitch: number;
  yaw: number;
  distance: number;
}

export interface SavedLighting {
  LightIntensity?: number;
  LightColor?: SavedColor;
  AmbientIntensity?: number;
  AmbientType?: number;
  AmbientSkyColor?: SavedColor;
  AmbientGroundColor?: SavedColor;
}

export type SavedTransform = Partial<Record<`${"pos" | "rot" | "scale"}${"X" | "Y" | "Z"}`, number>>;

export interface SavedScript {
  LuaScript?: string;
  LuaScriptState?: string;
  XmlUI?: string;
  CustomUIAssets?: { Type?: number; Name: string; URL: string }[];
}

/** The keys of a saved object that the stand-in acts on. It carries the others along. */
export interface SavedObject extends SavedScript {
  Name: string;
  Transform: SavedTransform;
  GUID?: string;
  Nickname?: string;
  Description?: string;
  GMNotes?: string;
  Memo?: string;
  Tags?: string[];
  ColorDiffuse?: SavedColor;
  Locked?: boolean;
  Tooltip?: boolean;
  IgnoreFoW?: boolean;
  FogColor?: string;
  FogReverseHiding?: boolean;
  Text?: { Text?: string; colorstate?: SavedColor; fontSize?: number };
  ContainedObjects?: SavedObject[];
  AttachedVectorLines?: SavedLine[];
  /** Attachments, placed in the object's own coordinates. */
  ChildObjects?: SavedObject[];
  CustomMesh?: { MeshURL?: string; DiffuseURL?: string };
}

export interface SavedTab {
  title?: string;
  body?: string;
  color?: string;
  visibleColor?: SavedColor;
  id?: number;
}

export interface Save extends SavedScript {
  ObjectStates: SavedObject[];
  SaveName?: string;
  GameMode?: string;
  EpochTime?: number;
  Table?: string;
  Sky?: string;
  SkyURL?: string;
  Lighting?: SavedLighting;
  /** The views on Shift and a number. The first is also the one that Space returns to. */
  CameraStates?: ({ Position: Vec; Rotation: Vec; Distance: number } | undefined)[];
  Note?: string;
  Hands?: { HandTransforms?: { Color: string }[] };
  TabStates?: Record<string, SavedTab>;
  VectorLines?: SavedLine[];
  ComponentTags?: { labels?: { displayed: string; normalized: string }[] };
}
