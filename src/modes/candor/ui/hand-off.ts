// What goes out to a battle's table.
import { writeJson } from "../../../lib/json-write";
import type { Document } from "../../../shell/mode";
import { battleTitle, cornersOf, forceLines, type Briefing } from "../rules/battle-orders";
import { missionRules } from "../rules/operation";
import { standInList } from "../rules/stand-ins";
import type { Settings } from "../setup/settings";
import type { CaseContents } from "./case";

export function briefingDocument(briefing: Briefing): Document {
  const title = battleTitle(briefing);
  return {
    title,
    text: [
      `${title}, turn ${briefing.turn}`,
      "",
      ...forceLines(briefing),
      "",
      "As an X-Wing mission",
      ...missionRules(briefing),
    ].join("\n"),
  };
}

/** The state of a new dispatch case's script. */
export function caseState(campaign: string, { name, game }: Settings, briefing: Briefing): string {
  const lists = cornersOf(briefing).map((side) => standInList(briefing, game, side));
  const contents: CaseContents = { campaign, name, briefing, documents: [...lists, briefingDocument(briefing)] };
  return writeJson({ contents });
}
