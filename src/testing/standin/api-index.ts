// assets/tts-api.json, the index of the official API reference, with the types of the parts that are read.
import * as reference from "../../../assets/tts-api.json";

export type Lookup<T> = Record<string, T | undefined>;

export interface Typed {
  type: string;
  optional?: boolean;
  readonly?: boolean;
  values?: string[];
}

export interface Parameter extends Typed {
  name: string;
  fields?: Record<string, Typed>;
  itemFields?: Record<string, Typed>;
}

export interface Signature {
  params: Parameter[];
  onGlobal?: boolean;
}

export interface ApiClass {
  members: Lookup<Typed>;
  functions: Lookup<Signature>;
}

interface ApiIndex {
  globals: { objects: Record<string, string>; functions: Record<string, Signature> };
  classes: Record<string, ApiClass>;
  xml: {
    attributeGroups: Record<string, Lookup<Typed>>;
    elements: Lookup<{ groups: string[]; attributes?: Lookup<Typed>; parent?: string }>;
    richTextTags: Lookup<string[]>;
    visibilityTargets: string[];
  };
  enums: { PlayerColor: Lookup<number[]>; Team: string[]; PlayerAction: string[]; Table: string[] };
  builtInObjects: Lookup<string>;
  spawnAliases: Lookup<string>;
  customObjects: Lookup<object>;
  lua: { present: { _G: string[]; libraries: string[] } };
  undocumented: { Sky: string[] };
}

export const INDEX = reference as unknown as ApiIndex;

/** The colours that need a hand zone. Black and Grey need none. */
export const SEAT_COLORS = ["White", "Brown", "Red", "Orange", "Yellow", "Green", "Teal", "Blue", "Purple", "Pink"];
export const ALL_COLORS = [...SEAT_COLORS, "Grey", "Black"];
