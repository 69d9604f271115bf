// The campaign as it stands, in words.
import type { View } from "../../../engine/view";
import { counted, listed } from "../../../lib/text";
import { faces } from "../events";
import { battleTitle, forceLines } from "../rules/battle-orders";
import { strengthIn, unitsAt } from "../rules/forces";
import { reportSummary } from "../rules/report";
import { PLAYER_LABELS } from "../setup/settings";
import { censusText, ORDER, SIDE_NAMES, subject, THEATRES, unitLabel, type Side } from "../setup/units";
import { theatreName } from "../ui/board";
import { oddsLine } from "../ui/odds-line";
import { verdictLine } from "../ui/report-form";
import { commanderOf, describeTheatre, fleetPlace, turnLine } from "../ui/words";
import type { Candor, SystemView } from "../view";

function sideLines(system: SystemView, side: Side): string[] {
  const fleet = unitsAt(system, side, "fleet");
  const { rep, actions } = system.activity[side];
  const dice = rep === undefined ? "" : ` REP dice ${faces(rep)}, ${counted(actions, "action")} left.`;
  const equipped = system.units
    .filter((unit) => unit.side === side && unit.cards.length > 0)
    .map((unit) => unitLabel(unit));
  return [
    `${SIDE_NAMES[side]} (${commanderOf(system, side)}): ${system[side].score} VP.${dice}`,
    `- Fleet, ${fleetPlace(system, side)}, strength ${strengthIn(system, fleet)}: ${censusText(fleet)}.`,
    ...(equipped.length > 0 ? [`- Cards: ${listed(equipped)}.`] : []),
  ];
}

function battleLines({ battle, briefing }: SystemView): string[] {
  if (!battle || !briefing) return [];
  const { report, reporter, willing } = battle;
  const state =
    report && reporter !== undefined
      ? `${subject(reporter)} reports: ${reportSummary(briefing, report)} ${verdictLine(briefing, report)}`
      : `${oddsLine(briefing)}${willing === undefined ? "" : ` ${subject(willing)} offers to auto-resolve it.`}`;
  return ["", `${battleTitle(briefing)}.`, ...forceLines(briefing), state];
}

export function situation(view: View<Candor>): string[] {
  const system = view.game;
  const { players, options } = system.settings;
  if (system.phase === "design")
    return [turnLine(view), `${PLAYER_LABELS[players]}. The admiral's REP is ${options.admiralRep}.`];
  return [
    turnLine(view),
    ...ORDER.flatMap((side) => sideLines(system, side)),
    ...THEATRES.map((theatre) => `${theatreName(theatre)}: ${describeTheatre(system, theatre)}`),
    ...battleLines(system),
  ];
}
