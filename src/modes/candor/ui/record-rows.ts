// The tabs that are mostly read: rosters, rules and the log.
import { counted } from "../../../lib/text";
import type { Row } from "../../../shell/ui/sheet";
import { grid, line, tabs, text, writeButton } from "../../../shell/ui/widgets";
import { areaOf, strengthIn, unitsAt } from "../rules/forces";
import {
  ADJECTIVES,
  censusText,
  ORDER,
  placeName,
  type Posting,
  type Side,
  sideOf,
  THEATRES,
  type Unit,
  unitName,
} from "../setup/units";
import { TONES } from "./report-form";
import { chapters } from "./rulebook";
import type { SeatContext } from "./seat";
import { fleetPlace } from "./words";

/** A card is a button that names it, for whoever may. */
function cardRows({ system, prompt, side }: SeatContext, unit: Unit): Row[] {
  const naming = unit.side === side || system[unit.side].admiral ? prompt("name") : undefined;
  const cards = unit.cards.flatMap(({ kind, name }, at) => {
    const label = name ?? kind;
    const given = { initial: name ?? "", fields: { card: { pick: `${unit.id}-${at}` } } };
    return naming
      ? writeButton(naming, label, { tip: `Name the upgrade that this ${kind} card is` }, given)
      : [text(label, "good")];
  });
  return [line(unitName(unit)), ...grid(cards, 3)];
}

function postingRows(seat: SeatContext, side: Side, at: Posting): Row[] {
  const { system } = seat;
  const units = unitsAt(system, side, at);
  const containers = at === "fleet" || at === "convoy" ? 0 : areaOf(system, at).containers[side];
  if (units.length + containers === 0 && at !== "fleet") return [];
  const name =
    at === "fleet" ? `Fleet, ${fleetPlace(system, side)}` : at === "convoy" ? "Convoy escort" : placeName(at);
  const plain = units.filter(({ cards }) => cards.length === 0);
  const rest = [
    ...(plain.length > 0 ? [censusText(plain)] : []),
    ...(containers > 0 ? [counted(containers, "container")] : []),
  ];
  return [
    [text(name, TONES[side]), text(`Strength ${strengthIn(system, units)}`, "dim", 96)],
    ...units.filter(({ cards }) => cards.length > 0).flatMap((unit) => cardRows(seat, unit)),
    rest.length > 0 ? line(rest.join("; ")) : [],
  ];
}

function rosterSide({ draft, side }: SeatContext): Side {
  return sideOf(draft.roster) ?? side ?? "rebels";
}

export function rosterTabs(seat: SeatContext): Row {
  return tabs(
    "roster",
    ORDER.map((id) => ({ id, label: `${ADJECTIVES[id]} forces` })),
    rosterSide(seat),
  );
}

export function forcesRows(seat: SeatContext): Row[] {
  const postings: Posting[] = ["fleet", ...THEATRES];
  return postings.flatMap((at) => postingRows(seat, rosterSide(seat), at));
}

export function rulesRows({ system }: SeatContext): Row[] {
  return chapters(system.settings.options).flatMap(({ title, lines }) => [
    line(title, "heading"),
    ...lines.map((words) => line(words)),
  ]);
}
