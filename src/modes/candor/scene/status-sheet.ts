// The bar that everyone sees: the turn, what is awaited, and the score.
import type { Cell, Outlook, Sheet } from "../../../engine/scene";
import { line, text } from "../../../engine/widgets";
import { TONES } from "../battle/report-form";
import { pointsOf } from "../battle/score";
import { holdings } from "../rules/ending";
import { ORDER, SIDE_NAMES, type Side } from "../units";
import type { SystemView } from "../view";
import type { Candor } from "../world";
import { SEAT_PANEL } from "./command-sheet";
import { awaitedLine, turnLine } from "./words";

function standing(system: SystemView, side: Side): Cell {
  const held = system.ending ? "" : `, +${pointsOf(holdings(system, side))} for what it holds`;
  return text(`${SIDE_NAMES[side]}: ${system[side].score} VP${held}`, TONES[side]);
}

export function statusSheet(outlook: Outlook<Candor>): Sheet {
  const { view } = outlook;
  const awaited = line([awaitedLine(view), ...outlook.dues.slice(0, 1)].join(" "), "warn");
  const second =
    view.game.phase === "design"
      ? SEAT_PANEL.seatButtons(outlook, "Join as")
      : ORDER.map((side) => standing(view.game, side));
  return { key: "status", title: turnLine(view), body: [awaited, second] };
}
