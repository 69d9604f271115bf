// The pages for an attack, and the rows that show a combat to everyone.
import { type Answer, optionsOf, type Prompt } from "../../../engine/prompt";
import { distinctBy, replacedAt } from "../../../lib/collections";
import type { Page } from "../../../shell/ui/page";
import type { Row } from "../../../shell/ui/sheet";
import {
  answering,
  button,
  card,
  closable,
  drafting,
  grid,
  line,
  pickButton,
  picksIn,
  text,
} from "../../../shell/ui/widgets";
import { nameOf } from "../data/cards";
import { type Side, SIDE_NAMES, SIDES, without } from "../data/terms";
import { UNIT } from "../data/units";
import {
  canHarm,
  combatOf,
  dealtBy,
  type Fighter,
  fightersOf,
  isLost,
  proposal,
  type Volley,
  volleyOf,
} from "../rules/damage";
import { idsOf, leadersAt } from "../rules/galaxy";
import { namesOf } from "../sentences";
import type { WarView } from "../view";
import { optionRows, type SeatContext, TONES } from "./seat";
import { UNIT_ICONS } from "./unit-icons";
import { forceLine, leaderTag } from "./words";

export function damageLine({ targets, blows }: Volley, aims: readonly string[]): string {
  const dealt = dealtBy(blows, aims);
  const struck = targets.filter(({ id }) => dealt[id] !== undefined);
  const results = struck.map(({ id, label, damage, health }) => {
    const amount = dealt[id] ?? 0;
    return `${amount} to ${label}${damage + amount >= health ? " (destroyed)" : ""}`;
  });
  return results.length === 0 ? "no damage" : results.join(", ");
}

/** The damage that can still be blocked. */
export function woundsLine(war: WarView, side: Side): string {
  const struck = fightersOf(war, side, combatOf(war).theater).filter(({ fresh }) => fresh > 0);
  return struck.map((unit) => `${unit.fresh} to ${unit.label}${isLost(unit) ? " (destroyed)" : ""}`).join(", ");
}

function aimPage(aim: Prompt, volley: Volley, aims: readonly string[]): Page {
  const fields: Record<string, Answer> = {};
  const rows = volley.blows.map((blow, at): Row => {
    fields[`${at + 1}`] = { pick: aims[at] };
    const targets = volley.targets.filter((target) => canHarm(blow, target));
    const now = idsOf(targets).indexOf(aims[at]);
    const turn = (label: string, by: number): Row[number] => {
      const next = replacedAt(aims, at, targets[(now + by + targets.length) % targets.length].id);
      return button(label, drafting("aim|targets", next.join(",")), { width: 50 });
    };
    return [text(blow.label, "dim", 110), text(targets[now].label), turn("Prev", -1), turn("Next", 1)];
  });
  return {
    body: [line(`As it stands: ${damageLine(volley, aims)}.`, "good"), ...rows],
    next: [
      button("Back", drafting("aim|targets", "")),
      button("Deal this damage", answering(aim, { fields }), { tone: "primary" }),
    ],
  };
}

export function attackPage({ war, draft, prompt, owed }: SeatContext): Page {
  const volley = volleyOf(war);
  const aim = prompt("aim");
  const drafted = picksIn(draft, "aim|targets");
  const sound = (id: string, at: number): boolean =>
    volley.targets.some((target) => target.id === id && canHarm(volley.blows[at], target));
  if (aim && drafted.length === volley.blows.length && drafted.every((id, at) => sound(id, at)))
    return aimPage(aim, volley, drafted);
  const aims = proposal(volley);
  return {
    body: [
      [...pickButton(owed, "draw"), ...pickButton(owed, "yoda")],
      ...optionRows(war, owed),
      line(`Proposed: ${damageLine(volley, aims)}.`, "good"),
    ],
    next: [
      ...(aim ? [button("Change targets", drafting("aim|targets", aims.join(",")))] : []),
      ...pickButton(owed, "accept", { text: aim ? "Accept damage" : "End the attack", tone: "primary" }),
    ],
  };
}

export function rerollPage({ draft }: SeatContext, prompt: Prompt): Page {
  const picks = picksIn(draft, "reroll|dice");
  const dice = optionsOf(prompt.question).map(({ id, label }) => {
    const next = picks.includes(id) ? without(picks, [id]) : [...picks.slice(-1), id];
    return button(label, drafting("reroll|dice", next.join(",")), { tone: picks.includes(id) ? "chosen" : "plain" });
  });
  const closed = picks.length === 0 ? "Choose a die first." : undefined;
  return { body: grid(dice, 3), next: [closable("Reroll", answering(prompt, { picks }), closed, { tone: "primary" })] };
}

function fighterCard({ label, unit, damage, health }: Fighter, copies: number, side: Side): Row {
  const hurt = damage > 0;
  const face = {
    icon: UNIT_ICONS[unit],
    accent: hurt ? "bad" : TONES[side],
    value:
      health === 0
        ? ""
        : hurt
          ? `${Math.max(0, health - damage)} of ${health} left`
          : `${health} ${UNIT[unit].color} health`,
    valueTone: hurt ? "bad" : "dim",
  } as const;
  return card(copies > 1 ? `${copies} ${UNIT[unit].name}` : label, face, { key: `${side} ${label}` });
}

/** The units of the theater being fought. Unhurt ones of a kind share a card. */
function armyRows(war: WarView, side: Side): Row[] {
  const { at, theater } = combatOf(war);
  const { space, ground } = war.backs[side];
  const leaders = leadersAt(war, side, at).map((leader) => leaderTag(leader));
  const fighters = fightersOf(war, side, theater);
  const unhurt = fighters.filter(({ damage }) => damage === 0);
  const kinds = distinctBy(unhurt, ({ unit }) => unit);
  const others = fightersOf(war, side, theater === "space" ? "ground" : "space").map(({ unit }) => unit);
  const waiting =
    others.length === 0 ? "" : `${theater === "space" ? "On the ground" : "In space"}: ${forceLine(others)}. `;
  return [
    line(`${SIDE_NAMES[side]}${leaders.length > 0 ? `, under ${leaders.join(", ")}` : ""}`, TONES[side]),
    ...fighters.filter(({ damage }) => damage > 0).map((fighter) => fighterCard(fighter, 1, side)),
    ...kinds.map((kind) => fighterCard(kind, unhurt.filter(({ unit }) => unit === kind.unit).length, side)),
    line(`${waiting}Tactic cards: ${space} space, ${ground} ground.`, "dim"),
  ];
}

export function combatRows(war: WarView): Row[] {
  const { at, round, theater } = combatOf(war);
  return [
    line(`Combat in ${nameOf(at)}${round > 0 ? `: round ${round}, ${theater}` : ""}`, "heading"),
    ...SIDES.flatMap((own) => armyRows(war, own)),
    war.shownTactics ? line(`The Rebels hold ${namesOf(war.shownTactics)}.`, "warn") : [],
  ];
}
