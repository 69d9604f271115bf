// The tabs that only show: hands, leaders, the search, one system and the log.
import { counted } from "../../../lib/text";
import type { Action } from "../../../shell/ui/action";
import type { Row } from "../../../shell/ui/sheet";
import { button, card, line, tabs, text } from "../../../shell/ui/widgets";
import { nameOf } from "../data/cards";
import { BASE, PLACE } from "../data/map";
import { countOf, distinct, type Side, SIDE_NAMES, SIDES } from "../data/terms";
import { stacksOf, UNITS } from "../data/units";
import { profileOf, supplyOf } from "../rules/galaxy";
import { namesOf } from "../sentences";
import { candidatesOf, type WarView } from "../view";
import { POOL } from "../world";
import { closeUp } from "./places";
import { cardRow, placeRows, TONES } from "./seat";
import { UNIT_ICONS } from "./unit-icons";
import { forceLine, leaderTag, leaderTagsAt, skillsLine, standingLine, unitLine, whereabouts } from "./words";

function cardRows(title: string, cards: readonly string[]): Row[] {
  const rows = distinct(cards).map((id) => {
    const copies = countOf(cards, id);
    return cardRow(id, "plain", `${copies > 1 ? `${copies}x ` : ""}${nameOf(id)}`);
  });
  return rows.length === 0 ? [] : [line(title, "heading"), ...rows];
}

export function handRows(war: WarView, side: Side): Row[] {
  const hand = war.hands[side];
  if (!hand) return [];
  const plans = hand.plans.map((plan) => cardRow(plan.card, "good", `${nameOf(plan.card)}: ${namesOf(plan.leaders)}`));
  return [
    ...cardRows("Tactic cards", hand.tactics),
    ...(side === "rebels" ? cardRows("Objectives", war.objectives ?? []) : []),
    ...cardRows("Action cards", hand.actions),
    ...(plans.length > 0 ? [line("Assigned, and still face down", "heading"), ...plans] : []),
    ...cardRows("Missions", hand.missions),
  ];
}

export function backsLine(war: WarView, side: Side): string {
  const { missions, actions, plans } = war.backs[side];
  const stages = war.stages.length > 0 ? ` (stage ${war.stages.join(", ")})` : "";
  const own = side === "rebels" ? counted(war.stages.length, "objective") + stages : counted(war.probeCount, "probe");
  const assigned = plans.length > 0 ? ` On missions: ${plans.map((leaders) => namesOf(leaders)).join("; ")}.` : "";
  return `Holds ${counted(missions, "mission")}, ${counted(actions, "action card")} and ${own}.${assigned}`;
}

export function sideRows(war: WarView, side: Side): Row[] {
  const { discards, played, passed, queue } = war.fronts[side];
  const leaders = war.leaders
    .filter((leader) => leader.side === side)
    .map((leader) => {
      const free = leader.at === POOL;
      const face = { icon: "person", accent: TONES[side], detail: skillsLine(profileOf(leader)) } as const;
      return card(leaderTag(leader), {
        ...face,
        value: free ? "free" : whereabouts(leader),
        valueTone: free ? "good" : "dim",
      });
    });
  const building = [1, 2, 3].map((space) => line(`Queue ${space}: ${forceLine(queue[space])}.`));
  const spent = [...discards, ...played, ...(side === "rebels" ? war.scored : [])];
  const supply = UNITS.filter((unit) => unit.side === side).map(({ id, name }) => counted(supplyOf(war, id), name));
  return [
    tabs(
      "side",
      SIDES.map((id) => ({ id, label: SIDE_NAMES[id] })),
      side,
    ),
    line(`${backsLine(war, side)}${passed ? " It has passed." : ""}`),
    line("Being built. Queue 1 arrives first", "heading"),
    ...building,
    line("Leaders", "heading"),
    ...leaders,
    line(`Left to build: ${supply.join(", ")}.`, "dim"),
    spent.length > 0 ? line(`Cards used: ${namesOf(spent)}.`, "dim") : [],
  ];
}

function reading(system: string): Action {
  return { kind: "draft", values: { tab: "system", system } };
}

/** R15.9. The Empire's map also leaves out its probes. */
export function searchRows(war: WarView, side: Side | undefined): Row[] {
  const candidates = side === "empire" ? candidatesOf(war) : war.suspects;
  const count = counted(candidates.length, "system");
  return [
    line("The search for the Rebel base", "heading"),
    side === "rebels" && war.base !== undefined ? line(`Your base is in ${nameOf(war.base)}.`, "good") : [],
    line(
      side === "empire"
        ? `The base can be in ${count}, marked "Base?" on your map. Land ground units in one to search it.`
        : `By what everyone has seen, the base can be in ${count}. The Empire's ${counted(war.probeCount, "probe")} may rule out more.`,
    ),
    ...placeRows(war, candidates, reading, () => "warn"),
    side === "empire" ? line(`Probes in hand, where it cannot be: ${namesOf(war.probes ?? [])}.`, "dim") : [],
  ];
}

export function systemRows(war: WarView, drafted: string | undefined): Row[] {
  const id = drafted !== undefined && PLACE[drafted] !== undefined ? drafted : BASE;
  const site = war.sites[id];
  const forces = SIDES.flatMap((side) => {
    const leaders = leaderTagsAt(war, side, id);
    const units = stacksOf(site[side]).map(({ unit, count }) =>
      card(counted(count, nameOf(unit)), { icon: UNIT_ICONS[unit], accent: TONES[side], detail: unitLine(unit) }),
    );
    const title = `${SIDE_NAMES[side]}${leaders.length > 0 ? `: ${leaders.join(", ")}` : ""}`;
    return leaders.length + units.length === 0 ? [] : [line(title, TONES[side]), ...units];
  });
  const { name, neighbors, region } = PLACE[id];
  return [
    [
      text(id === BASE ? name : `${name}, region ${region}`, "heading"),
      button("Look", { kind: "look", at: closeUp(id) }, { width: 60 }),
    ],
    line(standingLine(war, id)),
    id === BASE
      ? line("The units at the hidden base stand here. Click any system's name on the map to read about it.", "dim")
      : [],
    ...forces,
    neighbors.length > 0 ? line("Its neighbours", "dim") : [],
    ...placeRows(war, neighbors, reading),
  ];
}
