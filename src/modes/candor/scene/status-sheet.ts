// The bar that everyone sees: the turn, what is awaited, and the score.
import { GM } from "../../../engine/prompt";
import type { Cell, Outlook, Row, Sheet } from "../../../engine/scene";
import { listed } from "../../../engine/text";
import { button, line, text } from "../../../engine/widgets";
import { TONES } from "../battle/report-form";
import { pointsOf } from "../battle/score";
import { holdings } from "../rules/ending";
import { ORDER, SIDE_NAMES, type Side } from "../units";
import type { SystemView } from "../view";
import type { Candor } from "../world";
import { awaitedLine, turnLine } from "./words";

export function seatButtons({ seated }: Outlook<Candor>, verb: string): Row {
  const seat = (role: string, name: string, more: Partial<Cell>): Cell => {
    const names = seated(role);
    return button(names.length === 0 ? `${verb} ${name}` : `${name}: ${listed(names)}`, { kind: "sit", role }, more);
  };
  return [
    ...ORDER.map((side) => seat(side, SIDE_NAMES[side], { tone: TONES[side] })),
    seat(GM, "GM", { tip: "The game master is optional, and may answer for either side and correct anything." }),
  ];
}

function standing(system: SystemView, side: Side): Cell {
  const held = system.ending ? "" : `, +${pointsOf(holdings(system, side))} for what it holds`;
  return text(`${SIDE_NAMES[side]}: ${system[side].score} VP${held}`, TONES[side]);
}

export function statusSheet(outlook: Outlook<Candor>): Sheet {
  const { view } = outlook;
  const awaited = line([awaitedLine(view), ...outlook.dues.slice(0, 1)].join(" "), "warn");
  const second =
    view.game.phase === "design" ? seatButtons(outlook, "Join as") : ORDER.map((side) => standing(view.game, side));
  return { key: "status", title: turnLine(view), body: [awaited, second] };
}
