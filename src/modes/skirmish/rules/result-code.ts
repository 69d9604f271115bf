// A mission's score sheet as a code: GS-7K2QM-9A01100-4F, which is the game, the sheet and a checksum.
import { codeOf, codeParts } from "../../../battles/codes";
import type { Marks, Operation } from "../../../battles/missions/mission";
import { marksIn, sheetText } from "../../../battles/missions/score";
import { accept, refuse, type Result } from "../../../lib/result";
import { lowered } from "../../../lib/text";

const PREFIX = "GS";

export function sortieCode(campaign: string, marks: Marks): string {
  return codeOf(PREFIX, [campaign, sheetText(marks)]);
}

export function readSortieCode(pasted: string, campaign: string, operation: Operation): Result<Marks> {
  const parts = codeParts(pasted, PREFIX, 2);
  if (!parts.ok) return parts;
  const marks = parts.value[0] === lowered(campaign) ? marksIn(operation, parts.value[1]) : undefined;
  return marks ? accept(marks) : refuse("That result belongs to another game.", "foreign");
}
