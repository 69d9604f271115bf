// Whether two cells are the same to a player, although they are different objects.
import { sameFields } from "../../lib/native";
import type { Action } from "./action";
import type { Cell } from "./sheet";

type Answering = Action & { kind: "answer" };

/** Whether a click on the one was surely meant for the other. A button that repeats sends a new amount each time. */
export function meansTheSame(old: Cell, cell: Cell): boolean {
  const [was, action] = [old.action, cell.action];
  if ((old.key ?? old.text) !== (cell.key ?? cell.text) || was?.kind !== action?.kind) return false;
  if (action?.kind !== "answer" && action?.kind !== "write") return true;
  const { prompt, answer } = was as Answering;
  return (
    prompt === action.prompt && (action.kind === "write" || cell.repeats === true || answer.pick === action.answer.pick)
  );
}

export function isSameCell(old: Cell, cell: Cell): boolean {
  if (old === cell) return true;
  if (
    old.text !== cell.text ||
    old.tone !== cell.tone ||
    old.tip !== cell.tip ||
    old.step !== cell.step ||
    old.width !== cell.width
  )
    return false;
  if (old.card !== cell.card && !(old.card && cell.card && sameFields(old.card, cell.card))) return false;
  return old.action === cell.action || meansTheSame(old, cell);
}
