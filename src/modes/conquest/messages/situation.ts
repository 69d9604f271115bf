// A side's situation as a short text.
import { oddsText } from "../../../battles/auto-resolve";
import { battleTitle, strengthOf, termsOf, type Briefing } from "../../../battles/briefing";
import { pointsOf, unitLine, type FieldedUnit } from "../../../battles/fielded-list";
import { listDocument } from "../../../battles/hand-off";
import { committed } from "../../../battles/refit/refit";
import { reportSummary, shipId } from "../../../battles/report";
import { GM } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { listed, tallied } from "../../../lib/text";
import { neighboursOf } from "../setup/lanes";
import { SIDE_NAMES, SIDES, type Side } from "../setup/settings";
import { missionLine, sideOf, standingOf, turnLine } from "../ui/words";
import type { BattleView, Conquest, WarView } from "../view";
import type { Staged } from "../world";

/** "squadron 2" is a side's second staged squadron. */
export function stagedName({ staged }: WarView, list: Staged): string {
  return `${list.role} ${staged.filter(({ side, role }) => side === list.side && role === list.role).indexOf(list) + 1}`;
}

function namesOf(units: readonly FieldedUnit[]): string {
  return tallied(units.map(({ name }) => name)).join(", ");
}

function treasury(war: WarView, side: Side): string {
  const { credits, income, bonuses } = war[side];
  return `${SIDE_NAMES[side]}: ${credits} credits, next income ${income}${bonuses.length > 0 ? `, Reinforcements for ${listed(bonuses)}` : ""}.`;
}

function mapLines(war: WarView): string[] {
  return war.planets.map((planet) => {
    const forces = war.forces.filter(
      ({ at, side, kind }) => at === planet.name && (side !== "neutral" || kind === "army"),
    );
    const names = forces.map(
      ({ id, name, sabotaged }) => `${id}${name === "" ? "" : ` "${name}"`}${sabotaged ? " (sabotaged)" : ""}`,
    );
    const mission =
      planet.home !== undefined || missionLine(planet) === "Standard game" ? "" : `; ${missionLine(planet)}`;
    const lanes = neighboursOf(war.settings.lanes, planet.name).join(", ");
    return `- ${planet.name} (${standingOf(war, planet)}${mission}), to ${lanes}${names.length > 0 ? `. Here: ${names.join(", ")}` : ""}`;
  });
}

function ownLines({ game, viewer }: View<Conquest>): string[] {
  const { forces, staged, sightings } = game;
  const lines = forces.flatMap(({ id, secrets }) =>
    secrets ? [`- ${id} (${pointsOf(secrets.roster.units)}): ${namesOf(secrets.roster.units)}`] : [],
  );
  const waiting = staged.filter(({ id }) => !forces.some(({ secrets }) => secrets?.list === id));
  const label = (list: Staged): string =>
    `${viewer === GM ? `${list.side} ` : ""}${stagedName(game, list)} "${list.roster.title}" (${pointsOf(list.roster.units)})`;
  if (waiting.length > 0) lines.push(`- Staged: ${waiting.map((list) => label(list)).join(", ")}`);
  const newest = sightings.slice().reverse();
  for (const { id } of forces.filter(({ secrets }) => !secrets)) {
    const seen = newest.find(({ force }) => force === id);
    if (seen)
      lines.push(
        `- ${id}, as seen in round ${seen.round} (${seen.points}): ${seen.lines.map((line) => line.split(" + ")[0]).join("; ")}`,
      );
  }
  return lines.length > 0 ? ["Lists:", ...lines] : [];
}

function briefingLines(
  { viewer }: View<Conquest>,
  { stage, report, counter, note, reportNote = "" }: BattleView,
  briefing: Briefing,
): string[] {
  const lines = [`${battleTitle(briefing)}. ${termsOf(briefing)}`];
  briefing.corners.forEach((corner, at) => {
    const ships = corner.roster.units
      .map(({ name, points }, index) => `${shipId(at, index)} ${name} (${points})`)
      .join(", ");
    const units =
      briefing.arena === "space" ? ships : `${namesOf(corner.roster.units)}. Commander: ${corner.commander ?? ""}`;
    lines.push(`- ${at === 0 ? "Attacker" : "Defender"} ${corner.force}, ${strengthOf(corner)}: ${units}`);
  });
  if (stage === "fighting") lines.push(`- Odds if it is rolled: ${oddsText(briefing)}`);
  if (report && stage !== "fighting")
    lines.push(`- Reported: ${reportSummary(briefing, report)}${reportNote === "" ? "" : ` Note: ${reportNote}`}`);
  if (counter && stage === "disputed")
    lines.push(`- Counter-report: ${reportSummary(briefing, counter)} Note: ${note ?? ""}`);
  const own = stage === "fighting" ? briefing.corners.findIndex(({ player }) => player === viewer) : -1;
  return own < 0 ? lines : [...lines, "Your list, for the battle's table:", listDocument(briefing, own).text];
}

export function situation(view: View<Conquest>): string[] {
  const { game, viewer } = view;
  const side = sideOf(viewer);
  const reader = side === undefined ? (viewer === GM ? "the game master" : "spectators") : SIDE_NAMES[side];
  const fallen = [
    ...game.dead.map(({ name }) => `${name} (dead)`),
    ...game.wounded.map(({ name }) => `${name} (wounded)`),
  ];
  return [
    `${game.settings.name}, for ${reader}. ${turnLine(view)}.`,
    ...(game.phase === "design" ? [] : SIDES.map((own) => treasury(game, own))),
    ...mapLines(game),
    ...ownLines(view),
    ...(fallen.length > 0 ? [`Fallen: ${fallen.join(", ")}`] : []),
    ...game.battles.flatMap((battle) => (battle.briefing ? briefingLines(view, battle, battle.briefing) : [])),
    ...game.refits.flatMap((refit) => [
      `${refit.title}. Proposed, ${committed(refit)} of ${refit.limit} points:`,
      ...[...refit.notes, ...refit.plan.units.map((unit) => unitLine(unit))].map((line) => `- ${line}`),
    ]),
  ];
}
