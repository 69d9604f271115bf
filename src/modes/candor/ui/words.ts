// Phrases that several sheets, the board and the orders share.
import type { View } from "../../../engine/view";
import { counted } from "../../../lib/text";
import { areaOf, strengthIn, unitsAt, unitsIn } from "../rules/forces";
import { repOf } from "../rules/turn";
import { censusText, ORDER, placeName, SIDE_NAMES, sideOf, subject, type Side, type Theatre } from "../setup/units";
import type { Candor, SystemView } from "../view";

export function turnLine({ game, ending }: View<Candor>): string {
  const { name, options } = game.settings;
  if (ending) return `${name}: the campaign is over`;
  return game.turn === 0 ? `${name}: setting up` : `${name}: turn ${game.turn} of ${options.turns}`;
}

export function awaitedLine({ ending, awaited }: View<Candor>): string {
  if (ending) return ending.reason;
  if (awaited.length === 2 && awaited[0].text === awaited[1].text) return `Both sides are ${awaited[0].text}.`;
  return awaited
    .map(({ side, text }) => {
      const own = sideOf(side);
      return `${own === undefined ? "The host" : subject(own)} is ${text}.`;
    })
    .join(" ");
}

export function commanderOf(system: SystemView, side: Side): string {
  return `${system[side].admiral ? "admiral" : "player"}, REP ${repOf(system, side)}`;
}

export function holderLine(system: SystemView, theatre: Theatre): string {
  if (theatre === "convoy") return "Each side's convoy and its escort";
  const { holder } = areaOf(system, theatre);
  return holder === undefined ? "Held by nobody" : `Held by the ${SIDE_NAMES[holder]}`;
}

/** All that a side would fight with there. */
export function strengthAt(system: SystemView, side: Side, theatre: Theatre): number {
  return strengthIn(system, theatre === "convoy" ? unitsAt(system, side, theatre) : unitsIn(system, side, theatre));
}

export function fleetPlace(system: SystemView, side: Side): string {
  const { assigned } = system.activity[side];
  if (assigned === "convoy" && !system.ending) return "raiding";
  return `in ${placeName(system[side].fleet)}`;
}

export function describeTheatre(system: SystemView, theatre: Theatre): string {
  const sides = ORDER.map((side) => {
    const units = unitsAt(system, side, theatre);
    const containers = theatre === "convoy" ? 0 : areaOf(system, theatre).containers[side];
    const extras = [
      containers > 0 ? `, with ${counted(containers, "container")}` : "",
      system[side].fleet === theatre ? ", and its fleet" : "",
    ];
    return units.length === 0 && system[side].fleet === theatre && containers === 0
      ? `${SIDE_NAMES[side]}: its fleet.`
      : `${SIDE_NAMES[side]}: ${censusText(units)}${extras.join("")}.`;
  });
  return `${holderLine(system, theatre)}. ${sides.join(" ")}`;
}
