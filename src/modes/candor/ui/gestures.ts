// What lifting, dropping and clicking a piece mean.
import { pointOn } from "../../../battles/missions/drawing";
import { MAT_SIDE, whole } from "../../../battles/missions/geometry";
import type { Prompt } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { accept, refuse, type Result } from "../../../lib/result";
import type { Reach, Spot } from "../../../shell/board/board";
import { pieceName } from "../../../shell/board/piece-ids";
import type { Action } from "../../../shell/ui/action";
import { PALETTE } from "../../../shell/ui/palette";
import type { Screen } from "../../../shell/ui/screen";
import { answering, explaining, promptOf } from "../../../shell/ui/widgets";
import { enemyOf, placeName, type Side, sideOf, SIDES, THEATRES } from "../setup/units";
import type { Candor } from "../view";
import { theatreName } from "./board";
import { ON_MAT } from "./mat";
import { isOn, MAT, theatreUnder } from "./places";
import { awaitedLine, describeTheatre, strengthAt } from "./words";

function fleetSide(piece: string): Side | undefined {
  return SIDES.find((side) => piece === `fleet:${side}`);
}

function movePrompt(view: View<Candor>, side: Side): Result<Prompt> {
  const move = promptOf(view.prompts, `move:${side}`);
  if (!move) return refuse(`A fleet moves by one of its side's actions. ${awaitedLine(view)}`);
  return move.closed === undefined ? accept(move) : refuse(move.closed);
}

export function reachOf(view: View<Candor>, piece: string): Reach | undefined {
  const side = fleetSide(piece);
  if (side === undefined) return undefined;
  const move = movePrompt(view, side);
  if (!move.ok) return { marks: [], text: move.reason };
  const marks = THEATRES.map((theatre) => ({
    piece: `globe:${theatre}`,
    color: theatre === "convoy" || strengthAt(view.game, enemyOf(side), theatre) > 0 ? PALETTE.warn : PALETTE.good,
  }));
  return {
    marks,
    text: "Drop the fleet on an area to go there, or on the convoys to raid the enemy's. That is one action.",
  };
}

function aiming({ prompts }: View<Candor>, at: Spot): Action {
  const prompt = prompts.find(({ verb }) => verb === "lightspeed");
  if (!prompt) return explaining("This battle has been reported, so nothing more arrives.");
  if (!isOn(MAT, at)) return explaining("Drop the marker on the mat, where the spaceship aims.");
  const { x, y } = pointOn(ON_MAT, at);
  const [across, up] = [x, y].map((length) => ({ amounts: [Math.min(MAT_SIDE, Math.max(0, whole(length)))] }));
  return answering(prompt, { fields: { x: across, y: up } });
}

export function dropOn(view: View<Candor>, piece: string, at: Spot): Action | undefined {
  if (pieceName(piece, "lightspeed") !== undefined) return aiming(view, at);
  const [side, theatre] = [fleetSide(piece), theatreUnder(at)];
  if (side === undefined) return undefined;
  const move = movePrompt(view, side);
  if (!move.ok) return explaining(move.reason);
  if (theatre === undefined) return explaining("Drop the fleet on an area or on the convoys.");
  if (theatre !== view.game[side].fleet) return answering(move.value, { pick: theatre });
  // It may only have been lifted and put down.
  const offer = `Spend an action to assign the fleet to ${placeName(theatre)}, where it already is?`;
  return { kind: "answer", prompt: move.value.id, answer: { pick: theatre }, offer };
}

export function touchOf({ view }: Screen<Candor>, piece: string): Action | undefined {
  const theatre = THEATRES.find((own) => piece === `plate:${own}`);
  return theatre === undefined
    ? undefined
    : explaining(`${theatreName(theatre)}: ${describeTheatre(view.game, theatre)}`);
}

export function receiveCode({ viewer, game }: View<Candor>, code: string, at: Spot): Action {
  // On the mat it is a score sheet, of a battle that may still go on.
  if (isOn(MAT, at))
    return explaining("When the battle is over, drop the case anywhere off the mat to hand in its result.");
  const side = sideOf(viewer) ?? SIDES.find((own) => !game[own].admiral) ?? "rebels";
  return { kind: "answer", prompt: `code:${side}`, answer: { text: code } };
}
