// What a click on a panel meant. TTS sends only an element's id, and the panel may have changed since it was aimed.
import { emptyRecord, keysOf } from "../../lib/native";
import { meansTheSame } from "../../shell/ui/meaning";
import type { Cell } from "../../shell/ui/sheet";
import { catchUp, isShown, lastMoved, type Control } from "./mounted";
import type { Panels } from "./panels";

/** Nobody sees a button and clicks it in less than this. */
const REACTION_SECONDS = 0.3;
/** The longest double click that systems commonly accept. */
const DOUBLE_CLICK_SECONDS = 0.5;

/** The last click that counted, by copy and player. */
const lastClicks = emptyRecord<{ cell: Cell; at: number }>();

/** The button that the player saw. If that has just moved to another element, the click follows it there. */
function aimedAt({ controls }: Panels, clicked: Control): Control | undefined {
  const { owner, before, changedAt } = clicked;
  const shown = isShown(owner);
  if (shown && (!before || Time.time - changedAt >= REACTION_SECONDS)) return clicked;
  if (!shown && Time.time - lastMoved(owner) >= REACTION_SECONDS) return undefined;
  const seen = shown && before ? before : clicked.cell;
  const heirs = keysOf(controls)
    .map((id) => controls[id] as Control)
    .filter((other) => other.owner.surface === owner.surface && isShown(other.owner) && meansTheSame(seen, other.cell));
  return heirs.length === 1 ? heirs[0] : undefined;
}

/** The cell to act on, or "double" for the second half of a double click, or "gone" when its button has left. */
export function meaningOfClick(panels: Panels, clicked: Control, player: Player): Cell | "double" | "gone" {
  const clicker = `${player.color} ${player.steam_id ?? ""}`;
  const last = lastClicks[clicker];
  const after = last ? Time.time - last.at : DOUBLE_CLICK_SECONDS;
  const control = aimedAt(panels, clicked);
  if (!control) return after < DOUBLE_CLICK_SECONDS ? "double" : "gone";
  catchUp(control.owner);
  const { cell } = control;
  if (!cell.action) return "gone";
  if (last && after < DOUBLE_CLICK_SECONDS && meansTheSame(last.cell, cell)) {
    if (!cell.repeats && cell.action.kind !== "draft") return "double";
  } else if (last && after < REACTION_SECONDS && lastMoved(control.owner) >= last.at) {
    // The first click brought this button under the pointer.
    return "double";
  }
  lastClicks[clicker] = { cell, at: Time.time };
  return cell;
}
