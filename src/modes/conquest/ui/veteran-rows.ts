// L6: ranks, callsigns and wounds on the panels.
import { calledName, type FieldedUnit, RANK_NAMES, unitLine } from "../../../battles/fielded-list";
import { askedOf } from "../../../engine/commanders";
import { sortedBy } from "../../../lib/collections";
import { counted } from "../../../lib/text";
import type { Action } from "../../../shell/ui/action";
import type { Card, Row } from "../../../shell/ui/sheet";
import { card, line } from "../../../shell/ui/widgets";
import { careerText, RANK_EXPERIENCE, veteranName } from "../rules/service-record";
import { SIDE_NAMES } from "../setup/settings";
import type { ForceView, WarView } from "../view";
import { commanderName, type SeatContext } from "./seat";

const FALLEN_SHOWN = 12;

/** "3 veterans, 1 wounded", or nothing. */
export function veteransText(units: readonly FieldedUnit[]): string {
  const ranked = units.filter(({ veteran }) => (veteran?.rank ?? 0) > 0).length;
  const wounded = units.filter(({ veteran }) => veteran?.wounded).length;
  return [...(ranked > 0 ? [counted(ranked, "veteran")] : []), ...(wounded > 0 ? [`${wounded} wounded`] : [])].join(
    ", ",
  );
}

/** A click on a unit with a callsign changes that. The bar fills towards its next rank. */
export function unitCards({ war, prompt }: SeatContext, force: ForceView): Row[] {
  const renaming = prompt(`callsign:${askedOf(force)}`);
  return (force.secrets?.roster.units ?? []).map((unit) => {
    const { veteran } = unit;
    const career = veteran && war.records.find(({ id }) => id === veteran.record);
    const [rank, experience] = [veteran?.rank ?? 0, veteran?.experience ?? 0];
    const upgrades = unit.upgrades.map(({ name }) => name).join(", ");
    const face: Card = {
      value: `${unit.points}`,
      note: veteran?.wounded ? "Wounded" : rank > 0 ? RANK_NAMES[rank] : undefined,
      detail: career ? careerText(career) : upgrades,
      bar: experience / (RANK_EXPERIENCE[rank] ?? experience),
      icon: veteran?.wounded ? "wound" : rank > 0 ? "chevrons" : force.kind === "army" ? "trooper" : "fighter",
      accent: veteran?.wounded ? "bad" : rank > 0 ? "warn" : force.side,
    };
    const callsign = veteran?.callsign;
    const action: Action | undefined =
      renaming && veteran && callsign !== undefined
        ? { kind: "write", prompt: renaming.id, initial: callsign, fields: { unit: { pick: `${veteran.record}` } } }
        : undefined;
    return card(calledName(unit), face, {
      key: unit.uid,
      action,
      tip: action ? `${unitLine(unit)}. Click to change the callsign.` : unitLine(unit),
    });
  });
}

/** The latest first. */
export function fallenVeteranRows(war: WarView): Row[] {
  const fallen = sortedBy(
    war.records.filter(({ died }) => died !== undefined),
    ({ died = 0 }) => -died,
  );
  const when = war.season ? "week" : "round";
  const rows = fallen.slice(0, FALLEN_SHOWN).map((own) => {
    const whose = own.commander === undefined ? SIDE_NAMES[own.side] : commanderName(war, own.commander);
    return line(
      `${veteranName(own)}, of ${whose}, fell in ${when} ${own.died ?? 0} after ${counted(own.battles, "battle")}.`,
    );
  });
  const more = fallen.length > FALLEN_SHOWN ? [line(`The log has ${fallen.length - FALLEN_SHOWN} more.`, "dim")] : [];
  return rows.length === 0 ? [] : [line("The fallen", "heading"), ...rows, ...more];
}
