// The save format. TTS reads a save into typed classes: it ignores unknown keys and stops at a wrong type.
import { eachOne } from "../../lib/memo";
import { keysOf } from "../../lib/native";
import { lowered, wholeNumber } from "../../lib/text";
import { ALL_COLORS, INDEX, type Lookup } from "./api-index";
import { isTable, shapeOf } from "./runtime";
import type { Save, SavedObject, Vec } from "./types";
import { described, isNumber, isWhole } from "./values";

type Rule = (this: void, value: unknown, place: string, faults: string[]) => void;

function must(what: string, holds: (value: unknown) => boolean): Rule {
  return (value, place, faults) => {
    if (!holds(value)) faults.push(`${place} must be ${what}, not ${described(value)}`);
  };
}

function oneOf(what: string, names: string[]): Rule {
  return must(what, (value) => names.includes(value as string));
}

function wholeUpTo(most: number): Rule {
  return must(`a whole number from 0 to ${most}`, (value) => isWhole(value) && value >= 0 && value <= most);
}

const isRecord = (value: unknown): boolean => shapeOf(value) === "record" || shapeOf(value) === "empty";
const isList = (value: unknown): boolean => shapeOf(value) === "list" || shapeOf(value) === "empty";
const isAbsent = (value: unknown): boolean => value === undefined || shapeOf(value) === "null";

const text = must("text", (value) => typeof value === "string" || isAbsent(value));
const flag = must("true or false", (value) => typeof value === "boolean");
const number = must("a number", (value) => isNumber(value));
const whole = must("a whole number", (value) => isWhole(value));
const fraction = must("a number from 0 to 1", (value) => isNumber(value) && value >= 0 && value <= 1.0001);
const size = must("a number other than 0", (value) => isNumber(value) && value !== 0);

function record(rules: Lookup<Rule>, required: string[] = []): Rule {
  return (value, place, faults) => {
    if (!isRecord(value)) return must("an object", () => false)(value, place, faults);
    const members = value as Record<string, unknown>;
    for (const key of required) if (isAbsent(members[key])) faults.push(`${place}.${key} is missing`);
    for (const key of keysOf(members)) rules[key]?.(members[key], `${place}.${key}`, faults);
  };
}

function listOf(rule: Rule): Rule {
  return (value, place, faults) => {
    if (isAbsent(value)) return;
    if (!isList(value)) return must("an array", () => false)(value, place, faults);
    (value as unknown[]).forEach((item, at) => rule(item, `${place}[${at}]`, faults));
  };
}

function numbered(rule: Rule): Rule {
  return (value, place, faults) => {
    if (!isRecord(value)) return must("an object keyed by numbers", () => false)(value, place, faults);
    for (const key of keysOf(value as object)) {
      if (wholeNumber(String(key)) === undefined) faults.push(`${place} has the key "${key}", which is no number`);
      rule((value as Record<string, unknown>)[key], `${place}.${key}`, faults);
    }
  };
}

function each(keys: string, rule: Rule): Lookup<Rule> {
  const rules: Lookup<Rule> = {};
  for (const key of keys.split(" ")) rules[key] = rule;
  return rules;
}

const colorName = oneOf("a player colour", ALL_COLORS);
const color = record(each("r g b a", fraction));
const point = record(each("x y z", number));
const snapPoints = listOf(record({ Position: point, Rotation: point, Tags: listOf(text) }, ["Position"]));
const transform = record(
  { ...each("posX posY posZ rotX rotY rotZ", number), ...each("scaleX scaleY scaleZ", size) },
  // An omitted scale is 0, so the object cannot be seen.
  ["scaleX", "scaleY", "scaleZ"],
);
const isPoint = (own: Partial<Vec>): boolean => isTable(own) && isNumber(own.x) && isNumber(own.y) && isNumber(own.z);
const linePoints: Rule = (value, place, faults) => {
  // A table's scenery has thousands of points, so the sound ones are not gone through key by key.
  if (!isList(value) || !(value as Partial<Vec>[]).every((own) => isPoint(own))) listOf(point)(value, place, faults);
  if (isList(value) && (value as unknown[]).length < 2) faults.push(`${place} needs two points`);
};
const lineKeys = record(
  { points3: linePoints, color, thickness: number, rotation: point, ...each("loop square", flag) },
  ["points3"],
);
/** Copies of a save share its lists of lines, so each is checked once. */
const lineFaults = eachOne((list: object): string[] => {
  const faults: string[] = [];
  listOf(lineKeys)(list, "", faults);
  return faults;
});
const lines: Rule = (value, place, faults) => {
  if (!isList(value)) return listOf(lineKeys)(value, place, faults);
  for (const fault of lineFaults(value as object)) faults.push(place + fault);
};
const scriptRules: Lookup<Rule> = {
  ...each("LuaScript LuaScriptState XmlUI", text),
  CustomUIAssets: listOf(record({ Type: wholeUpTo(1), Name: text, URL: text }, ["Name", "URL"])),
};

/** Kinds that real saves hold and the reference does not list. */
const UNLISTED_KINDS = ["ChipStack", "MP3_Player", "Custom_PDF"];
const ASSET_KEYS = ["CustomImage", "CustomMesh", "CustomAssetbundle", "CustomPDF"];

const objectKeys = record(
  {
    ...scriptRules,
    ...each("Nickname Description GMNotes Memo", text),
    ...each("Locked Grid Snap Autoraise Sticky Tooltip DragSelectable Hands HideWhenFaceDown IgnoreFoW", flag),
    ...each("FogHidePointers FogReverseHiding FogSeethrough MeasureMovement GridProjection", flag),
    Name: must("a kind of object", (value) => {
      const name = value as string;
      return (INDEX.builtInObjects[name] ?? INDEX.customObjects[name]) !== undefined || UNLISTED_KINDS.includes(name);
    }),
    GUID: must("six characters", (value) => isAbsent(value) || (typeof value === "string" && value.length === 6)),
    Transform: transform,
    Tags: listOf(text),
    ColorDiffuse: color,
    Value: whole,
    FogColor: colorName,
    Text: record({ Text: text, colorstate: color, fontSize: whole }),
    AttachedSnapPoints: snapPoints,
    AttachedVectorLines: lines,
    ContainedObjects: listOf((value, place, faults) => object(value, place, faults)),
    ChildObjects: listOf((value, place, faults) => object(value, place, faults)),
    States: numbered((value, place, faults) => object(value, place, faults)),
  },
  ["Name", "Transform"],
);

function object(value: unknown, place: string, faults: string[]): void {
  objectKeys(value, place, faults);
  if (!isRecord(value)) return;
  const { Name: kind, FogColor: owner } = value as SavedObject;
  if ((kind === "HandTrigger" || kind === "FogOfWarTrigger") && owner === undefined) {
    faults.push(`${place}.FogColor is missing`);
  }
  const hasAsset = ASSET_KEYS.some((key) => (value as Record<string, unknown>)[key] !== undefined);
  if (typeof kind === "string" && kind.startsWith("Custom_") && !hasAsset) faults.push(`${place} needs a URL`);
}

const cameraState = record({ ...each("Position Rotation AbsolutePosition", point), Distance: number, Zoomed: flag });

const saveKeys = record(
  {
    ...scriptRules,
    ...each("SaveName GameMode GameType GameComplexity Date VersionNumber Note Rules TableURL SkyURL", text),
    EpochTime: wholeUpTo(4294967295),
    Gravity: fraction,
    PlayArea: fraction,
    // A Saved Object leaves both empty.
    Table: oneOf("a built-in table", ["", ...INDEX.enums.Table]),
    Sky: oneOf("a built-in sky", ["", ...INDEX.undocumented.Sky]),
    Tags: listOf(text),
    TabStates: numbered(record({ title: text, body: text, color: colorName, visibleColor: color, id: whole })),
    Hands: record({
      ...each("Enable DisableUnused", flag),
      Hiding: wholeUpTo(2),
      HandTransforms: listOf(record({ Color: colorName, Transform: transform })),
    }),
    Turns: record({
      ...each("Enable Reverse SkipEmpty DisableInteractions PassTurns", flag),
      Type: wholeUpTo(1),
      TurnOrder: listOf(colorName),
      TurnColor: text,
    }),
    Lighting: record({
      ...each("LightIntensity AmbientIntensity ReflectionIntensity LutContribution", number),
      ...each("LightColor AmbientSkyColor AmbientEquatorColor AmbientGroundColor", color),
      AmbientType: wholeUpTo(1),
      LutIndex: whole,
    }),
    ComponentTags: record({ labels: listOf(record(each("displayed normalized", text), ["displayed", "normalized"])) }),
    CameraStates: listOf((value, place, faults) => {
      if (!isAbsent(value)) cameraState(value, place, faults);
    }),
    SnapPoints: snapPoints,
    VectorLines: lines,
    ObjectStates: listOf(object),
  },
  ["ObjectStates"],
);

/** Faults that show only between keys of the right types. */
function crossFaults(save: Save): string[] {
  const faults: string[] = [];
  const labels = save.ComponentTags?.labels ?? [];
  for (const { displayed, normalized } of labels) {
    if (normalized !== lowered(normalized)) faults.push(`the tag "${displayed}" is not normalized to lower case`);
  }
  if ((save.Table ?? "") === "") return faults;
  for (const { Tags: tags } of save.ObjectStates) {
    for (const tag of tags ?? []) {
      const fault = `save.ComponentTags does not list the tag "${tag}"`;
      if (!labels.some((label) => label.displayed === tag) && !faults.includes(fault)) faults.push(fault);
    }
  }
  const seated = save.ObjectStates.some((item) => item.Name === "HandTrigger");
  if (save.Hands && !seated && (save.Hands.HandTransforms ?? []).length === 0) {
    faults.push("save.Hands removes the table's seats, and no HandTrigger replaces them");
  }
  return faults;
}

/** Why TTS would refuse this save or silently lose a part of it. */
export function saveFaults(save: unknown): string[] {
  const faults: string[] = [];
  saveKeys(save, "save", faults);
  return faults.length > 0 ? faults : crossFaults(save as Save);
}

export function objectFaults(data: unknown): string[] {
  const faults: string[] = [];
  object(data, "data", faults);
  return faults;
}
