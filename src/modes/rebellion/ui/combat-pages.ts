// The pages for an attack.
import { type Answer, optionsOf, type Prompt } from "../../../engine/prompt";
import { replacedAt, sumOf } from "../../../lib/collections";
import { counted } from "../../../lib/text";
import type { Page } from "../../../shell/ui/page";
import type { Row } from "../../../shell/ui/sheet";
import {
  answering,
  button,
  closable,
  drafting,
  grid,
  line,
  pickButton,
  picksIn,
  text,
} from "../../../shell/ui/widgets";
import { enemyOf, without } from "../data/terms";
import { canHarm, dealtBy, proposal, type Volley, volleyOf } from "../rules/damage";
import { idsOf } from "../rules/galaxy";
import { type Aimed, armyRows, reserveRow, unitRows } from "./armies";
import { optionRows, type SeatContext } from "./seat";

export function damageLine({ targets, blows }: Volley, aims: readonly string[]): string {
  const dealt = dealtBy(blows, aims);
  const struck = targets.filter(({ id }) => dealt[id] !== undefined);
  const results = struck.map(({ id, label, damage, health }) => {
    const amount = dealt[id] ?? 0;
    return `${amount} to ${label}${damage + amount >= health ? " (destroyed)" : ""}`;
  });
  return results.length === 0 ? "no damage" : results.join(", ");
}

function dealing({ targets }: Volley, aimed: Aimed): string {
  return `Deal ${counted(
    sumOf(targets, ({ id }) => aimed[id] ?? 0),
    "hit",
  )}`;
}

function aimPage({ war, side }: SeatContext, aim: Prompt, volley: Volley, aims: readonly string[]): Page {
  const aimed = dealtBy(volley.blows, aims);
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
    head: [line("Give each hit to a unit", "heading")],
    body: [...rows, ...unitRows(war, enemyOf(side), aimed)],
    next: [
      button("Back", drafting("aim|targets", "")),
      button(dealing(volley, aimed), answering(aim, { fields }), { tone: "primary" }),
    ],
  };
}

export function attackPage(seat: SeatContext): Page {
  const { war, side, draft, prompt, owed } = seat;
  const volley = volleyOf(war);
  const aim = prompt("aim");
  const drafted = picksIn(draft, "aim|targets");
  const sound = (id: string, at: number): boolean =>
    volley.targets.some((target) => target.id === id && canHarm(volley.blows[at], target));
  if (aim && drafted.length === volley.blows.length && drafted.every((id, at) => sound(id, at)))
    return aimPage(seat, aim, volley, drafted);
  const aims = proposal(volley);
  const [aimed, cards] = [dealtBy(volley.blows, aims), optionRows(war, owed)];
  return {
    head: [line(aim ? "Your roll hits the gold boxes" : "Your roll harms none of these", "heading")],
    body: [
      ...unitRows(war, enemyOf(side), aimed),
      reserveRow(war, enemyOf(side)),
      ...(cards.length > 0 ? [line("Your tactic cards", "heading"), ...cards] : []),
      ...armyRows(side, war),
    ],
    next: [
      ...(aim ? [button("Change targets", drafting("aim|targets", aims.join(",")))] : []),
      ...pickButton(owed, "draw", { text: "Draw a card", tip: "It spends a special" }),
      ...pickButton(owed, "yoda"),
      ...pickButton(owed, "accept", { text: aim ? dealing(volley, aimed) : "End the attack", tone: "primary" }),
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
