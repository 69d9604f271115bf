import { eachOne } from "../../lib/memo";
import { charAt } from "../../lib/native";

export interface Rgb {
  readonly r: number;
  readonly g: number;
  readonly b: number;
}

/** "#RRGGBB" in capitals, as parts from 0 to 1. */
export const tintOf = eachOne((color: string): Rgb => {
  const digit = (at: number): number => "0123456789ABCDEF".indexOf(charAt(color, at));
  const part = (at: number): number => (digit(at) * 16 + digit(at + 1)) / 255;
  return { r: part(1), g: part(3), b: part(5) };
});
