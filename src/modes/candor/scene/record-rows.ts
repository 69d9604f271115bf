// The tabs that are mostly read: rosters, rules and the log.
import type { Row } from "../../../engine/scene";
import { counted } from "../../../engine/text";
import { grid, line, tabs, text, writeButton } from "../../../engine/widgets";
import { TONES } from "../battle/report-form";
import { areaOf, strengthIn, unitsAt } from "../rules/forces";
import {
  ADJECTIVES,
  censusText,
  ORDER,
  placeName,
  sideOf,
  THEATRES,
  unitName,
  type Posting,
  type Side,
  type Unit,
} from "../units";
import type { Desk } from "./desk";
import { chapters } from "./rulebook";
import { fleetPlace } from "./words";

/** A card is a button that names it, for whoever may. */
function cardRows({ system, prompt, side }: Desk, unit: Unit): Row[] {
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

function postingRows(desk: Desk, side: Side, at: Posting): Row[] {
  const { system } = desk;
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
    ...units.filter(({ cards }) => cards.length > 0).flatMap((unit) => cardRows(desk, unit)),
    rest.length > 0 ? line(rest.join("; ")) : [],
  ];
}

export function rosterSide({ draft, side }: Desk): Side {
  return sideOf(draft.roster) ?? side ?? "rebels";
}

export function rosterTabs(desk: Desk): Row {
  return tabs(
    "roster",
    ORDER.map((id) => ({ id, label: `${ADJECTIVES[id]} forces` })),
    rosterSide(desk),
  );
}

export function forcesRows(desk: Desk): Row[] {
  const postings: Posting[] = ["fleet", ...THEATRES];
  return postings.flatMap((at) => postingRows(desk, rosterSide(desk), at));
}

export function rulesRows({ system }: Desk): Row[] {
  return chapters(system.settings.options).flatMap(({ title, lines }) => [
    line(title, "heading"),
    ...lines.map((words) => line(words)),
  ]);
}
