// What tts-types lacks or mistypes, from the official API reference.
/** @noSelfInFile */

type Tint = { r: number; g: number; b: number; a?: number };

interface LabelParameters {
  click_function?: string;
  label?: string;
  position?: VectorInput;
  scale?: VectorInput;
  width?: number;
  height?: number;
  font_size?: number;
  font_color?: Tint;
  color?: Tint;
  tooltip?: string;
  function_owner?: GObjectConstructor;
}

interface GObject {
  getData(this: void): object;
  call(this: void, name: string, argument?: unknown): unknown;
  createButton(this: void, parameters: LabelParameters): boolean;
  highlightOn(this: void, color: Tint, duration?: number): boolean;
  setVectorLines(this: void, lines: { points: VectorInput[]; color: Tint; thickness: number }[]): boolean;
}

interface GlobalConstructor {
  setVectorLines(this: void, lines: { points: VectorInput[]; color: Tint; thickness: number }[]): boolean;
}

/** Takes an object in the shape that a save file holds it. */
declare function spawnObjectData(parameters: {
  data: object;
  callback_function: (this: void, object: GObject) => void;
}): GObject;

/** An object's own script sees it as `self`. tts-types would call these with a colon. */
interface GObjectConstructor {
  memo: string;
  setScale(this: void, scale: VectorInput): boolean;
  clearButtons(this: void): boolean;
  createButton(this: void, parameters: LabelParameters): boolean;
  addContextMenuItem(this: void, label: string, run: (this: void, color: ColorLiteral) => void): boolean;
}
