// The pages for assigning leaders, taking a turn and moving units.
import { fieldOf, optionsOf, type Prompt } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { replacedAt } from "../../../lib/collections";
import { lastOf } from "../../../lib/memo";
import { counted, wholeNumber } from "../../../lib/text";
import type { Action } from "../../../shell/ui/action";
import type { Page } from "../../../shell/ui/page";
import type { Cell, Row } from "../../../shell/ui/sheet";
import { turnNews } from "../../../shell/ui/turn-news";
import { answering, button, closable, drafting, line, pickButton, picksIn, text } from "../../../shell/ui/widgets";
import { MISSION, nameOf } from "../data/cards";
import { PROFILE } from "../data/leaders";
import { BASE, PLACE, PLACE_IDS } from "../data/map";
import { distinct, without } from "../data/terms";
import type { Move } from "../rules/frames";
import { holds, idsOf, isLocked, poolOf } from "../rules/galaxy";
import { skillFault } from "../rules/missions";
import { fitted, fullest, lanesOf, loadOf, moveFault } from "../rules/transport";
import { describe, type Event, namesOf, type Parts } from "../sentences";
import type { Rebellion } from "../view";
import { outcomeRows } from "./armies";
import { cardRow, optionRows, placeRows, type SeatContext, skillsOf } from "./seat";
import { UNIT_ICONS } from "./unit-icons";
import { cardLine } from "./words";

function fieldIds(prompt: Prompt | undefined, field: string): string[] {
  return idsOf(optionsOf(fieldOf(prompt?.question, field)));
}

function crewPage({ war, draft }: SeatContext, assign: Prompt, card: string): Page {
  const pool = fieldIds(assign, "leaders");
  const leaders = picksIn(draft, "assign|leaders").filter((id) => pool.includes(id));
  const rows = pool.map((id): Row => {
    const chosen = leaders.includes(id);
    const next = chosen ? without(leaders, [id]) : [...leaders.slice(-1), id];
    const fit = PROFILE[id][MISSION[card].skill] > 0;
    const face = {
      detail: skillsOf(war, id),
      icon: chosen ? "check" : "person",
      accent: fit ? "good" : "dim",
    } as const;
    return [
      button(nameOf(id), drafting("assign|leaders", next.join(",")), { tone: chosen ? "chosen" : "plain", card: face }),
    ];
  });
  const short = leaders.length > 0 ? skillFault(war, { card, leaders }) : undefined;
  const answer = answering(assign, { fields: { mission: { pick: card }, leaders: { picks: leaders } } });
  return {
    body: [
      cardRow(card, "heading"),
      line("Choose 1 or 2 leaders.", "dim"),
      ...rows,
      short === undefined ? [] : line(`${short} It would be a bluff.`, "warn"),
    ],
    next: [
      button("Back", drafting("assign|mission", "")),
      closable("Assign", answer, leaders.length === 0 ? "Choose a leader first." : undefined, { tone: "primary" }),
    ],
  };
}

export function assignPage(seat: SeatContext): Page {
  const { war, side, draft, prompt, owed } = seat;
  const assign = prompt("assign");
  const missions = fieldIds(assign, "mission");
  const card = draft["assign|mission"] ?? "";
  if (assign && missions.includes(card)) return crewPage(seat, assign, card);
  const plans = (war.hands[side]?.plans ?? []).map((plan) => `${nameOf(plan.card)} (${namesOf(plan.leaders)})`);
  return {
    body: [
      line(
        poolOf(war, side).length > 0
          ? "Pick a mission, then its leaders. Those who stay free can move fleets or oppose."
          : "No leader is free.",
      ),
      plans.length > 0 ? line(`Assigned: ${plans.join(", ")}.`, "good") : [],
      ...optionRows(war, prompt("play")),
      ...missions.map((id) => [
        button(nameOf(id), drafting("assign|mission", id), { card: { detail: cardLine(id), accent: "warn" } }),
      ]),
    ],
    next: pickButton(owed, "finish", { tone: "primary" }),
  };
}

/** The answer that activates a place with the drafted leader, if there is one. */
export function activating({ draft, prompt }: SeatContext, place: string): Action | undefined {
  const [activate, leader] = [prompt("activate"), draft["activate|leader"] ?? ""];
  if (!activate || !fieldIds(activate, "leader").includes(leader)) return undefined;
  return answering(activate, { fields: { place: { pick: place }, leader: { pick: leader } } });
}

/** The places that the side's unlocked ships are next to (R6.2, R12.2). */
function reachOf({ war, side }: SeatContext): string[] {
  const base = side === "rebels" && war.exposed === undefined ? war.base : undefined;
  const doors = base === undefined ? [] : [base, ...PLACE[base].neighbors];
  return PLACE_IDS.filter((id) => holds(war.sites[id][side], "space") && !isLocked(war, side, id)).flatMap((id) =>
    id === BASE ? doors : [...PLACE[id].neighbors, ...(doors.includes(id) ? [BASE] : [])],
  );
}

const TURN_STARTS: readonly Event["kind"][] = ["activated", "revealed", "revealedAt", "passed"];
const OUTCOMES: readonly Event["kind"][] = [
  "moved",
  "tally",
  "succeeded",
  "failed",
  "combatOver",
  "subjugated",
  "loyalty",
  "captured",
  "annihilated",
  "found",
];

/** What began the last turn, and what came of it. A long combat may have pushed its start out of the view's log. */
const lastTurnRows = lastOf((log: View<Rebellion>["log"]): Row[] => {
  const news: Event[] = [];
  for (const entry of log) {
    if (entry.kind === "round") break;
    const starts = TURN_STARTS.includes(entry.kind);
    if (starts || OUTCOMES.includes(entry.kind)) news.push(entry);
    if (starts) break;
  }
  const others = news.filter(({ kind }) => kind !== "combatOver");
  return [
    ...(others.length === 0 ? [] : turnNews("In the last turn", others, describe, 4)),
    ...news.flatMap((event) => (event.kind === "combatOver" ? outcomeRows(event.parts as Parts<"combatOver">) : [])),
  ];
});

export function turnPage(seat: SeatContext): Page {
  const { war, draft, prompt, owed } = seat;
  const activate = prompt("activate");
  if (activating(seat, "")) {
    const reach = reachOf(seat);
    return {
      body: [
        line(`Send ${nameOf(draft["activate|leader"] ?? "")} to a system. Units can follow from its neighbours.`),
        line("Click its name here or on the map. Those that ships can reach are lit.", "dim"),
        ...placeRows(
          war,
          fieldIds(activate, "place"),
          (id) => activating(seat, id) as Action,
          (id) => (reach.includes(id) ? "chosen" : "plain"),
        ),
      ],
      next: [button("Back", drafting("activate|leader", ""))],
    };
  }
  const reveals = optionRows(war, prompt("reveal"));
  const leaders = fieldIds(activate, "leader").map((id) => [
    button(nameOf(id), drafting("activate|leader", id), { card: { detail: skillsOf(war, id), icon: "person" } }),
  ]);
  const idle = reveals.length + leaders.length === 0;
  return {
    body: [
      ...lastTurnRows(seat.view.log),
      ...(reveals.length > 0 ? [line("Reveal a mission", "heading"), ...reveals] : []),
      ...(leaders.length > 0 ? [line("Activate a system with", "heading"), ...leaders] : []),
      idle ? line("You have no mission to reveal and no leader who can activate a system.") : [],
    ],
    next: pickButton(owed, "pass", { tone: idle ? "primary" : "plain" }),
  };
}

export function movePage({ war, draft, prompt, owed }: SeatContext, move: Move): Page {
  const lanes = lanesOf(war, move);
  if (lanes.length === 0)
    return {
      body: [line("No unit can move there. Units do not leave a place that holds one of their own leaders.")],
      next: pickButton(owed, "none", { tone: "primary" }),
    };
  const drafted = picksIn(draft, "bring|amounts").map((word) => wholeNumber(word) ?? 0);
  const start = move.purpose === "retreat" ? fullest(move, lanes) : lanes.map(() => 0);
  const amounts = lanes.map(({ least, most }, at) => Math.max(least, Math.min(most, drafted[at] ?? start[at])));
  const setting = (next: readonly number[]): Action => drafting("bring|amounts", next.join(","));
  const body = distinct(lanes.map(({ from }) => from)).flatMap((origin): Row[] => {
    const { used, room } = loadOf(lanes, amounts, origin);
    const whole = (all: boolean): number[] =>
      lanes.map(({ from, least, most }, at) => (from !== origin ? amounts[at] : all ? most : least));
    const steppers = lanes.flatMap(({ from, unit, least, most }, at): Row[] => {
      if (from !== origin) return [];
      const step = (label: string, by: number): Cell =>
        button(label, setting(replacedAt(amounts, at, Math.max(least, Math.min(most, amounts[at] + by)))), {
          width: 40,
          key: `${origin} ${unit} ${label}`,
        });
      const face = {
        value: `${amounts[at]} of ${most}`,
        valueTone: amounts[at] > 0 ? "good" : "dim",
        icon: UNIT_ICONS[unit],
      } as const;
      return [[{ text: nameOf(unit), key: `${origin} ${unit}`, card: face }, step("-", -1), step("+", 1)]];
    });
    const load = move.terms.airlift || used + room === 0 ? "" : `: ${used} of ${counted(room, "place")} used`;
    return [
      [
        text(`${PLACE[origin].name}${load}`, used > room && !move.terms.airlift ? "bad" : "heading"),
        button("All", setting(fitted(move, lanes, whole(true))), {
          width: 50,
          tip: `All that fits from ${PLACE[origin].name}`,
        }),
        button("None", setting(whole(false)), { width: 50 }),
      ],
      ...steppers,
    ];
  });
  const fault = moveFault(move, lanes, amounts);
  let total = 0;
  for (const amount of amounts) total += amount;
  const go = answering(prompt("bring") as Prompt, { amounts });
  return {
    body: [...body, fault === undefined ? [] : line(fault, "bad")],
    next: [
      button("Select all", setting(fullest(move, lanes)), { tone: total === 0 ? "primary" : "plain" }),
      closable(total === 0 ? "Move nothing" : `Move ${counted(total, "unit")}`, go, fault, {
        tone: total === 0 ? "plain" : "primary",
      }),
    ],
  };
}
