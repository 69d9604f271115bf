// What goes out to a battle's table.
import { writeJson } from "../../../engine/json-write";
import type { Document } from "../../../engine/scene";
import type { Settings } from "../setup/settings";
import { battleTitle, cornersOf, forceLines, type Briefing } from "./briefing";
import type { CaseContents } from "./case";
import { missionRules } from "./operation";
import { standInList } from "./stand-ins";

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
