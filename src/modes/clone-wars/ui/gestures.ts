// What lifting, dropping and clicking mean on the map.
import { readCode } from "../../../battles/codes";
import { optionsOf, type Prompt } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { listed } from "../../../lib/text";
import type { Reach, Spot } from "../../../shell/board/board";
import { pieceName, pieceNumber } from "../../../shell/board/piece-ids";
import type { Action } from "../../../shell/ui/action";
import { PALETTE } from "../../../shell/ui/palette";
import type { Screen } from "../../../shell/ui/screen";
import { answering, drafting, explaining, promptOf } from "../../../shell/ui/widgets";
import { CODE_PREFIX } from "../rules/battle/result-code";
import { routeId, routesOf, supplyLine } from "../rules/forces";
import { CHOOSE } from "../rules/turn";
import { placeOf, planetNamed } from "../setup/book";
import type { Army } from "../setup/colours";
import { NAMES } from "../setup/map";
import type { CloneWars } from "../view";
import { planetPrompt } from "./orders-page";
import { planetUnder } from "./places";
import { LOOK_KEY } from "./record-rows";
import { seatContext, sending } from "./seat";
import { placing } from "./setup-pages";
import { FROM_KEY, PLANET_KEY, stepOf, TO_KEY } from "./turn-pages";

function travelOf({ prompts }: View<CloneWars>, piece: string): Prompt | undefined {
  const colour = pieceName(piece, "main");
  return prompts.find(({ id, side }) => side === colour && (id === "move" || id === `retreat:${colour}`));
}

function glow(planets: readonly number[], color: string): Reach["marks"] {
  return planets.map((planet) => ({ piece: `planet:${planet}`, color }));
}

export function reachOf(view: View<CloneWars>, piece: string): Reach | undefined {
  if (pieceName(piece, "main") !== undefined) {
    const ways = optionsOf(travelOf(view, piece)?.question).filter(
      ({ id, closed }) => closed === undefined && placeOf(id) !== undefined,
    );
    if (ways.length === 0) return { marks: [], text: "That token cannot move now." };
    return {
      marks: glow(
        ways.map(({ id }) => planetNamed(id)),
        PALETTE.good,
      ),
      text: `It can go to ${listed(
        ways.map(({ label }) => label),
        "or",
      )}.`,
    };
  }
  if (!promptOf(view.prompts, "invade")) return { marks: [], text: "That stack cannot move now." };
  const { game } = view;
  const from = pieceNumber(piece, "stack") ?? 0;
  const targets = routesOf(game, game.active as Army)
    .filter((route) => route.from === from && route.closed === undefined)
    .map(({ to }) => to);
  const invade =
    targets.length > 0
      ? `Drop it on ${listed(
          targets.map((to) => NAMES[to]),
          "or",
        )} to invade.`
      : "It can invade nothing.";
  return {
    marks: [...glow(targets, PALETTE.bad), ...glow(supplyLine(game, from), PALETTE.good)],
    text: `${invade} Drop it on a green planet to fortify.`,
  };
}

/** A dropped stack opens the naming of its force, which can still be cancelled. */
export function dropOn(view: View<CloneWars>, piece: string, at: Spot): Action | undefined {
  const to = planetUnder(at);
  if (to === undefined) return explaining("Drop it on a planet.");
  if (pieceName(piece, "main") !== undefined) {
    const prompt = travelOf(view, piece);
    return prompt ? answering(prompt, { pick: NAMES[to] }) : explaining("That token cannot move now.");
  }
  const from = pieceNumber(piece, "stack") ?? 0;
  if (from === to) return undefined;
  return view.game.holdings[to].owner === view.game.active
    ? sending("fortify", [
        ["from", NAMES[from]],
        ["to", NAMES[to]],
        ["plan", CHOOSE],
      ])
    : sending("invade", [
        ["route", routeId(from, to)],
        ["plan", CHOOSE],
      ]);
}

/** A planet's name answers what the Orders tab asks for, and otherwise opens the planet. */
export function touchOf(screen: Screen<CloneWars>, piece: string): Action | undefined {
  const planet = pieceNumber(piece, "plate");
  if (planet === undefined) return undefined;
  const seat = seatContext(screen);
  const name = NAMES[planet];
  const look: Action = { kind: "draft", values: { tab: "planet", [LOOK_KEY]: name } };
  if ((seat.draft.tab ?? "orders") !== "orders") return look;
  const [pick, deploy] = [planetPrompt(seat), seat.prompt("claim") ?? seat.prompt("place")];
  if (pick) return optionsOf(pick.question).some(({ id }) => id === name) ? answering(pick, { pick: name }) : look;
  const { owner } = seat.war.holdings[planet];
  if (deploy)
    return owner === (deploy.id === "claim" ? undefined : seat.war.active) ? placing(seat, deploy, planet) : look;
  const step = stepOf(seat);
  const own = owner === seat.war.active;
  if (step === "invade" || (step === "buy" && own)) return drafting(PLANET_KEY, name);
  if (step !== "fortify" || !own) return look;
  // The first click names the origin, and the second the goal.
  const starts = seat.draft[FROM_KEY] === undefined || (seat.draft[TO_KEY] ?? "") !== "";
  return { kind: "draft", values: starts ? { [FROM_KEY]: name, [TO_KEY]: "" } : { [TO_KEY]: name } };
}

export function receiveCode({ prompts }: View<CloneWars>, text: string): Action {
  const code = readCode(text, CODE_PREFIX);
  if (!code.ok) return explaining(code.reason);
  const { battle } = code.value;
  const prompt = prompts.find((own) => own.verb === "code" && own.battle === battle);
  if (!prompt) return explaining(`No report of battle ${battle} is being asked of you now.`);
  return {
    kind: "answer",
    prompt: prompt.id,
    answer: { text },
    offer: `Hand in this case's result of battle ${battle}?`,
  };
}
