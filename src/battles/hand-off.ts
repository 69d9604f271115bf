// What goes out to a battle's table.
import { writeJson } from "../lib/json-write";
import { spend } from "../lib/native";
import type { ListDocument } from "../shell/dispatch-case";
import type { Briefing } from "./briefing";
import type { CaseContents } from "./case";
import { rosterDocument } from "./list-document";

const STEPS_A_LIST = 40;

/** One corner's list as its community table imports it, with losses removed and bonus units added. */
export function listDocument({ corners, edition }: Briefing, corner: number): ListDocument {
  const { roster, force } = corners[corner];
  return rosterDocument(roster, edition, force);
}

/** The state of a new dispatch case's script. */
export function caseState(campaign: string, name: string, briefing: Briefing): string {
  const [attacker, defender] = [0, 1].map((corner) => {
    const list = listDocument(briefing, corner);
    spend(STEPS_A_LIST);
    return list;
  });
  const contents: CaseContents = { campaign, name, briefing, lists: [attacker, defender] };
  return writeJson({ contents });
}
