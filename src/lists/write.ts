// Writes a roster as the text that its edition's community table imports.
import { sourceOf } from "./catalogue";
import type { EditionId } from "./editions";
import type { Roster } from "./list";
import { safeText } from "./names";
import { armadaText } from "./write-armada";
import { legionJson } from "./write-legion";
import { firstEditionText, xwsLine } from "./write-xwing";

export interface Export {
  text: string;
  /** Where to paste it. */
  steps: string;
  warnings: string[];
  /** In the order of the text, so that a dispatch case can tell which model is which unit. */
  units: ExportedUnit[];
}

export interface ExportedUnit {
  /** Its place in the roster. */
  at: number;
  /** What the text calls it, without a cost. For X-Wing 2.x that is its id. */
  key: string;
}

/** `label` is the force's public name: the tables print it, so the list's secret title is never written. */
export function exportRoster(roster: Roster, edition: EditionId, label: string): Export {
  switch (sourceOf(edition)) {
    case "xwing1":
      return firstEditionText(roster);
    case "xwing2":
      return xwsLine(roster, edition, safeText(label));
    case "legion":
      return legionJson(roster, safeText(label));
    case "armada":
      return armadaText(roster, safeText(label));
  }
}
