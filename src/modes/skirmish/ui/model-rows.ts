// Advice on one of the players' own models: where it stands, whether it may, and what gravity would do to it.
import { aimFault } from "../../../battles/missions/arrivals";
import { deploymentFault, type ShipPlace } from "../../../battles/missions/deployment";
import { spotOn } from "../../../battles/missions/drawing";
import { placeOf, whole } from "../../../battles/missions/geometry";
import { pulls, type Pull } from "../../../battles/missions/gravity";
import { covers, isObstacle, leaving, type Layout, type Leaving } from "../../../battles/missions/layout";
import { isArmed, type Fate, type Operation, type Ship } from "../../../battles/missions/mission";
import { missionOf } from "../../../battles/missions/score";
import { clipped } from "../../../lib/text";
import type { Model } from "../../../shell/board/board";
import type { Action } from "../../../shell/ui/action";
import type { Screen } from "../../../shell/ui/screen";
import type { Row, Sheet } from "../../../shell/ui/sheet";
import { button, drafting, grid, line, pickButton, tabs } from "../../../shell/ui/widgets";
import { isOnMat, tokenName } from "../rules/flying";
import type { Skirmish } from "../view";
import type { Sortie } from "../world";
import { aimAction } from "./gestures";
import { areAlike, isNearMat, seenOn, type Seen } from "./models";
import { MAT } from "./places";
import { seatContext, type SeatContext } from "./seat";

/** A ship that is out of the game, or has yet to come, is in nobody's way. */
function standings(sortie: Sortie, seen: readonly Seen[]): ShipPlace[] {
  const { ships } = sortie.operation;
  return seen.flatMap(({ at, base }) => (at !== undefined && isOnMat(sortie, at) ? [{ ship: ships[at], base }] : []));
}

/** S4.6: what is wrong with the marker's spot, by the enemy models that are known. */
export function aimAdvice(screen: Screen<Skirmish>, sortie: Sortie): string | undefined {
  const { corner } = sortie.operation.ships[sortie.arriving[0]];
  const all = standings(sortie, seenOn(sortie, screen.models?.() ?? []));
  return aimFault(
    sortie.aim,
    all.filter(({ ship }) => ship.corner !== corner).map(({ base }) => base),
  );
}

export function measure(screen: Screen<Skirmish>, model: Model): Action | undefined {
  const { game, side } = seatContext(screen);
  const near = side !== undefined && game.sortie !== undefined && isNearMat(model);
  return near ? drafting("model", model.id) : undefined;
}

function fateBy(way: Leaving, ship: Ship, { mission }: Operation): Fate {
  if (way === "flees") return ship.mortal ? "fled" : "destroyed";
  return isArmed(ship) && mission !== "mkbuto" ? "withdrew" : "exited";
}

function leavingRows({ prompt }: SeatContext, sortie: Sortie, way: Leaving, ship: Ship, at: number | undefined): Row[] {
  const fate = fateBy(way, ship, sortie.operation);
  const asked = prompt("mark");
  const rows = [
    way === "flees"
      ? line("It has fled the mat, and counts as destroyed.", "bad")
      : line("It has left by its exit.", "good"),
  ];
  if (!asked || at === undefined || !isOnMat(sortie, at)) return rows;
  const answer = { fields: { ship: { pick: `${at}` }, fate: { pick: fate } } };
  return [
    ...rows,
    [button(`Mark ${ship.name} as ${fate}`, { kind: "answer", prompt: asked.id, answer }, { tone: "primary" })],
  ];
}

/** S2.16. */
function pullRows({ model }: Seen, { side, to, blocked, leaving: way }: Pull): Row[] {
  const end = { stays: "", exits: ", out by its exit", flees: ", off the mat" }[way];
  const move = `by its ${side} to ${placeOf(to)}${end}`;
  const news = `Gravity pulls ${model.name === "" ? "a ship" : model.name} ${move}.`;
  const action: Action = { kind: "shift", model, to: spotOn(MAT, to), news };
  if (blocked === undefined)
    return [line(`Gravity would pull it ${move}.`), [button(`Pull it by its ${side}`, action, { tone: "primary" })]];
  return [
    line(
      `A pull ${move} is blocked by ${blocked === "ship" ? "a ship" : "an obstacle"}. It stays, and may act.`,
      "warn",
    ),
    [button(`Overrule, and pull it by its ${side}`, action)],
  ];
}

function adviceRows(seat: SeatContext, sortie: Sortie, chosen: Seen, others: readonly Seen[]): Row[] {
  const { operation, tokens, stage, fresh, round } = sortie;
  const { base, at, model } = chosen;
  const corner = seat.game.squadrons.findIndex(({ player }) => player === seat.side);
  const ship: Ship = at === undefined ? { name: model.name, corner, kind: "fighter" } : operation.ships[at];
  const layout: Layout = { ...missionOf(operation).layout(operation), tokens };
  const name = at === undefined ? (model.name === "" ? "A model" : model.name) : ship.name;
  const rows = [line(`${name} is at ${placeOf(base)}, heading ${(whole(base.heading) + 360) % 360}.`, "heading")];
  const way = leaving(layout, base, ship.corner, !isArmed(ship));
  if (stage === "flying" && way !== "stays") return [...rows, ...leavingRows(seat, sortie, way, ship, at)];

  // A wave deploys in an End phase, and the others before a round. Neither is news for long.
  const due = operation.mission !== "mkbuto" || sortie.waveRound === round;
  const comes =
    due &&
    fresh.some((own) =>
      at === undefined ? operation.ships[own].corner === corner : areAlike(operation.ships[own], ship),
    );
  if (stage !== "flying" || comes) {
    const present = operation.ships.filter((_ship, own) => isOnMat(sortie, own));
    const fault = deploymentFault(operation, { ship, base }, standings(sortie, others), present, round > 0);
    rows.push(
      fault === undefined ? line("It may deploy there.", "good") : line(`If it is deploying: ${fault}`, "warn"),
    );
  }
  if (seat.prompt("aim"))
    rows.push([button("Aim the arrival where it stands", aimAction(sortie, seat.game, base.x, base.y, base.heading))]);
  if (stage !== "flying") return rows;
  tokens.forEach((token, own) => {
    if (isObstacle(token) && covers(base, token))
      rows.push(
        pickButton(seat.prompt("cross"), `${own}`, {
          text: `It is on ${tokenName(tokens, own)}: roll the die`,
          tone: "warn",
        }),
      );
  });
  const ships = others.filter((other) => other.model.name !== "").map((other) => other.base);
  const gravity = operation.mission === "mkbuto" ? pulls(layout, base, ship.corner, ships) : [];
  return [...rows, ...gravity.flatMap((pull) => pullRows(chosen, pull))];
}

export function modelSheet(screen: Screen<Skirmish>, seat: SeatContext, sortie: Sortie): Sheet {
  const seen = seenOn(sortie, screen.models?.() ?? [], seat.draft.model);
  const chosen = seen.find(({ model }) => model.id === seat.draft.model);
  const others = seen.filter((other) => other !== chosen);
  const { ships } = sortie.operation;
  const choices = seen
    .filter(({ model }) => model.name !== "")
    .map(({ model, at }) => ({ id: model.id, label: clipped(at === undefined ? model.name : ships[at].name, 26) }));
  const help =
    "Put a model down on the mat to have it measured. Name each after its pilot, and the mod knows its side and its base.";
  return {
    key: "models",
    title: "Measuring",
    head: chosen ? adviceRows(seat, sortie, chosen, others) : [line(help, "dim")],
    body: grid(tabs("model", choices, chosen?.model.id), 2),
    foot: chosen ? [[button("Measure again", drafting("model", chosen.model.id))]] : [],
  };
}
