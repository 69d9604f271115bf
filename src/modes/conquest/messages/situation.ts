// A side's situation as a short text.
import { oddsText } from "../../../battles/auto-resolve";
import { battleTitle, type Briefing, strengthOf, termsOf } from "../../../battles/briefing";
import { calledName, type FieldedUnit, pointsOf, RANK_NAMES, unitLine } from "../../../battles/fielded-list";
import { listDocument } from "../../../battles/hand-off";
import { committed } from "../../../battles/refit/refit";
import { reportSummary, shipId } from "../../../battles/report";
import { isOwn } from "../../../engine/commanders";
import { GM } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { listed, tallied } from "../../../lib/text";
import { neighboursOf } from "../setup/lanes";
import { type Side, SIDE_NAMES, SIDES } from "../setup/settings";
import { forceName, missionLine, sideOf, standingOf, turnLine } from "../ui/words";
import type { BattleView, Conquest, WarView } from "../view";
import type { Staged } from "../world";
import { seasonLines } from "./league-words";

/** "squadron 2" is a side's second staged squadron. */
export function stagedName({ staged }: WarView, list: Staged): string {
  return `${list.role} ${staged.filter(({ side, role }) => side === list.side && role === list.role).indexOf(list) + 1}`;
}

function namesOf(units: readonly FieldedUnit[]): string {
  const marks = ({ veteran }: FieldedUnit): string =>
    veteran?.wounded ? " (wounded)" : veteran && veteran.rank > 0 ? ` (${RANK_NAMES[veteran.rank]})` : "";
  return tallied(units.map((unit) => calledName(unit) + marks(unit))).join(", ");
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
    const traits = (planet.traits ?? []).map((id) => `; ${id}`).join("");
    return `- ${planet.name} (${standingOf(war, planet)}${mission}${traits}), to ${lanes}${names.length > 0 ? `. Here: ${names.join(", ")}` : ""}`;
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

function briefingLines({ stage, report, counter, note, reportNote = "" }: BattleView, briefing: Briefing): string[] {
  const lines = [[`${battleTitle(briefing)}.`, termsOf(briefing), ...(briefing.notes ?? [])].join(" ")];
  briefing.corners.forEach((corner, at) => {
    const ships = corner.roster.units
      .map((unit, index) => `${shipId(at, index)} ${calledName(unit)} (${unit.points})`)
      .join(", ");
    const units =
      briefing.arena === "space"
        ? ships
        : `${briefing.veterans ? ships : namesOf(corner.roster.units)}. Commander: ${corner.commander ?? ""}`;
    lines.push(
      `- ${at === 0 ? "Attacker" : "Defender"} ${corner.force}${corner.playedBy ? ` of ${corner.playedBy.name}` : ""}, ${strengthOf(corner)}: ${units}`,
    );
  });
  if (stage === "fighting") lines.push(`- Odds if it is rolled: ${oddsText(briefing)}`);
  if (report && stage !== "fighting")
    lines.push(`- Reported: ${reportSummary(briefing, report)}${reportNote === "" ? "" : ` Note: ${reportNote}`}`);
  if (counter && stage === "disputed")
    lines.push(`- Counter-report: ${reportSummary(briefing, counter)} Note: ${note ?? ""}`);
  return lines;
}

function tableList({ viewer }: View<Conquest>, { stage }: BattleView, briefing: Briefing): string[] {
  const own = stage === "fighting" ? briefing.corners.findIndex(({ player }) => player === viewer) : -1;
  return own < 0 ? [] : ["Your list, for the battle's table:", listDocument(briefing, own).text];
}

function headLines(view: View<Conquest>): string[] {
  const { game, viewer } = view;
  const side = sideOf(viewer);
  const commander = view.commanders?.find(({ id }) => id === view.commander)?.name;
  const reader = commander ?? (side === undefined ? "the game master" : SIDE_NAMES[side]);
  return [
    `${game.settings.name}${side === undefined && viewer !== GM ? "" : `, for ${reader}`}. ${turnLine(view)}.`,
    ...(game.season ? seasonLines(view) : game.phase === "design" ? [] : SIDES.map((own) => treasury(game, own))),
  ];
}

/** Each could go in a message of its own. */
function battleAndRefitLists(view: View<Conquest>): string[][] {
  const { commander, game } = view;
  const battles = game.battles.filter(
    ({ briefing }) =>
      commander === undefined ||
      briefing?.corners.some(
        ({ player, playedBy }) => player === view.viewer && (playedBy?.id ?? commander) === commander,
      ),
  );
  const { refits } = game;
  return [
    ...battles.flatMap((battle) =>
      battle.briefing ? [briefingLines(battle, battle.briefing), tableList(view, battle, battle.briefing)] : [],
    ),
    ...refits.map((refit) => [
      `${refit.title}. Proposed, ${committed(refit)} of ${refit.limit} points:`,
      ...[...refit.notes, ...refit.plan.units.map((unit) => unitLine(unit))].map((line) => `- ${line}`),
    ]),
  ];
}

export function situation(view: View<Conquest>): string[] {
  const { game } = view;
  const fallen = [
    ...game.dead.filter((dead) => isOwn(view, dead)).map(({ name }) => `${name} (dead)`),
    ...game.wounded.map(({ name }) => `${name} (wounded)`),
  ];
  return [
    ...headLines(view),
    ...mapLines(game),
    ...ownLines(view),
    ...(fallen.length > 0 ? [`Fallen: ${fallen.join(", ")}`] : []),
    ...battleAndRefitLists(view).flat(),
  ];
}

/** A side needs to know where its forces are, and anyone else who holds what. */
export function brief(view: View<Conquest>): { lines: string[]; lists: string[][] } {
  const { game, viewer } = view;
  const own = game.forces
    .filter((force) => force.side === viewer && isOwn(view, force))
    .map((force) => `${forceName(force)} at ${force.at}`);
  const held = SIDES.map(
    (side) =>
      `${SIDE_NAMES[side]} holds ${listed(game.planets.filter(({ owner }) => owner === side).map(({ name }) => name))}.`,
  );
  const refits = game.refits.map(
    ({ title, base, plan }) =>
      `${title}. Proposed: ${plan.units.length > base.length ? namesOf(plan.units.slice(base.length)) : "nothing new"}.`,
  );
  const lines = [
    ...headLines(view),
    ...(own.length > 0 ? [`Yours: ${own.join(", ")}.`] : game.phase === "design" ? [] : held),
    ...refits,
  ];
  const battles = battleAndRefitLists(view);
  return { lines, lists: battles.length > 0 ? battles : [ownLines(view)] };
}
