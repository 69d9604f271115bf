// The tabs that only show: hands, leaders, the search, one system and the log.
import { counted } from "../../../lib/text";
import type { Row } from "../../../shell/ui/sheet";
import { button, card, grid, line, text } from "../../../shell/ui/widgets";
import { nameOf } from "../data/cards";
import { BASE, PLACE } from "../data/map";
import { countOf, distinct, type Side, SIDE_NAMES, SIDES } from "../data/terms";
import { stacksOf, UNITS } from "../data/units";
import { profileOf, supplyOf } from "../rules/galaxy";
import { namesOf } from "../sentences";
import { candidatesOf, type WarView } from "../view";
import { POOL } from "../world";
import { closeUp } from "./places";
import { cardRow, NAME_WIDTH, placeRows, TONES } from "./seat";
import { leaderTag, placeLines, queueLine, skillsLine, unitLine, whereabouts } from "./words";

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
    ...(side === "rebels" ? cardRows("Objectives", war.objectives ?? []) : []),
    ...cardRows("Action cards", hand.actions),
    ...(plans.length > 0 ? [line("Face down", "heading"), ...plans] : []),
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

export function sideRows(war: WarView, first: Side): Row[] {
  return (first === "rebels" ? SIDES : SIDES.slice().reverse()).flatMap((side): Row[] => {
    const { discards, played, passed } = war.fronts[side];
    const leaders = war.leaders
      .filter((leader) => leader.side === side)
      .map((leader) => {
        const free = leader.at === POOL;
        const face = { icon: "person", accent: TONES[side], detail: skillsLine(profileOf(leader)) } as const;
        return card(leaderTag(leader), { ...face, value: whereabouts(leader), valueTone: free ? "good" : "dim" });
      });
    const spent = [...discards, ...played, ...(side === "rebels" ? war.scored : [])];
    const supply = UNITS.filter((unit) => unit.side === side).map(({ id, name }) => `${supplyOf(war, id)} ${name}`);
    return [
      line(`${SIDE_NAMES[side]}${passed ? ", who has passed" : ""}`, TONES[side]),
      line(backsLine(war, side)),
      ...leaders,
      line(`Queue ${queueLine(war, side)}.`),
      line(`Supply: ${supply.join(", ")}.`, "dim"),
      spent.length > 0 ? line(`Used: ${namesOf(spent)}.`, "dim") : [],
    ];
  });
}

/** R15.9. The Empire's map also leaves out its probes. */
export function searchRows(war: WarView, side: Side | undefined): Row[] {
  const candidates = side === "empire" ? candidatesOf(war) : war.suspects;
  const cells = candidates.map((id) => text(PLACE[id].name, "warn"));
  const count = counted(candidates.length, "system");
  return [
    side === "rebels" && war.base !== undefined ? line(`Your base is in ${nameOf(war.base)}.`, "good") : [],
    line(
      side === "empire"
        ? `The base can be in ${count}, listed here and marked on your map.`
        : `By what everyone has seen, the base can be in ${count}. The Empire's ${counted(war.probeCount, "probe")} may rule out more.`,
    ),
    ...grid(cells, 3),
    side === "empire" ? line(`Probes in hand: ${namesOf(war.probes ?? [])}.`, "dim") : [],
  ];
}

export function systemRows(war: WarView, drafted: string | undefined): Row[] {
  const id = drafted !== undefined && PLACE[drafted] !== undefined ? drafted : BASE;
  const site = war.sites[id];
  const units = SIDES.flatMap((side) =>
    stacksOf(site[side]).map(({ unit, count }) => [
      text(`${count} ${nameOf(unit)}`, TONES[side], NAME_WIDTH),
      text(unitLine(unit), "dim"),
    ]),
  );
  const { name, neighbors, region } = PLACE[id];
  return [
    [
      text(id === BASE ? name : `${name}, region ${region}`, "heading"),
      button("Look", { kind: "look", at: closeUp(id) }, { width: 60 }),
    ],
    ...placeLines(war, id).map((words) => line(words)),
    ...units,
    line(id === BASE ? "Click any system's name on the map to read about it." : "Its neighbours", "dim"),
    ...placeRows(war, neighbors, (system) => ({ kind: "draft", values: { system } })),
  ];
}
