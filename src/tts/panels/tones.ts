// How each tone of a cell is drawn.
import { PALETTE } from "../../shell/ui/palette";
import type { Tone } from "../../shell/ui/sheet";

export interface Look {
  readonly ink: string;
  /** A button's. */
  readonly fill: string;
  readonly bold: boolean;
}

const { text, dim, holo, good, warn, bad, light, dark, ink, raised, sunken } = PALETTE;

export const LOOKS: Record<Tone, Look> = {
  plain: { ink: text, fill: raised, bold: false },
  dim: { ink: dim, fill: raised, bold: false },
  heading: { ink: holo, fill: raised, bold: true },
  good: { ink: good, fill: raised, bold: false },
  warn: { ink: warn, fill: raised, bold: false },
  bad: { ink: bad, fill: "#47222A", bold: false },
  light: { ink: light, fill: raised, bold: true },
  dark: { ink: dark, fill: raised, bold: true },
  primary: { ink, fill: warn, bold: true },
  chosen: { ink, fill: holo, bold: true },
  closed: { ink: "#7C90A1", fill: sunken, bold: false },
};
