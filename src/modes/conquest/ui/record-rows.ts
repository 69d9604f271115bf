// The tabs that are only read: rosters, dossiers, the fallen and the log.
import { musterLines, unitLabel } from "../../../battles/fielded-list";
import { askedOf } from "../../../engine/commanders";
import { GM } from "../../../engine/prompt";
import { distinctBy, sortedBy } from "../../../lib/collections";
import { emptyRecord } from "../../../lib/native";
import { counted, listed } from "../../../lib/text";
import type { Row } from "../../../shell/ui/sheet";
import { button, drafting, line, text, writeButton } from "../../../shell/ui/widgets";
import { type Side, SIDE_NAMES } from "../setup/settings";
import type { ForceView } from "../view";
import { forceCard } from "./force-cards";
import { renameAction } from "./gestures";
import { commanderName, isOwners, type SeatContext } from "./seat";
import { fallenVeteranRows, unitCards } from "./veteran-rows";

function rosterRows(seat: SeatContext, force: ForceView): Row[] {
  const { war, prompt } = seat;
  if (!force.secrets) return [];
  const { roster, losses, boundFor } = force.secrets;
  const rows = war.settings.options.veterans
    ? unitCards(seat, force)
    : musterLines(roster.units).map((unit) => line(unit));
  for (const { secrets, at } of war.forces.filter((other) => other.secrets?.boundFor === force.id)) {
    for (const pilot of secrets?.roster.units ?? [])
      rows.push(line(`On the way, at ${at}: ${unitLabel(pilot)}`, "dim"));
  }
  if (losses.length > 0) rows.push(line(`Lost: ${listed(losses.map((ship) => unitLabel(ship)))}`, "bad"));
  if (war.forces.some(({ id }) => id === boundFor)) rows.push(line(`Flying to ${boundFor ?? ""}.`, "dim"));
  const relist = writeButton(prompt(`relist:${war.season ? askedOf(force) : force.id}`), "Paste a changed list");
  return force.side === "neutral" ? rows : [...rows, [button("Rename", renameAction(force)), ...relist]];
}

export function forcesRows(seat: SeatContext, side: Side): Row[] {
  const { war, draft, view } = seat;
  const own = sortedBy(
    war.forces.filter((force) => force.side === side),
    (force) => (isOwners(seat, force) ? 0 : 1),
  );
  const shown = view.viewer === GM ? [...own, ...war.forces.filter((force) => force.side === "neutral")] : own;
  if (shown.length === 0) return [line("No force of yours is on the map.", "dim")];
  const chosen = shown.find(({ id }) => id === draft.force) ?? shown[0];
  return shown.flatMap((force) => {
    const head = forceCard(war, force, force === chosen ? "shown" : "show");
    return force === chosen ? [head, ...rosterRows(seat, force)] : [head];
  });
}

/** G12.3. */
export function dossierRows({ war, draft }: SeatContext, side: Side): Row[] {
  const newest = war.sightings.filter(({ by }) => by === side).reverse();
  const when = war.season ? "Week" : "Round";
  if (newest.length === 0) return [line("Lists that you see in battle or by Intelligence are kept here.", "dim")];
  const files = distinctBy(newest, ({ force }) => force);
  const chosen = files.find(({ force }) => force === draft.file) ?? files[0];
  const standing = emptyRecord<boolean>();
  for (const { id } of war.forces) standing[id] = true;
  return files.flatMap((file) => {
    const gone = standing[file.force] ? "" : " (gone)";
    const head = [
      button(`${file.force}${gone}`, drafting("file", file.force), { tone: file === chosen ? "chosen" : "plain" }),
      text(`${when} ${file.round}`, "dim", 84),
    ];
    const pages = file === chosen ? newest.filter(({ force }) => force === file.force) : [];
    return [
      head,
      ...pages.flatMap(({ round, how, points, lines }) => [
        line(`${when} ${round}, ${how === "battle" ? "in battle" : "by Intelligence"}: ${points} points`, "warn"),
        ...lines.map((unit) => line(unit)),
      ]),
    ];
  });
}

export function fallenRows({ war }: SeatContext): Row[] {
  const { settings, turns, round, planets } = war;
  const wounded = war.wounded.map(({ name, side, due }) => {
    const home = settings.homes[side];
    const byRounds = settings.options.woundClock === "rounds";
    const when = byRounds ? `in round ${Math.max(due, round + 1)}` : `in ${counted(Math.max(1, due - turns), "turn")}`;
    const held = planets.some((planet) => planet.home === side);
    return line(`${name}, ${SIDE_NAMES[side]}'s hero, is back at ${home} ${held ? when : "once it is retaken"}.`);
  });
  const dead = war.dead.map(({ name, side, commander, ground, round: died }) =>
    line(
      `${name}, ${commander === undefined ? SIDE_NAMES[side] : commanderName(war, commander)}'s ${ground ? "soldier" : "pilot"}, died in round ${died}.`,
    ),
  );
  const orNobody = (rows: Row[]): Row[] => (rows.length > 0 ? rows : [line("Nobody.", "dim")]);
  return [
    line("Wounded heroes of the armies", "heading"),
    ...orNobody(wounded),
    line("Dead pilots", "heading"),
    ...orNobody(dead),
    ...fallenVeteranRows(war),
  ];
}
