// Writes a roster as the text that its edition's community table imports.
import { sourceOf } from "../catalogue/catalogue";
import type { EditionId } from "../editions";
import type { Roster } from "../list";
import { safeText } from "../names";
import { armadaText } from "./armada";
import type { Export } from "./export";
import { legionJson } from "./legion";
import { firstEditionText, xwsLine } from "./xwing";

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
