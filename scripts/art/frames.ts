import { MODES } from "../build/modes";
import { panelsXml } from "../build/panels-xml";
import type { Frame } from "./names";

let frames: Frame[] | undefined;

/** Each size that any mode's panels name. Every art save has them all, so that one upload serves every mode. */
export function allFrames(): Frame[] {
  const xml = (): string => [...MODES.values()].map(({ mode }) => panelsXml(mode, "art")).join("");
  frames ??= [...new Set([...xml().matchAll(/\bimage="(frame-\d+x\d+)"/g)].map(([, name]) => name as Frame))];
  return frames;
}
