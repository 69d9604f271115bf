// What goes out to a battle's table.
import { writeJson } from "../engine/json-write";
import type { Document } from "../engine/scene";
import { exportRoster } from "../lists/write";
import type { Briefing } from "./briefing";
import type { CaseContents } from "./case";

/** One corner's list as its community table imports it, with losses removed and bonus units added. */
export function listDocument({ corners, edition }: Briefing, corner: number): Document {
  const { roster, force } = corners[corner];
  const { text, steps, warnings } = exportRoster(roster, edition, force);
  return { title: [steps, ...warnings].join(" "), text };
}

/** The state of a new dispatch case's script. */
export function caseState(campaign: string, name: string, briefing: Briefing): string {
  const contents: CaseContents = {
    campaign,
    name,
    briefing,
    lists: [listDocument(briefing, 0), listDocument(briefing, 1)],
  };
  return writeJson({ contents });
}
