// The bar that everyone sees: the turn, what is awaited, and the score.
import type { Screen } from "../../../shell/ui/screen";
import type { Cell, Sheet } from "../../../shell/ui/sheet";
import { line, text } from "../../../shell/ui/widgets";
import { holdings } from "../rules/ending";
import { pointsOf } from "../rules/score";
import { ORDER, SIDE_NAMES, type Side } from "../setup/units";
import type { Candor, SystemView } from "../view";
import { SEAT_PANEL } from "./command-sheet";
import { TONES } from "./report-form";
import { awaitedLine, turnLine } from "./words";

function standing(system: SystemView, side: Side): Cell {
  const held = system.ending ? "" : `, +${pointsOf(holdings(system, side))} for what it holds`;
  return text(`${SIDE_NAMES[side]}: ${system[side].score} VP${held}`, TONES[side]);
}

export function statusSheet(screen: Screen<Candor>): Sheet {
  const { view } = screen;
  const awaited = line([awaitedLine(view), ...screen.dues.slice(0, 1)].join(" "), "warn");
  const second =
    view.game.phase === "design"
      ? SEAT_PANEL.seatButtons(screen, "Join as")
      : ORDER.map((side) => standing(view.game, side));
  return { key: "status", title: turnLine(view), body: [awaited, second] };
}
